//! The gauges around the field: the time bar, the combo and the lives.

use super::{
    arena::{Arena, Event, TOP_COMBO},
    colors::color_of_kind,
    feedback::Feedback,
    layout::HudAreas,
    rules::LAST_SECONDS,
    sparks,
    target::Shape,
};
use crate::{
    engine::Millis,
    ui::{self, Constraint::Fill, Layout, Paint, Painter, Rect, Solid, ease, text, widgets::heart},
};

/// How long the HUD shows a new level, or seconds won or lost.
const NEWS: Millis = 900;

/// Draws the time that is `left`, and returns how soon the bar next shortens.
pub fn draw_time_bar(painter: &mut Painter, area: Rect, left: Millis, limit: Millis) -> Millis {
    let theme = painter.theme;
    let columns = Millis::from(area.width.max(1));
    let limit = limit.max(left);
    let filled = (left * columns).div_ceil(limit);
    let color = match left {
        ..=LAST_SECONDS => theme.red,
        _ if left * 2 <= limit => theme.yellow,
        _ => theme.green,
    };
    draw_bar(painter, area, theme.raised.into());
    draw_bar(painter, Rect { width: filled as u16, ..area }, color.solid());
    left - filled.saturating_sub(1) * limit / columns
}

fn draw_bar(painter: &mut Painter, area: Rect, paint: Paint) {
    let height = if painter.has_half_blocks() { 1 } else { 2 };
    painter.rect(area.x.into(), i32::from(area.y) * 2, area.width.into(), height, paint);
}

/// `Combo xN` over a segment for each step, in two rows.
pub fn draw_meter(painter: &mut Painter, area: Rect, combo: u8) {
    let theme = painter.theme;
    let colors = [theme.grey, theme.blue, theme.green, theme.orange, theme.purple];
    let color = colors[usize::from(combo - 1)];
    let label = format!("Combo x{combo}");
    if combo > 1 {
        painter.fill(ui::row(area, 0), color.solid());
        painter.left(area, &format!("{label:^0$}", area.width.into()), theme.ink.bold());
    } else {
        painter.center(area, &label, theme.text);
    }
    let segments: [Rect; TOP_COMBO as usize] =
        Layout::horizontal([Fill(1); TOP_COMBO as usize]).spacing(1).areas(ui::row(area, 1));
    for (step, segment) in (1..).zip(segments) {
        let (mark, ink) = if step <= combo { ("━", color) } else { ("─", theme.faint) };
        painter.left(segment, &mark.repeat(segment.width.into()), ink);
    }
}

pub struct Hud<'a> {
    pub areas: HudAreas,
    pub arena: &'a Arena,
    pub feedback: &'a Feedback,
    /// What the mode calls a level.
    pub level: Option<&'static str>,
}

impl Hud<'_> {
    /// The pixel at which an escape lands, in a game with lives.
    pub fn last_heart(&self) -> Option<(i32, i32)> {
        let heart = self.areas.hearts[usize::from(self.arena.lives?.clamp(1, 3) - 1)];
        Some((i32::from(heart.x) + 2, i32::from(heart.bottom()) * 2))
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        painter.fill(area, painter.theme.surface);
        let meter = self.shaken(painter, self.areas.meter, |event| *event == Event::Break);
        draw_meter(painter, meter, self.arena.combo);
        if let Some(lives) = self.arena.lives {
            for (life, mut place) in (0..).zip(self.areas.hearts) {
                if life == lives {
                    let is_loss =
                        |event: &Event| matches!(event, Event::Escaped | Event::Exploded(_));
                    place = self.shaken(painter, place, is_loss);
                }
                heart(painter, place, life >= lives);
            }
        }
        if let Some(shape) = self.arena.wanted {
            self.draw_wanted(painter, shape);
        }
        if self.arena.ends.is_some() {
            self.draw_news(painter);
        }
    }

    /// `area`, moved from side to side for a moment after the latest event that is a `cause`.
    fn shaken(&self, painter: &mut Painter, area: Rect, cause: fn(&Event) -> bool) -> Rect {
        let t =
            self.feedback.latest(cause).and_then(|(at, _)| sparks::effect_progress(painter, at));
        let by = t.map_or(0.0, |t| ease::shake(t * 0.9) * 2.0).clamp(-1.0, 1.0).round();
        Rect { x: area.x.saturating_add_signed(by as i16), ..area }
    }

    /// The kind of shape that raises the combo, and as many words about it as fit.
    fn draw_wanted(&self, painter: &mut Painter, shape: Shape) {
        let area = self.areas.middle;
        let size = self.areas.hearts[0].height.min(3) * 2;
        let corner = (area.x.into(), i32::from(area.y * 2 + 2 - size / 2));
        Solid::from(shape).draw(painter, corner, size.into(), color_of_kind(shape, painter.theme));
        let place = ui::indent(area, size + 1);
        let kind = shape.to_string();
        let long = format!("Another {} raises it", kind.to_lowercase());
        let words = text::fitting(place.width, [long, format!("{kind} next"), "next".into()]);
        painter.left(place, &words, painter.theme.muted);
    }

    /// Over the time bar: a new level at the left, and seconds won or lost at the right.
    fn draw_news(&self, painter: &mut Painter) {
        let theme = painter.theme;
        let now = painter.now;
        let fresh = |kind| self.feedback.latest(kind).filter(|(at, _)| now < at + NEWS);
        if let Some((at, Event::Level(number))) = fresh(|event| matches!(event, Event::Level(_)))
            && let Some(level) = self.level
        {
            painter.left(self.areas.middle, &format!("{level} {number}!"), theme.accent.bold());
            painter.wake_at(at + NEWS);
        }
        if let Some((at, Event::Seconds(seconds))) =
            fresh(|event| matches!(event, Event::Seconds(_)))
        {
            let color = if seconds > 0 { theme.good } else { theme.bad };
            painter.right(self.areas.middle, &format!("{seconds:+} s"), color.bold());
            painter.wake_at(at + NEWS);
        }
    }
}
