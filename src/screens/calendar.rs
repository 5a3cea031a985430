//! A month of dailies, from which any past day opens.

use jiff::{ToSpan, civil::Date};

use crate::{
    games,
    player::{Player, today::stars_by_game},
    screens::screen::{Chrome, Nav, Route, Screen},
    store::PlayedPuzzle,
    ui::{
        self, Fit, Input, Key, Painter, Rect, Target,
        widgets::{Hint, arrows, card},
    },
};

/// How one date went: the stars of each game played, and whether it kept the streak.
type Played = (Vec<u8>, bool);

pub struct CalendarPage {
    selected: Date,
    today: Date,
    /// By day of the selected month.
    days: Vec<Played>,
}

impl CalendarPage {
    pub fn new(selected: Date) -> Self {
        Self { selected, today: selected, days: Vec::new() }
    }

    fn dates(&self) -> impl Iterator<Item = Date> + use<> {
        self.selected.first_of_month().series(1.day()).take(self.selected.days_in_month() as usize)
    }

    fn draw_day(
        &self,
        painter: &mut Painter,
        place: Rect,
        date: Date,
        (stars, kept_streak): &Played,
    ) {
        let theme = painter.theme;
        let line = ui::row(place, (place.height - 1) / 2 - u16::from(place.height > 2));
        let is_tight = place.width < 8;
        if date > self.today {
            return painter.center(line, &date.day().to_string(), theme.muted);
        }
        let lit = if date == self.selected {
            Some(theme.yellow)
        } else {
            kept_streak.then_some(theme.green)
        };
        match lit {
            Some(color) => painter.fill(place, color.solid()),
            None if place.height > 2 => card(painter, place, theme.surface),
            None => painter.fill(place, theme.surface),
        }
        let [strong, weak] =
            if lit.is_some() { [theme.ink; 2] } else { [theme.text, theme.accent] };
        let day = match date == self.selected {
            true if is_tight => format!(">{}", date.day()),
            true => format!("> {} <", date.day()),
            false => date.day().to_string(),
        };
        let total: u8 = stars.iter().sum();
        let played = match () {
            () if stars.is_empty() => String::new(),
            () if is_tight || place.height == 1 => format!("{total}★"),
            () => format!("{}/{} {total}★", stars.len(), games::ALL.len()),
        };
        if place.height == 1 && !is_tight {
            painter.center(
                line,
                format!("{day} {played}").replace(" <", "").trim_end(),
                strong.bold(),
            );
        } else {
            painter.center(line, &day, strong.bold());
            if place.height > 1 {
                painter.center(Rect { y: line.y + 1, ..line }, &played, weak);
            }
        }
        painter.clickable(place, Target::new(date));
        if date == self.selected {
            painter.focus(line);
        }
    }
}

impl Screen for CalendarPage {
    fn chrome(&self) -> Chrome {
        let hints = vec![
            Hint::keys("←↑↓→", "day"),
            Hint::key(Key::Enter, "open"),
            Hint::keys("PgUp PgDn", "month"),
        ];
        Chrome::menu("Today", hints).subtitled("Calendar")
    }

    fn enter(&mut self, player: &mut Player) {
        self.today = player.calendar.today();
        let played = |date| {
            let dailies = player.store.dailies(date);
            (stars_by_game(&dailies), dailies.iter().any(PlayedPuzzle::keeps_streak))
        };
        self.days = self.dates().map(played).collect();
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let step = match *input {
            Input::Key(Key::Esc | Key::Char('c')) => return Nav::Back,
            Input::Key(Key::Enter | Key::Char(' ')) => {
                return Nav::Open(Route::Today(Some(self.selected)));
            }
            _ if let Some(date) = input.target() => {
                self.selected = date;
                return Nav::Open(Route::Today(Some(date)));
            }
            Input::Key(Key::Left) => (-1).day(),
            Input::Key(Key::Right) => 1.day(),
            Input::Key(Key::Up) => (-1).week(),
            Input::Key(Key::Down) => 1.week(),
            Input::Key(Key::PageUp) | Input::Scroll(-1) => (-1).month(),
            Input::Key(Key::PageDown) | Input::Scroll(1) => 1.month(),
            _ => return Nav::Stay,
        };
        self.selected = self
            .selected
            .saturating_add(step)
            .clamp(Date::constant(1970, 1, 1), self.today.max(self.selected));
        self.enter(player);
        Nav::Stay
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let first = self.selected.first_of_month().weekday().to_monday_zero_offset() as usize;
        let weeks = (first + self.days.len()).div_ceil(7).max(5) as u16;
        let fit = Fit::of(area);
        let gap = u16::from(fit == Fit::Full);
        let pitch = ((area.height - 3 - gap) / weeks).clamp(1, 6);
        let page = ui::centered(area, (area.width / 7).min(18) * 7, area.height);
        let [month, legend, _, names, grid] = ui::stack(page, [1, 1, gap, 1, pitch * weeks]);
        let month = ui::centered(month, 26, 1);
        painter.center(month, &self.selected.strftime("%B %Y").to_string(), theme.accent.bold());
        arrows(painter, month, [Key::PageUp.into(), Key::PageDown.into()]);
        let words = if fit == Fit::Narrow {
            "A lit day kept the streak."
        } else {
            "Dailies played and stars earned. A lit day kept the streak."
        };
        painter.center(legend, words, theme.muted);
        for (index, name) in
            ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"].into_iter().enumerate()
        {
            painter.center(ui::column(names, index, 7), name, theme.muted);
        }
        for (cell, (date, played)) in (first..).zip(self.dates().zip(&self.days)) {
            let week = ui::rows(grid, cell as u16 / 7 * pitch, pitch - u16::from(pitch > 2));
            let place = ui::column(week, cell % 7, 7);
            let place = if fit == Fit::Narrow {
                Rect { width: place.width - 1, ..place }
            } else {
                ui::inset(place, 1, 0)
            };
            self.draw_day(painter, place, date, played);
        }
    }
}
