//! A visitor's own name. Nobody else sees one that they have not accepted.

use super::Visit;
use crate::multiplayer::HostError;

/// What a player who has yet to accept a name is asked.
pub struct NameOffer {
    /// The nearest name to their user name that is allowed and free.
    pub suggestion: String,
    /// What others call them until then.
    pub stand_in: String,
    /// How to join this key to the account that has their user name, if one does.
    pub link_advice: Option<String>,
}

impl Visit {
    /// The name as others see it.
    pub fn name(&self) -> String {
        self.connection.name()
    }

    /// The name as it was typed, without a guest's mark.
    pub fn own_name(&self) -> String {
        self.host.registry().name(&self.player).unwrap_or_default()
    }

    /// `None` once they have accepted a name, and for a guest, who is never asked.
    pub fn name_offer(&self) -> Option<NameOffer> {
        let registry = self.host.registry();
        let account = registry.account(&self.player).filter(|account| account.is_unnamed)?;
        let stand_in = account.name.clone();
        let suggestion = registry.free_name(&self.user);
        drop(registry);
        let link_advice = self.host.advice_on_taken_name(&self.player, &self.user);
        (!self.player.is_guest()).then_some(NameOffer { suggestion, stand_in, link_advice })
    }

    pub fn rename(&self, name: &str) -> Result<(), HostError> {
        let old = self.name();
        let new = self.host.rename(&self.player, name)?;
        if new != old {
            self.host.log(format!("name: {old:?} is now {new:?}"));
        }
        Ok(())
    }
}
