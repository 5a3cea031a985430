//! The event loop. Each turn takes all the input that has arrived and draws one frame, and between
//! turns it sleeps until input or the next deadline.

mod leaving;
pub mod lines;
pub mod link;
pub mod local;
mod output;
pub mod pacer;
mod sound;

use std::{
    any::Any,
    io,
    panic::{AssertUnwindSafe, catch_unwind},
    time::{Duration, Instant},
};

use self::{
    link::{Arrival, Distance, FrameGaps, Link},
    output::Output,
    pacer::{FIRST_ANSWER, Pacer},
};
use crate::{
    app::App,
    audio::Sound,
    engine::{Millis, Music},
    player::{Effect, settings},
    terminal::{
        decoder::{Decoded, Decoder, Reply},
        detect::{Guess, TerminalKind},
        graphics::Conditions,
        probe::Probe,
    },
    ui::{Input, NextFrame, Size},
};

/// How many arrivals are taken before a frame is considered, so that a flood cannot stop the picture.
const BATCH: usize = 256;
/// With longer between its frames, an animation looks worse than none.
const SLOWEST_DECORATION: Duration = Duration::from_millis(120);

pub struct Session<L: Link> {
    app: App,
    link: L,
    began: Instant,
    decoder: Decoder,
    output: Output,
    pacer: Pacer,
    probe: Probe,
    /// Until when the probe's answers are waited for.
    probing_until: Option<Duration>,
    due: Due,
    answers_key: bool,
    is_silent: bool,
    has_audio: bool,
    /// What the link was last told to play.
    sound: Option<(Sound, Music)>,
    last_input: Duration,
    last_drawn: Duration,
    end: Option<End>,
}

/// When the picture next needs drawing, for each kind of reason.
#[derive(Default)]
struct Due {
    play: Option<Duration>,
    decoration: Option<Duration>,
    /// Another player has done something that the screen may show.
    news: Option<Duration>,
}

/// What the terminal has not sent in time.
#[derive(Clone, Copy)]
enum Timer {
    /// The rest of a sequence.
    Escape,
    Silence,
    Probe,
}

/// Why the loop ended.
enum End {
    Left,
    Idle(Duration),
    HungUp,
    Bug(Box<dyn Any + Send>),
}

impl From<io::Error> for End {
    fn from(_: io::Error) -> Self {
        Self::HungUp
    }
}

impl<L: Link> Session<L> {
    pub fn new(mut app: App, guess: Guess, distance: Distance, mut link: L) -> Self {
        let probe = Probe::new(guess);
        let mut output = Output::new(app.size(), guess.kind == TerminalKind::Screen);
        output.write(probe.questions(app.settings().is_on(settings::ASCII)));
        output.ask();
        // A link that has already failed will fail the first frame too.
        let _ = output.flush(&mut link);
        Self {
            app,
            link,
            began: Instant::now(),
            decoder: Decoder::default(),
            output,
            pacer: Pacer::new(distance),
            probe,
            probing_until: Some(FIRST_ANSWER),
            due: Due { play: Some(Duration::ZERO), ..Due::default() },
            answers_key: false,
            is_silent: false,
            has_audio: true,
            sound: None,
            last_input: Duration::ZERO,
            last_drawn: Duration::ZERO,
            end: None,
        }
    }

    /// Takes every turn on this thread.
    pub fn take_turns(&mut self) {
        let mut wait = Some(Duration::ZERO);
        while let Some(most) = wait {
            wait = self.turn(most);
        }
    }

    /// Waits up to `wait` for an arrival, and does what there is to do. Returns how long it may be
    /// left alone if nothing arrives, or `None` when it is time to [`Self::finish`].
    pub fn turn(&mut self, wait: Duration) -> Option<Duration> {
        let turn = catch_unwind(AssertUnwindSafe(|| {
            let has_more = self.take_arrivals(wait)?;
            self.draw_if_due()?;
            let wait = self.next_wait()?;
            Ok(if has_more { Duration::ZERO } else { wait })
        }));
        turn.unwrap_or_else(|panic| Err(End::Bug(panic))).map_err(|end| self.end = Some(end)).ok()
    }

    fn millis(&self) -> Millis {
        self.began.elapsed().as_millis() as Millis
    }

    fn redraw(&mut self) {
        self.due.play = Some(Duration::ZERO);
    }

    fn next_frame(&self) -> Option<Duration> {
        let gaps = if self.answers_key { FrameGaps::default() } else { self.link.frame_gaps() };
        let after = |due: Option<Duration>, gap: Duration| Some(due?.max(self.last_drawn + gap));
        let times = [
            after(self.due.play, gaps.play),
            after(self.due.decoration, gaps.decoration),
            after(self.due.news, gaps.news),
        ];
        let due = times.into_iter().flatten().min()?;
        let due = due.max(self.pacer.next_frame(self.answers_key));
        Some(if self.link.is_backed_up() {
            due.max(self.began.elapsed() + Duration::from_millis(100))
        } else {
            due
        })
    }

    fn timers(&self, now: Duration) -> [(Option<Duration>, Timer); 3] {
        let escape = self.decoder.deadline(self.pacer.expects_answer(now));
        [
            (escape.map(Duration::from_millis), Timer::Escape),
            (self.pacer.silent_at().filter(|_| !self.is_silent), Timer::Silence),
            (self.probing_until, Timer::Probe),
        ]
    }

    fn next_wait(&self) -> Result<Duration, End> {
        let now = self.began.elapsed();
        let idle = self.link.idle_time().map(|limit| self.last_input + limit);
        if let Some(idle) = idle.filter(|idle| *idle <= now) {
            return Err(End::Idle(idle.saturating_sub(self.last_input)));
        }
        let times = self.timers(now).map(|(at, _)| at).into_iter().chain([self.next_frame(), idle]);
        Ok(times.flatten().min().map_or(Duration::MAX, |until| until.saturating_sub(now)))
    }

    /// Returns whether more may be waiting.
    fn take_arrivals(&mut self, wait: Duration) -> Result<bool, End> {
        let Some(first) = self.link.receive(wait) else {
            let now = self.began.elapsed();
            let passed =
                self.timers(now).into_iter().find(|(at, _)| at.is_some_and(|at| at <= now));
            return passed.map_or(Ok(()), |(_, timer)| self.time_out(timer)).map(|()| false);
        };
        self.take(first)?;
        for _ in 0..BATCH {
            let Some(arrival) = self.link.receive(Duration::ZERO) else { return Ok(false) };
            self.take(arrival)?;
        }
        Ok(true)
    }

    fn time_out(&mut self, timer: Timer) -> Result<(), End> {
        match timer {
            Timer::Escape => {
                return self.decoder.expire().into_iter().try_for_each(|key| self.handle(key));
            }
            Timer::Silence => self.set_silent(true),
            Timer::Probe => {
                self.probing_until = None;
                self.probe.give_up();
                self.apply_probe();
            }
        }
        Ok(())
    }

    fn set_silent(&mut self, is_silent: bool) {
        if std::mem::replace(&mut self.is_silent, is_silent) != is_silent {
            self.app.set_silent(is_silent, self.millis());
            self.redraw();
        }
    }

    fn take(&mut self, arrival: Arrival) -> Result<(), End> {
        match arrival {
            Arrival::Bytes(bytes) => {
                self.pacer.heard();
                self.set_silent(false);
                let decoded = self.decoder.feed(&bytes, self.millis());
                return decoded.into_iter().try_for_each(|decoded| self.handle(decoded));
            }
            Arrival::Resize(size) => self.resize(size),
            Arrival::WindowCell(cell) => {
                self.probe.set_window_cell(cell);
                self.apply_probe();
                return Ok(());
            }
            Arrival::Audio(available) => {
                self.has_audio = available;
                self.app.audio_reported(available);
            }
            Arrival::Notice(notice) => self.app.notify(notice),
            Arrival::Distance(distance) => self.pacer.distance = distance,
            Arrival::News => {
                self.due.news = Some(Duration::ZERO);
                return Ok(());
            }
            Arrival::EndOfInput => {}
            #[cfg(unix)]
            Arrival::Suspend => self.suspend()?,
            #[cfg(unix)]
            Arrival::Repaint => self.repaint(),
            Arrival::Stop => return Err(End::Left),
            Arrival::HungUp => return Err(End::HungUp),
        }
        self.redraw();
        Ok(())
    }

    fn handle(&mut self, decoded: Decoded) -> Result<(), End> {
        let now = self.began.elapsed();
        match decoded {
            Decoded::Reply(reply) => {
                if matches!(reply, Reply::Attributes { .. }) {
                    self.pacer.answered(now);
                    self.probing_until = None;
                }
                let was_waiting = self.probe.is_cell_stale();
                self.probe.hear(&reply);
                if was_waiting && !self.probe.is_cell_stale() {
                    self.redraw();
                }
                if self.probe.is_done() {
                    self.apply_probe();
                }
                Ok(())
            }
            Decoded::Input(input) => {
                self.last_input = now;
                self.answers_key |= !matches!(input, Input::Hover(_) | Input::Drag(_));
                self.redraw();
                self.app.input(input, now.as_millis() as Millis, self.pacer.lag(now));
                self.carry_out_effects()
            }
        }
    }

    fn apply_probe(&mut self) {
        let settings = self.app.settings();
        let before = settings.look;
        let lacked_pixels = settings.lacks_pixels();
        if settings.terminal() == self.probe.terminal {
            return;
        }
        settings.set_terminal(self.probe.terminal);
        // Without Unicode, the first frame's characters have spilled over their neighbours.
        if settings.look.ascii && !before.ascii {
            self.output.repaint();
        }
        if settings.lacks_pixels() && !lacked_pixels {
            let notice = "This terminal shows no pixel graphics, so cells are drawn instead.";
            self.app.notify(notice.into());
        }
        self.redraw();
    }

    fn carry_out_effects(&mut self) -> Result<(), End> {
        for effect in self.app.take_effects() {
            match effect {
                Effect::Cue(cue) => self.play(cue),
                Effect::Copy(text) => {
                    self.output.copy(&text);
                    self.link.copy(&text);
                }
                Effect::RetryAudio => {
                    self.update_sound(None);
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

    fn repaint(&mut self) {
        self.link.reclaim();
        self.output.repaint();
    }

    fn resize(&mut self, size: Size) {
        self.app.tick(self.millis());
        self.app.resize(size);
        self.output.resize(size);
        self.output.write(self.probe.questions_after_resize());
        self.answers_key = true;
    }

    fn draw_if_due(&mut self) -> Result<(), End> {
        let now = self.began.elapsed();
        let Some(due) = self.next_frame().filter(|due| *due <= now) else { return Ok(()) };
        let millis = now.as_millis() as Millis;
        let frame_gaps = self.link.frame_gaps();
        self.app.set_crowded(frame_gaps.decoration > SLOWEST_DECORATION);
        self.app.tick(millis);
        self.carry_out_effects()?;
        self.output.set_image_format(self.probe.terminal.images.format());
        let conditions = Conditions {
            now: self.began + now,
            remote_rate: self.pacer.remote_rate(),
            delay: self.pacer.delay(),
            host_round: frame_gaps.play,
        };
        // An image made for cells of another size would spill over, and could scroll the screen.
        let conditions = (!self.probe.is_cell_stale()).then_some(conditions);
        let (drawn, unfinished) = self.output.draw(&mut self.app, self.pacer.budget(), conditions);
        let at = |wait: Millis| Duration::from_millis(millis + wait);
        let NextFrame { play, decoration } = drawn.next_frame;
        let play = play.map(at).into_iter().chain(unfinished.map(|wait| now + wait)).min();
        self.due = Due { play, decoration: decoration.map(at), news: None };
        if self.pacer.sent(self.output.pending(), now, frame_gaps.question) {
            self.output.ask();
        }
        self.output.flush(&mut self.link)?;
        // Counting from when it was due keeps a queue's delays from adding up to a lower rate.
        let is_on_time = !std::mem::take(&mut self.answers_key) && now < due + frame_gaps.play;
        self.last_drawn = if is_on_time { due } else { now };
        self.update_sound(Some(drawn.music));
        self.app.after_frame();
        if self.app.has_news() {
            self.redraw();
        }
        Ok(())
    }
}
