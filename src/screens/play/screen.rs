//! What each stage of a game shows, and what it does with time and keys.

use super::{PlayScreen, PlayState};
use crate::{
    engine::Setup,
    player::Player,
    screens::{
        components::game_view,
        screen::{Chrome, Mouse, Nav, Screen, Typing},
    },
    ui::{Fit, Input, Key, Painter, Rect, widgets::Hint},
};

const NEXT_DAILY: Key = Key::Char('t');

impl PlayScreen {
    /// A key that the game shows as its own stays the game's.
    fn offers_next_daily(&self) -> bool {
        self.driver.play.status().hints.iter().all(|hint| hint.pressed() != Some(NEXT_DAILY))
    }

    fn is_running(&self) -> bool {
        matches!(self.state, PlayState::Counting(_) | PlayState::Playing)
    }
}

impl Screen for PlayScreen {
    fn chrome(&self, _: Fit) -> Chrome {
        let mut chrome = game_view::chrome(&self.driver, "pause");
        let play = self.driver.play.as_ref();
        if self.is_warm_up {
            chrome.status.subtitle = "Warm-up".into();
        }
        chrome.status.figures.extend(self.chase.figure(play).filter(|_| self.finished.is_none()));
        let hints = &mut chrome.status.hints;
        (chrome.typing, chrome.escape) = match &self.state {
            PlayState::Counting(_) | PlayState::Playing => {
                hints.splice(..0, self.chase.banner(play));
                return chrome;
            }
            PlayState::Finale => {
                hints.clear();
                (Typing::Letters, None)
            }
            PlayState::Review => {
                if let Some(dailies) = self.dailies.as_ref().filter(|_| self.offers_next_daily()) {
                    let does = dailies.next().map_or("share the day", |_| "next daily");
                    hints.insert(hints.len().min(1), Hint::key(NEXT_DAILY, does));
                }
                (Typing::Menu, Some("back"))
            }
            PlayState::Paused(_) => {
                *hints = vec![Hint::keys("↑↓", "choose"), Hint::key(Key::Enter, "go")];
                (Typing::Menu, Some("resume"))
            }
            PlayState::Results(results) => {
                *hints = results.hints();
                let escape = if play.lingers() { "board" } else { "leave" };
                (if results.is_naming() { Typing::Text } else { Typing::Menu }, Some(escape))
            }
        };
        Chrome { mouse: Mouse::Clicks, ..chrome }
    }

    fn enter(&mut self, player: &mut Player) {
        player.broadcast(self.driver.feed.clone());
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        player.refresh_scene(&mut self.scene);
        match &mut self.state {
            PlayState::Paused(_) => return Nav::Stay,
            PlayState::Results(results) => results.tick(player),
            PlayState::Counting(count) => {
                if !count.tick(player) {
                    return Nav::Stay;
                }
                self.state = PlayState::Playing;
            }
            _ => {}
        }
        let asked = self.driver.advance(player);
        let nav = self.after_step(asked, player);
        if matches!(self.state, PlayState::Finale) && self.driver.is_over() {
            self.show_results(true, player);
        }
        nav
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let escape = *input == Key::Esc.into();
        let is_next_daily = *input == NEXT_DAILY.into() && self.offers_next_daily();
        match &mut self.state {
            PlayState::Paused(pause) => {
                pause.input(input).map_or(Nav::Stay, |choice| self.paused_choice(choice, player))
            }
            PlayState::Results(results) => {
                let finished = self.finished.as_mut();
                let choice = finished.and_then(|finished| results.input(input, finished, player));
                choice.map_or(Nav::Stay, |choice| self.results_choice(choice, player))
            }
            PlayState::Playing | PlayState::Review if escape && self.driver.play.back() => {
                Nav::Stay
            }
            PlayState::Review if escape => Nav::Back,
            PlayState::Review if is_next_daily => self.next_daily(),
            PlayState::Counting(_) | PlayState::Playing if escape => {
                self.pause(player);
                Nav::Stay
            }
            PlayState::Counting(_) | PlayState::Finale => Nav::Stay,
            PlayState::Playing | PlayState::Review => {
                let asked = game_view::input(&mut self.driver, input, player);
                self.after_step(asked, player)
            }
        }
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        self.was_shown = true;
        match (&self.state, &self.finished) {
            (PlayState::Paused(pause), _) => return pause.draw(painter, area, self.driver.game),
            (PlayState::Results(results), Some(finished)) => {
                return results.draw(painter, area, &self.driver, finished);
            }
            (PlayState::Finale, _) => game_view::wake_after_finale(painter, &self.driver),
            _ => {}
        }
        self.scene.counting = matches!(self.state, PlayState::Counting(_));
        self.driver.play.draw(painter, area, &self.scene, self.chase.ghost());
        match &self.state {
            PlayState::Counting(count) => count.draw(painter, area),
            _ => self.chase.draw(painter, area, self.driver.play.as_ref()),
        }
    }

    fn after_frame(&mut self, player: &mut Player) {
        self.driver.after_frame(player);
    }

    fn leave(&mut self, player: &mut Player) {
        self.driver.stop(player);
        if self.is_running() {
            self.count_in();
        }
    }

    fn close(&mut self, player: &mut Player) {
        // A player who goes back from the lesson has not begun the daily beneath it.
        if !self.was_shown && !self.driver.is_resumed() && !self.driver.play.record().has_moves() {
            self.driver.discard_save();
        }
        self.driver.close(player);
        player.broadcast(None);
    }

    fn interrupt(&mut self, player: &mut Player) {
        if self.is_running() { self.pause(player) } else { self.driver.stop(player) }
    }

    fn holds(&self) -> Option<&Setup> {
        self.finished.is_none().then(|| self.setup())
    }
}
