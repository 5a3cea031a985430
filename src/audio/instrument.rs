//! What each instrument sounds like: a waveform and an envelope.

use std::{f32::consts::TAU, sync::OnceLock};

use super::RATE;

/// The samples in one cycle of a waveform.
const TABLE: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Instrument {
    Flute,
    Reed,
    Bell,
    Pluck,
    Pad,
    Bass,
    // A score plays these three as the notes of `drums`.
    #[strum(disabled)]
    Kick,
    #[strum(disabled)]
    Snare,
    #[strum(disabled)]
    Hat,
}

struct Patch {
    /// The strength of each harmonic, from the first.
    harmonics: &'static [f32],
    noise: f32,
    /// `attack` is the seconds to full strength. `decay` is the time constant of the fall to
    /// `sustain`, and `release` is that of the fade after the note.
    attack: f32,
    decay: f32,
    sustain: f32,
    release: f32,
    gain: f32,
    /// From -1 at the left to 1 at the right.
    pan: f32,
}

impl Instrument {
    /// A drum and its pitch.
    pub fn drum(name: &str) -> Option<(Self, f32)> {
        match name {
            "k" => Some((Self::Kick, 150.0)),
            "s" => Some((Self::Snare, 190.0)),
            "h" => Some((Self::Hat, 0.0)),
            _ => None,
        }
    }

    #[rustfmt::skip]
    fn patch(self) -> Patch {
        let patch = |harmonics, noise, [attack, decay, sustain, release]: [f32; 4], gain, pan| {
            Patch { harmonics, noise, attack, decay, sustain, release, gain, pan }
        };
        match self {
            Self::Flute => patch(&[1.0, 0.22, 0.1, 0.03],            0.0, [0.025, 0.30, 0.7, 0.07], 0.17, 0.1),
            Self::Reed  => patch(&[1.0, 0.1, 0.33, 0.05, 0.16, 0.0, 0.07], 0.0, [0.008, 0.14, 0.55, 0.035], 0.16, 0.1),
            Self::Bell  => patch(&[1.0, 0.3, 0.0, 0.14],             0.0, [0.003, 0.35, 0.0, 0.13], 0.2, 0.2),
            Self::Pluck => patch(&[1.0, 0.45, 0.2, 0.1, 0.04],       0.0, [0.003, 0.11, 0.0, 0.06], 0.11, -0.35),
            Self::Pad   => patch(&[1.0, 0.3, 0.12],                  0.0, [0.160, 0.80, 0.7, 0.16], 0.04, -0.2),
            Self::Bass  => patch(&[1.0, 0.5, 0.22, 0.08],            0.0, [0.006, 0.22, 0.45, 0.03], 0.19, 0.0),
            Self::Kick  => patch(&[1.0],                             0.0, [0.002, 0.06, 0.0, 0.05], 0.3, 0.0),
            Self::Snare => patch(&[0.6],                             0.5, [0.002, 0.04, 0.0, 0.04], 0.12, -0.1),
            Self::Hat   => patch(&[],                                0.6, [0.001, 0.015, 0.0, 0.015], 0.06, 0.35),
        }
    }

    /// One cycle of its waveform, and the first sample again for interpolating.
    fn wave(self) -> &'static [f32] {
        static WAVES: [OnceLock<Vec<f32>>; 9] = [const { OnceLock::new() }; 9];
        WAVES[self as usize].get_or_init(|| {
            let harmonics = self.patch().harmonics;
            let sample = |index: usize| {
                let angle = TAU * index as f32 / TABLE as f32;
                (1..).zip(harmonics).map(|(n, strength)| strength * (angle * n as f32).sin()).sum()
            };
            (0..=TABLE).map(sample).collect()
        })
    }
}

/// One sounding note.
pub struct Voice {
    patch: Patch,
    wave: &'static [f32],
    phase: f32,
    stride: f32,
    /// What the stride is multiplied by each frame: a kick drum's pitch falls.
    glide: f32,
    level: f32,
    age: usize,
    held_for: usize,
    noise_state: u32,
    last_noise: f32,
}

impl Voice {
    pub fn new(instrument: Instrument, hertz: f32, frames: usize) -> Self {
        Self {
            patch: instrument.patch(),
            wave: instrument.wave(),
            phase: 0.0,
            stride: hertz * TABLE as f32 / RATE as f32,
            glide: if instrument == Instrument::Kick { 0.999_75 } else { 1.0 },
            level: 0.0,
            age: 0,
            // A note ends a little early, so that a repeated one is heard twice.
            held_for: frames - (frames / 8).min(RATE as usize / 30),
            noise_state: 0x2545_f491,
            last_noise: 0.0,
        }
    }

    /// Adds itself to `block`. Returns whether it can still be heard.
    pub fn render(&mut self, block: &mut [[f32; 2]]) -> bool {
        let Patch { noise, attack, decay, sustain, release, gain, pan, .. } = self.patch;
        let [rise, fall, fade] =
            [attack, decay, release].map(|seconds| 1.0 / (seconds * RATE as f32));
        let rising_for = (attack * RATE as f32) as usize;
        let left = gain * (1.0 - pan).min(1.0);
        let right = gain * (1.0 + pan).min(1.0);
        for frame in block {
            self.level += match self.age {
                age if age >= self.held_for => -self.level * fade,
                age if age < rising_for => rise,
                _ => (sustain - self.level) * fall,
            };
            let index = self.phase as usize;
            let mut sample = self.wave[index]
                + (self.wave[index + 1] - self.wave[index]) * (self.phase - index as f32);
            if noise > 0.0 {
                sample += noise * self.next_noise();
            }
            self.phase += self.stride;
            if self.phase >= TABLE as f32 {
                self.phase -= TABLE as f32;
            }
            self.stride *= self.glide;
            self.age += 1;
            frame[0] += sample * self.level * left;
            frame[1] += sample * self.level * right;
        }
        self.age < rising_for || self.level > 0.001
    }

    /// White noise with its lows taken out.
    fn next_noise(&mut self) -> f32 {
        self.noise_state = self.noise_state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let white = self.noise_state as i32 as f32 / i32::MAX as f32;
        white - std::mem::replace(&mut self.last_noise, white) * 0.7
    }
}
