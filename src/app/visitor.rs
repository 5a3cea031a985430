//! What is different for a player on a host.

use super::Player;
use crate::{
    engine::{Entry, Millis, Placing, Record},
    games,
    hall::{Period, Presence, Visit},
};

/// How many of each game's latest results are posted again on arrival.
const RECHECKED: usize = 2;

/// Each visitor's turn at the disk: a host writes at most about a hundred routine saves a second.
const SAVE_TURN: Millis = 10;

impl Player {
    /// The hall's copy of their results is brought up to date, in case the host was killed between
    /// storing a game and posting it, or the copy was damaged.
    #[must_use]
    pub fn visiting(mut self, visit: Visit) -> Self {
        self.visit = Some(visit);
        let store = &self.store;
        let bests = store
            .boards()
            .iter()
            .filter_map(|board| store.record(&board.game, &board.top.first()?.id).ok());
        let latest = games::ALL
            .iter()
            .flat_map(|game| store.records(Some(game.id)).take(RECHECKED).flatten());
        let records: Vec<Record> = bests.chain(latest).collect();
        self.post(&records);
        self
    }

    /// Puts finished games on the host's leaderboards.
    pub(super) fn post(&mut self, records: &[Record]) {
        let Some(visit) = &self.visit else { return };
        let dated = records.iter().filter_map(|record| {
            Some((record, self.calendar.local(record.result.as_ref()?.finished_at).date()))
        });
        let posted = visit.post(dated);
        self.report(posted);
    }

    /// Today's best of all players, and this one's place among them.
    pub(super) fn shared_board(
        &self,
        game: &str,
        mode: &str,
    ) -> Option<(Vec<Entry>, Option<Placing>)> {
        let visit = self.visit.as_ref()?;
        let board = visit.hall.roll().leaderboard(
            (game, mode),
            Period::Today,
            self.calendar.today(),
            &visit.player,
        );
        Some((board.top, board.own.map(|(placing, _)| placing)))
    }

    /// How much longer a routine save waits, so that a crowd shares the host's disk.
    pub(super) fn save_delay(&self) -> Millis {
        self.visit.as_ref().map_or(0, |visit| visit.hall.crowd() as Millis * SAVE_TURN)
    }

    /// Tells the lobby which screen they are on.
    pub(super) fn announce(&self, doing: &'static str) {
        if let Some(visit) = &self.visit {
            visit.hall.floor().announce(visit.ticket, doing);
        }
    }

    /// Takes back their seat, if their connection dropped in a race that still goes on.
    pub(super) fn rejoin_race(&mut self) -> bool {
        let Some(Visit { hall, ticket, .. }) = &self.visit else { return false };
        let seat = hall.floor().open_seat(*ticket, hall.now());
        match seat {
            Some(Presence::Dropped { .. }) => hall.floor().rejoin(*ticket, hall.now()),
            // That connection may be alive, so its seat is only offered.
            Some(_) => self.notify(
                "You are in a race on another connection. Rejoin it from the Lobby.".into(),
            ),
            None => {}
        }
        matches!(seat, Some(Presence::Dropped { .. }))
    }

    /// The games that they may resume. One that belongs to a race is not theirs to play alone.
    pub(super) fn saves(&mut self) -> Vec<Record> {
        let mut saves = self.store.saves();
        if let Some(Visit { hall, .. }) = &self.visit {
            saves.retain(|save| !hall.floor().is_racing(&save.id, hall.now()));
        }
        saves
    }

    /// The host's folders are none of a visitor's business.
    pub(super) fn without_host_paths(&self, notice: String) -> String {
        match &self.visit {
            Some(visit) => visit.hall.without_paths(&visit.player, &notice),
            None => notice,
        }
    }
}
