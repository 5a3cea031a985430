//! The controls beside the field: live before a game, locked during it.

use std::marker::PhantomData;

use super::{
    Presentation,
    options::{Device, INPUT, TIME, TIMES},
};
use crate::{
    engine::Options,
    game::{
        Scene,
        flags::{ARCADE, SEED},
    },
    ui::{
        self,
        Constraint::{Fill, Length},
        Input, Layout, Painter, Rect, Span, text,
        widgets::{Field, Form, FormEvent, Hint},
    },
};
use strum::VariantNames;

const BUTTON: &str = "button";

pub struct Panel<P> {
    form: Form,
    /// Its controls from the top, in groups.
    groups: &'static [&'static [&'static str]],
    /// The options that no control holds.
    fixed: Options,
    game: PhantomData<P>,
}

impl<P: Presentation> Panel<P> {
    pub fn classic(options: &Options, locked: bool) -> Self {
        let mut fields = P::controls();
        fields.push(Field::dropdown(TIME.name, "Time limit", TIMES, |time| {
            format!("{time} seconds")
        }));
        let mut panel = Self::new(fields, P::CONTROLS, options, locked);
        P::fill(&mut panel.form, options);
        panel
    }

    pub fn arcade(options: &Options) -> Self {
        let mut panel = Self::new(Vec::new(), &[&[INPUT.name]], options, false);
        panel.fixed.set(ARCADE.name, "true");
        panel
    }

    fn new(
        mut fields: Vec<Field>,
        groups: &'static [&'static [&'static str]],
        options: &Options,
        locked: bool,
    ) -> Self {
        fields.push(Field::dropdown(INPUT.name, "Input", Device::VARIANTS, text::capitalized));
        // The focus moves in the order in which they are drawn.
        fields.sort_by_key(|field| groups.concat().iter().position(|name| *name == field.name));
        for field in &mut fields {
            field.set(options.get(field.name).unwrap_or_default());
        }
        fields.push(Field::button(BUTTON, if locked { "Stop" } else { "Start" }));
        let mut form = Form::new(fields);
        form.locked = locked;
        let fixed = options.iter().filter(|(name, _)| *name == SEED.name).collect();
        Self { form, groups, fixed, game: PhantomData }
    }

    pub fn is_arcade(&self) -> bool {
        self.fixed.is_on(ARCADE.name)
    }

    pub fn options(&self) -> Options {
        let mut options = self.fixed.clone();
        for name in self.groups.concat() {
            if let Some(value) = self.form.value(name) {
                options.set(name, value);
            }
        }
        if !self.is_arcade() {
            P::read_form(&self.form, &mut options);
        }
        options
    }

    /// Takes over the choice that both panels offer.
    pub fn follow(&mut self, other: &Self) {
        self.form.field(INPUT.name).set(&other.form.value(INPUT.name).unwrap_or_default());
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
        if let Some(name) =
            self.groups.concat().into_iter().find(|name| options.get(name).is_none())
        {
            self.form.focus(name);
        }
    }

    pub fn draw(&mut self, painter: &mut Painter, area: Rect, scene: &Scene) {
        let theme = painter.theme;
        painter.fill(area, theme.surface);
        // With fewer colours, the sky may be the panel's own.
        if !painter.has_gradients() {
            for row in 0..area.height {
                painter.right(ui::row(area, row), "│", theme.faint);
            }
        }
        let inner = Rect { width: area.width.saturating_sub(2), ..area };
        let gap = if area.height < 32 { 1 } else { 2 };
        let mut row = gap;
        for group in self.groups {
            for name in *group {
                let height = self.form.field(name).full_height();
                // A box has no right edge to line up, so its label may run into the margin.
                let width = inner.width + u16::from(height == 1);
                self.draw_control(painter, ui::rows(Rect { width, ..inner }, row, height), name);
                row += height;
            }
            row += gap;
        }
        let [controls, button, _, last] =
            Layout::vertical([Fill(1), Length(2), Length(1), Length(1)]).areas(inner);
        if self.is_arcade() {
            let rest = ui::rows(controls, row, controls.height);
            let rest = Rect { x: rest.x + 2, width: rest.width.saturating_sub(2), ..rest };
            painter.paragraph(rest, P::ARCADE_NOTES, theme.muted);
        }
        if scene.watching {
            return;
        }
        self.form.draw_field(painter, BUTTON, button);
        if P::SHOWS_CURSOR {
            let pointer = scene.pointer.unwrap_or_default();
            let cursor = format!("Cursor {}, {}", pointer.x, pointer.y);
            painter.spans(ui::indent(last, 2), [Span::styled(&cursor, theme.muted)]);
        }
        self.form.draw_list(painter);
    }

    fn draw_control(&mut self, painter: &mut Painter, area: Rect, name: &str) {
        self.form.draw_field(painter, name, area);
        let Some(remark) = P::remark(&self.form, name) else { return };
        if self.form.field(name).hidden {
            painter.spans(
                ui::indent(ui::row(area, 1), 2),
                [Span::styled(&remark, painter.theme.muted)],
            );
        } else {
            painter.right(area, &remark, painter.theme.muted);
        }
    }
}
