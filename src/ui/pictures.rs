//! Where the pictures of pieces lie in a frame. A picture covers the cells under it, text and all,
//! so whatever is drawn over a piece is cut out of its picture.

use super::{Piece, Position, Rect, Size, Subject};

/// The pictures that a terminal holds.
pub trait Pictures {
    /// The size of a cell in pixels.
    fn cell(&self) -> Size;

    /// Whether bytes are so short that what moves is drawn in cells.
    fn is_rationed(&self) -> bool {
        false
    }

    /// A picture of `subject` or of something very like it, if one can be had for this frame. `at`
    /// is the top left of the piece's box, in pixels of the window.
    fn get(&mut self, subject: Subject, at: (i32, i32)) -> Option<Picture>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture {
    pub id: u32,
    pub size: Size,
    /// Where its top left is, in pixels from that of the piece's box.
    pub origin: (i32, i32),
}

/// A picture, or a part of one, on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    pub id: u32,
    /// The part, in the picture's pixels; `None` for all of it.
    pub part: Option<Rect>,
    pub cell: Position,
    /// Pixels into that cell.
    pub offset: Position,
    /// One more than the highest that it lies over.
    pub layer: u16,
}

struct Laid {
    picture: Picture,
    /// Its top left, in pixels of the window.
    at: (i32, i32),
    /// The cells that it reaches, and those of them in which it shows.
    reach: Rect,
    visible: Vec<Rect>,
    layer: u16,
    is_scenery: bool,
}

pub struct Layers<'a> {
    pictures: &'a mut dyn Pictures,
    pub cell: Size,
    laid: Vec<Laid>,
}

impl<'a> Layers<'a> {
    pub fn new(pictures: &'a mut dyn Pictures) -> Self {
        Self { cell: pictures.cell(), pictures, laid: Vec::new() }
    }

    pub fn is_rationed(&self) -> bool {
        self.pictures.is_rationed()
    }

    /// Returns false when there is no picture of it.
    pub fn lay(&mut self, piece: &Piece, clip: Rect) -> bool {
        let wide = f32::from(self.cell.width);
        let tall = f32::from(self.cell.height);
        let at = ((piece.at.0 * wide).round() as i32, (piece.at.1 * tall / 2.0).round() as i32);
        let Some(picture) = self.pictures.get(Subject::of(piece, self.cell), at) else {
            return false;
        };
        let x = (at.0 + picture.origin.0) as f32;
        let y = (at.1 + picture.origin.1) as f32;
        let left = (x / wide) as u16;
        let right = ((x + f32::from(picture.size.width)) / wide).ceil() as u16;
        let top = (y / tall) as u16;
        let bottom = ((y + f32::from(picture.size.height)) / tall).ceil() as u16;
        let reach = Rect::new(left, top, right - left, bottom - top).intersection(clip);
        if !reach.is_empty() {
            let under = self.laid.iter().filter(|laid| laid.reach.intersects(reach));
            let layer = under.map(|laid| laid.layer).max().unwrap_or(0) + 1;
            self.laid.push(Laid {
                picture,
                at: (x as i32, y as i32),
                reach,
                visible: vec![reach],
                layer,
                is_scenery: piece.is_scenery(),
            });
        }
        true
    }

    /// Cuts out the cells under a rectangle of half-block pixels. What `is_slight`, a spark or a
    /// line, passes behind everything but scenery.
    pub fn cut_out(
        &mut self,
        (x, y): (i32, i32),
        (width, height): (i32, i32),
        clip: Rect,
        is_slight: bool,
    ) {
        if width <= 0 || height <= 0 {
            return;
        }
        let edges = [x, y >> 1, x + width, (y + height + 1) >> 1];
        let [x, y, right, bottom] = edges.map(|edge| edge.clamp(0, u16::MAX.into()) as u16);
        let hole = Rect::new(x, y, right - x, bottom - y).intersection(clip);
        for laid in self.laid.iter_mut().filter(|laid| {
            !hole.is_empty() && laid.reach.intersects(hole) && (laid.is_scenery || !is_slight)
        }) {
            laid.visible = laid.visible.iter().flat_map(|area| around(*area, hole)).collect();
        }
    }

    pub fn placements(&self) -> Vec<Placement> {
        let parts =
            self.laid.iter().flat_map(|laid| laid.visible.iter().map(move |area| (laid, *area)));
        parts.map(|(laid, area)| laid.placement(area, self.cell)).collect()
    }
}

impl Laid {
    fn placement(&self, area: Rect, cell: Size) -> Placement {
        // Along one axis: where the part starts in the picture, its length, and its offset in the cell.
        let axis = |cells: (u16, u16), cell: u16, at: i32, length: u16| {
            let [from, to] = [cells.0, cells.1].map(|edge| i32::from(edge) * i32::from(cell) - at);
            let start = from.max(0);
            [start, to.min(length.into()) - start, start - from].map(|pixels| pixels as u16)
        };
        let Picture { id, size, .. } = self.picture;
        let [x, width, across] =
            axis((area.left(), area.right()), cell.width, self.at.0, size.width);
        let [y, height, down] =
            axis((area.top(), area.bottom()), cell.height, self.at.1, size.height);
        let part = Some(Rect { x, y, width, height }).filter(|part| part.as_size() != size);
        Placement {
            id,
            part,
            cell: area.as_position(),
            offset: Position::new(across, down),
            layer: self.layer,
        }
    }
}

/// What is left of `area` without `hole`.
fn around(area: Rect, hole: Rect) -> Vec<Rect> {
    let hole = hole.intersection(area);
    if hole.is_empty() {
        return vec![area];
    }
    let parts = [
        Rect { height: hole.y - area.y, ..area },
        Rect { y: hole.bottom(), height: area.bottom() - hole.bottom(), ..area },
        Rect { x: area.x, width: hole.x - area.x, ..hole },
        Rect { x: hole.right(), width: area.right() - hole.right(), ..hole },
    ];
    parts.into_iter().filter(|part| !part.is_empty()).collect()
}
