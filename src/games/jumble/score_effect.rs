//! What flies up from the board when points are won or lost.

use super::{
    areas::Areas,
    stage::{PlayedWord, Stage},
    tile::{self, Face},
};
use crate::{
    engine::Millis,
    ui::{Painter, effects},
};

/// The time between the bursts of two neighbours in a scored word.
const BURST_GAP: Millis = 28;
/// The most bursts in a word. More would only overlap.
const BURSTS: usize = 4;
/// Where length pays, a word of five letters or more is praised by its length.
const PRAISE: [&str; 5] = ["Nice", "Great", "Superb", "Brilliant", "Genius"];
/// After this the space over the board is free again.
pub const DURATION: Millis = 70 + effects::FLOAT;

pub enum ScoreEffect {
    Scored(PlayedWord),
    /// Points have gone, for a hint or with a word.
    Cost(u32),
}

impl ScoreEffect {
    pub fn draw(&self, painter: &mut Painter, areas: &Areas, stage: &Stage, start: Millis) {
        let theme = painter.theme;
        let (label, color) = match self {
            Self::Scored(played) => {
                burst(painter, areas, stage, played, start);
                (label(played, stage), theme.yellow)
            }
            Self::Cost(points) => (format!(" -{points} "), theme.orange),
        };
        let (x, y) = areas.board.spot(0, 1).middle();
        effects::float(painter, (x, y / 2 + 1), &label, color.bold_on(theme.night), start + 70);
    }
}

fn label(PlayedWord { blocks, pay, .. }: &PlayedWord, stage: &Stage) -> String {
    let mut label = format!(" +{} ", pay.total());
    if let Some(rank) = blocks.len().checked_sub(5).filter(|_| stage.rule_set.pays_for_length) {
        label = format!(" {}! ×{} {label}", PRAISE[rank.min(PRAISE.len() - 1)], pay.multiplier);
    }
    if pay.gold { format!(" ★{label}★ ") } else { label }
}

/// The word lights up and bursts from left to right: farther the longer it is, gold farthest.
fn burst(painter: &mut Painter, areas: &Areas, stage: &Stage, played: &PlayedWord, start: Millis) {
    let count = played.blocks.len();
    let power = 1.1 + 0.1 * played.pay.multiplier.min(8) as f32;
    for (index, (letter, &block)) in played.word.chars().zip(&played.blocks).enumerate() {
        let spot = areas.board.spot(index, count);
        let face = Face::of(letter, &stage.language.alphabet, painter);
        let face = Face { gold: stage.heap.gold == Some(block), ..face };
        let color = if played.pay.gold { painter.theme.yellow } else { face.color };
        let fired = start + 70 + index as Millis * BURST_GAP;
        if painter.now < fired && !painter.look.reduced_motion {
            spot.moved(0, -1).draw_flying(painter, Face { color: color.lit(0.55), ..face });
        }
        if face.gold || index % count.div_ceil(BURSTS) == 0 {
            let reach =
                tile::full_height(spot.size) as f32 * power * if face.gold { 1.6 } else { 0.85 };
            effects::burst(painter, spot.middle(), reach, color, fired);
        }
    }
}
