//! Everything the arcade knows about a game before it is played.

use std::io::Write;

use super::{Home, Mode, Play, Source, flags, mode::InWords};
use crate::{
    engine::{Assets, Medal, Millis, OptionSpec, Options, RACE_BOARD, RunError, Setup},
    ui::{Painter, Rect, Rgb, Theme},
};

pub struct Game {
    /// The subcommand, and the name in every file.
    pub id: &'static str,
    pub title: &'static str,
    /// One sentence of up to 70 characters, for the menu and `--help`.
    pub tagline: &'static str,
    /// Flags for `--help`'s example.
    pub example: &'static str,
    pub color: fn(&Theme) -> Rgb,
    /// Draws its picture for the menu, in 13 by 6 cells or more. The time is when it was selected.
    pub icon: fn(&mut Painter, Rect, Option<Millis>),
    /// Its sets of rules. The first is played when no flag asks for another.
    pub modes: &'static [Mode],
    pub opening: Opening,
    pub solver: Option<Solver>,
}

/// What launching a game leads to. A home screen is given the options to show, and whether they
/// are those that the player last played.
#[derive(Clone, Copy)]
pub enum Opening {
    /// The home screen opens, unless a flag is given, which starts the game at once.
    Home(fn(&Options, bool) -> Box<dyn Home>),
    /// A panel of options opens. Classic flags fill it in, and start nothing.
    Panel(fn(&Options, bool) -> Box<dyn Home>),
    /// The game starts at once, or carries on from its save without asking.
    Direct,
}

/// The game's part of `blockcade solve`.
#[derive(Clone, Copy)]
pub struct Solver {
    /// Adds its description and arguments to its subcommand.
    pub arguments: fn(clap::Command) -> clap::Command,
    /// The game's own options that it takes too. It is given the files that they name.
    pub options: &'static [OptionSpec],
    pub run: fn(&clap::ArgMatches, &Assets, &mut dyn Write) -> anyhow::Result<()>,
}

impl Game {
    /// The options of its first mode, which are those that the config can hold.
    pub fn specs(&self) -> &'static [OptionSpec] {
        self.modes[0].specs
    }

    /// The flags of all its modes, each once, and those that every game takes.
    pub fn flags(&self) -> impl Iterator<Item = &'static OptionSpec> + use<> {
        let mut specs: Vec<&OptionSpec> = Vec::new();
        for spec in self.modes.iter().flat_map(|mode| mode.specs).chain(flags::SHARED) {
            if specs.iter().all(|known| known.name != spec.name) {
                specs.push(spec);
            }
        }
        specs.into_iter()
    }

    /// The rules that these options play by.
    pub fn mode(&self, options: &Options) -> &'static Mode {
        let asked = self.modes.iter().find(|mode| mode.is_asked_for(options));
        let daily = self.modes.iter().find(|mode| mode.plays_daily && flags::wants_daily(options));
        asked.or(daily).unwrap_or(&self.modes[0])
    }

    /// What a player's profile calls the lesson of one of its modes.
    pub fn topic(&self, mode: &Mode) -> String {
        mode.flag.map_or(self.id.into(), |flag| format!("{} {flag}", self.id))
    }

    /// Whether it can be played in lines of text.
    pub fn has_words(&self) -> bool {
        self.modes[0].in_words != InWords::Unplayable
    }

    /// Whether a player in plain play can race it on equal terms.
    pub fn races_in_words(&self) -> bool {
        self.mode(&self.race_options()).in_words == InWords::AsHard
    }

    /// Whether its picture shows an answer that would win the same game for anyone who saw it.
    pub fn has_secret(&self) -> bool {
        self.modes.iter().any(|mode| mode.has_secret)
    }

    pub fn open(&self, source: Source) -> Result<Box<dyn Play>, RunError> {
        let setup = match &source {
            Source::New(_, setup) => setup,
            Source::Saved(record) | Source::Replay(record) => &record.setup,
        };
        (self.mode(&setup.options).open)(source)
    }

    /// The medals of all its modes, each once.
    pub fn medals(&self) -> Vec<Medal> {
        let mut medals = Vec::new();
        for medal in self.modes.iter().flat_map(|mode| (mode.medals)()) {
            if !medals.contains(&medal) {
                medals.push(medal);
            }
        }
        medals
    }

    /// What the player is shown for a scoreboard's key.
    pub fn label(&self, board: &str) -> String {
        if let Some(board) = board.strip_prefix(RACE_BOARD) {
            return format!("Race: {}", self.label(board));
        }
        let owner =
            self.modes.iter().find(|mode| mode.flag.is_some_and(|flag| board.starts_with(flag)));
        (owner.unwrap_or(&self.modes[0]).label)(board)
    }

    /// The options of a round by the same rules as a daily, which can be played any number of times.
    pub fn practice(&self, daily: &Setup) -> Options {
        (self.mode(&daily.options).again)(&daily.options).unwrap_or_default()
    }

    pub fn race_options(&self) -> Options {
        (self.modes[0].race)()
    }
}
