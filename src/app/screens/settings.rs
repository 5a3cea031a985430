//! Settings, built from the config's own schema. Each change shows at once and is remembered.

use crate::{
    app::{
        Player,
        screen::{Chrome, Nav, Screen, Typing},
        settings::{DISPLAY, SOUND, TRACKS},
    },
    engine::{Cue, Kind, OptionSpec},
    store::Section,
    ui::{
        self, Frame, Input, Key, Rect, text,
        widgets::{Field, Form, FormEvent, Hint, card},
    },
};

pub struct SettingsScreen {
    sections: Vec<Section>,
    form: Form,
}

impl SettingsScreen {
    pub fn new(player: &Player) -> Self {
        // A visitor may not name a file on the host.
        let sections = if player.visit.is_some() {
            vec![DISPLAY, SOUND]
        } else {
            vec![DISPLAY, SOUND, TRACKS]
        };
        let fields = sections.iter().flat_map(|section| {
            let values = player.settings.section(section.name);
            section.options.iter().map(move |spec| {
                let mut field = field_for(spec);
                field.set(values.get(spec.name).unwrap_or_default());
                field
            })
        });
        Self { form: Form::new(fields.collect()), sections }
    }

    /// A card of settings; `place` finds each one's row inside it.
    fn draw_section(
        &mut self,
        frame: &mut Frame,
        area: Rect,
        heading: &str,
        section: Section,
        place: fn(Rect, usize) -> Rect,
    ) {
        card(frame, area, frame.theme.surface);
        let inner = ui::inset(area, 1, 1);
        frame.spans(inner, 2, &[(heading, frame.theme.text.bold())]);
        for (index, spec) in section.options.iter().enumerate() {
            self.form.draw_field(
                frame,
                spec.name,
                place(Rect { width: inner.width - 1, ..inner }, index),
            );
        }
    }
}

fn field_for(spec: &OptionSpec) -> Field {
    match spec.kind {
        Kind::Choice(values) => Field::dropdown(spec.name, spec.help, values, |value| {
            text::capitalized(&value.replace('-', " "))
        }),
        Kind::Range(low, high) => Field::slider(spec.name, spec.help, low, high),
        Kind::Switch => Field::toggle(spec.name, spec.help),
        Kind::Text { .. } => Field::text(spec.name, spec.help, "built in"),
    }
}

impl Screen for SettingsScreen {
    fn chrome(&self, _: &Player) -> Chrome {
        let mut chrome = Chrome::menu("Settings", self.form.hints());
        chrome.escape = self.form.escape().or(chrome.escape);
        if self.form.is_typing() {
            chrome.typing = Typing::Text;
            chrome.status.hints.insert(0, Hint::keys("Type", "a file's path, or nothing"));
        }
        chrome
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        // The music key works here too.
        self.form.field("music").set(&player.settings.music().to_string());
        Nav::Stay
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        match self.form.input(input) {
            None if *input == Key::Esc.into() => return Nav::BACK,
            Some(FormEvent::Changed(name)) => {
                let section = self
                    .sections
                    .iter()
                    .find(|section| section.options.iter().any(|spec| spec.name == name));
                if let (Some(section), Some(value)) = (section, self.form.value(name)) {
                    player.change_setting(section.name, name, &value);
                }
                if name.starts_with("effects") {
                    player.sound(Cue::Word);
                }
            }
            _ => {}
        }
        Nav::Stay
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, player: &Player) {
        let theme = frame.theme;
        let area = ui::centered(area, 100, 22);
        let columns = ui::inset(ui::rows(area, 1, 13), 1, 0);
        let left = Rect { width: columns.width / 2 - 1, ..columns };
        let right = Rect { x: columns.right() - left.width, ..left };
        let spaced = |inner, index| ui::row(inner, index as u16 * 2 + 2);
        self.draw_section(frame, left, "Display", DISPLAY, spaced);
        self.draw_section(frame, right, "Sound", SOUND, spaced);
        let (hues, palette) = (theme.hues(), ui::inset(ui::row(left, 11), 3, 0));
        for (index, hue) in hues.into_iter().enumerate() {
            let swatch = ui::column(palette, index, hues.len());
            frame.fill(Rect { width: swatch.width - 1, ..swatch }, hue.solid());
        }
        if self.sections.len() > 2 {
            let own = ui::inset(ui::rows(area, 15, 5), 1, 0);
            let paired =
                |inner, index| ui::row(ui::column(inner, index / 2, 2), index as u16 % 2 + 1);
            self.draw_section(frame, own, "Your own music (Ogg, MP3, FLAC or WAV)", TRACKS, paired);
            frame.center(
                ui::row(area, 21),
                &format!("Keys and more: {}", player.settings.file().display()),
                theme.muted,
            );
        }
        self.form.draw_list(frame);
    }
}
