//! A player's own music file, looped.

use std::{
    fs::File,
    io::BufReader,
    iter::Peekable,
    path::{Path, PathBuf},
};

use rodio::{Decoder, source::UniformSourceIterator};

use super::{SAMPLE_RATE, STEREO};

type Samples = Peekable<UniformSourceIterator<Decoder<BufReader<File>>>>;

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
        let mut samples = UniformSourceIterator::new(decoder, STEREO, SAMPLE_RATE).peekable();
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
