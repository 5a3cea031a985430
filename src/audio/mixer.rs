//! The mixer: cross-fades, volumes, ducking and a limiter. It knows no device and no clock.

use std::{collections::VecDeque, path::PathBuf};

use rodio::mixer;

use super::{
    RATE, SAMPLE_RATE, STEREO, Sound, Stereo,
    own_file::{self, OwnFile},
    score::Tune,
    synth::Synth,
};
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

enum MusicSource {
    Score(Box<Synth>),
    File(Box<OwnFile>),
}

/// One piece of music, which is playing or fading out.
struct Deck {
    /// The track, and the player's own file for it.
    plays: (Track, Option<PathBuf>),
    source: MusicSource,
    /// What is left of the source's latest block.
    ready: VecDeque<f32>,
    gain: f32,
}

impl Deck {
    fn next_sample(&mut self) -> f32 {
        loop {
            if let Some(sample) = self.ready.pop_front() {
                return sample;
            }
            let block = match &mut self.source {
                MusicSource::Score(synth) => synth.next(),
                MusicSource::File(file) => file.next_block(),
            };
            // A file that has gone is tried again once a block, and not for every sample.
            self.ready = block.unwrap_or_else(|| vec![0.0; own_file::BLOCK * 2]).into();
        }
    }
}

#[derive(Default)]
pub struct Mixer {
    sound: Sound,
    /// The last deck is fading in, and the others are fading out.
    decks: Vec<Deck>,
    music_gain: f32,
    ducked_for: u32,
    /// While effects sound, they are added to the first and their sum is read from the second.
    effects: Option<(mixer::Mixer, mixer::MixerSource)>,
    effects_gain: f32,
    /// How many effects have started since samples were last taken.
    effects_waiting: usize,
}

impl Mixer {
    /// Returns a notice if the player's own file cannot be played; the built-in track then is.
    pub fn set(&mut self, sound: &Sound, music: impl Into<Music>) -> Option<String> {
        let music = music.into();
        self.sound.clone_from(sound);
        self.effects_gain = loudness(sound.effects_volume) * effects_level(music.track);
        let notice = self.change_track(sound, music.track);
        if let Some(Deck { source: MusicSource::Score(synth), .. }) = self.decks.last_mut() {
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
        let source = match file {
            Some(file) => MusicSource::File(Box::new(file)),
            None => MusicSource::Score(Box::new(Synth::looping(Tune::of_track(track)))),
        };
        let gain = if self.decks.is_empty() { 1.0 } else { 0.0 };
        self.decks.push(Deck { plays, source, ready: VecDeque::new(), gain });
        notice
    }

    pub fn play(&mut self, cue: Cue) {
        if self.sound.effects_volume == 0.0 || self.effects_waiting == MOST_EFFECTS_AT_ONCE {
            return;
        }
        if matches!(cue, Cue::Note(_)) {
            self.ducked_for = DUCK_FOR;
        }
        let (effects, _) = self.effects.get_or_insert_with(|| mixer::mixer(STEREO, SAMPLE_RATE));
        effects.add(Stereo(Synth::once(Tune::of_cue(cue)).flatten()));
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
        self.effects.is_none() && self.music_gain == 0.0 && !self.wants_music()
    }

    /// Forgets what nobody heard, when the device has gone.
    pub fn discard_unplayed(&mut self) {
        self.effects = None;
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
        // The music falls quickly, so that its key and the ducking act at once. It rises gently.
        self.music_gain += (wanted - self.music_gain).clamp(-QUICK_FADE, QUICK_FADE / 5.0);
        let mut frame = [0.0; 2];
        let current = self.decks.len().wrapping_sub(1);
        for (index, deck) in self.decks.iter_mut().enumerate().filter(|_| self.music_gain > 0.0) {
            let fade = if index == current { CROSS_FADE } else { -CROSS_FADE };
            deck.gain = (deck.gain + fade).clamp(0.0, 1.0);
            frame = frame.map(|sum| sum + deck.next_sample() * deck.gain * self.music_gain);
        }
        for sample in &mut frame {
            match self.effects.as_mut().and_then(|(_, sum)| sum.next()) {
                Some(effect) => *sample += effect * self.effects_gain,
                None => self.effects = None,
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
