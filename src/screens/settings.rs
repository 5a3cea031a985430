//! Settings, built from the config's own schema. Each change shows at once and is remembered.

use crate::{
    engine::Cue,
    game::Opening,
    games,
    player::{
        Player,
        settings::{DISPLAY, EFFECTS, EFFECTS_VOLUME, HOSTED, MUSIC, SOUND, Setting, TRACKS},
    },
    screens::screen::{Chrome, Nav, Screen, Typing},
    ui::{
        self, Fit, Input, Key, Painter, Rect, Target,
        widgets::{Field, Form, FormEvent, Hint, arrows, card},
    },
};

/// A heading and its settings.
type Group = (&'static str, Vec<Setting>);

pub struct SettingsScreen {
    columns: [Vec<Group>; 2],
    form: Form,
    /// Where the rest can be changed.
    file: Option<String>,
}

impl SettingsScreen {
    pub fn new(player: &Player) -> Self {
        let group = |heading, section| (heading, Setting::all_of(section).collect());
        // A game without a home screen has nowhere else to choose its options before play.
        let direct = games::ALL.iter().filter(|game| matches!(game.opening, Opening::Direct));
        let left = [group("Display", DISPLAY)]
            .into_iter()
            .chain(direct.map(|game| (game.title, Setting::of_game(game).collect())));
        // A visitor may not name a file on the host.
        let last = if player.visit.is_some() {
            group("On this host", HOSTED)
        } else {
            group("Your own music (Ogg, MP3, FLAC, WAV)", TRACKS)
        };
        let columns = [
            left.filter(|(_, settings): &Group| !settings.is_empty()).collect(),
            vec![group("Sound", SOUND), last],
        ];
        let field = |setting: &Setting| Field::of(&setting.spec, player.settings.text(*setting));
        let form = Form::new(
            columns.iter().flatten().flat_map(|(_, settings)| settings).map(field).collect(),
        );
        let file = player
            .visit
            .is_none()
            .then(|| format!("Keys and more: {}", player.settings.file().display()));
        Self { columns, form, file }
    }
}

/// A click on the way to a group, by its place among them all.
#[derive(Clone, Copy)]
struct GroupAt(usize);

impl SettingsScreen {
    /// A small window shows the group that has the focus, between arrows that lead to the others.
    fn draw_one_group(&mut self, painter: &mut Painter, area: Rect) {
        let groups: Vec<&Group> = self.columns.iter().flatten().collect();
        let has_focus = |(_, settings): &&Group| {
            settings.iter().any(|setting| setting.spec.name == self.form.focused())
        };
        let current = groups.iter().position(has_focus).unwrap_or(0);
        let (heading, settings) = groups[current];
        let title = ui::inset(ui::row(area, 0), 1, 0);
        let short = heading.split(" (").next().unwrap_or(heading);
        painter.center(
            title,
            &format!("{short}  {} of {}", current + 1, groups.len()),
            painter.theme.accent.bold(),
        );
        let neighbours = [current + groups.len() - 1, current + 1];
        arrows(
            painter,
            title,
            neighbours.map(|index| Target::new(GroupAt(index % groups.len())).into()),
        );
        let fields = ui::rows(ui::inset(area, 1, 0), 2, area.height);
        let pitch = if 2 * settings.len() as u16 <= fields.height + 1 { 2 } else { 1 };
        draw_fields(painter, fields, pitch, &mut self.form, settings);
        self.form.draw_list(painter);
    }
}

fn draw_fields(
    painter: &mut Painter,
    area: Rect,
    pitch: u16,
    form: &mut Form,
    settings: &[Setting],
) {
    for (row, setting) in (0..).zip(settings) {
        form.draw_field(painter, setting.spec.name, ui::row(area, row * pitch));
    }
}

impl Screen for SettingsScreen {
    fn chrome(&self) -> Chrome {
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
        self.form.field(MUSIC.spec.name).set(player.settings.text(MUSIC));
        Nav::Stay
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        match self.form.input(input) {
            None if *input == Key::Esc.into() => return Nav::Back,
            None if let Some(GroupAt(index)) = input.target() => {
                let group = self.columns.iter().flatten().nth(index);
                group.inspect(|(_, settings)| self.form.focus(settings[0].spec.name));
            }
            Some(FormEvent::Changed(name)) => {
                let mut settings = self.columns.iter().flatten().flat_map(|(_, settings)| settings);
                if let Some((&setting, value)) =
                    settings.find(|setting| setting.spec.name == name).zip(self.form.value(name))
                {
                    player.settings.change(setting, value);
                    if [EFFECTS, EFFECTS_VOLUME].contains(&setting) {
                        player.sound(Cue::Word);
                    }
                }
            }
            _ => {}
        }
        Nav::Stay
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        if Fit::of(area) != Fit::Full {
            return self.draw_one_group(painter, ui::centered(area, 60, 18));
        }
        let pitch = if area.height > 34 { 2 } else { 1 };
        let area = ui::centered(area, 120, 9 * pitch + 13);
        let [swatches, _, body, _, file] = ui::stack(area, [1, 1, area.height - 4, 1, 1]);
        let hues = theme.hues();
        for (index, hue) in hues.into_iter().enumerate() {
            painter.fill(
                ui::inset(ui::column(ui::centered(swatches, 48, 1), index, hues.len()), 1, 0),
                hue.solid(),
            );
        }
        for (index, groups) in self.columns.iter().enumerate() {
            let mut rest = ui::inset(ui::column(body, index, 2), 1, 0);
            for (heading, settings) in groups {
                let place = ui::rows(rest, 0, settings.len() as u16 * pitch + 3);
                card(painter, place, theme.surface);
                painter.left(ui::indent(ui::row(place, 1), 1), heading, theme.accent.bold());
                draw_fields(
                    painter,
                    ui::rows(ui::inset(place, 1, 0), pitch + 1, place.height),
                    pitch,
                    &mut self.form,
                    settings,
                );
                rest = ui::rows(rest, place.height + 1, rest.height);
            }
        }
        self.file
            .iter()
            .filter(|words| ui::text::width(words) <= file.width)
            .for_each(|words| painter.center(file, words, theme.muted));
        self.form.draw_list(painter);
    }
}
