//! Blocks in motion. A mode says where each belongs, and it flies there from wherever it was.

use std::{collections::BTreeMap, mem};

use super::{
    board::WordBoard,
    editor::{Item, WordEditor},
    tile::{self, Face, Spot},
};
use crate::{
    engine::Millis,
    ui::{Painter, Rect, Target, ease},
};

const FLIGHT: Millis = 160;
/// In cells every move repaints a whole block, which takes many bytes to send. So a flight has
/// only a few long moves, and a nudge along the board is a single one.
const MOVES_IN_CELLS: f32 = 5.0;
/// The poses of a tumble, each of which is a picture.
const TUMBLES: f32 = 6.0;
/// A shuffle of more blocks than this is a ripple across the heap. That paints the heap one and a
/// half times, where flights would paint it five.
const MOST_IN_FLIGHT: usize = 16;
const RIPPLE: Millis = 170;
const HOP: Millis = 60;
/// The blocks of a deal start to drop one after another, over this long.
const DEALING: Millis = 240;
const SHAKE: Millis = 380;

/// A block, and where it belongs now.
#[derive(Clone, Copy)]
pub struct PlacedBlock {
    pub item: Item,
    pub face: Face,
    pub place: Spot,
    pub on_board: bool,
}

/// The blocks of `word` and the strays among them, in their places on `board`. A wrong word is red.
pub fn on_board(
    painter: &Painter,
    board: &WordBoard,
    word: &[(usize, Face)],
    editor: &WordEditor,
    is_refused: bool,
) -> Vec<PlacedBlock> {
    let red = (is_refused || !editor.strays.is_empty()).then_some(painter.theme.red);
    let mut faces = word.iter().map(|&(_, face)| Face { color: red.unwrap_or(face.color), ..face });
    let items = editor.items_on(&word.iter().map(|&(block, _)| block).collect::<Vec<_>>());
    let place = |(index, &item)| {
        let face = match item {
            Item::Block(_) => faces.next()?,
            Item::Stray(_, letter) => Face::stray(letter, painter),
        };
        Some(PlacedBlock { item, face, place: board.spot(index, items.len()), on_board: true })
    };
    items.iter().enumerate().filter_map(place).collect()
}

#[derive(Clone, Copy)]
struct Flight {
    from: Spot,
    to: Spot,
    start: Millis,
    /// The block does not cross the heap, but is swapped as the ripple passes each of its places.
    is_ripple: bool,
}

impl Flight {
    fn new(from: Spot, to: Spot, start: Millis) -> Self {
        Self { from, to, start, is_ripple: false }
    }

    /// How far it has come, from 0 to 1.
    fn progress(self, painter: &mut Painter) -> f32 {
        if self.from == self.to || self.is_ripple {
            1.0
        } else {
            painter.progress(self.start, FLIGHT)
        }
    }

    fn is_nudge(self) -> bool {
        let from = self.from.foot;
        let to = self.to.foot;
        from.1 == to.1 && (from.0 - to.0).abs() <= self.to.size.columns()
    }

    fn spot_at(self, progress: f32) -> Spot {
        let Self { from, to, .. } = self;
        let t = progress * (2.0 - progress);
        let x = ease::between(from.foot.0, to.foot.0, t);
        let y = ease::between(from.foot.1, to.foot.1, t);
        Spot { foot: (x, y), size: if t < 0.9 { from.size } else { to.size } }
    }

    fn draw(self, painter: &mut Painter, face: Face, progress: f32) {
        let smooth = self.spot_at(progress);
        if self.is_nudge() {
            return smooth.draw_moving(painter, face, 0.0, self.to, self.to);
        }
        let stepped = self.spot_at((progress * MOVES_IN_CELLS).ceil() / MOVES_IN_CELLS);
        smooth.draw_moving(painter, face, (progress * TUMBLES).round() / TUMBLES, stepped, self.to);
    }

    /// Returns false once the ripple has left the block at rest.
    fn draw_ripple(self, painter: &mut Painter, face: Face, heap: Rect) -> bool {
        let mut passed = |spot: Spot| {
            let column = (spot.foot.0 - i32::from(heap.x)).max(0) as Millis;
            painter.progress(self.start + RIPPLE * column / Millis::from(heap.width.max(1)), HOP)
        };
        let has_left = passed(self.from) > 0.0;
        let landing = passed(self.to);
        if !has_left {
            self.from.draw_on(painter, face, tile::ON_PAPER);
        }
        if 0.0 < landing && landing < 1.0 {
            let smooth = self.to.moved(0, -ease::between(3, 0, landing));
            // In cells every other block hops, by a whole row, so that its letter stays on its face.
            let stepped = self.to.moved(0, if self.to.foot.0 % 2 == 0 { -2 } else { 0 });
            smooth.draw_moving(painter, face, 0.0, stepped, stepped);
        }
        landing < 1.0
    }
}

#[derive(Default)]
pub struct Blocks {
    /// Each block's latest flight, by the block's number.
    flights: BTreeMap<usize, Flight>,
    /// When the first blocks drop in. Without it they are simply there.
    dealt_at: Option<Millis>,
    drawn_in: Rect,
    /// Whether the heap was shuffled since the last picture.
    is_shuffled: bool,
}

impl Blocks {
    pub fn new(dealt_at: Option<Millis>) -> Self {
        Self { dealt_at, ..Self::default() }
    }

    /// The places that change in the next picture do so because of a shuffle.
    pub fn shuffle(&mut self) {
        self.is_shuffled = true;
    }

    /// Sends a block that was out of sight from `from` to `to`.
    pub fn send(&mut self, block: usize, from: Spot, to: Spot, start: Millis) {
        self.flights.insert(block, Flight::new(from, to, start));
    }

    /// Draws every block, and makes it clickable as its [`Item`]. New ones drop in from the top of
    /// `heap`. The board's blocks shake from `refused_at`.
    pub fn draw(
        &mut self,
        painter: &mut Painter,
        heap: Rect,
        blocks: &[PlacedBlock],
        refused_at: Option<Millis>,
    ) {
        self.update_flights(painter, heap, blocks);
        let shake = refused_at.map_or(0.0, |at| ease::shake(painter.progress(at, SHAKE)) * 2.5);
        let mut moving = Vec::new();
        for &PlacedBlock { item, face, place, on_board } in blocks {
            // The region is where it will land, so that a quick click needs no aim at a moving block.
            painter.clickable(place.cells(), Target::new(item));
            let flight = match item {
                Item::Block(block) => self.flights[&block],
                Item::Stray(..) => Flight::new(place, place, 0),
            };
            let progress = flight.progress(painter);
            if progress < 1.0 && !flight.is_nudge() {
                moving.push((flight, face, progress));
            } else if progress < 1.0 {
                flight.draw(painter, face, progress);
            } else if on_board {
                place.moved(shake as i32, 0).draw_on(painter, face, tile::ON_BOARD);
            } else if !(flight.is_ripple && flight.draw_ripple(painter, face, heap)) {
                place.draw_on(painter, face, tile::ON_PAPER);
            }
        }
        for (flight, face, progress) in moving {
            flight.draw(painter, face, progress);
        }
    }

    /// Sends every block whose place has changed on its way. After a resize they are simply there.
    fn update_flights(&mut self, painter: &mut Painter, heap: Rect, blocks: &[PlacedBlock]) {
        let is_new_area = mem::replace(&mut self.drawn_in, heap) != heap;
        let before = mem::take(&mut self.flights);
        let dealt_at = if is_new_area { self.dealt_at.take() } else { Some(painter.now) };
        let is_ripple = mem::take(&mut self.is_shuffled) && blocks.len() > MOST_IN_FLIGHT;
        // Flights begin a moment ago, so that the very first frame after a key shows them moving.
        let now = painter.now.saturating_sub(1);
        for (index, &PlacedBlock { item, place, on_board, .. }) in blocks.iter().enumerate() {
            let Item::Block(block) = item else { continue };
            let flight = match (before.get(&block).filter(|_| !is_new_area), dealt_at) {
                (Some(&flight), _) if flight.to == place => flight,
                (Some(flight), _) => Flight {
                    is_ripple: is_ripple && !on_board,
                    ..Flight::new(flight.spot_at(flight.progress(painter)), place, now)
                },
                (None, Some(dealt_at)) => {
                    let top = place.moved(0, i32::from(heap.y) * 2 - place.foot.1);
                    let delay = index as Millis * DEALING / blocks.len() as Millis;
                    Flight::new(top, place, dealt_at + delay)
                }
                (None, None) => Flight::new(place, place, 0),
            };
            self.flights.insert(block, flight);
        }
    }
}

/// A bar at each side of a block's face, with arrows in text so that it shows on any terminal.
pub fn draw_cursor(painter: &mut Painter, spot: Spot) {
    let theme = painter.theme;
    let (left, top) = spot.corner();
    let window = painter.area();
    painter.focus(spot.cells());
    for (column, mark) in [(left - 1, "→"), (left + spot.size.width, "←")] {
        if column >= window.x.into() {
            painter.rect(column, top, 1, spot.size.height, theme.ink);
            for row in top / 2..spot.foot.1 / 2 {
                painter.text(column, row, mark, theme.yellow.bold());
            }
        }
    }
}
