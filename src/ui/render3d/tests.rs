use std::collections::HashSet;

use super::*;
use crate::ui::Outline;

const CELL: Size = Size::new(9, 18);

fn image(model: Model, pose: Pose) -> Image {
    let piece = Piece { pose, ..Piece::new(model, Theme::DARK.blue, (0, 0), (8, 8)) };
    Subject::of(&piece, CELL).render()
}

#[test]
fn every_model_fills_its_box_and_has_no_holes_or_hard_edges() {
    use Outline::*;
    let prisms = [Square, Circle, Triangle, Diamond, Star, Heart].map(Model::Prism);
    let lettered = [Model::Block('Q', Some(10)), Model::Tile('7', '1')];
    for model in Solid::ALL.map(Model::Solid).into_iter().chain(prisms).chain(lettered) {
        let image = image(model, Pose::default());
        let rows: Vec<_> = image.pixels.chunks(image.width.into()).collect();
        let solid_rows = rows.iter().filter(|row| row.iter().any(|pixel| pixel[3] == 255)).count();
        assert!((56..=72).contains(&solid_rows), "{model:?} is {solid_rows} tall");
        let middle = rows[(40 - image.origin.1) as usize];
        let solid: Vec<_> = (0..middle.len()).filter(|&x| middle[x][3] == 255).collect();
        assert_eq!(solid.len(), solid[solid.len() - 1] - solid[0] + 1, "{model:?} has a crack");
        assert!(image.pixels.iter().any(|pixel| (110..240).contains(&pixel[3])), "{model:?}");
    }
}

#[test]
fn every_letter_and_digit_has_a_picture_of_its_own() {
    for model in [Model::Letter, |glyph| Model::Block(glyph, None)] {
        let glyphs = ('A'..='Z').chain('0'..='9').chain([' ']);
        let pictures: HashSet<_> =
            glyphs.map(|glyph| image(model(glyph), Pose::default()).pixels).collect();
        assert_eq!(pictures.len(), 37);
    }
}

#[test]
fn a_tile_turned_over_shows_its_back_the_right_way_up() {
    let turned = image(Model::Tile('1', '7'), Pose { flip: 0.5, ..Pose::default() });
    let unlike = |other: char| {
        let other = image(Model::Tile(other, ' '), Pose::default());
        turned.pixels.iter().zip(other.pixels).filter(|(a, b)| a[2].abs_diff(b[2]) > 60).count()
    };
    assert_eq!(unlike('7'), 0);
    assert!(unlike('1') > 200);
}
