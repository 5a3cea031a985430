//! The first three places, on steps.

use super::shows_on_backdrop;
use crate::{
    engine::{clean_name, shared_place},
    ui::{self, Depth, Material, Model, Painter, Piece, Rect, Rgb, extrude, text},
};

/// `ranked` is names and scores, best first. Whoever shares the third's place stands with them. It
/// needs 24 by 6 cells.
pub fn podium(painter: &mut Painter, area: Rect, ranked: &[(&str, u32)]) {
    let theme = painter.theme;
    let area = ui::centered(area, area.height * 7, area.height);
    // Sixteen colours have no bronze to tell from gold.
    let bronze = if painter.look.depth == Depth::Basic { theme.red } else { theme.orange };
    let place_of = |index: usize| match ranked.get(index) {
        Some((_, score @ 1..)) => shared_place(score, ranked.iter().map(|other| other.1)) - 1,
        _ => index,
    };
    for (column, index) in [1, 0, 2].into_iter().enumerate() {
        let place = place_of(index);
        let column = ui::column(area, column, 3);
        let height = area.height.saturating_sub(2) * (4 - place as u16) / 4;
        let above = ui::rows(column, 0, column.height - height);
        let step = ui::rows(column, above.height, height);
        let score = ranked.get(index).map(|own| own.1).filter(|score| *score > 0);
        draw_step(painter, step, place, score.map(|_| [theme.yellow, theme.grey, bronze][place]));
        let Some(score) = score else { continue };
        let sharing = (index..ranked.len())
            .take_while(|&other| other == index || (index == 2 && place_of(other) == place));
        let names: Vec<&str> = sharing.map(|other| ranked[other].0).collect();
        draw_names(painter, above, &names, score);
    }
}

/// Without a colour, nobody stands on it.
fn draw_step(painter: &mut Painter, area: Rect, place: usize, color: Option<Rgb>) {
    let theme = painter.theme;
    let bare = if shows_on_backdrop(painter, theme.surface) { theme.surface } else { theme.raised };
    let empty = Material { front: bare.tone(1), top: theme.raised.tone(1), side: bare.into() };
    let digit = char::from(b'1' + place as u8);
    let piece = Piece::filling(Model::Block(digit, None), color.unwrap_or(theme.raised), area);
    painter.place(piece, |painter| {
        let front = Rect { width: area.width.saturating_sub(1), ..area };
        let [x, y, width, height] = ui::pixels(front);
        let material = color.map_or(empty, Material::from);
        extrude(painter, (x, y + 1), (width, height - 1), 1, material, |_, _| true);
        let style = color.map_or(theme.muted.into(), |_| theme.ink.bold());
        painter.center(ui::row(front, front.height / 2), &text::ordinal(place + 1), style);
    });
}

/// From the bottom of `area` upwards: the score, then a name to a row, or how many more there are.
fn draw_names(painter: &mut Painter, area: Rect, names: &[&str], score: u32) {
    let theme = painter.theme;
    let mut rows = area.rows().rev();
    painter.center(rows.next().unwrap_or_default(), &score.to_string(), theme.accent.bold());
    let shown = names.len().min(area.height.saturating_sub(1).into());
    for (index, (name, row)) in names.iter().zip(rows).enumerate() {
        let hidden = if index + 1 == shown { names.len() - shown } else { 0 };
        let more = if hidden > 0 { format!(" +{hidden}") } else { String::new() };
        let mut tries = (1..=12).rev().map(|length| clean_name(name, length) + &more);
        let fitting = tries.find(|words| text::width(words) < row.width);
        painter.center(row, &fitting.unwrap_or_default(), theme.text.bold());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::testing::picture;

    #[test]
    fn everyone_who_is_tied_for_third_is_on_the_podium() {
        let ranked = [("ann", 5), ("bob", 4), ("cat", 3), ("dee", 3), ("eve", 2)];
        let text = picture(42, 8, 0, |painter, area, _| podium(painter, area, &ranked));
        assert!(text.contains("cat") && text.contains("dee") && !text.contains("eve"), "{text}");
    }

    #[test]
    fn equals_share_a_step_and_nobody_stands_on_one_with_nothing() {
        let ranked = [("ann", 3), ("bob", 3), ("cat", 0)];
        let shared = picture(42, 8, 0, |painter, area, _| podium(painter, area, &ranked));
        assert_eq!(shared.matches("1st").count(), 2);
        assert!(shared.contains("bob") && !shared.contains("cat"), "{shared}");
    }
}
