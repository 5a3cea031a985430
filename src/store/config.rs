//! The config file: checked against a schema when read, and edited in place so that the player's
//! comments and order survive.

use std::{
    collections::BTreeMap,
    fs, io,
    ops::Range,
    path::{Path, PathBuf},
};

use toml_edit::{Document, Item, Key, TableLike, Value};

use super::{
    StoreError,
    file::{self, MIB},
    text::{self, NOT_UTF8, STRAY},
};
use crate::engine::{Kind, OptionSpec, Options};

const VERSION: u32 = 1;
const BACKSLASH_ADVICE: &str =
    r"a backslash is special in double quotes: put a path in single quotes, as in 'C:\Music\a.mp3'";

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
        let source = ConfigText::read(path)?;
        let document = source.parse()?;
        source.check_version(&document)?;
        let mut config = Self::defaults(path, schema);
        let mut seen = BTreeMap::new();
        for (name, item) in document.iter().filter(|(name, _)| *name != "version") {
            let found = schema.iter().find(|section| is_same_name(section.name, name));
            let (Some(section), Some(table)) = (found, item.as_table_like()) else {
                let line = source.line_of(document.as_table(), name);
                return Err(source.invalid(line, &misplaced(name, schema)));
            };
            for (key, item) in table.iter() {
                let line = source.line_of(table, key);
                let Some(spec) = section.keys().find(|spec| is_same_name(spec.name, key)) else {
                    let allowed = section.keys().map(|spec| spec.name);
                    return Err(source.invalid(line, &unknown("key", key, allowed)));
                };
                if let Some((other, other_line)) =
                    seen.insert((section.name, spec.name), (key, line))
                {
                    let why = format!(
                        "`{key}` is the same key as `{other}` on line {other_line}: remove one"
                    );
                    return Err(source.invalid(line, &why));
                }
                let value = source.value(spec, item, line)?;
                config.sections.entry(section.name).or_default().set(spec.name, value);
            }
        }
        Ok(config)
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
        let edited = ConfigText::read(&path)?.with_value(section, spec, value)?;
        Ok(file::write_private(&path, edited.as_bytes())?)
    }
}

/// The file's text, which knows the line of whatever is wrong in it.
struct ConfigText<'a> {
    path: &'a Path,
    text: String,
    /// The first line that is not UTF-8. It does no harm in a comment.
    bad_line: Option<usize>,
    newline: &'static str,
}

impl<'a> ConfigText<'a> {
    fn read(path: &'a Path) -> Result<Self, StoreError> {
        let bytes = file::read_bytes(path, MIB)?.unwrap_or_default();
        let text::DecodedText { text, bad_line } = text::decode(&bytes);
        let newline = if bytes.contains(&b'\r') { "\r\n" } else { "\n" };
        Ok(Self { path, text, bad_line, newline })
    }

    fn parse(&self) -> Result<Document<String>, ConfigError> {
        Document::parse(self.text.clone()).map_err(|error| {
            let line = self.line_at(error.span());
            let written = self.text.lines().nth(line - 1).unwrap_or_default();
            let why = if self.bad_line.is_some() && written.contains([STRAY, '\0']) {
                NOT_UTF8
            } else if written.split_once('"').is_some_and(|(_, quoted)| quoted.contains('\\')) {
                BACKSLASH_ADVICE
            } else {
                error.message()
            };
            self.invalid(line, why)
        })
    }

    fn check_version(&self, document: &Document<String>) -> Result<(), ConfigError> {
        let Some(item) = document.get("version") else { return Ok(()) };
        match value_text(item).and_then(|text| text.parse().ok()) {
            Some(VERSION) => Ok(()),
            Some(version) if version > VERSION => {
                Err(StoreError::Newer { path: self.path.into(), version, known: VERSION }.into())
            }
            _ => Err(self.invalid(self.line_at(item.span()), "version must be 1")),
        }
    }

    /// The canonical spelling of an option's value.
    fn value(&self, spec: &OptionSpec, item: &Item, line: usize) -> Result<String, ConfigError> {
        let name = spec.name;
        let given = value_text(item).unwrap_or_else(|| item.type_name().into());
        if self.bad_line.is_some() && given.contains(STRAY) {
            return Err(self.invalid(line, NOT_UTF8));
        }
        if let Kind::Text { placeholder, .. } = spec.kind {
            // A list of keys is the only text that may be written as an array.
            if !(item.is_str() || (item.is_array() && placeholder == "KEYS")) {
                let why = format!(
                    "{name} cannot be {given}: write it in quotes, as {name} = '{placeholder}'"
                );
                return Err(self.invalid(line, &why));
            }
            // "C:\new\tune.mp3" parses, but holds a newline and a tab.
            if given.contains(char::is_control) {
                return Err(self.invalid(line, BACKSLASH_ADVICE));
            }
        }
        spec.check(&given).map_err(|allowed| {
            self.invalid(line, &format!("{name} cannot be {given:?}: {allowed}"))
        })
    }

    /// The whole text, with one value changed or added.
    fn with_value(
        mut self,
        section: &str,
        spec: &OptionSpec,
        value: &str,
    ) -> Result<String, ConfigError> {
        // Writing it back would lose the bytes that could not be decoded.
        if let Some(line) = self.bad_line {
            return Err(self.invalid(line, NOT_UTF8));
        }
        if self.text.is_empty() {
            self.text = format!("version = {VERSION}\n");
        }
        // toml_edit would put a new section above the last comments, and so take them into it.
        if written_as(self.parse()?.as_table(), section).is_none() {
            self.text = format!("{}\n\n[{section}]\n", self.text.trim_end());
        }
        let mut document = self.parse()?.into_mut();
        // A section may be written twice, in different letter cases. The key stays where it is.
        let tables = document.iter_mut().filter(|(name, _)| is_same_name(section, name));
        let Some(table) = tables
            .filter_map(|(_, item)| item.as_table_like_mut())
            .min_by_key(|table| written_as(*table, spec.name).is_none())
        else {
            return Err(self.invalid(1, &format!("[{section}] is not a section")));
        };
        let mut fresh = match (spec.kind, value.parse::<i64>()) {
            (Kind::Switch, _) => Value::from(value == "true"),
            (Kind::Range(..) | Kind::Choice(_), Ok(number)) => number.into(),
            _ => value.into(),
        };
        let key = written_as(table, spec.name).unwrap_or(spec.name).to_owned();
        let item = table.entry(&key).or_insert(Item::None);
        if let Some(old) = item.as_value() {
            *fresh.decor_mut() = old.decor().clone();
        }
        *item = Item::Value(fresh);
        Ok(document.to_string().replace('\n', self.newline))
    }

    fn line_at(&self, span: Option<Range<usize>>) -> usize {
        text::line_at(&self.text, span.map_or(0, |span| span.start))
    }

    fn line_of(&self, table: &dyn TableLike, key: &str) -> usize {
        self.line_at(table.key(key).and_then(Key::span))
    }

    fn invalid(&self, line: usize, why: &str) -> ConfigError {
        let why = why.chars().map(|c| if c.is_control() { ' ' } else { c }).take(400).collect();
        ConfigError::Invalid { path: self.path.into(), line, why }
    }
}

/// How `table` spells the key `name`, if it holds it.
fn written_as<'a>(table: &'a dyn TableLike, name: &str) -> Option<&'a str> {
    table.iter().map(|(key, _)| key).find(|key| is_same_name(name, key))
}

/// Case, and `-` against `_`, are not worth an error.
fn is_same_name(name: &str, written: &str) -> bool {
    name.replace('-', "_").eq_ignore_ascii_case(&written.replace('-', "_"))
}

fn value_text(item: &Item) -> Option<String> {
    match item.as_value()? {
        Value::String(text) => Some(text.value().clone()),
        Value::Integer(number) => Some(number.value().to_string()),
        Value::Float(number) => Some(number.value().to_string()),
        Value::Boolean(on) => Some(on.value().to_string()),
        Value::Array(items) => {
            Some(items.iter().map(Value::as_str).collect::<Option<Vec<_>>>()?.join(" "))
        }
        _ => None,
    }
}

/// What is wrong with `name` at the top of the file, where only sections may be.
fn misplaced(name: &str, schema: &[Section]) -> String {
    let owner =
        schema.iter().find(|section| section.keys().any(|spec| is_same_name(spec.name, name)));
    if let Some(section) = owner {
        format!("`{name}` belongs under [{}]", section.name)
    } else if schema.iter().any(|section| is_same_name(section.name, name)) {
        format!("`{name}` is a section: write [{name}], and its keys below it")
    } else {
        unknown("section", name, schema.iter().map(|section| section.name))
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
