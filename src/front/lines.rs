//! Plain play's loop: lines in and lines out, with no escape sequence and no redrawing.

use std::{
    io,
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

use super::link::{Arrival, Link};
use crate::{
    app::Plain,
    engine::{Millis, Music},
};

const LONGEST_LINE: usize = 200;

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
pub fn run(
    mut plain: Plain,
    raw: bool,
    link: &mut impl Link,
    arrivals: &Receiver<Arrival>,
) -> Vec<String> {
    link.set_sound(&plain.sound(), Music::default());
    let _ = converse(&mut plain, raw, link, arrivals);
    plain.close()
}

fn converse(
    plain: &mut Plain,
    raw: bool,
    link: &mut impl Link,
    arrivals: &Receiver<Arrival>,
) -> io::Result<()> {
    let (began, mut reader, ending) =
        (Instant::now(), LineReader::default(), if raw { "\r\n" } else { "\n" });
    let mut last_input = began;
    let answer = |plain: &mut Plain, link: &mut dyn Link, line: Option<Result<String, String>>| {
        plain.tick(began.elapsed().as_millis() as Millis);
        line.map(|line| line.map(|line| plain.line(&line)).map_err(|why| plain.say(why)));
        plain.take_cues().into_iter().for_each(|cue| link.play(cue));
        let text: String = plain
            .take_lines()
            .iter()
            .flat_map(|lines| lines.lines())
            .flat_map(|line| [line, ending])
            .collect();
        if text.is_empty() { Ok(()) } else { link.send(text.as_bytes()) }
    };
    answer(plain, link, None)?;
    while !plain.has_quit() {
        let idle = link.idle_time().map(|limit| limit.saturating_sub(last_input.elapsed()));
        let wait = [plain.wake_in().map(Duration::from_millis), idle].into_iter().flatten().min();
        match arrivals.recv_timeout(wait.unwrap_or(Duration::MAX)) {
            Ok(Arrival::Bytes(bytes)) => {
                last_input = Instant::now();
                for byte in bytes {
                    match byte {
                        _ if plain.has_quit() => break,
                        3 | 4 if raw => return Ok(()),
                        8 | 0x7f if raw => {
                            link.send(if reader.erase() { b"\x08 \x08" } else { b"" })?
                        }
                        _ => {
                            let line = reader.push(byte);
                            if raw && (line.is_some() || byte >= b' ') {
                                link.send(if line.is_some() {
                                    ending.as_bytes()
                                } else {
                                    std::slice::from_ref(&byte)
                                })?;
                            }
                            line.map_or(Ok(()), |line| answer(plain, link, Some(line)))?;
                        }
                    }
                }
            }
            Ok(Arrival::EndOfInput) if !reader.line.is_empty() => {
                return answer(plain, link, Some(reader.finish()));
            }
            Ok(Arrival::EndOfInput | Arrival::Stop | Arrival::HungUp)
            | Err(RecvTimeoutError::Disconnected) => break,
            Err(RecvTimeoutError::Timeout) if idle == wait => {
                return answer(
                    plain,
                    link,
                    Some(Err(
                        "You were idle for too long, so the host is closing this connection."
                            .into(),
                    )),
                );
            }
            _ => answer(plain, link, None)?,
        }
    }
    // The clock has run up to now, and the save must say so.
    answer(plain, link, None)
}
