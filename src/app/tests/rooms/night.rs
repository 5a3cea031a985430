//! A games night on a host: rooms, cups, watching, challenges and the boards.

use super::*;
use crate::{multiplayer::operator::Order, player::launch, store};

#[test]
fn the_rooms_screens_look_as_designed() {
    let scratch = Scratch::new();
    let names = ["ann", "christopher", "太郎太郎太郎", "dan", "eve", "fay", "gus", "hal"];
    let mut all = Window::room(&scratch, "cup", names);
    let code = all[0].room_code();
    all[0].send("l");
    all[1].send("\r");
    all[2].send("2");
    let picture = |window: &mut Window| {
        let text = window.text().replace(&code, "CODE");
        text.lines().skip(8).collect::<Vec<_>>().join("\n")
    };
    insta::assert_snapshot!("room", picture(&mut all[0]));
    let mut lobby = Window::at_menu(&scratch, "ivy");
    insta::assert_snapshot!("lobby", lobby.click("Lobby").text().replace(&code, "CODE"));
    all[1].send("\r");
    for _ in games::ALL {
        start(&mut all);
        all[0].see(r"(1\.\S+ .*){8}");
        all_give_up(&mut all);
    }
    insta::assert_snapshot!("cup", picture(all[7].wait(5000)));
}

#[test]
fn someone_new_is_shown_the_rules_and_anyone_can_read_them() {
    let scratch = Scratch::new();
    let [mut ann, mut new] = Window::room(&scratch, "shape-pop", ["ann", "new"]);
    assert!(!ann.shows("How to play"));
    ann.input(Key::F(1)).see("Room [A-Z]{4} · How to play Shape Pop");
    ann.send("\x1bo").click("Arcade").send("\r").see("Shape Pop · Arcade");
    new.see("How to play Shape Pop: Arcade");
    new.send("\r").see("Waiting for ann");
    ann.send("\r").see("Race starts in 3");
}

#[test]
fn unread_rules_never_cover_a_result() {
    let scratch = Scratch::new();
    let mut both = ["bob", "new"].map(|name| Window::at_menu(&scratch, name));
    for window in &mut both {
        window.click("Lobby").click("Quick match");
    }
    both[1].see("(?s)How to play.*Race starts in 10");
    pass(&mut both, 10_000);
    all_give_up(&mut both);
    both[1].see("A draw");
    drop(both);

    let mut both = Window::room(&scratch, "cup", ["cat", "new"]);
    start(&mut both);
    all_give_up(&mut both);
    both[1].see("A draw");
    both[1].wait(1000).send("\r").see("How to play Numble");
}

#[test]
fn only_the_maker_picks_the_games_and_a_change_takes_back_every_ready() {
    let scratch = Scratch::new();
    let [mut ann, mut bob] = Window::room(&scratch, "jumble", ["ann", "bob"]);
    assert!(!bob.send("\ro").shows("Options") && !ann.send("o").shows("Untimed"));
    ann.send("\r").click("Cup").send("o").see(r"\[ \] Arcade");
    ann.send(" ").see(r"\[x\] Arcade");
    bob.see("(?s)Cup, round 1 of 5.*Enter ready");
    ann.send("\x1b\x1b");
    bob.send("o").see("Options");
}

#[test]
fn a_latecomer_watches_the_race_and_is_in_the_next() {
    let scratch = Scratch::new();
    let mut both = Window::room(&scratch, "shape-shift", ["ann", "bob"]);
    let code = both[0].room_code();
    start(&mut both);
    let mut cat = Window::open(&scratch, "cat", Destination::Room(code));
    cat.see(r"(?s)Room · ann.*Round 1.*1\.ann 0.*1\.bob 0.*Tab next racer");
    cat.send("\t").see("Room · bob");
    both[0].give_up();
    both[1].see("vs ann: 0 finished, 3:00 left");
    pass(&mut both, 180_000);
    cat.see("A draw");
    cat.wait(1000).send("\r").see("Waiting for ann, bob");
}

#[test]
fn a_watcher_follows_a_player_from_game_to_room_and_out_again() {
    let scratch = Scratch::new();
    let mut ann = Window::open(&scratch, "ann", game("numble", &[("practice", "true")]));
    let mut eve = Window::watching(&scratch, "eve", "ANN");
    let clue = ann.send("1122\r").wait(3000).see(r"1122: \d correct, \d misplaced");
    eve.wait(3000).see(&clue);
    ann.send("\x1b").click("Leave");
    eve.wait(500).see("ann is between games");
    ann.click("Lobby").click("Create a room").see("Room [A-Z]{4}");
    eve.wait(500).see("(?s)ann.*Free seat.*You are watching");
    ann.see("1 watching");
    ann.send("\x1b");
    eve.wait(0).see(r"ann is between games \(Lobby\)");
}

#[test]
fn a_daily_cannot_be_watched_replayed_or_raced_before_it_is_finished() {
    let scratch = Scratch::new();
    let mut ann = Window::open(&scratch, "ann", game("numble", &[]));
    ann.send("1122\r");
    let [mut eve, mut guest] = ["eve", "guest"].map(|name| Window::watching(&scratch, name, "ann"));
    eve.wait(3000).see("game is hidden");
    // Only a game that scored is on the boards.
    let secret = todays_secret(&scratch);
    ann.wait(0).send(&secret).send("\r").wait(5000);
    guest.wait(3000).see("game is hidden");
    let mut eve = Window::at_menu(&scratch, "eve");
    eve.click("Leaders").send("\r").see("cannot be replayed");
    eve.send("g").see("cannot be raced");
    Window::open(&scratch, "eve", game("numble", &[])).send("1122\r").wait(9000).give_up();
    eve.wait(3000).send("\r").see("Replay");
    eve.send("\x1b").send("g").see("vs ann: 0");
}

#[test]
fn watching_and_challenges_can_be_refused_and_say_why() {
    let scratch = Scratch::new();
    let config = "[hosted]\nwatchers = false\nchallenges = false\n";
    let file = scratch.host.folder(&key("shy")).join("config.toml");
    store::write_private(&file, config.as_bytes()).unwrap();
    let _shy = Window::at_menu(&scratch, "shy");
    drop(scratch.visit("off"));
    let watch = |name: &str| refusal(&scratch, "eve", Destination::Watch(name.into()));
    assert_eq!(watch("shy"), "shy does not allow watchers.");
    assert_eq!(watch("off"), "off is not on now.");
    assert_eq!(watch("who"), "Nobody here is called who.");
    let challenge = Destination::Challenge("shy".into(), games::ALL[0]);
    assert_eq!(refusal(&scratch, "eve", challenge), "shy has turned challenges off.");
}

#[test]
fn a_challenge_is_declined_or_accepted_in_the_lobby() {
    let scratch = Scratch::new();
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| Window::at_menu(&scratch, name));
    ann.click("Lobby").click("Numble").click("Challenge").send("bob\r").see("on its way");
    bob.see("ann challenges you");
    bob.wait(2000).click("[ Lobby").click("Decline");
    ann.see("(?s)Lobby.*bob has declined");
    ann.click("Challenge").send("bob\r");
    bob.click("Accept").see("Race starts in 3");
    ann.wait(3000).see("vs bob: 0");
}

#[test]
fn a_result_reaches_the_lobby_and_the_boards_and_a_new_name_reaches_both() {
    let scratch = Scratch::new();
    let mut ann = Window::open(&scratch, "ann", game("jumble", &[("daily", "true")]));
    ann.wait(5000).score_in_jumble().give_up().wait(5000).see("No. 1 of 1 player");
    scratch.host.carry_out(&Order::Rename { old: "ann".into(), new: "Anna".into() }).unwrap();
    let mut bob = Window::at_menu(&scratch, "bob");
    bob.click("Lobby").see(r"Anna +[1-9]\d* in Jumble");
    bob.send("\x1b").click("Leaders").click("Dailies").see("(?s)Today's stars.*Streaks.*1. Anna");
    assert!(scratch.top(&BoardId::Dailies, Period::Today).starts_with("Anna "));
}

#[test]
fn a_player_with_too_many_unfinished_games_is_told_and_loses_none() {
    let scratch = Scratch::new();
    let practice = || game("numble", &[("practice", "true")]);
    Window::open(&scratch, "ann", practice()).send("1122\r");
    let saves = scratch.host.folder(&key("ann")).join("saves/numble");
    for number in 0..500 {
        std::fs::write(saves.join(format!("20200101-000000-{number:08x}.toml")), "").unwrap();
    }
    Window::open(&scratch, "ann", game("numble", &[])).see("too many unfinished games");
    Window::open(&scratch, "ann", practice()).see("1122: ");
}

#[test]
fn a_player_whose_games_fill_their_share_of_the_disk_is_told() {
    let scratch = Scratch::new();
    let mut ann = visitor(scratch.visit("ann"));
    let folder = ann.store.root().to_owned();
    let _lock = store::try_lock(&folder.join("lock")).unwrap();
    let [within, beyond] = [1 << 30, (1 << 30) + 1].map(|bytes| {
        // While the folder is locked, play goes by the scores as they are stored.
        let scores = format!("version = 3\ngames = 1\nboard_count = 0\nbytes = {bytes}\n");
        store::write_private(&folder.join("scores.toml"), scores.as_bytes()).unwrap();
        ann.store = Store::open_for_play(&folder, games::judge);
        launch::check_room_on_disk(games::ALL[0], &ann)
    });
    assert!(
        within.is_ok() && beyond.is_err_and(|why| why.to_string().contains("the limit is 1 GiB"))
    );
}

#[test]
fn a_crowded_host_asks_for_no_frames_of_decoration() {
    let scratch = Scratch::new();
    let wishes = [false, true].map(|is_crowded| {
        let mut window = Window::at_menu(&scratch, "guest");
        window.app.set_crowded(is_crowded);
        window.input(Key::Down).frame().1.next_frame.decoration
    });
    assert_eq!(wishes, [Some(0), None]);
}

#[test]
fn giving_up_earns_no_cup_points_and_the_others_see_who_still_plays() {
    let scratch = Scratch::new();
    let mut all = Window::room(&scratch, "cup", ["ann", "bob", "cat"]);
    start(&mut all);
    all[0].give_up().wait(4000).see(r"(?s)ann .*Done.*bob .*Playing");
    all[0].send("\x1b").see("(?s)Esc again.*Waiting for the others");
    all[1].give_up();
    all[2].give_up();
    pass(&mut all, 5000);
    all[1].wait(1000).see(r"(?s)(0 pts +no score.*){3}");
    all[1].send("\x1b\x1b").see("Leaders");
}

#[test]
fn a_greeting_goes_by_itself_and_a_challenges_notice_once_it_is_in_sight() {
    let scratch = Scratch::new();
    let mut bob = Window::at_menu(&scratch, "bob");
    bob.app.player.notices.greet("Cup at eight".into());
    bob.see("Cup at eight");
    assert!(!bob.wait(5000).shows("Cup at eight"));
    let _ann = Window::open(&scratch, "ann", Destination::Challenge("bob".into(), games::ALL[1]));
    bob.see("Answer in the Lobby");
    bob.click("[ Lobby").see("ann challenges you to");
    assert!(!bob.shows("Answer in the Lobby"));
}
