//! Input and signals on Unix. We read the bytes ourselves: crossterm's reader has no Esc timeout,
//! and spins after a hang-up.

use std::{
    fs::File,
    io::{self, Read},
    os::fd::AsFd,
    process,
    sync::{
        atomic::{AtomicBool, Ordering},
        mpsc::SyncSender,
    },
    thread,
    time::Duration,
};

use rustix::{
    fs::{Mode, OFlags},
    process::{Signal, getpgrp, getpid, getsid, kill_current_process_group},
    termios,
};
use signal_hook::{
    consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ},
    iterator::Signals,
};

use crate::front::{link::Arrival, output::RESTORE};

/// How long the arcade has to stop by itself. A frozen terminal or disk can hold it up.
const GRACE: Duration = Duration::from_secs(3);

/// Whether the terminal may be asked questions.
pub const ANSWERS: bool = true;

static OWN_STOP: AtomicBool = AtomicBool::new(false);

/// Standard output without its line buffer, so that a frame is one write.
pub type Screen = File;

pub fn screen() -> io::Result<Screen> {
    Ok(io::stdout().as_fd().try_clone_to_owned()?.into())
}

pub fn prepare_console() {}

/// Drops input that nobody read, so that it does not reach the shell.
pub fn release_console() {
    let _ = termios::tcflush(io::stdin(), termios::QueueSelector::IFlush);
}

pub fn read_input(wake: SyncSender<Arrival>) {
    thread::spawn(move || {
        let mut buffer = [0; 8192];
        loop {
            let arrival = match io::stdin().read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                // Another program has left the terminal non-blocking.
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => {
                    thread::sleep(Duration::from_millis(5));
                    continue;
                }
                Ok(0) | Err(_) => break,
                Ok(count) => Arrival::Bytes(buffer[..count].to_vec()),
            };
            if wake.send(arrival).is_err() {
                break;
            }
        }
        let _ = wake.send(Arrival::HungUp);
    });
}

pub fn watch_signals(wake: SyncSender<Arrival>) -> io::Result<()> {
    let mut signals =
        Signals::new([SIGWINCH, SIGTSTP, SIGCONT, SIGHUP, SIGTERM, SIGINT, SIGQUIT, SIGXFSZ])?;
    thread::spawn(move || {
        for signal in signals.forever() {
            let arrival = match signal {
                // Caught only so that a file size limit fails the write instead of killing us.
                SIGXFSZ => continue,
                SIGWINCH => Arrival::Resize(super::size()),
                SIGTSTP if OWN_STOP.swap(false, Ordering::Relaxed) => continue,
                SIGTSTP => Arrival::Suspend,
                SIGCONT => Arrival::Repaint,
                _ => {
                    let _ = wake.try_send(Arrival::Stop);
                    thread::sleep(GRACE);
                    restore_by_force();
                    process::exit(128 + signal);
                }
            };
            let _ = wake.send(arrival);
        }
    });
    Ok(())
}

/// For plain play, which changes no mode and so leaves the other signals alone.
pub fn watch_for_the_end(wake: SyncSender<Arrival>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGTERM, SIGINT, SIGXFSZ])?;
    thread::spawn(move || {
        if let Some(signal) = signals.forever().find(|signal| *signal != SIGXFSZ) {
            let _ = wake.try_send(Arrival::Stop);
            thread::sleep(GRACE);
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
