//! Plays a tune, as one block of samples after another.

use std::collections::VecDeque;

use super::{instrument::Voice, score::Tune};
use crate::engine::Music;

const BLOCK: usize = 128;
/// How much of the sound comes back three steps later, on the other side.
const ECHO: f32 = 0.2;

#[derive(Default)]
pub struct Synth {
    tune: Tune,
    /// Which layers sound.
    pub music: Music,
    looped: bool,
    /// Frames since the start of this time through.
    position: usize,
    next_note: usize,
    /// Notes ring on across the loop point, which is why it has no seam.
    voices: Vec<Voice>,
    /// The frames of the last three steps. An effect keeps none, so that it stays crisp.
    echo: VecDeque<[f32; 2]>,
}

impl Synth {
    pub fn once(tune: Tune) -> Self {
        Self { tune, ..Self::default() }
    }

    pub fn looping(tune: Tune) -> Self {
        let echo = vec![[0.0; 2]; tune.frames_per_step * 3].into();
        Self { looped: true, echo, ..Self::once(tune) }
    }
}

impl Iterator for Synth {
    type Item = Vec<f32>;

    /// A block never runs past the next step, so that every note starts on its exact frame.
    fn next(&mut self) -> Option<Vec<f32>> {
        if !self.looped && self.next_note == self.tune.notes.len() && self.voices.is_empty() {
            return None;
        }
        let step = self.tune.frames_per_step;
        if self.looped && self.position == self.tune.steps * step {
            self.position = 0;
            self.next_note = 0;
        }
        while let Some(note) =
            self.tune.notes.get(self.next_note).filter(|note| note.start * step == self.position)
        {
            if note.layer.sounds_in(self.music) {
                self.voices.push(Voice::new(note.instrument, note.hertz, note.length * step));
            }
            self.next_note += 1;
        }
        let mut block = vec![[0.0; 2]; BLOCK.min(step - self.position % step)];
        self.voices.retain_mut(|voice| voice.render(&mut block));
        self.position += block.len();
        let left_gain = 1.0 - self.tune.pan.max(0.0);
        let right_gain = 1.0 + self.tune.pan.min(0.0);
        for frame in &mut block {
            if let Some([left, right]) = self.echo.pop_front() {
                *frame = [frame[0] + right * ECHO, frame[1] + left * ECHO];
                self.echo.push_back(*frame);
            }
            *frame = [frame[0] * left_gain, frame[1] * right_gain];
        }
        Some(block.into_flattened())
    }
}
