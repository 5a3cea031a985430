//! A game's screens: they turn keys into actions and events into pictures.

use super::{Card, Words};
use crate::{
    engine::{
        Count, Cue, Leaderboard, Medal, Millis, Music, Options, Record, Rules, Setup, Standings,
    },
    ui::{Input, Key, Keyboard, Painter, Position, Rect, widgets::Hint},
};

/// What a screen asks of the arcade.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Sound(Cue),
    /// Play this game with these options. A game in progress stays saved.
    Launch(Options),
    /// End the game unscored and forget it.
    Abandon,
    /// Show and copy the share text of the finished game.
    Share,
    /// Fill in [`Scene::history`].
    History,
    /// Keep these options of this game in the config.
    Remember(Options),
    /// In plain play, a line to print.
    Say(String),
}

/// The moment in which an input or event is handled.
#[derive(Debug, Default)]
pub struct Context {
    /// Game time.
    pub now: Millis,
    /// The game time of the picture that the player was looking at: earlier on a slow link.
    pub seen: Millis,
    pub keyboard: Keyboard,
    pub requests: Vec<Request>,
}

impl Context {
    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn sound(&mut self, cue: Cue) {
        self.ask(Request::Sound(cue));
    }
}

/// The player's past in one mode, for a view with a page of its own for it.
#[derive(Clone, Debug, Default)]
pub struct PastGames {
    /// On a host, today's best of all players; otherwise the player's own best.
    pub board: Leaderboard,
    pub is_shared: bool,
    /// The game's latest results in any mode, newest first.
    pub recent: Vec<Record>,
}

/// What a picture may show beyond the game itself.
#[derive(Clone, Debug, Default)]
pub struct Scene {
    pub standings: Standings,
    /// Empty until the view asks for it.
    pub history: PastGames,
    /// On a home screen, the names of the word lists that can be chosen.
    pub word_lists: Vec<String>,
    pub keyboard: Keyboard,
    pub today: jiff::civil::Date,
    pub until_tomorrow: Millis,
    /// Where the mouse was last reported.
    pub pointer: Option<Position>,
    /// Whether this is a replay, in which nothing can be pressed.
    pub watching: bool,
    /// Whether the count before the clock starts is running, which must show no target.
    pub counting: bool,
}

/// What the arcade shows and plays around a game's picture.
#[derive(Default)]
pub struct Status {
    /// Follows the game's title, as in `Level 2`.
    pub subtitle: String,
    /// At the top right: `Score 12`, `Time 0:30`.
    pub figures: Vec<String>,
    /// The keys that work now, most important first. The global keys are added.
    pub hints: Vec<Hint>,
    /// What Esc does while [`View::back`] would take it, such as `back`.
    pub escape: Option<&'static str>,
    /// Letters are play, so none of them is a shortcut.
    pub takes_letters: bool,
    /// Digits are play, so the keys that bear them give them in any layout.
    pub takes_digits: bool,
    /// Report the mouse's every move.
    pub follows_pointer: bool,
}

/// The words of the results screen.
pub struct Headline {
    /// In block letters, so up to eleven characters: `Game over`, or the win.
    pub headline: String,
    /// A toast for a win.
    pub toast: Option<String>,
}

/// A page of a finished game, which the results offer with a button and a key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ExtraPage {
    pub label: &'static str,
    /// The key that opens it in the view.
    pub key: Key,
}

/// A medal, and a finished game's figure towards it.
pub struct Feat<R> {
    pub medal: Medal,
    pub figure: fn(&R) -> u32,
}

impl<R> Feat<R> {
    /// A medal for one game whose figure reaches `goal`.
    pub const fn best(
        name: &'static str,
        task: &'static str,
        goal: u32,
        figure: fn(&R) -> u32,
    ) -> Self {
        Self { medal: Medal { name, task, count: Count::Best, goal }, figure }
    }

    /// A medal for figures that add up to `goal` over any number of games.
    pub const fn total(
        name: &'static str,
        task: &'static str,
        goal: u32,
        figure: fn(&R) -> u32,
    ) -> Self {
        Self { medal: Medal { name, task, count: Count::Total, goal }, figure }
    }
}

/// Sees the rules but can change them only through actions. Everything that matters to the game
/// must be drawn from the rules and their events, because a replay gets no input.
pub trait View: Sized + Send + 'static {
    type Rules: Rules;

    /// How long the view keeps the screen after the end, before the results.
    const FINALE: Millis = 900;
    /// How long after the end its sound waits, where the picture reveals the ending slowly.
    const SUSPENSE: Millis = 0;
    /// Whether the finished game stays open behind the results, and takes input.
    const LINGERS: bool = false;
    /// A page that is worth a visit after the results. Only a view that lingers can have one.
    const EXTRA_PAGE: Option<ExtraPage> = None;
    /// Whether a count of three comes before the clock starts, and after a pause.
    const COUNTS_IN: bool = false;
    /// Whether its picture shows an answer that would win the same game for anyone who saw it.
    const SECRET: bool = false;
    const FEATS: &[Feat<Self::Rules>] = &[];
    const CARD: fn(&Self::Rules) -> Card = |_| Card::default();
    const WORDS: Option<Words<Self::Rules>> = None;

    /// Called for a new game and for a resumed one, which sends no past events.
    fn new(rules: &Self::Rules, setup: &Setup, now: Millis) -> Self;

    fn input(
        &mut self,
        input: &Input,
        rules: &Self::Rules,
        cx: &mut Context,
    ) -> Option<<Self::Rules as Rules>::Action>;

    /// `cx.now` is when it happened; `rules` may have moved on since.
    fn event(
        &mut self,
        event: <Self::Rules as Rules>::Event,
        rules: &Self::Rules,
        cx: &mut Context,
    );

    /// `area` has one of the sizes of [`crate::ui::Fit`]. A frame comes at every deadline and input;
    /// ask for any other with [`Painter::wake_at`] or [`Painter::animate`].
    fn draw(&mut self, painter: &mut Painter, area: Rect, rules: &Self::Rules, scene: &Scene);

    fn status(&self, rules: &Self::Rules, now: Millis) -> Status;

    /// Faint marks over the picture for what a ghost is doing in the same game. They must show
    /// nothing that the player has yet to find.
    fn draw_ghost(
        &self,
        _painter: &mut Painter,
        _area: Rect,
        _rules: &Self::Rules,
        _ghost: &Self::Rules,
    ) {
    }

    fn music(&self, rules: &Self::Rules, now: Millis) -> Music;

    fn summary(&self, _rules: &Self::Rules) -> Headline {
        Headline { headline: "Game over".into(), toast: None }
    }

    /// Whether the player's name is asked after this game, even when they have given one.
    fn asks_name(_rules: &Self::Rules) -> bool {
        false
    }

    /// Offers a finished game the player's earlier ones on the same board, newest first. Each is
    /// read from its file only when it is asked for.
    fn compare_with(&mut self, _earlier: &mut dyn Iterator<Item = Record>) {}

    /// The game's own part of the results screen, in 72 by 8 cells or more in a full window, and in as
    /// little as 38 by 4 in a small one.
    fn draw_details(&self, painter: &mut Painter, area: Rect, rules: &Self::Rules);

    /// Esc was pressed. Returns whether it closed a page of the view's own.
    fn back(&mut self) -> bool {
        false
    }

    /// The clock has stopped at `now`, and another screen may be in front until it runs again.
    fn paused(&mut self, _now: Millis) {}

    /// Adjusts the options that `Play again` starts with, such as to the input that was just used.
    fn again(&self, next: <Self::Rules as Rules>::Options) -> <Self::Rules as Rules>::Options {
        next
    }

    /// A share text that takes the place of the title, score and strip.
    fn share(_rules: &Self::Rules, _setup: &Setup, _ascii: bool) -> Option<String> {
        None
    }
}

/// The screen before a game, where its options are chosen.
pub trait Home: Send {
    /// Returns whether the input was used; an unused Esc goes back. `cx.now` is the arcade's clock.
    fn input(&mut self, input: &Input, cx: &mut Context) -> bool;

    fn draw(&mut self, painter: &mut Painter, area: Rect, scene: &Scene);

    fn status(&self) -> Status;
}
