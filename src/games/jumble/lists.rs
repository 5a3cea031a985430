//! The options that choose word lists. Every mode of Jumble but the daily takes them.

use std::{path::Path, sync::Arc};

use unicode_normalization::UnicodeNormalization;

use super::language::{Alphabet, Language};
use crate::engine::{Allowed, Assets, Kind, OptionError, OptionSpec, Options, Scope};

/// The name of the built-in list, which undoes a choice in the config.
pub const BUILT_IN: &str = "english";
const LONGEST_NAME: usize = 32;

const LIST: Kind = Kind::Text { placeholder: "LIST", check: check_list };
pub const WORDS: OptionSpec =
    OptionSpec::new("words", LIST, "Play with this word list instead of English: a name or a file")
        .within(Scope::NotDaily);
pub const DEAL: OptionSpec =
    OptionSpec::new("deal", LIST, "Build heaps from the words of this list: a name or a file")
        .within(Scope::NotDaily);

fn check_list(text: &str) -> Result<String, Allowed> {
    if text.is_empty() { Err("give the name of a list, or a file".into()) } else { Ok(text.into()) }
}

/// The lists that a game is played with. It holds only their names, so that no record, board or
/// card can give away where a player keeps their files.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lists {
    pub words: Option<String>,
    pub deal: Option<String>,
}

impl Lists {
    pub fn read(text: &Options) -> Result<Self, OptionError> {
        let name = |spec: OptionSpec| match text.get(spec.name) {
            Some(list) if !list.eq_ignore_ascii_case(BUILT_IN) => {
                spec.read(text).map(|list: String| Some(name_of(Path::new(&list))))
            }
            _ => Ok(None),
        };
        Ok(Self { words: name(WORDS)?, deal: name(DEAL)? })
    }

    /// `options` with these lists added.
    pub fn write(&self, options: Options) -> Options {
        self.named().fold(options, |options, (option, name)| options.with(option, name))
    }

    /// The key of these lists' own version of `board`, such as `easy words:french`.
    pub fn board(&self, board: &str) -> String {
        self.named().fold(board.into(), |board, (option, name)| format!("{board} {option}:{name}"))
    }

    pub fn is_built_in(&self) -> bool {
        *self == Self::default()
    }

    /// The language of a game. `stored` is the alphabet in its deal, once it has one.
    ///
    /// A list that has changed since judges the words, but letters keep the points that they were
    /// dealt with. Without its list, a game has no words and can only be replayed.
    pub fn language(&self, assets: &Assets, stored: Option<Alphabet>) -> Arc<Language> {
        match (assets.get::<Language>(), stored.filter(|_| self.words.is_some())) {
            (Some(loaded), Some(stored)) if loaded.alphabet != stored => {
                Arc::new(loaded.with_alphabet(stored))
            }
            (Some(loaded), _) => loaded,
            (None, Some(stored)) => Arc::new(Language::without_words(stored)),
            (None, None) => Language::english(),
        }
    }

    /// What a deal must keep of `language` to be replayed without it.
    pub fn alphabet_to_store(&self, language: &Language) -> Option<Alphabet> {
        self.words.is_some().then(|| language.alphabet.clone())
    }

    fn named(&self) -> impl Iterator<Item = (&'static str, &str)> {
        let both = [(WORDS.name, &self.words), (DEAL.name, &self.deal)];
        both.into_iter().filter_map(|(option, name)| Some((option, name.as_deref()?)))
    }
}

/// Options that choose the built-in list for each of `specs` that takes a list.
pub fn built_in(specs: &[OptionSpec]) -> Options {
    let lists = specs.iter().filter(|spec| [WORDS.name, DEAL.name].contains(&spec.name));
    lists.map(|spec| (spec.name, BUILT_IN)).collect()
}

/// What the player is shown for a key from [`Lists::board`]. `label` names the board itself.
pub fn label(key: &str, label: impl Fn(&str) -> String) -> String {
    let (board, lists) = key.split_once(' ').unwrap_or((key, ""));
    lists.split(' ').fold(label(board), |label, list| match list.split_once(':') {
        Some((option, name)) if option == DEAL.name => format!("{label}, from {name}"),
        Some((_, name)) => format!("{label}, {name}"),
        None => label,
    })
}

/// The name of the list in `file`: its stem in lower case, with hyphens for whatever is no letter
/// or digit. Such a name is safe in a shell, on a screen and in a board's key.
pub fn name_of(file: &Path) -> String {
    let stem = file.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let stem: String = stem.nfc().take(LONGEST_NAME).collect();
    let parts = stem.split(|character: char| !character.is_alphanumeric());
    match parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("-") {
        name if name.is_empty() => "list".into(),
        name if name == BUILT_IN => format!("my-{name}"),
        name => name,
    }
}
