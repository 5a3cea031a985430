//! Numble's pages, and what they remember beyond the rules.

mod art;
mod board;
mod coaching;
mod duel;
mod ending;
mod keypad;
mod keys;
mod leaderboard;
mod stand;
mod tiles;
mod tries;

pub use art::{how_to_play, icon};
use jiff::civil::Date;

use super::{
    action::{Action, Mark},
    coach::Review,
    plan::Round,
    rules::{Event, Numble, Refusal},
    share,
};
use crate::{
    engine::{Cue, Millis, Rules, Setup, Track, clock},
    games::kit::{Context, Scene, Status, Summary, View},
    ui::{self, Frame, Input, Rect, text, widgets::tabs},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Page {
    Game,
    Leaderboard,
    Coach,
}

impl Page {
    const ALL: [Self; 3] = [Self::Game, Self::Leaderboard, Self::Coach];
}

/// What one player has just done, for animating it.
#[derive(Clone, Copy, Default)]
struct Lately {
    typed_at: Option<Millis>,
    refused: Option<(Refusal, Millis)>,
}

pub struct NumbleView {
    round: Round,
    date: Option<Date>,
    page: Page,
    lately: [Lately; 2],
    /// The mark that the next digit gets, instead of being typed.
    marking: Option<Mark>,
    /// The seat that the coach is looking at, and its work so far.
    review: Option<(usize, Review)>,
}

impl View for NumbleView {
    type Rules = Numble;

    const FINALE: Millis = 1500;
    const SUSPENSE: Millis = tiles::ALL_FLIPPED;
    const LINGERS: bool = true;
    const SECRET: bool = true;

    fn new(_: &Numble, setup: &Setup, _: Millis) -> Self {
        Self {
            round: Round::of(&setup.options),
            date: setup.daily,
            page: Page::Game,
            lately: Default::default(),
            marking: None,
            review: None,
        }
    }

    fn input(&mut self, input: &Input, rules: &Numble, cx: &mut Context) -> Option<Action> {
        self.interpret(input, rules, cx)
    }

    fn event(&mut self, event: Event, _: &Numble, cx: &mut Context) {
        match event {
            Event::Typed { seat } => {
                self.lately[seat] = Lately { typed_at: Some(cx.now), refused: None };
            }
            Event::Erased { seat } => self.lately[seat] = Lately::default(),
            Event::Refused { seat, why } => self.lately[seat].refused = Some((why, cx.now)),
            Event::Marked | Event::Flipped => {}
        }
        cx.sound(match event {
            Event::Typed { .. } | Event::Marked => Cue::Place,
            Event::Erased { .. } => Cue::Lift,
            Event::Refused { .. } => Cue::Refuse,
            Event::Flipped => Cue::Flip,
        });
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, rules: &Numble, scene: &Scene) {
        if let (Some(start), None) = (rules.started_at, rules.ended_at) {
            frame.wake_at(start + (rules.elapsed(frame.now) / 1000 + 1) * 1000);
        }
        let over = rules.ended_at.is_some();
        if over {
            // A refusal or a question would otherwise outlast the game.
            (self.lately, self.marking) = Default::default();
        }
        let below = ui::rows(area, 1, area.height);
        match (self.page, &mut self.review) {
            (Page::Leaderboard, _) => leaderboard::draw(frame, below, self.round, rules, scene),
            (Page::Coach, Some((seat, review))) => {
                coaching::draw(frame, below, rules, *seat, review);
            }
            _ if rules.is_duel() => return self.draw_duel(frame, area, rules, scene),
            _ => self.draw_board(frame, area, rules, scene),
        }
        if !scene.watching {
            let labels = &["Game", "Leaderboard", "Coach"][..if over { 3 } else { 2 }];
            let width = labels.iter().map(|label| text::width(label) + 3).sum::<u16>() - 1;
            let place = Rect { x: area.x + 1, width, ..area };
            tabs(frame, place, PageTab, labels, self.page as usize, frame.theme.green);
        }
    }

    fn status(&self, rules: &Numble, now: Millis) -> Status {
        let seat = &rules.seats[0];
        let number = seat.tries.len() + usize::from(rules.ended_at.is_none());
        let mut figures = vec![
            format!("Try {number}/{}", seat.limit()),
            format!("Score {}", rules.progress(now).score),
            format!("Time {}", clock(rules.elapsed(now))),
        ];
        figures.drain(..usize::from(rules.is_duel()));
        Status {
            subtitle: (self.date)
                .map_or_else(|| text::capitalized(self.round.name()), |date| date.to_string()),
            figures,
            hints: self.hints(rules),
            escape: self.escape(),
            takes_letters: rules.is_duel(),
            ..Status::default()
        }
    }

    fn music(&self, rules: &Numble, _: Millis) -> crate::engine::Music {
        let track = { if rules.is_duel() { Track::Fast } else { Track::Light } };
        track.into()
    }

    fn summary(&self, rules: &Numble) -> Summary {
        let headline = match rules.winner() {
            None => "Game over".into(),
            Some(seat) if rules.is_duel() => format!("P{} wins!", seat + 1),
            Some(_) => "Solved!".into(),
        };
        Summary { headline, toast: ending::solved(rules) }
    }

    fn draw_details(&self, frame: &mut Frame, area: Rect, rules: &Numble) {
        ending::draw_secrets(frame, area, rules);
    }

    fn back(&mut self) -> bool {
        let was_aside = self.escape().is_some();
        (self.page, self.marking) = (Page::Game, None);
        was_aside
    }

    fn share(rules: &Numble, setup: &Setup, ascii: bool) -> Option<String> {
        Some(share::text(rules, setup, ascii))
    }
}

/// A clicked page.
#[derive(Clone, Copy)]
pub struct PageTab(pub usize);

/// A clicked length.
#[derive(Clone, Copy)]
pub struct LengthTab(pub usize);

/// A click on a digit's mark.
#[derive(Clone, Copy)]
pub struct MarkAt(pub usize);
