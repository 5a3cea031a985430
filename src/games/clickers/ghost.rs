//! A ghost's hits, as faint marks that give the time it took.

use super::{arena::Arena, projection::Projection};
use crate::{
    engine::Millis,
    ui::{Painter, Position, Rect, text},
};

const SHOWN: Millis = 700;
/// More hits than this are never marked at once.
const LATEST: usize = 12;

/// A mark waits until the player is done with the same target, so it points at nothing to come.
pub fn draw(painter: &mut Painter, projection: &Projection, own: &Arena, ghost: &Arena) {
    let dealt = own.dealer.next_number();
    let known = ghost.tally.hits.iter().rev().filter(|hit| hit.target.number < dealt);
    for hit in known.take(LATEST) {
        let number = hit.target.number;
        if own.live.iter().any(|target| target.number == number) {
            continue;
        }
        let answer = own.tally.hits.iter().rfind(|own| own.target.number == number);
        let until = answer.map_or(hit.at, |answer| answer.at.max(hit.at)) + SHOWN;
        if painter.now >= until {
            continue;
        }
        painter.wake_at(until);
        let mark = format!("({:.2})", hit.age as f32 / 1000.0);
        let (x, y) = projection.sprite(&hit.target, hit.seen()).center();
        let width = text::width(&mark);
        // The mark goes a row down, clear of the player's own points.
        let place = Rect::new((x as u16).saturating_sub(width / 2), (y / 2) as u16 + 1, width, 1)
            .clamp(projection.area);
        let is_taken = |cell: Position| {
            own.live.iter().any(|target| projection.sprite(target, painter.now).covers(cell))
        };
        if !place.positions().any(is_taken) {
            painter.left(place, &mark, painter.theme.muted.on(painter.theme.backdrop));
        }
    }
}
