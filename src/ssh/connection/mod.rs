//! One SSH connection, from its greeting to its end.

mod handler;

use std::{
    io,
    net::IpAddr,
    pin::Pin,
    sync::Arc,
    task::{Context, Poll},
    time::Duration,
};

use russh::{
    Disconnect, Preferred, cipher, kex,
    server::{self, Config, Handle},
};
use tokio::{
    io::{AsyncRead, ReadBuf},
    net::{TcpStream, tcp::OwnedReadHalf},
    sync::watch,
    time::{Instant, sleep, timeout, timeout_at},
};

use self::handler::Connection;
use super::{
    Server,
    channel::Sessions,
    limiter::Permit,
    login::{Greeting, Login},
};
use crate::session::link::Arrival;

/// How long the last of the output has to reach the client.
const FLUSH_TIME: Duration = Duration::from_secs(2);

/// russh's own lists, and the safe algorithms that they leave out and some clients have alone.
pub fn algorithms() -> Preferred {
    let usual = Preferred::DEFAULT;
    let curves = [kex::ECDH_SHA2_NISTP256, kex::ECDH_SHA2_NISTP384, kex::ECDH_SHA2_NISTP521];
    Preferred {
        kex: [&usual.kex[..], &curves].concat().into(),
        cipher: [&usual.cipher[..], &[cipher::AES_128_GCM]].concat().into(),
        ..usual
    }
}

/// Notes a client's first bytes as they pass, because russh shows them only after the login.
struct Overheard(OwnedReadHalf, Greeting);

impl AsyncRead for Overheard {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        let polled = Pin::new(&mut self.0).poll_read(cx, buffer);
        self.1.hear(&buffer.filled()[before..]);
        polled
    }
}

pub async fn run(
    stream: TcpStream,
    address: IpAddr,
    permit: Permit,
    server: Arc<Server>,
    config: Arc<Config>,
    mut closing: watch::Receiver<bool>,
) {
    let _ = stream.set_nodelay(true);
    let deadline = Instant::now() + server.options.login_time;
    let (sessions, greeting) = (watch::Sender::new(Sessions::default()), Greeting::default());
    let login = Login::new(server.clone(), address, greeting.clone());
    let connection = Connection::new(server.clone(), address, login, permit, sessions.clone());
    let (reader, writer) = stream.into_split();
    let stream = tokio::io::join(Overheard(reader, greeting), writer);
    let greeted = tokio::select! {
        greeted = timeout_at(deadline, server::start_stream(config, stream, connection)) => greeted,
        _ = closing.changed() => return,
    };
    let refuse = |why: &str| server.host.log(format!("refused: {address}: {why}"));
    let Ok(Ok((handle, session))) = greeted else {
        return refuse("it did not greet as an SSH client");
    };
    let supervise = async {
        let why = tokio::select! {
            why = wait_for_end(sessions.subscribe(), deadline, &server) => why,
            _ = closing.changed() => "The host is shutting down.".into(),
        };
        disconnect(&handle, &sessions, why).await;
    };
    tokio::select! {
        ended = session => if let Err(russh::Error::NoCommonAlgo { kind, theirs, .. }) = ended {
            refuse(&format!("no {kind:?} algorithm in common; it offered {:?}", theirs.join(",")));
        },
        () = supervise => {}
    }
    sessions.borrow().running.iter().for_each(|inlet| inlet.send(Arrival::HungUp));
    // A host that is stopping waits for this task, and so for the saves.
    let _ = sessions.subscribe().wait_for(|sessions| sessions.running.is_empty()).await;
}

/// Lets every session save and restore its terminal first.
async fn disconnect(handle: &Handle, sessions: &watch::Sender<Sessions>, why: String) {
    let has_begun = sessions.borrow().has_begun;
    sessions.borrow().running.iter().for_each(|inlet| inlet.stop(&why));
    let _ = sessions.subscribe().wait_for(|sessions| sessions.running.is_empty()).await;
    sleep(if has_begun { FLUSH_TIME } else { Duration::ZERO }).await;
    // Unlike output, this reaches a client whose channel is full.
    let last_word = handle.disconnect(Disconnect::ByApplication, why, String::new());
    let _ = timeout(FLUSH_TIME / 2, last_word).await;
    sleep(Duration::from_millis(300)).await;
}

/// Returns why the connection should end. One that is shared may wait between sessions.
async fn wait_for_end(
    mut sessions: watch::Receiver<Sessions>,
    deadline: Instant,
    server: &Server,
) -> String {
    let is_decided = |sessions: &Sessions| sessions.has_begun || sessions.farewell.is_some();
    if timeout_at(deadline, sessions.wait_for(is_decided)).await.is_err() {
        let limit = server.options.login_time.as_secs();
        return format!("You took too long to log in (the limit is {limit} s).");
    }
    loop {
        let farewell = sessions
            .wait_for(|sessions| sessions.running.is_empty())
            .await
            .ok()
            .and_then(|sessions| sessions.farewell.clone());
        if farewell.is_some()
            || timeout(server.options.idle_time, sessions.changed()).await.is_err()
        {
            return farewell.unwrap_or_else(|| "The connection was idle for too long.".into());
        }
    }
}
