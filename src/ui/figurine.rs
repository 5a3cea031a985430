//! Small objects built of coloured cubes. One drawing serves both for cells and for the 3D model.

use super::{Model, Paint, Painter, Piece, Pose, Rect, Theme};

/// Seven rows of seven dots, with a space between two rows. A dot is `.` for nothing, or a colour:
/// red, orange, yellow, green, blue, purple, white or silver by its initial, `n` for brown and `k`
/// for black.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Figurine(pub &'static str);

/// How a figurine stands at one moment.
#[derive(Clone, Copy, Default)]
pub struct Stance {
    /// Pixels above its place.
    pub rise: i32,
    /// In whole turns. It shows only in a picture of the model.
    pub spin: f32,
    pub is_stone: bool,
}

impl Figurine {
    pub const DOTS: i32 = 7;
    /// The rows of cells that it takes at its smallest. It is twice as many columns wide.
    pub const ROWS: u16 = 4;

    /// Each dot's column, its row from the top, and its paint.
    pub fn dots(self, theme: &Theme) -> impl Iterator<Item = (i32, i32, Paint)> {
        (0..).zip(self.0.split(' ')).flat_map(move |(row, dots)| {
            (0..)
                .zip(dots.chars())
                .filter_map(move |(column, dot)| Some((column, row, paint(dot, theme)?)))
        })
    }

    /// In the middle of `area`, as large as fits.
    pub fn draw(self, painter: &mut Painter, area: Rect, stance: Stance) {
        let theme = painter.theme;
        let [left, top, width, height] = super::pixels(area);
        let scale = ((width.min(height) - 1) / Self::DOTS).max(1);
        let side = Self::DOTS * scale + 1;
        let x = left + (width - side + 1) / 2;
        let y = top + (height - side) / 2 - stance.rise;
        let piece = Piece {
            pose: Pose { spin: stance.spin, ..Pose::default() },
            drained: stance.is_stone.into(),
            ..Piece::new(Model::Figurine(self), theme.grey, (x, y), (side, side))
        };
        let has_body = painter.has_gradients() && painter.has_half_blocks();
        painter.place(piece, |painter| {
            let colored = |paint: Paint| {
                if stance.is_stone {
                    paint.color.mix(theme.grey, 0.9).lit(-0.4)
                } else {
                    paint.color
                }
            };
            let mut layer = |right: i32, down: i32, shade: &dyn Fn(Paint) -> Paint| {
                for (column, row, paint) in self.dots(theme) {
                    let left = x + column * scale + right;
                    painter.rect(left, y + row * scale + down, scale, scale, shade(paint));
                }
            };
            // With fewer colours the body would be as bright as the face, and blur the shape.
            if has_body {
                layer(1, 0, &|paint| colored(paint).lit(-0.68).into());
            }
            layer(0, 1, &|paint| colored(paint).tone(paint.tone));
        });
    }
}

fn paint(dot: char, theme: &Theme) -> Option<Paint> {
    Some(match dot {
        'r' => theme.red.solid(),
        'o' => theme.orange.solid(),
        'y' => theme.yellow.solid(),
        'g' => theme.green.solid(),
        'b' => theme.blue.solid(),
        'p' => theme.purple.solid(),
        'w' => theme.paper.solid(),
        's' => theme.grey.lit(0.2).solid(),
        'n' => theme.wood.lit(0.12).tone(2),
        'k' => theme.ink.into(),
        _ => return None,
    })
}
