use std::collections::BTreeMap;

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::{
    engine::{Seed, sample},
    multiplayer::{Presence, Race, Visit, testing::Scratch},
};

struct Member {
    visit: Visit,
    room: Arc<Room>,
}

fn plan(rounds: usize) -> RoomPlan {
    RoomPlan(vec![("numble", Options::default()); rounds])
}

impl Member {
    fn open(scratch: &Scratch, name: &str, kind: RoomKind, rounds: usize) -> Self {
        let visit = scratch.visit(name);
        Self { room: visit.open_room(kind, plan(rounds), true).unwrap(), visit }
    }

    fn join(scratch: &Scratch, name: &str, code: &str) -> Result<Self, String> {
        let visit = scratch.visit(name);
        Ok(Self { room: visit.join_room(code, true, |_| true)?, visit })
    }

    fn view(&self) -> Arc<RoomView> {
        self.room.view(self.visit.host.now())
    }

    fn presence(&self) -> Presence {
        self.visit.presence(&self.view())
    }

    fn ready(&self) {
        self.visit.set_ready(&self.room, true);
    }

    fn report(&self, score: u32, is_last: bool) {
        let mut record = sample::finished(score);
        record.setup.seed = self.view().race.as_ref().map_or(Seed(0), |race| race.seed);
        let outcome = is_last.then_some(Outcome { score, won: false, millis: 1000, tries: None });
        let progress = Progress { score, note: String::new() };
        self.visit.report(&self.room, &Feed::new(&record), (progress, outcome));
    }

    /// As `ann 18/1`: points, then wins.
    fn table(&self) -> String {
        let line = |own: &view::Tally| format!("{} {}/{}", own.name, own.points, own.wins);
        self.view().tallies.iter().map(line).collect::<Vec<_>>().join(", ")
    }
}

fn gather<const N: usize>(scratch: &Scratch, names: [&str; N], rounds: usize) -> [Member; N] {
    let mut maker = Some(Member::open(scratch, names[0], RoomKind::Open, rounds));
    let code = maker.as_ref().unwrap().room.code.to_lowercase();
    names.map(|name| maker.take().unwrap_or_else(|| Member::join(scratch, name, &code).unwrap()))
}

fn race(scores: &[(&Member, u32)]) {
    for (member, _) in scores {
        member.ready();
    }
    for (member, score) in scores {
        member.report(*score, true);
    }
}

fn result(race: &Race) -> Vec<(usize, String, u32)> {
    let places = race.places().into_iter();
    places.map(|own| (own.place, own.racer.name.clone(), own.racer.progress.score)).collect()
}

#[test]
fn a_quick_match_pairs_the_same_plan_and_never_a_room() {
    let scratch = Scratch::new();
    let open = Member::open(&scratch, "ann", RoomKind::Open, 1);
    let [first, cup, again] = [("bob", 1), ("cat", 5), ("bob", 1)]
        .map(|(name, rounds)| Member::open(&scratch, name, RoomKind::QuickMatch, rounds));
    assert!([&open, &first, &cup, &again].iter().all(|member| member.view().race.is_none()));
    let rival = Member::open(&scratch, "dan", RoomKind::QuickMatch, 5);
    assert!(Arc::ptr_eq(&rival.room, &cup.room) && cup.view().is_racing());
}

#[test]
fn it_starts_when_all_are_ready_and_rematches_keep_a_tally() {
    let scratch = Scratch::new();
    let [ann, bob] = gather(&scratch, ["ann", "bob"], 1);
    ann.ready();
    assert!(!ann.view().is_racing());
    for scores in [[5, 6], [7, 7], [1, 9]] {
        race(&[(&ann, scores[0]), (&bob, scores[1])]);
    }
    assert_eq!(ann.table(), "bob 10/2, ann 8/0");
}

#[test]
fn a_cups_points_outlast_a_seat_and_its_winner_leaving() {
    let scratch = Scratch::new();
    let [ann, bob, cat] = gather(&scratch, ["ann", "bob", "cat"], 3);
    race(&[(&ann, 9), (&bob, 5), (&cat, 1)]);
    drop(ann);
    scratch.pass(GRACE);
    race(&[(&bob, 1), (&cat, 5)]);
    let ann = Member::join(&scratch, "ann", &bob.room.code).unwrap();
    race(&[(&ann, 5), (&bob, 9), (&cat, 1)]);
    bob.visit.leave_room();
    assert!(cat.view().has_champion());
    assert_eq!(cat.table(), "bob 26/1, cat 22/1, ann 18/1");
}

#[test]
fn a_dropped_racer_has_thirty_seconds() {
    for (away, is_back) in [(GRACE - 1, true), (GRACE, false)] {
        let scratch = Scratch::new();
        let [ann, bob] = gather(&scratch, ["ann", "bob"], 1);
        ann.ready();
        bob.ready();
        bob.report(3, true);
        drop(ann);
        scratch.pass(away);
        let _ann = Member::join(&scratch, "ann", &bob.room.code).unwrap();
        assert_eq!(bob.view().is_racing(), is_back);
        assert_eq!(bob.table(), if is_back { "" } else { "bob 10/1" });
    }
}

#[test]
fn a_maker_who_drops_stalls_or_dawdles_holds_up_nobody() {
    for trouble in ["drops", "stalls", "dawdles"] {
        let scratch = Scratch::new();
        let [ann, bob, cat] = gather(&scratch, ["ann", "bob", "cat"], 1);
        ann.visit.set_silent(&ann.room, trouble == "stalls");
        let _ann = (trouble != "drops").then_some(ann);
        assert_eq!(bob.view().is_chooser(&bob.visit.player), trouble != "dawdles");
        bob.ready();
        cat.ready();
        scratch.pass(if trouble == "dawdles" { 45_000 } else { 0 });
        assert_eq!(bob.view().running_race().unwrap().racers.len(), 2, "{trouble}");
    }
}

#[test]
fn a_ninth_watches_until_there_is_a_seat() {
    let scratch = Scratch::new();
    let members = gather(&scratch, ["a", "b", "c", "d", "e", "f", "g", "h", "ninth"], 1);
    assert_eq!(members[8].presence(), Presence::Watching);
    members[0].visit.leave_room();
    assert_eq!(members[8].presence(), Presence::Seated);
}

#[test]
fn a_wrong_or_closed_code_says_which_and_guesses_are_limited() {
    let scratch = Scratch::new();
    let ([ann], [bob]) = (gather(&scratch, ["ann"], 1), gather(&scratch, ["bob"], 1));
    let refusal = |code: &str| Member::join(&scratch, "cat", code).err().unwrap_or_default();
    ann.visit.leave_room();
    assert_eq!(refusal(&ann.room.code), format!("Room {} has closed.", ann.room.code));
    assert!((0..9).all(|_| refusal("AAAA") == "Nobody else has a room with the code AAAA."));
    assert!(refusal(&bob.room.code).contains("Too many wrong codes"));
    let again = Member::join(&scratch, "bob", &bob.room.code).unwrap();
    assert_eq!([bob.presence(), again.presence()], [Presence::Replaced, Presence::Seated]);
    scratch.pass(60_000);
    assert_eq!(refusal(&bob.room.code), "");
}

#[derive(Clone, Debug)]
enum Step {
    Join,
    Ready(bool),
    Move(u32, bool),
    Silent(bool),
    Plan(usize),
    Drop,
    Leave,
    Wait(Millis),
}

fn step() -> impl Strategy<Value = (usize, Step)> {
    let step = prop_oneof![
        5 => Just(Step::Join),
        10 => prop::bool::weighted(0.9).prop_map(Step::Ready),
        10 => (0..4_u32, any::<bool>()).prop_map(|(score, is_last)| Step::Move(score, is_last)),
        1 => any::<bool>().prop_map(Step::Silent),
        1 => (1..4_usize).prop_map(Step::Plan),
        1 => Just(Step::Drop),
        1 => Just(Step::Leave),
        3 => prop_oneof![0..4000_u64, 0..200_000_u64].prop_map(Step::Wait),
    ];
    (0..10_usize, step)
}

/// What each member in turn sees now. A race's result is whatever anyone first saw it to be.
fn check(
    members: &BTreeMap<usize, Member>,
    results: &mut BTreeMap<u64, Vec<(usize, String, u32)>>,
) {
    for member in members.values() {
        let view = member.view();
        assert!(view.seats.len() <= SEATS);
        assert!(view.seats.iter().all(|seat| std::ptr::eq(view.seat(&seat.player).unwrap(), seat)));
        assert!(view.deadline().is_none_or(|deadline| deadline > member.visit.host.now()));
        let Some(race) = &view.race else { continue };
        assert!((2..=SEATS).contains(&race.racers.len()));
        if race.is_over {
            assert_eq!(*results.entry(race.seed.0).or_insert(result(race)), result(race));
        } else {
            assert!(!results.contains_key(&race.seed.0), "a race has started again");
            let mut running = race.racers.iter().filter(|racer| racer.is_running()).peekable();
            assert!(running.peek().is_some(), "a race waits for nobody");
            assert!(running.all(|racer| view.seat(&racer.player).is_some()));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn every_race_ends_and_everyone_sees_the_same_result(
        players in 2..=10_usize,
        steps in prop::collection::vec(step(), 300),
    ) {
        let (scratch, mut results) = (Scratch::new(), BTreeMap::new());
        let mut members = BTreeMap::from([(0, Member::open(&scratch, "p0", RoomKind::Open, 2))]);
        let mut code = members[&0].room.code.clone();
        for (who, step) in steps {
            let (who, name) = (who % players, format!("p{}", who % players));
            match (step, members.get(&who)) {
                (Step::Wait(millis), _) => scratch.pass(millis),
                (Step::Join, _) | (_, None) => {
                    let open = |_| Member::open(&scratch, &name, RoomKind::Open, 1);
                    let member = Member::join(&scratch, &name, &code).unwrap_or_else(open);
                    code.clone_from(&member.room.code);
                    members.insert(who, member);
                }
                (Step::Ready(ready), Some(own)) => own.visit.set_ready(&own.room, ready),
                (Step::Move(score, is_last), Some(own)) => own.report(score, is_last),
                (Step::Silent(silent), Some(own)) => own.visit.set_silent(&own.room, silent),
                (Step::Plan(rounds), Some(own)) => own.visit.set_plan(&own.room, plan(rounds)),
                (Step::Leave, Some(_)) => members.remove(&who).unwrap().visit.leave_room(),
                (Step::Drop, Some(_)) => drop(members.remove(&who)),
            }
            check(&members, &mut results);
        }
        // Long enough for a race that is about to start, and then for the longest race.
        for wait in [45_000, 45_000, 910_000] {
            scratch.pass(wait);
            check(&members, &mut results);
        }
        prop_assert!(members.values().all(|member| !member.view().is_racing()));
    }
}
