//! What was read from the player's own files for one game, such as a word list.

use std::{any::Any, sync::Arc};

/// Only the game that the assets were read for knows their type. They are never stored, so a record
/// must play out the same without them.
#[derive(Clone, Debug, Default)]
pub struct Assets(Option<Arc<dyn Any + Send + Sync>>);

impl Assets {
    pub fn of(value: Arc<impl Any + Send + Sync>) -> Self {
        Self(Some(value))
    }

    pub fn get<T: Any + Send + Sync>(&self) -> Option<Arc<T>> {
        self.0.clone()?.downcast().ok()
    }
}

/// A game is the same game whether or not its files are at hand.
impl PartialEq for Assets {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Assets {}
