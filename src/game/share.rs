//! A finished game as text for a friend.

use super::{Game, Play};
use crate::engine::{Kind, Setup};

/// How well one part of a game went: a word, a round, a few seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Great,
    Good,
    Fair,
    Poor,
    Bad,
}

/// What a share text says beyond the score and the stars. None of it may spoil the same game.
#[derive(Debug, Default)]
pub struct Card {
    /// Up to twelve, in the order of play.
    pub strip: Vec<Grade>,
    /// Up to 28 characters, such as `a 9-letter word`.
    pub boast: String,
}

impl Card {
    pub fn strip(&self, ascii: bool) -> String {
        let tiles =
            if ascii { ["@", "#", "+", ".", "x"] } else { ["🟪", "🟩", "🟨", "⬜", "🟥"] };
        self.strip.iter().map(|&grade| tiles[grade as usize]).collect()
    }
}

/// Three places, the earned ones filled.
pub fn stars_text(stars: u8, ascii: bool) -> String {
    let [earned, missed] = if ascii { ['*', '.'] } else { ['★', '☆'] };
    (0..3).map(|star| if star < stars { earned } else { missed }).collect()
}

impl Game {
    /// The subcommand and flags that give a friend the same game. A daily goes by its date,
    /// because its seed would give the secret away.
    pub fn command(&self, setup: &Setup) -> String {
        let mut words = vec![self.id.to_owned()];
        for spec in self.mode(&setup.options).specs {
            let value = setup.options.get(spec.name).and_then(|value| spec.check(value).ok());
            match (spec.kind, value) {
                (Kind::Switch, Some(on)) if on == "true" => words.push(format!("--{}", spec.name)),
                (Kind::Switch, _) | (_, None) => {}
                (_, Some(value)) => words.push(format!("--{} {value}", spec.name)),
            }
        }
        words.push(match setup.daily {
            Some(date) => format!("--date {date}"),
            None => format!("--seed {}", setup.seed),
        });
        words.join(" ")
    }

    /// The date or the scoreboard, which tells one of its games from the others on a card.
    pub fn which(&self, setup: &Setup) -> String {
        match (setup.day_of_daily(), setup.daily) {
            (Some(date), _) => date.to_string(),
            (None, Some(monday)) => format!("{} of {monday}", self.label(&setup.board)),
            (None, None) => self.label(&setup.board),
        }
    }

    /// The share text of a finished game. The caller adds the command that plays it.
    pub fn share(&self, play: &dyn Play, ascii: bool) -> String {
        let setup = &play.record().setup;
        let card = play.card();
        let stars = stars_text(play.merit().stars, ascii);
        if let Some(own) = play.share(ascii) {
            return format!("{own}\n{stars} {}", card.boast);
        }
        let which = self.which(setup);
        let score = play.progress().score;
        let strip = card.strip(ascii);
        let boast = format!("{strip} {}", card.boast);
        format!("Blockcade {} ({which})\n{stars} Score {score}\n{}", self.title, boast.trim())
    }
}
