//! The blocks in play. The rules say where each belongs, and it flies there from wherever it was.

use std::mem;

use super::{
    areas::{Areas, Grid},
    board::Item,
    controls::Controls,
    rules::{Phase, Quest},
    stage::Stage,
    tile::{self, Face, Spot},
};
use crate::{
    engine::Millis,
    ui::{Painter, Rect, Target, ease},
};

const FLIGHT: Millis = 130;
/// In cells every move repaints a whole block, which is what a frame costs to send. So a flight has
/// a few long moves instead of a tail of one-pixel ones, and a nudge along the board is a single one.
const MOVES: f32 = 5.0;
/// Pictures move for a few bytes, and take long enough to be seen turning.
const PICTURE_FLIGHT: Millis = 200;
/// The poses of a tumble, each of which is a picture.
const TUMBLES: f32 = 6.0;
/// In cells a shuffle is a ripple across the heap, in which every other block hops. That paints
/// the heap one and a half times, where a flight would paint it five.
const RIPPLE: Millis = 170;
const HOP: Millis = 45;
/// Pictures hop by single pixels, and take longer over it.
const PICTURE_HOP: Millis = 110;
/// More pictures than this ripple too: a network carries only so many moves in a frame.
const MOST_IN_FLIGHT: usize = 16;
/// How long it takes for all the blocks of a deal to be let go.
const DEALING: Millis = 240;
/// Between two blocks of a word that is taken back.
const RETURN_GAP: Millis = 30;
const SHAKE: Millis = 380;

#[derive(Clone, Copy)]
struct Flight {
    from: Spot,
    to: Spot,
    start: Millis,
}

impl Flight {
    /// How far it has come, from 0 to 1.
    fn moved(self, painter: &mut Painter) -> f32 {
        let (from, to) = (self.from.foot, self.to.foot);
        if painter.has_pictures() && from != to {
            return painter.progress(self.start, PICTURE_FLIGHT);
        }
        if from.1 == to.1 && (from.0 - to.0).abs() <= self.to.size.columns() {
            return 1.0;
        }
        (painter.progress(self.start, FLIGHT) * MOVES).ceil() / MOVES
    }

    fn spot(self, painter: &mut Painter) -> Spot {
        let (from, to, moved) = (self.from.foot, self.to.foot, self.moved(painter));
        let t = moved * (2.0 - moved);
        Spot {
            foot: (ease::between(from.0, to.0, t), ease::between(from.1, to.1, t)),
            size: if t < 0.9 { self.from.size } else { self.to.size },
        }
    }
}

/// What the view adds to the rules' picture of the blocks.
#[derive(Clone, Copy)]
pub struct Marks<'a> {
    pub controls: &'a Controls,
    pub refused_at: Option<Millis>,
}

pub struct Blocks {
    /// The block in each slot of the heap, in reading order.
    pub order: Vec<usize>,
    /// Slots in a row of the heap, as it was last drawn.
    pub columns: usize,
    shuffles: u64,
    /// By block; empty until the first picture.
    flights: Vec<Flight>,
    /// When the blocks drop in, if they are still to.
    dealt_at: Option<Millis>,
    drawn_in: Rect,
    /// A word that was taken back, and has yet to leave the board for the heap.
    returning: Vec<usize>,
    /// The order before a shuffle that has yet to be drawn.
    unshuffled: Option<Vec<usize>>,
    ripple: Option<Ripple>,
}

struct Ripple {
    start: Millis,
    /// The block in each slot before it, and where that stood.
    before: Vec<(usize, Spot)>,
}

impl Blocks {
    pub fn new(stage: &Stage, dealt_at: Option<Millis>) -> Self {
        Self {
            order: stage.heap.order(stage.shuffles, &stage.language),
            columns: stage.level.blocks,
            shuffles: stage.shuffles,
            flights: Vec::new(),
            dealt_at,
            drawn_in: Rect::ZERO,
            returning: Vec::new(),
            unshuffled: None,
            ripple: None,
        }
    }

    pub fn follow_shuffles(&mut self, stage: &Stage) {
        if self.shuffles != stage.shuffles {
            let before =
                mem::replace(&mut self.order, stage.heap.order(stage.shuffles, &stage.language));
            (self.unshuffled, self.shuffles) = (Some(before), stage.shuffles);
        }
    }

    pub fn bring_back(&mut self, word: &[usize]) {
        self.returning = word.into();
    }

    pub fn draw(&mut self, painter: &mut Painter, areas: &Areas, quest: &Quest, marks: Marks) {
        let (stage, strays) = (quest.stage(), &marks.controls.strays);
        let grid = Grid::new(areas.heap, stage.level.blocks);
        self.columns = grid.columns;
        let is_complete = quest.is_level_complete();
        // At the end of a level the leftovers come down to the board, to make room for the review.
        let board =
            strays.among(&if is_complete { stage.leftovers() } else { stage.board.clone() });
        let mut places = vec![areas.table.spot(0, 1); self.order.len()];
        for (slot, &block) in self.order.iter().enumerate() {
            places[block] = grid.spot(slot, self.shuffles);
        }
        let on_board = |index| areas.table.spot(index, board.len());
        for (index, &item) in board.iter().enumerate() {
            if let Item::Block(block) = item {
                places[block] = on_board(index);
            }
        }
        self.start_ripple(painter, stage, &places);
        self.steer(painter, areas, &places);

        let in_heap = self.order.iter().filter(|&&block| !is_complete && stage.is_in_heap(block));
        let standing: Vec<(Item, Spot, bool)> = in_heap
            .map(|&block| (Item::Block(block), places[block], false))
            .chain(board.iter().enumerate().map(|(index, &item)| (item, on_board(index), true)))
            .collect();
        let shake = marks
            .refused_at
            .map_or(0, |at| (ease::shake(painter.progress(at, SHAKE)) * 2.5) as i32);
        let is_wrong = marks.refused_at.is_some() || strays.last().is_some();
        let (mut resting, mut flying) = (Vec::new(), Vec::new());
        for (item, place, on_board) in standing {
            let (spot, face, moved) = match item {
                Item::Stray(_, letter) => (place, Face::stray(letter, painter), 1.0),
                Item::Block(block) => {
                    let face = face(painter, quest, block, on_board && is_wrong);
                    (self.flights[block].spot(painter), face, self.flights[block].moved(painter))
                }
            };
            if let Item::Block(block) = item
                && spot == place
                && !on_board
                && let Some(t) = self.rippled(painter, block)
            {
                let hop = if painter.has_pictures() {
                    ease::between(3, 0, t)
                } else {
                    2 * (block % 2) as i32
                };
                resting.extend((t > 0.0).then_some((spot.moved(0, -hop), face)));
            } else if spot == place || (on_board && spot.foot.1 == place.foot.1) {
                let spot = spot.moved(shake * i32::from(on_board), 0);
                if face.gold && !on_board {
                    painter.within(areas.heap, |painter| spot.draw_halo(painter));
                }
                spot.draw_shadow(painter, if on_board { tile::ON_BOARD } else { tile::ON_PAPER });
                resting.push((spot, face));
            } else {
                flying.push((spot, face, moved));
            }
            // Where it will land, so that a quick click needs no aim at a moving block.
            painter.clickable(place.cells(), Target::new(item));
        }
        for (slot, &(block, spot)) in
            self.ripple.iter().flat_map(|ripple| ripple.before.iter().enumerate())
        {
            if stage.is_in_heap(block) && self.rippled(painter, self.order[slot]) == Some(0.0) {
                spot.draw_shadow(painter, tile::ON_PAPER);
                resting.insert(0, (spot, face(painter, quest, block, false)));
            }
        }
        for (spot, face) in resting {
            spot.draw(painter, face);
        }
        for (spot, face, moved) in flying {
            spot.draw_flying(painter, face, (moved * TUMBLES).round() / TUMBLES);
        }
        if let Some(slot) = marks.controls.cursor {
            draw_cursor(painter, grid.spot(slot, self.shuffles));
        }
    }

    fn start_ripple(&mut self, painter: &Painter, stage: &Stage, places: &[Spot]) {
        let Some(order) = self.unshuffled.take() else { return };
        let can_fly = painter.has_pictures() && order.len() <= MOST_IN_FLIGHT;
        if can_fly || self.flights.len() != order.len() {
            return;
        }
        let before = order.iter().map(|&block| (block, self.flights[block].to)).collect();
        self.ripple = Some(Ripple { start: painter.now.saturating_sub(1), before });
        for block in order.into_iter().filter(|&block| stage.is_in_heap(block)) {
            self.flights[block] = Flight { from: places[block], to: places[block], start: 0 };
        }
    }

    /// How far the ripple has got at the slot of `block`: 0 before it comes, and `None` after.
    fn rippled(&self, painter: &mut Painter, block: usize) -> Option<f32> {
        let start = self.ripple.as_ref()?.start;
        let column = self.order.iter().position(|&other| other == block)? % self.columns;
        let delay = RIPPLE * column as Millis / self.columns as Millis;
        let hop = if painter.has_pictures() { PICTURE_HOP } else { HOP };
        Some(painter.progress(start + delay, hop)).filter(|t| *t < 1.0)
    }

    /// Sends every block whose place has changed on its way. After a resize they are simply there.
    fn steer(&mut self, painter: &mut Painter, areas: &Areas, places: &[Spot]) {
        let area = areas.paper;
        if mem::replace(&mut self.drawn_in, area) != area {
            let dealt_at = self.dealt_at.take();
            let count = places.len() as Millis;
            let arrive = |(block, &to): (usize, &Spot)| Flight {
                from: dealt_at.map_or(to, |_| to.moved(0, i32::from(area.y) * 2 - to.foot.1)),
                to,
                start: dealt_at.unwrap_or(0) + block as Millis * DEALING / count,
            };
            self.flights = places.iter().enumerate().map(arrive).collect();
        }
        let word = mem::take(&mut self.returning);
        for (index, &block) in word.iter().enumerate() {
            let from = areas.table.spot(index, word.len());
            let start = painter.now + index as Millis * RETURN_GAP;
            self.flights[block] = Flight { from, to: places[block], start };
        }
        for (flight, &to) in
            self.flights.iter_mut().zip(places).filter(|(flight, to)| flight.to != **to)
        {
            // Begun a moment ago, so that the very first frame after the key shows it moving.
            *flight =
                Flight { from: flight.spot(painter), to, start: painter.now.saturating_sub(1) };
        }
    }
}

fn face(painter: &mut Painter, quest: &Quest, block: usize, is_wrong: bool) -> Face {
    let (theme, heap) = (painter.theme, &quest.stage().heap);
    let look = if heap.gold == Some(block) { Face::gold } else { Face::of };
    let face = look(heap.letter(block), painter);
    let color = match quest.phase {
        Phase::Playing if is_wrong => theme.red,
        Phase::Playing => face.color,
        _ if painter.progress(quest.since, 200) < 1.0 => face.color,
        _ => theme.grey,
    };
    Face { color, ..face }
}

/// A bar at each side of the face, with arrows in text so that it shows on any terminal.
fn draw_cursor(painter: &mut Painter, spot: Spot) {
    let theme = painter.theme;
    let (left, top) = spot.corner();
    painter.focus(spot.cells());
    for (column, mark) in [(left - 1, "→"), (left + spot.size.width, "←")] {
        painter.rect(column, top, 1, spot.size.height, theme.ink);
        for row in top / 2..spot.foot.1 / 2 {
            painter.text(column, row, mark, theme.yellow.bold());
        }
    }
}
