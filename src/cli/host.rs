//! `blockcade host`: the operator's commands.

use std::{
    io::Write,
    path::{Path, PathBuf},
};

use anyhow::ensure;
use clap::Subcommand;

use super::{args, warn};
use crate::{
    calendar::Calendar,
    engine::counted,
    games,
    multiplayer::{Host, Surroundings, backup, operator::Order},
    ssh::control,
    store,
};

#[derive(Subcommand)]
pub enum HostCommand {
    #[command(flatten)]
    Order(Order),
    /// Write one consistent copy of the players, the salt and the host key
    Backup {
        #[arg(value_parser = args::path)]
        file: PathBuf,
    },
    /// Unpack a backup into a data folder that has no host
    Restore {
        #[arg(value_parser = args::path)]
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
            Self::Backup { file } => {
                check_owner(root)?;
                format!("Backed up {} to {}", players(backup::write(root, &file)?), file.display())
            }
            Self::Order(order) => {
                check_owner(root)?;
                give(root, &order)?.map_err(anyhow::Error::msg)?
            }
        };
        Ok(writeln!(out, "{done}")?)
    }
}

/// Anyone else, root included, would leave files that the host cannot open.
fn check_owner(root: &Path) -> anyhow::Result<()> {
    #[cfg(unix)]
    if let Ok(folder) = root.metadata() {
        let owner = std::os::unix::fs::MetadataExt::uid(&folder);
        ensure!(
            owner == rustix::process::geteuid().as_raw(),
            "the host in {} belongs to another account (uid {owner}); run this as that account",
            root.display()
        );
    }
    ensure!(
        root.join("host.toml").exists(),
        "there is no host in {}; name its data folder with --data-dir",
        root.display()
    );
    Ok(())
}

fn give(root: &Path, order: &Order) -> anyhow::Result<Result<String, String>> {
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
            warn(&line);
        }
    });
    let around = Surroundings {
        command: String::new(),
        motd: None,
        new_keys: 0,
        calendar: Calendar::system(),
        clock: Box::new(|| 0),
        log,
    };
    Ok(Host::open(root, around)?.obey(order))
}
