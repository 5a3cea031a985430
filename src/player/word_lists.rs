//! Finds and reads the word lists that a game's options name.
//!
//! Records hold only a list's name. The path of a list from outside the known folders is kept in a
//! file of its own, which is never exported, so that a saved game finds it again.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::SystemTime,
};

use quick_cache::sync::Cache;
use serde::{Deserialize, Serialize};

use crate::{
    engine::{Assets, Options},
    games::jumble::{
        HEAP_SIZES, Language, ListError,
        lists::{self, BUILT_IN, DEAL, WORDS},
    },
    store::{self, Document, StoreError},
    sync::lock,
};

const FOLDER: &str = "words";
const SYSTEM_FOLDERS: [&str; 2] = ["/usr/share/dict", "/usr/local/share/dict"];
const PATHS_FILE: &str = "word-list-paths.toml";
/// Debian's largest list has 1.5 million words in 35 MB.
const LARGEST_LIST: u64 = 48 << 20;
/// How many languages stay in memory after their games have ended.
const CACHED_LANGUAGES: usize = 8;

#[derive(Debug, thiserror::Error)]
pub enum WordListError {
    #[error("There is no word list called {name}. {advice}")]
    Unknown { name: String, advice: String },
    #[error("The word list {} does not exist.", .0.display())]
    NoFile(PathBuf),
    #[error("On a host, a word list goes by its name and not by a path. {0}")]
    PathOnHost(String),
    #[error("The word list {name} cannot be read: {why}.")]
    Unreadable { name: String, why: String },
    #[error("The word list {name} is too large: the limit is {} MiB.", LARGEST_LIST >> 20)]
    TooLarge { name: String },
    #[error("The word list {name} {why}.")]
    Unusable { name: String, why: ListError },
    #[error("This game needs the word list {name}, and is kept until it is back. {cause}")]
    Needed { name: String, cause: Box<Self> },
}

/// The last file that was played under each name, for lists that were given by their paths.
#[derive(Default, Serialize, Deserialize)]
struct Paths {
    paths: BTreeMap<String, PathBuf>,
}

impl Document for Paths {}

/// A file as it is now, so that one that has been edited is read again.
#[derive(Clone, PartialEq, Eq, Hash)]
struct FileVersion {
    path: PathBuf,
    size_and_time: Option<(u64, Option<SystemTime>)>,
}

impl FileVersion {
    fn of(path: &Path) -> Self {
        let metadata = fs::metadata(path).ok();
        Self { path: path.into(), size_and_time: metadata.map(|it| (it.len(), it.modified().ok())) }
    }
}

/// The lists that one player can reach. Clones share the languages that have been read.
#[derive(Clone)]
pub struct WordLists {
    folders: Vec<PathBuf>,
    /// `None` on a host, whose visitors may not name files.
    paths_file: Option<PathBuf>,
    /// The files that this launch was given, by name.
    given: Arc<Mutex<BTreeMap<String, PathBuf>>>,
    /// By the accepted list and the dealt one.
    languages: Arc<Cache<[Option<FileVersion>; 2], Arc<Language>>>,
}

impl Default for WordLists {
    fn default() -> Self {
        Self::in_folders(Vec::new())
    }
}

impl WordLists {
    fn in_folders(folders: Vec<PathBuf>) -> Self {
        let languages = Arc::new(Cache::new(CACHED_LANGUAGES));
        Self { folders, paths_file: None, given: Arc::default(), languages }
    }

    pub fn local(data_dir: &Path) -> Self {
        let folders = [data_dir.join(FOLDER)].into_iter().chain(SYSTEM_FOLDERS.map(PathBuf::from));
        Self { paths_file: Some(data_dir.join(PATHS_FILE)), ..Self::in_folders(folders.collect()) }
    }

    /// `host_folder` lies in the data folder. The operator may keep lists in either.
    pub fn hosted(host_folder: &Path) -> Self {
        Self::in_folders(host_folder.ancestors().take(2).map(|root| root.join(FOLDER)).collect())
    }

    /// The names of all the lists that can be chosen, in order.
    pub fn names(&self) -> Vec<String> {
        let mut files = self.remembered().paths;
        files.retain(|_, path| path.is_file());
        files.extend(self.files_by_name());
        files.into_keys().collect()
    }

    /// Reads the lists of a new game. `played` has their names, and `asked` has them as the player
    /// gave them, perhaps as paths.
    pub fn open(&self, asked: &Options, played: &Options) -> Result<Assets, WordListError> {
        let mut files = [None, None];
        for (file, option) in files.iter_mut().zip([WORDS.name, DEAL.name]) {
            if let Some(list) = played.get(option).and(asked.get(option)) {
                *file = Some(self.find(list)?);
            }
        }
        let assets = self.read(&files)?;
        files.iter().flatten().for_each(|file| self.remember(file));
        Ok(assets)
    }

    /// Reads the accepted list that `asked` names, if it names one, and remembers nothing.
    pub fn look_up(&self, asked: &Options) -> Result<Assets, WordListError> {
        let list = asked.get(WORDS.name).filter(|list| !list.eq_ignore_ascii_case(BUILT_IN));
        self.read(&[list.map(|list| self.find(list)).transpose()?, None])
    }

    /// Reads the lists of a saved game. Its heaps are dealt, so it can do without a list of words
    /// to deal.
    pub fn reopen(&self, played: &Options) -> Result<Assets, WordListError> {
        let find = |option: &str| {
            let name = lists::name_of(Path::new(played.get(option)?));
            let given = lock(&self.given).get(&name).cloned();
            let file = given.or_else(|| self.last_played(&name));
            Some(file.or_else(|| self.in_folder(&name)).ok_or_else(|| self.unknown(name)))
        };
        let deal = find(DEAL.name).and_then(Result::ok);
        let read = |words: Option<PathBuf>| {
            self.read(&[words.clone(), deal]).or_else(|_| self.read(&[words, None]))
        };
        find(WORDS.name).transpose().and_then(read).map_err(|cause| WordListError::Needed {
            name: played.get(WORDS.name).unwrap_or_default().into(),
            cause: Box::new(cause),
        })
    }

    /// The file for a name or a path.
    fn find(&self, list: &str) -> Result<PathBuf, WordListError> {
        let path = store::expand_home(Path::new(list));
        let name = lists::name_of(&path);
        let is_path = list.contains(['/', '\\']);
        if self.paths_file.is_none() {
            if is_path {
                return Err(WordListError::PathOnHost(self.advice()));
            }
            return self.in_folder(&name).ok_or_else(|| self.unknown(name));
        }
        if is_path || (path.extension().is_some() && path.is_file()) {
            return if path.exists() { Ok(path) } else { Err(WordListError::NoFile(path)) };
        }
        (lock(&self.given).get(&name).cloned())
            .or_else(|| self.in_folder(&name))
            .or_else(|| path.is_file().then_some(path))
            .or_else(|| self.last_played(&name))
            .ok_or_else(|| self.unknown(name))
    }

    /// The language of a file of accepted words and a file of words to deal.
    fn read(&self, files: &[Option<PathBuf>; 2]) -> Result<Assets, WordListError> {
        if *files == [None, None] {
            return Ok(Assets::default());
        }
        self.language(files).map(Assets::of)
    }

    fn language(&self, files: &[Option<PathBuf>; 2]) -> Result<Arc<Language>, WordListError> {
        let key = files.each_ref().map(|file| file.as_deref().map(FileVersion::of));
        self.languages.get_or_insert_with(&key, || match files {
            [None, None] => Ok(Language::english()),
            [Some(words), None] => parse(words, |text| Language::from_list(text, &HEAP_SIZES)),
            [words, Some(deal)] => {
                let accepted = self.language(&[words.clone(), None])?;
                parse(deal, |text| accepted.dealing(text, &HEAP_SIZES))
            }
        })
    }

    fn in_folder(&self, name: &str) -> Option<PathBuf> {
        self.files_by_name().remove(name)
    }

    fn last_played(&self, name: &str) -> Option<PathBuf> {
        self.remembered().paths.remove(name).filter(|path| path.is_file())
    }

    /// Each list's file by its name. An earlier folder wins.
    fn files_by_name(&self) -> BTreeMap<String, PathBuf> {
        let folders = self.folders.iter().rev().filter_map(|folder| fs::read_dir(folder).ok());
        let files = folders.flat_map(|entries| {
            let mut paths: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).collect();
            paths.sort_unstable_by(|one, other| other.cmp(one));
            paths
        });
        let is_list = |path: &PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            path.is_file() && !name.starts_with('.') && !name.starts_with("README")
        };
        files.filter(is_list).map(|path| (lists::name_of(&path), path)).collect()
    }

    /// A damaged file costs only the convenience, and is replaced when a path is next given.
    fn remembered(&self) -> Paths {
        let read = self.paths_file.as_ref().and_then(|file| store::read(file).ok());
        read.flatten().unwrap_or_default()
    }

    fn remember(&self, file: &Path) {
        let Some(paths_file) = &self.paths_file else { return };
        let name = lists::name_of(file);
        let file = std::path::absolute(file).unwrap_or_else(|_| file.into());
        let mut known = self.remembered();
        let is_in_a_folder = self.files_by_name().get(&name) == Some(&file);
        let has_changed = if is_in_a_folder {
            known.paths.remove(&name).is_some()
        } else {
            known.paths.insert(name.clone(), file.clone()).as_ref() != Some(&file)
        };
        if has_changed {
            // Without the note, a saved game asks for its list, so a failure here loses nothing.
            let _ = store::write(paths_file, &known);
        }
        lock(&self.given).insert(name, file);
    }

    fn unknown(&self, name: String) -> WordListError {
        WordListError::Unknown { name, advice: self.advice() }
    }

    fn advice(&self) -> String {
        let names = [BUILT_IN.into()].into_iter().chain(self.names());
        let names = names.collect::<Vec<String>>().join(", ");
        match self.folders.first().filter(|_| self.paths_file.is_some()) {
            Some(own) => {
                format!("Give its file, put it in {}, or use one of {names}.", own.display())
            }
            None => format!("Use one of {names}."),
        }
    }
}

/// Errors name the list and not its file, since a host's visitors may read them.
fn parse(
    file: &Path,
    make: impl FnOnce(&str) -> Result<Language, ListError>,
) -> Result<Arc<Language>, WordListError> {
    let name = lists::name_of(file);
    match store::read_text(file, LARGEST_LIST) {
        Ok(text) => make(&text.unwrap_or_default())
            .map(Arc::new)
            .map_err(|why| WordListError::Unusable { name, why }),
        Err(StoreError::TooLarge { .. }) => Err(WordListError::TooLarge { name }),
        Err(StoreError::Damaged { why, .. }) => Err(WordListError::Unreadable { name, why }),
        Err(StoreError::Io { cause, .. }) => {
            Err(WordListError::Unreadable { name, why: cause.to_string() })
        }
        Err(other) => Err(WordListError::Unreadable { name, why: other.to_string() }),
    }
}
