//! `blockcade serve`. Connections live on tokio; each player's arcade is the ordinary event loop on
//! a thread of its own, so a stalled client or a panic reaches nobody else.

mod authorized;
mod channel;
mod command;
mod connection;
pub mod control;
mod limiter;
mod listen;
mod login;
mod startup;
#[cfg(test)]
mod tests;

use std::{
    io::{self, Write},
    net::{SocketAddr, TcpListener},
    path::{Path, PathBuf},
    str::FromStr,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use anyhow::Context;
use russh::{MethodKind, server::Config};
use tokio::{sync::watch, task::JoinSet};

pub use self::command::{RemoteCommand, Request};
use self::{limiter::Limiter, listen::Streams, login::Insistent};
use crate::{
    calendar::Calendar,
    engine::Millis,
    host::{Host, PlayerId, Surroundings},
    store,
};

/// A host's name as friends type it, and its port if that is not the one that it listens on.
#[derive(Clone)]
pub struct PublicName(String, Option<u16>);

impl FromStr for PublicName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (name, port) = match text
            .rsplit_once(':')
            .filter(|(name, _)| !name.contains(':') || name.ends_with(']'))
        {
            Some((name, port)) => (
                name,
                Some(
                    port.parse()
                        .ok()
                        .filter(|port| *port > 0)
                        .ok_or("the port must be from 1 to 65535")?,
                ),
            ),
            None => (text, None),
        };
        let name = name.trim_matches(['[', ']']);
        let is_plain = !name.is_empty()
            && !name.starts_with('-')
            && name.chars().all(|c| c.is_ascii_alphanumeric() || ".-_:".contains(c));
        is_plain
            .then(|| Self(name.into(), port))
            .ok_or("use a host name or an address, as in arcade.example.org:2222")
    }
}

pub struct HostOptions {
    pub listen: SocketAddr,
    pub public_name: Option<PublicName>,
    pub motd: Option<String>,
    pub authorized_keys: Option<PathBuf>,
    pub connections: usize,
    pub per_address: usize,
    pub login_time: Duration,
    pub idle_time: Duration,
    pub stall_time: Duration,
    /// Reads a visitor's command, which is empty for a plain `ssh host`.
    pub interpret: fn(&Request, &Host, &PlayerId) -> anyhow::Result<RemoteCommand>,
}

/// What every connection shares.
struct Server {
    options: HostOptions,
    host: Arc<Host>,
    limiter: Arc<Limiter>,
    streams: Streams,
    insistent: Mutex<Insistent>,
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
    let _only_host = store::try_lock(&root.join("lock"))?
        .with_context(|| format!("another host is already serving from {}", root.display()))?;
    let (key, calendar) = (startup::host_key(&root.join("host_key"))?, Calendar::system());
    if let Some(path) = &options.authorized_keys {
        authorized::read(path, &calendar.zone)?.into_iter().try_for_each(|line| line.map(drop))?;
    }
    let listener = TcpListener::bind(options.listen)
        .with_context(|| format!("cannot listen on {}", options.listen))?;
    let address = listener.local_addr()?;
    let own_name =
        if address.ip().is_unspecified() { "HOST".into() } else { address.ip().to_string() };
    let PublicName(name, port) = options.public_name.clone().unwrap_or(PublicName(own_name, None));
    let (port, opened) = (port.unwrap_or(address.port()), Instant::now());
    let around = Surroundings {
        command: if port == 22 {
            format!("ssh -t {name}")
        } else {
            format!("ssh -t -p {port} {name}")
        },
        motd: options.motd.clone(),
        new_keys: 10 * options.per_address,
        calendar,
        clock: Box::new(move || opened.elapsed().as_millis() as Millis),
        log: startup::log(),
    };
    startup::warnings(options.connections)
        .into_iter()
        .for_each(|warning| (around.log)(format!("warning: {warning}")));
    let host = Host::open(root, around)?;
    let config = Config {
        methods: [MethodKind::PublicKey, MethodKind::KeyboardInteractive][..].into(),
        // There is no password to guess, and a client may have many keys to offer.
        auth_rejection_time: Duration::from_millis(10),
        auth_rejection_time_initial: Some(Duration::ZERO),
        max_auth_attempts: 40,
        window_size: 64 * 1024,
        inactivity_timeout: None,
        keepalive_interval: Some(Duration::from_secs(15)),
        keys: vec![key],
        preferred: connection::algorithms(),
        ..Config::default()
    };
    let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
    runtime.block_on(async {
        let stop = stop()?;
        control::open(root, host.clone()).await?;
        writeln!(
            out,
            "Blockcade is listening on {address}. To play:\n\n    ssh -p {port} NAME@{name}\n"
        )?;
        writeln!(out, "Host key {}", config.keys[0].fingerprint(russh::keys::HashAlg::Sha256))?;
        out.flush()?;
        listener.set_nonblocking(true)?;
        let cores = std::thread::available_parallelism().map_or(1, |cores| cores.get() as u32);
        let (limiter, streams, insistent) = (
            Limiter::new(options.connections, options.per_address),
            Streams::default(),
            Mutex::default(),
        );
        let server = Server { options, host, limiter, streams, insistent, cores };
        accept(
            tokio::net::TcpListener::from_std(listener)?,
            Arc::new(server),
            Arc::new(config),
            stop,
        )
        .await;
        Ok(())
    })
}

async fn accept(
    listener: tokio::net::TcpListener,
    server: Arc<Server>,
    config: Arc<Config>,
    stop: impl Future<Output = ()>,
) {
    let (closing, closed) = watch::channel(false);
    let mut connections = JoinSet::new();
    let mut stop = std::pin::pin!(stop);
    loop {
        let accepted = tokio::select! {
            () = &mut stop => break,
            Some(_) = connections.join_next() => continue,
            accepted = listener.accept() => accepted.map(|(stream, from)| (stream, from.ip().to_canonical())),
        };
        match accepted.map(|(stream, from)| (server.limiter.admit(from), stream, from)) {
            Ok((Ok(permit), stream, from)) => drop(connections.spawn(connection::run(
                stream,
                from,
                permit,
                server.clone(),
                config.clone(),
                closed.clone(),
            ))),
            Ok((Err(why), stream, from)) => {
                server.host.log(format!("refused: {from}: {why}"));
                server.limiter.refuse(stream, why);
            }
            // Out of file descriptors, most likely; some will be free soon.
            Err(error) => {
                server.host.log(format!("error: cannot accept a connection: {error}"));
                tokio::time::sleep(Duration::from_millis(500)).await;
            }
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
