//! Composes pictures over their backdrop, and has `sixel_image` encode the result.
//!
//! A pixel's colour depends only on what lies there, and never on a palette that was fitted to one
//! image. So neighbouring images meet without a seam.

use std::{collections::HashMap, iter::repeat_n, sync::Arc};

use sixel_image::{Pixel, SixelColor, SixelImage};

use crate::{
    terminal::graphics::palette::Indexed,
    ui::{Placement, Position, Rect, Rgb, Size},
};

/// The colours of one image, which is what most terminals allow.
pub const REGISTERS: usize = 256;

/// A picture, or a part of one, on the screen.
pub struct ImageLayer {
    picture: Arc<Indexed>,
    /// The picture's top left, and the part of the window in which it shows, both in pixels.
    pub at: (i32, i32),
    pub visible: Rect,
}

impl ImageLayer {
    pub fn new(picture: Arc<Indexed>, placement: &Placement, cell: Size) -> Self {
        let part = placement.part.unwrap_or(picture.size.into());
        let x = placement.cell.x * cell.width + placement.offset.x;
        let y = placement.cell.y * cell.height + placement.offset.y;
        let at = (i32::from(x) - i32::from(part.x), i32::from(y) - i32::from(part.y));
        Self { picture, at, visible: Rect { x, y, ..part } }
    }

    /// The cells that it reaches.
    pub fn cells(&self, cell: Size) -> Rect {
        let x = self.visible.x / cell.width;
        let y = self.visible.y / cell.height;
        let right = self.visible.right().div_ceil(cell.width);
        let bottom = self.visible.bottom().div_ceil(cell.height);
        Rect::new(x, y, right - x, bottom - y)
    }

    /// Whether it mostly hides this pixel of the window.
    pub fn hides(&self, pixel: Position) -> bool {
        self.visible.contains(pixel)
            && self.picture.palette[usize::from(self.row_from(pixel)[0])][3] >= 128
    }

    /// The picture's indices from a visible pixel of the window on.
    fn row_from(&self, pixel: Position) -> &[u8] {
        let x = (i32::from(pixel.x) - self.at.0) as usize;
        let y = (i32::from(pixel.y) - self.at.1) as usize;
        &self.picture.indices[y * usize::from(self.picture.size.width) + x..]
    }
}

/// The pixels of the cells in `area`.
pub fn in_pixels(area: Rect, cell: Size) -> Rect {
    let Size { width, height } = cell;
    Rect::new(area.x * width, area.y * height, area.width * width, area.height * height)
}

/// The rows of pixels of the cells in `area`. `backdrop` gives a cell's upper and lower colour.
pub fn compose(
    area: Rect,
    cell: Size,
    backdrop: impl Fn(Position) -> [Rgb; 2],
    layers: &[ImageLayer],
) -> Vec<Vec<Rgb>> {
    let mut rows = Vec::new();
    for cells in area.rows() {
        let halves: Vec<_> = cells.positions().map(&backdrop).collect();
        for (half, lines) in [cell.height / 2, cell.height.div_ceil(2)].into_iter().enumerate() {
            let widen = |halves: &[Rgb; 2]| repeat_n(halves[half], cell.width.into());
            let row: Vec<Rgb> = halves.iter().flat_map(widen).collect();
            rows.extend(repeat_n(row, lines.into()));
        }
    }
    let window = in_pixels(area, cell);
    for layer in layers.iter().filter(|layer| layer.visible.intersects(window)) {
        for line in layer.visible.intersection(window).rows() {
            let row = &mut rows[usize::from(line.y - window.y)];
            let under = &mut row[usize::from(line.x - window.x)..][..line.width.into()];
            for (under, &index) in under.iter_mut().zip(layer.row_from(line.as_position())) {
                match layer.picture.palette[usize::from(index)] {
                    [.., 0] => {}
                    [r, g, b, 255] => *under = Rgb(r, g, b),
                    [r, g, b, alpha] => *under = under.mix(Rgb(r, g, b), f32::from(alpha) / 255.0),
                }
            }
        }
    }
    rows
}

/// The escape sequence that draws `rows` at the cursor, with each colour rounded to `step` per cent.
/// It fails if that leaves too many colours, which a step of 20 never does.
pub fn encode(rows: &[Vec<Rgb>], step: u16) -> Option<String> {
    let (colours, pixels) = assign_registers(rows, step)?;
    // The pixels are square, and those below the last row are left as they are.
    let header = format!("\x1bP0;1;0q\"1;1;{};{}#0\x1b\\", rows[0].len(), rows.len());
    let mut image = SixelImage::new(header.as_bytes()).expect("the header is well formed");
    image.color_registers =
        colours.into_iter().map(|(colour, register)| (register, colour)).collect();
    image.pixels = pixels;
    Some(image.serialize())
}

type Registers = HashMap<SixelColor, u16>;

fn assign_registers(rows: &[Vec<Rgb>], step: u16) -> Option<(Registers, Vec<Vec<Pixel>>)> {
    let percent = |value: u8| ((u16::from(value) * 100 + 127 * step) / (255 * step) * step) as u8;
    let mut registers = Registers::new();
    let mut pixels = Vec::with_capacity(rows.len());
    for row in rows {
        let mut numbered = Vec::with_capacity(row.len());
        for run in row.chunk_by(PartialEq::eq) {
            let Rgb(r, g, b) = run[0];
            let next = registers.len() as u16;
            let rounded = SixelColor::Rgb(percent(r), percent(g), percent(b));
            let color = *registers.entry(rounded).or_insert(next);
            numbered.extend(repeat_n(Pixel { on: true, color }, run.len()));
        }
        if registers.len() > REGISTERS {
            return None;
        }
        pixels.push(numbered);
    }
    Some((registers, pixels))
}
