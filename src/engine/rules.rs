//! The contract between a game's rules and the rest of the arcade.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Assets, GameOptions, Impossible, Millis, Seed, Setup};

/// What rules begin from.
pub struct Start<O> {
    pub options: O,
    pub seed: Seed,
    /// In a race every clock runs from the start signal.
    pub race: bool,
    pub assets: Assets,
}

impl<O: GameOptions> Start<O> {
    pub fn of(setup: &Setup) -> Result<Self, Impossible> {
        Ok(Self {
            options: O::read(&setup.options).map_err(|error| error.to_string())?,
            seed: setup.seed,
            race: setup.race,
            assets: setup.options.assets().clone(),
        })
    }
}

/// How a game stood when its player stopped the clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause {
    pub at: Millis,
    pub score: u32,
}

/// How many of the three `pars` a score reaches.
pub fn stars_for(score: u32, pars: [u32; 3]) -> u8 {
    pars.into_iter().filter(|&par| score >= par.max(1)).count() as u8
}

/// Rules take actions and game time, and emit events. They never poll: [`super::Run`] calls
/// `expire` exactly at each deadline, so frame rate and link speed cannot change a score.
pub trait Rules: Sized + Send {
    /// Raised when records gain something that an older release cannot play, so that it refuses
    /// them. An old record must always play out as it did.
    const VERSION: u32;

    type Options: GameOptions;
    /// What the seed alone cannot bring back, such as letters drawn from a dictionary that may
    /// change. It is stored in the record as a table.
    type Deal: Serialize + DeserializeOwned;
    /// A move by its meaning, recorded as one line of text such as `take 3`.
    type Action: Display + FromStr;
    type Event: Send;

    fn deal(start: &Start<Self::Options>) -> Self::Deal;

    /// The deal may come from a file, so this refuses one that makes no sense.
    fn new(start: &Start<Self::Options>, deal: Self::Deal) -> Result<Self, Impossible>;

    /// Returns whether the action counted; only those are recorded. One that does not count may
    /// emit an event (a refusal) but must change nothing.
    fn act(&mut self, action: &Self::Action, now: Millis, events: &mut Vec<Self::Event>) -> bool;

    /// When something next happens without the player.
    fn deadline(&self) -> Option<Millis>;

    /// Handles the deadline, which is `now`. Afterwards the deadline must have moved on.
    fn expire(&mut self, now: Millis, events: &mut Vec<Self::Event>);

    /// Ends the game with the score so far.
    fn give_up(&mut self, now: Millis, events: &mut Vec<Self::Event>);

    fn outcome(&self) -> Option<Outcome>;

    /// The scores that earn one, two and three stars. Old games are judged by them too.
    fn pars(&self) -> [u32; 3];

    /// Whether this finished game keeps a streak going, when it is a daily.
    fn earns_streak(&self) -> bool {
        self.outcome().is_some_and(|outcome| stars_for(outcome.score, self.pars()) > 0)
    }

    /// The score that a paused game counts for against other players. It leaves out whatever the
    /// extra time to think could have gained.
    fn score_despite(&self, pause: Pause) -> u32 {
        pause.score
    }

    /// Refuses a finished game from a file that follows the rules but that nobody can have played.
    fn audit(&self, _start: &Start<Self::Options>) -> Result<(), Impossible> {
        Ok(())
    }

    /// What a rival in a race may see.
    fn progress(&self) -> Progress;

    /// Whether the action must be on disk before its result is shown.
    fn is_milestone(_action: &Self::Action) -> bool {
        false
    }
}

/// The deal of a game that needs nothing stored beyond its seed.
#[derive(Serialize, Deserialize)]
pub struct SeedOnly {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub score: u32,
    pub won: bool,
    /// The time taken, which breaks ties.
    pub millis: Millis,
    /// For games won in a number of tries.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tries: Option<u8>,
}

/// How a game stands, without spoilers.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub score: u32,
    /// A few words, such as `round 4, 2 lives`.
    pub note: String,
}
