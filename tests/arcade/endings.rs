//! However the program ends, the game is saved and the shell gets its terminal back.

use std::fs;

use rustix::process::{Pid, Signal, kill_process};

use crate::{
    games::{Game, finish_a_game, for_each_game},
    terminal::{BINARY, CTRL_C, ENTER, Home, Terminal, eventually},
};

/// The game, then a stand-in for the shell that shows every byte that reaches it.
fn play_before_a_shell(home: &Home, game: &Game) -> Terminal {
    let script = format!(
        r#"sh -c 'echo $$ > pid; exec "$0" {}' "$0"; echo "status $?"; cat -v"#,
        game.arguments()
    );
    home.launch("sh", &["-c", &script, BINARY])
}

fn signal_game(home: &Home, signal: Signal) {
    let pid = fs::read_to_string(home.path().join("pid")).unwrap().trim().parse().unwrap();
    kill_process(Pid::from_raw(pid).unwrap(), signal).unwrap();
}

#[test]
fn ctrl_c_and_signals_save_and_restore_and_nothing_spills() {
    for_each_game(|game| {
        for signal in [None, Some(Signal::TERM), Some(Signal::INT)] {
            let home = Home::new();
            let terminal = play_before_a_shell(&home, game);
            let standing = game.start(&terminal);
            assert!(!terminal.is_restored());
            match signal {
                Some(signal) => signal_game(&home, signal),
                None => drop(terminal.send(&format!("{CTRL_C}\x1b[<35;9;9M"))),
            }
            terminal.see("status 0");
            assert!(terminal.is_restored(), "{signal:?}");
            terminal.send("typed\r").see(r"typed\s+typed");
            assert_eq!(
                terminal.text().split_whitespace().collect::<Vec<_>>(),
                ["status", "0", "typed", "typed"]
            );
            game.assert_saved(&home, &standing);
        }
    });
}

#[test]
fn a_dropped_connection_saves_and_ends_with_or_without_sighup() {
    for_each_game(|game| {
        // Behind a shell that ignores the signal, only the failed read tells of the drop.
        for script in [r#"exec "$0" $1"#, r#"trap '' HUP; "$0" $1; exit $?"#] {
            let home = Home::new();
            let mut terminal = home.launch("sh", &["-c", script, BINARY, &game.arguments()]);
            let standing = game.start(&terminal);
            terminal.hang_up();
            assert!(terminal.wait().success(), "{script}");
            game.assert_saved(&home, &standing);
        }
    });
}

#[test]
fn ctrl_z_gives_a_working_shell_and_fg_a_paused_game() {
    for_each_game(|game| {
        let home = Home::new();
        let shell = home.launch("bash", &["--norc", "--noediting", "-i"]);
        shell.send(&format!("'{BINARY}' {}\n", game.arguments()));
        let standing = game.start(&shell);
        shell.send("\x1a").see("Stopped");
        eventually("a restored terminal", || shell.is_restored().then_some(()));
        shell.send("echo $((6 * 7))\n").see("42");
        shell.send("fg\n").see("Paused");
        shell.send(ENTER).see(&standing);
    });
}

#[test]
fn without_a_terminal_playing_fails_in_one_line_and_printing_works() {
    let mut home = Home::new();
    for_each_game(|game| {
        let refusal = home.refusal(&game.arguments());
        assert!(refusal.contains("needs a terminal") && refusal.lines().count() == 1, "{refusal}");
    });
    let mut dumb = home.set("TERM", "dumb").play("");
    dumb.see("TERM is dumb");
    assert!(!dumb.wait().success());
    assert!(home.print("scores").contains("Streak 0"));
}

#[test]
fn printing_ends_quietly_on_a_closed_pipe() {
    let home = Home::new();
    for arguments in [
        "scores",
        "scores --json",
        "man",
        "completions zsh",
        "doctor",
        "solve jumble aeinrst",
        "solve numble",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output =
            home.command(BINARY).args(arguments.split(' ')).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments}: {output:?}");
    }
}

#[test]
fn ctrl_z_with_no_shell_to_go_to_only_pauses() {
    let home = Home::new();
    let mut game = home.play("jumble --level easy");
    game.see("Letters");
    game.send("\x1a").see("Paused");
    game.quit();
}

#[test]
fn a_game_ends_and_is_kept_while_another_copy_holds_the_lock() {
    let home = Home::new();
    let lock = fs::File::create(home.data().join("lock")).unwrap();
    lock.lock().unwrap();
    let mut game = finish_a_game(&home);
    game.sign("Ada");
    game.kill();
    assert!(home.print("scores shape-shift").contains("(1 played)"));
    assert_eq!(home.results()[0]["name"], "Ada");
    drop(lock);
    assert!(home.print("scores shape-shift").contains("(1 played)"));
}
