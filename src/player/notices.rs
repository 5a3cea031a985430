//! What the player is to be told, and for how long.

use crate::engine::Millis;

/// A notice stays at least this long, however fast the player is typing.
const SHORTEST: Millis = 2000;
/// A game may need no key for a long time, so there it goes by itself.
const IN_PLAY: Millis = 8000;
const GREETING: Millis = 5000;
const MOST: usize = 4;

#[derive(Default)]
pub struct Notices {
    lines: Vec<String>,
    /// A host's greeting, which need not be acknowledged.
    greeting: Option<String>,
    shown_at: Option<Millis>,
}

impl Notices {
    pub fn add(&mut self, notice: String) {
        if !self.lines.contains(&notice) && self.lines.len() < MOST {
            self.lines.push(notice);
            self.shown_at = None;
        }
    }

    pub fn greet(&mut self, greeting: String) {
        self.add(greeting.clone());
        self.greeting = Some(greeting);
    }

    /// Takes back a notice that has become stale.
    pub fn withdraw(&mut self, notice: &str) {
        self.lines.retain(|line| line != notice);
    }

    /// What there is to tell, and when it goes by itself.
    pub fn show(&mut self, now: Millis, in_play: bool) -> Option<(String, Option<Millis>)> {
        let is_greeting = self.greeting.as_slice() == self.lines;
        let lasts = is_greeting.then_some(GREETING).or(in_play.then_some(IN_PLAY));
        if self.shown_at.zip(lasts).is_some_and(|(shown, lasts)| now >= shown + lasts) {
            self.dismiss(now);
        }
        (!self.lines.is_empty()).then(|| {
            let shown = *self.shown_at.get_or_insert(now);
            (self.lines.join("\n"), lasts.map(|lasts| shown + lasts))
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
