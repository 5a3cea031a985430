//! The home screen, its options and its About page.

use super::{LEVELS, art, rules::first_beat};
use crate::{
    engine::{Millis, Options},
    games::kit::{Context, Home, Request, Scene, Status},
    ui::{
        self, Frame, Input, Key, Rect,
        font::Title,
        text,
        widgets::{Buttons, Hint},
    },
};

const BUILT: [&str; 2] = [
    "How it is built: in Rust, with ratatui and crossterm. Each shape is a",
    "formula, extruded and lit on half-cell pixels. Its note is synthesised.",
];

#[derive(Clone, Copy)]
enum Page {
    Front,
    Levels,
    About,
}

pub struct ShiftHome {
    options: Options,
    page: Page,
    front: Buttons<Page>,
    levels: Buttons<&'static str>,
    shown_at: Option<Millis>,
}

impl ShiftHome {
    pub fn new(options: &Options) -> Self {
        let mut levels = Buttons::new(LEVELS.iter().map(|&level| {
            let seconds = first_beat(level).unwrap_or(0) as f32 / 1000.0;
            (format!("{} · {seconds} s", text::capitalized(level)), level)
        }));
        levels.focus(
            LEVELS.iter().position(|level| options.get("level") == Some(level)).unwrap_or(0),
        );
        let front = Buttons::new([("Play", Page::Levels), ("About", Page::About)]);
        Self { options: options.clone(), page: Page::Front, front, levels, shown_at: None }
    }
}

impl Home for ShiftHome {
    fn input(&mut self, input: &Input, cx: &mut Context) -> bool {
        match (self.page, input) {
            (Page::Front, Input::Key(Key::Esc)) => return false,
            (_, Input::Key(Key::Esc)) | (Page::About, Input::Key(Key::Enter)) => {
                self.page = Page::Front;
            }
            (Page::Front, _) => self.page = self.front.input(input).unwrap_or(Page::Front),
            (Page::Levels, _) => {
                if let Some(level) = self.levels.input(input) {
                    self.page = Page::Front;
                    cx.ask(Request::Launch(self.options.clone().with("level", level)));
                }
            }
            (Page::About, _) => {}
        }
        true
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, scene: &Scene) {
        let theme = frame.theme;
        if let Page::About = self.page {
            return draw_about(frame, area);
        }
        let since = *self.shown_at.get_or_insert(frame.now);
        let area = ui::centered(area, 160, 36);
        let [title, shapes] = if area.height < 34 { [6, 9] } else { [11, 16] };
        let colors = [theme.blue, theme.red, theme.yellow, theme.green];
        Title { words: "Shape Shift", colors: &colors, entrance: Some(since) }
            .draw(frame, ui::rows(area, 1, title - 1));
        art::parade(frame, ui::centered(ui::rows(area, title, shapes), shapes * 8, shapes), since);
        let below = ui::rows(area, title + shapes + 1, 6);
        if let Page::Front = self.page {
            let best = scene.standings.best();
            let line = best.map_or("High score 0".into(), |best| {
                format!("High score {} by {}", best.score, best.name)
            });
            frame.center(below, &line, theme.accent.bold());
            return self.front.draw_row(frame, ui::rows(below, 2, 2));
        }
        let level = self.levels.focused();
        let best = scene.standings.best_in(level).map_or(0, |best| best.score);
        frame.center(below, "Choose a level: the time for each shape", theme.accent.bold());
        self.levels.draw_row(frame, ui::rows(below, 2, 2));
        frame.center(ui::row(below, 4), &format!("High score on {level}: {best}"), theme.muted);
    }

    fn status(&self) -> Status {
        let (subtitle, hints) = match self.page {
            Page::About => ("About", vec![]),
            Page::Front => ("", vec![Hint::keys("←→", "choose"), Hint::key(Key::Enter, "open")]),
            Page::Levels => {
                ("Options", vec![Hint::keys("←→", "choose"), Hint::key(Key::Enter, "start")])
            }
        };
        Status { subtitle: subtitle.into(), hints, ..Status::default() }
    }
}

fn draw_about(frame: &mut Frame, area: Rect) {
    let area = ui::centered(area, area.width - 2, 30);
    art::how_to_play(frame, ui::rows(area, 1, area.height - 4));
    for (row, line) in (area.height - 2..).zip(BUILT) {
        frame.center(ui::row(area, row), line, frame.theme.text);
    }
}
