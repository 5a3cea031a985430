//! The sixel driver. An image replaces whole cells, and cannot be moved, layered or deleted. So
//! this keeps track of what each cell's image shows, sends images for the cells that changed, and
//! has a cell written again as text when its image should go.

mod image;
mod pieces;
#[cfg(test)]
mod tests;

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    mem,
    time::Instant,
};

use ratatui::{
    backend::Backend,
    buffer::{Buffer, Cell, CellWidth},
};

pub use self::image::REGISTERS;
use self::{image::Layer, pieces::Pieces};
use super::Conditions;
use crate::{
    terminal::encoder::Encoder,
    ui::{Pictures, Placement, Position, Rect, Rgb, Size},
};

/// xterm cuts off an image that is wider or taller than this.
const LONGEST_SIDE: u16 = 1000;
/// Under rations, the pixels of an image that only mends others.
const LARGEST_PATCH: u32 = 8000;
/// VS Code keeps 32 million pixels, and then drops the oldest images even if they are showing.
/// After this many, all that shows is sent again.
const REFRESH_AFTER: u32 = 24 << 20;
/// Up to this many unchanged cells in a row are sent again, to save starting another image.
const GAP: u16 = 2;

/// Hashes that stand for what one cell's image shows.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Fingerprint {
    pictures: u32,
    backdrop: u32,
}

/// A cell that is to show an image.
#[derive(Clone, Copy)]
struct Covered {
    fingerprint: Fingerprint,
    /// The colours of its upper and lower half, under the pictures.
    backdrop: [Rgb; 2],
    /// Whether a piece has only now become a picture here, and so would be missing without it.
    is_new: bool,
}

pub struct Sixel {
    pub pieces: Pieces,
    cell: Size,
    window: Size,
    /// These two go row by row, with `None` for a cell that is text.
    shown: Vec<Option<Fingerprint>>,
    wanted: Vec<Option<Covered>>,
    /// The cells that lose their image in this frame.
    uncovered: Vec<(Position, Cell)>,
    pixels_sent: u32,
    sent_images: bool,
}

impl Sixel {
    pub fn new(cell: Size, now: Instant) -> Self {
        Self {
            pieces: Pieces::new(cell, now),
            cell,
            window: Size::ZERO,
            shown: Vec::new(),
            wanted: Vec::new(),
            uncovered: Vec::new(),
            pixels_sent: 0,
            sent_images: false,
        }
    }

    pub fn begin(&mut self, conditions: Conditions) {
        self.pieces.begin(conditions, mem::take(&mut self.sent_images));
    }

    /// The screen is being cleared, which takes the images too.
    pub fn forget(&mut self) {
        self.shown.clear();
        self.pieces.forget();
    }

    fn index(&self, at: Position) -> usize {
        usize::from(at.y) * usize::from(self.window.width) + usize::from(at.x)
    }

    /// Works out which cells show images, and erases the text that a piece hides.
    pub fn plan(&mut self, buffer: &mut Buffer, placements: &[Placement]) {
        self.window = buffer.area.as_size();
        self.shown.resize(buffer.content.len(), None);
        self.wanted = vec![None; buffer.content.len()];
        // An image on the last row makes several terminals scroll.
        let allowed = Rect { height: buffer.area.height.saturating_sub(1), ..buffer.area };
        for placement in placements {
            let Some(drawn) = &self.pieces.current[placement.id as usize].drawn else { continue };
            let layer = Layer::new(&drawn.picture, placement, self.cell);
            let own = hash((drawn.subject, layer.at));
            let is_new = self.pieces.is_new(placement.id);
            for at in layer.cells(self.cell).intersection(allowed).positions() {
                let pixels = image::in_pixels(Rect::from((at, Size::new(1, 1))), self.cell);
                let middle =
                    Position::new(pixels.x + pixels.width / 2, pixels.y + pixels.height / 2);
                let cell = &mut buffer[at];
                if halves(cell).is_none() && cell.cell_width() == 1 && layer.hides(middle) {
                    cell.set_char(' ');
                }
                let Some(backdrop) = halves(cell) else { continue };
                let index = self.index(at);
                let below = self.wanted[index];
                let hides_all =
                    drawn.subject.is_backdrop() && layer.visible.intersection(pixels) == pixels;
                let fingerprint = match below.map(|below| below.fingerprint) {
                    _ if hides_all => Fingerprint { pictures: own, backdrop: 0 },
                    Some(below) => Fingerprint { pictures: hash((own, below.pictures)), ..below },
                    None => Fingerprint { pictures: own, backdrop: hash(backdrop) },
                };
                let is_new = is_new || below.is_some_and(|below| below.is_new);
                self.wanted[index] = Some(Covered { fingerprint, backdrop, is_new });
            }
        }
        for (index, at) in buffer.area.positions().enumerate() {
            if self.wanted[index].is_none() && self.shown[index].take().is_some() {
                self.uncovered.push((at, buffer[at].clone()));
            }
        }
    }

    /// Makes the encoder write over the images that should go, and over no other.
    pub fn amend_cells(&mut self, encoder: &mut Encoder) {
        let uncovered = mem::take(&mut self.uncovered);
        let Ok(()) = encoder.draw(uncovered.iter().map(|(at, cell)| (at.x, at.y, cell)));
        encoder.discard(|at| self.shown[self.index(at)].is_some());
    }

    /// Appends the images that changed. `out` holds this frame's cells, as far as there was room.
    pub fn show(&mut self, placements: &[Placement], encoder: &mut Encoder, out: &mut Vec<u8>) {
        // A cell that has yet to be written would wipe out its image.
        for at in encoder.pending_cells() {
            let index = self.index(at);
            self.wanted[index] = None;
        }
        if self.pixels_sent > REFRESH_AFTER {
            self.pixels_sent = 0;
            self.shown.iter_mut().flatten().for_each(|shown| shown.backdrop ^= 1);
        }
        // Play comes first: images get what the cells leave of the ration.
        self.pieces.settle();
        self.pieces.spend(out.len());
        let sightings = self.pieces.current.clone();
        let layers: Vec<Layer> = (placements.iter())
            .filter_map(|placement| {
                let drawn = sightings[placement.id as usize].drawn.as_ref()?;
                Some(Layer::new(&drawn.picture, placement, self.cell))
            })
            .collect();
        for is_urgent in [true, false] {
            for at in Rect::from(self.window).positions() {
                if self.is_stale(at, is_urgent) && (is_urgent || self.pieces.has_bytes()) {
                    let area = self.area_from(at, is_urgent);
                    self.send(area, &layers, encoder, out);
                }
            }
        }
    }

    /// It is urgent if a piece would be missing or would leave a trail. A changed backdrop can wait.
    fn is_stale(&self, at: Position, only_urgent: bool) -> bool {
        let index = self.index(at);
        let Some(Covered { fingerprint, is_new, .. }) = self.wanted[index] else { return false };
        match self.shown[index] {
            Some(shown) if only_urgent => shown.pictures != fingerprint.pictures,
            Some(shown) => shown != fingerprint,
            None => is_new || !only_urgent,
        }
    }

    /// A rectangle of covered cells that has the stale cell `corner` at its top left, and takes in as
    /// many others as it can without much waste.
    fn area_from(&self, corner: Position, is_urgent: bool) -> Rect {
        let is_covered = |at: Position| self.wanted[self.index(at)].is_some();
        let mut area = Rect::from((corner, Size::new(1, 1)));
        let right = self.window.width.min(corner.x + (LONGEST_SIDE / self.cell.width).max(1));
        for at in (corner.x..right).map(|x| Position { x, ..corner }) {
            if !is_covered(at) || at.x > area.right() + GAP {
                break;
            } else if self.is_stale(at, is_urgent) {
                area.width = at.x + 1 - corner.x;
            }
        }
        let is_patch = !is_urgent && self.pieces.is_rationed();
        while area.bottom() < self.window.height {
            let row = Rect { y: area.bottom(), height: 1, ..area };
            let stale = row.positions().filter(|at| self.is_stale(*at, is_urgent)).count();
            let pixels = image::in_pixels(area.union(row), self.cell);
            if !row.positions().all(is_covered)
                || stale * 2 < usize::from(row.width)
                || pixels.height > LONGEST_SIDE
                || (is_patch && pixels.area() > LARGEST_PATCH)
            {
                break;
            }
            area = area.union(row);
        }
        area
    }

    fn send(&mut self, area: Rect, layers: &[Layer], encoder: &mut Encoder, out: &mut Vec<u8>) {
        let backdrop =
            |at| self.wanted[self.index(at)].map(|wanted| wanted.backdrop).unwrap_or_default();
        let rows = image::compose(area, self.cell, backdrop, layers);
        // Coarser colours would show as a seam, so they are only for a cell that has too many alone.
        let steps: &[u16] = if area.area() == 1 { &[1, 2, 5, 20] } else { &[1] };
        let Some(sequence) = steps.iter().find_map(|&step| image::encode(&rows, step)) else {
            return halve(area).into_iter().for_each(|half| self.send(half, layers, encoder, out));
        };
        encoder.move_cursor(area.as_position(), out);
        out.extend(sequence.as_bytes());
        // Terminals differ in where an image leaves the cursor.
        encoder.lose_cursor();
        for at in area.positions() {
            let index = self.index(at);
            self.shown[index] = self.wanted[index].map(|wanted| wanted.fingerprint);
        }
        self.pieces.spend(sequence.len());
        self.pixels_sent += image::in_pixels(area, self.cell).area();
        self.sent_images = true;
    }
}

/// Cuts across the side that is longer in pixels.
fn halve(area: Rect) -> [Rect; 2] {
    let Rect { x, y, width, height } = area;
    if height == 1 || width > 2 * height {
        let left = width / 2;
        [Rect { width: left, ..area }, Rect { x: x + left, width: width - left, ..area }]
    } else {
        let top = height / 2;
        [Rect { height: top, ..area }, Rect { y: y + top, height: height - top, ..area }]
    }
}

fn hash(value: impl Hash) -> u32 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish() as u32
}

/// The colours of a cell's upper and lower half, unless it holds text.
fn halves(cell: &Cell) -> Option<[Rgb; 2]> {
    match cell.symbol() {
        " " => Some([cell.bg; 2].map(Rgb::shown_for)),
        "▀" => Some([cell.fg, cell.bg].map(Rgb::shown_for)),
        _ => None,
    }
}
