//! Which account a login opens, and how a change to one reaches the disk.

use super::{
    Host, HostError, PlayerId,
    account::{self, Account},
    names::{self, NAME_COLUMNS, likeness},
    registry::Registry,
};
use crate::{
    store::{self, StoreError},
    sync::lock,
};

impl Host {
    /// The player who logs in with this key and user name. Whether or not keys are shared now, an
    /// account stays reachable in the way that made it.
    pub fn player_of(&self, key: &PlayerId, user: &str) -> PlayerId {
        let registry = self.registry();
        let with_user = key.with_user(user);
        if registry.contains(&with_user) {
            return registry.owner(&with_user);
        }
        let of_key = registry.owner(key);
        let is_theirs = registry.account(&of_key).is_some_and(|account| {
            // Sharing keys must not undo a ban, and a ban on one who shares must not shut out the rest.
            account.answers_to(user) || (account.banned && !registry.is_shared(key))
        });
        if self.config.shared_keys && !is_theirs { with_user } else { of_key }
    }

    /// What to tell a newcomer whose user name is another player's name, in case they are that player.
    pub fn advice_on_taken_name(&self, player: &PlayerId, user: &str) -> Option<String> {
        let name = names::fit(user, NAME_COLUMNS);
        let registry = self.registry();
        let holder = registry.find(&name).ok()?;
        let account = registry.account(&holder)?;
        if holder.is_guest() || holder.key() == player.key() || account.is_unnamed {
            return None;
        }
        Some(format!(
            "Another key holds the name {}. If it is yours, run this with that key:\n\
             {} link",
            account.name, self.config.command
        ))
    }

    /// Changes a player's account and writes its file.
    pub(super) fn change_account(
        &self,
        player: &PlayerId,
        change: impl FnOnce(&mut Account),
    ) -> Result<(), StoreError> {
        self.change_registry(player, |registry| registry.change(player, change))
    }

    /// If the player's file cannot be written the change is undone, so that the host never acts on
    /// what a restart would forget.
    fn change_registry<T>(
        &self,
        player: &PlayerId,
        change: impl FnOnce(&mut Registry) -> T,
    ) -> Result<T, StoreError> {
        // Only this lock is held while writing, so that one player's disk never holds up another.
        let file_lock = self.registry().file_lock(player);
        let _one_writer = lock(&file_lock);
        let mut registry = self.registry_mut();
        let before = registry.account(player).cloned();
        let result = change(&mut registry);
        let after = registry.account(player).cloned();
        drop(registry);
        if let Some(after) = after.filter(|after| before.as_ref() != Some(after))
            && let Err(error) = self.write_account(player, &after)
        {
            self.registry_mut().replace(player, before);
            return Err(error);
        }
        Ok(result)
    }

    fn write_account(&self, player: &PlayerId, account: &Account) -> Result<(), StoreError> {
        if player.is_guest() {
            return Ok(());
        }
        let path = self.folder(player).join(account::FILE);
        match store::read::<Account>(&path) {
            Err(newer @ StoreError::Newer { .. }) => Err(newer),
            _ => store::write(&path, account),
        }
    }

    /// Renames a player on every board and screen, and returns the name that others now see.
    pub(super) fn rename(&self, player: &PlayerId, name: &str) -> Result<String, HostError> {
        self.change_registry(player, |registry| registry.rename(player, name))??;
        let shown = self.registry().public_name(player);
        self.lobby().rename(player, &shown, self.now());
        Ok(shown)
    }
}

impl Account {
    /// Whether this user name is the one that the account first logged in with, or is its name.
    fn answers_to(&self, user: &str) -> bool {
        self.user.as_ref().is_some_and(|own| own.to_lowercase() == user.to_lowercase())
            || likeness(&self.name) == likeness(user)
    }
}
