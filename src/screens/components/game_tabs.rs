//! The row of games above Scores, the leaderboards, the lobby and a room, with one more tab
//! after them.

use crate::{
    game::Game,
    games,
    ui::{
        Input, Key, Painter, Rect,
        widgets::{cycle, tabs},
    },
};

#[derive(Clone, Copy)]
pub struct GameTab(pub usize);

#[derive(Clone, Copy, Default)]
pub struct GameTabs {
    pub current: usize,
    extra: &'static str,
}

impl GameTabs {
    pub fn new(current: usize, extra: &'static str) -> Self {
        Self { current, extra }
    }

    /// Opens on the game at `wanted`, or if that has no results, on the first that has some.
    pub fn with_results(
        wanted: usize,
        extra: &'static str,
        mut has_results: impl FnMut(&Game) -> bool,
    ) -> Self {
        let mut places = [wanted].into_iter().chain(0..games::ALL.len());
        let found = places.find(|place| has_results(games::ALL[*place]));
        Self::new(found.unwrap_or(wanted), extra)
    }

    /// `None` on the extra tab.
    pub fn game(self) -> Option<&'static Game> {
        games::ALL.get(self.current).copied()
    }

    /// The game of the current tab, or on the extra tab all of them.
    pub fn games(self) -> &'static [&'static Game] {
        games::ALL.get(self.current..=self.current).unwrap_or(games::ALL)
    }

    /// Returns whether `input` was for the tabs.
    pub fn input(&mut self, input: &Input) -> bool {
        let count = games::ALL.len() + 1;
        self.current = match *input {
            Input::Key(Key::Left) => cycle::previous(self.current, count),
            Input::Key(Key::Right) => cycle::next(self.current, count),
            _ if let Some(GameTab(index)) = input.target() => index,
            _ => return false,
        };
        true
    }

    pub fn draw(self, painter: &mut Painter, area: Rect) {
        let titles: Vec<&str> =
            games::ALL.iter().map(|game| game.title).chain([self.extra]).collect();
        let color = self.game().map_or(painter.theme.yellow, |game| (game.color)(painter.theme));
        tabs(painter, area, GameTab, &titles, self.current, color);
    }
}
