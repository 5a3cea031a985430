//! What has become of a streak, in words that name which streak is meant.

use crate::{
    player::today::{Dailies, Daily},
    store::PlayedPuzzle,
};

/// The streak that a star in any daily keeps.
pub fn of_day(dailies: &Dailies) -> String {
    let days = dailies.streak.current;
    let is_kept = dailies.puzzles.iter().filter_map(Daily::played).any(PlayedPuzzle::keeps_streak);
    let can_be_kept = dailies.next().is_some();
    match days {
        _ if dailies.is_past => "A past day is unranked, and keeps no streak".into(),
        _ if is_kept => format!("Streak {days} is safe for today"),
        0 if !can_be_kept => "No streak: it takes a star in a daily".into(),
        0 if dailies.streak.best > 0 => "Your streak ended. Any star starts one".into(),
        0 => "A star in any daily starts a streak".into(),
        _ if can_be_kept => format!("Streak {days} needs a star in any daily"),
        _ => format!("Streak {days} ends: no daily has a star"),
    }
}

/// One game's own streak, if there is one to speak of.
pub fn of_game(puzzle: &Daily) -> Option<String> {
    match (puzzle.streak.current, puzzle.played()) {
        (0, _) => None,
        (days, Some(daily)) if !daily.keeps_streak() => {
            Some(format!("Its own streak of {days} ends"))
        }
        (days, _) => Some(format!("Its own streak: {days}")),
    }
}
