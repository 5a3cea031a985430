//! `blockcade serve`. Connections live on tokio; each player's arcade is the ordinary event loop on
//! a thread of its own, so a stalled client or a panic reaches nobody else.

mod connection;
mod door;
mod keys;
mod line;
mod radio;
#[cfg(all(test, unix))]
mod tests;
mod visit;

use std::{
    io::{self, Write},
    net::{SocketAddr, TcpListener},
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use anyhow::Context;
use russh::{MethodKind, server::Config};
use tokio::{sync::watch, task::JoinSet};

use self::{door::Door, radio::Radio};
use crate::{
    app::{Calendar, Start},
    engine::Options,
    hall::{Hall, PlayerId},
    store,
};

/// What the command of `ssh host COMMAND` asks for.
pub enum Wish {
    /// Where to start, and the flags that override settings.
    Play(Start, Options),
    Listen,
    Print(String),
    Refuse(String),
}

pub struct HostOptions {
    pub listen: SocketAddr,
    pub authorized_keys: Option<PathBuf>,
    pub connections: usize,
    pub per_address: usize,
    pub login_time: Duration,
    pub idle_time: Duration,
    pub stall_time: Duration,
    /// Reads a visitor's command; it is empty for a plain `ssh host`.
    pub interpret: fn(&str, &Hall, &PlayerId, &Calendar) -> Wish,
}

/// What every connection shares.
struct Host {
    options: HostOptions,
    hall: Arc<Hall>,
    calendar: Calendar,
    radio: Radio,
    cores: u32,
}

/// Runs until SIGTERM or Ctrl-C, then saves every game and restores every player's terminal.
pub fn serve(root: &Path, options: HostOptions, out: &mut dyn Write) -> anyhow::Result<()> {
    serve_until(root, options, out, stop_signal)
}

fn serve_until<Stop: Future<Output = ()>>(
    root: &Path,
    options: HostOptions,
    out: &mut dyn Write,
    stop: impl FnOnce() -> io::Result<Stop>,
) -> anyhow::Result<()> {
    let _only_host = store::try_lock(root)?
        .with_context(|| format!("another host is already serving from {}", root.display()))?;
    let key = keys::host_key(&root.join("host_key"))?;
    if let Some(path) = &options.authorized_keys {
        keys::authorized(path)?.into_iter().try_for_each(|key| key.map(drop))?;
    }
    let listener = TcpListener::bind(options.listen)
        .with_context(|| format!("cannot listen on {}", options.listen))?;
    let address = listener.local_addr()?;
    let name = if address.ip().is_unspecified() { "HOST".into() } else { address.ip().to_string() };
    let (hall, warnings) = Hall::open(root, format!("ssh -t -p {} {name}", address.port()))?;
    allow_many_files();
    let config = Config {
        methods: [MethodKind::PublicKey, MethodKind::KeyboardInteractive][..].into(),
        auth_rejection_time: Duration::from_millis(200),
        auth_rejection_time_initial: Some(Duration::ZERO),
        window_size: 64 * 1024,
        inactivity_timeout: None,
        keepalive_interval: Some(Duration::from_secs(15)),
        keys: vec![key],
        ..Config::default()
    };
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    runtime.block_on(async {
        let stop = stop()?;
        for warning in warnings {
            writeln!(out, "warning: {warning}")?;
        }
        writeln!(
            out,
            "Blockcade is listening on {address}. To play:\n\n    ssh -p {} NAME@{name}\n",
            address.port()
        )?;
        writeln!(out, "Host key {}", config.keys[0].fingerprint(russh::keys::HashAlg::Sha256))?;
        out.flush()?;
        listener.set_nonblocking(true)?;
        let host = Host {
            options,
            hall: Arc::new(hall),
            calendar: Calendar::system(),
            radio: Radio::default(),
            cores: std::thread::available_parallelism().map_or(1, |cores| cores.get() as u32),
        };
        accept(
            tokio::net::TcpListener::from_std(listener)?,
            Arc::new(host),
            Arc::new(config),
            stop,
        )
        .await;
        Ok(())
    })
}

async fn accept(
    listener: tokio::net::TcpListener,
    host: Arc<Host>,
    config: Arc<Config>,
    stop: impl Future<Output = ()>,
) {
    let door = Door::new(host.options.connections, host.options.per_address);
    let (closing, closed) = watch::channel(false);
    let mut connections = JoinSet::new();
    let mut stop = std::pin::pin!(stop);
    loop {
        tokio::select! {
            () = &mut stop => break,
            Some(_) = connections.join_next() => {}
            accepted = listener.accept() => match accepted {
                Ok((stream, from)) => match door.admit(from.ip()) {
                    Ok(place) => drop(connections.spawn(connection::run(stream, place, host.clone(), config.clone(), closed.clone()))),
                    Err(why) => door.refuse(stream, why),
                },
                // Out of file descriptors, most likely; some will be free soon.
                Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
            },
        }
    }
    drop(listener);
    let _ = closing.send(true);
    while connections.join_next().await.is_some() {}
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use std::io::IsTerminal;

    use tokio::signal::unix::{SignalKind, signal};
    let mut terminate = signal(SignalKind::terminate())?;
    let (mut interrupt, mut quit) = (signal(SignalKind::interrupt())?, signal(SignalKind::quit())?);
    // Started with nohup or as a service, it has no terminal whose closing should stop it.
    let (mut hang_up, has_terminal) = (signal(SignalKind::hangup())?, io::stdout().is_terminal());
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
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}

/// Each player needs a socket and a lock, and the usual soft limit is 1,024.
fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let maximum = getrlimit(Resource::Nofile).maximum;
        let _ = setrlimit(Resource::Nofile, Rlimit { current: maximum.or(Some(10_240)), maximum });
    }
}
