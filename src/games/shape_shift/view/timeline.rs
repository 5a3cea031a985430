//! What has lately happened on the screen, and when. Every animation starts from one of these times.

use crate::{
    engine::Millis,
    games::shape_shift::{
        action::Event,
        round::Cleared,
        rules::{MOVE, Phase, Shift},
        shape::{Places, Shape},
        twist::Twists,
    },
};

/// How long a pressed shape stays lit.
const PRESS_LIGHT: Millis = 260;
/// WCAG 2.3.1 lets a large area flash three times in a second. The period here is a little longer,
/// because flashes differ in length and frames can be late.
const MOST_FLASHES: usize = 3;
const FLASH_PERIOD: Millis = 1150;

/// One lighting of a shape, by the pattern or by a press.
#[derive(Clone, Copy)]
pub struct Flash {
    pub shape: Shape,
    pub start: Millis,
    pub end: Millis,
    /// Whether only the shape's centre lights up, because the shape has flashed so often.
    pub is_small: bool,
}

/// How a turn ended.
#[derive(Clone, Copy)]
pub enum TurnResult {
    Wrong(Shape),
    Cleared(Cleared),
}

/// A change of the shapes' places.
#[derive(Clone, Copy)]
pub struct Swap {
    pub from: Places,
    pub to: Places,
    pub start: Millis,
    pub duration: Millis,
}

pub struct Timeline {
    /// The latest flashes, oldest first.
    flashes: Vec<Flash>,
    pub announced_at: Millis,
    /// The last turn's result stays until the next pattern starts.
    pub turn_result: Option<(TurnResult, Millis)>,
    pub swap: Swap,
    /// What the combo was before it last changed, and when it changed.
    pub combo_was: Option<(u8, Millis)>,
}

impl Timeline {
    /// A resumed game sends no past events, so a shape that is lit is taken from the rules.
    pub fn new(rules: &Shift) -> Self {
        let swap = Swap { from: rules.places(), to: rules.places(), start: 0, duration: 0 };
        let mut timeline =
            Self { flashes: Vec::new(), announced_at: 0, turn_result: None, swap, combo_was: None };
        if let (Phase::Lit(index), Some(until)) = (rules.phase, rules.until) {
            timeline.flash(rules.round.pattern[index], 0, until);
        }
        timeline
    }

    pub fn add(&mut self, event: Event, rules: &Shift, now: Millis) {
        match event {
            Event::Announced(_) => {
                self.announced_at = now;
                self.turn_result = None;
            }
            Event::Lit(shape) => {
                self.flash(shape, now, now + rules.lit_time());
                self.turn_result = None;
            }
            Event::Moved(to) => {
                self.swap = Swap { from: Shape::ALL, to, start: now, duration: MOVE - 100 };
            }
            Event::Right(shape) => self.flash(shape, now, now + PRESS_LIGHT),
            Event::Wrong(shape, _) => {
                self.flash(shape, now, now + PRESS_LIGHT);
                self.end_turn(Some(TurnResult::Wrong(shape)), rules, now);
            }
            Event::RoundComplete(round) => {
                self.end_turn(Some(TurnResult::Cleared(round)), rules, now);
            }
            Event::Rewatching => self.end_turn(None, rules, now),
            Event::Combo { from, .. } => self.combo_was = Some((from, now)),
            Event::YourTurn | Event::FuseOut => {}
        }
    }

    pub fn last_flash(&self) -> Option<Flash> {
        self.flashes.last().copied()
    }

    fn flash(&mut self, shape: Shape, start: Millis, end: Millis) {
        self.flashes.retain(|flash| end < flash.end + FLASH_PERIOD);
        let earlier = self.flashes.iter().filter(|flash| flash.shape == shape).count();
        self.flashes.push(Flash { shape, start, end, is_small: earlier >= MOST_FLASHES });
    }

    /// The shapes go home once the last press has been seen, and before the pattern plays.
    fn end_turn(&mut self, result: Option<TurnResult>, rules: &Shift, now: Millis) {
        self.turn_result = result.map(|result| (result, now));
        if rules.lives > 0 {
            self.swap =
                Swap { from: self.swap.to, to: Shape::ALL, start: now + 350, duration: 400 };
        }
    }
}

/// A round's twists are hidden until they have been announced.
pub fn shown_twists(rules: &Shift) -> Twists {
    if rules.phase == Phase::Lull { Twists::default() } else { rules.round.twists }
}
