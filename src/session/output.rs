//! Everything that is written to a terminal, and the modes that it has been put in.

use std::{io, time::Instant};

use base64::{Engine, engine::general_purpose::STANDARD};
use ratatui::{Terminal, layout::Size};

use super::{
    link::Link,
    pacer::{Pacer, QUESTION},
};
use crate::{
    app::{App, Drawn},
    screens::screen::Mouse,
    terminal::{
        encoder::Encoder,
        graphics::{Line, Uploads},
    },
};

const ALTERNATE_SCREEN: &str = "\x1b[?1049h";
/// No cursor or wrapping; mouse reports in decimal, and bracketed paste.
const MODES: &str = "\x1b[?25l\x1b[?7l\x1b[?1006h\x1b[?2004h";
/// It clears first, for a terminal without an alternate screen, as under mosh or GNU screen.
pub const RESTORE: &str = "\x1b[?1003l\x1b[?1002l\x1b[?1000l\x1b[?1006l\x1b[?2004l\x1b[?2026l\x1b[0m\x1b[H\x1b[J\x1b[?7h\x1b[?25h\x1b[?1049l";
const BEGIN_FRAME: &str = "\x1b[?2026h";
const END_FRAME: &str = "\x1b[?2026l";

pub struct Output {
    bytes: Vec<u8>,
    terminal: Terminal<Encoder>,
    uploads: Uploads,
    /// `None` when it is not known what the terminal reports.
    mouse: Option<Mouse>,
    /// GNU screen passes a string on only when it is wrapped.
    is_screen: bool,
}

impl Output {
    pub fn new(size: Size, is_screen: bool) -> Self {
        let Ok(terminal) = Terminal::new(Encoder::new(size));
        let mut output = Self {
            bytes: Vec::new(),
            terminal,
            uploads: Uploads::default(),
            mouse: None,
            is_screen,
        };
        output.enter();
        output
    }

    pub fn write(&mut self, text: impl AsRef<[u8]>) {
        self.bytes.extend(text.as_ref());
    }

    pub fn ask(&mut self) {
        self.write(QUESTION);
    }

    pub fn pending(&self) -> usize {
        self.bytes.len()
    }

    pub fn flush(&mut self, link: &mut impl Link) -> io::Result<()> {
        let sent = if self.bytes.is_empty() { Ok(()) } else { link.send(&self.bytes) };
        self.bytes.clear();
        // A first frame is many times the size of the rest, and a host has thousands of these.
        self.bytes.shrink_to(8192);
        sent
    }

    pub fn enter(&mut self) {
        self.write(ALTERNATE_SCREEN);
        self.repaint();
    }

    pub fn repaint(&mut self) {
        self.write(MODES);
        self.mouse = None;
        self.forget();
    }

    /// The next frame paints everything.
    pub fn forget(&mut self) {
        self.uploads.delete_all(&mut self.bytes);
        let Ok(()) = self.terminal.clear();
    }

    pub fn resize(&mut self, size: Size) {
        *self.terminal.backend_mut() = Encoder::new(size);
        self.forget();
    }

    pub fn restore(&mut self) {
        self.forget();
        self.write(RESTORE);
    }

    /// OSC 52, which a terminal may ignore without saying so.
    pub fn copy(&mut self, text: &str) {
        let request = format!("\x1b]52;c;{}\x07", STANDARD.encode(text));
        if !self.is_screen {
            return self.write(request);
        }
        for part in request.as_bytes().chunks(76) {
            self.write([b"\x1bP", part, b"\x1b\\"].concat());
        }
    }

    /// Draws the app's picture. Also returns whether all of it went within the pacer's budget.
    pub fn draw(&mut self, app: &mut App, pacer: &Pacer) -> (Drawn, bool) {
        let is_remote = pacer.route.is_remote();
        let line = if is_remote { Line::Remote(pacer.bytes_per_second()) } else { Line::Local };
        self.uploads.begin(line, Instant::now());
        let mut drawn = Drawn::default();
        let Ok(_) = self.terminal.draw(|frame| drawn = app.draw(frame, Some(&mut self.uploads)));
        let Drawn { placements, mouse, .. } = &drawn;
        if self.mouse.replace(*mouse) != Some(*mouse) {
            // The mouse modes replace one another in most terminals, so each starts from none.
            self.write("\x1b[?1003l\x1b[?1002l\x1b[?1000l");
            self.write(match mouse {
                Mouse::Free => "",
                Mouse::Clicks => "\x1b[?1000h\x1b[?1002h",
                Mouse::Motion => "\x1b[?1000h\x1b[?1002h\x1b[?1003h",
            });
        }
        let encoder = self.terminal.backend_mut();
        if !placements.is_empty() {
            // A clear after the uploads would free them.
            encoder.send_clear(&mut self.bytes);
        }
        self.uploads.send(&mut self.bytes);
        let start = self.bytes.len();
        self.bytes.extend(BEGIN_FRAME.as_bytes());
        let is_complete = encoder.send_cells(pacer.budget(), &mut self.bytes)
            & self.uploads.show(placements, encoder, &mut self.bytes);
        encoder.rest_cursor(&mut self.bytes);
        if self.bytes.len() == start + BEGIN_FRAME.len() {
            self.bytes.truncate(start);
        } else {
            self.write(END_FRAME);
        }
        (drawn, is_complete)
    }
}
