//! What a finished game says and offers.

use super::{
    NumbleView, duel,
    keys::{AGAIN, COACH, DAILY, SHARE},
    stand::Stand,
};
use crate::{
    engine::{Millis, Rules, clock},
    game::{Scene, View},
    games::numble::rules::{Numble, Seat, points},
    ui::{
        self,
        Constraint::Length,
        Flex, Layout, Painter, Rect, Span, text,
        widgets::{button, toast},
    },
};

/// The toast for a win.
pub fn solved(rules: &Numble) -> Option<String> {
    let winner = rules.winner()?;
    let by = if rules.is_duel() { format!(" by {}", duel::NAMES[winner]) } else { String::new() };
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

/// `H:MM:SS`, rounded up.
fn hours(millis: Millis) -> String {
    let seconds = millis.div_ceil(1000);
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// For the results screen.
pub fn draw_secrets(painter: &mut Painter, area: Rect, rules: &Numble) {
    let theme = painter.theme;
    for (index, seat) in rules.seats.iter().enumerate() {
        let place = ui::column(area, index, rules.seats.len());
        let shelf = ui::rows(place, 0, place.height.saturating_sub(1));
        Stand::new(painter, shelf, rules.options.length)
            .draw_secret(painter, seat, None, theme.blue);
        let note = if rules.is_duel() {
            duel::NAMES[index].into()
        } else if seat.has_solved() {
            let (tries, speed) = points(seat.tries_left(), rules.elapsed(0));
            format!("{tries} for tries + {speed} for speed")
        } else {
            format!("{} of {} tries used", seat.tries.len(), seat.limit())
        };
        let spans = [
            Span::styled(reveal(seat), theme.text.bold()),
            Span::styled(format!(" · {note}"), theme.muted),
        ];
        painter.center_spans(ui::row(place, shelf.height), spans);
    }
}

impl NumbleView {
    /// In the place of the keypad and its buttons.
    pub(super) fn draw_ending(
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
                toast(painter, words, &reveal(&rules.seats[0]), theme.red)
            }
            None => toast(painter, words, "Not solved", theme.red),
        }
        if !settled || rules.is_race {
            return;
        }
        self.draw_countdown(painter, ui::row(words, 2), scene);
        let choices = [("r Play again (practice)", AGAIN), ("c Coach", COACH), ("s Share", SHARE)];
        let places: [Rect; 3] =
            Layout::horizontal(choices.map(|(label, _)| Length(text::width(label) + 4)))
                .flex(Flex::Center)
                .spacing(1)
                .areas(buttons);
        for (place, (label, key)) in places.into_iter().zip(choices) {
            button(painter, place, label, (key == AGAIN).then_some(theme.yellow), key);
        }
        painter.focus(places[0]);
    }

    fn draw_countdown(&self, painter: &mut Painter, line: Rect, scene: &Scene) {
        let theme = painter.theme;
        if self.setup.daily != Some(scene.today) {
            painter.clickable(line, DAILY);
            let spans = [
                Span::styled("d", theme.accent.bold()),
                Span::styled(" opens today's puzzle", theme.text),
            ];
            return painter.center_spans(line, spans);
        }
        painter.follow_countdown(scene.until_tomorrow);
        let spans = [
            Span::styled("Next puzzle in ", theme.muted),
            Span::styled(hours(scene.until_tomorrow), theme.text.bold()),
            Span::styled(" · ", theme.faint),
            Span::styled(format!("Streak {}", scene.standings.streak.current), theme.accent.bold()),
        ];
        painter.center_spans(line, spans);
    }
}
