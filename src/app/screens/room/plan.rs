//! What a room plays, and the form on which its maker chooses the options.

use crate::{
    app::screens::game_tabs::GameTabs,
    engine::{OptionSpec, Seed},
    games::{self, Game, flags::ARCADE},
    host::RoomPlan,
    ui::{
        self, Frame, Input, Key, Rect,
        widgets::{Field, Form, FormEvent, Hint, card},
    },
};

/// These games in turn, each with its usual options for a race.
pub fn usual(games: &[&'static Game]) -> RoomPlan {
    RoomPlan(games.iter().map(|game| (game.id, game.race_options())).collect())
}

/// The game of the current tab, or on the last all of them.
pub fn games_of(tabs: GameTabs) -> &'static [&'static Game] {
    games::ALL.get(tabs.current..=tabs.current).unwrap_or(games::ALL)
}

/// The board that one round plays for, in words.
pub fn describe(plan: &RoomPlan, round: usize) -> String {
    let (id, options) = &plan.0[round];
    let described =
        games::find(id).and_then(|game| Some(game.label(&game.race(options, Seed(0)).ok()?.mode)));
    described.unwrap_or_default().trim_start_matches("Race: ").replace(" practice", "")
}

pub struct PlanForm {
    form: Form,
    specs: Vec<&'static OptionSpec>,
}

pub struct Closed;

impl PlanForm {
    /// One game's options, or for a cup those that several of its games share.
    pub fn new(plan: &RoomPlan) -> Self {
        let games: Vec<&Game> = plan.0.iter().filter_map(|(id, _)| games::find(id)).collect();
        let all = || games.iter().flat_map(|game| game.specs());
        let mut specs: Vec<&OptionSpec> = Vec::new();
        for spec in all().filter(|spec| spec.lasting || spec.name == ARCADE.name) {
            let is_shared = all().filter(|other| other.help == spec.help).count() > 1;
            if (games.len() == 1 || is_shared) && specs.iter().all(|known| known.name != spec.name)
            {
                specs.push(spec);
            }
        }
        let value = |spec: &OptionSpec| {
            plan.0
                .iter()
                .find_map(|(_, options)| options.get(spec.name))
                .or(spec.default)
                .unwrap_or_default()
        };
        let field = |spec: &&OptionSpec| {
            Field::of(spec, value(spec)).labelled(&ui::text::capitalized(spec.name))
        };
        Self {
            form: Form::new(
                specs.iter().map(field).chain([Field::button("done", "Done")]).collect(),
            ),
            specs,
        }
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
        let (mut changed, value) = (plan.clone(), self.form.value(name).unwrap_or_default());
        for (id, options) in &mut changed.0 {
            let tried = options.clone().with(name, &value);
            let game =
                games::find(id).filter(|game| game.specs().iter().any(|spec| spec.name == name));
            if game.is_some_and(|game| game.race(&tried, Seed(0)).is_ok_and(|setup| setup.ranked)) {
                *options = tried;
            }
        }
        if changed == *plan {
            let kept = plan.0.iter().find_map(|(_, options)| options.get(name));
            let default =
                self.specs.iter().find(|spec| spec.name == name).and_then(|spec| spec.default);
            self.form.field(name).set(kept.or(default).unwrap_or_default());
        }
        Ok(Some(changed))
    }

    pub fn draw(&mut self, frame: &mut Frame, area: Rect) {
        let count = self.specs.len() as u16;
        let pitch = if 2 * count + 5 <= area.height { 2 } else { 1 };
        let place = ui::centered(area, 44, pitch * (count - 1) + 7);
        frame.cover_clicks();
        card(frame, place, frame.theme.surface);
        let inner = ui::inset(place, 2, 1);
        for (row, spec) in (0..).zip(&self.specs) {
            self.form.draw_field(frame, spec.name, ui::row(inner, pitch * row + 1));
        }
        self.form.draw_field(
            frame,
            "done",
            ui::centered(ui::rows(inner, inner.height - 2, 2), 16, 2),
        );
        self.form.draw_list(frame);
    }
}
