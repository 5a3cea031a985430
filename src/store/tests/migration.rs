//! Folders that the first release wrote.

use super::{
    faults::{STEPS, with_kill},
    *,
};
use crate::games;

fn of_format_1(name: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    copy_new(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/format-1").join(name),
        folder.path(),
    );
    folder
}

/// Everything that the player can get at, once the folder has been opened without a complaint.
fn holdings(root: &Path) -> (Scores, Vec<Record>, Vec<Record>) {
    let mut store = Store::open(root, games::judge);
    let finished = records(&mut store);
    let saves = files_under(&root.join("saves")).into_iter().filter(|path| file::is_toml(path));
    let resumed = |path: PathBuf| store.claim(&read(&path).unwrap()?).unwrap()?.1;
    let saves = saves.map(resumed).collect::<Option<_>>().unwrap();
    assert_eq!(store.take_notices(), [""; 0]);
    (store.scores().clone(), finished, saves)
}

/// Each move of the migration, in its order: the finished games, and then each save after its backup.
fn moves(name: &str) -> Vec<(PathBuf, PathBuf)> {
    let folder = of_format_1(name);
    let root = folder.path();
    let mut moves = Vec::new();
    for path in files_under(&root.join("history")) {
        if let Ok(Some(record)) = history::read(&path) {
            moves.push((path, history::History::new(root).path_of(&record)));
        }
    }
    for path in files_under(&root.join("saves")).into_iter().filter(|path| file::is_toml(path)) {
        let place = crate::store::saves::path(root, &read(&path).unwrap().unwrap());
        moves.push((path.with_extension("bak"), place.with_extension("bak")));
        moves.push((path, place));
    }
    let relative = |path: PathBuf| path.strip_prefix(root).unwrap().to_owned();
    moves.into_iter().map(|(from, to)| (relative(from), relative(to))).collect()
}

#[test]
fn a_kill_or_a_full_disk_at_any_step_of_the_migration_loses_nothing() {
    for (name, counts) in
        [("data", (8, 5)), ("host/players/ann", (1, 2)), ("host/players/bob", (1, 1))]
    {
        let whole = holdings(of_format_1(name).path());
        assert_eq!((whole.1.len(), whole.2.len()), counts);
        let moves = moves(name);
        for done in 1..=moves.len() {
            let folder = of_format_1(name);
            for (from, to) in &moves[..done] {
                file::relocate(&folder.path().join(from), &folder.path().join(to)).unwrap();
            }
            assert_eq!(holdings(folder.path()), whole, "{name}: after {done} moves");
        }
        for step in &STEPS[4..] {
            let folder = of_format_1(name);
            with_kill(folder.path(), step, || {
                assert_eq!(Store::open(folder.path(), games::judge).scores(), &whole.0);
            });
            assert_eq!(holdings(folder.path()), whole, "{name}: before {step}");
        }
    }
}

#[test]
fn a_game_that_the_first_release_was_storing_is_counted() {
    let folder = of_format_1("data");
    let played = folder.path().join("history/numble/20261225/20261225-084831-f8080c73.toml");
    fs::rename(played, folder.path().join("incoming.toml")).unwrap();
    assert_eq!(holdings(folder.path()), holdings(of_format_1("data").path()));
}

#[test]
fn a_glance_at_an_old_folder_is_right_and_changes_nothing() {
    let folder = of_format_1("data");
    let today = date(2026, 12, 25);
    let before = files_under(folder.path());
    let (streak, played) = glance(folder.path(), games::judge, today).unwrap();
    assert_eq!((streak.current, played.len()), (2, 1));
    assert_eq!(files_under(folder.path()), before);
}
