//! The form on which a room's maker chooses its options.

use super::layout::{draw_fitting, join_to_fit};
use crate::{
    engine::{Kind, OptionSpec, Options, Seed},
    game::{Game, flags::ARCADE},
    games,
    multiplayer::RoomPlan,
    ui::{
        self, Input, Key, Painter, Rect,
        widgets::{Field, Form, FormEvent, Hint, card},
    },
};

const DONE: &str = "done";

/// Whether the game has this option, and makes a ranked race with it.
fn allows(id: &str, options: &Options, name: &str) -> bool {
    let game = games::find(id).filter(|game| game.specs().iter().any(|spec| spec.name == name));
    game.is_some_and(|game| game.race(options, Seed(0)).is_ok_and(|setup| setup.ranked))
}

/// In a cup, a switch is on only if it is for every game that has it.
fn value<'a>(plan: &'a RoomPlan, spec: &OptionSpec) -> &'a str {
    let having = plan.0.iter().filter(|(id, options)| allows(id, options, spec.name));
    let values = having.filter_map(|(_, options)| options.get(spec.name).or(spec.default));
    values.min().unwrap_or_default()
}

pub struct OptionsForm {
    form: Form,
    specs: Vec<&'static OptionSpec>,
}

pub enum Change {
    None,
    /// A change gave this plan, which makes a fair race.
    Plan(RoomPlan),
    Closed,
}

impl OptionsForm {
    /// One game's options, or for a cup those that several of its games share.
    pub fn new(plan: &RoomPlan) -> Self {
        let all = || plan.0.iter().filter_map(|(id, _)| games::find(id)).flat_map(Game::specs);
        let is_usable = |spec: &OptionSpec| {
            let turned_on = |options: &Options| {
                options.clone().with(ARCADE.name, "false").with(spec.name, "true")
            };
            match spec.kind {
                Kind::Switch => {
                    plan.0.iter().any(|(id, options)| allows(id, &turned_on(options), spec.name))
                }
                // A visitor may not name a file on the host.
                Kind::Text { .. } => false,
                Kind::Choice(_) | Kind::Range(..) => true,
            }
        };
        let mut specs: Vec<&OptionSpec> = Vec::new();
        for spec in all().filter(|spec| spec.lasting || spec.name == ARCADE.name) {
            let is_common = plan.only_game().is_some()
                || all().filter(|other| other.help == spec.help).count() > 1;
            if is_common && is_usable(spec) && specs.iter().all(|known| known.name != spec.name) {
                specs.push(spec);
            }
        }
        let field = |spec: &&OptionSpec| {
            Field::of(spec, value(plan, spec)).labelled(&ui::text::capitalized(spec.name))
        };
        let fields = specs.iter().map(field).chain([Field::button(DONE, "Done")]);
        Self { form: Form::new(fields.collect()), specs }
    }

    pub fn hints(&self) -> Vec<Hint> {
        self.form.hints()
    }

    pub fn input(&mut self, input: &Input, plan: &RoomPlan) -> Change {
        let name = match self.form.input(input) {
            Some(FormEvent::Pressed(_)) => return Change::Closed,
            None if *input == Key::Esc.into() => return Change::Closed,
            Some(FormEvent::Changed(name)) => name,
            _ => return Change::None,
        };
        let wanted = self.form.value(name).unwrap_or_default();
        let mut changed = plan.clone();
        for (id, options) in &mut changed.0 {
            let tried = options.clone().with(name, &wanted);
            if allows(id, &tried, name) {
                *options = tried;
            }
        }
        for spec in self.specs.iter().filter(|spec| spec.name == name) {
            self.form.field(name).set(value(&changed, spec));
        }
        Change::Plan(changed)
    }

    /// `heading` says what the options now give.
    pub fn draw(&mut self, painter: &mut Painter, area: Rect, heading: &[String]) {
        let theme = painter.theme;
        let count = self.specs.len() as u16;
        let lines = if area.width < 80 { 2 } else { 1 };
        let gap = u16::from(area.height >= 2 * count + 7 + lines);
        let pitch = 1 + gap;
        let [title, now, _, body] =
            ui::stack(area, [gap, lines, gap, pitch * (count + 1) + gap + 2]);
        if gap > 0 {
            painter.center(title, "Options", theme.text.bold());
        }
        let tries = [join_to_fit(heading, now.width), heading[heading.len() - 1].clone()];
        draw_fitting(painter, now, tries, theme.accent.into());
        let place = ui::centered(body, 46.min(area.width - 2), body.height);
        card(painter, place, theme.surface);
        let inner = ui::inset(place, 2, 1);
        for (row, spec) in (0..).zip(&self.specs) {
            self.form.draw_field(painter, spec.name, ui::row(inner, pitch * row + gap));
        }
        let done = ui::centered(ui::rows(inner, inner.height - pitch, pitch), 16, pitch);
        self.form.draw_field(painter, DONE, done);
        self.form.draw_list(painter);
    }
}
