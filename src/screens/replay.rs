//! Watching a recorded game, with pause, speed and seek.

use crate::{
    engine::{Millis, Record, clock},
    game::Scene,
    games,
    player::{
        LaunchError, Player,
        driver::{Clock, Driver},
    },
    screens::screen::{Chrome, Nav, Screen},
    ui::{
        self,
        Constraint::{Fill, Length},
        Fit, Input, Key, Painter, Rect, Target,
        widgets::{Hint, SliderTrack},
    },
};

/// In halves of real time.
const SPEEDS: [Millis; 5] = [1, 2, 4, 8, 16];
const SEEK: Millis = 5000;

#[derive(Clone, Copy)]
enum BarClick {
    Speed,
    Seek(Millis),
}

pub struct Replay {
    driver: Driver,
    length: Millis,
    /// A place in [`SPEEDS`].
    speed: usize,
    paused: bool,
    scene: Scene,
}

impl Replay {
    pub fn new(record: Record) -> Result<Self, LaunchError> {
        let (game, play) = games::replay(&record).map_err(LaunchError::Replay)?;
        let driver =
            Driver::replaying(game, record).map_err(|error| LaunchError::Replay(error.into()))?;
        let scene = Scene { watching: true, ..Scene::default() };
        Ok(Self { driver, length: play.finale_end(), speed: 1, paused: false, scene })
    }

    fn has_ended(&self) -> bool {
        self.driver.play.clock() >= self.length
    }

    fn draw_bar(&self, painter: &mut Painter, line: Rect) {
        let theme = painter.theme;
        let at = self.driver.play.clock().min(self.length);
        painter.fill(line, theme.raised);
        let is_narrow = line.width < 80;
        let [label, bar, speed] =
            ui::beside(line, [Length(if is_narrow { 15 } else { 24 }), Fill(1), Length(6)]);
        let length = if is_narrow { String::new() } else { format!(" / {}", clock(self.length)) };
        let state = if self.has_ended() {
            "End"
        } else if self.paused {
            "Paused"
        } else {
            "Playing"
        };
        painter.left(label, &format!(" {state:<7} {}{length}", clock(at)), theme.text.bold());
        painter.clickable(label, Key::Char(' '));
        let factor = SPEEDS[self.speed] as f32 / 2.0;
        painter.right(speed, &format!("{factor}x "), theme.accent.bold());
        painter.clickable(speed, Target::new(BarClick::Speed));
        let fraction = at as f64 / self.length.max(1) as f64;
        let track =
            SliderTrack { fraction, filled: theme.accent, knob: theme.accent, empty: theme.muted };
        painter.render(track, bar);
        for (step, column) in (0..).zip(bar.columns()) {
            let time = self.length * step / Millis::from(bar.width - 1);
            painter.clickable(column, Target::new(BarClick::Seek(time)));
        }
    }
}

impl Screen for Replay {
    fn chrome(&self, _: Fit) -> Chrome {
        let toggle = if self.paused || self.has_ended() { "play" } else { "pause" };
        let hints = vec![
            Hint::key(Key::Char(' '), toggle),
            Hint::keys("←→", "seek"),
            Hint::keys("↑↓", "speed"),
        ];
        let mut chrome =
            Chrome { music: self.driver.play.music(), ..Chrome::menu("Replay", hints) };
        chrome.status.figures = self.driver.play.status().figures;
        chrome.subtitled(self.driver.game.title)
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        player.refresh_scene(&mut self.scene);
        if !self.paused && !self.has_ended() {
            self.driver.advance(player);
        }
        Nav::Stay
    }

    fn input(&mut self, input: &Input, _: &mut Player) -> Nav {
        let mut at = self.driver.play.clock();
        match (input, input.target()) {
            (Input::Key(Key::Esc), _) => return Nav::Back,
            (Input::Key(Key::Char(' ') | Key::Enter), _) if self.has_ended() => {
                self.paused = false;
                at = 0;
            }
            (Input::Key(Key::Char(' ') | Key::Enter), _) => self.paused = !self.paused,
            (Input::Key(Key::Left), _) => at = at.min(self.length).saturating_sub(SEEK),
            (Input::Key(Key::Right), _) => at += SEEK,
            (Input::Key(Key::Home), _) => at = 0,
            (Input::Key(Key::End), _) => at = self.length,
            (Input::Key(Key::Up | Key::Char('+' | '=')), _) => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
            }
            (Input::Key(Key::Down | Key::Char('-')), _) => {
                self.speed = self.speed.saturating_sub(1);
            }
            (_, Some(BarClick::Speed)) => self.speed = (self.speed + 1) % SPEEDS.len(),
            (_, Some(BarClick::Seek(to))) => at = to,
            _ => return Nav::Stay,
        }
        self.driver.clock = Clock::Own { speed_in_halves: SPEEDS[self.speed] };
        self.driver.seek(at.min(self.length));
        Nav::Stay
    }

    fn leave(&mut self, player: &mut Player) {
        self.driver.stop(player);
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        self.driver.play.draw(painter, area, &self.scene, None);
        painter.cover_clicks();
        if self.paused || self.has_ended() {
            painter.hold_still();
        } else {
            // The view asks for frames in game time, which is not running at the usual rate.
            painter.wake_at(painter.now + 33);
        }
        self.draw_bar(painter, ui::row(area, area.height - 1));
    }
}
