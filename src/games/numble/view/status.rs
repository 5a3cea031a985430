//! The line under the tiles: the last answer in words, or why a guess was refused.

use super::tiles;
use crate::{
    games::numble::{
        action::DigitMark,
        code::Clue,
        rules::{Refusal, Seat},
    },
    ui::{self, Painter, Rect, Rgb, Span, text},
};

pub const PLAYER_NAMES: [&str; 2] = ["Player 1", "Player 2"];

/// Asks which digit is to get `mark`.
pub fn ask_for_digit(painter: &mut Painter, area: Rect, mark: DigitMark) {
    let theme = painter.theme;
    match mark {
        DigitMark::RuledOut => painter.center(area, "Rule out which digit?", theme.bad.bold()),
        _ => painter.center(area, "Which digit is certain?", tiles::certain(theme).bold()),
    }
}

pub fn draw(painter: &mut Painter, area: Rect, seat: &Seat, refusal: Option<Refusal>) {
    let theme = painter.theme;
    if let Some(refusal) = refusal {
        return draw_refusal(painter, area, seat, refusal);
    }
    let Some(last) = seat.tries.last() else {
        let words = format!("The secret has {} different digits", seat.secret.length());
        return painter.center(area, &words, theme.text);
    };
    let [correct, misplaced, wrong] = last.phrases();
    let styles = tiles::text_colors(theme).map(Rgb::bold);
    let spans = [
        Span::styled(format!("{}: ", last.guess), theme.text.bold()),
        Span::styled(format!("{correct}, "), styles[0]),
        Span::styled(format!("{misplaced}, "), styles[1]),
        Span::styled(&wrong, styles[2]),
    ];
    painter.center_spans(area, spans);
}

fn draw_refusal(painter: &mut Painter, area: Rect, seat: &Seat, refusal: Refusal) {
    let theme = painter.theme;
    let words = match refusal {
        Refusal::TooShort => format!("Too short: a guess has {} digits", seat.secret.length()),
        Refusal::Repeated(guess, number) => format!("Already tried {guess}, on try {number}"),
        Refusal::Contradicts(guess, number) => {
            let earlier = seat.tries[number - 1];
            let Clue { correct, misplaced } = earlier.supposing(guess);
            let why = format!("With {guess} as the secret it would get {correct} and {misplaced}");
            if area.height > 1 && text::width(&why) <= area.width {
                painter.center(ui::row(area, 1), &why, theme.text);
            }
            let [correct, misplaced, _] = earlier.phrases();
            let brief = format!("Contradicts try {number}: {}", earlier.guess);
            let full = format!("{brief} got {correct}, {misplaced}");
            text::fitting(area.width, [full, brief])
        }
    };
    painter.center(area, &words, theme.bad.bold());
}
