//! A room in words: who comes and goes, the player's own race, and the results.

use std::sync::Arc;

use strum::VariantArray;

use super::{
    lobby, menu,
    rules::SpokenRules,
    typed::{Answer, Refusal, Typed, one},
};
use crate::{
    engine::{Millis, counted},
    game::{Play, Source},
    multiplayer::{PlayerId, Race, Racer, Reaction, RoomKind, RoomView},
    player::{
        Player,
        room::{Attendee, Departure, Entrance, Medium, OwnRace, Phase, Standing, plan},
    },
    ui::text::ordinal,
};

const IN_RACE: &str = "A race cannot be paused. You can also type look, places, help or give up.";
const IN_ROOM: &str = "Type ready or not ready, places, look, rules or leave. To react, type 1 for good luck, 2 for well played, 3 for so close or 4 for one more.";
const AS_OWNER: &str = "Type game and a name to change the game. Type list to show the room in the lobby, and unlist to hide it.";

pub struct PlainRoom {
    attendee: Attendee,
    /// The room and the phase that the player was last told of.
    told: Arc<RoomView>,
    told_phase: Phase,
}

pub fn parting_words(departure: &Departure) -> Vec<String> {
    let moved = matches!(departure, Departure::Replaced)
        .then_some("The race has moved to your other window.");
    moved.into_iter().chain(["You are in the menu."]).map(Into::into).collect()
}

impl PlainRoom {
    /// Also returns its opening lines.
    pub fn enter(entrance: Entrance, player: &mut Player) -> Result<(Self, Vec<String>), Refusal> {
        let attendee = Attendee::enter(entrance, Medium::Words, player)?;
        let room = Self { told: attendee.view.clone(), told_phase: Phase::Gathering, attendee };
        let mut lines = room.introduction();
        if room.attendee.phase() == Phase::Gathering {
            lines.extend(room.unheard_rules(player));
            lines.push(room.prompt());
        }
        Ok((room, lines))
    }

    pub fn leave(&self) {
        self.attendee.membership.leave();
    }

    pub fn has_code(&self, code: &str) -> bool {
        self.attendee.membership.code().eq_ignore_ascii_case(code)
    }

    pub fn is_racing(&self) -> bool {
        self.attendee.phase() == Phase::Racing
    }

    pub fn wake_in(&self) -> Option<Millis> {
        let own = self.attendee.race.as_ref().and_then(|race| race.driver.until_deadline());
        self.attendee.countdowns().chain(own).min()
    }

    fn introduction(&self) -> Vec<String> {
        let attendee = &self.attendee;
        let mut lines = Vec::new();
        if let Some(code) = attendee.code() {
            let spelt = lobby::spelt(code);
            let command = attendee.membership.invitation();
            lines.push(format!("Room {code}, spelt {spelt}. A friend runs: {command}"));
        }
        lines.push(self.heading());
        let names: Vec<&str> = attendee.view.seats.iter().map(|seat| seat.name.as_str()).collect();
        lines.push(format!("Here: {}.", names.join(", ")));
        lines
    }

    fn heading(&self) -> String {
        let words = self.attendee.heading().join(", ");
        match self.attendee.game().races_in_words() {
            _ if self.attendee.view.has_champion() => words,
            true => words + ".",
            false => words + ". It needs a screen, so you will score nothing in it.",
        }
    }

    fn prompt(&self) -> String {
        let attendee = &self.attendee;
        let next = match attendee.view.kind {
            _ if attendee.is_asked() && !attendee.is_ready() => " Type ready, help or leave.",
            RoomKind::Challenge(_) | RoomKind::QuickMatch if attendee.view.awaits_rival() => {
                " It starts when they come. Type leave to stop waiting."
            }
            _ => "",
        };
        format!("{}.{next}", attendee.status())
    }

    fn rules(&self, player: &Player) -> Option<SpokenRules> {
        let game = Some(self.attendee.game()).filter(|game| game.races_in_words())?;
        SpokenRules::of_race(game, self.attendee.options(), player).ok()
    }

    fn unheard_rules(&self, player: &mut Player) -> Vec<String> {
        self.rules(player).map(|rules| rules.if_unheard(player)).unwrap_or_default()
    }

    /// The player's own game, unless its ending would tell them what the others still look for.
    fn own_game(&self) -> Vec<String> {
        let is_safe =
            |race: &&OwnRace| !(self.attendee.view.is_racing() && race.would_reveal_secret());
        let race = self.attendee.race.as_ref().filter(|race| race.driver.game.races_in_words());
        race.filter(is_safe).map(|race| race.driver.play.look()).unwrap_or_default()
    }

    /// The player's game once the race is over. It is reopened as a solo game, because a race's game
    /// never tells its secret.
    fn review(&self) -> Option<Box<dyn Play>> {
        let driver =
            &self.attendee.race.as_ref().filter(|_| !self.attendee.view.is_racing())?.driver;
        let mut record = driver.play.record().clone();
        record.setup.race = false;
        driver.game.open(Source::Saved(record)).ok().filter(|_| driver.game.races_in_words())
    }

    fn places(&self) -> Vec<String> {
        let row = |Standing { name, place, figure, note, state, .. }: Standing| {
            let figure = if self.attendee.shows_points() {
                counted(figure as usize, "point", "points")
            } else {
                format!("score {figure}")
            };
            let result = place.map(|place| [ordinal(place), name.into(), figure, note]);
            let mut parts = result.map_or(vec![name.to_owned()], Vec::from);
            parts.push(state.to_string().to_lowercase());
            parts.retain(|part| !part.is_empty());
            parts.join(", ") + "."
        };
        self.attendee.standings().into_iter().map(row).collect()
    }

    /// Brings the room up to the time, and returns what has changed.
    pub fn tick(&mut self, player: &mut Player) -> Result<Vec<String>, Departure> {
        let mut lines = self.attendee.update(player)?;
        let before = std::mem::replace(&mut self.told, self.attendee.view.clone());
        let phase = self.attendee.phase();
        let earlier = std::mem::replace(&mut self.told_phase, phase);
        lines.extend(self.seat_news(&before));
        let view = &self.attendee.view;
        match (phase, &view.race) {
            (Phase::Racing, Some(race)) if earlier == phase => {
                lines.extend(self.finish_news(&before, race));
            }
            _ if earlier == phase => {
                let has_new_plan = before.plan != view.plan;
                if has_new_plan {
                    lines.push(self.heading());
                    lines.extend(self.unheard_rules(player));
                }
                let is_now_timed = view.starts_anyway.is_some() && before.starts_anyway.is_none();
                if has_new_plan || is_now_timed {
                    lines.push(self.prompt());
                }
            }
            (Phase::Countdown, _) => {
                let wait = counted(self.attendee.seconds_to_start() as usize, "second", "seconds");
                lines.push(format!("The race starts in {wait}."));
            }
            (Phase::Racing, _) => lines.extend([vec!["Go!".into()], self.own_game()].concat()),
            (Phase::Following, _) => lines.extend([self.own_game(), vec![self.prompt()]].concat()),
            (Phase::Gathering, Some(race)) if view.called_off_by.is_none() => {
                lines.extend(self.result(race));
                lines.extend(self.unheard_rules(player));
                lines.push(self.prompt());
            }
            (Phase::Gathering, _) => lines.push(format!("The race is off. {}", self.prompt())),
        }
        Ok(lines)
    }

    fn result(&self, race: &Race) -> Vec<String> {
        let attendee = &self.attendee;
        let mut lines = self.review().map(|play| play.look()).unwrap_or_default();
        lines.push(format!("The race is over. {}.", attendee.verdict(race)));
        lines.extend(self.places());
        lines.extend(attendee.view.has_champion().then(|| attendee.champion() + "."));
        lines.extend(attendee.view.is_cup().then(|| self.heading()));
        lines
    }

    /// Who has come, gone, dropped, got ready or reacted. A racer hears only of those who go.
    fn seat_news(&self, before: &RoomView) -> Vec<String> {
        let view = &self.attendee.view;
        let left = before.seats.iter().filter(|seat| view.seat(&seat.player).is_none());
        let mut lines: Vec<String> = left.map(|seat| format!("{} has left.", seat.name)).collect();
        let others = || view.seats.iter().filter(|seat| seat.player != *self.attendee.me());
        for seat in others() {
            let news = match before.seat(&seat.player) {
                Some(was) if was.is_present() && !seat.is_present() => "has dropped.",
                _ if self.is_racing() => continue,
                None => "has joined.",
                Some(was) if !was.is_present() && seat.is_present() => "is back.",
                Some(was) if !was.ready && seat.ready => "is ready.",
                Some(_) => continue,
            };
            lines.push(format!("{} {news}", seat.name));
        }
        for seat in others().filter(|_| !self.is_racing()) {
            let is_new = before.seat(&seat.player).is_none_or(|was| was.reaction != seat.reaction);
            let reaction = seat.reaction.filter(|_| is_new);
            lines.extend(reaction.map(|(reaction, _)| format!("{} says: {reaction}", seat.name)));
        }
        if before.seat(self.attendee.me()).is_none() && self.attendee.is_seated() {
            lines.push(format!("You have a seat now. {}", self.prompt()));
        }
        lines
    }

    fn finish_news(&self, before: &RoomView, race: &Race) -> Vec<String> {
        let was_running = |player: &PlayerId| {
            before.race.as_ref().and_then(|race| race.racer(player)).is_some_and(Racer::is_running)
        };
        let has_just_finished =
            |racer: &&Racer| racer.finished.is_some() && was_running(&racer.player);
        let left = self.attendee.time_left().unwrap_or_default();
        let news = |Racer { name, progress, .. }: &Racer| {
            format!("{name} has finished with {}. You have at most {left}.", progress.score)
        };
        race.racers.iter().filter(has_just_finished).map(news).collect()
    }

    pub fn line(&mut self, typed: &Typed, player: &mut Player) -> Answer {
        let rules = || self.rules(player).map(|rules| rules.lines).unwrap_or_default();
        let attendee = &self.attendee;
        let number: Option<usize> = typed.line.parse().ok();
        let reaction = number.and_then(|number| Reaction::VARIANTS.get(number.checked_sub(1)?));
        match typed.line.as_str() {
            "places" => Ok(self.places()),
            "look" | "" if self.is_racing() => Ok(self.own_game()),
            "help" | "?" if self.is_racing() => Ok([rules(), vec![IN_RACE.into()]].concat()),
            "pause" if self.is_racing() => one(IN_RACE),
            line if self.is_racing() => Ok(self.play(line, player)),
            "look" | "" => Ok([self.introduction(), vec![self.prompt()]].concat()),
            "help" | "?" if attendee.is_owner() => Ok(vec![IN_ROOM.into(), AS_OWNER.into()]),
            "help" | "?" => one(IN_ROOM),
            "rules" => Ok([vec![self.heading()], rules()].concat()),
            "ready" | "start" | "again" | "rematch" => self.set_ready(true),
            "not ready" => self.set_ready(false),
            "list" | "unlist" => self.set_listed(typed.line == "list"),
            _ if typed.first() == "game" => self.set_game(typed.rest()),
            _ if let Some(reaction) = reaction.filter(|_| attendee.is_seated()) => {
                attendee.membership.react(*reaction);
                one(format!("You say: {reaction}"))
            }
            // After the race, its game still answers such lines as `coach` and `define`.
            line if matches!(typed.first(), "coach" | "tries" | "define")
                && let Some(mut play) = self.review() =>
            {
                let mut cx = player.context();
                play.read(line, &mut cx);
                Ok(player.carry_out(attendee.game(), cx).said)
            }
            _ => one(format!("Not understood. {}", self.prompt())),
        }
    }

    fn play(&mut self, line: &str, player: &mut Player) -> Vec<String> {
        let Some(race) = &mut self.attendee.race else { return Vec::new() };
        let asked = match line {
            "give up" => race.driver.give_up(player),
            _ => race.driver.step(player, |play, cx| play.read(line, cx)),
        };
        asked.said
    }

    fn set_ready(&self, ready: bool) -> Answer {
        if !self.attendee.is_asked() {
            return one(self.prompt());
        }
        self.attendee.membership.set_ready(ready);
        one(if ready { "You are ready." } else { "You are not ready." })
    }

    fn set_listed(&self, is_listed: bool) -> Answer {
        if !self.attendee.is_owner() {
            return one("Only the room's maker can list it.");
        }
        self.attendee.membership.set_listed(is_listed);
        one(if is_listed {
            "The lobby now shows this room and its code to everyone."
        } else {
            "The lobby no longer shows this room."
        })
    }

    fn set_game(&self, name: &str) -> Answer {
        let game = menu::find(name).ok_or("Type game and its name, as in game numble.")?;
        lobby::check_race(game)?;
        if !self.attendee.is_chooser() {
            return one("Only the room's maker can change the game, and only between races.");
        }
        let wanted = plan::usual(&[game]);
        if wanted == self.attendee.view.plan {
            return one(self.heading());
        }
        self.attendee.membership.set_plan(wanted);
        Ok(Vec::new())
    }
}
