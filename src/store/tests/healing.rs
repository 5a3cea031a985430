//! The folder mends itself after damage, litter, a second machine and a full disk.

use std::time::{Duration, SystemTime};

use super::{
    faults::{Fault, suffer},
    *,
};

fn three_wins() -> (TempDir, Store, Vec<Record>) {
    let ((folder, mut store), wins) = (store_with(&[]), [1, 2, 3].map(|day| daily(day, true)));
    for win in &wins {
        store.finish(win).unwrap();
    }
    (folder, store, wins.into())
}

#[test]
fn a_daily_won_while_another_copy_has_the_lock_counts_at_once_and_for_good() {
    let (folder, mut store) = store_with(&[5]);
    let (lock, win) = (try_lock(&folder.path().join("lock")).unwrap(), daily(1, true));
    store.finish(&win).unwrap();
    assert_eq!(
        (store.placing(&win), streak(&store, 1).current),
        (Some(Placing { rank: 2, of: 2 }), 1)
    );
    assert_eq!(open(folder.path()).played_daily(&win.setup).unwrap(), Some(win.clone()));
    assert_eq!(glance(folder.path(), judge, date(2026, 3, 1)).unwrap().1.len(), 1);
    drop((store, lock));
    let store = open(folder.path());
    assert!(place(&store, &win).exists() && top(&store) == [5, 1]);
}

#[test]
fn an_import_repairs_an_emptied_file() {
    for noticed in [false, true] {
        let (folder, store, wins) = three_wins();
        fs::write(place(&store, &wins[1]), "").unwrap();
        if noticed {
            fingerprint::forget(folder.path());
        }
        let mut store = open(folder.path());
        assert_eq!(store.take_notices().len(), usize::from(noticed));
        assert_eq!(store.import(wins.clone()).unwrap(), 1);
        assert_eq!(store.record(sample::GAME, &wins[1].id).unwrap(), wins[1]);
        assert_eq!(streak(&store, 3).current, 3);
    }
}

#[test]
fn history_that_arrives_without_its_scores_is_counted() {
    let ((there, _, _), (here, mut store)) = (three_wins(), store_with(&[]));
    store.finish(&daily(4, true)).unwrap();
    copy_new(&there.path().join("history"), &here.path().join("history"));
    assert_eq!(glance(here.path(), judge, date(2026, 3, 4)).unwrap().0.current, 4);
    store.refresh();
    assert_eq!(streak(&store, 4).current, 4);
}

#[test]
fn a_file_that_arrives_during_a_rebuild_is_noticed() {
    let (folder, store) = store_with(&[1]);
    let (before, late) = (fingerprint::Fingerprint::of_history(folder.path()), sample::finished(2));
    write(&place(&store, &late), &late).unwrap();
    before.unwrap().keep(folder.path()).unwrap();
    assert_eq!(top(&open(folder.path())), [2, 1]);
}

#[test]
fn one_id_is_one_game_and_litter_is_ignored() {
    let (folder, store, wins) = three_wins();
    let (file, id, history) = (place(&store, &wins[0]), &wins[0].id, folder.path().join("history"));
    fs::copy(&file, file.with_file_name(format!("{id} (conflicted copy).toml"))).unwrap();
    copy_new(&history.join(sample::GAME), &history.join("sample (conflicted copy)"));
    copy_new(&history.join(sample::GAME), &history.join("sample-2"));
    for inner in ["history", "history/sample", "summary", "saves", "incoming"] {
        for litter in [&format!("._{id}.toml"), ".DS_Store", "Thumbs.db", "README"] {
            file::write_unsynced(&folder.path().join(inner).join(litter), "\0\u{5}").unwrap();
        }
    }
    let mut store = open(folder.path());
    assert_eq!((store.scores().games, store.take_notices()), (3, vec![]));
    assert_eq!(store.records(None).unwrap().map(Result::unwrap).count(), 3);
}

#[test]
fn a_disk_that_fills_at_any_step_of_a_finish_still_ranks_the_game_once() {
    for steps in 0.. {
        let ((folder, mut store), record) = (store_with(&[3, 5]), sample::finished(4));
        let filled = suffer(Fault::FullDisk, steps, || {
            let _ = store.finish(&record);
            store.refresh();
            assert_eq!((top(&store), store.placing(&record).unwrap().rank), (vec![5, 4, 3], 2));
        });
        store.flush().unwrap();
        assert_eq!(top(&open(folder.path())), [5, 4, 3]);
        if !filled {
            break;
        }
    }
}

#[test]
fn a_kill_while_naming_leaves_the_top_ten_and_the_history_agreeing() {
    for steps in 0.. {
        let ((folder, mut store), mut record) = (store_with(&[]), sample::finished(4));
        store.finish(&record).unwrap();
        record.result.as_mut().unwrap().name = "Bea".into();
        let killed = suffer(Fault::Kill, steps, || drop(store.finish(&record)));
        let store = open(folder.path());
        let stored = store.record(sample::GAME, &record.id).unwrap().result.unwrap().name;
        assert_eq!(store.scores().boards[0].top[0].name, stored);
        assert_eq!(stored == "Bea", steps > 0);
        if !killed {
            break;
        }
    }
}

#[test]
fn a_damaged_summary_is_rebuilt_and_a_newer_one_is_left_untouched() {
    for content in ["", "version = 99\n"] {
        let (folder, mut store) = store_with(&[9; 11]);
        let (path, last) = (folder.path().join("summary/sample.toml"), sample::finished(0));
        fs::write(&path, content).unwrap();
        assert_eq!(store.finish(&last).is_ok(), content.is_empty());
        assert_eq!(open(folder.path()).placing(&last), Some(Placing { rank: 12, of: 12 }));
        assert_eq!(text(&path) == content, !content.is_empty());
    }
}

#[test]
fn a_damaged_newcomer_does_not_replace_a_good_file() {
    let (folder, store, wins) = three_wins();
    fs::write(store.upkeep.history.incoming_path(sample::GAME, &wins[0].id), "vers").unwrap();
    let mut store = open(folder.path());
    assert!(store.take_notices()[0].contains("was damaged"));
    assert_eq!(store.record(sample::GAME, &wins[0].id).unwrap(), wins[0]);
}

#[test]
fn what_a_killed_writer_left_is_removed() {
    let (folder, _) = store_with(&[1]);
    let strays = ["", "incoming", "history/sample", "summary"]
        .map(|inner| folder.path().join(inner).join(".writing-abc"));
    for stray in &strays {
        let file = fs::File::create(stray).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_mins(1)).unwrap();
    }
    let live = folder.path().join("incoming/.writing-now");
    fs::write(&live, "").unwrap();
    open(folder.path());
    assert!(strays.iter().all(|stray| !stray.exists()) && live.exists());
}

#[test]
fn play_goes_on_during_a_long_rebuild_and_picks_up_its_result() {
    static GATE: std::sync::RwLock<()> = std::sync::RwLock::new(());
    let held_up = |record: &Record| {
        let is_old = record.result.as_ref().is_some_and(|result| result.outcome.score == 7);
        let _passed = is_old.then(|| GATE.read());
        judge(record)
    };
    let ((folder, _), record) = (store_with(&[7]), sample::finished(2));
    let (mut store, gate) = (Store::open_for_play(folder.path(), held_up), GATE.write());
    fingerprint::forget(folder.path());
    store.finish(&record).unwrap();
    store.after_frame().unwrap();
    assert_eq!(store.placing(&record), Some(Placing { rank: 2, of: 2 }));
    drop(gate);
    while !place(&store, &record).exists() || store.rebuilding.is_some() {
        store.refresh();
    }
    assert_eq!(top(&store), [7, 2]);
}

#[test]
fn in_play_a_game_is_safe_and_ranked_at_once_and_the_summaries_follow_the_frame() {
    let ((folder, _), record) = (store_with(&[7]), sample::finished(9));
    let (mut store, path) =
        (Store::open_for_play(folder.path(), judge), folder.path().join("scores.toml"));
    let before = text(&path);
    store.finish(&record).unwrap();
    assert!(store.is_on_disk(&record) && top(&store) == [9, 7] && text(&path) == before);
    store.after_frame().unwrap();
    assert!(top(&store) == [9, 7] && text(&path).contains("score = 9"));
}

#[test]
fn a_daily_that_another_machine_played_meanwhile_is_unranked_before_it_is_shown() {
    let ((folder, _, _), second) = (three_wins(), daily(1, true));
    let mut store = Store::open_for_play(folder.path(), judge);
    store.finish(&second).unwrap();
    assert!(!store.record(sample::GAME, &second.id).unwrap().setup.ranked);
}
