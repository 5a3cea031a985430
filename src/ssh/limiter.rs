//! Limits on connections, in all and by address, and on how fast one may send.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    sync::{
        Arc, Mutex,
        atomic::{AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    sync::Semaphore,
};

use crate::sync::lock;

/// Bytes of input a second, and how many may come at once. A fast mouse needs a tenth of this.
const INPUT_RATE: f64 = 32.0 * 1024.0;
const INPUT_BURST: f64 = 128.0 * 1024.0;

#[derive(Debug, thiserror::Error)]
pub enum TooManyConnections {
    #[error("The arcade is full: too many connections (the limit is {0}). Try again later.")]
    InAll(usize),
    #[error("Too many connections from your address (the limit is {0}).")]
    FromAddress(usize),
}

pub struct Limiter {
    in_all: usize,
    per_address: usize,
    total: AtomicUsize,
    counts: Mutex<HashMap<IpAddr, usize>>,
    /// Telling a client why it is refused takes a moment, so only so many are told at once.
    refusals: Arc<Semaphore>,
}

/// A connection's place in the count.
pub struct Permit {
    address: IpAddr,
    limiter: Arc<Limiter>,
}

/// The address that limits go by. One machine usually has a whole IPv6 /64 to itself.
pub fn network(address: IpAddr) -> IpAddr {
    match address {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        IpAddr::V4(_) => address,
    }
}

impl Limiter {
    pub fn new(in_all: usize, per_address: usize) -> Arc<Self> {
        Arc::new(Self {
            in_all,
            per_address,
            total: AtomicUsize::new(0),
            counts: Mutex::default(),
            refusals: Arc::new(Semaphore::new(64)),
        })
    }

    /// How many connections there are. This takes no lock, so every frame may ask.
    pub fn count(&self) -> usize {
        self.total.load(Ordering::Relaxed)
    }

    pub fn admit(self: &Arc<Self>, from: IpAddr) -> Result<Permit, TooManyConnections> {
        let address = network(from);
        let mut counts = lock(&self.counts);
        if self.count() >= self.in_all {
            return Err(TooManyConnections::InAll(self.in_all));
        }
        if counts.get(&address).is_some_and(|count| *count >= self.per_address) {
            return Err(TooManyConnections::FromAddress(self.per_address));
        }
        *counts.entry(address).or_default() += 1;
        self.total.fetch_add(1, Ordering::Relaxed);
        Ok(Permit { address, limiter: self.clone() })
    }

    /// SSH allows a disconnect message before any keys are exchanged, and clients print it.
    pub fn refuse(&self, mut stream: TcpStream, why: &TooManyConnections) {
        let Ok(turn) = self.refusals.clone().try_acquire_owned() else { return };
        let packet = disconnect_packet(&why.to_string());
        tokio::spawn(tokio::time::timeout(Duration::from_secs(2), async move {
            let _turn = turn;
            stream.write_all(&[b"SSH-2.0-blockcade\r\n", &*packet].concat()).await?;
            stream.shutdown().await?;
            // Closing with their greeting unread would reset the connection before they read ours.
            tokio::io::copy(&mut (&mut stream).take(1 << 16), &mut tokio::io::sink()).await
        }));
    }
}

/// RFC 4253, sections 6 and 11.1.
fn disconnect_packet(why: &str) -> Vec<u8> {
    const DISCONNECT: u8 = 1;
    const TOO_MANY_CONNECTIONS: u32 = 12;
    let no_language = [0; 4];
    let payload = [
        &[DISCONNECT][..],
        &TOO_MANY_CONNECTIONS.to_be_bytes(),
        &(why.len() as u32).to_be_bytes(),
        why.as_bytes(),
        &no_language,
    ]
    .concat();
    let padding = 16 - (payload.len() + 5) % 8;
    let length = (payload.len() + padding + 1) as u32;
    [&length.to_be_bytes()[..], &[padding as u8], &payload, &vec![0; padding]].concat()
}

impl Permit {
    /// Admits one more session on the same connection.
    pub fn another(&self) -> Result<Self, TooManyConnections> {
        self.limiter.admit(self.address)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = lock(&self.limiter.counts);
        self.limiter.total.fetch_sub(1, Ordering::Relaxed);
        if let Some(count @ 2..) = counts.remove(&self.address) {
            counts.insert(self.address, count - 1);
        }
    }
}

/// How much more input a connection may send. It refills at a steady rate.
pub struct InputAllowance {
    bytes: f64,
    counted_at: Instant,
}

impl Default for InputAllowance {
    fn default() -> Self {
        Self { bytes: INPUT_BURST, counted_at: Instant::now() }
    }
}

impl InputAllowance {
    /// Returns whether so many bytes were still allowed.
    pub fn spend(&mut self, bytes: usize) -> bool {
        let refill = self.counted_at.elapsed().as_secs_f64() * INPUT_RATE;
        self.bytes = (self.bytes + refill).min(INPUT_BURST) - bytes as f64;
        self.counted_at = Instant::now();
        self.bytes >= 0.0
    }
}
