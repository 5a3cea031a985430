use jiff::{Timestamp, civil::date};

use super::*;
use crate::engine::{Outcome, Progress, sample};

fn key(number: u8) -> PlayerId {
    PlayerId::of_key(&[number; 32])
}

fn floor_of_three() -> (Floor, [Ticket; 3]) {
    let mut floor = Floor::default();
    let tickets =
        [1, 2, 3].map(|number| floor.arrive(key(number), format!("p{number}"), Box::new(|| ())));
    (floor, tickets)
}

fn finish(floor: &mut Floor, ticket: Ticket, score: u32, now: Millis) {
    let outcome = Outcome { score, won: false, millis: now, tries: None };
    floor.report(ticket, &sample::finished(score), Progress::default(), Some(outcome), now);
}

#[test]
fn nobody_can_take_anothers_name_in_any_case() {
    let mut roll = Roll::default();
    let names = [(1, "marianne"), (2, "MARIANNE"), (3, "\x1b\n"), (1, "other")]
        .map(|(n, name)| roll.enrol(&key(n), name).0);
    assert_eq!(names, ["marian", "MARIA2", "player", "marian"]);
    assert_eq!(roll.rename(&key(2), "Marian").unwrap_err(), "The name Marian is taken.");
    assert!(roll.rename(&key(2), "ma\u{200c}rian\u{fe0f}").is_err());
    roll.rename(&key(1), "Ann").unwrap();
    roll.rename(&key(2), "Marian").unwrap();
}

#[test]
fn leaderboards_follow_their_periods_and_place_a_player_outside_the_top_ten() {
    let mut roll = Roll::default();
    let (sunday, monday, wednesday) = (date(2026, 3, 8), date(2026, 3, 9), date(2026, 3, 11));
    for number in 1..=15 {
        roll.enrol(&key(number), "p");
        assert!(roll.post(&key(number), &sample::finished(100 + u32::from(number)), sunday));
    }
    roll.post(&key(1), &sample::finished(50), monday);
    roll.post(&key(1), &sample::finished(20), wednesday);
    assert!(!roll.post(&key(1), &sample::finished(10), wednesday));
    let own = Period::ALL.map(|period| {
        let (placing, entry) =
            roll.leaderboard((sample::GAME, sample::MODE), period, wednesday, &key(1)).own.unwrap();
        (placing.rank, placing.of, entry.score)
    });
    assert_eq!(own, [(1, 1, 20), (1, 1, 50), (15, 15, 101)]);
}

#[test]
fn the_hall_keeps_its_salt_names_and_boards_and_nothing_of_guests() {
    let root = tempfile::tempdir().unwrap();
    let open = || Arc::new(Hall::open(root.path(), String::new()).unwrap().0);
    let (hall, today) =
        (open(), Timestamp::UNIX_EPOCH.to_zoned_datetime(jiff::tz::TimeZone::UTC).date());
    for player in [key(1), PlayerId::guest()] {
        hall.admit(player, "../ann", Box::new(|| ()))
            .post([(&sample::finished(7), today)])
            .unwrap();
    }
    let reopened = open();
    let top = reopened
        .roll()
        .leaderboard((sample::GAME, sample::MODE), Period::AllTime, today, &key(1))
        .top;
    assert_eq!(
        top.iter().map(|entry| (&*entry.name, entry.score)).collect::<Vec<_>>(),
        [("../ann", 7)]
    );
    assert_eq!(reopened.salt, hall.salt);
}

#[test]
fn a_quick_match_pairs_the_same_game_and_never_a_room() {
    let (mut floor, [a, b, c]) = floor_of_three();
    let code = floor.open_room(a, "numble");
    floor.quick_match(b, "numble", 0);
    floor.quick_match(c, "jumble", 0);
    assert!([a, b, c].iter().all(|&ticket| floor.race(ticket).is_none()));
    assert!(!floor.join_room(a, &code, 0) && floor.join_room(c, &code.to_lowercase(), 0));
    assert_eq!(floor.race(a).unwrap().seed, floor.race(c).unwrap().seed);
}

#[test]
fn the_higher_score_wins_and_a_rematch_needs_both() {
    let (mut floor, [a, b, _]) = floor_of_three();
    floor.quick_match(a, "numble", 0);
    floor.quick_match(b, "numble", 0);
    finish(&mut floor, a, 5, 10_000);
    assert_eq!(floor.race(a).unwrap().verdict(10_000), None);
    finish(&mut floor, b, 6, 20_000);
    assert_eq!(
        [a, b].map(|t| floor.race(t).unwrap().verdict(20_000)),
        [Some(Verdict::Lost), Some(Verdict::Won)]
    );
    floor.ask_rematch(a, 21_000);
    assert_eq!(floor.race(a).unwrap().starts_at, 3000);
    floor.ask_rematch(b, 22_000);
    assert_eq!(floor.race(a).unwrap().starts_at, 25_000);
}

#[test]
fn a_dropped_player_has_thirty_seconds() {
    for (back_at, rejoins) in [(34_999, true), (35_000, false)] {
        let (mut floor, [a, b, _]) = floor_of_three();
        floor.quick_match(a, "numble", 0);
        floor.quick_match(b, "numble", 0);
        floor.depart(b, 5000);
        let again = floor.arrive(key(2), "p2".into(), Box::new(|| ()));
        floor.rejoin(again, back_at);
        assert_eq!(floor.race(again).is_some(), rejoins);
        assert_eq!(floor.race(a).unwrap().verdict(40_000), (!rejoins).then_some(Verdict::Walkover));
    }
}

#[test]
fn a_dropped_racers_game_is_the_races_until_their_time_is_up() {
    let (mut floor, [a, b, _]) = floor_of_three();
    floor.quick_match(a, "numble", 0);
    floor.quick_match(b, "numble", 0);
    let record = sample::finished(0);
    floor.report(b, &record, Progress::default(), None, 4000);
    floor.depart(b, 5000);
    assert_eq!([34_999, 35_000].map(|now| floor.is_racing(&record.id, now)), [true, false]);
}
