//! The blocks of the hand and the board: their order, their faces and where each belongs.

use super::areas::Areas;
use crate::{
    engine::{Millis, Random, Seed},
    games::jumble::{
        blocks::{Blocks, PlacedBlock, draw_cursor, on_board},
        editor::{Item, WordEditor},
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

#[derive(Default)]
pub struct HandBlocks {
    /// The ids of the hand, in reading order.
    pub order: Vec<usize>,
    shuffles: u64,
    moving: Blocks,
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
        Self { moving: Blocks::new(Some(dealt_at)), ..Self::default() }
    }

    /// Sorts a hand that has changed. With the consonants first, no row spells a blocked word.
    pub fn follow(&mut self, tower: &Tower) {
        let hand = &tower.climb.hand;
        if self.order.len() != hand.blocks.len()
            || self.order.iter().any(|&id| hand.get(id).is_none())
        {
            let mut blocks = hand.blocks.clone();
            blocks.sort_by_key(|block| (block.is_blank, block.is_vowel, block.letter));
            self.order = bag::ids(&blocks);
        }
    }

    pub fn shuffle(&mut self, tower: &Tower) {
        self.shuffles += 1;
        let mut blocks = tower.climb.hand.blocks.clone();
        Random::new(Seed(self.shuffles), 0).shuffle(&mut blocks);
        let mut runs = (3..=blocks.len()).flat_map(|length| blocks.windows(length));
        let is_blocked = |run: &[LetterBlock]| tower.language.is_blocked(&bag::spell(run));
        if runs.any(is_blocked) {
            return self.shuffle(tower);
        }
        self.order = bag::ids(&blocks);
    }

    /// `word` is the board's blocks, with the letter that a blank would take.
    pub fn draw(
        &mut self,
        painter: &mut Painter,
        areas: &Areas,
        tower: &Tower,
        editor: &WordEditor,
        refused_at: Option<Millis>,
        word: &[LetterBlock],
    ) {
        // New blocks are no use once the floor is decided, so they stay out of sight.
        if tower.climb.phase == Phase::Spelling {
            self.follow(tower);
        }
        let ids = bag::ids(&tower.board);
        let mut standing = Vec::new();
        for (slot, &id) in self.order.iter().enumerate().filter(|(_, id)| !ids.contains(id)) {
            let Some(block) = tower.climb.hand.get(id) else { continue };
            let face = face(block, painter);
            let place = areas.in_hand(slot, self.order.len());
            standing.push(PlacedBlock { item: Item::Block(id), face, place, on_board: false });
        }
        let faces = word.iter().map(|&block| face(block, painter));
        let word: Vec<_> = ids.into_iter().zip(faces).collect();
        standing.extend(on_board(painter, &areas.board, &word, editor, refused_at.is_some()));
        self.moving.draw(painter, areas.hand, &standing, refused_at);
        if let Some(slot) = editor.cursor.filter(|&slot| slot < self.order.len()) {
            draw_cursor(painter, areas.in_hand(slot, self.order.len()));
        }
    }
}

/// The word that is being counted: each block lights up and hops in its turn, and all burst at the end.
pub fn draw_counted(painter: &mut Painter, areas: &Areas, tally: &Tally) {
    let blocks = &tally.word.blocks;
    let total_at = tally.began(Beat::Total);
    for (index, &block) in blocks.iter().enumerate() {
        let spot = areas.board.spot(index, blocks.len());
        let face = face(block, painter);
        let reach = spot.size.height as f32 * 0.7;
        match (total_at, tally.began(Beat::Block(index))) {
            (Some(at), _) => effects::burst(painter, spot.middle(), reach, face.color, at),
            (None, Some(at)) if painter.progress(at, HOP) < 1.0 => {
                let rise = i32::from(spot.size.scale > 0);
                spot.moved(0, -2 * rise).draw(painter, Face { color: face.color.lit(0.5), ..face });
            }
            (None, Some(_)) => spot.draw(painter, face),
            (None, None) => spot.draw(painter, Face { color: painter.theme.grey, ..face }),
        }
    }
}
