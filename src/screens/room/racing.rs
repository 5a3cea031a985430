//! The player's own game in a race, and the question that stands in for a pause.

use crate::{
    game::{Game, Scene},
    player::{Player, driver::Driver},
    screens::components::game_view,
    ui::{
        self, Input, Key, Painter, Rect,
        widgets::{Buttons, card},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Reply {
    CarryOn,
    GiveUp,
}

pub struct RaceView {
    scene: Scene,
    /// The question that Esc asks. The game goes on behind it.
    question: Option<Buttons<Reply>>,
    /// Whether the window was last large enough for a footer with room to spare.
    pub has_full_footer: bool,
}

impl Default for RaceView {
    fn default() -> Self {
        Self { scene: Scene::default(), question: None, has_full_footer: true }
    }
}

impl RaceView {
    pub fn start(&mut self, game: &Game, player: &Player) {
        self.scene = player.scene(game);
        self.question = None;
    }

    pub fn update(&mut self, player: &Player) {
        player.refresh_scene(&mut self.scene);
    }

    pub fn input(&mut self, driver: &mut Driver, input: &Input, player: &mut Player) {
        if driver.play.outcome().is_some() {
            return;
        }
        let is_escape = *input == Key::Esc.into();
        let Some(question) = &mut self.question else {
            let would_leave = if is_escape {
                !driver.play.back()
            } else {
                game_view::input(driver, input, player).abandon
            };
            let replies = [("Carry on", Reply::CarryOn), ("Give up", Reply::GiveUp)];
            self.question = would_leave.then(|| Buttons::new(replies));
            return;
        };
        let reply = if is_escape { Some(Reply::CarryOn) } else { question.input(input) };
        if reply.is_some() {
            self.question = None;
        }
        if reply == Some(Reply::GiveUp) {
            driver.give_up(player);
        }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, driver: &mut Driver) {
        let play = &mut driver.play;
        play.draw(painter, area, &self.scene, None);
        if play.outcome().is_some() {
            painter.wake_at(painter.now + play.finale_end().saturating_sub(play.clock()));
        } else if let Some(question) = &self.question {
            let place = ui::centered(area, 46.min(area.width - 4), 7);
            painter.cover_clicks();
            card(painter, place, painter.theme.surface);
            painter.center(
                ui::row(place, 2),
                "A race cannot be paused",
                painter.theme.accent.bold(),
            );
            question.draw_row(painter, ui::rows(place, 4, 2));
        }
    }
}
