//! What a room says of itself.

use super::{Phase, RoomScreen, plan};
use crate::{
    engine::{Placing, countdown},
    multiplayer::{Race, RoomKind},
    ui::text,
};

/// The first of `tries` that fits.
pub fn fitting(tries: impl IntoIterator<Item = String>, columns: u16) -> String {
    tries.into_iter().find(|line| text::width(line) <= columns).unwrap_or_default()
}

impl RoomScreen {
    pub(super) fn room_name(&self) -> Option<String> {
        (self.view.kind == RoomKind::Open).then(|| format!("Room {}", self.room.code))
    }

    /// How to bring a friend, or for a room of two how its race works.
    pub(super) fn invitation(&self, columns: u16) -> String {
        let (code, command) = (&self.room.code, &self.invitation);
        match self.view.kind {
            RoomKind::Open => {
                let tries = [
                    format!("Room code {code}. A friend runs: {command}"),
                    format!("Room code {code}, or {command}"),
                    command.clone(),
                    format!("Room code {code}"),
                ];
                fitting(tries, columns)
            }
            _ => "The same game for both. The higher score wins, then the faster game".into(),
        }
    }

    /// What is being played, or will be next.
    pub(super) fn heading(&self, columns: u16) -> String {
        let view = &self.view;
        let (round, rounds) = (view.round + 1, view.plan.0.len());
        let lead = match self.phase() {
            _ if !view.is_cup() => String::new(),
            Phase::Gathering if view.has_champion() => return "Another cup?".into(),
            Phase::Gathering if round > 1 => format!("Next, round {round} of {rounds}: "),
            _ => format!("Cup, round {round} of {rounds}: "),
        };
        let parts = [lead + self.game().title, plan::describe(&view.plan, view.round)];
        text::join_fitting(parts, " · ", columns)
    }

    /// What the room is waiting for.
    pub(super) fn status(&self) -> String {
        let view = &self.view;
        match (self.phase(), &view.race) {
            (Phase::Countdown, _) => format!("Race starts in {}", self.seconds_to_start()),
            _ if let Some(news) = self.dropped() => news,
            (Phase::Following, Some(race)) => {
                let wait = self.wait_during(race);
                self.time_left(race).map_or(wait.into(), |left| format!("{wait} · at most {left}"))
            }
            _ if !self.is_seated() && self.came_to_play() => {
                format!("The room is full ({} players), so you are watching", view.capacity())
            }
            _ if !self.is_seated() => "You are watching".into(),
            _ if let Some(at) = view.starts_anyway => {
                let left = countdown(at.saturating_sub(self.now));
                format!("Starting in {left}, with those who are ready")
            }
            (_, Some(_)) if view.seats.len() < 2 => "The others have left".into(),
            _ if view.seats.len() < 2 => "Waiting for a rival".into(),
            _ if view.seat(&self.me).is_some_and(|seat| seat.ready) => self.waited_for(),
            _ => "It starts when everyone is ready".into(),
        }
    }

    fn wait_during(&self, race: &Race) -> &'static str {
        if race.racer(&self.me).is_some() {
            "Waiting for the others to finish"
        } else if self.came_to_play() {
            "A race is on: you are in the next, if there is a seat"
        } else if self.game().has_secret() {
            "You are watching. The boards are secret until the end"
        } else {
            "You are watching"
        }
    }

    fn waited_for(&self) -> String {
        let waited: Vec<_> = self.view.seats.iter().filter(|seat| !seat.ready).collect();
        let names: Vec<&str> = waited.iter().map(|seat| seat.name.as_str()).collect();
        let who = fitting([names.join(", "), format!("{} players", names.len())], 40);
        let is_rematch = self.view.race.is_some() && self.view.round == 0;
        format!("Waiting for {who}{}", if is_rematch { " to accept the rematch" } else { "" })
    }

    /// The result for this player in a word or two, and whether it is worth a cheer.
    pub(super) fn verdict(&self, race: &Race) -> (String, bool) {
        let places = race.places();
        let own = places.iter().find(|place| place.racer.player == self.me);
        match own.map(|own| own.place) {
            _ if !race.is_over => (if own.is_some() { "Finished" } else { "Live" }.into(), false),
            _ if race.is_draw() => ("A draw".into(), false),
            Some(1) => ("You win".into(), true),
            Some(_) if places.len() == 2 => ("You lose".into(), false),
            _ if own.is_some_and(|own| own.racer.progress.score == 0) => ("No score".into(), false),
            Some(place) => (format!("{} place", text::ordinal(place)), false),
            None => ("Result".into(), false),
        }
    }

    pub(super) fn is_champion(&self) -> bool {
        let ahead = self.view.tallies.first().map_or(0, |first| first.points);
        ahead > 0 && self.view.tally(&self.me).is_some_and(|own| own.points == ahead)
    }

    pub(super) fn champion(&self) -> String {
        match &*self.view.tallies {
            [first, second, ..] if first.points == second.points => "The cup is shared".into(),
            _ if self.is_champion() => "You win the cup".into(),
            [first, ..] => format!("{} wins the cup", first.name),
            [] => "Nobody finished the cup".into(),
        }
    }

    /// The player's best race of this kind among everyone's.
    pub(super) fn rank(&self) -> Option<String> {
        let Placing { rank, of } = self.rank?;
        Some(format!("Your best is No. {rank} of {of} on this host"))
    }
}
