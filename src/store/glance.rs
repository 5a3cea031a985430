//! Looking into a data folder without taking its lock or writing anything.

use std::path::Path;

use jiff::{ToSpan, civil::Date};

use super::{
    StoreError, document, fingerprint,
    folder::Profile,
    history::{self, History},
    puzzle::PlayedPuzzle,
    scores::{ARCADE_STREAK, Scores},
    summary::Summary,
    upkeep::Judge,
};
use crate::engine::{GameId, Record, Streak};

/// A prompt must not wait, so a glance reads no more games than this.
const MOST_READ: usize = 3000;

/// The arcade's streak, and today's dailies that have been played.
///
/// After a sync the summaries are behind. It then adds only the games that can change the answer:
/// those of today, and those of the date at which the streak stops.
pub fn glance(
    root: &Path,
    judge: Judge,
    today: Date,
) -> Result<(Streak, Vec<PlayedPuzzle>), StoreError> {
    let mut scores = Scores::read_arcade_streak(root).unwrap_or_default();
    let mut dates = scores.streaks.remove(ARCADE_STREAK).unwrap_or_default();
    let mut played = Summary::stored(root, scores).puzzles(today).cloned().unwrap_or_default();
    let history = History::new(root);
    let mut files = history.waiting()?;
    if !fingerprint::matches(root) {
        files.extend(history.files()?.0);
    }
    files.sort_by(|a, b| b.0.cmp(&a.0));
    let mut read = 0;
    for (origin, path) in files {
        let Some(started) = origin.started_on() else { continue };
        let gap = dates.gap_before(today);
        if read == MOST_READ || started < gap.saturating_sub(1.day()) {
            break;
        }
        // An id has the date in UTC, which can be one away from the player's.
        let is_near = |date: Date| started.duration_since(date).as_hours().abs() <= 24;
        if !is_near(today) && !is_near(gap) {
            continue;
        }
        read += 1;
        let Ok(Some(record)) = history::read(&path) else { continue };
        let date = record.setup.daily.filter(|&date| date == today || !dates.contains(date));
        let Some(date) = date else { continue };
        let Some(attempt) = PlayedPuzzle::of(&record, &judge(&record)) else { continue };
        if attempt.keeps_streak() {
            dates.insert(date);
        }
        if date == today && !played.iter().any(|puzzle| puzzle.key() == attempt.key()) {
            played.push(attempt);
        }
    }
    played.retain(|puzzle| puzzle.recurrence.is_daily());
    Ok((dates.streak(today), played))
}

/// Fails with the first file of scores or of the history that cannot be read. It mends nothing.
pub fn check_folder(root: &Path) -> Result<(), StoreError> {
    Scores::read(root)?;
    History::new(root).all()?.try_for_each(|found| found.map(drop))
}

/// One game from someone else's folder.
pub fn finished_game(root: &Path, game: &str, id: &GameId) -> Result<Record, StoreError> {
    History::new(root).record(game, id)
}

/// The name that a folder's player last put on a scoreboard, or nothing.
pub fn scoreboard_name(root: &Path) -> String {
    let profile = document::read::<Profile>(&root.join("profile.toml"));
    profile.ok().flatten().unwrap_or_default().name
}
