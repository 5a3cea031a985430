//! The command line: what it accepts, and what each command does.

mod args;
mod doctor;
mod records;
mod scores;
mod serve;

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use anyhow::{Context, bail};
use clap::ArgMatches;
use clap_complete::Shell;

use crate::{
    app::{Calendar, Player, Settings, Start},
    front::{self, local},
    games,
    store::{self, Store},
};

/// Runs Blockcade with this process's arguments.
#[must_use]
pub fn run() -> ExitCode {
    let matches = args::command().get_matches();
    let mut out = io::BufWriter::new(io::stdout());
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
    let _ = writeln!(io::stderr(), "{message}");
}

fn dispatch(matches: &ArgMatches, out: &mut dyn Write) -> anyhow::Result<()> {
    let places = Places { matches };
    let Some((name, own)) = matches.subcommand() else { return places.play(Start::Menu) };
    let file = || own.get_one::<PathBuf>("file").map(|path| store::expand_home(path));
    match name {
        "scores" => scores::print(&mut places.store()?, own, out),
        "share" => records::share(&places.store()?, own, places.settings()?.look.ascii, out),
        "export" => records::export(&places.store()?, &file().unwrap_or_default(), out),
        "import" => records::import(&file().unwrap_or_default(), &places.data_dir()?, out),
        "replay" => {
            let record = match file() {
                Some(path) => records::read(&path)?,
                None => records::latest(&places.store()?, None)?,
            };
            match own.get_one::<PathBuf>("save") {
                Some(path) => records::save(&record, &store::expand_home(path), out),
                None if own.get_flag("verify") => records::verify(&record, out),
                None => records::rerun(&record)
                    .and_then(|_| places.play(Start::Replay(Box::new(record)))),
            }
        }
        "solve" => {
            let (id, arguments) = own.subcommand().context("name a game")?;
            (games::find(id).and_then(|game| game.solver).context("that game has no solver")?.run)(
                arguments, out,
            )
        }
        "completions" => {
            // Generated in memory, because the generator panics on a closed pipe.
            let mut script = Vec::new();
            let shell = *own.get_one::<Shell>("shell").context("name a shell")?;
            clap_complete::generate(shell, &mut args::command(), "blockcade", &mut script);
            Ok(out.write_all(&script)?)
        }
        "serve" => serve::run(&places.data_dir()?, own, out),
        "doctor" => doctor::run(&places, out),
        "man" => Ok(args::manual(out)?),
        id => {
            let game = games::find(id).context("no such game")?;
            places.play(Start::Game(game, args::game_flags(game, own)))
        }
    }
}

/// This launch's files, as the global flags place them.
struct Places<'a> {
    matches: &'a ArgMatches,
}

impl Places<'_> {
    fn flag(&self, name: &str) -> Option<PathBuf> {
        self.matches.get_one::<PathBuf>(name).map(|path| store::expand_home(path))
    }

    fn data_dir(&self) -> anyhow::Result<PathBuf> {
        let folder = self
            .flag("data-dir")
            .or_else(store::default_data_dir)
            .context("there is no home folder; give --data-dir DIR")?;
        if folder.exists() && !folder.is_dir() {
            bail!("the data folder {} is a file, not a folder", folder.display());
        }
        Ok(folder)
    }

    fn config_file(&self) -> anyhow::Result<PathBuf> {
        match self.flag("config") {
            Some(path) if !path.exists() => {
                bail!("the config file {} does not exist", path.display())
            }
            Some(path) => Ok(path),
            None => store::default_config_file()
                .map_or_else(|| Ok(self.data_dir()?.join("config.toml")), Ok),
        }
    }

    fn settings(&self) -> anyhow::Result<Settings> {
        let terminal = front::detect(|name| std::env::var(name).ok());
        Settings::load(&self.config_file()?, args::setting_flags(self.matches), terminal)
    }

    /// For commands that only print: what needed mending is said at once.
    fn store(&self) -> anyhow::Result<Store> {
        Ok(open_store(&self.data_dir()?))
    }

    fn play(&self, start: Start) -> anyhow::Result<()> {
        let (settings, calendar) = (self.settings()?, Calendar::system());
        start.check(&settings, &calendar)?;
        local::require_terminal()?;
        local::play(Player::new(Store::open(&self.data_dir()?), settings, calendar), start)
    }
}

fn open_store(folder: &Path) -> Store {
    let mut store = Store::open(folder);
    for notice in store.take_notices() {
        warn(&format!("warning: {notice}"));
    }
    store
}
