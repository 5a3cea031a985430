//! The colours of targets.

use super::target::{Shape, Target};
use crate::ui::{Rgb, Theme};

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
