//! A month of dailies, from which any past day opens.

use jiff::{ToSpan, civil::Date};

use crate::{
    games,
    player::{
        Player,
        today::{CalendarDay, month},
    },
    screens::screen::{Chrome, Nav, Route, Screen},
    ui::{
        self, Fit, Input, Key, Painter, Rect, Target,
        widgets::{Hint, arrows, card},
    },
};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

pub struct CalendarPage {
    selected: Date,
    today: Date,
    /// The days of the selected month.
    days: Vec<CalendarDay>,
}

impl CalendarPage {
    pub fn new(selected: Date) -> Self {
        Self { selected, today: selected, days: Vec::new() }
    }

    fn draw_day(&self, painter: &mut Painter, place: Rect, day: &CalendarDay) {
        let &CalendarDay { date, played, stars, kept_streak } = day;
        let theme = painter.theme;
        let is_selected = date == self.selected;
        let line = ui::row(place, (place.height - 1) / 2 - u16::from(place.height > 2));
        let is_tight = place.width < 8;
        if date > self.today {
            return painter.center(line, &date.day().to_string(), theme.muted);
        }
        let lit = if is_selected { Some(theme.yellow) } else { kept_streak.then_some(theme.green) };
        match lit {
            Some(color) => painter.fill(place, color.solid()),
            None if place.height > 2 => card(painter, place, theme.surface),
            None => painter.fill(place, theme.surface),
        }
        let [strong, weak] =
            if lit.is_some() { [theme.ink; 2] } else { [theme.text, theme.accent] };
        let day = match is_selected {
            true if is_tight => format!(">{}", date.day()),
            true => format!("> {} <", date.day()),
            false => date.day().to_string(),
        };
        let result = match played {
            0 => String::new(),
            _ if is_tight || place.height == 1 => format!("{stars}★"),
            _ => format!("{played}/{} {stars}★", games::ALL.len()),
        };
        if place.height == 1 && !is_tight {
            let both = format!("{day} {result}").replace(" <", "");
            painter.center(line, both.trim_end(), strong.bold());
        } else {
            painter.center(line, &day, strong.bold());
            if place.height > 1 {
                painter.center(Rect { y: line.y + 1, ..line }, &result, weak);
            }
        }
        painter.clickable(place, Target::new(date));
        if is_selected {
            painter.focus(line);
        }
    }
}

impl Screen for CalendarPage {
    fn chrome(&self, _: Fit) -> Chrome {
        let hints = vec![
            Hint::keys("←↑↓→", "day"),
            Hint::key(Key::Enter, "open"),
            Hint::keys("PgUp PgDn", "month"),
        ];
        Chrome::menu("Today", hints).subtitled("Calendar")
    }

    fn enter(&mut self, player: &mut Player) {
        self.today = player.calendar.today();
        self.days = month(self.selected, &mut player.store);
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
        let latest = self.today.max(self.selected);
        self.selected =
            self.selected.saturating_add(step).clamp(Date::constant(1970, 1, 1), latest);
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
        for (index, name) in WEEKDAYS.into_iter().enumerate() {
            painter.center(ui::column(names, index, 7), name, theme.muted);
        }
        for (cell, day) in (first..).zip(&self.days) {
            let week = ui::rows(grid, cell as u16 / 7 * pitch, pitch - u16::from(pitch > 2));
            let place = ui::column(week, cell % 7, 7);
            let place = if fit == Fit::Narrow {
                Rect { width: place.width - 1, ..place }
            } else {
                ui::inset(place, 1, 0)
            };
            self.draw_day(painter, place, day);
        }
    }
}
