//! What a finished game says and offers.

use ratatui::widgets::Paragraph;

use super::{
    NumbleView,
    bindings::{AGAIN, COACH, DAILY, SHARE},
    shelf::Shelf,
    spaced,
    status::PLAYER_NAMES,
};
use crate::{
    engine::{Rules, clock, long_countdown},
    game::{Scene, View},
    games::numble::rules::{Numble, Seat},
    ui::{
        self,
        Constraint::{Fill, Length},
        Line, Painter, Rect, Span, text,
        widgets::{choice_button, toast},
    },
};

/// The toast for a win.
pub fn solved(rules: &Numble) -> Option<String> {
    let winner = rules.winner()?;
    let by = if rules.is_duel() { format!(" by {}", PLAYER_NAMES[winner]) } else { String::new() };
    let tries = text::counted(rules.seats[winner].tries.len(), "try", "tries");
    Some(format!("Solved{by} in {tries} ({})", clock(rules.outcome()?.millis)))
}

/// Whether the finale is over, so that the finished board takes keys.
pub fn is_settled(painter: &Painter, rules: &Numble, scene: &Scene) -> bool {
    !scene.watching && rules.ended_at.is_some_and(|end| painter.now >= end + NumbleView::FINALE)
}

pub fn reveal(seat: &Seat) -> String {
    format!("The secret was {}", seat.secret)
}

/// Draws each secret for the results screen, with a note beside or under it where there is room.
pub fn draw_secrets(painter: &mut Painter, area: Rect, rules: &Numble) {
    let theme = painter.theme;
    for (index, seat) in rules.seats.iter().enumerate() {
        let place = ui::column(area, index, rules.seats.len());
        let (secret, note) = if rules.is_duel() {
            (format!("{}: {}", PLAYER_NAMES[index], seat.secret), None)
        } else if seat.has_solved() {
            let (tries, speed) = rules.points();
            (reveal(seat), Some(format!("{tries} for tries + {speed} for speed")))
        } else {
            (reveal(seat), Some(format!("{} of {} tries used", seat.tries.len(), seat.limit())))
        };
        let mut lines = vec![Line::from(Span::styled(secret, theme.text.bold()))];
        match note {
            Some(note) if lines[0].width() + note.len() + 3 <= place.width.into() => {
                lines[0].push_span(Span::styled(format!(" · {note}"), theme.muted));
            }
            Some(note) if place.height >= 6 => lines.push(Line::styled(note, theme.muted)),
            _ => {}
        }
        let [blocks, words] = ui::stack(place, [Fill(1), Length(lines.len() as u16)]);
        Shelf::new(painter, blocks, rules.options.length)
            .draw_secret(painter, seat, None, theme.blue);
        painter.render(Paragraph::new(lines).centered(), words);
    }
}

impl NumbleView {
    /// Draws the result and what to do next, in the places of the keypad and its buttons.
    pub fn draw_ending(
        &self,
        painter: &mut Painter,
        words: Rect,
        buttons: Rect,
        rules: &Numble,
        scene: &Scene,
    ) {
        let theme = painter.theme;
        let settled = is_settled(painter, rules, scene);
        match solved(rules) {
            Some(message) if settled || scene.watching => {
                toast(painter, words, &message, theme.green);
            }
            Some(_) => painter.center(words, "That's it!", theme.good.bold()),
            None if rules.may_reveal() => {
                toast(painter, words, &reveal(&rules.seats[0]), theme.red);
            }
            None => toast(painter, words, "Not solved", theme.red),
        }
        if !settled || rules.is_race {
            return;
        }
        let countdown = ui::rows(words, if words.height > 3 { 2 } else { 1 }, 2);
        self.draw_countdown(painter, countdown, scene);
        let is_wide = buttons.width >= 52;
        let again = if is_wide { "r Play again (practice)" } else { "r Play again" };
        let padding = if is_wide { 4 } else { 2 };
        let choices = [(again, AGAIN), ("c Coach", COACH), ("s Share", SHARE)];
        let widths = choices.map(|(label, _)| text::width(label) + padding);
        for (place, (label, key)) in spaced(buttons, widths, 1).into_iter().zip(choices) {
            choice_button(painter, place, label, key == AGAIN, key);
        }
    }

    fn draw_countdown(&self, painter: &mut Painter, area: Rect, scene: &Scene) {
        let theme = painter.theme;
        if self.setup.daily != Some(scene.today) {
            painter.clickable(ui::row(area, 0), DAILY);
            let spans = [
                Span::styled("d", theme.accent.bold()),
                Span::styled(" opens today's puzzle", theme.text),
            ];
            return painter.center_spans(area, spans);
        }
        painter.follow_countdown(scene.until_tomorrow);
        let mut line = Line::from(vec![
            Span::styled("Next puzzle in ", theme.muted),
            Span::styled(long_countdown(scene.until_tomorrow), theme.text.bold()),
        ]);
        let streak = format!("Numble streak {}", scene.standings.streak.current);
        if line.width() + 3 + streak.len() <= area.width.into() {
            line.extend([
                Span::styled(" · ", theme.faint),
                Span::styled(streak, theme.accent.bold()),
            ]);
        } else {
            painter.center(ui::row(area, 1), &streak, theme.accent.bold());
        }
        painter.line(area, line.centered());
    }
}
