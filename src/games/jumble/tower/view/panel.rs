//! The Tower's part of Jumble's home screen: a run on any open ascent, or the week's tower.

use crate::{
    engine::{GameOptions, Options},
    game::Scene,
    games::jumble::{
        lists::Lists,
        mode_panel::{ModePanel, PanelEvent, best_on, draw_ground},
        tower::{
            floors::Ascent,
            options::{TowerOptions, highest_open},
        },
    },
    ui::{
        self, Input, Key, Painter, Rect, Target,
        widgets::{Hint, button},
    },
};

const NEXT_ASCENT: Key = Key::Char('+');

/// A click on one of the two cards.
#[derive(Clone, Copy)]
struct RunCard {
    is_weekly: bool,
}

pub struct TowerPanel {
    is_weekly: bool,
    /// `None` is the hardest that is open.
    ascent: Option<Ascent>,
    /// The hardest that is open. Only `draw` is given the standings, so it sets this.
    open: Ascent,
}

impl TowerPanel {
    pub fn boxed(_: &Options) -> Box<dyn ModePanel> {
        Box::new(Self { is_weekly: false, ascent: None, open: Ascent::FIRST })
    }

    fn run(&self, is_weekly: bool, lists: Lists) -> TowerOptions {
        let ascent = self.ascent.or(Some(self.open));
        if is_weekly { TowerOptions::weekly() } else { TowerOptions { ascent, lists, is_weekly } }
    }

    fn draw_card(&self, painter: &mut Painter, area: Rect, run: &TowerOptions, scene: &Scene) {
        let theme = painter.theme;
        let is_weekly = run.is_weekly;
        let is_chosen = is_weekly == self.is_weekly;
        draw_ground(painter, area, is_chosen, Target::new(RunCard { is_weekly }));
        let ascent = run.ascent();
        let title = if is_weekly {
            "This week's tower".into()
        } else {
            format!("Ascent {} of {}", ascent.0, Ascent::LAST.0)
        };
        let fact = if is_weekly { "One attempt, the same for all" } else { ascent.text() };
        let inner = ui::inset(area, if area.height >= 6 { 2 } else { 0 }, 0);
        let [name, _, facts, best] = ui::stack(inner, [1, u16::from(area.height >= 4), 1, 1]);
        if is_chosen {
            button(painter, name, &title, Some(theme.purple), Target::new(RunCard { is_weekly }));
            painter.focus(name);
        } else {
            painter.center(name, &title, theme.text.bold());
        }
        painter.center(facts, fact, theme.text);
        painter.center_spans(best, [best_on(&run.board(), scene, best.width, theme)]);
    }
}

impl ModePanel for TowerPanel {
    fn about(&self) -> &'static str {
        "A long run in which you collect charms that change what words pay."
    }

    fn input(&mut self, input: &Input) -> PanelEvent {
        match *input {
            Input::Key(Key::Left | Key::Right | Key::Up | Key::Down) => {
                self.is_weekly = !self.is_weekly;
            }
            Input::Key(NEXT_ASCENT) => {
                let next =
                    self.ascent.unwrap_or(self.open).next().filter(|&next| next <= self.open);
                self.ascent = next.or(Some(Ascent::FIRST));
                self.is_weekly = false;
            }
            Input::Key(Key::Enter) => return PanelEvent::Start,
            _ if let Some(RunCard { is_weekly }) = input.target() => {
                self.is_weekly = is_weekly;
                return PanelEvent::Start;
            }
            _ => return PanelEvent::Ignored,
        }
        PanelEvent::Changed
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect, scene: &Scene, lists: &Lists) {
        self.open = highest_open(&scene.standings);
        for (index, is_weekly) in (0..).zip([false, true]) {
            let place = if area.width >= 72 {
                ui::inset(ui::column(ui::centered(area, 76, area.height), index.into(), 2), 1, 0)
            } else {
                let height = (area.height - 1) / 2;
                ui::rows(area, index * (height + 1), height)
            };
            self.draw_card(painter, place, &self.run(is_weekly, lists.clone()), scene);
        }
    }

    fn options(&self) -> Options {
        self.run(self.is_weekly, Lists::default()).write()
    }

    fn hints(&self) -> Vec<Hint> {
        let has_choice = self.open > Ascent::FIRST;
        let ascent = has_choice.then(|| Hint::key(NEXT_ASCENT, "ascent"));
        ascent.into_iter().chain([Hint::keys("←→", "choose")]).collect()
    }
}
