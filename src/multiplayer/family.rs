//! The people who play at one computer. As on a host, each has a folder under `players/` and an
//! account in a [`Registry`], which brings the rules for names and the leaderboards. The first
//! player's folder is the data folder itself, so someone who plays alone has none of this on disk.

use std::{
    fs,
    path::{Path, PathBuf},
};

use jiff::civil::Date;
use unicode_normalization::UnicodeNormalization;

use super::{
    BoardId, Community, Mark, Period, PlayerId, SharedBoard,
    account::{self, Account, KeptStreak},
    names::{self, NameError},
    registry::Registry,
};
use crate::{
    engine::TOP,
    store::{self, StoreError},
};

const FIRST: &str = "first";
/// What the first player is called until they have put a name on a scoreboard.
const UNNAMED: &str = "Player 1";

#[derive(Debug, thiserror::Error)]
pub enum FamilyError {
    #[error(transparent)]
    Name(#[from] NameError),
    #[error("A name cannot be a path: leave out / and \\, and do not use dots alone.")]
    Path,
    #[error("The name {name} looks too much like {other}, who plays here already.")]
    LookAlike { name: String, other: String },
    #[error("Nobody here is called {name}. The players are {known}.")]
    Unknown { name: String, known: String },
    #[error("The first player's games are the data folder's own, so they cannot be removed.")]
    RemovingFirst,
    #[error("Could not save: {0}")]
    Store(StoreError),
}

impl From<StoreError> for FamilyError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

pub struct Family {
    root: PathBuf,
    registry: Registry,
    /// Who is playing.
    pub current: PlayerId,
    /// The date that the leaderboards were last worked out for.
    today: Date,
}

/// Equal for one name in any letter case.
fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

fn check(name: &str) -> Result<String, FamilyError> {
    if name.contains(['/', '\\']) || matches!(name.trim(), "." | "..") {
        return Err(FamilyError::Path);
    }
    Ok(names::check(name)?)
}

impl Family {
    pub fn first() -> PlayerId {
        PlayerId(FIRST.into())
    }

    /// Reads the players of a data folder, with the first as the current one. Also returns what
    /// could not be read.
    pub fn open(root: &Path) -> (Self, Vec<String>) {
        let players = root.join("players");
        // Inside a host's own folder, `players/` holds the host's visitors.
        let is_hosts = root.join("host.toml").exists();
        let loaded = if is_hosts { Ok(Default::default()) } else { Registry::load(&players) };
        let (registry, warnings) =
            loaded.unwrap_or_else(|error| (Registry::default(), vec![error.with_mend(root)]));
        let mut family =
            Self { root: root.into(), registry, current: Self::first(), today: Date::MIN };
        let first = store::read::<Account>(&root.join(account::FILE)).ok().flatten();
        let name = first.map(|account| account.name);
        family.enrol_from_folder(&Self::first(), name);
        // A player whose account is damaged or has not been synced yet still has their games.
        for folder in store::list(&players).unwrap_or_default() {
            let player = PlayerId::of_folder(&folder);
            if !is_hosts && !family.registry.contains(&player) && folder.join("history").is_dir() {
                family.enrol_from_folder(&player, None);
            }
        }
        (family, warnings)
    }

    /// Without an account's `name`, a player goes by the one that they last put on a scoreboard.
    fn enrol_from_folder(&mut self, player: &PlayerId, name: Option<String>) {
        let name = name.unwrap_or_else(|| store::scoreboard_name(&self.folder(player)));
        let name = names::fit(&name, names::NAME_COLUMNS);
        let is_unnamed = name.is_empty();
        let mut name = if is_unnamed { UNNAMED.into() } else { name };
        if self.registry.find(&name).is_ok() {
            name = self.registry.free_name(&name);
        }
        self.registry.replace(player, Some(Account { name, is_unnamed, ..Account::default() }));
    }

    /// Picks up the players that another window has added, renamed or removed.
    pub fn reload(&mut self) {
        let (mut family, _) = Self::open(&self.root);
        if family.registry.contains(&self.current) {
            family.current = self.current.clone();
            *self = family;
        }
    }

    pub fn is_one_player(&self) -> bool {
        self.registry.accounts().nth(1).is_none()
    }

    /// Everyone with their name: the first player, and then the others by name.
    pub fn members(&self) -> Vec<(PlayerId, String)> {
        let accounts = self.registry.accounts();
        let mut members: Vec<_> =
            accounts.map(|(player, account)| (player.clone(), account.name.clone())).collect();
        members.sort_by_cached_key(|(player, name)| (*player != Self::first(), folded(name)));
        members
    }

    pub fn name(&self, player: &PlayerId) -> String {
        self.registry.name(player).unwrap_or_default()
    }

    /// The player called `name`, in any letter case.
    pub fn find(&self, name: &str) -> Result<PlayerId, FamilyError> {
        let members = self.members();
        let wanted = folded(name.trim());
        if let Some((player, _)) = members.iter().find(|(_, own)| folded(own) == wanted) {
            return Ok(player.clone());
        }
        let name = self.check_free(name, None)?;
        let known: Vec<String> = members.into_iter().map(|(_, name)| name).collect();
        Err(FamilyError::Unknown { name, known: known.join(", ") })
    }

    /// The name as it will be shown, if nobody but `owner` has it or one like it.
    fn check_free(&self, name: &str, owner: Option<&PlayerId>) -> Result<String, FamilyError> {
        let name = check(name)?;
        let holder = self.registry.find(&name).ok().filter(|holder| Some(holder) != owner);
        match holder.map(|holder| self.name(&holder)) {
            None => Ok(name),
            Some(other) if folded(&other) == folded(&name) => Err(NameError::Taken(other).into()),
            Some(other) => Err(FamilyError::LookAlike { name, other }),
        }
    }

    pub fn add(&mut self, name: &str) -> Result<PlayerId, FamilyError> {
        let name = self.check_free(name, None)?;
        // From now on the first player's name no longer follows what they type on a scoreboard.
        if self.registry.account(&Self::first()).is_some_and(|first| !first.is_unnamed) {
            self.name_player(&Self::first(), self.name(&Self::first()))?;
        }
        // The folder follows from the name, so that two machines which sync make the same one.
        let mut player = PlayerId::of_key(folded(&name).as_bytes());
        while self.registry.contains(&player) {
            player = PlayerId::of_key(&rand::random::<[u8; 8]>());
        }
        self.name_player(&player, name)?;
        Ok(player)
    }

    pub fn rename(&mut self, player: &PlayerId, name: &str) -> Result<(), FamilyError> {
        let name = self.check_free(name, Some(player))?;
        Ok(self.name_player(player, name)?)
    }

    fn name_player(&mut self, player: &PlayerId, name: String) -> Result<(), StoreError> {
        let account = Account { name, ..Account::default() };
        store::write(&self.folder(player).join(account::FILE), &account)?;
        self.registry.replace(player, Some(account));
        Ok(())
    }

    /// Deletes a player with all their games and settings.
    pub fn remove(&mut self, player: &PlayerId) -> Result<(), FamilyError> {
        if *player == Self::first() {
            return Err(FamilyError::RemovingFirst);
        }
        // The folder is moved first, so that a kill leaves the player whole or gone.
        let folder = self.folder(player);
        let leaving = self.root.join(".removed");
        let _ = fs::remove_dir_all(&leaving);
        fs::rename(&folder, &leaving).map_err(StoreError::io("remove", &folder))?;
        self.registry.replace(player, None);
        Ok(fs::remove_dir_all(&leaving).map_err(StoreError::io("remove", &leaving))?)
    }

    /// Puts a player's results on the leaderboards in the place of their old ones. Nothing is
    /// written, since each player's history is at hand.
    pub fn post(
        &mut self,
        player: &PlayerId,
        marks: Vec<Mark>,
        streak: Option<KeptStreak>,
        today: Date,
    ) {
        self.today = today;
        self.registry.change(player, |account| {
            account.streak = streak;
            account.marks.clear();
            for mark in marks {
                account.post(mark, today);
            }
        });
    }
}

impl Community for Family {
    fn viewer(&self) -> &PlayerId {
        &self.current
    }

    fn board_keys(&self, game: &str) -> Vec<String> {
        self.registry.board_keys(game)
    }

    fn leaderboard(&self, board: &BoardId, period: Period) -> SharedBoard {
        self.registry.leaderboard(board, period, self.today, &self.current, TOP)
    }

    fn folder(&self, player: &PlayerId) -> PathBuf {
        if *player == Self::first() {
            self.root.clone()
        } else {
            self.root.join("players").join(player.as_str())
        }
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    fn names_in(root: &Path) -> Vec<String> {
        Family::open(root).0.members().into_iter().map(|(_, name)| name).collect()
    }

    #[test]
    fn a_bad_name_is_refused_with_its_cause_and_changes_nothing() {
        let folder = TempDir::new().unwrap();
        let mut family = Family::open(folder.path()).0;
        let ann = family.add("Ann").unwrap();
        for (name, cause) in [
            ("", "can be seen"),
            (" \u{200b}", "can be seen"),
            ("Maximiliana Rose", "at most 12"),
            ("../x", "path"),
            (r"C:\x", "path"),
            ("..", "path"),
            ("\u{410}nn", "looks too much like Ann"),
        ] {
            let refusals = [
                family.add(name).map(drop),
                family.find(name).map(drop),
                family.rename(&Family::first(), name),
            ];
            for refusal in refusals {
                assert!(refusal.unwrap_err().to_string().contains(cause), "{name:?}");
            }
        }
        assert_eq!(family.add("ANN").unwrap_err().to_string(), "The name Ann is taken.");
        assert_eq!(family.find("aNN").unwrap(), ann);
        assert_eq!(names_in(folder.path()), ["Player 1", "Ann"]);
    }

    #[test]
    fn a_renamed_player_keeps_their_folder_and_frees_their_name() {
        let folder = TempDir::new().unwrap();
        let mut family = Family::open(folder.path()).0;
        let renamed = family.add("Ann").unwrap();
        family.rename(&renamed, "Zoë").unwrap();
        let newcomer = family.add("Ann").unwrap();
        assert_ne!(family.folder(&renamed), family.folder(&newcomer));
        assert_eq!(Family::open(folder.path()).0.find("ZOE\u{308}").unwrap(), renamed);
        family.remove(&newcomer).unwrap();
        assert!(family.remove(&Family::first()).is_err());
        assert_eq!(names_in(folder.path()), ["Player 1", "Zoë"]);
    }

    #[test]
    fn a_failure_to_save_gives_its_cause_once() {
        let folder = TempDir::new().unwrap();
        let mut family = Family::open(folder.path()).0;
        fs::write(folder.path().join("players"), "").unwrap();
        let message = format!("{:#}", anyhow::Error::from(family.add("Ann").unwrap_err()));
        assert_eq!(message.matches("cannot write").count(), 1, "{message}");
    }

    #[test]
    fn a_player_whose_account_is_damaged_is_still_there() {
        let folder = TempDir::new().unwrap();
        let mut family = Family::open(folder.path()).0;
        let ann = family.add("Ann").unwrap();
        let own = family.folder(&ann);
        fs::create_dir(own.join("history")).unwrap();
        fs::write(own.join("profile.toml"), "version = 1\nname = 'Ann'").unwrap();
        fs::write(own.join(account::FILE), "").unwrap();
        assert_eq!(names_in(folder.path()), ["Player 1", "Ann"]);
    }
}
