//! Who is on, the rooms, and the latest results.

use std::{
    collections::{BTreeMap, HashSet, VecDeque},
    sync::Arc,
};

use super::{
    Mail, PlayerId, Room, RoomError, RoomKind, RoomPlan, Seat,
    code::random_code,
    connection::{Connection, ConnectionId},
};
use crate::engine::{Millis, Seed};

/// How many rooms, players and results the lobby lists.
const LISTED: usize = 40;
/// How long everyone is given the same lists, so that a crowd does not make them again and again.
const FRESH_FOR: Millis = 250;

pub struct ListedRoom {
    pub code: String,
    pub kind: RoomKind,
    /// `None` for a cup.
    pub game: Option<&'static str>,
    /// Those who have a seat, the longest there first.
    pub names: Vec<String>,
    pub is_racing: bool,
}

impl ListedRoom {
    /// `None` unless the room is listed, or is a quick match that waits for a rival.
    fn of(room: &Room, now: Millis) -> Option<Self> {
        let view = room.view(now);
        let is_public =
            view.is_listed || (view.kind == RoomKind::QuickMatch && view.awaits_rival());
        (is_public && view.seats.iter().any(Seat::is_present)).then(|| Self {
            code: room.code.clone(),
            kind: view.kind.clone(),
            game: view.plan.only_game(),
            names: view.seats.iter().map(|seat| seat.name.clone()).collect(),
            is_racing: view.is_racing(),
        })
    }
}

#[derive(Clone)]
pub struct ListedResult {
    pub name: String,
    pub game: String,
    pub score: u32,
    player: PlayerId,
}

#[derive(Default)]
pub struct LobbyView {
    pub online: usize,
    /// Each one's name and what they are doing.
    pub players: Vec<(String, &'static str)>,
    pub rooms: Vec<ListedRoom>,
    /// Newest first.
    pub results: Vec<ListedResult>,
}

#[derive(Default)]
pub struct Lobby {
    connections: BTreeMap<ConnectionId, Arc<Connection>>,
    rooms: BTreeMap<String, Arc<Room>>,
    /// The codes of the rooms that have closed lately.
    closed: VecDeque<String>,
    results: VecDeque<ListedResult>,
    view: Option<(Millis, Arc<LobbyView>)>,
}

impl Lobby {
    pub fn arrive(&mut self, connection: &Arc<Connection>) {
        self.connections.insert(connection.id, connection.clone());
    }

    pub fn depart(&mut self, connection: &Connection) {
        self.connections.remove(&connection.id);
    }

    pub fn connections(&self) -> impl Iterator<Item = &Arc<Connection>> {
        self.connections.values()
    }

    pub fn connections_of<'a>(
        &'a self,
        player: &'a PlayerId,
    ) -> impl Iterator<Item = &'a Arc<Connection>> {
        self.connections.values().rev().filter(move |connection| connection.player == *player)
    }

    pub fn send(&self, player: &PlayerId, mail: &Mail) {
        self.connections_of(player).for_each(|connection| connection.send(mail.clone()));
    }

    pub fn rename(&mut self, player: &PlayerId, name: &str, now: Millis) {
        self.connections_of(player).for_each(|connection| connection.set_name(name));
        for room in self.rooms.values() {
            let view = room.view(now);
            let has_raced = view.race.as_ref().is_some_and(|race| race.racer(player).is_some());
            if has_raced || view.seat(player).is_some() || view.tally(player).is_some() {
                room.rename(player, name, now);
            }
        }
        for result in self.results.iter_mut().filter(|result| result.player == *player) {
            name.clone_into(&mut result.name);
        }
    }

    pub fn note_result(&mut self, connection: &Connection, game: &str, score: u32) {
        let name = connection.name();
        let player = connection.player.clone();
        self.results.push_front(ListedResult { name, game: game.into(), score, player });
        self.results.truncate(LISTED);
    }

    pub fn forget_results(&mut self, player: &PlayerId) {
        self.results.retain(|result| result.player != *player);
    }

    fn close_empty_rooms(&mut self, now: Millis) {
        let emptied = self.rooms.extract_if(.., |_, room| room.view(now).is_empty());
        self.closed.extend(emptied.map(|(code, _)| code));
        self.closed.drain(..self.closed.len().saturating_sub(1000));
    }

    pub fn open_room(&mut self, kind: RoomKind, plan: RoomPlan, now: Millis) -> Arc<Room> {
        self.close_empty_rooms(now);
        let is_free = |code: &String| !self.rooms.contains_key(code) && !self.closed.contains(code);
        let code = std::iter::repeat_with(|| random_code(4)).find(is_free).unwrap_or_default();
        self.rooms.entry(code.clone()).or_insert(Room::new(code, kind, plan)).clone()
    }

    pub fn room(&self, typed: &str, now: Millis) -> Result<Arc<Room>, RoomError> {
        let code = super::names::fit(typed, 12).to_uppercase();
        match self.rooms.get(&code) {
            Some(room) if !room.view(now).is_empty() => Ok(room.clone()),
            None if !self.closed.contains(&code) => Err(RoomError::Unknown(code)),
            _ => Err(RoomError::Closed(code)),
        }
    }

    /// The rooms in which this player has a seat.
    pub fn rooms_of<'a>(
        &'a self,
        player: &'a PlayerId,
        now: Millis,
    ) -> impl Iterator<Item = &'a Arc<Room>> {
        self.rooms.values().filter(move |room| room.view(now).seat(player).is_some())
    }

    /// A room in which someone else waits for a quick match with this plan.
    pub fn waiting_rival(
        &self,
        player: &PlayerId,
        plan: &RoomPlan,
        now: Millis,
    ) -> Option<Arc<Room>> {
        let is_waiting = |room: &&Arc<Room>| {
            let view = room.view(now);
            let is_other = |seat: &Seat| seat.is_present() && seat.player != *player;
            let is_free = view.awaits_rival() && matches!(&*view.seats, [seat] if is_other(seat));
            is_free && view.kind == RoomKind::QuickMatch && view.plan == *plan
        };
        self.rooms.values().find(is_waiting).cloned()
    }

    /// Whether a race on this seed is still on.
    pub fn is_racing(&self, seed: Seed, now: Millis) -> bool {
        let races = |room: &Arc<Room>| room.view(now).running_race().map(|race| race.seed);
        self.rooms.values().any(|room| races(room) == Some(seed))
    }

    pub fn view(&mut self, now: Millis) -> Arc<LobbyView> {
        if let Some((_, view)) = self.view.as_ref().filter(|(made, _)| now < made + FRESH_FOR) {
            return view.clone();
        }
        self.close_empty_rooms(now);
        let mut rooms: Vec<_> =
            self.rooms.values().filter_map(|room| ListedRoom::of(room, now)).collect();
        rooms.sort_by_key(|room| room.is_racing);
        rooms.truncate(LISTED);
        // The latest arrivals come first, and a player with two windows is one player.
        let mut seen = HashSet::new();
        let mut latest: Vec<_> = self.connections.values().rev().collect();
        latest.retain(|connection| seen.insert(&connection.player));
        let players = latest.iter().take(LISTED).map(|each| (each.name(), each.doing())).collect();
        let results = self.results.iter().cloned().collect();
        let view = Arc::new(LobbyView { online: latest.len(), players, rooms, results });
        self.view = Some((now, view.clone()));
        view
    }
}
