//! A room at one moment, and what follows from the passing of time.

use std::sync::Arc;

use super::{Reaction, RoomKind, RoomPlan, SEATS, tallies::Tally};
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
const READY_WAIT: Millis = 45_000;

#[derive(Clone)]
pub struct Seat {
    pub player: PlayerId,
    pub name: String,
    pub ready: bool,
    /// Their connection has dropped or gone silent, and they may come back until then.
    pub away_until: Option<Millis>,
    /// Their latest reaction, and when it stops showing.
    pub reaction: Option<(Reaction, Millis)>,
    /// The room has waited for them to come back, so they are in the next race, ready or not.
    was_awaited: bool,
    pub(super) connection: Option<Arc<Connection>>,
}

#[derive(Clone)]
pub(super) struct Watcher {
    pub connection: Arc<Connection>,
    pub wants_seat: bool,
}

#[derive(Clone, Default)]
pub struct RoomView {
    pub kind: RoomKind,
    pub plan: RoomPlan,
    /// The place in the plan of the race that is on, or else of the next.
    pub round: usize,
    pub seats: Vec<Seat>,
    /// The race that is on, or else the last.
    pub race: Option<Race>,
    /// What `race` goes back to if its countdown is called off.
    pub(super) previous_race: Option<Race>,
    /// The player whose going called off the last countdown.
    pub called_off_by: Option<String>,
    /// The most points come first, and among equals the better place in the last race.
    pub tallies: Vec<Tally>,
    /// Whether the lobby shows the room and its code to everyone.
    pub is_listed: bool,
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
        Self {
            player: connection.player.clone(),
            name: connection.name(),
            ready: false,
            away_until: None,
            reaction: None,
            was_awaited: false,
            connection: Some(connection),
        }
    }

    /// Forgets that its player was to be in the next race.
    pub(super) fn reset(&mut self) {
        self.ready = false;
        self.was_awaited = false;
    }

    pub fn is_present(&self) -> bool {
        self.away_until.is_none()
    }

    pub(in crate::multiplayer) fn is_held_by(&self, connection: &Connection) -> bool {
        self.connection.as_ref().is_some_and(|holder| holder.id == connection.id)
    }
}

impl RoomView {
    pub fn running_race(&self) -> Option<&Race> {
        self.race.as_ref().filter(|race| !race.is_over)
    }

    pub fn is_racing(&self) -> bool {
        self.running_race().is_some()
    }

    pub(super) fn is_in_race(&self, player: &PlayerId) -> bool {
        self.running_race().is_some_and(|race| race.racer(player).is_some())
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

    /// Whether this player has a seat, or has been challenged to take one.
    pub(in crate::multiplayer) fn expects(&self, player: &PlayerId) -> bool {
        let is_challenged =
            matches!(&self.kind, RoomKind::Challenge(pair) if pair.contains(player));
        is_challenged || self.seat(player).is_some()
    }

    pub fn seat(&self, player: &PlayerId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.player == *player)
    }

    /// Whether this player may list the room: its maker, or after them whoever has been here longest.
    pub fn is_owner(&self, player: &PlayerId) -> bool {
        self.kind == RoomKind::Open && self.seats.first().is_some_and(|seat| seat.player == *player)
    }

    /// Whether the next race waits for a player who has dropped. Before the first race of a single
    /// game they have nothing to lose, so it does not.
    pub fn waits_for_dropped(&self) -> bool {
        self.is_cup() || self.race.is_some()
    }

    /// Those who look on at the player whose seat `connection` holds: the watchers, and during a
    /// race whoever sits it out.
    pub(in crate::multiplayer) fn audience_of(
        &self,
        connection: &Connection,
    ) -> Vec<Arc<Connection>> {
        let Some(own) = self.seats.iter().find(|seat| seat.is_held_by(connection)) else {
            return Vec::new();
        };
        let is_racing = self.is_in_race(&own.player);
        let sitting_out =
            self.seats.iter().filter(|seat| is_racing && !self.is_in_race(&seat.player));
        let watchers = self.watchers.iter().map(|watcher| watcher.connection.clone());
        watchers.chain(sitting_out.filter_map(|seat| seat.connection.clone())).collect()
    }

    /// Whether this player may change the games now: the maker, or after them whoever has been here
    /// longest. A cup is played out, unless nobody is left to play it with.
    pub fn is_chooser(&self, player: &PlayerId) -> bool {
        let first = self.seats.iter().find(|seat| seat.is_present());
        let is_between = !self.is_racing() && (self.round == 0 || self.seats.len() < 2);
        self.kind == RoomKind::Open
            && is_between
            && first.is_some_and(|seat| seat.player == *player)
    }

    /// Whether this racer lets others see their game.
    pub fn can_watch(&self, player: &PlayerId) -> bool {
        let connection = self.seat(player).and_then(|seat| seat.connection.as_ref());
        connection.is_some_and(|connection| connection.privacy().watchers)
    }

    /// When it next changes by itself.
    pub fn deadline(&self) -> Option<Millis> {
        let of_seat = |seat: &Seat| [seat.away_until, seat.reaction.map(|(_, until)| until)];
        let start = self.starts_anyway.filter(|_| !self.is_start_delayed());
        let of_room = [self.running_race().map(Race::closes_at), start];
        self.seats.iter().flat_map(of_seat).chain(of_room).flatten().min()
    }

    pub(in crate::multiplayer) fn connections(&self) -> impl Iterator<Item = &Arc<Connection>> {
        let seated = self.seats.iter().filter_map(|seat| seat.connection.as_ref());
        seated.chain(self.watchers.iter().map(|watcher| &watcher.connection))
    }

    pub(in crate::multiplayer) fn is_empty(&self) -> bool {
        self.seats.is_empty() && self.watchers.is_empty()
    }

    pub(super) fn seat_held_by(&mut self, connection: &Connection) -> Option<&mut Seat> {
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

    /// Applies whatever follows from a change, or from the time being `now`.
    pub(super) fn settle(&mut self, now: Millis) {
        self.vacate(|seat| seat.away_until.is_some_and(|until| now >= until));
        for seat in &mut self.seats {
            seat.reaction.take_if(|(_, until)| now >= *until);
        }
        if self.running_race().is_some_and(|race| now < race.starts_at) {
            self.settle_countdown();
        }
        if self.running_race().is_some_and(|race| race.should_end(now)) {
            self.end_race();
        }
        if !self.is_racing() {
            self.seat_watchers();
            self.start_when_due(now);
        }
    }

    /// Whoever leaves before the start was never in the race, and nobody races alone.
    fn settle_countdown(&mut self) {
        let Some(race) = &mut self.race else { return };
        let is_present = |racer: &&Racer| {
            let seat = self.seats.iter().find(|seat| seat.player == racer.player);
            !racer.gone && seat.is_some_and(Seat::is_present)
        };
        let (present, missing): (Vec<_>, Vec<_>) = race.racers.iter().partition(is_present);
        if present.len() >= 2 {
            return race.racers.retain(|racer| !racer.gone);
        }
        self.called_off_by = missing.last().map(|racer| racer.name.clone());
        self.race = self.previous_race.take();
        if self.awaits_rival() {
            self.vacate(|seat| seat.connection.is_none());
        }
    }

    fn start_when_due(&mut self, now: Millis) {
        let present = self.seats.iter().filter(|seat| seat.is_present()).count();
        let ready = self.seats.iter().filter(|seat| self.is_ready(seat)).count();
        self.starts_anyway = (ready >= 2 && 2 * ready >= present)
            .then(|| self.starts_anyway.unwrap_or(now + READY_WAIT));
        let is_due = self.starts_anyway.is_some_and(|at| ready == present || now >= at);
        if self.starts_anyway.is_some() && self.is_start_delayed() {
            self.seats.iter_mut().for_each(|seat| seat.was_awaited |= !seat.is_present());
        } else if is_due {
            self.start_race(now);
        }
    }

    /// Whether no race can start until a dropped player is back, or their time is up.
    fn is_start_delayed(&self) -> bool {
        self.waits_for_dropped() && !self.seats.iter().all(Seat::is_present)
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

    fn is_ready(&self, seat: &Seat) -> bool {
        seat.is_present() && (seat.ready || self.awaits_rival())
    }

    fn start_race(&mut self, now: Millis) {
        let is_in = |seat: &&Seat| self.is_ready(seat) || (seat.was_awaited && seat.is_present());
        let racer = |seat: &Seat| Racer::new(seat.player.clone(), seat.name.clone());
        let (game, options) = self.plan.0[self.round].clone();
        let is_unprepared = self.awaits_rival() && self.has_newcomer;
        let race = Race {
            game,
            options,
            seed: Seed::fresh(),
            starts_at: now + if is_unprepared { LONG_COUNTDOWN } else { COUNTDOWN },
            racers: self.seats.iter().filter(is_in).map(racer).collect(),
            is_over: false,
        };
        self.previous_race = self.race.replace(race);
        self.called_off_by = None;
        self.starts_anyway = None;
        self.seats.iter_mut().for_each(Seat::reset);
    }

    fn end_race(&mut self) {
        let Some(race) = &mut self.race else { return };
        race.is_over = true;
        self.tally_race();
        self.previous_race = None;
        self.round = (self.round + 1) % self.plan.0.len();
    }
}
