//! Whether a long past slows play: 100,000 stored games, 1,000 abandoned saves, a very long game.

use std::{
    fmt::Write,
    fs,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use jiff::{Timestamp, ToSpan};

use crate::{
    Home,
    figures::{BINARY, Process, peak_mib, percentile},
    latency::{LAUNCHES, first_frame},
};

const GAMES: usize = 100_000;
const SAVES: usize = 1000;
const FINISHES: usize = 31;
const KEYS: usize = 40;
const GAME: &str = "shape-shift --level easy";

pub fn id_at(started: Timestamp, number: usize) -> String {
    format!("{}-{number:08x}", started.strftime("%Y%m%d-%H%M%S"))
}

/// Ids a quarter of an hour apart.
fn id(number: usize) -> String {
    id_at(Timestamp::UNIX_EPOCH + (number as i64 * 15).minutes(), number)
}

/// Writes an export of real games of all five, again and again.
fn write_export(home: &Home, count: usize) -> PathBuf {
    let export = include_str!("../../tests/format-1/export.toml");
    let games: Vec<&str> =
        export.split("[[game]]\n").skip(1).filter(|game| !game.contains("daily")).collect();
    let mut text = format!("version = 1\ngames = {count}\n\n");
    for (number, game) in games.iter().cycle().take(count).enumerate() {
        let (_id, rest) = game.split_once('\n').unwrap();
        let _ = write!(text, "[[game]]\nid = \"{}\"\n{rest}", id(number));
    }
    let path = home.0.path().join("export.toml");
    fs::write(&path, text).unwrap();
    path
}

/// Starts `import` or `export` with a file.
fn start(home: &Home, verb: &str, file: &Path) -> Process {
    let mut command = Command::new(BINARY);
    command.arg(verb).arg(file).arg("--data-dir").arg(home.data()).stdout(Stdio::null());
    Process(command.spawn().unwrap())
}

/// The time and the memory of an import and an export, for a tenth of the games and for all.
fn transfer() {
    for count in [GAMES / 10, GAMES] {
        let home = Home::new();
        let import = write_export(&home, count);
        for (verb, file) in [("import", import), ("export", home.0.path().join("all.toml"))] {
            let began = Instant::now();
            let mut process = start(&home, verb, &file);
            let mut peak: f64 = 0.0;
            while process.0.try_wait().unwrap().is_none() {
                peak = peak.max(peak_mib(process.0.id()));
                thread::sleep(Duration::from_millis(10));
            }
            assert!(process.0.wait().unwrap().success());
            let seconds = began.elapsed().as_secs_f64();
            println!("  {verb} of {count} games: {seconds:.1} s, {peak:.0} MiB");
        }
    }
}

/// Writes real saves of all five as format 1 did. The next launch moves them into place.
fn abandon_games(home: &Home) {
    let fixtures = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1/data/saves");
    let mut saves = Vec::new();
    for path in fs::read_dir(fixtures).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_name().unwrap().to_str().unwrap();
        if let [game, id, "toml"] = name.split('.').collect::<Vec<_>>()[..] {
            saves.push((game.to_owned(), id.to_owned(), fs::read_to_string(&path).unwrap()));
        }
    }
    let folder = home.data().join("saves");
    fs::create_dir_all(&folder).unwrap();
    for (number, (game, old, text)) in (GAMES..).zip(saves.iter().cycle().take(SAVES)) {
        for ending in ["toml", "bak"] {
            let path = folder.join(format!("{game}.{}.{ending}", id(number)));
            fs::write(path, text.replace(old, &id(number))).unwrap();
        }
    }
    first_frame(home.play(""));
}

/// From `Give up` to the next frame, which waits until the game is stored.
fn finish(home: &Home) -> Duration {
    let mut game = home.play(GAME);
    game.see("Round 1");
    game.send("\x1b");
    game.see("Paused");
    game.send("\x1b[B\x1b[B");
    game.answer_time("\r")
}

fn compare(label: &str, times: &[[Duration; 2]]) {
    let [few, many] = [0, 1].map(|side| percentile(times.iter().map(|pair| pair[side]), 0.5));
    println!("  {label}: {many:.2} ms against {few:.2} ms, {:.2}x", many / few);
}

/// Finishes games for as long as the import holds the lock.
fn import_while_playing(home: &Home) {
    let export = write_export(home, GAMES);
    let began = Instant::now();
    let mut import = start(home, "import", &export);
    let mut is_running = || import.0.try_wait().unwrap().is_none();
    while is_running() && !home.data().join("history").exists() {
        thread::sleep(Duration::from_millis(20));
    }
    let times: Vec<_> = std::iter::from_fn(|| is_running().then(|| finish(home))).collect();
    assert!(import.0.wait().unwrap().success());
    println!("  importing {GAMES} games: {:.1} s", began.elapsed().as_secs_f64());
    let [median, worst] = [0.5, 1.0].map(|share| percentile(times.iter().copied(), share));
    println!(
        "  {} games finished meanwhile: median {median:.2} ms, worst {worst:.2} ms",
        times.len()
    );
    first_frame(home.play(""));
    let scores = fs::read_to_string(home.data().join("scores.toml")).unwrap();
    assert!(scores.contains(&format!("games = {}\n", GAMES + times.len())), "a game was lost");
}

pub fn run() {
    transfer();
    let veteran = Home::new();
    let newcomer = Home::new();
    import_while_playing(&veteran);
    abandon_games(&veteran);
    for (label, arguments) in [("launching the menu", ""), ("launching a game", "numble")] {
        let launch = |_| [&newcomer, &veteran].map(|home| first_frame(home.play(arguments)));
        compare(label, &(0..LAUNCHES).map(launch).collect::<Vec<_>>());
    }
    let finishes: Vec<_> = (0..FINISHES).map(|_| [&Home::new(), &veteran].map(finish)).collect();
    compare("finishing a game", &finishes);
}

/// A round of Numble in which a digit has been typed and erased until it has `actions`.
fn long_game(actions: usize) -> Home {
    let home = Home::new();
    let mut game = home.play("numble --practice");
    game.see("Try 1/10");
    game.send("1");
    game.see("1 _ _ _");
    let folder = home.data().join("saves/numble");
    let is_save = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "toml");
    let save = loop {
        game.wait(Duration::from_millis(20));
        let entries = fs::read_dir(&folder).into_iter().flatten().flatten();
        if let Some(save) = entries.map(|entry| entry.path()).find(is_save) {
            break save;
        }
    };
    drop(game);
    let mut record: toml::Table = fs::read_to_string(&save).unwrap().parse().unwrap();
    let typed = ["0 enter 1", "0 enter 12"].into_iter().cycle().take(actions);
    record["actions"] = typed.collect::<Vec<_>>().into();
    fs::write(&save, record.to_string()).unwrap();
    fs::remove_file(save.with_extension("log")).unwrap();
    home
}

/// From a key to its frame, which waits until the action is saved.
pub fn saving() {
    let homes = [100, 100_000].map(long_game);
    let mut games = homes.each_ref().map(|home| home.play("numble --practice"));
    for game in &mut games {
        game.see("1 2 _ _");
    }
    let keys = ["\x7f", "2"].into_iter().cycle().take(KEYS);
    let times: Vec<_> =
        keys.map(|key| games.each_mut().map(|game| game.answer_time(key))).collect();
    compare("the 100,000th action, against the 100th", &times);
}
