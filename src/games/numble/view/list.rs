//! Where each part of the list of tries stands: as blocks where there is room, and as lines of
//! text where there is not.

use std::ops::Range;

use super::pieces::SHORT;
use crate::{
    games::numble::rules::Seat,
    ui::{self, BlockSize, Painter, Rect, Size},
};

/// Columns for a try's number, and a mark after it.
pub const NUMBER: u16 = 3;

/// One way to lay a try out, in columns.
#[derive(Clone, Copy)]
struct Spacing {
    /// From the edge of a guess to its first digit, and from one digit to the next.
    inset: u16,
    digit: u16,
    /// From the guess to the first count, and the width of each.
    gap: u16,
    chip: u16,
}

const NARROW: Spacing = Spacing { inset: 1, digit: 2, gap: 1, chip: 3 };
const ROOMY: Spacing = Spacing { inset: 2, digit: 3, gap: 1, chip: 5 };

/// The sizes of block, largest first: each with its rows, and how many tries must fit as blocks.
const BLOCKS: [(BlockSize, u16, u16); 2] = [(BlockSize::LARGE, 6, 10), (SHORT, 4, 6)];

#[derive(Clone)]
pub struct List {
    spacing: Spacing,
    pub length: u16,
    pub limit: u16,
    /// Rows to a try that is a line of text.
    pub pitch: u16,
    /// The tries that are blocks: the latest, where not all of them fit.
    pub tall: Range<u16>,
    tall_pitch: u16,
    pub block: BlockSize,
}

impl List {
    /// The largest that fits.
    pub fn new(painter: &Painter, room: Size, seat: &Seat) -> Self {
        let (length, limit) = (seat.secret.length() as u16, seat.limit() as u16);
        let pitch = ((room.height - 1) / limit).clamp(1, 3);
        let narrow =
            Self { spacing: NARROW, length, limit, pitch, tall: 0..0, tall_pitch: 0, block: SHORT };
        let as_blocks = BLOCKS.into_iter().filter_map(|(block, tall_pitch, fewest)| {
            let count = (room.height.saturating_sub(1 + limit) / (tall_pitch - 1)).min(limit);
            let end = (seat.tries.len() as u16 + 1).clamp(count, limit);
            let spacing = Spacing { inset: 3, digit: block.columns() as u16 + 1, gap: 4, chip: 7 };
            (count >= fewest && painter.has_half_blocks()).then_some(Self {
                spacing,
                pitch: 1,
                tall: end - count..end,
                tall_pitch,
                block,
                ..narrow
            })
        });
        let roomy = (pitch > 1).then_some(Self { spacing: ROOMY, ..narrow.clone() });
        as_blocks.chain(roomy).find(|list| list.width() <= room.width).unwrap_or(narrow)
    }

    pub fn has_blocks(&self) -> bool {
        !self.tall.is_empty()
    }

    fn guess_width(&self) -> u16 {
        2 * self.spacing.inset + self.spacing.digit * (self.length - 1) + 1
    }

    pub fn width(&self) -> u16 {
        NUMBER + self.guess_width() + self.spacing.gap + 3 * self.spacing.chip + 2
    }

    pub fn height(&self) -> u16 {
        self.top_of(self.limit)
    }

    pub fn top_of(&self, index: u16) -> u16 {
        let tall = index.clamp(self.tall.start, self.tall.end) - self.tall.start;
        1 + tall * self.tall_pitch + (index - tall) * self.pitch
    }

    /// The row in which a try has its number.
    pub fn line_of(&self, area: Rect, index: u16) -> Rect {
        let rows = if self.tall.contains(&index) { self.tall_pitch } else { self.pitch - 1 };
        ui::row(area, self.top_of(index) + rows / 2)
    }

    pub fn guess_in(&self, line: Rect) -> Rect {
        Rect { x: line.x + NUMBER, width: self.guess_width(), ..line }
    }

    /// Where a digit's block starts, and how far into the guess its text stands.
    pub fn indents(&self, place: u16) -> (u16, u16) {
        (self.spacing.digit * place, self.spacing.digit * place + self.spacing.inset)
    }

    pub fn chip_in(&self, line: Rect, tile: usize) -> Rect {
        let Spacing { gap, chip, .. } = self.spacing;
        Rect {
            x: self.guess_in(line).right() + gap + tile as u16 * (chip + 1),
            width: chip,
            ..line
        }
    }
}
