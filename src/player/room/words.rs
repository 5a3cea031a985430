//! What a room says of itself, on the screen and in plain play.

use super::{Attendee, Phase, plan};
use crate::{
    engine::{Millis, countdown},
    multiplayer::Race,
    ui::text::{self, ordinal},
};

/// More names than fit these columns are only counted.
const NAMES_COLUMNS: u16 = 36;

impl Attendee {
    /// What is being played or will be next, with the parts that matter most first.
    pub fn heading(&self) -> Vec<String> {
        let view = &self.view;
        let round = format!("round {} of {}", view.round + 1, view.plan.0.len());
        let lead = match self.phase() {
            _ if !view.is_cup() => String::new(),
            Phase::Gathering if view.has_champion() => return vec!["Another cup?".into()],
            Phase::Gathering if view.round > 0 => format!("Next, {round}: "),
            _ => format!("Cup, {round}: "),
        };
        vec![lead + self.game().title, plan::describe(self.game(), self.options())]
    }

    /// What the room is waiting for.
    pub fn status(&self) -> String {
        let view = &self.view;
        let is_alone = view.seats.len() < 2;
        match (self.phase(), &view.race) {
            (Phase::Countdown, _) => format!("Race starts in {}", self.seconds_to_start()),
            _ if let Some(news) = self.dropped() => news,
            (Phase::Following, Some(race)) => match self.time_left() {
                Some(left) => format!("{}, at most {left}", self.reason_to_wait(race)),
                None => self.reason_to_wait(race).into(),
            },
            _ if !self.is_seated() && self.came_to_play() => {
                format!("The room is full ({} players), so you are watching", view.capacity())
            }
            _ if !self.is_seated() => "You are watching".into(),
            _ if let Some(at) = view.starts_anyway => {
                format!("Starting in {}, with those who are ready", self.countdown_to(at))
            }
            _ if let Some(name) = view.called_off_by.as_ref().filter(|_| is_alone) => {
                format!("{name} left before the start")
            }
            (_, Some(_)) if is_alone => "The others have left".into(),
            _ if is_alone => "Waiting for a rival".into(),
            _ if self.is_ready() => self.waited_for(),
            _ => "It starts when everyone is ready".into(),
        }
    }

    fn countdown_to(&self, moment: Millis) -> String {
        countdown(moment.saturating_sub(self.now))
    }

    /// How long the rest may play on, once someone has finished.
    pub fn time_left(&self) -> Option<String> {
        let race = self.view.running_race().filter(|race| race.has_finisher())?;
        Some(format!("{} left", self.countdown_to(race.closes_at())))
    }

    /// News of a dropped player whom the room waits for.
    pub fn dropped(&self) -> Option<String> {
        let mut seats = self.view.seats.iter().filter(|_| self.view.waits_for_dropped());
        let (seat, until) = seats.find_map(|seat| Some((seat, seat.away_until?)))?;
        Some(format!("{} dropped, and has {} to come back", seat.name, self.countdown_to(until)))
    }

    fn reason_to_wait(&self, race: &Race) -> &'static str {
        if race.racer(self.me()).is_some() {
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
        let waited = self.view.seats.iter().filter(|seat| !seat.ready && seat.is_present());
        let names: Vec<&str> = waited.map(|seat| seat.name.as_str()).collect();
        let who = match names.join(", ") {
            _ if names.is_empty() => return "Waiting for a rival".into(),
            listed if text::width(&listed) <= NAMES_COLUMNS => listed,
            _ => format!("{} players", names.len()),
        };
        let is_rematch = self.view.race.is_some() && self.view.round == 0;
        format!("Waiting for {who}{}", if is_rematch { " to accept the rematch" } else { "" })
    }

    pub fn has_won(&self, race: &Race) -> bool {
        race.place(self.me()).is_some_and(|own| own.place == 1) && race.is_over && !race.is_draw()
    }

    /// The result for this player, in a word or two.
    pub fn verdict(&self, race: &Race) -> String {
        match race.place(self.me()) {
            Some(_) if !race.is_over => "Finished".into(),
            None if !race.is_over => "Live".into(),
            _ if race.is_draw() => "A draw".into(),
            _ if self.has_won(race) => "You win".into(),
            Some(_) if race.racers.len() == 2 => "You lose".into(),
            Some(own) if own.racer.progress.score == 0 => "No score".into(),
            Some(own) => format!("{} place", ordinal(own.place)),
            None => "Result".into(),
        }
    }

    pub fn is_champion(&self) -> bool {
        let own = self.view.tally(self.me());
        own.is_some_and(|own| own.points > 0 && self.view.cup_place(own) == 1)
    }

    /// Who has won the cup.
    pub fn champion(&self) -> String {
        match &*self.view.tallies {
            [] => "Nobody finished the cup".into(),
            [first, ..] if first.points == 0 => "Nobody scored in the cup".into(),
            [first, second, ..] if first.points == second.points => "The cup is shared".into(),
            _ if self.is_champion() => "You win the cup".into(),
            [first, ..] => format!("{} wins the cup", first.name),
        }
    }
}
