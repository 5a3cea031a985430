//! The page of instructions for each set of rules.

use ratatui::layout::Margin;

use super::{
    art,
    board::WordBoard,
    rule_set::{ARCADE_BONUS_RATES, BonusRates},
    tile::{self, Spot, full_height},
};
use crate::{
    game::Lesson,
    ui::{self, Painter, Rect},
};

pub fn classic() -> Lesson {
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
    Lesson::new(&steps, closing, |painter, step, area| match step {
        0 => draw_play(painter, area, Above::Heap("  m"), "ja"),
        1 => draw_play(painter, area, Above::Sum("8 + 1 + 3 = 12"), "jam"),
        _ => draw_play(painter, area, Above::HeapAndClock("q z"), "ui"),
    })
}

/// This page serves the daily too, which is one level of these rules.
pub fn arcade() -> Lesson {
    let BonusRates { percent_for_clearing, time_for_a_percent } = ARCADE_BONUS_RATES;
    let steps = [
        ("Spell", "Type or click blocks. Enter plays a word of three or more, and uses them up."),
        ("Go long", "A word pays points times length less two. The gold block doubles it."),
        ("Mind the clock", "Each word adds time. When stuck, end the level with . before 0:00."),
    ];
    let closing = format!(
        "Space shuffles, Backspace erases, / buys a hint and - takes a word back.\n\
        Use every block for {percent_for_clearing}% more. Every {} seconds left add 1%.",
        time_for_a_percent / 1000
    );
    Lesson::new(&steps, &closing, |painter, step, area| match step {
        0 => draw_play(painter, area, Above::Heap("  m"), "ja"),
        1 => draw_play(painter, area, Above::Sum("13 × 2 × 2 = 52"), "Jams"),
        _ => draw_play(painter, area, Above::HeapAndClock("q z"), "ui"),
    })
}

/// What a picture shows over its board.
#[derive(Clone, Copy)]
enum Above {
    Heap(&'static str),
    HeapAndClock(&'static str),
    Sum(&'static str),
}

/// The playing screen in small, with `word` on the board.
fn draw_play(painter: &mut Painter, area: Rect, above: Above, word: &str) {
    let theme = painter.theme;
    let width = i32::from(area.width);
    // A board keeps a column free at each side, which a picture cannot spare.
    let widened = |area: Rect| area.outer(Margin::new(1, 0));
    let rows = if area.height < 13 { 4 } else { area.height * 3 / 5 };
    let board = WordBoard::new(widened(ui::rows(area, 0, rows)));
    let block = board.spot(0, 3).size;
    let paper_rows = (full_height(block) as u16 / 2 + 1).min(area.height - board.area.height);
    let gap = u16::from(area.height > paper_rows + board.area.height);
    let [paper, _, lower] = ui::stack(area, [paper_rows, gap, board.area.height]);
    if let Above::Heap(heap) | Above::HeapAndClock(heap) = above {
        painter.fill(paper, theme.paper);
        let size = tile::largest(|size| {
            size.height <= block.height && full_height(size) / 2 <= paper_rows.into()
        });
        let foot = (i32::from(paper.x) + width / 2, i32::from(paper.y) * 2 + full_height(size));
        art::row(painter, heap, |index| Spot::in_row(foot, width, size, index, heap.len()));
    }
    if let Above::HeapAndClock(_) = above {
        let below = i32::from(paper.bottom()) * 2;
        painter.rect(paper.x.into(), below, width * 2 / 3, 1, theme.green.solid());
    }
    if let Above::Sum(sum) = above {
        painter.center(ui::row(paper, paper_rows / 2), sum, theme.good.bold());
    }
    let board = WordBoard::new(widened(lower));
    board.draw(painter);
    art::row(painter, word, |index| board.spot(index, word.len().max(3)));
}
