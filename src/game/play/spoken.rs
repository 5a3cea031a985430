//! A game of any type in plain play.

use super::{Play, Playing};
use crate::{
    engine::CommonAction,
    game::{Context, Request, View},
};

/// The part of [`Play`] that passes on to the game's [`crate::game::Words`].
pub trait Spoken {
    /// From now on, events are told in words. Returns how to play.
    fn speak(&mut self, cx: &mut Context) -> Vec<String>;
    fn look(&self) -> Vec<String>;
    fn read(&mut self, line: &str, cx: &mut Context);
}

impl<V: View> Spoken for Playing<V> {
    fn speak(&mut self, cx: &mut Context) -> Vec<String> {
        let Some(words) = V::WORDS else { return Vec::new() };
        self.speaks = true;
        if !words.ranked && self.record().setup.ranked {
            self.run.control(CommonAction::Unrank);
        }
        self.skip_showing(cx);
        (words.help)(self.run.rules())
    }

    fn look(&self) -> Vec<String> {
        V::WORDS.map(|words| (words.look)(self.run.rules(), self.run.clock())).unwrap_or_default()
    }

    fn read(&mut self, line: &str, cx: &mut Context) {
        let Some(words) = V::WORDS else { return };
        match (words.read)(line, self.run.rules()) {
            Err(answer) => cx.ask(Request::Say(answer.to_string())),
            Ok(actions) => {
                for action in actions {
                    self.run.act(&action);
                    self.show_events(cx);
                }
            }
        }
        self.skip_showing(cx);
    }
}

impl<V: View> Playing<V> {
    /// Runs past whatever the rules only show, since a reader need not wait for it.
    fn skip_showing(&mut self, cx: &mut Context) {
        while let (Some(words), Some(deadline)) = (V::WORDS, self.run.deadline())
            && (words.is_showing)(self.run.rules())
        {
            self.run_to(deadline, cx);
        }
    }
}
