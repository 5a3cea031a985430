//! What a session tells its link to play.

use super::Session;
use crate::{
    engine::{Cue, Music},
    session::link::Link,
};

impl<L: Link> Session<L> {
    pub(super) fn play(&mut self, cue: Cue) {
        self.update_sound(None);
        self.link.play(cue);
        // The bell has one sound, so it is kept for what must not be missed.
        let matters = matches!(cue, Cue::Turn | Cue::Refuse | Cue::Level | Cue::Win | Cue::Lose);
        if matters && !self.has_audio && self.app.sound().bell {
            self.output.write("\x07");
        }
    }

    /// Without new `music`, the last carries on.
    pub(super) fn update_sound(&mut self, music: Option<Music>) {
        let Some(music) = music.or(self.sound.as_ref().map(|(_, music)| *music)) else { return };
        let sound = self.app.sound();
        if self.sound.as_ref().is_none_or(|last| (&last.0, last.1) != (sound, music)) {
            self.sound = Some((sound.clone(), music));
            self.link.set_sound(sound, music);
        }
    }
}
