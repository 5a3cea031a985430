//! Who is on, who is waiting for a rival, and the races under way.

use std::collections::BTreeMap;

use super::{
    PlayerId,
    race::{Presence, Race, Seat},
};
use crate::engine::{GameId, Millis, Outcome, Progress, Record};

/// No vowels, so that no code is a word.
const CODE_LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";

/// Names one connection; a player may have several.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(u64);

struct Visitor {
    player: PlayerId,
    name: String,
    doing: &'static str,
    /// The game that they want a race in, and their room's code unless any rival will do.
    waiting: Option<(&'static str, Option<String>)>,
    in_lobby: bool,
    wake: Box<dyn Fn() + Send>,
}

/// A line of the lobby.
pub struct Present {
    pub name: String,
    pub doing: &'static str,
    /// The game that they want a quick match in.
    pub seeking: Option<&'static str>,
}

#[derive(Default)]
pub struct Floor {
    visitors: BTreeMap<Ticket, Visitor>,
    races: Vec<Race>,
    arrivals: u64,
}

impl Floor {
    pub fn arrive(&mut self, player: PlayerId, name: String, wake: Box<dyn Fn() + Send>) -> Ticket {
        self.arrivals += 1;
        let ticket = Ticket(self.arrivals);
        self.visitors.insert(
            ticket,
            Visitor { player, name, doing: "", waiting: None, in_lobby: false, wake },
        );
        self.wake_lobby();
        ticket
    }

    pub fn depart(&mut self, ticket: Ticket, now: Millis) {
        self.change_seat(ticket, |seat| seat.drop_out(now));
        self.visitors.remove(&ticket);
        self.races.retain(|race| !race.seats.iter().all(|seat| seat.is_gone(now)));
        self.wake_lobby();
    }

    pub fn rename(&mut self, player: &PlayerId, name: &str) {
        for visitor in self.visitors.values_mut().filter(|visitor| visitor.player == *player) {
            name.clone_into(&mut visitor.name);
        }
        self.wake_lobby();
    }

    /// Says which screen a visitor is on.
    pub fn announce(&mut self, ticket: Ticket, doing: &'static str) {
        self.change_visitor(ticket, |visitor| visitor.doing = doing);
    }

    /// Entering the lobby brings its news; leaving it withdraws any wish for a race.
    pub fn set_in_lobby(&mut self, ticket: Ticket, in_lobby: bool) {
        self.change_visitor(ticket, |visitor| {
            (visitor.in_lobby, visitor.waiting) = (in_lobby, None);
        });
    }

    /// How many are on, and up to `most` of them: those who want a race first.
    pub fn present(&self, most: usize) -> (usize, Vec<Present>) {
        let seeking = |visitor: &Visitor| {
            visitor.waiting.as_ref().filter(|(_, code)| code.is_none()).map(|(game, _)| *game)
        };
        let [eager, others] = [true, false]
            .map(|wanted| self.visitors.values().filter(move |v| seeking(v).is_some() == wanted));
        let line = |visitor: &Visitor| Present {
            name: visitor.name.clone(),
            doing: visitor.doing,
            seeking: seeking(visitor),
        };
        (self.visitors.len(), eager.chain(others).take(most).map(line).collect())
    }

    /// Races whoever has waited longest for this game, or starts to wait.
    pub fn quick_match(&mut self, ticket: Ticket, game: &'static str, now: Millis) {
        if !self.pair(ticket, now, |wanted, code| wanted == game && code.is_none()) {
            self.change_visitor(ticket, |visitor| visitor.waiting = Some((game, None)));
        }
    }

    /// Returns the new room's code.
    pub fn open_room(&mut self, ticket: Ticket, game: &'static str) -> String {
        loop {
            let letter = |_| char::from(CODE_LETTERS[rand::random_range(0..CODE_LETTERS.len())]);
            let code: String = (0..4).map(letter).collect();
            if !self
                .visitors
                .values()
                .any(|visitor| matches!(&visitor.waiting, Some((_, Some(taken))) if *taken == code))
            {
                self.change_visitor(ticket, |visitor| {
                    visitor.waiting = Some((game, Some(code.clone())));
                });
                return code;
            }
        }
    }

    /// Returns whether another player had a room with that code.
    pub fn join_room(&mut self, ticket: Ticket, typed: &str, now: Millis) -> bool {
        self.pair(ticket, now, |_, code| code.is_some_and(|code| code.eq_ignore_ascii_case(typed)))
    }

    fn pair(
        &mut self,
        ticket: Ticket,
        now: Millis,
        suits: impl Fn(&str, Option<&str>) -> bool,
    ) -> bool {
        let Some(joiner) = self.visitors.get(&ticket) else { return false };
        let found = self.visitors.iter().find_map(|(other, visitor)| {
            let (game, code) = visitor.waiting.as_ref()?;
            (visitor.player != joiner.player && suits(game, code.as_deref()))
                .then_some((*other, *game))
        });
        let Some((other, game)) = found else { return false };
        let seats = [other, ticket].map(|ticket| {
            self.change_visitor(ticket, |visitor| visitor.waiting = None);
            Seat::new(
                self.visitors[&ticket].player.clone(),
                self.visitors[&ticket].name.clone(),
                ticket,
            )
        });
        self.races.push(Race::new(game, seats, now));
        true
    }

    fn seat_of(&self, ticket: Ticket) -> Option<(usize, usize)> {
        let side = |race: &Race| {
            race.seats.iter().position(|seat| seat.presence == Presence::Here(ticket))
        };
        self.races.iter().enumerate().find_map(|(index, race)| Some((index, side(race)?)))
    }

    /// This visitor's race, from their side.
    pub fn race(&self, ticket: Ticket) -> Option<Race> {
        let (index, side) = self.seat_of(ticket)?;
        let mut race = self.races[index].clone();
        race.seats.rotate_left(side);
        race.seats[1].record = None;
        Some(race)
    }

    pub fn report(
        &mut self,
        ticket: Ticket,
        record: &Record,
        progress: Progress,
        outcome: Option<Outcome>,
        now: Millis,
    ) {
        self.change_seat(ticket, |seat| {
            (seat.progress, seat.record) = (progress, Some(record.clone()));
            seat.finished = seat.finished.or(outcome.map(|outcome| (outcome, now)));
        });
    }

    /// When both have asked, the race starts again on a new seed.
    pub fn ask_rematch(&mut self, ticket: Ticket, now: Millis) {
        self.change_seat(ticket, |seat| seat.wants_rematch = true);
        let Some(race) = self.seat_of(ticket).map(|(index, _)| &mut self.races[index]) else {
            return;
        };
        let again = |seat: &Seat| match seat.presence {
            Presence::Here(ticket) if seat.wants_rematch => {
                Some(Seat::new(seat.player.clone(), seat.name.clone(), ticket))
            }
            _ => None,
        };
        if let [Some(first), Some(second)] = race.seats.each_ref().map(again) {
            *race = Race::new(race.game, [first, second], now);
        }
    }

    pub fn leave_race(&mut self, ticket: Ticket, now: Millis) {
        self.change_seat(ticket, |seat| seat.presence = Presence::Gone);
        self.races.retain(|race| !race.seats.iter().all(|seat| seat.is_gone(now)));
    }

    /// How this visitor's key stands in an unfinished race that they could take over: dropped, or
    /// still held by a connection that may be dead without our knowing.
    pub fn open_seat(&self, ticket: Ticket, now: Millis) -> Option<Presence> {
        let mut seats = self.races.iter().flat_map(|race| &race.seats);
        seats.find(|seat| self.is_open_to(ticket, seat, now)).map(|seat| seat.presence)
    }

    /// Whether this game is part of a race that its player could still come back to.
    pub fn is_racing(&self, game: &GameId, now: Millis) -> bool {
        let mut seats = self.races.iter().flat_map(|race| &race.seats);
        seats.any(|seat| {
            !seat.is_gone(now) && seat.record.as_ref().is_some_and(|record| record.id == *game)
        })
    }

    fn is_open_to(&self, ticket: Ticket, seat: &Seat, now: Millis) -> bool {
        let own = self.visitors.get(&ticket).is_some_and(|visitor| visitor.player == seat.player);
        own && seat.finished.is_none()
            && !seat.is_gone(now)
            && seat.presence != Presence::Here(ticket)
    }

    pub fn rejoin(&mut self, ticket: Ticket, now: Millis) {
        let places = (0..self.races.len()).flat_map(|index| [(index, 0), (index, 1)]);
        if let Some((index, side)) = { places }
            .find(|&(index, side)| self.is_open_to(ticket, &self.races[index].seats[side], now))
        {
            self.wake_race(index);
            self.races[index].seats[side].presence = Presence::Here(ticket);
        }
    }

    fn change_seat(&mut self, ticket: Ticket, change: impl FnOnce(&mut Seat)) {
        if let Some((index, side)) = self.seat_of(ticket) {
            change(&mut self.races[index].seats[side]);
            self.wake_race(index);
        }
    }

    fn change_visitor(&mut self, ticket: Ticket, change: impl FnOnce(&mut Visitor)) {
        if let Some(visitor) = self.visitors.get_mut(&ticket) {
            change(visitor);
            self.wake_lobby();
        }
    }

    fn wake_race(&self, index: usize) {
        for seat in &self.races[index].seats {
            if let Presence::Here(ticket) = seat.presence {
                self.visitors.get(&ticket).inspect(|visitor| (visitor.wake)());
            }
        }
    }

    fn wake_lobby(&self) {
        self.visitors
            .values()
            .filter(|visitor| visitor.in_lobby)
            .for_each(|visitor| (visitor.wake)());
    }
}
