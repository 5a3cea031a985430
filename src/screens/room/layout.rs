//! Where the parts of a room go in a window of any size.

use crate::{
    multiplayer::RoomKind,
    player::room::Attendee,
    ui::{
        self,
        Constraint::{Fill, Length},
        Fit, Painter, Rect, SpareRows, Style, text,
    },
};

/// A body with fewer rows than this has its seats at the side.
const STACKED_HEIGHT: u16 = 18;

/// A part for which there is no room is empty.
pub struct Areas {
    pub tabs: Rect,
    pub art: Rect,
    pub headline: Rect,
    pub heading: Rect,
    pub seats: Rect,
    pub invitation: Rect,
    pub status: Rect,
    pub reactions: Rect,
    pub buttons: Rect,
}

impl Areas {
    /// Rows are given out by need: words first, then the seats, then art and the buttons, whose
    /// jobs the footer does too.
    pub fn new(whole: Rect, seat_rows: u16, has_tabs: bool) -> Self {
        let fit = Fit::of(whole);
        let area = ui::centered(whole, (whole.width - 2).min(124), whole.height);
        if fit == Fit::Short && whole.height < STACKED_HEIGHT {
            let [tabs, middle, reactions] = ui::stack(area, [Length(1), Fill(1), Length(1)]);
            let [words, _, seats] = ui::beside(middle, [Length(38), Length(2), Fill(1)]);
            return Self { tabs, seats, reactions, ..in_one_column(words, 0, 0, 0) };
        }
        let tab_rows = u16::from(has_tabs || fit == Fit::Full);
        in_one_column(area, tab_rows, seat_rows, if area.width < 64 { 2 } else { 1 })
    }
}

/// The arguments are the rows that each of those parts asks for.
fn in_one_column(area: Rect, tabs: u16, seats: u16, reactions: u16) -> Areas {
    let lines = if area.width < 78 { 2 } else { 1 };
    let (most_art, most_seats, gap) = match area.height {
        42.. if lines == 1 => (12, 18, 1),
        33.. => (8, 12, 1),
        _ => (6, 0, 0),
    };
    let mut spare = SpareRows(area.height.saturating_sub(tabs + 2 + lines + reactions + 4 * gap));
    let seats = spare.up_to(if seats > 0 { seats.max(most_seats) } else { 0 });
    let mut invitation = spare.up_to(1);
    let mut art = spare.all_or_none(2);
    invitation += spare.up_to(lines - 1);
    let heading = 1 + spare.up_to(lines - 1);
    let buttons = spare.all_or_none(2);
    art += spare.up_to(most_art - 2) * u16::from(art > 0);
    let heights =
        [tabs, gap, art, 1, heading, gap, seats, invitation, gap, lines, reactions, gap, buttons];
    let [tabs, _, art, headline, heading, _, seats, invitation, _, status, reactions, _, buttons] =
        ui::stack(area, heights);
    Areas { tabs, art, headline, heading, seats, invitation, status, reactions, buttons }
}

/// Draws the first of `tries` that fits `area`, wrapped and centred.
pub fn draw_fitting(
    painter: &mut Painter,
    area: Rect,
    tries: impl IntoIterator<Item = String>,
    style: Style,
) {
    let mut wrapped = tries.into_iter().map(|words| text::wrap(&words, area.width));
    let lines = wrapped.find(|lines| lines.len() <= area.height.into()).unwrap_or_default();
    for (line, row) in lines.iter().zip(area.rows()) {
        painter.center(row, line, style);
    }
}

/// `parts` on one line if they fit it, and otherwise a line each.
pub fn join_to_fit(parts: &[String], columns: u16) -> String {
    let line = parts.join(" · ");
    if text::width(&line) <= columns { line } else { parts.join("\n") }
}

/// How to bring a friend, or for a room of two how its race works, from the longest way to say it.
pub fn invitations(attendee: &Attendee, columns: u16) -> Vec<String> {
    let command = attendee.membership.invitation();
    match attendee.code() {
        // A command is easier to copy when it is not broken to make room for a lead.
        Some(code) if columns < 78 => {
            vec![format!("A friend runs:\n{command}"), command, format!("Room code {code}")]
        }
        Some(code) => vec![
            format!("Room code {code}. A friend runs: {command}"),
            format!("Room code {code}, or {command}"),
            command,
            format!("Room code {code}"),
        ],
        None if attendee.view.kind == RoomKind::Open => Vec::new(),
        None => vec![
            "The same game for both. The higher score wins, then the faster game".into(),
            "The higher score wins".into(),
        ],
    }
}
