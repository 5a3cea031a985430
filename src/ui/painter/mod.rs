//! What a screen draws with. A ratatui widget is given only a buffer, so the painter carries the rest
//! beside it: the clock, the half-block pixels, pictures, click regions and when to draw again.

mod writing;

use ratatui::buffer::Buffer;

use super::{
    Input, Key, Look, Paint, Pictures, Piece, Placement, Position, Rect, Rgb, Theme, color::Depth,
    compose::compose, pictures::Layers, plane::Plane,
};
use crate::engine::Millis;

/// What clicks mean in the picture that was last drawn. Later regions lie over earlier ones.
#[derive(Clone, Default)]
pub struct Regions(Vec<(Rect, Input)>);

impl Regions {
    pub fn at(&self, position: Position) -> Option<&Input> {
        self.0.iter().rev().find(|(area, _)| area.contains(position)).map(|(_, input)| input)
    }

    /// The regions whose click presses a key.
    pub fn keys(&self) -> impl Iterator<Item = (Rect, Key)> {
        self.0.iter().filter_map(|(area, input)| match input {
            Input::Key(key) if !area.is_empty() => Some((*area, *key)),
            _ => None,
        })
    }
}

/// How soon the next frame is wanted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct NextFrame {
    pub play: Option<Millis>,
    /// A crowded host may put this one off.
    pub decoration: Option<Millis>,
}

/// What belongs to a finished picture besides its cells.
pub struct Drawing {
    pub placements: Vec<Placement>,
    pub regions: Regions,
    pub next_frame: NextFrame,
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
    buffer: &'a mut Buffer,
    plane: Plane,
    clip: Rect,
    regions: Regions,
    next_frame: NextFrame,
    focus: Option<Position>,
    layers: Option<Layers<'a>>,
}

impl<'a> Painter<'a> {
    pub fn new(buffer: &'a mut Buffer, look: Look, now: Millis) -> Self {
        Self {
            theme: look.theme,
            look,
            now,
            plane: Plane::new(buffer.area.as_size(), look.theme.backdrop.into()),
            clip: buffer.area,
            buffer,
            regions: Regions::default(),
            next_frame: NextFrame::default(),
            focus: None,
            layers: None,
        }
    }

    /// Lets pieces be shown as pictures, if the look has them so.
    pub fn with_pictures(self, pictures: &'a mut dyn Pictures) -> Self {
        Self { layers: Some(Layers::new(pictures)), ..self }
    }

    /// Completes the buffer.
    pub fn finish(self) -> Drawing {
        compose(self.buffer, &self.plane, self.look);
        Drawing {
            placements: self.layers.as_ref().map(Layers::placements).unwrap_or_default(),
            regions: self.regions,
            next_frame: self.next_frame,
            focus: self.focus,
        }
    }

    /// The part of the window that can be drawn in now.
    pub fn area(&self) -> Rect {
        self.clip
    }

    /// The click regions so far.
    pub fn regions(&self) -> &Regions {
        &self.regions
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
    pub(super) fn has_pictures(&self) -> bool {
        self.layers.is_some() && self.look.cell.is_some()
    }

    /// Whether moving pieces are pictures too, beside which an effect in coarse steps would jar.
    pub fn has_smooth_motion(&self) -> bool {
        self.has_pictures() && !self.layers.as_ref().is_some_and(Layers::is_rationed)
    }

    /// Draws with pieces as pictures or in cells, whichever the player has chosen. This is for
    /// showing them the choice.
    pub fn with_graphics(&mut self, as_pictures: bool, draw: impl FnOnce(&mut Self)) {
        let chosen = self.look.cell;
        self.look.cell = self.layers.as_ref().filter(|_| as_pictures).map(|layers| layers.cell);
        draw(self);
        self.look.cell = chosen;
    }

    /// Draws with everything outside `area` left alone.
    pub fn within(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersection(area);
        draw(self);
        self.clip = outer;
    }

    fn is_visible(&self, column: i32, row: i32) -> bool {
        let Rect { x, y, width, height } = self.clip;
        let within =
            |at: i32, from: u16, count: u16| (0..count.into()).contains(&(at - i32::from(from)));
        within(column, x, width) && within(row, y, height)
    }

    pub fn put(&mut self, x: i32, y: i32, paint: impl Into<Paint>) {
        self.rect(x, y, 1, 1, paint);
    }

    /// Paints a pixel for each `#` in `rows`, whose top left is at the pixel `(x, y)`.
    pub fn stencil(&mut self, (x, y): (i32, i32), rows: &[&str], paint: Paint) {
        for (down, row) in (0..).zip(rows) {
            for (across, _) in row.match_indices('#') {
                self.put(x + across as i32, y + down, paint);
            }
        }
    }

    /// Tints a pixel towards `color` and keeps its tone: for shadows and glows.
    pub fn tint(&mut self, x: i32, y: i32, color: Rgb, amount: f32) {
        if self.is_visible(x, y >> 1) {
            let pixel = self.plane.pixel_mut(x as usize, y as usize);
            pixel.color = pixel.color.mix(color, amount);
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
            self.plane.fill(columns, lines, paint.into());
        }
    }

    /// Stands `piece` on the screen. `cells` draws it wherever it is not shown as a picture.
    pub fn place(&mut self, piece: Piece, cells: impl FnOnce(&mut Self)) {
        // Taken out, so that the parts of a piece in cells are cells too.
        let mut layers = self.layers.take();
        let is_laid = self.look.cell.is_some()
            && layers.as_mut().is_some_and(|layers| layers.lay(&piece, self.clip));
        if !is_laid || piece.is_scenery() {
            cells(self);
        }
        self.layers = layers;
        if !is_laid {
            self.cover_pictures((piece.at.0 as i32, piece.at.1 as i32), piece.size, true);
        }
    }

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

    /// Forgets the click regions so far, for something drawn over them.
    pub fn cover_clicks(&mut self) {
        self.regions.0.clear();
    }

    /// Asks for another frame as soon as the terminal can take one.
    pub fn animate(&mut self) {
        self.next_frame.play = Some(0);
    }

    /// Withdraws every wish so far for another frame.
    pub fn hold_still(&mut self) {
        self.next_frame = NextFrame::default();
    }

    /// Asks for another frame when [`Self::now`] reaches `at`, if that is still to come.
    pub fn wake_at(&mut self, at: Millis) {
        if at > self.now {
            bring_forward(&mut self.next_frame.play, at - self.now);
        }
    }

    /// Asks for another frame when a countdown with `left` to go next loses a second.
    pub fn follow_countdown(&mut self, left: Millis) {
        self.wake_at(self.now + (left + 999) % 1000 + 1);
    }

    /// Asks for a frame from `at` on, which a crowded host may put off.
    pub fn decorate_at(&mut self, at: Millis) {
        bring_forward(&mut self.next_frame.decoration, at.saturating_sub(self.now));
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

fn bring_forward(wanted: &mut Option<Millis>, wait: Millis) {
    *wanted = Some(wanted.map_or(wait, |before| before.min(wait)));
}
