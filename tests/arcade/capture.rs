//! Sound that is being written to a file: 16-bit stereo.

use std::{fs, path::PathBuf};

use crate::terminal::eventually;

pub const RATE: usize = 44_100;

pub struct Capture(pub PathBuf);

pub fn peak(samples: &[i16]) -> u16 {
    samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap_or(0)
}

impl Capture {
    /// The left channel so far.
    pub fn samples(&self) -> Vec<i16> {
        let bytes = fs::read(&self.0).unwrap_or_default();
        bytes.chunks_exact(4).map(|frame| i16::from_le_bytes([frame[0], frame[1]])).collect()
    }

    #[track_caller]
    pub fn wait_for_length(&self, frames: usize) -> Vec<i16> {
        let length = || self.0.metadata().map_or(0, |file| file.len() as usize / 4);
        while length() < frames {
            let before = length();
            eventually("more sound", || (length() > before).then_some(()));
        }
        self.samples()
    }

    fn latest_peak(&self) -> Option<u16> {
        let samples = self.samples();
        Some(peak(&samples[samples.len().checked_sub(RATE / 10)?..]))
    }

    #[track_caller]
    pub fn wait_for_sound(&self) {
        eventually("sound", || self.latest_peak().filter(|peak| *peak > 1000));
    }

    #[track_caller]
    pub fn wait_for_silence(&self) {
        eventually("silence", || self.latest_peak().filter(|peak| *peak == 0));
    }
}
