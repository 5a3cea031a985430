//! Input on Windows. The console hands over events, which are spelt as a terminal would send
//! them so that there is one decoder.

use std::{
    io,
    sync::mpsc::{self, Receiver, SyncSender},
    thread,
    time::Duration,
};

use crossterm::{
    event::{
        self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
        MouseEventKind,
    },
    execute,
};

use crate::session::link::Arrival;

/// The console hands a reply over as keys, without its Esc, so it is never asked anything.
pub const ANSWERS: bool = false;
/// What the keys C, L, U and Z type in the Cyrillic, Greek, Hebrew and Arabic layouts.
const CONTROL_KEYS: [(&str, char); 4] =
    [("сψבؤ", 'c'), ("дλךم", 'l'), ("гθוع", 'u'), ("яζזئ", 'z')];

pub type Screen = io::Stdout;

#[expect(clippy::unnecessary_wraps, reason = "the same signature as on Unix")]
pub fn screen() -> io::Result<Screen> {
    Ok(io::stdout())
}

pub fn prepare_console() {
    // Asking also turns escape sequences on.
    let _ = crossterm::ansi_support::supports_ansi();
    let _ = execute!(io::stdout(), event::EnableMouseCapture);
}

pub fn release_console() {
    let _ = execute!(io::stdout(), event::DisableMouseCapture);
}

/// Saves when the window is closed or the system shuts down. tokio's handler holds Windows back for
/// the few seconds that it allows.
pub fn watch_signals(wake: Waker) -> io::Result<()> {
    use tokio::signal::windows;
    let runtime = tokio::runtime::Builder::new_current_thread().build()?;
    let (mut close, mut shutdown, mut interrupt, mut stop) = (
        windows::ctrl_close()?,
        windows::ctrl_shutdown()?,
        windows::ctrl_c()?,
        windows::ctrl_break()?,
    );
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
        read_input(wake.0.clone());
    }

    pub fn receive(&mut self, wait: Duration) -> Option<Arrival> {
        self.0.recv_timeout(wait).ok()
    }
}

fn read_input(wake: SyncSender<Arrival>) {
    thread::spawn(move || {
        while let Ok(event) = event::read() {
            let arrival = match event {
                Event::Resize(..) => Some(Arrival::Resize(super::size())),
                Event::Key(key) => spell_key(key).map(|text| Arrival::Bytes(text.into())),
                Event::Mouse(mouse) => Some(Arrival::Bytes(spell_mouse(mouse).into())),
                _ => None,
            };
            if arrival.is_some_and(|arrival| wake.send(arrival).is_err()) {
                return;
            }
        }
        let _ = wake.send(Arrival::HungUp);
    });
}

fn spell_key(key: KeyEvent) -> Option<String> {
    // AltGr arrives as Ctrl and Alt together, and types a character.
    let control =
        key.modifiers.contains(KeyModifiers::CONTROL) && !key.modifiers.contains(KeyModifiers::ALT);
    let text = match key.code {
        _ if key.kind == KeyEventKind::Release => return None,
        KeyCode::Char(typed) if control => {
            let typed = typed.to_lowercase().next()?;
            let latin = CONTROL_KEYS
                .iter()
                .find(|(others, _)| others.contains(typed))
                .map(|(_, letter)| *letter);
            let letter = latin.or(typed.is_ascii_alphabetic().then_some(typed))?;
            return Some(char::from(letter as u8 & 0x1f).into());
        }
        KeyCode::Char(letter) => return Some(letter.into()),
        KeyCode::F(number) => {
            let code = [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24]
                .get(usize::from(number).checked_sub(1)?)?;
            return Some(format!("\x1b[{code}~"));
        }
        KeyCode::Enter => "\r",
        KeyCode::Esc => "\x1b",
        KeyCode::Backspace => "\x7f",
        KeyCode::Tab => "\t",
        KeyCode::BackTab => "\x1b[Z",
        KeyCode::Delete => "\x1b[3~",
        KeyCode::Up => "\x1b[A",
        KeyCode::Down => "\x1b[B",
        KeyCode::Right => "\x1b[C",
        KeyCode::Left => "\x1b[D",
        KeyCode::Home => "\x1b[H",
        KeyCode::End => "\x1b[F",
        KeyCode::PageUp => "\x1b[5~",
        KeyCode::PageDown => "\x1b[6~",
        _ => return None,
    };
    Some(text.into())
}

fn spell_mouse(mouse: MouseEvent) -> String {
    let code = match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => 0,
        MouseEventKind::Drag(MouseButton::Left) => 32,
        MouseEventKind::ScrollUp => 64,
        MouseEventKind::ScrollDown => 65,
        _ => 35,
    };
    format!("\x1b[<{code};{};{}M", mouse.column + 1, mouse.row + 1)
}
