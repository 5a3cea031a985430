//! The home screen, its options and its About page.

use super::{
    GAME, art, lessons,
    options::{Level, ShiftOptions},
    shape::Shape,
};
use crate::{
    engine::{GameOptions, Millis, Options, Standings},
    game::{Context, Home, Lesson, ModePicker, Request, Scene, Status},
    ui::{
        self, Fit, Input, Key, Painter, Rect, font, text,
        widgets::{Buttons, Hint},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Front,
    Levels,
    About,
}

#[derive(Clone, Copy)]
enum Choice {
    Open(Page),
    Start(Level),
}

pub struct ShiftHome {
    page: Page,
    picker: ModePicker,
    last_played: Option<ShiftOptions>,
    front: Buttons<Choice>,
    levels: Buttons<Choice>,
    about: Lesson,
    shown_at: Option<Millis>,
}

impl ShiftHome {
    pub fn new(options: &Options, returning: bool) -> Self {
        let mut levels = Buttons::new(Level::ALL.map(|level| {
            let seconds = level.first_beat() as f32 / 1000.0;
            let name = text::capitalized(&level.to_string());
            (format!("{name} · {seconds} s"), Choice::Start(level))
        }));
        let given = ShiftOptions::read(options).ok().map(|given| given.again().unwrap_or(given));
        levels.focus(given.map_or(0, |given| given.level as usize));
        let last_played = given.filter(|_| returning);
        Self {
            page: Page::Front,
            picker: ModePicker::new(&GAME, options),
            last_played,
            front: front_buttons(last_played),
            levels,
            about: lessons::about(),
            shown_at: None,
        }
    }

    /// The chosen mode, on `level`.
    fn options(&self, level: Level) -> ShiftOptions {
        ShiftOptions::on(level, &self.picker.apply(Options::default()))
    }

    /// The last game is offered again only while its mode is the chosen one.
    fn refresh_front(&mut self) {
        let last = self.last_played.filter(|&last| last == self.options(last.level));
        self.front = front_buttons(last);
    }

    fn choose(&mut self, choice: Choice, cx: &mut Context) {
        match choice {
            Choice::Open(page) => self.page = page,
            Choice::Start(level) => {
                let options = self.options(level);
                cx.ask(Request::Launch(options.write()));
                self.page = Page::Front;
                self.last_played = Some(options);
                self.refresh_front();
            }
        }
    }

    /// The best score in the chosen mode, on any level.
    fn high_score(&self, standings: &Standings) -> String {
        let tops = Level::ALL.map(|level| standings.best_in(&self.options(level).board()));
        match tops.into_iter().flatten().min_by_key(|entry| entry.order()) {
            Some(best) => format!("High score {} by {}", best.score, best.name),
            None => "High score 0".into(),
        }
    }

    /// As the window gets smaller, the title is left out first, and then the shapes shrink.
    fn draw_art(&mut self, painter: &mut Painter, area: Rect, fit: Fit) {
        let since = *self.shown_at.get_or_insert(painter.now);
        let colors = Shape::ALL.map(|shape| shape.color(painter.theme));
        let title = GAME.title;
        let lines = if fit == Fit::Narrow { title.split(' ').collect() } else { vec![title] };
        let letter_rows = if fit == Fit::Full && area.height >= 26 { 10 } else { 5 };
        let title_rows = letter_rows * lines.len() as u16;
        let title_rows = if area.height >= title_rows + 6 { title_rows } else { 0 };
        let shape_rows = (area.height - title_rows).min(letter_rows * 8 / 5 + 1);
        let [words, shapes] = ui::stack(area, [title_rows, shape_rows]);
        for (line, place) in lines.into_iter().zip((0..title_rows).step_by(letter_rows.into())) {
            font::title(painter, ui::rows(words, place, letter_rows), line, &colors, Some(since));
        }
        art::hopping(painter, ui::centered(shapes, shape_rows * 8 + 8, shape_rows), since);
    }
}

/// The game last played comes first, so that one Enter starts it.
fn front_buttons(last: Option<ShiftOptions>) -> Buttons<Choice> {
    let again = last.map(|last| (format!("Again on {}", last.level), Choice::Start(last.level)));
    let pages = [("Play", Page::Levels), ("About", Page::About)];
    let pages = pages.map(|(name, page)| (name.into(), Choice::Open(page)));
    Buttons::new(again.into_iter().chain(pages))
}

impl Home for ShiftHome {
    fn input(&mut self, input: &Input, cx: &mut Context) -> bool {
        let choice = match (self.page, input) {
            (Page::Front, Input::Key(Key::Esc)) => return false,
            (_, Input::Key(Key::Esc)) | (Page::About, Input::Key(Key::Enter)) => {
                Some(Choice::Open(Page::Front))
            }
            (Page::About, _) => return self.about.input(input),
            _ if self.picker.input(input) => {
                self.refresh_front();
                None
            }
            (Page::Front, _) => self.front.input(input),
            (Page::Levels, _) => self.levels.input(input),
        };
        if let Some(choice) = choice {
            self.choose(choice, cx);
        }
        true
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect, scene: &Scene) {
        let theme = painter.theme;
        if self.page == Page::About {
            return self.about.draw(painter, ui::inset(area, 1, 0));
        }
        let fit = Fit::of(area);
        let gap = u16::from(area.height >= 20);
        let button_rows = if fit == Fit::Narrow { 6 } else { 2 };
        let art_rows = area.height.saturating_sub(4 + 2 * gap + button_rows);
        let art_rows = art_rows.min(if fit == Fit::Full && art_rows >= 26 { 27 } else { 16 });
        let [art, _, modes, summary, _, buttons, score, _] = ui::stack(
            ui::centered(area, 160, area.height),
            [art_rows, 1, 1, 1, gap, button_rows, 1, gap],
        );
        self.draw_art(painter, art, fit);
        self.picker.draw(painter, modes);
        let (choices, about, best) = if self.page == Page::Levels
            && let Choice::Start(level) = self.levels.focused()
        {
            let best = scene.standings.best_in(&self.options(level).board());
            let best = format!("High score on {level}: {}", best.map_or(0, |best| best.score));
            (&self.levels, "Choose the time for each shape", best)
        } else {
            let about = self.options(Level::Easy).rule_set().summary;
            (&self.front, about, self.high_score(&scene.standings))
        };
        painter.center(summary, about, theme.text);
        painter.center(score, &best, theme.accent.bold());
        if fit == Fit::Narrow {
            choices.draw_grid(painter, ui::centered(buttons, 24, 2 * choices.count() as u16), 1);
        } else {
            choices.draw_row(painter, buttons);
        }
    }

    fn status(&self) -> Status {
        let choose = |does| {
            vec![Hint::key(Key::Enter, does), self.picker.hint(), Hint::keys("←→", "choose")]
        };
        let (subtitle, hints) = match (self.page, self.front.focused()) {
            (Page::About, _) => ("About", vec![]),
            (Page::Front, Choice::Open(_)) => ("", choose("open")),
            (Page::Front, Choice::Start(_)) => ("", choose("start")),
            (Page::Levels, _) => ("Options", choose("start")),
        };
        Status { subtitle: subtitle.into(), hints, ..Status::default() }
    }
}
