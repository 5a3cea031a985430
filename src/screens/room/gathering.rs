//! A room when no game is on its screen: the rules, the countdown and the results.

use super::{Aside, Phase, RoomScreen, waiting::reactions, words::fitting};
use crate::{
    engine::Millis,
    multiplayer::RoomKind,
    screens::components::game_view,
    ui::{
        self, Key, Painter, Rect, Span, effects,
        font::Title,
        text,
        widgets::{Ties, button, podium},
    },
};

/// How long the end of a cup is cheered before its winner too sees the podium.
const CHEER: Millis = 2400;

impl RoomScreen {
    pub(super) fn draw_room(&self, painter: &mut Painter, whole: Rect) {
        let theme = painter.theme;
        let (art, list, gap) = match whole.height {
            42.. => (12, 18, 1),
            33.. => (8, 12, 1),
            _ => (6, 8, 0),
        };
        let area = ui::centered(whole, (whole.width - 2).min(124), whole.height);
        let [tabs, _, top, line, next, _, seats, invitation, _, status, cheers, _, action] =
            ui::stack(area, [1, gap, art, 1, 1, gap, list, 1, gap, 1, 1, gap, 2]);
        if self.is_chooser() {
            self.tabs().draw(painter, Rect { x: whole.x, width: whole.width, ..tabs });
        }
        let words = [self.draw_top(painter, whole, top), self.room_name(), self.rank()];
        let words = text::join_fitting(words.into_iter().flatten(), " · ", line.width);
        painter.center(line, &words, theme.text.bold());
        painter.center(next, &self.heading(next.width), theme.accent);
        match (&self.aside, &self.racing) {
            (Some(Aside::OwnGame), Some(racing)) if !self.view.is_racing() => {
                let width = (seats.width - 6).min(100);
                racing.driver.play.draw_details(painter, ui::centered(seats, width, 12));
            }
            _ => self.draw_seats(painter, seats),
        }
        let needs_rival = self.view.seats.len() < 2;
        let pen = if needs_rival { theme.text.bold() } else { theme.muted.into() };
        painter.center(invitation, &self.invitation(invitation.width), pen);
        painter.center(status, &self.status(), theme.accent.bold());
        if self.is_seated() {
            draw_reactions(painter, cheers);
        }
        self.draw_buttons(painter, action);
    }

    fn draw_buttons(&self, painter: &mut Painter, area: Rect) {
        let Some(label) = self.action() else {
            return button(painter, ui::centered(area, 14, 2), "Leave", None, Key::Esc);
        };
        let [first, _, second] = ui::beside(area, [14, 2, 14]);
        button(painter, first, label, Some(painter.theme.yellow), Key::Enter);
        button(
            painter,
            second,
            if self.aside.is_some() { "Back" } else { "Leave" },
            None,
            Key::Esc,
        );
        painter.focus(first);
    }

    /// The art above the seats. Returns what it says, for real text below it.
    fn draw_top(&self, painter: &mut Painter, whole: Rect, area: Rect) -> Option<String> {
        let (theme, view) = (painter.theme, &self.view);
        let (words, cheers) = match (self.phase(), &view.race, &view.kind) {
            (Phase::Countdown, ..) => {
                game_view::draw_count(painter, area, self.seconds_to_start(), None);
                return Some("Get set".into());
            }
            _ if view.has_champion() => {
                let ranked: Vec<_> =
                    view.tallies.iter().map(|own| (&*own.name, own.points)).collect();
                self.result_at.inspect(|since| effects::confetti(painter, whole, *since, CHEER));
                match self
                    .result_at
                    .filter(|since| self.is_champion() && painter.now < since + CHEER)
                {
                    Some(since) => {
                        painter.wake_at(since + CHEER);
                        Title { words: "You win", colors: &theme.hues(), entrance: Some(since) }
                            .draw(painter, area);
                    }
                    None => podium(painter, area, &ranked, Ties::Shared),
                }
                return Some(self.champion());
            }
            (_, Some(race), _) => self.verdict(race),
            (_, None, RoomKind::Open) => {
                let code = Title { words: &self.room.code, colors: &theme.hues(), entrance: None };
                code.draw(painter, area);
                return None;
            }
            (_, None, kind) => {
                (self.game().icon)(
                    painter,
                    ui::centered(area, area.height * 5 / 2, area.height),
                    None,
                );
                let is_quick = *kind == RoomKind::QuickMatch;
                let quick = "The next to ask for this game races you";
                return Some(if is_quick { quick } else { "Your challenge is on its way" }.into());
            }
        };
        if let Some(since) = self.result_at.filter(|_| cheers) {
            effects::confetti(painter, whole, since, 2000);
        }
        let colors = if cheers { theme.hues().to_vec() } else { vec![theme.blue] };
        Title { words: &words, colors: &colors, entrance: self.result_at }.draw(painter, area);
        Some(words)
    }

    /// The rules, with all that must stay in sight beside them.
    pub(super) fn draw_rules(&self, painter: &mut Painter, area: Rect) {
        let Some(Aside::Rules(page, lesson)) = &self.aside else { return };
        let theme = painter.theme;
        let (game, mode) = page.subject();
        let area = ui::centered(area, area.width - 2, 32);
        let [heading, rules, invitation, seats, status] =
            ui::stack(area, [1, area.height - 4, 1, 1, 1]);
        let title = format!(
            "How to play {}{}",
            game.title,
            mode.flag.map_or(String::new(), |_| format!(": {}", mode.name))
        );
        let title =
            text::join_fitting(self.room_name().into_iter().chain([title]), " · ", area.width);
        painter.center(heading, &title, theme.text.bold());
        lesson.draw(painter, rules);
        painter.center(invitation, &self.invitation(area.width), theme.text);
        let all = &self.view.seats;
        let named =
            all.iter().map(|seat| seat.name.clone() + if seat.ready { " Ready" } else { "" });
        let ready = all.iter().filter(|seat| seat.ready).count();
        let tries =
            [named.collect::<Vec<_>>().join(" · "), format!("{ready} of {} ready", all.len())];
        painter.center(seats, &fitting(tries, area.width), theme.text.bold());
        painter.center(status, &self.status(), theme.accent.bold());
    }
}

fn draw_reactions(painter: &mut Painter, area: Rect) {
    let (theme, area) = (painter.theme, ui::centered(area, 64, 1));
    for (index, (key, reaction)) in reactions().enumerate() {
        let (place, words) = (ui::column(area, index, reactions().count()), format!(" {reaction}"));
        painter.center_spans(
            place,
            [Span::styled(key.to_string(), theme.text.bold()), Span::styled(&words, theme.muted)],
        );
        painter.clickable(place, key);
    }
}
