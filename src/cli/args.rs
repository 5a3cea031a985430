//! The commands and flags. A game's flags are built from its own description of its options.

use std::{
    fmt::Write as _,
    io::{self, Write},
    path::PathBuf,
};

use clap::{
    Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Subcommand, ValueHint,
    builder::PossibleValuesParser,
};
use clap_complete::Shell;
use jiff::civil::Date;

use super::{host::HostCommand, paths::path, serve::Serve};
use crate::{
    engine::{Kind, OptionError, OptionSpec, Options, Record, printable},
    game::{Game, flags},
    games::{self, jumble::lists},
    player::{
        Contest, Destination, Rival,
        settings::{ASCII, COLOR, GRAPHICS, MUSIC, PLAIN, Setting},
    },
};

const EXAMPLES: &str = "  blockcade today
  blockcade scores --json
  blockcade replay --save best.toml
  blockcade export all-my-games.toml
  blockcade serve --listen 0.0.0.0:2222";

/// The generated script offers flags where a file belongs. With nothing offered, bash offers files.
const BASH_FILES: &str = r#"
_blockcade_files() {
    _blockcade "$@"
    local takes_file=' (COMMANDS) '
    if [[ "${COMP_WORDS[*]:0:COMP_CWORD} " =~ $takes_file && $2 != -* && ${COMPREPLY[0]} == -* ]]; then
        COMPREPLY=()
    fi
}
"#;

pub fn game_names() -> PossibleValuesParser {
    PossibleValuesParser::new(games::ALL.iter().map(|game| game.id))
}

fn date(text: &str) -> Result<Date, OptionError> {
    flags::DATE.read(&Options::default().with(flags::DATE.name, text))
}

/// Where this launch's files are.
#[derive(Args)]
#[command(next_help_heading = "Global options")]
pub struct Places {
    /// Keep scores and saves here
    #[arg(long, global = true, value_name = "DIR", value_parser = path)]
    pub data_dir: Option<PathBuf>,
    /// Read and keep settings here
    #[arg(long, global = true, value_name = "FILE", value_parser = path)]
    pub config: Option<PathBuf>,
    /// Be this one of the computer's players. Playing or importing adds a new name
    #[arg(long, global = true, value_name = "NAME")]
    pub player: Option<String>,
}

#[derive(Args)]
pub struct Today {
    /// Print one line for a prompt or a status bar
    #[arg(long)]
    pub status: bool,
    /// Open a past day, unranked
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = date, conflicts_with = "status")]
    pub date: Option<Date>,
}

#[derive(Args)]
pub struct Share {
    /// Share this game's latest result, or today's five
    #[arg(value_name = "GAME", value_parser = PossibleValuesParser::new(games::ALL.iter().map(|game| game.id).chain(["today"])))]
    pub what: Option<String>,
}

/// The commands that are the same whatever the games are.
#[derive(Subcommand)]
pub enum Fixed {
    /// Today's dailies: one go at each game
    Today(Today),
    /// Print bests, history and streak
    Scores {
        /// Only this game
        #[arg(value_parser = game_names())]
        game: Option<String>,
        /// Print every finished game as JSON
        #[arg(long)]
        json: bool,
    },
    /// Print the latest result as text for a friend
    Share(Share),
    /// Watch a recorded game: a file, or the latest
    Replay {
        /// A replay file
        #[arg(value_parser = path)]
        file: Option<PathBuf>,
        /// Write the game to a file instead
        #[arg(long, value_name = "FILE", value_parser = path)]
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
        #[arg(value_parser = path)]
        file: PathBuf,
        /// Replace the file even if what it holds would be lost
        #[arg(long)]
        force: bool,
    },
    /// Merge in the results of an export
    Import {
        /// An exported file
        #[arg(value_parser = path)]
        file: PathBuf,
    },
    /// Host an arcade that friends reach with ssh
    Serve(Serve),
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
    Places::augment_args(Fixed::augment_subcommands(playing()))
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
    let Some((game, own)) =
        matches.subcommand().and_then(|(id, own)| Some((games::find(id)?, own)))
    else {
        return Ok(Destination::Menu);
    };
    let mut flags = flags_given(game.flags(), own);
    let against = Against::from_arg_matches(own)?;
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
    let own = [ASCII, PLAIN, COLOR, GRAPHICS]
        .into_iter()
        .filter_map(|setting| Some((setting, given(&setting.spec, matches)?)));
    turned_off.map(|(_, setting)| (setting, "false".into())).chain(own).collect()
}

pub fn completions(shell: Shell, out: &mut dyn Write) -> io::Result<()> {
    // The script is made in memory, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command(), "blockcade", &mut script);
    let mut script = String::from_utf8_lossy(&script).into_owned();
    if shell == Shell::Bash {
        script = script.replace("-F _blockcade ", "-F _blockcade_files ")
            + &BASH_FILES.replace("COMMANDS", &commands_with_files(&command()).join("|"));
    }
    out.write_all(script.as_bytes())
}

/// The names of the subcommands, at any depth, whose argument is a file.
fn commands_with_files(parent: &Command) -> Vec<&str> {
    let mut names: Vec<&str> = parent.get_subcommands().flat_map(commands_with_files).collect();
    let is_file =
        |arg: &Arg| matches!(arg.get_value_hint(), ValueHint::AnyPath | ValueHint::FilePath);
    if parent.get_positionals().any(is_file) {
        names.push(parent.get_name());
    }
    names
}

/// One page, with each command's flags under its own heading.
pub fn manual(out: &mut dyn Write) -> io::Result<()> {
    clap_mangen::Man::new(command()).render(out)?;
    for subcommand in
        command().get_subcommands().filter(|subcommand| subcommand.get_arguments().next().is_some())
    {
        let mut options = Vec::new();
        clap_mangen::Man::new(subcommand.clone().disable_help_flag(true))
            .render_options_section(&mut options)?;
        let heading = format!(".SH \"BLOCKCADE {}\"", subcommand.get_name().to_uppercase());
        out.write_all(
            String::from_utf8_lossy(&options).replace(".SH OPTIONS", &heading).as_bytes(),
        )?;
    }
    Ok(())
}
