//! A player in a room: waiting, racing or watching. The room's screen and plain play both drive
//! this, and differ only in how they show it.

mod own_race;
pub mod plan;
mod standings;
mod words;

use std::sync::Arc;

pub use self::{
    own_race::OwnRace,
    standings::{SeatState, Standing},
};
use super::Player;
use crate::{
    engine::{Cue, Millis, Options},
    game::Game,
    multiplayer::{
        Feed, Membership, PlayerId, Presence, Role, Room, RoomError, RoomKind, RoomView,
    },
};

/// A way into a room. A room plays its games in turn, so several make a cup.
#[derive(Clone)]
pub enum Entrance {
    Create(&'static [&'static Game]),
    QuickMatch(&'static [&'static Game]),
    /// A challenge to the player with this name.
    Challenge(String, &'static [&'static Game]),
    /// By the room's code.
    Join(String),
    /// To watch the player with this name, who has a seat there.
    Watch(String, Arc<Room>),
}

/// How the player takes part.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium {
    Screen,
    /// In plain play, where a game tells its events as lines.
    Words,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    /// Before and between races.
    Gathering,
    Countdown,
    Racing,
    /// A race is on that the player has finished, or is not in.
    Following,
}

/// Why there is no more reason to be in the room.
pub enum Departure {
    /// Another of the player's windows has taken the seat.
    Replaced,
    Declined,
    /// The player with this name, who was being watched, has left.
    WatchedLeft(String),
}

enum Purpose {
    /// `is_silent` is what the room was last told of the player's terminal.
    Play {
        is_silent: bool,
    },
    Watch {
        name: String,
    },
}

pub struct Attendee {
    pub membership: Membership,
    /// The room at the last update.
    pub view: Arc<RoomView>,
    /// The host's clock at the last update.
    pub now: Millis,
    /// The player's game in the race that is on, or else in the last.
    pub race: Option<OwnRace>,
    purpose: Purpose,
    medium: Medium,
}

impl Attendee {
    pub fn enter(entrance: Entrance, medium: Medium, player: &Player) -> Result<Self, RoomError> {
        let visit = player.visit.as_ref().ok_or(RoomError::NoHost)?;
        // Plain play reads the rules out before it enters a room that starts by itself.
        let role = |(game, options): (&Game, &Options)| {
            let has_read = player.has_seen(&game.topic(game.mode(options)));
            Role::Player { knows_rules: has_read || medium == Medium::Words }
        };
        let first_role = |games: &[&Game]| role((games[0], &games[0].race_options()));
        let open = |kind, games| visit.open_room(kind, plan::usual(games), first_role(games));
        let mut purpose = Purpose::Play { is_silent: false };
        let membership = match entrance {
            Entrance::Create(games) => open(RoomKind::Open, games),
            Entrance::QuickMatch(games) => open(RoomKind::QuickMatch, games),
            Entrance::Challenge(name, games) => {
                visit.challenge(&name, plan::usual(games), first_role(games))
            }
            Entrance::Join(code) => {
                visit.join_room(&code, |view| role(plan::round(&view.plan, view.round)))
            }
            Entrance::Watch(name, room) => {
                purpose = Purpose::Watch { name };
                visit.enter(room, Role::Watcher)
            }
        }?;
        let view = membership.view();
        Ok(Self { view, now: membership.now(), membership, race: None, purpose, medium })
    }

    pub fn me(&self) -> &PlayerId {
        self.membership.player()
    }

    /// The game of the race that is on, or else of the next.
    pub fn game(&self) -> &'static Game {
        plan::round(&self.view.plan, self.view.round).0
    }

    pub fn options(&self) -> &Options {
        plan::round(&self.view.plan, self.view.round).1
    }

    /// The code of a room for friends. A watcher is not shown one that the lobby keeps to itself.
    pub fn code(&self) -> Option<&str> {
        let may_know = self.came_to_play() || self.view.is_listed;
        (self.view.kind == RoomKind::Open && may_know).then(|| self.membership.code())
    }

    pub fn is_seated(&self) -> bool {
        self.membership.presence(&self.view) == Presence::Seated
    }

    pub fn came_to_play(&self) -> bool {
        matches!(self.purpose, Purpose::Play { .. })
    }

    pub fn is_ready(&self) -> bool {
        self.view.seat(self.me()).is_some_and(|seat| seat.ready)
    }

    /// Whether the room waits for this player to say that they are ready.
    pub fn is_asked(&self) -> bool {
        self.is_seated() && self.phase() == Phase::Gathering && !self.view.awaits_rival()
    }

    /// Whether this player may change the game and its options now.
    pub fn is_chooser(&self) -> bool {
        self.is_seated() && self.phase() == Phase::Gathering && self.view.is_chooser(self.me())
    }

    /// Whether this player may put the room on the lobby's list.
    pub fn is_owner(&self) -> bool {
        self.is_seated() && self.view.is_owner(self.me())
    }

    /// Whether leaving would break off a cup that others are playing.
    pub fn is_in_cup(&self) -> bool {
        let view = &self.view;
        let is_under_way = view.is_cup() && (view.round > 0 || view.is_racing());
        is_under_way && self.is_seated() && view.seats.len() > 1
    }

    pub fn phase(&self) -> Phase {
        let is_playing = |race: &OwnRace| match self.medium {
            Medium::Screen => race.is_showing(),
            Medium::Words => race.driver.play.outcome().is_none(),
        };
        match self.view.running_race() {
            Some(race) if self.now < race.starts_at => Phase::Countdown,
            _ if self.race.as_ref().is_some_and(is_playing) => Phase::Racing,
            Some(_) => Phase::Following,
            None => Phase::Gathering,
        }
    }

    pub fn seconds_to_start(&self) -> Millis {
        let race = self.view.running_race();
        race.map_or(0, |race| race.starts_at.saturating_sub(self.now).div_ceil(1000))
    }

    /// How long it is to each of the moments at which the room changes by itself.
    pub fn countdowns(&self) -> impl Iterator<Item = Millis> {
        let moments = [self.view.deadline(), self.view.running_race().map(|race| race.starts_at)];
        moments.into_iter().flatten().filter(|at| *at > self.now).map(|at| at - self.now)
    }

    /// The racers whose games may be shown to this player, by name. A secret is kept until the end.
    pub fn watchable(&self) -> Vec<(&str, &Arc<Feed>)> {
        let is_shown = self.phase() == Phase::Following && !self.game().has_secret();
        let race = self.view.race.iter().filter(|race| is_shown && race.racer(self.me()).is_none());
        let racers = race.flat_map(|race| &race.racers);
        let willing = racers.filter(|racer| self.view.can_watch(&racer.player));
        willing.filter_map(|racer| Some((racer.name.as_str(), racer.feed.as_ref()?))).collect()
    }

    /// Brings the room and the player's own game up to the time. Returns what that game has to say,
    /// or why the player has now left.
    pub fn update(&mut self, player: &mut Player) -> Result<Vec<String>, Departure> {
        if let Purpose::Play { is_silent } = &mut self.purpose
            && *is_silent != player.link.is_silent
        {
            *is_silent = player.link.is_silent;
            self.membership.set_silent(*is_silent);
        }
        let count = self.seconds_to_start();
        self.now = self.membership.now();
        self.view = self.membership.view();
        if let Some(departure) = self.departure() {
            self.membership.leave();
            return Err(departure);
        }
        if self.phase() == Phase::Countdown && count != self.seconds_to_start() {
            player.sound(Cue::Tick);
        }
        self.start_race(player);
        let may_go_on = self.view.is_racing() && self.is_seated();
        let said = self.race.as_mut().map(|race| race.advance(may_go_on, player));
        self.report(player);
        Ok(said.unwrap_or_default())
    }

    /// Tells the room of the player's latest move, and stores their game once it has ended.
    pub fn report(&mut self, player: &mut Player) {
        let Some(race) = &mut self.race else { return };
        race.report(&self.membership);
        self.view = self.membership.view();
        race.store(self.view.running_race().is_none_or(|on| on.seed != race.seed()), player);
    }

    fn departure(&self) -> Option<Departure> {
        let has_left = |name: &String| self.view.seats.iter().all(|seat| seat.name != *name);
        match &self.purpose {
            _ if self.membership.presence(&self.view) == Presence::Replaced => {
                Some(Departure::Replaced)
            }
            _ if self.view.is_declined => Some(Departure::Declined),
            Purpose::Watch { name } if has_left(name) && !self.view.is_racing() => {
                Some(Departure::WatchedLeft(name.clone()))
            }
            _ => None,
        }
    }

    fn start_race(&mut self, player: &mut Player) {
        let seed = self.view.race.as_ref().map(|race| race.seed);
        if let Some(mut earlier) = self.race.take_if(|own| Some(own.seed()) != seed) {
            earlier.store(true, player);
        }
        let Some(race) = self.view.running_race().filter(|race| self.now >= race.starts_at) else {
            return;
        };
        if self.race.is_none() && self.is_seated() {
            self.race = OwnRace::start(race, &self.membership, self.medium, player);
            if self.race.is_some() {
                player.sound(Cue::Go);
            }
        }
    }
}
