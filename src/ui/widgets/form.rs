//! Dropdowns, sliders, toggles and buttons that share one focus.
//!
//! Up, Down and Tab move the focus; Left and Right change a value; Space opens or toggles. Enter
//! presses the form's button from anywhere, and acts as Space in a form without one.

use ratatui::widgets::{List, ListItem};

use super::{
    Hint, cycle,
    field::{Field, FieldKind, Part},
};
use crate::ui::{self, Input, Key, Painter, Position, Rect, Target};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FormEvent {
    Changed(&'static str),
    Pressed(&'static str),
    /// The form used the input for its focus or an open list.
    Used,
}

pub struct Form {
    fields: Vec<Field>,
    focus: usize,
    /// The highlighted choice of the focused dropdown, while its list is open.
    open: Option<usize>,
    dragging: bool,
    /// Only buttons work, and the rest is dimmed.
    pub locked: bool,
}

impl Form {
    pub fn new(fields: Vec<Field>) -> Self {
        Self { fields, focus: 0, open: None, dragging: false, locked: false }
    }

    /// # Panics
    /// If the form was built without that field.
    pub fn field(&mut self, name: &str) -> &mut Field {
        self.fields.iter_mut().find(|field| field.name == name).expect("a field of this form")
    }

    pub fn value(&self, name: &str) -> Option<String> {
        self.fields.iter().find(|field| field.name == name)?.value()
    }

    pub fn focused(&self) -> &'static str {
        self.fields[self.focus].name
    }

    pub fn focus(&mut self, name: &str) {
        self.focus = self.fields.iter().position(|field| field.name == name).unwrap_or(self.focus);
    }

    /// Whether a text field is being edited, and takes every character.
    pub fn is_typing(&self) -> bool {
        matches!(self.fields[self.focus].kind, FieldKind::Text { draft: Some(_), .. })
    }

    /// What Esc does, if the form would take it.
    pub fn escape(&self) -> Option<&'static str> {
        (self.open.is_some() || self.is_typing()).then_some("cancel")
    }

    /// The keys that do something to the focused control, or to the form.
    pub fn hints(&self) -> Vec<Hint> {
        let choose = Hint::keys("↑↓", "choose");
        let accept = Hint::key(Key::Enter, "accept");
        if self.open.is_some() {
            return vec![choose, accept];
        }
        if self.is_typing() {
            return vec![accept];
        }
        let (changes, action) = match self.fields[self.focus].kind {
            FieldKind::Dropdown { .. } => (true, Some("open")),
            FieldKind::Slider { .. } => (true, None),
            FieldKind::Toggle(on) => (false, Some(if on { "untick" } else { "tick" })),
            FieldKind::Text { .. } => (false, Some("edit")),
            FieldKind::Button => (false, None),
        };
        let press = self.button().map(|button| Hint::key(Key::Enter, button.label.to_lowercase()));
        let key = if press.is_some() { Key::Char(' ') } else { Key::Enter };
        let change = changes.then(|| Hint::keys("←→", "change"));
        let action = action.map(|does| Hint::key(key, does));
        [press, Some(choose), change, action].into_iter().flatten().collect()
    }

    fn button(&self) -> Option<&Field> {
        self.fields.iter().find(|field| field.is_button())
    }

    /// `None` when the input means nothing to the form.
    pub fn input(&mut self, input: &Input) -> Option<FormEvent> {
        if let Some(highlighted) = self.open {
            return self.input_in_list(input, highlighted);
        }
        if self.is_typing() {
            return Some(self.change(|field| field.type_in(input)));
        }
        match *input {
            _ if let Some(Part::Button(index)) = input.target() => {
                Some(FormEvent::Pressed(self.fields.get(index)?.name))
            }
            Input::Key(Key::Enter) if !self.fields[self.focus].is_button() => match self.button() {
                Some(field) => Some(FormEvent::Pressed(field.name)),
                None => Some(self.activate()),
            },
            Input::Key(Key::Enter) => Some(self.activate()),
            _ if self.locked => None,
            Input::Key(Key::Char(' ')) => Some(self.activate()),
            Input::Key(Key::Down | Key::Tab) => Some(self.move_focus(1)),
            Input::Key(Key::Up | Key::BackTab) => Some(self.move_focus(self.fields.len() - 1)),
            Input::Key(key @ (Key::Left | Key::Right)) => {
                Some(self.change(|field| field.nudge(key == Key::Right)))
            }
            _ if let Some(Part::Field(index)) = input.target()
                && index < self.fields.len() =>
            {
                self.focus = index;
                Some(self.activate())
            }
            Input::Click(at) => {
                let slider = self.slider_at(at);
                self.dragging = slider.is_some();
                self.focus = slider?;
                Some(self.change(|field| field.slide_to(at.x)))
            }
            Input::Drag(at) if self.dragging => Some(self.change(|field| field.slide_to(at.x))),
            _ => None,
        }
    }

    fn slider_at(&self, at: Position) -> Option<usize> {
        self.fields.iter().position(|field| {
            matches!(field.kind, FieldKind::Slider { .. })
                && !field.hidden
                && field.area.contains(at)
        })
    }

    fn input_in_list(&mut self, input: &Input, highlighted: usize) -> Option<FormEvent> {
        let FieldKind::Dropdown { choices, .. } = &self.fields[self.focus].kind else {
            return None;
        };
        let count = choices.len();
        let picked = match *input {
            Input::Key(Key::Enter | Key::Char(' ')) => highlighted,
            _ if let Some(Part::Choice(index)) = input.target()
                && index < count =>
            {
                index
            }
            Input::Hover(_) | Input::Drag(_) | Input::Scroll(_) => return None,
            _ => {
                self.open = match input {
                    Input::Key(Key::Down | Key::Tab) => Some(cycle::next(highlighted, count)),
                    Input::Key(Key::Up | Key::BackTab) => Some(cycle::previous(highlighted, count)),
                    _ => None,
                };
                return Some(FormEvent::Used);
            }
        };
        self.open = None;
        let value = choices[picked].0.clone();
        Some(self.change(|field| field.set(&value)))
    }

    fn move_focus(&mut self, stride: usize) -> FormEvent {
        let count = self.fields.len();
        let mut order = (1..=count).map(|steps| (self.focus + steps * stride) % count);
        self.focus = order.find(|&index| !self.fields[index].hidden).unwrap_or(self.focus);
        FormEvent::Used
    }

    fn activate(&mut self) -> FormEvent {
        self.dragging = false;
        match self.fields[self.focus].kind {
            FieldKind::Dropdown { chosen, .. } => self.open = Some(chosen.unwrap_or(0)),
            FieldKind::Toggle(_) => return self.change(|field| field.nudge(true)),
            FieldKind::Button => return FormEvent::Pressed(self.focused()),
            FieldKind::Text { ref text, ref mut draft } => *draft = Some(text.as_str().into()),
            FieldKind::Slider { .. } => {}
        }
        FormEvent::Used
    }

    fn change(&mut self, edit: impl FnOnce(&mut Field)) -> FormEvent {
        let field = &mut self.fields[self.focus];
        let before = field.value();
        edit(field);
        if field.value() == before { FormEvent::Used } else { FormEvent::Changed(field.name) }
    }

    /// Draws one field in `area`, whose first two columns are for the focus mark. Given two rows,
    /// a dropdown or slider has its label above it; given one, to its left.
    pub fn draw_field(&mut self, painter: &mut Painter, name: &str, area: Rect) {
        let is_shown = |field: &Field| field.name == name && !field.hidden;
        let Some(index) = self.fields.iter().position(is_shown) else { return };
        let is_focused = index == self.focus && !self.locked;
        self.fields[index].draw(painter, area, index, is_focused, self.locked);
    }

    /// Draws the open dropdown's list, if any. Call it last, so that the list lies on top.
    pub fn draw_list(&self, painter: &mut Painter) {
        let field = &self.fields[self.focus];
        let (Some(highlighted), FieldKind::Dropdown { choices, .. }) = (self.open, &field.kind)
        else {
            return;
        };
        let theme = painter.theme;
        let room = painter.area();
        let shown = ui::visible(choices.len(), room.height, highlighted);
        let height = shown.len() as u16;
        let top = (field.area.y + 1).min(room.bottom() - height);
        let area = Rect { y: top, height, ..field.area };
        let item = |index: usize| {
            let label = &choices[index].1;
            if index == highlighted {
                ListItem::new(format!("> {label}")).style(theme.ink.highlighted(theme.yellow))
            } else {
                ListItem::new(format!("│ {label}"))
            }
        };
        painter.fill(area, theme.raised);
        painter.render(List::new(shown.clone().map(item)).style(theme.text.on(theme.raised)), area);
        for (index, line) in shown.zip(area.rows()) {
            painter.clickable(line, Target::new(Part::Choice(index)));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hints_follow_the_focused_control() {
        let choose = Hint::keys("↑↓", "choose");
        let change = Hint::keys("←→", "change");
        let size = || Field::dropdown("size", "Size", &["small"], str::to_owned);
        let mut form = Form::new(vec![Field::slider("speed", "Speed", 0, 5), size()]);
        assert_eq!(form.hints(), [choose.clone(), change.clone()]);
        form.focus("size");
        assert_eq!(form.hints(), [choose.clone(), change, Hint::key(Key::Enter, "open")]);
        assert_eq!(form.escape(), None);
        form.input(&Key::Enter.into());
        assert_eq!(form.hints(), [choose.clone(), Hint::key(Key::Enter, "accept")]);
        assert_eq!(form.escape(), Some("cancel"));

        let form = Form::new(vec![Field::toggle("fast", "Fast"), Field::button("go", "Start")]);
        assert_eq!(
            form.hints(),
            [Hint::key(Key::Enter, "start"), choose, Hint::key(Key::Char(' '), "tick")]
        );
    }
}
