//! Plain play's loop: lines in and lines out, with no escape sequence and no redrawing.

use std::{
    collections::VecDeque,
    io,
    time::{Duration, Instant},
};

use super::link::{Arrival, Link};
use crate::{
    engine::{Millis, Music},
    plain::Plain,
};

const CTRL_C: u8 = 3;
const CTRL_D: u8 = 4;
const IDLE: &str = "You were idle for too long, so the host is closing this connection.";
const LONGEST_LINE: usize = 200;
/// How often a link that is backed up is looked at again.
const BACKED_UP_REST: Duration = Duration::from_millis(50);

/// Gathers bytes into lines, however they were split.
#[derive(Default)]
struct LineReader {
    line: Vec<u8>,
    is_too_long: bool,
    after_return: bool,
}

impl LineReader {
    /// Returns a finished line, or why it is refused.
    fn push(&mut self, byte: u8) -> Option<Result<String, String>> {
        match (std::mem::replace(&mut self.after_return, byte == b'\r'), byte) {
            (true, b'\n') => {}
            (_, b'\r' | b'\n') => return Some(self.finish()),
            _ if self.line.len() == LONGEST_LINE => self.is_too_long = true,
            _ => self.line.push(byte),
        }
        None
    }

    fn finish(&mut self) -> Result<String, String> {
        let line = String::from_utf8(std::mem::take(&mut self.line)).ok();
        if std::mem::take(&mut self.is_too_long) {
            return Err(format!(
                "That line is too long, and was ignored. The limit is {LONGEST_LINE} bytes."
            ));
        }
        let text = line.filter(|line| !line.contains(|c: char| c.is_control() && c != '\t'));
        text.map(|line| line.trim_start_matches('\u{feff}').into())
            .ok_or_else(|| "That line is not text, and was ignored.".into())
    }

    fn erase(&mut self) -> bool {
        std::iter::from_fn(|| self.line.pop()).any(|byte| byte & 0xc0 != 0x80)
    }
}

/// Plays until `quit` or the end of input. A `raw` terminal, as `ssh -t` gives, edits nothing itself.
/// Returns what could not be saved.
pub fn run(plain: Plain, raw: bool, link: &mut impl Link) -> Vec<String> {
    link.set_sound(&plain.sound(), Music::default());
    let (began, reader) = (Instant::now(), LineReader::default());
    let mut talk = Conversation { plain, raw, link, reader, began };
    let _ = talk.converse();
    // The clock has run up to now, and the save must say so.
    let _ = talk.answer(None);
    talk.plain.close()
}

struct Conversation<'a, L> {
    plain: Plain,
    raw: bool,
    link: &'a mut L,
    reader: LineReader,
    began: Instant,
}

impl<L: Link> Conversation<'_, L> {
    fn converse(&mut self) -> io::Result<()> {
        let (mut typed, mut has_ended, mut last_input) = (VecDeque::new(), false, self.began);
        loop {
            self.answer(None)?;
            // Lines wait while their answers would only queue.
            while !self.link.is_backed_up()
                && let Some(byte) = typed.pop_front()
            {
                if (self.raw && matches!(byte, CTRL_C | CTRL_D)) || self.plain.has_quit() {
                    return Ok(());
                }
                self.take(byte)?;
            }
            if self.plain.has_quit() {
                return Ok(());
            } else if has_ended && typed.is_empty() {
                let unfinished = (!self.reader.line.is_empty()).then(|| self.reader.finish());
                return self.answer(unfinished);
            }
            let idle =
                self.link.idle_time().map(|limit| limit.saturating_sub(last_input.elapsed()));
            if idle == Some(Duration::ZERO) {
                return self.answer(Some(Err(IDLE.into())));
            }
            let waits = [
                self.plain.wake_in().map(Duration::from_millis),
                idle,
                typed.front().map(|_| BACKED_UP_REST),
            ];
            match self.link.receive(waits.into_iter().flatten().min().unwrap_or(Duration::MAX)) {
                Some(Arrival::Bytes(bytes)) => {
                    typed.extend(bytes);
                    last_input = Instant::now();
                }
                Some(Arrival::EndOfInput) => has_ended = true,
                Some(Arrival::Stop | Arrival::HungUp) => {
                    return Ok(());
                }
                _ => {}
            }
        }
    }

    fn take(&mut self, byte: u8) -> io::Result<()> {
        if self.raw && matches!(byte, 0x08 | 0x7f) {
            return if self.reader.erase() { self.link.send(b"\x08 \x08") } else { Ok(()) };
        }
        match self.reader.push(byte) {
            None if self.raw && byte >= b' ' => self.link.send(&[byte]),
            None => Ok(()),
            line => {
                if self.raw {
                    self.link.send(b"\r\n")?;
                }
                self.answer(line)
            }
        }
    }

    /// Lets time pass, takes a line or its refusal, and prints whatever there is to say.
    fn answer(&mut self, line: Option<Result<String, String>>) -> io::Result<()> {
        self.plain.tick(self.began.elapsed().as_millis() as Millis);
        match line {
            Some(Ok(line)) => self.plain.line(&line),
            Some(Err(why)) => self.plain.say(why),
            None => {}
        }
        self.plain.take_cues().into_iter().for_each(|cue| self.link.play(cue));
        let (said, ending) = (self.plain.take_lines(), if self.raw { "\r\n" } else { "\n" });
        let lines = said.iter().flat_map(|lines| lines.lines());
        let text: String = lines.flat_map(|line| [line, ending]).collect();
        if text.is_empty() { Ok(()) } else { self.link.send(text.as_bytes()) }
    }
}
