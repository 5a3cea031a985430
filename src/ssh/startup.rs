//! What a host needs before it listens: its key, its log, the system's limits and a stop signal.

use std::{
    fs,
    io::{self, Write},
    path::Path,
    sync::mpsc,
    thread,
};

use anyhow::Context;
use jiff::{Timestamp, tz::TimeZone};
use russh::keys::{Algorithm, PrivateKey, ssh_key::LineEnding};

use crate::{calendar::Calendar, engine::printable, store};

/// The host's key, which is made once. Every client would warn of an attack if it changed, so one
/// that cannot be read is never replaced.
pub fn host_key(path: &Path) -> anyhow::Result<PrivateKey> {
    if path.symlink_metadata().is_err_and(|error| error.kind() == io::ErrorKind::NotFound) {
        let key = PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519)?;
        store::write_private(path, key.to_openssh(LineEnding::LF)?.as_bytes())?;
    }
    let read = || {
        let key = PrivateKey::from_openssh(fs::read(path)?)?;
        anyhow::ensure!(!key.is_encrypted(), "it has a passphrase");
        Ok(key)
    };
    read().with_context(|| {
        format!("cannot read the host key {}; it was left as it is", path.display())
    })
}

/// Lines for standard error. A reader that stalls loses lines, and holds up no player.
pub fn log() -> Box<dyn Fn(String) + Send + Sync> {
    let (lines, queue) = mpsc::sync_channel::<String>(4096);
    thread::spawn(move || {
        for line in queue {
            let _ = io::stderr().write_all(line.as_bytes());
        }
    });
    Box::new(move |line| {
        let text = printable(&line).replace('\n', " ");
        let _ =
            lines.try_send(format!("{} {text}\n", Timestamp::now().strftime("%Y-%m-%dT%H:%M:%SZ")));
    })
}

/// Raises the limit on open files, and returns what the operator should still be warned of.
pub fn warnings(connections: usize, calendar: &Calendar) -> Vec<String> {
    let mut warnings = Vec::new();
    if TimeZone::try_system().is_err() {
        let name = std::env::var("TZ").unwrap_or_default();
        // The calendar falls back on the system's present offset, which need not be zero.
        let offset = calendar.local(calendar.now()).strftime("%:z").to_string();
        warnings.push(format!(
            "the time zone {name:?} is not known here, so dailies change at midnight UTC{}; \
            set TZ to a name such as Europe/London",
            offset.trim_start_matches("+00:00")
        ));
    }
    let (file_limit, task_limit) = system_limits();
    // Each player needs a thread, a socket, a save, and now and then another file.
    for (what, limit, needed) in [
        ("open files (ulimit -n)", file_limit, 2 * connections + 64),
        ("tasks (ulimit -u, TasksMax)", task_limit, connections + 16),
    ] {
        if let Some(limit) = limit.filter(|limit| *limit < needed as u64) {
            warnings.push(format!(
                "the limit on {what} is {limit}, but --max-connections {connections} needs {needed}"
            ));
        }
    }
    warnings
}

/// The limit on open files, once it has been raised as far as it can be, and the limit on tasks.
#[cfg(unix)]
fn system_limits() -> (Option<u64>, Option<u64>) {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let maximum = getrlimit(Resource::Nofile).maximum;
    let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum.or(Some(10_240)), maximum });
    let of_service = || {
        let group = fs::read_to_string("/proc/self/cgroup").ok()?;
        let path = group.lines().find_map(|line| line.strip_prefix("0::"))?;
        fs::read_to_string(format!("/sys/fs/cgroup{path}/pids.max")).ok()?.trim().parse().ok()
    };
    let tasks = getrlimit(Resource::Nproc).current.into_iter().chain(of_service()).min();
    (getrlimit(Resource::Nofile).current, tasks)
}

#[cfg(not(unix))]
fn system_limits() -> (Option<u64>, Option<u64>) {
    (None, None)
}

#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use std::io::IsTerminal;

    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut quit = signal(SignalKind::quit())?;
    let mut hang_up = signal(SignalKind::hangup())?;
    // Started with nohup or as a service, it has no terminal whose closing should stop it.
    let has_terminal = io::stdout().is_terminal();
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
            _ = quit.recv() => {}
            _ = hang_up.recv(), if has_terminal => {}
        }
    })
}

#[cfg(not(unix))]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::windows;
    let mut interrupt = windows::ctrl_c()?;
    let mut break_key = windows::ctrl_break()?;
    let mut close = windows::ctrl_close()?;
    let mut shutdown = windows::ctrl_shutdown()?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = break_key.recv() => {}
            _ = close.recv() => {}
            _ = shutdown.recv() => {}
        }
    })
}
