//! What becomes of a finished game: it is stored, ranked, named and, on a host, posted.

use super::{Player, driver::Driver, marks, medals};
use crate::{
    engine::{Finish, Medal, Merit, Placing, Record, Recurrence},
    game::Play,
    games,
    multiplayer::{HostError, KeptStreak, Mark, Period},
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
        let placing = player.store.placing(&record);
        let is_ranked = player.store.is_ranked(&record);
        let setup = &record.setup;
        let board = player.store.scores().board(&setup.game, &setup.board);
        let to_beat = board
            .and_then(|board| board.top.iter().find(|entry| entry.id != record.id))
            .map(|entry| entry.score);
        let period = match (setup.daily, setup.recurrence) {
            (None, _) => Period::AllTime,
            (Some(_), Recurrence::Daily) => Period::Today,
            (Some(_), Recurrence::Weekly) => Period::Week,
        };
        let shared_board = player.shared_board(setup, period).filter(|_| is_ranked);
        let shared = shared_board.and_then(|board| board.own).map(|(placing, _)| placing);
        Self { placing, merit: play.merit(), shared, to_beat, medals: Vec::new(), record }
    }

    pub fn score(&self) -> u32 {
        self.record.result.as_ref().map_or(0, |result| result.outcome.score)
    }

    pub fn is_best(&self) -> bool {
        self.placing.is_some_and(|placing| placing.rank == 1)
    }
}

/// Stores the game if it has ended.
pub fn finish(driver: &mut Driver, player: &mut Player) -> Option<Finished> {
    let outcome = driver.play.outcome()?;
    // The clock may have been set back meanwhile, and an end before its start would never verify.
    let finished_at =
        driver.play.record().id.started().into_iter().fold(player.calendar.now(), Ord::max);
    let result = Finish { outcome, name: player.name(), finished_at };
    let mut record = Record { result: Some(result), ..driver.play.record().clone() };
    // A save can be finished on two machines. Each ending gets a file name of its own, so that no
    // sync can put one in the other's place.
    record.id = if driver.is_resumed() { record.ending_id() } else { player.store.id_for(&record) };
    let today = player.calendar.today();
    let before = medals::earned(driver.game, &mut player.store, today);
    let stored = player.store.finish(&record);
    player.report(stored);
    if player.store.is_on_disk(&record) {
        driver.discard_save();
        player.store.replace_declined(&record);
    }
    if let Some(visit) = player.visit.as_ref().filter(|_| player.store.is_on_disk(&record)) {
        visit.announce_result(&record.setup, driver.play.progress().score);
        let mark =
            marks::of_game(&record, driver.play.as_ref(), &mut player.store, &player.calendar);
        post(mark.into_iter().collect(), player);
    }
    let mut medals = medals::earned(driver.game, &mut player.store, today);
    medals.retain(|medal| !before.contains(medal));
    Some(Finished { medals, ..Finished::of(record, driver.play.as_ref(), player) })
}

fn post(marks: Vec<Mark>, player: &mut Player) {
    let Some(visit) = &player.visit else { return };
    let posted = visit.post(marks, KeptStreak::of(&player.store, player.calendar.today()));
    player.report(posted);
}

/// Greets a visitor, and brings the host's copy of their results up to date, in case it was killed
/// between storing a game and posting it, or the copy was damaged.
pub fn arrive(player: &mut Player) {
    let Some(visit) = &player.visit else { return };
    visit.set_privacy(player.settings.privacy);
    let motd = visit.host.config.motd.clone();
    let mut records =
        if visit.may_lack_marks() { marks::best_games(&player.store) } else { Vec::new() };
    for game in games::ALL {
        records.extend(player.store.recent(game.id).take(RECHECKED));
    }
    let marks = marks::of_records(&records, &mut player.store, &player.calendar);
    post(marks, player);
    if let Some(motd) = motd {
        player.notices.greet(motd);
    }
}

/// Puts `name` on a finished game, and remembers it for the next.
pub fn sign(record: &mut Record, name: &str, player: &mut Player) -> Result<(), HostError> {
    player.accept_name(name)?;
    if let Some(result) = record.result.as_mut().filter(|result| result.name != name) {
        name.clone_into(&mut result.name);
        let renamed = player.store.finish(record);
        player.report(renamed);
    }
    Ok(())
}
