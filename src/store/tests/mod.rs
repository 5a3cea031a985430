pub mod faults;
mod healing;
mod migration;
mod saves;
mod sequences;

use std::{
    fs,
    path::{Path, PathBuf},
};

use jiff::civil::date;
use proptest::prelude::*;
use tempfile::TempDir;

use super::{scores::Scores, summary::GameSummary, *};
use crate::engine::{Count, Medal, Merit, Placing, Record, Streak, sample};

const MEDAL: Medal = Medal { name: "Points", task: "Score", count: Count::Total, goal: 100 };

fn judge(record: &Record) -> Merit {
    let outcome = record.result.as_ref().unwrap().outcome;
    let (stars, feats) = (outcome.score.min(3) as u8, vec![(MEDAL, outcome.score)]);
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

fn store_with(scores: &[u32]) -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let mut store = open(folder.path());
    for &score in scores {
        store.finish(&sample::finished(score)).unwrap();
    }
    (folder, store)
}

fn top(store: &Store) -> Vec<u32> {
    store.scores().boards.iter().flat_map(|board| &board.top).map(|entry| entry.score).collect()
}

fn daily(day: i8, won: bool) -> Record {
    let mut record = sample::finished(won.into());
    record.setup.daily = Some(date(2026, 3, day));
    record.result.as_mut().unwrap().outcome.won = won;
    record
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
        (result.outcome.millis, result.finished_at) =
            (millis, jiff::Timestamp::from_second(second).unwrap());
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
    assert_eq!((top(&store).len(), store.records(None).unwrap().count()), (10, 13));
}

#[test]
fn two_copies_keep_both_results_and_count_a_daily_once() {
    let (folder, mut first) = store_with(&[]);
    let mut second = open(folder.path());
    first.finish(&daily(1, false)).unwrap();
    second.finish(&daily(1, true)).unwrap();
    assert_eq!((second.records(None).unwrap().count(), top(&second)), (2, vec![0]));
    assert_eq!(streak(&second, 1).best, 0);
}

#[test]
fn an_unranked_game_earns_stars_but_no_medal() {
    let ((_folder, mut store), mut seeded) = (store_with(&[2]), sample::finished(50));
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
    assert!(matches!(store.finish(&sample::finished(1)), Err(StoreError::Newer { .. })));
    assert_eq!(
        (text(&path).as_str(), store.records(None).unwrap().count()),
        ("version = 99\nshape = 'new'\n", 1)
    );
}

#[test]
fn importing_joins_streaks_from_two_machines() {
    let ((_here, mut here), (there, _)) = (store_with(&[]), store_with(&[]));
    here.finish(&daily(1, true)).unwrap();
    here.finish(&daily(2, true)).unwrap();
    let path = there.path().join("export.toml");
    Archive { records: vec![daily(2, true), daily(3, true)] }.write(&path).unwrap();
    assert_eq!(
        [(); 2].map(|()| here.import(Archive::read(&path).unwrap().records).unwrap()),
        [2, 0]
    );
    assert_eq!((streak(&here, 3).current, here.scores().boards[0].played), (3, 3));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn any_name_survives_scores_and_an_export(name in any::<String>()) {
        let (folder, mut store) = store_with(&[]);
        let mut record = sample::finished(1);
        record.result.as_mut().unwrap().name.clone_from(&name);
        store.finish(&record).unwrap();
        let mut reopened = open(folder.path());
        prop_assert_eq!(&reopened.scores().boards[0].top[0].name, &name);
        prop_assert!(reopened.take_notices().is_empty());
        let path = folder.path().join("export.toml");
        Archive { records: vec![record.clone()] }.write(&path).unwrap();
        prop_assert_eq!(Archive::read(&path).unwrap().records, [record]);
    }
}

#[test]
fn a_game_kept_while_the_scores_were_untouchable_is_counted_later() {
    let (folder, mut store) = store_with(&[5]);
    let path = folder.path().join("scores.toml");
    let good = text(&path);
    fs::write(&path, "version = 99").unwrap();
    assert!(store.finish(&daily(1, true)).is_err());
    fs::write(&path, good).unwrap();
    let store = open(folder.path());
    assert_eq!((top(&store), streak(&store, 1).current), (vec![5, 1], 1));
}

#[test]
fn an_imported_win_replaces_a_lost_or_damaged_daily_once() {
    for damaged in [false, true] {
        let ((_folder, mut store), lost) = (store_with(&[]), daily(1, false));
        store.finish(&lost).unwrap();
        if damaged {
            fs::write(place(&store, &lost), "").unwrap();
        }
        let wins = [daily(1, true), daily(1, true)];
        assert_eq!(store.import(wins.to_vec()).unwrap(), 2);
        assert_eq!(top(&store), [1]);
        assert_eq!(store.played_daily(&lost.setup).unwrap().as_ref(), Some(&wins[0]));
    }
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
