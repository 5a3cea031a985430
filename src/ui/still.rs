//! Art that is slow to draw and seldom changes, kept as it was last drawn.

use super::{Canvas, Frame, Look, Rect};

#[derive(Default)]
pub struct Still<Key>(Option<((Key, Look, Rect), Canvas)>);

impl<Key: PartialEq> Still<Key> {
    /// Once `draw` asks for no further frame, what it leaves in `area` is used until `key` changes.
    /// So it must register no click, and what lies behind it must not change.
    pub fn draw(&mut self, frame: &mut Frame, area: Rect, key: Key, draw: impl FnOnce(&mut Frame)) {
        let key = (key, frame.look, area);
        if let Some((_, kept)) = self.0.as_ref().filter(|(own, _)| *own == key) {
            return frame.paste(kept, area);
        }
        let is_moving = frame.asks_for_more(draw);
        // Pictures must be placed anew in every frame.
        self.0 = (!is_moving && !frame.has_pictures()).then(|| (key, frame.copy(area)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ui::{Depth, Rgb, Size, font::Title};

    #[test]
    fn what_is_kept_is_what_would_be_drawn_and_is_drawn_only_while_it_changes() {
        let (mut still, mut drawn_at) = (Still::default(), Vec::new());
        let area = Rect::new(3, 2, 30, 6);
        let steps = [
            (0, "ab"),
            (100, "ab"),
            (900, "ab"),
            (901, "ab"),
            (902, "cd"),
            (903, "cd"),
            (904, "cd"),
        ];
        for (now, words) in steps {
            let depth = if now < 904 { Depth::True } else { Depth::Basic };
            let art = |frame: &mut Frame| {
                Title { words, colors: &[Rgb::WHITE], entrance: Some(0) }.draw(frame, area);
                frame.left(area, words, Rgb::WHITE);
            };
            let [mut plain, mut kept] = [(); 2]
                .map(|()| Frame::new(Size::new(40, 10), Look { depth, ..Look::default() }, now));
            art(&mut plain);
            still.draw(&mut kept, area, words, |frame| {
                drawn_at.push(now);
                art(frame);
            });
            let [plain, kept] = [plain, kept].map(Frame::finish);
            assert_eq!((kept.buffer(), kept.wake_in), (plain.buffer(), plain.wake_in));
        }
        assert_eq!(drawn_at, [0, 100, 900, 902, 904]);
    }
}
