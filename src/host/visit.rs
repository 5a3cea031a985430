//! One connection's presence on a host, and everything that its screens may ask of it.

use std::{
    fs,
    net::IpAddr,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
};

use super::{
    Challenge, Feed, Host, LobbyView, Mark, PlayerId, Reaction, Room, RoomKind, RoomPlan, RoomView,
    account::KeptStreak,
};
use crate::{
    engine::{Outcome, Progress, Seed, Setup},
    store::StoreError,
    sync::lock,
};

/// The far end of a connection. Neither call may wait.
pub trait Client: Send + Sync {
    /// Something that the screen may show has changed.
    fn wake(&self);
    fn disconnect(&self, why: &str);
}

/// A player may have several connections.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConnectionId(u64);

/// What a player lets others do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Privacy {
    pub watchers: bool,
    pub challenges: bool,
}

#[derive(Clone)]
pub enum Mail {
    Challenged(Challenge),
    /// By this player.
    Declined(String),
    /// Another of the player's connections wants the game with this setup.
    Release(Setup),
}

pub struct Connection {
    pub id: ConnectionId,
    pub player: PlayerId,
    pub address: IpAddr,
    pub client: Box<dyn Client>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    name: String,
    doing: &'static str,
    privacy: Privacy,
    /// The game that they are playing alone.
    feed: Option<Arc<Feed>>,
    room: Option<Arc<Room>>,
    mail: Vec<Mail>,
}

impl Connection {
    pub fn wake(&self) {
        self.client.wake();
    }

    pub fn name(&self) -> String {
        lock(&self.state).name.clone()
    }

    pub fn set_name(&self, name: &str) {
        name.clone_into(&mut lock(&self.state).name);
        self.wake();
    }

    pub fn doing(&self) -> &'static str {
        lock(&self.state).doing
    }

    pub fn privacy(&self) -> Privacy {
        lock(&self.state).privacy
    }

    pub fn send(&self, mail: Mail) {
        lock(&self.state).mail.push(mail);
        self.wake();
    }

    fn room(&self) -> Option<Arc<Room>> {
        lock(&self.state).room.clone()
    }
}

/// Dropping it leaves.
pub struct Visit {
    pub host: Arc<Host>,
    pub player: PlayerId,
    connection: Arc<Connection>,
}

/// What a watched player is doing.
pub enum Sight {
    Playing(Arc<Feed>),
    InRoom(String),
    Elsewhere,
}

impl Host {
    /// Fails with words for the player.
    pub fn admit(
        self: &Arc<Self>,
        player: PlayerId,
        suggestion: &str,
        address: IpAddr,
        client: Box<dyn Client>,
    ) -> Result<Visit, String> {
        static ARRIVALS: AtomicU64 = AtomicU64::new(0);
        if !player.is_guest() && self.registry().name(&player).is_none() {
            lock(&self.limits).admit_new_key(address, self.around.new_keys, self.now())?;
        }
        let name = self.registry_mut().enrol(&player, suggestion);
        self.registry_mut()
            .change(&player, |account| account.last_visit = Some(self.around.calendar.now()));
        let (id, state) = (
            ConnectionId(ARRIVALS.fetch_add(1, Ordering::Relaxed)),
            Mutex::new(State { name, ..State::default() }),
        );
        let connection =
            Arc::new(Connection { id, player: player.clone(), address, client, state });
        self.lobby().arrive(&connection);
        let visit = Visit { host: self.clone(), player, connection };
        // Asked once they can be found, so that a ban cannot slip in between.
        if self.registry().is_banned(&visit.player) {
            return Err(super::operator::BANNED.into());
        }
        // A failure shows again, and is told, when they first finish a game.
        let _ = self.keep(&visit.player);
        Ok(visit)
    }
}

impl Visit {
    pub fn name(&self) -> String {
        self.connection.name()
    }

    /// Guests have dailies of their own, or giving up as one would show a ranked player the secret.
    pub fn salt(&self) -> u64 {
        if self.player.is_guest() { !self.host.salt } else { self.host.salt }
    }

    pub fn rename(&self, name: &str) -> Result<(), String> {
        if self.player.is_guest() {
            return Err("Guests cannot choose a name. Connect with an SSH key to have one.".into());
        }
        self.host.rename(&self.player, name)
    }

    /// Whether the boards hold anything of this player's.
    pub fn has_marks(&self) -> bool {
        self.host.registry().account(&self.player).is_some_and(|account| !account.marks.is_empty())
    }

    /// Puts results on the leaderboards, and a streak of so many days up to a date.
    pub fn post(
        &self,
        marks: Vec<Mark>,
        streak: Option<(u32, jiff::civil::Date)>,
    ) -> Result<(), StoreError> {
        if self.player.is_guest() {
            return Ok(());
        }
        let (today, streak) = (
            self.host.around.calendar.today(),
            streak.map(|(days, until)| KeptStreak { days, until }),
        );
        let changed = self.host.registry_mut().change(&self.player, |account| {
            let bettered = marks
                .into_iter()
                .map(|mark| account.post(mark, today))
                .filter(|bettered| *bettered)
                .count();
            std::mem::replace(&mut account.streak, streak) != streak || bettered > 0
        });
        if changed { self.host.keep(&self.player) } else { Ok(()) }
    }

    pub fn announce_result(&self, setup: &Setup, score: u32) {
        self.host.log(format!(
            "result: {:?} scored {score} in {} ({})",
            self.name(),
            setup.game,
            setup.mode
        ));
        self.host.lobby().note_result(&self.connection, &setup.game, score);
    }

    /// Says which screen they are on.
    pub fn announce(&self, doing: &'static str) {
        lock(&self.connection.state).doing = doing;
    }

    pub fn set_privacy(&self, privacy: Privacy) {
        lock(&self.connection.state).privacy = privacy;
    }

    /// Offers the game that they are playing alone to watchers, or withdraws it.
    pub fn broadcast(&self, feed: Option<Arc<Feed>>) {
        lock(&self.connection.state).feed = feed;
    }

    pub fn take_mail(&self) -> Vec<Mail> {
        std::mem::take(&mut lock(&self.connection.state).mail)
    }

    pub fn ask_release(&self, setup: &Setup) {
        let lobby = self.host.lobby();
        for other in
            lobby.connections_of(&self.player).filter(|other| other.id != self.connection.id)
        {
            other.send(Mail::Release(setup.clone()));
        }
    }

    pub fn lobby(&self) -> Arc<LobbyView> {
        self.host.lobby().view(self.host.now())
    }

    pub fn is_being_raced(&self, seed: Seed) -> bool {
        self.host.lobby().is_racing(seed, self.host.now())
    }

    /// Another player who is on, and their latest connection.
    fn find(&self, name: &str) -> Result<Arc<Connection>, String> {
        let player = self.host.registry().find(name)?;
        if player == self.player {
            return Err("That is your own name.".into());
        }
        let lobby = self.host.lobby();
        let busiest = lobby
            .connections_of(&player)
            .min_by_key(|own| own.room().is_none() && lock(&own.state).feed.is_none());
        busiest.cloned().ok_or_else(|| format!("{} is not on now.", super::names::fit(name, 40)))
    }

    pub fn watch(&self, name: &str) -> Result<(String, Sight), String> {
        let other = self.find(name)?;
        let state = lock(&other.state);
        let sight = match (&state.room, &state.feed) {
            _ if !state.privacy.watchers => {
                return Err(format!("{} does not allow watchers.", state.name));
            }
            (Some(room), _) => Sight::InRoom(room.code.clone()),
            (_, Some(feed)) => Sight::Playing(feed.clone()),
            _ => Sight::Elsewhere,
        };
        Ok((state.name.clone(), sight))
    }

    /// Asks to be woken by each of a game's moves.
    pub fn follow(&self, feed: &Feed) {
        feed.follow(&self.connection);
    }

    fn enter(
        &self,
        room: &Arc<Room>,
        wants_seat: bool,
        knows_rules: bool,
    ) -> Result<Arc<Room>, String> {
        room.enter(&self.connection, wants_seat, knows_rules, self.host.now())?;
        lock(&self.connection.state).room = Some(room.clone());
        Ok(room.clone())
    }

    /// Opens a room, or for a quick match takes the seat that a rival has left free.
    pub fn open_room(
        &self,
        kind: RoomKind,
        plan: RoomPlan,
        knows_rules: bool,
    ) -> Result<Arc<Room>, String> {
        let (mut lobby, now) = (self.host.lobby(), self.host.now());
        let waiting =
            (kind == RoomKind::QuickMatch).then(|| lobby.waiting_rival(&self.player, &plan, now));
        let room = waiting.flatten().unwrap_or_else(|| lobby.open_room(kind, plan, now));
        self.enter(&room, true, knows_rules)
    }

    /// `knows` says whether the player has read a game's rules.
    pub fn join_room(
        &self,
        code: &str,
        wants_seat: bool,
        knows: impl Fn(&str) -> bool,
    ) -> Result<Arc<Room>, String> {
        let (address, now) = (self.connection.address, self.host.now());
        lock(&self.host.limits).may_try_code(address, now)?;
        let lobby = self.host.lobby();
        let room = lobby
            .room(code, now)
            .inspect_err(|_| lock(&self.host.limits).note_wrong_code(address, now))?;
        let view = room.view(now);
        let is_invited = !matches!(&view.kind, RoomKind::Challenge(rival) if *rival != self.player)
            || view.seat(&self.player).is_some();
        self.enter(&room, wants_seat && is_invited, knows(view.plan.0[0].0))
    }

    /// A room in which this key has a seat, and whether its connection there has dropped.
    pub fn own_room(&self) -> Option<(String, bool)> {
        let (lobby, now) = (self.host.lobby(), self.host.now());
        let room = lobby.rooms_of(&self.player, now).next()?;
        Some((room.code.clone(), room.view(now).seat(&self.player)?.away_until.is_some()))
    }

    pub fn challenge(
        &self,
        name: &str,
        plan: RoomPlan,
        knows_rules: bool,
    ) -> Result<Arc<Room>, String> {
        let (rival, game) = (self.find(name)?, plan.0[0].0);
        if !rival.privacy().challenges {
            return Err(format!("{} has turned challenges off.", rival.name()));
        }
        let room = self.open_room(RoomKind::Challenge(rival.player.clone()), plan, knows_rules)?;
        let challenge = Challenge { from: self.name(), game, code: room.code.clone() };
        self.host.lobby().send(&rival.player, &Mail::Challenged(challenge));
        Ok(room)
    }

    pub fn decline(&self, challenge: &Challenge) {
        if let Ok(rival) = self.find(&challenge.from) {
            rival.send(Mail::Declined(self.name()));
        }
    }

    /// Whether this connection is still in the room, and whether it has a seat there.
    pub fn presence(&self, view: &RoomView) -> (bool, bool) {
        (
            view.holds(&self.connection),
            view.seats.iter().any(|seat| seat.is_held_by(&self.connection)),
        )
    }

    pub fn leave_room(&self) {
        let room = lock(&self.connection.state).room.take();
        room.inspect(|room| room.leave(&self.connection, self.host.now()));
    }

    pub fn set_ready(&self, room: &Room, ready: bool) {
        room.set_ready(&self.connection, ready, self.host.now());
    }

    pub fn set_silent(&self, room: &Room, silent: bool) {
        room.set_silent(&self.connection, silent, self.host.now());
    }

    pub fn set_plan(&self, room: &Room, plan: RoomPlan) {
        room.set_plan(&self.connection, plan, self.host.now());
    }

    pub fn react(&self, room: &Room, reaction: Reaction) {
        room.react(&self.connection, reaction, self.host.now());
    }

    pub fn report(
        &self,
        room: &Room,
        feed: &Arc<Feed>,
        progress: Progress,
        outcome: Option<Outcome>,
    ) {
        room.report(&self.connection, feed, progress, outcome, self.host.now());
    }
}

impl Drop for Visit {
    fn drop(&mut self) {
        if self.host.registry().is_banned(&self.player) {
            self.leave_room();
        }
        let room = lock(&self.connection.state).room.take();
        room.inspect(|room| room.drop_out(&self.connection, self.host.now()));
        self.host.lobby().depart(&self.connection);
        if self.player.is_guest() {
            self.host.registry_mut().take(&self.player);
            let _ = fs::remove_dir_all(self.host.folder(&self.player));
        }
    }
}
