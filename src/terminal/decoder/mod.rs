//! Bytes to input, the same from a local terminal and from SSH.
//!
//! This finds where each sequence ends, and termina says what it means. Left to do both, termina
//! would read Esc and a key as Alt, and would wait for ever on a sequence that never ends.

mod meaning;
#[cfg(test)]
mod tests;

use std::mem;

use self::meaning::meaning;
use crate::{
    engine::Millis,
    ui::{Input, Key, Size},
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
    /// The answer to the pacer's question.
    Attributes {
        has_sixel: bool,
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
    SixelColours(u32),
    CellSize(Size),
    ITermCellSize(Size),
}

#[derive(Default)]
pub struct Decoder {
    pending: Vec<u8>,
    /// A sequence that another broke into, and the time of its last byte. If the other is the
    /// terminal's reply, which need not wait for a key to end, it carries on afterwards.
    interrupted: Option<(Vec<u8>, Millis)>,
    paste: Option<Vec<u8>>,
    after_return: bool,
    /// Whether a whole reply has come since what is pending, which then begins no reply.
    is_overtaken: bool,
    /// When an Esc came that has been taken for the key, if only replies have followed it.
    esc_at: Option<Millis>,
    /// Whether that Esc begins what is pending.
    is_late: bool,
    last_byte_at: Millis,
    /// What has been decoded and has yet to be returned.
    out: Vec<Decoded>,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8], now: Millis) -> Vec<Decoded> {
        for &byte in bytes {
            let previous_at = mem::replace(&mut self.last_byte_at, now);
            if self.paste.is_some() {
                self.paste_byte(byte);
            } else {
                self.byte(byte, previous_at);
            }
        }
        mem::take(&mut self.out)
    }

    /// When to call [`Self::expire`] if nothing more arrives.
    pub fn deadline(&self, reply_is_owed: bool) -> Option<Millis> {
        let wait = match self.pending[..] {
            _ if self.paste.is_some() => PASTE_WAIT,
            [] => return None,
            [ESC] | [ESC, b']' | b'P' | b'_'] if reply_is_owed && !self.is_overtaken => REPLY_WAIT,
            [ESC] | [ESC, b']' | b'P' | b'_'] => ESC_WAIT,
            [ESC, _] if self.is_late => ESC_WAIT,
            _ => SEQUENCE_WAIT,
        };
        Some(self.last_byte_at + wait)
    }

    /// Gives up on the rest of a sequence: a lone Esc was the key, and anything else is dropped.
    pub fn expire(&mut self) -> Vec<Decoded> {
        self.drop_pending();
        mem::take(&mut self.out)
    }

    fn drop_pending(&mut self) {
        self.drop_interrupted();
        let is_esc = self.paste.take().is_none() && self.pending == [ESC];
        self.esc_at = is_esc.then_some(self.last_byte_at);
        match (is_esc, mem::take(&mut self.is_late), &self.pending[..]) {
            (true, ..) => self.press(Key::Esc),
            // It was no tail after all, but a key typed after Esc.
            (_, true, &[ESC, typed]) => self.press(Key::Char(typed.into())),
            _ => {}
        }
        self.pending.clear();
    }

    fn press(&mut self, key: Key) {
        self.out.push(Decoded::Input(key.into()));
    }

    fn drop_interrupted(&mut self) {
        if self.interrupted.take().is_some_and(|(start, _)| start == [ESC]) {
            self.press(Key::Esc);
        }
    }

    fn paste_byte(&mut self, byte: u8) {
        self.pending.push(byte);
        if self.pending == PASTE_END {
            self.pending.clear();
            let text = String::from_utf8_lossy(&self.paste.take().unwrap_or_default()).into_owned();
            return self.out.push(Decoded::Input(Input::Paste(text)));
        }
        while !PASTE_END.starts_with(&self.pending) {
            let first = self.pending.remove(0);
            if let Some(paste) = self.paste.as_mut().filter(|paste| paste.len() < LONGEST_PASTE) {
                paste.push(first);
            }
        }
    }

    fn byte(&mut self, byte: u8, previous_at: Millis) {
        if mem::replace(&mut self.after_return, byte == b'\r') && matches!(byte, b'\n' | 0) {
            return;
        }
        self.is_overtaken = false;
        let esc_at = self.esc_at.take_if(|_| self.pending.is_empty() && byte != ESC);
        if esc_at.is_some_and(|at| self.last_byte_at < at + SEQUENCE_WAIT)
            && b"[]OP_".contains(&byte)
        {
            self.pending = vec![ESC];
            self.is_late = true;
        }
        // Alt-Backspace erases a word, as Ctrl-W does. Esc before any other key is still Esc.
        let is_prompt = self.last_byte_at < previous_at + ESC_WAIT;
        if self.pending == [ESC] && is_prompt && matches!(byte, 0x08 | 0x7f) {
            self.pending.clear();
            return self.press(Key::Ctrl('w'));
        }
        let continues = self.continues_with(byte);
        if !continues && byte == ESC {
            self.drop_interrupted();
            self.is_late = false;
            self.interrupted = Some((mem::take(&mut self.pending), previous_at));
        } else if !continues || self.pending.len() >= LONGEST_SEQUENCE {
            self.drop_pending();
            self.esc_at = None;
        }
        self.pending.push(byte);
        if self.is_complete(byte) {
            self.finish_sequence();
        }
    }

    fn continues_with(&self, byte: u8) -> bool {
        match self.pending[..] {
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
        }
    }

    /// `byte` is the last of what is pending.
    fn is_complete(&self, byte: u8) -> bool {
        match self.pending[..] {
            [] | [ESC] | [ESC, _] | [ESC, b'[', b'['] => false,
            [ESC, b'[', b'M', ..] => self.pending.len() == 6,
            [ESC, b']' | b'P' | b'_', ..] => byte == 0x07 || self.pending.ends_with(b"\x1b\\"),
            [ESC, ..] => byte >= b'@',
            [first, ..] => self.pending.len() >= first.leading_ones().min(4) as usize,
        }
    }

    fn finish_sequence(&mut self) {
        let sequence = mem::take(&mut self.pending);
        self.is_late = false;
        self.paste = (sequence == PASTE_START).then(Vec::new);
        let decoded = if self.paste.is_some() { None } else { meaning(&sequence) };
        let is_reply = matches!(decoded, Some(Decoded::Reply(_)));
        self.esc_at = self.esc_at.filter(|_| is_reply);
        match self.interrupted.take_if(|_| is_reply) {
            Some(resumed) => {
                (self.pending, self.last_byte_at) = resumed;
                self.is_overtaken = true;
            }
            None => self.drop_interrupted(),
        }
        self.out.extend(decoded);
    }
}
