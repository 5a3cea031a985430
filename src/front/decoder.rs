//! Bytes to input, the same from a local terminal and from SSH.
//!
//! This finds where each sequence ends, and termina says what it means. Left to do both, termina
//! would read Esc and a key as Alt, and would wait for ever on a sequence that never ends.

use std::mem;

use termina::{
    Event, Parser,
    event::{KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEvent, MouseEventKind},
};

use crate::{
    engine::Millis,
    ui::{Input, Key, Position, Size},
};

const ESC: u8 = 0x1b;
const PASTE_START: &[u8] = b"\x1b[200~";
const PASTE_END: &[u8] = b"\x1b[201~";
const LONGEST_SEQUENCE: usize = 512;
const LONGEST_PASTE: usize = 4096;
/// How long a lone Esc waits to see whether it begins something.
const ESC_WAIT: Millis = 100;
/// And how long while a reply is owed, whose first byte it may be.
const REPLY_WAIT: Millis = 1500;
/// How long a sequence that has clearly begun waits for its end, and how long after an Esc that was
/// taken for the key its tail may still come.
const SEQUENCE_WAIT: Millis = 5000;
const PASTE_WAIT: Millis = 1500;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decoded {
    Input(Input),
    Reply(Reply),
}

/// A terminal's answer to a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    /// To the pacer's.
    Attributes {
        has_clipboard: bool,
    },
    Cursor {
        column: u16,
    },
    /// The current colours, as they would be set.
    Style(String),
    Name(String),
    Image {
        is_ok: bool,
    },
    CellSize(Size),
}

#[derive(Default)]
pub struct Decoder {
    pending: Vec<u8>,
    /// A sequence that another broke into, and the time of its last byte. If the other is the
    /// terminal's reply, which need not wait for a key to end, it carries on afterwards.
    interrupted: Option<(Vec<u8>, Millis)>,
    paste: Option<Vec<u8>>,
    after_return: bool,
    /// Whether the last byte was an Esc that has been taken for the key.
    after_esc: bool,
    /// Whether that Esc begins what is pending.
    is_late: bool,
    last_byte_at: Millis,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8], now: Millis, out: &mut Vec<Decoded>) {
        for &byte in bytes {
            let previous_at = mem::replace(&mut self.last_byte_at, now);
            if self.paste.is_some() {
                self.paste_byte(byte, out);
            } else {
                self.byte(byte, previous_at, out);
            }
        }
    }

    /// When to call [`Self::expire`] if nothing more arrives.
    pub fn deadline(&self, reply_is_owed: bool) -> Option<Millis> {
        let wait = match self.pending[..] {
            _ if self.paste.is_some() => PASTE_WAIT,
            [] => return None,
            [ESC] | [ESC, b'P' | b'_'] if reply_is_owed => REPLY_WAIT,
            [ESC] | [ESC, b']' | b'P' | b'_'] => ESC_WAIT,
            [ESC, _] if self.is_late => ESC_WAIT,
            _ => SEQUENCE_WAIT,
        };
        Some(self.last_byte_at + wait)
    }

    /// Gives up on the rest of a sequence: a lone Esc was the key, and anything else is dropped.
    pub fn expire(&mut self, out: &mut Vec<Decoded>) {
        self.drop_interrupted(out);
        self.after_esc = self.paste.take().is_none() && self.pending == [ESC];
        match (self.after_esc, mem::take(&mut self.is_late), &self.pending[..]) {
            (true, ..) => out.push(Decoded::Input(Key::Esc.into())),
            // It was no tail after all, but a key typed after Esc.
            (_, true, &[ESC, typed]) => out.push(Decoded::Input(Key::Char(typed.into()).into())),
            _ => {}
        }
        self.pending.clear();
    }

    fn drop_interrupted(&mut self, out: &mut Vec<Decoded>) {
        if self.interrupted.take().is_some_and(|(start, _)| start == [ESC]) {
            out.push(Decoded::Input(Key::Esc.into()));
        }
    }

    fn paste_byte(&mut self, byte: u8, out: &mut Vec<Decoded>) {
        self.pending.push(byte);
        if self.pending == PASTE_END {
            self.pending.clear();
            let text = String::from_utf8_lossy(&self.paste.take().unwrap_or_default()).into_owned();
            return out.push(Decoded::Input(Input::Paste(text)));
        }
        while !PASTE_END.starts_with(&self.pending) {
            let first = self.pending.remove(0);
            if let Some(paste) = self.paste.as_mut().filter(|paste| paste.len() < LONGEST_PASTE) {
                paste.push(first);
            }
        }
    }

    fn byte(&mut self, byte: u8, previous_at: Millis, out: &mut Vec<Decoded>) {
        if mem::replace(&mut self.after_return, byte == b'\r') && matches!(byte, b'\n' | 0) {
            return;
        }
        let is_soon = self.last_byte_at < previous_at + SEQUENCE_WAIT;
        if mem::take(&mut self.after_esc) && is_soon && b"[OP_".contains(&byte) {
            (self.pending, self.is_late) = (vec![ESC], true);
        }
        let continues = match self.pending[..] {
            [] => true,
            [ESC] => matches!(byte, b'[' | b'O' | b']' | b'P' | b'_'),
            [ESC, b'_'] => byte == b'G',
            [ESC, b'O'] if self.is_late => b"ABCDFHPQRS".contains(&byte),
            [ESC, b']' | b'P' | b'_', .., ESC] => byte == b'\\',
            [ESC, b']' | b'P'] => !byte.is_ascii_alphabetic() && byte >= b' ',
            [ESC, b']' | b'P' | b'_', ..] => byte >= b' ' || matches!(byte, 0x07 | ESC),
            // The old mouse report ends in three raw bytes.
            [ESC, b'[', b'M', ..] => byte >= b' ',
            [ESC, ..] => (b' '..=b'~').contains(&byte),
            _ => byte & 0xc0 == 0x80,
        };
        if !continues && byte == ESC {
            self.drop_interrupted(out);
            self.is_late = false;
            self.interrupted = Some((mem::take(&mut self.pending), previous_at));
        } else if !continues || self.pending.len() >= LONGEST_SEQUENCE {
            self.expire(out);
            self.after_esc = false;
        }
        self.pending.push(byte);
        let complete = match self.pending[..] {
            [] | [ESC] | [ESC, _] | [ESC, b'[', b'['] => false,
            [ESC, b'[', b'M', ..] => self.pending.len() == 6,
            [ESC, b']' | b'P' | b'_', ..] => byte == 0x07 || self.pending.ends_with(b"\x1b\\"),
            [ESC, ..] => byte >= b'@',
            [first, ..] => self.pending.len() >= first.leading_ones().min(4) as usize,
        };
        if complete {
            self.finish_sequence(out);
        }
    }

    fn finish_sequence(&mut self, out: &mut Vec<Decoded>) {
        let sequence = mem::take(&mut self.pending);
        self.is_late = false;
        self.paste = (sequence == PASTE_START).then(Vec::new);
        let decoded = if self.paste.is_some() { None } else { meaning(&sequence) };
        match self.interrupted.take_if(|_| matches!(decoded, Some(Decoded::Reply(_)))) {
            Some(resumed) => (self.pending, self.last_byte_at) = resumed,
            None => self.drop_interrupted(out),
        }
        out.extend(decoded);
    }
}

fn meaning(sequence: &[u8]) -> Option<Decoded> {
    let key = match *sequence {
        [b'\n'] | [ESC, b'O', b'M'] => Key::Enter,
        [0x08] => Key::Backspace,
        // The numeric keypad in application mode.
        [ESC, b'O', code @ b'j'..=b'y'] => Key::Char(char::from(code - 64)),
        [ESC, b']' | b'P' | b'_', ..]
        | [ESC, b'[', b'?' | b'>', ..]
        | [ESC, b'[', _, .., b'R' | b't'] => {
            return reply(&String::from_utf8_lossy(&sequence[1..])).map(Decoded::Reply);
        }
        _ => {
            let mut parser = Parser::default();
            parser.parse(sequence, false);
            return match parser.pop()? {
                Event::Key(event) => key(event).map(|key| Decoded::Input(key.into())),
                Event::Mouse(event) => Some(Decoded::Input(mouse(event))),
                _ => None,
            };
        }
    };
    Some(Decoded::Input(key.into()))
}

/// `text` is a sequence without its Esc.
fn reply(text: &str) -> Option<Reply> {
    let between = |start: &str, end: &str| text.strip_prefix(start)?.strip_suffix(end);
    let string = |start: &str| {
        between(start, "\x1b\\")
            .map(|text| text.chars().filter(|c| !c.is_control()).collect::<String>())
    };
    let pair = |text: &str| {
        text.split_once(';').map(|(a, b)| [a, b].map(|number| number.parse().unwrap_or(0)))
    };
    Some(match () {
        () if let Some(features) = between("[?", "c") => Reply::Attributes {
            has_clipboard: features.split(';').skip(1).any(|code| code == "52"),
        },
        () if let Some([height, width]) = between("[6;", "t").and_then(pair) => {
            Reply::CellSize(Size { width, height })
        }
        () if let Some([_, column]) = between("[", "R").and_then(pair) => Reply::Cursor { column },
        () if let Some(name) = string("P>|") => Reply::Name(name),
        () if let Some(answer) = string("_G") => Reply::Image { is_ok: answer.ends_with(";OK") },
        // Terminals disagree on which of the two means that the question was understood.
        () => Reply::Style(
            string("P1$r").or_else(|| string("P0$r")).filter(|style| !style.is_empty())?,
        ),
    })
}

fn key(event: KeyEvent) -> Option<Key> {
    Some(match event.code {
        _ if event.kind == KeyEventKind::Release => return None,
        KeyCode::Char(letter) if event.modifiers.contains(Modifiers::CONTROL) => Key::Ctrl(letter),
        KeyCode::Char(letter) if !letter.is_control() => Key::Char(letter),
        KeyCode::Function(number) => Key::F(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Esc,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

fn mouse(event: MouseEvent) -> Input {
    let at = Position::new(event.column, event.row);
    match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Input::Click(at),
        MouseEventKind::Drag(MouseButton::Left) => Input::Drag(at),
        MouseEventKind::ScrollUp => Input::Scroll(-1),
        MouseEventKind::ScrollDown => Input::Scroll(1),
        _ => Input::Hover(at),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn decode(reads: &[&[u8]]) -> Vec<Decoded> {
        let (mut decoder, mut out) = (Decoder::default(), Vec::new());
        for read in reads {
            decoder.feed(read, 0, &mut out);
        }
        decoder.expire(&mut out);
        out
    }

    fn keys(keys: &[Key]) -> Vec<Decoded> {
        keys.iter().map(|&key| Decoded::Input(key.into())).collect()
    }

    #[test]
    fn each_spelling_is_the_one_key_that_was_meant() {
        for enter in [&b"\r"[..], b"\n", b"\r\n", b"\x1bOM"] {
            assert_eq!(decode(&[enter]), keys(&[Key::Enter]));
        }
        assert_eq!(
            decode(&[b"\x08\x7f\x1bOu"]),
            keys(&[Key::Backspace, Key::Backspace, Key::Char('5')])
        );
        assert_eq!(decode(&[b"\x1bOQ\x1b[12~\x1b[[B"]), keys(&[Key::F(2); 3]));
        assert_eq!(decode(&["ж".as_bytes()]), keys(&[Key::Char('ж')]));
    }

    #[test]
    fn esc_in_the_same_read_as_other_keys_is_still_esc() {
        assert_eq!(
            decode(&[b"\x1b\x1b\x1b[A\x1bq"]),
            keys(&[Key::Esc, Key::Esc, Key::Up, Key::Esc, Key::Char('q')])
        );
    }

    #[test]
    fn a_split_mouse_report_types_no_digits() {
        assert_eq!(
            decode(&[b"\x1b", b"[<0;1", b"2;5M"]),
            [Decoded::Input(Input::Click(Position::new(11, 4)))]
        );
    }

    #[test]
    fn a_reply_inside_a_sequence_spoils_neither_and_does_not_hold_up_esc() {
        let (report, reply) = (b"\x1b[<0;12;5M", b"\x1b[?62c");
        for cut in 1..report.len() {
            assert_eq!(
                decode(&[&report[..cut], reply, reply, &report[cut..]]),
                decode(&[reply, reply, report])
            );
        }
        let mut decoder = Decoder::default();
        decoder.feed(&[ESC], 0, &mut Vec::new());
        decoder.feed(reply, 90, &mut Vec::new());
        assert_eq!(decoder.deadline(false), Some(ESC_WAIT));
    }

    /// Each read comes `gap` after the last, with any deadline between them kept.
    fn decode_slowly(reads: &[&[u8]], gap: Millis, reply_is_owed: bool) -> Vec<Decoded> {
        let (mut decoder, mut out) = (Decoder::default(), Vec::new());
        for (now, read) in (0..).step_by(gap as usize).zip(reads) {
            decoder.feed(read, now, &mut out);
            if decoder.deadline(reply_is_owed).is_some_and(|deadline| deadline <= now + gap) {
                decoder.expire(&mut out);
            }
        }
        out
    }

    #[test]
    fn the_late_tail_of_a_sequence_is_never_typed() {
        let click = Decoded::Input(Input::Click(Position::new(29, 18)));
        assert_eq!(
            decode_slowly(&[b"\x1b", b"[<0;30;19M"], 200, false),
            [keys(&[Key::Esc]), vec![click.clone()]].concat()
        );
        assert_eq!(decode_slowly(&[b"\x1b[<0;3", b"0;19M"], 2000, false), [click]);
        let typed = [Key::Esc, Key::Char('P'), Key::Esc, Key::Char('O'), Key::Char('n')];
        assert_eq!(decode_slowly(&[b"\x1b", b"P", b"\x1b", b"On"], 200, false), keys(&typed));
    }

    #[test]
    fn no_reply_becomes_a_key_wherever_it_is_split() {
        let replies = b"\x1b[2;2R\x1bP1$r0;38:2::1:2:3m\x1b\\\x1bP>|kitty(0.26.5)\x1b\\\x1b_Gi=31;OK\x1b\\\x1b[6;18;9t\x1b[?62;52c";
        let whole = decode(&[replies]);
        assert!(
            whole.len() == 6 && whole.iter().all(|decoded| matches!(decoded, Decoded::Reply(_)))
        );
        for cut in 1..replies.len() {
            assert_eq!(
                decode_slowly(&[&replies[..cut], &replies[cut..]], 1000, true),
                whole,
                "{cut}"
            );
        }
    }

    #[test]
    fn pasted_text_is_never_keys() {
        assert_eq!(
            decode(&[b"\x1b[200~q\x03\x1b[A\x1b[2", b"01~"]),
            [Decoded::Input(Input::Paste("q\x03\x1b[A".into()))]
        );
    }

    #[test]
    fn a_sequence_that_never_ends_swallows_nothing_after_it() {
        for start in [&b"\x1b]"[..], b"\x1b]11;rgb", b"\x1bP1", b"\x1b[<0;1", b"\x1b[?"] {
            assert_eq!(decode(&[start, b"\x03"]), keys(&[Key::Ctrl('c')]), "{start:?}");
        }
    }

    fn noise() -> impl Strategy<Value = Vec<u8>> {
        let pieces = [
            "\x1b",
            "\x1b[",
            "\x1b[<",
            "\x1b[M",
            "\x1b[?1c",
            "\x1b[200~",
            "\x1b[201~",
            ";",
            ":",
            "0",
            "1",
            "32",
            "65535",
            "M",
            "m",
            "u",
            "~",
            " ",
            "!",
        ];
        let piece = prop_oneof![4 => prop::sample::select(pieces.to_vec()).prop_map(Vec::from), 1 => any::<u8>().prop_map(|byte| vec![byte])];
        prop::collection::vec(piece, 0..200).prop_map(|pieces| pieces.concat())
    }

    proptest! {
        #[test]
        fn any_bytes_mean_the_same_however_they_are_split(bytes in noise(), size in 1..9usize) {
            prop_assert_eq!(decode(&[&bytes]), decode(&bytes.chunks(size).collect::<Vec<_>>()));
        }
    }
}
