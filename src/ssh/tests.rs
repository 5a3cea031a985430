//! What a host does when a game has a bug, which no real game can show, and when it keeps quiet.

use std::{
    io::{BufRead, BufReader, Read},
    process::{Child, Command, Stdio},
    thread,
};

use clap::{Args, FromArgMatches};

use super::*;
use crate::{
    engine::Options,
    game::{Game, Mode},
    games,
    multiplayer::PlayerId,
    player::Destination,
    store::Store,
};

/// `faulty` is a game whose instructions panic.
fn interpret(request: &SessionRequest, _: &Host) -> anyhow::Result<RemoteCommand> {
    let game = games::find("jumble").context("no such game")?;
    let mode = Mode { lesson: || panic!("a bug"), ..game.modes[0] };
    let faulty = Game { modes: Box::leak(Box::new([mode])), ..*game };
    let game = if request.command == "faulty" { Box::leak(Box::new(faulty)) } else { game };
    let start = Destination::Game(game, Options::default().with("level", "easy"), None);
    Ok(RemoteCommand::Play(start, Vec::new()))
}

/// Asks for a repaint, so that the screen can be read from here on.
fn see(client: &mut Child, expected: &str) {
    let mut terminal = vt100::Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
    let mut chunk = [0; 4096];
    client.stdin.as_mut().unwrap().write_all(b"\x0c").unwrap();
    while !terminal.screen().contents().contains(expected) {
        let count = client.stdout.as_mut().unwrap().read(&mut chunk).unwrap();
        assert!(count > 0, "never saw {expected}");
        terminal.process(&chunk[..count]);
    }
}

#[test]
fn a_panic_saves_that_game_restores_that_terminal_and_touches_nobody_else() {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("host");
    let key = folder.path().join("key");
    let public = startup::host_key(&key).unwrap().fingerprint(HashAlg::Sha256);
    let saves = root.join("players").join(PlayerId::of_key(public.as_bytes()).as_str());
    let store = || Store::open(&saves, games::judge);
    store().update_profile(|profile| profile.taught = vec!["jumble".into()]).unwrap();
    store().update_profile(|profile| profile.name = "ann".into()).unwrap();
    let flags = HostOptions::augment_args(clap::Command::new("serve"));
    let flags = flags.get_matches_from(["serve", "--listen", "127.0.0.1:0"]);
    let options = HostOptions::from_arg_matches(&flags).unwrap();
    let (printed, mut out) = io::pipe().unwrap();
    let (stop, stopped) = tokio::sync::oneshot::channel::<()>();
    let host = thread::spawn(move || {
        serve_until(&root, options, interpret, &mut out, || Ok(async { drop(stopped.await) }))
    });
    let mut lines = BufReader::new(printed).lines().map(Result::unwrap);
    let port = lines
        .find_map(|line| Some(line.split_once("-p ")?.1.split(' ').next()?.to_owned()))
        .unwrap();
    let connect = |user: &str, command: &str| {
        let mut ssh = Command::new("ssh");
        ssh.args("-tt -F /dev/null -o IdentitiesOnly=yes -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -i".split(' '));
        ssh.arg(&key).args(["-p", &port, "-l", user, "127.0.0.1", command]).env("TERM", "vt100");
        ssh.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
    };
    let mut unlucky = connect("ann", "faulty");
    let mut bystander = connect("guest", "sound");
    see(&mut bystander, "How to play");
    see(&mut unlucky, "Time 1:5");
    // Every heap has a vowel, so this is a move and the game is worth saving.
    unlucky.stdin.as_mut().unwrap().write_all(b"aeiouy?").unwrap();
    let ended = unlucky.wait_with_output().unwrap();
    assert!(String::from_utf8_lossy(&ended.stderr).contains("A bug stopped your arcade"));
    assert!(String::from_utf8_lossy(&ended.stdout).contains("\x1b[?25h\x1b[?1049l"));
    assert!(store().find_save("jumble", None).unwrap().clock > 0);
    bystander.stdin.as_mut().unwrap().write_all(b"\r").unwrap();
    see(&mut bystander, "Time 1:5");
    drop(stop);
    assert!(bystander.wait_with_output().unwrap().status.success());
    host.join().unwrap().unwrap();
}

#[test]
fn no_keepalive_can_fall_within_a_login() {
    let folder = tempfile::tempdir().unwrap();
    let key = startup::host_key(&folder.path().join("key")).unwrap();
    for login_time in [1, 15, 30, 600].map(Duration::from_secs) {
        assert!(ssh_config(key.clone(), login_time).keepalive_interval.unwrap() > login_time);
    }
}
