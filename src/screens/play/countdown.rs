//! The count of three before a clock starts.

use crate::{
    engine::{Cue, Millis},
    player::Player,
    screens::components::game_view,
    ui::{Painter, Rect},
};

const FROM: Millis = 3;
const STEP: Millis = 500;

#[derive(Default)]
pub struct Countdown {
    /// When it first came on screen.
    since: Option<Millis>,
    /// How many numbers have been called.
    called: Millis,
}

impl Countdown {
    /// Calls each number in its turn, and returns whether the clock may start.
    pub fn tick(&mut self, player: &mut Player) -> bool {
        let due = (player.now - *self.since.get_or_insert(player.now)) / STEP + 1;
        if std::mem::replace(&mut self.called, due) != due {
            player.sound(if due > FROM { Cue::Go } else { Cue::Tick });
        }
        due > FROM
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let passed = self.called.clamp(1, FROM) - 1;
        let landed = self.since.unwrap_or(painter.now) + passed * STEP;
        painter.hold_still();
        game_view::draw_count(painter, area, FROM - passed, Some(landed));
        painter.wake_at(self.since.map_or(painter.now + 1, |_| landed + STEP));
    }
}
