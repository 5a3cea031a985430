//! For tests: a note of each piece of text that did not reach the screen whole.

use std::{cell::RefCell, sync::LazyLock};

use ratatui::buffer::{Buffer, Cell};
use regex::Regex;

use super::contrast;

thread_local! {
    static FAULTS: RefCell<Vec<String>> = RefCell::default();
}

/// How a span appears in a widget's `Debug` output, which is the only way to its text.
static SPAN: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#"::from\("(.*?)"\)"#).unwrap());
static ESCAPE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\\u\{\w+\}|\\.").unwrap());

/// Rules, dots and single marks are decoration, and may go under an edge or a word.
pub fn note(cells: &[Cell], fault: &str) {
    let line: String = cells.iter().map(Cell::symbol).collect();
    if letters(&line).count() > 1 {
        FAULTS.with_borrow_mut(|faults| faults.push(format!("{line:?} {fault}")));
    }
}

/// Stock widgets cut text silently, so this compares the letters given with those rendered.
pub fn check_widget(described: &str, rendered: &Buffer) {
    let spans: Vec<_> = SPAN.captures_iter(described).map(|span| span[1].to_owned()).collect();
    let given = letters(&ESCAPE.replace_all(&spans.join(" "), "")).count();
    let shown: String = rendered.content.iter().map(Cell::symbol).collect();
    if letters(&shown).count() < given {
        FAULTS.with_borrow_mut(|faults| faults.push(format!("{spans:?} is cut by its widget")));
    }
}

fn letters(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|letter| letter.is_alphanumeric())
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

mod tests {
    use ratatui::{
        style::Color,
        widgets::{List, Row, Table},
    };

    use super::*;
    use crate::ui::{Look, Painter, Rect, Rgb, Size, testing::paint};

    fn found(draw: impl FnOnce(&mut Painter)) -> String {
        faults(|| paint(Size::new(20, 4), Look::default(), 0, draw).0).join("\n")
    }

    #[test]
    fn every_way_of_losing_text_is_found() {
        let area = Rect::new(0, 0, 9, 2);
        let table = |first| Table::new([Row::new(["Score", "12"])], [first, 3]);
        assert_eq!(found(|painter| painter.render(table(5), area)), "");
        assert!(found(|painter| painter.render(table(4), area)).contains("cut by its widget"));
        assert!(found(|painter| painter.render(List::new(["a", "b", "c"]), area)).contains("cut"));
        assert_eq!(found(|painter| _ = painter.paragraph(area, "one two three", Rgb::WHITE)), "");
        let too_long = "one two three four five";
        assert!(found(|painter| _ = painter.paragraph(area, too_long, Rgb::WHITE)).contains("cut"));
        assert!(found(|painter| painter.left(area, too_long, Rgb::WHITE)).contains("cut off"));
        let twice = |painter: &mut Painter| {
            painter.left(area, "one", Rgb::WHITE);
            painter.left(area, "two", Rgb::WHITE);
        };
        assert!(found(twice).contains("lies on other text"));
        let mut faint = Buffer::with_lines(["ab"]);
        faint[(0, 0)].set_fg(Color::Rgb(9, 9, 9));
        assert!(faults(|| faint)[0].contains("faint"));
    }
}
