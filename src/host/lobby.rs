//! Who is on, the rooms, and the latest results.

use std::{
    collections::{BTreeMap, VecDeque},
    sync::Arc,
};

use super::{
    Mail, PlayerId, Room, RoomKind, RoomPlan,
    visit::{Connection, ConnectionId},
};
use crate::engine::{Millis, Seed};

/// No vowels, so that no code is a word.
const CODE_LETTERS: &[u8] = b"BCDFGHJKLMNPQRSTVWXZ";
/// How many of each thing the lobby lists, and how long a crowd shares one such list.
const LISTED: usize = 40;
const FRESH_FOR: Millis = 250;

pub fn random_code(length: usize) -> String {
    (0..length)
        .map(|_| char::from(CODE_LETTERS[rand::random_range(0..CODE_LETTERS.len())]))
        .collect()
}

pub struct ListedRoom {
    pub code: String,
    pub kind: RoomKind,
    /// `None` for a cup.
    pub game: Option<&'static str>,
    pub chooser: String,
    pub seated: usize,
    pub is_racing: bool,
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

/// An invitation to the room with this code.
#[derive(Clone)]
pub struct Challenge {
    pub from: String,
    pub game: &'static str,
    pub code: String,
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

    pub fn disconnect(&mut self, player: &PlayerId, why: &str) {
        self.connections_of(player).for_each(|connection| connection.client.disconnect(why));
    }

    pub fn send(&self, player: &PlayerId, mail: &Mail) {
        self.connections_of(player).for_each(|connection| connection.send(mail.clone()));
    }

    pub fn rename(&mut self, player: &PlayerId, name: &str, now: Millis) {
        self.connections_of(player).for_each(|connection| connection.set_name(name));
        self.rooms_of(player, now).for_each(|room| room.rename(player, name, now));
        for result in self.results.iter_mut().filter(|result| result.player == *player) {
            name.clone_into(&mut result.name);
        }
    }

    pub fn note_result(&mut self, connection: &Connection, game: &str, score: u32) {
        let (name, player) = (connection.name(), connection.player.clone());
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

    /// Fails with words for the player.
    pub fn room(&self, typed: &str, now: Millis) -> Result<Arc<Room>, String> {
        let code = super::names::fit(typed, 12).to_uppercase();
        match self.rooms.get(&code) {
            Some(room) if !room.view(now).is_empty() => Ok(room.clone()),
            None if !self.closed.contains(&code) => {
                Err(format!("Nobody else has a room with the code {code}."))
            }
            _ => Err(format!("Room {code} has closed.")),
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
            let is_free =
                view.race.is_none() && view.seats.len() == 1 && view.seat(player).is_none();
            is_free && view.kind == RoomKind::QuickMatch && view.plan == *plan
        };
        self.rooms.values().find(is_waiting).cloned()
    }

    /// Whether a race on this seed is still on.
    pub fn is_racing(&self, seed: Seed, now: Millis) -> bool {
        self.rooms
            .values()
            .any(|room| room.view(now).race.is_some_and(|race| !race.is_over && race.seed == seed))
    }

    pub fn view(&mut self, now: Millis) -> Arc<LobbyView> {
        if let Some((_, view)) = self.view.as_ref().filter(|(made, _)| now < made + FRESH_FOR) {
            return view.clone();
        }
        self.close_empty_rooms(now);
        let listed = self.rooms.values().filter_map(|room| {
            let view = room.view(now);
            let chooser = view.seat(view.chooser()?)?.name.clone();
            let is_public = view.kind == RoomKind::Open
                || (view.kind == RoomKind::QuickMatch && view.race.is_none());
            let (game, seated, is_racing) =
                ((!view.is_cup()).then(|| view.plan.0[0].0), view.seats.len(), view.is_racing());
            is_public.then(|| ListedRoom {
                code: room.code.clone(),
                kind: view.kind,
                game,
                chooser,
                seated,
                is_racing,
            })
        });
        let mut rooms: Vec<ListedRoom> = listed.collect();
        rooms.sort_by_key(|room| room.is_racing);
        rooms.truncate(LISTED);
        let players =
            self.connections.values().take(LISTED).map(|own| (own.name(), own.doing())).collect();
        let (online, results) = (self.connections.len(), self.results.iter().cloned().collect());
        self.view.insert((now, Arc::new(LobbyView { online, players, rooms, results }))).1.clone()
    }
}
