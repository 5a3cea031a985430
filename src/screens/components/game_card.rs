//! A game's picture, alone or on a card.

use crate::{
    engine::Millis,
    game::Game,
    ui::{
        self, Painter, Rect, Rgb,
        widgets::{card, shows_on_backdrop},
    },
};

/// The picture at rest in the middle of `area`, as tall as that.
pub fn draw_icon(painter: &mut Painter, area: Rect, game: &Game) {
    (game.icon)(painter, ui::centered(area, area.height * 5 / 2, area.height), None);
}

/// It needs 13 by 6 cells. `since` is when the player chose it, which sets its picture moving.
pub fn draw_card(
    painter: &mut Painter,
    area: Rect,
    game: &Game,
    color: Rgb,
    since: Option<Millis>,
) {
    // In the smallest cards the pictures need the cells that an outline would take.
    if (area.width > 18 && area.height > 7) || shows_on_backdrop(painter, color) {
        card(painter, area, color);
    }
    let margin = match area.height {
        10.. => 2,
        7.. => 1,
        _ => 0,
    };
    let art = ui::centered(area, area.width, area.height - margin);
    painter.within(area, |painter| (game.icon)(painter, art, since));
}
