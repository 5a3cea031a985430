//! Players join, leave, drop and return at any moment of a race or a cup. A referee who keeps
//! books of their own must always agree with the room.

use std::collections::BTreeMap;

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::multiplayer::race::Racer;

#[derive(Clone, Debug)]
enum Step {
    Join,
    Ready(bool),
    /// Reports a score, and whether it is the last.
    Score(u32, bool),
    Silent(bool),
    Plan(usize),
    Drop,
    Leave,
    Wait(Millis),
    /// The two steps for everyone bring a cup to its end often enough.
    AllReady,
    AllFinish(u32),
}

fn step() -> impl Strategy<Value = (usize, Step)> {
    let step = prop_oneof![
        5 => Just(Step::Join),
        6 => prop::bool::weighted(0.9).prop_map(Step::Ready),
        8 => (0..4_u32, any::<bool>()).prop_map(|(score, is_last)| Step::Score(score, is_last)),
        1 => prop::bool::weighted(0.3).prop_map(Step::Silent),
        1 => (1..4_usize).prop_map(Step::Plan),
        2 => Just(Step::Drop),
        2 => Just(Step::Leave),
        5 => prop_oneof![0..4000_u64, 0..40_000_u64, 0..200_000_u64].prop_map(Step::Wait),
        3 => Just(Step::AllReady),
        3 => (1..5_u32).prop_map(Step::AllFinish),
    ];
    (0..10_usize, step)
}

/// Each racer's place, name and score.
type RaceResult = Vec<(usize, String, u32)>;

fn result(race: &Race) -> RaceResult {
    let places = race.places().into_iter();
    places.map(|own| (own.place, own.racer.name.clone(), own.racer.progress.score)).collect()
}

/// What one room's races should have come to.
#[derive(Default)]
struct Referee {
    /// By seed, as each was first seen.
    results: BTreeMap<u64, RaceResult>,
    /// The seed and the round of the race that was last seen running.
    running: Option<(u64, usize)>,
    /// The points of those who have any in this cup.
    points: BTreeMap<PlayerId, u32>,
}

impl Referee {
    fn check(&mut self, view: &RoomView, now: Millis) {
        assert!(view.seats.len() <= SEATS);
        assert!(view.seats.iter().all(|seat| std::ptr::eq(view.seat(&seat.player).unwrap(), seat)));
        assert!(view.deadline().is_none_or(|deadline| deadline > now));
        match &view.race {
            Some(race) if race.is_over => self.check_result(view, race),
            Some(race) => self.check_running(view, race, now),
            None => {}
        }
        self.check_table(view);
    }

    fn check_running(&mut self, view: &RoomView, race: &Race, now: Millis) {
        assert!((2..=SEATS).contains(&race.racers.len()));
        assert!(!self.results.contains_key(&race.seed.0), "a race has started again");
        let running: Vec<_> = race.racers.iter().filter(|racer| racer.is_running()).collect();
        assert!(!running.is_empty(), "a race waits for nobody");
        assert!(running.iter().all(|racer| view.seat(&racer.player).is_some()));
        if now < race.starts_at {
            let is_present = |racer: &&&Racer| view.seat(&racer.player).unwrap().is_present();
            assert!(running.iter().filter(is_present).count() >= 2, "someone would race alone");
        }
        let has_just_begun = self.running.is_none_or(|(seed, _)| seed != race.seed.0);
        if has_just_begun && view.is_cup() {
            assert!(view.seats.iter().all(Seat::is_present), "a round began without a player");
        }
        self.running = Some((race.seed.0, view.round));
    }

    fn check_result(&mut self, view: &RoomView, race: &Race) {
        if let Some(first_seen) = self.results.insert(race.seed.0, result(race)) {
            return assert_eq!(first_seen, result(race));
        }
        let (seed, round) = self.running.expect("a race ran before it ended");
        assert_eq!((race.seed.0, view.round), (seed, (round + 1) % view.plan.0.len()));
        if round == 0 {
            self.points.clear();
        }
        // Every finished game here takes the same time, and beats an unfinished one of its score.
        let stayed = || race.racers.iter().filter(|racer| !racer.gone);
        let merit = |racer: &Racer| (racer.progress.score, racer.finished.is_some());
        for racer in stayed().filter(|racer| racer.progress.score > 0) {
            let ahead = stayed().filter(|other| merit(other) > merit(racer)).count();
            *self.points.entry(racer.player.clone()).or_default() +=
                [10, 8, 6, 5, 4, 3, 2, 1][ahead];
        }
    }

    fn check_table(&self, view: &RoomView) {
        let scored = view.tallies.iter().filter(|tally| tally.points > 0);
        let mut table: Vec<_> = scored.map(|tally| (&tally.player, &tally.points)).collect();
        table.sort();
        assert_eq!(table, Vec::from_iter(&self.points));
        for tally in &view.tallies {
            let first_equal = view.tallies.iter().position(|other| other.points == tally.points);
            assert_eq!(Some(view.cup_place(tally) - 1), first_equal);
            assert!(tally.wins as usize <= self.results.len());
        }
    }
}

struct Night<'a> {
    scratch: &'a Scratch,
    /// The players who are in the room, by number.
    members: BTreeMap<usize, Member>,
    code: String,
    referee: Referee,
}

impl Night<'_> {
    fn take(&mut self, who: usize, step: &Step) {
        let everyone: Vec<_> = self.members.keys().copied().collect();
        match (step, self.members.get(&who)) {
            (Step::Wait(millis), _) => self.scratch.pass(*millis),
            (Step::AllReady, _) => {
                for who in everyone {
                    self.take(who, &Step::Ready(true));
                }
            }
            (Step::AllFinish(most), _) => {
                for who in everyone {
                    self.take(who, &Step::Score(who as u32 % (most + 1), true));
                }
            }
            (Step::Join, _) | (_, None) => self.join(who),
            (Step::Ready(ready), Some(own)) => own.room.set_ready(*ready),
            (Step::Score(score, is_last), Some(own)) => own.report(*score, *is_last),
            (Step::Silent(silent), Some(own)) => own.room.set_silent(*silent),
            (Step::Plan(rounds), Some(own)) => own.room.set_plan(plan(*rounds)),
            (Step::Leave, Some(_)) => self.members.remove(&who).unwrap().room.leave(),
            (Step::Drop, Some(_)) => drop(self.members.remove(&who)),
        }
        self.check();
    }

    /// Joins the night's room, or opens another if that has closed. The third player is a guest,
    /// and so a new player each time.
    fn join(&mut self, who: usize) {
        let name = if who == 2 { "guest".into() } else { format!("p{who}") };
        let member = Member::join(self.scratch, &name, &self.code).unwrap_or_else(|_| {
            self.referee = Referee::default();
            Member::open(self.scratch, &name, RoomKind::Open, 3)
        });
        member.room.code().clone_into(&mut self.code);
        self.check();
        self.members.insert(who, member);
    }

    fn check(&mut self) {
        let now = self.scratch.host.now();
        if let Ok(room) = self.scratch.host.lobby().room(&self.code, now) {
            self.referee.check(&room.view(now), now);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(64) })]

    #[test]
    fn every_race_ends_and_the_standings_always_add_up(
        players in 2..=10_usize,
        steps in prop::collection::vec(step(), 300),
    ) {
        let scratch = Scratch::new();
        let mut night = Night {
            scratch: &scratch,
            members: BTreeMap::new(),
            code: String::new(),
            referee: Referee::default(),
        };
        for (who, step) in steps {
            night.take(who % players, &step);
        }
        // Long enough for a race that is about to start, and then for the longest race.
        for wait in [45_000, 45_000, 910_000] {
            night.take(0, &Step::Wait(wait));
        }
        prop_assert!(night.members.values().all(|member| !member.view().is_racing()));
    }
}
