//! Why a host refuses something, in words for whoever asked.

use super::names::NameError;
use crate::store::StoreError;

/// Why the host ends a player's sessions, or does not let one begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Dismissal {
    #[error("This key is banned from this arcade.")]
    Banned,
    #[error("This key now opens another account. Connect again.")]
    Linked,
    #[error("A key with stricter privacy settings has joined your account. Connect again.")]
    PrivacyChanged,
}

#[derive(Debug, thiserror::Error)]
pub enum HostError {
    #[error(transparent)]
    Dismissed(#[from] Dismissal),
    #[error(transparent)]
    Name(#[from] NameError),
    #[error("Nobody here is called {0}.")]
    UnknownName(String),
    #[error("That is your own name.")]
    OwnName,
    #[error("{0} is not on now.")]
    NotOn(String),
    #[error("Too many wrong codes (the limit is {0} a minute). Wait a minute and try again.")]
    TooManyCodes(usize),
    #[error(
        "Too many new keys from your address (the limit is {0} a day). Use a key that has played \
         here, or log in as guest."
    )]
    TooManyNewKeys(usize),
    #[error("Nothing was changed: {0}")]
    NotSaved(StoreError),
}

// `#[from]` would make the cause a source too, and a command would then print it twice.
impl From<StoreError> for HostError {
    fn from(error: StoreError) -> Self {
        Self::NotSaved(error)
    }
}
