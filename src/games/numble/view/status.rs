//! The line under the tiles: the last answer in words, or why a guess was refused.

use super::tiles;
use crate::{
    games::numble::{
        code::Clue,
        rules::{Refusal, Seat},
    },
    ui::{self, Frame, Rect, Rgb, text},
};

pub fn draw(frame: &mut Frame, area: Rect, seat: &Seat, refusal: Option<Refusal>) {
    let theme = frame.theme;
    if let Some(refusal) = refusal {
        return draw_refusal(frame, area, seat, refusal);
    }
    let Some(last) = seat.tries.last() else {
        let length = seat.secret.length();
        return frame.center(
            area,
            &format!("The secret has {length} different digits"),
            theme.text,
        );
    };
    let [correct, misplaced, wrong] = last.phrases();
    let pens = tiles::pens(theme).map(Rgb::bold);
    let spans = [
        (&*format!("{}: ", last.guess), theme.text.bold()),
        (&format!("{correct}, "), pens[0]),
        (&format!("{misplaced}, "), pens[1]),
        (&wrong, pens[2]),
    ];
    frame.center_spans(area, &spans);
}

fn draw_refusal(frame: &mut Frame, area: Rect, seat: &Seat, refusal: Refusal) {
    let theme = frame.theme;
    let words = match refusal {
        Refusal::TooShort => format!("Too short: a guess has {} digits", seat.secret.length()),
        Refusal::Repeated(guess, number) => format!("Already tried {guess}, on try {number}"),
        Refusal::Contradicts(guess, number) => {
            let earlier = seat.tries[number - 1];
            let Clue { correct, misplaced } = earlier.supposing(guess);
            let why = format!("With {guess} as the secret it would get {correct} and {misplaced}");
            frame.center(ui::row(area, 1), &why, theme.text);
            let [correct, misplaced, _] = earlier.phrases();
            let brief = format!("Contradicts try {number}: {}", earlier.guess);
            let full = format!("{brief} got {correct}, {misplaced}");
            if text::width(&full) <= area.width { full } else { brief }
        }
    };
    frame.center(area, &words, theme.bad.bold());
}
