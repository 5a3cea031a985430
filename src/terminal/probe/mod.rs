//! Asks a terminal what it can do, the same locally and on a host.
//!
//! The questions go ahead of the first frame, which is drawn from the environment's guess and does
//! not wait. They end with the pacer's question, which every terminal answers and answers last, so
//! its reply says that no other is coming. Its clear also wipes whatever a terminal printed of a
//! question that it did not know.

#[cfg(test)]
mod tests;

use super::{
    Capabilities, ImageFormat, Images, NoImages, Protocol,
    decoder::Reply,
    detect::{Guess, TerminalKind},
    graphics::SIXEL_REGISTERS,
};
use crate::ui::{Depth, Size};

/// One half block on the second row, and where the cursor is then.
const UNICODE: &str = "\x1b[2H▀\x1b[6n";
/// A colour that no palette has, and what the terminal made of it.
const COLOUR: &str = "\x1b[38;2;1;2;3m\x1bP$qm\x1b\\\x1b[0m";
const NAME: &str = "\x1b[>0q";
const KITTY_IMAGES: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
const SIXEL_COLOURS: &str = "\x1b[?1;1;0S";
/// The usual question, and iTerm2's own.
const CELL_SIZE: &str = "\x1b[16t\x1b]1337;ReportCellSize\x1b\\";

/// Terminals that give their name, and take true colour. tmux reduces it itself where it must.
const TRUE_COLOUR: [&str; 10] = [
    "kitty", "ghostty", "wezterm", "foot", "iterm2", "mintty", "konsole", "vte", "xterm.js", "tmux",
];
/// Those that copy without being told to allow it.
const COPIES: [&str; 4] = ["kitty", "ghostty", "wezterm", "foot"];
/// Those that are known to place kitty's images as kitty does. `WezTerm`, for one, does not.
const KITTY_LIKE: [&str; 3] = ["kitty", "ghostty", "konsole"];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Answers {
    #[default]
    Awaited,
    GivenUp,
    InTime,
    Late,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum KittyImages {
    #[default]
    NotOffered,
    Offered,
    Refused,
}

#[derive(Default)]
pub struct Probe {
    guess: Guess,
    pub terminal: Capabilities,
    pub name: String,
    answers: Answers,
    /// Whether it has said what colours it has.
    has_told_colours: bool,
    kitty_images: KittyImages,
    has_sixel: bool,
    sixel_colours: Option<u32>,
    /// The size of a cell as the terminal gave it, and as its window's size in pixels implies.
    told_cell: Option<Size>,
    window_cell: Option<Size>,
    /// The window has changed, and the terminal has yet to say whether its cells have.
    is_cell_stale: bool,
}

impl Probe {
    pub fn new(guess: Guess) -> Self {
        Self { guess, terminal: guess.terminal, ..Self::default() }
    }

    /// `ascii` is whether the player has asked for nothing else.
    pub fn questions(&self, ascii: bool) -> String {
        let Guess { terminal, may_have_unicode, may_have_colours, kind } = self.guess;
        // A multiplexer takes strings for its title, or passes them to a terminal that it then hides.
        let takes_strings = kind == TerminalKind::Emulator && terminal.depth != Depth::Mono;
        [
            (may_have_unicode && !ascii, UNICODE),
            (may_have_colours && takes_strings, COLOUR),
            (kind != TerminalKind::Console, NAME),
            (takes_strings, KITTY_IMAGES),
            (takes_strings, SIXEL_COLOURS),
            (takes_strings, CELL_SIZE),
        ]
        .into_iter()
        .filter_map(|(is_asked, question)| is_asked.then_some(question))
        .collect()
    }

    fn is_one_of(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.name.to_lowercase().starts_with(name))
    }

    /// On a host, only its name may give one away.
    fn is_multiplexer(&self) -> bool {
        matches!(self.guess.kind, TerminalKind::Multiplexer | TerminalKind::Screen)
            || self.is_one_of(&["tmux", "zellij"])
    }

    /// Whether the last of the answers has come.
    pub fn is_done(&self) -> bool {
        matches!(self.answers, Answers::InTime | Answers::Late)
    }

    /// What to ask after a resize, since the font may have changed size too.
    pub fn questions_after_resize(&mut self) -> &'static str {
        self.is_cell_stale = self.told_cell.is_some() && self.terminal.images.format().is_some();
        if self.is_cell_stale { CELL_SIZE } else { "" }
    }

    pub fn is_cell_stale(&self) -> bool {
        self.is_cell_stale
    }

    pub fn set_window_cell(&mut self, cell: Option<Size>) {
        self.window_cell = cell;
        self.conclude();
    }

    pub fn hear(&mut self, reply: &Reply) {
        match reply {
            Reply::Cursor { column } if self.guess.may_have_unicode && !self.is_done() => {
                self.terminal.unicode = *column == 2;
            }
            Reply::Style(style) if self.guess.may_have_colours => {
                self.has_told_colours = true;
                let style = style.replace("::", ":").replace(';', ":");
                if style.contains("38:2") && style.contains(":1:2:3") {
                    self.terminal.depth = Depth::True;
                } else if style.contains("38:5") {
                    self.terminal.depth = Depth::Indexed;
                }
            }
            Reply::Name(name) => {
                self.name.clone_from(name);
                self.terminal.copies |= self.is_one_of(&COPIES);
                if self.guess.may_have_colours && self.is_one_of(&TRUE_COLOUR) {
                    self.terminal.depth = Depth::True;
                    self.has_told_colours = true;
                }
            }
            Reply::Image { is_ok: true } if !self.is_done() => {
                self.kitty_images = KittyImages::Offered;
            }
            Reply::Image { is_ok: false } if self.kitty_images == KittyImages::Offered => {
                self.kitty_images = KittyImages::Refused;
            }
            Reply::SixelColours(count) => self.sixel_colours = Some(*count),
            // Others copy iTerm2's report, and each scales it in its own way.
            Reply::ITermCellSize(_) if !self.is_one_of(&["iterm2"]) => {}
            Reply::CellSize(size) | Reply::ITermCellSize(size) => {
                self.told_cell = Some(*size);
                self.is_cell_stale = false;
            }
            Reply::Attributes { has_sixel, has_clipboard } if !self.is_done() => {
                // A multiplexer claims these whatever terminal is outside it.
                self.terminal.copies |= *has_clipboard && !self.is_multiplexer();
                self.has_sixel = *has_sixel;
                let is_late = self.answers == Answers::GivenUp;
                self.answers = if is_late { Answers::Late } else { Answers::InTime };
            }
            _ => {}
        }
        self.conclude();
    }

    /// No answer has come in good time. One that comes later still counts for the colours.
    pub fn give_up(&mut self) {
        if self.answers == Answers::Awaited {
            self.answers = Answers::GivenUp;
        }
        self.conclude();
    }

    fn conclude(&mut self) {
        if self.answers == Answers::Awaited {
            return;
        }
        self.terminal.is_unsure = self.guess.may_have_colours && !self.has_told_colours;
        self.terminal.images = match self.image_format() {
            Err(why) => Images::No(why),
            Ok(format) if self.answers == Answers::Late => Images::Late(format),
            Ok(format) if format.protocol == Protocol::Sixel || self.is_one_of(&KITTY_LIKE) => {
                Images::Trusted(format)
            }
            Ok(format) => Images::Claimed(format),
        };
    }

    fn image_format(&self) -> Result<ImageFormat, NoImages> {
        let kitty = Protocol::Kitty { leaks_moves: self.is_one_of(&["ghostty"]) };
        // Windows Terminal has enough colours, and does not say so.
        let too_few = self.sixel_colours.filter(|&count| count < SIXEL_REGISTERS as u32);
        let protocol = match self.kitty_images {
            _ if !self.is_done() => return Err(NoImages::Silent),
            _ if self.is_multiplexer() => return Err(NoImages::Multiplexer),
            _ if self.guess.kind == TerminalKind::Console => return Err(NoImages::NotOffered),
            KittyImages::Refused if self.is_one_of(&KITTY_LIKE) => return Err(NoImages::Refused),
            KittyImages::Offered if self.is_one_of(&KITTY_LIKE) => kitty,
            _ if self.has_sixel && too_few.is_none() => Protocol::Sixel,
            KittyImages::Offered => kitty,
            KittyImages::Refused => return Err(NoImages::Refused),
            KittyImages::NotOffered => {
                let few = too_few.filter(|_| self.has_sixel);
                return Err(few.map_or(NoImages::NotOffered, NoImages::FewColours));
            }
        };
        let is_sane = |cell: &Size| {
            (4..=64).contains(&cell.width)
                && (cell.width..=(4 * cell.width).min(128)).contains(&cell.height)
        };
        let cell = self.told_cell.or(self.window_cell).filter(is_sane);
        Ok(ImageFormat { protocol, cell: cell.ok_or(NoImages::NoCellSize)? })
    }
}
