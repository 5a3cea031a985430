//! Asks a terminal what it can do, the same locally and on a host.
//!
//! The questions go ahead of the first frame, which is drawn from the environment's guess and does
//! not wait. They end with the pacer's question, which every terminal answers and answers last, so
//! its reply says that no other is coming. Its clear also wipes whatever a terminal printed of a
//! question that it did not know.

use super::{
    decoder::Reply,
    detect::{Family, Guess},
};
use crate::{
    terminal::{Capabilities, Images},
    ui::{Depth, Size},
};

/// One half block on the second row, and where the cursor is then.
const UNICODE: &str = "\x1b[2H▀\x1b[6n";
/// A colour that no palette has, and what the terminal made of it.
const COLOUR: &str = "\x1b[38;2;1;2;3m\x1bP$qm\x1b\\\x1b[0m";
const NAME: &str = "\x1b[>0q";
const IMAGES: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
pub const CELL_SIZE: &str = "\x1b[16t";

/// Terminals that give their name, and take true colour. tmux reduces it itself where it must.
const TRUE_COLOUR: [&str; 10] = [
    "kitty", "ghostty", "wezterm", "foot", "iterm2", "mintty", "konsole", "vte", "xterm.js", "tmux",
];
/// Those that copy without being told to allow it.
const COPIES: [&str; 4] = ["kitty", "ghostty", "wezterm", "foot"];
/// Those whose way of showing images is known to match ours: kitty by running it, and Ghostty from
/// its source.
const SHOWS_IMAGES: [&str; 2] = ["kitty", "ghostty"];

pub struct Probe {
    guess: Guess,
    pub terminal: Capabilities,
    pub name: String,
    /// Whether it has said what colours it has.
    has_told_colours: bool,
    has_images: bool,
    cell: Option<Size>,
    pub is_done: bool,
}

impl Probe {
    pub fn new(guess: Guess) -> Self {
        Self {
            guess,
            terminal: guess.terminal,
            name: String::new(),
            has_told_colours: false,
            has_images: false,
            cell: None,
            is_done: false,
        }
    }

    /// `ascii` is whether the player has asked for nothing else.
    pub fn questions(&self, ascii: bool) -> String {
        let Guess { terminal, may_have_unicode, may_have_colours, family } = self.guess;
        // A multiplexer takes strings for its title, or passes them to a terminal that it then hides.
        let takes_strings = family == Family::Emulator && terminal.depth != Depth::Mono;
        [
            (may_have_unicode && !ascii, UNICODE),
            (may_have_colours && takes_strings, COLOUR),
            (family != Family::Console, NAME),
            (takes_strings, IMAGES),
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
        matches!(self.guess.family, Family::Multiplexer | Family::Screen)
            || self.is_one_of(&["tmux", "zellij"])
    }

    /// Whether the size of its cells matters, and so should be asked again after a resize.
    pub fn has_images(&self) -> bool {
        self.has_images
    }

    pub fn hear(&mut self, reply: &Reply) {
        match reply {
            Reply::Cursor { column } if self.guess.may_have_unicode && !self.is_done => {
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
                    (self.terminal.depth, self.has_told_colours) = (Depth::True, true);
                }
            }
            Reply::Image { is_ok } => {
                self.has_images = *is_ok && (self.has_images || !self.is_done);
            }
            Reply::CellSize(size) => {
                let is_sane = (4..=64).contains(&size.width)
                    && (size.width..=4 * size.width).contains(&size.height);
                self.cell = is_sane.then_some(*size);
            }
            Reply::Attributes { has_clipboard } => {
                // A multiplexer claims it whatever terminal is outside.
                self.terminal.copies |= *has_clipboard && !self.is_multiplexer();
                self.is_done = true;
            }
            Reply::Cursor { .. } | Reply::Style(_) => {}
        }
        self.conclude();
    }

    /// No answer has come in good time. One that comes later still counts.
    pub fn give_up(&mut self) {
        let was_done = std::mem::replace(&mut self.is_done, true);
        self.conclude();
        self.is_done = was_done;
    }

    fn conclude(&mut self) {
        if self.is_done {
            self.terminal.is_unsure = self.guess.may_have_colours && !self.has_told_colours;
            self.terminal.images = match self.cell.filter(|_| self.has_images) {
                Some(cell) if self.is_one_of(&SHOWS_IMAGES) => Images::Trusted(cell),
                Some(cell) => Images::Claimed(cell),
                None => Images::No,
            };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::terminal::{
        decoder::{Decoded, Decoder},
        detect::tests::of,
    };

    fn after(variables: &str, answers: &str) -> Capabilities {
        let (mut probe, mut decoded) = (Probe::new(of(variables)), Vec::new());
        Decoder::default().feed(format!("{answers}\x1b[?62c").as_bytes(), 0, &mut decoded);
        for decoded in decoded {
            let Decoded::Reply(reply) = decoded else { panic!("{decoded:?} became a key") };
            probe.hear(&reply);
        }
        probe.terminal
    }

    #[test]
    fn colours_follow_the_answer_and_not_the_guess() {
        for (variables, answers, depth, is_unsure) in [
            ("TERM=xterm", "\x1bP1$r0;38:2::1:2:3m\x1b\\", Depth::True, false),
            ("TERM=xterm-256color", "\x1bP1$r38:2:1:2:3m\x1b\\", Depth::True, false),
            ("TERM=xterm", "\x1bP1$r0;38;5;16m\x1b\\", Depth::Indexed, false),
            ("TERM=tmux-256color", "\x1bP>|tmux 3.3a\x1b\\", Depth::True, false),
            ("TERM=screen-256color", "", Depth::Indexed, true),
            ("TERM=xterm", "\x1bP0$r\x1b\\", Depth::Basic, true),
            ("TERM=xterm NO_COLOR=1", "\x1bP>|kitty(0.26.5)\x1b\\", Depth::Mono, false),
            ("TERM=linux", "", Depth::Basic, false),
        ] {
            let terminal = after(variables, answers);
            assert_eq!((terminal.depth, terminal.is_unsure), (depth, is_unsure), "{variables}");
        }
    }

    #[test]
    fn the_cursor_tells_of_unicode_only_where_the_locale_does_not() {
        let unicode = |variables, column| after(variables, &format!("\x1b[2;{column}R")).unicode;
        assert!(unicode("LANG=en_IN", 2) && unicode("", 2) && unicode("LANG=C.UTF-8", 4));
        assert!(!unicode("", 4) && !unicode("LC_ALL=C", 2) && !unicode("LANG=de_DE.ISO-8859-1", 2));
    }

    #[test]
    fn images_need_an_ok_a_sane_cell_and_a_known_name() {
        let images = |name: &str, ok: &str, cell: &str| {
            after("TERM=xterm", &format!("\x1bP>|{name}\x1b\\\x1b_Gi=31;{ok}\x1b\\\x1b[6;{cell}t"))
                .images
        };
        assert_eq!(images("kitty(0.26.5)", "OK", "18;9"), Images::Trusted(Size::new(9, 18)));
        assert_eq!(images("Other", "OK", "18;9"), Images::Claimed(Size::new(9, 18)));
        assert_eq!(
            [
                images("kitty", "EINVAL", "18;9"),
                images("kitty", "OK", "0;0"),
                images("kitty", "OK", "9000;4000")
            ],
            [Images::No; 3]
        );
    }
}
