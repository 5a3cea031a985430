//! What the screen says: whose turn it is, how the last one went, and the twist.

use super::{
    layout::ShiftAreas,
    timeline::{Timeline, TurnResult, shown_twists},
};
use crate::{
    engine::Millis,
    games::shape_shift::{
        round::AnswerPace,
        rules::{Phase, Shift},
        twist::Twists,
    },
    ui::{self, Painter, Rect, font, widgets::toast},
};

pub fn draw(painter: &mut Painter, areas: &ShiftAreas, rules: &Shift, timeline: &Timeline) {
    let theme = painter.theme;
    let twists = shown_twists(rules);
    if rules.phase == Phase::Announcing {
        return draw_announcement(painter, areas, twists, timeline.announced_at);
    }
    if twists.count() > 0 {
        toast(painter, areas.reminder, &twists.instructions(), theme.purple);
    }
    if rules.has_fuse() {
        painter.left(areas.figures, &format!("Round {}", rules.round.number), theme.text.bold());
        if let Phase::Turn(_) = rules.phase {
            let worth = rules.worth(painter.now);
            painter.right(areas.figures, &format!("Pays {worth}"), theme.accent.bold());
        }
    }
    draw_caption(painter, areas.caption, rules, timeline.turn_result.map(|(result, _)| result));
}

fn draw_announcement(painter: &mut Painter, areas: &ShiftAreas, twists: Twists, since: Millis) {
    let words = match twists {
        _ if twists.count() > 1 => "Two twists",
        Twists { backwards: true, .. } => "Backwards",
        Twists { swap: Some(_), .. } => "Swap",
        _ => "Decoy",
    };
    let purple = painter.theme.purple;
    font::title(painter, areas.banner, words, &[purple], Some(since));
    toast(painter, areas.announcement, &format!("Twist! {}", twists.instructions()), purple);
}

fn draw_caption(painter: &mut Painter, area: Rect, rules: &Shift, result: Option<TurnResult>) {
    let theme = painter.theme;
    let twists = rules.round.twists;
    let (caption, color) = match (rules.phase, result) {
        (Phase::Lit(index), _) => {
            (format!("Watch: {}", rules.round.pattern[index].name()), theme.accent)
        }
        (Phase::Turn(_), _) => {
            let words = if twists.backwards { "Your turn, backwards" } else { "Your turn" };
            painter.focus(ui::centered(area, words.len() as u16, 1));
            return toast(painter, area, words, theme.green);
        }
        (Phase::Moving, _) => ("All change!".into(), theme.accent),
        (Phase::Over(_), _) if rules.lives == 0 => ("That was your last life".into(), theme.bad),
        (Phase::Over(_), _) => return,
        (_, Some(TurnResult::Wrong(shape))) if Some(shape) == twists.decoy => {
            ("That was the decoy! Here it is again".into(), theme.bad)
        }
        (_, Some(TurnResult::Wrong(_))) => ("Wrong shape! Here it is again".into(), theme.bad),
        (_, Some(TurnResult::Cleared(round))) if rules.has_fuse() => {
            let cheer = if round.pace == AnswerPace::Quick { "Quick!" } else { "Correct!" };
            return toast(painter, area, &format!("{cheer} +{}", round.points), theme.yellow);
        }
        (_, Some(TurnResult::Cleared(_))) => ("Correct! Now one more".into(), theme.good),
        (Phase::Gap(0), _) => ("Get ready".into(), theme.text),
        _ => return,
    };
    painter.center(area, &caption, color.bold());
}
