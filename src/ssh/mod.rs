//! `blockcade serve`. Connections live on tokio. A player arrives and leaves on a thread of their own,
//! and in between their arcade is the ordinary event loop, taking its turns in a shared pool.

mod address;
mod channel;
mod command;
mod connection;
pub mod control;
mod key_list;
mod limiter;
mod link;
mod listen;
mod login;
mod options;
mod pool;
mod startup;
#[cfg(test)]
mod tests;
mod traffic;

use std::{
    io::{self, Write},
    net::TcpListener,
    path::Path,
    sync::Arc,
    time::{Duration, Instant},
};

use anyhow::Context;
use russh::{
    Preferred, cipher, kex,
    keys::{HashAlg, PrivateKey},
    server::Config,
};
use tokio::{sync::watch, task::JoinSet};

use self::{address::PublicName, key_list::KeyFile, limiter::Limiter, listen::Streams, pool::Pool};
pub use self::{
    command::{RemoteCommand, SessionRequest},
    options::HostOptions,
};
use crate::{
    calendar::Calendar,
    engine::Millis,
    multiplayer::{Host, HostConfig, folder},
    player::WordLists,
    store,
};

const SHORTEST_KEEPALIVE: Duration = Duration::from_secs(15);

/// Reads a visitor's command, which is empty for a plain `ssh host`.
type Interpret = fn(&SessionRequest, &Host) -> anyhow::Result<RemoteCommand>;

/// What every connection shares.
struct Server {
    options: HostOptions,
    interpret: Interpret,
    ssh_config: Arc<Config>,
    host: Arc<Host>,
    limiter: Arc<Limiter>,
    streams: Streams,
    key_file: Option<KeyFile>,
    word_lists: WordLists,
    pool: Arc<Pool>,
    cores: u32,
}

/// Runs until SIGTERM or Ctrl-C, then saves every game and restores every player's terminal.
pub fn serve(
    root: &Path,
    options: HostOptions,
    interpret: Interpret,
    out: &mut dyn Write,
) -> anyhow::Result<()> {
    serve_until(root, options, interpret, out, startup::stop_signal)
}

fn serve_until<Stop: Future<Output = ()>>(
    root: &Path,
    options: HostOptions,
    interpret: Interpret,
    out: &mut dyn Write,
    stop: impl FnOnce() -> io::Result<Stop>,
) -> anyhow::Result<()> {
    folder::make_private(root)?;
    let _only_host = store::try_lock(&root.join("lock"))?
        .with_context(|| format!("another host is already serving from {}", root.display()))?;
    let key = startup::host_key(&root.join("host_key"))?;
    let calendar = Calendar::system();
    let key_file = options.authorized_keys.as_ref().map(|path| KeyFile::open(path, &calendar.zone));
    let key_file = key_file.transpose()?;
    let listener = TcpListener::bind(options.listen)
        .with_context(|| format!("cannot listen on {}", options.listen))?;
    let address = listener.local_addr()?;
    let (name, port) = PublicName::resolve(options.public_name.clone(), address);
    let host = Host::open(root, host_config(&options, &name, port, calendar))?;
    if let Some(file) = &key_file {
        // The log names a faulty line now, and not only when someone tries to log in.
        file.reread(&host);
    }
    let fingerprint = key.fingerprint(HashAlg::Sha256);
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    // tokio only carries bytes, which is the smaller part of the work, so half the cores will do.
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .worker_threads(cores.div_ceil(2))
        .enable_all()
        .build()?;
    runtime.block_on(async {
        let stop = stop()?;
        let _control = control::open(root, host.clone()).await?;
        writeln!(out, "Blockcade is listening on {address}. To play:\n")?;
        writeln!(out, "    ssh -p {port} NAME@{name}\n\nHost key {fingerprint}")?;
        out.flush()?;
        listener.set_nonblocking(true)?;
        let listener = tokio::net::TcpListener::from_std(listener)?;
        let server = Server {
            limiter: Limiter::new(options.max_connections, options.max_per_address),
            ssh_config: Arc::new(ssh_config(key, options.login_time)),
            options,
            interpret,
            host,
            streams: Streams::default(),
            key_file,
            word_lists: WordLists::hosted(root),
            pool: Pool::start(cores),
            cores: cores as u32,
        };
        accept(listener, Arc::new(server), stop).await;
        Ok(())
    })
}

impl Drop for Server {
    fn drop(&mut self) {
        self.pool.close();
    }
}

/// Starts the log, with any warnings.
fn host_config(options: &HostOptions, name: &str, port: u16, calendar: Calendar) -> HostConfig {
    let log = startup::log();
    let opened = Instant::now();
    for warning in startup::warnings(options.max_connections, &calendar) {
        log(format!("warning: {warning}"));
    }
    let port = if port == 22 { String::new() } else { format!("-p {port} ") };
    // Where the user name decides who plays, a command without one would open the wrong account.
    let user = if options.shared_keys { "NAME@" } else { "" };
    HostConfig {
        command: format!("ssh -t {port}{user}{name}"),
        motd: options.greeting(),
        shared_keys: options.shared_keys,
        new_keys: 10 * options.max_per_address,
        calendar,
        clock: Box::new(move || opened.elapsed().as_millis() as Millis),
        log,
    }
}

/// russh's own lists, and the safe algorithms that they leave out and some clients have alone.
fn algorithms() -> Preferred {
    let usual = Preferred::DEFAULT;
    let curves = [kex::ECDH_SHA2_NISTP256, kex::ECDH_SHA2_NISTP384, kex::ECDH_SHA2_NISTP521];
    Preferred {
        kex: [&usual.kex[..], &curves].concat().into(),
        cipher: [&usual.cipher[..], &[cipher::AES_128_GCM]].concat().into(),
        ..usual
    }
}

fn ssh_config(key: PrivateKey, login_time: Duration) -> Config {
    // russh would send a keepalive even during a login, and OpenSSH hangs up on that. So the
    // silence that calls for one is longer than any login.
    let keepalive = (login_time + Duration::from_secs(1)).max(SHORTEST_KEEPALIVE);
    Config {
        methods: login::METHODS.into(),
        // There is no password to guess, and a client may have many keys to offer.
        auth_rejection_time: Duration::from_millis(10),
        auth_rejection_time_initial: Some(Duration::ZERO),
        max_auth_attempts: 40,
        window_size: 64 * 1024,
        inactivity_timeout: None,
        keepalive_interval: Some(keepalive),
        keepalive_max: 1,
        keys: vec![key],
        preferred: algorithms(),
        ..Config::default()
    }
}

async fn accept(
    listener: tokio::net::TcpListener,
    server: Arc<Server>,
    stop: impl Future<Output = ()>,
) {
    let (closing, closed) = watch::channel(false);
    let mut connections = JoinSet::new();
    let mut stop = std::pin::pin!(stop);
    loop {
        let accepted = tokio::select! {
            () = &mut stop => break,
            Some(_) = connections.join_next() => continue,
            accepted = listener.accept() => accepted,
        };
        let (stream, from) = match accepted {
            Ok((stream, from)) => (stream, from.ip().to_canonical()),
            // The host has most likely run out of file descriptors, and some will be free soon.
            Err(error) => {
                server.host.log(format!("error: cannot accept a connection: {error}"));
                tokio::time::sleep(Duration::from_millis(500)).await;
                continue;
            }
        };
        match server.limiter.admit(from) {
            Ok(permit) => {
                let serving = connection::run(stream, from, permit, server.clone(), closed.clone());
                connections.spawn(serving);
            }
            Err(why) => {
                server.host.log(format!("refused: {from}: {why}"));
                server.limiter.refuse(stream, &why);
            }
        }
    }
    drop(listener);
    let _ = closing.send(true);
    while connections.join_next().await.is_some() {}
}
