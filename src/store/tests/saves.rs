//! Games in progress.

use std::io::Write;

use super::*;
use crate::store::saves::path as save_path;

fn begun(actions: usize) -> Record {
    let actions = (0..actions).map(|at| format!("{at} click 123456 1234")).collect();
    Record { result: None, actions, clock: 200_000, ..sample::finished(0) }
}

fn save(store: &mut Store, record: &Record) -> Slot {
    let (mut slot, _) = store.claim(record).unwrap().unwrap();
    slot.save(record).unwrap();
    slot
}

#[test]
fn a_game_in_progress_belongs_to_one_copy_at_a_time() {
    let (folder, mut first) = store_with(&[]);
    let record = begun(1);
    let mut second = open(folder.path());
    let slot = save(&mut first, &record);
    assert!(!second.has_save(sample::GAME) && second.claim(&record).unwrap().is_none());
    drop(slot);
    assert_eq!(second.find_save(sample::GAME, None), Some(record));
}

#[test]
fn a_daily_has_one_place_whoever_begins_it() {
    let (folder, mut first) = store_with(&[]);
    let _slot = save(&mut first, &Record { result: None, ..daily(1, true) });
    assert!(open(folder.path()).claim(&daily(1, true)).unwrap().is_none());
}

#[test]
fn a_stray_copy_of_a_save_is_not_offered() {
    let (folder, mut store) = store_with(&[]);
    let record = begun(1);
    let path = save_path(folder.path(), &record);
    write(&path.with_extension("conflicted copy.toml"), &record).unwrap();
    assert_eq!(store.find_save(sample::GAME, None), None);
    assert!(!store.has_save(sample::GAME));
}

#[test]
fn saving_a_long_game_writes_only_what_was_added_and_all_of_it_reads_back() {
    let (folder, mut store) = store_with(&[]);
    let mut record = begun(183_000);
    let path = save_path(folder.path(), &record);
    let mut slot = save(&mut store, &record);
    let head = text(&path);
    let log = text(&slot::log_of(&path));
    record.actions.push("200000 miss".into());
    slot.save(&record).unwrap();
    assert!(head.len() > 4 << 20 && text(&path) == head);
    assert_eq!(text(&slot::log_of(&path)).strip_prefix(&log), Some("183000 200000 miss\n"));
    drop(slot);
    assert!(store.find_save(sample::GAME, None) == Some(record));
}

#[test]
fn half_a_line_in_the_log_is_dropped_and_play_goes_on_after_it() {
    let (folder, mut store) = store_with(&[]);
    let mut record = begun(1);
    let mut slot = save(&mut store, &record);
    record.actions.push("5 miss".into());
    slot.save(&record).unwrap();
    drop(slot);
    let log = slot::log_of(&save_path(folder.path(), &record));
    fs::File::options().append(true).open(log).unwrap().write_all(b"2 9 click 1").unwrap();
    let (mut slot, saved) = store.claim(&record).unwrap().unwrap();
    assert_eq!(saved.as_ref(), Some(&record));
    record.actions.push("7 miss".into());
    slot.save(&record).unwrap();
    drop(slot);
    assert_eq!(store.find_save(sample::GAME, None), Some(record));
}

#[test]
fn only_the_wanted_save_is_read() {
    let (folder, mut store) = store_with(&[]);
    let wanted = begun(1);
    let mut other = begun(1);
    other.setup.options.set("level", "hard");
    drop([&wanted, &other].map(|record| save(&mut store, record)));
    fs::write(save_path(folder.path(), &other), "").unwrap();
    assert!(store.has_save(sample::GAME));
    assert_eq!(store.find_save(sample::GAME, Some(&wanted.setup.options)), Some(wanted));
    assert_eq!(store.take_notices(), [""; 0]);
}

/// A daily with `moves`, saved one by one and left as a kill leaves it.
fn killed_daily(store: &mut Store, moves: usize) -> Record {
    let mut record = Record { result: None, actions: Vec::new(), ..daily(1, true) };
    let (mut slot, _) = store.claim(&record).unwrap().unwrap();
    for at in 0..moves {
        record.actions.push(format!("{at} guess"));
        slot.save(&record).unwrap();
    }
    record
}

fn resumed_moves(store: &mut Store) -> Result<usize, StoreError> {
    let fresh = Record { result: None, actions: Vec::new(), ..daily(1, true) };
    Ok(store.claim(&fresh)?.unwrap().1.map_or(0, |saved| saved.actions.len()))
}

#[test]
fn a_daily_keeps_its_moves_in_whatever_order_its_files_arrive() {
    let (there, mut other) = store_with(&[]);
    let record = killed_daily(&mut other, 3);
    for order in [["log", "toml", "bak"], ["log", "bak", "toml"], ["bak", "toml", "log"]] {
        let (here, mut store) = store_with(&[]);
        let mut has_log = false;
        for kind in order {
            let [from, to] =
                [&there, &here].map(|it| save_path(it.path(), &record).with_extension(kind));
            write_private(&to, &fs::read(from).unwrap()).unwrap();
            has_log |= kind == "log";
            assert_eq!(resumed_moves(&mut store).unwrap(), if has_log { 3 } else { 1 });
        }
    }
}

#[test]
fn a_log_of_format_2_waits_for_its_record() {
    let (folder, mut store) = store_with(&[]);
    let record = Record { result: None, actions: vec!["0 guess".into()], ..daily(1, true) };
    let path = save_path(folder.path(), &record);
    write_private(&slot::log_of(&path), b"1 5 guess\n").unwrap();
    assert!(matches!(resumed_moves(&mut store), Err(StoreError::Incomplete { .. })));
    write(&path, &record).unwrap();
    assert_eq!(resumed_moves(&mut store).unwrap(), 2);
}

#[test]
fn the_log_of_another_attempt_is_kept_and_not_mixed_in() {
    let (folder, mut store) = store_with(&[]);
    let path = save_path(folder.path(), &killed_daily(&mut store, 1));
    fs::write(slot::log_of(&path), "0 0 other\n1 5 other\n").unwrap();
    assert_eq!(resumed_moves(&mut store).unwrap(), 1);
    assert!(text(&path.with_extension("moves.damaged-1")).contains("1 5 other"));
}

#[test]
fn merging_a_folder_brings_its_games_and_saves_and_the_daily_that_is_further_on() {
    for (own_moves, expected) in [(0, 3), (1, 3), (5, 5)] {
        let (there, mut other) = store_with(&[4]);
        let practice = begun(2);
        drop(save(&mut other, &practice));
        killed_daily(&mut other, 3);
        let (_here, mut store) = store_with(&[9]);
        killed_daily(&mut store, own_moves);
        assert_eq!([(); 2].map(|()| store.merge(there.path()).unwrap()), [1, 0]);
        assert_eq!((top(&store), resumed_moves(&mut store).unwrap()), (vec![9, 4], expected));
        assert_eq!(store.find_save(sample::GAME, None), Some(practice));
        assert_eq!(resumed_moves(&mut other).unwrap(), 3);
    }
}
