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
struct OneSpan(Decoder<BufReader<File>>);

impl Iterator for OneSpan {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl Source for OneSpan {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        self.0.channels()
    }

    fn sample_rate(&self) -> SampleRate {
        self.0.sample_rate()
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
            UniformSourceIterator::new(OneSpan(decoder), STEREO, SAMPLE_RATE).peekable();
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
