//! A player's own music file, looped and brought to the mixer's rate and channels.

use std::{
    fs::File,
    io::{self, BufReader, Read, Seek, SeekFrom},
    path::{Path, PathBuf},
};

use rodio::{Decoder, Source};
use rubato::{
    Async, FixedAsync, Resampler, SincInterpolationParameters, WindowFunction,
    audioadapter_buffers::direct::InterleavedSlice,
};

use super::RATE;

/// How many frames are decoded and resampled at a time.
pub const BLOCK: usize = 256;
const RATES: std::ops::RangeInclusive<u32> = 1000..=768_000;

#[derive(Debug, thiserror::Error)]
pub enum Unplayable {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("it is not a file")]
    NotAFile,
    #[error("it is not Ogg Vorbis, MP3, FLAC, or WAV in PCM or ADPCM")]
    Format,
    #[error("it holds no sound")]
    Empty,
    #[error("its rate of {0} Hz is out of range")]
    Rate(u32),
}

pub struct OwnFile {
    path: PathBuf,
    stream: Stream,
    /// `None` when the stream is at the mixer's rate. rodio's own converter only interpolates,
    /// which adds tones.
    resampler: Option<Async<f32>>,
}

impl OwnFile {
    pub fn open(path: &Path) -> Result<Self, Unplayable> {
        let stream = Stream::open(path, 0)?;
        let resampler = resampler(stream.rate());
        Ok(Self { path: path.into(), stream, resampler })
    }

    /// The next samples at the mixer's rate, or `None` if the file can no longer be read.
    pub fn next_block(&mut self) -> Option<Vec<f32>> {
        let rate = self.stream.rate();
        let mut samples = Vec::with_capacity(BLOCK * 2);
        while samples.len() < BLOCK * 2 && self.stream.rate() == rate {
            match self.stream.next_frame() {
                Some(frame) => samples.extend(frame),
                None => self.stream = self.stream.following(&self.path).ok()?,
            }
        }
        if let Some(resampler) = &mut self.resampler {
            samples.resize(BLOCK * 2, 0.0);
            let input = InterleavedSlice::new(&samples, 2, BLOCK).ok()?;
            samples = resampler.process(&input, None).ok()?.take_data();
        }
        if self.stream.rate() != rate {
            self.resampler = resampler(self.stream.rate());
        }
        Some(samples)
    }
}

fn resampler(rate: u32) -> Option<Async<f32>> {
    if rate == RATE {
        return None;
    }
    let filter = SincInterpolationParameters::new(128, WindowFunction::BlackmanHarris2);
    let ratio = f64::from(RATE) / f64::from(rate);
    Async::new_sinc(ratio, 1.0, &filter, BLOCK, 2, FixedAsync::Input).ok()
}

/// A whole file, or one of several that have been chained into one Ogg. rodio ends at each join.
struct Stream {
    /// Where it starts in the file.
    offset: u64,
    decoder: Decoder<BufReader<File>>,
    /// This is read on opening, to learn whether the stream holds any sound.
    first_frame: Option<[f32; 2]>,
}

impl Stream {
    fn open(path: &Path, offset: u64) -> Result<Self, Unplayable> {
        // This is checked first, because opening a named pipe would wait for ever.
        if !path.metadata()?.is_file() {
            return Err(Unplayable::NotAFile);
        }
        let mut file = File::open(path)?;
        file.seek(SeekFrom::Start(offset))?;
        let decoder = Decoder::new(BufReader::new(file)).map_err(|_| Unplayable::Format)?;
        let mut stream = Self { offset, decoder, first_frame: None };
        stream.first_frame = Some(stream.next_frame().ok_or(Unplayable::Empty)?);
        if !RATES.contains(&stream.rate()) {
            return Err(Unplayable::Rate(stream.rate()));
        }
        Ok(stream)
    }

    /// Opens the next stream in the chain, or else the first again.
    fn following(&self, path: &Path) -> Result<Self, Unplayable> {
        let next = next_ogg_stream(path, self.offset).map(|offset| Self::open(path, offset));
        next.and_then(Result::ok).map_or_else(|| Self::open(path, 0), Ok)
    }

    fn rate(&self) -> u32 {
        self.decoder.sample_rate().get()
    }

    fn next_frame(&mut self) -> Option<[f32; 2]> {
        if self.first_frame.is_some() {
            return self.first_frame.take();
        }
        let mut frame = [0.0; 2];
        let channels = self.decoder.channels().get();
        let level = if channels > 2 { 0.6 } else { 1.0 };
        for channel in 0..usize::from(channels) {
            let sample = self.decoder.next()? * level;
            let [left, right] = downmix(channels).get(channel).copied().unwrap_or_default();
            frame = [frame[0] + sample * left, frame[1] + sample * right];
        }
        Some(frame)
    }
}

/// Where the Ogg stream after the one at `offset` begins, if there is one.
fn next_ogg_stream(path: &Path, offset: u64) -> Option<u64> {
    const BEGINS_STREAM: u8 = 2;
    let mut file = File::open(path).ok()?;
    let mut page = offset;
    loop {
        let mut header = [0; 27];
        file.seek(SeekFrom::Start(page)).and_then(|_| file.read_exact(&mut header)).ok()?;
        let [b'O', b'g', b'g', b'S', _, flags, .., segments] = header else { return None };
        if page > offset && flags & BEGINS_STREAM != 0 {
            return Some(page);
        }
        let mut lengths = vec![0; segments.into()];
        file.read_exact(&mut lengths).ok()?;
        page += 27 + lengths.iter().map(|&length| u64::from(length) + 1).sum::<u64>();
    }
}

/// How much of each channel goes to the left and to the right, in the order of WAV and FLAC. rodio
/// would keep only the first two, and lose the centre.
fn downmix(channels: u16) -> &'static [[f32; 2]] {
    const FRONT: [[f32; 2]; 2] = [[1.0, 0.0], [0.0, 1.0]];
    const REAR: [[f32; 2]; 2] = [[0.7, 0.0], [0.0, 0.7]];
    const CENTRE: [f32; 2] = [0.7, 0.7];
    const BASS: [f32; 2] = [0.3, 0.3];
    match channels {
        1 => &[[1.0, 1.0]],
        2 | 4 => &[FRONT[0], FRONT[1], REAR[0], REAR[1]],
        3 | 5 => &[FRONT[0], FRONT[1], CENTRE, REAR[0], REAR[1]],
        7 => &[FRONT[0], FRONT[1], CENTRE, BASS, CENTRE, REAR[0], REAR[1]],
        _ => &[FRONT[0], FRONT[1], CENTRE, BASS, REAR[0], REAR[1], REAR[0], REAR[1]],
    }
}
