//! One player's arcade with a supplied clock, and the ways to play it and to read its picture.

use jiff::tz::TimeZone;
use regex::Regex;
use tempfile::TempDir;

use super::*;
use crate::{calendar::Calendar, game::testing::text_of, store::Archive};

pub struct Window {
    pub app: App,
    pub clock: TestClock,
    /// The data folder, unless a host has it.
    folder: Option<TempDir>,
}

/// The key that a character stands for in [`Window::send`].
pub fn key_of(typed: char) -> Key {
    match typed {
        '\r' => Key::Enter,
        '\t' => Key::Tab,
        '\x1b' => Key::Esc,
        '←' => Key::Left,
        '→' => Key::Right,
        '↑' => Key::Up,
        '↓' => Key::Down,
        _ => Key::Char(typed),
    }
}

impl Window {
    pub fn new(
        mut player: Player,
        start: Destination,
        clock: &TestClock,
    ) -> Result<Self, LaunchError> {
        let start = start.check(&mut player)?;
        let app = App::new(player, start, USUAL)?;
        let mut window = Self { app, clock: clock.clone(), folder: None };
        window.text();
        Ok(window)
    }

    /// A player who has read the Classic rules, in New York the evening before the clocks change.
    pub fn local(start: Destination) -> Self {
        let folder = TempDir::new().unwrap();
        let clock = TestClock::at("2026-03-07T23:00-05");
        let zone = TimeZone::posix("EST5EDT,M3.2.0,M11.1.0").unwrap();
        let mut player =
            Player::in_folder(folder.path(), Calendar { zone, ..clock.calendar() }, None);
        for game in games::ALL {
            player.note_seen(game.id);
        }
        let mut window = Self::new(player, start, &clock).unwrap();
        window.folder = Some(folder);
        window
    }

    /// A local player who has the games of format 1.
    pub fn with_history(start: Destination) -> Self {
        let mut window = Self::local(start);
        let export = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1/export.toml");
        let mut archive = Archive::open(export.as_ref()).unwrap();
        window.app.player.store.import(archive.games().unwrap()).unwrap();
        window.app.enter_top();
        window
    }

    /// Draws one frame as a session does.
    pub fn frame(&mut self) -> (Buffer, Drawn) {
        ui::testing::frame(self.app.size, |frame| self.app.draw(frame, None))
    }

    /// Takes one turn of a session, and returns its picture.
    pub fn text(&mut self) -> String {
        self.app.tick(self.clock.now());
        let (buffer, _) = self.frame();
        self.app.after_frame();
        text_of(&buffer)
    }

    pub fn shows(&mut self, pattern: &str) -> bool {
        Regex::new(pattern).unwrap().is_match(&self.text())
    }

    /// Returns the pattern's last group.
    #[track_caller]
    pub fn see(&mut self, pattern: &str) -> String {
        let text = self.text();
        let Some(found) = Regex::new(pattern).unwrap().captures(&text) else {
            panic!("no {pattern} in\n{text}")
        };
        found[found.len() - 1].into()
    }

    pub fn input(&mut self, input: impl Into<Input>) -> &mut Self {
        self.app.input(input.into(), self.clock.now(), 0);
        self.text();
        self
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        for typed in keys.chars() {
            self.input(key_of(typed));
        }
        self
    }

    #[track_caller]
    pub fn click(&mut self, label: &str) -> &mut Self {
        let text = self.text();
        let found = (0..).zip(text.lines()).skip(1).find_map(|(row, line)| {
            Some(Position::new(line[..line.find(label)?].chars().count() as u16, row))
        });
        let Some(at) = found else { panic!("no {label} in\n{text}") };
        self.input(Input::Click(at))
    }

    pub fn resize(&mut self, size: impl Into<Size>) -> &mut Self {
        self.app.resize(size.into());
        self.text();
        self
    }

    pub fn wait(&mut self, millis: Millis) -> &mut Self {
        self.clock.pass(millis);
        self.text();
        self
    }

    pub fn give_up(&mut self) -> &mut Self {
        self.send("\x1b").click("Give up")
    }

    pub fn set_terminal(&mut self, depth: Depth, unicode: bool) {
        self.app.settings().set_terminal(Capabilities {
            depth,
            unicode,
            ..Capabilities::default()
        });
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.app.close();
    }
}
