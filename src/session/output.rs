//! Everything that is written to a terminal, and the modes that it has been put in.

use std::{
    io,
    time::{Duration, Instant},
};

use base64::{Engine, engine::general_purpose::STANDARD};
use ratatui::{Terminal, layout::Size};

use super::{link::Link, pacer::QUESTION};
use crate::{
    app::{App, Drawn},
    screens::screen::Mouse,
    terminal::{
        ImageFormat,
        encoder::Encoder,
        graphics::{Conditions, Graphics},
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
    /// The driver for the terminal's images, and the format that it was made for.
    graphics: Option<(ImageFormat, Graphics)>,
    /// `None` when it is not known what the terminal reports.
    mouse: Option<Mouse>,
    /// GNU screen passes a string on only when it is wrapped.
    is_screen: bool,
}

impl Output {
    pub fn new(size: Size, is_screen: bool) -> Self {
        let Ok(terminal) = Terminal::new(Encoder::new(size));
        let mut output =
            Self { bytes: Vec::new(), terminal, graphics: None, mouse: None, is_screen };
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
        if let Some((_, graphics)) = &mut self.graphics {
            graphics.forget(&mut self.bytes);
        }
        let Ok(()) = self.terminal.clear();
    }

    pub fn resize(&mut self, size: Size) {
        *self.terminal.backend_mut() = Encoder::new(size);
        self.forget();
    }

    /// Starts afresh if the terminal's images are no longer in the format that they were.
    pub fn set_image_format(&mut self, format: Option<ImageFormat>) {
        let former = self.graphics.as_ref().map(|(format, _)| *format);
        if former != format {
            if former.is_some() {
                self.forget();
            }
            self.graphics = format.map(|format| (format, Graphics::new(format, Instant::now())));
        }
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

    /// Draws the app's picture, with at most about `budget` bytes of cells. If some of it is still to
    /// be sent, this also returns how soon to draw again. Without `conditions`, every piece is in cells.
    pub fn draw(
        &mut self,
        app: &mut App,
        budget: usize,
        conditions: Option<Conditions>,
    ) -> (Drawn, Option<Duration>) {
        let mut graphics =
            self.graphics.as_mut().map(|(_, graphics)| graphics).filter(|_| conditions.is_some());
        let mut drawn = Drawn::default();
        let Ok(_) = self.terminal.draw(|frame| {
            let pictures =
                graphics.as_mut().zip(conditions).map(|(graphics, now)| graphics.begin(now));
            drawn = app.draw(frame, pictures);
            if let Some(graphics) = &mut graphics {
                graphics.plan(frame.buffer_mut(), &drawn.placements);
            }
        });
        let out = &mut self.bytes;
        if self.mouse.replace(drawn.mouse) != Some(drawn.mouse) {
            out.extend(mouse_modes(drawn.mouse).as_bytes());
        }
        let encoder = self.terminal.backend_mut();
        if let Some(graphics) = &mut graphics {
            graphics.prepare(encoder, out);
        }
        let start = out.len();
        out.extend(BEGIN_FRAME.as_bytes());
        let has_all_cells = encoder.send_cells(budget, out);
        let for_pictures =
            graphics.and_then(|graphics| graphics.show(&drawn.placements, encoder, out));
        encoder.rest_cursor(out);
        if out.len() == start + BEGIN_FRAME.len() {
            out.truncate(start);
        } else {
            out.extend(END_FRAME.as_bytes());
        }
        (drawn, if has_all_cells { for_pictures } else { Some(Duration::ZERO) })
    }
}

fn mouse_modes(mouse: Mouse) -> String {
    let wanted = match mouse {
        Mouse::Free => "",
        Mouse::Clicks => "\x1b[?1000h\x1b[?1002h",
        Mouse::Motion => "\x1b[?1000h\x1b[?1002h\x1b[?1003h",
    };
    // The modes replace one another in most terminals, so each starts from none.
    format!("\x1b[?1003l\x1b[?1002l\x1b[?1000l{wanted}")
}
