//! What English words mean. Only the block that holds a word is unpacked, when it is asked for.
//!
//! This file uses nothing else in the crate, so that the benchmark can include it.

use std::{io, iter};

use flate2::bufread::DeflateDecoder;

/// Blocks in the order of their words, laid out as `dict/README.md` says.
static PACKED: &[u8] = include_bytes!("../../../dict/meanings.bin");
pub const UNKNOWN: &str = "no meaning on file";

pub struct Sense {
    /// The word that has this sense, if the one looked up is only a form of it.
    pub root: Option<String>,
    pub text: String,
}

impl Sense {
    fn parse(field: &str) -> Self {
        match field.split_once('=') {
            Some((root, text)) => Self { root: Some(root.into()), text: text.into() },
            None => Self { root: None, text: field.into() },
        }
    }

    fn with_root(&self) -> String {
        match &self.root {
            Some(root) => format!("(from {root}) {}", self.text),
            None => self.text.clone(),
        }
    }
}

/// Up to three senses, the everyday one first.
pub fn senses(word: &str) -> Vec<Sense> {
    let block = blocks().take_while(|block| block.first_word <= word.as_bytes()).last();
    let lines = block.map(|block| block.unpack()).unwrap_or_default();
    let entry = lines.lines().find_map(|line| line.strip_prefix(word)?.strip_prefix('|'));
    entry.into_iter().flat_map(|entry| entry.split('|')).map(Sense::parse).collect()
}

/// As many whole senses as `fits` allows, on one line, or that the word has no meaning on file.
/// Returns nothing if even the first is too long.
pub fn describe_within(word: &str, fits: impl Fn(&str) -> bool) -> Option<String> {
    let senses = senses(word);
    let fewest = senses.len().min(1);
    (fewest..=senses.len()).rev().map(|count| join(&senses[..count])).find(|text| fits(text))
}

fn join(senses: &[Sense]) -> String {
    let Some((first, rest)) = senses.split_first() else {
        return UNKNOWN.into();
    };
    // A root that every sense shares is named once.
    let shares_root = rest.iter().all(|sense| sense.root == first.root);
    let rest =
        rest.iter().map(|sense| if shares_root { sense.text.clone() } else { sense.with_root() });
    iter::once(first.with_root()).chain(rest).collect::<Vec<_>>().join("; ")
}

/// The lines of some hundreds of neighbouring words.
pub struct PackedBlock {
    pub first_word: &'static [u8],
    pub deflated: &'static [u8],
}

impl PackedBlock {
    pub fn unpack(&self) -> String {
        io::read_to_string(DeflateDecoder::new(self.deflated)).unwrap_or_default()
    }
}

pub fn blocks() -> impl Iterator<Item = PackedBlock> {
    let mut rest = PACKED;
    iter::from_fn(move || {
        let (&length, after) = rest.split_first()?;
        let (first_word, after) = after.split_at_checked(length.into())?;
        let (&size, after) = after.split_first_chunk()?;
        let (deflated, after) = after.split_at_checked(u16::from_le_bytes(size).into())?;
        rest = after;
        Some(PackedBlock { first_word, deflated })
    })
}
