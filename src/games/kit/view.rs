//! A game's screens: they turn keys into actions and events into pictures.

use crate::{
    engine::{Cue, Millis, Options, Rules, Setup, Standings, Track},
    ui::{Frame, Input, Position, Rect, widgets::Hint},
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
    /// Fill in the history parts of [`Scene::standings`].
    History,
    /// Keep an option of this game in the config.
    Remember(&'static str, String),
}

/// The moment in which an input or event is handled.
#[derive(Debug, Default)]
pub struct Cx {
    /// Game time.
    pub now: Millis,
    /// The game time of the picture that the player was looking at: earlier on a slow link.
    pub seen: Millis,
    pub requests: Vec<Request>,
}

impl Cx {
    pub fn ask(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn sound(&mut self, cue: Cue) {
        self.ask(Request::Sound(cue));
    }
}

/// What a picture may show beyond the game itself.
pub struct Scene<'a> {
    pub standings: &'a Standings,
    pub today: jiff::civil::Date,
    pub until_tomorrow: Millis,
    /// Where the mouse was last reported.
    pub pointer: Option<Position>,
    /// Whether this is a replay, in which nothing can be pressed.
    pub watching: bool,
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
    /// Report the mouse's every move.
    pub follows_pointer: bool,
}

/// The words of the results screen.
pub struct Summary {
    /// In block letters, so up to eleven characters: `Game over`, or the win.
    pub headline: String,
    /// A toast for a win.
    pub toast: Option<String>,
}

/// Sees the rules but can change them only through actions. Everything that matters to the game
/// must be drawn from the rules and their events, because a replay gets no input.
pub trait View: Sized + 'static {
    type Rules: Rules;

    /// How long the view keeps the screen after the end, before the results.
    const FINALE: Millis = 900;
    /// How long after the end its sound waits, where the picture reveals the ending slowly.
    const SUSPENSE: Millis = 0;
    /// Whether the finished game stays open behind the results, and takes input.
    const LINGERS: bool = false;

    /// Called for a new game and for a resumed one, which sends no past events.
    fn new(rules: &Self::Rules, setup: &Setup, now: Millis) -> Self;

    fn input(
        &mut self,
        input: &Input,
        rules: &Self::Rules,
        cx: &mut Cx,
    ) -> Option<<Self::Rules as Rules>::Action>;

    /// `cx.now` is when it happened; `rules` may have moved on since.
    fn event(&mut self, event: <Self::Rules as Rules>::Event, rules: &Self::Rules, cx: &mut Cx);

    /// `area` is at least 80 by 22. A frame comes at every deadline and input; ask for any other
    /// with [`Frame::wake_at`] or [`Frame::animate`].
    fn draw(&mut self, frame: &mut Frame, area: Rect, rules: &Self::Rules, scene: &Scene);

    fn status(&self, rules: &Self::Rules, now: Millis) -> Status;

    fn music(&self, rules: &Self::Rules) -> Track;

    fn summary(&self, rules: &Self::Rules) -> Summary;

    /// The game's own part of the results screen, in 72 by 8 cells or more.
    fn draw_details(&self, frame: &mut Frame, area: Rect, rules: &Self::Rules);

    /// Esc was pressed. Returns whether it closed a page of the view's own.
    fn back(&mut self) -> bool {
        false
    }

    /// The clock has stopped at `now`, and another screen may be in front until it runs again.
    fn paused(&mut self, _now: Millis) {}

    /// The clock has run without the player: this is a race or a replay.
    fn ran_unattended(&mut self) {}

    /// The options for `Play again`.
    fn again(setup: &Setup) -> Options {
        setup.options.clone()
    }

    /// Share text of its own, instead of the title, mode and score.
    fn share(_rules: &Self::Rules, _setup: &Setup, _ascii: bool) -> Option<String> {
        None
    }
}

/// The screen before a game, where its options are chosen.
pub trait Home {
    /// Returns whether the input was used; an unused Esc goes back. `cx.now` is the arcade's clock.
    fn input(&mut self, input: &Input, cx: &mut Cx) -> bool;

    fn draw(&mut self, frame: &mut Frame, area: Rect, scene: &Scene);

    fn status(&self) -> Status;
}
