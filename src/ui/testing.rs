//! For tests: drawing through ratatui's `Terminal`, as a session does, but onto a `TestBackend`.

use ratatui::{Frame, Terminal, backend::TestBackend, buffer::Buffer};

use super::{Look, Painter, Size, painter::Drawing};
use crate::engine::Millis;

/// The size of a terminal that nobody has resized.
pub const USUAL: Size = Size::new(80, 24);

/// The cells of one frame, and whatever `draw` returned.
pub fn frame<T>(size: Size, draw: impl FnOnce(&mut Frame) -> T) -> (Buffer, T) {
    let mut terminal = Terminal::new(TestBackend::new(size.width, size.height)).unwrap();
    let mut returned = None;
    let completed = terminal.draw(|frame| returned = Some(draw(frame))).unwrap();
    (completed.buffer.clone(), returned.unwrap())
}

pub fn paint(
    size: Size,
    look: Look,
    now: Millis,
    draw: impl FnOnce(&mut Painter),
) -> (Buffer, Drawing) {
    frame(size, |frame| {
        let mut painter = Painter::new(frame.buffer_mut(), look, now);
        draw(&mut painter);
        painter.finish()
    })
}

impl Drawing {
    /// How soon it asks for the next frame, of either kind.
    pub fn next_in(&self) -> Option<Millis> {
        self.next_frame.play.into_iter().chain(self.next_frame.decoration).min()
    }
}
