//! `blockcade host`: the operator's commands.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::ensure;
use clap::Subcommand;

use super::output::{OutputFile, tell};
use crate::{
    calendar::Calendar,
    engine::counted,
    games,
    multiplayer::{Host, HostConfig, backup, folder, operator::Order},
    ssh::control,
    store,
};

#[derive(Subcommand)]
pub enum HostCommand {
    #[command(flatten)]
    Order(Order),
    /// Write one consistent copy of the players, the salt and the host key
    Backup {
        /// Where to write; - is standard output
        #[arg(value_parser = store::parse_path)]
        file: PathBuf,
        /// Replace the file even if what it holds would be lost
        #[arg(long)]
        force: bool,
    },
    /// Unpack a backup into a data folder that has no host
    Restore {
        /// A file that host backup wrote
        #[arg(value_parser = store::parse_path)]
        file: PathBuf,
    },
}

impl HostCommand {
    pub fn run(self, root: &Path, out: &mut dyn Write) -> anyhow::Result<()> {
        let players = |count| counted(count, "player", "players");
        let done = match self {
            Self::Restore { file } => {
                format!("Restored {} to {}", players(backup::restore(&file, root)?), root.display())
            }
            Self::Backup { file, force } => {
                check_host(root)?;
                let output = OutputFile::new(&file, force);
                let count = output.write(
                    |old| backup::check_replaceable(old, root),
                    |new| backup::write(root, new),
                )?;
                return Ok(output.report(out, &format!("Backed up {}", players(count)))?);
            }
            Self::Order(order) => {
                check_host(root)?;
                give(root, &order)?
            }
        };
        Ok(writeln!(out, "{done}")?)
    }
}

/// Refuses a folder that holds no host, or another account's.
fn check_host(root: &Path) -> anyhow::Result<()> {
    folder::check_owner(root)?;
    ensure!(
        root.join("host.toml").exists(),
        "there is no host in {}; name its data folder with --data-dir",
        root.display()
    );
    Ok(folder::make_private(root)?)
}

/// Has the running host carry out an order, or else opens its folder to do so.
fn give(root: &Path, order: &Order) -> anyhow::Result<String> {
    if let Order::Remove { game, .. } = order {
        let known: Vec<&str> = games::ALL.iter().map(|game| game.id).collect();
        ensure!(
            known.contains(&game.as_str()),
            "there is no game {game:?}; use one of {}",
            known.join(", ")
        );
    }
    let Some(_only_host) = store::try_lock(&root.join("lock"))? else {
        return control::send(root, order);
    };
    let log = Box::new(|line: String| {
        if line.starts_with("warning") {
            tell(&line);
        }
    });
    let config = HostConfig {
        command: String::new(),
        motd: None,
        shared_keys: false,
        new_keys: 0,
        calendar: Calendar::system(),
        clock: Box::new(|| 0),
        log,
    };
    Ok(Host::open(root, config)?.carry_out(order)?)
}
