//! The blocks in play. The rules say where each belongs, and it flies there from wherever it was.

use super::{
    layout::Layout,
    rules::{Phase, Quest, Round},
    scenery::Table,
    tile::{self, Pose},
};
use crate::{
    engine::Millis,
    ui::{Frame, Rect, Rgb, Target, ease, effects},
};

const FLIGHT: Millis = 130;
/// Every move repaints a whole block, which is what a frame costs to send. So a flight has a few
/// long moves instead of a tail of one-pixel ones, and a nudge along the board is a single one.
const MOVES: f32 = 5.0;
/// How long it takes for all the blocks of a deal to be let go.
const DEALING: Millis = 240;
const SHAKE: Millis = 380;
/// Between the bursts of two neighbours in a scored word.
const FUSE: Millis = 28;
/// The most bursts in a word. More would only overlap.
const BURSTS: usize = 4;

#[derive(Clone, Copy)]
struct Flight {
    from: Pose,
    to: Pose,
    start: Millis,
}

impl Flight {
    fn pose(self, frame: &mut Frame) -> Pose {
        let (from, to) = (self.from.foot, self.to.foot);
        if from.1 == to.1 && (from.0 - to.0).abs() <= self.to.size.columns() {
            return self.to;
        }
        let moved = (frame.progress(self.start, FLIGHT) * MOVES).ceil() / MOVES;
        let t = moved * (2.0 - moved);
        Pose {
            foot: (ease::between(from.0, to.0, t), ease::between(from.1, to.1, t)),
            size: if t < 0.9 { self.from.size } else { self.to.size },
        }
    }
}

/// What the view adds to the rules' picture of the blocks.
#[derive(Clone, Copy)]
pub struct Marks {
    /// The slot that the arrows have reached.
    pub cursor: Option<usize>,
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
}

impl Blocks {
    pub fn new(round: &Round, dealt_at: Option<Millis>) -> Self {
        Self {
            order: round.heap.order(round.shuffles),
            columns: round.level.blocks,
            shuffles: round.shuffles,
            flights: Vec::new(),
            dealt_at,
            drawn_in: Rect::ZERO,
        }
    }

    pub fn follow_shuffles(&mut self, round: &Round) {
        if self.shuffles != round.shuffles {
            (self.order, self.shuffles) = (round.heap.order(round.shuffles), round.shuffles);
        }
    }

    pub fn draw(&mut self, frame: &mut Frame, layout: &Layout, quest: &Quest, marks: Marks) {
        let round = quest.round();
        let grid = layout.heap(round.level.blocks);
        self.columns = grid.columns;
        let slots: Vec<Pose> =
            (0..self.order.len()).map(|slot| grid.pose(slot, self.shuffles)).collect();
        let is_complete = quest.is_level_complete();
        // At the end of a level the leftovers come down to the board, to make room for the review.
        let board = if is_complete { round.leftovers() } else { round.board.clone() };
        let mut places = slots.clone();
        for (slot, &block) in self.order.iter().enumerate() {
            places[block] = slots[slot];
        }
        for (index, &block) in board.iter().enumerate() {
            places[block] = layout.table.pose(index, board.len());
        }
        self.steer(frame, layout.paper, &places);

        let in_heap = self.order.iter().filter(|&&block| !is_complete && round.is_in_heap(block));
        let shake =
            marks.refused_at.map_or(0, |at| (ease::shake(frame.progress(at, SHAKE)) * 2.5) as i32);
        let mut flying = Vec::new();
        let resting: Vec<(usize, bool)> = in_heap
            .map(|&block| (block, false))
            .chain(board.iter().map(|&block| (block, true)))
            .collect();
        for &(block, on_board) in &resting {
            let pose = self.flights[block].pose(frame).moved(shake * i32::from(on_board), 0);
            if pose.foot.1 == places[block].foot.1 {
                pose.draw_shadow(frame, if on_board { tile::ON_BOARD } else { tile::ON_PAPER });
            }
        }
        for (block, on_board) in resting {
            let letter = round.heap.letter(block);
            let color = paint(frame, quest, letter, on_board && marks.refused_at.is_some());
            let pose = self.flights[block].pose(frame);
            if pose == places[block] || (on_board && pose.foot.1 == places[block].foot.1) {
                pose.moved(shake * i32::from(on_board), 0).draw(frame, letter, color);
            } else {
                flying.push((pose, letter, color));
            }
            // Where it will land, so that a quick click needs no aim at a moving block.
            frame.clickable(places[block].cells(), Target::new(BlockAt(block)));
        }
        for (pose, letter, color) in flying {
            pose.draw_flying(frame, letter, color);
        }
        if let Some(slot) = marks.cursor {
            draw_cursor(frame, slots[slot]);
        }
    }

    /// Sends every block whose place has changed on its way. After a resize they are simply there.
    fn steer(&mut self, frame: &mut Frame, area: Rect, places: &[Pose]) {
        if std::mem::replace(&mut self.drawn_in, area) != area {
            let dealt_at = self.dealt_at.take();
            let count = places.len() as Millis;
            let arrive = |(block, &to): (usize, &Pose)| Flight {
                from: dealt_at.map_or(to, |_| to.moved(0, i32::from(area.y) * 2 - to.foot.1)),
                to,
                start: dealt_at.unwrap_or(0) + block as Millis * DEALING / count,
            };
            self.flights = places.iter().enumerate().map(arrive).collect();
        }
        for (flight, &to) in
            self.flights.iter_mut().zip(places).filter(|(flight, to)| flight.to != **to)
        {
            // Begun a moment ago, so that the very first frame after the key shows it moving.
            *flight = Flight { from: flight.pose(frame), to, start: frame.now.saturating_sub(1) };
        }
    }
}

fn paint(frame: &mut Frame, quest: &Quest, letter: char, refused: bool) -> Rgb {
    let theme = frame.theme;
    let color = if refused { theme.red } else { tile::color(letter, frame) };
    match quest.phase {
        Phase::Playing => color,
        _ => color.mix(theme.grey, (frame.progress(quest.since, 400) * 4.0).floor() / 4.0),
    }
}

/// A bar at each side of the face, with arrows in text so that it shows on any terminal.
fn draw_cursor(frame: &mut Frame, pose: Pose) {
    let theme = frame.theme;
    let (left, top) = pose.corner();
    for (column, mark) in [(left - 1, "→"), (left + pose.size.width, "←")] {
        frame.rect(column, top, 1, pose.size.height, theme.ink);
        for row in top / 2..pose.foot.1 / 2 {
            frame.text(column, row, mark, theme.yellow.bold());
        }
    }
}

/// A scored word lights up and bursts from left to right, and its points float up.
pub fn burst(frame: &mut Frame, table: &Table, word: &str, points: u32, start: Millis) {
    let theme = frame.theme;
    for (index, letter) in word.chars().enumerate() {
        let (pose, color) = (table.pose(index, word.len()), tile::color(letter, frame));
        let fired = start + 70 + index as Millis * FUSE;
        if frame.now < fired && !frame.look.reduced_motion {
            pose.moved(0, -1).draw_flying(frame, letter, color.lit(0.55));
        }
        if index % word.len().div_ceil(BURSTS) == 0 {
            effects::burst(frame, pose.middle(), pose.size.height as f32 * 1.2, color, fired);
        }
    }
    let (x, y) = table.pose(0, 1).middle();
    effects::float(frame, (x, y / 2 + 1), &format!(" +{points} "), theme.yellow.bold(), start + 70);
}

/// A clicked block.
#[derive(Clone, Copy)]
pub struct BlockAt(pub usize);
