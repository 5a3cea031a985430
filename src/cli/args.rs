//! The commands and flags. A game's flags are built from its own description of its options.

use std::{
    fmt::Write as _,
    io::{self, Write},
    path::PathBuf,
};

use clap::{Arg, ArgAction, ArgMatches, Command, builder::PossibleValuesParser, value_parser};
use clap_complete::Shell;

use crate::{
    app::COLOR,
    engine::{Kind, OptionSpec, Options},
    games::{self, Game},
};

const EXAMPLES: &str = "  blockcade scores --json
  blockcade replay --save best.toml
  blockcade export all-my-games.toml
  blockcade serve --listen 0.0.0.0:2222";

pub fn command() -> Command {
    let mut examples = String::from("Examples:\n  blockcade\n");
    for game in games::ALL {
        let _ = writeln!(examples, "  blockcade {} {}", game.id, game.example);
    }
    let global = |arg: Arg| arg.global(true).help_heading("Global options");
    let solvers =
        games::ALL.iter().filter_map(|game| Some((game.solver?.arguments)(Command::new(game.id))));
    playing()
        .version(env!("CARGO_PKG_VERSION"))
        .about("A terminal arcade. Without a command it opens the menu")
        .after_help(examples + EXAMPLES)
        .arg(global(path("data-dir", "DIR", "Keep scores and saves here").long("data-dir")))
        .arg(global(path("config", "FILE", "Read and keep settings here").long("config")))
        .subcommands([
            scores(),
            Command::new("share")
                .about("Print the latest result as text for a friend")
                .arg(any_game("Share this game's latest result")),
            Command::new("replay").about("Watch a recorded game: a file, or the latest").args([
                path("file", "FILE", "A replay file"),
                path("save", "FILE", "Write the game to a file instead").long("save"),
                switch("verify", "Rerun it without a screen and print its score")
                    .conflicts_with("save"),
            ]),
            Command::new("export")
                .about("Write all results and streaks to a file")
                .arg(path("file", "FILE", "Where to write").required(true)),
            Command::new("import")
                .about("Merge in the results of an export")
                .arg(path("file", "FILE", "An exported file").required(true)),
            Command::new("solve")
                .about("Ask a game's solver")
                .subcommand_required(true)
                .subcommands(solvers),
            super::serve::command(),
            Command::new("doctor").about("Show what was detected, and how to mend what is missing"),
            Command::new("completions").about("Print a completion script for a shell").arg(
                Arg::new("shell")
                    .value_name("SHELL")
                    .required(true)
                    .value_parser(value_parser!(Shell)),
            ),
            Command::new("man").about("Print the manual page"),
        ])
}

/// The games and the flags that name no file: the part that a host offers too.
pub fn playing() -> Command {
    let flags = [
        switch("no-music", "Start with the music off"),
        switch("ascii", "Draw with ASCII characters only"),
        option(&COLOR).help("How many colours to use"),
    ];
    let subcommand = |game: &&Game| {
        Command::new(game.id)
            .about(format!("{}: {}", game.title, game.tagline))
            .args(game.flags().map(option))
            .after_help(format!("Example:\n  blockcade {} {}", game.id, game.example))
    };
    Command::new("blockcade")
        .args(flags.map(|flag| flag.global(true).help_heading("Global options")))
        .subcommands(games::ALL.iter().map(subcommand))
}

fn scores() -> Command {
    Command::new("scores")
        .about("Print bests, history and streak")
        .args([any_game("Only this game"), switch("json", "Print every finished game as JSON")])
}

pub fn any_game(help: &'static str) -> Arg {
    Arg::new("game")
        .value_name("GAME")
        .help(help)
        .value_parser(PossibleValuesParser::new(games::ALL.iter().map(|game| game.id)))
}

fn switch(name: &'static str, help: &'static str) -> Arg {
    Arg::new(name).long(name).action(ArgAction::SetTrue).help(help)
}

pub fn path(name: &'static str, placeholder: &'static str, help: &'static str) -> Arg {
    Arg::new(name).value_name(placeholder).value_parser(value_parser!(PathBuf)).help(help)
}

fn option(spec: &'static OptionSpec) -> Arg {
    let arg = Arg::new(spec.name).long(spec.name).help(spec.help).allow_negative_numbers(true);
    match spec.kind {
        Kind::Switch => switch(spec.name, spec.help),
        Kind::Choice(choices) => arg
            .value_name(spec.name.to_uppercase())
            .ignore_case(true)
            .value_parser(PossibleValuesParser::new(choices)),
        Kind::Range(low, high) => {
            arg.value_name(format!("{low}..{high}")).value_parser(|text: &str| spec.check(text))
        }
        Kind::Text { placeholder, .. } => {
            arg.value_name(placeholder).value_parser(|text: &str| spec.check(text))
        }
    }
}

/// The options that were given as flags.
pub fn game_flags(game: &Game, matches: &ArgMatches) -> Options {
    let mut flags = Options::default();
    for spec in game.flags() {
        let given = match spec.kind {
            Kind::Switch => matches.get_flag(spec.name).then(|| "true".into()),
            _ => matches.get_one::<String>(spec.name).and_then(|value| spec.check(value).ok()),
        };
        if let Some(value) = given {
            flags.set(spec.name, value);
        }
    }
    flags
}

/// The global flags, as the settings that they override.
pub fn setting_flags(matches: &ArgMatches) -> Options {
    let color = matches.get_one::<String>("color").map(|color| color.to_lowercase());
    let flags = [
        matches.get_flag("no-music").then_some(("sound.music", "false")),
        matches.get_flag("ascii").then_some(("display.ascii", "true")),
        color.as_deref().map(|color| ("display.color", color)),
    ];
    flags.into_iter().flatten().collect()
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
