//! What both games' tests ask of the field.

use std::{collections::HashSet, fmt::Debug};

use proptest::prelude::*;
use ratatui::buffer::Buffer;

use super::{FieldView, Presentation, aim::GRACE, scenery, sprite::Viewport, stage::Layout};
pub use super::{
    action::{Action, Sighting},
    round::{Event, Round},
};
use crate::{
    engine::{Millis, Run, Setup},
    games::kit::{Context, View, testing},
    ui::{Depth, Frame, Input, Look, Position, Rect},
};

/// A round with its view, in a window of any size.
pub struct Table<P: Presentation> {
    pub run: Run<Round<P>>,
    view: FieldView<P>,
    pub area: Rect,
    pub look: Look,
}

impl<P: Presentation> Table<P> {
    pub fn new(setup: Setup) -> Self {
        let run = testing::start::<Round<P>>(setup);
        let view = FieldView::new(run.rules(), &run.record().setup, 0);
        Self { run, view, area: Rect::new(0, 0, 80, 22), look: Look::default() }
    }

    fn paint(&mut self, draw: impl FnOnce(&mut Self, &mut Frame)) -> (Buffer, Option<Millis>) {
        let mut buffer = Buffer::empty(self.area);
        let mut frame = Frame::new(&mut buffer, self.look, self.run.clock());
        draw(self, &mut frame);
        let (_, wake_in) = frame.finish();
        (buffer, wake_in)
    }

    /// The picture at a game time, and how soon it asks for the next.
    pub fn show(&mut self, at: Millis) -> (Buffer, Option<Millis>) {
        self.run.run_to(at);
        let scene = testing::scene();
        self.paint(|table, frame| table.view.draw(frame, table.area, table.run.rules(), &scene))
    }

    /// The cells of the field that differ from its scenery at a game time.
    pub fn drawn(&mut self, at: Millis) -> HashSet<Position> {
        let field = Layout::of(self.area).field;
        let (picture, _) = self.show(at);
        let (empty, _) = self.paint(|_, frame| scenery::draw(frame, field, P::sky(frame.theme)));
        field.positions().filter(|&cell| picture[cell] != empty[cell]).collect()
    }

    /// What `input` means now, from a player who sees a picture `lag` old.
    pub fn meaning(&mut self, input: &Input, lag: Millis) -> Option<Action> {
        let now = self.run.clock();
        let mut cx = Context { now, seen: now.saturating_sub(lag), ..Context::default() };
        self.view.input(input, self.run.rules(), &mut cx)
    }

    /// Returns whether it counted as a move.
    pub fn play(&mut self, input: &Input, lag: Millis) -> bool {
        let counted = self.meaning(input, lag).is_some_and(|action| self.run.act(&action));
        for (now, event) in self.run.take_events() {
            self.view.event(event, self.run.rules(), &mut Context { now, ..Context::default() });
        }
        counted
    }

    /// The cell in the middle of the oldest target.
    pub fn bullseye(&mut self) -> Position {
        let mut viewport = Viewport::default();
        self.paint(|table, frame| viewport = Viewport::new(frame, Layout::of(table.area).field));
        self.show(self.run.clock());
        let (x, y) = viewport.sprite(&self.run.rules().live[0], self.run.clock()).center();
        Position::new(x as u16, (y / 2) as u16)
    }

    pub fn text(&mut self) -> String {
        let Self { run, view, area, .. } = self;
        testing::picture(area.width, area.height, run.clock(), |frame, area, scene| {
            view.draw(frame, area, run.rules(), scene);
        })
    }

    pub fn details(&self) -> String {
        testing::picture(72, 8, 0, |frame, area, _| {
            self.view.draw_details(frame, area, self.run.rules());
        })
    }

    /// Every cell in which a target was drawn in the moments before `at` is a hit, and no other.
    pub fn assert_hits_are_the_cells_drawn(&mut self, at: Millis) {
        let drawn: HashSet<_> =
            (at.saturating_sub(GRACE)..=at).flat_map(|at| self.drawn(at)).collect();
        assert!(!drawn.is_empty());
        let field = Layout::of(self.area).field;
        for cell in self.area.positions() {
            let action = self.meaning(&Input::Click(cell), 0);
            assert_eq!(action.is_some(), field.contains(cell), "{cell}");
            assert_eq!(matches!(action, Some(Action::Click(_))), drawn.contains(&cell), "{cell}");
        }
    }
}

/// Windows and terminals. Motion is reduced, so that nothing but targets is drawn in the field.
pub fn screens() -> impl Strategy<Value = (Rect, Look)> {
    let depths = prop::sample::select(&[Depth::True, Depth::True, Depth::Mono]);
    (80..150u16, 22..44u16, depths, prop::bool::weighted(0.25)).prop_map(
        |(width, height, depth, ascii)| {
            let look = Look { depth, ascii, reduced_motion: true, ..Look::default() };
            (Rect::new(0, 0, width, height), look)
        },
    )
}

/// Each is a pause, and a number that picks the move after it.
pub fn moves() -> impl Strategy<Value = Vec<(Millis, usize)>> {
    prop::collection::vec((0..1200u64, 0..40usize), 0..40)
}

pub fn assert_time_and_saves_change_nothing<P: Presentation + Debug + PartialEq>(
    setup: &Setup,
    moves: &[(Millis, usize)],
) {
    let pauses: Vec<_> = moves.iter().map(|(pause, _)| *pause).collect();
    testing::assert_time_and_saves_change_nothing::<Round<P>>(
        setup,
        &pauses,
        |round, now, index| {
            let pick = moves[index].1;
            let target = round.targets().nth(pick % round.targets().count().max(1))?;
            let sighting = Sighting {
                target: target.number,
                age: now.min(target.vanishes() - 1) - target.born,
            };
            Some(
                [Action::Miss, Action::WrongKey, Action::Key(sighting), Action::Click(sighting)]
                    [pick / 10],
            )
        },
    );
}
