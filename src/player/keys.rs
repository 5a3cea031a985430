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

fn check(names: &str) -> Result<String, Allowed> {
    let names = names
        .split_whitespace()
        .map(|name| name.strip_suffix(',').filter(|n| !n.is_empty()).unwrap_or(name));
    let keys = names.map(|name| match name.to_lowercase().as_str() {
        "ctrl-c" | "ctrl+c" => Ok(Key::Ctrl('c')),
        _ => name.parse::<Key>(),
    });
    match keys.collect::<Result<Vec<_>, _>>() {
        Ok(keys) if !keys.is_empty() => Ok(keys.iter().map(Key::to_string).collect::<Vec<_>>().join(" ")),
        _ => Err("use F1 to F12, Esc, Home, End, PageUp, PageDown, a letter or sign, or Ctrl and a letter \
                  other than H, I, J, L, M, U and Z, as in \"F2 Ctrl-T m\""
            .into()),
    }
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

#[derive(Clone, Default)]
pub struct Keys(Vec<(Key, Shortcut)>);

impl Keys {
    /// Fails when one key is given two jobs.
    pub fn new(options: &Options) -> Result<Self, String> {
        let shortcuts = [Shortcut::Music, Shortcut::Help, Shortcut::Pause, Shortcut::Quit];
        let mut bound = vec![(Key::Esc, Shortcut::Pause), (Key::Ctrl('c'), Shortcut::Quit)];
        for (spec, shortcut) in OPTIONS.iter().zip(shortcuts) {
            for name in options.get(spec.name).unwrap_or_default().split(' ') {
                let key = name.parse().unwrap_or(Key::Ctrl('c'));
                if let Some((_, other)) =
                    bound.iter().find(|(taken, other)| *taken == key && *other != shortcut)
                {
                    return Err(format!(
                        "under [keys], {key} cannot mean both {other:?} and {shortcut:?}"
                    ));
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
