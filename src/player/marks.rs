//! What a player's finished games count for on the boards that they share with others.

use jiff::ToSpan;

use crate::{
    calendar::Calendar,
    engine::{Entry, Record, stars_for},
    game::Play,
    games,
    multiplayer::Mark,
    store::Store,
};

/// What one game counts for, once it is on disk. A puzzle that is finished later than the day after
/// its last has no place, for its answer has long been out.
pub fn of_game(
    record: &Record,
    play: &dyn Play,
    store: &mut Store,
    calendar: &Calendar,
) -> Option<Mark> {
    let setup = &record.setup;
    let entry = Entry::of(record)?;
    let finished_on = calendar.local(entry.finished_at).date();
    let is_late = setup.last_date().is_some_and(|last| finished_on > last.saturating_add(1.day()));
    if is_late || !store.is_on_disk(record) || !store.is_ranked(record) {
        return None;
    }
    // A puzzle counts on one of its own dates, even if midnight interrupted it.
    let own_dates = setup.daily.zip(setup.last_date());
    let date = own_dates.map_or(finished_on, |(first, last)| finished_on.clamp(first, last));
    let score = play.shared_score();
    let is_daily = setup.day_of_daily().is_some();
    Some(Mark {
        game: setup.game.clone(),
        board: setup.board.clone(),
        date,
        stars: is_daily.then(|| stars_for(score, play.pars())),
        entry: Entry { score, ..entry },
    })
}

pub fn of_records(records: &[Record], store: &mut Store, calendar: &Calendar) -> Vec<Mark> {
    let marked = |record: &Record| {
        let (_, play) = games::replay(record).ok()?;
        of_game(record, play.as_ref(), store, calendar)
    };
    records.iter().filter_map(marked).collect()
}

/// The best game on each of the player's own boards.
pub fn best_games(store: &Store) -> Vec<Record> {
    let boards = store.scores().boards.iter();
    boards.filter_map(|board| store.record(&board.game, &board.top.first()?.id).ok()).collect()
}

/// Everything that a shared board can show of a player: their bests, and their last week.
pub fn of_history(store: &mut Store, calendar: &Calendar) -> Vec<Mark> {
    let week_ago = calendar.now().saturating_sub((8 * 24).hours()).ok();
    let is_recent = |record: &Record| Entry::of(record).map(|entry| entry.finished_at) > week_ago;
    let mut records = best_games(store);
    for game in games::ALL {
        records.extend(store.recent(game.id).take_while(is_recent));
    }
    of_records(&records, store, calendar)
}
