//! Input and signals on Unix. We read the bytes ourselves: crossterm's reader has no Esc timeout,
//! and spins after a hang-up.

use std::{
    fs::File,
    io::{self, IsTerminal, Read, Write},
    os::{
        fd::{AsFd, AsRawFd},
        unix::net::UnixStream,
    },
    process,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use filedescriptor::{FileDescriptor, POLLIN, StdioDescriptor, poll, pollfd};
use rustix::{
    fs::{Mode, OFlags},
    io::Errno,
    process::{Signal, getpgrp, getpid, getsid, kill_current_process_group},
    termios,
};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ},
    iterator::Signals,
};

use super::QUEUE;
use crate::session::{link::Arrival, output::RESTORE};

/// How long the arcade has to stop by itself. A frozen terminal or disk can hold it up.
const GRACE: Duration = Duration::from_secs(3);

static OWN_STOP: AtomicBool = AtomicBool::new(false);

/// Standard output without its line buffer, so that a frame is one write.
pub type Writer = File;

pub fn writer() -> io::Result<Writer> {
    Ok(io::stdout().as_fd().try_clone_to_owned()?.into())
}

/// While this lives, standard error goes nowhere if it would have gone to the terminal.
pub struct MutedStderr(FileDescriptor);

impl MutedStderr {
    pub fn new() -> Option<Self> {
        let nowhere = File::create("/dev/null").ok().filter(|_| io::stderr().is_terminal())?;
        FileDescriptor::redirect_stdio(&nowhere, StdioDescriptor::Stderr).ok().map(Self)
    }
}

impl Drop for MutedStderr {
    fn drop(&mut self) {
        let _ = FileDescriptor::redirect_stdio(&self.0, StdioDescriptor::Stderr);
    }
}

pub fn prepare_console() {}

/// Drops input that nobody read, so that it does not reach the shell.
pub fn release_console() {
    let _ = termios::tcflush(io::stdin(), termios::QueueSelector::IFlush);
}

/// How other threads reach the event loop.
#[derive(Clone)]
pub struct Waker(SyncSender<Arrival>, Arc<UnixStream>);

impl Waker {
    pub fn send(&self, arrival: Arrival) {
        let _ = self.0.send(arrival);
        let _ = (&*self.1).write(&[0]);
    }

    /// Without waiting, because the loop may be stuck.
    fn stop(&self) {
        let _ = self.0.try_send(Arrival::Stop);
        let _ = (&*self.1).write(&[0]);
    }
}

/// The event loop reads the terminal itself: waking a second thread would double a key's delay.
pub struct Inbox {
    arrivals: Receiver<Arrival>,
    /// Readable once a [`Waker`] has sent something.
    woken: UnixStream,
    reads_terminal: bool,
}

impl Inbox {
    pub fn new() -> io::Result<(Self, Waker)> {
        let (sender, arrivals) = mpsc::sync_channel(QUEUE);
        let (woken, wake) = UnixStream::pair()?;
        wake.set_nonblocking(true)?;
        Ok((Self { arrivals, woken, reads_terminal: false }, Waker(sender, wake.into())))
    }

    pub fn read_terminal(&mut self, _: &Waker) {
        self.reads_terminal = true;
    }

    pub fn receive(&mut self, wait: Duration) -> Option<Arrival> {
        let until = Instant::now().checked_add(wait);
        let mut buffer = [0; 4096];
        loop {
            if let Ok(arrival) = self.arrivals.try_recv() {
                return Some(arrival);
            }
            let left = until.map(|until| until.saturating_duration_since(Instant::now()));
            // `poll` counts whole milliseconds, in an `i32`.
            let millis = left.map(|left| left.as_micros().div_ceil(1000).min(1 << 30) as u64);
            let mut sources = [self.woken.as_raw_fd(), io::stdin().as_raw_fd()].map(|fd| pollfd {
                fd,
                events: POLLIN,
                revents: 0,
            });
            let count = 1 + usize::from(self.reads_terminal);
            // An error here is a signal's interruption.
            if poll(&mut sources[..count], millis.map(Duration::from_millis))
                .is_ok_and(|ready| ready == 0)
            {
                return None;
            } else if sources[0].revents != 0 {
                let _ = self.woken.read(&mut buffer);
            } else if sources[1].revents != 0 {
                match rustix::io::read(io::stdin(), &mut buffer) {
                    Ok(count @ 1..) => return Some(Arrival::Bytes(buffer[..count].into())),
                    Err(Errno::INTR | Errno::AGAIN) => {}
                    _ => return Some(Arrival::HungUp),
                }
            }
        }
    }
}

pub fn watch_signals(wake: Waker) -> io::Result<()> {
    let mut signals =
        Signals::new([SIGWINCH, SIGTSTP, SIGCONT, SIGHUP, SIGTERM, SIGINT, SIGQUIT, SIGXFSZ])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            let arrival = match signal {
                // Caught only so that a file size limit fails the write instead of killing us.
                SIGXFSZ => continue,
                SIGWINCH => {
                    wake.send(Arrival::WindowCell(super::window_cell()));
                    Arrival::Resize(super::size())
                }
                SIGTSTP if OWN_STOP.swap(false, Ordering::Relaxed) => continue,
                SIGTSTP => Arrival::Suspend,
                SIGCONT => Arrival::Repaint,
                _ => {
                    wake.stop();
                    thread::sleep(GRACE);
                    restore_by_force();
                    process::exit(128 + signal);
                }
            };
            wake.send(arrival);
        }
    });
    Ok(())
}

/// For plain play, which has no screen to repaint and so leaves the other signals alone.
pub fn watch_for_the_end(wake: Waker) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGTERM, SIGINT, SIGXFSZ])?;
    thread::spawn(move || {
        if let Some(signal) = signals.forever().find(|signal| *signal != SIGXFSZ) {
            wake.stop();
            thread::sleep(GRACE);
            let _ = crossterm::terminal::disable_raw_mode();
            process::exit(128 + signal);
        }
    });
    Ok(())
}

/// Under `ssh -t HOST blockcade` or `xterm -e` our job leads the session, and nothing could continue it.
pub fn has_job_control() -> bool {
    getsid(None).is_ok_and(|session| session != getpgrp())
}

/// A shell resets the terminal when it finds its job stopped by `kill -STOP`.
pub fn has_lost_raw_mode() -> bool {
    termios::tcgetattr(io::stdin())
        .is_ok_and(|modes| modes.local_modes.contains(termios::LocalModes::ICANON))
}

/// Without waiting, because the terminal may be what the arcade is stuck on.
fn restore_by_force() {
    let flags = OFlags::WRONLY | OFlags::NONBLOCK;
    let _ = rustix::fs::open("/dev/tty", flags, Mode::empty())
        .and_then(|tty| rustix::io::write(tty, RESTORE.as_bytes()));
    let _ = crossterm::terminal::disable_raw_mode();
}

/// Stops the whole job, as the terminal would, and returns after `fg`.
pub fn suspend() {
    let leads_job = getpgrp() == getpid();
    if !leads_job {
        // A script started us and must stop too. Our own copy of this signal is not acted on.
        OWN_STOP.store(true, Ordering::Relaxed);
        let _ = kill_current_process_group(Signal::TSTP);
    }
    let _ = signal_hook::low_level::raise(SIGSTOP);
}
