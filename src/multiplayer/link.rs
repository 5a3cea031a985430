//! Joining a second key to an account.

use std::{collections::HashMap, net::IpAddr};

use super::{Host, PlayerId, account::Account, code::random_code};
use crate::{
    engine::{Millis, Record, counted},
    store::{Judge, Store, StoreError},
    sync::lock,
};

const LIFETIME: Millis = 600_000;

/// Each account's latest code, and when it was made.
#[derive(Default)]
pub struct LinkCodes(HashMap<PlayerId, (String, Millis)>);

impl Host {
    /// A code that another key can give, within ten minutes, to join this player.
    pub fn offer_link(&self, player: &PlayerId) -> Result<String, String> {
        self.registry()
            .name(player)
            .filter(|_| !player.is_guest())
            .ok_or("This key has not played here. Ask for the code with the key that has.")?;
        let code = random_code(8);
        lock(&self.link_codes).0.insert(player.clone(), (code.clone(), self.now()));
        Ok(code)
    }

    fn redeem(&self, code: &str, key: &PlayerId, address: IpAddr) -> Result<PlayerId, String> {
        let now = self.now();
        lock(&self.limits).may_try_code(address, now)?;
        let mut codes = lock(&self.link_codes);
        let found = codes.0.iter().find(|(_, (known, _))| known.eq_ignore_ascii_case(code));
        match found.map(|(owner, (_, made))| (owner.clone(), *made)) {
            None => {
                lock(&self.limits).note_wrong_code(address, code, now);
                Err("That link code is wrong, or has been used.".into())
            }
            Some((_, made)) if now >= made + LIFETIME => {
                Err("That link code has expired. Ask for a new one.".into())
            }
            Some((owner, _)) if self.registry().owner(&owner) == *key => {
                Err("That code is this account's own. Give it with your other key.".into())
            }
            Some((owner, _)) => {
                self.check_newcomer(key, address)?;
                codes.0.remove(&owner);
                Ok(self.registry().owner(&owner))
            }
        }
    }

    /// Merges `key`'s history into that of the code's owner, whose account it opens from now on.
    /// Its own folder stays, so a kill at any instant loses nothing.
    pub fn link(
        &self,
        key: &PlayerId,
        code: &str,
        address: IpAddr,
        judge: Judge,
    ) -> Result<String, String> {
        if key.is_guest() {
            return Err("A guest has no key to join to an account.".into());
        }
        let owner = self.redeem(code, key, address)?;
        self.lobby().disconnect(key, "This key now opens another account. Connect again.");
        let added = self.merge(key, &owner, judge).map_err(|error| {
            let told = self.without_paths(key, &format!("Could not join the keys: {error}"));
            self.without_paths(&owner, &told)
        })?;
        let name = self.registry().name(&owner).unwrap_or_default();
        self.log(format!("link: {} joins {name:?}", key.fingerprint().unwrap_or_default()));
        Ok(format!(
            "This key now plays as {name}, and brought {}.",
            counted(added, "game", "games")
        ))
    }

    /// Returns how many games were new to `owner`.
    fn merge(&self, key: &PlayerId, owner: &PlayerId, judge: Judge) -> Result<usize, StoreError> {
        let all = Store::open(&self.folder(key), judge).records(None)?;
        let whole = all.filter(|record| !record.as_ref().is_err_and(StoreError::is_damage));
        let records: Vec<Record> = whole.collect::<Result<_, _>>()?;
        let added = Store::open(&self.folder(owner), judge).import(records)?;
        let joined = Account { joined: Some(owner.as_str().into()), ..Account::default() };
        let mut registry = self.registry_mut();
        let old = registry.change(key, |account| std::mem::replace(account, joined));
        registry.change(owner, |account| account.absorb(old, self.around.calendar.today()));
        drop(registry);
        self.keep(owner)?;
        self.keep(key).map(|()| added)
    }
}
