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
    time::{Duration, Instant},
};

use ratatui::{
    backend::Backend,
    buffer::{Buffer, Cell, CellWidth},
};

pub use self::image::REGISTERS;
use self::{
    image::ImageLayer,
    pieces::{Pieces, Urgency},
};
use super::Conditions;
use crate::{
    terminal::encoder::Encoder,
    ui::{Pictures, Placement, Position, Rect, Rgb, Size},
};

/// xterm cuts off an image that is wider or taller than this.
const LONGEST_SIDE: u16 = 1000;
/// Under rations, the pixels of an image that can wait. It takes about as many bytes as a frame of
/// cells, so a key is answered no later than without images.
const LARGEST_PATCH: u32 = 2400;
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

/// What the terminal has in one cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shown {
    Text,
    /// A resting piece as it was drawn before, until the image of these pictures has been sent.
    Placeholder {
        pictures: u32,
    },
    Image(Fingerprint),
}

/// A cell that is to show an image.
#[derive(Clone, Copy)]
struct Covered {
    fingerprint: Fingerprint,
    /// The colours of its upper and lower half, under the pictures.
    backdrop: [Rgb; 2],
    /// How soon a picture that is new here in this frame must be sent.
    arrival: Option<Urgency>,
}

pub struct Sixel {
    pieces: Pieces,
    cell: Size,
    window: Size,
    /// These two go row by row. A cell that is to be text has `None` in `wanted`.
    shown: Vec<Shown>,
    wanted: Vec<Option<Covered>>,
    /// This frame's pictures, from the bottom up.
    layers: Vec<ImageLayer>,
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
            layers: Vec::new(),
            uncovered: Vec::new(),
            pixels_sent: 0,
            sent_images: false,
        }
    }

    pub fn begin(&mut self, conditions: Conditions) -> &mut dyn Pictures {
        self.pieces.begin(conditions, mem::take(&mut self.sent_images));
        &mut self.pieces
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
        self.shown.resize(buffer.content.len(), Shown::Text);
        self.wanted = vec![None; buffer.content.len()];
        self.layers.clear();
        // An image on the last row makes several terminals scroll.
        let allowed = Rect { height: buffer.area.height.saturating_sub(1), ..buffer.area };
        for placement in placements {
            let Some(drawn) = self.pieces.drawn(placement.id) else { continue };
            let layer = ImageLayer::new(drawn.picture.clone(), placement, self.cell);
            let own = hash((drawn.subject, layer.at));
            let arrival = self.pieces.arrival(drawn);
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
                let arrival = arrival.max(below.and_then(|below| below.arrival));
                self.wanted[index] = Some(Covered { fingerprint, backdrop, arrival });
            }
            self.layers.push(layer);
        }
        for ((at, wanted), shown) in buffer.area.positions().zip(&self.wanted).zip(&mut self.shown)
        {
            match wanted {
                Some(Covered { arrival: Some(Urgency::Later), fingerprint, .. }) => {
                    *shown = Shown::Placeholder { pictures: fingerprint.pictures };
                }
                None if *shown != Shown::Text => {
                    *shown = Shown::Text;
                    self.uncovered.push((at, buffer[at].clone()));
                }
                _ => {}
            }
        }
    }

    /// Makes the encoder write over the images that should go, and over no other.
    pub fn amend_cells(&mut self, encoder: &mut Encoder) {
        let uncovered = mem::take(&mut self.uncovered);
        let Ok(()) = encoder.draw(uncovered.iter().map(|(at, cell)| (at.x, at.y, cell)));
        encoder.discard(|at| self.shown[self.index(at)] != Shown::Text);
    }

    /// Appends the images that changed. `out` holds this frame's cells, as far as there was room.
    /// Returns how soon to draw again, if a piece is still waiting for its picture.
    pub fn show(&mut self, encoder: &mut Encoder, out: &mut Vec<u8>) -> Option<Duration> {
        // A cell that has yet to be written would wipe out its image.
        for at in encoder.pending_cells() {
            let index = self.index(at);
            self.wanted[index] = None;
        }
        if self.pixels_sent > REFRESH_AFTER {
            self.pixels_sent = 0;
            // A fingerprint that no longer matches gets its cell sent again, without hurry.
            for shown in &mut self.shown {
                if let Shown::Image(fingerprint) = shown {
                    fingerprint.backdrop ^= 1;
                }
            }
        }
        // Play comes first: images get what the cells leave of the ration.
        self.pieces.release_reserved();
        self.pieces.spend(out.len());
        for urgency in [Urgency::Now, Urgency::Later] {
            for at in Rect::from(self.window).positions() {
                if self.is_stale(at, urgency)
                    && (urgency == Urgency::Now || self.pieces.has_bytes())
                {
                    self.send(self.area_from(at, urgency), encoder, out);
                }
            }
        }
        self.pieces.is_patching =
            Rect::from(self.window).positions().any(|at| self.is_stale(at, Urgency::Later));
        self.pieces.next_frame
    }

    /// Whether a cell needs an image with at least this urgency. It needs one now if a piece would be
    /// missing or would leave a trail.
    fn is_stale(&self, at: Position, urgency: Urgency) -> bool {
        let index = self.index(at);
        let Some(Covered { fingerprint, arrival, .. }) = self.wanted[index] else { return false };
        match self.shown[index] {
            shown if urgency == Urgency::Later => shown != Shown::Image(fingerprint),
            Shown::Text => arrival == Some(Urgency::Now),
            Shown::Placeholder { pictures } | Shown::Image(Fingerprint { pictures, .. }) => {
                pictures != fingerprint.pictures
            }
        }
    }

    /// A rectangle of covered cells that has the stale cell `corner` at its top left, and takes in as
    /// many others as it can without much waste.
    fn area_from(&self, corner: Position, urgency: Urgency) -> Rect {
        let is_covered = |at: Position| self.wanted[self.index(at)].is_some();
        let is_patch = urgency == Urgency::Later && self.pieces.is_rationed();
        let is_too_large = |area: Rect| {
            let pixels = image::in_pixels(area, self.cell);
            pixels.width.max(pixels.height) > LONGEST_SIDE
                || (is_patch && pixels.area() > LARGEST_PATCH)
        };
        let mut area = Rect::from((corner, Size::new(1, 1)));
        for at in (corner.x..self.window.width).map(|x| Position { x, ..corner }) {
            let wider = Rect { width: at.x + 1 - corner.x, ..area };
            if !is_covered(at) || at.x > area.right() + GAP || is_too_large(wider) {
                break;
            } else if self.is_stale(at, urgency) {
                area = wider;
            }
        }
        while area.bottom() < self.window.height {
            let row = Rect { y: area.bottom(), height: 1, ..area };
            let stale = row.positions().filter(|at| self.is_stale(*at, urgency)).count();
            if !row.positions().all(is_covered)
                || stale * 2 < usize::from(row.width)
                || is_too_large(area.union(row))
            {
                break;
            }
            area = area.union(row);
        }
        area
    }

    fn send(&mut self, area: Rect, encoder: &mut Encoder, out: &mut Vec<u8>) {
        let backdrop =
            |at| self.wanted[self.index(at)].map(|wanted| wanted.backdrop).unwrap_or_default();
        let rows = image::compose(area, self.cell, backdrop, &self.layers);
        // Coarser colours would show as a seam, so they are only for a cell that has too many alone.
        let steps: &[u16] = if area.area() == 1 { &[1, 2, 5, 20] } else { &[1] };
        let Some(sequence) = steps.iter().find_map(|&step| image::encode(&rows, step)) else {
            return halve(area).into_iter().for_each(|half| self.send(half, encoder, out));
        };
        let start = out.len();
        // A placeholder may hold letters, which some terminals would keep under the image.
        let is_placeholder = |at| matches!(self.shown[self.index(at)], Shown::Placeholder { .. });
        for row in area.rows().filter(|row| row.positions().any(is_placeholder)) {
            encoder.move_cursor(row.as_position(), out);
            out.extend(format!("\x1b[{}X", row.width).as_bytes());
        }
        encoder.move_cursor(area.as_position(), out);
        out.extend(sequence.as_bytes());
        // Terminals differ in where an image leaves the cursor.
        encoder.lose_cursor();
        for at in area.positions() {
            let index = self.index(at);
            self.shown[index] =
                self.wanted[index].map_or(Shown::Text, |wanted| Shown::Image(wanted.fingerprint));
        }
        self.pieces.spend(out.len() - start);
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
