//! The mixer: cross-fades, volumes, ducking and a limiter. It knows no device and no clock.

use std::path::PathBuf;

use rodio::mixer::{self as effects, MixerSource, mixer};

use super::{RATE, SAMPLE_RATE, STEREO, Sound, own_file::OwnFile, score::Tune, synth::Synth};
use crate::engine::{Cue, Music, Track};

/// How much each gain may change in a frame.
const CROSS_FADE: f32 = 1.0 / (0.7 * RATE as f32);
const QUICK_FADE: f32 = 1.0 / (0.03 * RATE as f32);
const DUCKED: f32 = 0.25;
/// Frames for which the music stays down after one of Shape Shift's notes.
const DUCK_FOR: u32 = RATE * 11 / 10;
/// The limiter is straight up to here, and never reaches 1.
const KNEE: f32 = 0.7;
/// A burst of input would otherwise pile the same effect up into a roar.
const MOST_EFFECTS_AT_ONCE: usize = 3;

enum Samples {
    Score(Box<Synth>),
    File(Box<OwnFile>),
}

/// One piece of music, which is playing or fading out.
struct Deck {
    plays: (Track, Option<PathBuf>),
    samples: Samples,
    gain: f32,
}

pub struct Mixer {
    sound: Sound,
    /// The last is fading in, and the others out.
    decks: Vec<Deck>,
    music_gain: f32,
    ducked_for: u32,
    /// Effects are added to the first, and their sum is read from the second.
    effects: (effects::Mixer, MixerSource),
    effects_gain: f32,
    effects_sounding: bool,
    /// Effects started since samples were last taken.
    effects_waiting: usize,
}

impl Mixer {
    pub fn new() -> Self {
        Self {
            sound: Sound::default(),
            decks: Vec::new(),
            music_gain: 0.0,
            ducked_for: 0,
            effects: mixer(STEREO, SAMPLE_RATE),
            effects_gain: 0.0,
            effects_sounding: false,
            effects_waiting: 0,
        }
    }

    /// Returns a notice if the player's own file cannot be played; the built-in track then is.
    pub fn set(&mut self, sound: &Sound, music: impl Into<Music>) -> Option<String> {
        let music = music.into();
        self.sound.clone_from(sound);
        self.effects_gain = loudness(sound.effects_volume) * effects_level(music.track);
        let notice = self.change_track(sound, music.track);
        if let Some(Deck { samples: Samples::Score(synth), .. }) = self.decks.last_mut() {
            synth.music = music;
        }
        notice
    }

    fn change_track(&mut self, sound: &Sound, track: Track) -> Option<String> {
        let plays = (track, sound.files[track.config_index()].clone());
        if !sound.music || self.decks.last().is_some_and(|deck| deck.plays == plays) {
            return None;
        }
        if self.music_gain == 0.0 {
            self.decks.clear();
        }
        if let Some(index) = self.decks.iter().position(|deck| deck.plays == plays) {
            self.decks[index..].rotate_left(1);
            return None;
        }
        let mut notice = None;
        let file = plays.1.as_deref().and_then(|path| {
            let name = path.display();
            let tell =
                |why| format!("Cannot play {name}: {why}. The built-in track plays instead.");
            OwnFile::open(path).map_err(|why| notice = Some(tell(why))).ok()
        });
        let samples = match file {
            Some(file) => Samples::File(Box::new(file)),
            None => Samples::Score(Box::new(Synth::looping(Tune::of_track(track)))),
        };
        let gain = if self.decks.is_empty() { 1.0 } else { 0.0 };
        self.decks.push(Deck { plays, samples, gain });
        notice
    }

    pub fn play(&mut self, cue: Cue) {
        if self.sound.effects_volume == 0.0 || self.effects_waiting == MOST_EFFECTS_AT_ONCE {
            return;
        }
        if matches!(cue, Cue::Note(_)) {
            self.ducked_for = DUCK_FOR;
        }
        self.effects.0.add(Synth::once(Tune::of_cue(cue)));
        self.effects_sounding = true;
        self.effects_waiting += 1;
    }

    fn wanted_music_gain(&self) -> f32 {
        let duck = if self.ducked_for > 0 { DUCKED } else { 1.0 };
        if self.sound.music { loudness(self.sound.music_volume) * duck } else { 0.0 }
    }

    pub fn wants_music(&self) -> bool {
        self.wanted_music_gain() > 0.0
    }

    /// Whether every sample from now on would be zero.
    pub fn is_silent(&self) -> bool {
        !self.effects_sounding && self.music_gain == 0.0 && self.wanted_music_gain() == 0.0
    }

    /// Forgets what nobody heard, when the device has gone.
    pub fn discard_unplayed(&mut self) {
        self.effects = mixer(STEREO, SAMPLE_RATE);
        self.effects_sounding = false;
        self.effects_waiting = 0;
        self.music_gain = 0.0;
    }

    /// The next `frames` of sound, left and right in turn.
    pub fn take(&mut self, frames: usize) -> Vec<i16> {
        self.effects_waiting = 0;
        let samples = (0..frames).flat_map(|_| self.next_frame());
        let samples = samples.map(|sample| (limit(sample) * f32::from(i16::MAX)) as i16).collect();
        let current = self.decks.pop();
        self.decks.retain(|deck| deck.gain > 0.0);
        self.decks.extend(current);
        samples
    }

    /// Like [`Self::take`], as little-endian bytes.
    pub fn take_bytes(&mut self, frames: usize) -> Vec<u8> {
        self.take(frames).into_iter().flat_map(i16::to_le_bytes).collect()
    }

    fn next_frame(&mut self) -> [f32; 2] {
        self.ducked_for = self.ducked_for.saturating_sub(1);
        let wanted = self.wanted_music_gain();
        // Down is quick, so that the key and the ducking act at once; up is gentler.
        self.music_gain += (wanted - self.music_gain).clamp(-QUICK_FADE, QUICK_FADE / 5.0);
        let mut frame = [0.0; 2];
        let current = self.decks.len().wrapping_sub(1);
        for (index, deck) in self.decks.iter_mut().enumerate().filter(|_| self.music_gain > 0.0) {
            deck.gain = (deck.gain + if index == current { CROSS_FADE } else { -CROSS_FADE })
                .clamp(0.0, 1.0);
            for sample in &mut frame {
                let next = match &mut deck.samples {
                    Samples::Score(synth) => synth.next(),
                    Samples::File(file) => file.next(),
                };
                *sample += next.unwrap_or(0.0) * deck.gain * self.music_gain;
            }
        }
        if self.effects_sounding {
            for sample in &mut frame {
                let effect = self.effects.1.next();
                self.effects_sounding = effect.is_some();
                *sample += effect.unwrap_or(0.0) * self.effects_gain;
            }
        }
        frame
    }
}

/// What makes a game's effects about as loud as its music, at the default volumes. Games that ring
/// at every move need less than those that only tick.
fn effects_level(track: Track) -> f32 {
    match track {
        Track::Clicker | Track::Pop => 0.9,
        Track::Shift => 0.8,
        Track::Tower => 0.65,
        Track::Numble => 1.7,
        _ => 1.3,
    }
}

/// Ears hear ratios, so a slider that felt even could not be linear.
fn loudness(volume: f32) -> f32 {
    volume * volume
}

fn limit(sample: f32) -> f32 {
    let over = sample.abs() - KNEE;
    if over <= 0.0 { sample } else { (KNEE + 0.28 * (over / 0.28).tanh()).copysign(sample) }
}
