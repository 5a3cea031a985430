//! Local play with more than one player: whose files are open, and changing to another's.

use std::path::PathBuf;

use super::{Player, Settings, marks, settings::Setting};
use crate::{
    calendar::Calendar,
    engine::{NAME_LENGTH, clean_name},
    games,
    multiplayer::{Community, Family, FamilyError, KeptStreak, PlayerId},
    store::Store,
    terminal::Capabilities,
};

/// Where settings are kept.
pub enum ConfigFile {
    /// The file that `--config` names, for whoever plays.
    Shared(PathBuf),
    /// The first player's file. Each other player has one in their folder, as on a host.
    Own(PathBuf),
}

/// The players of this computer, and how this launch opens each one's files.
pub struct Household {
    pub family: Family,
    pub config: ConfigFile,
    /// This launch's flags, which override anyone's settings.
    pub flags: Vec<(Setting, String)>,
}

impl Household {
    /// The current player's folder.
    pub fn folder(&self) -> PathBuf {
        self.family.folder(&self.family.current)
    }

    /// The players, if there is more than one.
    pub fn several(&self) -> Option<&Family> {
        (!self.family.is_one_player()).then_some(&self.family)
    }

    pub fn config_file(&self, player: &PlayerId) -> PathBuf {
        match &self.config {
            ConfigFile::Own(_) if *player != Family::first() => {
                self.family.folder(player).join("config.toml")
            }
            ConfigFile::Shared(path) | ConfigFile::Own(path) => path.clone(),
        }
    }

    pub fn settings(&self, player: &PlayerId, terminal: Capabilities) -> anyhow::Result<Settings> {
        Settings::load(&self.config_file(player), self.flags.clone(), terminal)
    }

    /// Adds a player, whose scoreboard name starts as their own.
    pub fn add(&mut self, name: &str) -> Result<PlayerId, FamilyError> {
        let player = self.family.add(name)?;
        let short = clean_name(&self.family.name(&player), NAME_LENGTH);
        let mut store = Store::open(&self.family.folder(&player), games::judge);
        store.update_profile(|profile| short.trim_end().clone_into(&mut profile.name))?;
        Ok(player)
    }

    /// Works the leaderboards out from everyone's history. `own` is the current player's store.
    pub fn update_boards(&mut self, own: &mut Store, calendar: &Calendar) {
        if self.family.is_one_player() {
            return;
        }
        let today = calendar.today();
        for (player, _) in self.family.members() {
            let mut opened;
            let store = if player == self.family.current {
                &mut *own
            } else {
                opened = Store::open_for_play(&self.family.folder(&player), games::judge);
                &mut opened
            };
            let marks = marks::of_history(store, calendar);
            self.family.post(&player, marks, KeptStreak::of(store, today), today);
        }
    }
}

impl Player {
    /// The players of this computer, if there are several.
    pub fn family(&self) -> Option<&Family> {
        self.household.as_ref()?.several()
    }

    /// Those whom this player shares leaderboards with, if anyone.
    pub fn community(&self) -> Option<&dyn Community> {
        let hosted = self.visit.as_ref().map(|visit| visit as &dyn Community);
        hosted.or(self.family().map(|family| family as &dyn Community))
    }

    /// Brings the boards of [`Self::community`] up to date. A host's always are.
    pub fn update_shared_boards(&mut self) {
        if let Some(household) = &mut self.household {
            household.update_boards(&mut self.store, &self.calendar);
        }
    }

    /// Hands the computer to another of its players. No game may be open.
    pub fn switch_to(&mut self, other: &PlayerId) -> anyhow::Result<()> {
        self.store.flush()?;
        self.after_frame();
        let Some(household) = &mut self.household else { return Ok(()) };
        if *other != household.family.current {
            self.settings = household.settings(other, self.settings.terminal())?;
            self.store = Store::open_for_play(&household.family.folder(other), games::judge);
            household.family.current = other.clone();
        }
        Ok(())
    }
}
