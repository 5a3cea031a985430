//! A terminal's part: it honours synchronized output, and answers questions.

use std::{
    io::{Read, Write},
    sync::{Condvar, Mutex},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Question {
    Attributes,
    Cursor,
    Colour,
    Name,
    Images,
    CellSize,
}

impl Question {
    /// How it ends on the wire.
    fn ending(self) -> &'static [u8] {
        match self {
            Self::Attributes => b"\x1b[c",
            Self::Cursor => b"\x1b[6n",
            Self::Colour => b"\x1bP$qm\x1b\\",
            Self::Name => b"\x1b[>0q",
            Self::Images => b"a=q,t=d,f=24;AAAA\x1b\\",
            Self::CellSize => b"\x1b[16t",
        }
    }
}

pub struct Display {
    pub parser: vt100::Parser,
    pub raw: Vec<u8>,
    pub closed: bool,
}

pub fn emulate(
    mut reader: impl Read,
    display: &(Mutex<Display>, Condvar),
    replies: &[(Question, String)],
    keyboard: &Mutex<Box<dyn Write + Send>>,
) {
    let mut chunk = vec![0; 1 << 16];
    let mut parsed = 0;
    let mut in_frame = false;
    while let Ok(count @ 1..) = reader.read(&mut chunk) {
        let mut shown = display.0.lock().unwrap();
        let Display { parser, raw, closed } = &mut *shown;
        let mut ready = parsed;
        let mut answers = String::new();
        for &byte in &chunk[..count] {
            raw.push(byte);
            if matches!(byte, b'c' | b'h' | b'l' | b'n' | b'q' | b't' | b'\\') {
                in_frame =
                    raw.ends_with(b"\x1b[?2026h") || (in_frame && !raw.ends_with(b"\x1b[?2026l"));
                let asked = replies.iter().filter(|(question, _)| raw.ends_with(question.ending()));
                answers.extend(asked.map(|(_, reply)| reply.as_str()));
            }
            if !in_frame {
                ready = raw.len();
            }
        }
        parser.process(&raw[parsed..ready]);
        parsed = ready;
        // Answered before anyone sees the frame, so that a click on it comes after its answer.
        let _ = keyboard.lock().unwrap().write_all(answers.as_bytes());
        if *closed {
            return;
        }
        drop(shown);
        display.1.notify_all();
    }
    display.0.lock().unwrap().closed = true;
    display.1.notify_all();
}
