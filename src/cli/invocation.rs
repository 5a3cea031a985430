//! The player, the files and the settings that the global flags choose, and starting play with them.

use std::{io::Write, path::PathBuf};

use anyhow::{Context, bail};
use clap::ArgMatches;

use super::{
    args::{self, LaunchArgs},
    output::warn,
};
use crate::{
    calendar::Calendar,
    engine::Assets,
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

pub struct Invocation<'a> {
    pub matches: &'a ArgMatches,
    pub args: LaunchArgs,
}

impl Invocation<'_> {
    pub fn data_dir(&self) -> anyhow::Result<PathBuf> {
        let folder = self.args.data_dir.clone().or_else(store::default_data_dir);
        let folder = folder.context("there is no home folder; give --data-dir DIR")?;
        if folder.exists() && !folder.is_dir() {
            bail!("the data folder {} is a file, not a folder", folder.display());
        }
        Ok(folder)
    }

    /// The players of this computer, with the first as the current one.
    fn household(&self) -> anyhow::Result<Household> {
        let root = self.data_dir()?;
        let config = match &self.args.config {
            Some(path) => ConfigFile::Shared(path.clone()),
            None => {
                ConfigFile::Own(store::default_config_file().unwrap_or(root.join("config.toml")))
            }
        };
        let (family, warnings) = Family::open(&root);
        for warning in warnings {
            warn(&warning);
        }
        Ok(Household { family, config, flags: args::setting_flags(self.matches) })
    }

    /// The same, with the player whom `--player` names as the current one. They must exist.
    pub fn as_player(&self) -> anyhow::Result<Household> {
        let mut household = self.household()?;
        if let Some(name) = &self.args.player {
            household.family.current = household.family.find(name)?;
        }
        Ok(household)
    }

    /// Like [`Self::as_player`], but a new name is added. Also returns a welcome if it was.
    pub fn as_any_player(&self) -> anyhow::Result<(Household, Option<String>)> {
        let mut household = self.household()?;
        let Some(name) = &self.args.player else { return Ok((household, None)) };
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

    pub fn solve(
        &self,
        id: &str,
        arguments: &ArgMatches,
        out: &mut dyn Write,
    ) -> anyhow::Result<()> {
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

    pub fn play(&self, start: Destination) -> anyhow::Result<()> {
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

pub fn settings_of(household: &Household) -> anyhow::Result<Settings> {
    if let ConfigFile::Shared(path) = &household.config
        && !path.exists()
        && !path.is_symlink()
    {
        bail!("the config file {} does not exist", path.display());
    }
    household.settings(&household.family.current, local::guess().terminal)
}
