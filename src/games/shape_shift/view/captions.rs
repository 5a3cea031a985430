//! What the screen says: whose turn it is, how the last one went, and the twist.

use super::{ShiftView, Verdict, layout::Areas, shown_twists};
use crate::{
    games::shape_shift::{
        rules::{Phase, Shift},
        twist::Twists,
    },
    ui::{self, Painter, Rect, font::Title, widgets::toast},
};

impl ShiftView {
    pub(super) fn draw_captions(&self, painter: &mut Painter, areas: &Areas, rules: &Shift) {
        let (theme, twists) = (painter.theme, shown_twists(rules));
        if let Phase::Announcing { .. } = rules.phase {
            return self.draw_announcement(painter, areas.sky, twists);
        }
        if twists.count() > 0 {
            toast(painter, areas.reminder, &twists.instructions(), theme.purple);
        }
        if rules.options.is_arcade() {
            let corners = ui::inset(areas.caption, 2, 0);
            painter.left(corners, &format!("Round {}", rules.round.number), theme.text.bold());
            if let Phase::Turn { .. } = rules.phase {
                let worth = rules.worth(painter.now).to_string();
                painter.right(corners, &format!("Pays {worth}"), theme.accent.bold());
            }
        }
        self.draw_caption(painter, areas.caption, rules);
    }

    fn draw_announcement(&self, painter: &mut Painter, sky: Rect, twists: Twists) {
        let words = match twists {
            _ if twists.count() > 1 => "Two twists",
            Twists { backwards: true, .. } => "Backwards",
            Twists { swap: Some(_), .. } => "Swap",
            _ => "Decoy",
        };
        let (purple, last) = (painter.theme.purple, sky.height - 1);
        Title { words, colors: &[purple], entrance: Some(self.shown_at) }
            .draw(painter, ui::rows(sky, 0, last));
        toast(painter, ui::row(sky, last), &format!("Twist! {}", twists.instructions()), purple);
    }

    fn draw_caption(&self, painter: &mut Painter, area: Rect, rules: &Shift) {
        let (theme, twists) = (painter.theme, rules.round.twists);
        let (caption, color) = match (rules.phase, self.verdict.map(|(verdict, _)| verdict)) {
            (Phase::Lit { index, .. }, _) => {
                (format!("Watch: {}", rules.round.pattern[index].name()), theme.accent)
            }
            (Phase::Turn { .. }, _) => {
                let words = if twists.backwards { "Your turn, backwards" } else { "Your turn" };
                painter.focus(ui::centered(area, words.len() as u16, 1));
                return toast(painter, area, words, theme.green);
            }
            (Phase::Moving { .. }, _) => ("All change!".into(), theme.accent),
            (Phase::Over { .. }, _) if rules.lives == 0 => {
                ("That was your last life".into(), theme.bad)
            }
            (Phase::Over { .. }, _) => return,
            (_, Some(Verdict::Wrong(shape))) if Some(shape) == twists.decoy => {
                ("That was the decoy! Here it is again".into(), theme.bad)
            }
            (_, Some(Verdict::Wrong(_))) => ("Wrong shape! Here it is again".into(), theme.bad),
            (_, Some(Verdict::Cleared(round))) if rules.options.is_arcade() => {
                let cheer = if round.quick { "Quick!" } else { "Correct!" };
                return toast(painter, area, &format!("{cheer} +{}", round.points), theme.yellow);
            }
            (_, Some(Verdict::Cleared(_))) => ("Correct! Now one more".into(), theme.good),
            (Phase::Gap { next: 0, .. }, _) => ("Get ready".into(), theme.text),
            _ => return,
        };
        painter.center(area, &caption, color.bold());
    }
}
