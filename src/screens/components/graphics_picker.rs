//! The same pieces in cells and in pixels, side by side, so that a player can choose by eye.

use crate::{
    player::Settings,
    ui::{
        self, Input, Key, Painter, Rect, Solid, Target,
        widgets::{Hint, button, card},
    },
};

/// The fewest rows in which the pieces can be judged.
pub const ROWS: u16 = 4;
const KEY: Key = Key::Char('g');
const LABEL_WIDTH: u16 = 10;

/// A click on one of the two.
#[derive(Clone, Copy)]
struct Choice {
    pictures: bool,
}

#[derive(Clone, Copy)]
pub struct GraphicsPicker {
    has_pictures: bool,
    can_have_pictures: bool,
}

impl GraphicsPicker {
    pub fn of(settings: &Settings) -> Self {
        Self {
            has_pictures: settings.look.cell.is_some(),
            can_have_pictures: settings.can_have_pictures(),
        }
    }

    pub fn hint(self) -> Option<Hint> {
        let other = if self.has_pictures { "cells" } else { "pixels" };
        self.can_have_pictures.then(|| Hint::key(KEY, other))
    }

    /// Whether `input` asks for pictures or for cells, if it asks for either.
    pub fn choice(self, input: &Input) -> Option<bool> {
        let pressed = (*input == KEY.into()).then_some(!self.has_pictures);
        let clicked = input.target().map(|Choice { pictures }| pictures);
        pressed.or(clicked).filter(|&wanted| self.can_have_pictures && wanted != self.has_pictures)
    }

    pub fn draw(self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        for (index, pictures) in [false, true].into_iter().enumerate() {
            let place = ui::inset(ui::column(area, index, 2), 1, 0);
            card(painter, place, theme.surface);
            if pictures && !self.can_have_pictures {
                let [first, second] = ui::stack(place, [1, 1]);
                painter.center(first, "Pixels", theme.muted.bold());
                painter.center(second, "not available", theme.muted);
                continue;
            }
            let (label, shelf) = split(place);
            let choice = Target::new(Choice { pictures });
            let lit = (pictures == self.has_pictures).then_some(theme.good);
            button(painter, label, if pictures { "Pixels" } else { "Cells" }, lit, choice.clone());
            painter.with_graphics(pictures, |painter| draw_pieces(painter, shelf));
            painter.clickable(place, choice);
        }
    }
}

/// The places of a card's label and of its pieces: side by side if it is wide, and else stacked.
fn split(place: Rect) -> (Rect, Rect) {
    if place.width >= 3 * LABEL_WIDTH {
        let [label, shelf] = ui::beside(place, [LABEL_WIDTH, place.width - LABEL_WIDTH - 3]);
        (ui::centered(label, LABEL_WIDTH, 1), shelf)
    } else {
        let [shelf, label] = ui::stack(place, [place.height.saturating_sub(1), 1]);
        (ui::centered(label, LABEL_WIDTH, 1), shelf)
    }
}

/// As many as fit.
fn draw_pieces(painter: &mut Painter, shelf: Rect) {
    let theme = painter.theme;
    let pieces =
        [(Solid::Cube, theme.orange), (Solid::Gem, theme.purple), (Solid::Sphere, theme.blue)];
    let margin = if shelf.height > ROWS { 4 } else { 2 };
    let widest = (shelf.width / 2).saturating_sub(2);
    let size = (2 * shelf.height).saturating_sub(margin).min(widest) & !1;
    let count = pieces.len().min(usize::from(shelf.width / (size + 1)));
    for (index, (solid, color)) in pieces.into_iter().take(count).enumerate() {
        let place = ui::column(shelf, index, count);
        let x = place.x + (place.width - size) / 2;
        let y = 2 * place.y + place.height - size / 2;
        solid.draw(painter, (x.into(), y.into()), size.into(), color);
    }
}
