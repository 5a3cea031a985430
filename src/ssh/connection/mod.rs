//! One SSH connection, from its greeting to its end.

mod handler;

use std::{net::IpAddr, sync::Arc, time::Duration};

use russh::{
    Disconnect,
    server::{self, Handle},
};
use tokio::{
    net::TcpStream,
    sync::watch,
    time::{Instant, sleep, timeout, timeout_at},
};

use self::handler::ClientHandler;
use super::{
    Server,
    channel::{CloseReason, Sessions},
    limiter::Permit,
    traffic::Traffic,
};
use crate::session::link::Arrival;

/// How long the last of the output has to reach the client.
const FLUSH_TIME: Duration = Duration::from_secs(2);
/// A client that may be stuck after a rejection is sent away if it is silent for this long.
const STUCK_TIME: Duration = Duration::from_secs(3);

pub async fn run(
    stream: TcpStream,
    address: IpAddr,
    permit: Permit,
    server: Arc<Server>,
    mut closing: watch::Receiver<bool>,
) {
    let _ = stream.set_nodelay(true);
    let deadline = Instant::now() + server.options.login_time;
    let traffic = Traffic::default();
    let handler = ClientHandler::new(server.clone(), address, traffic.clone(), permit);
    let sessions = handler.sessions.clone();
    let advice = handler.advice.subscribe();
    let config = server.ssh_config.clone();
    let (reader, writer) = stream.into_split();
    let stream = tokio::io::join(traffic.observe(reader), writer);
    let greeted = tokio::select! {
        greeted = timeout_at(deadline, server::start_stream(config, stream, handler)) => greeted,
        _ = closing.changed() => return,
    };
    let log_refusal = |why: &str| server.host.log(format!("refused: {address}: {why}"));
    let Ok(Ok((handle, session))) = greeted else {
        return log_refusal("it did not greet as an SSH client");
    };
    let supervise = async {
        let reason = tokio::select! {
            reason = wait_for_end(sessions.subscribe(), deadline, &server) => reason,
            Some(reason) = wait_until_stuck(advice) => reason,
            _ = closing.changed() => CloseReason::ShuttingDown,
        };
        disconnect(&handle, &sessions, reason).await;
    };
    tokio::select! {
        ended = session => if let Err(russh::Error::NoCommonAlgo { kind, theirs, .. }) = ended {
            let offered = theirs.join(",");
            log_refusal(&format!("no {kind:?} algorithm in common; it offered {offered:?}"));
        },
        () = supervise => {}
    }
    sessions.borrow().running.iter().for_each(|input| input.send(Arrival::HungUp));
    // A host that is stopping waits for this task, and so for the saves.
    let _ = sessions.subscribe().wait_for(|sessions| sessions.running.is_empty()).await;
}

/// Lets every session save and restore its terminal first.
async fn disconnect(handle: &Handle, sessions: &watch::Sender<Sessions>, reason: CloseReason) {
    let has_begun = sessions.borrow().has_begun;
    sessions.borrow().running.iter().for_each(|input| input.stop(reason.clone()));
    let _ = sessions.subscribe().wait_for(|sessions| sessions.running.is_empty()).await;
    if has_begun {
        sleep(FLUSH_TIME).await;
    }
    // Unlike output, this reaches a client whose channel is full.
    let told = handle.disconnect(Disconnect::ByApplication, reason.to_string(), String::new());
    let _ = timeout(FLUSH_TIME / 2, told).await;
    sleep(Duration::from_millis(300)).await;
}

/// Returns why the connection should end. One that is shared may wait between sessions.
async fn wait_for_end(
    mut sessions: watch::Receiver<Sessions>,
    deadline: Instant,
    server: &Server,
) -> CloseReason {
    if timeout_at(deadline, sessions.wait_for(|sessions| sessions.has_begun)).await.is_err() {
        return CloseReason::SlowLogin(server.options.login_time);
    }
    loop {
        let ended = sessions.wait_for(|sessions| sessions.running.is_empty());
        if let Some(reason) = ended.await.ok().and_then(|sessions| sessions.close_reason.clone()) {
            return reason;
        }
        if timeout(server.options.idle_time, sessions.changed()).await.is_err() {
            return CloseReason::Idle(server.options.idle_time);
        }
    }
}

/// Returns once a rejection that came with `advice` has been followed by no other attempt.
async fn wait_until_stuck(mut advice: watch::Receiver<Option<String>>) -> Option<CloseReason> {
    loop {
        let why = advice.wait_for(Option::is_some).await.ok()?.clone()?;
        if timeout(STUCK_TIME, advice.changed()).await.is_err() {
            return Some(CloseReason::LoginRefused(why));
        }
    }
}
