use std::{
    fs::{self, File},
    os::unix::fs::PermissionsExt,
};

use rustix::process::Signal;

use super::{Host, first_clue, public_key};
use crate::{
    capture::Capture,
    data::files_under,
    games::GAMES,
    terminal::{F2, Home, Process, Terminal, eventually},
};

#[test]
fn progress_and_settings_follow_the_key_and_survive_killing_the_host() {
    let host = Host::start("");
    let settings = host.play("ann", "");
    settings.click_on("Settings").click_on("ASCII only");
    let config = super::folder(&host.home, "ann").join("config.toml");
    eventually("the setting is saved", || config.exists().then_some(()));
    let game = host.first_play("ann", "numble");
    let guess = first_clue(&game);
    let host = host.crash();
    let resumed = host.play("ann:somebody", "numble");
    resumed.see(&guess);
    assert!(resumed.raw().is_ascii());
    assert!(!host.first_play("bob:ann", "numble").text().contains("1122: "));
    host.play("bob", "").see("You are ann2");
}

#[test]
fn sigterm_saves_every_game_and_restores_every_terminal() {
    let mut host = Host::start("");
    let mut playing: Vec<_> = GAMES
        .iter()
        .map(|game| {
            let terminal = host.first_play("ann", &game.arguments());
            let standing = game.start(&terminal);
            (terminal, standing)
        })
        .collect();
    host.process.signal(Signal::TERM);
    for (terminal, _) in &mut playing {
        terminal.see("shutting down");
        assert!(terminal.wait().success() && terminal.is_restored());
    }
    assert!(host.process.0.wait().unwrap().success());
    let host = host.crash();
    for (game, (_, standing)) in GAMES.iter().zip(&playing) {
        game.resume(&host.play("ann", &game.arguments()), standing);
    }
}

#[test]
fn one_key_connected_twice_loses_nothing() {
    let host = Host::with_players(&["ann"]);
    let both = ["numble --practice", "numble"].map(|command| host.play("ann", command));
    for game in &both {
        game.see("Try 1");
    }
    for game in &both {
        host.solve(game, |_, _| ());
        game.see("Play again");
    }
    let boards = host.print("ann", "scores numble");
    assert!(boards.contains("4-digit practice") && boards.contains("4-digit daily"), "{boards}");
    let daily = host.play("ann", "numble --date 2026-01-01");
    daily.send("1122\r").see("1122: ");
    host.play("ann", "numble --date 2026-01-01").see("already open in another window");
}

#[test]
fn leaderboards_show_keys_and_not_guests_and_a_name_cannot_be_taken() {
    let host = Host::start("");
    let [_ann, bob] = ["ann", "bob"].map(|who| host.win_a_game(who));
    let guest = host.first_play("none:eve", "numble --practice");
    host.solve(&guest, |_, _| ());
    guest.see("Unranked");
    bob.sign("ANN");
    bob.see("The name ANN is taken");
    let boards = host.print("bob", "scores numble");
    assert!(["Today", "This week", "All time"].iter().all(|period| boards.contains(period)));
    assert_eq!(
        ["ann", "bob", "you", "guest", "eve"].map(|name| boards.matches(name).count()),
        [3, 3, 3, 0, 0]
    );
    let menu = host.play("bob", "");
    menu.click_on("Leaders").see("This week");
    menu.click_on("Numble").see(r"(?s)Today.*This week.*All time.*ann.*You: \d of 2");
}

#[test]
fn the_daily_is_the_same_for_every_key_and_not_a_guests_or_the_local_one() {
    let host = Host::start("");
    let secret = |game: Terminal| {
        game.send("11223\r").see("11223: ");
        game.give_up();
        game.see(r"secret was (\d{5})").remove(1)
    };
    // Two dates, so that chance agrees with a local copy once in a billion runs.
    let dates = ["2026-01-01", "2026-01-02"].map(|date| format!("numble --digits 5 --date {date}"));
    let hosted = [secret(host.first_play("ann", &dates[0])), secret(host.play("ann", &dates[1]))];
    assert_eq!(secret(host.first_play("bob", &dates[0])), hosted[0]);
    let guests = dates.each_ref().map(|command| secret(host.first_play("none:guest", command)));
    assert_ne!(guests, hosted);
    let home = Home::new();
    assert_ne!(
        dates.map(|command| {
            let game = home.play(&command);
            game.see("Numble");
            secret(game)
        }),
        hosted
    );
}

#[test]
fn a_name_puts_no_escape_on_a_screen_and_no_path_on_disk() {
    let host = Host::start("");
    let mut ann = host.win_a_game("ann:../../x");
    ann.sign("\x1b[200~\x1b[2J/.\x1b[201~");
    ann.quit();
    assert!(host.print("bob", "scores").contains("1. [2J/. "));
    let players = host.home.data().join("host/players");
    for path in
        files_under(&host.home.data()).iter().filter(|path| path.parent() != players.parent())
    {
        let folder = path.strip_prefix(&players).unwrap().iter().next().unwrap().to_str().unwrap();
        assert!(
            folder.len() == 64 && folder.bytes().all(|byte| byte.is_ascii_hexdigit()),
            "{}",
            path.display()
        );
    }
}

#[test]
fn size_and_colours_are_each_players_own() {
    let host = Host::start("");
    let ann = host.play("ann", "--color never --ascii");
    let bob = host.play("bob", "");
    bob.see("Lobby");
    bob.resize(40, 10);
    bob.see("too small");
    ann.click_on("Settings").see("Reduced motion");
    assert!(ann.raw().is_ascii() && !ann.text().contains("own music"));
    assert!(bob.output().contains("48;2;") && !ann.output().contains("48;2;"));
}

#[test]
fn listen_streams_the_keys_music_and_the_music_key_toggles_it() {
    let host = Host::start("");
    let menu = host.play("ann", "");
    menu.see("No audio");
    let capture = Capture(host.home.path().join("stream.wav"));
    let mut listen = host.command("ann", "", "listen");
    let _listener = Process(listen.stdout(File::create(&capture.0).unwrap()).spawn().unwrap());
    menu.see("Music on");
    capture.wait_for_length(20_000);
    capture.wait_for_sound();
    menu.send(F2).see("Music off");
    capture.wait_for_silence();
    menu.send(F2).see("Music on");
    capture.wait_for_sound();
    assert!(fs::read(&capture.0).unwrap().starts_with(b"RIFF"));
}

#[test]
fn the_host_key_is_private_made_once_and_never_replaced() {
    let host = Host::start("");
    let path = host.home.data().join("host/host_key");
    let made = fs::read(&path).unwrap();
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert!(host.home.refusal("serve --listen 127.0.0.1:0").contains("already serving"));
    let Host { process, home, .. } = host.crash();
    drop(process);
    assert_eq!(fs::read(&path).unwrap(), made);
    fs::write(&path, "damaged").unwrap();
    assert!(home.refusal("serve --listen 127.0.0.1:0").contains("cannot read the host key"));
    assert_eq!(fs::read(&path).unwrap(), b"damaged");
}

#[test]
fn a_private_arcade_lets_in_only_its_keys() {
    let home = Home::fresh();
    let listed = public_key(&home, "ann");
    fs::write(
        home.path().join("friends"),
        format!("\u{feff}# Friends\r\nno-pty {}\r\n", listed.trim()),
    )
    .unwrap();
    let host = Host::start_in(home, "--authorized-keys friends");
    fs::write(host.home.path().join("friends"), format!("ssh-ed25519 slip\n{listed}")).unwrap();
    assert!(host.run("ann", "scores").status.success());
    for who in ["bob:ann", "none:guest"] {
        assert!(host.refusal(who, "", "scores").contains("Permission denied"));
    }
}

#[test]
fn a_guest_leaves_nothing_behind() {
    let host = Host::start("");
    let mut guest = host.first_play("none:guest", "numble");
    guest.send("1122\r").see("1122: ");
    assert!(!files_under(&host.home.data().join("host/guests")).is_empty());
    guest.quit();
    guest.see("(?s)no SSH key was used.*ssh-keygen");
    assert!(!guest.output().contains("saved"));
    eventually("no guest files", || {
        files_under(&host.home.data().join("host/guests")).is_empty().then_some(())
    });
}

#[test]
fn closing_the_hosts_own_terminal_restores_every_players() {
    let mut host = Host::start("");
    let mut console = host.home.play("serve --listen 127.0.0.1:0 --data-dir other");
    host.port = console.see(r"ssh -p (\d+)").remove(1);
    let mut player = host.play("ann", "");
    player.see("Lobby");
    console.signal(Signal::HUP);
    assert!(console.wait().success() && player.wait().success() && player.is_restored());
}

#[test]
fn a_host_that_stops_during_a_race_does_not_say_that_the_game_is_saved() {
    let host = Host::with_players(&["ann", "bob"]);
    let ann = host.play("ann", "room --game numble");
    let code = ann.see(r"127.0.0.1 room (\w{4})").remove(1);
    let mut racers = [ann, host.play("bob", &format!("room {code}"))];
    for racer in &racers {
        racer.see("(?s)ann.*bob");
        racer.send("\r");
    }
    for racer in &racers {
        racer.see("Try 1");
    }
    host.process.signal(Signal::TERM);
    for racer in &mut racers {
        racer.wait();
        assert!(racer.output().contains("a race that you had not finished does not count"));
        assert!(!racer.output().contains("is saved"));
    }
}
