//! Numble's pages, and what they remember beyond the rules.

mod art;
mod bindings;
mod board;
mod coaching;
mod digits;
mod duel;
mod ending;
mod grid;
mod input;
mod keypad;
mod leaderboard;
mod pieces;
mod record;
mod settings;
mod shelf;
mod status;
mod tiles;
mod tries;

pub use art::{how_to_play, icon};
#[cfg(test)]
pub use bindings::MarkAt;

use strum::VariantArray;

use self::{bindings::COACH, coaching::CoachPage};
use super::{
    action::{Action, DigitMark},
    coach::Coaching,
    feats::FEATS,
    options::NumbleOptions,
    rules::{Event, Numble, Refusal},
    share,
    words::WORDS,
};
use crate::{
    engine::{Cue, Millis, Music, Rules, Setup, Track, clock},
    game::{Card, Context, ExtraPage, Feat, Headline, Scene, Status, View, Words},
    ui::{self, Flex, Input, Layout, Painter, Rect, text, widgets::tabs},
};

/// With this few tries left, the music turns urgent.
const LAST_TRIES: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
enum NumblePage {
    Game,
    Leaderboard,
    Coach,
}

/// What one player has just done, for animating it.
#[derive(Clone, Copy, Default)]
struct Feedback {
    typed_at: Option<Millis>,
    refused: Option<(Refusal, Millis)>,
}

impl Feedback {
    fn refusal(self) -> Option<Refusal> {
        self.refused.map(|(refusal, _)| refusal)
    }

    /// The number of the try on account of which a guess was refused.
    fn blamed(self) -> Option<usize> {
        match self.refusal()? {
            Refusal::Repeated(_, number) | Refusal::Contradicts(_, number) => Some(number),
            Refusal::TooShort => None,
        }
    }
}

pub struct NumbleView {
    setup: Setup,
    /// The options for the next game, which may differ from this one.
    settings: NumbleOptions,
    /// Whether this game has a save or a result, which opening it again would lead back to.
    is_begun: bool,
    page: NumblePage,
    feedback: [Feedback; 2],
    /// The mark that the next digit gets, instead of being typed.
    marking: Option<DigitMark>,
    /// The seat that the coach is looking at, and its work so far.
    coaching: Option<(usize, Coaching)>,
    /// In a small window, the leaderboard's list or the coach's row that is in sight.
    selection: usize,
    /// Whether the window is too small for a duel, whose keys then do nothing.
    is_too_small: bool,
}

impl View for NumbleView {
    type Rules = Numble;

    const FINALE: Millis = 1500;
    const SUSPENSE: Millis = pieces::ALL_FLIPPED;
    const LINGERS: bool = true;
    const EXTRA_PAGE: Option<ExtraPage> = Some(ExtraPage { label: "Coach", key: COACH });
    const SECRET: bool = true;
    const FEATS: &[Feat<Numble>] = FEATS;
    const CARD: fn(&Numble) -> Card = share::card;
    const WORDS: Option<Words<Numble>> = Some(WORDS);

    fn new(rules: &Numble, setup: &Setup, now: Millis) -> Self {
        Self {
            setup: setup.clone(),
            settings: rules.options,
            is_begun: now > 0 || rules.started_at.is_some(),
            page: NumblePage::Game,
            feedback: [Feedback::default(); 2],
            marking: None,
            coaching: None,
            selection: 0,
            is_too_small: false,
        }
    }

    fn input(&mut self, input: &Input, rules: &Numble, cx: &mut Context) -> Option<Action> {
        self.interpret(input, rules, cx)
    }

    fn event(&mut self, event: Event, _: &Numble, cx: &mut Context) {
        self.is_begun = true;
        match event {
            Event::Typed { seat } => {
                self.feedback[seat] = Feedback { typed_at: Some(cx.now), refused: None };
            }
            Event::Erased { seat } => self.feedback[seat] = Feedback::default(),
            Event::Refused { seat, why } => self.feedback[seat].refused = Some((why, cx.now)),
            Event::Marked(..) | Event::Flipped => {}
        }
        cx.sound(match event {
            Event::Typed { .. } | Event::Marked(..) => Cue::Place,
            Event::Erased { .. } => Cue::Lift,
            Event::Refused { .. } => Cue::Refuse,
            Event::Flipped => Cue::Flip,
        });
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect, rules: &Numble, scene: &Scene) {
        if let (Some(start), None) = (rules.started_at, rules.ended_at) {
            painter.wake_at(start + (rules.elapsed(painter.now) / 1000 + 1) * 1000);
        }
        if rules.ended_at.is_some() {
            // A refusal or a question would otherwise outlast the game.
            self.feedback.fill(Feedback::default());
            self.marking = None;
        }
        let below = ui::rows(area, 1, area.height);
        self.is_too_small = rules.is_duel() && !duel::fits(area);
        match (self.page, &mut self.coaching) {
            (NumblePage::Leaderboard, _) => self.draw_leaderboard(painter, below, rules, scene),
            (NumblePage::Coach, Some((seat, coaching))) => {
                // The coach works a little in each frame, so that keys work while it thinks.
                coaching.step();
                if !coaching.is_done() {
                    painter.animate();
                }
                CoachPage { rules, seat: *seat, coaching, selected: self.selection }
                    .draw(painter, below);
            }
            _ if self.is_too_small => return duel::draw_too_small(painter, area),
            _ if rules.is_duel() => return self.draw_duel(painter, area, rules, scene),
            _ => self.draw_board(painter, area, rules, scene),
        }
        if !scene.watching {
            let labels = &["Game", "Leaderboard", "Coach"][..2 + usize::from(rules.may_reveal())];
            let width = labels.iter().map(|label| text::width(label) + 3).sum::<u16>() - 1;
            let place = Rect { x: area.x + 1, width, ..area };
            let page = |index: usize| NumblePage::VARIANTS[index];
            tabs(painter, place, page, labels, self.page as usize, painter.theme.green);
        }
    }

    fn status(&self, rules: &Numble, now: Millis) -> Status {
        let seat = &rules.seats[0];
        let number = seat.tries.len() + usize::from(rules.ended_at.is_none());
        let mut figures = Vec::new();
        figures.extend((!rules.is_duel()).then(|| format!("Try {number}/{}", seat.limit())));
        figures.push(format!("Score {}", rules.progress().score));
        figures.push(format!("Time {}", clock(rules.elapsed(now))));
        Status {
            subtitle: match self.setup.daily {
                Some(date) => date.to_string(),
                None if rules.is_race => "Race".into(),
                None => text::capitalized(&rules.options.format.to_string()),
            },
            figures,
            hints: self.hints(rules),
            escape: self.escape(),
            takes_letters: rules.is_duel(),
            takes_digits: true,
            ..Status::default()
        }
    }

    fn draw_ghost(&self, painter: &mut Painter, area: Rect, rules: &Numble, ghost: &Numble) {
        if self.page == NumblePage::Game && !rules.is_duel() {
            board::draw_ghost(painter, area, rules, ghost);
        }
    }

    /// One layer joins when a guess holds all but one of the digits, and another when one holds all.
    fn music(&self, rules: &Numble, _: Millis) -> Music {
        let tries = rules.seats.iter().flat_map(|seat| &seat.tries);
        let fewest_wrong = tries.map(|tried| tried.counts()[2]).min();
        let is_tense = rules.is_duel() || rules.seats[0].tries_left() <= LAST_TRIES;
        Music {
            track: Track::Numble,
            layers: fewest_wrong.map_or(0, |wrong| 2_u8.saturating_sub(wrong)),
            urgent: is_tense && rules.ended_at.is_none(),
        }
    }

    fn summary(&self, rules: &Numble) -> Headline {
        let headline = match rules.winner() {
            None => "Game over".into(),
            Some(seat) if rules.is_duel() => format!("P{} wins!", seat + 1),
            Some(_) => "Solved!".into(),
        };
        Headline { headline, toast: ending::solved(rules) }
    }

    fn draw_details(&self, painter: &mut Painter, area: Rect, rules: &Numble) {
        ending::draw_secrets(painter, area, rules);
    }

    fn back(&mut self) -> bool {
        let had_something_to_close = self.escape().is_some();
        self.page = NumblePage::Game;
        self.marking = None;
        had_something_to_close
    }

    fn again(&self, next: NumbleOptions) -> NumbleOptions {
        NumbleOptions { strict: self.settings.strict, ..next }
    }

    fn share(rules: &Numble, setup: &Setup, ascii: bool) -> Option<String> {
        Some(share::text(rules, setup, ascii))
    }
}

/// Places of these widths in the middle of `row`, `gap` columns apart.
fn spaced<const N: usize>(row: Rect, widths: [u16; N], gap: u16) -> [Rect; N] {
    Layout::horizontal(widths).flex(Flex::Center).spacing(gap).areas(row)
}
