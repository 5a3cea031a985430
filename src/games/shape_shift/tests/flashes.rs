//! WCAG 2.3.1, measured on the picture: whatever flashes more than three times in a second may cover
//! only a quarter of any 341 by 256 pixels.

use std::collections::BTreeSet;

use ratatui::{buffer::Cell, style::Color};

use super::{start_with, watch, win_round};
use crate::{
    engine::{Millis, Run},
    game::{Context, Play, testing},
    games::shape_shift::{GAME, action::Action::Press, rules::Shift, shape::Shape},
    ui::{
        Depth, Image, Look, Painter, Picture, Pictures, Size, Subject, Theme, contrast,
        testing::frame,
    },
};

/// A half-block pixel is taken to be this many real pixels wide and high, as with a 10 by 20 font.
const PIXEL: usize = 10;
const FIELD_OF_VIEW: [usize; 2] = [341, 256];
const LARGEST_AREA: usize = FIELD_OF_VIEW[0] * FIELD_OF_VIEW[1] / 4;
/// Frames are closer together than the shortest gap between two shapes.
const FRAME: usize = 70;
/// Pictures are rendered with one pixel for each half-block pixel.
const CELL: Size = Size::new(1, 2);

/// Renders every picture that is asked for.
#[derive(Default)]
struct Renderer(Vec<(Subject, Image)>);

impl Pictures for Renderer {
    fn cell(&self) -> Size {
        CELL
    }

    fn get(&mut self, subject: Subject, _: (i32, i32)) -> Option<Picture> {
        let id = self.0.iter().position(|(known, _)| *known == subject).unwrap_or_else(|| {
            self.0.push((subject, subject.render()));
            self.0.len() - 1
        });
        let Image { width, height, origin, .. } = self.0[id].1;
        Some(Picture { id: id as u32, size: Size::new(width, height), origin })
    }
}

fn luminance(color: Color) -> f32 {
    (contrast::ratio(color, Color::Rgb(0, 0, 0)) - 1.0) / 20.0
}

/// The luminance of a cell's upper and lower half. Without colour, the text is white on black.
fn halves(cell: &Cell) -> [f32; 2] {
    let ink = match cell.symbol() {
        " " => [0.0; 2],
        "▀" => [1.0, 0.0],
        "▄" => [0.0, 1.0],
        "▒" => [0.5; 2],
        "▓" => [0.75; 2],
        "█" => [1.0; 2],
        _ => [0.25; 2],
    };
    let front = if cell.fg == Color::Reset { 1.0 } else { luminance(cell.fg) };
    ink.map(|share| share * front + (1.0 - share) * luminance(cell.bg))
}

/// The luminance of every half-block pixel, row after row.
fn picture(play: &mut dyn Play, size: Size, look: Look, renderer: &mut Renderer) -> Vec<f32> {
    let (buffer, drawing) = frame(size, |frame| {
        let mut painter = Painter::new(frame.buffer_mut(), look, 0);
        if look.cell.is_some() {
            painter = painter.with_pictures(renderer);
        }
        play.draw(&mut painter, size.into(), &testing::scene(), None);
        painter.finish()
    });
    let width = usize::from(size.width);
    let rows = buffer.content.chunks(width).map(|row| row.iter().map(halves).collect::<Vec<_>>());
    let mut pixels = Vec::new();
    for row in rows {
        pixels.extend([0, 1].into_iter().flat_map(|half| row.iter().map(move |cell| cell[half])));
    }
    for placement in drawing.placements {
        let image = &renderer.0[placement.id as usize].1;
        let part = placement.part.unwrap_or(Size::new(image.width, image.height).into());
        for at in part.positions() {
            let [red, green, blue, alpha] = image.pixels[usize::from(at.y * image.width + at.x)];
            let x = placement.cell.x + at.x - part.x;
            let y = placement.cell.y * 2 + placement.offset.y + at.y - part.y;
            let pixel = &mut pixels[usize::from(y) * width + usize::from(x)];
            *pixel += (luminance(Color::Rgb(red, green, blue)) - *pixel) * f32::from(alpha) / 255.0;
        }
    }
    pixels
}

/// Whether a pixel has seven opposing changes of a tenth or more within a second.
fn flashes_too_often(mut levels: impl Iterator<Item = f32>) -> bool {
    let mut extreme = levels.next().unwrap();
    let mut direction = 0.0;
    let mut turns = Vec::new();
    for (frame, level) in levels.enumerate() {
        let change = level - extreme;
        if change * direction > 0.0 {
            extreme = level;
        } else if change.abs() >= 0.1 {
            extreme = level;
            direction = change.signum();
            turns.push(frame * FRAME);
        }
    }
    turns.windows(7).any(|turns| turns[6] - turns[0] <= 1000)
}

/// The most real pixels in one field of view that flash too often, in two seconds from `start`.
fn flashing_area(run: &Run<Shift>, start: Millis, size: Size, look: Look) -> usize {
    let mut play = GAME.replay(run.record());
    let mut renderer = Renderer::default();
    let frames = (start..start + 2000).step_by(FRAME).map(|at| {
        play.run_to(at, &mut Context::default());
        picture(&mut *play, size, look, &mut renderer)
    });
    let frames: Vec<_> = frames.collect();
    let width = usize::from(size.width);
    let flashing: Vec<[usize; 2]> = (0..frames[0].len())
        .filter(|&pixel| flashes_too_often(frames.iter().map(|frame| frame[pixel])))
        .map(|pixel| [pixel % width * PIXEL, pixel / width * PIXEL])
        .collect();
    let in_view = |corner: [usize; 2]| {
        let holds = |pixel: &[usize; 2], axis: usize| {
            (corner[axis]..corner[axis] + FIELD_OF_VIEW[axis]).contains(&pixel[axis])
        };
        flashing.iter().filter(|pixel| holds(pixel, 0) && holds(pixel, 1)).count()
    };
    let [columns, rows] =
        [0, 1].map(|axis| flashing.iter().map(|pixel| pixel[axis]).collect::<BTreeSet<_>>());
    let corners = columns.iter().flat_map(|&x| rows.iter().map(move |&y| [x, y]));
    corners.map(in_view).max().unwrap_or(0) * PIXEL * PIXEL
}

/// Seed 18 has six squares in a row, from the sixth shape on.
fn game_in_round(round: usize) -> Run<Shift> {
    let mut run = start_with(&[("level", "hard"), ("seed", "18")]);
    (1..round).for_each(|_| win_round(&mut run));
    assert_eq!(run.rules().round.pattern[5..11], [Shape::Square; 6]);
    run
}

fn assert_within_the_limit(run: &Run<Shift>, start: Millis) {
    let cells = Look::default();
    let pixels = Look { cell: Some(CELL), ..cells };
    let sizes = [(40, 16), (40, 34), (80, 10), (80, 22), (160, 43), (330, 54)];
    let others = [Depth::Indexed, Depth::Basic, Depth::Mono].map(|depth| Look { depth, ..cells });
    let others = others.into_iter().chain([Look { theme: &Theme::LIGHT, ..cells }]);
    let screens = sizes.into_iter().flat_map(|size| [(size, cells), (size, pixels)]);
    let mut largest = 0;
    for (size, look) in screens.chain(others.map(|look| ((120, 33), look))) {
        let area = flashing_area(run, start, size.into(), look);
        let Look { depth, cell, .. } = look;
        assert!(area <= LARGEST_AREA, "{area} pixels at {size:?}, {depth:?} {cell:?}");
        largest = largest.max(area);
    }
    assert!(largest > 0, "every repeat still shows");
}

#[test]
fn a_shape_that_the_pattern_repeats_flashes_within_wcag() {
    for round in [14, 30] {
        let mut run = game_in_round(round);
        let first_shape = run.deadline().unwrap();
        watch(&mut run);
        assert_within_the_limit(&run, first_shape + 5 * run.rules().beat() - 10);
    }
}

#[test]
fn a_shape_that_is_pressed_again_and_again_flashes_within_wcag() {
    let mut run = game_in_round(12);
    let pattern = watch(&mut run);
    let start = run.clock() + 5 * 310;
    for shape in pattern {
        run.run_to(run.clock() + 310);
        assert!(run.act(&Press(shape)));
    }
    assert_within_the_limit(&run, start);
}
