//! Why a game cannot be started, raced or shown. Each message is for the player.

use jiff::civil::Date;

use super::word_lists::WordListError;
use crate::{
    engine::{Millis, OptionError, RunError, long_countdown},
    games::{ReplayError, VerifyError},
    multiplayer::RoomError,
    store::StoreError,
};

#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    #[error(transparent)]
    Options(#[from] OptionError),
    #[error(transparent)]
    Room(#[from] RoomError),
    #[error(transparent)]
    WordList(#[from] WordListError),
    #[error(transparent)]
    Store(#[from] StoreError),
    /// A friend's card can be a date or two ahead, because of their time zone.
    #[error(
        "The daily of {date} opens here at midnight, when {} begins, in {}. Today's is open now:\n{command}",
        date.strftime("%A"),
        long_countdown(*wait)
    )]
    NotOpenYet { date: Date, wait: Millis, command: String },
    #[error(
        "Your games fill your share of this host (the limit is {gibibytes} GiB). They are all kept, and export gives you a copy."
    )]
    ShareIsFull { gibibytes: u64 },
    #[error(
        "You have too many unfinished games of {title} (the limit is {limit}). Finish or drop one first."
    )]
    TooManySaves { title: &'static str, limit: usize },
    #[error("That game cannot start: {0}")]
    Deal(RunError),
    #[error("That game has ended in another window.")]
    EndedElsewhere,
    #[error("That puzzle has been played, but {0}.")]
    ResultUnreadable(Box<dyn std::error::Error + Send + Sync>),
    #[error("The saved game was left untouched: {0}.")]
    SaveIsNewer(RunError),
    #[error("That game cannot go on: {0}.")]
    SaveIsDamaged(RunError),
    #[error("That game cannot be replayed: {0}.")]
    HiddenReplay(Spoiler),
    #[error("That game cannot be replayed: {0}.")]
    Replay(ReplayError),
    #[error("That game cannot be shared: {0}.")]
    Share(ReplayError),
    #[error("This {0} game is already open in another window.")]
    OpenElsewhere(&'static str),
    #[error("That ghost's game cannot be dealt.")]
    GhostDeal,
    #[error("That ghost cannot be raced: {0}.")]
    HiddenGhost(Spoiler),
    #[error("That ghost is a game of {other}, not of {title}.")]
    GhostOfAnotherGame { other: &'static str, title: &'static str },
    #[error("That ghost is damaged: {0}.")]
    DamagedGhost(VerifyError),
    #[error("There is no ghost to race: you have no best in {0} with those options yet.")]
    NoGhost(&'static str),
}

/// Why a recorded game may not be shown to this player.
#[derive(Debug, thiserror::Error)]
pub enum Spoiler {
    #[error("its race is still on")]
    Race,
    #[error("it is the daily of {0}, which you have not finished")]
    Daily(Date),
    #[error("it is the puzzle for the week of {0}, which you have not finished")]
    Weekly(Date),
}
