//! A host's leaderboards: today, this week and all time, side by side.

use super::game_tabs;
use crate::{
    app::{
        Player,
        screen::{Chrome, Nav, Screen},
    },
    engine::{Entry, TOP},
    games,
    hall::{Leaderboard, Period},
    ui::{
        self, Frame, Input, Key, Rect, text,
        widgets::{Hint, card, stepper},
    },
};

pub struct Leaders {
    game: usize,
    modes: Vec<String>,
    mode: usize,
    boards: [Leaderboard; 3],
}

impl Leaders {
    pub fn new(game: usize) -> Self {
        Self { game, modes: Vec::new(), mode: 0, boards: Default::default() }
    }

    fn load(&mut self, game: usize, mode: usize, player: &Player) {
        let Some(visit) = &player.visit else { return };
        let (id, today) = (games::ALL[game].id, player.calendar.today());
        let modes = visit.hall.roll().modes(id);
        let board = |period| {
            Some(visit.hall.roll().leaderboard(
                (id, modes.get(mode)?),
                period,
                today,
                &visit.player,
            ))
        };
        *self = Self {
            game,
            mode,
            boards: Period::ALL.map(|period| board(period).unwrap_or_default()),
            modes,
        };
    }
}

fn draw_board(frame: &mut Frame, area: Rect, period: Period, board: &Leaderboard) {
    let theme = frame.theme;
    card(frame, area, theme.surface);
    let inner = ui::inset(area, 1, 1);
    frame.center(inner, period.name(), theme.accent.bold());
    let own = board.own.as_ref().map(|(placing, entry)| (placing.rank as usize, entry));
    let line = |frame: &mut Frame, row: u16, rank: usize, entry: &Entry| {
        let place = ui::row(inner, row);
        let is_own = own.is_some_and(|(own, _)| own == rank);
        let pen = if is_own { theme.ink.bold() } else { theme.text.into() };
        frame.fill(place, if is_own { theme.yellow.solid() } else { theme.surface.into() });
        frame.left(place, &text::pad(&format!("{rank:>3} {}", entry.name), place.width), pen);
        frame.right(place, &format!("{} ", entry.score), pen);
    };
    for (rank, entry) in (1..).zip(&board.top) {
        line(frame, rank as u16 + 1, rank, entry);
    }
    if let Some((rank, entry)) = own.filter(|(rank, _)| *rank > TOP) {
        line(frame, TOP as u16 + 2, rank, entry);
    }
    let standing = match &board.own {
        Some((placing, _)) => format!("You: {} of {}", placing.rank, placing.of),
        None if board.top.is_empty() => "Nobody yet".into(),
        None => "You: not ranked".into(),
    };
    frame.center(ui::row(inner, inner.height - 1), &standing, theme.muted);
}

impl Screen for Leaders {
    fn chrome(&self, _: &Player) -> Chrome {
        Chrome::menu("Leaderboards", vec![Hint::keys("←→", "game"), Hint::key(Key::Tab, "mode")])
    }

    fn enter(&mut self, player: &mut Player) {
        self.load(self.game, 0, player);
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let modes = self.modes.len().max(1);
        match *input {
            Input::Key(Key::Esc) => return Nav::BACK,
            _ if let Some(game) = game_tabs::pick(input, self.game) => self.load(game, 0, player),
            Input::Key(Key::Tab | Key::Down) => {
                self.load(self.game, (self.mode + 1) % modes, player);
            }
            Input::Key(Key::BackTab | Key::Up) => {
                self.load(self.game, (self.mode + modes - 1) % modes, player);
            }
            _ => {}
        }
        Nav::Stay
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Player) {
        let area = ui::centered(area, 100, 22);
        game_tabs::draw(frame, ui::row(area, 1), self.game);
        if let Some(mode) = self.modes.get(self.mode) {
            stepper(frame, ui::row(area, 3), mode, self.mode, self.modes.len());
        }
        for (index, (period, board)) in Period::ALL.into_iter().zip(&self.boards).enumerate() {
            draw_board(
                frame,
                ui::inset(ui::column(ui::rows(area, 5, 16), index, 3), 1, 0),
                period,
                board,
            );
        }
    }
}
