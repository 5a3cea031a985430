//! One picture in the making, with its click regions and its wish for the next one.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::{
    Canvas, Input, Letter, Look, Paint, Pictures, Piece, Placement, Position, Rect, Rgb, Size,
    Symbol, Theme, color::Depth, pictures::Layers, text,
};
use crate::engine::Millis;

/// The style of text. A bare [`Rgb`] is a pen that writes over whatever is behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    color: Rgb,
    behind: Option<Rgb>,
    is_bold: bool,
}

impl From<Rgb> for Pen {
    fn from(color: Rgb) -> Self {
        Self { color, behind: None, is_bold: false }
    }
}

impl Rgb {
    pub fn bold(self) -> Pen {
        Pen { is_bold: true, ..self.into() }
    }

    pub fn on(self, behind: Self) -> Pen {
        Pen::from(self).on(behind)
    }
}

impl Pen {
    pub fn on(self, behind: Rgb) -> Self {
        Self { behind: Some(behind), ..self }
    }
}

/// What clicks mean in the picture that was last drawn. Later regions lie over earlier ones.
#[derive(Default)]
pub struct Regions(Vec<(Rect, Input)>);

impl Regions {
    pub fn at(&self, position: Position) -> Option<&Input> {
        self.0.iter().rev().find(|(area, _)| area.contains(position)).map(|(_, input)| input)
    }
}

/// A finished frame.
pub struct Drawing {
    pub canvas: Canvas,
    pub look: Look,
    pub placements: Vec<Placement>,
    pub regions: Regions,
    /// How soon the next frame is wanted: for play, and for decoration, which can be thinned out.
    pub wake_in: [Option<Millis>; 2],
    /// Where the cursor rests.
    pub focus: Option<Position>,
}

/// Pixel coordinates are a column and twice a row, and may lie outside the window: all drawing is
/// clipped. Text is placed in cells.
pub struct Frame<'a> {
    pub theme: &'static Theme,
    pub look: Look,
    /// The clock of whatever is being drawn: game time inside a game.
    pub now: Millis,
    canvas: Canvas,
    clip: Rect,
    regions: Regions,
    wake_in: [Option<Millis>; 2],
    focus: Option<Position>,
    layers: Option<Layers<'a>>,
}

impl<'a> Frame<'a> {
    pub fn new(size: Size, look: Look, now: Millis) -> Self {
        Self {
            theme: look.theme,
            look,
            now,
            canvas: Canvas::new(size, look.theme.backdrop.into()),
            clip: size.into(),
            regions: Regions::default(),
            wake_in: [None; 2],
            focus: None,
            layers: None,
        }
    }

    /// Lets pieces be shown as pictures, if the look has them so.
    pub fn with_pictures(self, pictures: &'a mut dyn Pictures) -> Self {
        Self { layers: self.look.cell.map(|cell| Layers::new(pictures, cell)), ..self }
    }

    pub fn finish(self) -> Drawing {
        let Self { mut canvas, look, regions, wake_in, focus, layers, .. } = self;
        canvas.mend_wide_letters();
        let placements = layers.as_ref().map(Layers::placements).unwrap_or_default();
        Drawing { canvas, look, placements, regions, wake_in, focus }
    }

    pub fn area(&self) -> Rect {
        self.canvas.size().into()
    }

    /// Whether single pixels show. In ASCII they do not, and pixel lettering needs twice the size.
    pub fn has_half_blocks(&self) -> bool {
        !self.look.ascii
    }

    /// Whether gradients and glows show as such. With fewer colours, flat is better than banded.
    pub fn has_gradients(&self) -> bool {
        self.look.depth == Depth::True
    }

    /// Whether pieces are pictures, which bring their own shadows.
    pub fn has_pictures(&self) -> bool {
        self.layers.is_some()
    }

    /// Draws with everything outside `area` left alone.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersection(area);
        draw(self);
        self.clip = outer;
    }

    #[inline]
    fn is_visible(&self, column: i32, row: i32) -> bool {
        let Rect { x, y, width, height } = self.clip;
        let within =
            |at: i32, from: u16, count: u16| (0..count.into()).contains(&(at - i32::from(from)));
        within(column, x, width) && within(row, y, height)
    }

    pub fn put(&mut self, x: i32, y: i32, paint: impl Into<Paint>) {
        self.cover_pictures((x, y), (1, 1), true);
        if self.is_visible(x, y >> 1) {
            self.canvas.set_pixel(x as usize, y as usize, paint.into());
            self.canvas.rub_out(x as usize, y as usize / 2);
        }
    }

    /// Tints a pixel towards `color` and keeps its tone: for shadows and glows.
    pub fn tint(&mut self, x: i32, y: i32, color: Rgb, amount: f32) {
        if self.is_visible(x, y >> 1) {
            let pixel = self.canvas.pixel(x as usize, y as usize);
            let tinted = Paint { color: pixel.color.mix(color, amount), ..pixel };
            self.canvas.set_pixel(x as usize, y as usize, tinted);
        }
    }

    /// Fills a rectangle of pixels.
    pub fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, paint: impl Into<Paint>) {
        self.cover_pictures((x, y), (width, height), width <= 3 || height <= 1);
        let clip = self.clip;
        let clipped = |from: i32, length: i32, least: u16, most: u16| {
            let edge = |at: i32| at.clamp(least.into(), most.into()) as usize;
            edge(from)..edge(from + length)
        };
        let columns = clipped(x, width, clip.left(), clip.right());
        if !columns.is_empty() {
            let lines = clipped(y, height, 2 * clip.top(), 2 * clip.bottom());
            self.canvas.fill(columns, lines, paint.into());
        }
    }

    /// Stands `piece` on the screen. `cells` draws it wherever it is not shown as a picture.
    pub fn place(&mut self, piece: Piece, cells: impl FnOnce(&mut Self)) {
        // Taken out, so that the parts of a piece in cells are cells too.
        let mut layers = self.layers.take();
        let is_laid = layers.as_mut().is_some_and(|layers| layers.lay(&piece, self.clip));
        if !is_laid || piece.is_scenery() {
            cells(self);
        }
        self.layers = layers;
        if !is_laid {
            self.cover_pictures((piece.at.0 as i32, piece.at.1 as i32), piece.size, true);
        }
    }

    #[inline]
    fn cover_pictures(&mut self, at: (i32, i32), size: (i32, i32), is_slight: bool) {
        if let Some(layers) = &mut self.layers {
            layers.cut_out(at, size, self.clip, is_slight);
        }
    }

    /// Fills a rectangle of cells.
    pub fn fill(&mut self, area: Rect, paint: impl Into<Paint>) {
        let [x, y, width, height] = [area.x, area.y, area.width, area.height].map(i32::from);
        self.rect(x, y * 2, width, height * 2, paint);
    }

    /// Writes one line of text and returns the column after it. Over solid paint it is reversed
    /// when there is no colour.
    pub fn text(&mut self, column: i32, row: i32, line: &str, pen: impl Into<Pen>) -> i32 {
        self.write(column, row, line, pen.into())
    }

    fn write(&mut self, mut column: i32, row: i32, line: &str, pen: Pen) -> i32 {
        if self.layers.is_some() {
            let is_mark = line.trim().chars().nth(1).is_none();
            self.cover_pictures((column, row * 2), (text::width(line).into(), 2), is_mark);
        }
        #[cfg(test)]
        self.note_if_cut(column, row, line);
        if let Some(count) = text::count_simple(line) {
            let (is_ascii, end) = (self.look.ascii, column + count as i32);
            let shown = column.max(self.clip.left().into())..end.min(self.clip.right().into());
            let letters = line.chars().skip((shown.start - column) as usize).take(shown.len());
            let symbols =
                letters.map(|own| Symbol::Char(if is_ascii { text::to_ascii(own) } else { own }));
            self.letter(shown, row, symbols, false, pen);
            return end;
        }
        for grapheme in line.graphemes(true).filter(|g| !g.contains(char::is_control)) {
            let width = i32::from(text::width(grapheme));
            let is_whole = (0..width).all(|part| self.is_visible(column + part, row));
            for part in (0..width).filter(|_| is_whole) {
                let symbol = match (part, self.look.ascii) {
                    (0, false) => self.canvas.symbol_for(grapheme),
                    (0, true) => Symbol::Char(grapheme.chars().next().map_or(' ', text::to_ascii)),
                    (_, false) => Symbol::Tail,
                    (_, true) => Symbol::Char(' '),
                };
                let is_wide = part == 0 && width > 1 && !self.look.ascii;
                let at = column + part;
                self.letter(at..at + 1, row, std::iter::once(symbol), is_wide, pen);
            }
            column += width;
        }
        column
    }

    #[cfg(test)]
    fn note_if_cut(&self, column: i32, row: i32, line: &str) {
        let start = column + (line.len() - line.trim_start().len()) as i32;
        let mut columns = start..start + i32::from(text::width(line.trim()));
        let holds_word = |column: i32| {
            let cell = self.canvas.row(row as usize).nth(column as usize);
            let symbol = cell.and_then(super::Cell::letter).map(|letter| letter.symbol);
            matches!(symbol, Some(Symbol::Char(letter)) if letter.is_alphanumeric())
        };
        if !columns.clone().all(|column| self.is_visible(column, row)) {
            super::cut_text::note(line, "is cut off");
        } else if columns.any(holds_word) {
            super::cut_text::note(line, "lies on other text");
        }
    }

    /// `columns` lie within the clip, and `symbols` has one for each.
    #[inline]
    fn letter(
        &mut self,
        columns: Range<i32>,
        row: i32,
        symbols: impl Iterator<Item = Symbol>,
        is_wide: bool,
        pen: Pen,
    ) {
        if columns.is_empty() || !self.is_visible(columns.start, row) {
            return;
        }
        let (row, Pen { color, behind, is_bold }) = (row as usize, pen);
        if let Some(color) = behind {
            for (x, y) in
                columns.clone().flat_map(|x| [(x as usize, 2 * row), (x as usize, 2 * row + 1)])
            {
                self.canvas.set_pixel(x, y, Paint { color, ..self.canvas.pixel(x, y) });
            }
        }
        let like = Letter { symbol: Symbol::Tail, color, is_bold, is_wide };
        self.canvas.write(columns.start as usize, row, symbols, like);
    }

    /// Text at the left of the first row of `area`, cut at its edge.
    pub fn left(&mut self, area: Rect, line: &str, pen: impl Into<Pen>) {
        self.spans(area, 0, &[(line, pen.into())]);
    }

    pub fn right(&mut self, area: Rect, line: &str, pen: impl Into<Pen>) {
        self.spans(area, area.width.saturating_sub(text::width(line)), &[(line, pen.into())]);
    }

    pub fn center(&mut self, area: Rect, line: &str, pen: impl Into<Pen>) {
        self.center_spans(area, &[(line, pen.into())]);
    }

    /// One centred line in several styles.
    pub fn center_spans(&mut self, area: Rect, spans: &[(&str, Pen)]) {
        let width: u16 = spans.iter().map(|(line, _)| text::width(line)).sum();
        self.spans(area, area.width.saturating_sub(width) / 2, spans);
    }

    /// One line in several styles, `indent` columns into `area`.
    pub fn spans(&mut self, area: Rect, indent: u16, spans: &[(&str, Pen)]) {
        self.within(area, |frame| {
            let mut column = i32::from(area.x + indent);
            for (line, pen) in spans {
                column = frame.text(column, area.y.into(), line, *pen);
            }
        });
    }

    /// Text wrapped at words to fit `area`. Returns the number of rows that it needs.
    pub fn paragraph(&mut self, area: Rect, words: &str, pen: impl Into<Pen>) -> u16 {
        let pen = pen.into();
        let lines = text::wrap(words, area.width);
        for (index, line) in lines.iter().enumerate() {
            self.left(super::row(area, index as u16), line, pen);
        }
        lines.len() as u16
    }

    /// Text wrapped at words, each line centred.
    pub fn center_paragraph(&mut self, area: Rect, words: &str, pen: impl Into<Pen>) {
        let pen = pen.into();
        for (row, line) in (0..).zip(text::wrap(words, area.width)) {
            self.center(super::row(area, row), &line, pen);
        }
    }

    /// Makes a left click in `area` arrive as `input`: a [`super::Key`] or a [`super::Target`].
    pub fn clickable(&mut self, area: Rect, input: impl Into<Input>) {
        self.regions.0.push((area.intersection(self.clip), input.into()));
    }

    /// Rests the cursor at the start of `area`, where a screen reader or magnifier follows it.
    pub fn focus(&mut self, area: Rect) {
        self.focus = Some(area.as_position());
    }

    /// Forgets the click regions so far, for something drawn over them.
    pub fn cover_clicks(&mut self) {
        self.regions.0.clear();
    }

    /// Asks for another frame as soon as the terminal can take one.
    pub fn animate(&mut self) {
        self.wake_in[0] = Some(0);
    }

    /// Withdraws every wish so far for another frame.
    pub fn hold_still(&mut self) {
        self.wake_in = [None; 2];
    }

    /// Asks for another frame when [`Self::now`] reaches `at`, if that is still to come.
    pub fn wake_at(&mut self, at: Millis) {
        if at > self.now {
            self.wake_in[0] = Some(self.wake_in[0].unwrap_or(Millis::MAX).min(at - self.now));
        }
    }

    /// Asks for another frame when a countdown with `left` to go next loses a second.
    pub fn follow_countdown(&mut self, left: Millis) {
        self.wake_at(self.now + (left + 999) % 1000 + 1);
    }

    /// Asks for a frame from `at` on, which a crowded host may put off.
    pub fn decorate_at(&mut self, at: Millis) {
        let wait = at.saturating_sub(self.now);
        self.wake_in[1] = Some(self.wake_in[1].map_or(wait, |sooner| sooner.min(wait)));
    }

    /// How far along a decorative animation is, from 0 to 1; frames keep coming until it ends.
    /// With reduced motion it is over at once.
    pub fn progress(&mut self, start: Millis, duration: Millis) -> f32 {
        if self.look.reduced_motion || self.now >= start + duration {
            return 1.0;
        }
        self.decorate_at(start);
        self.now.saturating_sub(start) as f32 / duration as f32
    }
}
