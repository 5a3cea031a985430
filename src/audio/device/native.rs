//! rodio's own playback, for macOS and Windows.

use std::{
    iter,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use rodio::{DeviceSinkBuilder, MixerDeviceSink, cpal::ErrorKind};

use super::{Device, SharedMixer};
use crate::{audio::Stereo, sync::lock};

pub struct Native {
    _sink: MixerDeviceSink,
    broken: Arc<AtomicBool>,
}

/// Whether the stream outlives this error. After any other, `StreamInvalidated` among them, the
/// speaker opens a new one.
fn plays_on(error: ErrorKind) -> bool {
    matches!(error, ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied)
}

impl Native {
    pub fn open(mixer: SharedMixer) -> anyhow::Result<Self> {
        let broken = Arc::new(AtomicBool::new(false));
        let flag = broken.clone();
        // The default callback would print over the game.
        let builder = DeviceSinkBuilder::from_default_device()?.with_error_callback(move |error| {
            flag.fetch_or(!plays_on(error.kind()), Ordering::Relaxed);
        });
        let mut sink = builder.open_sink_or_fallback()?;
        sink.log_on_drop(false);
        let samples = iter::repeat_with(move || lock(&mixer).take(256)).flatten();
        sink.mixer().add(Stereo(samples.map(|sample| f32::from(sample) / f32::from(i16::MAX))));
        Ok(Self { _sink: sink, broken })
    }
}

impl Device for Native {
    fn name(&self) -> String {
        "the system's default device".into()
    }

    /// rodio pulls the samples itself.
    fn feed(&mut self) -> anyhow::Result<()> {
        thread::sleep(Duration::from_millis(10));
        anyhow::ensure!(!self.broken.load(Ordering::Relaxed), "the device has gone");
        Ok(())
    }
}
