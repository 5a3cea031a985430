//! The strip above the field: the time bar, and in Arcade the combo and the lives.

use crate::ui::{
    Constraint::{Fill, Length},
    Layout, Span,
};

use super::{
    Presentation,
    arena::{Event, TOP_COMBO},
    reactions::Reactions,
    rules::{FieldRules, LAST_SECONDS},
    sparks,
    sprite::Sprite,
    stage::{self, Skin},
    target::Shape,
};
use crate::{
    engine::Millis,
    ui::{self, Model, Outline, Paint, Painter, Piece, Rect, Rgb, ease},
};

/// How long the strip marks what has just happened.
const NEWS: Millis = 900;
const SMALL_HEART: [&str; 4] = ["## ##", "#####", " ### ", "  #  "];
const LARGE_HEART: [&str; 6] = [" ## ## ", "#######", "#######", " ##### ", "  ###  ", "   #   "];

/// Returns how soon it shortens.
pub fn draw_time_bar(painter: &mut Painter, area: Rect, left: Millis, limit: Millis) -> Millis {
    let theme = painter.theme;
    let (columns, limit) = (Millis::from(area.width.max(1)), limit.max(left));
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

fn combo_color(painter: &Painter, combo: u8) -> Rgb {
    let theme = painter.theme;
    [theme.grey, theme.blue, theme.green, theme.orange, theme.purple][usize::from(combo - 1)]
}

/// `Combo xN` over a segment for each step, in two rows.
pub fn draw_meter(painter: &mut Painter, area: Rect, combo: u8) {
    let (theme, color) = (painter.theme, combo_color(painter, combo));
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

/// As large as fits `area`, at its top left. A lost one is a shadow of itself.
fn draw_heart(painter: &mut Painter, area: Rect, is_lost: bool) {
    let theme = painter.theme;
    let rows: &[&str] = if area.height > 2 { &LARGE_HEART } else { &SMALL_HEART };
    let paint = if is_lost { theme.faint.tone(1) } else { theme.red.solid() };
    let (x, y) = (i32::from(area.x), i32::from(area.y) * 2 + i32::from(area.height > 3));
    let size = (rows[0].len() as i32, rows.len() as i32);
    painter.place(Piece::new(Model::Prism(Outline::Heart), paint.color, (x, y), size), |painter| {
        for (down, row) in (0..).zip(rows) {
            for (across, _) in row.match_indices('#') {
                painter.put(x + across as i32, y + down, paint);
            }
        }
    });
}

/// Arcade's strip, by its parts.
pub struct Hud {
    area: Rect,
    meter: Rect,
    middle: Rect,
    hearts: [Rect; 3],
}

impl Hud {
    pub fn of(area: Rect) -> Self {
        let [meter, middle] = Layout::horizontal([Length(14 + 5 * (area.height / 4)), Fill(1)])
            .spacing(2)
            .areas(ui::centered(area, area.width.saturating_sub(2), 2));
        let heart = Length(if area.height > 2 { 8 } else { 6 });
        let [_, hearts @ ..] = Layout::horizontal([Fill(1), heart, heart, heart]).areas::<4>(area);
        Self { area, meter, middle, hearts }
    }

    /// The pixel at which an escape lands: the last heart that is left.
    pub fn last_heart(&self, lives: u8) -> (i32, i32) {
        let heart = self.hearts[usize::from(lives.clamp(1, 3) - 1)];
        (i32::from(heart.x) + 2, i32::from(heart.bottom()) * 2)
    }

    pub fn draw<P: Presentation>(
        &self,
        painter: &mut Painter,
        rules: &FieldRules<P>,
        news: &Reactions,
    ) {
        let (theme, arena) = (painter.theme, &rules.arena);
        painter.fill(self.area, theme.surface);
        let shake = |painter: &mut Painter, area: Rect, cause: fn(&Event) -> bool| {
            let t = news.latest(cause).and_then(|(at, _)| sparks::stepped(painter, at));
            let by = t.map_or(0.0, |t| ease::shake(t * 0.9) * 2.0).clamp(-1.0, 1.0).round();
            Rect { x: area.x.saturating_add_signed(by as i16), ..area }
        };
        let meter = shake(painter, self.meter, |event| *event == Event::Break);
        draw_meter(painter, meter, arena.combo);
        if let Some(lives) = arena.lives {
            for (index, mut heart) in (0..).zip(self.hearts) {
                if index == lives {
                    let is_loss =
                        |event: &Event| matches!(event, Event::Escaped | Event::Exploded(_));
                    heart = shake(painter, heart, is_loss);
                }
                draw_heart(painter, heart, index >= lives);
            }
        }
        if let Some(shape) = arena.wanted {
            self.draw_wanted(painter, shape);
        }
        if arena.ends.is_some() {
            self.draw_news::<P>(painter, news);
        }
    }

    pub fn time_bar(&self) -> Rect {
        ui::row(self.middle, 1)
    }

    fn draw_wanted(&self, painter: &mut Painter, shape: Shape) {
        let size = i32::from(self.area.height.min(3)) * 2;
        let (x, y) =
            (self.middle.x.into(), i32::from(self.area.y * 2 + self.area.height) - size / 2);
        let sprite = Sprite::still(shape.into(), (x, y), size);
        Skin::of(stage::color_of_kind(shape, painter.theme)).draw(painter, sprite);
        let words = format!("Another {} raises it", format!("{shape:?}").to_lowercase());
        painter.spans(
            ui::indent(self.middle, size as u16 + 1),
            [Span::styled(&words, painter.theme.muted)],
        );
    }

    /// Over the time bar: a new level at the left, and seconds won or lost at the right.
    fn draw_news<P: Presentation>(&self, painter: &mut Painter, news: &Reactions) {
        let theme = painter.theme;
        for kind in
            [|e: &Event| matches!(e, Event::Level(_)), |e: &Event| matches!(e, Event::Seconds(_))]
        {
            let Some((at, event)) = news.latest(kind).filter(|(at, _)| painter.now < at + NEWS)
            else {
                continue;
            };
            painter.wake_at(at + NEWS);
            match event {
                Event::Level(level) => {
                    painter.left(
                        self.middle,
                        &format!("{} {level}!", P::LEVEL),
                        theme.accent.bold(),
                    );
                }
                Event::Seconds(seconds) => {
                    let color = if seconds > 0 { theme.good } else { theme.bad };
                    painter.right(self.middle, &format!("{seconds:+} s"), color.bold());
                }
                _ => {}
            }
        }
    }
}
