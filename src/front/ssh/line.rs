//! What joins a connection to its player's thread. Neither side ever waits for the other.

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

use crate::front::session::Arrival;

/// With this much output unsent, frames are skipped.
const BACKLOG: usize = 32 * 1024;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    LoggingIn,
    Running,
    /// The thread has saved and ended.
    Ended,
}

pub struct Line {
    pub arrivals: mpsc::Sender<Arrival>,
    pub phase: watch::Sender<Phase>,
    /// Why the host is ending this session.
    pub farewell: OnceLock<String>,
}

impl Line {
    pub fn stop(&self, why: &str) {
        self.farewell.get_or_init(|| why.into());
        let _ = self.arrivals.send(Arrival::Stop);
    }
}

enum Parcel {
    Data(Vec<u8>),
    Last { message: String, status: u32 },
}

/// A queue to the client, which a task of its own empties.
pub struct Outlet {
    parcels: tokio_mpsc::UnboundedSender<Parcel>,
    unsent: Arc<AtomicUsize>,
}

impl Outlet {
    /// Call it on the runtime. A client that takes nothing for `stall_time` is dropped.
    pub fn new(channel: ChannelWriteHalf<Msg>, line: Arc<Line>, stall_time: Duration) -> Self {
        let (parcels, mut queue) = tokio_mpsc::unbounded_channel();
        let unsent = Arc::new(AtomicUsize::new(0));
        let counter = unsent.clone();
        tokio::spawn(async move {
            while let Some(parcel) = queue.recv().await {
                match tokio::time::timeout(stall_time, deliver(&channel, parcel, &counter)).await {
                    Ok(Ok(())) => {}
                    Ok(Err(_)) => return drop(line.arrivals.send(Arrival::HungUp)),
                    Err(_) => {
                        return line.stop(&format!(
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
        self.parcels.send(Parcel::Data(bytes.into())).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }

    pub fn is_backed_up(&self) -> bool {
        self.unsent.load(Ordering::Relaxed) > BACKLOG
    }

    /// Ends the session, with `message` on the client's standard error.
    pub fn close(&self, message: String, status: u32) {
        let _ = self.parcels.send(Parcel::Last { message, status });
    }
}

async fn deliver(
    channel: &ChannelWriteHalf<Msg>,
    parcel: Parcel,
    unsent: &AtomicUsize,
) -> Result<(), russh::Error> {
    match parcel {
        Parcel::Data(bytes) => {
            let length = bytes.len();
            channel.data_bytes(bytes).await?;
            unsent.fetch_sub(length, Ordering::Relaxed);
            Ok(())
        }
        Parcel::Last { message, status } => {
            if !message.is_empty() {
                channel.extended_data_bytes(1, message).await?;
            }
            channel.exit_status(status).await?;
            channel.eof().await?;
            channel.close().await
        }
    }
}
