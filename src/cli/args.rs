//! The commands and flags. A game's flags are built from its own description of its options.

use std::{fmt::Write, path::PathBuf};

use clap::{
    Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Subcommand,
    builder::PossibleValuesParser,
};
use clap_complete::Shell;
use jiff::civil::Date;

use super::host::HostCommand;
use crate::{
    engine::{Kind, OptionError, OptionSpec, Options, Record, printable},
    game::{Game, flags},
    games::{self, jumble::lists},
    player::{
        Contest, Destination, Rival,
        settings::{ASCII, COLOR, GRAPHICS, MUSIC, PLAIN, Setting},
    },
    ssh::HostOptions,
    store::parse_path,
};

const EXAMPLES: &str = "  blockcade today
  blockcade scores --json
  blockcade replay --save best.toml
  blockcade export all-my-games.toml
  blockcade serve --listen 0.0.0.0:2222";

/// Accepts the name of a game, or one of `others`.
pub fn game_names(others: &[&'static str]) -> PossibleValuesParser {
    PossibleValuesParser::new(games::ALL.iter().map(|game| game.id).chain(others.iter().copied()))
}

/// The one game that a command names, or all of them.
pub fn chosen_games(only: Option<&str>) -> impl Iterator<Item = &'static Game> {
    games::ALL.iter().copied().filter(move |game| only.is_none_or(|id| id == game.id))
}

fn date(text: &str) -> Result<Date, OptionError> {
    flags::DATE.read(&Options::default().with(flags::DATE.name, text))
}

/// Which files and which player this launch uses.
#[derive(Args)]
#[command(next_help_heading = "Global options")]
pub struct LaunchArgs {
    /// Keep scores and saves here
    #[arg(long, global = true, value_name = "DIR", value_parser = parse_path)]
    pub data_dir: Option<PathBuf>,
    /// Read and keep settings here
    #[arg(long, global = true, value_name = "FILE", value_parser = parse_path)]
    pub config: Option<PathBuf>,
    /// Be this one of the computer's players. Playing or importing adds a new name
    #[arg(long, global = true, value_name = "NAME")]
    pub player: Option<String>,
}

#[derive(Args)]
pub struct TodayArgs {
    /// Print one line for a prompt or a status bar
    #[arg(long)]
    pub status: bool,
    /// Open a past day, unranked
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date, conflicts_with = "status")]
    pub date: Option<Date>,
}

#[derive(Args)]
pub struct ShareArgs {
    /// Share this game's latest result, or today's five
    #[arg(value_name = "GAME", value_parser = game_names(&["today"]))]
    pub what: Option<String>,
}

/// The commands that are the same whatever the games are.
#[derive(Subcommand)]
#[command(defer = true)]
pub enum FixedCommand {
    /// Today's dailies: one go at each game
    Today(TodayArgs),
    /// Print bests, history and streak
    Scores {
        /// Only this game
        #[arg(value_parser = game_names(&[]))]
        game: Option<String>,
        /// Print every finished game as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print the latest result as text for a friend
    Share(ShareArgs),
    /// Watch a recorded game: a file, or the latest
    Replay {
        /// A replay file
        #[arg(value_parser = parse_path)]
        file: Option<PathBuf>,
        /// Write the game to a file instead
        #[arg(long, value_name = "FILE", value_parser = parse_path)]
        save: Option<PathBuf>,
        /// Rerun it without a screen and print its score
        #[arg(long, conflicts_with = "save")]
        verify: bool,
        /// Replace the file even if what it holds would be lost
        #[arg(long, requires = "save")]
        force: bool,
    },
    /// Write all results and streaks to a file
    Export {
        /// Where to write, or - for standard output
        #[arg(value_parser = parse_path)]
        file: PathBuf,
        /// Replace the file even if what it holds would be lost
        #[arg(long)]
        force: bool,
    },
    /// Merge in the results of an export
    Import {
        /// An exported file
        #[arg(value_parser = parse_path)]
        file: PathBuf,
    },
    /// Host an arcade that friends reach with ssh
    Serve(HostOptions),
    /// Look after the host in the data folder, running or not
    #[command(subcommand)]
    Host(HostCommand),
    /// Show what was detected, and how to mend what is missing
    Doctor,
    /// Print a completion script for a shell
    Completions { shell: Shell },
    /// Print the manual page
    Man,
}

/// What a game may be played against.
#[derive(Args)]
struct Against {
    /// Race a recording: best, or a replay file
    #[arg(long, value_name = "best|FILE", conflicts_with_all = ["beat", "seed", "daily", "date"])]
    ghost: Option<String>,
    /// A friend's score to beat
    #[arg(long, value_name = "SCORE", allow_negative_numbers = true)]
    beat: Option<u32>,
    /// That friend's name
    #[arg(long, value_name = "NAME", requires = "beat", allow_hyphen_values = true)]
    from: Option<String>,
}

/// Reads this process's arguments, or exits with the help or the error that they ask for.
pub fn parse() -> ArgMatches {
    command().try_get_matches().unwrap_or_else(|error| {
        // An error quotes the arguments, and a shell's wildcard can put any file's name among them.
        let words = std::env::args_os().map(|word| printable(&word.to_string_lossy()).into_owned());
        command().try_get_matches_from(words).err().unwrap_or(error).exit()
    })
}

pub fn command() -> Command {
    let mut examples = String::from("Examples:\n  blockcade\n");
    for game in games::ALL {
        let _ = writeln!(examples, "  blockcade {} {}", game.id, game.example);
    }
    let solvers = games::ALL.iter().filter_map(|game| {
        let solver = game.solver?;
        let options = solver.options.iter().copied().map(option);
        Some((solver.arguments)(Command::new(game.id)).args(options))
    });
    LaunchArgs::augment_args(FixedCommand::augment_subcommands(playing()))
        .subcommand(
            Command::new("solve")
                .about("Ask a game's solver")
                .subcommand_required(true)
                .subcommands(solvers),
        )
        .version(env!("CARGO_PKG_VERSION"))
        .about("A terminal arcade. Without a command it opens the menu")
        .long_about(None)
        .after_help(examples + EXAMPLES)
}

/// The games and the flags that name no file: the part that a host offers too.
pub fn playing() -> Command {
    let flags = [
        switch("no-music", "Start with the music off"),
        switch("ascii", "Draw with ASCII characters only"),
        switch("plain", "Play as lines of text, for screen readers"),
        switch("screen", "Play on the full screen, even if plain play is the setting")
            .conflicts_with("plain"),
        option(COLOR.spec).help("How many colours to use"),
        option(GRAPHICS.spec)
            .help("Draw pieces in cells, or as 3D pictures where the terminal can"),
    ];
    let subcommand = |game: &&Game| {
        Against::augment_args(Command::new(game.id).args(game.flags().copied().map(option)))
            .about(format!("{}: {}", game.title, game.tagline))
            .long_about(None)
            .after_help(format!("Example:\n  blockcade {} {}", game.id, game.example))
    };
    Command::new("blockcade")
        .args(flags.map(|flag| flag.global(true).help_heading("Global options")))
        .subcommands(games::ALL.iter().map(subcommand))
}

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

fn option(spec: OptionSpec) -> Arg {
    let arg = Arg::new(spec.name).long(spec.name).help(spec.help).allow_negative_numbers(true);
    match spec.kind {
        Kind::Switch => switch(spec.name, spec.help),
        Kind::Choice(choices) => arg
            .value_name(spec.name.to_uppercase())
            .ignore_case(true)
            .value_parser(PossibleValuesParser::new(choices)),
        Kind::Range(low, high) => arg
            .value_name(format!("{low}..{high}"))
            .value_parser(move |text: &str| spec.check(text)),
        Kind::Text { placeholder, .. } => {
            arg.value_name(placeholder).value_parser(move |text: &str| spec.check(text))
        }
    }
}

fn given(spec: &OptionSpec, matches: &ArgMatches) -> Option<String> {
    match spec.kind {
        Kind::Switch => matches.get_flag(spec.name).then(|| "true".into()),
        _ => spec.check(matches.get_one::<String>(spec.name)?).ok(),
    }
}

/// Those of `specs` that the command line gives.
pub fn flags_given<'a>(
    specs: impl IntoIterator<Item = &'a OptionSpec>,
    matches: &ArgMatches,
) -> Options {
    let mut flags = Options::default();
    for spec in specs {
        if let Some(value) = given(spec, matches) {
            flags.set(spec.name, value);
        }
    }
    flags
}

/// The menu, or the game that the command line names. `ghost` reads a ghost's file.
pub fn start(
    matches: &ArgMatches,
    ghost: impl FnOnce(&str) -> anyhow::Result<Record>,
) -> anyhow::Result<Destination> {
    let Some((game, arguments)) =
        matches.subcommand().and_then(|(id, arguments)| Some((games::find(id)?, arguments)))
    else {
        return Ok(Destination::Menu);
    };
    let mut flags = flags_given(game.flags(), arguments);
    let against = Against::from_arg_matches(arguments)?;
    if against.beat.is_some() && flags.get(flags::SEED.name).is_some() {
        // A friend's command names its lists, so the config's must not change the game.
        flags = lists::built_in(game.specs()).overlaid(&flags);
    }
    let contest = match against.ghost.as_deref() {
        Some("best") => Some(Contest::OwnBest),
        Some(file) => Some(Contest::Recording(Box::new(ghost(file)?))),
        None => against
            .beat
            .map(|score| Contest::Rival(Rival::score(&against.from.unwrap_or_default(), score))),
    };
    Ok(Destination::Game(game, flags, contest))
}

/// The global flags, as the settings that they override.
pub fn setting_flags(matches: &ArgMatches) -> Vec<(Setting, String)> {
    let turned_off = [("no-music", MUSIC), ("screen", PLAIN)]
        .into_iter()
        .filter(|(flag, _)| matches.get_flag(flag));
    let set = [ASCII, PLAIN, COLOR, GRAPHICS]
        .into_iter()
        .filter_map(|setting| Some((setting, given(&setting.spec, matches)?)));
    turned_off.map(|(_, setting)| (setting, "false".into())).chain(set).collect()
}
