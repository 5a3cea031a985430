//! Playing inside tmux, zellij or GNU screen, whose environment may be that of a login long gone.

use std::{
    env,
    io::Write,
    process::{Command, Stdio},
    thread,
};

use super::platform::Waker;
use crate::session::link::{Arrival, Distance};

fn is_set(name: &str) -> bool {
    env::var_os(name).is_some_and(|value| !value.is_empty())
}

fn was_started_remotely() -> bool {
    ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"].into_iter().any(is_set)
}

fn tmux(arguments: &[&str]) -> Command {
    let mut command = Command::new("tmux");
    command.args(arguments).stdin(Stdio::null()).stderr(Stdio::null());
    command
}

/// Whether the player has come through sshd. tmux is asked, because it notes that at each attach.
pub fn is_remote() -> bool {
    let asked = is_set("TMUX")
        .then(|| tmux(&["show-environment", "SSH_CONNECTION"]).output().ok())
        .flatten();
    asked
        .filter(|answer| answer.status.success())
        .map_or_else(was_started_remotely, |answer| !answer.stdout.starts_with(b"-"))
}

/// The route as the environment has it. tmux's own word follows later, so that it delays nothing.
pub fn distance(wake: Waker) -> Distance {
    // mosh answers for the terminal too. The last variable is the only mark that it leaves.
    let is_answered_here = ["TMUX", "ZELLIJ", "STY", "NCURSES_NO_UTF8_ACS"].into_iter().any(is_set);
    let distance = move |is_remote: bool| match (is_remote, is_answered_here) {
        (false, _) => Distance::Local,
        (true, false) => Distance::Remote,
        (true, true) => Distance::BehindMultiplexer,
    };
    if is_set("TMUX") {
        thread::spawn(move || wake.send(Arrival::Distance(distance(is_remote()))));
    }
    distance(was_started_remotely())
}

/// By default tmux ignores a program's request to copy, but takes this.
pub fn copy(text: String, wake: Waker) {
    let load = move || {
        let mut child = tmux(&["load-buffer", "-w", "-"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()
            .ok()?;
        let written = child.stdin.take()?.write_all(text.as_bytes());
        child.wait().ok().filter(|status| status.success() && written.is_ok())?;
        wake.send(Arrival::Notice("It is in tmux's paste buffer.".into()));
        Some(())
    };
    if is_set("TMUX") {
        thread::spawn(load);
    }
}
