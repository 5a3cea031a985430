//! Our commands, read back by a model of a terminal.

use std::collections::BTreeMap;

use base64::{Engine, engine::general_purpose::STANDARD};
use proptest::prelude::*;
use regex::Regex;

use super::*;
use crate::ui::{Look, Model, Painter, Piece, Pose, Rect, Size, Solid, Theme};

const CELL: Size = Size::new(9, 18);

#[derive(Default)]
struct FakeTerminal {
    images: BTreeMap<u32, (u32, u32)>,
    /// The pixels that each placement covers: left, top, right and bottom.
    placements: BTreeMap<(u32, u32), [u32; 4]>,
    arriving: Option<(u32, String)>,
    cursor: (u32, u32),
    /// How many placements were replaced without being deleted.
    moves: usize,
}

impl FakeTerminal {
    fn read(&mut self, bytes: &[u8]) {
        let commands =
            Regex::new(r"\x1b\[(\d+);(\d+)H|\x1b\[(\d+)C|\x1b_G([^;\x1b]*);?([^\x1b]*)\x1b\\")
                .unwrap();
        for found in commands.captures_iter(str::from_utf8(bytes).unwrap()) {
            let number =
                |group: usize| found.get(group).map(|text| text.as_str().parse::<u32>().unwrap());
            match (number(1), number(2), number(3)) {
                (Some(row), Some(column), _) => self.cursor = (column - 1, row - 1),
                (.., Some(columns)) => self.cursor.0 += columns,
                _ => self.obey(
                    &found[4].split(',').map(|pair| pair.split_once('=').unwrap()).collect(),
                    &found[5],
                ),
            }
        }
        assert!(self.arriving.is_none(), "an upload was left unfinished");
    }

    fn obey(&mut self, keys: &BTreeMap<&str, &str>, payload: &str) {
        let get = |key: &str| keys.get(key).map(|value| value.parse::<u32>().unwrap());
        assert!(payload.len() <= 4096 && keys.contains_key("q"));
        assert_eq!(self.arriving.is_some(), !keys.contains_key("a"));
        match (keys.get("a").copied(), keys.get("d").copied()) {
            (Some("t") | None, _) => {
                let (id, text) =
                    self.arriving.take().unwrap_or_else(|| (get("i").unwrap(), String::new()));
                if get("m") == Some(1) {
                    return self.arriving = Some((id, text + payload));
                }
                let file = std::io::Cursor::new(STANDARD.decode(text + payload).unwrap());
                let mut reader = png::Decoder::new(file).read_info().unwrap();
                let info =
                    reader.next_frame(&mut vec![0; reader.output_buffer_size().unwrap()]).unwrap();
                assert!(self.images.insert(id, (info.width, info.height)).is_none());
            }
            (Some("p"), _) => {
                let whole = self.images[&get("i").unwrap()];
                let width = get("w").unwrap_or(whole.0);
                let height = get("h").unwrap_or(whole.1);
                assert!(width > 0 && get("x").unwrap_or(0) + width <= whole.0);
                assert!(height > 0 && get("y").unwrap_or(0) + height <= whole.1);
                assert!(get("X").unwrap() < 9 && get("Y").unwrap() < 18);
                let x = self.cursor.0 * 9 + get("X").unwrap();
                let y = self.cursor.1 * 18 + get("Y").unwrap();
                let key = (get("i").unwrap(), get("p").unwrap());
                let replaced = self.placements.insert(key, [x, y, x + width, y + height]);
                self.moves += usize::from(replaced.is_some());
            }
            (_, Some("i")) => {
                assert!(self.placements.remove(&(get("i").unwrap(), get("p").unwrap())).is_some());
            }
            _ => {
                assert!(self.images.remove(&get("i").unwrap()).is_some());
                self.placements.retain(|(id, _), _| Some(*id) != get("i"));
            }
        }
    }
}

struct Harness {
    kitty: Kitty,
    encoder: Encoder,
    terminal: FakeTerminal,
    /// How many pieces the last frame drew in cells.
    in_cells: usize,
}

impl Harness {
    fn new() -> Self {
        let kitty = Kitty::new(CELL, false, Instant::now());
        Self { kitty, encoder: Encoder::default(), terminal: FakeTerminal::default(), in_cells: 0 }
    }

    /// Draws a panel over `pieces`, on a link that has rested. Returns the bytes and whether all went.
    fn draw(&mut self, pieces: &[Piece], panel: Rect, remote_rate: Option<f64>) -> (usize, bool) {
        let now = self.kitty.next_pose_at.max(Instant::now());
        let conditions =
            Conditions { now, remote_rate, delay: Duration::ZERO, host_round: Duration::ZERO };
        let mut out = Vec::new();
        let look = Look { cell: Some(CELL), ..Look::default() };
        let mut buffer = ratatui::buffer::Buffer::empty(Rect::new(0, 0, 40, 12));
        let mut painter =
            Painter::new(&mut buffer, look, 0).with_pictures(self.kitty.begin(conditions));
        self.in_cells = 0;
        for piece in pieces {
            painter.place(*piece, |_| self.in_cells += 1);
        }
        painter.fill(panel, Theme::DARK.surface);
        let placements = painter.finish().placements;
        self.kitty.send_uploads(&mut self.encoder, &mut out);
        let is_complete = self.kitty.show(&placements, &mut self.encoder, &mut out).is_none();
        self.terminal.read(&out);
        assert_eq!(self.terminal.placements.len(), placements.len());
        (out.len(), is_complete)
    }
}

fn cube(at: (i32, i32), size: i32, spin: u8) -> Piece {
    let pose = Pose { spin: f32::from(spin) / 48.0, ..Pose::default() };
    Piece { pose, ..Piece::new(Model::Solid(Solid::Cube), Theme::DARK.green, at, (size, size)) }
}

proptest! {
    #[test]
    fn what_is_placed_was_sent_stays_out_of_panels_and_is_gone_at_the_end(
        frames in prop::collection::vec(
            (prop::collection::vec(((-9..45, -9..30), 1..9, 0..3_u8), 0..6), (0..40_u16, 0..12_u16, 4..20_u16, 1..6_u16)),
            1..8,
        ),
        rate in prop::sample::select(vec![Some(7000.0), Some(1e6), None]),
    ) {
        let mut harness = Harness::new();
        for (pieces, (x, y, width, height)) in frames {
            let pieces: Vec<_> = pieces.into_iter().map(|(at, size, spin)| cube(at, size, spin)).collect();
            harness.draw(&pieces, Rect { x, y, width, height }, rate);
            let panel = [x * 9, y * 18, (x + width) * 9, (y + height) * 18].map(u32::from);
            for &[left, top, right, bottom] in harness.terminal.placements.values() {
                prop_assert!(right <= 40 * 9 && bottom <= 12 * 18);
                prop_assert!(right <= panel[0] || bottom <= panel[1] || left >= panel[2] || top >= panel[3]);
            }
        }
        let mut out = Vec::new();
        harness.kitty.delete_all(&mut out);
        harness.terminal.read(&out);
        prop_assert!(harness.terminal.images.is_empty() && harness.terminal.placements.is_empty());
    }
}

#[test]
fn a_still_piece_costs_nothing_and_a_moving_one_a_few_bytes() {
    let mut harness = Harness::new();
    let mut draw = |x: i32| harness.draw(&[cube((x, 4), 12, 0)], Rect::ZERO, None).0;
    assert!(draw(3) > 1000);
    assert_eq!(draw(3), 0);
    assert!(draw(4) < 60);
}

#[test]
fn a_terminal_that_leaks_moves_has_each_placement_deleted_first() {
    let moves = |leaks_moves| {
        let mut harness = Harness::new();
        harness.kitty.leaks_moves = leaks_moves;
        (0..3).for_each(|x| _ = harness.draw(&[cube((x, 4), 6, 0)], Rect::ZERO, None));
        harness.terminal.moves
    };
    assert_eq!([false, true].map(moves), [2, 0]);
}

#[test]
fn a_modem_gets_pictures_one_by_one_and_never_one_that_would_stall_it() {
    let mut harness = Harness::new();
    let mut frames = 1;
    let pieces =
        [cube((0, 0), 4, 0), cube((6, 0), 3, 0), cube((12, 0), 2, 0), cube((18, 0), 22, 0)];
    while let (bytes, false) = harness.draw(&pieces, Rect::ZERO, Some(7000.0)) {
        assert!(bytes < 2300 && frames < 9);
        frames += 1;
    }
    assert!(frames > 1);
    assert_eq!((harness.terminal.images.len(), harness.in_cells), (3, 1));
}

#[test]
fn a_terminal_is_never_asked_to_hold_more_than_its_share() {
    let mut harness = Harness::new();
    for shade in 0..700_u16 {
        let color = crate::ui::Rgb(shade as u8, (shade / 256) as u8, 0);
        harness.draw(&[Piece { color, ..cube((0, 0), 1, 0) }], Rect::ZERO, None);
        assert!((1..=MOST_PICTURES).contains(&harness.terminal.images.len()));
    }
}
