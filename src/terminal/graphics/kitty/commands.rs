//! The kitty graphics protocol, as far as we speak it.

use std::io::Write;

use crate::ui::{Placement, Position, Rect};

const CHUNK: usize = 4096;

fn command(out: &mut Vec<u8>, keys: std::fmt::Arguments) {
    let _ = write!(out, "\x1b_G{keys}\x1b\\");
}

/// `q=1` lets the terminal report a refusal, which sends the arcade back to drawing in cells.
pub fn upload(out: &mut Vec<u8>, id: u32, base64: &str) {
    for start in (0..base64.len()).step_by(CHUNK) {
        let (chunk, rest) = base64[start..].split_at(CHUNK.min(base64.len() - start));
        let more = u8::from(!rest.is_empty());
        if start == 0 {
            command(out, format_args!("a=t,f=100,i={id},q=1,m={more};{chunk}"));
        } else {
            command(out, format_args!("q=1,m={more};{chunk}"));
        }
    }
}

/// Places a picture at the cursor. An earlier placement of the same picture and `number` moves.
pub fn place(out: &mut Vec<u8>, placement: &Placement, number: u16) {
    let Placement { id, part, offset, layer, .. } = *placement;
    let part =
        part.map(|Rect { x, y, width, height }| format!(",x={x},y={y},w={width},h={height}"));
    let part = part.unwrap_or_default();
    let Position { x: across, y: down } = offset;
    command(out, format_args!("a=p,i={id},p={number},X={across},Y={down},z={layer}{part},C=1,q=1"));
}

pub fn remove(out: &mut Vec<u8>, id: u32, number: u16) {
    command(out, format_args!("a=d,d=i,i={id},p={number},q=2"));
}

/// Frees a picture, and removes its placements.
pub fn delete(out: &mut Vec<u8>, id: u32) {
    command(out, format_args!("a=d,d=I,i={id},q=2"));
}
