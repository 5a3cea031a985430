//! The four buttons, the caption above them and the pattern's pips below.

use super::{
    art::{heart, middle},
    rules::{Event, LIVES, Phase, Press, Shape, Shift},
};
use crate::{
    engine::{Cue, Millis, Setup, Track},
    games::kit::{Cx, Scene, Status, Summary, View},
    ui::{self, Frame, Input, Key, Rect, Spot, ease, effects, text, widgets::Hint},
};

/// How long a pressed shape stays lit.
const FLASH: Millis = 260;

pub struct ShiftView {
    level: String,
    /// When the shape that is being shown lit up.
    lit_at: Millis,
    pressed: Option<(Shape, Millis)>,
    /// How the last turn ended, until the next pattern starts.
    verdict: Option<(Event, Millis)>,
}

impl View for ShiftView {
    type Rules = Shift;

    fn new(_: &Shift, setup: &Setup, _: Millis) -> Self {
        Self { level: setup.mode.clone(), lit_at: 0, pressed: None, verdict: None }
    }

    fn input(&mut self, input: &Input, _: &Shift, _: &mut Cx) -> Option<Press> {
        let index = match *input {
            Input::Key(Key::Char(digit @ '1'..='4')) => digit as usize - '1' as usize,
            Input::Spot(Spot("shape", index)) => index,
            _ => return None,
        };
        Some(Press(Shape::ALL[index]))
    }

    fn event(&mut self, event: Event, _: &Shift, cx: &mut Cx) {
        match event {
            Event::Lit(shape) => {
                (self.lit_at, self.verdict) = (cx.now, None);
                cx.sound(Cue::Note(shape as u8));
            }
            Event::YourTurn => cx.sound(Cue::Turn),
            Event::Right(shape) | Event::Wrong(shape) => {
                self.pressed = Some((shape, cx.now));
                cx.sound(Cue::Note(shape as u8));
            }
            Event::RoundComplete => self.verdict = Some((event, cx.now)),
        }
        if let Event::Wrong(_) = event {
            self.verdict = Some((event, cx.now));
            cx.sound(Cue::Refuse);
        }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, rules: &Shift, _: &Scene) {
        let size = (area.width / 4 - 3).min((area.height - 12) * 2).min(44);
        let stage = ui::centered(area, (size + 6) * 4, size / 2 + 13);
        let buttons = ui::rows(stage, 3, size / 2 + 6);
        for shape in Shape::ALL {
            self.draw_button(
                frame,
                ui::column(buttons, shape as usize, 4),
                size.into(),
                shape,
                rules,
            );
        }
        self.draw_caption(frame, ui::row(stage, 1), rules);
        let below = ui::rows(stage, buttons.height + 4, 2);
        draw_pips(frame, ui::inset(below, 22, 0), rules);
        self.draw_lives(frame, below, rules);
    }

    fn status(&self, rules: &Shift, _: Millis) -> Status {
        Status {
            subtitle: text::capitalized(&self.level),
            figures: vec![
                format!("Round {}", rules.pattern.len()),
                format!("Lives {}", rules.lives),
                format!("Score {}", rules.score()),
            ],
            hints: vec![Hint::keys("1-4", "or click a shape")],
            ..Status::default()
        }
    }

    fn music(&self, _: &Shift) -> Track {
        Track::Light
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
            shape.draw(frame, middle(ui::column(strip, index, shown.len())), 9, 1.0);
        }
    }
}

impl ShiftView {
    fn draw_button(&self, frame: &mut Frame, area: Rect, size: i32, shape: Shape, rules: &Shift) {
        let theme = frame.theme;
        let shown =
            matches!(rules.phase, Phase::Lit { index, .. } if rules.pattern[index] == shape);
        let pressed = self.pressed.filter(|&(which, at)| which == shape && frame.now < at + FLASH);
        let lit_since = if shown { Some(self.lit_at) } else { pressed.map(|(_, at)| at) };
        if let Some((_, at)) = pressed {
            frame.wake_at(at + FLASH);
        }
        let (mut x, y) = middle(ui::rows(area, 1, area.height - 3));
        let mut lift = lit_since
            .map_or(0, |since| ease::between(1, size / 5, ease::out(frame.progress(since, 110))));
        match (self.verdict, rules.phase) {
            (_, Phase::Over { at }) => {
                let fall = frame.progress(at + 150 + shape as Millis * 90, 450);
                lift = -ease::between(0, size + 4, fall * fall)
                    * i32::from(!frame.look.reduced_motion);
            }
            (Some((Event::Wrong(wrong), at)), _) if wrong == shape => {
                x += (ease::shake(frame.progress(at, 420)) * 2.5) as i32;
            }
            _ => {}
        }
        let color = shape.color(theme);
        let floor = y + size / 2 + 1;
        if lit_since.is_some() {
            effects::glow(frame, (x, y - lift), (size * 3 / 4 + 3, size * 3 / 4 + 2), color, 0.55);
        }
        let plinth =
            if lit_since.is_some() { color.lit(-0.3).solid() } else { theme.raised.tone(1) };
        let left = i32::from(area.x + area.width / 2) - size / 2;
        frame.within(Rect { height: (floor / 2 + 1) as u16, ..frame.area() }, |frame| {
            shape.draw(frame, (x, y - lift), size, f32::from(lit_since.is_some()));
        });
        frame.rect(left, floor + (floor & 1), size, 1, plinth);
        let label = ui::row(area, area.height - 1);
        let name = if lit_since.is_some() { theme.text.bold() } else { theme.muted.into() };
        frame.center_spans(
            label,
            &[(&format!("{} ", shape as u8 + 1), theme.accent.bold()), (shape.name(), name)],
        );
        if let (Some((Event::RoundComplete, at)), Some((last, _))) = (self.verdict, self.pressed)
            && last == shape
        {
            effects::burst(frame, (x, y), size as f32 * 0.9, color, at);
        }
        frame.clickable(area, Spot("shape", shape as usize));
    }

    fn draw_caption(&self, frame: &mut Frame, area: Rect, rules: &Shift) {
        let theme = frame.theme;
        let (caption, color) = match (rules.phase, self.verdict) {
            (Phase::Lit { index, .. }, _) => {
                (format!("Watch: {}", rules.pattern[index].name()), theme.accent)
            }
            (Phase::Turn { .. }, _) => {
                return ui::widgets::toast(frame, area, "Your turn", theme.green);
            }
            (Phase::Over { .. }, _) if rules.lives == 0 => {
                ("That was your last life".into(), theme.bad)
            }
            (_, Some((Event::Wrong(_), _))) => ("Wrong shape! Here it is again".into(), theme.bad),
            (_, Some(_)) => ("Correct! Now one more".into(), theme.good),
            (Phase::Gap { next: 0, .. }, _) => ("Get ready".into(), theme.text),
            _ => return,
        };
        frame.center(area, &caption, color.bold());
    }

    fn draw_lives(&self, frame: &mut Frame, area: Rect, rules: &Shift) {
        let theme = frame.theme;
        for life in 0..LIVES {
            let (x, y) = (i32::from(area.x) + 2 + i32::from(life) * 6, i32::from(area.y) * 2);
            heart(
                frame,
                (x, y),
                if life < rules.lives { theme.red.solid() } else { theme.raised.tone(1) },
            );
            if let (Some((Event::Wrong(_), at)), true) = (self.verdict, life == rules.lives) {
                effects::burst(frame, (x + 2, y + 1), 6.0, theme.red, at);
            }
        }
    }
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
