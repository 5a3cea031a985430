//! Today's own instructions: stars, streaks and the card.

use crate::{
    game::{Lesson, stars_text},
    ui::{self, Painter, Rect, font, widgets::stars},
};

pub fn lesson() -> Lesson {
    let steps = [
        ("Earn stars", "Each daily gives you one go, and up to three stars for your score."),
        ("Keep a streak", "One star in any daily keeps your streak. A day with none ends it."),
        ("Share the day", "The card has your stars and scores, and gives no answer away."),
    ];
    let closing = "Each game also has a streak of its own. New dailies come at midnight.";
    Lesson::new(&steps, closing, |painter, step, area| match step {
        0 => stars(painter, ui::centered(area, 36, 6), 2, None),
        1 => font::title(painter, area, "7", &[painter.theme.orange], None),
        _ => draw_card(painter, area),
    })
}

fn draw_card(painter: &mut Painter, area: Rect) {
    let rows = ui::centered(area, 18, 3).rows();
    for (row, (earned, result)) in
        rows.zip([(3, "Numble 1020"), (1, "Shape Pop 900"), (2, "Jumble 240")])
    {
        let line = format!("{} {result}", stars_text(earned, painter.look.ascii));
        painter.left(row, &line, painter.theme.text);
    }
}
