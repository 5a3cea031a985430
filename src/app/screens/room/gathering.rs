//! A room when no game is on its screen: the seats, the rules, the countdown and the results.

use std::cmp::Reverse;

use super::{OPTIONS, Phase, RoomScreen, plan};
use crate::{
    app::screens::{lesson, stage},
    engine::{Millis, clock, countdown},
    host::{NAME_COLUMNS, Race, RoomKind, Seat},
    ui::{
        self, Frame, Key, Rect, effects,
        font::Title,
        text,
        widgets::{Hint, button, player_color, podium},
    },
};

impl RoomScreen {
    pub(super) fn hints(&self) -> Vec<Hint> {
        if let Some(form) = &self.options {
            return form.hints();
        }
        let (is_gathering, mut hints) = (self.phase() == Phase::Gathering, Vec::new());
        hints.extend(
            self.action()
                .filter(|_| is_gathering)
                .map(|action| Hint::key(Key::Enter, action.to_lowercase())),
        );
        if is_gathering && self.is_chooser() {
            hints.extend([Hint::keys("←→", "game"), Hint::key(OPTIONS, "options")]);
        }
        hints.extend(self.is_seated.then(|| Hint::keys("1-4", "react")));
        hints
    }

    /// What Enter does.
    fn action(&self) -> Option<&'static str> {
        let seat = self.view.seat(&self.me).filter(|_| self.is_seated)?;
        match (seat.ready, &self.view.race) {
            (_, None) if self.view.kind != RoomKind::Open => None,
            (true, _) => Some("Not yet"),
            (false, Some(_)) if !self.view.is_cup() => Some("Rematch"),
            (false, _) => Some("Ready"),
        }
    }

    /// What the room is waiting for.
    fn status(&self) -> String {
        let view = &self.view;
        let waited: Vec<&str> = view
            .seats
            .iter()
            .filter(|seat| !seat.ready && seat.player != self.me)
            .map(|seat| seat.name.as_str())
            .collect();
        let (is_ready, others) = (
            view.seat(&self.me).is_some_and(|seat| seat.ready),
            text::join_fitting(&waited, ", ", 36),
        );
        match (self.phase(), &view.race) {
            (Phase::Countdown, _) => format!("Race starts in {}", self.seconds_to_start()),
            _ if let Some(news) = self.dropped() => news,
            (Phase::Following, Some(race)) => {
                let wait = if race.racer(&self.me).is_some() {
                    "Waiting for the others to finish"
                } else if self.came_to_play {
                    "A race is on: you are in the next, if there is a seat"
                } else {
                    "You are watching"
                };
                self.time_left(race).map_or(wait.into(), |left| format!("{wait} · {left}"))
            }
            _ if !self.is_seated && self.came_to_play => {
                format!("The room is full ({} players), so you are watching", view.capacity())
            }
            _ if !self.is_seated => "You are watching".into(),
            _ if let Some(at) = view.starts_anyway => format!(
                "Starting in {}, with those who are ready",
                countdown(at.saturating_sub(self.now))
            ),
            (_, Some(_)) if view.seats.len() < 2 => "The others have left".into(),
            _ if view.seats.len() < 2 => "Waiting for a rival".into(),
            (_, Some(_)) if is_ready && !view.is_cup() => {
                format!("Waiting for {others} to accept the rematch")
            }
            _ if is_ready => format!("Waiting for {others}"),
            _ => "It starts when everyone is ready".into(),
        }
    }

    fn heading(&self) -> String {
        let (view, game) = (&self.view, self.game().0);
        let round = if view.is_cup() {
            format!("Cup, round {} of {}: ", view.round + 1, view.plan.0.len())
        } else {
            String::new()
        };
        format!("{round}{} · {}", game.title, plan::describe(&view.plan, view.round))
    }

    /// The result for this player in a word or two, and whether it is worth a cheer.
    fn verdict(&self, race: &Race) -> (String, bool) {
        let places = race.places();
        let own = places.iter().find(|place| place.racer.player == self.me);
        match own.map(|own| own.place) {
            _ if !race.is_over => (if own.is_some() { "Finished" } else { "Live" }.into(), false),
            _ if places.iter().all(|place| place.place == 1) => ("A draw".into(), false),
            Some(1) => ("You win".into(), true),
            Some(_) if places.len() == 2 => ("You lose".into(), false),
            Some(place) => (format!("{} place", text::ordinal(place)), false),
            None => ("Result".into(), false),
        }
    }

    pub(super) fn draw_room(&mut self, frame: &mut Frame, whole: Rect) {
        let theme = frame.theme;
        if self.phase() == Phase::Countdown {
            frame.follow_countdown(
                self.view.race.as_ref().map_or(0, |race| race.starts_at.saturating_sub(self.now)),
            );
        }
        if self.shows_rules && self.options.is_none() {
            return self.draw_rules(frame, whole);
        }
        let (art, pitch) = match whole.height {
            40.. => (12, 2),
            30.. => (10, 1),
            _ => (6, 1),
        };
        let area = ui::centered(whole, 110, whole.height);
        let [tabs, top, line, invitation, next, seats, status, _, action] =
            ui::stack(area, [1, art, 1, 1, 1, 8 * pitch, 1, 1, 2]);
        let is_open = self.view.kind == RoomKind::Open;
        if self.is_chooser() && self.phase() == Phase::Gathering {
            self.tabs().draw(frame, tabs);
        }
        let words = self.draw_top(frame, whole, top);
        let room = if is_open { format!("Room {}", self.room.code) } else { String::new() };
        frame.center(
            line,
            &text::join_fitting(
                [&words, &room].into_iter().filter(|part| !part.is_empty()),
                " · ",
                line.width,
            ),
            theme.text.bold(),
        );
        if is_open {
            let code = format!("Room code {}, or", self.room.code);
            frame.center(
                invitation,
                &text::join_fitting([&code, &self.invitation], " ", invitation.width),
                theme.muted,
            );
        }
        frame.center(next, &self.heading(), theme.accent);
        self.draw_seats(frame, seats, pitch);
        frame.center(status, &self.status(), theme.accent.bold());
        let [first, _, second] = ui::beside(action, [14, 2, 14]);
        match self.action().filter(|_| self.phase() == Phase::Gathering) {
            Some(label) => {
                button(frame, first, label, Some(theme.yellow), Key::Enter);
                button(frame, second, "Leave", None, Key::Esc);
                frame.focus(first);
            }
            None => button(frame, ui::centered(action, 14, 2), "Leave", None, Key::Esc),
        }
        self.options.iter_mut().for_each(|form| form.draw(frame, whole));
    }

    /// The art above the seats. Returns what it says, for real text below it.
    fn draw_top(&self, frame: &mut Frame, whole: Rect, area: Rect) -> String {
        let theme = frame.theme;
        let (words, cheers) = match (self.phase(), &self.view.race) {
            (Phase::Countdown, _) => {
                stage::draw_count(frame, area, self.seconds_to_start(), None);
                return "The same game for all. The highest score wins".into();
            }
            _ if self.view.has_champion() => {
                let standings: Vec<_> = self
                    .standings()
                    .into_iter()
                    .map(|seat| (seat.name.as_str(), seat.points))
                    .collect();
                effects::confetti(frame, whole, self.result_at.unwrap_or(0), 2400);
                podium(frame, ui::centered(area, 60, area.height), &standings);
                return standings
                    .first()
                    .map(|(name, _)| format!("{name} wins the cup"))
                    .unwrap_or_default();
            }
            (_, Some(race)) => self.verdict(race),
            (_, None) if self.view.kind == RoomKind::Open => {
                Title { words: &self.room.code, colors: &theme.hues(), entrance: None }
                    .draw(frame, area);
                return String::new();
            }
            (_, None) => {
                (self.game().0.icon)(
                    frame,
                    ui::centered(area, area.height * 5 / 2, area.height),
                    None,
                );
                return if self.view.kind == RoomKind::QuickMatch {
                    "The next to ask for this game races you"
                } else {
                    "Your challenge is on its way"
                }
                .into();
            }
        };
        if let Some(since) = self.result_at.filter(|_| cheers) {
            effects::confetti(frame, whole, since, 2000);
        }
        let colors = if cheers { theme.hues().to_vec() } else { vec![theme.blue] };
        Title { words: &words, colors: &colors, entrance: self.result_at }.draw(frame, area);
        words
    }

    /// In a cup by points between rounds, and otherwise by the place in the race.
    fn standings(&self) -> Vec<&Seat> {
        let places = self.view.race.as_ref().map(Race::places).unwrap_or_default();
        let place = |seat: &Seat| {
            places
                .iter()
                .find(|place| place.racer.player == seat.player)
                .map_or(usize::MAX, |place| place.place)
        };
        let mut seats: Vec<&Seat> = self.view.seats.iter().collect();
        seats.sort_by_key(|seat| {
            (
                Reverse(if self.view.is_cup() && !self.view.is_racing() { seat.points } else { 0 }),
                place(seat),
            )
        });
        seats
    }

    fn draw_seats(&self, frame: &mut Frame, area: Rect, pitch: u16) {
        let (theme, view) = (frame.theme, &self.view);
        let (area, places) = (
            ui::centered(area, 76, area.height),
            view.race.as_ref().map(Race::places).unwrap_or_default(),
        );
        let seats = self.standings();
        for index in 0..view.capacity() {
            let line = ui::row(area, index as u16 * pitch + u16::from(view.capacity() == 2) * 2);
            let Some(seat) = seats.get(index) else {
                frame.spans(line, 3, &[("· free seat", theme.muted.into())]);
                continue;
            };
            frame.fill(line, if seat.player == self.me { theme.raised } else { theme.surface });
            let [chip, name, result, tally, state] =
                ui::beside(line, [2, NAME_COLUMNS as u16 + 2, 38, 8, 14]);
            frame.fill(chip, player_color(&seat.name, theme).solid());
            frame.spans(name, 1, &[(&seat.name, theme.text.bold())]);
            if let Some(place) = places.iter().find(|place| place.racer.player == seat.player) {
                let (racer, took) = (place.racer, |millis: Millis| format!("in {}", clock(millis)));
                let note = racer
                    .finished
                    .map_or(racer.progress.note.clone(), |(outcome, _)| took(outcome.millis));
                let score = format!("{} {:>5}", text::ordinal(place.place), racer.progress.score);
                frame.left(
                    result,
                    &text::join_fitting([&score, &note], "  ", result.width - 1),
                    theme.text,
                );
                let total = if view.is_cup() {
                    format!("{} pts", seat.points)
                } else {
                    text::counted(seat.wins as usize, "win", "wins")
                };
                frame.right(tally, &total, theme.accent.bold());
            }
            let (words, color) = match (seat.reaction, seat.away_until) {
                (Some((reaction, _)), _) => (reaction.to_string(), theme.accent),
                (_, Some(_)) => ("Away".into(), theme.warn),
                _ if seat.ready => ("Ready".into(), theme.good),
                _ => (String::new(), theme.text),
            };
            frame.right(state, &format!("{words} "), color.bold());
        }
    }

    /// The rules, with all that must stay in sight beside them.
    fn draw_rules(&self, frame: &mut Frame, area: Rect) {
        let (theme, (game, arcade)) = (frame.theme, self.game());
        let area = ui::centered(area, area.width - 2, 32);
        let [heading, page, invitation, seats, status] =
            ui::stack(area, [1, area.height - 4, 1, 1, 1]);
        let room = if self.view.kind == RoomKind::Open {
            format!("Room {}", self.room.code)
        } else {
            "Race".into()
        };
        frame.center(
            heading,
            &text::join_fitting(
                [room, format!("The rules of {}", game.title)],
                " · ",
                heading.width,
            ),
            theme.text.bold(),
        );
        lesson::draw_page(frame, page, game, arcade);
        if self.view.kind == RoomKind::Open {
            let code = format!("Room code {}, or", self.room.code);
            frame.center(
                invitation,
                &text::join_fitting([&code, &self.invitation], " ", invitation.width),
                theme.muted,
            );
        }
        let named = self
            .view
            .seats
            .iter()
            .map(|seat| format!("{}{}", seat.name, if seat.ready { " Ready" } else { "" }));
        frame.center(seats, &text::join_fitting(named, " · ", seats.width), theme.text);
        frame.center(status, &self.status(), theme.accent.bold());
    }
}
