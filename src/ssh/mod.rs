//! `blockcade serve`. Connections live on tokio. A player arrives and leaves on a thread of their own,
//! and in between their arcade is the ordinary event loop, taking its turns in a shared pool.

mod authorized;
mod channel;
mod command;
mod connection;
pub mod control;
mod limiter;
mod listen;
mod login;
mod pool;
mod public_name;
mod startup;
#[cfg(test)]
mod tests;

use std::{
    io::{self, Write},
    net::{SocketAddr, TcpListener},
    path::{Path, PathBuf},
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use anyhow::Context;
use russh::{MethodKind, keys::PrivateKey, server::Config};
use tokio::{sync::watch, task::JoinSet};

pub use self::{
    command::{RemoteCommand, Request},
    public_name::PublicName,
};
use self::{limiter::Limiter, listen::Streams, login::Insistent, pool::Pool};
use crate::{
    calendar::Calendar,
    engine::Millis,
    multiplayer::{Host, PlayerId, Surroundings},
    store,
};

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
    pool: Arc<Pool>,
    cores: u32,
}

/// Runs until SIGTERM or Ctrl-C, then saves every game and restores every player's terminal.
pub fn serve(root: &Path, options: HostOptions, out: &mut dyn Write) -> anyhow::Result<()> {
    serve_until(root, options, out, startup::stop_signal)
}

fn serve_until<Stop: Future<Output = ()>>(
    root: &Path,
    options: HostOptions,
    out: &mut dyn Write,
    stop: impl FnOnce() -> io::Result<Stop>,
) -> anyhow::Result<()> {
    let _only_host = store::try_lock(&root.join("lock"))?
        .with_context(|| format!("another host is already serving from {}", root.display()))?;
    #[cfg(target_os = "linux")]
    startup::widen_futex_table(options.connections);
    let (key, calendar) = (startup::host_key(&root.join("host_key"))?, Calendar::system());
    if let Some(path) = &options.authorized_keys {
        authorized::read(path, &calendar.zone)?.into_iter().try_for_each(|line| line.map(drop))?;
    }
    let listener = TcpListener::bind(options.listen)
        .with_context(|| format!("cannot listen on {}", options.listen))?;
    let address = listener.local_addr()?;
    let (name, port) = PublicName::resolve(options.public_name.clone(), address);
    let host = Host::open(root, surroundings(&options, &name, port, calendar))?;
    let fingerprint = key.fingerprint(russh::keys::HashAlg::Sha256);
    // Carrying bytes is the smaller part of the work, and idle workers waste time looking for it.
    let carriers = cores().div_ceil(2);
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(carriers)
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let (stop, _control) = (stop()?, control::open(root, host.clone()).await?);
        writeln!(out, "Blockcade is listening on {address}. To play:\n")?;
        writeln!(out, "    ssh -p {port} NAME@{name}\n\nHost key {fingerprint}")?;
        out.flush()?;
        listener.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(listener)?;
        accept(listener, Arc::new(Server::new(options, host)), Arc::new(config(key)), stop).await;
        Ok(())
    })
}

fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from)
}

impl Server {
    fn new(options: HostOptions, host: Arc<Host>) -> Self {
        let cores = cores() as u32;
        let limiter = Limiter::new(options.connections, options.per_address);
        let (streams, insistent) = Default::default();
        Self {
            options,
            host,
            limiter,
            streams,
            insistent,
            pool: Pool::start(cores as usize),
            cores,
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.pool.close();
    }
}

/// Starts the log, with any warnings.
fn surroundings(options: &HostOptions, name: &str, port: u16, calendar: Calendar) -> Surroundings {
    let (log, opened) = (startup::log(), Instant::now());
    for warning in startup::warnings(options.connections) {
        log(format!("warning: {warning}"));
    }
    let port = if port == 22 { String::new() } else { format!("-p {port} ") };
    Surroundings {
        command: format!("ssh -t {port}{name}"),
        motd: options.motd.clone(),
        new_keys: 10 * options.per_address,
        calendar,
        clock: Box::new(move || opened.elapsed().as_millis() as Millis),
        log,
    }
}

fn config(key: PrivateKey) -> Config {
    Config {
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
    }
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
            Ok((Ok(permit), stream, from)) => {
                let (server, config, closed) = (server.clone(), config.clone(), closed.clone());
                connections.spawn(connection::run(stream, from, permit, server, config, closed));
            }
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
