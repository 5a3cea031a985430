//! Joins a game's rules and view behind one interface, so that the arcade needs no type per game.

use std::any::Any;

use super::{Card, Context, ExtraPage, Headline, Request, Scene, Status, View};
use crate::{
    engine::{
        CommonAction, Cue, GameId, GameOptions, Impossible, InputUsed, Merit, Millis, Music,
        Options, Outcome, Progress, Record, Rules, Run, RunError, Setup, Start, stars_for,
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
pub trait Play: Any + Send {
    fn record(&self) -> &Record;
    fn clock(&self) -> Millis;
    fn deadline(&self) -> Option<Millis>;
    fn outcome(&self) -> Option<Outcome>;
    fn progress(&self) -> Progress;
    fn pars(&self) -> [u32; 3];
    fn merit(&self) -> Merit;
    /// The score that counts against other players, which a pause cannot raise.
    fn shared_score(&self) -> u32;
    fn audit(&self) -> Result<(), Impossible>;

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
    fn compare_with(&mut self, earlier: &mut dyn Iterator<Item = Record>);
    fn draw_details(&self, painter: &mut Painter, area: Rect);
    /// The game time at which the results may follow.
    fn finale_end(&self) -> Millis;
    fn lingers(&self) -> bool;
    fn extra_page(&self) -> Option<ExtraPage>;
    fn counts_in(&self) -> bool;
    fn asks_name(&self) -> bool;
    fn status(&self) -> Status;
    fn music(&self) -> Music;
    fn summary(&self) -> Headline;
    fn again(&self) -> Options;
    fn card(&self) -> Card;
    fn share(&self, ascii: bool) -> Option<String>;

    /// From now on, events are told in words. Returns how to play.
    fn speak(&mut self, cx: &mut Context) -> Vec<String>;
    fn look(&self) -> Vec<String>;
    fn read(&mut self, line: &str, cx: &mut Context);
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

    /// In plain play, runs past whatever the rules only show, since a reader need not wait for it.
    fn skip_showing(&mut self, cx: &mut Context) {
        while let (Some(words), Some(deadline)) = (V::WORDS, self.run.deadline())
            && (words.is_showing)(self.run.rules())
        {
            self.run_to(deadline, cx);
        }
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

    fn pars(&self) -> [u32; 3] {
        self.run.rules().pars()
    }

    fn merit(&self) -> Merit {
        let rules = self.run.rules();
        Merit {
            stars: stars_for(self.progress().score, rules.pars()),
            earns_streak: rules.earns_streak(),
            feats: V::FEATS.iter().map(|feat| (feat.medal, (feat.figure)(rules))).collect(),
        }
    }

    fn shared_score(&self) -> u32 {
        let despite = self.run.pauses().iter().map(|&pause| self.run.rules().score_despite(pause));
        despite.fold(self.progress().score, u32::min)
    }

    fn audit(&self) -> Result<(), Impossible> {
        self.run.rules().audit(&Start::of(&self.record().setup, self.record().rules)?)
    }

    fn finale_end(&self) -> Millis {
        self.run.record().clock + V::FINALE
    }

    fn lingers(&self) -> bool {
        V::LINGERS
    }

    fn extra_page(&self) -> Option<ExtraPage> {
        V::EXTRA_PAGE
    }

    fn counts_in(&self) -> bool {
        V::COUNTS_IN
    }

    fn asks_name(&self) -> bool {
        V::asks_name(self.run.rules())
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

    fn compare_with(&mut self, earlier: &mut dyn Iterator<Item = Record>) {
        self.view.compare_with(earlier);
    }

    fn draw_details(&self, painter: &mut Painter, area: Rect) {
        painter.within(area, |painter| self.view.draw_details(painter, area, self.run.rules()));
    }

    fn status(&self) -> Status {
        self.view.status(self.run.rules(), self.run.clock())
    }

    fn music(&self) -> Music {
        self.view.music(self.run.rules(), self.run.clock())
    }

    fn summary(&self) -> Headline {
        self.view.summary(self.run.rules())
    }

    fn again(&self) -> Options {
        let played = &self.record().setup.options;
        let read = <V::Rules as Rules>::Options::read(played).ok();
        let next = read.and_then(|read| read.again());
        next.map_or_else(|| played.clone(), |next| self.view.again(next).write())
    }

    fn card(&self) -> Card {
        let mut card = V::CARD(self.run.rules());
        if let Some(input) = InputUsed::of(self.record()) {
            card.boast = format!("{}, {}", card.boast, input.in_words());
        }
        card
    }

    fn speak(&mut self, cx: &mut Context) -> Vec<String> {
        let Some(words) = V::WORDS else { return Vec::new() };
        self.speaks = true;
        if !words.ranked && self.record().setup.ranked {
            self.run.control(CommonAction::Unrank);
        }
        self.skip_showing(cx);
        (words.help)(self.run.rules())
    }

    fn look(&self) -> Vec<String> {
        V::WORDS.map(|words| (words.look)(self.run.rules(), self.run.clock())).unwrap_or_default()
    }

    fn read(&mut self, line: &str, cx: &mut Context) {
        let Some(words) = V::WORDS else { return };
        match (words.read)(line, self.run.rules()) {
            Err(answer) => cx.ask(Request::Say(answer.to_string())),
            Ok(actions) => {
                for action in actions {
                    self.run.act(&action);
                    self.show_events(cx);
                }
            }
        }
        self.skip_showing(cx);
    }

    fn share(&self, ascii: bool) -> Option<String> {
        V::share(self.run.rules(), &self.run.record().setup, ascii)
    }
}
