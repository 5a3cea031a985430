//! Settings, built from the config's own schema. Each change shows at once and is remembered.

use crate::{
    game::Opening,
    games,
    player::{
        Player,
        settings::{DISPLAY, GRAPHICS, MUSIC, SOUND, Setting},
    },
    screens::{
        components::graphics_picker::{self, GraphicsPicker},
        screen::{Chrome, Nav, Screen, Typing},
    },
    ui::{
        self,
        Constraint::{Length, Max},
        Fit, Input, Key, Painter, Rect, Target,
        widgets::{Field, Form, FormEvent, Hint, arrows, card, cycle},
    },
};

/// A heading and its settings.
type Group = (&'static str, Vec<Setting>);

/// A click on the way to a group, by its place among them all.
#[derive(Clone, Copy)]
struct GroupAt(usize);

pub struct SettingsScreen {
    columns: [Vec<Group>; 2],
    form: Form,
    picker: GraphicsPicker,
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
        let columns = [
            left.filter(|(_, settings): &Group| !settings.is_empty()).collect(),
            vec![group("Sound", SOUND), player.settings_of_place()],
        ];
        let field = |setting: &Setting| Field::of(&setting.spec, player.settings.text(*setting));
        let form = Form::new(
            columns.iter().flatten().flat_map(|(_, settings)| settings).map(field).collect(),
        );
        let file =
            player.editable_config().map(|file| format!("Keys and more: {}", file.display()));
        Self { columns, form, picker: GraphicsPicker::of(&player.settings), file }
    }

    /// A small window shows the group that has the focus, between arrows that lead to the others.
    fn draw_one_group(&mut self, painter: &mut Painter, area: Rect) {
        let groups: Vec<&Group> = self.columns.iter().flatten().collect();
        let has_focus = |(_, settings): &&Group| {
            settings.iter().any(|setting| setting.spec.name == self.form.focused())
        };
        let current = groups.iter().position(has_focus).unwrap_or(0);
        let (heading, settings) = groups[current];
        let title = ui::inset(ui::centered(ui::row(area, 0), 60, 1), 1, 0);
        let short = heading.split(" (").next().unwrap_or(heading);
        let words = format!("{short}  {} of {}", current + 1, groups.len());
        painter.center(title, &words, painter.theme.accent.bold());
        let neighbours = [cycle::previous, cycle::next].map(|step| step(current, groups.len()));
        arrows(painter, title, neighbours.map(|index| Target::new(GroupAt(index)).into()));
        let mut fields = ui::rows(area, 2, area.height);
        if settings.contains(&GRAPHICS) {
            let picker;
            [fields, picker] = if fields.width >= 80 {
                ui::beside(fields, [fields.width / 2; 2])
            } else {
                let rows = settings.len() as u16 + 1;
                [ui::rows(fields, 0, rows), ui::rows(fields, rows, 7)]
            };
            self.picker.draw(painter, ui::rows(picker, 0, 7));
        }
        let fields = ui::inset(ui::centered(fields, 60, fields.height), 1, 0);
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
    fn chrome(&self, _: Fit) -> Chrome {
        let mut chrome = Chrome::menu("Settings", self.form.hints());
        chrome.escape = self.form.escape().or(chrome.escape);
        if self.form.is_typing() {
            chrome.typing = Typing::Text;
            chrome.status.hints.insert(0, Hint::keys("Type", "a file's path, or nothing"));
        } else if self.form.escape().is_none() {
            chrome.status.hints.splice(0..0, self.picker.hint());
        }
        chrome
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        // The music key works here too.
        self.form.field(MUSIC.spec.name).set(player.settings.text(MUSIC));
        self.form.field(GRAPHICS.spec.name).set(player.settings.text(GRAPHICS));
        self.picker = GraphicsPicker::of(&player.settings);
        Nav::Stay
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        match self.form.input(input) {
            None if *input == Key::Esc.into() => return Nav::Back,
            None if let Some(wanted) = self.picker.choice(input) => {
                player.settings.choose_pictures(wanted);
                return self.tick(player);
            }
            None if let Some(GroupAt(index)) = input.target() => {
                let group = self.columns.iter().flatten().nth(index);
                group.inspect(|(_, settings)| self.form.focus(settings[0].spec.name));
            }
            Some(FormEvent::Changed(name)) => {
                let mut settings = self.columns.iter().flatten().flat_map(|(_, settings)| settings);
                if let Some((&setting, value)) =
                    settings.find(|setting| setting.spec.name == name).zip(self.form.value(name))
                {
                    player.change_setting(setting, &value);
                }
            }
            _ => {}
        }
        Nav::Stay
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        if Fit::of(area) != Fit::Full {
            return self.draw_one_group(painter, ui::centered(area, 80, 18));
        }
        let pitch = if area.height > 34 { 2 } else { 1 };
        let card_rows = |(_, settings): &Group| settings.len() as u16 * pitch + 3;
        let column_rows =
            |groups: &Vec<Group>| groups.iter().map(|group| card_rows(group) + 1).sum::<u16>();
        let body_rows = self.columns.iter().map(column_rows).max().unwrap_or(0);
        let picker_rows = area.height.saturating_sub(body_rows + 4).clamp(graphics_picker::ROWS, 7);
        let area = ui::centered(area, 120, area.height);
        let [picker, _, body, file] =
            ui::stack(area, [Length(picker_rows), Max(1), Length(body_rows - 1), Max(2)]);
        let file = ui::row(file, file.height.saturating_sub(1));
        self.picker.draw(painter, picker);
        for (index, groups) in self.columns.iter().enumerate() {
            let mut rest = ui::inset(ui::column(body, index, 2), 1, 0);
            for group @ (heading, settings) in groups {
                let place = ui::rows(rest, 0, card_rows(group));
                card(painter, place, theme.surface);
                painter.left(ui::indent(ui::row(place, 1), 1), heading, theme.accent.bold());
                let fields = ui::rows(ui::inset(place, 1, 0), pitch + 1, place.height);
                draw_fields(painter, fields, pitch, &mut self.form, settings);
                rest = ui::rows(rest, place.height + 1, rest.height);
            }
        }
        if let Some(words) = &self.file
            && ui::text::width(words) <= file.width
        {
            painter.center(file, words, theme.muted);
        }
        self.form.draw_list(painter);
    }
}
