//! The look of a target: its colour, its age and its letter.

use super::{
    aim::GRACE,
    projection::Projection,
    sprite::Sprite,
    target::{Shape, Target},
};
use crate::{
    engine::Millis,
    ui::{Model, Painter, Piece, Pose, Rgb, Solid, Theme},
};

/// How targets get their colours.
#[derive(Clone, Copy)]
pub enum TargetColors {
    /// Each target differs clearly from the one before.
    Rainbow,
    /// Nothing but gold is yellow or orange.
    Cool,
    /// Each kind has its own, and only a bomb is red.
    Kinds,
}

impl TargetColors {
    pub fn color(self, target: &Target, theme: &Theme) -> Rgb {
        let in_turn = |hues: &[Rgb]| hues[target.number as usize % hues.len()];
        let &Theme { blue, green, yellow, orange, red, purple, .. } = theme;
        match (self, target.design.shape) {
            (Self::Kinds, shape) | (_, shape @ Shape::GoldCube) => color_of_kind(shape, theme),
            (Self::Rainbow, _) => in_turn(&[orange, blue, red, green, purple, yellow]),
            (Self::Cool, _) => in_turn(&[blue, red, green, purple]),
        }
    }
}

pub fn color_of_kind(shape: Shape, theme: &Theme) -> Rgb {
    match shape {
        Shape::Cube | Shape::GoldCube => theme.yellow,
        Shape::Sphere => theme.blue,
        Shape::Pyramid => theme.green,
        Shape::Gem => theme.purple,
        Shape::Bomb => theme.red,
    }
}

/// How a sprite looks, beyond its outline.
#[derive(Clone, Copy)]
pub struct Skin {
    pub color: Rgb,
    /// How many of its rows, from the top, have turned to stone.
    pub drained: i32,
    pub key: Option<char>,
    /// Whether a wrong key has locked the keys.
    pub locked: bool,
}

impl Skin {
    pub fn of(color: Rgb) -> Self {
        Self { color, drained: 0, key: None, locked: false }
    }

    pub fn draw(self, painter: &mut Painter, sprite: Sprite) {
        if sprite.size <= 0 {
            return;
        }
        let piece =
            Piece { drained: self.drained as f32 / sprite.size as f32, ..sprite.piece(self.color) };
        painter.place(piece, |painter| {
            let stone = painter.theme.grey.lit(-0.2);
            let look = painter.look;
            sprite.draw(painter, |row, light| {
                if row < self.drained {
                    stone.lit(light * 0.7).tone(1)
                } else {
                    Solid::shade(self.color, light, look)
                }
            });
        });
        if let Some(letter) = self.key {
            draw_letter(painter, sprite, letter, self.locked);
        }
    }
}

/// Draws a live target, and asks for the frame in which it next looks different.
pub fn draw_target(
    painter: &mut Painter,
    projection: &Projection,
    target: &Target,
    mut skin: Skin,
) {
    let sprite = projection.sprite(target, painter.now);
    let age = painter.now - target.born;
    if let Some(lifetime) = target.design.lifetime {
        let rows = sprite.size.max(1) as Millis;
        let drained = age * rows / lifetime;
        painter.wake_at(target.born + ((drained + 1) * lifetime).div_ceil(rows));
        skin.drained = drained as i32;
    }
    if target.design.motion.is_some() {
        let has_moved = |at: &Millis| projection.sprite(target, *at) != sprite;
        let soon = painter.now + 100;
        painter.wake_at((painter.now..soon).find(has_moved).unwrap_or(soon));
    }
    skin.draw(painter, sprite);
}

/// A target that got away shrinks to nothing, in the time for which a click still catches it.
pub fn draw_escape(painter: &mut Painter, projection: &Projection, target: &Target) {
    let gone = painter.progress(target.vanishes(), GRACE);
    let Sprite { solid, x, y, size, .. } = projection.sprite(target, painter.now);
    // It shrinks in three steps, because each size is another picture.
    let inset = (size * (gone * 3.0).ceil() as i32 + 5) / 6;
    let sprite = Sprite::still(solid, (x + inset, y + inset), size - 2 * inset);
    Skin { drained: sprite.size, ..Skin::of(painter.theme.grey) }.draw(painter, sprite);
}

/// A key cap in the middle of `sprite`.
pub fn draw_letter(painter: &mut Painter, sprite: Sprite, letter: char, locked: bool) {
    let theme = painter.theme;
    let (x, y) = sprite.center();
    let column = x - 2;
    let row = y / 2;
    let (cap, ink) = match sprite.solid {
        _ if locked => (theme.night.tone(0), theme.grey.into()),
        Solid::Bomb => (theme.night.tone(0), theme.red.bold()),
        _ => (theme.paper.solid(), theme.ink.bold()),
    };
    let letter = letter.to_ascii_uppercase();
    let side = (sprite.size / 3).clamp(3, 7);
    let target = sprite.piece(cap.color);
    let inset = (sprite.size - side) as f32 / 2.0;
    let model = Model::Tile(letter, ' ');
    let at = (target.at.0 + inset, target.at.1 + inset);
    let piece = Piece { model, at, size: (side, side), pose: Pose::default(), ..target };
    painter.place(piece, |painter| {
        painter.rect(column, row * 2, 3, 2, cap);
        painter.text(column, row, &format!("[{letter}]"), ink);
    });
}
