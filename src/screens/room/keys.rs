//! The keys of a room while the player is not racing.

use strum::VariantArray;

use super::{
    Overlay, RoomScreen,
    options::{Change, OptionsForm},
    rules::{self, RulesPage},
};
use crate::{
    games,
    multiplayer::Reaction,
    player::{
        Player,
        room::{Phase, plan},
    },
    screens::{components::game_tabs::GameTabs, screen::Nav},
    ui::{Input, Key, widgets::Hint},
};

const OPTIONS: Key = Key::Char('o');
pub const LIST: Key = Key::Char('l');
const LEAVING_CUP: &str = "The cup is still on. Press Esc again to leave it.";

pub fn reactions() -> impl Iterator<Item = (Key, Reaction)> {
    ('1'..).map(Key::Char).zip(Reaction::VARIANTS.iter().copied())
}

impl RoomScreen {
    pub(super) fn tabs(&self) -> GameTabs {
        let only_game = self.attendee.view.plan.only_game();
        let index = games::ALL.iter().position(|game| Some(game.id) == only_game);
        GameTabs::new(index.unwrap_or(games::ALL.len()), "Cup")
    }

    /// What Enter does for the room.
    pub(super) fn action(&self) -> Option<&'static str> {
        let view = &self.attendee.view;
        let label = match &view.race {
            _ if self.attendee.is_ready() => "Not yet",
            Some(_) if view.round == 0 => "Rematch",
            _ => "Ready",
        };
        self.attendee.is_asked().then_some(label)
    }

    /// A room is not listed during a race, when the letter may have been meant for the game.
    pub(super) fn can_list(&self) -> bool {
        self.attendee.is_owner()
            && self.attendee.phase() == Phase::Gathering
            && self.overlay.is_none()
    }

    pub(super) fn hints(&self) -> Vec<Hint> {
        if self.is_result_guarded() {
            return Vec::new();
        }
        let attendee = &self.attendee;
        let action = self.action().map(str::to_lowercase);
        let enter = match &self.overlay {
            Some(Overlay::Options(form)) => return form.hints(),
            Some(Overlay::Rules(_)) => {
                action.filter(|_| !attendee.is_ready()).or(Some("continue".into()))
            }
            _ => action,
        };
        let mut hints = Vec::from_iter(enter.map(|does| Hint::key(Key::Enter, does)));
        if let Some(race) = attendee.race.as_ref().filter(|_| attendee.phase() == Phase::Gathering)
        {
            let own = if race.driver.game.has_secret() { "answer" } else { "my game" };
            let shows_own = matches!(self.overlay, Some(Overlay::OwnGame));
            hints.push(Hint::key(Key::Tab, if shows_own { "places" } else { own }));
        } else if attendee.watchable().len() > 1 {
            hints.push(Hint::key(Key::Tab, "next racer"));
        }
        if attendee.is_chooser() {
            hints.extend([Hint::keys("←→", "game"), Hint::key(OPTIONS, "options")]);
        }
        if self.can_list() {
            hints.push(Hint::key(LIST, if attendee.view.is_listed { "unlist" } else { "list" }));
        }
        hints
    }

    /// Someone new to the game is shown its rules. After a race the result comes first, and the
    /// rules when they ask to go on.
    pub(super) fn offer_rules(&mut self, player: &Player) {
        let attendee = &self.attendee;
        let topic = rules::topic(attendee);
        self.overlay.take_if(|open| matches!(open, Overlay::Rules(page) if page.topic() != topic));
        let unread = Some(topic).filter(|topic| attendee.came_to_play() && !player.has_seen(topic));
        let shows_result =
            attendee.view.race.is_some() && (attendee.race.is_some() || self.result.is_some());
        if unread != self.unread && unread.is_some() && self.overlay.is_none() && !shows_result {
            self.overlay = Some(Overlay::Rules(RulesPage::new(attendee)));
        }
        self.unread = unread;
    }

    pub(super) fn close_overlay(&mut self, player: &mut Player) {
        if let Some(Overlay::Rules(page)) = self.overlay.take() {
            player.note_seen(&page.topic());
        }
    }

    /// Enter says that the player is ready, or takes that back. Unread rules come first.
    fn go_on(&mut self, player: &mut Player) {
        let is_reading = matches!(self.overlay, Some(Overlay::Rules(_)));
        let is_ready = self.attendee.is_ready();
        self.close_overlay(player);
        if !is_reading && !is_ready && self.unread.is_some() {
            self.overlay = Some(Overlay::Rules(RulesPage::new(&self.attendee)));
        } else if self.attendee.is_asked() {
            self.attendee.membership.set_ready(is_reading || !is_ready);
        }
    }

    fn leave_room(&mut self, is_warned: bool, player: &mut Player) -> Nav {
        if self.attendee.is_in_cup() && !is_warned {
            self.is_warned = true;
            player.notify(LEAVING_CUP.into());
            return Nav::Stay;
        }
        player.notices.withdraw(LEAVING_CUP);
        self.attendee.membership.leave();
        Nav::Back
    }

    /// Returns whether the open page or form took `input`.
    fn overlay_input(&mut self, input: &Input) -> bool {
        let is_sideways = matches!(input, Input::Key(Key::Left | Key::Right));
        match &mut self.overlay {
            Some(Overlay::Options(form)) => {
                match form.input(input, &self.attendee.view.plan) {
                    Change::Plan(plan) => self.attendee.membership.set_plan(plan),
                    Change::Closed => self.overlay = None,
                    Change::None => {}
                }
                true
            }
            // Left and Right stay with the choice of game.
            Some(Overlay::Rules(_)) if self.attendee.is_chooser() && is_sideways => false,
            Some(Overlay::Rules(page)) => page.lesson.input(input),
            Some(Overlay::OwnGame) => false,
            None => self.table.input(input),
        }
    }

    pub(super) fn waiting_input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let is_gathering = self.attendee.phase() == Phase::Gathering;
        if self.is_result_guarded() || self.overlay_input(input) {
            return Nav::Stay;
        }
        let attendee = &self.attendee;
        let mut tabs = self.tabs();
        if attendee.is_chooser() && tabs.input(input) {
            attendee.membership.set_plan(plan::usual(tabs.games()));
            return Nav::Stay;
        }
        let &Input::Key(key) = input else { return Nav::Stay };
        let is_warned = std::mem::take(&mut self.is_warned);
        match (key, &self.overlay) {
            (Key::Esc, Some(_))
            | (Key::F(1), Some(Overlay::Rules(_)))
            | (Key::Tab, Some(Overlay::OwnGame)) => {
                self.close_overlay(player);
            }
            (Key::Esc, None) => return self.leave_room(is_warned, player),
            (Key::F(1), _) => self.overlay = Some(Overlay::Rules(RulesPage::new(attendee))),
            (Key::Enter, _) => self.go_on(player),
            (Key::Tab | Key::Right, _) if !is_gathering => self.follow(1, player),
            (Key::BackTab | Key::Left, _) if !is_gathering => self.follow(-1, player),
            (Key::Tab, _) if attendee.race.is_some() => self.overlay = Some(Overlay::OwnGame),
            (OPTIONS, _) if attendee.is_chooser() => {
                self.overlay = Some(Overlay::Options(OptionsForm::new(&attendee.view.plan)));
            }
            (LIST, _) if self.can_list() => {
                attendee.membership.set_listed(!attendee.view.is_listed);
            }
            _ if let Some((_, reaction)) = reactions().find(|(own, _)| *own == key) => {
                attendee.membership.react(reaction);
            }
            _ => {}
        }
        Nav::Stay
    }
}
