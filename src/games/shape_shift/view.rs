//! The four buttons, the caption above them and the pattern's pips below.

use super::{
    art::{HEART_PITCH, hearts, middle},
    rules::{Action, Event, Phase, Shape, Shift},
};
use crate::{
    engine::{Cue, Millis, Setup, Track},
    games::kit::{Context, Scene, Status, Summary, View},
    ui::{
        self, Depth, Frame, Input, Key, Material, Rect, Rgb, Target, ease, effects, extrude, text,
        widgets::{Hint, button, card, toast},
    },
};

/// How long a pressed shape stays lit.
const FLASH: Millis = 260;
const REWATCH: Key = Key::Char('w');

pub struct ShiftView {
    level: String,
    /// When the shape that is being shown lit up.
    lit_at: Millis,
    pressed: Option<(Shape, Millis)>,
    /// How the last turn ended, until the next pattern starts.
    verdict: Option<(Event, Millis)>,
    /// The game was resumed in mid-pattern, and that pattern has not played from its start since.
    resumed: bool,
}

impl View for ShiftView {
    type Rules = Shift;

    fn new(rules: &Shift, setup: &Setup, _: Millis) -> Self {
        let resumed = rules.can_rewatch() && !setup.race;
        Self { level: setup.mode.clone(), lit_at: 0, pressed: None, verdict: None, resumed }
    }

    fn input(&mut self, input: &Input, rules: &Shift, _: &mut Context) -> Option<Action> {
        let index = match *input {
            Input::Key(Key::Char(digit @ '1'..='4')) => digit as usize - '1' as usize,
            _ if let Some(ShapeButton(index)) = input.target() => index,
            Input::Key(REWATCH) if self.offers_rewatch(rules) => return Some(Action::Rewatch),
            _ => return None,
        };
        Some(Action::Press(Shape::ALL[index]))
    }

    fn event(&mut self, event: Event, _: &Shift, cx: &mut Context) {
        match event {
            Event::Lit(shape) => {
                (self.lit_at, self.verdict) = (cx.now, None);
                cx.sound(Cue::Note(shape as u8));
            }
            Event::YourTurn => cx.sound(Cue::Turn),
            Event::Right(shape) => self.press(shape, cx),
            Event::Wrong(shape) => {
                self.press(shape, cx);
                (self.verdict, self.resumed) = (Some((event, cx.now)), false);
                cx.sound(Cue::Refuse);
            }
            Event::RoundComplete => (self.verdict, self.resumed) = (Some((event, cx.now)), false),
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, rules: &Shift, _: &Scene) {
        let size = (area.width * 3 / 16 + 2).min((area.height - 10) * 3 / 2).min(64);
        // Above the shapes is room for one to lift; below them are their stands.
        let tall = size * 3 / 5 + 3;
        let scale = if size >= 26 && area.height >= 36 { 2 } else { 1 };
        let stage = ui::centered(area, (size * 5 / 4 + 2) * 4, tall + 6 + 2 * scale);
        let buttons = ui::rows(stage, 3, tall);
        let floor = ui::rows(area, (buttons.bottom() - 1).saturating_sub(area.y), area.height);
        frame.fill(floor, frame.theme.backdrop.mix(frame.theme.surface, 0.5));
        let below = ui::rows(stage, tall + 5, 2 * scale);
        draw_pips(frame, ui::inset(below, 4 + 17 * scale, 0), rules);
        self.draw_lives(frame, below, rules);
        if self.offers_rewatch(rules) {
            let place = Rect::new(below.right() - 19, below.y, 17, 2);
            button(frame, place, "w Watch again", Some(frame.theme.blue), REWATCH);
        }
        // A lit shape goes first, so that its glow lies behind its neighbours.
        let mut shapes = Shape::ALL;
        shapes.sort_by_key(|&shape| self.lit_since(shape, rules, frame.now).is_none());
        for shape in shapes {
            let place = ui::column(buttons, shape as usize, 4);
            self.draw_button(frame, place, size.into(), shape, rules);
        }
        self.draw_caption(frame, ui::row(stage, 1), rules);
    }

    fn status(&self, rules: &Shift, _: Millis) -> Status {
        let is_turn = matches!(rules.phase, Phase::Turn { .. });
        let press = is_turn.then(|| Hint::keys("1-4", "or click a shape"));
        let rewatch = self.offers_rewatch(rules).then(|| Hint::key(REWATCH, "watch again"));
        Status {
            subtitle: text::capitalized(&self.level),
            figures: vec![
                format!("Round {}", rules.pattern.len()),
                format!("Lives {}", rules.lives),
                format!("Score {}", rules.score()),
            ],
            hints: press.into_iter().chain(rewatch).collect(),
            ..Status::default()
        }
    }

    fn music(&self, _: &Shift, _: Millis) -> crate::engine::Music {
        let track = { Track::Light };
        track.into()
    }

    fn summary(&self, _: &Shift) -> Summary {
        Summary { headline: "Game over".into(), toast: None }
    }

    fn draw_details(&self, frame: &mut Frame, area: Rect, rules: &Shift) {
        let theme = frame.theme;
        let area = ui::centered(area, area.width, 7);
        let rounds = text::counted(rules.score() as usize, "round", "rounds");
        frame.center(
            area,
            &format!("You completed {rounds}. The last pattern ended like this:"),
            theme.muted,
        );
        let shown =
            &rules.pattern[rules.pattern.len().saturating_sub(usize::from(area.width / 10))..];
        let strip = ui::centered(ui::rows(area, 2, 5), shown.len() as u16 * 10, 5);
        for (index, shape) in shown.iter().enumerate() {
            shape.draw(frame, middle(ui::column(strip, index, shown.len())), 9, true);
        }
    }
}

impl ShiftView {
    fn offers_rewatch(&self, rules: &Shift) -> bool {
        self.resumed && rules.can_rewatch()
    }

    fn press(&mut self, shape: Shape, cx: &mut Context) {
        self.pressed = Some((shape, cx.now));
        cx.sound(Cue::Note(shape as u8));
    }

    /// When `shape` lit up, if it is lit: by the pattern or by a press.
    fn lit_since(&self, shape: Shape, rules: &Shift, now: Millis) -> Option<Millis> {
        match (rules.phase, self.pressed) {
            (Phase::Lit { index, .. }, _) => (rules.pattern[index] == shape).then_some(self.lit_at),
            (_, Some((which, at))) if which == shape && now < at + FLASH => Some(at),
            _ => None,
        }
    }

    /// How many pixels a shape is to the right of its place, and above it.
    fn offset(&self, frame: &mut Frame, size: i32, shape: Shape, rules: &Shift) -> (i32, i32) {
        let shake = match self.verdict {
            Some((Event::Wrong(wrong), at)) if wrong == shape => {
                (ease::shake(frame.progress(at, 420)) * 2.5) as i32
            }
            _ => 0,
        };
        let lift = match (rules.phase, self.lit_since(shape, rules, frame.now)) {
            (Phase::Over { at }, _) if !frame.look.reduced_motion => {
                let fall = frame.progress(at + 150 + shape as Millis * 90, 450);
                -ease::between(0, size + 2, fall * fall)
            }
            (_, Some(since)) => ease::between(1, size / 5, ease::out(frame.progress(since, 110))),
            _ => 0,
        };
        (shake, lift)
    }

    fn draw_button(&self, frame: &mut Frame, area: Rect, size: i32, shape: Shape, rules: &Shift) {
        let color = shape.color(frame.theme);
        let lit_since = self.lit_since(shape, rules, frame.now);
        let stand = ui::centered(ui::rows(area, area.height - 2, 2), size as u16 + 1, 2);
        let (shake, lift) = self.offset(frame, size, shape, rules);
        let (x, y) = (middle(area).0, i32::from(stand.y) * 2 - size / 2);
        if lit_since.is_some() {
            draw_halo(frame, Rect { y: area.y - 1, ..area }, (x, y - size / 5), size, color);
        }
        if let Some((_, at)) = self.pressed {
            frame.wake_at(at + FLASH);
        }
        draw_stand(frame, stand, shape, lit_since.is_some());
        // At the end it sinks into its stand.
        frame.within(Rect { height: stand.y, ..frame.area() }, |frame| {
            shape.draw(frame, (x + shake, y - lift), size, lit_since.is_some());
        });
        if let (Some((Event::RoundComplete, at)), Some((last, _))) = (self.verdict, self.pressed)
            && last == shape
        {
            effects::burst(frame, (x, y - size / 5), size as f32 * 0.7, color, at);
        }
        frame.clickable(area, Target::new(ShapeButton(shape as usize)));
    }

    fn draw_caption(&self, frame: &mut Frame, area: Rect, rules: &Shift) {
        let theme = frame.theme;
        let (caption, color) = match (rules.phase, self.verdict) {
            (Phase::Lit { index, .. }, _) => {
                (format!("Watch: {}", rules.pattern[index].name()), theme.accent)
            }
            (Phase::Turn { .. }, _) => {
                return toast(frame, area, "Your turn", theme.green);
            }
            (Phase::Over { .. }, _) if rules.lives == 0 => {
                ("That was your last life".into(), theme.bad)
            }
            (Phase::Over { .. }, _) => return,
            (_, Some((Event::Wrong(_), _))) => ("Wrong shape! Here it is again".into(), theme.bad),
            (_, Some(_)) => ("Correct! Now one more".into(), theme.good),
            (Phase::Gap { next: 0, .. }, _) => ("Get ready".into(), theme.text),
            _ => return,
        };
        frame.center(area, &caption, color.bold());
    }

    fn draw_lives(&self, frame: &mut Frame, area: Rect, rules: &Shift) {
        let (x, y) = (i32::from(area.x) + 2, i32::from(area.y) * 2);
        let scale = i32::from(area.height / 2);
        hearts(frame, (x, y), scale, rules.lives);
        if let Some((Event::Wrong(_), at)) = self.verdict {
            let lost = (x + (i32::from(rules.lives) * HEART_PITCH + 2) * scale, y + scale);
            effects::burst(frame, lost, 6.0 * scale as f32, frame.theme.red, at);
        }
    }
}

/// A glow around the pixel `center`, or where there are too few colours, a frame around `area`.
fn draw_halo(frame: &mut Frame, area: Rect, center: (i32, i32), size: i32, color: Rgb) {
    match frame.look.depth {
        Depth::True | Depth::Indexed => {
            let reach = size * 3 / 4 + 3;
            effects::glow(frame, center, (reach, reach - 1), color, 0.6);
        }
        Depth::Basic => {
            let [x, y, width, height] =
                [area.x, area.y * 2, area.width, area.height * 2].map(i32::from);
            frame.rect(x, y, width, height, color.lit(-0.42).solid());
            frame.rect(x + 1, y + 1, width - 2, height - 1, frame.theme.backdrop);
        }
        Depth::Mono => card(frame, area, frame.theme.raised),
    }
}

/// A slab of two rows: its top, and its front with the shape's key and name.
fn draw_stand(frame: &mut Frame, area: Rect, shape: Shape, lit: bool) {
    let theme = frame.theme;
    let resting = Material {
        top: theme.faint.tone(1),
        front: theme.raised.into(),
        side: theme.raised.lit(-0.3).into(),
    };
    let (material, key, name) = if lit {
        (shape.color(theme).into(), theme.ink, theme.ink.bold())
    } else {
        (resting, theme.accent, theme.text.into())
    };
    let front = Rect { width: area.width - 2, ..ui::row(area, 1) };
    let corner = (front.x.into(), i32::from(front.y) * 2);
    extrude(frame, corner, (front.width.into(), 2), 2, material, |_, _| true);
    let number = format!("{} ", shape as u8 + 1);
    frame.center_spans(front, &[(&number, key.bold()), (shape.name(), name)]);
}

/// One pip for each shape of the pattern, filled as it is shown or repeated.
fn draw_pips(frame: &mut Frame, area: Rect, rules: &Shift) {
    let theme = frame.theme;
    let (done, color) = match rules.phase {
        Phase::Gap { next, .. } => (next, theme.yellow),
        Phase::Lit { index, .. } => (index + 1, theme.yellow),
        Phase::Turn { matched } => (matched, theme.green),
        Phase::Over { .. } => return,
    };
    let total = rules.pattern.len();
    let line = ui::row(area, 1);
    if total * 3 > usize::from(area.width) {
        return frame.center(line, &format!("{done} of {total}"), theme.text);
    }
    let strip = ui::centered(line, total as u16 * 3, 1);
    for pip in 0..total {
        let paint = if pip < done { color.solid() } else { theme.faint.tone(1) };
        frame.fill(Rect { width: 2, ..ui::column(strip, pip, total) }, paint);
    }
}

/// A clicked shape.
#[derive(Clone, Copy)]
struct ShapeButton(usize);
