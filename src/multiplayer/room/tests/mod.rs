mod any_order;

use super::*;
use crate::{
    engine::{Outcome, Progress, Seed, sample},
    multiplayer::{Feed, Privacy, Race, Visit, testing::Scratch},
};

const PLAYER: Role = Role::Player { knows_rules: true };
const COUNTDOWN: Millis = 3000;

struct Member {
    visit: Visit,
    room: Membership,
}

fn plan(rounds: usize) -> RoomPlan {
    RoomPlan(vec![("numble", Options::default()); rounds])
}

impl Member {
    fn open(scratch: &Scratch, name: &str, kind: RoomKind, rounds: usize) -> Self {
        let visit = scratch.visit(name);
        Self { room: visit.open_room(kind, plan(rounds), PLAYER).unwrap(), visit }
    }

    fn join(scratch: &Scratch, name: &str, code: &str) -> Result<Self, RoomError> {
        let visit = scratch.visit(name);
        Ok(Self { room: visit.join_room(code, |_| PLAYER)?, visit })
    }

    fn view(&self) -> Arc<RoomView> {
        self.room.view()
    }

    fn presence(&self) -> Presence {
        self.room.presence(&self.view())
    }

    fn ready(&self) {
        self.room.set_ready(true);
    }

    fn report(&self, score: u32, is_last: bool) {
        let mut record = sample::finished(score);
        record.setup.seed = self.view().race.as_ref().map_or(Seed(0), |race| race.seed);
        let outcome = is_last.then_some(Outcome { score, won: false, millis: 1000, tries: None });
        let progress = Progress { score, note: String::new() };
        self.room.report(&Feed::new(&record), progress, outcome);
    }

    /// As `ann 18/1`: points, then wins.
    fn table(&self) -> String {
        let line = |own: &tallies::Tally| format!("{} {}/{}", own.name, own.points, own.wins);
        self.view().tallies.iter().map(line).collect::<Vec<_>>().join(", ")
    }
}

fn gather<const N: usize>(scratch: &Scratch, names: [&str; N], rounds: usize) -> [Member; N] {
    let mut maker = Some(Member::open(scratch, names[0], RoomKind::Open, rounds));
    let code = maker.as_ref().unwrap().room.code().to_lowercase();
    names.map(|name| maker.take().unwrap_or_else(|| Member::join(scratch, name, &code).unwrap()))
}

fn race(scratch: &Scratch, scores: &[(&Member, u32)]) {
    for (member, _) in scores {
        member.ready();
    }
    scratch.pass(COUNTDOWN);
    for (member, score) in scores {
        member.report(*score, true);
    }
}

#[test]
fn a_quick_match_pairs_the_same_plan_and_never_a_room() {
    let scratch = Scratch::new();
    let open = Member::open(&scratch, "ann", RoomKind::Open, 1);
    let [first, cup, again] = [("bob", 1), ("cat", 5), ("bob", 1)]
        .map(|(name, rounds)| Member::open(&scratch, name, RoomKind::QuickMatch, rounds));
    assert!([&open, &first, &cup, &again].iter().all(|member| member.view().race.is_none()));
    let rival = Member::open(&scratch, "dan", RoomKind::QuickMatch, 5);
    assert!(rival.room.code() == cup.room.code() && cup.view().is_racing());
}

#[test]
fn it_starts_when_all_are_ready_and_rematches_keep_a_tally() {
    let scratch = Scratch::new();
    let [ann, bob] = gather(&scratch, ["ann", "bob"], 1);
    ann.ready();
    assert!(!ann.view().is_racing());
    for scores in [[5, 6], [7, 7], [1, 9]] {
        race(&scratch, &[(&ann, scores[0]), (&bob, scores[1])]);
    }
    assert_eq!(ann.table(), "bob 10/2, ann 8/0");
}

#[test]
fn a_cups_points_outlast_a_seat_and_its_winner_leaving() {
    let scratch = Scratch::new();
    let [ann, bob, cat] = gather(&scratch, ["ann", "bob", "cat"], 3);
    race(&scratch, &[(&ann, 9), (&bob, 5), (&cat, 1)]);
    drop(ann);
    scratch.pass(REJOIN_TIME);
    race(&scratch, &[(&bob, 1), (&cat, 5)]);
    let ann = Member::join(&scratch, "ann", bob.room.code()).unwrap();
    race(&scratch, &[(&ann, 5), (&bob, 9), (&cat, 1)]);
    bob.room.leave();
    assert!(cat.view().has_champion());
    assert_eq!(cat.table(), "bob 26/1, cat 22/1, ann 18/1");
}

#[test]
fn a_dropped_racer_has_thirty_seconds() {
    for (away, is_back) in [(REJOIN_TIME - 1, true), (REJOIN_TIME, false)] {
        let scratch = Scratch::new();
        let [ann, bob] = gather(&scratch, ["ann", "bob"], 1);
        ann.ready();
        bob.ready();
        scratch.pass(COUNTDOWN);
        bob.report(3, true);
        drop(ann);
        scratch.pass(away);
        let _ann = Member::join(&scratch, "ann", bob.room.code()).unwrap();
        assert_eq!(bob.view().is_racing(), is_back);
        assert_eq!(bob.table(), if is_back { "" } else { "bob 10/1" });
    }
}

#[test]
fn a_maker_who_drops_stalls_or_dawdles_holds_up_nobody() {
    for trouble in ["drops", "stalls", "dawdles"] {
        let scratch = Scratch::new();
        let [ann, bob, cat] = gather(&scratch, ["ann", "bob", "cat"], 1);
        ann.room.set_silent(trouble == "stalls");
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
    members[0].room.leave();
    assert_eq!(members[8].presence(), Presence::Seated);
}

#[test]
fn a_wrong_or_closed_code_says_which_and_guesses_are_limited() {
    let scratch = Scratch::new();
    let [ann] = gather(&scratch, ["ann"], 1);
    let [bob] = gather(&scratch, ["bob"], 1);
    let refusal = |code: &str| Member::join(&scratch, "cat", code).err().unwrap().to_string();
    ann.room.leave();
    assert_eq!(refusal(ann.room.code()), format!("Room {} has closed.", ann.room.code()));
    assert!((0..10).all(|number| refusal(&format!("AAA{number}")).contains("is gone")));
    assert!(refusal(bob.room.code()).contains("Too many wrong codes"));
    let again = Member::join(&scratch, "bob", bob.room.code()).unwrap();
    assert_eq!([bob.presence(), again.presence()], [Presence::Replaced, Presence::Seated]);
    scratch.pass(60_000);
    assert!(Member::join(&scratch, "cat", bob.room.code()).is_ok());
}

#[test]
fn after_a_restart_an_old_code_is_gone_and_repeating_it_is_not_guessing() {
    let scratch = Scratch::new();
    let old = gather(&scratch, ["ann"], 1)[0].room.code().to_owned();
    let scratch = scratch.restart();
    for typed in [old.clone(), old.to_lowercase()].iter().cycle().take(30) {
        let refusal = Member::join(&scratch, "bob", typed).err().unwrap().to_string();
        assert!(refusal.starts_with(&format!("Room {old} is gone")), "{refusal}");
    }
    let [_ann, bob] = gather(&scratch, ["ann", "bob"], 1);
    assert_eq!(bob.presence(), Presence::Seated);
}

#[test]
fn nobody_races_alone_when_the_only_rival_goes_during_the_countdown() {
    for trouble in ["leaves", "drops", "stalls"] {
        let scratch = Scratch::new();
        let [ann, bob] = gather(&scratch, ["ann", "bob"], 2);
        race(&scratch, &[(&ann, 9), (&bob, 5)]);
        ann.ready();
        bob.ready();
        scratch.pass(COUNTDOWN - 1);
        match trouble {
            "leaves" => bob.room.leave(),
            "stalls" => bob.room.set_silent(true),
            _ => drop(bob),
        }
        scratch.pass(1);
        let view = ann.view();
        assert!(!view.is_racing() && view.round == 1, "{trouble}");
        assert_eq!(view.called_off_by.as_deref(), Some("bob"));
        assert_eq!(ann.table(), "ann 10/1, bob 8/0");
    }
}

#[test]
fn a_quick_match_whose_rival_drops_before_the_start_takes_the_next() {
    let scratch = Scratch::new();
    let ask = |name| Member::open(&scratch, name, RoomKind::QuickMatch, 1);
    let ann = ask("ann");
    drop(ask("bob"));
    assert!(ann.view().awaits_rival());
    let cat = ask("cat");
    assert!(ann.view().running_race().unwrap().racer(&cat.visit.player).is_some());
}

#[test]
fn a_round_waits_for_a_dropped_player_and_she_plays_it() {
    // With a dawdler in the room, the start falls due by itself while she is away.
    for (dawdles, away, plays) in
        [(false, 7000, true), (true, 7000, true), (false, REJOIN_TIME, false)]
    {
        let scratch = Scratch::new();
        let [ann, bob, cat, dan, eve] = gather(&scratch, ["ann", "bob", "cat", "dan", "eve"], 3);
        race(&scratch, &[(&ann, 9), (&bob, 5), (&cat, 3), (&dan, 2), (&eve, 1)]);
        [&bob, &cat, &dan].into_iter().for_each(Member::ready);
        if dawdles {
            scratch.pass(40_000);
        }
        drop(ann);
        eve.room.set_ready(!dawdles);
        scratch.pass(away);
        assert_eq!(bob.view().is_racing(), !plays);
        let ann = Member::join(&scratch, "ann", bob.room.code()).unwrap();
        ann.ready();
        assert_eq!(ann.view().running_race().unwrap().racer(&ann.visit.player).is_some(), plays);
    }
}

#[test]
fn a_player_knows_who_watches_in_a_room_and_outside_one() {
    let scratch = Scratch::new();
    let [ann, bob, cat] = gather(&scratch, ["ann", "bob", "cat"], 1);
    let [dan, eve] = ["dan", "eve"].map(|name| scratch.visit(name));
    dan.set_privacy(Privacy { watchers: true, challenges: true });
    eve.watch("dan").unwrap();
    assert_eq!(dan.watchers(), ["eve"]);
    eve.stop_watching();
    scratch.visit("guest").watch("dan").unwrap();
    assert!(dan.watchers().is_empty());

    eve.join_room(ann.room.code(), |_| Role::Watcher).unwrap();
    assert_eq!(bob.visit.watchers(), ["eve"]);
    ann.ready();
    bob.ready();
    scratch.pass(45_000);
    assert_eq!(bob.visit.watchers(), ["eve", "cat"]);
    assert_eq!(cat.visit.watchers(), ["eve"]);
}
