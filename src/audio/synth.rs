//! Plays a tune as a rodio source.

use super::{instrument::Voice, score::Tune, stereo_source};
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
    /// Empty for an effect, which should stay crisp.
    echo: Vec<[f32; 2]>,
    echo_at: usize,
    block: Vec<[f32; 2]>,
    /// Samples of `block` already given out.
    given: usize,
}

impl Synth {
    pub fn once(tune: Tune) -> Self {
        Self { tune, ..Self::default() }
    }

    pub fn looping(tune: Tune) -> Self {
        Self { looped: true, echo: vec![[0.0; 2]; tune.frames_per_step * 3], ..Self::once(tune) }
    }

    /// Renders up to the next step at most, so that every note starts on its exact frame.
    fn render(&mut self) {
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
        self.block.clear();
        self.block.resize(BLOCK.min(step - self.position % step), [0.0; 2]);
        self.voices.retain_mut(|voice| voice.render(&mut self.block));
        if !self.echo.is_empty() {
            for frame in &mut self.block {
                let [left, right] = self.echo[self.echo_at];
                *frame = [frame[0] + right * ECHO, frame[1] + left * ECHO];
                self.echo[self.echo_at] = *frame;
                self.echo_at = (self.echo_at + 1) % self.echo.len();
            }
        }
        self.position += self.block.len();
        self.given = 0;
    }
}

impl Iterator for Synth {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.given == self.block.len() * 2 {
            if !self.looped && self.next_note == self.tune.notes.len() && self.voices.is_empty() {
                return None;
            }
            self.render();
        }
        self.given += 1;
        let away = if self.given % 2 == 1 { self.tune.pan } else { -self.tune.pan };
        Some(self.block.as_flattened()[self.given - 1] * (1.0 - away.max(0.0)))
    }
}

stereo_source!(Synth);
