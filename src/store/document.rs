//! TOML files that begin with their format's version, and are limited in size.

use std::{io, path::Path};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{
    StoreError,
    file::{self, MIB},
    text,
};
use crate::engine::Record;

/// Parsing takes up to a few hundred bytes of memory for each token. The longest game has a
/// million: four for each action.
const MOST_TOKENS: usize = 1_100_000;

/// The contents of a file, which gets a `version` line above them.
pub trait Document: Serialize + DeserializeOwned {
    /// The format of this kind of file. Every earlier one must parse as it, or be migrated first.
    const VERSION: u32 = 1;
    /// The largest file that is read or written, in bytes.
    const LIMIT: u64 = 4 * MIB;

    fn to_toml(&self) -> Result<String, toml::ser::Error> {
        toml::to_string_pretty(self)
    }
}

impl Document for Record {
    const VERSION: u32 = 3;
    const LIMIT: u64 = 16 * MIB;
}

/// `None` when there is no such file.
pub fn read<T: Document>(path: &Path) -> Result<Option<T>, StoreError> {
    file::read_text(path, T::LIMIT)?.map(|text| parse(path, &text)).transpose()
}

pub fn parse<T: Document>(path: &Path, text: &str) -> Result<T, StoreError> {
    #[derive(Deserialize)]
    struct Header {
        version: Option<u32>,
    }
    // The version is judged first, because a newer format need not parse as this one. Our own
    // files have it on their first line, which saves parsing them twice.
    let version = match parse_part(path, text.lines().next().unwrap_or_default(), 0) {
        Ok(Header { version: Some(version) }) => Some(version),
        _ => parse_part::<Header>(path, text, 0)?.version,
    };
    match version {
        Some(version) if (1..=T::VERSION).contains(&version) => parse_part(path, text, 0),
        Some(version) if version > T::VERSION => {
            Err(StoreError::Newer { path: path.to_owned(), version, known: T::VERSION })
        }
        _ if text.trim().is_empty() => Err(StoreError::damaged(path, "it is empty")),
        _ => Err(StoreError::damaged(path, "it has no format version")),
    }
}

/// Parses `text`, which comes after `lines_before` lines of its file.
pub fn parse_part<T: DeserializeOwned>(
    path: &Path,
    text: &str,
    lines_before: usize,
) -> Result<T, StoreError> {
    if text.len() > MOST_TOKENS && toml_parser::Source::new(text).lex().nth(MOST_TOKENS).is_some() {
        let why = "it holds too many values: the limit for a game is 250,000 actions";
        return Err(StoreError::damaged(path, why));
    }
    toml::from_str(text).map_err(|error| {
        let line = lines_before + text::line_at(text, error.span().map_or(0, |span| span.start));
        let message: String =
            error.message().chars().filter(|c| !c.is_control()).take(160).collect();
        StoreError::damaged(path, format!("line {line}: {message}"))
    })
}

/// The text of the file at `path`, which is named in an error.
pub fn render<T: Document>(path: &Path, document: &T) -> Result<String, StoreError> {
    let body =
        document.to_toml().map_err(io::Error::other).map_err(StoreError::io("write", path))?;
    let text = format!("version = {}\n{body}", T::VERSION);
    if text.len() as u64 > T::LIMIT {
        return Err(StoreError::TooLarge { path: path.to_owned(), limit: T::LIMIT });
    }
    Ok(text)
}

pub fn write<T: Document>(path: &Path, document: &T) -> Result<(), StoreError> {
    file::write_private(path, render(path, document)?.as_bytes())
}

/// Reads a file that can be done without. A damaged one is kept under another name.
pub fn read_or_set_aside<T: Document>(
    path: &Path,
    notices: &mut Vec<String>,
) -> Result<Option<T>, StoreError> {
    unless_damaged(path, read(path), notices)
}

/// What was `read` from `path`, or nothing if the file is damaged and has been set aside.
pub fn unless_damaged<T>(
    path: &Path,
    read: Result<Option<T>, StoreError>,
    notices: &mut Vec<String>,
) -> Result<Option<T>, StoreError> {
    match read {
        Err(error) if error.is_damage() => {
            let kept = file::set_aside(path)?;
            notices.push(format!("{} was damaged. It is kept as {kept}.", file::name_of(path)));
            Ok(None)
        }
        read => read,
    }
}
