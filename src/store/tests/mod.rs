mod faults;
mod healing;
mod migration;
mod ranks;
mod saves;
mod sequences;

use std::{
    fs,
    path::{Path, PathBuf},
};

use jiff::{Timestamp, civil::date};
use proptest::prelude::*;
use tempfile::TempDir;

use super::{scores::Scores, summary::GameSummary, *};
use crate::engine::{Count, GameId, Medal, Merit, Placing, Record, Streak, sample};

const MEDAL: Medal = Medal { name: "Points", task: "Score", count: Count::Total, goal: 100 };

fn judge(record: &Record) -> Merit {
    let outcome = record.result.as_ref().unwrap().outcome;
    let stars = outcome.score.min(3) as u8;
    let feats = vec![(MEDAL, outcome.score)];
    Merit { stars, earns_streak: outcome.won, feats }
}

fn open(root: &Path) -> Store {
    Store::open(root, judge)
}

fn streak(store: &Store, day: i8) -> Streak {
    store.scores().streak(sample::GAME, date(2026, 3, day))
}

fn place(store: &Store, record: &Record) -> PathBuf {
    store.upkeep.history.path(&record.setup.game, &record.id)
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let inside = |path: PathBuf| if path.is_dir() { files_under(&path) } else { vec![path] };
    list(folder).unwrap().into_iter().flat_map(inside).collect()
}

/// As a sync tool does: it adds the files that are missing.
fn copy_new(from: &Path, to: &Path) {
    for path in files_under(from) {
        let target = to.join(path.strip_prefix(from).unwrap());
        if !target.exists() {
            fs::create_dir_all(target.parent().unwrap()).unwrap();
            fs::copy(path, target).unwrap();
        }
    }
}

fn store_of(games: &[Record]) -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let mut store = open(folder.path());
    for game in games {
        store.finish(game).unwrap();
    }
    (folder, store)
}

fn store_with(scores: &[u32]) -> (TempDir, Store) {
    store_of(&scores.iter().copied().map(sample::finished).collect::<Vec<_>>())
}

fn top(store: &Store) -> Vec<u32> {
    store.scores().boards.iter().flat_map(|board| &board.top).map(|entry| entry.score).collect()
}

fn daily(day: i8, won: bool) -> Record {
    let mut record = sample::finished(won.into());
    record.id = GameId::new(format!("2026-03-{day:02}T12:00Z").parse().unwrap());
    record.setup.daily = Some(date(2026, 3, day));
    record.result.as_mut().unwrap().outcome.won = won;
    record
}

fn records(store: &mut Store) -> Vec<Record> {
    store.records().unwrap().collect()
}

fn import(store: &mut Store, games: impl IntoIterator<Item = Record>) -> usize {
    store.import(games.into_iter().map(Ok)).unwrap()
}

fn export(store: &mut Store) -> Vec<u8> {
    let mut bytes = Vec::new();
    Export::of(store).unwrap().write(&mut bytes).unwrap();
    bytes
}

fn read_export(bytes: &[u8]) -> Result<Vec<Record>, StoreError> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    Archive::open(file.path())?.games()?.collect()
}

fn text(path: &Path) -> String {
    fs::read_to_string(path).unwrap()
}

#[test]
fn ties_go_to_the_faster_and_then_the_earlier_game() {
    let (_folder, mut store) = store_with(&[]);
    let games = [(900, 5), (900, 4), (800, 6)].map(|(millis, second)| {
        let mut record = sample::finished(7);
        let result = record.result.as_mut().unwrap();
        result.outcome.millis = millis;
        result.finished_at = Timestamp::from_second(second).unwrap();
        store.finish(&record).unwrap();
        record
    });
    assert_eq!(games.map(|game| store.placing(&game).unwrap().rank), [3, 2, 1]);
}

#[test]
fn a_game_below_the_top_ten_is_kept_and_ranked() {
    let (folder, mut store) = store_with(&[20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 1]);
    let record = sample::finished(5);
    store.finish(&record).unwrap();
    store.finish(&record).unwrap();
    let mut store = open(folder.path());
    assert_eq!(store.placing(&record), Some(Placing { rank: 12, of: 13 }));
    assert_eq!((top(&store).len(), records(&mut store).len()), (10, 13));
}

#[test]
fn two_copies_keep_both_results_and_count_a_daily_once() {
    let (folder, mut first) = store_with(&[]);
    let mut second = open(folder.path());
    first.finish(&daily(1, false)).unwrap();
    second.finish(&daily(1, true)).unwrap();
    assert_eq!((records(&mut second).len(), second.scores().boards[0].played), (2, 1));
}

#[test]
fn an_unranked_game_earns_stars_but_no_medal() {
    let (_folder, mut store) = store_with(&[2]);
    let mut seeded = sample::finished(50);
    seeded.setup.ranked = false;
    store.finish(&seeded).unwrap();
    let summary = store.game(sample::GAME);
    assert_eq!((summary.stars, summary.feats[MEDAL.name]), (5, 2));
}

#[test]
fn scores_cut_anywhere_or_oversized_are_kept_and_recovered() {
    let (folder, _) = store_with(&[3, 5]);
    let path = folder.path().join("scores.toml");
    let whole = text(&path);
    let cuts = whole.trim_end().match_indices(['\n', '=']).map(|(at, _)| whole[..at].to_owned());
    let others =
        [String::new(), "#".repeat(5 << 20), format!("version = 1\na = {}", "[".repeat(50_000))];
    for (number, damaged) in (1..).zip(cuts.chain(others)) {
        fs::write(&path, &damaged).unwrap();
        let mut store = open(folder.path());
        assert_eq!(top(&store), [5, 3]);
        assert!(store.take_notices()[0].contains("recovered"));
        assert_eq!(text(&path.with_added_extension(format!("damaged-{number}"))), damaged);
    }
}

#[test]
fn newer_scores_are_left_untouched_and_the_game_is_still_kept() {
    let (folder, _) = store_with(&[]);
    let path = folder.path().join("scores.toml");
    fs::write(&path, "version = 99\nshape = 'new'\n").unwrap();
    let mut store = open(folder.path());
    assert!(store.take_notices()[0].contains("newer version"));
    store.finish(&sample::finished(1)).unwrap();
    assert_eq!(
        (text(&path).as_str(), records(&mut store).len()),
        ("version = 99\nshape = 'new'\n", 1)
    );
}

#[test]
fn importing_joins_streaks_from_two_machines() {
    let (_here, mut here) = store_of(&[daily(1, true), daily(2, true)]);
    let there = [daily(2, true), daily(3, true)];
    assert_eq!([(); 2].map(|()| import(&mut here, there.clone())), [2, 0]);
    assert_eq!((streak(&here, 3).current, here.scores().boards[0].played), (3, 3));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn any_name_survives_scores_and_an_export(name in any::<String>()) {
        let name = name.replace(crate::engine::is_unprintable, "");
        let (folder, mut store) = store_with(&[]);
        let mut record = sample::finished(1);
        record.result.as_mut().unwrap().name.clone_from(&name);
        store.finish(&record).unwrap();
        let mut reopened = open(folder.path());
        prop_assert_eq!(&reopened.scores().boards[0].top[0].name, &name);
        prop_assert!(reopened.take_notices().is_empty());
        prop_assert_eq!(read_export(&export(&mut reopened)).unwrap(), [record]);
    }
}

#[test]
fn a_game_kept_while_the_scores_were_untouchable_is_counted_later() {
    let (folder, mut store) = store_with(&[5]);
    let path = folder.path().join("scores.toml");
    let good = text(&path);
    fs::write(&path, "version = 99").unwrap();
    store.finish(&daily(1, true)).unwrap();
    assert!(store.take_notices()[0].contains("newer version"));
    fs::write(&path, good).unwrap();
    let store = open(folder.path());
    assert_eq!((top(&store), streak(&store, 1).current), (vec![5, 1], 1));
}

#[test]
fn an_export_reads_the_same_however_it_was_saved() {
    let (_folder, mut store) = store_with(&[1, 2]);
    let clean = String::from_utf8(export(&mut store)).unwrap();
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [clean.as_bytes(), clean.trim_end().as_bytes(), windows.as_bytes(), &utf16] {
        assert_eq!(read_export(bytes).unwrap(), records(&mut store));
    }
    let latin1: Vec<u8> = clean.replace("Ann", "Zoë").chars().map(|letter| letter as u8).collect();
    assert!(read_export(&latin1).unwrap_err().to_string().contains("not UTF-8"));
}

#[test]
fn a_record_with_millions_of_values_is_refused_before_it_is_parsed() {
    let body = format!("actions = [{}]\n", "1,".repeat(600_000));
    let path = Path::new("game.toml");
    let replay = document::parse::<Record>(path, &format!("version = 3\n{body}")).unwrap_err();
    let export = format!("version = 3\ngames = 1\n[[game]]\n{body}");
    for error in [replay, read_export(export.as_bytes()).unwrap_err()] {
        assert!(error.to_string().contains("too many values"), "{error}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_filesystem_that_cannot_sync_is_no_failure() {
    let device = fs::File::create("/dev/null").unwrap();
    assert!(device.sync_data().is_err() && file::sync(&device).is_ok());
}

#[cfg(unix)]
#[test]
fn writing_through_a_link_keeps_the_link() {
    let folder = TempDir::new().unwrap();
    let [target, link] = ["target", "link"].map(|name| folder.path().join(name));
    fs::write(&target, "old").unwrap();
    std::os::unix::fs::symlink(&target, &link).unwrap();
    write_private(&link, b"new").unwrap();
    assert!(link.is_symlink() && text(&target) == "new");
}

#[test]
fn a_file_that_is_held_for_a_moment_is_tried_again() {
    let mut refusals = 3;
    let attempt = || {
        refusals -= 1;
        if refusals < 0 { Ok(()) } else { Err(std::io::ErrorKind::PermissionDenied.into()) }
    };
    assert!(file::retry(|_| true, attempt).is_ok());
}
