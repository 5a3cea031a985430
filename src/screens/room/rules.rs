//! The next game's rules, above the room's invitation, its players and what it is waiting for.

use super::layout::{draw_fitting, invitations};
use crate::{
    game::{Game, Lesson, Mode},
    multiplayer::Seat,
    player::room::Attendee,
    ui::{
        self,
        Constraint::{Fill, Length},
        Fit, Painter, Rect,
    },
};

pub struct RulesPage {
    game: &'static Game,
    mode: &'static Mode,
    pub lesson: Lesson,
}

/// What the player's profile calls the rules of the race that is on, or else of the next.
pub fn topic(attendee: &Attendee) -> String {
    attendee.game().topic(attendee.game().mode(attendee.options()))
}

impl RulesPage {
    pub fn new(attendee: &Attendee) -> Self {
        let game = attendee.game();
        let mode = game.mode(attendee.options());
        Self { game, mode, lesson: (mode.lesson)() }
    }

    pub fn topic(&self) -> String {
        self.game.topic(self.mode)
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, attendee: &Attendee) {
        let theme = painter.theme;
        let fit = Fit::of(area);
        let area = ui::centered(area, area.width - 2, 32);
        let status_rows = if fit == Fit::Narrow { 2 } else { 1 };
        let invitation_rows = u16::from(fit != Fit::Narrow || area.height > 16);
        let seat_rows = u16::from(area.height > 10);
        let [heading, rules, invitation, seats, status] = ui::stack(
            area,
            [Length(1), Fill(1), Length(invitation_rows), Length(seat_rows), Length(status_rows)],
        );

        let room = attendee.code().map(|code| format!("Room {code} · ")).unwrap_or_default();
        let mode = self.mode.flag.map(|_| format!(": {}", self.mode.name)).unwrap_or_default();
        let titles = [
            format!("{room}How to play {}{mode}", self.game.title),
            format!("{room}How to play{mode}"),
        ];
        draw_fitting(painter, heading, titles, theme.text.bold());
        self.lesson.draw(painter, rules);
        draw_fitting(painter, invitation, invitations(attendee, area.width), theme.text.into());

        let all = &attendee.view.seats;
        let label = |seat: &Seat| seat.name.clone() + if seat.ready { " Ready" } else { "" };
        let named: Vec<_> = all.iter().map(label).collect();
        let ready = all.iter().filter(|seat| seat.ready).count();
        let tries = [named.join(" · "), format!("{ready} of {} ready", all.len())];
        draw_fitting(painter, seats, tries, theme.text.bold());
        painter.center_paragraph(status, &attendee.status(), theme.accent.bold());
    }
}
