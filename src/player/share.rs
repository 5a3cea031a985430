//! Results as text for a friend. The last line is the command that plays the same, if one does.

use std::fmt::Write;

use super::today::{Dailies, Daily};
use crate::{
    engine::{Record, clean_name},
    game::{Day, Game, stars_text},
    games,
    multiplayer::NAME_COLUMNS,
    player::LaunchError,
    store::Store,
};

/// Who shares a result, and from where.
pub struct Sharer<'a> {
    pub day: Day,
    /// How a friend reaches the arcade.
    pub program: &'a str,
    /// On a host, the player's name as it is now.
    pub name: Option<String>,
}

/// `name` as one word that means nothing to any shell, or to a host's command line. Quoting would
/// not do: shells disagree about it, and ssh passes a command through two of them.
fn as_word(name: &str) -> String {
    let safe = |letter: char| if letter.is_alphanumeric() { letter } else { '_' };
    let word: String = clean_name(name, NAME_COLUMNS).chars().map(safe).collect();
    if word.is_empty() { "_".into() } else { word }
}

pub fn game(record: &Record, sharer: &Sharer, ascii: bool) -> Result<String, LaunchError> {
    let (game, play) = games::replay(record).map_err(LaunchError::Share)?;
    let mut lines = vec![game.share(play.as_ref(), ascii)];
    lines.extend(command(game, record, sharer));
    Ok(lines.join("\n"))
}

/// The command that gives a friend the same game. There is none for a daily that was dealt elsewhere.
pub fn command(game: &Game, record: &Record, sharer: &Sharer) -> Option<String> {
    let Sharer { day, program, name } = sharer;
    let setup = &record.setup;
    if setup.daily.is_some() && !games::is_dealt(game.id, &setup.options, setup.seed, day.salt) {
        return None;
    }
    let mut command = format!("{program} {}", game.command(setup));
    if let Some(result) = &record.result {
        let from = as_word(name.as_ref().unwrap_or(&result.name));
        let _ = write!(command, " --beat {} --from {from}", result.outcome.score);
    }
    Some(command)
}

/// The command that opens the same dailies.
pub fn dailies_command(dailies: &Dailies, program: &str) -> String {
    let flag = if dailies.is_past { format!(" --date {}", dailies.date) } else { String::new() };
    format!("{program} today{flag}")
}

/// The first line of a day's card, for a day of `count` dailies.
pub fn dailies_heading(dailies: &Dailies, count: usize) -> String {
    let Dailies { date, is_past, streak, .. } = dailies;
    let streak = if *is_past { String::new() } else { format!(", streak {}", streak.current) };
    format!("Blockcade {date}: {} of {} stars{streak}", dailies.stars(), 3 * count)
}

pub fn dailies(dailies: &Dailies, store: &Store, program: &str, ascii: bool) -> String {
    let mut lines = vec![dailies_heading(dailies, dailies.puzzles.len())];
    lines.extend(dailies.puzzles.iter().map(|puzzle| line(puzzle, store, ascii)));
    lines.push(dailies_command(dailies, program));
    lines.join("\n")
}

/// It has words and no coloured tiles, because each game would mean something else by those.
fn line(puzzle: &Daily, store: &Store, ascii: bool) -> String {
    let title = puzzle.game.title;
    let Some(daily) = puzzle.played() else {
        return format!("{} {title}: not played", stars_text(0, ascii));
    };
    let boast =
        puzzle.replay(store).map(|play| play.card().boast).filter(|boast| !boast.is_empty());
    let boast = boast.map(|boast| format!(", {boast}")).unwrap_or_default();
    format!("{} {title} {}{boast}", stars_text(daily.stars, ascii), daily.score)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_in_a_command_is_one_harmless_word() {
        assert_eq!(
            ["$(id)", "-a b';", "Zoë太", "\x1b"].map(as_word),
            ["__id_", "_a_b__", "Zoë太", "_"]
        );
    }
}
