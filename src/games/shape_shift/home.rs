//! The home screen, its options and its About page.

use super::{
    art, lessons,
    options::{Level, Mode, ShiftOptions},
};
use crate::{
    engine::{Entry, GameOptions, Millis, Options, Standings},
    game::{Context, Home, Request, Scene, Status},
    ui::{
        self,
        Constraint::Length,
        Flex, Input, Key, Layout, Painter, Rect,
        font::Title,
        text,
        widgets::{Buttons, Hint},
    },
};

const BUILT: [&str; 2] = [
    "How it is built: in Rust, with ratatui and crossterm. Each shape is a",
    "formula, extruded and lit on half-cell pixels. Its note is synthesised.",
];
const DIFFERENCE: &str = "Classic counts rounds. Arcade adds twists, and pays for speed.";

#[derive(Clone, Copy)]
enum Page {
    Front,
    Levels(Mode),
    About,
}

#[derive(Clone, Copy)]
enum Choice {
    Open(Page),
    Start(ShiftOptions),
}

pub struct ShiftHome {
    page: Page,
    front: Buttons<Choice>,
    levels: Buttons<Level>,
    shown_at: Option<Millis>,
}

impl ShiftHome {
    pub fn new(options: &Options, returning: bool) -> Self {
        let mut levels = Buttons::new(Level::ALL.map(|level| {
            let seconds = level.first_beat() as f32 / 1000.0;
            (format!("{} · {seconds} s", text::capitalized(&level.to_string())), level)
        }));
        let given = ShiftOptions::read(options).ok().map(|given| given.again().unwrap_or(given));
        levels.focus(given.map_or(0, |given| given.level as usize));
        Self {
            page: Page::Front,
            front: front(given.filter(|_| returning)),
            levels,
            shown_at: None,
        }
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::Open(page) => self.page = page,
            Choice::Start(options) => {
                (self.page, self.front) = (Page::Front, front(Some(options)));
                cx.ask(Request::Launch(options.write()));
            }
        }
    }
}

/// The game last played comes first, so that one Enter starts it.
fn front(last: Option<ShiftOptions>) -> Buttons<Choice> {
    let again = last.map(|last| {
        let rules = if last.is_arcade() { "Arcade" } else { "Classic" };
        (format!("Again: {rules} {}", last.level), Choice::Start(last))
    });
    let pages = [
        ("Play Classic", Page::Levels(Mode::Classic)),
        ("Play Arcade", Page::Levels(Mode::Arcade)),
        ("About", Page::About),
    ];
    Buttons::new(
        again.into_iter().chain(pages.map(|(name, page)| (name.into(), Choice::Open(page)))),
    )
}

impl Home for ShiftHome {
    fn input(&mut self, input: &Input, cx: &mut Context) -> bool {
        let choice = match (self.page, input) {
            (Page::Front, Input::Key(Key::Esc)) => return false,
            (_, Input::Key(Key::Esc)) | (Page::About, Input::Key(Key::Enter)) => {
                Some(Choice::Open(Page::Front))
            }
            (Page::Front, _) => self.front.input(input),
            (Page::Levels(mode), _) => {
                self.levels.input(input).map(|level| Choice::Start(ShiftOptions { mode, level }))
            }
            (Page::About, _) => None,
        };
        if let Some(choice) = choice {
            self.choose(choice, cx);
        }
        true
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect, scene: &Scene) {
        let theme = painter.theme;
        if let Page::About = self.page {
            return draw_about(painter, area);
        }
        let since = *self.shown_at.get_or_insert(painter.now);
        let [lettering, tall] = if area.height < 34 { [5, 9] } else { [10, 16] };
        let [title, shapes, _, heading, _, buttons, note] =
            Layout::vertical([lettering, tall, 1, 1, 1, 2, 1].map(Length))
                .flex(Flex::Center)
                .areas(ui::centered(area, 160, area.height));
        let colors = [theme.blue, theme.red, theme.yellow, theme.green];
        Title { words: "Shape Shift", colors: &colors, entrance: Some(since) }.draw(painter, title);
        art::parade(painter, ui::centered(shapes, tall * 8, tall), since);
        let Page::Levels(mode) = self.page else {
            painter.center(heading, &high_scores(&scene.standings), theme.accent.bold());
            self.front.draw_row(painter, buttons);
            return painter.center(note, DIFFERENCE, theme.muted);
        };
        let board = ShiftOptions { mode, level: self.levels.focused() }.board();
        let best = scene.standings.best_in(&board).map_or(0, |best| best.score);
        painter.center(heading, "Choose a level: the time for each shape", theme.accent.bold());
        self.levels.draw_row(painter, buttons);
        painter.center(note, &format!("High score on {board}: {best}"), theme.muted);
    }

    fn status(&self) -> Status {
        let choose = |does| vec![Hint::keys("←→", "choose"), Hint::key(Key::Enter, does)];
        let (subtitle, hints) = match (self.page, self.front.focused()) {
            (Page::About, _) => ("About", vec![]),
            (Page::Front, Choice::Open(_)) => ("", choose("open")),
            (Page::Front, Choice::Start(_)) => ("", choose("start")),
            (Page::Levels(Mode::Classic), _) => ("Options", choose("start")),
            (Page::Levels(_), _) => ("Arcade options", choose("start")),
        };
        Status { subtitle: subtitle.into(), hints, ..Status::default() }
    }
}

/// Rounds and points cannot be compared, so each set of rules has its own.
fn high_scores(standings: &Standings) -> String {
    let best = |mode| {
        let tops = Level::ALL.map(|level| standings.best_in(&ShiftOptions { mode, level }.board()));
        let best: &Entry = tops.into_iter().flatten().min_by_key(|entry| entry.order())?;
        Some(format!("{} by {}", best.score, best.name))
    };
    match (best(Mode::Classic), best(Mode::Arcade)) {
        (Some(classic), Some(arcade)) => format!("High score {classic} · Arcade {arcade}"),
        (None, Some(arcade)) => format!("High score {arcade} in Arcade"),
        (classic, None) => format!("High score {}", classic.as_deref().unwrap_or("0")),
    }
}

fn draw_about(painter: &mut Painter, area: Rect) {
    let area = ui::centered(area, area.width - 2, 30);
    let [lesson, built] = Layout::vertical([area.height - 3, 2].map(Length)).spacing(1).areas(area);
    lessons::classic().draw(painter, lesson);
    for (row, line) in built.rows().zip(BUILT) {
        painter.center(row, line, painter.theme.text);
    }
}
