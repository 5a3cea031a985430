//! A quest's part of the home screen: the three levels with their bests, and the clock's switch.

use ratatui::layout::HorizontalAlignment::{Center, Left, Right};

use super::{
    level::Level,
    lists::Lists,
    mode_panel::{ModePanel, PanelEvent, best_on, draw_ground},
    options::JumbleOptions,
    rule_set::{CLASSIC, WordTime},
};
use crate::{
    engine::{GameOptions, Options, capitalized, clock},
    game::Scene,
    ui::{
        self,
        Constraint::{Fill, Length},
        Flex, Input, Key, Layout, Line, Painter, Rect, Span, Target, text,
        widgets::{Hint, button, cycle},
    },
};

pub const UNTIMED: Key = Key::Char('u');
/// In less width the cards lie one below another.
const SIDE_BY_SIDE: u16 = 72;

pub struct LevelCards(JumbleOptions);

impl LevelCards {
    pub fn boxed(options: &Options) -> Box<dyn ModePanel> {
        let read = JumbleOptions::read(options).ok().filter(|read| !read.is_daily);
        let quest = read.unwrap_or(JumbleOptions::quest(&CLASSIC, Level::Easy));
        Box::new(Self(JumbleOptions { lists: Lists::default(), ..quest }))
    }

    fn pace(&self, level: Level) -> String {
        let time = clock(self.0.rule_set.starting_time(level));
        match self.0.rule_set.word_time {
            _ if self.0.untimed => "No clock".into(),
            WordTime::StartingTime => format!("{time} a word"),
            WordTime::ForEachLetter(_) => format!("{time} to start"),
        }
    }

    fn draw_card(
        &self,
        painter: &mut Painter,
        area: Rect,
        level: Level,
        scene: &Scene,
        lists: &Lists,
    ) {
        let theme = painter.theme;
        let is_chosen = level == self.0.first;
        draw_ground(painter, area, is_chosen, Target::new(level));
        let is_upright = area.height >= 4;
        let [name, blocks, pace, record] = if area.height >= 6 {
            let [name, facts, record] =
                Layout::vertical([1, 2, 1]).flex(Flex::SpaceBetween).areas(ui::inset(area, 0, 1));
            [ui::inset(name, 2, 0), ui::row(facts, 0), ui::row(facts, 1), record]
        } else if is_upright {
            ui::stack(area, [1; 4])
        } else {
            let [upper, lower] = ui::stack(ui::inset(area, 1, 0), [1; 2]);
            let [name, blocks] = ui::beside(upper, [Length(20), Fill(1)]);
            let [pace, record] = ui::beside(lower, [Length(14), Fill(1)]);
            [name, blocks, ui::indent(pace, 1), record]
        };
        let title = format!("Level {} · {}", level.number(), capitalized(&level.to_string()));
        let write = |painter: &mut Painter, place: Rect, span: Span, is_right: bool| {
            let side = if is_right { Right } else { Left };
            painter.line(place, Line::from(span).alignment(if is_upright { Center } else { side }));
        };
        if is_chosen {
            let lit = [theme.green, theme.yellow, theme.red][level as usize];
            let label = if is_upright { title } else { text::pad(&title, name.width - 2) };
            button(painter, name, &label, Some(lit), Target::new(level));
            painter.focus(name);
        } else {
            let place = ui::indent(name, (!is_upright).into());
            write(painter, place, Span::styled(title, theme.text.bold()), false);
        }
        write(
            painter,
            blocks,
            Span::styled(format!("{} blocks", level.blocks()), theme.text),
            true,
        );
        write(painter, pace, Span::styled(self.pace(level), theme.text), false);
        let timed = JumbleOptions::quest(self.0.rule_set, level);
        let best = best_on(&lists.board(&timed.board()), scene, record.width, theme);
        write(painter, record, best, true);
    }
}

impl ModePanel for LevelCards {
    fn about(&self) -> &'static str {
        self.0.rule_set.about
    }

    fn input(&mut self, input: &Input) -> PanelEvent {
        let options = &mut self.0;
        let step = |to: fn(usize, usize) -> usize| {
            Level::ALL[to(options.first as usize, Level::ALL.len())]
        };
        match *input {
            Input::Key(Key::Left | Key::Up) => options.first = step(cycle::previous),
            Input::Key(Key::Right | Key::Down) => options.first = step(cycle::next),
            Input::Key(Key::Char(digit @ '1'..='3')) => {
                options.first = Level::ALL[digit as usize - '1' as usize];
            }
            Input::Key(UNTIMED | Key::Char(' ')) if options.rule_set.may_be_untimed => {
                options.untimed = !options.untimed;
            }
            Input::Key(Key::Enter) => return PanelEvent::Start,
            _ if let Some(level) = input.target() => {
                options.first = level;
                return PanelEvent::Start;
            }
            _ => return PanelEvent::Ignored,
        }
        PanelEvent::Changed
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect, scene: &Scene, lists: &Lists) {
        let places: [Rect; 3] = if area.width >= SIDE_BY_SIDE {
            [0, 1, 2].map(|index| ui::inset(ui::column(area, index, 3), 1, 0))
        } else {
            let layout = Layout::vertical([2; 3]).spacing(u16::from(area.height >= 8));
            layout.flex(Flex::Center).areas(area)
        };
        for (level, place) in Level::ALL.into_iter().zip(places) {
            self.draw_card(painter, place, level, scene, lists);
        }
    }

    fn options(&self) -> Options {
        self.0.write()
    }

    fn hints(&self) -> Vec<Hint> {
        vec![Hint::keys("←→", "level")]
    }

    fn untimed(&self) -> Option<bool> {
        self.0.rule_set.may_be_untimed.then_some(self.0.untimed)
    }
}
