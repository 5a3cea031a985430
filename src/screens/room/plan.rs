//! What a room plays, and the form on which its maker chooses the options.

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

/// These games in turn, each with its usual options for a race.
pub fn usual(games: &[&'static Game]) -> RoomPlan {
    RoomPlan(games.iter().map(|game| (game.id, game.race_options())).collect())
}

/// The board that one round plays for, in words.
pub fn describe(plan: &RoomPlan, round: usize) -> String {
    let (id, options) = &plan.0[round];
    let described =
        games::find(id).and_then(|game| Some(game.label(&game.race(options, Seed(0)).ok()?.mode)));
    described.unwrap_or_default().trim_start_matches("Race: ").replace(" practice", "")
}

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

pub struct PlanForm {
    form: Form,
    specs: Vec<&'static OptionSpec>,
}

pub struct Closed;

impl PlanForm {
    /// One game's options, or for a cup those that several of its games share.
    pub fn new(plan: &RoomPlan) -> Self {
        let all = || plan.0.iter().filter_map(|(id, _)| games::find(id)).flat_map(Game::specs);
        let is_usable = |spec: &OptionSpec| {
            let turned_on = |options: &Options| {
                options.clone().with(ARCADE.name, "false").with(spec.name, "true")
            };
            !matches!(spec.kind, Kind::Switch)
                || plan.0.iter().any(|(id, options)| allows(id, &turned_on(options), spec.name))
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

    /// Returns the new plan, when a change gives one that makes a fair race.
    pub fn input(&mut self, input: &Input, plan: &RoomPlan) -> Result<Option<RoomPlan>, Closed> {
        let name = match self.form.input(input) {
            Some(FormEvent::Pressed(_)) => return Err(Closed),
            None if *input == Key::Esc.into() => return Err(Closed),
            Some(FormEvent::Changed(name)) => name,
            _ => return Ok(None),
        };
        let (mut changed, wanted) = (plan.clone(), self.form.value(name).unwrap_or_default());
        for (id, options) in &mut changed.0 {
            let tried = options.clone().with(name, &wanted);
            if allows(id, &tried, name) {
                *options = tried;
            }
        }
        for spec in self.specs.iter().filter(|spec| spec.name == name) {
            self.form.field(name).set(value(&changed, spec));
        }
        Ok(Some(changed))
    }

    /// `heading` says what the options now give.
    pub fn draw(&mut self, painter: &mut Painter, area: Rect, heading: &str) {
        let theme = painter.theme;
        let [title, now, _, body] = ui::stack(area, [1, 1, 1, 2 * self.specs.len() as u16 + 5]);
        painter.center(title, "Options", theme.text.bold());
        painter.center(now, heading, theme.accent);
        let place = ui::centered(body, 46, body.height);
        card(painter, place, theme.surface);
        let inner = ui::inset(place, 2, 1);
        for (row, spec) in (0..).zip(&self.specs) {
            self.form.draw_field(painter, spec.name, ui::row(inner, 2 * row + 1));
        }
        let done = ui::centered(ui::rows(inner, inner.height - 2, 2), 16, 2);
        self.form.draw_field(painter, DONE, done);
        self.form.draw_list(painter);
    }
}
