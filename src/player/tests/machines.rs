//! Two machines and two keys on a host play Numble, resume each other's saves, rename, sync, export,
//! import and link. Every finished game survives exactly once, and all agree on ranks and streaks.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::PathBuf,
};

use jiff::civil::Date;
use proptest::{prelude::*, sample::Index};

use super::*;
use crate::{
    engine::WinningDates,
    store::{self, Archive, Export},
};

/// Places 0 and 1 are the machines, and 2 and 3 are the folders of two keys on the host.
const SALTS: [u64; 4] = [0, 0, 77, 77];

#[derive(Clone, Debug)]
enum Step {
    /// Opens the daily or a practice round, unless a game is open, and makes a move.
    Play {
        place: usize,
        daily: bool,
        what: Move,
    },
    Leave {
        place: usize,
        killed: bool,
    },
    Rename {
        place: usize,
        game: Index,
    },
    /// Copies to the other machine those of its files that have their bit set in `chosen`.
    Sync {
        from: usize,
        tool: Tool,
        saves_too: bool,
        chosen: u64,
    },
    Import {
        from: usize,
        to: usize,
    },
    Link,
    NextDay,
}

#[derive(Clone, Copy, Debug)]
enum Move {
    Miss,
    Win,
    GiveUp,
}

/// What a sync does with a file.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Tool {
    Overwrite,
    /// Where there is a file already, the newcomer is put beside it.
    ConflictCopy,
    /// A new file is copied half, and completed in place before the next sync.
    Interrupted,
}

fn step() -> impl Strategy<Value = Step> {
    let place = || prop_oneof![3 => 0..2_usize, 1 => 2..4_usize];
    let what = prop_oneof![3 => Just(Move::Miss), 1 => Just(Move::Win), 1 => Just(Move::GiveUp)];
    let tool = prop::sample::select(&[Tool::Overwrite, Tool::ConflictCopy, Tool::Interrupted][..]);
    let chosen = prop_oneof![Just(u64::MAX), any::<u64>()];
    prop_oneof![
        12 => (place(), prop::bool::weighted(0.7), what)
            .prop_map(|(place, daily, what)| Step::Play { place, daily, what }),
        2 => (place(), any::<bool>()).prop_map(|(place, killed)| Step::Leave { place, killed }),
        1 => (place(), any::<Index>()).prop_map(|(place, game)| Step::Rename { place, game }),
        6 => (0..2_usize, tool, prop::bool::weighted(0.7), chosen)
            .prop_map(|(from, tool, saves_too, chosen)| Step::Sync { from, tool, saves_too, chosen }),
        2 => (0..4_usize, 0..2_usize).prop_map(|(from, to)| Step::Import { from, to }),
        1 => Just(Step::Link),
        1 => Just(Step::NextDay),
    ]
}

struct Place {
    player: Player,
    open: Option<Driver>,
}

struct World {
    folder: TempDir,
    clock: TestClock,
    places: Vec<Place>,
    /// Every game that has been finished, by when. The clock moves before each step.
    finished: BTreeMap<Timestamp, Record>,
    /// The files that are half copied, and what they are to hold.
    half_copied: Vec<(PathBuf, Vec<u8>)>,
    conflicts: usize,
}

fn files_under(folder: &Path) -> Vec<PathBuf> {
    let inside = |path: PathBuf| if path.is_dir() { files_under(&path) } else { vec![path] };
    store::list(folder).unwrap().into_iter().flat_map(inside).collect()
}

fn finished_at(record: &Record) -> Timestamp {
    record.result.as_ref().unwrap().finished_at
}

impl World {
    fn new() -> Self {
        let mut world = Self {
            folder: TempDir::new().unwrap(),
            clock: TestClock::at(START),
            places: Vec::new(),
            finished: BTreeMap::new(),
            half_copied: Vec::new(),
            conflicts: 0,
        };
        world.places = (0..SALTS.len()).map(|place| world.launch(place)).collect();
        world
    }

    fn root(&self, place: usize) -> PathBuf {
        self.folder.path().join(place.to_string())
    }

    fn launch(&self, place: usize) -> Place {
        Place {
            player: Player::in_folder(&self.root(place), self.clock.calendar(), None),
            open: None,
        }
    }

    fn take(&mut self, step: &Step) {
        self.clock.pass(1000);
        match *step {
            Step::Play { place, daily, what } => self.play(place, daily, what),
            Step::Leave { place, killed } => {
                let Place { player, open } = &mut self.places[place];
                if let Some(mut driver) = open.take().filter(|_| !killed) {
                    driver.close(player);
                }
                self.places[place] = self.launch(place);
            }
            Step::Rename { place, game } => {
                let player = &mut self.places[place].player;
                let mut games: Vec<Record> = player.store.recent("numble").collect();
                if !games.is_empty() {
                    let index = game.index(games.len());
                    finish::sign(&mut games[index], &format!("N{place}"), player).unwrap();
                }
            }
            Step::Sync { from, tool, saves_too, chosen } => {
                self.sync(from, tool, saves_too, chosen);
            }
            Step::Import { from, to } => self.import(from, to),
            Step::Link => {
                let second_key = self.root(3);
                self.places[2].player.store.merge(&second_key).unwrap();
            }
            Step::NextDay => self.clock.pass(DAY),
        }
    }

    fn play(&mut self, place: usize, daily: bool, what: Move) {
        let Place { player, open } = &mut self.places[place];
        if open.is_none() {
            let day = Day { today: player.calendar.today(), salt: SALTS[place] };
            let options = [(if daily { "daily" } else { "practice" }, "true")];
            let setup = numble().setup(&options.into_iter().collect(), day).unwrap();
            let saved = if daily { None } else { player.store.find_save("numble", None) };
            let launched = match saved {
                Some(saved) => launch::resume(numble(), saved, player),
                None => launch::begin(numble(), setup, player),
            };
            if let Ok(Launch::Ready(driver)) = launched {
                *open = Some(*driver);
            }
        }
        let Some(driver) = open else { return };
        match what {
            Move::Miss => {
                let digit = driver.play.record().actions.len() % 10;
                guess(driver, &digit.to_string().repeat(4), player);
            }
            Move::Win => guess(driver, &secret_of(&driver.play.record().setup), player),
            Move::GiveUp => drop(driver.give_up(player)),
        }
        driver.after_frame(player);
        if let Some(finished) = finish::finish(driver, player) {
            self.finished.insert(finished_at(&finished.record), finished.record);
            *open = None;
        }
    }

    fn sync(&mut self, from: usize, tool: Tool, saves_too: bool, chosen: u64) {
        for (path, bytes) in self.half_copied.drain(..) {
            fs::write(path, bytes).unwrap();
        }
        let source = self.root(from);
        let files = files_under(&if saves_too { source.clone() } else { source.join("history") });
        for (index, path) in files.iter().enumerate() {
            let mut target = self.root(1 - from).join(path.strip_prefix(&source).unwrap());
            let bytes = fs::read(path).unwrap();
            let old = fs::read(&target).ok();
            if chosen >> (index % 64) & 1 == 0 || old.as_ref() == Some(&bytes) {
                continue;
            }
            fs::create_dir_all(target.parent().unwrap()).unwrap();
            if tool == Tool::Interrupted && old.is_none() {
                fs::write(&target, &bytes[..bytes.len() * (index % 9) / 9]).unwrap();
                self.half_copied.push((target, bytes));
                continue;
            }
            if tool == Tool::ConflictCopy && old.is_some() {
                self.conflicts += 1;
                target.set_extension(format!("sync-conflict-{}.toml", self.conflicts));
            }
            store::write_private(&target, &bytes).unwrap();
        }
    }

    fn import(&mut self, from: usize, to: usize) {
        let path = self.folder.path().join("export.toml");
        let export = Export::of(&mut self.places[from].player.store).unwrap();
        export.write(&mut fs::File::create(&path).unwrap()).unwrap();
        let mut archive = Archive::open(&path).unwrap();
        let verified = archive.games().unwrap().inspect(|game| {
            games::verify(game.as_ref().unwrap()).unwrap();
        });
        self.places[to].player.store.import(verified).unwrap();
    }

    /// Checks a place against the rules, applied to the games that it holds. Returns those games.
    fn check(&mut self, place: usize) -> Vec<Timestamp> {
        let today = self.places[place].player.calendar.today();
        let store = &mut self.places[place].player.store;
        store.refresh();
        let mut held: Vec<Record> = store.records().unwrap().collect();
        held.sort_by_key(finished_at);
        assert_eq!(store.scores().games, held.len() as u64);
        let mut attempted: BTreeSet<(Date, u64)> = BTreeSet::new();
        let mut wins = WinningDates::default();
        let mut ranked_scores = Vec::new();
        for game in &held {
            let original = &self.finished[&finished_at(game)];
            assert_eq!((&game.actions, &game.setup), (&original.actions, &original.setup));
            let outcome = game.result.as_ref().unwrap().outcome;
            let Setup { daily, seed, .. } = game.setup;
            let is_first = daily.is_none_or(|date| attempted.insert((date, seed.0)));
            assert_eq!(store.is_ranked(game), is_first);
            daily.filter(|_| outcome.won).inspect(|&date| wins.insert(date));
            ranked_scores
                .extend((is_first && daily.is_some() && outcome.won).then_some(outcome.score));
        }
        assert_eq!(store.scores().streak(ARCADE_STREAK, today), wins.streak(today));
        ranked_scores.sort_unstable_by(|a, b| b.cmp(a));
        ranked_scores.truncate(10);
        let board = store.scores().board("numble", "4-digit daily").into_iter();
        let listed: Vec<u32> = board.flat_map(|board| &board.top).map(|top| top.score).collect();
        assert_eq!(listed, ranked_scores);
        held.iter().map(finished_at).collect()
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(32))]

    #[test]
    fn every_game_survives_once_and_all_agree(steps in prop::collection::vec(step(), 10..40)) {
        let mut world = World::new();
        for step in &steps {
            world.take(step);
        }
        world.take(&Step::Link);
        world.import(2, 0);
        for from in [0, 1] {
            world.places[from].player.store.refresh();
            world.sync(from, Tool::Overwrite, false, u64::MAX);
        }
        world.import(1, 2);
        let all: Vec<Timestamp> = world.finished.keys().copied().collect();
        for place in 0..3 {
            prop_assert_eq!(&world.check(place), &all);
            world.places[place] = world.launch(place);
            prop_assert_eq!(&world.check(place), &all);
        }
        world.check(3);
    }
}
