//! What the config means, together with this launch's flags and this player's terminal.

use std::path::Path;

use super::keys::{self, Keys};
use crate::{
    engine::{Kind, OptionSpec, Options, Sound},
    games::{self, Game},
    store::{self, Config, ConfigError, Section},
    ui::{Depth, Look, Theme},
};

pub const COLOR: OptionSpec =
    OptionSpec::new("color", Kind::Choice(&["auto", "truecolor", "256", "16", "never"]), "Colours")
        .or("auto");
const FILE: Kind = Kind::Text { placeholder: "FILE", check: |path| Ok(path.into()) };

pub const DISPLAY: Section = Section {
    name: "display",
    options: &[
        OptionSpec::new("theme", Kind::Choice(Theme::NAMES), "Theme").or("dark"),
        COLOR,
        OptionSpec::new("ascii", Kind::Switch, "ASCII only"),
        OptionSpec::new("reduced_motion", Kind::Switch, "Reduced motion"),
    ],
};

pub const SOUND: Section = Section {
    name: "sound",
    options: &[
        OptionSpec::new("music", Kind::Switch, "Music").or("true"),
        OptionSpec::new("music_volume", Kind::Range(0, 100), "Music volume").or("70"),
        OptionSpec::new("effects", Kind::Switch, "Sound effects").or("true"),
        OptionSpec::new("effects_volume", Kind::Range(0, 100), "Effects volume").or("80"),
        OptionSpec::new("bell", Kind::Switch, "Bell where there is no audio"),
    ],
};

/// The player's own music, in the order of [`Track::OWN`].
pub const TRACKS: Section = Section {
    name: "tracks",
    options: &[
        OptionSpec::new("menu", FILE, "Menu"),
        OptionSpec::new("light", FILE, "Light"),
        OptionSpec::new("moderate", FILE, "Moderate"),
        OptionSpec::new("fast", FILE, "Fast"),
    ],
};

fn schema() -> Vec<Section> {
    let own = [DISPLAY, SOUND, TRACKS, Section { name: "keys", options: keys::OPTIONS }];
    own.into_iter()
        .chain(games::ALL.iter().map(|game| Section { name: game.id, options: game.specs() }))
        .collect()
}

/// What was detected of a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terminal {
    pub depth: Depth,
    pub unicode: bool,
}

#[derive(Clone)]
pub struct Settings {
    config: Config,
    terminal: Terminal,
    /// Values that are not in the file: this launch's flags, and changes still to be written.
    overrides: Options,
    unwritten: Vec<(Section, &'static OptionSpec, String)>,
    pub look: Look,
    pub sound: Sound,
    pub(super) keys: Keys,
}

impl Settings {
    /// `flags` override the file, and are named like `display.color`.
    pub fn load(path: &Path, flags: Options, terminal: Terminal) -> anyhow::Result<Self> {
        let config = Config::load(path, &schema())?;
        let keys = Keys::new(&config.section("keys"))
            .map_err(|why| anyhow::anyhow!("{}: {why}", path.display()))?;
        let (look, sound, unwritten) = Default::default();
        let mut settings =
            Self { config, terminal, overrides: flags, unwritten, look, sound, keys };
        settings.interpret();
        Ok(settings)
    }

    pub fn file(&self) -> &Path {
        self.config.path()
    }

    pub fn section(&self, name: &str) -> Options {
        let own = self
            .overrides
            .iter()
            .filter_map(|(key, value)| Some((key.strip_prefix(name)?.strip_prefix('.')?, value)));
        self.config.section(name).overlaid(&own.collect())
    }

    /// The options for a launch of `game`: its defaults, the config, then `flags`.
    pub fn options(&self, game: &Game, flags: &Options) -> Options {
        self.section(game.id).overlaid(flags)
    }

    pub fn music(&self) -> bool {
        self.sound.music
    }

    /// Takes effect now, and reaches the file at the next [`Self::flush`].
    pub(super) fn change(&mut self, section: &str, key: &str, value: &str) {
        let Some(section) = schema().into_iter().find(|known| known.name == section) else {
            return;
        };
        let Some(spec) = section.options.iter().find(|spec| spec.name == key) else { return };
        self.overrides.set(&format!("{}.{key}", section.name), value);
        self.unwritten
            .retain(|(other, earlier, _)| (other.name, earlier.name) != (section.name, key));
        self.unwritten.push((section, spec, value.into()));
        self.interpret();
    }

    pub(super) fn flush(&mut self) -> Result<(), ConfigError> {
        self.unwritten
            .drain(..)
            .try_for_each(|(section, spec, value)| self.config.set(section.name, spec, &value))
    }

    fn interpret(&mut self) {
        let (display, sound, tracks) =
            (self.section("display"), self.section("sound"), self.section("tracks"));
        self.look = Look {
            theme: Theme::named(display.get("theme").unwrap_or_default()),
            depth: match display.get("color") {
                Some("truecolor") => Depth::True,
                Some("256") => Depth::Indexed,
                Some("16") => Depth::Basic,
                Some("never") => Depth::Mono,
                _ => self.terminal.depth,
            },
            ascii: display.is_on("ascii") || !self.terminal.unicode,
            reduced_motion: display.is_on("reduced_motion"),
        };
        let volume = |name: &str| sound.number(name).unwrap_or(0) as f32 / 100.0;
        let folder = self.file().parent().unwrap_or(Path::new(""));
        let file = |track: usize| {
            let path = tracks.get(TRACKS.options[track].name).filter(|path| !path.is_empty())?;
            Some(folder.join(store::expand_home(Path::new(path))))
        };
        self.sound = Sound {
            music: sound.is_on("music"),
            music_volume: volume("music_volume"),
            effects_volume: if sound.is_on("effects") { volume("effects_volume") } else { 0.0 },
            bell: sound.is_on("bell"),
            files: [0, 1, 2, 3].map(file),
        };
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const EXAMPLE: &str = include_str!("../../config.example.toml");

    fn load(text: &[u8]) -> Result<Config, ConfigError> {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        Config::load(file.path(), &schema())
    }

    #[test]
    fn the_example_shows_every_key_at_its_default() {
        let example = load(EXAMPLE.as_bytes()).unwrap();
        for section in schema() {
            let text = EXAMPLE
                .split_once(&format!("\n[{}]", section.name))
                .unwrap()
                .1
                .split("\n[")
                .next()
                .unwrap();
            for spec in section.options.iter().filter(|spec| spec.lasting) {
                assert!(
                    text.contains(&format!("{} = ", spec.name)),
                    "{}.{}",
                    section.name,
                    spec.name
                );
                assert_eq!(
                    example.section(section.name).get(spec.name).filter(|value| !value.is_empty()),
                    spec.default
                );
            }
        }
    }

    proptest! {
        #[test]
        fn a_mangled_config_loads_or_names_its_file(edits in prop::collection::vec((0..EXAMPLE.len(), any::<u8>()), 1..6)) {
            let mut text = EXAMPLE.as_bytes().to_vec();
            for (at, byte) in edits {
                text[at] = byte;
            }
            if let Err(error) = load(&text) {
                prop_assert!(error.to_string().contains(".tmp") && !error.to_string().contains('\x1b'));
            }
        }
    }
}
