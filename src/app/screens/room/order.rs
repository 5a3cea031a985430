//! The live order of a race, in the few columns that a game leaves for it.

use super::RoomScreen;
use crate::{
    engine::{Millis, countdown},
    host::{Race, fit_name},
    ui::{Frame, Rect, text, widgets::toast},
};

impl RoomScreen {
    pub(super) fn seconds_to_start(&self) -> Millis {
        self.view
            .race
            .as_ref()
            .map_or(0, |race| race.starts_at.saturating_sub(self.now).div_ceil(1000))
    }

    /// Shown once someone has finished.
    pub(super) fn time_left(&self, race: &Race) -> Option<String> {
        (race.has_finisher() && !race.is_over)
            .then(|| format!("{} left", countdown(race.closes_at().saturating_sub(self.now))))
    }

    /// In a race of two: how the other stands.
    pub(super) fn rival_banner(&self, race: &Race) -> Option<(String, String)> {
        let rival = race
            .racers
            .iter()
            .find(|racer| racer.player != self.me)
            .filter(|_| race.racers.len() == 2 && race.racer(&self.me).is_some())?;
        let note = match (rival.gone, self.time_left(race)) {
            (true, _) => "has left".into(),
            (_, Some(left)) if rival.finished.is_some() => format!("finished, {left}"),
            _ => rival.progress.note.clone(),
        };
        Some((format!("vs {}: {}", rival.name, rival.progress.score), note))
    }

    /// Everyone in order within the narrowest window, with names cut and then scores left out.
    pub(super) fn ticker(&self, race: &Race) -> String {
        let line = |columns: usize, has_scores: bool| {
            let places = race.places().into_iter().map(|place| {
                let name = if place.racer.player == self.me {
                    "YOU".into()
                } else {
                    fit_name(&place.racer.name, columns)
                };
                let score = if has_scores {
                    format!(" {}", place.racer.progress.score)
                } else {
                    String::new()
                };
                format!("{}.{name}{score}", place.place)
            });
            places.chain(self.time_left(race)).collect::<Vec<_>>().join(if columns > 4 {
                "  "
            } else {
                " "
            })
        };
        let tries = [(12, true), (6, true), (4, true), (3, true), (4, false)]
            .map(|(columns, has_scores)| line(columns, has_scores));
        tries.into_iter().find(|line| text::width(line) < 80).unwrap_or_default()
    }

    pub(super) fn dropped(&self) -> Option<String> {
        let (seat, until) =
            self.view.seats.iter().find_map(|seat| Some((seat, seat.away_until?)))?;
        Some(format!(
            "{} dropped, and has {} to come back",
            seat.name,
            countdown(until.saturating_sub(self.now))
        ))
    }

    pub(super) fn draw_dropped(&self, frame: &mut Frame, line: Rect) {
        self.dropped().inspect(|news| toast(frame, line, news, frame.theme.orange));
    }
}
