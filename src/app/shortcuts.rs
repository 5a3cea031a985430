//! Which of the global keys work on a screen.

use crate::{
    player::keys::{Keys, Shortcut},
    screens::screen::{Chrome, Help, Typing},
    ui::{Key, Regions, widgets::Hint},
};

pub struct Shortcuts(Vec<(Key, Shortcut)>);

impl Shortcuts {
    /// A key that the screen shows as its own, in the footer or on anything in `regions`, stays
    /// the screen's. So no key has two meanings, whatever the config says.
    pub fn on(chrome: &Chrome, regions: &Regions, keys: &Keys) -> Self {
        let hinted = chrome.status.hints.iter().filter_map(Hint::pressed);
        let own: Vec<Key> = hinted.chain(regions.keys().map(|(_, key)| key)).collect();
        let works = |&(key, shortcut): &(Key, Shortcut)| match (key, chrome.typing) {
            _ if shortcut == Shortcut::Help && matches!(chrome.help, Help::Nothing) => false,
            (Key::Esc, _) => true,
            _ if own.contains(&key) => false,
            (_, Typing::Menu | Typing::Text) if shortcut == Shortcut::Pause => false,
            (Key::Char(_), Typing::Text) => false,
            (Key::Char(_), Typing::Play | Typing::Letters) if shortcut == Shortcut::Quit => false,
            (Key::Char(letter), Typing::Letters) => !letter.is_alphabetic(),
            _ => true,
        };
        Self(keys.bindings().filter(works).collect())
    }

    pub fn of(&self, pressed: Key) -> Option<Shortcut> {
        self.0.iter().find(|(key, _)| *key == pressed).map(|(_, shortcut)| *shortcut)
    }

    /// The footer's words for them. A compact one leaves the music to the header's switch.
    pub fn hints(&self, chrome: &Chrome, is_compact: bool) -> Vec<Hint> {
        let last = chrome.escape.map_or((Shortcut::Quit, "quit"), |does| (Shortcut::Pause, does));
        let hint = |(shortcut, does): (Shortcut, &str)| {
            let (key, _) = self.0.iter().find(|(_, job)| *job == shortcut)?;
            Some(Hint::key(*key, does))
        };
        let all = [(Shortcut::Music, "music"), (Shortcut::Help, "help"), last];
        all.into_iter().skip(is_compact.into()).filter_map(hint).collect()
    }
}
