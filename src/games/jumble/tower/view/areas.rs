//! Where everything goes. The smallest window has the bare parts, and each spare row improves one.

use crate::{
    games::jumble::{
        board::WordBoard,
        tile::{self, Spot, full_height},
    },
    ui::{
        self, BlockSize,
        Constraint::{Fill, Length},
        Fit, Flex, Layout, Rect,
    },
};

/// From this width on, the hand is one row and each charm has room for its words under its picture.
pub const WIDE: u16 = 60;
const WIDEST: u16 = 128;
/// The width of a charm as a line of text.
pub const CHARM_LINE: u16 = 20;
/// The rows of a block with the terminal's own letter.
const SMALL_BLOCK: u16 = 3;

pub struct Areas {
    /// Empty in a small window.
    pub tower: Rect,
    /// Everything but the tower.
    pub room: Rect,
    pub gauge: Rect,
    pub rule: Rect,
    pub rack: Rect,
    /// The sum of the word on the board, or a message.
    pub sum: Rect,
    pub board: WordBoard,
    /// The light strip that holds the hand and its line of letters.
    pub paper: Rect,
    pub hand: Rect,
    pub letters: Rect,
    /// Empty in a small window, where the footer's hints serve as buttons.
    pub buttons: Rect,
}

/// The rows that each part takes.
#[derive(Clone, Copy)]
struct Heights {
    rack: u16,
    /// Without a row of its own, the sum is written on the board's edge.
    sum: u16,
    board: u16,
    hand: u16,
    buttons: u16,
}

/// Gives one part more room. It is told whether the window is wide.
type Improvement = fn(&mut Heights, bool);

impl Heights {
    fn all(self) -> [u16; 8] {
        [1, 1, self.rack, self.sum, self.board, self.hand, 1, self.buttons]
    }

    fn total(self) -> u16 {
        self.all().iter().sum()
    }

    fn best_for(area: Rect) -> Self {
        let is_wide = area.width >= WIDE;
        let hand_rows = if is_wide { 1 } else { 2 };
        // The most useful come first. Each has the least width that it needs.
        let improvements: [(u16, Improvement); 11] = [
            (0, |heights, _| heights.sum = 1),
            (0, |heights, is_wide| heights.rack = if is_wide { 6 } else { 7 }),
            (0, |heights, _| heights.board = 5),
            (0, |heights, _| heights.board = 8),
            (0, |heights, _| heights.buttons = 1),
            (0, |heights, _| heights.hand += 1),
            (96, |heights, _| heights.hand = 7),
            (0, |heights, _| heights.buttons = 2),
            (90, |heights, _| heights.rack = 10),
            (0, |heights, _| heights.sum = 2),
            (WIDEST, |heights, _| heights.board = 15),
        ];
        let bare = Self {
            rack: 3,
            sum: 0,
            board: SMALL_BLOCK + 1,
            hand: hand_rows * SMALL_BLOCK,
            buttons: 0,
        };
        improvements.into_iter().fold(bare, |heights, (least_width, improve)| {
            let mut better = heights;
            improve(&mut better, is_wide);
            let fits = area.width >= least_width && better.total() <= area.height;
            if fits { better } else { heights }
        })
    }
}

impl Areas {
    pub fn new(area: Rect) -> Self {
        let tower_width = if Fit::of(area) == Fit::Full { (area.width / 5).max(17) } else { 0 };
        let [tower, room] = ui::beside(area, [Length(tower_width), Fill(1)]);
        let inner = ui::centered(room, WIDEST, room.height);
        let heights = Heights::best_for(inner);
        if heights.total() > inner.height && inner.width >= WIDE + CHARM_LINE {
            return Self::beside_rack(room, inner);
        }
        let [gauge, rule, rack, sum, board, hand, letters, buttons] = heights.all();
        let groups = [gauge + rule, rack, sum + board, hand + letters + buttons];
        let [top, rack, middle, bottom] =
            Layout::vertical(groups).flex(Flex::SpaceBetween).areas(inner);
        let [gauge, rule] = ui::stack(top, [gauge, rule]);
        let [sum, board] = ui::stack(middle, [sum, board]);
        let board = WordBoard::new(board);
        let sum = if sum.is_empty() { board.edge() } else { sum };
        let [hand, letters, buttons] = ui::stack(bottom, [hand, letters, buttons]);
        let paper = Rect { x: room.x, width: room.width, ..bottom };
        Self { tower, room, gauge, rule, rack, sum, board, paper, hand, letters, buttons }
    }

    /// In a window of few rows, the charms and the floor's rule stand at the left.
    fn beside_rack(room: Rect, inner: Rect) -> Self {
        let [side, main] = ui::beside(inner, [Length(CHARM_LINE), Fill(1)]);
        let [rack, rule] = ui::stack(side, [Fill(1), Length(3)]);
        let row = Length(1);
        let heights = [row, Fill(1), row, Length(SMALL_BLOCK + 1), Length(SMALL_BLOCK), row];
        let [gauge, _, sum, board, hand, letters] = ui::stack(main, heights);
        let board = WordBoard::new(board);
        let paper = hand.union(letters);
        let tower = Rect::ZERO;
        let buttons = Rect::ZERO;
        Self { tower, room, gauge, rule, rack, sum, board, paper, hand, letters, buttons }
    }

    /// The rows in which a word stands.
    pub fn word(&self) -> Rect {
        Rect { height: self.board.edge().y - self.board.area.y, ..self.board.area }
    }

    /// The place of slot `slot` in a hand of `count`.
    pub fn in_hand(&self, slot: usize, count: usize) -> Spot {
        let rows = if self.hand.width >= WIDE { 1 } else { 2 };
        let columns = count.div_ceil(rows).max(1);
        let height = self.hand.height / rows as u16;
        let spare = self.hand.height - height * rows as u16;
        let row = ui::rows(self.hand, spare + (slot / columns) as u16 * height, height);
        in_row(row, slot % columns, columns.min(count - slot / columns * columns), columns)
    }
}

/// Block `index` of `count` at the foot of `area`, in the size at which `most` would fit.
pub fn in_row(area: Rect, index: usize, count: usize, most: usize) -> Spot {
    let width = i32::from(area.width);
    let fits = |size: BlockSize| {
        size.columns() * most as i32 <= width && full_height(size) <= 2 * i32::from(area.height)
    };
    let size = tile::largest(fits);
    let pitch = (size.columns() + 1).min(width / most as i32);
    let left = i32::from(area.x) + (width - pitch * (count as i32 - 1) - size.columns()) / 2;
    let x = left + pitch * index as i32 + size.columns() / 2;
    Spot { foot: (x, i32::from(area.bottom()) * 2), size }
}
