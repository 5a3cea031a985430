//! Joins a game's rules and view behind one interface, so that the arcade needs no type per game.

use super::{Cx, Scene, Status, Summary, View};
use crate::{
    engine::{
        Cue, GameId, Millis, Options, Outcome, Progress, Record, Rules, Run, RunError, Setup, Track,
    },
    ui::{Frame, Input, Rect},
};

pub enum Source {
    New(GameId, Setup),
    /// Where it was left, or at its end.
    Saved(Record),
    /// From its start, playing by itself.
    Replay(Record),
}

/// A game being played or watched. It starts paused.
pub trait Play {
    fn record(&self) -> &Record;
    fn clock(&self) -> Millis;
    fn deadline(&self) -> Option<Millis>;
    fn outcome(&self) -> Option<Outcome>;
    fn progress(&self) -> Progress;
    /// When the results may follow: the game time at which the finale is over.
    fn curtain(&self) -> Millis;
    fn lingers(&self) -> bool;

    fn pause(&mut self);
    /// Runs the clock up to `now`, the arcade's time, starting it if it was paused.
    fn advance(&mut self, now: Millis, cx: &mut Cx);
    /// Runs the clock up to a game time without the player, as a race or a replay does.
    fn run_to(&mut self, clock: Millis, cx: &mut Cx);
    /// `lag` is the age of the picture that the player saw. Returns whether a milestone was played.
    fn input(&mut self, input: &Input, lag: Millis, cx: &mut Cx) -> bool;
    fn back(&mut self) -> bool;
    fn give_up(&mut self, cx: &mut Cx);

    fn draw(&mut self, frame: &mut Frame, area: Rect, scene: &Scene);
    fn draw_details(&self, frame: &mut Frame, area: Rect);
    fn status(&self) -> Status;
    fn music(&self) -> Track;
    fn summary(&self) -> Summary;
    fn again(&self) -> Options;
    fn share(&self, ascii: bool) -> Option<String>;
}

pub fn open<V: View>(source: Source) -> Result<Box<dyn Play>, RunError> {
    let run = match source {
        Source::New(id, setup) => Run::start(id, setup)?,
        Source::Saved(record) => Run::load(record)?,
        Source::Replay(record) => Run::rewind(record)?,
    };
    let view = V::new(run.rules(), &run.record().setup, run.clock());
    let end_sounded = run.rules().outcome().is_some();
    Ok(Box::new(Playing { run, view, end_sounded }))
}

struct Playing<V: View> {
    run: Run<V::Rules>,
    view: V,
    end_sounded: bool,
}

impl<V: View> Playing<V> {
    fn show_events(&mut self, cx: &mut Cx) {
        for (at, event) in self.run.take_events() {
            cx.now = at;
            self.view.event(event, self.run.rules(), cx);
        }
        if let Some(outcome) = self
            .outcome()
            .filter(|_| !self.end_sounded && self.clock() >= self.record().clock + V::SUSPENSE)
        {
            self.end_sounded = true;
            cx.sound(if outcome.won { Cue::Win } else { Cue::Lose });
        }
    }
}

impl<V: View> Play for Playing<V> {
    fn record(&self) -> &Record {
        self.run.record()
    }

    fn clock(&self) -> Millis {
        self.run.clock()
    }

    fn deadline(&self) -> Option<Millis> {
        self.run.deadline()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.run.rules().outcome()
    }

    fn progress(&self) -> Progress {
        self.run.rules().progress(self.run.record().clock)
    }

    fn curtain(&self) -> Millis {
        self.run.record().clock + V::FINALE
    }

    fn lingers(&self) -> bool {
        V::LINGERS
    }

    fn pause(&mut self) {
        self.run.pause();
        self.view.paused(self.run.clock());
    }

    fn advance(&mut self, now: Millis, cx: &mut Cx) {
        self.run.resume(now);
        self.run.advance(now);
        self.show_events(cx);
    }

    fn run_to(&mut self, clock: Millis, cx: &mut Cx) {
        self.run.run_to(clock);
        self.view.ran_unattended();
        self.show_events(cx);
    }

    fn input(&mut self, input: &Input, lag: Millis, cx: &mut Cx) -> bool {
        cx.now = self.run.clock();
        cx.seen = cx.now.saturating_sub(lag);
        if let Some(action) = self.view.input(input, self.run.rules(), cx) {
            self.run.act(&action);
            self.show_events(cx);
        }
        self.run.take_milestone()
    }

    fn back(&mut self) -> bool {
        self.view.back()
    }

    fn give_up(&mut self, cx: &mut Cx) {
        self.run.give_up();
        self.show_events(cx);
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, scene: &Scene) {
        let outer = std::mem::replace(&mut frame.now, self.run.clock());
        frame.within(area, |frame| self.view.draw(frame, area, self.run.rules(), scene));
        if let Some(deadline) = self.run.deadline() {
            frame.wake_at(deadline);
        }
        if self.outcome().is_some() {
            frame.wake_at(self.record().clock + V::SUSPENSE);
        }
        frame.now = outer;
    }

    fn draw_details(&self, frame: &mut Frame, area: Rect) {
        frame.within(area, |frame| self.view.draw_details(frame, area, self.run.rules()));
    }

    fn status(&self) -> Status {
        self.view.status(self.run.rules(), self.run.clock())
    }

    fn music(&self) -> Track {
        self.view.music(self.run.rules())
    }

    fn summary(&self) -> Summary {
        self.view.summary(self.run.rules())
    }

    fn again(&self) -> Options {
        V::again(&self.run.record().setup)
    }

    fn share(&self, ascii: bool) -> Option<String> {
        V::share(self.run.rules(), &self.run.record().setup, ascii)
    }
}
