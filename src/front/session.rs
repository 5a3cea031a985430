//! The event loop. It sleeps until input or the next deadline, takes all the input that has
//! arrived, and then draws one frame.

use std::{
    io,
    sync::mpsc::{Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

use base64::{Engine, engine::general_purpose::STANDARD};
use ratatui::buffer::Buffer;

use super::{
    decoder::{Decoded, Decoder},
    encoder::Encoder,
    pacer::{Pacer, QUESTION},
};
use crate::{
    app::{App, Effect},
    engine::{Cue, Millis, Music, Sound},
    ui::{Input, Rect, Size},
};

/// The alternate screen without cursor or wrapping; clicks, drags and bracketed paste.
const ENTER: &[u8] = b"\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?1000h\x1b[?1002h\x1b[?1006h\x1b[?2004h";
pub const RESTORE: &[u8] = b"\x1b[?1003l\x1b[?1002l\x1b[?1000l\x1b[?1006l\x1b[?2004l\x1b[?2026l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";
const FOLLOW_POINTER: &[u8] = b"\x1b[?1003h";
/// The mouse modes replace one another in most terminals, so the usual two are asked for again.
const IGNORE_POINTER: &[u8] = b"\x1b[?1003l\x1b[?1000h\x1b[?1002h";
/// How many arrivals are taken before a frame is considered, so that a flood cannot stop the picture.
const BATCH: usize = 256;

/// What can wake the loop.
#[derive(Debug)]
pub enum Arrival {
    Bytes(Vec<u8>),
    Resize(Size),
    /// Whether there is a sound device, after a try at opening one or its loss.
    Audio(bool),
    Notice(String),
    /// Something on the host has changed that the screen may show.
    News,
    #[cfg(unix)]
    Suspend,
    /// Someone else may have written to the screen.
    #[cfg(unix)]
    Repaint,
    /// Save and leave.
    Stop,
    /// Save; there is nobody left to draw for.
    HungUp,
}

/// The way to one player's screen and ears.
pub trait Link {
    fn send(&mut self, bytes: &[u8]) -> io::Result<()>;

    /// Whether what was sent before is still waiting, so that a frame now would only queue.
    fn is_backed_up(&self) -> bool {
        false
    }

    /// How long the player may do nothing before they are saved and dropped.
    fn idle_time(&self) -> Option<Duration> {
        None
    }

    /// The least time between frames that answer no key, where the processor is shared.
    fn rest(&self) -> Duration {
        Duration::ZERO
    }

    /// Whether there is a shell to go to and come back from.
    fn can_suspend(&self) -> bool {
        false
    }

    /// Takes the terminal again, after something else may have changed its modes.
    fn reclaim(&mut self) {}

    /// Hands the terminal to the shell, and returns its size when the player is back.
    fn suspend(&mut self) -> Option<Size> {
        None
    }

    /// Called after the first frame, and whenever either changes.
    fn set_sound(&mut self, sound: &Sound, music: Music);

    fn play(&mut self, cue: Cue);

    fn retry_audio(&mut self);
}

pub struct Session<'a, L: Link> {
    app: App,
    link: &'a mut L,
    arrivals: &'a Receiver<Arrival>,
    began: Instant,
    decoder: Decoder,
    encoder: Encoder,
    pacer: Pacer,
    picture: Buffer,
    out: Vec<u8>,
    /// When the picture next needs drawing, and whether that is in answer to a key.
    due: Option<Duration>,
    answers_key: bool,
    follows_pointer: bool,
    has_audio: bool,
    /// What the link was last told to play.
    sound: Option<(Sound, Music)>,
    last_input: Duration,
    last_drawn: Duration,
}

/// Why the loop ended.
enum End {
    Left,
    Idle(Duration),
    HungUp,
}

impl From<io::Error> for End {
    fn from(_: io::Error) -> Self {
        Self::HungUp
    }
}

impl<'a, L: Link> Session<'a, L> {
    pub fn new(
        app: App,
        size: Size,
        remote: bool,
        link: &'a mut L,
        arrivals: &'a Receiver<Arrival>,
    ) -> Self {
        Self {
            app,
            link,
            arrivals,
            began: Instant::now(),
            decoder: Decoder::default(),
            encoder: Encoder::default(),
            pacer: Pacer::new(remote),
            picture: Buffer::empty(Rect::new(0, 0, size.width, size.height)),
            out: [ENTER, QUESTION].concat(),
            due: Some(Duration::ZERO),
            answers_key: false,
            follows_pointer: false,
            has_audio: true,
            sound: None,
            last_input: Duration::ZERO,
            last_drawn: Duration::ZERO,
        }
    }

    /// Plays until the player leaves, then saves and restores their terminal. Returns what could
    /// not be saved. A panic does the same on its way out.
    pub fn run(mut self) -> Vec<String> {
        let played = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            // A link that has already failed will fail the first frame too.
            let _ = self.flush();
            loop {
                if let Err(end) = self.draw_if_due().and_then(|()| self.wait()) {
                    return end;
                }
            }
        }));
        if played.is_ok() {
            self.app.tick(self.millis());
        }
        let mut troubles = self.app.close();
        if let Ok(End::Idle(limit)) = played {
            troubles.push(format!(
                "You were idle for too long (the limit is {} s). Your game is saved.",
                limit.as_secs()
            ));
        }
        if !matches!(played, Ok(End::HungUp)) {
            let _ = self.hand_back();
        }
        played.map_or_else(|panic| std::panic::resume_unwind(panic), |_| troubles)
    }

    fn millis(&self) -> Millis {
        self.began.elapsed().as_millis() as Millis
    }

    fn next_frame(&self) -> Option<Duration> {
        let rested =
            if self.answers_key { Duration::ZERO } else { self.last_drawn + self.link.rest() };
        let due = self.due?.max(self.pacer.next_frame(self.answers_key)).max(rested);
        Some(if self.link.is_backed_up() {
            due.max(self.began.elapsed() + Duration::from_millis(100))
        } else {
            due
        })
    }

    fn wait(&mut self) -> Result<(), End> {
        let escape = self.decoder.deadline().map(Duration::from_millis);
        let idle = self.link.idle_time().map(|limit| self.last_input + limit);
        if let Some(idle) = idle.filter(|idle| *idle <= self.began.elapsed()) {
            return Err(End::Idle(idle.saturating_sub(self.last_input)));
        }
        let first = match [self.next_frame(), escape, idle].into_iter().flatten().min() {
            Some(until) => self.arrivals.recv_timeout(until.saturating_sub(self.began.elapsed())),
            None => self.arrivals.recv().map_err(Into::into),
        };
        match first {
            Ok(first) => {
                let arrivals = self.arrivals;
                std::iter::once(first)
                    .chain(arrivals.try_iter().take(BATCH))
                    .try_for_each(|arrival| self.take(arrival))
            }
            Err(RecvTimeoutError::Disconnected) => Err(End::HungUp),
            Err(RecvTimeoutError::Timeout)
                if escape.is_some_and(|escape| escape <= self.began.elapsed()) =>
            {
                let mut decoded = Vec::new();
                self.decoder.expire(&mut decoded);
                decoded.into_iter().try_for_each(|decoded| self.handle(decoded))
            }
            Err(RecvTimeoutError::Timeout) => Ok(()),
        }
    }

    fn take(&mut self, arrival: Arrival) -> Result<(), End> {
        match arrival {
            Arrival::Bytes(bytes) => {
                let mut decoded = Vec::new();
                self.decoder.feed(&bytes, self.millis(), &mut decoded);
                return decoded.into_iter().try_for_each(|decoded| self.handle(decoded));
            }
            Arrival::Resize(size) => self.resize(size),
            Arrival::Audio(available) => {
                self.has_audio = available;
                self.app.audio_reported(available);
            }
            Arrival::Notice(notice) => self.app.notify(notice),
            Arrival::News => {}
            #[cfg(unix)]
            Arrival::Suspend => self.suspend()?,
            #[cfg(unix)]
            Arrival::Repaint => self.repaint(),
            Arrival::Stop => return Err(End::Left),
            Arrival::HungUp => return Err(End::HungUp),
        }
        self.due = Some(Duration::ZERO);
        Ok(())
    }

    fn handle(&mut self, decoded: Decoded) -> Result<(), End> {
        let now = self.began.elapsed();
        let Decoded::Input(input) = decoded else {
            self.pacer.answered(now);
            return Ok(());
        };
        self.last_input = now;
        self.answers_key |= !matches!(input, Input::Hover(_) | Input::Drag(_));
        self.due = Some(Duration::ZERO);
        self.app.input(input, now.as_millis() as Millis, self.pacer.lag(now));
        self.carry_out_effects()
    }

    fn carry_out_effects(&mut self) -> Result<(), End> {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Cue(cue) => self.play(cue),
                Effect::Copy(text) => {
                    self.out.extend(format!("\x1b]52;c;{}\x07", STANDARD.encode(text)).bytes());
                }
                Effect::RetryAudio => {
                    self.update_sound();
                    self.link.retry_audio();
                }
                Effect::Repaint => self.repaint(),
                Effect::Suspend if self.link.can_suspend() => self.suspend()?,
                Effect::Suspend => self.app.interrupt(),
                Effect::Quit => return Err(End::Left),
            }
        }
        Ok(())
    }

    fn play(&mut self, cue: Cue) {
        self.update_sound();
        self.link.play(cue);
        // The bell has one sound, so it is kept for what must not be missed.
        let matters = matches!(cue, Cue::Turn | Cue::Refuse | Cue::Level | Cue::Win | Cue::Lose);
        if matters && !self.has_audio && self.app.sound().0.bell {
            self.out.push(0x07);
        }
    }

    fn update_sound(&mut self) {
        let (sound, music) = self.app.sound();
        if self.sound.as_ref().is_none_or(|last| (&last.0, last.1) != (sound, music)) {
            self.sound = Some((sound.clone(), music));
            self.link.set_sound(sound, music);
        }
    }

    fn repaint(&mut self) {
        self.link.reclaim();
        self.encoder.forget();
        self.out.extend(&ENTER[b"\x1b[?1049h".len()..]);
        self.follows_pointer = false;
    }

    fn resize(&mut self, size: Size) {
        self.app.tick(self.millis());
        self.app.resize(size);
        self.picture = Buffer::empty(Rect::new(0, 0, size.width, size.height));
        self.encoder.forget();
        self.answers_key = true;
    }

    fn draw_if_due(&mut self) -> Result<(), End> {
        let now = self.began.elapsed();
        if self.next_frame().is_none_or(|next| next > now) {
            return Ok(());
        }
        let millis = now.as_millis() as Millis;
        self.app.tick(millis);
        self.carry_out_effects()?;
        self.due =
            self.app.draw(&mut self.picture).map(|wait| Duration::from_millis(millis + wait));
        if self.follows_pointer != self.app.follows_pointer() {
            self.follows_pointer = !self.follows_pointer;
            self.out.extend(if self.follows_pointer { FOLLOW_POINTER } else { IGNORE_POINTER });
        }
        let complete = self.encoder.encode(&self.picture, self.pacer.budget(), &mut self.out);
        if self.pacer.sent(self.out.len(), now) {
            self.out.extend(QUESTION);
        }
        self.flush()?;
        (self.answers_key, self.last_drawn) = (false, now);
        self.update_sound();
        self.app.after_frame();
        if !complete || self.app.has_news() {
            self.due = Some(Duration::ZERO);
        }
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        let sent = if self.out.is_empty() { Ok(()) } else { self.link.send(&self.out) };
        self.out.clear();
        sent
    }

    fn suspend(&mut self) -> io::Result<()> {
        self.app.tick(self.millis());
        self.app.interrupt();
        self.hand_back()?;
        if let Some(size) = self.link.suspend() {
            self.resize(size);
        }
        self.out.extend(ENTER);
        self.follows_pointer = false;
        Ok(())
    }

    /// Restores the terminal, and reads the answers and mouse reports that are still on their way
    /// so that they do not land in the shell.
    fn hand_back(&mut self) -> io::Result<()> {
        let now = self.began.elapsed();
        self.out.extend(RESTORE);
        if self.pacer.ask(now) {
            self.out.extend(QUESTION);
        }
        self.flush()?;
        let until =
            Instant::now() + self.pacer.owed(now).unwrap_or_default().min(Duration::from_secs(2));
        let mut decoded = Vec::new();
        while self.pacer.owed(now).is_some() {
            match self.arrivals.recv_timeout(until.saturating_duration_since(Instant::now())) {
                Ok(Arrival::Bytes(bytes)) => self.decoder.feed(&bytes, 0, &mut decoded),
                Ok(Arrival::HungUp) | Err(_) => break,
                Ok(_) => {}
            }
            for _ in decoded.drain(..).filter(|decoded| *decoded == Decoded::Reply) {
                self.pacer.answered(self.began.elapsed());
            }
        }
        Ok(())
    }
}
