//! Today: the dailies of one date side by side, the streak, and the way to the calendar.

use jiff::civil::Date;

use super::{calendar::CalendarPage, game_tabs::GameTab, open, share::Share};
use crate::{
    engine::{Millis, long_countdown},
    game::{Game, stars_text},
    player::{
        Player,
        today::{Dailies, Puzzle, PuzzleState},
    },
    screens::screen::{Chrome, Help, Nav, Screen},
    ui::{
        self, Input, Key, Painter, Rect, Still, Target,
        font::Title,
        text,
        widgets::{Hint, button, card, shows_on_backdrop, stars},
    },
};

const CALENDAR: Key = Key::Char('c');
const SHARE: Key = Key::Char('s');

/// Even cards across `row`, scrolled to `selected` where they do not all fit.
pub fn card_places(row: Rect, count: usize, selected: usize) -> Vec<(usize, Rect)> {
    let width = (row.width / count.max(1) as u16).clamp(16, 32) - 2;
    ui::scrolled(row, &vec![width; count], 2, selected)
}

/// The card that has the focus, and since when, if the player has moved it there.
#[derive(Clone, Copy, PartialEq)]
pub struct Chosen(pub Option<Millis>);

/// A card's picture, as it last stood still.
pub type CardArt = Still<Option<Chosen>>;

/// A game's picture over its title. Returns the `lines` rows that are left below.
pub fn draw_game_card(
    painter: &mut Painter,
    area: Rect,
    (game, kept): (&Game, &mut CardArt),
    chosen: Option<Chosen>,
    lines: u16,
) -> Rect {
    let theme = painter.theme;
    let [picture, title, below] = ui::stack(area, [area.height - 1 - lines, 1, lines]);
    let color = if chosen.is_some() { theme.raised } else { theme.surface };
    kept.draw(painter, picture, chosen, |painter| {
        // In the smallest cards the pictures need the columns that an outline would take.
        if area.width > 18 || shows_on_backdrop(painter, color) {
            card(painter, picture, color);
        }
        let art = ui::centered(
            picture,
            picture.width,
            picture.height - if picture.height > 9 { 2 } else { 1 },
        );
        painter.within(picture, |painter| {
            (game.icon)(painter, art, chosen.and_then(|Chosen(since)| since));
        });
    });
    // A long title borrows from the gaps beside its card.
    let spill = (text::width(game.title).saturating_sub(area.width)).min(3);
    let title =
        Rect { x: title.x.saturating_sub(spill / 2).max(1), width: title.width + spill, ..title };
    if chosen.is_some() {
        button(painter, title, game.title, Some((game.color)(theme)), Key::Enter);
        painter.focus(title);
    } else {
        painter.center(title, game.title, theme.text.bold());
    }
    below
}

pub struct Today {
    /// `None` follows the calendar past midnight.
    date: Option<Date>,
    dailies: Dailies,
    current_date: Date,
    until_tomorrow: Millis,
    selected: usize,
    selected_at: Option<Millis>,
    cards: Vec<CardArt>,
}

impl Today {
    pub fn new(date: Option<Date>) -> Self {
        Self {
            date,
            dailies: Dailies::default(),
            current_date: Date::default(),
            until_tomorrow: 0,
            selected: 0,
            selected_at: None,
            cards: Vec::new(),
        }
    }

    fn play(&mut self, index: usize, player: &mut Player) -> Nav {
        let Some(puzzle) = self.dailies.puzzles.get(index) else { return Nav::Stay };
        Nav::push(open::start(puzzle.game, &puzzle.options, None, player))
    }

    fn draw_puzzle(&self, painter: &mut Painter, place: Rect, index: usize, art: &mut CardArt) {
        let Some(puzzle) = self.dailies.puzzles.get(index) else { return };
        let (theme, star_rows) =
            (painter.theme, if place.width > 20 && place.height > 18 { 4 } else { 1 });
        let below = draw_game_card(
            painter,
            place,
            (puzzle.game, art),
            (index == self.selected).then_some(Chosen(self.selected_at)),
            star_rows + 2,
        );
        let [earned, state, streak] = ui::stack(below, [star_rows, 1, 1]);
        let count = puzzle.played().map_or(0, |daily| daily.stars);
        if star_rows > 1 {
            stars(painter, ui::centered(earned, 24, 4), count, None);
        } else {
            let spaced: String = stars_text(count, painter.look.ascii)
                .chars()
                .flat_map(|star| [star, ' '])
                .collect();
            painter.center(
                earned,
                spaced.trim_end(),
                if puzzle.played().is_some() { theme.accent.bold() } else { theme.muted.into() },
            );
        }
        match &puzzle.stage {
            PuzzleState::Waiting => painter.center(state, "Waiting", theme.text),
            PuzzleState::InProgress => painter.center(state, "In progress", theme.warn.bold()),
            PuzzleState::Done(daily) => {
                painter.center(state, &format!("Done: {}", daily.score), theme.good.bold());
            }
        }
        if puzzle.streak.current > 0 {
            painter.center(streak, &format!("{} in a row", puzzle.streak.current), theme.muted);
        }
        painter.clickable(place, Target::new(GameTab(index)));
    }
}

impl Screen for Today {
    fn chrome(&self) -> Chrome {
        let puzzle = self.dailies.puzzles.get(self.selected);
        let does = if puzzle.and_then(Puzzle::played).is_some() { "result" } else { "play" };
        let hints = vec![
            Hint::keys("←→", "choose"),
            Hint::key(Key::Enter, does),
            Hint::key(CALENDAR, "calendar"),
            Hint::key(SHARE, "share"),
        ];
        let mut chrome = Chrome::menu("Today", hints).subtitled(self.dailies.date.to_string());
        chrome.status.figures =
            vec![format!("{}/{}", self.dailies.done(), self.dailies.puzzles.len())];
        Chrome {
            help: puzzle.map_or(Help::Nothing, |puzzle| {
                Help::Lesson(puzzle.game, puzzle.game.arcade.is_some())
            }),
            ..chrome
        }
    }

    fn enter(&mut self, player: &mut Player) {
        player.store.refresh();
        (self.current_date, self.until_tomorrow) =
            (player.calendar.today(), player.calendar.until_tomorrow());
        self.dailies = Dailies::load(
            self.date.unwrap_or(self.current_date),
            player.day(),
            &mut player.store,
            &player.settings,
        );
        self.selected = self.dailies.next().unwrap_or(self.selected);
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        if self.current_date != player.calendar.today() {
            self.enter(player);
        }
        self.until_tomorrow = player.calendar.until_tomorrow();
        Nav::Stay
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let count = self.dailies.puzzles.len().max(1);
        match *input {
            Input::Key(Key::Esc) => return Nav::BACK,
            Input::Key(Key::Enter | Key::Char(' ')) => return self.play(self.selected, player),
            Input::Key(Key::Char(digit @ '1'..='9')) => {
                return self.play(digit as usize - '1' as usize, player);
            }
            _ if let Some(GameTab(index)) = input.target() => return self.play(index, player),
            Input::Key(SHARE) => return Share::dailies(&self.dailies, player),
            Input::Key(CALENDAR) if self.date.is_some_and(|date| date != self.current_date) => {
                return Nav::replace(open::one(CalendarPage::new(self.dailies.date)));
            }
            Input::Key(CALENDAR) => return Nav::open(CalendarPage::new(self.current_date)),
            Input::Key(Key::Left | Key::Up | Key::BackTab) => {
                self.selected = (self.selected + count - 1) % count;
            }
            Input::Key(Key::Right | Key::Down | Key::Tab) => {
                self.selected = (self.selected + 1) % count;
            }
            _ => return Nav::Stay,
        }
        self.selected_at = Some(player.now);
        Nav::Stay
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        let (theme, dailies) = (painter.theme, &self.dailies);
        let (art, cards, gap) = match area.height {
            40.. => (10, 23, 1),
            30.. => (6, 16, 1),
            _ => (6, 11, 0),
        };
        let [head, _, row, _, figures, _, countdown, buttons] =
            ui::stack(area, [art, gap, cards, gap, 1, gap, 2, 2]);
        let is_today = dailies.date == self.current_date;
        let words =
            if is_today { "Today".into() } else { dailies.date.strftime("%b %-d").to_string() };
        Title { words: &words, colors: &theme.hues(), entrance: None }.draw(painter, head);
        let mut arts = std::mem::take(&mut self.cards);
        arts.resize_with(dailies.puzzles.len().max(1), CardArt::default);
        for (index, place) in card_places(row, arts.len(), self.selected) {
            self.draw_puzzle(painter, place, index, &mut arts[index]);
        }
        self.cards = arts;
        let streak = format!("Streak {}", dailies.streak.current);
        let rest = format!(
            " · best {} · {} of {} stars",
            dailies.streak.best,
            dailies.stars(),
            3 * dailies.puzzles.len()
        );
        painter
            .center_spans(figures, &[(&streak, theme.accent.bold()), (&rest, theme.text.into())]);
        if is_today {
            painter.follow_countdown(self.until_tomorrow);
            painter.center(
                countdown,
                &format!("Next dailies in {}", long_countdown(self.until_tomorrow)),
                theme.muted,
            );
        } else {
            painter.center(countdown, "A past day is unranked, and keeps no streak", theme.muted);
        }
        let [calendar, _, share] = ui::beside(buttons, [16, 2, 16]);
        button(painter, calendar, "c Calendar", None, CALENDAR);
        button(painter, share, "s Share", dailies.next().is_none().then_some(theme.yellow), SHARE);
    }
}
