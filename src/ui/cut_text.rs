//! For tests: a note of each line of text that did not reach the screen whole.

use std::cell::RefCell;

thread_local! {
    static FAULTS: RefCell<Vec<String>> = RefCell::default();
}

/// Rules, dots and single marks are decoration, and may go under an edge or a word.
pub fn note(line: &str, fault: &str) {
    if line.chars().filter(|c| c.is_alphanumeric()).count() > 1 {
        FAULTS.with_borrow_mut(|faults| faults.push(format!("{line:?} {fault}")));
    }
}

pub fn take() -> Vec<String> {
    FAULTS.take()
}
