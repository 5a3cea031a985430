//! The config file: checked against a schema when read, and edited in place so that the player's
//! comments, order and encoding survive.

use std::{
    collections::BTreeMap,
    fmt, fs, io,
    ops::Range,
    path::{Path, PathBuf},
};

use toml_edit::{DocumentMut, Item, TableLike, Value};

use super::{
    StoreError,
    file::{self, MIB},
    text::{self, Encoding},
};
use crate::engine::{Kind, OptionSpec, Options};

const VERSION: u32 = 1;

/// One `[table]` of the config and the keys that it may hold.
#[derive(Clone, Copy)]
pub struct Section {
    pub name: &'static str,
    pub options: &'static [OptionSpec],
}

impl Section {
    fn keys(self) -> impl Iterator<Item = &'static OptionSpec> + Clone {
        self.options.iter().filter(|spec| spec.lasting)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ConfigError {
    #[error(transparent)]
    File(#[from] StoreError),
    #[error("{}, line {line}: {why}", path.display())]
    Invalid { path: PathBuf, line: usize, why: String },
}

impl ConfigError {
    /// Whether the file's contents are at fault, and not the disk or the process.
    pub fn is_damage(&self) -> bool {
        match self {
            Self::File(error) => error.is_damage(),
            Self::Invalid { .. } => true,
        }
    }
}

#[derive(Clone)]
pub struct Config {
    path: PathBuf,
    sections: BTreeMap<&'static str, Options>,
}

impl Config {
    pub fn defaults(path: &Path, schema: &[Section]) -> Self {
        let sections =
            schema.iter().map(|section| (section.name, Options::defaults(section.options)));
        Self { path: path.into(), sections: sections.collect() }
    }

    /// A missing file means the defaults.
    pub fn load(path: &Path, schema: &[Section]) -> Result<Self, ConfigError> {
        let mut config = Self::defaults(path, schema);
        let (text, _) = read(path)?;
        let fault = |span, why: &str| invalid(path, &text, span, why);
        let document = toml_edit::Document::parse(&*text)
            .map_err(|error| fault(error.span(), error.message()))?;
        if let Some(item) = document.get("version") {
            match spelling(item).and_then(|text| text.parse().ok()) {
                Some(VERSION) => {}
                Some(version) if version > VERSION => {
                    return Err(
                        StoreError::Newer { path: path.into(), version, known: VERSION }.into()
                    );
                }
                _ => return Err(fault(item.span(), "version must be 1")),
            }
        }
        config.absorb(&document, schema).map_err(|(span, why)| fault(span, &why))?;
        Ok(config)
    }

    fn absorb(
        &mut self,
        document: &toml_edit::Document<&str>,
        schema: &[Section],
    ) -> Result<(), (Option<Range<usize>>, String)> {
        let span_of =
            |table: &dyn TableLike, key: &str| table.key(key).and_then(toml_edit::Key::span);
        for (name, item) in document.iter().filter(|(name, _)| *name != "version") {
            let found = schema.iter().find(|section| same(section.name, name));
            let (Some(section), Some(table)) = (found, item.as_table_like()) else {
                let why = match schema
                    .iter()
                    .find(|section| section.keys().any(|spec| same(spec.name, name)))
                {
                    Some(section) => format!("`{name}` belongs under [{}]", section.name),
                    None if found.is_some() => {
                        format!("`{name}` is a section: write [{name}], and its keys below it")
                    }
                    None => unknown("section", name, schema.iter().map(|section| section.name)),
                };
                return Err((span_of(document.as_table(), name), why));
            };
            for (key, item) in table.iter() {
                let span = span_of(table, key);
                let Some(spec) = section.keys().find(|spec| same(spec.name, key)) else {
                    return Err((span, unknown("key", key, section.keys().map(|spec| spec.name))));
                };
                let given = spelling(item).unwrap_or_else(|| item.type_name().into());
                let value = spec
                    .check(&given)
                    .map_err(|allowed| (span, format!("{key} cannot be {given:?}: {allowed}")))?;
                self.sections.entry(section.name).or_default().set(spec.name, value);
            }
        }
        Ok(())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn get(&self, section: &str, key: &str) -> Option<&str> {
        self.sections.get(section)?.get(key)
    }

    pub fn section(&self, name: &str) -> Options {
        self.sections.get(name).cloned().unwrap_or_default()
    }

    /// Changes one value for this run, then in the file. `value` is in its canonical spelling.
    pub fn set(
        &mut self,
        section: &'static str,
        spec: &OptionSpec,
        value: &str,
    ) -> Result<(), ConfigError> {
        self.sections.entry(section).or_default().set(spec.name, value);
        // A config kept among dotfiles is often a link, which must stay one.
        let path = file::follow_links(&self.path);
        if fs::metadata(&path).is_ok_and(|file| !file.is_file() || file.permissions().readonly()) {
            return Err(StoreError::io("write", &path)(io::Error::other("it is read-only")).into());
        }
        let _ = fs::create_dir_all(file::folder_of(&path));
        // The file itself is replaced, so its folder carries the lock, where folders can.
        let _lock = fs::File::open(file::folder_of(&path)).inspect(|folder| drop(folder.lock()));
        let (mut text, encoding) = read(&path)?;
        if text.is_empty() {
            text = format!("version = {VERSION}\n");
        }
        let mut document: DocumentMut = text.parse().map_err(|error: toml_edit::TomlError| {
            invalid(&path, &text, error.span(), error.message())
        })?;
        let as_written = |table: &dyn TableLike, name: &str| {
            table.iter().map(|(key, _)| key).find(|key| same(name, key)).unwrap_or(name).to_owned()
        };
        let name = as_written(document.as_table(), section);
        let Some(table) =
            document.entry(&name).or_insert_with(toml_edit::table).as_table_like_mut()
        else {
            return Err(invalid(&path, &text, None, &format!("[{name}] is not a section")));
        };
        let mut fresh = match (spec.kind, value.parse::<i64>()) {
            (Kind::Switch, _) => Value::from(value == "true"),
            (Kind::Range(..) | Kind::Choice(_), Ok(number)) => number.into(),
            _ => value.into(),
        };
        let key = as_written(table, spec.name);
        let item = table.entry(&key).or_insert(Item::None);
        if let Some(old) = item.as_value() {
            *fresh.decor_mut() = old.decor().clone();
        }
        *item = Item::Value(fresh);
        Ok(file::write_private(&path, &encoding.encode(&document.to_string()))?)
    }
}

fn read(path: &Path) -> Result<(String, Encoding), StoreError> {
    let bytes = file::read_bytes(path, MIB)?.unwrap_or_default();
    text::decode(&bytes)
        .ok_or_else(|| StoreError::Damaged { path: path.into(), why: "it is not text".into() })
}

fn invalid(path: &Path, text: &str, span: Option<Range<usize>>, why: &str) -> ConfigError {
    let line = text::line_at(text, span.map_or(0, |span| span.start));
    let why = why.chars().map(|c| if c.is_control() { ' ' } else { c }).take(400).collect();
    ConfigError::Invalid { path: path.into(), line, why }
}

/// Case, and `-` against `_`, are not worth an error.
fn same(name: &str, written: &str) -> bool {
    name.replace('-', "_").eq_ignore_ascii_case(&written.replace('-', "_"))
}

fn spelling(item: &Item) -> Option<String> {
    let shown = |value: &dyn fmt::Display| Some(value.to_string());
    match item.as_value()? {
        Value::String(text) => shown(text.value()),
        Value::Integer(number) => shown(number.value()),
        Value::Float(number) => shown(number.value()),
        Value::Boolean(on) => shown(on.value()),
        Value::Array(items) => {
            Some(items.iter().map(Value::as_str).collect::<Option<Vec<_>>>()?.join(" "))
        }
        _ => None,
    }
}

fn unknown<'a>(what: &str, name: &str, allowed: impl Iterator<Item = &'a str>) -> String {
    let allowed: Vec<&str> = allowed.collect();
    let name: String = name.chars().take(60).collect();
    let nearest =
        allowed.iter().find(|known| strsim::damerau_levenshtein(known, &name.to_lowercase()) <= 2);
    let guess = nearest.map(|known| format!(" (did you mean `{known}`?)")).unwrap_or_default();
    format!("unknown {what} `{name}`{guess}: use one of {}", allowed.join(", "))
}
