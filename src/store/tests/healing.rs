//! The folder mends itself after damage, litter, a second machine and a full disk.

use std::time::{Duration, SystemTime};

use super::{
    faults::{STEPS, with_full_disk, with_kill},
    *,
};

fn three_wins() -> (TempDir, Store, Vec<Record>) {
    let wins = [1, 2, 3].map(|day| daily(day, true));
    let (folder, store) = store_of(&wins);
    (folder, store, wins.into())
}

#[test]
fn a_daily_won_while_another_copy_has_the_lock_counts_at_once_and_for_good() {
    let (folder, mut store) = store_with(&[5]);
    let lock = try_lock(&folder.path().join("lock")).unwrap();
    let win = daily(1, true);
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
        assert_eq!(import(&mut store, wins.clone()), 1);
        assert_eq!(store.record(sample::GAME, &wins[1].id).unwrap(), wins[1]);
        assert_eq!(streak(&store, 3).current, 3);
    }
}

#[test]
fn history_that_arrives_without_its_scores_is_counted() {
    let (there, _, _) = three_wins();
    let (here, mut store) = store_of(&[daily(4, true)]);
    copy_new(&there.path().join("history"), &here.path().join("history"));
    assert_eq!(glance(here.path(), judge, date(2026, 3, 4)).unwrap().0.current, 4);
    store.refresh();
    assert_eq!(streak(&store, 4).current, 4);
}

#[test]
fn a_file_that_arrives_during_a_rebuild_is_noticed() {
    let (folder, store) = store_with(&[1]);
    let before = fingerprint::Fingerprint::of_history(folder.path());
    let late = sample::finished(2);
    write(&place(&store, &late), &late).unwrap();
    before.unwrap().keep(folder.path(), &[]).unwrap();
    assert_eq!(top(&open(folder.path())), [2, 1]);
}

#[test]
fn one_id_is_one_game_and_litter_is_ignored() {
    let (folder, store, wins) = three_wins();
    let file = place(&store, &wins[0]);
    let id = &wins[0].id;
    let history = folder.path().join("history");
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
    assert_eq!(records(&mut store).len(), 3);
}

#[test]
fn a_disk_that_fills_at_any_step_of_a_finish_still_ranks_the_game_once() {
    for step in STEPS {
        let (folder, mut store) = store_with(&[3, 5]);
        let record = sample::finished(4);
        with_full_disk(folder.path(), step, || {
            assert_eq!(store.finish(&record).is_err(), step == "incoming");
            store.refresh();
            assert_eq!((top(&store), store.placing(&record).unwrap().rank), (vec![5, 4, 3], 2));
        });
        store.flush().unwrap();
        assert_eq!(top(&open(folder.path())), [5, 4, 3]);
    }
}

#[test]
fn a_kill_while_naming_leaves_the_top_ten_and_the_history_agreeing() {
    for step in STEPS {
        let (folder, mut store) = store_with(&[]);
        let mut record = sample::finished(4);
        store.finish(&record).unwrap();
        record.result.as_mut().unwrap().name = "Bea".into();
        with_kill(folder.path(), step, || drop(store.finish(&record)));
        let store = open(folder.path());
        let stored = store.record(sample::GAME, &record.id).unwrap().result.unwrap().name;
        assert_eq!(store.scores().boards[0].top[0].name, stored);
        assert_eq!(stored == "Bea", step != "incoming");
    }
}

#[test]
fn a_record_that_is_cut_anywhere_and_completed_in_place_is_counted() {
    let mut win = daily(1, true);
    win.result.as_mut().unwrap().outcome.tries = Some(3);
    let whole = render(Path::new("win"), &win).unwrap();
    for length in (0..whole.len() - 1).rev().step_by(7) {
        let (folder, store) = store_with(&[]);
        write_private(&place(&store, &win), &whole.as_bytes()[..length]).unwrap();
        let mut store = open(folder.path());
        assert_eq!((store.scores().games, store.take_notices().len()), (0, 1));
        store.finish(&sample::finished(2)).unwrap();
        fs::write(place(&store, &win), &whole).unwrap();
        let mut store = open(folder.path());
        assert_eq!(store.played_daily(&win.setup).unwrap().as_ref(), Some(&win));
        assert_eq!(streak(&store, 1).current, 1);
    }
}

#[test]
fn a_record_that_cannot_be_read_is_named_once_and_the_rest_works() {
    let (folder, store, wins) = three_wins();
    // Permissions would not stop a test that runs as root, but a folder cannot be read either.
    let path = place(&store, &wins[0]);
    fs::remove_file(&path).unwrap();
    fs::create_dir(&path).unwrap();
    let mut store = open(folder.path());
    store.finish(&daily(4, true)).unwrap();
    assert_eq!(read_export(&export(&mut store)).unwrap().len(), 3);
    let notices = store.take_notices();
    assert!(notices.len() == 1 && notices[0].contains(&file::name_of(&path)), "{notices:?}");
    assert_eq!(check_folder(folder.path()).unwrap_err().path(), path);
}

#[test]
fn files_of_another_account_are_told_once_with_their_mend() {
    let (_folder, mut store) = store_with(&[]);
    for name in ["a.toml", "b.toml"] {
        let denied = std::io::ErrorKind::PermissionDenied.into();
        store.tell(&StoreError::io("read", Path::new(name))(denied));
    }
    let notices = store.take_notices();
    assert!(notices.len() == 1 && notices[0].contains("a.toml") && notices[0].contains("chown"));
}

#[test]
fn a_glance_after_a_sync_judges_only_the_games_that_matter() {
    let (folder, mut store) = store_with(&[]);
    (1..=20).for_each(|day| store.finish(&daily(day, true)).unwrap());
    for late in [daily(21, true), daily(22, true), sample::finished(9)] {
        write(&place(&store, &late), &late).unwrap();
    }
    let only_the_latest = |record: &Record| {
        assert!(record.setup.daily > Some(date(2026, 3, 20)));
        judge(record)
    };
    let (streak, played) = glance(folder.path(), only_the_latest, date(2026, 3, 22)).unwrap();
    assert_eq!((streak.current, played.len()), (22, 1));
}

#[test]
fn a_damaged_summary_is_rebuilt_and_a_newer_one_is_left_untouched() {
    for content in ["", "version = 99\n"] {
        let (folder, mut store) = store_with(&[9; 11]);
        let path = folder.path().join("summary/sample.toml");
        let last = sample::finished(1);
        fs::write(&path, content).unwrap();
        store.finish(&last).unwrap();
        assert_eq!(store.take_notices().is_empty(), content.is_empty());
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
    let (folder, _) = store_with(&[7]);
    let record = sample::finished(2);
    let mut store = Store::open_for_play(folder.path(), held_up);
    let gate = GATE.write();
    fingerprint::forget(folder.path());
    store.finish(&record).unwrap();
    store.after_frame();
    assert_eq!(store.placing(&record), Some(Placing { rank: 2, of: 2 }));
    drop(gate);
    while !place(&store, &record).exists() || store.rebuilding.is_some() {
        store.refresh();
    }
    assert_eq!(top(&store), [7, 2]);
}

#[test]
fn in_play_a_game_is_safe_and_ranked_at_once_and_the_summaries_follow_the_frame() {
    let (folder, _) = store_with(&[7]);
    let record = sample::finished(9);
    let mut store = Store::open_for_play(folder.path(), judge);
    let path = folder.path().join("scores.toml");
    let before = text(&path);
    store.finish(&record).unwrap();
    assert!(store.is_on_disk(&record) && top(&store) == [9, 7] && text(&path) == before);
    store.after_frame();
    assert!(top(&store) == [9, 7] && text(&path).contains("score = 9"));
}

#[test]
fn a_daily_that_another_machine_played_meanwhile_is_unranked_before_it_is_shown() {
    let (folder, _, _) = three_wins();
    let mut second = daily(1, true);
    second.result.as_mut().unwrap().finished_at = Timestamp::MAX;
    let mut store = Store::open_for_play(folder.path(), judge);
    store.finish(&second).unwrap();
    assert_eq!(store.placing(&second), None);
}
