//! Our output, read back by a model of a terminal in which an image and text replace each other.

use std::collections::HashMap;

use proptest::prelude::*;
use ratatui::Terminal;
use regex::Regex;
use sixel_image::{SixelColor, SixelImage};

use super::*;
use crate::{
    terminal::{ImageFormat, Protocol, graphics::Graphics},
    ui::{Look, Model, Painter, Piece, Scenery, Solid, Theme},
};

const CELL: Size = Size::new(5, 11);
const WINDOW: Size = Size::new(30, 10);
const NETWORK: Option<f64> = Some(125_000.0);
const FRAME: Duration = Duration::from_millis(20);

#[derive(Clone, Debug, PartialEq)]
enum Content {
    Text(char),
    Image(Vec<SixelColor>),
}

struct Harness {
    terminal: Terminal<Encoder>,
    graphics: Graphics,
    conditions: Conditions,
    cell_budget: usize,
    /// What the terminal shows.
    cells: HashMap<Position, Content>,
    cursor: Option<Position>,
    /// What the last frame sent, and how many pieces it drew in cells.
    bytes: usize,
    images: usize,
    in_cells: usize,
}

#[derive(Clone, Debug, Default)]
struct Scene {
    has_sky: bool,
    pieces: Vec<Piece>,
    /// Text that is written over the pieces.
    label: Option<(i32, i32)>,
}

impl Harness {
    fn new(remote_rate: Option<f64>) -> Self {
        let now = Instant::now();
        Self {
            terminal: Terminal::new(Encoder::new(WINDOW)).unwrap(),
            graphics: Graphics::new(ImageFormat { protocol: Protocol::Sixel, cell: CELL }, now),
            conditions: Conditions {
                now,
                remote_rate,
                delay: Duration::ZERO,
                host_round: Duration::ZERO,
            },
            cell_budget: usize::MAX,
            cells: HashMap::new(),
            cursor: None,
            bytes: 0,
            images: 0,
            in_cells: 0,
        }
    }

    /// A terminal that has been sent the whole of `scene`.
    fn showing(scene: &Scene, remote_rate: Option<f64>) -> Self {
        let mut harness = Self::new(remote_rate);
        harness.settle(scene);
        harness
    }

    /// Returns whether another frame is wanted.
    fn draw(&mut self, scene: &Scene) -> bool {
        self.conditions.now += FRAME;
        self.in_cells = 0;
        let mut placements = Vec::new();
        let Ok(_) = self.terminal.draw(|frame| {
            let look = Look { cell: Some(CELL), ..Look::default() };
            let pictures = self.graphics.begin(self.conditions);
            let mut painter = Painter::new(frame.buffer_mut(), look, 0).with_pictures(pictures);
            painter.text(3, 3, "under", Rgb::WHITE);
            if scene.has_sky {
                let sky = Model::Scenery(Scenery::Sky(Theme::DARK.backdrop));
                painter.place(Piece::filling(sky, Theme::DARK.green, WINDOW.into()), |_| {});
            }
            for piece in &scene.pieces {
                painter.place(*piece, |painter| {
                    self.in_cells += 1;
                    let x = piece.at.0 as i32 + piece.size.0 / 2;
                    let y = piece.at.1 as i32 + piece.size.1 / 2;
                    painter.put(x, y, piece.color);
                });
            }
            if let Some((column, row)) = scene.label {
                painter.text(column, row, "over", Rgb::WHITE);
            }
            placements = painter.finish().placements;
            self.graphics.plan(frame.buffer_mut(), &placements);
        });
        let encoder = self.terminal.backend_mut();
        let mut out = Vec::new();
        self.graphics.prepare(encoder, &mut out);
        let is_complete = encoder.send_cells(self.cell_budget, &mut out);
        let next_frame = self.graphics.show(&placements, encoder, &mut out);
        self.read(str::from_utf8(&out).unwrap());
        !is_complete || next_frame.is_some()
    }

    fn settle(&mut self, scene: &Scene) {
        assert!((0..500).any(|_| !self.draw(scene)), "frames never stop");
    }

    fn read(&mut self, output: &str) {
        static PARTS: std::sync::LazyLock<Regex> = std::sync::LazyLock::new(|| {
            Regex::new(r"\x1bP[^\x1b]*\x1b\\|\x1b\[([\d;]*)([A-Za-z])|.").unwrap()
        });
        self.bytes = output.len();
        self.images = 0;
        for part in PARTS.captures_iter(output) {
            let number = |index| part[1].split(';').nth(index).unwrap().parse::<u16>().unwrap();
            match part.get(2).map(|command| command.as_str()) {
                Some("H") => self.cursor = Some(Position::new(number(1) - 1, number(0) - 1)),
                Some("C") => self.cursor.as_mut().unwrap().x += number(0),
                Some(_) => {}
                None if part[0].starts_with('\x1b') => self.show_image(&part[0]),
                None => {
                    let cursor = self.cursor.as_mut().unwrap();
                    self.cells.insert(*cursor, Content::Text(part[0].parse().unwrap()));
                    cursor.x += 1;
                }
            }
        }
    }

    fn show_image(&mut self, sequence: &str) {
        assert!(sequence.contains("q\"1;1;") && !sequence.ends_with("-\x1b\\"));
        let image = SixelImage::new(sequence.as_bytes()).unwrap();
        assert!(image.color_registers.len() <= REGISTERS);
        let rows: Vec<_> =
            image.pixels.iter().filter(|row| row.iter().any(|pixel| pixel.on)).collect();
        let pixels = Size::new(rows[0].len() as u16, rows.len() as u16);
        assert_eq!([pixels.width % CELL.width, pixels.height % CELL.height], [0, 0]);
        let size = Size::new(pixels.width / CELL.width, pixels.height / CELL.height);
        let corner = self.cursor.take().unwrap();
        assert!(corner.x + size.width <= WINDOW.width && corner.y + size.height < WINDOW.height);
        for at in Rect::from(size).positions() {
            let colour = |at: Position| {
                let pixel = rows[usize::from(at.y)][usize::from(at.x)];
                assert!(pixel.on);
                image.color_registers[&pixel.color]
            };
            let colours =
                image::in_pixels(Rect::new(at.x, at.y, 1, 1), CELL).positions().map(colour);
            let at = Position::new(corner.x + at.x, corner.y + at.y);
            self.cells.insert(at, Content::Image(colours.collect()));
        }
        self.images += 1;
    }
}

fn cube(x: i32, y: i32, size: i32) -> Piece {
    Piece::new(Model::Solid(Solid::Cube), Theme::DARK.green, (x, y), (size, size))
}

fn scene_of(pieces: impl IntoIterator<Item = Piece>) -> Scene {
    Scene { pieces: pieces.into_iter().collect(), ..Scene::default() }
}

fn cubes(columns: &[i32]) -> Scene {
    scene_of(columns.iter().map(|&x| cube(x, 10, 6)))
}

fn scene() -> impl Strategy<Value = Scene> {
    let piece = (-6..32, -6..22, 2..9).prop_map(|(x, y, size)| cube(x, y, size));
    (any::<bool>(), prop::collection::vec(piece, 0..4), prop::option::of((0..26, 0..10)))
        .prop_map(|(has_sky, pieces, label)| Scene { has_sky, pieces, label })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn whatever_came_before_leaves_no_trail_and_no_text_is_under_an_image(
        scenes in prop::collection::vec((scene(), any::<bool>()), 2..5),
        remote_rate in prop::option::of(Just(125_000.0)),
        cell_budget in prop::sample::select(vec![100, usize::MAX]),
    ) {
        let mut harness = Harness { cell_budget, ..Harness::new(remote_rate) };
        for (scene, rests) in &scenes {
            harness.draw(scene);
            if *rests {
                harness.settle(scene);
            }
        }
        let (last, _) = &scenes[scenes.len() - 1];
        harness.settle(last);
        let fresh = Harness::showing(last, remote_rate);
        prop_assert_eq!(harness.in_cells, 0);
        prop_assert!(harness.cells == fresh.cells);
        if let Some((column, row)) = last.label {
            prop_assert_eq!(&harness.cells[&Position::new(column as u16, row as u16)], &Content::Text('o'));
        }
        prop_assert!(!harness.draw(last) && harness.bytes == 0);
    }
}

#[test]
fn a_move_sends_one_image_and_a_piece_that_goes_leaves_text() {
    let mut harness = Harness::showing(&cubes(&[2, 20]), None);
    harness.draw(&cubes(&[3, 20]));
    assert_eq!((harness.images, harness.in_cells), (1, 0));
    harness.draw(&cubes(&[]));
    assert!(harness.cells.values().all(|shown| matches!(shown, Content::Text(_))));
}

#[test]
fn over_a_network_a_piece_travels_in_cells_and_rests_in_pixels() {
    let mut harness = Harness::showing(&cubes(&[22]), NETWORK);
    for x in 0..12 {
        harness.draw(&cubes(&[x, 22]));
        assert_eq!((harness.images, harness.in_cells), (0, 1));
    }
    harness.settle(&cubes(&[11, 22]));
    assert_eq!(harness.in_cells, 0);
}

#[test]
fn over_a_network_a_piece_that_changes_colour_never_shows_its_old_one() {
    let mut scene = cubes(&[10]);
    let mut harness = Harness::showing(&scene, NETWORK);
    for color in [Theme::DARK.orange, Rgb::WHITE, Theme::DARK.grey] {
        scene.pieces[0].color = color;
        harness.draw(&scene);
        assert_eq!(harness.images + harness.in_cells, 1);
    }
}

#[test]
fn with_no_bytes_to_spare_a_piece_that_goes_still_leaves_nothing_on_its_neighbour() {
    let mut harness = Harness::showing(&cubes(&[8, 12]), NETWORK);
    harness.conditions.remote_rate = Some(1.0);
    harness.draw(&cubes(&[8]));
    assert!(harness.cells == Harness::showing(&cubes(&[8]), NETWORK).cells);
}

#[test]
fn a_modem_is_sent_no_picture_that_would_stall_it() {
    let harness = Harness::showing(&scene_of([cube(0, 0, 4), cube(10, 0, 18)]), Some(7000.0));
    assert_eq!(harness.in_cells, 1);
}

#[test]
fn a_crowded_host_sends_only_small_pictures() {
    let mut harness = Harness::new(Some(1e9));
    harness.conditions.host_round = Duration::from_millis(28);
    harness.settle(&scene_of([cube(0, 0, 4), cube(10, 0, 18)]));
    assert_eq!(harness.in_cells, 1);
}

#[test]
fn a_terminal_that_falls_behind_gets_moving_pieces_in_cells_for_a_while() {
    let mut harness = Harness::showing(&cubes(&[0]), None);
    let glide = |harness: &mut Harness, delay: u64, frames: i32| {
        harness.conditions.delay = Duration::from_millis(delay);
        (0..frames).for_each(|frame| _ = harness.draw(&cubes(&[frame * 2 % 20])));
        harness.in_cells
    };
    assert_eq!(glide(&mut harness, 20, 30), 0);
    assert_eq!(glide(&mut harness, 400, 4), 0);
    assert_eq!(glide(&mut harness, 100, 15), 1);
    harness.conditions.now += Duration::from_mins(1);
    assert_eq!(glide(&mut harness, 20, 5), 0);
}

#[test]
fn over_a_network_a_large_picture_replaces_its_cells_in_small_frames_and_leaves_no_gap() {
    let mut harness = Harness::new(NETWORK);
    let scene = scene_of([cube(10, 0, 18)]);
    harness.draw(&scene);
    let middle = Position::new(19, 4);
    let mut frames_with_images = 0;
    while harness.draw(&scene) {
        assert!(harness.bytes < 3000, "{} bytes", harness.bytes);
        assert_ne!(harness.cells[&middle], Content::Text(' '));
        frames_with_images += usize::from(harness.images > 0);
    }
    assert!(frames_with_images > 1);
    assert!(matches!(harness.cells[&middle], Content::Image(_)));
}

#[test]
fn over_a_network_one_piece_is_whole_before_the_next_begins() {
    let mut harness = Harness::new(NETWORK);
    let scene = scene_of([cube(0, 2, 12), cube(16, 2, 12)]);
    let mut counts = Vec::new();
    while harness.draw(&scene) {
        let images = harness.cells.iter().filter(|(_, shown)| matches!(shown, Content::Image(_)));
        let (first, second): (Vec<_>, Vec<_>) = images.partition(|(at, _)| at.x < 15);
        counts.push([first.len(), second.len()]);
    }
    counts.retain(|[_, second]| *second > 0);
    assert!(
        counts.len() > 1 && counts.iter().all(|[first, _]| *first == counts[0][0]),
        "{counts:?}"
    );
}

#[test]
fn too_many_colours_for_one_image_are_sent_in_several_and_none_is_coarsened() {
    let hued = |(index, color)| Piece { color, ..cube(index * 5, 10, 6) };
    let mut scene = Scene { has_sky: true, ..Scene::default() };
    let mut harness = Harness::showing(&scene, None);
    let sky_alone = harness.cells[&Position::ORIGIN].clone();
    scene.pieces = (0..).zip(Theme::DARK.hues()).map(hued).collect();
    harness.settle(&scene);
    harness.graphics.forget(&mut Vec::new());
    harness.draw(&scene);
    assert!(harness.images > 1 && harness.cells[&Position::ORIGIN] == sky_alone);
}
