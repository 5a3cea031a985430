//! Options described once, for the command line, the config file and the panels alike.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Choice(&'static [&'static str]),
    /// Whole numbers, both ends included.
    Range(u32, u32),
    /// `true` or `false`; a bare flag on the command line.
    Switch,
    /// Anything that `check` accepts. It returns the canonical spelling, or what is allowed.
    Text {
        placeholder: &'static str,
        check: fn(&str) -> Result<String, String>,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct OptionSpec {
    pub name: &'static str,
    pub help: &'static str,
    pub kind: Kind,
    pub default: Option<&'static str>,
    /// Whether the config file may hold it. A date, say, is for one launch only.
    pub lasting: bool,
}

impl OptionSpec {
    pub const fn new(name: &'static str, kind: Kind, help: &'static str) -> Self {
        let default = if matches!(kind, Kind::Switch) { Some("false") } else { None };
        Self { name, help, kind, default, lasting: true }
    }

    pub const fn or(mut self, default: &'static str) -> Self {
        self.default = Some(default);
        self
    }

    pub const fn for_one_launch(mut self) -> Self {
        self.lasting = false;
        self
    }

    /// The canonical spelling of `value`, or what is allowed instead.
    pub fn check(&self, value: &str) -> Result<String, String> {
        let folded = value.trim().to_lowercase();
        match self.kind {
            Kind::Choice(choices) => choices
                .iter()
                .find(|choice| **choice == folded.replace(['_', ' '], "-"))
                .map(ToString::to_string)
                .ok_or_else(|| format!("use one of {}", choices.join(", "))),
            Kind::Range(low, high) => match folded.parse::<u32>() {
                Ok(number) if (low..=high).contains(&number) => Ok(number.to_string()),
                _ => Err(format!("use a whole number from {low} to {high} ({low}..{high})")),
            },
            Kind::Switch => match folded.as_str() {
                "true" | "on" | "yes" | "1" => Ok("true".into()),
                "false" | "off" | "no" | "0" => Ok("false".into()),
                _ => Err("use true or false".into()),
            },
            Kind::Text { check, .. } => check(value.trim()),
        }
    }
}

/// Values by option name, each in its canonical spelling.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options(BTreeMap<String, String>);

impl Options {
    pub fn defaults(specs: &[OptionSpec]) -> Self {
        specs.iter().filter_map(|spec| Some((spec.name, spec.default?))).collect()
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn number(&self, name: &str) -> Option<u32> {
        self.get(name)?.parse().ok()
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.get(name) == Some("true")
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn set(&mut self, name: &str, value: impl Into<String>) {
        self.0.insert(name.into(), value.into());
    }

    pub fn remove(&mut self, name: &str) {
        self.0.remove(name);
    }

    pub fn with(mut self, name: &str, value: impl Into<String>) -> Self {
        self.set(name, value);
        self
    }

    /// These options, with `other` winning where both have a value.
    pub fn overlaid(mut self, other: &Self) -> Self {
        self.0.extend(other.0.clone());
        self
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}

impl<'a> FromIterator<(&'a str, &'a str)> for Options {
    fn from_iter<I: IntoIterator<Item = (&'a str, &'a str)>>(pairs: I) -> Self {
        Self(pairs.into_iter().map(|(name, value)| (name.into(), value.into())).collect())
    }
}
