//! One SSH connection: who it is, and the one session that it may open. Whatever is not answered
//! here, such as forwarding, is refused by russh.

use std::{
    sync::{Arc, OnceLock, mpsc},
    thread,
    time::{Duration, Instant},
};

use russh::{
    Channel, ChannelId, ChannelWriteHalf, Disconnect, MethodKind, Pty,
    keys::{HashAlg, PublicKey},
    server::{
        self, Auth, ChannelOpenHandle, Config, Msg, PublicKeyOffer, Response, Session,
        VerifiedPublicKey,
    },
};
use tokio::{
    net::TcpStream,
    sync::watch,
    time::{sleep, timeout},
};

use super::{
    Host,
    door::Place,
    keys,
    line::{Line, Outlet, Phase},
    visit::{self, Request},
};
use crate::{front::session::Arrival, hall::PlayerId, ui::Size};

const LARGEST_WINDOW: Size = Size::new(500, 200);
/// Bytes of input a second, and how many may come at once. A fast mouse needs a tenth of this.
const INPUT_RATE: f64 = 32.0 * 1024.0;
const INPUT_BURST: f64 = 128.0 * 1024.0;
/// What a packet and a resize count as, beyond their bytes.
const PACKET_COST: usize = 16;
const RESIZE_COST: usize = 512;
/// The variables that describe a terminal; no others are kept.
const VARIABLES: [&str; 6] =
    ["COLORTERM", "NO_COLOR", "TERM_PROGRAM", "LANG", "LC_ALL", "LC_CTYPE"];
/// How long the last of the output has to reach the client.
const FLUSH_TIME: Duration = Duration::from_secs(3);

pub async fn run(
    stream: TcpStream,
    _place: Place,
    host: Arc<Host>,
    config: Arc<Config>,
    mut closing: watch::Receiver<bool>,
) {
    let _ = stream.set_nodelay(true);
    let (arrivals, inbox) = mpsc::channel();
    let line = Arc::new(Line {
        arrivals,
        phase: watch::Sender::new(Phase::LoggingIn),
        farewell: OnceLock::new(),
    });
    let deadline = tokio::time::Instant::now() + host.options.login_time;
    let too_slow = format!(
        "You took too long to log in (the limit is {} s).",
        host.options.login_time.as_secs()
    );
    let connection = Connection::new(host, line.clone(), inbox);
    let greeted = tokio::select! {
        greeted = tokio::time::timeout_at(deadline, server::start_stream(config, stream, connection)) => greeted,
        _ = closing.changed() => return,
    };
    let Ok(Ok((handle, session))) = greeted else { return };
    let mut phase = line.phase.subscribe();
    let supervise = async {
        let started = tokio::select! {
            started = tokio::time::timeout_at(deadline, phase.wait_for(|phase| *phase != Phase::LoggingIn)) => started.is_ok(),
            _ = closing.changed() => return,
        };
        let why = if started {
            tokio::select! {
                _ = phase.wait_for(|phase| *phase == Phase::Ended) => {}
                _ = closing.changed() => line.stop("The host is shutting down. Your game is saved."),
            }
            let _ = phase.wait_for(|phase| *phase == Phase::Ended).await;
            sleep(FLUSH_TIME).await;
            line.farewell.get().cloned().unwrap_or_else(|| "The session has ended.".into())
        } else {
            too_slow
        };
        // Unlike output, this reaches a client whose channel is full.
        let _ =
            timeout(FLUSH_TIME, handle.disconnect(Disconnect::ByApplication, why, String::new()))
                .await;
        sleep(Duration::from_millis(300)).await;
    };
    tokio::select! { _ = session => {}, () = supervise => {} }
    let _ = line.arrivals.send(Arrival::HungUp);
    // A host that is stopping waits for this task, and so for the save.
    let _ = line.phase.subscribe().wait_for(|phase| *phase != Phase::Running).await;
}

struct Connection {
    host: Arc<Host>,
    line: Arc<Line>,
    request: Request,
    /// Both are handed to the player's thread when the session starts.
    inbox: Option<mpsc::Receiver<Arrival>>,
    channel: Option<ChannelWriteHalf<Msg>>,
    /// Bytes of input that may still come, and when that was worked out.
    allowance: (f64, Instant),
}

impl Connection {
    fn new(host: Arc<Host>, line: Arc<Line>, inbox: mpsc::Receiver<Arrival>) -> Self {
        let request = Request {
            player: PlayerId::guest(),
            user: String::new(),
            command: String::new(),
            window: None,
            variables: Vec::new(),
        };
        Self {
            host,
            line,
            request,
            inbox: Some(inbox),
            channel: None,
            allowance: (INPUT_BURST, Instant::now()),
        }
    }

    /// The list is read at every login, so that editing it needs no restart. A slip in one line
    /// locks nobody else out.
    fn answer_key(&self, key: &PublicKey) -> Auth {
        let listed = |lines: Vec<anyhow::Result<PublicKey>>| {
            lines.iter().flatten().any(|listed| listed.key_data() == key.key_data())
        };
        let allowed = self
            .host
            .options
            .authorized_keys
            .as_deref()
            .is_none_or(|path| keys::authorized(path).is_ok_and(listed));
        if allowed { Auth::Accept } else { self.refusal() }
    }

    fn answer_guest(&self) -> Auth {
        if self.host.options.authorized_keys.is_none() { Auth::Accept } else { self.refusal() }
    }

    fn refusal(&self) -> Auth {
        let methods = [MethodKind::PublicKey, MethodKind::KeyboardInteractive];
        let offered =
            if self.host.options.authorized_keys.is_none() { &methods[..] } else { &methods[..1] };
        Auth::Reject { proceed_with_methods: Some(offered.into()), partial_success: false }
    }

    fn pass_on(&mut self, cost: usize, arrival: Arrival) {
        let (left, since) = self.allowance;
        let left =
            (left + since.elapsed().as_secs_f64() * INPUT_RATE).min(INPUT_BURST) - cost as f64;
        self.allowance = (left, Instant::now());
        match self.line.farewell.get() {
            None if left < 0.0 => {
                self.line
                    .stop("Too much input (the limit is 32 KiB a second). Your game is saved.");
            }
            Some(_) if left < 0.0 => {}
            _ => drop(self.line.arrivals.send(arrival)),
        }
    }

    fn window(&mut self, columns: u32, rows: u32) -> Size {
        let Size { width, height } = LARGEST_WINDOW;
        if columns > width.into() || rows > height.into() {
            self.pass_on(
                0,
                Arrival::Notice(format!(
                    "This window is too large: the host draws at most {width}x{height}."
                )),
            );
        }
        match (columns.min(width.into()) as u16, rows.min(height.into()) as u16) {
            (0, _) | (_, 0) => Size::new(80, 24),
            (columns, rows) => Size::new(columns, rows),
        }
    }

    fn remember(&mut self, name: &str, value: &str) {
        self.request.variables.retain(|(other, _)| other != name);
        self.request.variables.push((name.into(), value.chars().take(64).collect()));
    }

    fn start(
        &mut self,
        id: ChannelId,
        command: &[u8],
        session: &mut Session,
    ) -> Result<(), russh::Error> {
        let (Some(inbox), Some(channel)) = (self.inbox.take(), self.channel.take()) else {
            return session.channel_failure(id);
        };
        let command = String::from_utf8_lossy(command)
            .chars()
            .filter(|c| !c.is_control())
            .take(500)
            .collect();
        let request = Request { command, ..self.request.clone() };
        let (host, line, outlet) = (
            self.host.clone(),
            self.line.clone(),
            Outlet::new(channel, self.line.clone(), self.host.options.stall_time),
        );
        self.line.phase.send_replace(Phase::Running);
        let spawned = thread::Builder::new()
            .name("player".into())
            .spawn(move || visit::run(&host, &request, &line, &outlet, &inbox));
        if spawned.is_err() {
            self.line.phase.send_replace(Phase::Ended);
            return session.channel_failure(id);
        }
        session.channel_success(id)
    }
}

impl server::Handler for Connection {
    type Error = russh::Error;

    /// Clients try this before their keys, so it is accepted only from those who ask to be guests.
    async fn auth_none(&mut self, user: &str) -> Result<Auth, Self::Error> {
        Ok(if user == "guest" { self.answer_guest() } else { self.refusal() })
    }

    async fn auth_publickey_offered(
        &mut self,
        _: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Self::Error> {
        Ok(self.answer_key(offer.public_key))
    }

    async fn auth_publickey(
        &mut self,
        user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Self::Error> {
        let answer = self.answer_key(key.public_key);
        if answer == Auth::Accept {
            self.request.player =
                PlayerId::of_key(key.public_key.fingerprint(HashAlg::Sha256).as_bytes());
            self.request.user = user.chars().take(64).collect();
        }
        Ok(answer)
    }

    /// Clients come to this when they have no key. It asks nothing.
    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        _: &str,
        _: &str,
        _: Option<Response<'a>>,
    ) -> Result<Auth, Self::Error> {
        Ok(self.answer_guest())
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Self::Error> {
        if self.inbox.is_some() && self.channel.is_none() {
            self.channel = Some(channel.split().1);
            reply.accept().await;
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        id: ChannelId,
        term: &str,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        if self.request.window.is_some() {
            return session.channel_failure(id);
        }
        self.request.window = Some(self.window(columns, rows));
        self.remember("TERM", term);
        session.channel_success(id)
    }

    async fn env_request(
        &mut self,
        id: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        if !VARIABLES.contains(&name) {
            return session.channel_failure(id);
        }
        self.remember(name, value);
        session.channel_success(id)
    }

    async fn shell_request(
        &mut self,
        id: ChannelId,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        self.start(id, b"", session)
    }

    async fn exec_request(
        &mut self,
        id: ChannelId,
        command: &[u8],
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        self.start(id, command, session)
    }

    async fn subsystem_request(
        &mut self,
        id: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_failure(id)
    }

    async fn data(
        &mut self,
        _: ChannelId,
        data: &[u8],
        _: &mut Session,
    ) -> Result<(), Self::Error> {
        self.pass_on(data.len() + PACKET_COST, Arrival::Bytes(data.into()));
        Ok(())
    }

    async fn window_change_request(
        &mut self,
        _: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        _: &mut Session,
    ) -> Result<(), Self::Error> {
        if self.line.farewell.get().is_none() {
            let size = self.window(columns, rows);
            self.pass_on(RESIZE_COST, Arrival::Resize(size));
        }
        Ok(())
    }

    async fn channel_close(&mut self, _: ChannelId, _: &mut Session) -> Result<(), Self::Error> {
        let _ = self.line.arrivals.send(Arrival::HungUp);
        Ok(())
    }
}
