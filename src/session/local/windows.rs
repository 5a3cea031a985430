//! Input on Windows. With its VT input on, the console sends the bytes that a Unix terminal would,
//! replies and pastes included, so one decoder serves both.

use std::{
    io,
    sync::{
        atomic::{AtomicU32, Ordering},
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
    time::Duration,
};

use crossterm_winapi::{Console, ConsoleMode, Handle, InputRecord};

use crate::session::link::Arrival;

/// Flags of `SetConsoleMode`. Quick edit, which takes the mouse for selecting, is off when
/// `EXTENDED_FLAGS` is given without it.
const WINDOW_INPUT: u32 = 0x8;
const MOUSE_INPUT: u32 = 0x10;
const EXTENDED_FLAGS: u32 = 0x80;
const VT_INPUT: u32 = 0x200;

/// The console's input mode before [`prepare_console`].
static FORMER_MODE: AtomicU32 = AtomicU32::new(0);

pub type Writer = io::Stdout;

#[expect(clippy::unnecessary_wraps, reason = "the same signature as on Unix")]
pub fn writer() -> io::Result<Writer> {
    Ok(io::stdout())
}

/// No library that is used on Windows prints.
pub struct MutedStderr;

impl MutedStderr {
    pub fn new() -> Self {
        Self
    }
}

pub fn prepare_console() {
    // Asking also turns escape sequences on.
    let _ = crossterm::ansi_support::supports_ansi();
    if let Ok(console) = Handle::current_in_handle().map(ConsoleMode::from)
        && let Ok(former) = console.mode()
    {
        FORMER_MODE.store(former | EXTENDED_FLAGS, Ordering::Relaxed);
        let _ = console.set_mode(WINDOW_INPUT | MOUSE_INPUT | EXTENDED_FLAGS | VT_INPUT);
    }
}

pub fn release_console() {
    if let Ok(console) = Handle::current_in_handle().map(ConsoleMode::from) {
        let _ = console.set_mode(FORMER_MODE.load(Ordering::Relaxed));
    }
}

/// Saves when the window is closed or the system shuts down. tokio's handler holds Windows back for
/// the few seconds that it allows.
pub fn watch_signals(wake: Waker) -> io::Result<()> {
    use tokio::signal::windows;
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let mut close = windows::ctrl_close()?;
    let mut shutdown = windows::ctrl_shutdown()?;
    let mut interrupt = windows::ctrl_c()?;
    let mut stop = windows::ctrl_break()?;
    thread::spawn(move || {
        let arrival = runtime.block_on(async {
            tokio::select! {
                _ = close.recv() => Arrival::HungUp,
                _ = shutdown.recv() => Arrival::HungUp,
                _ = interrupt.recv() => Arrival::Stop,
                _ = stop.recv() => Arrival::Stop,
            }
        });
        wake.send(arrival);
    });
    Ok(())
}

pub use watch_signals as watch_for_the_end;

pub fn has_job_control() -> bool {
    false
}

pub fn has_lost_raw_mode() -> bool {
    false
}

pub fn suspend() {}

/// How other threads reach the event loop.
#[derive(Clone)]
pub struct Waker(SyncSender<Arrival>);

impl Waker {
    pub fn send(&self, arrival: Arrival) {
        let _ = self.0.send(arrival);
    }
}

pub struct Inbox(Receiver<Arrival>);

impl Inbox {
    #[expect(clippy::unnecessary_wraps, reason = "on Unix it can fail")]
    pub fn new() -> io::Result<(Self, Waker)> {
        let (sender, arrivals) = mpsc::sync_channel(super::QUEUE);
        Ok((Self(arrivals), Waker(sender)))
    }

    #[expect(clippy::unused_self, reason = "on Unix the inbox reads for itself")]
    pub fn read_terminal(&mut self, wake: &Waker) {
        let wake = wake.clone();
        thread::spawn(move || {
            let _ = read_console(&wake);
            wake.send(Arrival::HungUp);
        });
    }

    pub fn receive(&mut self, wait: Duration) -> Option<Arrival> {
        self.0.recv_timeout(wait).ok()
    }
}

/// Passes on the console's input until it can no longer be read.
fn read_console(wake: &Waker) -> io::Result<()> {
    let console = Console::from(Handle::current_in_handle()?);
    let mut units = Vec::new();
    loop {
        let first = console.read_single_input_event()?;
        for record in [first].into_iter().chain(console.read_console_input()?) {
            match record {
                InputRecord::KeyEvent(key) if key.key_down && key.u_char != 0 => {
                    units.extend(std::iter::repeat_n(key.u_char, key.repeat_count.max(1).into()));
                }
                InputRecord::WindowBufferSizeEvent(_) => wake.send(Arrival::Resize(super::size())),
                _ => {}
            }
        }
        // The first half of a surrogate pair waits for the second.
        if units.last().is_some_and(|unit| !(0xd800..0xdc00).contains(unit)) {
            wake.send(Arrival::Bytes(String::from_utf16_lossy(&units).into()));
            units.clear();
        }
    }
}
