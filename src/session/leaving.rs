//! Giving the terminal back, for good or for a while.

use std::{
    io,
    panic::resume_unwind,
    time::{Duration, Instant},
};

use super::{End, Session};
use crate::{
    session::{
        link::{Arrival, Link},
        pacer::FIRST_ANSWER,
    },
    terminal::decoder::{Decoded, Reply},
};

impl<L: Link> Session<L> {
    /// Saves, and restores the terminal. Returns what could not be saved, and the idle limit if
    /// that ended it. After a panic it does the same, and panics again.
    pub fn finish(mut self) -> (Vec<String>, Option<Duration>) {
        if !matches!(self.end, Some(End::Bug(_))) {
            self.app.tick(self.millis());
        }
        let troubles = self.app.close();
        if !matches!(self.end, Some(End::HungUp)) {
            let _ = self.hand_back();
        }
        match self.end {
            Some(End::Bug(panic)) => resume_unwind(panic),
            Some(End::Idle(limit)) => (troubles, Some(limit)),
            _ => (troubles, None),
        }
    }

    pub(super) fn suspend(&mut self) -> io::Result<()> {
        self.app.tick(self.millis());
        self.app.interrupt();
        self.hand_back()?;
        self.output.enter();
        if let Some(size) = self.link.suspend() {
            self.resize(size);
        }
        Ok(())
    }

    /// Restores the terminal, and reads the answers and mouse reports that are still on their way
    /// so that they do not land in the shell.
    fn hand_back(&mut self) -> io::Result<()> {
        let now = self.began.elapsed();
        self.output.restore();
        if self.pacer.ask(now) {
            self.output.ask();
        }
        self.output.flush(&mut self.link)?;
        let until = Instant::now() + self.pacer.owed(now).unwrap_or_default().min(FIRST_ANSWER);
        while self.pacer.owed(now).is_some() {
            let bytes = match self.link.receive(until.saturating_duration_since(Instant::now())) {
                Some(Arrival::Bytes(bytes)) => bytes,
                Some(Arrival::HungUp) | None => break,
                Some(_) => continue,
            };
            for decoded in self.decoder.feed(&bytes, self.millis()) {
                if matches!(decoded, Decoded::Reply(Reply::Attributes { .. })) {
                    self.pacer.answered(self.began.elapsed());
                }
            }
        }
        Ok(())
    }
}
