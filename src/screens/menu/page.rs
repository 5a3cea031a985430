//! How the menu looks.

use super::{Badge, Band, COLOUR_CHECK, Menu, TODAY};
use crate::{
    games,
    screens::components::{game_card, game_tabs::GameTab},
    ui::{
        self,
        Constraint::{Fill, Length},
        Fit, Flex, Key, Layout, Painter, Rect, Span, SpareRows, Target, font, text,
        widgets::{banner_button, button},
    },
};

impl Menu {
    pub(super) fn draw_page(&mut self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let fit = Fit::of(area);
        self.fit = fit;
        let note_rows = if self.is_column() { 2 } else { 1 };
        let has_note = self.is_guest || self.offers_colour_check;
        let page_rows = self.pages.row_count(area.width);
        let ([logo, banner, games], gap, below) = match (fit, area.width, area.height) {
            (Fit::Full, 126.., 40..) => ([11, 3, 18], 1, [1, 1, 2]),
            (Fit::Full, 100.., 31..) => ([7, 3, 13], 1, [1, 1, 2]),
            (Fit::Full, ..) => ([6, 2, 10], 0, [1, 1, 2]),
            _ => {
                let games = if self.is_column() { 2 * games::ALL.len() as u16 } else { 8 };
                let mut spare = SpareRows(area.height.saturating_sub(1 + games + page_rows));
                let note = spare.all_or_none(if has_note { note_rows } else { 0 });
                let logo = spare.all_or_none(2);
                let banner = 1 + spare.all_or_none(1);
                let edges = spare.all_or_none(page_rows);
                let logo = logo + spare.all_or_none(if area.width >= 72 { 4 } else { 1 });
                let tagline = spare.all_or_none(note_rows);
                ([logo, banner, games], 0, [tagline, note, page_rows + edges])
            }
        };
        let bands = Layout::vertical([logo, banner, games, below.iter().sum()]);
        let [logo, today, games, foot] = bands.spacing(gap).flex(Flex::Center).areas(area);
        let [tagline, note, pages] = ui::stack(foot, below);
        if !logo.is_empty() {
            let entrance = Some(*self.opened_at.get_or_insert(painter.now));
            font::title(painter, logo, "Blockcade", &theme.hues(), entrance);
        }
        let span = if self.is_column() {
            self.draw_column(painter, games)
        } else {
            self.draw_cards(painter, games)
        };
        self.draw_today(painter, Rect { x: span.x, width: span.width, ..today });
        if !tagline.is_empty() {
            let words = match self.band {
                Band::Today => "One go at each game, the same for everyone: about ten minutes",
                _ => games::ALL[self.selected].tagline,
            };
            painter.center_paragraph(tagline, words, theme.text);
        }
        if self.is_guest && !note.is_empty() {
            let words = "A guest, as no SSH key was used: nothing is kept. ssh-keygen makes one.";
            painter.center_paragraph(note, words, theme.warn);
        } else if self.offers_colour_check && !note.is_empty() {
            let words = "Your terminal may have more colours: press c to check";
            painter.center_paragraph(note, words, theme.accent);
            painter.clickable(note, COLOUR_CHECK);
        }
        self.pages.draw_row_lit(painter, pages, self.band == Band::Pages);
    }

    fn is_chosen(&self, index: usize) -> bool {
        self.band == Band::Games && index == self.selected
    }

    /// A card for each game, side by side. Returns the area that they take.
    fn draw_cards(&self, painter: &mut Painter, area: Rect) -> Rect {
        let theme = painter.theme;
        let even = (area.width / games::ALL.len() as u16).clamp(16, 32) - 2;
        let widths: Vec<u16> =
            games::ALL.iter().map(|game| text::width(game.title).max(even)).collect();
        let gap = if widths.iter().all(|width| *width == even) { 2 } else { 1 };
        let places = ui::scrolled(area, &widths, gap, self.selected);
        let badge_rows = if area.height >= 10 { 2 } else { 1 };
        let bands = ui::stack(area, [Fill(1), Length(1), Length(badge_rows)]);
        for &(index, place) in &places {
            let [picture, title, badge] = bands.map(|band| band.intersection(place));
            let is_chosen = self.is_chosen(index);
            let color = if is_chosen { theme.raised } else { theme.surface };
            let since = self.selected_at.filter(|_| is_chosen);
            game_card::draw_card(painter, picture, games::ALL[index], color, since);
            self.draw_title(painter, title, index);
            draw_badge(painter, badge, self.badges[index]);
            painter.clickable(place, Target::new(GameTab(index)));
        }
        places.iter().fold(places[0].1, |all, (_, place)| all.union(*place))
    }

    /// The games one above another, beside the selected one's picture. Returns the area that they take.
    fn draw_column(&self, painter: &mut Painter, area: Rect) -> Rect {
        let area = ui::centered(area, (area.width - 2).min(60), area.height);
        let [picture, _, list] = ui::beside(area, [Length(area.width * 4 / 9), Length(1), Fill(1)]);
        let surface = painter.theme.surface;
        let game = games::ALL[self.selected];
        game_card::draw_card(painter, picture, game, surface, self.selected_at);
        painter.clickable(picture, Target::new(GameTab(self.selected)));
        for (index, badge) in self.badges.iter().enumerate() {
            let place = ui::rows(list, 2 * index as u16, 2);
            if !self.is_chosen(index) {
                painter.fill(ui::row(place, 0), surface);
            }
            self.draw_title(painter, ui::row(place, 0), index);
            draw_badge(painter, ui::row(place, 1), *badge);
            painter.clickable(place, Target::new(GameTab(index)));
        }
        area
    }

    fn draw_title(&self, painter: &mut Painter, area: Rect, index: usize) {
        let game = games::ALL[index];
        if self.is_chosen(index) {
            button(painter, area, game.title, Some((game.color)(painter.theme)), Key::Enter);
            painter.focus(area);
        } else {
            painter.center(area, game.title, painter.theme.text.bold());
        }
    }

    fn draw_today(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let dailies = &self.dailies;
        let is_chosen = self.band == Band::Today;
        let count = dailies.puzzles.len();
        let begun = dailies.puzzles.iter().find(|puzzle| puzzle.is_in_progress());
        let stars = text::counted(dailies.stars() as usize, "star", "stars");
        let state = match (begun, dailies.done()) {
            (Some(_), _) if self.is_column() => "in progress".into(),
            (_, done) if self.is_column() => format!("{done}/{count} played"),
            (Some(puzzle), _) => format!("{}: in progress", puzzle.game.title),
            (None, 0) => format!("{count} dailies waiting for you"),
            (None, done) => format!("{done}/{count} played · {stars}"),
        };
        let line = banner_button(painter, area, is_chosen.then_some(theme.yellow));
        let [strong, plain] = if is_chosen { [theme.ink; 2] } else { [theme.accent, theme.text] };
        let dot = if self.is_column() { " · " } else { "  ·  " };
        let spans = [
            Span::styled("Today", strong.bold()),
            Span::styled(format!("{dot}{state}{dot}"), plain),
            Span::styled(format!("Streak {}", dailies.streak.current), strong.bold()),
        ];
        painter.center_spans(line, spans);
        painter.clickable(area, TODAY);
        if is_chosen {
            painter.focus(line);
        }
    }
}

/// With one row, a game in progress matters more than the best score.
fn draw_badge(painter: &mut Painter, area: Rect, Badge { best, in_progress }: Badge) {
    let theme = painter.theme;
    if !in_progress || area.height > 1 {
        let words = best.map_or("No best yet".into(), |score| format!("Best {score}"));
        painter.center(area, &words, theme.muted);
    }
    if in_progress {
        painter.center(ui::row(area, area.height - 1), "In progress", theme.good);
    }
}
