//! How the Players screen looks.

use super::{CardAt, Member, Players};
use crate::{
    games,
    screens::components::avatar::draw_avatar,
    ui::{
        self,
        Constraint::{Fill, Length},
        Fit, Key, Painter, Rect, Rgb, Target, font, text,
        widgets::{Buttons, NameEntry, button, card, choice_button, player_color},
    },
};

const PURPOSE: &str = "Each player has their own dailies, streaks and settings.";
const NEW_PLAYER: &str = "Add a player";

impl Players {
    pub(super) fn draw_choice(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let fit = Fit::of(area);
        let heights = match fit {
            Fit::Narrow => [2, 1, area.height - 5, 0, 2],
            Fit::Short => [0, 0, (area.height - 1).min(11), 0, 1],
            Fit::Full if area.height < 34 => [6, 1, 11, 1, 1],
            Fit::Full => [9, 2, 18, 2, 1],
        };
        let [title, _, cards, _, purpose] = ui::stack(area, heights);
        if !title.is_empty() {
            font::title(painter, title, "Players", &theme.hues(), None);
        }
        if fit == Fit::Narrow {
            self.draw_rows(painter, ui::inset(cards, 1, 0));
        } else {
            self.draw_cards(painter, cards);
        }
        painter.center_paragraph(purpose, PURPOSE, theme.muted);
    }

    /// The cards side by side, scrolled to the selected one.
    fn draw_cards(&self, painter: &mut Painter, area: Rect) {
        let widths = vec![if area.height > 14 { 24 } else { 14 }; self.members.len() + 1];
        let places = ui::scrolled(ui::inset(area, 2, 0), &widths, 1, self.selected);
        for &(index, place) in &places {
            let [picture, name, notes] = ui::stack(place, [Fill(1), Length(1), Length(2)]);
            let theme = painter.theme;
            let color = if index == self.selected { theme.raised } else { theme.surface };
            card(painter, picture, color);
            self.draw_picture(painter, picture, index);
            self.draw_name(painter, name, index);
            if let Some(member) = self.members.get(index) {
                let [played, streak] = describe(member);
                painter.center(notes, &played, note_color(painter, member));
                painter.center(ui::row(notes, 1), &streak, theme.muted);
            }
            painter.clickable(place, Target::new(CardAt(index)));
        }
        let middle = ui::row(area, (area.height - 3) / 2);
        if places.first().is_some_and(|(first, _)| *first > 0) {
            draw_more(painter, Rect { width: 2, ..middle }, "←", Key::Left);
        }
        if places.last().is_some_and(|(last, _)| *last < self.members.len()) {
            draw_more(painter, ui::indent(middle, middle.width - 2), "→", Key::Right);
        }
    }

    /// The players one above another, in a narrow window.
    fn draw_rows(&self, painter: &mut Painter, area: Rect) {
        const PITCH: u16 = 3;
        let shown = ui::visible(self.members.len() + 1, area.height / PITCH, self.selected);
        for (row, index) in (0..).zip(shown.clone()) {
            let place = ui::rows(area, row * PITCH, PITCH);
            let [picture, _, words] = ui::beside(place, [Length(6), Length(1), Fill(1)]);
            self.draw_picture(painter, picture, index);
            self.draw_name(painter, ui::row(words, 0), index);
            if let Some(member) = self.members.get(index) {
                let note = describe(member).join(" · ");
                painter.center(ui::row(words, 1), &note, note_color(painter, member));
            }
            painter.clickable(place, Target::new(CardAt(index)));
        }
        let last_line = ui::indent(ui::row(area, shown.len() as u16 * PITCH - 1), 7);
        if shown.start > 0 {
            draw_more(painter, ui::column(last_line, 0, 2), "↑ more", Key::Up);
        }
        if shown.end <= self.members.len() {
            draw_more(painter, ui::column(last_line, 1, 2), "↓ more", Key::Down);
        }
    }

    fn draw_picture(&self, painter: &mut Painter, area: Rect, index: usize) {
        let theme = painter.theme;
        match self.members.get(index) {
            Some(member) => {
                draw_avatar(painter, area, &member.name, player_color(&member.name, theme));
            }
            None => draw_avatar(painter, area, "", theme.muted),
        }
    }

    fn draw_name(&self, painter: &mut Painter, area: Rect, index: usize) {
        let name = self.members.get(index).map_or(NEW_PLAYER, |member| &member.name);
        choice_button(painter, area, name, index == self.selected, Target::new(CardAt(index)));
    }

    pub(super) fn draw_naming(&self, painter: &mut Painter, area: Rect, entry: &NameEntry) {
        let theme = painter.theme;
        let area = ui::centered(area, (area.width - 2).min(70), area.height);
        let art = area.height.saturating_sub(9).min(12);
        let [picture, heading, _, field, _, accept, note] =
            ui::stack(area, [art, 1, 1, 1, 1, 2, 3]);
        if art > 1 {
            draw_avatar(painter, picture, entry.text(), player_color(entry.text(), theme));
        }
        let words =
            self.chosen().map_or(NEW_PLAYER.into(), |member| format!("Rename {}", member.name));
        painter.center(heading, &words, theme.accent.bold());
        entry.draw(painter, field, "Name");
        button(painter, ui::centered(accept, 14, 2), "Accept", Some(theme.yellow), Key::Enter);
        painter.center_paragraph(note, &entry.refusal, theme.warn.bold());
    }

    pub(super) fn draw_question(&self, painter: &mut Painter, area: Rect, buttons: &Buttons<bool>) {
        let Some(Member { name, .. }) = self.chosen() else { return };
        let theme = painter.theme;
        let area = ui::centered(area, (area.width - 2).min(76), area.height);
        let warning = "Their games, streaks and settings are deleted for good. To keep their games, export them first:";
        let command = format!("blockcade export games.toml --player {}", as_argument(name));
        let rows_of = |words: &str| text::height(words, area.width);
        let text_rows = rows_of(warning) + rows_of(&command);
        let art = area.height.saturating_sub(text_rows + 6).min(12);
        let [picture, heading, _, why, how, _, choice] =
            ui::stack(area, [art, 1, 1, rows_of(warning), rows_of(&command), 1, 2]);
        if art > 1 {
            draw_avatar(painter, picture, name, player_color(name, theme));
        }
        painter.center(heading, &format!("Remove {name}?"), theme.warn.bold());
        painter.center_paragraph(why, warning, theme.text);
        painter.center_paragraph(how, &command, theme.accent);
        buttons.draw_row(painter, choice);
    }
}

/// `name` as a shell would have to be given it.
fn as_argument(name: &str) -> String {
    if name.chars().all(char::is_alphanumeric) {
        name.into()
    } else {
        format!("'{}'", name.replace('\'', r"'\''"))
    }
}

/// Two short notes on how a member's day stands.
fn describe(member: &Member) -> [String; 2] {
    let played = format!("{}/{}", member.status.played, games::ALL.len());
    let first =
        if member.is_playing { format!("Playing, {played}") } else { format!("{played} today") };
    [first, format!("Streak {}", member.status.streak)]
}

fn note_color(painter: &Painter, member: &Member) -> Rgb {
    if member.is_playing { painter.theme.good } else { painter.theme.muted }
}

/// A sign that there are more players than are shown, which moves towards them when it is tapped.
fn draw_more(painter: &mut Painter, area: Rect, sign: &str, key: Key) {
    painter.center(area, sign, painter.theme.accent.bold());
    painter.clickable(area, key);
}
