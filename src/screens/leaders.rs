//! The leaderboards of a host or of one computer: a game's today, this week and all time; or the dailies and the streaks.

use super::components::game_tabs::GameTabs;
use super::components::result_list::{draw_empty, open, result_hints, select};
use crate::{
    engine::{Entry, Record, TOP},
    games,
    multiplayer::{BoardId, Period, SharedBoard},
    player::Player,
    screens::screen::{Chrome, Nav, Screen},
    store,
    ui::{
        self, Input, Key, Painter, Rect,
        widgets::{Hint, ListedBoard, Ties, podium, stars, stepper},
    },
};

/// The columns that a podium needs for the longest names.
const PODIUM: u16 = 39;

pub struct Leaders {
    tabs: GameTabs,
    modes: Vec<String>,
    mode: usize,
    boards: Vec<(&'static str, SharedBoard)>,
    /// Counts down each board in turn.
    selected: usize,
}

impl Leaders {
    /// Opens on `game`, or if nobody has finished that, on one that somebody has.
    pub fn new(game: usize, player: &mut Player) -> Self {
        player.update_shared_boards();
        let is_played = |index: &usize| {
            player.community().is_some_and(|all| !all.modes(games::ALL[*index].id).is_empty())
        };
        let game = [game].into_iter().chain(0..games::ALL.len()).find(is_played).unwrap_or(game);
        Self {
            tabs: GameTabs::new(game, Some("Dailies")),
            modes: Vec::new(),
            mode: 0,
            boards: Vec::new(),
            selected: 0,
        }
    }

    fn load(&mut self, mode: usize, player: &Player) {
        let Some(community) = player.community() else { return };
        let board = |id: &BoardId, period| community.leaderboard(id, period);
        self.modes = self.tabs.game().map(|game| community.modes(game.id)).unwrap_or_default();
        (self.mode, self.selected) = (mode, 0);
        self.boards = match (self.tabs.game(), self.modes.get(mode)) {
            (Some(game), Some(mode)) => Period::ALL
                .map(|period| (period.name(), board(&BoardId::of(game.id, mode), period)))
                .into(),
            (Some(_), None) => Vec::new(),
            (None, _) => vec![
                ("Today's stars", board(&BoardId::Dailies, Period::Today)),
                ("Streaks", board(&BoardId::Streaks, Period::Today)),
            ],
        };
    }

    fn count(&self) -> usize {
        self.boards.iter().map(|(_, shared)| shared.board.rows(TOP).len()).sum()
    }

    fn selected_record(&self, player: &mut Player) -> Option<Record> {
        let (game, community) = self.tabs.game().zip(player.community())?;
        let mut rows = self.boards.iter().flat_map(|(_, shared)| {
            shared.board.rows(TOP).into_iter().map(move |row| (shared, row))
        });
        let (shared, (rank, entry, is_own)) = rows.nth(self.selected)?;
        let owner =
            if is_own { community.viewer() } else { shared.players.get(rank as usize - 1)? };
        let found = store::finished_game(&community.folder(owner), game.id, &entry.id);
        let mut record =
            player.or_tell(found.map_err(|_| "That game's record cannot be read.".into()))?;
        record.result.iter_mut().for_each(|result| result.name.clone_from(&entry.name));
        Some(record)
    }
}

impl Leaders {
    /// A podium over each board where its names have room, and otherwise one for the chosen board.
    fn draw_podiums(&self, painter: &mut Painter, area: Rect) {
        let (count, mut first) = (self.boards.len(), 0);
        let ties = self.tabs.game().map_or(Ties::Shared, |_| Ties::Broken);
        for (index, (heading, SharedBoard { board, .. })) in self.boards.iter().enumerate() {
            let ranked: Vec<_> =
                board.top.iter().map(|entry| (&*entry.name, entry.score)).collect();
            let rows = first..first + board.rows(TOP).len();
            first = rows.end;
            if area.width / count as u16 >= PODIUM {
                let column = ui::column(area, index, count);
                podium(
                    painter,
                    ui::centered(column, (column.width - 6).max(PODIUM), area.height),
                    &ranked,
                    ties,
                );
            } else if let Some(game) = self.tabs.game().filter(|_| rows.contains(&self.selected)) {
                let side = (area.width - PODIUM - 4) / 2;
                let [icon, steps, label] = ui::beside(area, [side, PODIUM + 4, side]);
                painter
                    .within(icon, |painter| (game.icon)(painter, ui::centered(icon, 15, 6), None));
                podium(painter, steps, &ranked, ties);
                let [period, note] = ui::stack(label, [1, 1]);
                painter.center(period, heading, painter.theme.accent.bold());
                painter.center(note, "The top three", painter.theme.muted);
            }
        }
    }
}

impl Screen for Leaders {
    fn chrome(&self) -> Chrome {
        let mut hints = vec![Hint::keys("←→", "game")];
        if !self.modes.is_empty() {
            hints.extend(result_hints());
            hints.extend((self.modes.len() > 1).then(|| Hint::key(Key::Tab, "mode")));
        }
        Chrome::menu("Leaderboards", hints)
    }

    fn enter(&mut self, player: &mut Player) {
        let selected = self.selected;
        self.load(self.mode, player);
        self.selected = selected.min(self.count().saturating_sub(1));
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let (modes, count) = (self.modes.len().max(1), self.count());
        match *input {
            Input::Key(Key::Esc) => return Nav::Back,
            _ if self.tabs.input(input) => self.load(0, player),
            Input::Key(Key::Tab) => self.load((self.mode + 1) % modes, player),
            Input::Key(Key::BackTab) => self.load((self.mode + modes - 1) % modes, player),
            Input::Key(Key::Char('s')) => {}
            _ if select(&mut self.selected, count, input)
                && let Some(record) = self.selected_record(player) =>
            {
                return open(record, input);
            }
            _ => {}
        }
        Nav::Stay
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        let gap = u16::from(area.height > 28);
        let [_, tabs, body] = ui::stack(area, [gap, 2, area.height - 2 - gap]);
        self.tabs.draw(painter, tabs);
        if let Some(game) = self.tabs.game().filter(|_| self.boards.is_empty()) {
            return draw_empty(
                painter,
                body,
                game,
                "Nobody yet. Today, This week and All time are yours to take.",
            );
        }
        if self.count() == 0 {
            let [art, _, line] = ui::stack(body, [(body.height / 3).min(12), 1, 1]);
            stars(painter, ui::centered(art, art.height * 6, art.height), 3, None);
            let words = "Nobody yet. Play a daily to lead today's stars and the streaks.";
            return painter.center(line, words, painter.theme.accent.bold());
        }
        let list = if body.height >= 38 { 2 * TOP as u16 + 3 } else { TOP as u16 + 1 + 2 * gap };
        let body = ui::centered(body, body.width.min(150), body.height - gap);
        let [mode, _, art, lists, own] =
            ui::stack(body, [1, gap, (body.height - list - 2 - gap).min(14), list, 1]);
        if let Some((game, name)) = self.tabs.game().zip(self.modes.get(self.mode)) {
            stepper(painter, mode, &game.label(name), self.mode, self.modes.len());
        }
        self.draw_podiums(painter, ui::rows(art, 0, art.height - 1));
        let empty = if self.tabs.game().is_some() {
            "Nobody yet. Take it!"
        } else {
            "Nobody yet. Play a daily!"
        };
        let (mut first, selected) = (0, self.tabs.game().map(|_| self.selected));
        for (index, (heading, SharedBoard { board, .. })) in self.boards.iter().enumerate() {
            let column = |area: Rect| ui::inset(ui::column(area, index, self.boards.len()), 1, 0);
            // Stars and streaks have no time to part equals by.
            let place = |score: u32, rank: u32| {
                let equal = board.top.iter().position(|entry| entry.score == score);
                equal.filter(|_| selected.is_none()).map_or(rank, |index| index as u32 + 1)
            };
            let label =
                |(rank, entry, _): (u32, &Entry, bool)| format!("{:>2}.", place(entry.score, rank));
            let labels: Vec<_> =
                board.rows(TOP).into_iter().map(label).filter(|_| selected.is_none()).collect();
            ListedBoard { heading, board, empty, first, selected, labels: &labels }
                .draw(painter, column(lists));
            let standing = board.own.as_ref().map_or("You: not ranked".into(), |(placing, own)| {
                format!("You: {} of {}", place(own.score, placing.rank), placing.of)
            });
            painter.center(column(own), &standing, painter.theme.muted);
            first += board.rows(TOP).len();
        }
    }
}
