//! Where the field, the panel and the HUD stand, at any size of window.

use crate::ui::{
    self,
    Constraint::{Fill, Length},
    Fit, Layout, Rect,
};

/// The full layout also fits a window that is one row short, as tmux makes of 80x24.
pub fn fit(area: Rect) -> Fit {
    Fit::of(Rect { height: area.height + 1, ..area })
}

pub struct FieldAreas {
    pub field: Rect,
    /// The panel, or the HUD.
    pub side: Rect,
    pub time_bar: Rect,
    /// Where a short message can go without hiding a target.
    pub notice: Rect,
}

impl FieldAreas {
    /// On the home screen. A narrow window has the panel below the field, and no time bar.
    pub fn home(area: Rect) -> Self {
        if fit(area) != Fit::Narrow {
            return Self::with_panel(area);
        }
        let height = (area.height * 5 / 8).min(21);
        let [field, side] = Layout::vertical([Fill(1), Length(height)]).areas(area);
        Self { field, side, time_bar: Rect::ZERO, notice: Rect::ZERO }
    }

    /// During a game with a panel. In a narrow window only the panel's last row stays, and the time
    /// bar keeps a stray tap on the field away from Stop.
    pub fn with_panel(area: Rect) -> Self {
        let width = match fit(area) {
            Fit::Full => (area.width / 5).clamp(24, 30),
            Fit::Short => 32,
            Fit::Narrow => {
                let [field, time_bar, side] =
                    Layout::vertical([Fill(1), Length(1), Length(1)]).areas(area);
                return Self { field, side, time_bar, notice: time_bar };
            }
        };
        let [side, rest] = Layout::horizontal([Length(width), Fill(1)]).areas(area);
        let [time_bar, field] = Layout::vertical([Length(1), Fill(1)]).areas(rest);
        Self { field, side, time_bar, notice: time_bar }
    }
}

/// The parts of the HUD.
pub struct HudAreas {
    pub meter: Rect,
    /// Two rows, for the time bar and its news, or for the kind of shape that is wanted.
    pub middle: Rect,
    pub hearts: [Rect; 3],
}

impl HudAreas {
    /// The HUD lies above the field, or beside it in a short window.
    pub fn new(area: Rect, has_lives: bool) -> (FieldAreas, Self) {
        if fit(area) == Fit::Short {
            let [side, field] = Layout::horizontal([Length(20), Fill(1)]).areas(area);
            let [meter, _, middle, _, lives] = ui::stack(ui::inset(side, 1, 0), [2, 1, 2, 1, 2]);
            let hud = Self { meter, middle, hearts: ui::beside(lives, [6; 3]) };
            let notice = Rect { y: middle.y, height: 3, ..side };
            return (FieldAreas { field, side, time_bar: ui::row(middle, 1), notice }, hud);
        }
        let is_large = fit(area) == Fit::Full && area.height >= 32;
        let (height, heart) = if is_large { (4, 8) } else { (2, 6) };
        let [side, field] = Layout::vertical([Length(height), Fill(1)]).areas(area);
        let heart = Length(if has_lives { heart } else { 0 });
        let [rest, hearts @ ..] =
            Layout::horizontal([Fill(1), heart, heart, heart]).areas::<4>(side);
        let meter = match area.width {
            ..60 => 9,
            _ if is_large => 19,
            _ => 14,
        };
        let [meter, middle] = Layout::horizontal([Length(meter), Fill(1)])
            .spacing(if area.width < 60 { 1 } else { 2 })
            .areas(ui::centered(rest, rest.width - 2, 2));
        let notice = ui::row(side, height - 1);
        let areas = FieldAreas { field, side, time_bar: ui::row(middle, 1), notice };
        (areas, Self { meter, middle, hearts })
    }
}
