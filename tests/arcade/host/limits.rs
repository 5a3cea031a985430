use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    process::Stdio,
};

use super::Host;
use crate::terminal::{Process, eventually};

#[test]
fn only_games_scores_and_listen_are_offered() {
    let host = Host::start("");
    for (options, command, expected) in [
        ("", "sh -c id", "unrecognized subcommand"),
        ("", "export stolen.toml", "unexpected argument"),
        ("-tt", "numble --data-dir elsewhere", "unexpected argument"),
        ("-tt", "numble --config other.toml", "unexpected argument"),
        ("-tt", "numble --date 2999-01-01", "future"),
        ("", "numble", "add -t"),
        ("-s", "sftp", "subsystem request failed"),
        (&format!("-W 127.0.0.1:{}", host.port), "", "forwarding failed"),
        (
            &format!("-o ExitOnForwardFailure=yes -N -R 127.0.0.1:0:127.0.0.1:{}", host.port),
            "",
            "forwarding failed",
        ),
    ] {
        let refusal = host.refusal("ann", options, command);
        assert!(refusal.contains(expected), "{command}: {refusal}");
    }
}

#[test]
fn connections_are_limited_in_all_and_per_address() {
    for (flag, expected) in [
        ("--max-connections 2", "The arcade is full"),
        ("--max-per-address 2", "from your address"),
    ] {
        let host = Host::start(flag);
        let mut players = ["ann", "bob"].map(|who| host.play(who, ""));
        for player in &players {
            player.see("Lobby");
        }
        let refusal = host.refusal("eve", "", "scores");
        assert!(refusal.contains(expected) && refusal.contains("the limit is 2"), "{refusal}");
        players[0].quit();
        eventually("a free place", || host.run("eve", "scores").status.success().then_some(()));
    }
}

#[test]
fn a_login_that_takes_too_long_is_ended() {
    let host = Host::start("--login-timeout 4");
    let connect = || TcpStream::connect(format!("127.0.0.1:{}", host.port)).unwrap();
    let silent = connect();
    let mut greeted = connect();
    greeted.write_all(b"SSH-2.0-test\r\n").unwrap();
    for mut stream in [silent, greeted] {
        let mut heard = Vec::new();
        stream.read_to_end(&mut heard).unwrap();
        assert!(heard.starts_with(b"SSH-2.0"));
    }
    assert!(host.refusal("ann", "-N", "").contains("too long to log in"));
}

#[test]
fn an_idle_player_is_saved_and_told() {
    let host = Host::start("--idle-timeout 3");
    host.teach("ann");
    // The guess is typed ahead, so that the limit cannot pass before it.
    let mut game = host.play("ann", "numble");
    game.send("1122\r").see(r"idle for too long \(the limit is 3 s\)");
    game.wait();
    assert!(game.is_restored());
    host.restart("").play("ann", "numble").see("1122: ");
}

#[test]
fn a_huge_window_is_drawn_in_part() {
    let host = Host::start("");
    let menu = host.play("ann", "--color never");
    menu.see("Lobby");
    menu.resize(600, 210);
    menu.see("at most 500x200");
}

#[test]
fn a_flood_of_input_ends_that_session_only() {
    let host = Host::start("");
    let bob = host.play("bob", "");
    let mut flooder = host
        .command("ann", "-tt", "")
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let _ = flooder.stdin.take().unwrap().write_all(&b"\x1b[<35;1;1M".repeat(50_000));
    let said = flooder.wait_with_output().unwrap().stderr;
    assert!(String::from_utf8_lossy(&said).contains("Too much input"));
    bob.click_on("About").see("Version");
}

#[test]
fn a_stalled_client_holds_up_nobody_and_does_not_stop_a_shutdown() {
    let mut host = Host::start("");
    let mut stalled = host.play("ann", "");
    stalled.see("Lobby");
    stalled.send("5\r\r").see("Stop");
    stalled.signal(rustix::process::Signal::STOP);
    host.first_play("bob", "numble").send("1122\r").see("1122: ");
    host.process.signal(rustix::process::Signal::TERM);
    assert!(host.process.0.wait().unwrap().success());
    stalled.kill();
}

#[test]
fn a_client_that_takes_no_output_is_dropped_with_the_reason() {
    let host = Host::start("--stall-timeout 1");
    let mut listen = host.command("ann", "", "listen");
    let mut unread = Process(listen.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
    let said = BufReader::new(unread.0.stderr.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(said.contains("took no output for too long"), "{said}");
}

#[test]
fn listeners_are_limited() {
    let host = Host::start("--max-per-address 40");
    let _listeners: Vec<_> = (0..32).map(|_| host.listen("ann", "")).collect();
    assert!(host.refusal("ann", "", "listen").contains("Too many people are listening"));
}
