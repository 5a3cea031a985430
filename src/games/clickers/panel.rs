//! The controls beside the field: live before a game, locked during it.

use strum::VariantNames;

use super::options::{INPUT, InputDevice, TIME, TIMES};
use crate::{
    engine::Options,
    game::Scene,
    ui::{
        self,
        Constraint::{Fill, Length},
        Fit, Input, Layout, Painter, Rect, text,
        widgets::{Field, Form, FormEvent},
    },
};

const BUTTON: &str = "button";
const TIME_LABEL: &str = "Time limit";

/// What one mode has on its panel.
#[derive(Clone, Copy)]
pub struct PanelControls {
    /// The controls from the top, in groups. One that is named after an option holds that option.
    /// The dropdown for the input is added below them.
    pub groups: fn() -> Vec<Vec<Field>>,
    /// Sets the controls that are not named after an option.
    pub fill: fn(&mut Form, &Options),
    /// Reads the controls that are not named after an option.
    pub read: fn(&Form, &mut Options),
    /// Keeps the other controls in step with the one that has changed.
    pub changed: fn(&mut Form, &str),
    /// A few words to go with a control, or to stand in for a hidden one.
    pub remark: fn(&Form, &str) -> Option<String>,
    /// Sentences under the controls, in up to seven lines of 28 columns.
    pub notes: &'static [&'static str],
    pub shows_cursor: bool,
}

impl PanelControls {
    pub const NONE: Self = Self {
        groups: Vec::new,
        fill: |_, _| {},
        read: |_, _| {},
        changed: |_, _| {},
        remark: |_, _| None,
        notes: &[],
        shows_cursor: false,
    };
}

pub fn time_dropdown() -> Field {
    Field::dropdown(TIME.name, TIME_LABEL, TIMES, |time| format!("{time} seconds"))
}

/// How much room the controls are given.
#[derive(Clone, Copy)]
struct PanelSpacing {
    /// The rows above and between the groups.
    gap: u16,
    height: fn(&Field) -> u16,
}

/// The panel takes the first of these that fits.
const SPACINGS: [PanelSpacing; 4] = [
    PanelSpacing { gap: 2, height: Field::full_height },
    PanelSpacing { gap: 1, height: Field::full_height },
    PanelSpacing { gap: 1, height: Field::compact_height },
    PanelSpacing { gap: 0, height: Field::compact_height },
];

pub struct Panel {
    pub controls: PanelControls,
    pub form: Form,
    /// The names of the controls, in their groups.
    groups: Vec<Vec<&'static str>>,
}

impl Panel {
    pub fn new(controls: PanelControls, options: &Options, locked: bool) -> Self {
        let mut groups = (controls.groups)();
        let input = Field::dropdown(INPUT.name, "Input", InputDevice::VARIANTS, text::capitalized);
        groups.push(vec![input]);
        let names_of = |group: &Vec<Field>| group.iter().map(|field| field.name).collect();
        let names = groups.iter().map(names_of).collect();
        let mut fields: Vec<Field> = groups.into_iter().flatten().collect();
        for field in &mut fields {
            field.set(options.get(field.name).unwrap_or_default());
            // Dropdowns that stand beside their labels line up.
            if field.compact_height() < field.full_height() {
                field.label = text::pad(&field.label, text::width(TIME_LABEL));
            }
        }
        fields.push(Field::button(BUTTON, if locked { "Stop" } else { "Start" }));
        let mut form = Form::new(fields);
        form.locked = locked;
        (controls.fill)(&mut form, options);
        Self { controls, form, groups: names }
    }

    pub fn options(&self) -> Options {
        let mut options = Options::default();
        for name in self.groups.concat() {
            if let Some(value) = self.form.value(name) {
                options.set(name, value);
            }
        }
        (self.controls.read)(&self.form, &mut options);
        options
    }

    pub fn has(&self, name: &str) -> bool {
        self.groups.concat().contains(&name)
    }

    /// Every panel offers the choice of input, which is kept when the mode changes.
    pub fn choose_input(&mut self, options: &Options) {
        self.form.field(INPUT.name).set(options.get(INPUT.name).unwrap_or_default());
    }

    pub fn input(&mut self, input: &Input) -> Option<FormEvent> {
        let event = self.form.input(input)?;
        if let FormEvent::Changed(name) = event {
            (self.controls.changed)(&mut self.form, name);
        }
        Some(event)
    }

    /// Takes the focus to the first control that has no value yet.
    pub fn focus_unchosen(&mut self) {
        let options = self.options();
        if let Some(name) = self.groups.iter().flatten().find(|name| options.get(name).is_none()) {
            self.form.focus(name);
        }
    }

    pub fn draw(&mut self, painter: &mut Painter, area: Rect, fit: Fit, scene: &Scene) {
        let theme = painter.theme;
        painter.fill(area, theme.surface);
        // With fewer colours, the sky may be the panel's own.
        if !painter.has_gradients() && fit != Fit::Narrow {
            area.rows().for_each(|row| painter.right(row, "│", theme.faint));
        }
        let inner = ui::centered(area, 48, area.height);
        let inner = Rect { width: inner.width.saturating_sub(2), ..inner };
        let foot = if fit == Fit::Full { 4 } else { area.height.min(2) };
        let [controls, foot] = Layout::vertical([Fill(1), Length(foot)]).areas(inner);
        self.draw_controls(painter, controls);
        if scene.watching {
            return;
        }
        // A small panel has the cursor's position beside the button, not below it.
        let is_beside = fit != Fit::Full && (self.controls.shows_cursor || self.form.locked);
        let button = ui::indent(foot, if is_beside { foot.width - 14 } else { 0 });
        self.form.draw_field(painter, BUTTON, ui::rows(button, 0, 2));
        if self.controls.shows_cursor {
            let pointer = scene.pointer.unwrap_or_default();
            let place = ui::indent(ui::row(area, area.height - 1), 2);
            painter.left(place, &format!("Cursor {}, {}", pointer.x, pointer.y), theme.muted);
        }
        self.form.draw_list(painter);
    }

    /// Where not even the closest spacing fits, no control is drawn.
    fn draw_controls(&mut self, painter: &mut Painter, area: Rect) {
        let notes = self.controls.notes;
        let words = ui::indent(area, 2);
        let lines = |notes: &str| text::height(notes, words.width);
        let notes_for = |gap: u16| notes.join(if gap > 0 { "\n\n" } else { "\n" });
        let names = self.groups.concat();
        let fitting = SPACINGS.into_iter().find(|&PanelSpacing { gap, height }| {
            let controls: u16 = names.iter().map(|name| height(self.form.field(name))).sum();
            let notes = if notes.is_empty() { 0 } else { lines(&notes_for(gap)) };
            // The widest gaps are for tall windows, even where a panel has few controls.
            let is_allowed = gap < 2 || area.height >= 28;
            is_allowed && controls + gap * (self.groups.len() as u16 + 1) + notes <= area.height
        });
        let Some(PanelSpacing { gap, height }) = fitting else { return };
        let mut row = gap;
        for group in self.groups.clone() {
            for name in group {
                let place = ui::rows(area, row, height(self.form.field(name)));
                self.draw_control(painter, place, name);
                row += place.height;
            }
            row += gap;
        }
        painter.paragraph(ui::rows(words, row, area.height), &notes_for(gap), painter.theme.muted);
    }

    fn draw_control(&mut self, painter: &mut Painter, area: Rect, name: &str) {
        // A tick box has no right edge to line up, so its label may run into the margin.
        let is_box = self.form.field(name).full_height() == 1;
        self.form.draw_field(painter, name, Rect { width: area.width + u16::from(is_box), ..area });
        let Some(remark) = (self.controls.remark)(&self.form, name) else { return };
        if self.form.field(name).hidden {
            let last_row = ui::row(area, area.height - 1);
            painter.left(ui::indent(last_row, 2), &remark, painter.theme.muted);
        } else {
            painter.right(area, &remark, painter.theme.muted);
        }
    }
}
