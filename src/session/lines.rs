//! Plain play's loop: lines in and lines out, with no escape sequence.

use std::{
    collections::VecDeque,
    io, mem,
    ops::ControlFlow,
    time::{Duration, Instant},
};

use super::link::{Arrival, Link};
use crate::{
    audio::Sound,
    engine::{Millis, Music, printable},
    plain::Plain,
    terminal::{
        decoder::{Decoded, Decoder},
        editing::LineEditor,
    },
    ui::{Input, Key},
};

const IDLE: &str = "You were idle for too long, so the host is closing this connection.";
const LONGEST_LINE: usize = 200;
/// How often a link that is backed up is looked at again.
const BACKED_UP_POLL: Duration = Duration::from_millis(50);

#[derive(Debug, thiserror::Error)]
enum BadLine {
    #[error("That line is too long, and was ignored. The limit is {LONGEST_LINE} bytes.")]
    TooLong,
    #[error("That line is not text, and was ignored.")]
    NotText,
}

/// Gathers the bytes of a pipe into lines, however they were split.
#[derive(Default)]
struct LineReader {
    line: Vec<u8>,
    is_too_long: bool,
    after_return: bool,
}

impl LineReader {
    /// Returns the line that `byte` ends, if it ends one.
    fn push(&mut self, byte: u8) -> Option<Result<String, BadLine>> {
        match (mem::replace(&mut self.after_return, byte == b'\r'), byte) {
            (true, b'\n') => {}
            (_, b'\r' | b'\n') => return Some(self.finish()),
            _ if self.line.len() == LONGEST_LINE => self.is_too_long = true,
            _ => self.line.push(byte),
        }
        None
    }

    fn finish(&mut self) -> Result<String, BadLine> {
        let line = String::from_utf8(mem::take(&mut self.line)).ok();
        if mem::take(&mut self.is_too_long) {
            return Err(BadLine::TooLong);
        }
        let text = line.filter(|line| !line.contains(|c: char| c.is_control() && c != '\t'));
        text.map(|line| line.trim_start_matches('\u{feff}').into()).ok_or(BadLine::NotText)
    }
}

/// Plays until `quit` or the end of input, and returns what could not be saved. A terminal that
/// `is_raw` sends keys, so its lines are edited and echoed here.
pub fn run(plain: Plain, is_raw: bool, link: &mut impl Link) -> Vec<String> {
    let mut session = LineSession {
        plain,
        link,
        is_raw,
        reader: LineReader::default(),
        decoder: Decoder::default(),
        editor: LineEditor::new(LONGEST_LINE),
        sound: None,
        began: Instant::now(),
    };
    let _ = session.play();
    // The clock has run up to now, and the save must say so.
    session.editor.finish();
    let _ = session.answer(None);
    session.plain.close()
}

struct LineSession<'a, L> {
    plain: Plain,
    link: &'a mut L,
    is_raw: bool,
    reader: LineReader,
    decoder: Decoder,
    editor: LineEditor,
    /// What the link was last told.
    sound: Option<Sound>,
    began: Instant,
}

impl<L: Link> LineSession<'_, L> {
    fn play(&mut self) -> io::Result<()> {
        let mut typed = VecDeque::new();
        let mut has_ended = false;
        let mut last_input = self.began;
        loop {
            self.answer(None)?;
            // Lines wait while their answers would only queue.
            while !self.link.is_backed_up()
                && !self.plain.has_quit()
                && let Some(byte) = typed.pop_front()
            {
                if self.take(byte)?.is_break() {
                    return Ok(());
                }
            }
            if self.plain.has_quit() {
                return Ok(());
            } else if has_ended && typed.is_empty() {
                let piped = (!self.reader.line.is_empty()).then(|| self.reader.finish());
                let edited = (!self.editor.is_empty()).then(|| Ok(self.editor.finish()));
                return self.answer(piped.or(edited));
            }
            let idle =
                self.link.idle_time().map(|limit| limit.saturating_sub(last_input.elapsed()));
            if idle == Some(Duration::ZERO) {
                self.plain.say(IDLE.to_owned());
                return Ok(());
            }
            let waits = [
                self.plain.wake_in().map(Duration::from_millis),
                idle,
                typed.front().map(|_| BACKED_UP_POLL),
            ];
            match self.link.receive(waits.into_iter().flatten().min().unwrap_or(Duration::MAX)) {
                Some(Arrival::Bytes(bytes)) => {
                    typed.extend(bytes);
                    last_input = Instant::now();
                }
                Some(Arrival::EndOfInput) => has_ended = true,
                Some(Arrival::Stop | Arrival::HungUp) => return Ok(()),
                _ => {}
            }
        }
    }

    fn millis(&self) -> Millis {
        self.began.elapsed().as_millis() as Millis
    }

    /// Breaks when the player asks to leave.
    fn take(&mut self, byte: u8) -> io::Result<ControlFlow<()>> {
        if !self.is_raw {
            if let Some(line) = self.reader.push(byte) {
                self.answer(Some(line))?;
            }
            return Ok(ControlFlow::Continue(()));
        }
        let now = self.millis();
        let is_overdue = self.decoder.deadline(false).is_some_and(|deadline| deadline <= now);
        let expired = if is_overdue { self.decoder.expire() } else { Vec::new() };
        for decoded in expired.into_iter().chain(self.decoder.feed(&[byte], now)) {
            let Decoded::Input(Input::Key(key)) = decoded else { continue };
            match key {
                Key::Ctrl('c') => return Ok(ControlFlow::Break(())),
                Key::Ctrl('d') if self.editor.is_empty() => return Ok(ControlFlow::Break(())),
                Key::Ctrl('z') if self.link.can_suspend() => {
                    self.link.suspend();
                    self.editor.forget();
                }
                Key::Enter => {
                    self.link.send(b"\r\n")?;
                    let line = self.editor.finish();
                    self.answer(Some(Ok(line)))?;
                }
                key => self.editor.press(key),
            }
            let echo = self.editor.echo();
            self.send(&echo)?;
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Lets time pass, takes a line, and prints whatever there is to say.
    fn answer(&mut self, line: Option<Result<String, BadLine>>) -> io::Result<()> {
        self.plain.tick(self.millis());
        match line {
            Some(Ok(line)) => self.plain.line(&line),
            Some(Err(why)) => self.plain.say(why.to_string()),
            None => {}
        }
        let sound = self.plain.sound();
        if self.sound.as_ref() != Some(&sound) {
            self.link.set_sound(self.sound.insert(sound), Music::default());
        }
        self.plain.take_cues().into_iter().for_each(|cue| self.link.play(cue));
        let said = self.plain.take_lines();
        if said.is_empty() {
            return Ok(());
        }
        let ending = if self.is_raw { "\r\n" } else { "\n" };
        let lines = said.iter().flat_map(|lines| lines.lines());
        // A line that is half typed moves below what is said.
        let mut text = self.editor.hide();
        text.extend(lines.flat_map(|line| [printable(line), ending.into()]));
        text += &self.editor.echo();
        self.send(&text)
    }

    fn send(&mut self, text: &str) -> io::Result<()> {
        if text.is_empty() { Ok(()) } else { self.link.send(text.as_bytes()) }
    }
}
