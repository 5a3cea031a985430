//! What words mean. Only the block that holds a word is unpacked, when it is asked for.
//!
//! This file uses nothing else in the crate, so that the benchmark can include it.

use std::{fmt, iter};

use miniz_oxide::inflate::decompress_to_vec;

/// Blocks in the order of their words, laid out as `dict/README.md` says.
static PACKED: &[u8] = include_bytes!("../../../dict/meanings.bin");

pub struct Meaning {
    /// The word that this one is a form of.
    pub root: Option<String>,
    pub sense: String,
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.root {
            Some(root) => write!(f, "(from {root}) {}", self.sense),
            None => f.write_str(&self.sense),
        }
    }
}

pub fn meaning(word: &str) -> Option<Meaning> {
    let entry = entry(word)?;
    // A form names its root by how many letters to drop, what to add, and which sense it takes.
    let mut parts = entry.strip_prefix('=').map(|form| form.split(','));
    let Some(parts) = &mut parts else {
        return Some(Meaning { root: None, sense: entry.split('|').next()?.into() });
    };
    let stem = word.get(..word.len().checked_sub(parts.next()?.parse().ok()?)?)?;
    let root = format!("{stem}{}", parts.next()?);
    let sense = self::entry(&root)?.split('|').nth(parts.next()?.parse().ok()?)?.into();
    Some(Meaning { root: Some(root), sense })
}

/// Its meaning, or that it has none.
pub fn describe(word: &str) -> String {
    meaning(word).map_or("no meaning on file".into(), |meaning| meaning.to_string())
}

fn entry(word: &str) -> Option<String> {
    let (_, packed) = blocks().take_while(|(first, _)| *first <= word.as_bytes()).last()?;
    let lines = unpack(packed)?;
    lines.lines().find_map(|line| line.strip_prefix(word)?.strip_prefix(' ')).map(Into::into)
}

pub fn unpack(block: &[u8]) -> Option<String> {
    String::from_utf8(decompress_to_vec(block).ok()?).ok()
}

/// Each block's first word, and its packed lines.
pub fn blocks() -> impl Iterator<Item = (&'static [u8], &'static [u8])> {
    let mut rest = PACKED;
    iter::from_fn(move || {
        let (&length, after) = rest.split_first()?;
        let (first, after) = after.split_at_checked(length.into())?;
        let (&size, after) = after.split_first_chunk()?;
        let (packed, after) = after.split_at_checked(u16::from_le_bytes(size).into())?;
        rest = after;
        Some((first, packed))
    })
}
