//! Sound devices. On Linux, rodio's own playback would need ALSA's headers to build and its
//! library to start, so there we feed PulseAudio or a library loaded at run time ourselves.

#[cfg(target_os = "linux")]
mod alsa;
#[cfg(not(target_os = "linux"))]
mod native;
#[cfg(target_os = "linux")]
mod pulse;

use std::sync::{Arc, Mutex};

use super::Mixer;

pub type SharedMixer = Arc<Mutex<Mixer>>;

pub trait Device {
    fn name(&self) -> String;

    /// Keeps the device supplied for a few milliseconds. Fails if it has gone or hangs.
    fn feed(&mut self) -> anyhow::Result<()>;
}

#[cfg(target_os = "linux")]
pub fn open(remote: bool, mixer: &SharedMixer) -> anyhow::Result<Box<dyn Device>> {
    match pulse::Pulse::open(remote, mixer) {
        Ok(pulse) => Ok(Box::new(pulse)),
        Err(why) if remote => Err(why),
        Err(why) => match alsa::Alsa::open(mixer.clone()) {
            Ok(alsa) => Ok(Box::new(alsa)),
            Err(other) => anyhow::bail!("{why:#}; {other:#}"),
        },
    }
}

#[cfg(not(target_os = "linux"))]
pub fn open(remote: bool, mixer: &SharedMixer) -> anyhow::Result<Box<dyn Device>> {
    anyhow::ensure!(!remote, "over SSH this machine's speakers are never used");
    Ok(Box::new(native::Native::open(mixer.clone())?))
}

/// The name of the device that would be used, or why there is none.
pub fn probe(remote: bool) -> anyhow::Result<String> {
    Ok(open(remote, &SharedMixer::default())?.name())
}
