//! What joins an SSH channel to its player's arcade. Neither side ever waits for the other.

use std::{
    io,
    sync::{
        Arc, OnceLock,
        atomic::{AtomicUsize, Ordering},
        mpsc,
    },
    time::Duration,
};

use russh::{ChannelWriteHalf, server::Msg};
use tokio::sync::{mpsc as tokio_mpsc, watch};

use super::pool::{JobId, Pool};
use crate::{multiplayer::Client, session::link::Arrival};

/// With this much output unsent, frames are skipped.
const BACKLOG: usize = 32 * 1024;

/// The way into a player's arcade.
pub struct Inlet {
    arrivals: mpsc::Sender<Arrival>,
    pool: Arc<Pool>,
    pub job: JobId,
    /// Why the host is ending this session.
    pub farewell: OnceLock<String>,
}

impl Inlet {
    pub fn new(pool: &Arc<Pool>) -> (Arc<Self>, mpsc::Receiver<Arrival>) {
        let (arrivals, inbox) = mpsc::channel();
        let (pool, job) = (pool.clone(), pool.new_id());
        (Arc::new(Self { arrivals, pool, job, farewell: OnceLock::new() }), inbox)
    }

    pub fn send(&self, arrival: Arrival) {
        let is_urgent = matches!(arrival, Arrival::Bytes(_));
        let _ = self.arrivals.send(arrival);
        self.pool.wake(self.job, is_urgent);
    }

    pub fn stop(&self, why: &str) {
        if self.farewell.set(why.into()).is_ok() {
            self.send(Arrival::Stop);
        }
    }
}

impl Client for Arc<Inlet> {
    fn wake(&self) {
        self.send(Arrival::News);
    }

    fn disconnect(&self, why: &str) {
        self.stop(why);
    }
}

/// A connection's sessions whose threads have yet to save and end.
#[derive(Default)]
pub struct Sessions {
    pub running: Vec<Arc<Inlet>>,
    pub has_begun: bool,
    /// Why the host ended the last one, or refused the login, if it did.
    pub farewell: Option<String>,
}

/// Counts a session as running until it is dropped.
pub struct Running(watch::Sender<Sessions>, Arc<Inlet>);

impl Sessions {
    pub fn begin(sessions: &watch::Sender<Self>, inlet: &Arc<Inlet>) -> Running {
        sessions.send_modify(|sessions| {
            sessions.running.push(inlet.clone());
            sessions.has_begun = true;
        });
        Running(sessions.clone(), inlet.clone())
    }

    pub fn runs(&self, inlet: &Arc<Inlet>) -> bool {
        self.running.iter().any(|other| Arc::ptr_eq(other, inlet))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.send_modify(|sessions| {
            sessions.running.retain(|other| !Arc::ptr_eq(other, &self.1));
            sessions.farewell = self.1.farewell.get().cloned();
        });
    }
}

enum Outgoing {
    Data(Vec<u8>),
    Last { message: String, status: u32 },
}

/// A queue to the client, which a task of its own empties.
#[derive(Clone)]
pub struct Outlet {
    parcels: tokio_mpsc::UnboundedSender<Outgoing>,
    unsent: Arc<AtomicUsize>,
}

impl Outlet {
    /// Call it on the runtime. A client that takes nothing for `stall_time` is dropped.
    pub fn new(channel: ChannelWriteHalf<Msg>, inlet: Arc<Inlet>, stall_time: Duration) -> Self {
        let (parcels, mut queue) = tokio_mpsc::unbounded_channel();
        let unsent = Arc::new(AtomicUsize::new(0));
        let counter = unsent.clone();
        tokio::spawn(async move {
            while let Some(parcel) = queue.recv().await {
                match tokio::time::timeout(stall_time, deliver(&channel, parcel, &counter)).await {
                    Ok(Ok(())) => {}
                    Ok(Err(_)) => return inlet.send(Arrival::HungUp),
                    Err(_) => {
                        return inlet.stop(&format!(
                            "Your connection took no output for too long (the limit is {} s).",
                            stall_time.as_secs()
                        ));
                    }
                }
            }
        });
        Self { parcels, unsent }
    }

    pub fn send(&self, bytes: &[u8]) -> io::Result<()> {
        self.unsent.fetch_add(bytes.len(), Ordering::Relaxed);
        self.parcels
            .send(Outgoing::Data(bytes.into()))
            .map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    pub fn is_backed_up(&self) -> bool {
        self.unsent.load(Ordering::Relaxed) > BACKLOG
    }

    /// Ends the session, with `message` on the client's standard error.
    pub fn close(&self, message: String, status: u32) {
        let _ = self.parcels.send(Outgoing::Last { message, status });
    }
}

async fn deliver(
    channel: &ChannelWriteHalf<Msg>,
    parcel: Outgoing,
    unsent: &AtomicUsize,
) -> Result<(), russh::Error> {
    match parcel {
        Outgoing::Data(bytes) => {
            let length = bytes.len();
            channel.data_bytes(bytes).await?;
            unsent.fetch_sub(length, Ordering::Relaxed);
            Ok(())
        }
        Outgoing::Last { message, status } => {
            if !message.is_empty() {
                channel.extended_data_bytes(1, message).await?;
            }
            channel.exit_status(status).await?;
            channel.eof().await?;
            channel.close().await
        }
    }
}
