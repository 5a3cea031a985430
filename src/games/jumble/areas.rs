//! Where everything goes in a quest, at any window size.

use super::{board::WordBoard, grid::Grid, letter_line, stage::Stage};
use crate::ui::{
    self,
    Constraint::{Fill, Length},
    Fit, Rect,
};

const BUTTON_WIDTH: u16 = 11;

pub struct Areas {
    /// The light part, which holds the heap and its line of letters.
    pub paper: Rect,
    pub heap: Rect,
    pub letters: Rect,
    /// The dark part, which holds the time bar and everything below.
    pub night: Rect,
    /// The rows over an empty board, which hold a word's meaning.
    pub meaning: Rect,
    pub board: WordBoard,
    /// The line for hints and a word's sum.
    pub extras: Rect,
    pub caption: Rect,
    /// The middle one is empty where the caption stands between the others.
    pub buttons: [Rect; 3],
}

impl Areas {
    pub fn new(area: Rect, stage: &Stage) -> Self {
        let fit = Fit::of(area);
        let blocks = stage.level.blocks();
        let letter_rows = letter_line::rows(blocks, area.width);
        let extras_rows = u16::from(stage.rule_set.has_extras() || fit == Fit::Full);
        let caption_rows = u16::from(fit == Fit::Narrow);
        let least_night = WordBoard::LEAST_ROWS + extras_rows + caption_rows + 1;
        let paper_rows = (area.height / 2)
            .max(Grid::least_rows(area.width, blocks) + letter_rows)
            .min(area.height.saturating_sub(least_night));
        let [paper, night] = ui::stack(area, [Length(paper_rows), Fill(1)]);
        let [heap, letters] = ui::stack(paper, [Fill(1), Length(letter_rows)]);

        let button_rows = 1 + u16::from(night.height >= if fit == Fit::Narrow { 13 } else { 19 });
        let room = night.height.saturating_sub(extras_rows + caption_rows + button_rows);
        // The time bar is half a row high, so small blocks can share its row.
        let bar_rows = u16::from(room > 4);
        let board_rows = WordBoard::new(Rect { height: room - bar_rows, ..night }).area.height;
        let heights = [bar_rows, board_rows, extras_rows, caption_rows, button_rows];
        let [_, board, extras, own_row, controls] = ui::stack(night, heights);
        let board = WordBoard::new(board);
        let line =
            |row: Rect| ui::centered(row, board.area.width.saturating_sub(2).min(96), row.height);
        let side = Length(BUTTON_WIDTH);
        let [left, middle, right] = ui::beside(line(controls), [side, Fill(1), side]);
        let (caption, middle) = match fit {
            Fit::Narrow => (line(own_row), ui::centered(middle, BUTTON_WIDTH, middle.height)),
            _ => (middle, Rect::ZERO),
        };
        let below_bar = ui::rows(night, 1, night.height);
        let meaning = ui::inset(board.above(), if fit == Fit::Full { 4 } else { 1 }, 0);
        Self {
            paper,
            heap,
            letters,
            night,
            meaning: meaning.intersection(below_bar),
            board,
            extras: line(extras),
            caption,
            buttons: [left, middle, right],
        }
    }
}
