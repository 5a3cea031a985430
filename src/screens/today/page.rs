//! How Today looks: the date and the streak, beside a checklist of the dailies.

use super::{CALENDAR, Choice, SHARE, Today, WEEKLY};
use crate::{
    engine::long_countdown,
    game::stars_text,
    player::today::{Daily, DailyState},
    screens::components::{game_card, streak},
    ui::{
        self,
        Constraint::{Fill, Length},
        Fit, Painter, Rect, Target, font,
        widgets::{card, choice_button, shows_on_backdrop, stars},
    },
};

impl Today {
    pub(super) fn draw_page(&self, painter: &mut Painter, area: Rect) {
        let fit = Fit::of(area);
        let area = ui::centered(area, (area.width - 2).min(124), 41);
        let list = if fit == Fit::Narrow {
            let [date, list] = ui::stack(area, [Length(1), Fill(1)]);
            let words = self.dailies.date.strftime("%a %-d %b %Y").to_string();
            painter.left(date, &words, painter.theme.text.bold());
            painter.right(date, &self.streak(), painter.theme.accent.bold());
            list
        } else {
            let [side, _, list] =
                ui::beside(area, [Length(area.width * 3 / 10), Length(2), Fill(1)]);
            self.draw_side(painter, ui::inset(side, 0, (fit == Fit::Full).into()));
            list
        };
        self.draw_checklist(painter, list, fit);
    }

    fn streak(&self) -> String {
        format!("Streak {} · best {}", self.dailies.streak.current, self.dailies.streak.best)
    }

    /// The date on a card, the streak, and where there is room the chosen game's picture.
    fn draw_side(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let date = self.dailies.date;
        let digits = if area.height >= 30 && area.width >= 30 { 11 } else { 6 };
        let picture =
            Some(area.height.saturating_sub(digits + 6).min(16)).filter(|rows| *rows >= 6);
        let gap = u16::from(picture.is_some());
        let [date_card, _, streak, _, art] =
            ui::stack(area, [digits + 2 + gap, gap, 1, gap, picture.unwrap_or(0)]);
        card(painter, date_card, theme.surface);
        let [month, day, weekday, _] = ui::stack(date_card, [1, digits, 1, gap]);
        painter.fill(month, theme.red.solid());
        painter.center(month, &date.strftime(" %B %Y ").to_string(), theme.ink.bold());
        font::title(painter, day, &date.day().to_string(), &[theme.text], None);
        painter.center(weekday, &date.strftime(" %A ").to_string(), theme.text);
        painter.center(streak, &self.streak(), theme.accent.bold());
        match self.puzzle() {
            _ if picture.is_none() => {}
            Some(puzzle) => {
                game_card::draw_card(painter, art, puzzle.game, theme.surface, self.chosen_at);
            }
            None => {
                let average =
                    self.dailies.stars().div_ceil(self.dailies.puzzles.len().max(1) as u32);
                stars(painter, ui::centered(art, art.width, 6), average as u8, None);
            }
        }
    }

    fn draw_checklist(&self, painter: &mut Painter, area: Rect, fit: Fit) {
        let theme = painter.theme;
        let count = self.dailies.puzzles.len().max(1) as u16;
        let gap = u16::from(fit == Fit::Full);
        let pitch = (area.height.saturating_sub(5 + 2 * gap) / count).clamp(1, 6);
        let [progress, _, rows, note, countdown, buttons] =
            ui::stack(area, [1, gap, pitch * count, 1, 1, 1 + gap]);
        self.draw_progress(painter, progress);
        for (index, puzzle) in self.dailies.puzzles.iter().enumerate() {
            let place = ui::rows(rows, index as u16 * pitch, pitch);
            self.draw_puzzle(painter, place, index, puzzle);
            painter.clickable(place, Target::new(Choice::Puzzle(index)));
        }
        let streak = streak::of_day(&self.dailies);
        painter.center_paragraph(note.union(countdown), &streak, theme.accent);
        if !self.dailies.is_past {
            painter.follow_countdown(self.until_tomorrow);
            let words = format!("Next dailies in {}", long_countdown(self.until_tomorrow));
            painter.center(countdown, &words, theme.muted);
        }
        let padding = u16::from(buttons.width >= 50) * 2;
        let widths = [16 + padding, 1, 12 + padding, 1, 8 + padding];
        let [weekly, _, calendar, _, share] = ui::beside(buttons, widths);
        let tower =
            self.weekly_score.map_or("w Weekly tower".into(), |score| format!("w Tower {score}"));
        for (place, label, choice, key) in [
            (weekly, tower.as_str(), Choice::Weekly, WEEKLY),
            (calendar, "c Calendar", Choice::Calendar, CALENDAR),
            (share, "s Share", Choice::Share, SHARE),
        ] {
            choice_button(painter, place, label, self.chosen == choice, key);
        }
    }

    /// A segment for each daily, lit once it is played, and the day's stars.
    fn draw_progress(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let puzzles = &self.dailies.puzzles;
        let words = format!("{} of {} stars", self.dailies.stars(), 3 * puzzles.len());
        let [bar, figure] = ui::beside(area, [Fill(1), Length(15)]);
        for (index, puzzle) in puzzles.iter().enumerate() {
            let segment = ui::column(bar, index, puzzles.len());
            let (mark, color) = match puzzle.played() {
                Some(_) => ("━", (puzzle.game.color)(theme)),
                None => ("─", theme.faint),
            };
            let line = mark.repeat(segment.width.saturating_sub(1).into());
            painter.left(segment, &line, color);
        }
        painter.right(figure, &words, theme.text);
    }

    fn draw_puzzle(&self, painter: &mut Painter, area: Rect, index: usize, puzzle: &Daily) {
        let theme = painter.theme;
        let color = (puzzle.game.color)(theme);
        let is_chosen = self.chosen == Choice::Puzzle(index);
        let behind = if is_chosen { theme.raised } else { theme.surface };
        let streak = streak::of_game(puzzle).filter(|_| !self.dailies.is_past && area.height > 1);
        let text_rows = 1 + u16::from(streak.is_some());
        let has_large_stars = area.height >= 5 && area.width >= 64;
        let text = if has_large_stars {
            ui::centered(area, area.width, text_rows)
        } else {
            ui::rows(area, (area.height - text_rows) / 2, text_rows)
        };
        let star_columns = if has_large_stars { 26 } else { 4 };
        let widths = [Length(1), Length(2), Fill(1), Length(star_columns), Length(12), Length(1)];
        let [edge, mark, words, earned, state, _] = ui::beside(area, widths);
        // Half a row parts one daily from the next, where the words leave room for that.
        let top = 2 * i32::from(area.y) + i32::from(text.y > area.y);
        let bottom = 2 * i32::from(area.bottom()) - i32::from(text.bottom() < area.bottom());
        if shows_on_backdrop(painter, behind) {
            painter.rect(area.x.into(), top, area.width.into(), bottom - top, behind);
        }
        painter.rect(edge.x.into(), top, 1, bottom - top, color.solid());
        let title = Rect { y: text.y, height: 1, ..words };
        let line = |column: Rect| Rect { y: title.y, height: 1, ..column };
        if is_chosen {
            painter.right(line(mark), "> ", color.bold());
            painter.focus(title);
        }
        painter.left(title, puzzle.game.title, if is_chosen { color } else { theme.text }.bold());
        streak.inspect(|words| painter.left(ui::indent(ui::row(text, 1), 3), words, theme.muted));
        let count = puzzle.played().map_or(0, |daily| daily.stars);
        if has_large_stars {
            stars(painter, ui::centered(earned, 24, 4), count, None);
        } else {
            let color = if count > 0 { theme.accent } else { theme.muted };
            painter.left(line(earned), &stars_text(count, painter.look.ascii), color);
        }
        match &puzzle.state {
            DailyState::Waiting => painter.right(line(state), "Waiting", theme.text),
            DailyState::InProgress => painter.right(line(state), "In progress", theme.warn.bold()),
            DailyState::Done(daily) => {
                painter.right(line(state), &format!("Done: {}", daily.score), theme.good.bold());
            }
        }
    }
}
