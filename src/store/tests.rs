use std::{fs, path::Path};

use jiff::civil::date;
use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::engine::{Placing, Record, sample};

fn store_with(scores: &[u32]) -> (TempDir, Store) {
    let folder = TempDir::new().unwrap();
    let mut store = Store::open(folder.path());
    for &score in scores {
        store.finish(&sample::finished(score)).unwrap();
    }
    (folder, store)
}

fn top(store: &Store) -> Vec<u32> {
    store.boards().iter().flat_map(|board| &board.top).map(|entry| entry.score).collect()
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
    let store = Store::open(folder.path());
    assert_eq!(store.placing(&record), Some(Placing { rank: 12, of: 13 }));
    assert_eq!((top(&store).len(), store.records(None).count()), (10, 13));
}

#[test]
fn two_copies_keep_both_results_and_count_a_daily_once() {
    let (folder, mut first) = store_with(&[]);
    let mut second = Store::open(folder.path());
    first.finish(&daily(1, false)).unwrap();
    second.finish(&daily(1, true)).unwrap();
    assert_eq!((second.records(None).count(), top(&second)), (2, vec![0]));
    assert_eq!(second.streak(date(2026, 3, 1)).best, 0);
}

#[test]
fn a_finish_cut_short_is_completed_once_by_the_next_copy() {
    let (folder, mut store) = store_with(&[1]);
    let (record, incoming) = (sample::finished(2), folder.path().join("incoming.toml"));
    write(&incoming, &record).unwrap();
    assert_eq!(top(&Store::open(folder.path())), [2, 1]);
    // Cut short later: everything is counted, and only the move into the history is left.
    fs::rename(store.history.path(sample::GAME, &record.id), &incoming).unwrap();
    store.refresh();
    assert_eq!((top(&store), store.records(None).count()), (vec![2, 1], 2));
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
        let mut store = Store::open(folder.path());
        assert_eq!(top(&store), [5, 3]);
        assert!(store.take_notices()[0].contains("recovered"));
        assert_eq!(text(&path.with_added_extension(format!("damaged-{number}"))), damaged);
    }
}

#[test]
fn newer_scores_are_left_untouched_and_the_game_is_still_kept() {
    let (folder, _) = store_with(&[]);
    let path = folder.path().join("scores.toml");
    fs::write(&path, "version = 2\nshape = 'new'\n").unwrap();
    let mut store = Store::open(folder.path());
    assert!(store.take_notices()[0].contains("newer version"));
    assert!(matches!(store.finish(&sample::finished(1)), Err(StoreError::Newer { .. })));
    assert_eq!(
        (text(&path).as_str(), store.records(None).count()),
        ("version = 2\nshape = 'new'\n", 1)
    );
}

#[test]
fn a_game_in_progress_belongs_to_one_copy_at_a_time() {
    let (folder, mut first) = store_with(&[]);
    let mut second = Store::open(folder.path());
    let record = Record { result: None, ..daily(1, true) };
    let (slot, _) = first.claim(&record).unwrap().unwrap();
    slot.save_now(&record);
    assert!(second.saves().is_empty() && second.claim(&daily(1, true)).unwrap().is_none());
    drop(slot);
    assert_eq!(second.saves(), [record]);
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
    assert_eq!((here.streak(date(2026, 3, 3)).current, here.boards()[0].played), (3, 3));
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn any_name_survives_scores_and_an_export(name in any::<String>()) {
        let (folder, mut store) = store_with(&[]);
        let mut record = sample::finished(1);
        record.result.as_mut().unwrap().name.clone_from(&name);
        store.finish(&record).unwrap();
        let mut reopened = Store::open(folder.path());
        prop_assert_eq!(&reopened.boards()[0].top[0].name, &name);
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
    fs::write(&path, "version = 2").unwrap();
    assert!(store.finish(&daily(1, true)).is_err());
    fs::write(&path, good).unwrap();
    let store = Store::open(folder.path());
    assert_eq!((top(&store), store.streak(date(2026, 3, 1)).current), (vec![5, 1], 1));
}

#[test]
fn tallies_and_notes_of_dailies_come_back_from_the_history() {
    let (folder, mut store) = store_with(&[9; 11]);
    let played = daily(1, true);
    store.finish(&played).unwrap();
    fs::write(store.history.tally_path(sample::GAME, sample::MODE), "").unwrap();
    store.history.unmark_daily(&played);
    let last = sample::finished(0);
    store.finish(&last).unwrap();
    let store = Store::open(folder.path());
    assert_eq!(store.placing(&last), Some(Placing { rank: 13, of: 13 }));
    assert_eq!(store.played_daily(&played.setup).unwrap(), Some(played));
}

#[test]
fn an_imported_win_replaces_a_lost_or_damaged_daily_once() {
    for damaged in [false, true] {
        let ((_folder, mut store), lost) = (store_with(&[]), daily(1, false));
        store.finish(&lost).unwrap();
        if damaged {
            fs::write(store.history.path(sample::GAME, &lost.id), "").unwrap();
        }
        let wins = [daily(1, true), daily(1, true)];
        assert_eq!(store.import(wins.to_vec()).unwrap(), 2);
        assert_eq!(top(&store), [1]);
        assert_eq!(store.played_daily(&lost.setup).unwrap().as_ref(), Some(&wins[0]));
    }
}

#[test]
fn a_stray_copy_of_a_save_is_not_offered() {
    let (folder, mut store) = store_with(&[]);
    write(&folder.path().join("saves/conflicted copy.toml"), &sample::finished(1)).unwrap();
    assert!(store.saves().is_empty());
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
