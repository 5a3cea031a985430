//! The queues between an SSH channel and its player's arcade. Neither side ever waits for the other.

use std::{
    io,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicBool, AtomicUsize, Ordering},
        mpsc,
    },
    time::Duration,
};

use russh::{ChannelWriteHalf, server::Msg};
use tokio::sync::{mpsc as tokio_mpsc, watch};

use super::pool::{JobId, Pool};
use crate::{
    multiplayer::{Client, Dismissal},
    session::link::Arrival,
};

/// With this much output unsent, frames are skipped.
const BACKLOG: usize = 32 * 1024;
const STANDARD_ERROR: u32 = 1;

/// Why the host ends a session or a connection.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CloseReason {
    #[error("The host is shutting down.")]
    ShuttingDown,
    #[error(transparent)]
    Dismissed(Dismissal),
    #[error("You were idle for too long (the limit is {} s).", .0.as_secs())]
    Idle(Duration),
    #[error("Your connection took no output for too long (the limit is {} s).", .0.as_secs())]
    Stalled(Duration),
    #[error("Too much input (the limit is 32 KiB a second).")]
    Flooded,
    #[error("You took too long to log in (the limit is {} s).", .0.as_secs())]
    SlowLogin(Duration),
    #[error("{0}")]
    LoginRefused(String),
}

/// What a player's arcade is sent: their keys, and news from the host.
pub struct InputQueue {
    arrivals: mpsc::Sender<Arrival>,
    pool: Arc<Pool>,
    pub job: JobId,
    close_reason: OnceLock<CloseReason>,
    ended_in_room: AtomicBool,
}

impl InputQueue {
    pub fn new(pool: &Arc<Pool>) -> (Arc<Self>, mpsc::Receiver<Arrival>) {
        let (arrivals, inbox) = mpsc::channel();
        let queue = Self {
            arrivals,
            pool: pool.clone(),
            job: pool.new_id(),
            close_reason: OnceLock::new(),
            ended_in_room: AtomicBool::new(false),
        };
        (Arc::new(queue), inbox)
    }

    pub fn send(&self, arrival: Arrival) {
        let is_urgent = matches!(arrival, Arrival::Bytes(_));
        let _ = self.arrivals.send(arrival);
        self.pool.wake(self.job, is_urgent);
    }

    /// Has the arcade save and end. The first reason is the one that is told.
    pub fn stop(&self, reason: CloseReason) {
        if self.close_reason.set(reason).is_ok() {
            self.send(Arrival::Stop);
        }
    }

    pub fn close_reason(&self) -> Option<CloseReason> {
        self.close_reason.get().cloned()
    }

    pub fn ended_in_room(&self) -> bool {
        self.ended_in_room.load(Ordering::Relaxed)
    }
}

impl Client for Arc<InputQueue> {
    fn wake(&self) {
        self.send(Arrival::News);
    }

    fn disconnect(&self, why: Dismissal) {
        self.stop(CloseReason::Dismissed(why));
    }

    fn note_dropped_from_room(&self) {
        self.ended_in_room.store(true, Ordering::Relaxed);
    }
}

/// A connection's sessions whose threads have yet to save and end.
#[derive(Default)]
pub struct Sessions {
    pub running: Vec<Arc<InputQueue>>,
    pub has_begun: bool,
    /// Why the host ended the last one, if it did.
    pub close_reason: Option<CloseReason>,
}

/// Counts a session as running until it is dropped.
pub struct RunningSession {
    sessions: watch::Sender<Sessions>,
    input: Arc<InputQueue>,
}

impl Sessions {
    pub fn begin(sessions: &watch::Sender<Self>, input: &Arc<InputQueue>) -> RunningSession {
        sessions.send_modify(|sessions| {
            sessions.running.push(input.clone());
            sessions.has_begun = true;
        });
        RunningSession { sessions: sessions.clone(), input: input.clone() }
    }

    pub fn is_running(&self, input: &Arc<InputQueue>) -> bool {
        self.running.iter().any(|other| Arc::ptr_eq(other, input))
    }
}

impl Drop for RunningSession {
    fn drop(&mut self) {
        self.sessions.send_modify(|sessions| {
            sessions.running.retain(|other| !Arc::ptr_eq(other, &self.input));
            sessions.close_reason = self.input.close_reason();
        });
    }
}

enum Outgoing {
    Data(Vec<u8>),
    Last { message: String, status: u32 },
}

/// What is on its way to the client. A task of its own empties it.
#[derive(Clone)]
pub struct OutputQueue {
    outgoing: tokio_mpsc::UnboundedSender<Outgoing>,
    unsent: Arc<AtomicUsize>,
}

impl OutputQueue {
    /// Call it on the runtime. A client that takes nothing for `stall_time` is dropped.
    pub fn new(
        channel: ChannelWriteHalf<Msg>,
        input: Arc<InputQueue>,
        stall_time: Duration,
    ) -> Self {
        let (outgoing, mut queue) = tokio_mpsc::unbounded_channel();
        let unsent = Arc::new(AtomicUsize::new(0));
        let counter = unsent.clone();
        tokio::spawn(async move {
            while let Some(next) = queue.recv().await {
                match tokio::time::timeout(stall_time, deliver(&channel, next, &counter)).await {
                    Ok(Ok(())) => {}
                    Ok(Err(_)) => return input.send(Arrival::HungUp),
                    Err(_) => return input.stop(CloseReason::Stalled(stall_time)),
                }
            }
        });
        Self { outgoing, unsent }
    }

    /// Each part must arrive within the time that a client may stall, so a long text goes in many.
    pub fn send(&self, bytes: &[u8]) -> io::Result<()> {
        self.unsent.fetch_add(bytes.len(), Ordering::Relaxed);
        for part in bytes.chunks(BACKLOG) {
            let sent = self.outgoing.send(Outgoing::Data(part.into()));
            sent.map_err(|_| io::ErrorKind::BrokenPipe)?;
        }
        Ok(())
    }

    pub fn is_backed_up(&self) -> bool {
        self.unsent.load(Ordering::Relaxed) > BACKLOG
    }

    /// Ends the session, with `message` on the client's standard error.
    pub fn close(&self, message: String, status: u32) {
        let _ = self.outgoing.send(Outgoing::Last { message, status });
    }
}

async fn deliver(
    channel: &ChannelWriteHalf<Msg>,
    outgoing: Outgoing,
    unsent: &AtomicUsize,
) -> Result<(), russh::Error> {
    match outgoing {
        Outgoing::Data(bytes) => {
            let length = bytes.len();
            channel.data_bytes(bytes).await?;
            unsent.fetch_sub(length, Ordering::Relaxed);
            Ok(())
        }
        Outgoing::Last { message, status } => {
            if !message.is_empty() {
                channel.extended_data_bytes(STANDARD_ERROR, message).await?;
            }
            channel.exit_status(status).await?;
            channel.eof().await?;
            channel.close().await
        }
    }
}
