//! The lives, the pips, the fuse, the combo and the ghost's marks.

use std::cmp::Ordering;

use super::{
    layout::ShiftAreas,
    timeline::{Timeline, TurnResult},
};
use crate::{
    engine::Millis,
    games::shape_shift::rules::{Phase, Shift, TOP_COMBO},
    ui::{self, Painter, Rect, ease, effects, widgets::heart},
};

pub fn draw_lives(painter: &mut Painter, hearts: [Rect; 3], lives: u8, timeline: &Timeline) {
    for (life, place) in (0..).zip(hearts) {
        heart(painter, place, life >= lives);
    }
    if let Some((TurnResult::Wrong(_), at)) = timeline.turn_result
        && let Some(&lost) = hearts.get(usize::from(lives))
    {
        effects::burst(painter, ui::middle(lost), lost.width.into(), painter.theme.red, at);
    }
}

/// A stair with a step for each raise. A new step springs up, and lost ones shatter.
pub fn draw_combo(painter: &mut Painter, area: Rect, combo: u8, timeline: &Timeline) {
    let theme = painter.theme;
    let scale = i32::from(area.height / 2);
    let stair_width = 8 * scale as u16;
    let last_row = ui::row(area, area.height - 1);
    let style = if combo > 1 { theme.accent.bold() } else { theme.muted.into() };
    let label = format!("Combo x{combo}");
    // The label goes under the stair when there is no room for it at the left.
    let (left, floor) = if usize::from(area.width - stair_width) > label.len() {
        painter.right(Rect { width: area.width - stair_width - 1, ..last_row }, &label, style);
        (area.right() - stair_width, area.bottom())
    } else {
        painter.center(last_row, &label, style);
        (ui::centered(area, stair_width, 1).x, last_row.y)
    };
    let floor = i32::from(floor) * 2;
    let (was, at) = timeline.combo_was.unwrap_or((combo, 0));
    for (index, step) in (0..).zip(2..=TOP_COMBO) {
        let x = i32::from(left) + index * 2 * scale;
        let height = (index + 1) * scale;
        let color = [theme.green, theme.yellow, theme.orange, theme.red][index as usize];
        painter.rect(x, floor - height, 2 * scale, height, theme.faint.tone(1));
        if step <= combo {
            let risen = if step > was { ease::back(painter.progress(at, 300)) } else { 1.0 };
            let height = ease::between(0, height, risen);
            painter.rect(x, floor - height, 2 * scale, height, color.solid());
        }
        if (step <= combo) != (step <= was) {
            let reach = (i32::from(step + 2) * scale) as f32;
            let color = if combo > was { color } else { theme.grey };
            effects::burst(painter, (x + scale, floor - height), reach, color, at);
        }
    }
}

/// The fuse burns from both ends, and is drawn again only when it has lost a pixel at each.
pub fn draw_fuse(painter: &mut Painter, area: Rect, rules: &Shift) {
    let Phase::Turn(_) = rules.phase else { return };
    let Some((end, whole)) = rules.until.zip(rules.round.fuse) else { return };
    let theme = painter.theme;
    let reach = Millis::from(area.width / 4);
    let left = rules.fuse_left(painter.now);
    let unburnt = (left * reach).div_ceil(whole);
    painter.wake_at(end - unburnt.saturating_sub(1) * whole / reach);
    let (x, y) = ui::middle(area);
    let color = if left * 4 > whole { theme.yellow } else { theme.red };
    for (half, paint) in [(reach, theme.raised.into()), (unburnt, color.solid())] {
        painter.rect(x - half as i32, y, 2 * half as i32, 1, paint);
    }
}

/// The cells of `total` pips in the order in which they fill, unless there are too many.
fn pips(area: Rect, total: usize, from_right: bool) -> Option<impl Iterator<Item = Rect>> {
    let pitch = (area.width / total as u16).min(3);
    let strip = ui::centered(area, total as u16 * pitch, 1);
    let pip = move |index| {
        let column = if from_right { total - 1 - index } else { index };
        Rect { width: pitch - 1, ..ui::column(strip, column, total) }
    };
    (pitch > 1).then(|| (0..total).map(pip))
}

/// One pip for each shape, filled as it is shown or pressed; backwards, from the right.
pub fn draw_pips(painter: &mut Painter, area: Rect, rules: &Shift) {
    let theme = painter.theme;
    let round = &rules.round;
    let shown = |done| (done, round.pattern.len(), theme.yellow, false);
    let (done, total, color, from_right) = match rules.phase {
        Phase::Lull | Phase::Announcing => shown(0),
        Phase::Gap(next) => shown(next),
        Phase::Lit(index) => shown(index + 1),
        Phase::Moving => shown(round.pattern.len()),
        Phase::Turn(matched) => {
            (matched, round.answer().len(), theme.green, round.twists.backwards)
        }
        Phase::Over(_) => return,
    };
    let Some(pips) = pips(area, total, from_right) else {
        return painter.center(area, &format!("{done} of {total}"), theme.text);
    };
    for (index, pip) in pips.enumerate() {
        painter.fill(pip, if index < done { color.solid() } else { theme.faint.tone(1) });
    }
}

/// While both answer the same round, dots go under the pips that the ghost has filled, if there is
/// a row for them. Otherwise a line gives the ghost's round. Neither gives away a shape.
pub fn draw_ghost(painter: &mut Painter, areas: &ShiftAreas, rules: &Shift, ghost: &Shift) {
    let muted = painter.theme.muted;
    let round = &rules.round;
    let number = ghost.round.number;
    let dots = Rect { y: areas.ghost.y, ..areas.pips };
    if let (Phase::Turn(_), Phase::Turn(matched)) = (rules.phase, ghost.phase)
        && number == round.number
        && areas.ghost.y > areas.pips.y
        && let Some(pips) = pips(dots, round.answer().len(), round.twists.backwards)
    {
        for pip in pips.take(matched) {
            painter.left(pip, &"·".repeat(pip.width.into()), muted);
        }
        return;
    }
    let words = match (ghost.phase, number.cmp(&round.number)) {
        (Phase::Over(_), _) => "Ghost ended in",
        (_, Ordering::Greater) => "Ghost ahead, in",
        (_, Ordering::Less) => "Ghost behind, in",
        (_, Ordering::Equal) => "Ghost also in",
    };
    painter.center(areas.ghost, &format!("{words} round {number}"), muted);
}
