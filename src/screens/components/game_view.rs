//! What every screen with a game on it shares.

use crate::{
    engine::Millis,
    player::{Asked, Player, driver::Driver},
    screens::screen::{Chrome, Help, Typing},
    ui::{self, Input, Key, Painter, Rect, font},
};

/// The chrome for a game that the player is playing. `escape` is what Esc does, unless the view takes it.
pub fn chrome(driver: &Driver, escape: &'static str) -> Chrome {
    let game = driver.game;
    let status = driver.play.status();
    let typing = if status.takes_letters { Typing::Letters } else { Typing::Play };
    let help = Help::Lesson(game, game.mode(&driver.setup().options));
    Chrome { typing, help, music: driver.play.music(), ..Chrome::of(game, status, escape) }
}

/// Gives the game an input. A key of another script that it has no use for gets a hint.
pub fn input(driver: &mut Driver, input: &Input, player: &mut Player) -> Asked {
    let asked = driver.input(input, player);
    if asked.responses == 0 && matches!(input, Input::Key(Key::Char(typed)) if !typed.is_ascii()) {
        player.notify("That key does nothing here: switch layout, or use the mouse".into());
    }
    asked
}

/// Asks for a frame at the moment when a finished game's finale ends.
pub fn wake_after_finale(painter: &mut Painter, driver: &Driver) {
    painter.wake_at(painter.now + driver.play.finale_end().saturating_sub(driver.play.clock()));
}

/// The number of a count of three, as large as `area` allows, landing at `since`.
pub fn draw_count(painter: &mut Painter, area: Rect, number: Millis, since: Option<Millis>) {
    let theme = painter.theme;
    let colors = [[theme.green, theme.yellow, theme.red][(number as usize).clamp(1, 3) - 1]];
    font::title(painter, ui::centered(area, 40, 14), &number.to_string(), &colors, since);
}
