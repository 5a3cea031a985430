//! A room at one moment, and what follows from the passing of time.

use std::{cmp::Reverse, sync::Arc};

use super::{Reaction, RoomKind, RoomPlan, SEATS};
use crate::{
    engine::{Millis, Seed},
    multiplayer::{
        PlayerId,
        connection::Connection,
        race::{Race, Racer},
    },
};

const COUNTDOWN: Millis = 3000;
/// The countdown for someone who has had no chance to read the rules.
const LONG_COUNTDOWN: Millis = 10_000;
/// How long half of the room waits for the rest to be ready.
const PATIENCE: Millis = 45_000;
/// Cup points for each place.
const POINTS: [u32; SEATS] = [10, 8, 6, 5, 4, 3, 2, 1];

#[derive(Clone)]
pub struct Seat {
    pub player: PlayerId,
    pub name: String,
    pub ready: bool,
    /// Their connection has dropped or gone silent, and they may come back until then.
    pub away_until: Option<Millis>,
    /// And when it goes.
    pub reaction: Option<(Reaction, Millis)>,
    pub(super) connection: Option<Arc<Connection>>,
}

/// What a player has won in a room. It outlasts their seat, so leaving changes no result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub player: PlayerId,
    pub name: String,
    /// In this cup.
    pub points: u32,
    pub wins: u32,
}

#[derive(Clone)]
pub(super) struct Watcher {
    pub connection: Arc<Connection>,
    pub wants_seat: bool,
}

#[derive(Clone)]
pub struct RoomView {
    pub kind: RoomKind,
    pub plan: RoomPlan,
    /// The place in the plan of the race that is on, or else of the next.
    pub round: usize,
    pub seats: Vec<Seat>,
    /// The one that is on, or else the last.
    pub race: Option<Race>,
    /// The most points first, and among equals the better place in the last race.
    pub tallies: Vec<Tally>,
    /// When the race starts without those who are not ready.
    pub starts_anyway: Option<Millis>,
    /// Whether it is a challenge that has been turned down.
    pub is_declined: bool,
    pub(super) watchers: Vec<Watcher>,
    /// Whether someone has arrived who has not seen the rules.
    pub(super) has_newcomer: bool,
}

impl Seat {
    fn new(connection: Arc<Connection>) -> Self {
        let (player, name) = (connection.player.clone(), connection.name());
        let connection = Some(connection);
        Self { player, name, ready: false, away_until: None, reaction: None, connection }
    }

    pub fn is_present(&self) -> bool {
        self.away_until.is_none()
    }

    pub(in crate::multiplayer) fn is_held_by(&self, connection: &Connection) -> bool {
        self.connection.as_ref().is_some_and(|own| own.id == connection.id)
    }
}

impl RoomView {
    pub(super) fn new(kind: RoomKind, plan: RoomPlan) -> Self {
        Self {
            kind,
            plan,
            round: 0,
            seats: Vec::new(),
            race: None,
            tallies: Vec::new(),
            starts_anyway: None,
            is_declined: false,
            watchers: Vec::new(),
            has_newcomer: false,
        }
    }

    pub fn running_race(&self) -> Option<&Race> {
        self.race.as_ref().filter(|race| !race.is_over)
    }

    pub fn is_racing(&self) -> bool {
        self.running_race().is_some()
    }

    pub fn is_cup(&self) -> bool {
        self.plan.0.len() > 1
    }

    /// Whether a cup has just ended, and its points are final.
    pub fn has_champion(&self) -> bool {
        self.is_cup() && self.round == 0 && self.race.is_some() && !self.is_racing()
    }

    /// Whether it starts as soon as a rival comes, with nobody asked to be ready.
    pub fn awaits_rival(&self) -> bool {
        self.kind != RoomKind::Open && self.race.is_none()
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

    pub fn tally(&self, player: &PlayerId) -> Option<&Tally> {
        self.tallies.iter().find(|tally| tally.player == *player)
    }

    /// Whether this player may change the games now: the maker, or after them whoever has been here
    /// longest. A cup is played out, unless nobody is left to play it with.
    pub fn is_chooser(&self, player: &PlayerId) -> bool {
        let first = self.seats.iter().find(|seat| seat.is_present());
        let is_between = !self.is_racing() && (self.round == 0 || self.seats.len() < 2);
        self.kind == RoomKind::Open && is_between && first.is_some_and(|own| own.player == *player)
    }

    /// Whether this racer lets others see their game.
    pub fn can_watch(&self, player: &PlayerId) -> bool {
        let connection = self.seat(player).and_then(|seat| seat.connection.as_ref());
        connection.is_some_and(|own| own.privacy().watchers)
    }

    /// When it next changes by itself.
    pub fn deadline(&self) -> Option<Millis> {
        let of_seat = |seat: &Seat| [seat.away_until, seat.reaction.map(|(_, until)| until)];
        let own = [self.running_race().map(Race::closes_at), self.starts_anyway];
        self.seats.iter().flat_map(of_seat).chain(own).flatten().min()
    }

    pub(in crate::multiplayer) fn connections(&self) -> impl Iterator<Item = &Arc<Connection>> {
        let seated = self.seats.iter().filter_map(|seat| seat.connection.as_ref());
        seated.chain(self.watchers.iter().map(|watcher| &watcher.connection))
    }

    pub(in crate::multiplayer) fn is_empty(&self) -> bool {
        self.seats.is_empty() && self.watchers.is_empty()
    }

    pub(super) fn held(&mut self, connection: &Connection) -> Option<&mut Seat> {
        self.seats.iter_mut().find(|seat| seat.is_held_by(connection))
    }

    pub(super) fn vacate(&mut self, leaves: impl Fn(&Seat) -> bool) {
        for seat in self.seats.extract_if(.., |seat| leaves(seat)) {
            if let Some(racer) = self.race.as_mut().and_then(|race| race.running(&seat.player)) {
                racer.gone = true;
            }
            // A silent connection may yet speak again, and watches until then.
            let watcher = |connection| Watcher { connection, wants_seat: false };
            self.watchers.extend(seat.connection.map(watcher));
        }
    }

    /// Everything that follows from a change or from the time.
    pub(super) fn settle(&mut self, now: Millis) {
        self.vacate(|seat| seat.away_until.is_some_and(|until| now >= until));
        for seat in &mut self.seats {
            seat.reaction.take_if(|(_, until)| now >= *until);
        }
        if self.running_race().is_some_and(|race| race.should_end(now)) {
            self.end_race();
        }
        if self.is_racing() {
            return;
        }
        self.seat_watchers();
        let present = self.seats.iter().filter(|seat| seat.is_present()).count();
        let ready = self.entrants().count();
        self.starts_anyway = (ready >= 2 && 2 * ready >= present)
            .then(|| self.starts_anyway.unwrap_or(now + PATIENCE));
        if self.starts_anyway.is_some_and(|at| ready == present || now >= at) {
            self.start_race(now);
        }
    }

    fn seat_watchers(&mut self) {
        while self.seats.len() < self.capacity()
            && let Some(index) = self.watchers.iter().position(|watcher| {
                let player = &watcher.connection.player;
                watcher.wants_seat && self.kind.admits(player) && self.seat(player).is_none()
            })
        {
            self.seats.push(Seat::new(self.watchers.remove(index).connection));
        }
    }

    fn entrants(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().filter(|seat| seat.is_present() && (seat.ready || self.awaits_rival()))
    }

    fn start_race(&mut self, now: Millis) {
        let racers = self
            .entrants()
            .map(|seat| Racer::new(seat.player.clone(), seat.name.clone()))
            .collect();
        self.seats.iter_mut().for_each(|seat| seat.ready = false);
        if self.round == 0 {
            self.tallies.retain(|tally| self.seats.iter().any(|seat| seat.player == tally.player));
            self.tallies.iter_mut().for_each(|tally| tally.points = 0);
        }
        let (game, options) = self.plan.0[self.round].clone();
        let is_unprepared = self.awaits_rival() && self.has_newcomer;
        let starts_at = now + if is_unprepared { LONG_COUNTDOWN } else { COUNTDOWN };
        self.race =
            Some(Race { game, options, seed: Seed::fresh(), starts_at, racers, is_over: false });
        self.starts_anyway = None;
    }

    fn end_race(&mut self) {
        let Some(race) = &mut self.race else { return };
        race.is_over = true;
        let mut tallies = Vec::new();
        for place in race.places().into_iter().filter(|place| !place.racer.gone) {
            let Racer { player, name, .. } = place.racer.clone();
            let earlier = self.tallies.extract_if(.., |tally| tally.player == player).next();
            let mut tally = earlier.unwrap_or(Tally { player, name, points: 0, wins: 0 });
            // Or those who gave up at once would share a good place.
            tally.points +=
                if place.racer.progress.score > 0 { POINTS[place.place - 1] } else { 0 };
            tally.wins += u32::from(place.place == 1 && !race.is_draw());
            tallies.push(tally);
        }
        self.tallies.splice(..0, tallies);
        self.tallies.sort_by_key(|tally| Reverse(tally.points));
        self.round = (self.round + 1) % self.plan.0.len();
    }
}
