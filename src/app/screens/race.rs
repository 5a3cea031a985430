//! A race: the countdown, one's own game with the rival's progress, the result and the rematch.

use super::PlayScreen;
use crate::{
    app::{
        Player,
        screen::{Chrome, GUARD, Nav, Screen, Typing},
    },
    engine::{Cue, GameId, Millis, Progress, clock, countdown},
    games::{self, Game, Source},
    hall::{Presence, Race, Verdict},
    ui::{
        self, Frame, Input, Key, Rect, effects,
        font::Title,
        widgets::{Buttons, Hint, card, toast},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    CarryOn,
    GiveUp,
    Rematch,
    Leave,
}

pub struct RaceScreen {
    game: &'static Game,
    race: Race,
    /// The hall's clock at the last tick.
    now: Millis,
    playing: Option<PlayScreen>,
    /// What the hall last heard: the number of actions, the progress, and whether it is over.
    reported: Option<(usize, Progress, bool)>,
    /// The question that Esc asks. The game goes on behind it.
    asking: Option<Buttons<Choice>>,
    /// When the result first showed, on the arcade's clock.
    ended_at: Option<Millis>,
    buttons: Buttons<Choice>,
}

impl RaceScreen {
    /// The race that the player has a seat in, if any.
    pub fn current(player: &Player) -> Option<Self> {
        let visit = player.visit.as_ref()?;
        let race = visit.hall.floor().race(visit.ticket)?;
        let buttons = Buttons::new([("Rematch", Choice::Rematch), ("Leave", Choice::Leave)]);
        let (game, now) = (games::find(race.game)?, visit.hall.now());
        Some(Self {
            game,
            race,
            now,
            playing: None,
            reported: None,
            asking: None,
            ended_at: None,
            buttons,
        })
    }

    /// Starts the game, or takes it up where a dropped connection left it.
    fn start(&self, player: &mut Player) -> Option<PlayScreen> {
        let source = if let Some(record) = self.race.seats[0].record.clone() {
            Source::Saved(record)
        } else {
            let options = self.game.race_options();
            let mut setup = player.setup(self.game, &options).ok()?;
            (setup.seed, setup.race) = (self.race.seed, true);
            Source::New(GameId::new(player.calendar.now()), setup)
        };
        let play = self.game.open(source).ok()?;
        let slot = player.store.claim(play.record()).ok().flatten().map(|(slot, _)| slot);
        Some(PlayScreen::racing(self.game, play, slot, self.now - self.race.starts_at))
    }

    fn report(&mut self, player: &Player) {
        let (Some(play), Some(visit)) =
            (self.playing.as_ref().map(PlayScreen::play), &player.visit)
        else {
            return;
        };
        let state = Some((play.record().actions.len(), play.progress(), play.outcome().is_some()));
        if state != self.reported {
            visit.hall.floor().report(
                visit.ticket,
                play.record(),
                play.progress(),
                play.outcome(),
                self.now,
            );
            self.reported = state;
        }
    }

    fn choose(&mut self, choice: Choice, player: &mut Player) -> Nav {
        self.asking = None;
        match (choice, &mut self.playing, &player.visit) {
            (Choice::GiveUp, Some(playing), _) => playing.give_up(player),
            (Choice::Rematch, _, Some(visit)) => {
                visit.hall.floor().ask_rematch(visit.ticket, self.now);
            }
            (Choice::Leave, _, Some(visit)) => {
                visit.hall.floor().leave_race(visit.ticket, self.now);
                return Nav::BACK;
            }
            _ => {}
        }
        Nav::Stay
    }

    /// News of the rival that is more than their score, and wakes for its next change.
    fn bulletin(&self, frame: &mut Frame) -> Option<String> {
        let rival = &self.race.seats[1];
        let mut left = |until: Millis| {
            let left = until.saturating_sub(self.now);
            frame.follow_countdown(left);
            countdown(left)
        };
        match (rival.presence, self.race.closes_at()) {
            _ if self.race.verdict(self.now) == Some(Verdict::Walkover) => {
                Some(format!("{} has left: you win", rival.name))
            }
            (Presence::Dropped { until }, _) => {
                Some(format!("{} dropped, and has {} to come back", rival.name, left(until)))
            }
            (_, Some(closes)) if self.race.verdict(self.now).is_none() => {
                Some(format!("The race closes in {}", left(closes)))
            }
            _ => None,
        }
    }

    fn draw_countdown(&self, frame: &mut Frame, area: Rect) {
        let theme = frame.theme;
        let area = ui::centered(area, area.width, 20);
        let left = self.race.starts_at.saturating_sub(self.now).max(1);
        frame.follow_countdown(left);
        let seconds = left.div_ceil(1000);
        let [own, rival] = &self.race.seats;
        frame.center_spans(
            ui::row(area, 1),
            &[
                (&own.name, theme.text.bold()),
                ("  vs  ", theme.muted.into()),
                (&rival.name, theme.accent.bold()),
            ],
        );
        let colors = [[theme.green, theme.yellow, theme.red][(seconds as usize - 1).min(2)]];
        Title { words: &seconds.to_string(), colors: &colors, entrance: None }
            .draw(frame, ui::rows(area, 3, 13));
        frame.center(ui::row(area, 17), &format!("Race starts in {seconds}"), theme.text);
        frame.center(
            ui::row(area, 18),
            "The same game for both. The higher score wins.",
            theme.muted,
        );
    }

    fn draw_result(&self, frame: &mut Frame, whole: Rect, since: Millis) {
        let theme = frame.theme;
        let area = ui::centered(whole, 76, 21);
        let (verdict, rival) = (self.race.verdict(self.now), &self.race.seats[1]);
        let (headline, colors) = match verdict {
            Some(Verdict::Won | Verdict::Walkover) => ("You win", theme.hues().to_vec()),
            Some(Verdict::Lost) => ("You lose", vec![theme.red]),
            Some(Verdict::Draw) => ("A draw", vec![theme.blue]),
            None => ("Finished", vec![theme.grey]),
        };
        if colors.len() > 1 {
            effects::confetti(frame, whole, since, 2000);
        }
        Title { words: headline, colors: &colors, entrance: Some(since) }
            .draw(frame, ui::rows(area, 0, 6));
        let line = if verdict.is_some() {
            headline.into()
        } else {
            format!("Waiting for {} to finish", rival.name)
        };
        frame.center(ui::row(area, 6), &line, theme.text.bold());
        for (side, seat) in self.race.seats.iter().enumerate() {
            let place = ui::inset(ui::column(ui::rows(area, 8, 9), side, 2), 2, 0);
            card(frame, place, theme.surface);
            let color = if side == 0 { theme.blue } else { theme.orange };
            Title { words: &seat.progress.score.to_string(), colors: &[color], entrance: None }
                .draw(frame, ui::rows(place, 1, 5));
            frame.center(
                ui::row(place, 6),
                &format!("{}: {}", seat.name, seat.progress.score),
                theme.text.bold(),
            );
            let note = seat.finished.map_or(seat.progress.note.clone(), |(outcome, _)| {
                format!("in {}", clock(outcome.millis))
            });
            frame.center(ui::row(place, 7), &note, theme.muted);
        }
        let status = self.bulletin(frame).unwrap_or_else(|| {
            match (rival.presence, rival.wants_rematch, self.race.seats[0].wants_rematch) {
                (Presence::Gone, ..) => format!("{} has left", rival.name),
                (_, true, _) => format!("{} wants a rematch", rival.name),
                (_, _, true) => format!("Waiting for {} to accept the rematch", rival.name),
                _ => String::new(),
            }
        });
        frame.center(ui::row(area, 17), &status, theme.accent);
        self.buttons.draw_row(frame, ui::rows(area, 19, 2));
    }
}

impl Screen for RaceScreen {
    fn chrome(&self, player: &Player) -> Chrome {
        let Some(playing) = self.playing.as_ref().filter(|_| self.ended_at.is_none()) else {
            let mut chrome = Chrome::menu("Race", vec![]);
            chrome.status.subtitle = self.game.title.into();
            if self.ended_at.is_some() {
                chrome.status.hints = vec![Hint::keys("←→", "choose"), Hint::key(Key::Enter, "go")];
            } else {
                chrome.typing = Typing::Letters;
            }
            return Chrome { escape: Some("leave"), ..chrome };
        };
        let mut chrome = Chrome { help: None, escape: Some("give up"), ..playing.chrome(player) };
        let rival = &self.race.seats[1];
        let note = if rival.finished.is_some() { "finished" } else { &rival.progress.note };
        chrome
            .status
            .hints
            .insert(0, Hint::banner(&format!("vs {}: {}", rival.name, rival.progress.score), note));
        chrome
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        let Some(fresh) = Self::current(player) else {
            player.notify("The race has moved to your other window.".into());
            return Nav::BACK;
        };
        let seconds_left =
            |screen: &Self| screen.race.starts_at.saturating_sub(screen.now).div_ceil(1000);
        if seconds_left(self) != seconds_left(&fresh) {
            player.sound(Cue::Tick);
        }
        if self.ended_at.is_some() && self.race.verdict(self.now) != fresh.race.verdict(fresh.now) {
            self.ended_at = Some(player.now);
        }
        if fresh.race.starts_at == self.race.starts_at {
            (self.race, self.now) = (fresh.race, fresh.now);
        } else {
            *self = fresh;
        }
        if self.playing.is_none() && self.now >= self.race.starts_at {
            self.playing = self.start(player);
            if self.playing.is_none() {
                return self.choose(Choice::Leave, player);
            }
        }
        if let Some(playing) = &mut self.playing {
            playing.tick(player);
            if self.race.closes_at().is_some_and(|closes| self.now >= closes) {
                playing.give_up(player);
            }
            if playing.is_over() {
                self.ended_at.get_or_insert(player.now);
            }
        }
        self.report(player);
        Nav::Stay
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let escape = *input == Key::Esc.into();
        let choice = match (self.ended_at, &mut self.asking, &mut self.playing) {
            (Some(since), ..) if player.now < since + GUARD => None,
            (Some(_), ..) | (_, _, None) if escape => Some(Choice::Leave),
            (None, _, None) => None,
            (Some(_), ..) => self.buttons.input(input),
            (_, Some(_), _) if escape => Some(Choice::CarryOn),
            (_, Some(question), _) => question.input(input),
            (_, None, Some(playing)) => {
                if !escape {
                    playing.input(input, player);
                } else if !playing.back() {
                    self.asking = Some(Buttons::new([
                        ("Carry on", Choice::CarryOn),
                        ("Give up", Choice::GiveUp),
                    ]));
                }
                None
            }
        };
        let nav = choice.map_or(Nav::Stay, |choice| self.choose(choice, player));
        self.report(player);
        nav
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, player: &Player) {
        match (self.ended_at, &mut self.playing) {
            (Some(since), _) => return self.draw_result(frame, area, since),
            (None, None) => return self.draw_countdown(frame, area),
            (None, Some(playing)) => playing.draw(frame, area, player),
        }
        // The long wait for the close is only worth a row of the game near its end.
        let closing_soon = self.race.closes_at().is_none_or(|closes| closes < self.now + 20_000);
        if let Some(bulletin) = self.bulletin(frame).filter(|_| closing_soon) {
            toast(frame, ui::row(area, area.height - 1), &bulletin, frame.theme.orange);
        }
        if let Some(question) = &self.asking {
            let place = ui::centered(area, 46, 7);
            frame.cover_clicks();
            card(frame, place, frame.theme.surface);
            frame.center(ui::row(place, 2), "A race cannot be paused", frame.theme.accent.bold());
            question.draw_row(frame, ui::rows(place, 4, 2));
        }
    }

    fn after_frame(&mut self, player: &mut Player) {
        self.playing.iter_mut().for_each(|playing| playing.after_frame(player));
    }

    fn leave(&mut self, player: &mut Player) {
        self.playing.iter_mut().for_each(|playing| playing.leave(player));
    }

    fn is_live(&self) -> bool {
        true
    }
}
