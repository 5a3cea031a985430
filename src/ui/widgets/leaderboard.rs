//! Ranked results: the one way that any board is drawn or printed.

use crate::{
    engine::{Entry, Leaderboard, clean_name, clock},
    ui::{self, Frame, Rect, Target, text},
};

/// Columns for the longest name that a host allows.
const NAME_COLUMNS: u16 = 12;

/// A clicked row, counted from 0.
#[derive(Clone, Copy)]
pub struct BoardRow(pub usize);

/// One result in `width` columns. The time is left out where it would crowd the name.
pub fn board_line(rank: u32, entry: &Entry, width: u16) -> String {
    let name = format!("{rank:>2}. {}", clean_name(&entry.name, NAME_COLUMNS.into()));
    let time = if width >= NAME_COLUMNS + 18 {
        format!("{:>7}", clock(entry.millis))
    } else {
        String::new()
    };
    let figures = format!(" {}{time}", entry.score);
    text::pad(&name, width.saturating_sub(text::width(&figures))) + &figures
}

/// A row for each result, with the player's own lit. `empty` stands in for none.
pub fn leaderboard(frame: &mut Frame, area: Rect, board: &Leaderboard, empty: &str) {
    let theme = frame.theme;
    if board.top.is_empty() {
        return frame.center(ui::row(area, area.height / 3), empty, theme.muted);
    }
    let pitch = if area.height > 21 { 2 } else { 1 };
    let rows = board.rows(usize::from(area.height.div_ceil(pitch)));
    for (index, (rank, entry, is_own)) in rows.into_iter().enumerate() {
        let line = ui::row(area, index as u16 * pitch);
        let pen = match rank {
            _ if is_own => theme.ink.bold(),
            1..=3 => theme.text.bold(),
            _ => theme.text.into(),
        };
        if is_own {
            frame.fill(line, theme.yellow.solid());
        }
        frame.left(line, &(board_line(rank, entry, line.width.saturating_sub(1)) + " "), pen);
        frame.clickable(line, Target::new(BoardRow(rank as usize - 1)));
    }
}
