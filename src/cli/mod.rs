//! The command line: what it accepts, and what each command does.

mod args;
mod doctor;
mod generated;
mod host;
mod invocation;
mod output;
mod records;
mod remote;
mod scores;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use anyhow::{Context, bail};
use clap::{ArgMatches, FromArgMatches, Subcommand};

use self::{
    args::{FixedCommand, LaunchArgs},
    invocation::{Invocation, settings_of},
    output::{OutputFile, Printable, tell, warn},
};
use crate::{
    calendar::Calendar,
    game::Day,
    games,
    player::{Destination, household::Household, share::Sharer},
    ssh,
    store::{self, Store},
};

/// Runs Blockcade with this process's arguments.
#[must_use]
pub fn run() -> ExitCode {
    let matches = args::parse();
    let mut out = Printable(io::BufWriter::new(io::stdout()));
    let is_closed_pipe = |error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe;
    match dispatch(&matches, &mut out).and_then(|()| Ok(out.flush()?)) {
        Err(error) if !error.downcast_ref().is_some_and(is_closed_pipe) => {
            tell(&format!("error: {error:#}"));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn dispatch(matches: &ArgMatches, out: &mut dyn Write) -> anyhow::Result<()> {
    let invocation = Invocation { matches, args: LaunchArgs::from_arg_matches(matches)? };
    if let Some((id, arguments)) =
        matches.subcommand_matches("solve").and_then(ArgMatches::subcommand)
    {
        invocation.solve(id, arguments, out)
    } else if matches.subcommand_name().is_some_and(FixedCommand::has_subcommand) {
        run_fixed(FixedCommand::from_arg_matches(matches)?, &invocation, out)
    } else {
        let ghost = |file: &str| {
            records::read(&store::expand_home(file.as_ref())).context("that ghost cannot be read")
        };
        invocation.play(args::start(matches, ghost)?)
    }
}

fn run_fixed(
    command: FixedCommand,
    invocation: &Invocation,
    out: &mut dyn Write,
) -> anyhow::Result<()> {
    let day = || Day { today: Calendar::system().today(), salt: 0 };
    let host_dir = || invocation.data_dir().map(|folder| folder.join("host"));
    match command {
        FixedCommand::Today(today) if today.status => {
            Ok(writeln!(out, "{}", scores::status(&invocation.as_player()?.folder(), day())?)?)
        }
        FixedCommand::Today(today) => invocation.play(Destination::Today(today.date)),
        FixedCommand::Scores { game, json } => {
            with_store(invocation.as_player()?, |store, household| {
                if let Some(note) = note_on_host(store) {
                    warn(&note);
                }
                if json {
                    return scores::print_json(store, game.as_deref(), out);
                }
                household.update_boards(store, &Calendar::system());
                let others = household.several().map(|family| family as _);
                scores::print(store, others, game.as_deref(), out)
            })
        }
        FixedCommand::Share(share) => with_store(invocation.as_player()?, |store, household| {
            let sharer = Sharer { day: day(), program: "blockcade", name: None };
            let text = records::share(&share, store, &settings_of(household)?, &sharer)?;
            Ok(writeln!(out, "{text}")?)
        }),
        FixedCommand::Export { file, force } => {
            with_store(invocation.as_player()?, |store, household| {
                if let Some(family) =
                    household.several().filter(|_| invocation.args.player.is_none())
                {
                    let name = family.name(&family.current);
                    tell(&format!(
                        "These are {name}'s games. For another player's, add --player NAME."
                    ));
                }
                match note_on_host(store) {
                    Some(note) if store.scores().games == 0 => {
                        bail!("nothing was exported: {note}")
                    }
                    Some(note) => warn(&note),
                    None => {}
                }
                records::export(store, &OutputFile::new(&file, force), out)
            })
        }
        FixedCommand::Import { file } => {
            let verified = records::Verified::open(&file)?;
            let (household, welcome) = invocation.as_any_player()?;
            welcome.inspect(|welcome| tell(welcome));
            with_store(household, |store, _| verified.import(store, out))
        }
        FixedCommand::Replay { file, save, verify, force } => {
            let record = match file {
                Some(path) => records::read(&path)?,
                None => {
                    with_store(invocation.as_player()?, |store, _| records::latest(store, None))?
                }
            };
            match save {
                Some(path) => with_store(invocation.as_player()?, |store, _| {
                    records::save(&record, store, &OutputFile::new(&path, force), out)
                }),
                None if verify => records::verify(&record, out),
                None => invocation.play(records::watch(record)?),
            }
        }
        FixedCommand::Completions { shell } => Ok(generated::completions(shell, out)?),
        FixedCommand::Serve(options) => ssh::serve(&host_dir()?, options, remote::interpret, out),
        FixedCommand::Host(command) => command.run(&host_dir()?, out),
        FixedCommand::Doctor => doctor::run(invocation, out),
        FixedCommand::Man => Ok(generated::manual(out)?),
    }
}

/// Opens a player's folder for a command that only prints, and then says what needed mending.
fn with_store<T>(
    mut household: Household,
    work: impl FnOnce(&mut Store, &mut Household) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let mut store = Store::open(&household.folder(), games::judge);
    let done = work(&mut store, &mut household);
    for notice in store.take_notices() {
        warn(&notice);
    }
    done
}

/// What to say in a host's data folder, where a command's output could be taken for the host's.
fn note_on_host(store: &Store) -> Option<String> {
    let folder = store.root();
    let is_host = ["host/host.toml", "host.toml"].iter().any(|name| folder.join(name).exists());
    is_host.then(|| {
        format!(
            "{} is a host's folder, and this covers none of its players. Use blockcade host backup FILE, or ssh HOST scores.",
            folder.display()
        )
    })
}
