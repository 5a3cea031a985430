//! PulseAudio's native protocol, which PipeWire speaks too.

use std::{
    env,
    ffi::CString,
    fs,
    io::{BufReader, Read, Write},
    net::{TcpStream, ToSocketAddrs},
    os::unix::net::UnixStream,
    time::Duration,
};

use anyhow::{Context, bail};
use pulseaudio::protocol::{self, Command};

use super::{Device, SharedMixer};
use crate::{audio::RATE, sync::lock};

/// A server that says nothing for this long counts as gone.
const TIMEOUT: Option<Duration> = Some(Duration::from_secs(3));
const DEFAULT_PORT: u16 = 4713;
const FRAME_BYTES: u32 = 4;
/// The server's own default is a second or more. Over SSH, sound has a network to cross.
const LOCAL_BUFFER_MILLIS: u32 = 60;
const REMOTE_BUFFER_MILLIS: u32 = 200;

trait Socket: Read + Write {}
impl<T: Read + Write> Socket for T {}

pub struct Pulse {
    mixer: SharedMixer,
    address: String,
    socket: BufReader<Box<dyn Socket>>,
    version: u16,
    channel: u32,
    /// How many of the bytes that the server has asked for are still to be sent.
    owed: u32,
}

fn variable(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

impl Pulse {
    pub fn open(remote: bool, mixer: &SharedMixer) -> anyhow::Result<Self> {
        let servers = match variable("PULSE_SERVER") {
            Some(servers) => servers.split_whitespace().map(String::from).collect(),
            None if remote => bail!(
                "over SSH this machine's speakers are never used, and PULSE_SERVER is not set"
            ),
            None => {
                let folder = variable("PULSE_RUNTIME_PATH")
                    .or_else(|| Some(variable("XDG_RUNTIME_DIR")? + "/pulse"));
                Vec::from_iter(folder.map(|folder| folder + "/native"))
            }
        };
        let mut failure = anyhow::anyhow!("no PulseAudio or PipeWire server is named");
        for address in servers {
            match Self::start(&address, remote, mixer.clone()) {
                Ok(pulse) => return Ok(pulse),
                Err(error) => failure = error.context(format!("PulseAudio at {address}")),
            }
        }
        Err(failure)
    }

    fn start(address: &str, remote: bool, mixer: SharedMixer) -> anyhow::Result<Self> {
        let socket = BufReader::new(connect(address)?);
        let mut pulse = Self {
            mixer,
            address: address.into(),
            socket,
            version: protocol::MAX_VERSION,
            channel: 0,
            owed: 0,
        };
        // A server that wants no cookie still wants one of the right length.
        let mut cookie = pulseaudio::cookie_path_from_env()
            .and_then(|path| fs::read(path).ok())
            .unwrap_or_default();
        cookie.resize(256, 0);
        let auth = protocol::AuthParams {
            version: pulse.version,
            supports_shm: false,
            supports_memfd: false,
            cookie,
        };
        let reply: protocol::AuthReply =
            pulse.ask(&Command::Auth(auth)).context("it did not accept our cookie")?;
        pulse.version = pulse.version.min(reply.version);
        let mut props = protocol::Props::new();
        props.set(protocol::Prop::ApplicationName, c"Blockcade");
        let _: protocol::SetClientNameReply = pulse.ask(&Command::SetClientName(props))?;
        let millis = if remote { REMOTE_BUFFER_MILLIS } else { LOCAL_BUFFER_MILLIS };
        let mut stream = protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::S16Le,
                channels: 2,
                sample_rate: RATE,
            },
            channel_map: protocol::ChannelMap::stereo(),
            // With no name, the server uses the sink to which the player last moved the stream.
            sink_name: variable("PULSE_SINK").and_then(|name| CString::new(name).ok()),
            ..Default::default()
        };
        stream.buffer_attr.target_length = RATE * millis / 1000 * FRAME_BYTES;
        stream.buffer_attr.minimum_request_length = RATE / 100 * FRAME_BYTES;
        stream.flags.adjust_latency = true;
        let reply: protocol::CreatePlaybackStreamReply =
            pulse.ask(&Command::CreatePlaybackStream(stream))?;
        pulse.channel = reply.channel;
        pulse.owed = reply.requested_bytes;
        Ok(pulse)
    }

    fn ask<Reply: protocol::CommandReply>(&mut self, command: &Command) -> anyhow::Result<Reply> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }
}

/// `address` is as in `PULSE_SERVER`: `unix:PATH`, a path, `tcp:HOST:PORT` or a host.
fn connect(address: &str) -> anyhow::Result<Box<dyn Socket>> {
    let address = address.split_once('}').map_or(address, |(_machine, rest)| rest);
    if let Some(path) =
        address.strip_prefix("unix:").or(address.starts_with('/').then_some(address))
    {
        let socket = UnixStream::connect(path)?;
        socket.set_read_timeout(TIMEOUT).and(socket.set_write_timeout(TIMEOUT))?;
        return Ok(Box::new(socket));
    }
    let host = ["tcp:", "tcp4:", "tcp6:"]
        .iter()
        .find_map(|scheme| address.strip_prefix(scheme))
        .unwrap_or(address);
    let mut candidates =
        host.to_socket_addrs().or_else(|_| (host, DEFAULT_PORT).to_socket_addrs())?;
    let socket = candidates
        .find_map(|at| TcpStream::connect_timeout(&at, TIMEOUT?).ok())
        .context("nothing is listening")?;
    socket.set_read_timeout(TIMEOUT)?;
    socket.set_write_timeout(TIMEOUT)?;
    socket.set_nodelay(true)?;
    Ok(Box::new(socket))
}

impl Device for Pulse {
    fn name(&self) -> String {
        format!("PulseAudio or PipeWire at {}", self.address)
    }

    fn feed(&mut self) -> anyhow::Result<()> {
        if self.owed < FRAME_BYTES {
            match protocol::read_command_message(&mut self.socket, self.version)?.1 {
                Command::Request(request) => self.owed = self.owed.saturating_add(request.length),
                Command::PlaybackStreamKilled(_) => bail!("the server ended the stream"),
                _ => {}
            }
            return Ok(());
        }
        let frames = (self.owed / FRAME_BYTES).min(RATE / 10);
        let samples = lock(&self.mixer).take_bytes(frames as usize);
        self.owed -= frames * FRAME_BYTES;
        let mut message = Vec::new();
        protocol::write_memblock(&mut message, self.channel, &samples, 0)?;
        Ok(self.socket.get_mut().write_all(&message)?)
    }
}
