//! Inside the real tmux and GNU screen, with their default settings.

use std::{fs::DirBuilder, os::unix::fs::DirBuilderExt};

use crate::terminal::{BINARY, CTRL_C, Home, Terminal, is_installed};

/// A tmux server of the test's own, which ends with it.
struct Tmux(Home);

impl Tmux {
    /// The server is first started from an SSH login, and the player then attaches locally.
    fn new() -> Option<Self> {
        let mut home = Home::new();
        let folder = home.path().display().to_string();
        home.set("TMUX_TMPDIR", &folder).set("SHELL", "/bin/sh").set("COLORTERM", "");
        let mut tmux = home.command("tmux");
        tmux.env("SSH_TTY", "/dev/pts/9").env("SSH_CONNECTION", "127.0.0.1 1 127.0.0.1 2");
        is_installed("tmux").then(|| {
            assert!(
                tmux.args(["-f", "/dev/null", "new-session", "-d", "cat"])
                    .status()
                    .unwrap()
                    .success()
            );
            Self(home)
        })
    }

    fn run(&self, command: &str) -> Terminal {
        self.0.launch("tmux", &["new-session", &format!("{BINARY} {command}; cat")])
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        let _ = self.0.command("tmux").arg("kill-server").status();
    }
}

#[test]
fn tmux_is_asked_whether_the_player_is_remote_now_and_takes_true_colour() {
    let Some(mut tmux) = Tmux::new() else { return };
    tmux.run("doctor").see("(?s)Colours +true colour.*Graphics +cells.*SSH +no");
    tmux.0.set("SSH_CONNECTION", "127.0.0.1 1 127.0.0.1 2");
    tmux.run("doctor").see("SSH +yes");
}

#[test]
fn sharing_in_tmux_fills_its_buffer_and_says_only_that() {
    let Some(tmux) = Tmux::new() else { return };
    let game = tmux.run("numble --practice");
    game.see("Try 1/10");
    game.send("1122\r").see("1122: ");
    game.give_up();
    game.sign("Ann");
    game.send("s").see("tmux's paste buffer");
    assert!(!game.text().contains("Copied"));
    let buffer = tmux.0.command("tmux").arg("show-buffer").output().unwrap().stdout;
    assert!(String::from_utf8(buffer).unwrap().contains("blockcade numble"));
}

#[test]
fn screen_gets_true_advice_and_a_clean_prompt() {
    if !is_installed("screen") {
        return;
    }
    let mut home = Home::new();
    let sockets = home.path().join("screen");
    DirBuilder::new().mode(0o700).create(&sockets).unwrap();
    home.set("SCREENDIR", sockets.to_str().unwrap()).set("SHELL", "/bin/sh").set("TZ", "UTC");
    // Without autodetach, screen ends with its terminal.
    std::fs::write(home.path().join(".screenrc"), "autodetach off\nterm screen-256color").unwrap();
    let script = format!("{BINARY}; echo prompt; read line; {BINARY} doctor; read line");
    let mut screen = home.launch("screen", &["sh", "-c", &script]);
    screen.see("Settings");
    screen.send(CTRL_C).see(r"\Aprompt\s*\z");
    screen
        .send("\r")
        .see(r"(?s)Colours +256, the most that GNU screen passes on\s+Graphics.*time zone UTC");
    screen.send("\r");
    screen.wait();
}
