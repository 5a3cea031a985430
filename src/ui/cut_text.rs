//! For tests: a note of each line of text that did not reach the screen whole.

use std::cell::RefCell;

use ratatui::buffer::{Buffer, Cell};

use super::contrast;

thread_local! {
    static FAULTS: RefCell<Vec<String>> = RefCell::default();
}

/// Rules, dots and single marks are decoration, and may go under an edge or a word.
pub fn note(line: &str, fault: &str) {
    if line.chars().filter(|c| c.is_alphanumeric()).count() > 1 {
        FAULTS.with_borrow_mut(|faults| faults.push(format!("{line:?} {fault}")));
    }
}

/// What is cut, overlapped or faint in the picture that `draw` makes.
pub fn faults(draw: impl FnOnce() -> Buffer) -> Vec<String> {
    FAULTS.take();
    let is_faint = |cell: &&Cell| {
        cell.symbol().starts_with(char::is_alphanumeric)
            && contrast::ratio(cell.fg, cell.bg) < contrast::LEAST
    };
    let faint: String = draw().content.iter().filter(is_faint).map(Cell::symbol).collect();
    let mut faults = FAULTS.take();
    faults.extend((!faint.is_empty()).then(|| format!("{faint:?} is faint")));
    faults
}
