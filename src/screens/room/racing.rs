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

#[derive(Default)]
pub struct RaceView {
    scene: Scene,
    /// The question that Esc asks. The game goes on behind it.
    question: Option<Buttons<Reply>>,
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
        driver.play.draw(painter, area, &self.scene, None);
        if driver.play.outcome().is_some() {
            game_view::wake_after_finale(painter, driver);
        } else if let Some(question) = &self.question {
            let place = ui::centered(area, 46.min(area.width - 4), 7);
            painter.cover_clicks();
            card(painter, place, painter.theme.surface);
            let style = painter.theme.accent.bold();
            painter.center(ui::row(place, 2), "A race cannot be paused", style);
            question.draw_row(painter, ui::rows(place, 4, 2));
        }
    }
}
