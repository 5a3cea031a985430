//! The controls beside the field: live before a game, locked during it.

use std::marker::PhantomData;

use super::{INPUT, INPUTS, Presentation, TIME, TIMES};
use crate::{
    engine::Options,
    games::kit::Scene,
    ui::{
        self, Depth, Frame, Input, Rect, text,
        widgets::{Field, Form, FormEvent, Hint},
    },
};

const BUTTON: &str = "button";

pub struct Panel<P> {
    form: Form,
    /// What it was filled from, which may hold more than it shows: a seed.
    given: Options,
    game: PhantomData<P>,
}

impl<P: Presentation> Panel<P> {
    pub fn new(options: &Options, locked: bool) -> Self {
        let mut fields = P::controls();
        fields.extend([
            Field::dropdown(TIME.name, "Time limit", TIMES, |time| format!("{time} seconds")),
            Field::dropdown(INPUT.name, "Input", INPUTS, text::capitalized),
        ]);
        // The focus moves in the order in which they are drawn.
        fields.sort_by_key(|field| Self::names().position(|name| name == field.name));
        for field in &mut fields {
            field.set(options.get(field.name).unwrap_or_default());
        }
        fields.push(Field::button(BUTTON, if locked { "Stop" } else { "Start" }));
        let mut form = Form::new(fields);
        P::fill(&mut form, options);
        form.locked = locked;
        Self { form, given: options.clone(), game: PhantomData }
    }

    fn names() -> impl Iterator<Item = &'static str> {
        P::CONTROLS.iter().copied().flatten().copied()
    }

    pub fn options(&self) -> Options {
        let mut options = self.given.clone();
        for name in Self::names() {
            match self.form.value(name) {
                Some(value) => options.set(name, value),
                None => options.remove(name),
            }
        }
        P::read(&self.form, &mut options);
        options
    }

    pub fn input(&mut self, input: &Input) -> Option<FormEvent> {
        let event = self.form.input(input)?;
        if let FormEvent::Changed(name) = event {
            P::changed(&mut self.form, name);
        }
        Some(event)
    }

    pub fn escape(&self) -> Option<&'static str> {
        self.form.escape()
    }

    pub fn hints(&self) -> Vec<Hint> {
        self.form.hints()
    }

    /// Takes the focus to the first control that has no value yet.
    pub fn focus_unchosen(&mut self) {
        let options = self.options();
        if let Some(name) = Self::names().find(|name| options.get(name).is_none()) {
            self.form.focus(name);
        }
    }

    pub fn draw(&mut self, frame: &mut Frame, area: Rect, scene: &Scene) {
        let theme = frame.theme;
        frame.fill(area, theme.surface);
        if matches!(frame.look.depth, Depth::Basic | Depth::Mono) {
            for row in 0..area.height {
                frame.right(ui::row(area, row), "│", theme.faint);
            }
        }
        let inner = Rect { width: area.width.saturating_sub(2), ..area };
        let gap = if area.height < 32 { 1 } else { 2 };
        let mut row = gap;
        for group in P::CONTROLS {
            for name in *group {
                let height = self.form.field(name).full_height();
                // A box has no right edge to line up, so its label may run into the margin.
                let width = inner.width + u16::from(height == 1);
                self.draw_control(frame, ui::rows(Rect { width, ..inner }, row, height), name);
                row += height;
            }
            row += gap;
        }
        if scene.watching {
            return;
        }
        self.form.draw_field(frame, BUTTON, ui::rows(inner, area.height.saturating_sub(4), 2));
        if P::SHOWS_CURSOR {
            let pointer = scene.pointer.unwrap_or_default();
            let cursor = format!("Cursor {}, {}", pointer.x, pointer.y);
            let last = ui::row(inner, area.height.saturating_sub(1));
            frame.spans(last, 2, &[(&cursor, theme.muted.into())]);
        }
        self.form.draw_list(frame);
    }

    fn draw_control(&mut self, frame: &mut Frame, area: Rect, name: &str) {
        self.form.draw_field(frame, name, area);
        let Some(remark) = P::remark(&self.form, name) else { return };
        if self.form.field(name).hidden {
            frame.spans(ui::row(area, 1), 2, &[(&remark, frame.theme.muted.into())]);
        } else {
            frame.right(area, &remark, frame.theme.muted);
        }
    }
}
