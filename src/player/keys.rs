//! The global keys, as the config binds them.

use crate::{
    engine::{Allowed, Kind, OptionSpec, Options},
    ui::Key,
};

const KEYS: Kind = Kind::Text { placeholder: "KEYS", check };

pub const OPTIONS: &[OptionSpec] = &[
    OptionSpec::new("music", KEYS, "Music on or off").or("F2 m"),
    OptionSpec::new("help", KEYS, "Instructions").or("F1 ?"),
    OptionSpec::new("pause", KEYS, "Pause").or("Esc"),
    OptionSpec::new("quit", KEYS, "Save and quit").or("q"),
];

const ALLOWED: &str = "use F1 to F12, Esc, Home, End, PageUp, PageDown, a letter or sign, or Ctrl and \
    a letter other than H, I, J, L, M, U and Z, as in \"F2 Ctrl-T m\"";

/// Ctrl-C always quits, but the config may still name it.
fn parse(name: &str) -> Option<Key> {
    match name.to_lowercase().as_str() {
        "ctrl-c" | "ctrl+c" => Some(Key::Ctrl('c')),
        _ => name.parse().ok(),
    }
}

fn check(names: &str) -> Result<String, Allowed> {
    let respell = |name: &str| {
        let name = name.strip_suffix(',').filter(|rest| !rest.is_empty()).unwrap_or(name);
        Some(parse(name)?.to_string())
    };
    let keys: Option<Vec<String>> = names.split_whitespace().map(respell).collect();
    Ok(keys.filter(|keys| !keys.is_empty()).ok_or(ALLOWED)?.join(" "))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    Music,
    Help,
    Pause,
    Quit,
    Suspend,
    Repaint,
}

#[derive(Debug, thiserror::Error)]
#[error("under [keys], {0} cannot mean both {1:?} and {2:?}")]
pub struct KeyClash(Key, Shortcut, Shortcut);

#[derive(Clone, Default)]
pub struct Keys(Vec<(Key, Shortcut)>);

impl Keys {
    /// Fails when one key is given two jobs.
    pub fn new(options: &Options) -> Result<Self, KeyClash> {
        let shortcuts = [Shortcut::Music, Shortcut::Help, Shortcut::Pause, Shortcut::Quit];
        let mut bound = vec![(Key::Esc, Shortcut::Pause), (Key::Ctrl('c'), Shortcut::Quit)];
        for (spec, shortcut) in OPTIONS.iter().zip(shortcuts) {
            for name in options.get(spec.name).unwrap_or_default().split(' ') {
                let Some(key) = parse(name) else { continue };
                let clash = bound.iter().find(|(taken, job)| *taken == key && *job != shortcut);
                if let Some(&(_, other)) = clash {
                    return Err(KeyClash(key, other, shortcut));
                }
                bound.push((key, shortcut));
            }
        }
        // The two that always work go last, so that the footer prefers the player's own.
        bound.rotate_left(2);
        bound.extend([(Key::Ctrl('z'), Shortcut::Suspend), (Key::Ctrl('l'), Shortcut::Repaint)]);
        Ok(Self(bound))
    }

    /// Each key and its job, the one to show in the footer first.
    pub fn bindings(&self) -> impl Iterator<Item = (Key, Shortcut)> {
        self.0.iter().copied()
    }
}
