//! Today: the dailies of one date, the streak, and the way to the calendar.

mod help;
mod page;

use jiff::civil::Date;

use super::screen::{Chrome, Help, Nav, Route, Screen};
use crate::{
    engine::Millis,
    game::Lesson,
    games,
    player::{
        Player,
        today::{Dailies, Daily},
    },
    ui::{
        self, Fit, Input, Key, Painter, Rect,
        widgets::{Hint, cycle},
    },
};

const CALENDAR: Key = Key::Char('c');
const WEEKLY: Key = Key::Char('w');
const SHARE: Key = Key::Char('s');

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Choice {
    Puzzle(usize),
    Weekly,
    Calendar,
    #[default]
    Share,
}

#[derive(Default)]
pub struct Today {
    /// `None` follows the calendar past midnight.
    date: Option<Date>,
    dailies: Dailies,
    weekly_score: Option<u32>,
    current_date: Date,
    until_tomorrow: Millis,
    chosen: Choice,
    chosen_at: Option<Millis>,
    /// The instructions, while they are open.
    help: Option<Lesson>,
}

impl Today {
    pub fn new(date: Option<Date>) -> Self {
        Self { date, ..Self::default() }
    }

    fn puzzle(&self) -> Option<&Daily> {
        let Choice::Puzzle(index) = self.chosen else { return None };
        self.dailies.puzzles.get(index)
    }

    fn move_choice(&mut self, input: &Input, now: Millis) {
        let puzzles = (0..self.dailies.puzzles.len()).map(Choice::Puzzle);
        let all: Vec<_> =
            puzzles.chain([Choice::Weekly, Choice::Calendar, Choice::Share]).collect();
        let place = all.iter().position(|choice| *choice == self.chosen).unwrap_or(0);
        if let Some(place) = cycle::by_key(place, all.len(), input) {
            self.chosen = all[place];
            self.chosen_at = Some(now);
        }
    }

    fn opened_by(&self, input: &Input) -> Option<Choice> {
        Some(match *input {
            Input::Key(Key::Enter | Key::Char(' ')) => self.chosen,
            Input::Key(Key::Char(digit @ '1'..='9')) => {
                Choice::Puzzle(digit as usize - '1' as usize)
            }
            Input::Key(WEEKLY) => Choice::Weekly,
            Input::Key(SHARE) => Choice::Share,
            Input::Key(CALENDAR) => Choice::Calendar,
            _ => input.target()?,
        })
    }

    fn open(&self, choice: Choice) -> Nav {
        match choice {
            Choice::Puzzle(index) => self.dailies.puzzles.get(index).map_or(Nav::Stay, |puzzle| {
                Nav::Open(Route::Play(puzzle.game, puzzle.options.clone(), None))
            }),
            Choice::Weekly => {
                let (game, options) = games::weekly();
                Nav::Open(Route::Play(game, options, None))
            }
            Choice::Calendar if self.dailies.is_past => {
                Nav::Replace(Route::Calendar(self.dailies.date))
            }
            Choice::Calendar => Nav::Open(Route::Calendar(self.current_date)),
            Choice::Share => Nav::Open(Route::ShareDay(self.dailies.clone())),
        }
    }
}

impl Screen for Today {
    fn chrome(&self, _: Fit) -> Chrome {
        if self.help.is_some() {
            let chrome = Chrome::menu("Today", vec![Hint::key(Key::Enter, "continue")]);
            return Chrome { escape: Some("close"), ..chrome.subtitled("Stars and streaks") };
        }
        let does = match self.puzzle().map(Daily::played) {
            Some(Some(_)) => "result",
            Some(None) => "play",
            None => "open",
        };
        let hints = vec![
            Hint::keys("↑↓", "choose"),
            Hint::key(Key::Enter, does),
            Hint::key(CALENDAR, "calendar"),
            Hint::key(SHARE, "share"),
        ];
        let mut chrome = Chrome::menu("Today", hints).subtitled(self.dailies.date.to_string());
        chrome.status.figures =
            vec![format!("{}/{}", self.dailies.done(), self.dailies.puzzles.len())];
        Chrome { help: Help::Own, ..chrome }
    }

    fn enter(&mut self, player: &mut Player) {
        player.store.refresh();
        self.current_date = player.calendar.today();
        self.until_tomorrow = player.calendar.until_tomorrow();
        self.dailies = player.dailies(self.date.unwrap_or(self.current_date));
        self.weekly_score = player.weekly_score();
        self.chosen = self.dailies.next().map_or(Choice::Share, Choice::Puzzle);
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        if self.current_date != player.calendar.today() {
            self.enter(player);
        }
        self.until_tomorrow = player.calendar.until_tomorrow();
        Nav::Stay
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        if let Some(help) = &mut self.help {
            if !help.input(input) && matches!(input, Input::Key(Key::Enter | Key::Esc | Key::F(1)))
            {
                self.help = None;
            }
            return Nav::Stay;
        }
        match *input {
            Input::Key(Key::Esc) => return Nav::Back,
            Input::Key(Key::F(1)) => self.help = Some(help::lesson()),
            _ if let Some(choice) = self.opened_by(input) => return self.open(choice),
            _ => self.move_choice(input, player.now),
        }
        Nav::Stay
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        match &self.help {
            Some(help) => help.draw(painter, ui::centered(area, area.width - 2, area.height - 2)),
            None => self.draw_page(painter, area),
        }
    }
}
