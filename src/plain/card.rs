//! Share cards in words, for a reader who cannot see a row of stars or tiles.

use super::{today, typed::Answer};
use crate::{
    engine::{Record, counted},
    game::Play,
    games,
    player::{
        LaunchError, share,
        today::{Dailies, Daily},
    },
    store::Store,
};

pub fn stars(count: u8) -> String {
    counted(count.into(), "star", "stars")
}

fn result(play: &dyn Play) -> String {
    let stars = stars(play.merit().stars);
    let parts = [stars, format!("score {}", play.progress().score), play.card().boast];
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
}

pub fn game(record: &Record, sharer: &share::Sharer) -> Answer {
    let (game, play) = games::replay(record).map_err(LaunchError::Share)?;
    let which = game.which(&record.setup);
    let mut lines = vec![format!("Blockcade {}, {which}: {}.", game.title, result(play.as_ref()))];
    lines.extend(share::command(game, record, sharer));
    Ok(lines)
}

pub fn day(dailies: &Dailies, store: &Store, program: &str) -> Vec<String> {
    let puzzles: Vec<&Daily> =
        dailies.puzzles.iter().filter(|puzzle| today::counts(puzzle)).collect();
    let mut lines = vec![share::dailies_heading(dailies, puzzles.len()) + "."];
    for puzzle in puzzles {
        let words = match (puzzle.played(), puzzle.replay(store)) {
            (_, Some(play)) => result(play.as_ref()),
            (Some(daily), None) => stars(daily.stars),
            (None, None) => "still to play".into(),
        };
        lines.push(format!("{}: {words}.", puzzle.game.title));
    }
    lines.push(share::dailies_command(dailies, program));
    lines
}
