//! A room when no game is on its screen: before a race, in the countdown, and with the results.

use super::{
    Overlay, RoomScreen,
    keys::{LIST, reactions},
    layout::{Areas, draw_fitting, invitations, join_to_fit},
    seats,
};
use crate::{
    engine::{Millis, Placing},
    multiplayer::{Race, RoomKind, SEATS},
    player::room::Phase,
    screens::components::{game_card::draw_icon, game_view},
    ui::{
        self, Fit, Key, Painter, Rect, Rgb, Span, effects, font,
        widgets::{choice_button, podium},
    },
};

/// How long the end of a cup is cheered before its winner too sees the podium.
const CHEER: Millis = 2400;
/// The rows that a podium or a game's picture needs.
const PICTURE_ROWS: u16 = 6;

fn draw_title(
    painter: &mut Painter,
    area: Rect,
    words: &str,
    colors: &[Rgb],
    entrance: Option<Millis>,
) {
    if !area.is_empty() {
        font::title(painter, area, words, colors, entrance);
    }
}

impl RoomScreen {
    pub(super) fn draw_room(&mut self, painter: &mut Painter, whole: Rect) {
        let theme = painter.theme;
        let attendee = &self.attendee;
        let own_game = attendee.race.as_ref().filter(|_| {
            matches!(self.overlay, Some(Overlay::OwnGame)) && !attendee.view.is_racing()
        });
        let has_table = attendee.view.race.is_some() && attendee.phase() != Phase::Countdown;
        let rows = if has_table { attendee.standings() } else { Vec::new() };
        let seat_rows = match Fit::of(whole) {
            Fit::Narrow if own_game.is_none() && has_table => (rows.len() as u16).max(4),
            Fit::Narrow if own_game.is_none() => seats::compact_card_rows(&attendee.view),
            _ => rows.len().max(SEATS) as u16,
        };
        let areas = Areas::new(whole, seat_rows, attendee.is_chooser());
        if attendee.is_chooser() {
            self.tabs().draw(painter, Rect { x: whole.x, width: whole.width, ..areas.tabs });
        }
        let news = self.draw_art(painter, whole, areas.art);
        draw_fitting(painter, areas.headline, self.headlines(news), theme.text.bold());
        let heading = attendee.heading();
        let tries = [join_to_fit(&heading, areas.heading.width), heading[0].clone()];
        draw_fitting(painter, areas.heading, tries, theme.accent.into());
        match own_game {
            Some(race) => {
                let margin = if areas.seats.width < 78 { 0 } else { 6 };
                let place = ui::centered(areas.seats, (areas.seats.width - margin).min(100), 12);
                race.driver.play.draw_details(painter, place);
            }
            None if has_table => {
                seats::draw_table(painter, areas.seats, attendee, &rows, &mut self.table);
            }
            None => seats::draw_cards(painter, areas.seats, attendee),
        }
        let style =
            if attendee.view.seats.len() < 2 { theme.text.bold() } else { theme.muted.into() };
        let tries = invitations(attendee, areas.invitation.width);
        draw_fitting(painter, areas.invitation, tries, style);
        painter.center_paragraph(areas.status, &attendee.status(), theme.accent.bold());
        if attendee.is_seated() {
            draw_reactions(painter, areas.reactions);
        }
        if !areas.buttons.is_empty() {
            self.draw_buttons(painter, areas.buttons);
        }
    }

    /// The line under the art, from the longest way to say it.
    fn headlines(&self, news: Option<String>) -> [String; 4] {
        let attendee = &self.attendee;
        let room = attendee.code().map(|code| format!("Room {code}"));
        let listing = if attendee.view.is_listed { "Listed in the lobby" } else { "Private" };
        let [long, short] = match self.result.and_then(|result| result.rank) {
            Some(Placing { rank, of }) => [
                Some(format!("Your best is No. {rank} of {of} on this host")),
                Some(format!("Best: No. {rank}")),
            ],
            None => [news.is_none().then(|| listing.into()), None],
        };
        let tries = [
            [news.clone(), room.clone(), long],
            [news.clone(), room.clone(), short],
            [news.clone(), room, None],
            [news, None, None],
        ];
        tries.map(|parts| parts.into_iter().flatten().collect::<Vec<_>>().join(" · "))
    }

    fn draw_buttons(&self, painter: &mut Painter, area: Rect) {
        let is_wide = area.width >= 60;
        let list = match self.attendee.view.is_listed {
            true => "Unlist",
            false if is_wide => "List in lobby",
            false => "List",
        };
        let buttons = [
            self.action().map(|label| (label, Key::Enter)),
            self.can_list().then_some((list, LIST)),
            Some((if self.overlay.is_some() { "Back" } else { "Leave" }, Key::Esc)),
        ];
        let buttons: Vec<_> = buttons.into_iter().flatten().collect();
        let widths = vec![if is_wide { 17 } else { 11 }; buttons.len()];
        for (index, place) in ui::scrolled(area, &widths, 2, 0) {
            let (label, key) = buttons[index];
            choice_button(painter, place, label, key == Key::Enter, key);
        }
    }

    /// The art above the seats. Returns what it says, for real text below it.
    fn draw_art(&self, painter: &mut Painter, whole: Rect, area: Rect) -> Option<String> {
        let hues = painter.theme.hues();
        let attendee = &self.attendee;
        match (&attendee.view.race, &attendee.view.kind) {
            _ if attendee.phase() == Phase::Countdown => {
                if !area.is_empty() {
                    game_view::draw_count(painter, area, attendee.seconds_to_start(), None);
                }
                Some("Get set".into())
            }
            _ if attendee.view.has_champion() => {
                self.draw_champion(painter, whole, area);
                Some(attendee.champion())
            }
            (Some(race), _) => Some(self.draw_verdict(painter, whole, area, race)),
            (None, RoomKind::Open) => {
                draw_title(painter, area, attendee.code().unwrap_or("Room"), &hues, None);
                None
            }
            (None, kind) => {
                if area.height >= PICTURE_ROWS {
                    draw_icon(painter, area, attendee.game());
                } else {
                    draw_title(painter, area, "Race", &hues, None);
                }
                Some(match kind {
                    RoomKind::QuickMatch => "The next to ask races you".into(),
                    _ => "Your challenge is on its way".into(),
                })
            }
        }
    }

    fn draw_verdict(&self, painter: &mut Painter, whole: Rect, area: Rect, race: &Race) -> String {
        let theme = painter.theme;
        let since = self.result.map(|result| result.since);
        let has_won = self.attendee.has_won(race);
        if let Some(since) = since.filter(|_| has_won) {
            effects::confetti(painter, whole, since, 2000);
        }
        let verdict = self.attendee.verdict(race);
        let colors = if has_won { theme.hues().to_vec() } else { vec![theme.blue] };
        draw_title(painter, area, &verdict, &colors, since);
        verdict
    }

    fn draw_champion(&self, painter: &mut Painter, whole: Rect, area: Rect) {
        let hues = painter.theme.hues();
        let since = self.result.map(|result| result.since);
        if let Some(since) = since {
            effects::confetti(painter, whole, since, CHEER);
            painter.wake_at(since + CHEER);
        }
        let is_champion = self.attendee.is_champion();
        let is_cheering = is_champion && since.is_some_and(|since| painter.now < since + CHEER);
        if is_cheering || area.height < PICTURE_ROWS {
            let words = if is_champion { "You win" } else { "The cup" };
            return draw_title(painter, area, words, &hues, since);
        }
        let ranked: Vec<_> =
            self.attendee.view.tallies.iter().map(|own| (&*own.name, own.points)).collect();
        podium(painter, area, &ranked);
    }
}

/// In one row, or in two where `area` has them.
fn draw_reactions(painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let across = reactions().count() / usize::from(area.height.max(1));
    let area = ui::centered(area, 16 * across as u16, area.height);
    for (index, (key, reaction)) in reactions().enumerate() {
        let place = ui::column(ui::row(area, (index / across) as u16), index % across, across);
        let spans = [
            Span::styled(key.to_string(), theme.text.bold()),
            Span::styled(format!(" {reaction}"), theme.muted),
        ];
        painter.spans(ui::indent(place, 2), spans);
        painter.clickable(place, key);
    }
}
