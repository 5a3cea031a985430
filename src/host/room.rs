//! A room: up to eight seats, those who watch, and one race after another. It has a lock of its
//! own, and no thread: whoever looks at it brings it up to the time.

use std::sync::{Arc, Mutex};

use super::{
    Feed, PlayerId,
    race::{Race, Racer},
    visit::Connection,
};
use crate::{
    engine::{Millis, Options, Outcome, Progress, Seed},
    sync::lock,
};

pub const SEATS: usize = 8;
const WATCHERS: usize = 64;
const COUNTDOWN: Millis = 3000;
/// The countdown for someone who has had no chance to read the rules.
const LONG_COUNTDOWN: Millis = 10_000;
/// How long a dropped player has to come back.
const GRACE: Millis = 30_000;
/// How long half of the room waits for the rest to be ready.
const PATIENCE: Millis = 45_000;
const REACTION_TIME: Millis = 5000;
/// Cup points for each place.
const POINTS: [u32; SEATS] = [10, 8, 6, 5, 4, 3, 2, 1];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RoomKind {
    /// Listed in the lobby, for anyone with its code.
    Open,
    /// For two, and starts as soon as any rival comes.
    QuickMatch,
    /// For two, and starts as soon as this rival comes.
    Challenge(PlayerId),
}

/// The games that a room plays in turn: one, or several for a cup.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoomPlan(pub Vec<(&'static str, Options)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Reaction {
    #[strum(to_string = "Good luck!")]
    Luck,
    #[strum(to_string = "Well played!")]
    Praise,
    #[strum(to_string = "So close!")]
    Close,
    #[strum(to_string = "One more?")]
    Again,
}

#[derive(Clone)]
pub struct Seat {
    pub player: PlayerId,
    pub name: String,
    pub ready: bool,
    /// Their connection has dropped or gone silent, and they may come back until then.
    pub away_until: Option<Millis>,
    /// In this cup.
    pub points: u32,
    pub wins: u32,
    /// And when it goes.
    pub reaction: Option<(Reaction, Millis)>,
    connection: Option<Arc<Connection>>,
}

impl Seat {
    fn new(connection: &Arc<Connection>) -> Self {
        let (player, name) = (connection.player.clone(), connection.name());
        Self {
            player,
            name,
            ready: false,
            away_until: None,
            points: 0,
            wins: 0,
            reaction: None,
            connection: Some(connection.clone()),
        }
    }

    pub(super) fn is_held_by(&self, connection: &Connection) -> bool {
        self.connection.as_ref().is_some_and(|own| own.id == connection.id)
    }
}

/// A room at one moment.
#[derive(Clone)]
pub struct RoomView {
    pub kind: RoomKind,
    pub plan: RoomPlan,
    /// The place in the plan of the race that is on, or else of the next.
    pub round: usize,
    pub seats: Vec<Seat>,
    /// The one that is on, or else the last.
    pub race: Option<Race>,
    /// When the race starts without those who are not ready.
    pub starts_anyway: Option<Millis>,
    /// Each, and whether they want a seat when there is one.
    watchers: Vec<(Arc<Connection>, bool)>,
    /// Whether someone has arrived who has not seen the rules.
    has_newcomer: bool,
}

pub struct Room {
    pub code: String,
    state: Mutex<RoomView>,
}

impl RoomView {
    pub fn is_racing(&self) -> bool {
        self.race.as_ref().is_some_and(|race| !race.is_over)
    }

    pub fn is_cup(&self) -> bool {
        self.plan.0.len() > 1
    }

    /// Whether a cup has just ended, and its points are final.
    pub fn has_champion(&self) -> bool {
        self.is_cup() && self.round == 0 && self.race.as_ref().is_some_and(|race| race.is_over)
    }

    pub fn capacity(&self) -> usize {
        if self.kind == RoomKind::Open { SEATS } else { 2 }
    }

    pub fn watching(&self) -> usize {
        self.watchers.len()
    }

    pub fn seat(&self, player: &PlayerId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.player == *player)
    }

    /// Who chooses the games: the maker, or after them whoever has been here longest.
    pub fn chooser(&self) -> Option<&PlayerId> {
        self.seats.iter().find(|seat| seat.away_until.is_none()).map(|seat| &seat.player)
    }

    /// Whether this racer lets others see their game.
    pub fn can_watch(&self, player: &PlayerId) -> bool {
        self.seat(player)
            .and_then(|seat| seat.connection.as_ref())
            .is_some_and(|own| own.privacy().watchers)
    }

    /// When it next changes by itself.
    pub fn deadline(&self) -> Option<Millis> {
        let seats = self
            .seats
            .iter()
            .flat_map(|seat| [seat.away_until, seat.reaction.map(|(_, until)| until)]);
        let race = self.race.as_ref().filter(|race| !race.is_over).map(Race::closes_at);
        seats.chain([race, self.starts_anyway]).flatten().min()
    }

    pub(super) fn holds(&self, connection: &Connection) -> bool {
        self.seats.iter().any(|seat| seat.is_held_by(connection))
            || self.watchers.iter().any(|(own, _)| own.id == connection.id)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.seats.is_empty() && self.watchers.is_empty()
    }

    fn held(&mut self, connection: &Connection) -> Option<&mut Seat> {
        self.seats.iter_mut().find(|seat| seat.is_held_by(connection))
    }

    fn vacate(&mut self, leaves: impl Fn(&Seat) -> bool) {
        for seat in self.seats.extract_if(.., |seat| leaves(seat)) {
            if let Some(racer) = self.race.as_mut().and_then(|race| race.running(&seat.player)) {
                racer.gone = true;
            }
            // A silent connection may yet speak again, and watches until then.
            self.watchers.extend(seat.connection.map(|connection| (connection, false)));
        }
    }

    /// Everything that follows from a change or from the time.
    fn settle(&mut self, now: Millis) {
        self.vacate(|seat| seat.away_until.is_some_and(|until| now >= until));
        for seat in &mut self.seats {
            seat.reaction.take_if(|(_, until)| now >= *until);
        }
        if self.is_racing() && self.race.as_ref().is_some_and(|race| race.should_end(now)) {
            self.end_race();
        }
        if self.is_racing() {
            return;
        }
        while let Some(index) =
            self.watchers.iter().position(|(own, wants)| *wants && self.seat(&own.player).is_none())
            && self.seats.len() < self.capacity()
        {
            self.seats.push(Seat::new(&self.watchers.remove(index).0));
        }
        let present = || self.seats.iter().filter(|seat| seat.away_until.is_none());
        let is_first_of_two = self.kind != RoomKind::Open && self.race.is_none();
        let (count, ready) =
            (present().count(), present().filter(|seat| seat.ready || is_first_of_two).count());
        self.starts_anyway = (ready >= 2 && 2 * ready >= count)
            .then(|| self.starts_anyway.unwrap_or(now + PATIENCE));
        if self.starts_anyway.is_some_and(|at| ready == count || now >= at) {
            self.start_race(is_first_of_two, now);
        }
    }

    fn start_race(&mut self, takes_all: bool, now: Millis) {
        let mut racers = Vec::new();
        for seat in &mut self.seats {
            seat.points *= u32::from(self.round > 0);
            if (std::mem::take(&mut seat.ready) || takes_all) && seat.away_until.is_none() {
                racers.push(Racer::new(seat.player.clone(), seat.name.clone()));
            }
        }
        let (game, options) = self.plan.0[self.round].clone();
        let starts_at =
            now + if takes_all && self.has_newcomer { LONG_COUNTDOWN } else { COUNTDOWN };
        self.race =
            Some(Race { game, options, seed: Seed::fresh(), starts_at, racers, is_over: false });
        self.starts_anyway = None;
    }

    fn end_race(&mut self) {
        let Some(race) = &mut self.race else { return };
        race.is_over = true;
        let places = race.places();
        let is_draw = places.iter().all(|place| place.place == 1);
        for place in places.iter().filter(|place| !place.racer.gone) {
            if let Some(seat) = self.seats.iter_mut().find(|seat| seat.player == place.racer.player)
            {
                seat.points += POINTS[place.place - 1];
                seat.wins += u32::from(place.place == 1 && !is_draw);
            }
        }
        self.round = (self.round + 1) % self.plan.0.len();
    }

    fn wake(&self) {
        let seated = self.seats.iter().filter_map(|seat| seat.connection.as_ref());
        seated.chain(self.watchers.iter().map(|(own, _)| own)).for_each(|own| own.wake());
    }
}

impl Room {
    pub(super) fn new(code: String, kind: RoomKind, plan: RoomPlan) -> Arc<Self> {
        let (seats, watchers) = Default::default();
        let state = RoomView {
            kind,
            plan,
            round: 0,
            seats,
            race: None,
            starts_anyway: None,
            watchers,
            has_newcomer: false,
        };
        Arc::new(Self { code, state: Mutex::new(state) })
    }

    /// Makes a change at its proper time, and tells everyone.
    fn change<T>(&self, now: Millis, change: impl FnOnce(&mut RoomView) -> T) -> T {
        let mut state = lock(&self.state);
        state.settle(now);
        let result = change(&mut state);
        state.settle(now);
        state.wake();
        result
    }

    pub fn view(&self, now: Millis) -> RoomView {
        let mut state = lock(&self.state);
        if state.deadline().is_some_and(|deadline| deadline <= now) {
            state.settle(now);
            state.wake();
        }
        state.clone()
    }

    /// A key that has a seat takes it back, from a dropped connection or a live one. Anyone else
    /// watches until there is a seat between races, if they want one.
    pub(super) fn enter(
        &self,
        connection: &Arc<Connection>,
        wants_seat: bool,
        knows_rules: bool,
        now: Millis,
    ) -> Result<(), String> {
        self.change(now, |room| {
            let is_racing = room
                .race
                .as_ref()
                .is_some_and(|race| !race.is_over && race.racer(&connection.player).is_some());
            if !wants_seat && is_racing {
                return Err("You cannot watch a race that you are in.".into());
            }
            match room.seats.iter_mut().find(|seat| wants_seat && seat.player == connection.player)
            {
                Some(seat) => {
                    seat.connection.replace(connection.clone()).inspect(|old| old.wake());
                    seat.away_until = None;
                }
                None if room.watchers.len() >= WATCHERS => {
                    return Err(format!(
                        "Room {} is full, and so are its {WATCHERS} seats to watch from.",
                        self.code
                    ));
                }
                None => room.watchers.push((connection.clone(), wants_seat)),
            }
            room.has_newcomer |= wants_seat && !knows_rules;
            Ok(())
        })
    }

    /// For good.
    pub(super) fn leave(&self, connection: &Connection, now: Millis) {
        self.change(now, |room| {
            room.vacate(|seat| seat.is_held_by(connection));
            room.watchers.retain(|(own, _)| own.id != connection.id);
        });
    }

    /// The seat is kept for a while, unless it is a guest's: nothing would tell them from any other.
    pub(super) fn drop_out(&self, connection: &Connection, now: Millis) {
        self.change(now, |room| {
            let is_waiting = room.kind != RoomKind::Open && room.race.is_none();
            if let Some(seat) = room.held(connection) {
                let grace = if seat.player.is_guest() || is_waiting { 0 } else { GRACE };
                (seat.connection, seat.ready) = (None, false);
                seat.away_until.get_or_insert(now + grace);
            }
            room.watchers.retain(|(own, _)| own.id != connection.id);
        });
    }

    /// For a connection that came to play.
    pub(super) fn set_silent(&self, connection: &Connection, silent: bool, now: Millis) {
        self.change(now, |room| {
            if let Some(seat) = room.held(connection) {
                seat.away_until = silent.then_some(now + GRACE);
            }
            for (_, wants_seat) in
                room.watchers.iter_mut().filter(|(own, _)| own.id == connection.id && !silent)
            {
                *wants_seat = true;
            }
        });
    }

    pub(super) fn set_ready(&self, connection: &Connection, ready: bool, now: Millis) {
        self.change(now, |room| {
            let is_racing = room.is_racing();
            room.held(connection).filter(|_| !is_racing).map(|seat| seat.ready = ready)
        });
    }

    pub(super) fn react(&self, connection: &Connection, reaction: Reaction, now: Millis) {
        self.change(now, |room| {
            room.held(connection).map(|seat| seat.reaction = Some((reaction, now + REACTION_TIME)))
        });
    }

    /// Nobody is ready for a game that they have not seen.
    pub(super) fn set_plan(&self, connection: &Connection, plan: RoomPlan, now: Millis) {
        self.change(now, |room| {
            if room.chooser() == Some(&connection.player) && !room.is_racing() && room.plan != plan
            {
                (room.plan, room.round, room.race) = (plan, 0, None);
                for seat in &mut room.seats {
                    (seat.ready, seat.points) = (false, 0);
                }
            }
        });
    }

    pub(super) fn rename(&self, player: &PlayerId, name: &str, now: Millis) {
        self.change(now, |room| {
            let racers = room
                .race
                .iter_mut()
                .flat_map(|race| &mut race.racers)
                .map(|racer| (&racer.player, &mut racer.name));
            let named =
                room.seats.iter_mut().map(|seat| (&seat.player, &mut seat.name)).chain(racers);
            named.filter(|(own, _)| *own == player).for_each(|(_, own)| name.clone_into(own));
        });
    }

    pub(super) fn report(
        &self,
        connection: &Connection,
        feed: &Arc<Feed>,
        progress: Progress,
        outcome: Option<Outcome>,
        now: Millis,
    ) {
        self.change(now, |room| {
            room.held(connection)?;
            let race = room.race.as_mut().filter(|race| race.seed == feed.start.setup.seed)?;
            let racer = race.running(&connection.player)?;
            (racer.progress, racer.feed) = (progress, Some(feed.clone()));
            racer.finished = outcome.map(|outcome| (outcome, now));
            Some(())
        });
    }
}
