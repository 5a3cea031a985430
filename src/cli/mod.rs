//! The command line: what it accepts, and what each command does.

mod args;
mod doctor;
mod host;
mod output;
mod paths;
mod records;
mod remote;
mod scores;
mod serve;

use std::{
    io::{self, Write},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, bail};
use clap::{ArgMatches, FromArgMatches, Subcommand};

use self::{
    args::{Fixed, Places},
    output::{Output, Printable},
};
use crate::{
    calendar::Calendar,
    engine::Assets,
    engine::printable,
    game::Day,
    games,
    multiplayer::{Family, FamilyError},
    player::{
        Destination, Player, Settings, WordLists,
        household::{ConfigFile, Household},
        settings::PLAIN,
    },
    session::local,
    store::{self, Store},
};

/// Runs Blockcade with this process's arguments.
#[must_use]
pub fn run() -> ExitCode {
    let matches = args::parse();
    let mut out = Printable(io::BufWriter::new(io::stdout()));
    match dispatch(&matches, &mut out).and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            warn(&format!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

/// Unlike `eprintln!`, this does not panic when the terminal has gone.
fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "{}", printable(message));
}

fn dispatch(matches: &ArgMatches, out: &mut dyn Write) -> anyhow::Result<()> {
    let launch = Launch { matches, places: Places::from_arg_matches(matches)? };
    let solving = matches
        .subcommand()
        .filter(|(name, _)| *name == "solve")
        .and_then(|(_, own)| own.subcommand());
    if let Some((id, arguments)) = solving {
        launch.solve(id, arguments, out)
    } else if matches.subcommand_name().is_some_and(Fixed::has_subcommand) {
        run_fixed(Fixed::from_arg_matches(matches)?, &launch, out)
    } else {
        let ghost = |file: &str| {
            records::read(&store::expand_home(file.as_ref())).context("that ghost cannot be read")
        };
        launch.play(args::start(matches, ghost)?)
    }
}

fn run_fixed(command: Fixed, launch: &Launch, out: &mut dyn Write) -> anyhow::Result<()> {
    let day = || Day { today: Calendar::system().today(), salt: 0 };
    match command {
        Fixed::Today(today) if today.status => {
            Ok(writeln!(out, "{}", scores::status(&launch.as_player()?.folder(), day())?)?)
        }
        Fixed::Today(today) => launch.play(Destination::Today(today.date)),
        Fixed::Scores { game, json } => with_store(launch.as_player()?, |store, household| {
            if let Some(note) = note_on_host(store) {
                warn(&format!("warning: {note}"));
            }
            if json {
                return scores::print_json(store, game.as_deref(), out);
            }
            household.update_boards(store, &Calendar::system());
            scores::print(
                store,
                household.several().map(|family| family as _),
                game.as_deref(),
                out,
            )
        }),
        Fixed::Share(share) => with_store(launch.as_player()?, |store, household| {
            let text = records::share(
                &share,
                store,
                &settings_of(household)?,
                day(),
                ("blockcade", None),
            )?;
            Ok(writeln!(out, "{text}")?)
        }),
        Fixed::Export { file, force } => with_store(launch.as_player()?, |store, household| {
            if let Some(family) = household.several().filter(|_| launch.places.player.is_none()) {
                let name = family.name(&family.current);
                warn(&format!(
                    "These are {name}'s games. For another player's, add --player NAME."
                ));
            }
            match note_on_host(store) {
                Some(note) if store.scores().games == 0 => bail!("nothing was exported: {note}"),
                Some(note) => warn(&format!("warning: {note}")),
                None => {}
            }
            records::export(store, &Output::new(&file, force), out)
        }),
        Fixed::Import { file } => {
            let verified = records::Verified::open(&file)?;
            let (household, welcome) = launch.as_any_player()?;
            welcome.inspect(|welcome| warn(welcome));
            with_store(household, |store, _| verified.import(store, out))
        }
        Fixed::Replay { file, save, verify, force } => {
            let record = match file {
                Some(path) => records::read(&path)?,
                None => with_store(launch.as_player()?, |store, _| records::latest(store, None))?,
            };
            match save {
                Some(path) => with_store(launch.as_player()?, |store, _| {
                    records::save(&record, store, &Output::new(&path, force), out)
                }),
                None if verify => records::verify(&record, out),
                None => launch.play(records::watch(record)?),
            }
        }
        Fixed::Completions { shell } => Ok(args::completions(shell, out)?),
        Fixed::Serve(serve) => serve.run(&launch.data_dir()?.join("host"), out),
        Fixed::Host(command) => command.run(&launch.data_dir()?.join("host"), out),
        Fixed::Doctor => doctor::run(launch, out),
        Fixed::Man => Ok(args::manual(out)?),
    }
}

/// This launch's files and settings, as the global flags give them.
struct Launch<'a> {
    matches: &'a ArgMatches,
    places: Places,
}

impl Launch<'_> {
    fn data_dir(&self) -> anyhow::Result<PathBuf> {
        let folder = self
            .places
            .data_dir
            .clone()
            .or_else(store::default_data_dir)
            .context("there is no home folder; give --data-dir DIR")?;
        if folder.exists() && !folder.is_dir() {
            bail!("the data folder {} is a file, not a folder", folder.display());
        }
        Ok(folder)
    }

    /// The players of this computer, with the first as the current one.
    fn household(&self) -> anyhow::Result<Household> {
        let root = self.data_dir()?;
        let config = match &self.places.config {
            Some(path) => ConfigFile::Shared(path.clone()),
            None => {
                ConfigFile::Own(store::default_config_file().unwrap_or(root.join("config.toml")))
            }
        };
        let (family, warnings) = Family::open(&root);
        for warning in warnings {
            warn(&format!("warning: {warning}"));
        }
        Ok(Household { family, config, flags: args::setting_flags(self.matches) })
    }

    /// The same, with the player whom `--player` names as the current one. They must exist.
    fn as_player(&self) -> anyhow::Result<Household> {
        let mut household = self.household()?;
        if let Some(name) = &self.places.player {
            household.family.current = household.family.find(name)?;
        }
        Ok(household)
    }

    /// Like [`Self::as_player`], but a new name is added. Also returns a welcome if it was.
    fn as_any_player(&self) -> anyhow::Result<(Household, Option<String>)> {
        let mut household = self.household()?;
        let Some(name) = &self.places.player else { return Ok((household, None)) };
        let (player, welcome) = match household.family.find(name) {
            Err(FamilyError::Unknown { name, known }) => {
                let welcome =
                    format!("Welcome, {name}! You are a new player here, beside {known}.");
                (household.add(&name)?, Some(welcome))
            }
            found => (found?, None),
        };
        household.family.current = player;
        Ok((household, welcome))
    }

    fn solve(&self, id: &str, arguments: &ArgMatches, out: &mut dyn Write) -> anyhow::Result<()> {
        let found = games::find(id).and_then(|game| Some((game, game.solver?)));
        let (game, solver) = found.context("that game has no solver")?;
        let mut assets = Assets::default();
        if !solver.options.is_empty() {
            let flags = args::flags_given(solver.options, arguments);
            let options = settings_of(&self.as_player()?)?.options(game, &flags);
            assets = WordLists::local(&self.data_dir()?).look_up(&options)?;
        }
        (solver.run)(arguments, &assets, out)
    }

    fn play(&self, start: Destination) -> anyhow::Result<()> {
        let (household, welcome) = match start {
            Destination::Replay(_) => (self.as_player()?, None),
            _ => self.as_any_player()?,
        };
        let settings = settings_of(&household)?;
        let store = Store::open_for_play(&household.folder(), games::judge);
        let is_plain = settings.is_on(PLAIN);
        let mut player = Player::new(store, settings, Calendar::system(), None);
        player.word_lists = WordLists::local(&self.data_dir()?);
        // What is wrong with the flags is said first, even where there is no terminal.
        let start = match start.check(&mut player) {
            Ok(start) => start,
            Err(why) => {
                if welcome.is_some() {
                    let mut family = household.family;
                    family.remove(&family.current.clone())?;
                }
                bail!(why);
            }
        };
        player.household = Some(household);
        if let Some(welcome) = welcome {
            player.notices.greet(welcome);
        }
        if is_plain { local::play_plain(player, start) } else { local::play(player, start) }
    }
}

fn settings_of(household: &Household) -> anyhow::Result<Settings> {
    if let ConfigFile::Shared(path) = &household.config
        && !path.exists()
        && !path.is_symlink()
    {
        bail!("the config file {} does not exist", path.display());
    }
    household.settings(&household.family.current, local::guess().terminal)
}

/// Opens a player's folder for a command that only prints, and then says what needed mending.
fn with_store<T>(
    mut household: Household,
    work: impl FnOnce(&mut Store, &mut Household) -> anyhow::Result<T>,
) -> anyhow::Result<T> {
    let mut store = Store::open(&household.folder(), games::judge);
    let done = work(&mut store, &mut household);
    for notice in store.take_notices() {
        warn(&format!("warning: {notice}"));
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
