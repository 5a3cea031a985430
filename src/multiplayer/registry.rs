//! Everyone who has played here, by key and by name.

use std::{
    collections::HashMap,
    path::Path,
    sync::{Arc, Mutex},
};

use jiff::civil::Date;

use super::{
    BoardId, NAME_COLUMNS, Period, PlayerId, SharedBoard,
    account::{self, Account},
    boards::Boards,
    names::{self, likeness},
};
use crate::store::{self, StoreError};

#[derive(Default)]
pub struct Registry {
    /// With each account, the turn to write its file.
    accounts: HashMap<PlayerId, (Account, Arc<Mutex<()>>)>,
    /// Who has each name, by its likeness. Look-alikes from before they counted as one share a place.
    names: HashMap<String, Vec<PlayerId>>,
    boards: Boards,
}

impl Registry {
    /// A damaged account is set aside, and comes back from its player's own files when they next
    /// visit. Also returns what the host should be warned of.
    pub fn load(players: &Path) -> Result<(Self, Vec<String>), StoreError> {
        let (mut registry, mut warnings) = (Self::default(), Vec::new());
        for folder in store::list(players)?.into_iter().filter(|folder| folder.is_dir()) {
            let player = PlayerId(folder.file_name().unwrap_or_default().to_string_lossy().into());
            let path = folder.join(account::FILE);
            match store::read::<Account>(&path) {
                Ok(Some(account)) => {
                    let name = names::fit(&account.name, NAME_COLUMNS);
                    registry.change(&player, |new| *new = Account { name, ..account });
                }
                Ok(None) => {}
                Err(error) if !error.is_damage() => warnings.push(error.to_string()),
                Err(error) => {
                    let kept =
                        store::set_aside(&path).map(|name| format!("; it is kept as {name}"));
                    warnings.push(format!("{error}{}", kept.unwrap_or_default()));
                }
            }
        }
        Ok((registry, warnings))
    }

    /// The one way that an account changes, which keeps the names and the boards in step.
    pub(super) fn change<T>(
        &mut self,
        player: &PlayerId,
        change: impl FnOnce(&mut Account) -> T,
    ) -> T {
        let (mut account, turn) = self.take(player).unwrap_or_default();
        let result = change(&mut account);
        if account.joined.is_none() {
            self.names.entry(likeness(&account.name)).or_default().push(player.clone());
            self.boards.insert(player, &account);
        }
        self.accounts.insert(player.clone(), (account, turn));
        result
    }

    pub(super) fn take(&mut self, player: &PlayerId) -> Option<(Account, Arc<Mutex<()>>)> {
        let taken = self.accounts.remove(player)?;
        self.boards.remove(player, &taken.0);
        let name = likeness(&taken.0.name);
        let mut owners = self.names.remove(&name).unwrap_or_default();
        owners.retain(|owner| owner != player);
        self.names.extend((!owners.is_empty()).then_some((name, owners)));
        Some(taken)
    }

    pub(super) fn account(&self, player: &PlayerId) -> Option<&Account> {
        self.accounts.get(player).map(|(account, _)| account)
    }

    pub(super) fn accounts(&self) -> impl Iterator<Item = (&PlayerId, &Account)> {
        self.accounts.iter().map(|(player, (account, _))| (player, account))
    }

    /// `None` for a guest, who has no file.
    pub(super) fn writing_turn(&self, player: &PlayerId) -> Option<Arc<Mutex<()>>> {
        self.accounts.get(player).filter(|_| !player.is_guest()).map(|(_, turn)| turn.clone())
    }

    /// The account that a key opens: its own, or the one that it has been joined to.
    pub fn owner(&self, key: &PlayerId) -> PlayerId {
        let next = |key: &PlayerId| Some(PlayerId(self.account(key)?.joined.as_deref()?.into()));
        std::iter::successors(Some(key.clone()), next)
            .take(16)
            .last()
            .unwrap_or_else(|| key.clone())
    }

    pub fn is_banned(&self, player: &PlayerId) -> bool {
        self.account(player).is_some_and(|account| account.banned)
    }

    pub fn name(&self, player: &PlayerId) -> Option<String> {
        self.account(player).map(|account| account.name.clone())
    }

    /// Fails with words for whoever asked.
    pub fn find(&self, name: &str) -> Result<PlayerId, String> {
        let owners = self.names.get(&likeness(name)).into_iter().flatten();
        let exact = owners
            .min_by_key(|owner| self.account(owner).is_none_or(|account| account.name != name));
        exact.cloned().ok_or_else(|| format!("Nobody here is called {}.", names::fit(name, 40)))
    }

    /// Gives a newcomer the nearest thing to `suggestion` that is allowed and that nobody has.
    pub(super) fn enrol(&mut self, player: &PlayerId, suggestion: &str) -> String {
        if let Some(name) = self.name(player) {
            return name;
        }
        let wanted = names::fit(if player.is_guest() { "guest" } else { suggestion }, NAME_COLUMNS);
        let wanted = names::check(&wanted).unwrap_or_else(|_| "player".into());
        // Past the first few, counting up would take as long as there are players.
        let numbers =
            (2..20).chain(std::iter::repeat_with(|| rand::random_range(20..10_000_000_u32)));
        let numbered = numbers.map(|number| {
            let digits = number.to_string();
            names::fit(&wanted, NAME_COLUMNS - digits.len()) + &digits
        });
        let is_free = |name: &String| !self.names.contains_key(&likeness(name));
        let name =
            std::iter::once(wanted.clone()).chain(numbered).find(is_free).unwrap_or_default();
        self.change(player, |account| account.name.clone_from(&name));
        name
    }

    pub(super) fn rename(&mut self, player: &PlayerId, name: &str) -> Result<String, String> {
        let name = names::check(name)?;
        if self.names.get(&likeness(&name)).is_some_and(|owners| !owners.contains(player)) {
            return Err(format!("The name {name} is taken."));
        }
        self.change(player, |account| account.name.clone_from(&name));
        Ok(name)
    }

    pub fn modes(&self, game: &str) -> Vec<String> {
        self.boards.modes(game)
    }

    pub fn leaderboard(
        &self,
        board: &BoardId,
        period: Period,
        today: Date,
        viewer: &PlayerId,
    ) -> SharedBoard {
        self.boards.query((board, period, today), viewer, |player| self.account(player))
    }
}
