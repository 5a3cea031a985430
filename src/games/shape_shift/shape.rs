//! The four shapes.

/// A record spells a shape in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Shape {
    Square,
    Circle,
    Triangle,
    Diamond,
}

/// The shapes in the order of their stands.
pub type Places = [Shape; 4];

impl Shape {
    pub const ALL: Places = [Self::Square, Self::Circle, Self::Triangle, Self::Diamond];

    pub const fn name(self) -> &'static str {
        ["Square", "Circle", "Triangle", "Diamond"][self as usize]
    }

    pub fn place_in(self, places: Places) -> usize {
        places.iter().take_while(|&&other| other != self).count()
    }
}
