//! Results as text for a friend. The last line is always the command that plays the same.

use std::fmt::Write;

use super::today::Dailies;
use crate::{
    engine::{Record, clean_name},
    games::{self, Source, stars_text},
    host::NAME_COLUMNS,
    store::Store,
};

/// `name` as one word that means nothing to any shell, or to a host's command line. Quoting would
/// not do: shells disagree about it, and ssh passes a command through two of them.
fn as_word(name: &str) -> String {
    let safe = |letter: char| if letter.is_alphanumeric() { letter } else { '_' };
    let word: String = clean_name(name, NAME_COLUMNS).chars().map(safe).collect();
    if word.is_empty() { "_".into() } else { word }
}

/// `program` is how a friend reaches the arcade.
pub fn game(record: &Record, program: &str, ascii: bool) -> Result<String, String> {
    let (game, play) =
        games::replay(record).map_err(|why| format!("That game cannot be shared: {why}."))?;
    let mut text =
        format!("{}\n{program} {}", game.share(play.as_ref(), ascii), game.command(&record.setup));
    if let Some(result) = &record.result {
        let _ = write!(text, " --beat {} --from {}", result.outcome.score, as_word(&result.name));
    }
    Ok(text)
}

pub fn dailies(dailies: &Dailies, store: &Store, program: &str, ascii: bool) -> String {
    let Dailies { date, puzzles, streak } = dailies;
    let mut text = format!(
        "Blockcade {date}: {} of {} stars, streak {}\n",
        dailies.stars(),
        3 * puzzles.len(),
        streak.current
    );
    for puzzle in puzzles {
        let title = puzzle.game.title;
        let Some(daily) = puzzle.played() else {
            let _ = writeln!(text, "--- {title}: not played");
            continue;
        };
        let play = store
            .record(&daily.game, &daily.id)
            .ok()
            .and_then(|record| puzzle.game.open(Source::Saved(record)).ok());
        let strip = play.map(|play| play.card().strip(ascii)).unwrap_or_default();
        let _ = writeln!(
            text,
            "{}",
            format!("{} {title} {} {strip}", stars_text(daily.stars, ascii), daily.score)
                .trim_end()
        );
    }
    text + program + " today"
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
