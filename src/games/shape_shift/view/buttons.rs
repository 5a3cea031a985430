//! The four shapes on their stands, and how they move.

use super::{ARROWS, Hop, Place, ShiftView, Verdict, home_row, layout::Areas, shown_twists};
use crate::{
    engine::Millis,
    games::shape_shift::{
        action::Shape,
        art::Figure,
        round::CALM_BEAT,
        rules::{Phase, Shift},
    },
    ui::{
        self, Depth, Keyboard, Material, Painter, Piece, Rect, Rgb, Span, Target, ease, effects,
        extrude, widgets::card,
    },
};

/// How long a pressed shape stays lit.
const FLASH: Millis = 260;

/// How far a shape is from rest: pixels to the right and up, and turns.
#[derive(Default)]
struct Motion {
    right: i32,
    up: i32,
    spin: f32,
}

impl ShiftView {
    pub(super) fn draw_buttons(
        &self,
        painter: &mut Painter,
        areas: &Areas,
        rules: &Shift,
        keyboard: Keyboard,
    ) {
        let Hop { from, to, start, lasts } = self.hop;
        painter.wake_at(start);
        let hopped =
            if painter.now < start || from == to { 0.0 } else { painter.progress(start, lasts) };
        let places = if hopped < 0.5 { from } else { to };
        let (decoy, now) = (shown_twists(rules).decoy, painter.now);
        let is_lit = |shape| self.lit_since(shape, rules, now).is_some();
        if let Some((_, at)) = self.pressed {
            painter.wake_at(at + FLASH);
        }
        if let Some(place) = places.into_iter().position(is_lit) {
            draw_halo(painter, areas, place, places[place].color(painter.theme), rules.beat());
        }
        for (place, shape) in places.into_iter().enumerate() {
            draw_stand(painter, areas.stand(place), place, shape, is_lit(shape));
            let keys = ui::column(areas.keys, place, 4);
            draw_keys(painter, keys, place, keyboard, decoy == Some(shape));
            painter.clickable(areas.button(place).union(keys), Target::new(Place(place)));
        }
        for shape in Shape::ALL {
            let [(left, y), (right, _)] = [from, to].map(|all| areas.rest(shape.place_in(all)));
            // Those that go right leap over those that go left.
            let leap = if right > left { areas.size / 4 } else { 0 };
            let glide = hopped * hopped * (3.0 - 2.0 * hopped);
            let at =
                (ease::between(left, right, glide), y - ease::between(0, leap, ease::arc(hopped)));
            let Motion { right, up, spin } = self.motion(painter, areas.size, shape, rules);
            let lit = is_lit(shape) || matches!(rules.phase, Phase::Moving { .. });
            let figure = Figure { shape, lit, spin, is_decoy: decoy == Some(shape) };
            // At the end it sinks into its stand.
            painter.within(Rect { height: areas.stand(0).y, ..painter.area() }, |painter| {
                figure.draw(painter, (at.0 + right, at.1 - up), areas.size);
            });
        }
        if let (Some((Verdict::Cleared(round), at)), Some((last, _))) = (self.verdict, self.pressed)
        {
            // A twist that is beaten sets off all four.
            for shape in from.into_iter().filter(|&s| s == last || round.twists.count() > 0) {
                let ((x, y), color) =
                    (areas.rest(shape.place_in(from)), shape.color(painter.theme));
                effects::burst(
                    painter,
                    (x, y - areas.size / 5),
                    areas.size as f32 * 0.7,
                    color,
                    at,
                );
            }
        }
    }

    /// When `shape` lit up, if it is lit: by the pattern or by a press.
    fn lit_since(&self, shape: Shape, rules: &Shift, now: Millis) -> Option<Millis> {
        match (rules.phase, self.pressed) {
            (Phase::Lit { index, .. }, _) => {
                (rules.round.pattern[index] == shape).then_some(self.shown_at)
            }
            (_, Some((which, at))) if which == shape && now < at + FLASH => Some(at),
            _ => None,
        }
    }

    fn motion(&self, painter: &mut Painter, size: i32, shape: Shape, rules: &Shift) -> Motion {
        let right = match self.verdict {
            Some((Verdict::Wrong(wrong), at)) if wrong == shape => {
                (ease::shake(painter.progress(at, 420)) * 2.5) as i32
            }
            _ => 0,
        };
        let up = match (rules.phase, self.lit_since(shape, rules, painter.now)) {
            (Phase::Announcing { .. }, _) => return self.mime(painter, size, shape, rules),
            (Phase::Over { at }, _) if !painter.look.reduced_motion => {
                let fall = painter.progress(at + 150 + shape as Millis * 90, 450);
                -ease::between(0, size + 2, fall * fall)
            }
            (_, Some(since)) => ease::between(1, size / 5, ease::out(painter.progress(since, 110))),
            _ => 0,
        };
        Motion { right, up, spin: 0.0 }
    }

    /// The shapes act out a twist: they turn round from last to first, itch to move, or duck.
    fn mime(&self, painter: &mut Painter, size: i32, shape: Shape, rules: &Shift) -> Motion {
        let (twists, start, mut motion) =
            (rules.round.twists, self.shown_at + 200, Motion::default());
        if twists.backwards {
            motion.spin = -painter.progress(start + (3 - shape as Millis) * 220, 700);
        }
        if twists.swap.is_some() {
            let side = [size, -size][shape as usize % 2];
            motion.right = ease::between(0, side / 5, ease::shake(painter.progress(start, 1500)));
        }
        if twists.decoy == Some(shape) {
            motion.up = -ease::between(0, size * 2 / 3, ease::arc(painter.progress(start, 900)));
        }
        motion
    }
}

/// A glow behind a lit shape, or where there are too few colours, a frame around it.
fn draw_halo(painter: &mut Painter, areas: &Areas, place: usize, color: Rgb, beat: Millis) {
    let (button, size) = (areas.button(place), areas.size);
    let area = Rect { y: button.y - 1, ..button };
    match painter.look.depth {
        Depth::True | Depth::Indexed => {
            // At top speed it hugs the shape, so that no large area flashes.
            let reach = if beat < CALM_BEAT { size / 2 + 2 } else { size * 3 / 4 + 3 };
            let (x, y) = areas.rest(place);
            // It stops short of the captions, which would be hard to read on it.
            painter.within(Rect { y: areas.fuse.y, ..painter.area() }, |painter| {
                effects::glow(painter, (x, y - size / 5), (reach, reach - 1), color, 0.6);
            });
        }
        Depth::Basic => {
            let [x, y, width, height] =
                [area.x, area.y * 2, area.width, area.height * 2].map(i32::from);
            painter.rect(x, y, width, height, color.lit(-0.42).solid());
            painter.rect(x + 1, y + 1, width - 2, height - 1, painter.theme.backdrop);
        }
        Depth::Mono => card(painter, area, painter.theme.raised),
    }
}

/// A slab of two rows: its top, and its front with its digit and the name of what stands on it.
fn draw_stand(painter: &mut Painter, area: Rect, place: usize, shape: Shape, lit: bool) {
    let theme = painter.theme;
    let resting = Material {
        top: theme.faint.tone(1),
        front: theme.raised.into(),
        side: theme.raised.lit(-0.3).into(),
    };
    let (material, key, name) = if lit {
        (shape.color(theme).into(), theme.ink, theme.ink.bold())
    } else {
        (resting, theme.accent, theme.text.into())
    };
    let front = Rect { width: area.width - 2, ..ui::row(area, 1) };
    let corner = (front.x.into(), i32::from(front.y) * 2);
    let (has_pictures, width) = (painter.has_pictures(), i32::from(front.width));
    painter.fill(front, material.front);
    painter.place(Piece::shelf(material.top.color, corner, width, 2), |painter| {
        // Cells lie under a shelf's picture too, and their steps would stick out from it.
        if has_pictures {
            painter.rect(corner.0 + 2, corner.1 - 2, width - 2, 2, material.top);
        } else {
            extrude(painter, corner, (width, 2), 2, material, |_, _| true);
        }
    });
    let digit = format!("{} ", place + 1);
    painter
        .center_spans(front, [Span::styled(&digit, key.bold()), Span::styled(shape.name(), name)]);
}

/// The other keys that press a stand.
fn draw_keys(painter: &mut Painter, area: Rect, place: usize, keyboard: Keyboard, is_decoy: bool) {
    // Under the front of the stand, which is left of its middle.
    let area = Rect { width: area.width - 2, ..area };
    if is_decoy {
        return painter.center(area, "× decoy ×", painter.theme.bad.bold());
    }
    let keys = format!("{}  {}", home_row(keyboard, place), ARROWS[place].1);
    painter.center(area, &keys, painter.theme.muted);
}
