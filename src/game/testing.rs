//! Helpers for the games' own tests.

use std::{
    fmt::Debug,
    ops::{Deref, DerefMut},
};

use ratatui::buffer::{Buffer, Cell};

pub use super::skill::{DAY, setup, start};
use super::{Context, Game, Home, Opening, Play, Request, Scene, Source};
use crate::{
    engine::{Millis, Options, Record, Rules, Run, Setup},
    ui::{Depth, Input, Key, Look, Painter, Position, Rect, Size, testing::paint},
};

/// What a window of 80x24 leaves between the header and the footer.
pub const BODY: Size = Size::new(80, 22);

/// Every animation has ended after this long.
pub const SETTLED: Millis = 2000;

impl Game {
    /// The game with its view, where `run` stands.
    pub fn resume<R: Rules>(&self, run: &Run<R>) -> Screen {
        self.load(run.record())
    }

    pub fn load(&self, record: &Record) -> Screen {
        self.screen(Source::Saved(record.clone()))
    }

    /// The game with its view, about to play `record` from its start.
    pub fn replay(&self, record: &Record) -> Screen {
        self.screen(Source::Replay(record.clone()))
    }

    fn screen(&self, source: Source) -> Screen {
        Screen { play: self.open(source).unwrap(), size: BODY, requests: Vec::new() }
    }

    /// Its home screen or its panel, for a player who has not played it.
    pub fn home(&self, options: &Options) -> Box<dyn Home> {
        let (Opening::Home(open) | Opening::Panel(open)) = self.opening else { panic!("no home") };
        open(options, false)
    }

    /// The lesson of its Arcade mode, in the least room that shows all of it.
    pub fn arcade_lesson(&self) -> String {
        picture(76, 18, 0, |painter, area, _| (self.modes[1].lesson)().draw(painter, area))
    }
}

impl dyn Home + '_ {
    /// Returns what the screen asked for.
    pub fn press(&mut self, key: Key) -> Vec<Request> {
        let mut cx = Context::default();
        self.input(&key.into(), &mut cx);
        cx.requests
    }

    pub fn picture(&mut self, width: u16, height: u16) -> String {
        picture(width, height, 0, |painter, area, scene| self.draw(painter, area, scene))
    }
}

/// A game of any mode, driven by keys, taps or typed lines, and read as text.
pub struct Screen {
    play: Box<dyn Play>,
    pub size: Size,
    /// All that the view has asked for after inputs and waits.
    pub requests: Vec<Request>,
}

impl Deref for Screen {
    type Target = dyn Play;

    fn deref(&self) -> &Self::Target {
        &*self.play
    }
}

impl DerefMut for Screen {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.play
    }
}

impl Screen {
    /// Returns what the view asked for.
    pub fn press(&mut self, input: impl Into<Input>) -> Vec<Request> {
        let mut cx = Context::default();
        self.play.input(&input.into(), 0, &mut cx);
        self.requests.extend(cx.requests.clone());
        cx.requests
    }

    pub fn send(&mut self, input: impl Into<Input>) -> &mut Self {
        self.press(input);
        self
    }

    /// Presses a key for each character, where `<` is Backspace.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.press(match key {
                '\r' | '\n' => Key::Enter,
                '\t' => Key::Tab,
                '<' => Key::Backspace,
                _ => Key::Char(key),
            });
        }
        self
    }

    pub fn tap(&mut self, words: &str) -> &mut Self {
        self.tap_below(words, 0)
    }

    /// Taps the last place that shows `words`, moved down by `rows`.
    pub fn tap_below(&mut self, words: &str, rows: u16) -> &mut Self {
        let picture = self.picture();
        let places = (0..).zip(picture.lines()).filter_map(|(row, line): (u16, &str)| {
            Some(Position::new(line[..line.rfind(words)?].chars().count() as u16, row + rows))
        });
        let place = places.last().unwrap_or_else(|| panic!("no {words:?} in\n{picture}"));
        let (_, drawing) = paint(self.size, Look::default(), 0, |painter| {
            self.play.draw(painter, painter.area(), &scene(), None);
        });
        let region = drawing.regions.at(place).unwrap_or_else(|| panic!("{words:?} takes no tap"));
        self.send(region.clone())
    }

    pub fn resize(&mut self, size: impl Into<Size>) -> &mut Self {
        self.size = size.into();
        self
    }

    pub fn wait(&mut self, millis: Millis) -> &mut Self {
        let mut cx = Context::default();
        self.play.run_to(self.play.clock() + millis, &mut cx);
        self.requests.extend(cx.requests);
        self
    }

    /// Draws before it waits, because Jumble's blocks set off only when they are drawn.
    pub fn animate(&mut self, millis: Millis) -> &mut Self {
        self.picture();
        self.wait(millis)
    }

    /// The recorded actions, without their times.
    pub fn moves(&self) -> Vec<&str> {
        self.record().actions.iter().filter_map(|line| Some(line.split_once(' ')?.1)).collect()
    }

    /// The cells of a frame, and how soon it asks for the next.
    pub fn show(&mut self, size: Size, look: Look, scene: &Scene) -> (Buffer, Option<Millis>) {
        let (buffer, drawing) =
            paint(size, look, 0, |painter| self.draw(painter, size.into(), scene, None));
        (buffer, drawing.next_in())
    }

    pub fn cells(&mut self, size: impl Into<Size>, look: Look) -> Buffer {
        self.show(size.into(), look, &scene()).0
    }

    pub fn picture(&mut self) -> String {
        self.picture_at(self.size)
    }

    pub fn picture_at(&mut self, size: impl Into<Size>) -> String {
        self.picture_with(size.into(), &scene())
    }

    pub fn picture_with(&mut self, size: Size, scene: &Scene) -> String {
        text_of(&self.show(size, Look { depth: Depth::Mono, ..Look::default() }, scene).0)
    }

    pub fn settled(&mut self) -> String {
        self.animate(SETTLED).picture()
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        let picture = self.settled();
        assert!(picture.contains(words), "no {words:?} in\n{picture}");
        self
    }

    /// The game's part of the results, in a full window.
    pub fn details(&self) -> String {
        picture(72, 8, 0, |painter, area, _| self.draw_details(painter, area))
    }

    /// What is typed and said in plain play. `enter` hands a line to the game.
    pub fn transcript(
        &mut self,
        typed: &[&str],
        enter: impl Fn(&mut (dyn Play + 'static), &str, &mut Context),
    ) -> String {
        let mut lines = [self.speak(&mut Context::default()), self.look()].concat();
        for line in typed {
            let mut cx = Context::default();
            enter(&mut *self.play, line, &mut cx);
            lines.push(format!("> {line}"));
            lines.extend(said(cx));
        }
        lines.join("\n")
    }
}

/// The lines that plain play would print.
pub fn said(cx: Context) -> Vec<String> {
    let line = |request| if let Request::Say(line) = request { Some(line) } else { None };
    cx.requests.into_iter().filter_map(line).collect()
}

/// Plays the moves, each after its pause, three ways: in long advances, in short ones,
/// and saved and resumed before every move. All three must end the same. `choose` turns a move's
/// random pick into an action that suits the game as it then stands.
pub fn assert_time_and_saves_change_nothing<R: Rules + Debug + PartialEq, Pick: Copy>(
    setup: &Setup,
    moves: &[(Millis, Pick)],
    choose: impl Fn(&R, Millis, Pick) -> Option<R::Action>,
) {
    let [mut long, mut short, mut resumed] = [(); 3].map(|()| start::<R>(setup.clone()));
    let mut now = 0;
    for &(pause, pick) in moves {
        for step in (now..now + pause).step_by(7) {
            short.run_to(step);
        }
        now += pause;
        let text = toml::to_string(resumed.record()).unwrap();
        resumed = Run::load(toml::from_str(&text).unwrap()).unwrap();
        for run in [&mut long, &mut short, &mut resumed] {
            run.run_to(now);
            if let Some(action) = choose(run.rules(), now, pick) {
                run.act(&action);
            }
        }
        assert_eq!(long.rules(), short.rules());
        assert_eq!(long.rules(), resumed.rules());
        assert_eq!(long.record().actions, resumed.record().actions);
    }
}

/// What `draw` shows on a terminal without colour, where every shape is in the characters.
pub fn picture(
    width: u16,
    height: u16,
    now: Millis,
    draw: impl FnOnce(&mut Painter, Rect, &Scene),
) -> String {
    text_of(&cells(Look { depth: Depth::Mono, ..Look::default() }, width, height, now, draw))
}

/// What `draw` shows on a terminal with this look.
pub fn cells(
    look: Look,
    width: u16,
    height: u16,
    now: Millis,
    draw: impl FnOnce(&mut Painter, Rect, &Scene),
) -> Buffer {
    let area = Rect::new(0, 0, width, height);
    paint(area.as_size(), look, now, |painter| draw(painter, area, &scene())).0
}

pub fn scene() -> Scene {
    Scene { today: DAY.today, until_tomorrow: 3_600_000, ..Scene::default() }
}

/// The cell in which `words` first start.
pub fn cell_of<'a>(buffer: &'a Buffer, words: &str) -> &'a Cell {
    let starts = |cells: &&[Cell]| cells.iter().map(Cell::symbol).collect::<String>() == words;
    &buffer.content.windows(words.chars().count()).find(starts).expect(words)[0]
}

pub fn text_of(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(buffer.area.width.into());
    let lines: Vec<String> = rows.map(|row| row.iter().map(Cell::symbol).collect()).collect();
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}
