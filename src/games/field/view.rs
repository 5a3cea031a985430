//! During a game: the targets, what becomes of them, and the locked panel.

use super::{
    Presentation,
    action::Action,
    aim::Aim,
    panel::Panel,
    round::{Event, Round},
    scenery,
    sprite::Viewport,
    stage::{self, Layout},
    target::Target,
};
use crate::{
    engine::{Cue, Millis, Setup, countdown},
    games::kit::{Context, Request, Scene, Status, Summary, View},
    ui::{
        self, Frame, Input, Key, Position, Rect, effects,
        font::Title,
        widgets::{FormEvent, Hint, toast},
    },
};

/// How long the mark of a miss stays.
const MISS_MARK: Millis = 350;
/// Stop takes the key and the place of Start and Resume, so at first it ignores a second press.
const STOP_GUARD: Millis = 500;

/// A hit whose burst and points are still in the air.
struct Impact {
    target: Target,
    age: Millis,
    points: u32,
    at: Millis,
}

pub struct FieldView<P> {
    panel: Panel<P>,
    /// The field as it was last drawn, which is what a click is aimed at.
    viewport: Viewport,
    impacts: Vec<Impact>,
    miss: Option<(Position, Millis)>,
    /// When the clock last started.
    started: Millis,
}

impl<P: Presentation> View for FieldView<P> {
    type Rules = Round<P>;

    fn new(_: &Round<P>, setup: &Setup, now: Millis) -> Self {
        let panel = Panel::new(&setup.options, true);
        Self { panel, viewport: Viewport::default(), impacts: Vec::new(), miss: None, started: now }
    }

    fn input(&mut self, input: &Input, round: &Round<P>, cx: &mut Context) -> Option<Action> {
        let aim = Aim::new(cx.seen, cx.now);
        match *input {
            Input::Click(cell) if self.viewport.area.contains(cell) => {
                let action = aim.click(cell, self.viewport, round.targets());
                self.miss = (action == Action::Miss).then_some((cell, cx.now));
                Some(action)
            }
            Input::Key(Key::Char(letter @ 'a'..='z')) => Some(aim.key(letter, round.targets())),
            _ => {
                if let Some(FormEvent::Pressed(_)) = self.panel.input(input)
                    && cx.now >= self.started + STOP_GUARD
                {
                    cx.ask(Request::Abandon);
                }
                None
            }
        }
    }

    fn event(&mut self, event: Event, _: &Round<P>, cx: &mut Context) {
        cx.sound(match event {
            Event::Hit { .. } => Cue::Hit { step: 0, pan: 0 },
            Event::Missed => Cue::Miss,
            Event::Locked => Cue::Refuse,
            Event::Tick => Cue::Tick,
        });
        if let Event::Hit { target, age, points } = event {
            self.impacts.retain(|impact| cx.now < impact.at + effects::FLOAT);
            self.impacts.push(Impact { target, age, points, at: cx.now });
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, round: &Round<P>, scene: &Scene) {
        let Layout { panel, time_bar, field } = Layout::of(area);
        self.viewport = Viewport::new(frame, field);
        self.panel.draw(frame, panel, scene);
        frame.within(field, |frame| {
            scenery::draw(frame, field, P::sky(frame.theme));
            self.draw_play(frame, round);
        });
        let left = round.time_left(frame.now);
        let shortens_in = stage::draw_time_bar(frame, time_bar, left, round.duration);
        if round.ended.is_none() {
            frame.wake_at(frame.now + shortens_in);
            frame.follow_countdown(left);
        } else if left == 0 {
            let sign = ui::centered(ui::rows(field, 0, field.height * 3 / 4), field.width, 11);
            Title { words: "Time up", colors: &[frame.theme.yellow], entrance: round.ended }
                .draw(frame, sign);
        }
        if frame.now < round.locked_until {
            toast(frame, time_bar, "Wrong key: locked for a moment", frame.theme.red);
            frame.wake_at(round.locked_until);
        }
    }

    fn status(&self, round: &Round<P>, now: Millis) -> Status {
        let how = if round.uses_keys {
            Hint::keys("A-Z", format!("hit the {} with that letter", P::TARGET))
        } else {
            Hint::keys("Click", format!("a {}", P::TARGET))
        };
        Status {
            figures: vec![
                format!("Score {}", round.tally.score),
                format!("Time {}", countdown(round.time_left(now))),
            ],
            hints: vec![Hint::key(Key::Enter, "stop"), how],
            takes_letters: round.uses_keys,
            follows_pointer: P::SHOWS_CURSOR,
            ..Status::default()
        }
    }

    fn paused(&mut self, now: Millis) {
        self.started = now;
    }

    fn music(&self, _: &Round<P>, _: Millis) -> crate::engine::Music {
        let track = { P::MUSIC };
        track.into()
    }

    fn summary(&self, _: &Round<P>) -> Summary {
        Summary { headline: "Game over".into(), toast: None }
    }

    fn draw_details(&self, frame: &mut Frame, area: Rect, round: &Round<P>) {
        round.spawner.report(&round.tally).draw(frame, area, &round.tally.reactions);
    }
}

impl<P: Presentation> FieldView<P> {
    /// In layers, so that no shard hides a target and nothing hides a letter.
    fn draw_play(&self, frame: &mut Frame, round: &Round<P>) {
        let (theme, viewport) = (frame.theme, self.viewport);
        let struck =
            |impact: &Impact| viewport.sprite(&impact.target, impact.target.born + impact.age);
        for impact in &self.impacts {
            let (sprite, color) = (struck(impact), stage::color_of(&impact.target, theme));
            effects::burst(
                frame,
                sprite.center(),
                sprite.size as f32 * 0.65 + 2.0,
                color,
                impact.at,
            );
        }
        for target in &round.escaped {
            stage::draw_escape(frame, viewport, target);
        }
        for target in &round.live {
            stage::draw_target(frame, viewport, target);
        }
        for impact in &self.impacts {
            let (x, y) = struck(impact).center();
            // Low enough to finish rising inside the field.
            let row = (y / 2).max(i32::from(viewport.area.y) + 3);
            effects::float(
                frame,
                (x, row),
                &format!("+{}", impact.points),
                theme.accent.bold().on(theme.backdrop),
                impact.at,
            );
        }
        if let Some((cell, at)) = self.miss.filter(|(_, at)| frame.now < at + MISS_MARK) {
            frame.text(cell.x.into(), cell.y.into(), "×", theme.bad.bold());
            frame.wake_at(at + MISS_MARK);
        }
        for target in round.live.iter().filter(|_| round.uses_keys) {
            let locked = frame.now < round.locked_until;
            stage::draw_letter(frame, viewport.sprite(target, frame.now), target.letter, locked);
        }
    }
}
