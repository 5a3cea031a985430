//! A game of any mode, driven by keys or typed lines and read as text.

use super::GAME;
use crate::{
    engine::{Millis, Rules, Run},
    game::{Context, Play, Request, Source, testing},
    ui::{Input, Key, Size},
};

/// Long enough for every animation to end.
pub const SETTLED: Millis = 2000;

pub struct Screen {
    pub play: Box<dyn Play>,
    pub cx: Context,
    pub size: Size,
}

impl Screen {
    pub fn of<R: Rules>(run: &Run<R>) -> Self {
        let play = GAME.open(Source::Saved(run.record().clone())).unwrap();
        Self { play, cx: Context::default(), size: Size::new(80, 22) }
    }

    pub fn press(&mut self, input: impl Into<Input>) -> &mut Self {
        self.play.input(&input.into(), 0, &mut self.cx);
        self
    }

    /// A newline is Enter.
    pub fn write(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.press(if key == '\n' { Key::Enter } else { Key::Char(key) });
        }
        self
    }

    /// Draws, so that blocks set off, and lets `time` pass.
    pub fn wait(&mut self, time: Millis) -> &mut Self {
        self.picture();
        self.play.run_to(self.play.clock() + time, &mut self.cx);
        self
    }

    pub fn at_size(&mut self, width: u16, height: u16) -> String {
        testing::picture(width, height, 0, |painter, area, scene| {
            self.play.draw(painter, area, scene, None);
        })
    }

    pub fn picture(&mut self) -> String {
        self.at_size(self.size.width, self.size.height)
    }

    pub fn settled(&mut self) -> String {
        self.wait(SETTLED).picture()
    }

    /// The game's part of the results, in a full window.
    pub fn details(&self) -> String {
        testing::picture(72, 8, 0, |painter, area, _| self.play.draw_details(painter, area))
    }

    #[track_caller]
    pub fn shows(&mut self, words: &str) -> &mut Self {
        let picture = self.settled();
        assert!(picture.contains(words), "no {words:?} in\n{picture}");
        self
    }

    /// What is typed and said in plain play. `enter` hands a line to the game.
    pub fn transcript(
        &mut self,
        typed: &[&str],
        enter: impl Fn(&mut (dyn Play + 'static), &str, &mut Context),
    ) -> String {
        let mut lines = [self.play.speak(&mut self.cx), self.play.look()].concat();
        for line in typed {
            let mut cx = Context::default();
            enter(&mut *self.play, line, &mut cx);
            lines.push(format!("> {line}"));
            lines.extend(cx.requests.into_iter().filter_map(|request| match request {
                Request::Say(line) => Some(line),
                _ => None,
            }));
        }
        lines.join("\n")
    }
}
