//! The four shapes on their stands, and how they move.

use super::{
    keys::{self, ClickedStand},
    layout::ShiftAreas,
    timeline::{Flash, Swap, Timeline, TurnResult, shown_twists},
};
use crate::{
    engine::Millis,
    games::shape_shift::{
        art::Figure,
        rule_set::CALM_BEAT,
        rules::{Phase, Shift},
        shape::Shape,
    },
    ui::{
        self, Depth, Keyboard, Material, Painter, Rect, Span, Target, ease, effects, shelf,
        widgets::card,
    },
};

/// The width in pixels of what lights up in a small flash. It does not grow with the window,
/// because WCAG's limit on a flashing area is in real pixels.
const SMALL_FLASH: i32 = 9;

/// How far a shape is from rest: pixels to the right and up, and turns.
#[derive(Default)]
struct Displacement {
    right: i32,
    up: i32,
    spin: f32,
}

pub struct ShapeButtons<'a> {
    pub rules: &'a Shift,
    pub timeline: &'a Timeline,
    pub areas: &'a ShiftAreas,
    pub keyboard: Keyboard,
}

impl ShapeButtons<'_> {
    pub fn draw(&self, painter: &mut Painter) {
        let Swap { from, to, start, duration } = self.timeline.swap;
        painter.wake_at(start);
        let is_still = painter.now < start || from == to;
        let swapped = if is_still { 0.0 } else { painter.progress(start, duration) };
        let places = if swapped < 0.5 { from } else { to };
        let flash = self.timeline.last_flash().filter(|flash| painter.now < flash.end);
        if let Some(flash) = flash {
            painter.wake_at(flash.end);
        }
        let lit = flash.filter(|flash| !flash.is_small).map(|flash| flash.shape);
        if let Some(shape) = lit {
            self.draw_halo(painter, shape.place_in(places), shape);
        }
        for (place, shape) in places.into_iter().enumerate() {
            self.draw_stand(painter, place, shape, lit == Some(shape));
        }
        for shape in Shape::ALL {
            self.draw_shape(painter, shape, swapped, flash.filter(|flash| flash.shape == shape));
        }
        self.draw_bursts(painter);
    }

    /// `swapped` is how far the latest change of places has come, from 0 to 1.
    fn draw_shape(&self, painter: &mut Painter, shape: Shape, swapped: f32, flash: Option<Flash>) {
        let Self { areas, rules, .. } = self;
        let Swap { from, to, .. } = self.timeline.swap;
        let [from, to] = [from, to].map(|places| shape.place_in(places));
        let [(from_x, from_y), (to_x, to_y)] = [from, to].map(|place| areas.rest(place));
        // Those that go right leap over those that go left.
        let leap = if to_x > from_x { areas.size / 4 } else { 0 };
        let glide = swapped * swapped * (3.0 - 2.0 * swapped);
        let Displacement { right, up, spin } = self.displacement(painter, shape, flash);
        let x = ease::between(from_x, to_x, glide) + right;
        let y =
            ease::between(from_y, to_y, glide) - ease::between(0, leap, ease::arc(swapped)) - up;
        let figure = Figure {
            shape,
            lit: flash.is_some_and(|flash| !flash.is_small) || rules.phase == Phase::Moving,
            spin,
            is_decoy: shown_twists(rules).decoy == Some(shape),
        };
        // A shape that ducks or falls sinks into its stand.
        let height = (areas.footing(from).max(areas.footing(to)) + 1) as u16 / 2;
        painter.within(Rect { height, ..painter.area() }, |painter| {
            figure.draw(painter, (x, y), areas.size);
            if flash.is_some_and(|flash| flash.is_small) {
                Figure { lit: true, ..figure }.draw(painter, (x, y), areas.size.min(SMALL_FLASH));
            }
        });
    }

    fn displacement(
        &self,
        painter: &mut Painter,
        shape: Shape,
        flash: Option<Flash>,
    ) -> Displacement {
        let size = self.areas.size;
        let right = match self.timeline.turn_result {
            Some((TurnResult::Wrong(wrong), at)) if wrong == shape => {
                (ease::shake(painter.progress(at, 420)) * 2.5) as i32
            }
            _ => 0,
        };
        let up = match (self.rules.phase, flash) {
            (Phase::Announcing, _) => return self.act_out_twists(painter, shape),
            (Phase::Over(at), _) if !painter.look.reduced_motion => {
                let fall = painter.progress(at + 150 + shape as Millis * 90, 450);
                -ease::between(0, size + 2, fall * fall)
            }
            (_, Some(Flash { is_small: true, .. })) => 1,
            (_, Some(Flash { start, .. })) => {
                ease::between(1, size / 5, ease::out(painter.progress(start, 110)))
            }
            (_, None) => 0,
        };
        Displacement { right, up, spin: 0.0 }
    }

    /// The shapes turn round from last to first for Backwards and sway for Swap, and a decoy ducks.
    fn act_out_twists(&self, painter: &mut Painter, shape: Shape) -> Displacement {
        let twists = self.rules.round.twists;
        let size = self.areas.size;
        let start = self.timeline.announced_at + 200;
        let mut moved = Displacement::default();
        if twists.backwards {
            moved.spin = -painter.progress(start + (3 - shape as Millis) * 220, 700);
        }
        if twists.swap.is_some() {
            let side = [size, -size][shape as usize % 2];
            moved.right = ease::between(0, side / 5, ease::shake(painter.progress(start, 1500)));
        }
        if twists.decoy == Some(shape) {
            moved.up = -ease::between(0, size * 2 / 3, ease::arc(painter.progress(start, 900)));
        }
        moved
    }

    /// The shape that completes a round bursts, and all four do when a twist is beaten.
    fn draw_bursts(&self, painter: &mut Painter) {
        let Some((TurnResult::Cleared(round), at)) = self.timeline.turn_result else { return };
        let last = self.timeline.last_flash().map(|flash| flash.shape);
        let size = self.areas.size;
        for (place, shape) in self.timeline.swap.from.into_iter().enumerate() {
            if last == Some(shape) || round.twists.count() > 0 {
                let (x, y) = self.areas.rest(place);
                let color = shape.color(painter.theme);
                effects::burst(painter, (x, y - size / 5), size as f32 * 0.7, color, at);
            }
        }
    }

    /// A glow behind a lit shape, or where there are too few colours, a frame around it.
    fn draw_halo(&self, painter: &mut Painter, place: usize, shape: Shape) {
        let Self { areas, rules, .. } = self;
        let color = shape.color(painter.theme);
        let size = areas.size;
        let frame = Rect { y: areas.buttons[place].y - 1, ..areas.buttons[place] };
        match painter.look.depth {
            Depth::True | Depth::Indexed => {
                // At top speed the glow keeps close to the shape, which is calmer to watch.
                let reach = if rules.beat() < CALM_BEAT { size / 2 + 2 } else { size * 3 / 4 + 3 };
                let (x, y) = areas.rest(place);
                // The glow stops short of the captions, which would be hard to read on it.
                painter.within(Rect { y: areas.fuse.y, ..painter.area() }, |painter| {
                    effects::glow(painter, (x, y - size / 5), (reach, reach - 1), color, 0.6);
                });
            }
            Depth::Basic => {
                let [x, y, width, height] = ui::pixels(frame);
                painter.rect(x, y, width, height, color.lit(-0.42).solid());
                painter.rect(x + 1, y + 1, width - 2, height - 1, painter.theme.backdrop);
            }
            Depth::Mono => card(painter, frame, painter.theme.raised),
        }
    }

    /// A slab with its digit and the name of what stands on it, and its other keys below.
    fn draw_stand(&self, painter: &mut Painter, place: usize, shape: Shape, is_lit: bool) {
        let theme = painter.theme;
        let resting = Material {
            top: theme.faint.tone(1),
            front: theme.raised.into(),
            side: theme.raised.lit(-0.3).into(),
        };
        let material = if is_lit { shape.color(theme).into() } else { resting };
        let front = self.areas.stand(place);
        shelf(painter, front, self.areas.stand_depth().into(), material);

        let digit = format!("{} ", place + 1);
        let mut keys = keys::other_keys(self.keyboard, place);
        let name_style = if is_lit { theme.ink.bold() } else { theme.text.into() };
        let digit_style = if is_lit { theme.ink } else { theme.accent }.bold();
        if usize::from(front.width) >= digit.len() + Shape::Triangle.name().len() {
            let label = [Span::styled(digit, digit_style), Span::styled(shape.name(), name_style)];
            painter.center_spans(front, label);
        } else {
            painter.center(front, shape.name(), name_style);
            keys = digit + &keys;
        }

        let button = self.areas.buttons[place];
        let button = Rect { height: button.height + u16::from(self.areas.shows_keys), ..button };
        painter.clickable(button, Target::new(ClickedStand(place)));
        if self.areas.shows_keys {
            let below = Rect { y: front.y + 1, ..front };
            match shown_twists(self.rules).decoy {
                Some(decoy) if decoy == shape => painter.center(below, "× decoy", theme.bad.bold()),
                _ => painter.center(below, &keys, theme.muted),
            }
        }
    }
}
