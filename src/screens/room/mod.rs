//! A room's screen: waiting in it, racing in it, and watching it.

mod gathering;
mod keys;
mod layout;
mod options;
mod order;
mod racing;
mod rules;
mod seats;

use self::{options::OptionsForm, racing::RaceView, rules::RulesPage};
use super::{
    components::{game_view, watched_game::WatchedGame},
    screen::{Chrome, GUARD, Help, Nav, Route, Screen, Typing},
};
use crate::{
    engine::{Millis, Placing},
    multiplayer::{RoomError, RoomKind},
    player::{
        Player,
        room::{Attendee, Departure, Entrance, Medium, Phase},
    },
    ui::{Fit, Input, Painter, Rect, widgets::Paged},
};

/// What is shown in place of the seats.
enum Overlay {
    Rules(RulesPage),
    Options(OptionsForm),
    /// The end of the player's own last game.
    OwnGame,
}

/// The result of a race that ended while the player was here.
#[derive(Clone, Copy)]
struct ShownResult {
    /// When it first showed, on the arcade's clock.
    since: Millis,
    /// Whether it still ignores keys, so that late typing cannot dismiss it.
    is_guarded: bool,
    /// Looked up a moment later, when the rivals' games have been stored too.
    rank: Option<Placing>,
}

/// The racer whose game is shown to someone who is not in the race.
#[derive(Default)]
struct Spectating {
    name: Option<String>,
    game: WatchedGame,
}

pub struct RoomScreen {
    attendee: Attendee,
    race_view: RaceView,
    spectating: Spectating,
    result: Option<ShownResult>,
    overlay: Option<Overlay>,
    /// The topic of the next game's rules, while the player has not read them.
    unread: Option<String>,
    table: Paged,
    /// The last key was an Esc that would have left a cup.
    is_warned: bool,
}

impl RoomScreen {
    pub fn enter(entrance: Entrance, player: &Player) -> Result<Self, RoomError> {
        let name = if let Entrance::Watch(name, _) = &entrance { Some(name.clone()) } else { None };
        Ok(Self {
            attendee: Attendee::enter(entrance, Medium::Screen, player)?,
            race_view: RaceView::default(),
            spectating: Spectating { name, ..Spectating::default() },
            result: None,
            overlay: None,
            unread: None,
            table: Paged::default(),
            is_warned: false,
        })
    }

    fn is_result_guarded(&self) -> bool {
        self.result.is_some_and(|result| result.is_guarded)
    }

    /// Shows the game of the racer `step` places on from the one who is shown now.
    fn follow(&mut self, step: isize, player: &mut Player) {
        let watchable = self.attendee.watchable();
        let current =
            watchable.iter().position(|(name, _)| Some(*name) == self.spectating.name.as_deref());
        let index =
            (current.unwrap_or(0) as isize + step).checked_rem_euclid(watchable.len() as isize);
        let chosen = index.map(|index| watchable[index as usize]);
        self.spectating.game.show(chosen.map(|(_, feed)| feed), player);
        if let Some((name, _)) = chosen.filter(|_| step != 0) {
            self.spectating.name = Some(name.into());
        }
    }

    fn followed_name(&self) -> Option<&str> {
        let shown = self.spectating.game.driver()?;
        let watchable = self.attendee.watchable();
        watchable.into_iter().find(|(_, feed)| shown.is_following(feed)).map(|(name, _)| name)
    }

    fn change_phase(&mut self, before: Phase, player: &mut Player) {
        match self.attendee.phase() {
            Phase::Countdown => {
                self.overlay.take_if(|overlay| !matches!(overlay, Overlay::Rules(_)));
                self.result = None;
            }
            Phase::Racing => {
                self.close_overlay(player);
                self.race_view.start(self.attendee.game(), player);
            }
            Phase::Gathering if before != Phase::Countdown => {
                self.result = Some(ShownResult { since: player.now, is_guarded: true, rank: None });
            }
            Phase::Gathering | Phase::Following => {}
        }
    }

    fn waiting_chrome(&self) -> Chrome {
        let attendee = &self.attendee;
        let title = if attendee.view.kind == RoomKind::Open { "Room" } else { "Race" };
        // The first letters of a word typed early must not be shortcuts.
        let typing =
            if attendee.phase() == Phase::Countdown { Typing::Letters } else { Typing::Menu };
        let escape = Some(if self.overlay.is_some() { "close" } else { "leave" });
        let subtitle = match self.followed_name() {
            Some(name) => name,
            None if attendee.view.is_cup() => "Cup",
            None => attendee.game().title,
        };
        let chrome =
            Chrome { typing, help: Help::Own, escape, ..Chrome::menu(title, self.hints()) };
        self.spectating.game.with_game(chrome.subtitled(subtitle))
    }
}

impl Screen for RoomScreen {
    fn chrome(&self, fit: Fit) -> Chrome {
        let mut chrome = match &self.attendee.race {
            Some(race) if self.attendee.phase() == Phase::Racing => {
                Chrome { help: Help::Nothing, ..game_view::chrome(&race.driver, "give up") }
            }
            _ if self.spectating.game.is_showing() && self.overlay.is_none() => {
                self.waiting_chrome()
            }
            _ => return self.waiting_chrome(),
        };
        order::add_to_status(&mut chrome.status, &self.attendee, fit == Fit::Full);
        chrome
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        let before = self.attendee.phase();
        match self.attendee.update(player) {
            Ok(_) => {}
            Err(Departure::WatchedLeft(name)) => return Nav::Replace(Route::Watch(name)),
            Err(Departure::Declined) => return Nav::Back,
            Err(Departure::Replaced) => {
                player.notify("The race has moved to your other window.".into());
                return Nav::Back;
            }
        }
        if self.attendee.phase() != before {
            self.change_phase(before, player);
        }
        if let Some(result) = &mut self.result
            && player.now >= result.since + GUARD
        {
            result.is_guarded = false;
            result.rank = result.rank.or_else(|| self.attendee.race.as_ref()?.rank(player));
        }
        self.race_view.update(player);
        self.follow(0, player);
        self.offer_rules(player);
        Nav::Stay
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let before = self.attendee.phase();
        let Some(race) = self.attendee.race.as_mut().filter(|_| before == Phase::Racing) else {
            return self.waiting_input(input, player);
        };
        self.race_view.input(&mut race.driver, input, player);
        self.attendee.report(player);
        if self.attendee.phase() != before {
            self.change_phase(before, player);
        }
        Nav::Stay
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        self.result.inspect(|result| painter.wake_at(result.since + GUARD));
        self.attendee.countdowns().for_each(|left| painter.follow_countdown(left));
        let is_racing = self.attendee.phase() == Phase::Racing;
        match &mut self.overlay {
            Some(Overlay::Rules(page)) => page.draw(painter, area, &self.attendee),
            Some(Overlay::Options(form)) => form.draw(painter, area, &self.attendee.heading()),
            _ if is_racing || self.spectating.game.is_showing() => {
                let field = order::draw_strip(painter, area, &self.attendee);
                match self.attendee.race.as_mut().filter(|_| is_racing) {
                    Some(race) => self.race_view.draw(painter, field, &mut race.driver),
                    None => self.spectating.game.draw(painter, field),
                }
            }
            _ => self.draw_room(painter, area),
        }
    }

    /// A race may begin, or be waiting, while the window is too small.
    fn is_live(&self) -> bool {
        true
    }
}
