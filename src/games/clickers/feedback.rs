//! The sounds, sparks and floating words that follow each event in the field.

use super::{
    arena::Event,
    colors::TargetColors,
    projection::Projection,
    sparks,
    tally::{Hit, HitTally},
    target::{FIELD, Shape},
};
use crate::{
    engine::{Cue, Millis},
    ui::{Painter, Position, effects, text},
};

/// How long an event is remembered.
const MEMORY: Millis = 1500;
/// How long the mark of a miss stays.
const MISS_MARK: Millis = 350;
/// The hits of a run climb this many notes, and then repeat the top half of them.
const NOTES: u32 = 8;

pub fn cue(event: &Event, tally: &HitTally) -> Option<Cue> {
    Some(match *event {
        Event::Hit(Hit { chained: true, .. }) | Event::Seconds(..=0) => return None,
        Event::Hit(hit) => {
            let run = tally.run.saturating_sub(1);
            let step = if run < NOTES { run } else { NOTES / 2 + run % (NOTES / 2) };
            let across = hit.target.position(hit.seen())[0] + hit.target.design.size / 2;
            Cue::Hit { step: step as u8, pan: (across * 200 / FIELD[0] - 100) as i8 }
        }
        Event::Missed => Cue::Miss,
        Event::Locked => Cue::Refuse,
        Event::Tick => Cue::Tick,
        Event::Combo(combo) => Cue::Combo(combo),
        Event::Break => Cue::Break,
        Event::Level(_) => Cue::Wave,
        Event::Seconds(_) => Cue::Gold,
        Event::Chain { .. } => Cue::Chain,
        Event::Exploded(_) => Cue::Bomb,
        Event::Escaped => Cue::Escape,
    })
}

#[derive(Default)]
pub struct Feedback {
    /// The latest events, each with its time.
    events: Vec<(Millis, Event)>,
    /// Where the last click missed, and when.
    pub miss: Option<(Position, Millis)>,
}

impl Feedback {
    pub fn add(&mut self, now: Millis, event: Event) {
        self.events.retain(|(at, _)| now < at + MEMORY);
        self.events.push((now, event));
    }

    pub fn latest(&self, is_meant: fn(&Event) -> bool) -> Option<(Millis, Event)> {
        self.events.iter().rfind(|(_, event)| is_meant(event)).copied()
    }

    fn raised_combo(&self, hit: &Hit) -> bool {
        !hit.chained && self.events.contains(&(hit.at, Event::Combo(hit.combo)))
    }

    pub fn draw_sparks(
        &self,
        painter: &mut Painter,
        projection: &Projection,
        colors: TargetColors,
    ) {
        let theme = painter.theme;
        for &(at, event) in &self.events {
            match event {
                Event::Hit(hit) => {
                    let sprite = projection.sprite(&hit.target, hit.seen());
                    let force = 0.6 + 0.08 * f32::from(hit.combo);
                    sparks::shatter(painter, sprite, colors.color(&hit.target, theme), force, at);
                    if hit.target.design.shape == Shape::GoldCube {
                        sparks::ring(painter, sprite, "$", 14, theme.warn, at);
                    } else if self.raised_combo(&hit) {
                        sparks::ring(painter, sprite, "•", hit.combo * 3, theme.good, at);
                    }
                }
                Event::Chain { gem, neighbour }
                    if sparks::effect_progress(painter, at).is_some() =>
                {
                    let [from, to] =
                        [gem, neighbour].map(|end| projection.sprite(&end, at).center());
                    sparks::dotted_line(painter, from, to, 1, theme.text);
                }
                Event::Exploded(bomb) => {
                    let sprite = projection.sprite(&bomb, at);
                    sparks::shatter(painter, sprite, theme.red, 2.4, at);
                    sparks::shatter(painter, sprite, theme.orange, 1.5, at + 80);
                    sparks::ring(painter, sprite, "#", 16, theme.bad, at);
                }
                _ => {}
            }
        }
    }

    /// The words that float up, which are all that shows with reduced motion.
    pub fn draw_words(&self, painter: &mut Painter, projection: &Projection) {
        let theme = painter.theme;
        for &(at, event) in &self.events {
            let (target, seen, words, color) = match event {
                Event::Hit(hit) if self.raised_combo(&hit) => {
                    (hit.target, hit.seen(), format!("+{} x{}!", hit.points, hit.combo), theme.good)
                }
                Event::Hit(hit) => {
                    (hit.target, hit.seen(), format!("+{}", hit.points), theme.accent)
                }
                Event::Exploded(bomb) => (bomb, at, "BOOM".into(), theme.bad),
                _ => continue,
            };
            // The words keep inside the field as they rise.
            let (x, y) = projection.sprite(&target, seen).center();
            let area = projection.area;
            let half = i32::from(text::width(&words)) / 2;
            let column = x.max(i32::from(area.x) + half).min(i32::from(area.right()) - half - 1);
            let row = (y / 2).max(i32::from(area.y) + 3);
            effects::float(painter, (column, row), &words, color.bold_on(theme.backdrop), at);
        }
    }

    pub fn draw_miss(&self, painter: &mut Painter) {
        let theme = painter.theme;
        if let Some((cell, at)) = self.miss.filter(|(_, at)| painter.now < at + MISS_MARK) {
            painter.text(cell.x.into(), cell.y.into(), "×", theme.bad.bold_on(theme.backdrop));
            painter.wake_at(at + MISS_MARK);
        }
    }
}
