//! The leaderboards of a host or of one computer: a game's today, this week and all time; or the
//! dailies and the streaks. A narrow window shows one of them at a time.

use std::ops::Range;

use super::{
    components::{
        game_card::draw_icon,
        game_tabs::GameTabs,
        result_list::{draw_empty, open, result_hints, select},
    },
    screen::{Chrome, Nav, Screen},
};
use crate::{
    engine::{Record, TOP},
    multiplayer::SharedBoard,
    player::Player,
    store,
    ui::{
        self, Fit, Input, Key, Painter, Rect, font,
        widgets::{Hint, ListedBoard, cycle, stars, stepper, tabs},
    },
};

/// A click on the name of a board, in a narrow window.
#[derive(Clone, Copy)]
struct BoardTab(usize);

#[derive(Default)]
pub struct Leaders {
    tabs: GameTabs,
    keys: Vec<String>,
    key_index: usize,
    boards: Vec<SharedBoard>,
    /// The chosen row, counted down each board in turn.
    selected: usize,
    /// The board that a narrow window shows.
    shown: usize,
}

fn count_rows(boards: &[SharedBoard]) -> usize {
    boards.iter().map(|shared| shared.board.rows(TOP).len()).sum()
}

impl Leaders {
    /// Opens on `game`, or if nobody has finished that, on one that somebody has.
    pub fn new(game: usize, player: &mut Player) -> Self {
        player.update_shared_boards();
        let tabs = GameTabs::with_results(game, "Dailies", |game| {
            player.community().is_some_and(|all| !all.board_keys(game.id).is_empty())
        });
        Self { tabs, ..Self::default() }
    }

    fn load(&mut self, key_index: usize, player: &Player) {
        let Some(community) = player.community() else { return };
        self.keys = self.tabs.game().map(|game| community.board_keys(game.id)).unwrap_or_default();
        self.key_index = key_index;
        self.boards = match (self.tabs.game(), self.keys.get(key_index)) {
            (Some(game), Some(key)) => community.game_boards(game.id, key),
            (Some(_), None) => Vec::new(),
            (None, _) => community.daily_boards(),
        };
        self.select_row(0);
    }

    /// The numbers of one board's rows, among those of all the boards.
    fn rows_of(&self, board: usize) -> Range<usize> {
        count_rows(&self.boards[..board])..count_rows(&self.boards[..=board])
    }

    fn select_row(&mut self, row: usize) {
        self.selected = row.min(count_rows(&self.boards).saturating_sub(1));
        self.shown = (0..self.boards.len())
            .find(|board| self.rows_of(*board).contains(&self.selected))
            .unwrap_or(0);
    }

    fn selected_record(&self, player: &mut Player) -> Option<Record> {
        let game = self.tabs.game()?;
        let community = player.community()?;
        let shared = self.boards.get(self.shown)?;
        let row = self.selected.checked_sub(self.rows_of(self.shown).start)?;
        let (rank, entry, is_own) = *shared.board.rows(TOP).get(row)?;
        let owner =
            if is_own { community.viewer() } else { shared.players.get(rank as usize - 1)? };
        let found = store::finished_game(&community.folder(owner), game.id, &entry.id);
        let mut record = player.or_tell(found.map_err(|_| "That game's record cannot be read."))?;
        record.result.iter_mut().for_each(|result| result.name.clone_from(&entry.name));
        Some(record)
    }

    fn draw_art(&self, painter: &mut Painter, area: Rect) {
        let Some(game) = self.tabs.game() else {
            return stars(painter, ui::centered(area, area.height * 6, area.height), 3, None);
        };
        let title = "Top ten";
        let icon_width = area.height * 5 / 2;
        let title_width = font::title_width(painter, ui::indent(area, icon_width + 2), title);
        if icon_width + 2 + title_width > area.width {
            return draw_icon(painter, area, game);
        }
        let [icon, _, words] = ui::beside(area, [icon_width, 2, title_width]);
        painter.within(icon, |painter| (game.icon)(painter, icon, None));
        font::title(painter, words, title, &painter.theme.hues(), None);
    }

    /// Draws one board, and under it where the player stands.
    fn draw_board(&self, painter: &mut Painter, area: Rect, index: usize, has_heading: bool) {
        let shared = &self.boards[index];
        let labels: Vec<_> = shared.rows(TOP).map(|(place, ..)| format!("{place:>2}.")).collect();
        let heading = if has_heading { shared.heading } else { "" };
        let empty =
            self.tabs.game().map_or("Nobody yet. Play a daily!", |_| "Nobody yet. Take it!");
        ListedBoard::new(heading, &shared.board, empty)
            .with_selection(self.rows_of(index).start, self.selected)
            .with_labels(&labels)
            .draw(painter, ui::rows(area, 0, area.height - 1));
        let standing = format!("You: {}", shared.own_place().unwrap_or("not ranked".into()));
        painter.center(ui::row(area, area.height - 1), &standing, painter.theme.muted);
    }
}

impl Screen for Leaders {
    fn chrome(&self, _: Fit) -> Chrome {
        let mut hints = vec![Hint::keys("←→", "game")];
        if !self.keys.is_empty() {
            hints.extend(result_hints());
            hints.extend((self.keys.len() > 1).then(|| Hint::key(Key::Tab, "mode")));
        }
        Chrome::menu("Leaderboards", hints)
    }

    fn enter(&mut self, player: &mut Player) {
        let selected = self.selected;
        self.load(self.key_index, player);
        self.select_row(selected);
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let keys = self.keys.len();
        match *input {
            Input::Key(Key::Esc) => return Nav::Back,
            _ if self.tabs.input(input) => self.load(0, player),
            Input::Key(Key::Tab) => self.load(cycle::next(self.key_index, keys), player),
            Input::Key(Key::BackTab) => self.load(cycle::previous(self.key_index, keys), player),
            // Another player's result is not this one's to share.
            Input::Key(Key::Char('s')) => {}
            _ if let Some(BoardTab(board)) = input.target()
                && board < self.boards.len() =>
            {
                self.select_row(self.rows_of(board).start);
                self.shown = board;
            }
            _ => {
                let mut row = self.selected;
                let opens = select(&mut row, count_rows(&self.boards), input);
                if row != self.selected {
                    self.select_row(row);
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
            let words = "Nobody yet. Today, This week and All time are yours to take.";
            return draw_empty(painter, body, game, words);
        }
        if count_rows(&self.boards) == 0 {
            let [art, _, line] = ui::stack(body, [(body.height / 3).clamp(5, 12), 1, 2]);
            stars(painter, ui::centered(art, art.height * 6, art.height), 3, None);
            let words = "Nobody yet. Play a daily to lead today's stars and the streaks.";
            return painter.center_paragraph(ui::inset(line, 2, 0), words, theme.accent.bold());
        }
        let label =
            self.tabs.game().zip(self.keys.get(self.key_index)).map(|(game, key)| game.label(key));
        let body = ui::centered(body, body.width.min(150), body.height - gap);
        let mode_rows = u16::from(label.is_some());
        let wanted = if body.height >= 38 { 2 * TOP as u16 + 4 } else { TOP as u16 + 2 + 2 * gap };
        let list_rows = wanted.min(body.height - mode_rows);
        let spare = body.height.saturating_sub(list_rows + mode_rows + 1 + gap);
        let art_rows = if spare >= 6 { spare.min(12) } else { 0 };
        let [art, _, picker, _, lists] =
            ui::stack(body, [art_rows, u16::from(art_rows > 0), mode_rows, gap, list_rows]);
        if art_rows > 0 {
            self.draw_art(painter, art);
        }
        if let Some(label) = label {
            stepper(painter, picker, &label, self.key_index, self.keys.len());
        }
        if is_narrow {
            let lists = ui::centered(lists, (lists.width - 2).min(48), lists.height);
            self.draw_board(painter, lists, self.shown, false);
            let names: Vec<&str> = self.boards.iter().map(|shared| shared.heading).collect();
            let row = ui::row(lists, u16::from(lists.height > 13));
            return tabs(painter, row, BoardTab, &names, self.shown, theme.accent);
        }
        for index in 0..self.boards.len() {
            let place = ui::inset(ui::column(lists, index, self.boards.len()), 1, 0);
            self.draw_board(painter, place, index, true);
        }
    }
}
