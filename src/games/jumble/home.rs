//! The home screen: the three levels, their best scores, and the clock's switch.

use super::{
    art,
    layout::Grid,
    level::{self, LEVELS, Level},
    scenery,
    tile::ON_PAPER,
};
use crate::{
    engine::{Millis, Options, clock},
    games::kit::{Context, Home, Request, Scene, Status},
    ui::{
        self, Frame, Input, Key, Rect, Target,
        font::Title,
        text,
        widgets::{Hint, button, card},
    },
};

const UNTIMED: Key = Key::Char('u');

pub struct JumbleHome {
    options: Options,
    chosen: usize,
    untimed: bool,
    shown_at: Option<Millis>,
}

impl JumbleHome {
    pub fn new(options: &Options) -> Self {
        Self {
            options: options.clone(),
            chosen: level::quest(options).first().map_or(0, |level| level.number - 1),
            untimed: options.is_on("untimed"),
            shown_at: None,
        }
    }

    fn start(&self, cx: &mut Context) {
        let options = self.options.clone().with("level", LEVELS[self.chosen].name);
        cx.ask(Request::Launch(options.with("untimed", self.untimed.to_string())));
    }

    fn draw_card(&self, frame: &mut Frame, area: Rect, level: &Level, scene: &Scene) {
        let theme = frame.theme;
        let index = level.number - 1;
        let is_chosen = index == self.chosen;
        card(frame, area, if is_chosen { theme.raised } else { theme.surface });
        frame.clickable(area, Target::new(LevelCard(index)));
        let gap = u16::from(area.height > 6);
        let inner = ui::inset(area, 2, 1);
        let name = format!("Level {} · {}", level.number, text::capitalized(level.name));
        let color = [theme.green, theme.yellow, theme.red][index];
        if is_chosen {
            button(frame, ui::row(inner, 0), &name, Some(color), Target::new(LevelCard(index)));
        } else {
            frame.center(inner, &name, theme.text.bold());
        }
        let pace =
            if self.untimed { "No clock".into() } else { format!("{} a word", clock(level.limit)) };
        frame.center(ui::row(inner, 1 + gap), &format!("{} blocks", level.blocks), theme.text);
        frame.center(ui::row(inner, 2 + gap), &pace, theme.text);
        let best = ui::row(inner, 3 + 2 * gap);
        match scene.standings.best_in(level.name) {
            Some(top) => frame.center(
                best,
                &format!("Best {} by {}", top.score, top.name),
                theme.accent.bold(),
            ),
            None => frame.center(best, "No best yet", theme.muted),
        }
    }
}

impl Home for JumbleHome {
    fn input(&mut self, input: &Input, cx: &mut Context) -> bool {
        let count = LEVELS.len();
        match *input {
            Input::Key(Key::Left | Key::Up | Key::BackTab) => {
                self.chosen = (self.chosen + count - 1) % count;
            }
            Input::Key(Key::Right | Key::Down | Key::Tab) => {
                self.chosen = (self.chosen + 1) % count;
            }
            Input::Key(Key::Char(digit @ '1'..='3')) => self.chosen = digit as usize - '1' as usize,
            Input::Key(UNTIMED | Key::Char(' ')) => self.untimed = !self.untimed,
            Input::Key(Key::Enter) => self.start(cx),
            _ if let Some(LevelCard(index)) = input.target() => {
                self.chosen = index;
                self.start(cx);
            }
            _ => return false,
        }
        true
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, scene: &Scene) {
        let theme = frame.theme;
        let since = *self.shown_at.get_or_insert(frame.now);
        let [title, cards, gap] = if area.height < 38 { [6, 6, 0] } else { [10, 8, 1] };
        let paper =
            ui::rows(area, 0, (area.height - title - cards - 2 - 3 * gap).min(area.height / 2));
        scenery::paper(frame, paper);
        let grid = Grid::new(ui::inset(paper, area.width / 14, 0), "jumble".len());
        frame.within(paper, |frame| {
            art::drop_in(frame, "jumble", |slot| grid.pose(slot, 4), ON_PAPER, since);
        });

        let below = ui::centered(
            ui::rows(area, paper.height, area.height),
            area.width,
            title + cards + 2 + 2 * gap,
        );
        Title { words: "Word Quest", colors: &[theme.yellow], entrance: Some(since) }
            .draw(frame, ui::rows(below, 0, title));
        let strip =
            ui::centered(ui::rows(below, title + gap, cards), (area.width - 2).min(102), cards);
        for (index, level) in LEVELS.iter().enumerate() {
            self.draw_card(
                frame,
                ui::inset(ui::column(strip, index, LEVELS.len()), 1, 0),
                level,
                scene,
            );
        }
        let (mark, note) = (if self.untimed { "[x] " } else { "[ ] " }, " · unranked");
        let switch = ui::centered(ui::row(below, title + cards + 1 + gap), 22, 1);
        frame.spans(
            switch,
            0,
            &[
                (mark, theme.accent.bold()),
                ("Untimed", theme.text.into()),
                (note, theme.muted.into()),
            ],
        );
        frame.clickable(switch, UNTIMED);
    }

    fn status(&self) -> Status {
        let hints = vec![
            Hint::keys("←→", "choose"),
            Hint::key(Key::Enter, "play"),
            Hint::key(UNTIMED, "untimed"),
        ];
        Status { hints, ..Status::default() }
    }
}

/// A clicked level.
#[derive(Clone, Copy)]
struct LevelCard(usize);
