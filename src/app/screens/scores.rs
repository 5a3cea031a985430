//! Scores: each board's best games, the recent ones, a chart of progress, and the way to replays.

use super::{game_tabs, share::Share};
use crate::{
    app::{
        Player, launch,
        screen::{Chrome, Nav, Screen},
    },
    engine::{Entry, Record, TOP, clock},
    games::{self, Game},
    ui::{
        self, Frame, Input, Key, Rect, Target, chart, text,
        widgets::{Hint, card, shows_on_backdrop, stepper},
    },
};

/// How many of a game's latest results are read for the list and the chart.
const LOOK_BACK: usize = 120;

/// One mode's results.
struct Page {
    mode: String,
    played: u32,
    best: Vec<Entry>,
    /// Newest first, unranked games included.
    recent: Vec<Entry>,
}

pub struct Scores {
    game: usize,
    pages: Vec<Page>,
    page: usize,
    /// Counts down the best games, then the recent ones.
    selected: usize,
}

impl Scores {
    pub fn new(game: usize) -> Self {
        Self { game, pages: Vec::new(), page: 0, selected: 0 }
    }

    fn game(&self) -> &'static Game {
        games::ALL[self.game]
    }

    /// Modes go in the order in which they were last played.
    fn load(&mut self, game: usize, player: &Player) {
        *self = Self::new(game);
        let id = self.game().id;
        for record in player.store.records(Some(id)).take(LOOK_BACK).flatten() {
            self.page_for(&record.setup.mode).recent.extend(Entry::of(&record));
        }
        for board in player.store.boards().iter().filter(|board| board.game == id) {
            let page = self.page_for(&board.mode);
            (page.best, page.played) = (board.top.clone(), board.played);
        }
    }

    fn page_for(&mut self, mode: &str) -> &mut Page {
        let index = self.pages.iter().position(|page| page.mode == mode).unwrap_or_else(|| {
            self.pages.push(Page {
                mode: mode.into(),
                played: 0,
                best: Vec::new(),
                recent: Vec::new(),
            });
            self.pages.len() - 1
        });
        &mut self.pages[index]
    }

    fn listed(&self) -> Vec<&Entry> {
        self.pages
            .get(self.page)
            .map(|page| page.best.iter().chain(page.recent.iter().take(TOP)).collect())
            .unwrap_or_default()
    }

    fn selected_record(&self, player: &mut Player) -> Option<Record> {
        let found = player.store.record(self.game().id, &self.listed().get(self.selected)?.id);
        found.map_err(|error| player.notify(error.to_string())).ok()
    }

    fn draw_list(
        &self,
        frame: &mut Frame,
        area: Rect,
        heading: &str,
        entries: &[Entry],
        first: usize,
        player: &Player,
    ) {
        let theme = frame.theme;
        // Without a margin there is no row for an outline.
        if area.height > TOP as u16 + 1 || shows_on_backdrop(frame, theme.surface) {
            card(frame, area, theme.surface);
        }
        let inner = ui::centered(area, area.width.min(44) - 2, TOP as u16 + 1);
        frame.left(
            inner,
            &format!(" {heading:<14}{:>5} {:>6}    Date", "Score", "Time"),
            theme.accent.bold(),
        );
        for (index, entry) in entries.iter().take(TOP).enumerate() {
            let line = ui::row(inner, index as u16 + 1);
            let date = player.calendar.local(entry.finished_at).strftime("%b %e").to_string();
            let name = text::pad(&entry.name, 12);
            let words = format!(
                "{:>2} {name}{:>5} {:>6}  {date}",
                index + 1,
                entry.score,
                clock(entry.millis)
            );
            if first + index == self.selected {
                frame.fill(line, theme.yellow.solid());
                frame.left(line, &text::pad(&words, line.width), theme.ink.bold());
            } else {
                frame.left(line, &words, theme.text);
            }
            frame.clickable(line, Target::new(Row(first + index)));
        }
    }

    fn draw_chart(&self, frame: &mut Frame, area: Rect, page: &Page) {
        let theme = frame.theme;
        let plot =
            Rect { x: area.x + 7, width: area.width - 7, ..ui::rows(area, 1, area.height - 1) };
        let shown = page.recent.len().min(usize::from(plot.width / 2));
        let scores: Vec<u32> = page.recent[..shown].iter().rev().map(|entry| entry.score).collect();
        let Some(&highest) = scores.iter().max() else { return };
        let color =
            |score: u32| if score == highest { theme.yellow } else { (self.game().color)(theme) };
        let bars: Vec<_> = scores.iter().map(|&score| (score, color(score))).collect();
        let mean = scores.iter().map(|&score| u64::from(score)).sum::<u64>() / shown as u64;
        let caption =
            format!(" over the last {}, average {mean}", text::counted(shown, "game", "games"));
        frame.spans(area, 1, &[("Progress", theme.accent.bold()), (&caption, theme.muted.into())]);
        frame.right(Rect { x: area.x, width: 6, ..plot }, &highest.to_string(), theme.muted);
        frame.right(
            Rect { x: area.x, width: 6, ..ui::row(plot, plot.height - 1) },
            "0",
            theme.muted,
        );
        chart::columns(frame, plot, (plot.width / shown as u16).min(5), &bars);
    }
}

impl Screen for Scores {
    fn chrome(&self, _: &Player) -> Chrome {
        let mut hints = vec![Hint::keys("←→", "game")];
        if !self.pages.is_empty() {
            hints.extend([
                Hint::keys("↑↓", "choose"),
                Hint::key(Key::Enter, "replay"),
                Hint::key(Key::Char('s'), "share"),
            ]);
        }
        if self.pages.len() > 1 {
            hints.push(Hint::key(Key::Tab, "mode"));
        }
        Chrome::menu("Scores", hints)
    }

    fn enter(&mut self, player: &mut Player) {
        if self.pages.is_empty() {
            self.load(self.game, player);
        }
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let (pages, listed) = (self.pages.len().max(1), self.listed().len().max(1));
        match *input {
            Input::Key(Key::Esc) => return Nav::BACK,
            _ if let Some(game) = game_tabs::pick(input, self.game) => self.load(game, player),
            Input::Key(Key::Tab) => (self.page, self.selected) = ((self.page + 1) % pages, 0),
            Input::Key(Key::BackTab) => {
                (self.page, self.selected) = ((self.page + pages - 1) % pages, 0);
            }
            Input::Key(Key::Down) | Input::Scroll(1) => {
                self.selected = (self.selected + 1) % listed;
            }
            Input::Key(Key::Up) | Input::Scroll(-1) => {
                self.selected = (self.selected + listed - 1) % listed;
            }
            _ if let Some(Row(index)) = input.target()
                && index != self.selected =>
            {
                self.selected = index
            }
            _ if *input == Key::Enter.into() || input.target::<Row>().is_some() => {
                return self
                    .selected_record(player)
                    .map_or(Nav::Stay, |record| Nav::push(launch::replay(record, player)));
            }
            Input::Key(Key::Char('s')) => {
                return self
                    .selected_record(player)
                    .map_or(Nav::Stay, |record| Share::open(self.game(), &record, player));
            }
            _ => {}
        }
        Nav::Stay
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, player: &Player) {
        let (theme, game) = (frame.theme, self.game());
        let area = ui::centered(area, 100, 32);
        game_tabs::draw(frame, ui::row(area, 1), self.game);
        let Some(page) = self.pages.get(self.page) else {
            let middle = ui::centered(area, area.width, 10);
            (game.icon)(frame, ui::centered(ui::rows(middle, 0, 8), 20, 8), None);
            return frame.center(ui::row(middle, 9), "No games finished yet", theme.muted);
        };
        let label = format!("{} · {} ranked", page.mode, page.played);
        stepper(frame, ui::row(area, 3), &label, self.page, self.pages.len());
        let margin = u16::from(area.height > 26);
        let lists = ui::inset(ui::rows(area, 5, TOP as u16 + 1 + 2 * margin), 1, 0);
        let left = Rect { width: lists.width / 2 - 1, ..lists };
        let right = Rect { x: lists.right() - left.width, ..left };
        self.draw_list(frame, left, "Best", &page.best, 0, player);
        self.draw_list(frame, right, "Recent", &page.recent, page.best.len(), player);
        if page.best.is_empty() {
            frame.center(ui::row(left, 5), "These games were unranked", theme.muted);
        }
        self.draw_chart(frame, ui::inset(ui::rows(area, lists.height + 6, 11), 1, 0), page);
    }
}

/// A row.
#[derive(Clone, Copy)]
pub struct Row(pub usize);
