//! What the player is to be told, and for how long.

use crate::engine::Millis;

/// A notice stays at least this long, however fast the player is typing.
const SHORTEST: Millis = 2000;
/// A game may need no key for a long time, so there it goes by itself.
const IN_PLAY: Millis = 8000;
const MOST: usize = 4;

#[derive(Default)]
pub struct Notices {
    lines: Vec<String>,
    shown_at: Option<Millis>,
}

impl Notices {
    pub fn add(&mut self, notice: String) {
        if !self.lines.contains(&notice) && self.lines.len() < MOST {
            self.lines.push(notice);
            self.shown_at = None;
        }
    }

    /// What there is to tell, and when it goes by itself.
    pub fn show(&mut self, now: Millis, in_play: bool) -> Option<(String, Option<Millis>)> {
        if in_play && self.shown_at.is_some_and(|shown| now >= shown + IN_PLAY) {
            self.dismiss(now);
        }
        (!self.lines.is_empty()).then(|| {
            let shown = *self.shown_at.get_or_insert(now);
            (self.lines.join("\n"), in_play.then_some(shown + IN_PLAY))
        })
    }

    pub fn dismiss(&mut self, now: Millis) {
        if self.shown_at.take_if(|shown| now >= *shown + SHORTEST).is_some() {
            self.lines.clear();
        }
    }

    pub fn has_unshown(&self) -> bool {
        !self.lines.is_empty() && self.shown_at.is_none()
    }

    pub fn take(&mut self) -> Vec<String> {
        std::mem::take(&mut self.lines)
    }
}
