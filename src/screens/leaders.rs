//! The leaderboards of a host or of one computer: a game's today, this week and all time; or the
//! dailies and the streaks. A narrow window shows one of them at a time.

use std::ops::Range;

use super::{
    components::{
        game_tabs::GameTabs,
        result_list::{draw_empty, open, result_hints, select},
    },
    screen::{Chrome, Nav, Screen},
};
use crate::{
    engine::{Record, TOP},
    games,
    multiplayer::{BoardId, Period, SharedBoard},
    player::Player,
    store,
    ui::{
        self, Fit, Input, Key, Painter, Rect,
        font::Title,
        widgets::{Hint, ListedBoard, stars, stepper, tabs},
    },
};

/// A click on the name of a board, in a narrow window.
#[derive(Clone, Copy)]
struct BoardTab(usize);

pub struct Leaders {
    tabs: GameTabs,
    modes: Vec<String>,
    mode: usize,
    boards: Vec<(&'static str, SharedBoard)>,
    /// The chosen row, counted down each board in turn.
    selected: usize,
    /// The board that a narrow window shows.
    shown: usize,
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
            shown: 0,
        }
    }

    fn load(&mut self, mode: usize, player: &Player) {
        let Some(community) = player.community() else { return };
        let board = |id: &BoardId, period| community.leaderboard(id, period);
        self.modes = self.tabs.game().map(|game| community.modes(game.id)).unwrap_or_default();
        self.mode = mode;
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
        self.select(0);
    }

    /// The numbers of one board's rows, among those of all the boards.
    fn rows_of(&self, board: usize) -> Range<usize> {
        let count = |boards: &[(_, SharedBoard)]| {
            boards.iter().map(|(_, shared)| shared.board.rows(TOP).len()).sum()
        };
        count(&self.boards[..board])..count(&self.boards[..=board])
    }

    fn count(&self) -> usize {
        self.boards.len().checked_sub(1).map_or(0, |last| self.rows_of(last).end)
    }

    fn select(&mut self, row: usize) {
        self.selected = row.min(self.count().saturating_sub(1));
        self.shown = (0..self.boards.len())
            .find(|board| self.rows_of(*board).contains(&self.selected))
            .unwrap_or(0);
    }

    fn selected_record(&self, player: &mut Player) -> Option<Record> {
        let game = self.tabs.game()?;
        let community = player.community()?;
        let (_, shared) = self.boards.get(self.shown)?;
        let row = self.selected.checked_sub(self.rows_of(self.shown).start)?;
        let (rank, entry, is_own) = *shared.board.rows(TOP).get(row)?;
        let owner =
            if is_own { community.viewer() } else { shared.players.get(rank as usize - 1)? };
        let found = store::finished_game(&community.folder(owner), game.id, &entry.id);
        let mut record =
            player.or_tell(found.map_err(|_| "That game's record cannot be read.".to_owned()))?;
        record.result.iter_mut().for_each(|result| result.name.clone_from(&entry.name));
        Some(record)
    }

    fn draw_art(&self, painter: &mut Painter, area: Rect) {
        let Some(game) = self.tabs.game() else {
            return stars(painter, ui::centered(area, area.height * 6, area.height), 3, None);
        };
        let title = Title { words: "Top ten", colors: &painter.theme.hues(), entrance: None };
        let icon_width = area.height * 5 / 2;
        let title_width = title.width(painter, ui::indent(area, icon_width + 2));
        if icon_width + 2 + title_width > area.width {
            return (game.icon)(painter, ui::centered(area, icon_width, area.height), None);
        }
        let [icon, _, words] = ui::beside(area, [icon_width, 2, title_width]);
        painter.within(icon, |painter| (game.icon)(painter, icon, None));
        title.draw(painter, words);
    }

    /// Draws one board, and under it where the player stands.
    fn draw_board(&self, painter: &mut Painter, area: Rect, index: usize, has_heading: bool) {
        let (heading, SharedBoard { board, .. }) = &self.boards[index];
        let is_game = self.tabs.game().is_some();
        // Stars and streaks have no time to part equals by.
        let place =
            |score: u32, rank: u32| if is_game { rank } else { board.shared_rank(score, rank) };
        let labels: Vec<_> = board
            .rows(TOP)
            .into_iter()
            .map(|(rank, entry, _)| format!("{:>2}.", place(entry.score, rank)))
            .collect();
        let listed = ListedBoard {
            heading: if has_heading { heading } else { "" },
            board,
            empty: if is_game { "Nobody yet. Take it!" } else { "Nobody yet. Play a daily!" },
            first: self.rows_of(index).start,
            selected: Some(self.selected),
            labels: &labels,
        };
        listed.draw(painter, ui::rows(area, 0, area.height - 1));
        let standing = board.own.as_ref().map_or("You: not ranked".into(), |(placing, own)| {
            format!("You: {} of {}", place(own.score, placing.rank), placing.of)
        });
        painter.center(ui::row(area, area.height - 1), &standing, painter.theme.muted);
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
        self.select(selected);
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let modes = self.modes.len().max(1);
        match *input {
            Input::Key(Key::Esc) => return Nav::Back,
            _ if self.tabs.input(input) => self.load(0, player),
            Input::Key(Key::Tab) => self.load((self.mode + 1) % modes, player),
            Input::Key(Key::BackTab) => self.load((self.mode + modes - 1) % modes, player),
            // Another player's result is not this one's to share.
            Input::Key(Key::Char('s')) => {}
            _ if let Some(BoardTab(board)) = input.target()
                && board < self.boards.len() =>
            {
                self.select(self.rows_of(board).start);
                self.shown = board;
            }
            _ => {
                let mut row = self.selected;
                let opens = select(&mut row, self.count(), input);
                if row != self.selected {
                    self.select(row);
                }
                if opens && let Some(record) = self.selected_record(player) {
                    return open(record, input);
                }
            }
        }
        Nav::Stay
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let is_narrow = Fit::of(area) == Fit::Narrow;
        let gap = u16::from(area.height > 28);
        let tab_rows = 1 + u16::from(area.height > 16);
        let [_, game_tabs, body] = ui::stack(area, [gap, tab_rows, area.height - tab_rows - gap]);
        self.tabs.draw(painter, game_tabs);
        if let Some(game) = self.tabs.game().filter(|_| self.boards.is_empty()) {
            return draw_empty(
                painter,
                body,
                game,
                "Nobody yet. Today, This week and All time are yours to take.",
            );
        }
        if self.count() == 0 {
            let [art, _, line] = ui::stack(body, [(body.height / 3).clamp(5, 12), 1, 2]);
            stars(painter, ui::centered(art, art.height * 6, art.height), 3, None);
            let words = "Nobody yet. Play a daily to lead today's stars and the streaks.";
            return painter.center_paragraph(ui::inset(line, 2, 0), words, theme.accent.bold());
        }
        let label =
            self.tabs.game().zip(self.modes.get(self.mode)).map(|(game, mode)| game.label(mode));
        let body = ui::centered(body, body.width.min(150), body.height - gap);
        let mode_rows = u16::from(label.is_some());
        let wanted = if body.height >= 38 { 2 * TOP as u16 + 4 } else { TOP as u16 + 2 + 2 * gap };
        let list_rows = wanted.min(body.height - mode_rows);
        let spare = body.height.saturating_sub(list_rows + mode_rows + 1 + gap);
        let art_rows = if spare >= 6 { spare.min(12) } else { 0 };
        let [art, _, mode, _, lists] =
            ui::stack(body, [art_rows, u16::from(art_rows > 0), mode_rows, gap, list_rows]);
        if art_rows > 0 {
            self.draw_art(painter, art);
        }
        if let Some(label) = label {
            stepper(painter, mode, &label, self.mode, self.modes.len());
        }
        if is_narrow {
            let lists = ui::centered(lists, (lists.width - 2).min(48), lists.height);
            self.draw_board(painter, lists, self.shown, false);
            let names: Vec<&str> = self.boards.iter().map(|(name, _)| *name).collect();
            return tabs(
                painter,
                ui::row(lists, u16::from(lists.height > 13)),
                BoardTab,
                &names,
                self.shown,
                theme.accent,
            );
        }
        for index in 0..self.boards.len() {
            self.draw_board(
                painter,
                ui::inset(ui::column(lists, index, self.boards.len()), 1, 0),
                index,
                true,
            );
        }
    }
}
