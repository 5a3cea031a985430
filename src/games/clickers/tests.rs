use std::collections::HashMap;

use proptest::prelude::*;

use super::{
    Axis, Design, Motion, Shape, Sprite,
    action::{Action, SeenTarget},
    field::draw_target,
    layout::FieldAreas,
    projection::Projection,
    target::Dealer,
    testing::areas,
};
use crate::{
    engine::Seed,
    game::testing::picture,
    ui::{Look, Rect, Size, Solid, Subject, Theme, testing::paint},
};

fn projection(area: Rect) -> Projection {
    Projection::new(Look::default(), FieldAreas::with_panel(area).field)
}

fn any_area() -> impl Strategy<Value = Rect> {
    prop_oneof![
        areas(),
        (80..=500u16, 22..=198u16).prop_map(|(width, height)| Rect::new(0, 0, width, height))
    ]
}

fn any_design() -> impl Strategy<Value = Design> {
    let shapes = &[Shape::Cube, Shape::Sphere, Shape::Pyramid, Shape::Gem, Shape::Bomb];
    let axis = prop::option::of(prop::sample::select(&[Axis::Horizontal, Axis::Vertical]));
    (prop::sample::select(shapes), 600..=1600i64, axis).prop_map(|(shape, size, axis)| Design {
        shape,
        size,
        motion: axis.map(|axis| Motion { axis, speed: 3 }),
        lifetime: None,
    })
}

#[test]
fn actions_keep_their_spelling() {
    let seen_target = SeenTarget { target: 12, age: 340 };
    for (action, text) in [
        (Action::Click(seen_target), "click 12 340"),
        (Action::Key(seen_target), "key 12 340"),
        (Action::Miss, "miss"),
        (Action::WrongKey, "wrong-key"),
    ] {
        assert_eq!((action.to_string().as_str(), text.parse()), (text, Ok(action)));
    }
    for nonsense in ["", "click", "click 1", "click -1 5", "key 1 2 3", "miss 1"] {
        assert_eq!(nonsense.parse::<Action>(), Err(()), "{nonsense}");
    }
}

#[test]
fn the_solids_are_unmistakable_without_colour() {
    insta::assert_snapshot!(picture(90, 21, 0, |painter, _, _| {
        for (y, size) in [(0, 6), (10, 10), (24, 16)] {
            for (solid, x) in Solid::ALL.into_iter().zip((0..).step_by(18)) {
                solid.draw(painter, (x, y), size, painter.theme.blue);
            }
        }
    }));
}

#[test]
fn a_letter_lies_within_its_target() {
    for (solid, size) in
        Solid::ALL.into_iter().flat_map(|solid| [6, 8, 10, 40].map(|size| (solid, size)))
    {
        let sprite = Sprite::still(solid, (0, 0), size);
        let text = picture(40, 20, 0, |painter, _, _| sprite.draw_letter(painter, 'j', false));
        let (row, line) = text.lines().enumerate().find(|(_, line)| line.contains("[J]")).unwrap();
        let first = line.find('[').unwrap() as u16;
        let mut under = Rect::new(first, row as u16, 3, 1).positions();
        assert!(under.all(|cell| sprite.covers(cell)), "{solid:?} at {size}");
    }
}

proptest! {
    #[test]
    fn in_any_window_at_any_moment_a_target_covers_exactly_the_cells_drawn(
        seed: u64, area in any_area(), at in 0..60_000u64,
        design in any_design(),
    ) {
        let target = Dealer::new(Seed(seed)).deal(0, |_| design);
        let projection = projection(area);
        let (buffer, _) = paint(area.as_size(), Look::default(), at, |painter| {
            draw_target(painter, &projection, &target, Theme::DARK.red);
        });
        let sprite = projection.sprite(&target, at);
        let blank = &buffer[(0, area.height - 1)];
        for cell in buffer.area.positions() {
            prop_assert_eq!(sprite.covers(cell), buffer[cell] != *blank, "{}", cell);
        }
    }

    #[test]
    fn a_click_hits_a_picture_wherever_it_shows_and_nowhere_far_from_it(
        seed: u64, width in 80..=120u16, height in 22..=34u16, at in 0..60_000u64,
        design in any_design(),
        cell in prop::sample::select(&[(6, 12), (7, 15), (5, 11)]).prop_map(Size::from),
    ) {
        let target = Dealer::new(Seed(seed)).deal(0, |_| design);
        let area = Rect::new(0, 0, width, height);
        let sprite = Projection::new(Look { cell: Some(cell), ..Look::default() }, area).sprite(&target, at);
        let piece = sprite.piece(Theme::DARK.red);
        let image = Subject::of(&piece, cell).render();
        let left = (piece.at.0 * f32::from(cell.width)).round() as i32 + image.origin.0;
        let top = (piece.at.1 * f32::from(cell.height) / 2.0).round() as i32 + image.origin.1;
        let mut shown = HashMap::<(i32, i32), u16>::new();
        for (index, _) in (0..).zip(&image.pixels).filter(|(_, pixel)| pixel[3] == 255) {
            let x = left + index % i32::from(image.width);
            let y = top + index / i32::from(image.width);
            *shown.entry((x.div_euclid(cell.width.into()), y.div_euclid(cell.height.into()))).or_default() += 1;
        }
        let reach = 1 + sprite.size / 6;
        for position in area.positions() {
            let [x, y] = [position.x, position.y].map(i32::from);
            if sprite.covers(position) {
                prop_assert!(shown.keys().any(|near| (near.0 - x).abs().max((near.1 - y).abs()) <= reach), "{}", position);
            } else {
                prop_assert!(shown.get(&(x, y)).unwrap_or(&0) * 4 < cell.width * cell.height, "{}", position);
            }
        }
    }

    #[test]
    fn a_gliding_target_stays_in_the_field_and_on_its_axis(
        seed: u64, area in any_area(),
        size in 600..=1600i64, vertical: bool, speed in -5..=5i64, at in 0..60_000u64,
    ) {
        let axis = if vertical { Axis::Vertical } else { Axis::Horizontal };
        let design = Design { shape: Shape::Cube, size, motion: Some(Motion { axis, speed }), lifetime: None };
        let target = Dealer::new(Seed(seed)).deal(0, |_| design);
        let projection = projection(area);
        let [first, later] = [0, at].map(|at| projection.sprite(&target, at));
        let drift = if vertical { later.x - first.x } else { later.y - first.y };
        prop_assert_eq!(drift, 0);
        let around = Rect { width: later.cells().width + 1, height: later.cells().height + 1, ..later.cells() };
        let mut covered = around.positions().filter(|&cell| later.covers(cell));
        prop_assert!(covered.all(|cell| projection.area.contains(cell)));
        prop_assert!(later.cells().width >= 6 && later.cells().height >= 3);
    }

    #[test]
    fn four_targets_in_a_row_never_share_a_cell(
        seed: u64, area in any_area(),
        size in prop_oneof![Just(1400), 600..=1400i64],
    ) {
        let design = Design { shape: Shape::Cube, size, motion: None, lifetime: None };
        let mut dealer = Dealer::new(Seed(seed));
        let mut projection = projection(area);
        let targets: Vec<_> = (0..100).map(|_| dealer.deal(0, |_| design)).collect();
        for run in targets.windows(4) {
            projection.update(Look::default(), projection.area, run);
            let newest = projection.sprite(&run[3], 0).cells();
            prop_assert_eq!(projection.area.intersection(newest), newest);
            for other in &run[..3] {
                prop_assert!(!newest.intersects(projection.sprite(other, 0).cells()));
                prop_assert_ne!(other.letter, run[3].letter);
            }
        }
    }
}
