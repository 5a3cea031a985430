//! Where everything stands, at any size of window.

use crate::ui::{
    self,
    Constraint::{Fill, Length},
    Fit, Layout, Rect,
};

/// The columns that `3 Triangle` takes on a stand, with the stand's side.
const LABELLED_STAND: u16 = 12;
/// The columns at each side of the shapes in a short window, for the lives and the combo.
const GUTTER: u16 = 13;

pub struct ShiftAreas {
    /// The width of a shape, in pixels.
    pub size: i32,
    /// Each holds a shape, with room to lift above it and its stand below.
    pub buttons: [Rect; 4],
    /// Whether there is a row under each button for its other keys.
    pub shows_keys: bool,
    /// The name of a twist, and its instructions, while it is announced.
    pub banner: Rect,
    pub announcement: Rect,
    /// The round is at the left of this row, and what it pays at the right.
    pub figures: Rect,
    pub caption: Rect,
    pub fuse: Rect,
    /// A twist's instructions, for the rest of its round.
    pub reminder: Rect,
    pub hearts: [Rect; 3],
    pub pips: Rect,
    pub ghost: Rect,
    pub combo: Rect,
}

/// The rows that a button needs for a shape of `size`.
fn rows_for(size: u16) -> u16 {
    size * 3 / 5 + 3
}

/// The largest shape whose button fits in `rows`.
fn size_for(rows: u16) -> u16 {
    (rows.max(3) * 5 - 11) / 3
}

fn side_by_side(area: Rect) -> [Rect; 4] {
    [0, 1, 2, 3].map(|place| ui::column(area, place, 4))
}

fn hearts_in_a_row(area: Rect) -> [Rect; 3] {
    Layout::horizontal([if area.height > 2 { 8 } else { 6 }; 3]).areas(area)
}

impl ShiftAreas {
    pub fn new(area: Rect) -> Self {
        match Fit::of(area) {
            Fit::Full => Self::full(area),
            Fit::Short if area.height >= 21 => Self::full(area),
            Fit::Short => Self::short(area),
            Fit::Narrow => Self::narrow(area),
        }
    }

    fn full(area: Rect) -> Self {
        let size = (area.width * 3 / 16 + 2).min((area.height - 10) * 3 / 2).min(64);
        let scale = if size >= 26 && area.height >= rows_for(size) + 11 { 2 } else { 1 };
        let middle = ui::centered(area, (size * 5 / 4 + 2) * 4, area.height);
        let [_, caption, fuse, buttons, _, reminder, _, gauges] =
            ui::stack(middle, [1, 1, 1, rows_for(size), 2, 1, 1, 2 * scale]);
        let side = Length(18 * scale);
        let [lives, between, combo] =
            Layout::horizontal([side, Fill(1), side]).horizontal_margin(2).areas(gauges);
        let between = ui::centered(between, between.width - 2, 2);
        let above_shapes = ui::rows(area, 0, buttons.bottom() - 2 - size / 2 - area.y);
        let [_, banner, announcement] =
            Layout::vertical([Fill(1), Length(12.min(above_shapes.height - 1)), Length(1)])
                .areas(above_shapes);
        Self {
            size: size.into(),
            buttons: side_by_side(buttons),
            shows_keys: true,
            banner,
            announcement,
            figures: ui::inset(caption, 2, 0),
            caption,
            fuse,
            reminder,
            hearts: hearts_in_a_row(lives),
            pips: ui::row(between, 0),
            ghost: ui::row(between, 1),
            combo,
        }
    }

    /// The gauges stand beside the shapes, and a lifted shape reaches into the fuse's row.
    fn short(area: Rect) -> Self {
        let shows_keys = area.height >= 13;
        let rows = area.height.saturating_sub(4 + u16::from(shows_keys));
        let size = ((area.width - 2 * GUTTER) / 4 - 2).min(size_for(rows + 1));
        let [caption, fuse, middle, _, reminder, last] =
            ui::stack(area, [1, 1, rows_for(size).min(rows), shows_keys.into(), 1, 1]);
        let width = 4 * (size * 5 / 4 + 3).max(LABELLED_STAND + 1);
        let [left, buttons, right] =
            ui::beside(middle, [GUTTER, width.min(area.width - 2 * GUTTER), GUTTER]);
        let [ghost, pips, _] = Layout::horizontal([Length(26), Fill(1), Length(26)]).areas(last);
        Self {
            size: size.into(),
            buttons: side_by_side(buttons),
            shows_keys,
            banner: caption.union(fuse),
            announcement: reminder,
            figures: ui::inset(caption, 2, 0),
            caption,
            fuse,
            reminder,
            hearts: ui::stack(ui::centered(left, 5, left.height), [2; 3]),
            pips,
            ghost,
            combo: ui::centered(right, GUTTER, 3),
        }
    }

    /// The shapes stand two above two if that makes them larger.
    fn narrow(area: Rect) -> Self {
        let size_in = |tiers: u16| {
            let rows = (area.height.saturating_sub(8) / tiers).saturating_sub(1);
            (area.width * tiers / 4 - 2).min(size_for(rows))
        };
        let tiers = if size_in(2) > size_in(1) { 2 } else { 1 };
        let size = size_in(tiers);
        let tier = rows_for(size) + 1;
        let [top, ghost, caption, fuse, shapes, reminder, gauges] =
            ui::stack(area, [1, 1, 1, 1, tiers * tier, 2, 2]);
        let across = 4 / usize::from(tiers);
        let button = |place: usize| {
            let rows = ui::rows(shapes, (place / across) as u16 * tier, tier - 1);
            ui::column(rows, place % across, across)
        };
        let [lives, combo] =
            Layout::horizontal([Length(18), Fill(1)]).horizontal_margin(1).areas(gauges);
        Self {
            size: size.into(),
            buttons: [0, 1, 2, 3].map(button),
            shows_keys: true,
            banner: caption.union(fuse),
            announcement: reminder,
            figures: ui::inset(top, 1, 0),
            caption,
            fuse,
            reminder,
            hearts: hearts_in_a_row(lives),
            pips: ui::inset(top, 11, 0),
            ghost,
            combo,
        }
    }

    /// How many pixels of a stand's top show above its front.
    pub fn stand_depth(&self) -> u16 {
        if self.size < 12 { 1 } else { 2 }
    }

    /// The front of a stand, which is one row high.
    pub fn stand(&self, place: usize) -> Rect {
        let button = self.buttons[place];
        let width = (self.size as u16 + 1).max(LABELLED_STAND).min(button.width - 1);
        let whole = ui::centered(ui::row(button, button.height - 1), width, 1);
        Rect { width: width - self.stand_depth(), ..whole }
    }

    /// The line of pixels on which a shape stands.
    pub fn footing(&self, place: usize) -> i32 {
        i32::from(self.stand(place).y * 2 - self.stand_depth())
    }

    /// The pixel at the middle of a shape that rests there.
    pub fn rest(&self, place: usize) -> (i32, i32) {
        let button = self.buttons[place];
        (i32::from(button.x + button.width / 2), self.footing(place) - self.size / 2)
    }
}
