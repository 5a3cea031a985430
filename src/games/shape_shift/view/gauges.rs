//! The lives, the pips, the fuse, the combo and the ghost's marks.

use std::cmp::Ordering;

use super::{ShiftView, Verdict};
use crate::{
    engine::Millis,
    games::shape_shift::{
        art::{HEART_PITCH, hearts},
        rules::{Phase, Shift, TOP_COMBO},
    },
    ui::{self, Painter, Rect, ease, effects},
};

impl ShiftView {
    pub(super) fn draw_lives(&self, painter: &mut Painter, area: Rect, rules: &Shift) {
        let (x, y) = (i32::from(area.x), i32::from(area.y) * 2);
        let scale = i32::from(area.height / 2);
        hearts(painter, (x, y), scale, rules.lives);
        if let Some((Verdict::Wrong(_), at)) = self.verdict {
            let lost = (x + (i32::from(rules.lives) * HEART_PITCH + 2) * scale, y + scale);
            effects::burst(painter, lost, 6.0 * scale as f32, painter.theme.red, at);
        }
    }

    /// A stair with a step for each raise. A new step springs up, and lost ones shatter.
    pub(super) fn draw_combo(&self, painter: &mut Painter, area: Rect, combo: u8) {
        let (theme, scale) = (painter.theme, i32::from(area.height / 2));
        let (was, at) = self.combo_was.unwrap_or((combo, 0));
        let (left, floor) = (i32::from(area.right()) - 8 * scale, i32::from(area.bottom()) * 2);
        for (index, step) in (0..).zip(2..=TOP_COMBO) {
            let (x, tall) = (left + index * 2 * scale, (index + 1) * scale);
            let color = [theme.green, theme.yellow, theme.orange, theme.red][index as usize];
            painter.rect(x, floor - tall, 2 * scale, tall, theme.faint.tone(1));
            if step <= combo {
                let risen = if step > was { ease::back(painter.progress(at, 300)) } else { 1.0 };
                let tall = ease::between(0, tall, risen);
                painter.rect(x, floor - tall, 2 * scale, tall, color.solid());
            }
            if (step <= combo) != (step <= was) {
                let reach = (i32::from(step + 2) * scale) as f32;
                let color = if combo > was { color } else { theme.grey };
                effects::burst(painter, (x + scale, floor - tall), reach, color, at);
            }
        }
        let label =
            Rect { width: area.width - 8 * scale as u16 - 1, ..ui::row(area, area.height - 1) };
        let pen = if combo > 1 { theme.accent.bold() } else { theme.muted.into() };
        painter.right(label, &format!("Combo x{combo}"), pen);
    }
}

/// It burns from both ends, and is drawn again only when it has lost a pixel at each.
pub fn draw_fuse(painter: &mut Painter, area: Rect, rules: &Shift) {
    let Phase::Turn { fuse: Some(end), .. } = rules.phase else { return };
    let (theme, reach) = (painter.theme, Millis::from(area.width / 4));
    let (whole, left) = (rules.round.fuse(), rules.fuse_left(painter.now));
    let unburnt = (left * reach).div_ceil(whole);
    painter.wake_at(end - unburnt.saturating_sub(1) * whole / reach);
    let (x, y) = (i32::from(area.x + area.width / 2), i32::from(area.y) * 2 + 1);
    let color = if left * 4 > whole { theme.yellow } else { theme.red };
    for (half, paint) in [(reach, theme.raised.into()), (unburnt, color.solid())] {
        painter.rect(x - half as i32, y, 2 * half as i32, 1, paint);
    }
}

/// The cells of `total` pips from the left, unless there are too many.
fn pips(area: Rect, total: usize) -> Option<Vec<Rect>> {
    let pitch = (area.width / total as u16).min(3);
    let strip = ui::centered(area, total as u16 * pitch, 1);
    let pip = |index| Rect { width: pitch - 1, ..ui::column(strip, index, total) };
    (pitch > 1).then(|| (0..total).map(pip).collect())
}

/// One pip for each shape, filled as it is shown or pressed; backwards, from the right.
pub fn draw_pips(painter: &mut Painter, area: Rect, rules: &Shift) {
    let (theme, round) = (painter.theme, &rules.round);
    let shown = |done| (done, round.pattern.len(), theme.yellow, false);
    let (done, total, color, from_right) = match rules.phase {
        Phase::Lull { .. } | Phase::Announcing { .. } => shown(0),
        Phase::Gap { next, .. } => shown(next),
        Phase::Lit { index, .. } => shown(index + 1),
        Phase::Moving { .. } => shown(round.pattern.len()),
        Phase::Turn { matched, .. } => {
            (matched, round.answer().len(), theme.green, round.twists.backwards)
        }
        Phase::Over { .. } => return,
    };
    let Some(mut pips) = pips(area, total) else {
        return painter.center(area, &format!("{done} of {total}"), theme.text);
    };
    if from_right {
        pips.reverse();
    }
    for (index, pip) in pips.into_iter().enumerate() {
        painter.fill(pip, if index < done { color.solid() } else { theme.faint.tone(1) });
    }
}

/// While both answer the same round, a dot under each pip that the ghost has filled. Otherwise
/// where it is. Neither says anything of a shape.
pub fn draw_ghost(painter: &mut Painter, area: Rect, rules: &Shift, ghost: &Shift) {
    let (muted, number) = (painter.theme.muted, ghost.round.number);
    if let (Phase::Turn { .. }, Phase::Turn { matched, .. }) = (rules.phase, ghost.phase)
        && number == rules.round.number
        && let Some(mut pips) = pips(area, rules.round.answer().len())
    {
        if rules.round.twists.backwards {
            pips.reverse();
        }
        return pips.into_iter().take(matched).for_each(|pip| painter.left(pip, "··", muted));
    }
    let words = match (ghost.phase, number.cmp(&rules.round.number)) {
        (Phase::Over { .. }, _) => "Ghost ended in",
        (_, Ordering::Greater) => "Ghost ahead, in",
        (_, Ordering::Less) => "Ghost behind, in",
        (_, Ordering::Equal) => "Ghost also in",
    };
    painter.center(area, &format!("{words} round {number}"), muted);
}
