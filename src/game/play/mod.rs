//! Joins a game's rules and view behind one interface, so that the arcade needs no type per game.

mod review;
mod spoken;

use std::any::Any;

use self::{review::Review, spoken::Spoken};
use super::{Context, Request, Scene, Status, View};
use crate::{
    engine::{
        CommonAction, Cue, GameId, Millis, Music, Outcome, Progress, Record, Rules, Run, RunError,
        Setup,
    },
    ui::{Input, Painter, Rect},
};

pub enum Source {
    New(GameId, Setup),
    /// Where it was left, or at its end.
    Saved(Record),
    /// From its start, playing by itself.
    Replay(Record),
}

/// A game being played or watched. Its time passes only in [`Play::run_to`]. Most methods pass
/// on to [`Run`], [`Rules`] or [`View`], which describe them.
pub trait Play: Review + Spoken + Any + Send {
    fn record(&self) -> &Record;
    fn clock(&self) -> Millis;
    fn deadline(&self) -> Option<Millis>;
    fn outcome(&self) -> Option<Outcome>;
    fn progress(&self) -> Progress;

    fn run_to(&mut self, clock: Millis, cx: &mut Context);
    /// Adds lines of a log to what happens as it runs.
    fn follow(&mut self, lines: Vec<String>) -> Result<(), RunError>;
    /// `lag` is the age of the picture that the player saw.
    fn input(&mut self, input: &Input, lag: Millis, cx: &mut Context);
    fn control(&mut self, control: CommonAction, cx: &mut Context);
    /// Whether an action that must be on disk has been played since the last call.
    fn take_milestone(&mut self) -> bool;
    fn back(&mut self) -> bool;
    fn paused(&mut self);

    /// `ghost` is another run of the same game.
    fn draw(&mut self, painter: &mut Painter, area: Rect, scene: &Scene, ghost: Option<&dyn Play>);
    /// The game time at which the results may follow.
    fn finale_end(&self) -> Millis;
    fn lingers(&self) -> bool;
    fn counts_in(&self) -> bool;
    fn status(&self) -> Status;
    fn music(&self) -> Music;
}

pub fn open<V: View>(source: Source) -> Result<Box<dyn Play>, RunError> {
    let run = match source {
        Source::New(id, setup) => Run::start(id, setup)?,
        Source::Saved(record) => Run::load(record)?,
        Source::Replay(record) => Run::rewind(record)?,
    };
    let view = V::new(run.rules(), &run.record().setup, run.clock());
    let end_sounded = run.rules().outcome().is_some();
    Ok(Box::new(Playing { run, view, end_sounded, speaks: false }))
}

struct Playing<V: View> {
    run: Run<V::Rules>,
    view: V,
    end_sounded: bool,
    speaks: bool,
}

impl<V: View> Playing<V> {
    fn end_sound_time(&self) -> Millis {
        self.record().clock + V::SUSPENSE
    }

    fn show_events(&mut self, cx: &mut Context) {
        for (at, event) in self.run.take_events() {
            cx.now = at;
            if let Some(words) = V::WORDS.filter(|_| self.speaks) {
                let lines = (words.tell)(&event, self.run.rules(), at);
                cx.requests.extend(lines.into_iter().map(Request::Say));
            }
            self.view.event(event, self.run.rules(), cx);
        }
        if let Some(outcome) = self.outcome()
            && !self.end_sounded
            && self.clock() >= self.end_sound_time()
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
        self.run.rules().progress()
    }

    fn finale_end(&self) -> Millis {
        self.run.record().clock + V::FINALE
    }

    fn lingers(&self) -> bool {
        V::LINGERS
    }

    fn counts_in(&self) -> bool {
        V::COUNTS_IN
    }

    fn paused(&mut self) {
        self.view.paused(self.run.clock());
    }

    fn run_to(&mut self, clock: Millis, cx: &mut Context) {
        self.run.run_to(clock);
        self.show_events(cx);
    }

    fn follow(&mut self, lines: Vec<String>) -> Result<(), RunError> {
        self.run.follow(lines)
    }

    fn input(&mut self, input: &Input, lag: Millis, cx: &mut Context) {
        cx.now = self.run.clock();
        cx.seen = cx.now.saturating_sub(lag);
        if let Some(action) = self.view.input(input, self.run.rules(), cx) {
            self.run.act(&action);
            self.show_events(cx);
        }
    }

    fn take_milestone(&mut self) -> bool {
        self.run.take_milestone()
    }

    fn back(&mut self) -> bool {
        self.view.back()
    }

    fn control(&mut self, control: CommonAction, cx: &mut Context) {
        self.run.control(control);
        self.show_events(cx);
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect, scene: &Scene, ghost: Option<&dyn Play>) {
        let ghost = ghost.and_then(|ghost| (ghost as &dyn Any).downcast_ref::<Self>());
        let arcade_time = std::mem::replace(&mut painter.now, self.run.clock());
        painter.within(area, |painter| {
            self.view.draw(painter, area, self.run.rules(), scene);
            if let Some(ghost) = ghost {
                self.view.draw_ghost(painter, area, self.run.rules(), ghost.run.rules());
            }
        });
        if let Some(deadline) = self.run.deadline() {
            painter.wake_at(deadline);
        }
        if self.outcome().is_some() {
            painter.wake_at(self.end_sound_time());
        }
        painter.now = arcade_time;
    }

    fn status(&self) -> Status {
        self.view.status(self.run.rules(), self.run.clock())
    }

    fn music(&self) -> Music {
        self.view.music(self.run.rules(), self.run.clock())
    }
}
