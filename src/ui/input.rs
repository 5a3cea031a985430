//! What a player does, after `terminal::decoder` has decoded it.

use std::{any::Any, fmt, str::FromStr, sync::Arc};

use super::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// In lower case, except where a screen takes free text.
    Char(char),
    Ctrl(char),
    F(u8),
    Enter,
    Esc,
    Backspace,
    Delete,
    Tab,
    BackTab,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
}

/// A clickable thing, as a value of whatever type the screen that drew it chose.
#[derive(Clone, Debug)]
pub struct Target(Arc<dyn Any + Send + Sync>);

impl Target {
    pub fn new(value: impl Any + Send + Sync) -> Self {
        Self(Arc::new(value))
    }
}

impl PartialEq for Target {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Target {}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// A left click on a region that was registered while drawing.
    Target(Target),
    /// A left click anywhere else.
    Click(Position),
    /// The pointer moved with the left button down.
    Drag(Position),
    /// The pointer moved, or did something that has no meaning here.
    Hover(Position),
    /// The wheel: -1 is up, 1 is down.
    Scroll(i8),
    Paste(String),
}

impl From<Key> for Input {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

impl From<Target> for Input {
    fn from(target: Target) -> Self {
        Self::Target(target)
    }
}

impl Input {
    /// What was clicked, if it was a `T`.
    pub fn target<T: Any + Clone>(&self) -> Option<T> {
        let Self::Target(Target(value)) = self else { return None };
        value.downcast_ref().cloned()
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(letter) => write!(f, "{letter}"),
            Self::Ctrl(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::F(number) => write!(f, "F{number}"),
            named => write!(f, "{named:?}"),
        }
    }
}

/// Reads the keys that a global action may be bound to; the others belong to the games.
impl FromStr for Key {
    type Err = ();

    fn from_str(name: &str) -> Result<Self, ()> {
        let name = name.to_lowercase().replace('+', "-");
        let only = |text: &str| text.parse::<char>().ok().filter(char::is_ascii_graphic);
        let key = match name.as_str() {
            "esc" | "escape" => Some(Self::Esc),
            "home" => Some(Self::Home),
            "end" => Some(Self::End),
            "pageup" => Some(Self::PageUp),
            "pagedown" => Some(Self::PageDown),
            _ if name.len() == 1 => only(&name).filter(|c| !c.is_ascii_digit()).map(Self::Char),
            _ => match name.strip_prefix("ctrl-") {
                // The others are Backspace, Tab and Enter on the wire, or have a fixed meaning.
                Some(letter) => only(letter)
                    .filter(|c| c.is_ascii_lowercase() && !"chijlmuz".contains(*c))
                    .map(Self::Ctrl),
                None => (name.strip_prefix('f').and_then(|number| number.parse().ok()))
                    .filter(|number| (1..=12).contains(number))
                    .map(Self::F),
            },
        };
        key.ok_or(())
    }
}
