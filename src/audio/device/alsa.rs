//! ALSA, loaded at run time so that the binary builds and starts without it.

#![expect(unsafe_code, reason = "calls into libasound, a C library")]

use std::{
    ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void},
    ptr, thread,
    time::{Duration, Instant},
};

use anyhow::{Context, ensure};
use libloading::Library;

use super::{Device, SharedMixer};
use crate::{audio::RATE, sync::lock};

const PLAYBACK: c_int = 0;
const NON_BLOCKING: c_int = 1;
const S16: c_int = if cfg!(target_endian = "little") { 2 } else { 3 };
const INTERLEAVED: c_int = 3;
const TRY_AGAIN: c_long = -11;
const BUFFER: Duration = Duration::from_millis(60);
const CHUNK: u32 = RATE / 100;
/// A device that takes nothing for this long counts as gone.
const TIMEOUT: Duration = Duration::from_secs(2);

type Pcm = *mut c_void;
type ErrorHandler =
    extern "C" fn(*const c_char, c_int, *const c_char, c_int, *const c_char, *mut c_void);

/// ALSA would otherwise print over the game.
extern "C" fn say_nothing(
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: c_int,
    _: *const c_char,
    _: *mut c_void,
) {
}

pub struct Alsa {
    mixer: SharedMixer,
    pcm: Pcm,
    write: unsafe extern "C" fn(Pcm, *const i16, c_ulong) -> c_long,
    recover: unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int,
    close: unsafe extern "C" fn(Pcm) -> c_int,
    /// When what has been written will have been played. Some devices take any amount at once.
    played_by: Instant,
}

impl Alsa {
    pub fn open(mixer: SharedMixer) -> anyhow::Result<Self> {
        type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
        type Configure =
            unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
        type SetHandler = unsafe extern "C" fn(ErrorHandler) -> *mut c_void;
        // SAFETY: each type is the function's signature in alsa/pcm.h or alsa/error.h. The library
        // is never unloaded, so the pointers stay good, and `pcm` is used only once it has opened.
        unsafe {
            let library = Library::new("libasound.so.2")
                .ok()
                .context("ALSA's libasound.so.2 is not installed")?;
            let library = std::mem::ManuallyDrop::new(library);
            library.get::<SetHandler>("snd_lib_error_set_local")?(say_nothing);
            let write = *library.get("snd_pcm_writei")?;
            let recover = *library.get("snd_pcm_recover")?;
            let close = *library.get("snd_pcm_close")?;
            let configure = library.get::<Configure>("snd_pcm_set_params")?;
            let mut pcm = ptr::null_mut();
            let opened = library.get::<Open>("snd_pcm_open")?(
                &raw mut pcm,
                c"default".as_ptr(),
                PLAYBACK,
                NON_BLOCKING,
            );
            ensure!(opened >= 0, "ALSA has no default device");
            let alsa = Self { mixer, pcm, write, recover, close, played_by: Instant::now() };
            let configured =
                configure(pcm, S16, INTERLEAVED, 2, RATE, 1, BUFFER.as_micros() as c_uint);
            ensure!(configured >= 0, "ALSA's default device does not play 16-bit stereo");
            Ok(alsa)
        }
    }
}

impl Device for Alsa {
    fn name(&self) -> String {
        "ALSA's default device".into()
    }

    fn feed(&mut self) -> anyhow::Result<()> {
        let started = Instant::now();
        let ahead = self.played_by.saturating_duration_since(started);
        if ahead > BUFFER {
            thread::sleep(ahead.saturating_sub(BUFFER));
            return Ok(());
        }
        let samples = lock(&self.mixer).take(CHUNK as usize);
        let mut rest = &samples[..];
        while !rest.is_empty() {
            ensure!(started.elapsed() < TIMEOUT, "the device hangs");
            // SAFETY: `pcm` is open, and `rest` holds that many frames of two samples.
            let written =
                unsafe { (self.write)(self.pcm, rest.as_ptr(), (rest.len() / 2) as c_ulong) };
            match written {
                0 | TRY_AGAIN => thread::sleep(Duration::from_millis(5)),
                1.. => rest = rest.get(written as usize * 2..).unwrap_or_default(),
                _ => {
                    // SAFETY: `pcm` is open.
                    ensure!(
                        unsafe { (self.recover)(self.pcm, written as c_int, 1) } >= 0,
                        "the device has gone"
                    );
                    self.played_by = Instant::now();
                }
            }
        }
        // This is just under a chunk's 10 ms, so that a card whose clock runs fast never runs dry.
        self.played_by = self.played_by.max(started) + Duration::from_micros(9990);
        Ok(())
    }
}

impl Drop for Alsa {
    fn drop(&mut self) {
        // SAFETY: `pcm` is open, and is not used again.
        unsafe { (self.close)(self.pcm) };
    }
}
