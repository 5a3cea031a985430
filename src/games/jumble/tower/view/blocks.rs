//! The blocks of the hand and the board: their order, their faces and where each belongs.

use super::areas::Areas;
use crate::{
    engine::{Millis, Random, Seed},
    games::jumble::{
        blocks::{Blocks, PlacedBlock, draw_cursor},
        strays::{Item, Strays},
        tile::Face,
        tower::{
            bag::{self, LetterBlock},
            climb::Phase,
            rules::Tower,
            tally::{Beat, Tally},
        },
    },
    ui::{Painter, effects},
};

const HOP: Millis = 170;

pub struct HandBlocks {
    /// The ids of the hand, in reading order.
    order: Vec<usize>,
    shuffles: u64,
    moving: Blocks,
}

/// What the view adds to the rules' picture of the blocks.
#[derive(Clone, Copy)]
pub struct BoardMarks<'a> {
    pub strays: &'a Strays,
    pub cursor: Option<usize>,
    pub refused_at: Option<Millis>,
    /// The board's blocks, with the letter that a blank would take.
    pub word: &'a [LetterBlock],
}

pub fn face(block: LetterBlock, painter: &Painter) -> Face {
    let plain = Face::new(block.letter, block.points, painter);
    match block {
        LetterBlock { is_gold: true, .. } => plain.gilded(painter),
        LetterBlock { is_blank: true, .. } => Face { color: painter.theme.grey.lit(0.4), ..plain },
        _ => plain,
    }
}

impl HandBlocks {
    pub fn new(dealt_at: Millis) -> Self {
        Self { order: Vec::new(), shuffles: 0, moving: Blocks::new(Some(dealt_at)) }
    }

    pub fn order(&self) -> &[usize] {
        &self.order
    }

    /// Sorts a hand that has changed. With the consonants first, no row spells a blocked word.
    pub fn follow(&mut self, tower: &Tower) {
        let hand = &tower.climb.hand;
        if self.order.len() != hand.blocks().len()
            || self.order.iter().any(|&id| hand.get(id).is_none())
        {
            let mut blocks = hand.blocks().to_vec();
            blocks.sort_by_key(|block| (block.is_blank, block.is_vowel, block.letter));
            self.order = blocks.iter().map(|block| block.id).collect();
        }
    }

    pub fn shuffle(&mut self, tower: &Tower) {
        self.shuffles += 1;
        let mut blocks = tower.climb.hand.blocks().to_vec();
        Random::new(Seed(self.shuffles), 0).shuffle(&mut blocks);
        let mut runs = (3..=blocks.len()).flat_map(|length| blocks.windows(length));
        let is_blocked = |run: &[LetterBlock]| tower.language.is_blocked(&bag::spell(run));
        if runs.any(is_blocked) {
            return self.shuffle(tower);
        }
        self.order = blocks.iter().map(|block| block.id).collect();
    }

    pub fn draw(&mut self, painter: &mut Painter, areas: &Areas, tower: &Tower, marks: BoardMarks) {
        // New blocks are no use once the floor is decided, so they stay out of sight.
        if tower.climb.phase == Phase::Spelling {
            self.follow(tower);
        }
        let ids: Vec<usize> = tower.board.iter().map(|block| block.id).collect();
        let board = marks.strays.among(&ids);
        let is_wrong = marks.refused_at.is_some() || marks.strays.last().is_some();
        let mut standing = Vec::new();
        for (slot, &id) in self.order.iter().enumerate().filter(|(_, id)| !ids.contains(id)) {
            let place = areas.in_hand(slot, self.order.len());
            let in_hand = |block| PlacedBlock {
                item: Item::Block(id),
                face: face(block, painter),
                place,
                on_board: false,
            };
            standing.extend(tower.climb.hand.get(id).map(in_hand));
        }
        let mut word = marks.word.iter();
        for (index, &item) in board.iter().enumerate() {
            let face = match item {
                Item::Stray(_, letter) => Face::stray(letter, painter),
                Item::Block(_) => {
                    let Some(&block) = word.next() else { continue };
                    let face = face(block, painter);
                    Face { color: if is_wrong { painter.theme.red } else { face.color }, ..face }
                }
            };
            standing.push(PlacedBlock {
                item,
                face,
                place: areas.board.spot(index, board.len()),
                on_board: true,
            });
        }
        self.moving.draw(painter, areas.hand, &standing, marks.refused_at);
        if let Some(slot) = marks.cursor.filter(|&slot| slot < self.order.len()) {
            draw_cursor(painter, areas.in_hand(slot, self.order.len()));
        }
    }
}

/// The word that is being counted: each block lights up and hops in its turn, and all burst at the end.
pub fn draw_counted(painter: &mut Painter, areas: &Areas, tally: &Tally) {
    let blocks = &tally.word.blocks;
    let total_at = tally.began(|beat| beat == Beat::Total);
    for (index, &block) in blocks.iter().enumerate() {
        let spot = areas.board.spot(index, blocks.len());
        let face = face(block, painter);
        match (total_at, tally.began(|beat| beat == Beat::Block(index))) {
            (Some(at), _) => effects::burst(
                painter,
                spot.middle(),
                spot.size.height as f32 * 0.7,
                face.color,
                at,
            ),
            (None, Some(at)) if painter.progress(at, HOP) < 1.0 => {
                let rise = i32::from(spot.size.scale > 0);
                spot.moved(0, -2 * rise).draw(painter, Face { color: face.color.lit(0.5), ..face });
            }
            (None, Some(_)) => spot.draw(painter, face),
            (None, None) => spot.draw(painter, Face { color: painter.theme.grey, ..face }),
        }
    }
}
