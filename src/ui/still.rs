//! Art that is slow to draw and seldom changes, kept as it was last drawn.

use super::{Canvas, Look, Painter, Rect};

#[derive(Default)]
pub struct Still<Key>(Option<((Key, Look, Rect), Canvas)>);

impl<Key: PartialEq> Still<Key> {
    /// Once `draw` asks for no further frame, what it leaves in `area` is used until `key` changes.
    /// So it must register no click, and what lies behind it must not change.
    pub fn draw(
        &mut self,
        painter: &mut Painter,
        area: Rect,
        key: Key,
        draw: impl FnOnce(&mut Painter),
    ) {
        let key = (key, painter.look, area);
        if let Some((_, kept)) = self.0.as_ref().filter(|(own, _)| *own == key) {
            return painter.paste(kept, area);
        }
        let is_moving = painter.asks_for_more(draw);
        // Pictures must be placed anew in every frame.
        self.0 = (!is_moving && !painter.has_pictures()).then(|| (key, painter.copy(area)));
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
            let art = |painter: &mut Painter| {
                Title { words, colors: &[Rgb::WHITE], entrance: Some(0) }.draw(painter, area);
                painter.left(area, words, Rgb::WHITE);
            };
            let [mut plain, mut kept] = [(); 2]
                .map(|()| Painter::new(Size::new(40, 10), Look { depth, ..Look::default() }, now));
            art(&mut plain);
            still.draw(&mut kept, area, words, |painter| {
                drawn_at.push(now);
                art(painter);
            });
            let [plain, kept] = [plain, kept].map(Painter::finish);
            assert_eq!((kept.buffer(), kept.wake_in), (plain.buffer(), plain.wake_in));
        }
        assert_eq!(drawn_at, [0, 100, 900, 902, 904]);
    }
}
