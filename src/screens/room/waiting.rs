//! The keys of a room while the player is not racing.

use crate::game::{Game, Mode};
use strum::VariantArray;

use super::{
    Aside, Page, Phase, RoomScreen,
    plan::{self, PlanForm},
};
use crate::{
    games,
    multiplayer::{Reaction, Visit},
    player::Player,
    screens::{components::game_tabs::GameTabs, screen::Nav},
    ui::{Input, Key, widgets::Hint},
};

const OPTIONS: Key = Key::Char('o');
const LEAVING_CUP: &str = "The cup is still on. Press Esc again to leave it.";

pub fn reactions() -> impl Iterator<Item = (Key, Reaction)> {
    ('1'..).map(Key::Char).zip(Reaction::VARIANTS.iter().copied())
}

impl Page {
    pub(super) fn subject(self) -> (&'static Game, &'static Mode) {
        let game = games::find(self.game).unwrap_or(games::ALL[0]);
        (game, &game.modes[self.mode])
    }

    fn topic(self) -> String {
        let (game, mode) = self.subject();
        game.topic(mode)
    }

    fn opened(self) -> Aside {
        Aside::Rules(self, (self.subject().1.lesson)())
    }
}

impl RoomScreen {
    pub(super) fn is_chooser(&self) -> bool {
        self.is_seated() && self.phase() == Phase::Gathering && self.view.is_chooser(&self.me)
    }

    pub(super) fn tabs(&self) -> GameTabs {
        let index = games::ALL.iter().position(|game| Some(game.id) == self.view.plan.only_game());
        GameTabs::new(index.unwrap_or(games::ALL.len()), Some("Cup"))
    }

    fn is_in_cup(&self) -> bool {
        let view = &self.view;
        self.is_seated()
            && view.is_cup()
            && view.seats.len() > 1
            && (view.round > 0 || view.is_racing())
    }

    fn is_ready(&self) -> bool {
        self.view.seat(&self.me).is_some_and(|seat| seat.ready)
    }

    /// What Enter does for the room.
    pub(super) fn action(&self) -> Option<&'static str> {
        let view = &self.view;
        let is_rematch = view.race.is_some() && view.round == 0;
        let label = match (self.is_ready(), is_rematch) {
            (true, _) => "Not yet",
            (false, true) => "Rematch",
            (false, false) => "Ready",
        };
        (self.is_seated() && self.phase() == Phase::Gathering && !view.awaits_rival())
            .then_some(label)
    }

    pub(super) fn hints(&self) -> Vec<Hint> {
        let action = self.action().map(str::to_lowercase);
        let mut hints = match &self.aside {
            Some(Aside::Options(form)) => return form.hints(),
            Some(Aside::Rules(..)) => {
                let does = action.filter(|_| !self.is_ready()).unwrap_or("continue".into());
                vec![Hint::key(Key::Enter, does)]
            }
            _ => action.map(|action| Hint::key(Key::Enter, action)).into_iter().collect(),
        };
        if let Some(racing) = self.racing.as_ref().filter(|_| self.phase() == Phase::Gathering) {
            let own = if racing.driver.game.has_secret() { "answer" } else { "my game" };
            let is_shown = matches!(self.aside, Some(Aside::OwnGame));
            hints.push(Hint::key(Key::Tab, if is_shown { "places" } else { own }));
        }
        if self.is_chooser() {
            hints.extend([Hint::keys("←→", "game"), Hint::key(OPTIONS, "options")]);
        }
        hints
    }

    /// The rules of the game that is on or next.
    fn page(&self) -> Page {
        let game = self.game();
        let played = game.mode(&self.view.plan.0[self.view.round].1);
        Page {
            game: game.id,
            mode: game.modes.iter().position(|mode| mode.name == played.name).unwrap_or(0),
        }
    }

    /// Someone new to the game is shown its rules. After a race the result comes first, and the
    /// rules when they ask to go on.
    pub(super) fn offer_rules(&mut self, player: &Player) {
        let is_unread = |page: &Page| self.came_to_play() && !player.has_seen(&page.topic());
        let unread = Some(self.page()).filter(is_unread);
        let current = self.page();
        self.aside.take_if(|aside| matches!(aside, Aside::Rules(page, _) if *page != current));
        let has_result = self.racing.is_some() || self.result_at.is_some();
        let is_free = self.aside.is_none() && !(has_result && self.view.race.is_some());
        if std::mem::replace(&mut self.unread, unread) != unread && is_free {
            self.aside = unread.map(Page::opened);
        }
    }

    pub(super) fn close_aside(&mut self, player: &mut Player) {
        if let Some(Aside::Rules(page, _)) = self.aside.take() {
            player.note_seen(&page.topic());
        }
    }

    /// Enter shows any rules that are unread, and after those it says that the player is ready.
    fn go_on(&mut self, player: &mut Player) {
        let (next, ready) = match self.aside {
            Some(Aside::Rules(..)) => (None, true),
            _ => (self.unread.filter(|_| !self.is_ready()), !self.is_ready()),
        };
        self.close_aside(player);
        self.aside = next.map(Page::opened);
        if let Some(visit) = player.visit.as_ref().filter(|_| next.is_none()) {
            self.action().inspect(|_| visit.set_ready(&self.room, ready));
        }
    }

    fn choose(&mut self, input: &Input, player: &Player) {
        let Some(visit) = &player.visit else { return };
        let mut tabs = self.tabs();
        if let Some(Aside::Options(form)) = &mut self.aside {
            match form.input(input, &self.view.plan) {
                Ok(Some(plan)) => visit.set_plan(&self.room, plan),
                Ok(None) => {}
                Err(plan::Closed) => self.aside = None,
            }
        } else if *input == OPTIONS.into() {
            self.aside = Some(Aside::Options(PlanForm::new(&self.view.plan)));
        } else if tabs.input(input) {
            visit.set_plan(&self.room, plan::usual(tabs.games()));
        }
    }

    pub(super) fn waiting_input(&mut self, input: &Input, player: &mut Player) -> Nav {
        if let Some(Aside::Rules(_, lesson)) = &mut self.aside
            && lesson.input(input)
        {
            return Nav::Stay;
        }
        let is_gathering = self.phase() == Phase::Gathering;
        let was_warned = matches!(input, Input::Key(_)) && std::mem::take(&mut self.is_warned);
        let reaction = reactions().find(|(key, _)| *input == (*key).into());
        match (input, &self.aside) {
            _ if is_gathering && self.is_result_fresh(player) => {}
            (_, Some(Aside::Options(_))) => self.choose(input, player),
            (Input::Key(Key::Esc), Some(_))
            | (Input::Key(Key::F(1)), Some(Aside::Rules(..)))
            | (Input::Key(Key::Tab), Some(Aside::OwnGame)) => self.close_aside(player),
            (Input::Key(Key::Esc), None) if self.is_in_cup() && !was_warned => {
                self.is_warned = true;
                player.notify(LEAVING_CUP.into());
            }
            (Input::Key(Key::Esc), None) => {
                player.notices.withdraw(LEAVING_CUP);
                player.visit.iter().for_each(Visit::leave_room);
                return Nav::Back;
            }
            (Input::Key(Key::F(1)), _) => self.aside = Some(self.page().opened()),
            (Input::Key(Key::Enter), _) => self.go_on(player),
            _ if let Some(((_, reaction), visit)) = reaction.zip(player.visit.as_ref()) => {
                visit.react(&self.room, reaction);
            }
            (Input::Key(Key::Tab | Key::Right), _) if !is_gathering => self.follow(1, player),
            (Input::Key(Key::BackTab | Key::Left), _) if !is_gathering => self.follow(-1, player),
            (Input::Key(Key::Tab), _) if self.racing.is_some() => self.aside = Some(Aside::OwnGame),
            _ if self.is_chooser() => self.choose(input, player),
            _ => {}
        }
        Nav::Stay
    }
}
