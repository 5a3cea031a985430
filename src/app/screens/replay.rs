//! Watching a recorded game, with pause, speed and seek.

use crate::{
    app::{
        Player,
        screen::{Chrome, Nav, Screen},
    },
    engine::{Millis, Record, RunError, Standings, clock},
    games::{Context, Game, Play, Request, Scene, Source},
    ui::{self, Frame, Input, Key, Rect, Target, widgets::Hint},
};

/// In halves of real time.
const SPEEDS: [Millis; 5] = [1, 2, 4, 8, 16];
const SEEK: Millis = 5000;

pub struct Replay {
    game: &'static Game,
    record: Record,
    play: Box<dyn Play>,
    length: Millis,
    speed: usize,
    paused: bool,
    /// The arcade's time and the game's when it last started to run.
    anchor: Option<(Millis, Millis)>,
    bar_width: u16,
}

impl Replay {
    pub fn new(game: &'static Game, record: Record) -> Result<Self, RunError> {
        let length = game.open(Source::Saved(record.clone()))?.finale_end();
        let play = game.open(Source::Replay(record.clone()))?;
        Ok(Self { game, record, play, length, speed: 1, paused: false, anchor: None, bar_width: 1 })
    }

    fn has_ended(&self) -> bool {
        self.play.clock() >= self.length
    }

    /// Going back means playing it again from the start, silently.
    fn seek(&mut self, target: Millis) {
        if target < self.play.clock()
            && let Ok(play) = self.game.open(Source::Replay(self.record.clone()))
        {
            self.play = play;
        }
        self.play.run_to(target.min(self.length), &mut Context::default());
    }
}

impl Screen for Replay {
    fn chrome(&self, _: &Player) -> Chrome {
        let toggle = if self.paused || self.has_ended() { "play" } else { "pause" };
        let hints = vec![
            Hint::key(Key::Char(' '), toggle),
            Hint::keys("←→", "seek"),
            Hint::keys("↑↓", "speed"),
        ];
        let mut chrome = Chrome { music: self.play.music(), ..Chrome::menu("Replay", hints) };
        chrome.status.subtitle = self.game.title.into();
        chrome.status.figures = self.play.status().figures;
        chrome
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        if !self.paused {
            let (since, from) = *self.anchor.get_or_insert((player.now, self.play.clock()));
            let mut cx = Context::default();
            self.play.run_to(
                (from + (player.now - since) * SPEEDS[self.speed] / 2).min(self.length),
                &mut cx,
            );
            for request in cx.requests {
                if let Request::Sound(cue) = request {
                    player.sound(cue);
                }
            }
        }
        Nav::Stay
    }

    fn input(&mut self, input: &Input, _: &mut Player) -> Nav {
        let at = self.play.clock();
        match *input {
            Input::Key(Key::Esc) => return Nav::BACK,
            Input::Key(Key::Char(' ') | Key::Enter) if self.has_ended() => {
                self.paused = false;
                self.seek(0);
            }
            Input::Key(Key::Char(' ') | Key::Enter) => self.paused = !self.paused,
            Input::Key(Key::Left) => self.seek(at.saturating_sub(SEEK)),
            Input::Key(Key::Right) => self.seek(at + SEEK),
            Input::Key(Key::Home) => self.seek(0),
            Input::Key(Key::End) => self.seek(self.length),
            Input::Key(Key::Up | Key::Char('+' | '=')) => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
            }
            Input::Key(Key::Down | Key::Char('-')) => self.speed = self.speed.saturating_sub(1),
            _ if let Some(Speed(_)) = input.target() => {
                self.speed = (self.speed + 1) % SPEEDS.len()
            }
            _ if let Some(Seek(step)) = input.target() => {
                self.seek(self.length * step as Millis / Millis::from(self.bar_width - 1).max(1));
            }
            _ => return Nav::Stay,
        }
        self.anchor = None;
        Nav::Stay
    }

    fn leave(&mut self, _: &mut Player) {
        self.anchor = None;
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, player: &Player) {
        let theme = frame.theme;
        let standings = Standings::default();
        self.play.draw(
            frame,
            area,
            &Scene { watching: true, pointer: None, ..player.scene(&standings) },
            None,
        );
        frame.cover_clicks();
        if self.paused || self.has_ended() {
            frame.hold_still();
        } else {
            // The view asks for frames in game time, which is not running at the usual rate.
            frame.wake_at(frame.now + 33);
        }
        let line = ui::row(area, area.height - 1);
        frame.fill(line, theme.raised);
        let state = if self.has_ended() {
            "End"
        } else if self.paused {
            "Paused"
        } else {
            "Playing"
        };
        let label = format!(" {state:<7} {} / {}", clock(self.play.clock()), clock(self.length));
        frame.left(line, &label, theme.text.bold());
        frame.clickable(Rect { width: 8, ..line }, Key::Char(' '));
        let speed = Rect { x: line.right() - 7, width: 6, ..line };
        frame.right(speed, &format!("{}x", SPEEDS[self.speed] as f32 / 2.0), theme.accent.bold());
        frame.clickable(speed, Target::new(Speed(0)));
        let bar = Rect { x: line.x + 24, width: line.width - 32, ..line };
        self.bar_width = bar.width;
        let done = (self.play.clock() * Millis::from(bar.width) / self.length.max(1)) as usize;
        let (played, rest) =
            ("━".repeat(done), "─".repeat(usize::from(bar.width).saturating_sub(done)));
        frame.spans(bar, 0, &[(&played, theme.accent.into()), (&rest, theme.muted.into())]);
        for step in 0..bar.width {
            frame.clickable(
                Rect { x: bar.x + step, width: 1, ..bar },
                Target::new(Seek(step.into())),
            );
        }
    }
}

/// Speed.
#[derive(Clone, Copy)]
pub struct Speed(pub usize);

/// Seek.
#[derive(Clone, Copy)]
pub struct Seek(pub usize);
