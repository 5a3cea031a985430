//! The home screen: Classic or Arcade, the three levels with their bests, and the clock's switch.

use super::{
    areas::Grid,
    art,
    level::{Difficulty, LEVELS, Level},
    options::JumbleOptions,
    scenery,
    scoring::RuleSet,
    tile::ON_PAPER,
};
use crate::{
    engine::{GameOptions, Millis, Options, clock},
    game::{Context, Home, Request, Scene, Status},
    ui::{
        self,
        Constraint::{Fill, Length},
        Flex, Input, Key, Layout, Painter, Rect, Span, Target,
        font::Title,
        text,
        widgets::{Hint, button, card},
    },
};

const UNTIMED: Key = Key::Char('u');
const DIFFERENCE: &str =
    "Classic adds up letters. Arcade multiplies long words and adds a gold block.";

pub struct JumbleHome {
    rule_set: RuleSet,
    first: Difficulty,
    untimed: bool,
    shown_at: Option<Millis>,
}

impl JumbleHome {
    pub fn new(options: &Options) -> Self {
        let (rule_set, first, untimed) = match JumbleOptions::read(options) {
            Ok(JumbleOptions::Classic { first, untimed }) => (RuleSet::Classic, first, untimed),
            Ok(JumbleOptions::Arcade { first }) => (RuleSet::Arcade, first, false),
            Ok(JumbleOptions::Daily) | Err(_) => (RuleSet::Classic, Difficulty::Easy, false),
        };
        Self { rule_set, first, untimed, shown_at: None }
    }

    fn options(&self, first: Difficulty, untimed: bool) -> JumbleOptions {
        match self.rule_set {
            RuleSet::Classic => JumbleOptions::Classic { first, untimed },
            RuleSet::Arcade => JumbleOptions::Arcade { first },
        }
    }

    fn start(&self, cx: &mut Context) {
        cx.ask(Request::Launch(self.options(self.first, self.untimed).write()));
    }

    fn draw_rule_sets(&self, painter: &mut Painter, area: Rect) {
        let places = Layout::horizontal([Length(16); 2]).spacing(2).flex(Flex::Center).areas(area);
        let [classic, arcade] = places;
        for (rule_set, place) in [(RuleSet::Classic, classic), (RuleSet::Arcade, arcade)] {
            let lit = (rule_set == self.rule_set).then_some(painter.theme.blue);
            button(painter, place, &rule_set.to_string(), lit, Target::new(rule_set));
        }
    }

    fn draw_card(&self, painter: &mut Painter, area: Rect, level: &Level, scene: &Scene) {
        let (theme, difficulty) = (painter.theme, level.difficulty);
        let is_chosen = difficulty == self.first;
        card(painter, area, if is_chosen { theme.raised } else { theme.surface });
        painter.clickable(area, Target::new(difficulty));
        let [name, facts, best] = Layout::vertical([1, 2, 1].map(Length))
            .flex(Flex::SpaceBetween)
            .areas(ui::inset(area, 2, 1));
        let title =
            format!("Level {} · {}", level.number, text::capitalized(&difficulty.to_string()));
        if is_chosen {
            let color = [theme.green, theme.yellow, theme.red][difficulty as usize];
            button(painter, name, &title, Some(color), Target::new(difficulty));
            painter.focus(name);
        } else {
            painter.center(name, &title, theme.text.bold());
        }
        let pace = match self.rule_set {
            RuleSet::Arcade => format!("{} to start", clock(level.heap_time)),
            RuleSet::Classic if self.untimed => "No clock".into(),
            RuleSet::Classic => format!("{} a word", clock(level.word_time)),
        };
        for (fact, row) in [format!("{} blocks", level.blocks), pace].iter().zip(facts.rows()) {
            painter.center(row, fact, theme.text);
        }
        match scene.standings.best_in(&self.options(difficulty, false).board()) {
            Some(top) => {
                let line = format!("Best {} by {}", top.score, top.name);
                let across = Rect { x: area.x, width: area.width, ..best };
                painter.center(across, &line, theme.accent.bold());
            }
            None => painter.center(best, "No best yet", theme.text),
        }
    }

    fn draw_switch(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let area = ui::centered(area, 22, 1);
        let mark = if self.untimed { "[x] " } else { "[ ] " };
        let spans = [
            Span::styled(mark, theme.accent.bold()),
            Span::styled("Untimed", theme.text),
            Span::styled(" · unranked", theme.muted),
        ];
        painter.spans(area, spans);
        painter.clickable(area, UNTIMED);
    }
}

impl Home for JumbleHome {
    fn input(&mut self, input: &Input, cx: &mut Context) -> bool {
        let (index, count) = (self.first as usize, LEVELS.len());
        let is_classic = self.rule_set == RuleSet::Classic;
        match *input {
            Input::Key(Key::Left) => self.first = LEVELS[(index + count - 1) % count].difficulty,
            Input::Key(Key::Right) => self.first = LEVELS[(index + 1) % count].difficulty,
            Input::Key(Key::Char(digit @ '1'..='3')) => {
                self.first = LEVELS[digit as usize - '1' as usize].difficulty;
            }
            Input::Key(Key::Tab | Key::BackTab | Key::Up | Key::Down | Key::Char('a')) => {
                self.rule_set = if is_classic { RuleSet::Arcade } else { RuleSet::Classic };
            }
            Input::Key(UNTIMED | Key::Char(' ')) if is_classic => self.untimed = !self.untimed,
            Input::Key(Key::Enter) => self.start(cx),
            _ if let Some(rule_set) = input.target() => self.rule_set = rule_set,
            _ if let Some(difficulty) = input.target() => {
                self.first = difficulty;
                self.start(cx);
            }
            _ => return false,
        }
        true
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect, scene: &Scene) {
        let theme = painter.theme;
        let since = *self.shown_at.get_or_insert(painter.now);
        let (heights, gap) =
            if area.height < 40 { ([6, 1, 1, 6, 1], 0) } else { ([10, 2, 1, 8, 1], 1) };
        let needed = heights.iter().sum::<u16>() + 5 * gap;
        let top = (area.height - needed).min(area.height / 2);
        let [paper, below] = Layout::vertical([Length(top), Fill(1)]).areas(area);
        let [title, rule_sets, difference, cards, switch] =
            Layout::vertical(heights.map(Length)).spacing(gap).flex(Flex::Center).areas(below);

        scenery::paper(painter, paper);
        let grid = Grid::new(ui::inset(paper, area.width / 14, 0), "jumble".len());
        painter.within(paper, |painter| {
            art::drop_in(painter, "jumble", |slot| grid.spot(slot, 4), ON_PAPER, since);
        });
        Title { words: "Word Quest", colors: &[theme.yellow], entrance: Some(since) }
            .draw(painter, title);
        self.draw_rule_sets(painter, rule_sets);
        painter.center(difference, DIFFERENCE, theme.muted);
        let strip = ui::centered(cards, (area.width - 2).min(102), cards.height);
        for (index, level) in LEVELS.iter().enumerate() {
            let place = ui::inset(ui::column(strip, index, LEVELS.len()), 1, 0);
            self.draw_card(painter, place, level, scene);
        }
        if self.rule_set == RuleSet::Classic {
            self.draw_switch(painter, switch);
        }
    }

    fn status(&self) -> Status {
        let mut hints = vec![Hint::key(Key::Enter, "play"), Hint::keys("←→", "level")];
        match self.rule_set {
            RuleSet::Classic => {
                hints.extend([Hint::key(Key::Tab, "Arcade"), Hint::key(UNTIMED, "untimed")]);
            }
            RuleSet::Arcade => hints.push(Hint::key(Key::Tab, "Classic")),
        }
        Status { hints, takes_digits: true, ..Status::default() }
    }
}
