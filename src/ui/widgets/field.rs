//! One control of a form: a dropdown, slider, toggle, line of text or button.

use super::{SliderTrack, button, cycle, line_edit::edit};
use crate::{
    engine::{Kind, OptionSpec},
    ui::{self, Input, Key, Painter, Rect, Span, Target, text},
};

pub(super) enum FieldKind {
    /// Each choice is a value and its label.
    Dropdown {
        choices: Vec<(String, String)>,
        chosen: Option<usize>,
    },
    Slider {
        low: u32,
        high: u32,
        step: u32,
        value: u32,
    },
    Toggle(bool),
    /// A file's path, or nothing for what is built in. `draft` is what is being typed.
    Text {
        text: String,
        draft: Option<tui_input::Input>,
    },
    Button,
}

/// What a click on a form is on, by its place.
#[derive(Clone, Copy)]
pub(super) enum Part {
    Field(usize),
    Button(usize),
    Choice(usize),
}

pub struct Field {
    pub name: &'static str,
    pub label: String,
    pub hidden: bool,
    pub(super) kind: FieldKind,
    /// Where its control was last drawn.
    pub(super) area: Rect,
}

impl Field {
    fn new(name: &'static str, label: &str, kind: FieldKind) -> Self {
        Self { name, label: label.into(), hidden: false, kind, area: Rect::ZERO }
    }

    /// The control for an option, holding `value`.
    pub fn of(spec: &OptionSpec, value: &str) -> Self {
        let mut field = match spec.kind {
            Kind::Choice(values) => Self::dropdown(spec.name, spec.help, values, |value| {
                text::capitalized(&value.replace('-', " "))
            }),
            Kind::Range(low, high) => Self::slider(spec.name, spec.help, low, high),
            Kind::Switch => Self::toggle(spec.name, spec.help),
            Kind::Text { .. } => Self::path(spec.name, spec.help),
        };
        field.set(value);
        field
    }

    pub fn labelled(self, label: &str) -> Self {
        Self { label: label.into(), ..self }
    }

    /// Starts with nothing chosen. `describe` gives each value's label.
    pub fn dropdown(
        name: &'static str,
        label: &str,
        values: &[&str],
        describe: impl Fn(&str) -> String,
    ) -> Self {
        let choices = values.iter().map(|&value| (value.to_owned(), describe(value))).collect();
        Self::new(name, label, FieldKind::Dropdown { choices, chosen: None })
    }

    pub fn slider(name: &'static str, label: &str, low: u32, high: u32) -> Self {
        let step = ((high - low) / 10).max(1);
        Self::new(name, label, FieldKind::Slider { low, high, step, value: low })
    }

    pub fn toggle(name: &'static str, label: &str) -> Self {
        Self::new(name, label, FieldKind::Toggle(false))
    }

    fn path(name: &'static str, label: &str) -> Self {
        Self::new(name, label, FieldKind::Text { text: String::new(), draft: None })
    }

    pub fn button(name: &'static str, label: &str) -> Self {
        Self::new(name, label, FieldKind::Button)
    }

    /// As an option spells it; `None` for a button or an unchosen dropdown.
    pub fn value(&self) -> Option<String> {
        match &self.kind {
            FieldKind::Dropdown { choices, chosen } => Some(choices[(*chosen)?].0.clone()),
            FieldKind::Slider { value, .. } => Some(value.to_string()),
            FieldKind::Toggle(on) => Some(on.to_string()),
            FieldKind::Text { text, .. } => Some(text.clone()),
            FieldKind::Button => None,
        }
    }

    pub fn set(&mut self, to: &str) {
        match &mut self.kind {
            FieldKind::Dropdown { choices, chosen } => {
                *chosen = choices.iter().position(|(value, _)| value == to);
            }
            FieldKind::Slider { low, high, value, .. } => {
                *value = to.parse().unwrap_or(*low).clamp(*low, *high);
            }
            FieldKind::Toggle(on) => *on = to == "true",
            FieldKind::Text { text, .. } => to.clone_into(text),
            FieldKind::Button => {}
        }
    }

    /// The rows that it takes with its label above it.
    pub fn full_height(&self) -> u16 {
        if matches!(self.kind, FieldKind::Toggle(_)) { 1 } else { 2 }
    }

    /// The rows that it takes where rows are scarce. A slider's track still has one to itself.
    pub fn compact_height(&self) -> u16 {
        if matches!(self.kind, FieldKind::Slider { .. }) { 2 } else { 1 }
    }

    pub(super) fn is_button(&self) -> bool {
        matches!(self.kind, FieldKind::Button)
    }

    pub(super) fn nudge(&mut self, forward: bool) {
        match &mut self.kind {
            FieldKind::Dropdown { choices, chosen } => {
                let step = if forward { cycle::next } else { cycle::previous };
                *chosen = Some(chosen.map_or(0, |index| step(index, choices.len())));
            }
            FieldKind::Slider { low, high, step, value } => {
                *value = if forward { *value + *step } else { value.saturating_sub(*step) }
                    .clamp(*low, *high);
            }
            FieldKind::Toggle(on) => *on = !*on,
            FieldKind::Text { .. } | FieldKind::Button => {}
        }
    }

    pub(super) fn type_in(&mut self, input: &Input) {
        let FieldKind::Text { text, draft } = &mut self.kind else { return };
        let Some(typed) = draft else { return };
        match input {
            Input::Key(Key::Esc) => *draft = None,
            Input::Key(Key::Enter) | Input::Click(_) | Input::Target(_) => {
                *text = draft.take().unwrap_or_default().value().trim().into();
            }
            _ => _ = edit(typed, input),
        }
    }

    pub(super) fn slide_to(&mut self, column: u16) {
        let track = self.area;
        if let FieldKind::Slider { low, high, step, value } = &mut self.kind {
            let offset = f32::from(column.saturating_sub(track.x));
            let along = (offset / f32::from(track.width.max(2) - 1)).min(1.0);
            *value = *low + (along * ((*high - *low) / *step) as f32).round() as u32 * *step;
        }
    }

    /// The control is below its label, or beside it where `body` has a single row.
    fn control_area(&self, body: Rect) -> Rect {
        if body.height != 1 {
            return ui::row(body, 1);
        }
        let usual = if matches!(self.kind, FieldKind::Slider { .. }) { 16 } else { 10 };
        let label_width = (text::width(&self.label) + 1).max(usual);
        ui::indent(body, label_width.min(body.width.saturating_sub(8)))
    }

    /// `index` is its place in the form, which its click regions carry.
    pub(super) fn draw(
        &mut self,
        painter: &mut Painter,
        area: Rect,
        index: usize,
        focused: bool,
        locked: bool,
    ) {
        let theme = painter.theme;
        let body = Rect { x: area.x + 2, width: area.width.saturating_sub(2), ..area };
        let ink = if locked { theme.faint.mix(theme.muted, 0.5) } else { theme.text };
        let label = if focused {
            theme.accent.bold()
        } else if locked {
            ink.into()
        } else {
            theme.muted.into()
        };
        if focused {
            painter.focus(area);
            painter.left(area, ">", theme.accent.bold());
        }
        self.area = self.control_area(body);
        match self.kind {
            FieldKind::Button => {
                let color = if locked { theme.red } else { theme.green };
                let click = Target::new(Part::Button(index));
                return button(painter, body, &self.label, Some(color), click);
            }
            FieldKind::Toggle(on) => {
                let style = if on && !locked { theme.good.bold() } else { ink.into() };
                let mark = Span::styled(if on { "[x] " } else { "[ ] " }, style);
                let words = Span::styled(&self.label, if focused { label } else { ink.into() });
                painter.spans(body, [mark, words]);
                self.area = ui::row(body, 0);
            }
            FieldKind::Dropdown { ref choices, chosen } => {
                painter.left(body, &self.label, label);
                let shown = chosen.map_or("Choose…", |chosen| &choices[chosen].1);
                let line = format!("[ {} v]", text::pad(shown, self.area.width.saturating_sub(5)));
                let style = if locked { ink.into() } else { ink.on(theme.raised) };
                painter.left(self.area, &line, style);
            }
            FieldKind::Text { ref text, ref draft } => {
                painter.left(body, &self.label, label);
                let line = draft.as_ref().map_or_else(|| text.clone(), |typed| format!("{typed}_"));
                let (line, color) =
                    if line.is_empty() { ("built in", theme.muted) } else { (line.as_str(), ink) };
                // The end of a path says more than its start.
                let mut tails = line.char_indices().map(|(at, _)| &line[at..]);
                let shown =
                    tails.find(|tail| text::width(tail) <= self.area.width).unwrap_or_default();
                painter.fill(self.area, if draft.is_some() { theme.raised } else { theme.surface });
                painter.left(self.area, shown, color);
            }
            FieldKind::Slider { low, high, value, .. } => {
                if area.height > 1 {
                    painter.left(body, &format!("{} {value}", self.label), label);
                } else {
                    painter.left(body, &self.label, label);
                    painter.right(body, &value.to_string(), ink.bold());
                    self.area.width = self.area.width.saturating_sub(4);
                }
                let fill = if locked { ink } else { theme.accent };
                let fraction = f64::from(value - low) / f64::from((high - low).max(1));
                let track = SliderTrack { fraction, filled: fill, knob: ink, empty: theme.faint };
                return painter.render(track, self.area);
            }
        }
        if !locked {
            painter.clickable(area, Target::new(Part::Field(index)));
        }
    }
}
