//! The two things that a login needs to know about a client's bytes, and that russh does not tell:
//! which program sent them, and how long its latest request was.

use std::{
    io, mem,
    pin::Pin,
    sync::{Arc, Mutex},
    task::{Context, Poll},
};

use tokio::io::{AsyncRead, ReadBuf};

use crate::sync::lock;

/// Enough of the greeting, such as `SSH-2.0-OpenSSH_9.2`, to name the program.
const GREETING_LENGTH: usize = 32;

#[derive(Clone, Default)]
pub struct Traffic(Arc<Mutex<Received>>);

#[derive(Default)]
struct Received {
    greeting: Vec<u8>,
    count: usize,
}

/// A reader that notes what passes through it in a [`Traffic`].
pub struct TrafficReader<R> {
    reader: R,
    traffic: Traffic,
}

impl Traffic {
    pub fn observe<R>(&self, reader: R) -> TrafficReader<R> {
        TrafficReader { reader, traffic: self.clone() }
    }

    pub fn is_from(&self, program: &str) -> bool {
        let received = lock(&self.0);
        let name = received.greeting.strip_prefix(b"SSH-2.0-");
        name.is_some_and(|name| name.starts_with(program.as_bytes()))
    }

    /// How many bytes have arrived since the last call.
    pub fn take_count(&self) -> usize {
        mem::take(&mut lock(&self.0).count)
    }

    fn note(&self, bytes: &[u8]) {
        let mut received = lock(&self.0);
        let wanted = GREETING_LENGTH - received.greeting.len();
        received.greeting.extend(bytes.iter().take(wanted));
        received.count = received.count.saturating_add(bytes.len());
    }
}

impl<R: AsyncRead + Unpin> AsyncRead for TrafficReader<R> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        cx: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let before = buffer.filled().len();
        let polled = Pin::new(&mut self.reader).poll_read(cx, buffer);
        self.traffic.note(&buffer.filled()[before..]);
        polled
    }
}
