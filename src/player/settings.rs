//! What the config means, together with this launch's flags and this player's terminal.

use std::{fmt::Display, path::Path, str::FromStr};

use strum::VariantNames;

use super::keys::{self, Keys};
use crate::{
    audio::Sound,
    engine::{Kind, OptionSpec, Options},
    game::Game,
    games,
    multiplayer::Privacy,
    store::{self, Config, ConfigError, Section},
    terminal::{Capabilities, Images},
    ui::{Depth, Keyboard, Look, Theme},
};

/// One key of the config.
#[derive(Clone, Copy)]
pub struct Setting {
    pub section: &'static str,
    pub spec: OptionSpec,
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        (self.section, self.spec.name) == (other.section, other.spec.name)
    }
}

impl Setting {
    pub fn all_of(section: Section) -> impl Iterator<Item = Self> {
        let lasting = section.options.iter().filter(|spec| spec.lasting);
        lasting.map(move |&spec| Self { section: section.name, spec })
    }

    pub fn of_game(game: &Game) -> impl Iterator<Item = Self> + use<> {
        Self::all_of(Section { name: game.id, options: game.specs() })
    }
}

const fn display(spec: OptionSpec) -> Setting {
    Setting { section: "display", spec }
}

const fn sound(spec: OptionSpec) -> Setting {
    Setting { section: "sound", spec }
}

const fn hosted(name: &'static str, help: &'static str) -> Setting {
    Setting { section: "hosted", spec: OptionSpec::new(name, Kind::Switch, help).or("true") }
}

#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
enum GraphicsChoice {
    Auto,
    Cells,
    Pixels,
}

const THEME: Setting =
    display(OptionSpec::new("theme", Kind::Choice(Theme::NAMES), "Theme").or("dark"));
pub const COLOR: Setting = display(
    OptionSpec::new("color", Kind::Choice(&["auto", "truecolor", "256", "16", "never"]), "Colours")
        .or("auto"),
);
pub const GRAPHICS: Setting = display(
    OptionSpec::new("graphics", Kind::Choice(GraphicsChoice::VARIANTS), "Graphics").or("auto"),
);
const KEYBOARD: Setting =
    display(OptionSpec::new("keyboard", Kind::Choice(Keyboard::VARIANTS), "Keyboard").or("qwerty"));
pub const ASCII: Setting = display(OptionSpec::new("ascii", Kind::Switch, "ASCII only"));
const REDUCED_MOTION: Setting =
    display(OptionSpec::new("reduced_motion", Kind::Switch, "Reduced motion"));
pub const PLAIN: Setting =
    display(OptionSpec::new("plain", Kind::Switch, "Plain play from next time"));
pub const MUSIC: Setting = sound(OptionSpec::new("music", Kind::Switch, "Music").or("true"));
const MUSIC_VOLUME: Setting =
    sound(OptionSpec::new("music_volume", Kind::Range(0, 100), "Music volume").or("70"));
pub const EFFECTS: Setting =
    sound(OptionSpec::new("effects", Kind::Switch, "Sound effects").or("true"));
pub const EFFECTS_VOLUME: Setting =
    sound(OptionSpec::new("effects_volume", Kind::Range(0, 100), "Effects volume").or("80"));
const BELL: Setting = sound(OptionSpec::new("bell", Kind::Switch, "Bell where there is no audio"));
const WATCHERS: Setting = hosted("watchers", "Others may watch me");
const CHALLENGES: Setting = hosted("challenges", "Others may challenge me");

pub const DISPLAY: Section = Section {
    name: THEME.section,
    options: &[
        THEME.spec,
        COLOR.spec,
        GRAPHICS.spec,
        KEYBOARD.spec,
        ASCII.spec,
        REDUCED_MOTION.spec,
        PLAIN.spec,
    ],
};
pub const SOUND: Section = Section {
    name: MUSIC.section,
    options: &[MUSIC.spec, MUSIC_VOLUME.spec, EFFECTS.spec, EFFECTS_VOLUME.spec, BELL.spec],
};
pub const HOSTED: Section =
    Section { name: WATCHERS.section, options: &[WATCHERS.spec, CHALLENGES.spec] };

const FILE: Kind = Kind::Text { placeholder: "FILE", check: |path| Ok(path.into()) };
/// The player's own music, in the order of [`crate::engine::Track::own`].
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
    let own = [DISPLAY, SOUND, TRACKS, HOSTED, Section { name: "keys", options: keys::OPTIONS }];
    own.into_iter()
        .chain(games::ALL.iter().map(|game| Section { name: game.id, options: game.specs() }))
        .collect()
}

#[derive(Clone)]
pub struct Settings {
    config: Config,
    terminal: Capabilities,
    /// Values that are not in the file, later ones winning: this launch's flags, then changes.
    overrides: Vec<(Setting, String)>,
    unwritten: Vec<Setting>,
    pub look: Look,
    pub sound: Sound,
    pub keyboard: Keyboard,
    pub privacy: Privacy,
    pub keys: Keys,
}

impl Settings {
    /// `flags` override the file.
    pub fn load(
        path: &Path,
        flags: Vec<(Setting, String)>,
        terminal: Capabilities,
    ) -> anyhow::Result<Self> {
        let config = Config::load(path, &schema())?;
        let keys = Keys::new(&config.section("keys"))
            .map_err(|why| anyhow::anyhow!("{}: {why}", path.display()))?;
        let mut settings = Self {
            config,
            terminal,
            overrides: flags,
            unwritten: Vec::new(),
            look: Look::default(),
            sound: Sound::default(),
            keyboard: Keyboard::default(),
            privacy: Privacy::default(),
            keys,
        };
        settings.interpret();
        Ok(settings)
    }

    pub fn file(&self) -> &Path {
        self.config.path()
    }

    /// As the config spells it.
    pub fn text(&self, setting: Setting) -> &str {
        match self.overrides.iter().rfind(|(other, _)| *other == setting) {
            Some((_, value)) => value,
            None => self.config.get(setting.section, setting.spec.name).unwrap_or_default(),
        }
    }

    fn get<T: FromStr>(&self, setting: Setting) -> Option<T> {
        self.text(setting).parse().ok()
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) == Some(true)
    }

    /// The options for a launch of `game`: its defaults, the config, then `flags`.
    pub fn options(&self, game: &Game, flags: &Options) -> Options {
        let set = Setting::of_game(game).map(|setting| (setting.spec.name, self.text(setting)));
        Options::defaults(game.specs())
            .overlaid(&set.filter(|(_, value)| !value.is_empty()).collect())
            .overlaid(flags)
    }

    pub fn terminal(&self) -> Capabilities {
        self.terminal
    }

    pub fn set_terminal(&mut self, terminal: Capabilities) {
        self.terminal = terminal;
        self.interpret();
    }

    /// Whether the colours are only a guess, which the player could settle by looking.
    pub fn colours_are_guessed(&self) -> bool {
        self.terminal.is_unsure && self.get::<Depth>(COLOR).is_none()
    }

    /// Whether pixels were asked for by name, and cannot be had.
    pub fn lacks_pixels(&self) -> bool {
        self.get(GRAPHICS) == Some(GraphicsChoice::Pixels)
            && self.terminal.images != Images::Unknown
            && self.look.cell.is_none()
    }

    pub fn can_have_pictures(&self) -> bool {
        self.terminal.images.format().is_some() && self.look.depth != Depth::Mono
    }

    /// `auto` is preferred where it gives pictures, since it also suits the player's other terminals.
    pub fn choose_pictures(&mut self, wanted: bool) {
        self.change(GRAPHICS, if wanted { "auto" } else { "cells" });
        if wanted && self.look.cell.is_none() {
            self.change(GRAPHICS, "pixels");
        }
    }

    /// Takes effect for this launch only.
    pub fn try_out(&mut self, setting: Setting, value: impl Display) {
        self.overrides.retain(|(other, _)| *other != setting);
        self.overrides.push((setting, value.to_string()));
        self.interpret();
    }

    /// Takes effect now, and reaches the file at the next [`Self::flush`].
    pub fn change(&mut self, setting: Setting, value: impl Display) {
        self.try_out(setting, value);
        self.unwritten.retain(|other| *other != setting);
        self.unwritten.push(setting);
    }

    /// Turns off whatever `other` does not allow. Returns whether that changed anything.
    pub fn restrict_privacy(&mut self, other: Privacy) -> bool {
        let before = self.privacy;
        for (setting, is_allowed) in [(WATCHERS, other.watchers), (CHALLENGES, other.challenges)] {
            if !is_allowed {
                self.change(setting, false);
            }
        }
        self.privacy != before
    }

    pub fn flush(&mut self) -> Result<(), ConfigError> {
        std::mem::take(&mut self.unwritten).into_iter().try_for_each(|setting| {
            let value = self.text(setting).to_owned();
            self.config.set(setting.section, &setting.spec, &value)
        })
    }

    fn interpret(&mut self) {
        let depth = self.get(COLOR).unwrap_or(self.terminal.depth);
        let ascii = self.is_on(ASCII) || !self.terminal.unicode;
        let format = match (self.get(GRAPHICS), self.terminal.images) {
            _ if depth == Depth::Mono => None,
            (Some(GraphicsChoice::Pixels), images) => images.format(),
            // With 16 colours, what lies behind a piece depends on the terminal's own palette.
            (Some(GraphicsChoice::Auto), Images::Trusted(format))
                if depth != Depth::Basic && !ascii =>
            {
                Some(format)
            }
            _ => None,
        };
        self.look = Look {
            theme: Theme::named(self.text(THEME)),
            depth,
            ascii,
            reduced_motion: self.is_on(REDUCED_MOTION),
            cell: format.map(|format| format.cell),
        };
        let volume = |setting| self.get::<f32>(setting).unwrap_or(0.0) / 100.0;
        let folder = self.file().parent().unwrap_or(Path::new(""));
        let file = |track: usize| {
            let path = self.text(Setting { section: TRACKS.name, spec: TRACKS.options[track] });
            (!path.is_empty()).then(|| folder.join(store::expand_home(Path::new(path))))
        };
        self.sound = Sound {
            music: self.is_on(MUSIC),
            music_volume: volume(MUSIC_VOLUME),
            effects_volume: if self.is_on(EFFECTS) { volume(EFFECTS_VOLUME) } else { 0.0 },
            bell: self.is_on(BELL),
            files: std::array::from_fn(file),
        };
        self.keyboard = self.get(KEYBOARD).unwrap_or_default();
        self.privacy =
            Privacy { watchers: self.is_on(WATCHERS), challenges: self.is_on(CHALLENGES) };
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
            let (_, rest) = EXAMPLE.split_once(&format!("\n[{}]", section.name)).unwrap();
            let text = rest.split("\n[").next().unwrap();
            let values = example.section(section.name);
            for Setting { section, spec } in Setting::all_of(section) {
                assert!(text.contains(&format!("{} = ", spec.name)), "{section}.{}", spec.name);
                assert_eq!(values.get(spec.name).filter(|value| !value.is_empty()), spec.default);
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
