//! Pictures made of blocks: the menu's icon and the instructions.

use super::{
    scenery::Table,
    scoring::{CLEAR_PERCENT, TIME_FOR_A_PERCENT},
    tile::{self, Face, Spot, stature},
};
use crate::{
    engine::Millis,
    game::Lesson,
    ui::{self, BlockSize, Constraint::Length, Flex, Layout, Painter, Rect, ease},
};

/// The blocks of `word` fall into their places one after another, from `start`.
pub fn drop_in(
    painter: &mut Painter,
    word: &str,
    place: impl Fn(usize) -> Spot,
    shadow: f32,
    start: Millis,
) {
    for (index, letter) in word.chars().enumerate() {
        let (spot, face) = (place(index), Face::of(letter, painter));
        let t = painter.progress(start + index as Millis * 50, 300);
        match ease::between(-stature(spot.size), 0, ease::back(t)) {
            0 => {
                spot.draw_shadow(painter, shadow);
                spot.draw(painter, face);
            }
            down if t > 0.0 => spot.moved(0, down).draw_flying(painter, face, 0.0),
            _ => {}
        }
    }
}

/// `word` in the middle of `area` with its feet on the pixel row `floor`. A space is a gap, and
/// a capital is gold.
fn row(
    painter: &mut Painter,
    area: Rect,
    floor: i32,
    size: BlockSize,
    word: &str,
    hop: impl Fn(usize) -> i32,
) {
    let foot = (i32::from(area.x + area.width / 2), floor);
    for (index, letter) in word.char_indices().filter(|(_, letter)| *letter != ' ') {
        let spot = Spot::in_row(foot, area.width.into(), size, index, word.len());
        let look = if letter.is_ascii_uppercase() { Face::gold } else { Face::of };
        spot.moved(0, -hop(index)).draw(painter, look(letter.to_ascii_lowercase(), painter));
    }
}

/// A stack of three blocks. The top one hops when the game is selected.
pub fn icon(painter: &mut Painter, area: Rect, selected: Option<Millis>) {
    let (width, height) = (i32::from(area.width), i32::from(area.height) * 2);
    let size =
        tile::largest(|size| 2 * size.columns() < width && size.height + stature(size) <= height);
    let floor = (i32::from(area.y) * 2 + (height + size.height + stature(size)) / 2 + 1) & !1;
    let t = selected.map_or(1.0, |since| painter.progress(since, 420));
    row(painter, area, floor, size, "bc", |_| 0);
    row(painter, area, floor - size.height, size, "a", |_| ease::between(0, 1, ease::arc(t)) * 2);
}

pub fn how_to_play() -> Lesson {
    let steps = [
        ("Spell", "Type or click blocks to stand them on the board. Backspace puts one back."),
        ("Submit", "Enter scores a word of three blocks or more, and uses them up."),
        (
            "Beat the clock",
            "Seconds you save go to the next word. Run out of words to pass a level.",
        ),
    ];
    let closing = "Space shuffles. Ctrl-U clears the board. Arrows and Tab take blocks too.\n\
        Every heap can be cleared. If you are stuck, the . key ends the level.";
    Lesson::new(&steps, closing, |painter, step, area| {
        let theme = painter.theme;
        let width = i32::from(area.width);
        let fits =
            |size: BlockSize| 3 * size.columns() + 4 <= width && stature(size) < area.height.into();
        let size = tile::largest(fits);
        let rows = stature(size) as u16 / 2;
        let area = ui::centered(area, area.width, 2 * rows + 4);
        let upper = ui::rows(area, 0, rows + (area.height - 2 * rows - 1) / 2);
        let (edge, floor) = (i32::from(upper.bottom()) * 2, i32::from(area.bottom()) * 2 - 2);
        let [heap, board] = [["  m", "ja"], ["", "jam"], ["q z", "ui"]][step];
        if heap.is_empty() {
            painter.center(ui::row(upper, upper.height / 2), "8 + 1 + 3 = 12", theme.good.bold());
        } else {
            painter.fill(upper, theme.paper);
        }
        if step == 2 {
            painter.rect(area.x.into(), edge, width * 2 / 3, 1, theme.green.solid());
        }
        Table::new(area, floor - 1, 1).draw(painter);
        row(painter, area, i32::from(area.y + rows) * 2, size, heap, |_| 0);
        row(painter, area, floor, size, board, |_| 0);
    })
}

pub fn arcade_extras() -> Lesson {
    let bonuses = format!(
        "Clear the heap for {CLEAR_PERCENT}% more. Every {} seconds left add 1%.",
        TIME_FOR_A_PERCENT / 1000
    );
    let clear_bonus = format!("+{CLEAR_PERCENT}%");
    let steps = [
        ("Go long", "Points times length less two. Long words add more time too."),
        ("Strike gold", "The starred block doubles its word. Save it for your best one."),
        ("Finish well", &bonuses),
    ];
    let closing = "The / key buys a hint, - takes back your last word, and . ends the level.\n\
        End it before 0:00, or the quest is over. Level 1 hides an 8-letter word.";
    Lesson::new(&steps, closing, move |painter, step, area| {
        let (word, sum) =
            [("jams", "13 × 2 = 26"), ("Jams", "26 × 2 = 52"), ("done", &clear_bonus)][step];
        let fits = |size: BlockSize| {
            4 * size.columns() < area.width.into() && stature(size) / 2 + 3 <= area.height.into()
        };
        let size = tile::largest(fits);
        let rows = [Length(stature(size) as u16 / 2), Length(1)];
        let [board, line] = Layout::vertical(rows).spacing(1).flex(Flex::Center).areas(area);
        let floor = i32::from(board.bottom()) * 2;
        row(painter, board, floor, size, word, |_| 0);
        painter.center(line, sum, painter.theme.good.bold());
    })
}
