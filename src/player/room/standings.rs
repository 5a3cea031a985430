//! The table of a room: one race's order, or between the rounds of a cup its points.

use super::Attendee;
use crate::{
    engine::clock,
    multiplayer::{Place, PlayerId, Race, Racer, Reaction},
    ui::text::ordinal,
};

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum SeatState {
    Left,
    Away,
    #[strum(transparent)]
    Reacting(Reaction),
    Ready,
    Playing,
    Done,
    #[strum(to_string = "")]
    NotReady,
}

/// One row of the table.
pub struct Standing<'a> {
    pub player: &'a PlayerId,
    pub name: &'a str,
    /// `None` for someone who has not raced.
    pub place: Option<usize>,
    /// The score or the cup points, whichever the order goes by.
    pub figure: u32,
    pub note: String,
    pub wins: u32,
    pub state: SeatState,
}

impl Attendee {
    /// Whether the table holds a cup's points rather than one race's scores.
    pub fn shows_points(&self) -> bool {
        self.view.is_cup() && !self.view.is_racing()
    }

    /// Everyone with a seat, and everyone who has left with a place in the table.
    pub fn standings(&self) -> Vec<Standing<'_>> {
        let mut rows = match &self.view.race {
            Some(race) if self.shows_points() => self.cup_rows(race),
            Some(race) => race.places().into_iter().map(|place| self.race_row(place)).collect(),
            None => Vec::new(),
        };
        for seat in &self.view.seats {
            if rows.iter().all(|row| *row.player != seat.player) {
                rows.push(self.unplaced(&seat.player, &seat.name));
            }
        }
        rows
    }

    pub fn state_of(&self, player: &PlayerId) -> SeatState {
        let Some(seat) = self.view.seat(player) else { return SeatState::Left };
        let race = self.view.running_race().filter(|race| self.now >= race.starts_at);
        let racer = race.and_then(|race| race.racer(player));
        match (seat.reaction, racer) {
            _ if !seat.is_present() => SeatState::Away,
            (Some((reaction, _)), _) => SeatState::Reacting(reaction),
            _ if seat.ready => SeatState::Ready,
            (_, Some(racer)) if racer.is_running() => SeatState::Playing,
            (_, Some(_)) => SeatState::Done,
            (_, None) => SeatState::NotReady,
        }
    }

    fn unplaced<'a>(&self, player: &'a PlayerId, name: &'a str) -> Standing<'a> {
        Standing {
            player,
            name,
            place: None,
            figure: 0,
            note: String::new(),
            wins: self.view.tally(player).map_or(0, |tally| tally.wins),
            state: self.state_of(player),
        }
    }

    fn race_row<'a>(&self, Place { place, racer }: Place<'a>) -> Standing<'a> {
        let Racer { player, name, progress, .. } = racer;
        let note = match racer.finished.filter(|_| progress.score > 0) {
            Some((outcome, _)) if outcome.won => format!("won in {}", clock(outcome.millis)),
            _ => progress.note.clone(),
        };
        Standing { place: Some(place), figure: progress.score, note, ..self.unplaced(player, name) }
    }

    /// Someone who left without a point changes nobody's place, and is left out.
    fn cup_rows(&self, last: &Race) -> Vec<Standing<'_>> {
        let shown = self
            .view
            .tallies
            .iter()
            .filter(|tally| tally.points > 0 || self.view.seat(&tally.player).is_some());
        let rows = shown.map(|tally| {
            let note = match last.place(&tally.player) {
                None => "sat this round out".into(),
                Some(Place { racer, .. }) if racer.gone || racer.progress.score == 0 => {
                    "no score".into()
                }
                Some(Place { place, racer }) => {
                    format!("{} with {}", ordinal(place), racer.progress.score)
                }
            };
            Standing {
                place: Some(self.view.cup_place(tally)),
                figure: tally.points,
                note,
                ..self.unplaced(&tally.player, &tally.name)
            }
        });
        rows.collect()
    }
}
