//! Play in the terminal that started the program.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::{
    io::{self, IsTerminal, Write},
    panic,
    sync::{Mutex, mpsc},
};

use anyhow::{Context, bail};
use crossterm::terminal;

use super::session::{Arrival, Link, Session};
use crate::{
    app::{App, Player, Start},
    audio::{Report, Speaker},
    engine::{Cue, Music, Sound},
    ui::Size,
};

/// Beyond this a window is drawn only in part, which bounds a frame's time and memory.
const LARGEST: Size = Size::new(1000, 500);

/// A panic's message, held back until the screen has been restored and it can be read.
static PANIC: Mutex<String> = Mutex::new(String::new());

pub fn require_terminal() -> anyhow::Result<()> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        bail!(
            "playing needs a terminal, and this input or output is not one (over SSH, use ssh -t)"
        );
    }
    if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        bail!("playing needs a terminal that can move its cursor, and TERM is dumb");
    }
    Ok(())
}

/// Some serial lines and containers report no size at all; those get the classic one.
pub fn size() -> Size {
    match terminal::window_size()
        .map(|size| (size.columns, size.rows))
        .or_else(|_| terminal::size())
    {
        Ok((width @ 1.., height @ 1..)) => {
            Size::new(width.min(LARGEST.width), height.min(LARGEST.height))
        }
        _ => Size::new(80, 24),
    }
}

pub fn play(player: Player, start: Start) -> anyhow::Result<()> {
    // Bounded, so that a flood of input waits in the terminal and not in memory.
    let (wake, arrivals) = mpsc::sync_channel(1024);
    let reports = wake.clone();
    let speaker = Speaker::new(super::is_remote(), move |report| {
        let _ = reports.send(match report {
            Report::Available(available) => Arrival::Audio(available),
            Report::Trouble(notice) => Arrival::Notice(notice),
        });
    });
    let mut link = LocalLink { screen: platform::screen()?, speaker };
    platform::watch_signals(wake.clone())?;
    let size = size();
    let app = App::new(player, start, size);
    let raw = RawMode::enable().context("cannot take over the terminal")?;
    platform::read_input(wake);
    panic::set_hook(Box::new(|info| {
        let _ = PANIC.lock().map(|mut message| *message = info.to_string());
    }));
    let session = Session::new(app, size, super::is_remote(), &mut link, &arrivals);
    let played = panic::catch_unwind(panic::AssertUnwindSafe(|| session.run()));
    drop(raw);
    match played {
        Ok(troubles) if troubles.is_empty() => Ok(()),
        Ok(troubles) => bail!("{}", troubles.join("\n")),
        Err(_) => bail!(
            "a bug stopped the arcade; your game is saved. It {}",
            PANIC.lock().map(|m| m.clone()).unwrap_or_default()
        ),
    }
}

/// A guard of our own: after a hang-up restoring fails, and there is nowhere to say so.
struct RawMode;

impl RawMode {
    fn enable() -> io::Result<Self> {
        terminal::enable_raw_mode()?;
        platform::prepare_console();
        Ok(Self)
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        platform::release_console();
        let _ = terminal::disable_raw_mode();
    }
}

struct LocalLink {
    screen: platform::Screen,
    speaker: Speaker,
}

impl Link for LocalLink {
    fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.screen.write_all(bytes).and_then(|()| self.screen.flush())
    }

    fn can_suspend(&self) -> bool {
        platform::has_job_control()
    }

    fn reclaim(&mut self) {
        // crossterm does nothing while it believes that raw mode is still on.
        if platform::has_lost_raw_mode() {
            let _ = terminal::disable_raw_mode().and_then(|()| terminal::enable_raw_mode());
        }
    }

    fn suspend(&mut self) -> Option<Size> {
        let _ = terminal::disable_raw_mode();
        platform::suspend();
        let _ = terminal::enable_raw_mode();
        Some(size())
    }

    fn set_sound(&mut self, sound: &Sound, music: Music) {
        self.speaker.set(sound, music);
    }

    fn play(&mut self, cue: Cue) {
        self.speaker.play(cue);
    }

    fn retry_audio(&mut self) {
        self.speaker.retry();
    }
}
