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
    let ((folder, mut first), record) = (store_with(&[]), begun(1));
    let (mut second, slot) = (open(folder.path()), save(&mut first, &record));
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
    let ((folder, mut store), record) = (store_with(&[]), begun(1));
    let path = save_path(folder.path(), &record);
    write(&path.with_extension("conflicted copy.toml"), &record).unwrap();
    assert_eq!(store.find_save(sample::GAME, None), None);
    assert!(!store.has_save(sample::GAME));
}

#[test]
fn saving_a_long_game_writes_only_what_was_added_and_all_of_it_reads_back() {
    let ((folder, mut store), mut record) = (store_with(&[]), begun(183_000));
    let path = save_path(folder.path(), &record);
    let mut slot = save(&mut store, &record);
    let head = text(&path);
    record.actions.push("200000 miss".into());
    slot.save(&record).unwrap();
    assert!(head.len() > 4 << 20 && text(&path) == head);
    assert_eq!(text(&slot::log_of(&path)), "183000 200000 miss\n");
    drop(slot);
    assert!(store.find_save(sample::GAME, None) == Some(record));
}

#[test]
fn half_a_line_in_the_log_is_dropped_and_play_goes_on_after_it() {
    let ((folder, mut store), mut record) = (store_with(&[]), begun(1));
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
    let ((folder, mut store), wanted) = (store_with(&[]), begun(1));
    let mut other = begun(1);
    other.setup.options.set("level", "hard");
    drop([&wanted, &other].map(|record| save(&mut store, record)));
    fs::write(save_path(folder.path(), &other), "").unwrap();
    assert!(store.has_save(sample::GAME));
    assert_eq!(store.find_save(sample::GAME, Some(&wanted.setup.options)), Some(wanted));
    assert_eq!(store.take_notices(), [""; 0]);
}
