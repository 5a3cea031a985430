//! Everyone who has played here, by key and by name.

use std::{
    collections::HashMap,
    iter,
    path::Path,
    sync::{Arc, Mutex},
};

use jiff::civil::Date;

use super::{
    BoardId, HostError, NAME_COLUMNS, Period, PlayerId, SharedBoard,
    account::{self, Account},
    boards::Boards,
    names::{self, NameError, likeness},
};
use crate::store::{self, StoreError};

/// This follows a name that a guest has chosen, wherever others see it.
const GUEST_MARK: &str = " (guest)";
/// A chain of joined keys is followed this far, in case edited files make a circle of it.
const LONGEST_CHAIN: usize = 16;

#[derive(Default)]
pub struct Registry {
    accounts: HashMap<PlayerId, Registered>,
    /// Who has each name, by its likeness. The first release allowed look-alikes, so it may be several.
    names: HashMap<String, Vec<PlayerId>>,
    boards: Boards,
}

#[derive(Default)]
struct Registered {
    account: Account,
    /// This is held while the account's file is written.
    file_lock: Arc<Mutex<()>>,
}

impl Registry {
    /// A damaged account is set aside, and comes back from its player's own files when they next
    /// visit. Also returns what the host should be warned of.
    pub fn load(players: &Path) -> Result<(Self, Vec<String>), StoreError> {
        let mut registry = Self::default();
        let mut warnings = Vec::new();
        for folder in store::list(players)?.into_iter().filter(|folder| folder.is_dir()) {
            let player = PlayerId::of_folder(&folder);
            let path = folder.join(account::FILE);
            match store::read::<Account>(&path) {
                Ok(Some(account)) => {
                    let name = names::fit(&account.name, NAME_COLUMNS);
                    registry.replace(&player, Some(Account { name, ..account }));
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
    pub(super) fn change(&mut self, player: &PlayerId, change: impl FnOnce(&mut Account)) {
        let mut registered = self.remove(player).unwrap_or_default();
        change(&mut registered.account);
        let account = &registered.account;
        if account.joined.is_none() {
            self.names.entry(likeness(&account.name)).or_default().push(player.clone());
            self.boards.insert(player, account);
        }
        self.accounts.insert(player.clone(), registered);
    }

    /// `None` forgets the player.
    pub(super) fn replace(&mut self, player: &PlayerId, account: Option<Account>) {
        match account {
            Some(account) => self.change(player, |old| *old = account),
            None => drop(self.remove(player)),
        }
    }

    fn remove(&mut self, player: &PlayerId) -> Option<Registered> {
        let removed = self.accounts.remove(player)?;
        self.boards.remove(player, &removed.account);
        let name = likeness(&removed.account.name);
        let mut holders = self.names.remove(&name).unwrap_or_default();
        holders.retain(|holder| holder != player);
        if !holders.is_empty() {
            self.names.insert(name, holders);
        }
        Some(removed)
    }

    pub fn contains(&self, player: &PlayerId) -> bool {
        self.accounts.contains_key(player)
    }

    pub(super) fn account(&self, player: &PlayerId) -> Option<&Account> {
        self.accounts.get(player).map(|registered| &registered.account)
    }

    pub(super) fn accounts(&self) -> impl Iterator<Item = (&PlayerId, &Account)> {
        self.accounts.iter().map(|(player, registered)| (player, &registered.account))
    }

    pub(super) fn file_lock(&self, player: &PlayerId) -> Arc<Mutex<()>> {
        let registered = self.accounts.get(player);
        registered.map(|registered| registered.file_lock.clone()).unwrap_or_default()
    }

    /// The account that a key opens: its own, or the one that it has been joined to.
    pub fn owner(&self, key: &PlayerId) -> PlayerId {
        let next = |key: &PlayerId| Some(PlayerId(self.account(key)?.joined.as_deref()?.into()));
        let chain = iter::successors(Some(key.clone()), next).take(LONGEST_CHAIN);
        chain.last().unwrap_or_else(|| key.clone())
    }

    /// Whether anyone has an account by this key together with a user name.
    pub(super) fn is_shared(&self, key: &PlayerId) -> bool {
        self.accounts.keys().any(|player| player != key && player.key() == key.as_str())
    }

    pub fn has_accepted_name(&self, player: &PlayerId) -> bool {
        self.account(player).is_some_and(|account| !account.is_unnamed)
    }

    pub fn is_banned(&self, player: &PlayerId) -> bool {
        self.account(player).is_some_and(|account| account.banned)
    }

    pub fn name(&self, player: &PlayerId) -> Option<String> {
        self.account(player).map(|account| account.name.clone())
    }

    /// The name as others see it, which shows whether it is a guest's.
    pub(super) fn public_name(&self, player: &PlayerId) -> String {
        let Some(account) = self.account(player) else { return String::new() };
        let mark = if player.is_guest() && !account.is_unnamed { GUEST_MARK } else { "" };
        format!("{}{mark}", account.name)
    }

    pub fn find(&self, name: &str) -> Result<PlayerId, HostError> {
        let holders_of = |name: &str| self.names.get(&likeness(name));
        let holders = holders_of(name).or_else(|| holders_of(name.strip_suffix(GUEST_MARK)?));
        let holders = holders.map(Vec::as_slice).unwrap_or_default();
        let exact = holders.iter().find(|holder| self.name(holder).as_deref() == Some(name));
        let found = exact.or(holders.first()).cloned();
        found.ok_or_else(|| HostError::UnknownName(names::fit(name, names::QUOTED_COLUMNS)))
    }

    /// The nearest thing to `wanted` that is allowed and that nobody has.
    pub(super) fn free_name(&self, wanted: &str) -> String {
        let wanted = names::check(&names::fit(wanted, NAME_COLUMNS));
        let wanted = wanted.unwrap_or_else(|_| "player".into());
        // Past the first few, counting up would take as long as there are players.
        let numbers = (2..50).chain(iter::repeat_with(|| rand::random_range(50..1_000_000_u32)));
        let numbered = numbers.map(|number| {
            let digits = number.to_string();
            names::fit(&wanted, NAME_COLUMNS - digits.len()) + &digits
        });
        let is_free = |name: &String| !self.names.contains_key(&likeness(name));
        iter::once(wanted.clone()).chain(numbered).find(is_free).unwrap_or_default()
    }

    /// Gives a newcomer an account. Until they accept a name, they have one that says nothing of them.
    pub(super) fn enrol(&mut self, player: &PlayerId, accepted_name: Option<&str>) {
        if self.contains(player) {
            return;
        }
        let stand_in = if player.is_guest() { "guest" } else { "player" };
        let name = self.free_name(accepted_name.unwrap_or(stand_in));
        let account = Account { name, is_unnamed: accepted_name.is_none(), ..Account::default() };
        self.replace(player, Some(account));
    }

    pub(super) fn rename(&mut self, player: &PlayerId, name: &str) -> Result<(), NameError> {
        let name = names::check(name)?;
        if self.names.get(&likeness(&name)).is_some_and(|holders| !holders.contains(player)) {
            return Err(NameError::Taken(name));
        }
        self.change(player, |account| {
            account.name = name;
            account.is_unnamed = false;
        });
        Ok(())
    }

    pub fn board_keys(&self, game: &str) -> Vec<String> {
        self.boards.board_keys(game)
    }

    /// The first `rows` of a board, for the period that holds `today`.
    pub fn leaderboard(
        &self,
        board: &BoardId,
        period: Period,
        today: Date,
        viewer: &PlayerId,
        rows: usize,
    ) -> SharedBoard {
        let table = (board.clone(), period, period.start(today));
        self.boards.query(&table, viewer, rows, |player| self.account(player))
    }
}
