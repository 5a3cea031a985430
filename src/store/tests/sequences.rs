//! Whatever happens to a folder, its summaries equal a rebuild, and no game is lost or doubled.

use std::collections::BTreeMap;

use super::{
    faults::{STEPS, with_full_disk, with_kill},
    *,
};

const GAMES: [&str; 2] = [sample::GAME, "other"];
const DAYS: std::ops::Range<i8> = 1..4;

#[derive(Clone, Debug)]
enum Step {
    Finish(Record),
    Rename(prop::sample::Index, String),
    Import(Vec<Record>),
    /// The history of a second machine arrives, with or without that machine's summaries.
    Sync(Vec<Record>, bool),
    /// Another copy has the lock while a game ends.
    FinishLockedOut(Record),
    Relaunch,
    /// A copy that is being played finishes a game, and is gone before its next frame.
    FinishElsewhere(Record),
}

/// What stops a step, and at which of its writes.
#[derive(Clone, Copy, Debug)]
enum Fault {
    Kill(&'static str),
    FullDisk(&'static str),
}

fn game() -> impl Strategy<Value = Record> {
    let kind =
        (prop::sample::select(&GAMES[..]), prop::option::of(DAYS), prop::bool::weighted(0.9));
    (kind, 0..4_u32, 0..3_i64).prop_map(|((game, day, ranked), score, second)| {
        let mut record = sample::finished(score);
        record.setup.game = game.into();
        record.setup.ranked = ranked;
        record.setup.daily = day.map(|day| date(2026, 3, day));
        let result = record.result.as_mut().unwrap();
        result.outcome.won = score > 0;
        result.finished_at = Timestamp::from_second(second).unwrap();
        record
    })
}

fn step() -> impl Strategy<Value = (Step, Option<Fault>)> {
    let games = || prop::collection::vec(game(), 1..5);
    let step = prop_oneof![
        5 => game().prop_map(Step::Finish),
        2 => (any::<prop::sample::Index>(), "[a-z]{3}").prop_map(|(at, name)| Step::Rename(at, name)),
        2 => games().prop_map(Step::Import),
        2 => (games(), any::<bool>()).prop_map(|(games, whole)| Step::Sync(games, whole)),
        1 => game().prop_map(Step::FinishLockedOut),
        1 => Just(Step::Relaunch),
        1 => game().prop_map(Step::FinishElsewhere),
    ];
    let write = || prop::sample::select(&STEPS[..]);
    let fault = prop_oneof![write().prop_map(Fault::Kill), write().prop_map(Fault::FullDisk)];
    (step, prop::option::weighted(0.4, fault))
}

struct World {
    folder: TempDir,
    store: Store,
    /// The games that must be there, and the name that each must have.
    kept: BTreeMap<GameId, Record>,
    /// Finished or renamed, but not yet on disk. A kill may take these; a full disk may not.
    promised: Vec<Record>,
}

impl World {
    fn finish(&mut self, record: Record) {
        let _ = self.store.finish(&record);
        self.promised.retain(|other| other.id != record.id);
        self.promised.push(record);
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Finish(record) => self.finish(record),
            Step::FinishLockedOut(record) => {
                let _lock = try_lock(&self.store.upkeep.lock_path()).unwrap().unwrap();
                self.finish(record);
            }
            Step::Rename(at, name) if !self.kept.is_empty() => {
                let mut record = self.kept.values().nth(at.index(self.kept.len())).unwrap().clone();
                record.result.as_mut().unwrap().name = name;
                self.finish(record);
            }
            Step::Import(records) => {
                let is_done = self.store.import(records.iter().cloned().map(Ok)).is_ok();
                self.promised.extend(records.into_iter().filter(|_| is_done));
            }
            Step::Relaunch if self.store.unstored.is_empty() => {
                self.store = open(self.folder.path());
            }
            _ => {}
        }
    }

    fn sync(&mut self, records: Vec<Record>, with_summaries: bool) {
        let (there, _) = store_of(&records);
        copy_new(&there.path().join("history"), &self.folder.path().join("history"));
        if with_summaries {
            copy_new(&there.path().join("summary"), &self.folder.path().join("summary"));
            for name in ["scores.toml", "fingerprint"] {
                fs::copy(there.path().join(name), self.folder.path().join(name)).unwrap();
            }
        }
        self.promised.extend(records);
    }

    fn live_through(&mut self, step: Step, fault: Option<Fault>) {
        let root = self.folder.path().to_owned();
        match (step, fault) {
            (Step::Sync(records, whole), _) => self.sync(records, whole),
            (Step::FinishElsewhere(record), _) => {
                Store::open_for_play(self.folder.path(), judge).finish(&record).unwrap();
                self.promised.push(record);
            }
            (step, None) => self.take(step),
            (step, Some(Fault::FullDisk(write))) => {
                with_full_disk(&root, write, || self.take(step));
            }
            (step, Some(Fault::Kill(write))) => {
                with_kill(&root, write, || self.take(step));
                self.promised.retain(|record| !self.store.unstored.contains(record));
                self.store = open(&root);
            }
        }
    }

    fn check(&mut self) {
        self.store.flush().unwrap();
        self.store.refresh();
        self.kept.extend(self.promised.drain(..).map(|record| (record.id.clone(), record)));
        let found: Vec<Record> = records(&mut self.store);
        for (id, kept) in &self.kept {
            let results = found.iter().filter(|record| record.id == *id).map(|game| &game.result);
            assert_eq!(results.collect::<Vec<_>>(), [&kept.result]);
        }
        let elsewhere = TempDir::new().unwrap();
        copy_new(&self.folder.path().join("history"), &elsewhere.path().join("history"));
        let rebuilt = summaries(&mut open(elsewhere.path()));
        assert_eq!(rebuilt.0.games, found.len() as u64);
        assert_eq!(summaries(&mut self.store), rebuilt);
        assert_eq!(summaries(&mut open(self.folder.path())), rebuilt);
    }
}

fn summaries(store: &mut Store) -> (Scores, [GameSummary; 2], Vec<Vec<PlayedPuzzle>>) {
    let days = DAYS.map(|day| store.dailies(date(2026, 3, day))).collect();
    (store.scores().clone(), GAMES.map(|game| store.game(game)), days)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(96))]

    #[test]
    fn summaries_equal_a_rebuild_and_no_game_is_lost_or_doubled(
        spells in prop::collection::vec(prop::collection::vec(step(), 1..5), 1..6),
    ) {
        let (folder, store) = store_with(&[]);
        let mut world = World { folder, store, kept: BTreeMap::new(), promised: Vec::new() };
        for spell in spells {
            for (step, fault) in spell {
                world.live_through(step, fault);
            }
            world.check();
        }
    }
}
