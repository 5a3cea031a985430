//! Play in the terminal that started the program.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

mod multiplexer;

use std::{
    io::{self, IsTerminal, Read, Write},
    panic,
    sync::Mutex,
    thread,
    time::Duration,
};

use anyhow::{Context, bail, ensure};
use crossterm::terminal;

pub use self::multiplexer::is_remote;
use self::platform::{Inbox, Waker};
use super::{
    Session, lines,
    link::{Arrival, Link},
    pacer::{FIRST_ANSWER, QUESTION},
};
pub use crate::terminal::detect::{Guess, TerminalKind};
use crate::{
    app::App,
    audio::{Report, Sound, Speaker},
    engine::{Cue, Music},
    plain::Plain,
    player::{Destination, Player},
    sync::lock,
    terminal::{
        Capabilities, cell_of_window,
        decoder::{Decoded, Decoder},
        detect::detect,
        probe::Probe,
    },
    ui::Size,
};

/// Beyond this a window is drawn only in part, which bounds a frame's time and memory.
const LARGEST: Size = Size::new(1000, 500);

/// How many arrivals may wait, so that a flood of input waits in the terminal and not in memory.
const QUEUE: usize = 256;

/// A panic's message, held back until the screen has been restored and it can be read.
static PANIC: Mutex<String> = Mutex::new(String::new());

pub fn guess() -> Guess {
    detect(|name| std::env::var(name).ok())
}

fn require_terminal() -> anyhow::Result<()> {
    if !io::stdin().is_terminal() || !io::stdout().is_terminal() {
        bail!(
            "playing needs a terminal, and this input or output is not one (over SSH, use ssh -t; or add --plain)"
        );
    }
    if std::env::var_os("TERM").is_some_and(|term| term == "dumb") {
        bail!(
            "playing needs a terminal that can move its cursor, and TERM is dumb (or add --plain)"
        );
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

fn window_cell() -> Option<Size> {
    let window = terminal::window_size().ok()?;
    cell_of_window(Size::new(window.columns, window.rows), Size::new(window.width, window.height))
}

/// Asks the terminal as a launch would. Returns what it can do, and its name if it gives one.
pub fn ask_terminal() -> Option<(Capabilities, String)> {
    require_terminal().ok()?;
    let mut probe = Probe::new(guess());
    probe.set_window_cell(window_cell());
    let mut decoder = Decoder::default();
    let (mut inbox, wake) = Inbox::new().ok()?;
    let _raw = RawMode::enable().ok()?;
    // The questions are written over this line, which is then wiped.
    let questions = probe.questions(false).replace("\x1b[2H", "\r");
    platform::writer()
        .ok()?
        .write_all(&[questions.as_bytes(), b"\r\x1b[K", QUESTION].concat())
        .ok()?;
    inbox.read_terminal(&wake);
    while !probe.is_done()
        && let Some(Arrival::Bytes(bytes)) = inbox.receive(FIRST_ANSWER)
    {
        for decoded in decoder.feed(&bytes, 0) {
            if let Decoded::Reply(reply) = decoded {
                probe.hear(&reply);
            }
        }
    }
    probe.give_up();
    Some((probe.terminal, probe.name))
}

pub fn play(player: Player, start: Destination) -> anyhow::Result<()> {
    require_terminal()?;
    let mut link = LocalLink::open()?;
    platform::watch_signals(link.wake.clone())?;
    let app = App::new(player, start, size())?;
    let _raw = RawMode::enable().context("cannot take over the terminal")?;
    link.inbox.read_terminal(&link.wake);
    link.wake.send(Arrival::WindowCell(window_cell()));
    undisturbed(|| {
        let distance = multiplexer::distance(link.wake.clone());
        let mut session = Session::new(app, guess(), distance, link);
        session.take_turns();
        session.finish().0
    })
}

pub fn play_plain(player: Player, start: Destination) -> anyhow::Result<()> {
    let mut link = LocalLink::open()?;
    let plain = Plain::new(player, start).map_err(anyhow::Error::from_boxed)?;
    let wake = link.wake.clone();
    platform::watch_for_the_end(wake.clone())?;
    // A Windows console edits lines well by itself. A Unix terminal knows no arrow keys.
    let raw = (cfg!(unix) && require_terminal().is_ok()).then(RawMode::enable).transpose()?;
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = io::stdin().read(&mut buffer) {
            wake.send(Arrival::Bytes(buffer[..count].into()));
        }
        wake.send(Arrival::EndOfInput);
    });
    undisturbed(|| lines::run(plain, raw.is_some(), &mut link))
}

/// Runs `play` with nothing else able to write on the screen. What could not be saved, which `play`
/// returns, or a panic's message, becomes the error.
fn undisturbed(play: impl FnOnce() -> Vec<String>) -> anyhow::Result<()> {
    // Sound libraries print their warnings on standard error.
    let _muted = platform::MutedStderr::new();
    panic::set_hook(Box::new(|info| *lock(&PANIC) = info.to_string()));
    let Ok(troubles) = panic::catch_unwind(panic::AssertUnwindSafe(play)) else {
        bail!("a bug stopped the arcade; your game is saved. It {}", lock(&PANIC));
    };
    ensure!(troubles.is_empty(), troubles.join("\n"));
    Ok(())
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
    writer: platform::Writer,
    speaker: Speaker,
    inbox: Inbox,
    wake: Waker,
}

impl LocalLink {
    fn open() -> io::Result<Self> {
        let (inbox, wake) = Inbox::new()?;
        let reports = wake.clone();
        let speaker = Speaker::new(is_remote, move |report| {
            reports.send(match report {
                Report::Available(available) => Arrival::Audio(available),
                Report::Trouble(notice) => Arrival::Notice(notice),
            });
        });
        Ok(Self { writer: platform::writer()?, speaker, inbox, wake })
    }
}

impl Link for LocalLink {
    fn receive(&mut self, wait: Duration) -> Option<Arrival> {
        self.inbox.receive(wait)
    }

    fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes).and_then(|()| self.writer.flush())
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

    fn copy(&mut self, text: &str) {
        multiplexer::copy(text.into(), self.wake.clone());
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
