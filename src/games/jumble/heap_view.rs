//! Where the blocks of a level lie, in the heap and on the board, and how each looks.

use std::mem;

use super::{
    areas::Areas,
    blocks::{self, Blocks, PlacedBlock},
    controls::{Controls, Slots},
    editor::Item,
    grid::Grid,
    rules::{Phase, Quest},
    stage::Stage,
    tile::Face,
};
use crate::{engine::Millis, ui::Painter};

/// Between two blocks of a word that is taken back.
const RETURN_GAP: Millis = 30;
/// How long blocks keep their colours after the level has ended.
const FADE: Millis = 200;

#[derive(Default)]
pub struct HeapView {
    pub slots: Slots,
    blocks: Blocks,
    /// A word that was taken back, and has yet to leave the board for the heap.
    returning: Vec<usize>,
}

impl HeapView {
    pub fn new(stage: &Stage, dealt_at: Option<Millis>) -> Self {
        let order = stage.heap.order(stage.shuffles, &stage.language);
        let slots = Slots { columns: order.len(), order };
        Self { slots, blocks: Blocks::new(dealt_at), returning: Vec::new() }
    }

    pub fn shuffle(&mut self, stage: &Stage) {
        self.slots.order = stage.heap.order(stage.shuffles, &stage.language);
        self.blocks.shuffle();
    }

    pub fn bring_back(&mut self, word: &[usize]) {
        self.returning = word.into();
    }

    pub fn draw(
        &mut self,
        painter: &mut Painter,
        areas: &Areas,
        quest: &Quest,
        controls: &Controls,
    ) {
        let stage = quest.stage();
        let grid = Grid::new(areas.heap, stage.level.blocks());
        self.slots.columns = grid.columns;
        let mut standing = Vec::new();
        let mut on_board = stage.board.clone();
        if quest.is_level_complete() {
            // The leftovers come down to the board, to make room for the review.
            on_board = stage.leftovers();
            on_board.truncate(areas.board.capacity());
        } else {
            let slots = self.slots.order.iter().copied().enumerate();
            for (slot, block) in slots.filter(|&(_, block)| stage.is_in_heap(block)) {
                let item = Item::Block(block);
                let face = face(painter, quest, block);
                let place = grid.spot(slot, stage.shuffles);
                if face.gold {
                    painter.within(areas.heap, |painter| place.draw_halo(painter));
                }
                standing.push(PlacedBlock { item, face, place, on_board: false });
            }
        }
        let word: Vec<_> =
            on_board.iter().map(|&block| (block, face(painter, quest, block))).collect();
        let is_refused = controls.refused_at().is_some();
        let placed = blocks::on_board(painter, &areas.board, &word, &controls.editor, is_refused);
        standing.extend(placed);
        let word = mem::take(&mut self.returning);
        for (index, &block) in word.iter().enumerate() {
            if let Some(back) = standing.iter().find(|other| other.item == Item::Block(block)) {
                let start = painter.now + index as Millis * RETURN_GAP;
                self.blocks.send(block, areas.board.spot(index, word.len()), back.place, start);
            }
        }
        self.blocks.draw(painter, areas.heap, &standing, controls.refused_at());
        if let Some(slot) = controls.editor.cursor {
            blocks::draw_cursor(painter, grid.spot(slot, stage.shuffles));
        }
    }
}

pub fn face(painter: &mut Painter, quest: &Quest, block: usize) -> Face {
    let stage = quest.stage();
    let mut face = Face::of(stage.heap.letter(block), &stage.language.alphabet, painter);
    if stage.heap.gold == Some(block) {
        face = face.gilded(painter);
    }
    if quest.phase != Phase::Playing && painter.progress(quest.phase_start, FADE) >= 1.0 {
        face.color = painter.theme.grey;
    }
    face
}
