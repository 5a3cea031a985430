//! What a client may ask for on its connection. Whatever is not answered here, such as forwarding,
//! is refused by russh.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, mpsc},
    thread,
    time::Instant,
};

use russh::{
    Channel, ChannelId, ChannelWriteHalf, Pty, Sig,
    keys::Certificate,
    server::{
        self, Auth, ChannelOpenHandle, Msg, PublicKeyOffer, Response, Session, VerifiedPublicKey,
    },
};
use tokio::sync::watch;

use crate::{
    multiplayer::PlayerId,
    session::link::Arrival,
    ssh::{
        Server,
        channel::{Inlet, Outlet, Sessions},
        command::{self, Request},
        limiter::{Permit, network},
        login::Login,
    },
    ui::Size,
};

const LARGEST_WINDOW: Size = Size::new(500, 200);
const MOST_SESSIONS: usize = 10;
/// Bytes of input a second, and how many may come at once. A fast mouse needs a tenth of this.
const INPUT_RATE: f64 = 32.0 * 1024.0;
const INPUT_BURST: f64 = 128.0 * 1024.0;
/// What a packet and a resize count as, beyond their bytes.
const PACKET_COST: usize = 16;
const RESIZE_COST: usize = 512;
/// The variables that describe a terminal; no others are kept.
const VARIABLES: [&str; 6] =
    ["COLORTERM", "NO_COLOR", "TERM_PROGRAM", "LANG", "LC_ALL", "LC_CTYPE"];

/// A session from its opening.
struct Opened {
    inlet: Arc<Inlet>,
    window: Option<Size>,
    variables: Vec<(String, String)>,
    /// What is handed to the player's thread when it starts.
    waiting: Option<(mpsc::Receiver<Arrival>, ChannelWriteHalf<Msg>)>,
}

pub(super) struct Connection {
    server: Arc<Server>,
    address: IpAddr,
    login: Login,
    permit: Permit,
    sessions: watch::Sender<Sessions>,
    channels: HashMap<ChannelId, Opened>,
    /// Bytes of input that may still come, and when that was worked out.
    allowance: (f64, Instant),
}

impl Opened {
    fn remember(&mut self, name: &str, value: &str) {
        self.variables.retain(|(other, _)| other != name);
        self.variables.push((name.into(), value.chars().take(64).collect()));
    }

    fn resize(&mut self, columns: u32, rows: u32) -> Size {
        let Size { width, height } = LARGEST_WINDOW;
        if columns > width.into() || rows > height.into() {
            self.inlet.send(Arrival::Notice(format!(
                "This window is too large: the host draws at most {width}x{height}."
            )));
        }
        match (columns.min(width.into()) as u16, rows.min(height.into()) as u16) {
            (0, _) | (_, 0) => Size::new(80, 24),
            (columns, rows) => Size::new(columns, rows),
        }
    }
}

fn reply(is_granted: bool, id: ChannelId, session: &mut Session) -> Result<(), russh::Error> {
    if is_granted { session.channel_success(id) } else { session.channel_failure(id) }
}

impl Connection {
    pub(super) fn new(
        server: Arc<Server>,
        address: IpAddr,
        login: Login,
        permit: Permit,
        sessions: watch::Sender<Sessions>,
    ) -> Self {
        let (channels, allowance) = (HashMap::new(), (INPUT_BURST, Instant::now()));
        Self { server, address, login, permit, sessions, channels, allowance }
    }

    fn answer_key(&self, answer: Auth) -> Auth {
        if let Some(why) = self.login.last_word(&answer) {
            self.sessions.send_modify(|sessions| sessions.farewell = Some(why));
        }
        answer
    }

    /// The session, unless its client has sent more than it may.
    fn charge(&mut self, id: ChannelId, cost: usize) -> Option<&mut Opened> {
        let (left, since) = self.allowance;
        let left =
            (left + since.elapsed().as_secs_f64() * INPUT_RATE).min(INPUT_BURST) - cost as f64;
        self.allowance = (left, Instant::now());
        let opened = self.channels.get_mut(&id)?;
        if left < 0.0 {
            opened.inlet.stop("Too much input (the limit is 32 KiB a second).");
        }
        (left >= 0.0).then_some(opened)
    }

    fn start(&mut self, id: ChannelId, command: &[u8]) -> Option<()> {
        let (opened, (key, user)) = self.channels.get_mut(&id).zip(self.login.admitted.clone())?;
        // The connection's own permit covers one session.
        let permit = if self.sessions.borrow().running.is_empty() {
            None
        } else {
            Some(self.permit.another().ok()?)
        };
        let (inbox, channel) = opened.waiting.take()?;
        let command = String::from_utf8_lossy(command)
            .chars()
            .filter(|c| !c.is_control())
            .take(500)
            .collect();
        // Each of a guest's sessions is a guest of its own.
        let key = if key.is_guest() { PlayerId::guest() } else { key };
        let request = Request {
            key,
            user,
            address: network(self.address),
            command,
            window: opened.window,
            variables: opened.variables.clone(),
        };
        let (server, inlet) = (self.server.clone(), opened.inlet.clone());
        let (outlet, running) = (
            Outlet::new(channel, inlet.clone(), server.options.stall_time),
            Sessions::begin(&self.sessions, &inlet),
        );
        let play = move || {
            command::run(&server, &request, &inlet, &outlet, inbox);
            drop((running, permit));
        };
        let spawned = thread::Builder::new().name("player".into()).spawn(play);
        spawned
            .map(drop)
            .map_err(|error| {
                self.server.host.log(format!("error: cannot start a player's thread: {error}"));
            })
            .ok()
    }
}

impl server::Handler for Connection {
    type Error = russh::Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth, Self::Error> {
        Ok(self.login.without_key(user))
    }

    async fn auth_publickey_offered(
        &mut self,
        user: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Self::Error> {
        let answer = self.login.offer(user, offer.public_key.key_data());
        Ok(self.answer_key(answer))
    }

    async fn auth_publickey(
        &mut self,
        user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Self::Error> {
        let answer = self.login.prove(user, key.public_key.key_data(), None);
        Ok(self.answer_key(answer))
    }

    async fn auth_openssh_certificate(
        &mut self,
        user: &str,
        certificate: &Certificate,
    ) -> Result<Auth, Self::Error> {
        let answer = self.login.prove(user, certificate.public_key(), Some(certificate));
        Ok(self.answer_key(answer))
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        response: Option<Response<'a>>,
    ) -> Result<Auth, Self::Error> {
        Ok(self.login.last_resort(user, response.is_some()))
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Self::Error> {
        self.channels.retain(|_, opened| {
            opened.waiting.is_some() || self.sessions.borrow().runs(&opened.inlet)
        });
        if self.channels.len() < MOST_SESSIONS {
            let (inlet, inbox) = Inlet::new(&self.server.pool);
            self.channels.insert(
                channel.id(),
                Opened {
                    inlet,
                    window: None,
                    variables: Vec::new(),
                    waiting: Some((inbox, channel.split().1)),
                },
            );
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
        let granted =
            self.channels.get_mut(&id).filter(|opened| opened.window.is_none()).map(|opened| {
                opened.window = Some(opened.resize(columns, rows));
                opened.remember("TERM", term);
            });
        reply(granted.is_some(), id, session)
    }

    async fn env_request(
        &mut self,
        id: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        let opened = self.channels.get_mut(&id).filter(|_| VARIABLES.contains(&name));
        reply(opened.map(|opened| opened.remember(name, value)).is_some(), id, session)
    }

    async fn shell_request(
        &mut self,
        id: ChannelId,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        reply(self.start(id, b"").is_some(), id, session)
    }

    async fn exec_request(
        &mut self,
        id: ChannelId,
        command: &[u8],
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        reply(self.start(id, command).is_some(), id, session)
    }

    // russh's own handlers for these three send no reply, and a client that wants one waits for ever.
    async fn subsystem_request(
        &mut self,
        id: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        reply(false, id, session)
    }

    async fn x11_request(
        &mut self,
        id: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        reply(false, id, session)
    }

    async fn signal(
        &mut self,
        id: ChannelId,
        _: Sig,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        reply(false, id, session)
    }

    async fn data(
        &mut self,
        id: ChannelId,
        data: &[u8],
        _: &mut Session,
    ) -> Result<(), Self::Error> {
        self.charge(id, data.len() + PACKET_COST)
            .inspect(|opened| opened.inlet.send(Arrival::Bytes(data.into())));
        Ok(())
    }

    async fn window_change_request(
        &mut self,
        id: ChannelId,
        columns: u32,
        rows: u32,
        _: u32,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        let resized = self.charge(id, RESIZE_COST).map(|opened| {
            let size = opened.resize(columns, rows);
            opened.inlet.send(Arrival::Resize(size));
        });
        reply(resized.is_some(), id, session)
    }

    async fn channel_eof(&mut self, id: ChannelId, _: &mut Session) -> Result<(), Self::Error> {
        self.charge(id, PACKET_COST).inspect(|opened| opened.inlet.send(Arrival::EndOfInput));
        Ok(())
    }

    async fn channel_close(&mut self, id: ChannelId, _: &mut Session) -> Result<(), Self::Error> {
        self.channels.remove(&id).inspect(|opened| opened.inlet.send(Arrival::HungUp));
        Ok(())
    }
}
