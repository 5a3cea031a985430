//! What differs between playing on a host and playing alone. Screens call these, and so need not
//! ask where they are.

use super::Player;
use crate::{
    engine::NAME_LENGTH,
    multiplayer::{HostError, NAME_COLUMNS, NameOffer, Visit},
};

impl Player {
    pub fn is_guest(&self) -> bool {
        self.visit.as_ref().is_some_and(|visit| visit.player.is_guest())
    }

    /// The names of those who watch this player now.
    pub fn watchers(&self) -> Vec<String> {
        self.visit.as_ref().map(Visit::watchers).unwrap_or_default()
    }

    /// How a friend reaches this arcade.
    pub fn program(&self) -> &str {
        self.visit.as_ref().map_or("blockcade", |visit| &visit.host.around.command)
    }

    pub fn name(&self) -> String {
        match (&self.visit, self.store.profile().name.as_str()) {
            (Some(visit), _) => visit.own_name(),
            (None, "") => "PLAYER".into(),
            (None, name) => name.into(),
        }
    }

    /// How many characters a name may have here.
    pub fn name_length(&self) -> usize {
        if self.visit.is_some() { NAME_COLUMNS } else { NAME_LENGTH }
    }

    /// What to ask a visitor who has yet to accept a name.
    pub fn name_offer(&self) -> Option<NameOffer> {
        self.visit.as_ref().and_then(Visit::name_offer)
    }

    /// Makes `name` the player's own from now on. Only a host can refuse one.
    pub fn accept_name(&mut self, name: &str) -> Result<(), HostError> {
        let name = match &self.visit {
            Some(visit) => visit.rename(name).map(|()| visit.own_name())?,
            None => name.into(),
        };
        let remembered = self.store.update_profile(|profile| profile.name.clone_from(&name));
        self.report(remembered);
        Ok(())
    }
}
