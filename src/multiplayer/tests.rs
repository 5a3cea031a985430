use super::{
    operator::Order,
    testing::{ADDRESS, DAY, Scratch, key},
    *,
};
use crate::engine::{Entry, GameId, Merit};

fn mark(scratch: &Scratch, game: &str, score: u32, stars: Option<u8>) -> Mark {
    let calendar = &scratch.host.config.calendar;
    let finished_at = calendar.now();
    let id = GameId::new(finished_at);
    let entry = Entry { name: String::new(), score, millis: 1000, finished_at, id, input: None };
    Mark { game: game.into(), board: "easy".into(), date: calendar.today(), stars, entry }
}

fn score(scratch: &Scratch, name: &str, score: u32) {
    scratch.visit(name).post(vec![mark(scratch, "pop", score, None)], None).unwrap();
}

/// `joined`, or why not.
fn link(scratch: &Scratch, joining: &PlayerId, code: &str) -> String {
    let pending = scratch.host.begin_link(joining, code, ADDRESS);
    let linked = pending.and_then(|link| scratch.host.complete_link(&link, |_| Merit::default()));
    linked.map_or_else(|why| why.to_string(), |_| "joined".into())
}

fn is_banned(visit: Result<Visit, HostError>) -> bool {
    visit.is_err_and(|error| matches!(error, HostError::Dismissed(Dismissal::Banned)))
}

fn ban(scratch: &Scratch, name: &str) -> Result<String, HostError> {
    scratch.host.carry_out(&Order::Ban { name: name.into() })
}

/// Logs in with the class's key, and accepts the name that is offered.
fn pupil(scratch: &Scratch, user: &str) -> String {
    let visit = scratch.log_in("class", user).unwrap();
    if let Some(offer) = visit.name_offer() {
        visit.rename(&offer.suggestion).unwrap();
    }
    visit.name()
}

fn tops(scratch: &Scratch) -> [String; 3] {
    Period::ALL.map(|period| scratch.top(&BoardId::of("pop", "easy"), period))
}

#[test]
fn a_newcomer_gets_the_nearest_name_that_is_free_and_allowed() {
    let scratch = Scratch::new();
    let asked =
        ["christopher", "CHRISTOPHER", "bartholomew the third", "\x1b\n", "\u{2800}", "fuck"];
    let given = asked.map(|name| scratch.visit(name).name());
    let expected = ["christopher", "CHRISTOPHER2", "bartholomew", "player", "player2", "player3"];
    assert_eq!(given, expected);
}

#[test]
fn look_alikes_are_one_name() {
    let scratch = Scratch::new();
    let [ann, _, bob] = ["ann", "Zoë", "bob"].map(|name| scratch.visit(name));
    for name in ["ANN", "\u{430}nn", "Zoe\u{308}", "a\u{200c}nn\u{fe0f}", "ａｎｎ", "a\u{2800}nn"]
    {
        assert!(bob.rename(name).unwrap_err().to_string().contains("is taken"), "{name}");
    }
    ann.rename("Anna").unwrap();
    bob.rename("Ann").unwrap();
}

#[test]
fn rude_blank_and_long_names_are_refused_and_innocent_ones_are_not() {
    let scratch = Scratch::new();
    let ann = scratch.visit("ann");
    for name in ["fuck", "F.U.C.K", "sh1t", "FuckYou", "cunt99", "\u{455}hit"] {
        assert_eq!(
            ann.rename(name).unwrap_err().to_string(),
            "That name is not allowed here.",
            "{name}"
        );
    }
    for name in ["", " ", "\u{2800}\u{2800}", "\u{3164}"] {
        assert!(ann.rename(name).unwrap_err().to_string().contains("can be seen"), "{name}");
    }
    assert!(ann.rename("太郎太郎太郎太").unwrap_err().to_string().contains("at most 12 columns"));
    for name in ["Scunthorpe", "Cassie", "Hancock", "Titus", "Dickens", "太郎太郎太郎"] {
        ann.rename(name).unwrap();
        assert_eq!(ann.name(), name);
    }
}

#[test]
fn leaderboards_follow_their_periods_and_place_a_player_outside_the_top_ten() {
    let scratch = Scratch::new();
    scratch.set_date("2026-03-08");
    (1..=15).for_each(|number| score(&scratch, &format!("p{number}"), 100 + number));
    for (date, points) in [("2026-03-09", 50), ("2026-03-11", 20), ("2026-03-11", 10)] {
        scratch.set_date(date);
        score(&scratch, "p1", points);
    }
    let own = Period::ALL.map(|period| {
        let shared = scratch.host.leaderboard(&BoardId::of("pop", "easy"), period, &key("p1"));
        shared.board.own.map(|(placing, entry)| (placing.rank, placing.of, entry.score)).unwrap()
    });
    assert_eq!(own, [(1, 1, 20), (1, 1, 50), (15, 15, 101)]);
}

#[test]
fn a_score_of_nothing_enters_no_board() {
    let scratch = Scratch::new();
    scratch.visit("ann").post(vec![mark(&scratch, "pop", 0, Some(0))], None).unwrap();
    assert_eq!(tops(&scratch), ["", "", ""]);
    assert_eq!(scratch.top(&BoardId::Dailies, Period::Today), "");
}

#[test]
fn a_result_from_a_clock_a_month_fast_shows_only_in_its_own_period() {
    let scratch = Scratch::new();
    scratch.set_date("2026-04-11");
    score(&scratch, "ann", 9);
    scratch.set_date("2026-03-11");
    score(&scratch, "ann", 2);
    score(&scratch, "bob", 5);
    assert_eq!(tops(&scratch), ["bob 5, ann 2", "bob 5, ann 2", "ann 9, bob 5"]);
    scratch.set_date("2026-04-11");
    assert_eq!(tops(&scratch)[0], "ann 9");
}

#[test]
fn the_days_stars_and_the_living_streaks_are_ranked() {
    let scratch = Scratch::new();
    let today = scratch.host.config.calendar.today();
    let streak = |days| Some(KeptStreak { days, until: today });
    let daily = |game, stars| mark(&scratch, game, 1, Some(stars));
    scratch.visit("ann").post(vec![daily("pop", 3)], streak(4)).unwrap();
    scratch.visit("bob").post(vec![daily("pop", 2), daily("shift", 2)], streak(1)).unwrap();
    let both = || [BoardId::Dailies, BoardId::Streaks].map(|id| scratch.top(&id, Period::Today));
    assert_eq!(both(), ["bob 4, ann 3", "ann 4, bob 1"]);
    scratch.pass(DAY);
    assert_eq!(both(), ["", "ann 4, bob 1"]);
    scratch.pass(DAY);
    assert_eq!(both(), ["", ""]);
}

#[test]
fn a_host_keeps_its_salt_names_and_boards_and_nothing_of_guests() {
    let scratch = Scratch::new();
    score(&scratch, "../ann", 7);
    score(&scratch, "guest", 8);
    let salt = scratch.host.salt;
    let scratch = scratch.restart();
    assert_eq!((scratch.host.salt, &*tops(&scratch)[2]), (salt, "../ann 7"));
}

#[test]
fn a_ban_refuses_the_key_and_hides_its_results_until_it_is_undone() {
    let scratch = Scratch::new();
    score(&scratch, "ann", 7);
    scratch.host.carry_out(&Order::Ban { name: "ANN".into() }).unwrap();
    let scratch = scratch.restart();
    assert!(is_banned(scratch.try_visit("ann")));
    assert_eq!(tops(&scratch), ["", "", ""]);
    scratch.host.carry_out(&Order::Unban { name: "ann".into() }).unwrap();
    assert_eq!((&*scratch.visit("ann").name(), &*tops(&scratch)[2]), ("ann", "ann 7"));
}

#[test]
fn removed_results_stay_off_and_later_ones_count() {
    let scratch = Scratch::new();
    let old = [mark(&scratch, "pop", 9, None), mark(&scratch, "shift", 3, None)];
    scratch.visit("ann").post(old.to_vec(), None).unwrap();
    scratch.host.carry_out(&Order::Remove { name: "ann".into(), game: "pop".into() }).unwrap();
    scratch.pass(1000);
    scratch.visit("ann").post(old.to_vec(), None).unwrap();
    score(&scratch, "ann", 2);
    let other = scratch.top(&BoardId::of("shift", "easy"), Period::AllTime);
    assert_eq!([&*tops(&scratch)[2], &other], ["ann 2", "ann 3"]);
}

#[test]
fn a_link_code_works_once_for_ten_minutes_and_guesses_are_limited() {
    let scratch = Scratch::new();
    score(&scratch, "ann", 2);
    score(&scratch, "laptop", 7);
    let offer = || scratch.host.offer_link(&key("ann")).unwrap();
    let link = |name, code: &str| link(&scratch, &key(name), code);
    let code = offer();
    assert!(link("ann", &code).contains("account's own"));
    scratch.pass(600_000);
    assert!(link("laptop", &code).contains("has expired"));
    let code = offer();
    assert!((0..10).all(|last| link("laptop", &format!("BBBBBBB{last}")).contains("is wrong")));
    assert!(link("laptop", &code).contains("Too many wrong codes"));
    assert_eq!(tops(&scratch)[2], "laptop 7, ann 2");
    scratch.pass(60_000);
    assert!(link("laptop", &code.to_lowercase()).contains("joined"));
    assert!(link("third", &code).contains("has been used"));
    let scratch = scratch.restart();
    assert_eq!((&*scratch.visit("laptop").name(), &*tops(&scratch)[2]), ("ann", "ann 7"));
}

#[test]
fn an_address_may_bring_only_so_many_new_keys_a_day() {
    let scratch = Scratch::new();
    let check = |name: &str| scratch.host.check_newcomer(&key(name), ADDRESS);
    drop(scratch.visit("ann"));
    assert!((0..20).all(|number| check(&format!("p{number}")).is_ok()));
    assert!(check("late").unwrap_err().to_string().contains("the limit is 20 a day"));
    assert!(check("ann").is_ok() && check("guest").is_ok());
    scratch.pass(DAY);
    assert!(check("late").is_ok());
}

#[test]
fn nobody_sees_a_user_name_until_its_owner_accepts_it() {
    let scratch = Scratch::new();
    let jane = scratch.log_in("laptop", "jane.doe").unwrap();
    jane.post(vec![mark(&scratch, "pop", 7, None)], None).unwrap();
    assert_eq!([jane.name(), tops(&scratch)[2].clone()], ["player", "player 7"]);
    assert!(scratch.host.registry().find("jane.doe").is_err());
    drop(jane);

    let scratch = scratch.restart();
    let jane = scratch.log_in("laptop", "jane.doe").unwrap();
    let offer = jane.name_offer().unwrap();
    assert_eq!([&offer.suggestion, &offer.stand_in], ["jane.doe", "player"]);
    jane.rename("Jane").unwrap();
    assert!(jane.name_offer().is_none());
    assert_eq!(tops(&scratch)[2], "Jane 7");
}

#[test]
fn a_new_key_under_a_taken_name_is_told_how_to_link() {
    let scratch = Scratch::new();
    drop(scratch.visit("ann"));
    let offer = scratch.log_in("laptop", "Ann").unwrap().name_offer().unwrap();
    let advice = offer.link_advice.unwrap();
    assert_eq!(offer.suggestion, "Ann2");
    assert!(advice.starts_with("Another key holds the name ann."), "{advice}");
    assert!(advice.ends_with("ssh -t example.org link"), "{advice}");
    assert!(scratch.log_in("other", "bob").unwrap().name_offer().unwrap().link_advice.is_none());
}

#[test]
fn a_guests_chosen_name_is_marked_and_lasts_for_the_visit() {
    let scratch = Scratch::new();
    let ann = scratch.visit("ann");
    let guest = scratch.visit("guest");
    assert!(guest.name_offer().is_none());
    assert!(guest.rename("ANN").is_err());
    guest.rename("Marianne").unwrap();
    assert_eq!([guest.name(), guest.own_name()], ["Marianne (guest)", "Marianne"]);
    for name in ["marianne", "Marianne (guest)"] {
        assert_eq!(scratch.host.registry().find(name).unwrap(), guest.player);
    }
    assert!(ann.rename("Marianne").is_err());
    drop(guest);
    ann.rename("Marianne").unwrap();
}

#[test]
fn the_code_of_a_player_who_is_then_banned_is_refused() {
    let scratch = Scratch::new();
    score(&scratch, "ann", 2);
    score(&scratch, "bob", 7);
    let code = scratch.host.offer_link(&key("ann")).unwrap();
    ban(&scratch, "ann").unwrap();
    assert!(link(&scratch, &key("bob"), &code).contains("has been banned"));
    assert_eq!([scratch.visit("bob").name(), tops(&scratch)[2].clone()], ["bob", "bob 7"]);
}

#[test]
fn a_change_that_cannot_be_written_does_not_happen() {
    let scratch = Scratch::new();
    score(&scratch, "ann", 2);
    let ann = scratch.visit("ann");
    // A file in the folder's place fails every write, as a full disk does, even for root.
    let folder = scratch.host.folder(&ann.player);
    fs::remove_dir_all(&folder).unwrap();
    fs::write(&folder, "").unwrap();
    let remove = Order::Remove { name: "ann".into(), game: "pop".into() };
    assert!(ban(&scratch, "ann").unwrap_err().to_string().starts_with("Nothing was changed"));
    assert!(scratch.host.carry_out(&remove).is_err() && ann.rename("Anna").is_err());
    assert!(ann.post(vec![mark(&scratch, "pop", 9, None)], None).is_err());
    assert_eq!([scratch.visit("ann").name(), tops(&scratch)[2].clone()], ["ann", "ann 2"]);
}

#[test]
fn accounts_stay_reachable_when_sharing_keys_is_turned_on_and_off() {
    let scratch = Scratch::new();
    scratch.log_in("class", "teacher").unwrap().rename("MrsLee").unwrap();
    assert_eq!(pupil(&scratch, "ann"), "MrsLee");
    let scratch = scratch.restart_with_shared_keys();
    let users = ["ann", "bob", "ANN", "teacher", "mrslee"];
    let names = ["ann", "bob", "ann", "MrsLee", "MrsLee"];
    assert_eq!(users.map(|user| pupil(&scratch, user)), names);
    let scratch = scratch.restart();
    assert_eq!(users.map(|user| pupil(&scratch, user)), names);
    assert_eq!(pupil(&scratch, "newcomer"), "MrsLee");
}

#[test]
fn sharing_keys_undoes_no_ban_and_a_ban_shuts_out_no_classmate() {
    let scratch = Scratch::new();
    drop(scratch.visit("eve"));
    pupil(&scratch, "first");
    ban(&scratch, "eve").unwrap();
    let scratch = scratch.restart_with_shared_keys();
    assert!(is_banned(scratch.log_in("eve", "someone")));
    for name in ["ann", "bob"] {
        pupil(&scratch, name);
    }
    for name in ["first", "ann"] {
        ban(&scratch, name).unwrap();
        assert!(is_banned(scratch.log_in("class", name)));
    }
    assert_eq!(["bob", "cat"].map(|user| pupil(&scratch, user)), ["bob", "cat"]);
}
