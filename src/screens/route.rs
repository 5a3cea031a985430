//! Where a screen can send the player.

use jiff::civil::Date;

use crate::{
    engine::{Options, Record},
    game::{Game, Mode},
    player::{LaunchError, Rival, launch::Launch, room::Entrance, today::Dailies},
};

pub enum Nav {
    Stay,
    Back,
    /// Closes the current screen, and the one that it stood in front of.
    BackTwice,
    /// Leaves the current screen beneath the new one.
    Open(Route),
    Replace(Route),
}

/// A number is the place in the menu of the game whose tab opens first.
pub enum Route {
    /// The dailies of a date, or of today.
    Today(Option<Date>),
    Calendar(Date),
    Scores(usize),
    Leaders(usize),
    Lobby(usize),
    Players,
    Settings,
    ColourCheck,
    About,
    Lesson(&'static Game, &'static Mode),
    /// A game as the menu opens it.
    Game(&'static Game),
    /// The game with these options, or the offer to resume one like it.
    Play(&'static Game, Options, Option<Rival>),
    /// An unranked round in front of a daily that waits to be played.
    WarmUp(&'static Game, Options),
    /// A game that has been started, or why it could not be.
    Launched(&'static Game, Result<Launch, LaunchError>, Option<Rival>),
    /// A game against this rival's ghost.
    Ghost(&'static Game, Rival),
    /// A game against the ghost of this record.
    GhostOf(Box<Record>),
    Replay(Box<Record>),
    ShareGame(Box<Record>),
    ShareDay(Dailies),
    Room(Entrance),
    Watch(String),
}
