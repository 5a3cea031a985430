//! A player's own music file, looped.

use std::{
    fs::File,
    io::BufReader,
    iter::Peekable,
    path::{Path, PathBuf},
    time::Duration,
};

use rodio::{ChannelCount, Decoder, SampleRate, Source, source::UniformSourceIterator};

use super::{SAMPLE_RATE, STEREO};

type Samples = Peekable<UniformSourceIterator<OneSpan>>;

/// A decoder without its packets' boundaries. rodio's converter starts again at each, and takes the
/// empty packet that opens an Ogg for the end.
/// It also mixes surround sound down, where the converter would keep only the first two channels.
struct OneSpan {
    decoder: Decoder<BufReader<File>>,
    /// The right half of a frame that has been mixed down.
    right: Option<f32>,
}

/// How much of each channel goes to the left and to the right, in the order of WAV and FLAC.
fn downmix(channels: u16) -> &'static [[f32; 2]] {
    const FRONT: [[f32; 2]; 2] = [[1.0, 0.0], [0.0, 1.0]];
    const REAR: [[f32; 2]; 2] = [[0.7, 0.0], [0.0, 0.7]];
    const CENTRE: [f32; 2] = [0.7, 0.7];
    const BASS: [f32; 2] = [0.3, 0.3];
    match channels {
        4 => &[FRONT[0], FRONT[1], REAR[0], REAR[1]],
        3 | 5 => &[FRONT[0], FRONT[1], CENTRE, REAR[0], REAR[1]],
        7 => &[FRONT[0], FRONT[1], CENTRE, BASS, CENTRE, REAR[0], REAR[1]],
        _ => &[FRONT[0], FRONT[1], CENTRE, BASS, REAR[0], REAR[1], REAR[0], REAR[1]],
    }
}

impl Iterator for OneSpan {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let channels = self.decoder.channels().get();
        if channels <= 2 {
            return self.decoder.next();
        } else if self.right.is_some() {
            return self.right.take();
        }
        let mut frame = [0.0; 2];
        for channel in 0..usize::from(channels) {
            let (sample, [left, right]) = (
                self.decoder.next()? * 0.6,
                downmix(channels).get(channel).copied().unwrap_or_default(),
            );
            frame = [frame[0] + sample * left, frame[1] + sample * right];
        }
        self.right = Some(frame[1]);
        Some(frame[0])
    }
}

impl Source for OneSpan {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.decoder.channels().min(STEREO)
    }

    fn sample_rate(&self) -> SampleRate {
        self.decoder.sample_rate()
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

pub struct OwnFile {
    path: PathBuf,
    samples: Samples,
}

impl OwnFile {
    /// Fails with the reason, in a few words.
    pub fn open(path: &Path) -> Result<Self, String> {
        // Checked first, because opening a named pipe would wait for ever.
        if !path.metadata().map_err(|error| error.to_string())?.is_file() {
            return Err("it is not a file".into());
        }
        let file = File::open(path).map_err(|error| error.to_string())?;
        let decoder =
            Decoder::try_from(file).map_err(|_| "it is not Ogg Vorbis, MP3, FLAC or WAV")?;
        let mut samples =
            UniformSourceIterator::new(OneSpan { decoder, right: None }, STEREO, SAMPLE_RATE)
                .peekable();
        samples.peek().ok_or("it holds no sound")?;
        Ok(Self { path: path.into(), samples })
    }
}

impl Iterator for OwnFile {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.samples.next().or_else(|| {
            *self = Self::open(&self.path).ok()?;
            self.samples.next()
        })
    }
}
