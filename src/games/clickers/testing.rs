//! What both games' tests ask of the field.

use std::collections::{BTreeMap, HashSet};

use proptest::prelude::*;
use ratatui::buffer::Buffer;

use super::{
    Arena, Design, FieldRules, FieldView, Presentation, Target, aim::GRACE, projection::Projection,
    scenery,
};
pub use super::{
    action::{Action, SeenTarget},
    rules::MOST_LAG,
};
use crate::{
    engine::{Millis, Run, Setup},
    game::{Context, Game, Request, Scene, View, testing},
    ui::{Depth, Input, Key, Look, Painter, Position, Rect, Size, testing::paint},
};

/// A game with its view, in a window of any size.
pub struct Harness<P: Presentation> {
    pub run: Run<FieldRules<P>>,
    pub view: FieldView<P>,
    pub scene: Scene,
    /// What the view has asked for.
    pub requests: Vec<Request>,
    pub area: Rect,
    pub look: Look,
}

impl<P: Presentation> Harness<P> {
    pub fn new(setup: Setup) -> Self {
        let run = testing::start::<FieldRules<P>>(setup);
        let view = FieldView::new(run.rules(), &run.record().setup, 0);
        let scene = testing::scene();
        let area = Rect::new(0, 0, 80, 22);
        Self { run, view, scene, requests: Vec::new(), area, look: Look::default() }
    }

    fn paint(&mut self, draw: impl FnOnce(&mut Self, &mut Painter)) -> (Buffer, Option<Millis>) {
        let size = Size::new(self.area.right(), self.area.bottom());
        let (buffer, drawing) =
            paint(size, self.look, self.run.clock(), |painter| draw(self, painter));
        (buffer, drawing.next_in())
    }

    /// The picture at a game time, and how soon it asks for the next.
    pub fn show(&mut self, at: Millis) -> (Buffer, Option<Millis>) {
        self.run.run_to(at);
        self.pass_events();
        self.paint(|game, painter| {
            game.view.draw(painter, game.area, game.run.rules(), &game.scene);
        })
    }

    /// The cells of the field that differ from its scenery at a game time.
    pub fn drawn(&mut self, at: Millis) -> HashSet<Position> {
        let field = self.field();
        let (picture, _) = self.show(at);
        let (empty, _) =
            self.paint(|_, painter| scenery::draw(painter, field, (P::STYLE.sky)(painter.theme)));
        field.positions().filter(|&cell| picture[cell] != empty[cell]).collect()
    }

    /// What `input` means now, from a player who sees a picture `lag` old.
    pub fn meaning(&mut self, input: &Input, lag: Millis) -> Option<Action> {
        let now = self.run.clock();
        let mut cx = Context { now, seen: now.saturating_sub(lag), ..Context::default() };
        let action = self.view.input(input, self.run.rules(), &mut cx);
        self.requests.extend(cx.requests);
        action
    }

    /// Returns whether it counted as a move.
    pub fn play(&mut self, input: &Input, lag: Millis) -> bool {
        let counted = self.meaning(input, lag).is_some_and(|action| self.run.act(&action));
        self.pass_events();
        counted
    }

    fn pass_events(&mut self) {
        let mut cx = Context::default();
        for (now, event) in self.run.take_events() {
            cx.now = now;
            self.view.event(event, self.run.rules(), &mut cx);
        }
        self.requests.extend(cx.requests);
    }

    pub fn arena(&self) -> &Arena {
        &self.run.rules().arena
    }

    /// Presses the letter of `target`, and returns whether that counted.
    pub fn press(&mut self, target: Target, lag: Millis) -> bool {
        self.play(&Key::Char(target.letter).into(), lag)
    }

    /// Waits for `pause`, and then hits the oldest target with its letter.
    pub fn hit_after(&mut self, pause: Millis) {
        self.run.run_to(self.run.clock() + pause);
        assert!(self.press_oldest());
    }

    /// Presses the letter of the oldest target, and returns whether that counted.
    pub fn press_oldest(&mut self) -> bool {
        self.press(self.arena().live[0], 0)
    }

    /// Clicks the oldest target at a game time, and returns whether that counted.
    pub fn click_oldest(&mut self, at: Millis) -> bool {
        self.show(at);
        let click = Input::Click(self.bullseye());
        self.play(&click, 0)
    }

    fn field(&self) -> Rect {
        FieldView::areas(self.area, self.run.rules()).0.field
    }

    /// The field as it is now drawn.
    fn projection(&mut self) -> &Projection {
        self.show(self.run.clock());
        &self.view.projection
    }

    /// The cell in the middle of the oldest target.
    pub fn bullseye(&mut self) -> Position {
        let oldest = self.arena().live[0];
        let now = self.run.clock();
        let (x, y) = self.projection().sprite(&oldest, now).center();
        Position::new(x as u16, (y / 2) as u16)
    }

    pub fn text(&mut self) -> String {
        self.text_with_ghost(None)
    }

    pub fn text_with_ghost(&mut self, ghost: Option<&Self>) -> String {
        let Self { run, view, area, .. } = self;
        testing::picture(area.width, area.height, run.clock(), |painter, area, scene| {
            view.draw(painter, area, run.rules(), scene);
            if let Some(ghost) = ghost {
                view.draw_ghost(painter, area, run.rules(), ghost.run.rules());
            }
        })
    }

    /// The live targets lie in the field, large enough for a letter, and share no cell. No two that
    /// can be hit share a letter.
    pub fn assert_targets_are_apart(&mut self) {
        let mut taken = HashSet::new();
        let now = self.run.clock();
        let live = self.arena().live.clone();
        let projection = self.projection();
        for target in &live {
            let sprite = projection.sprite(target, now);
            let cells = sprite.cells();
            assert!(sprite.size >= 6 && projection.area.intersection(cells) == cells);
            assert!(cells.positions().all(|cell| taken.insert(cell)));
        }
        let mut letters = HashSet::new();
        assert!(self.arena().targets().all(|target| letters.insert(target.letter)));
    }

    pub fn details(&self, width: u16, height: u16) -> String {
        testing::picture(width, height, 0, |painter, area, _| {
            self.view.draw_details(painter, area, self.run.rules());
        })
    }

    /// Every cell in which a target was drawn in the moments before `at` is a hit, and no other.
    pub fn assert_hits_are_the_cells_drawn(mut self, screen: (Rect, Look), at: Millis) {
        (self.area, self.look) = screen;
        let drawn: HashSet<_> =
            (at.saturating_sub(GRACE)..=at).flat_map(|at| self.drawn(at)).collect();
        assert!(!drawn.is_empty());
        let field = self.field();
        for cell in self.area.positions() {
            let action = self.meaning(&Input::Click(cell), 0);
            assert_eq!(action.is_some(), field.contains(cell), "{cell}");
            assert_eq!(matches!(action, Some(Action::Click(_))), drawn.contains(&cell), "{cell}");
        }
    }
}

/// For three dates: the first targets, a digest of the first 200, and the score for hitting them.
pub fn dailies<P: Presentation>(game: &Game) -> String {
    let describe = |date: &str| {
        let mut run = testing::start::<FieldRules<P>>(testing::setup(game, &[("date", date)]));
        let mut dealt = BTreeMap::new();
        while dealt.len() < 200 {
            let live = run.rules().arena.live.clone();
            for target @ Target { number, design, letter, .. } in &live {
                let place = target.position(target.born + 100);
                let speed = design.motion.map_or(0, |motion| motion.speed);
                let Design { shape, size, lifetime: life, .. } = design;
                let line = format!("{letter} {shape:?} {size} {place:?} {speed} {life:?}");
                dealt.entry(*number).or_insert(line);
            }
            run.run_to(run.clock() + 200);
            if let Some(target) = live.iter().find(|target| !target.is_bomb()) {
                assert!(run.act(&Action::Key(SeenTarget::of(target, run.clock()))));
            }
        }
        let lines: Vec<String> = dealt.into_values().collect();
        let mix = |sum: u32, byte: u8| sum.wrapping_mul(31).wrapping_add(byte.into());
        let digest = lines.concat().bytes().fold(0, mix);
        let score = run.rules().arena.tally.score;
        format!("{date}: {digest:08x}, {score}\n{}", lines[..4].join("\n"))
    };
    ["2024-02-29", "2026-01-01", "2026-03-14"].map(describe).join("\n")
}

/// The room that a game gets in a window of any size class, the smallest ones included.
pub fn areas() -> impl Strategy<Value = Rect> {
    let sizes = prop_oneof![
        Just((40, 16)),
        Just((80, 10)),
        (40..80u16, 16..44u16),
        (80..150u16, 10..44u16),
    ];
    sizes.prop_map(|(width, height)| Rect::new(0, 0, width, height))
}

/// Windows and terminals. Motion is reduced, so that nothing but targets is drawn in the field.
pub fn screens() -> impl Strategy<Value = (Rect, Look)> {
    let depths = prop::sample::select(&[Depth::True, Depth::True, Depth::Mono]);
    (areas(), depths, prop::bool::weighted(0.25)).prop_map(|(area, depth, ascii)| {
        let look = Look { depth, ascii, reduced_motion: true, ..Look::default() };
        (area, look)
    })
}

/// Each is a pause, and a number that picks the move after it.
pub fn moves() -> impl Strategy<Value = Vec<(Millis, usize)>> {
    prop::collection::vec((0..1200u64, 0..40usize), 0..40)
}

pub fn assert_time_and_saves_change_nothing<P: Presentation>(
    setup: &Setup,
    moves: &[(Millis, usize)],
) {
    let choose = |rules: &FieldRules<P>, now, pick: usize| {
        let target = rules.arena.targets().nth(pick % rules.arena.targets().count().max(1))?;
        let seen = SeenTarget::of(target, now);
        Some([Action::Miss, Action::WrongKey, Action::Key(seen), Action::Click(seen)][pick / 10])
    };
    testing::assert_time_and_saves_change_nothing(setup, moves, choose);
}
