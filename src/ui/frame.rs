//! One picture in the making, with its click regions and its wish for the next one.

use ratatui::{
    buffer::Buffer,
    style::{Color, Modifier},
};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    Depth, Input, Paint, Pictures, Piece, Placement, Position, Rect, Rgb, Size, Theme, compose,
    palette, pictures::Layers, text,
};
use crate::engine::Millis;

/// How one player's terminal shows things.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub theme: &'static Theme,
    pub depth: Depth,
    pub ascii: bool,
    pub reduced_motion: bool,
    /// The size of a cell in pixels, where pieces are shown as images.
    pub cell: Option<Size>,
}

impl Default for Look {
    fn default() -> Self {
        Self {
            theme: &Theme::DARK,
            depth: Depth::True,
            ascii: false,
            reduced_motion: false,
            cell: None,
        }
    }
}

impl Look {
    /// The terminal's colour for `color`.
    pub fn reduce(self, color: Rgb) -> Color {
        match self.depth {
            Depth::True => Color::Rgb(color.0, color.1, color.2),
            Depth::Mono => Color::Reset,
            depth => Color::Indexed(palette::index(self.theme, depth, color)),
        }
    }
}

/// The style of text. A bare [`Rgb`] is a pen that writes over whatever is behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    color: Rgb,
    behind: Option<Rgb>,
    modifier: Modifier,
}

impl From<Rgb> for Pen {
    fn from(color: Rgb) -> Self {
        Self { color, behind: None, modifier: Modifier::empty() }
    }
}

impl Rgb {
    pub fn bold(self) -> Pen {
        Pen { modifier: Modifier::BOLD, ..self.into() }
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

/// Pixel coordinates are a column and twice a row, and may lie outside the window: all drawing is
/// clipped. Text is placed in cells.
pub struct Frame<'a> {
    pub theme: &'static Theme,
    pub look: Look,
    /// The clock of whatever is being drawn: game time inside a game.
    pub now: Millis,
    buffer: &'a mut Buffer,
    pixels: Vec<Paint>,
    /// Which cells hold text, hiding their pixels.
    lettered: Vec<bool>,
    clip: Rect,
    regions: Regions,
    /// How soon the next frame is wanted: for play, and for decoration, which can be thinned out.
    wake_in: [Option<Millis>; 2],
    focus: Option<Position>,
    layers: Option<Layers<'a>>,
}

impl<'a> Frame<'a> {
    pub fn new(buffer: &'a mut Buffer, look: Look, now: Millis) -> Self {
        let cells = buffer.content.len();
        Self {
            theme: look.theme,
            look,
            now,
            pixels: vec![look.theme.backdrop.into(); cells * 2],
            lettered: vec![false; cells],
            clip: buffer.area,
            buffer,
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

    /// Writes the picture to the buffer. Returns its click regions, and how soon it will change.
    pub fn finish(self) -> (Regions, Option<Millis>) {
        compose::compose(self.buffer, &self.pixels, &self.lettered, self.look);
        (self.regions, self.wake_in.into_iter().flatten().min())
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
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

    fn cell_index(&self, column: i32, row: i32) -> Option<usize> {
        let position = Position::new(u16::try_from(column).ok()?, u16::try_from(row).ok()?);
        (self.clip.contains(position))
            .then(|| row as usize * usize::from(self.buffer.area.width) + column as usize)
    }

    pub fn put(&mut self, x: i32, y: i32, paint: impl Into<Paint>) {
        self.cover_pictures((x, y), (1, 1), true);
        if let Some(cell) = self.cell_index(x, y >> 1) {
            self.pixels[cell * 2 + (y & 1) as usize] = paint.into();
            self.lettered[cell] = false;
        }
    }

    /// Tints a pixel towards `color` and keeps its tone: for shadows and glows.
    pub fn tint(&mut self, x: i32, y: i32, color: Rgb, amount: f32) {
        if let Some(cell) = self.cell_index(x, y >> 1) {
            let pixel = &mut self.pixels[cell * 2 + (y & 1) as usize];
            pixel.color = pixel.color.mix(color, amount);
        }
    }

    /// Fills a rectangle of pixels.
    pub fn rect(&mut self, x: i32, y: i32, width: i32, height: i32, paint: impl Into<Paint>) {
        let paint = paint.into();
        let clip = self.clip;
        self.cover_pictures((x, y), (width, height), width <= 3 || height <= 1);
        let stride = usize::from(self.buffer.area.width);
        let columns = x.max(clip.x.into())..(x + width).min(clip.right().into());
        for y in y.max(i32::from(clip.y) * 2)..(y + height).min(i32::from(clip.bottom()) * 2) {
            for x in columns.clone() {
                let cell = (y >> 1) as usize * stride + x as usize;
                self.pixels[cell * 2 + (y & 1) as usize] = paint;
                self.lettered[cell] = false;
            }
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

    fn cover_pictures(&mut self, (x, y): (i32, i32), (width, height): (i32, i32), is_slight: bool) {
        if let Some(layers) = self.layers.as_mut().filter(|_| width > 0 && height > 0) {
            let edges = [x, y >> 1, x + width, (y + height + 1) >> 1];
            let [x, y, right, bottom] = edges.map(|edge| edge.clamp(0, u16::MAX.into()) as u16);
            layers
                .cut_out(Rect::new(x, y, right - x, bottom - y).intersection(self.clip), is_slight);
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
        let pen = pen.into();
        if self.layers.is_some() {
            let is_mark = line.trim().chars().nth(1).is_none();
            self.cover_pictures((column, row * 2), (text::width(line).into(), 2), is_mark);
        }
        #[cfg(test)]
        self.note_if_cut(column, row, line);
        let mut column = column;
        if line.is_ascii() {
            for index in (0..line.len()).filter(|&i| !line.as_bytes()[i].is_ascii_control()) {
                self.letter(column, row, &line[index..=index], pen);
                column += 1;
            }
            return column;
        }
        for grapheme in line.graphemes(true).filter(|g| !g.contains(char::is_control)) {
            let width = i32::from(text::width(grapheme));
            let whole = (0..width).all(|part| self.cell_index(column + part, row).is_some());
            for part in (0..width).filter(|_| whole) {
                self.letter(column + part, row, if part == 0 { grapheme } else { "" }, pen);
            }
            column += width;
        }
        column
    }

    #[cfg(test)]
    fn note_if_cut(&self, column: i32, row: i32, line: &str) {
        let start = column + (line.len() - line.trim_start().len()) as i32;
        let cells: Vec<_> = (start..start + i32::from(text::width(line.trim())))
            .map(|x| self.cell_index(x, row))
            .collect();
        let holds_word = |&cell: &usize| {
            self.lettered[cell]
                && self.buffer.content[cell].symbol().starts_with(char::is_alphanumeric)
        };
        if cells.contains(&None) {
            super::cut_text::note(line, "is cut off");
        } else if cells.iter().flatten().any(holds_word) {
            super::cut_text::note(line, "lies on other text");
        }
    }

    fn letter(&mut self, column: i32, row: i32, symbol: &str, pen: Pen) {
        let Some(index) = self.cell_index(column, row) else { return };
        if let Some(behind) = pen.behind {
            self.pixels[index * 2].color = behind;
            self.pixels[index * 2 + 1].color = behind;
        }
        self.lettered[index] = true;
        let cell = &mut self.buffer.content[index];
        cell.set_symbol(symbol);
        cell.fg = Color::Rgb(pen.color.0, pen.color.1, pen.color.2);
        cell.modifier = pen.modifier;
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

    pub fn wishes(&self) -> [Option<Millis>; 2] {
        self.wake_in
    }

    pub fn focused(&self) -> Option<Position> {
        self.focus
    }

    pub fn placements(&self) -> Vec<Placement> {
        self.layers.as_ref().map(Layers::placements).unwrap_or_default()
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

    /// How far along a decorative animation is, from 0 to 1; frames keep coming until it ends.
    /// With reduced motion it is over at once.
    pub fn progress(&mut self, start: Millis, duration: Millis) -> f32 {
        if self.look.reduced_motion || self.now >= start + duration {
            return 1.0;
        }
        self.wake_in[1] =
            Some(self.wake_in[1].unwrap_or(Millis::MAX).min(start.saturating_sub(self.now)));
        self.now.saturating_sub(start) as f32 / duration as f32
    }
}
