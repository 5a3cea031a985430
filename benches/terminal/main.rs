//! The release binary in a pty at 80x24, beside a peer. Linux only, because it reads /proc.
//!
//!     cargo bench --bench terminal -- [--peer PROGRAM] [latency|idle|scenes|pixels|sixel|link|history|saving|habit|audio]...

mod audio;
#[path = "../common/figures.rs"]
mod figures;
mod habit;
mod history;
mod kitty;
mod latency;
mod pty;
mod scenes;
mod sixel;
mod word_lists;

use std::{fs, path::PathBuf};

use tempfile::TempDir;

use self::{
    figures::BINARY,
    pty::{Link, Pty},
};

/// A scratch home, with no sound unless the config is changed.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap());
        figures::teach(&home.data());
        home.set_sound(false, false);
        home
    }

    fn data(&self) -> PathBuf {
        self.0.path().join(".local/share/blockcade")
    }

    fn set_sound(&self, music: bool, effects: bool) {
        let folder = self.0.path().join(".config/blockcade");
        fs::create_dir_all(&folder).unwrap();
        fs::write(
            folder.join("config.toml"),
            format!("[sound]\nmusic = {music}\neffects = {effects}\n"),
        )
        .unwrap();
    }

    fn play(&self, arguments: &str) -> Pty {
        self.play_with(arguments, &[], Link::LOCAL)
    }

    fn play_with(&self, arguments: &str, variables: &[(&str, &str)], link: Link) -> Pty {
        let command: Vec<&str> = [BINARY].into_iter().chain(arguments.split_whitespace()).collect();
        Pty::launch(&command, self.0.path(), variables, link)
    }
}

fn main() {
    let mut words: Vec<String> =
        std::env::args().skip(1).filter(|word| word != "--bench").collect();
    let flag = words.iter().position(|word| word == "--peer");
    let peer = flag.map(|at| words.drain(at..at + 2).nth(1).unwrap());
    let parts: [(&str, &dyn Fn()); _] = [
        ("latency", &|| latency::beside(peer.as_deref())),
        ("idle", &scenes::idle),
        ("scenes", &scenes::busiest),
        ("pixels", &scenes::pixels),
        ("sixel", &sixel::run),
        ("link", &scenes::slow_link),
        ("history", &history::run),
        ("saving", &history::saving),
        ("habit", &habit::run),
        ("lists", &word_lists::run),
        ("audio", &audio::run),
    ];
    for (name, run) in parts {
        if words.is_empty() || words.iter().any(|word| word == name) {
            println!("\n{name}");
            run();
        }
    }
}
