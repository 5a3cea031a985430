//! Scores: each board's best games, the recent ones, a chart of progress, and the medals.

mod chart;
mod medals;

use self::{chart::draw_chart, medals::Medals};
use super::components::{
    game_card,
    game_tabs::GameTabs,
    result_list::{draw_empty, open, result_hints, select},
};
use crate::{
    engine::{Entry, Leaderboard, Record, TOP},
    games,
    multiplayer::{BoardId, Community, Period},
    player::Player,
    screens::screen::{Chrome, Nav, Route, Screen},
    ui::{
        self,
        Constraint::{Fill, Length},
        Fit, Input, Key, Painter, Rect, text,
        widgets::{Hint, ListedBoard, cycle, stepper},
    },
};

const EVERYONE: Key = Key::Char('e');

/// One board's results.
#[derive(Default)]
struct Page {
    key: String,
    played: u32,
    best: Leaderboard,
    /// The best of each player at this computer.
    everyone: Leaderboard,
    /// Newest first, unranked games included, each with its date.
    recent: Vec<(Entry, String)>,
}

#[derive(Default)]
pub struct ScoresScreen {
    tabs: GameTabs,
    pages: Vec<Page>,
    page: usize,
    /// Counts down the best games, then the recent ones.
    selected: usize,
    medals: Option<Medals>,
    has_family: bool,
}

impl ScoresScreen {
    /// Opens on `game`, or if that has never been finished, on one that has.
    pub fn new(game: usize, player: &mut Player) -> Self {
        player.update_shared_boards();
        let tabs = GameTabs::with_results(game, "Medals", |game| {
            player.store.game(game.id).played > 0
                || player.family().is_some_and(|family| !family.board_keys(game.id).is_empty())
        });
        Self { tabs, has_family: player.family().is_some(), ..Self::default() }
    }

    /// Modes go in the order in which they were last played.
    fn load(&mut self, player: &mut Player) {
        self.pages.clear();
        self.show_page(0);
        self.medals = self.tabs.game().is_none().then(|| Medals::load(player));
        let Some(game) = self.tabs.game() else { return };
        for record in player.store.recent(game.id) {
            let dated = |entry: Entry| {
                let date = player.calendar.local(entry.finished_at).strftime(" %b %e ").to_string();
                (entry, date)
            };
            self.page_for(&record.setup.board).recent.extend(Entry::of(&record).map(dated));
        }
        for board in player.store.scores().boards.iter().filter(|board| board.game == game.id) {
            let page = self.page_for(&board.key);
            page.best.top.clone_from(&board.top);
            page.played = board.played;
        }
        let Some(family) = player.family() else { return };
        for key in family.board_keys(game.id) {
            let shared = family.leaderboard(&BoardId::of(game.id, &key), Period::AllTime);
            self.page_for(&key).everyone = shared.board;
        }
    }

    fn page_for(&mut self, key: &str) -> &mut Page {
        let index = self.pages.iter().position(|page| page.key == key).unwrap_or_else(|| {
            self.pages.push(Page { key: key.into(), ..Page::default() });
            self.pages.len() - 1
        });
        &mut self.pages[index]
    }

    fn listed(&self) -> Vec<&Entry> {
        let Some(page) = self.pages.get(self.page) else { return Vec::new() };
        page.best.top.iter().chain(page.recent.iter().take(TOP).map(|(entry, _)| entry)).collect()
    }

    fn selected_record(&self, player: &mut Player) -> Option<Record> {
        let found =
            player.store.record(self.tabs.game()?.id, &self.listed().get(self.selected)?.id);
        player.or_tell(found)
    }

    fn show_page(&mut self, page: usize) {
        self.page = page;
        self.selected = 0;
    }

    fn draw_lists(&self, painter: &mut Painter, page: &Page, best: Rect, recent: Rect) {
        ListedBoard::new("Best", &page.best, "No ranked score yet")
            .with_selection(0, self.selected)
            .draw(painter, best);
        let (top, dates): (Vec<_>, Vec<_>) = page.recent.iter().take(TOP).cloned().unzip();
        ListedBoard::new("Recent", &Leaderboard { top, own: None }, "None lately")
            .with_selection(page.best.top.len(), self.selected)
            .with_labels(&dates)
            .draw(painter, recent);
    }
}

impl Screen for ScoresScreen {
    fn chrome(&self, _: Fit) -> Chrome {
        let mut hints = vec![Hint::keys("←→", "game")];
        hints.extend(self.has_family.then(|| Hint::key(EVERYONE, "everyone")));
        if !self.listed().is_empty() {
            hints.extend(result_hints().into_iter().chain([Hint::key(Key::Char('s'), "share")]));
        }
        hints.extend((self.pages.len() > 1).then(|| Hint::key(Key::Tab, "mode")));
        hints.extend(self.medals.as_ref().map(|_| Hint::keys("↑↓", "medal")));
        Chrome::menu("Scores", hints)
    }

    fn enter(&mut self, player: &mut Player) {
        if self.pages.is_empty() {
            self.load(player);
        }
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let pages = self.pages.len();
        let listed = self.listed().len();
        match *input {
            Input::Key(Key::Esc) => return Nav::Back,
            Input::Key(EVERYONE) if self.has_family => {
                return Nav::Open(Route::Leaders(self.tabs.current.min(games::ALL.len() - 1)));
            }
            _ if self.tabs.input(input) => self.load(player),
            _ if let Some(medals) = &mut self.medals => medals.input(input),
            Input::Key(Key::Tab) => self.show_page(cycle::next(self.page, pages)),
            Input::Key(Key::BackTab) => self.show_page(cycle::previous(self.page, pages)),
            _ if select(&mut self.selected, listed, input)
                && let Some(record) = self.selected_record(player) =>
            {
                return open(record, input);
            }
            _ => {}
        }
        Nav::Stay
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        let fit = Fit::of(area);
        let gap = u16::from(area.height > 28);
        let [_, tabs, body] =
            ui::stack(area, [Length(gap), Length(1 + u16::from(fit == Fit::Full)), Fill(1)]);
        self.tabs.draw(painter, tabs);
        let Some(game) = self.tabs.game() else {
            return self.medals.iter().for_each(|medals| medals.draw(painter, body));
        };
        let Some(page) = self.pages.get(self.page) else {
            let words = "No games finished yet. Your first sets the score to beat.";
            return draw_empty(painter, body, game, words);
        };
        let list = if body.height > 40 { 2 * TOP as u16 + 3 } else { TOP as u16 + 1 + 2 * gap };
        let art = body.height.saturating_sub(list + 2 + gap).min(14);
        let body = ui::centered(body, body.width.min(150) - 2, body.height);
        let heights = match fit {
            Fit::Full => [1, gap, art, 1, list],
            _ => [1, 0, 0, 0, body.height - 1],
        };
        let [picker, _, art, _, lists] = ui::stack(body, heights);
        let parts = [game.label(&page.key), format!("{} ranked", page.played)];
        let label = text::join_fitting(parts, " · ", picker.width - 8);
        stepper(painter, picker, &label, self.page, self.pages.len());
        if !art.is_empty() {
            let [icon, _, chart] = ui::beside(art, [Length(art.height * 3), Length(2), Fill(1)]);
            game_card::draw_card(painter, icon, game, painter.theme.surface, None);
            draw_chart(painter, chart, game, page);
        }
        let space = if fit == Fit::Narrow { 0 } else { 2 - u16::from(self.has_family) };
        let third = if self.has_family { [Length(space), Fill(1)] } else { [Length(0); 2] };
        let shares = [Fill(1), Length(space), Fill(1), third[0], third[1]];
        let [best, _, recent, _, everyone] =
            if fit == Fit::Narrow { ui::stack(lists, shares) } else { ui::beside(lists, shares) };
        if self.has_family {
            ListedBoard::new("Everyone", &page.everyone, "Nobody yet").draw(painter, everyone);
            painter.clickable(everyone, EVERYONE);
        }
        self.draw_lists(painter, page, best, recent);
    }
}
