//! Enough of kitty to be sent pictures, and to know where the targets are.

use std::collections::BTreeMap;

use base64::{Engine, engine::general_purpose::STANDARD};

pub const TERM: (&str, &str) = ("TERM", "xterm-kitty");
pub const COMMAND: &str = "\x1b_G";
const CELL: (u16, u16) = (9, 18);
/// Wider than a spark and narrower than scenery, in pixels.
const TARGET: std::ops::Range<u16> = 50..400;

#[derive(Default)]
pub struct Kitty {
    widths: BTreeMap<u16, u16>,
    /// The middle cell of each target's placement.
    targets: BTreeMap<(u16, u16), (u16, u16)>,
    pub uploads: usize,
}

impl Kitty {
    /// Takes a graphics command that arrived with the cursor at `(row, column)`. Returns the reply.
    pub fn obey(&mut self, command: &str, (row, column): (u16, u16)) -> &'static str {
        let command = command.split('\x1b').next().unwrap_or_default();
        let (keys, payload) = command.split_once(';').unwrap_or((command, ""));
        let keys: BTreeMap<_, _> =
            keys.split(',').filter_map(|pair| pair.split_once('=')).collect();
        let number = |key: &str| keys.get(key).and_then(|value| value.parse().ok()).unwrap_or(0);
        let placement = (number("i"), number("p"));
        match keys.get("a").copied() {
            Some("q") => return "\x1bP>|kitty(0.26.5)\x1b\\\x1b_Gi=31;OK\x1b\\\x1b[6;18;9t",
            Some("t") => {
                let header = STANDARD.decode(&payload[..28]).unwrap();
                self.widths.insert(placement.0, u16::from_be_bytes([header[18], header[19]]));
                self.uploads += 1;
            }
            Some("p") if TARGET.contains(&self.widths[&placement.0]) => {
                let half = self.widths[&placement.0] / 2;
                self.targets.insert(placement, (column + half / CELL.0, row + half / CELL.1));
            }
            Some("d") => drop(self.targets.remove(&placement)),
            _ => {}
        }
        ""
    }

    pub fn target(&self) -> Option<(u16, u16)> {
        self.targets.values().next().copied()
    }
}
