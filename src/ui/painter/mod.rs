//! One picture in the making, with its click regions and its wish for the next one.

mod writing;

pub use self::writing::Pen;
use super::{
    Canvas, Input, Look, Paint, Pictures, Piece, Placement, Position, Rect, Rgb, Size, Theme,
    color::Depth, pictures::Layers,
};
use crate::engine::Millis;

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
pub struct Painter<'a> {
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

impl<'a> Painter<'a> {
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

    /// Makes a left click in `area` arrive as `input`: a [`super::Key`] or a [`super::Target`].
    pub fn clickable(&mut self, area: Rect, input: impl Into<Input>) {
        self.regions.0.push((area.intersection(self.clip), input.into()));
    }

    /// Rests the cursor at the start of `area`, where a screen reader or magnifier follows it.
    pub fn focus(&mut self, area: Rect) {
        self.focus = Some(area.as_position());
    }

    /// Whether `draw` asks for another frame.
    pub(super) fn asks_for_more(&mut self, draw: impl FnOnce(&mut Self)) -> bool {
        let before = std::mem::take(&mut self.wake_in);
        draw(self);
        let own = self.wake_in;
        self.wake_in = [0, 1].map(|kind| before[kind].into_iter().chain(own[kind]).min());
        own != [None; 2]
    }

    pub(super) fn copy(&self, area: Rect) -> Canvas {
        let area = area.intersection(self.clip);
        let mut part = Canvas::new(area.as_size(), Paint::default());
        part.copy(&self.canvas, area, Position::ORIGIN);
        part
    }

    pub(super) fn paste(&mut self, part: &Canvas, area: Rect) {
        self.canvas.copy(part, part.size().into(), area.intersection(self.clip).as_position());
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
