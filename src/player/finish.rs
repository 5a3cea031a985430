//! What becomes of a finished game: it is stored, ranked, named and, on a host, posted.

use jiff::ToSpan;

use super::{Player, driver::Driver, medals};
use crate::{
    engine::{Entry, Finish, Medal, Merit, Placing, Record, stars_for},
    game::{Play, Source},
    games,
    multiplayer::{BoardId, Mark, Period},
    store::ARCADE,
};

/// How many of each game's latest results are posted again on arrival.
const RECHECKED: usize = 2;

pub struct Finished {
    pub record: Record,
    pub merit: Merit,
    pub placing: Option<Placing>,
    /// The player's place among all of a host's, by their best.
    pub shared: Option<Placing>,
    /// The best other game on its board.
    pub to_beat: Option<u32>,
    /// Those that this game earned.
    pub medals: Vec<Medal>,
}

impl Finished {
    /// A stored game, as it stands now.
    pub fn of(record: Record, play: &dyn Play, player: &mut Player) -> Self {
        let setup = &record.setup;
        let board = player.store.scores().board(&setup.game, &setup.mode);
        let to_beat = board
            .and_then(|board| board.top.iter().find(|entry| entry.id != record.id))
            .map(|entry| entry.score);
        let period = if setup.daily.is_some() { Period::Today } else { Period::AllTime };
        let shared = player.visit.as_ref().filter(|_| setup.ranked).and_then(|visit| {
            Some(
                visit
                    .host
                    .leaderboard(&BoardId::of(&setup.game, &setup.mode), period, &visit.player)
                    .board
                    .own?
                    .0,
            )
        });
        Self {
            placing: player.store.placing(&record),
            merit: play.merit(),
            shared,
            to_beat,
            medals: Vec::new(),
            record,
        }
    }

    pub fn score(&self) -> u32 {
        self.record.result.as_ref().map_or(0, |result| result.outcome.score)
    }

    pub fn is_best(&self) -> bool {
        self.score() > 0 && self.placing.is_some_and(|placing| placing.rank == 1)
    }
}

/// Stores the game if it has ended.
pub fn finish(driver: &mut Driver, player: &mut Player) -> Option<Finished> {
    let outcome = driver.play.outcome()?;
    // The clock may have been set back meanwhile, and an end before its start would never verify.
    let finished_at =
        driver.play.record().id.started().into_iter().fold(player.calendar.now(), Ord::max);
    let result = Finish { outcome, name: player.name(), finished_at };
    let record = Record { result: Some(result), ..driver.play.record().clone() };
    let today = player.calendar.today();
    let before = medals::earned(driver.game, &mut player.store, today);
    let stored = player.store.finish(&record);
    player.report(stored);
    if player.store.is_on_disk(&record) {
        driver.discard_save();
    }
    // A second go at a daily is stored unranked.
    let record = player.store.record(&record.setup.game, &record.id).unwrap_or(record);
    if let Some(visit) = &player.visit {
        visit.announce_result(&record.setup, driver.play.progress().score);
        let marks = mark(&record, driver.play.as_ref(), player).into_iter().collect();
        post(marks, player);
    }
    let mut medals = medals::earned(driver.game, &mut player.store, today);
    medals.retain(|medal| !before.contains(medal));
    Some(Finished { medals, ..Finished::of(record, driver.play.as_ref(), player) })
}

/// What a game counts for on a host's boards. A daily finished after the following day has no
/// place there, for its answer has long been out.
fn mark(record: &Record, play: &dyn Play, player: &Player) -> Option<Mark> {
    let (setup, entry) = (&record.setup, Entry::of(record)?);
    let finished_on = player.calendar.local(entry.finished_at).date();
    let date = setup.daily.unwrap_or(finished_on);
    let score = play.shared_score();
    (setup.ranked && finished_on <= date.saturating_add(1.day())).then(|| Mark {
        game: setup.game.clone(),
        mode: setup.mode.clone(),
        date,
        stars: setup.daily.map(|_| stars_for(score, play.pars())),
        entry: Entry { score, ..entry },
    })
}

fn post(marks: Vec<Mark>, player: &mut Player) {
    let Some(visit) = &player.visit else { return };
    let (dates, today) = (player.store.scores().streaks.get(ARCADE), player.calendar.today());
    let streak =
        dates.and_then(|dates| Some((dates.streak(today).current, dates.alive_until(today)?)));
    let posted = visit.post(marks, streak);
    player.report(posted);
}

/// Greets a visitor, and brings the host's copy of their results up to date, in case it was killed
/// between storing a game and posting it, or the copy was damaged.
pub fn arrive(player: &mut Player) {
    let Some(visit) = &player.visit else { return };
    visit.set_privacy(player.settings.privacy);
    let boards = player.store.scores().boards.iter().filter(|_| !visit.has_marks());
    let mut records: Vec<Record> = boards
        .filter_map(|board| player.store.record(&board.game, &board.top.first()?.id).ok())
        .collect();
    for game in games::ALL {
        records.extend(player.store.recent(game.id).take(RECHECKED));
    }
    let marked = |record: &Record| {
        let play = games::find(&record.setup.game)?.open(Source::Saved(record.clone())).ok()?;
        mark(record, play.as_ref(), player)
    };
    let (marks, motd) =
        (records.iter().filter_map(marked).collect(), visit.host.around.motd.clone());
    post(marks, player);
    if let Some(motd) = motd {
        player.notices.greet(motd);
    }
}

/// Puts `name` on a finished game, and remembers it for the next. Fails with words for the player.
pub fn sign(record: &mut Record, name: &str, player: &mut Player) -> Result<(), String> {
    player
        .visit
        .iter()
        .filter(|visit| visit.name() != name)
        .try_for_each(|visit| visit.rename(name))?;
    let remembered = player.store.update_profile(|profile| name.clone_into(&mut profile.name));
    player.report(remembered);
    if let Some(result) = record.result.as_mut().filter(|result| result.name != name) {
        name.clone_into(&mut result.name);
        let renamed = player.store.finish(record);
        player.report(renamed);
    }
    Ok(())
}
