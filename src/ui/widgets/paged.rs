//! A list that is longer than its place, shown a page at a time.

use std::ops::Range;

use super::more;
use crate::ui::{self, Input, Key, Painter, Rect, Target};

/// A click on the mark under the list that starts at this place.
#[derive(Clone, Copy)]
struct NextPage(Rect);

#[derive(Default)]
pub struct Paged {
    page: usize,
    /// Where the list was last drawn, if it did not fit there.
    overflowed: Option<Rect>,
}

impl Paged {
    /// Returns whether `input` was for turning the page. After the last comes the first.
    pub fn input(&mut self, input: &Input) -> bool {
        let Some(area) = self.overflowed else { return false };
        match *input {
            Input::Key(Key::PageDown) | Input::Scroll(1) => self.page += 1,
            Input::Key(Key::PageUp) | Input::Scroll(-1) => self.page = self.page.saturating_sub(1),
            _ if input.target().is_some_and(|NextPage(own)| own == area) => self.page += 1,
            _ => return false,
        }
        true
    }

    /// Which of `count` rows to draw in `area`. Where they do not all fit, its last row is taken
    /// for the way to the rest.
    pub fn rows(&mut self, painter: &mut Painter, area: Rect, count: usize) -> Range<usize> {
        self.overflowed = (count > area.height.into() && area.height > 1).then_some(area);
        if self.overflowed.is_none() {
            return 0..count.min(area.height.into());
        }
        let room = usize::from(area.height - 1);
        self.page %= count.div_ceil(room);
        let shown = self.page * room..count.min((self.page + 1) * room);
        let mark = ui::row(area, area.height - 1);
        more(painter, mark, shown.end < count);
        painter.clickable(mark, Target::new(NextPage(area)));
        shown
    }
}
