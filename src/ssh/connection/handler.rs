//! What a client may ask for on its connection. Whatever is not answered here, such as forwarding,
//! is refused by russh.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, mpsc},
    thread,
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
        channel::{CloseReason, InputQueue, OutputQueue, Sessions},
        command::{RemoteSession, SessionRequest},
        limiter::{InputAllowance, Permit, network},
        login::{Admitted, Login},
        traffic::Traffic,
    },
    terminal::cell_of_window,
    ui::Size,
};

const LARGEST_WINDOW: Size = Size::new(500, 200);
const MOST_SESSIONS: usize = 10;
const LONGEST_COMMAND: usize = 500;
/// Each packet and each resize is charged this many bytes of the input allowance, beyond its own.
const PACKET_COST: usize = 16;
const RESIZE_COST: usize = 512;
/// The variables that describe a terminal; no others are kept.
const VARIABLES: [&str; 6] =
    ["COLORTERM", "NO_COLOR", "TERM_PROGRAM", "LANG", "LC_ALL", "LC_CTYPE"];

/// A session's channel, which a client sets up before it gives a command.
struct OpenChannel {
    input: Arc<InputQueue>,
    window: Option<Size>,
    variables: Vec<(String, String)>,
    /// What is handed to the player's thread when it starts.
    unstarted: Option<(mpsc::Receiver<Arrival>, ChannelWriteHalf<Msg>)>,
}

pub(super) struct ClientHandler {
    server: Arc<Server>,
    address: IpAddr,
    login: Login,
    permit: Permit,
    pub sessions: watch::Sender<Sessions>,
    /// What to tell the client if it makes no further attempt to log in.
    pub advice: watch::Sender<Option<String>>,
    channels: HashMap<ChannelId, OpenChannel>,
    allowance: InputAllowance,
}

impl OpenChannel {
    fn remember(&mut self, name: &str, value: &str) {
        self.variables.retain(|(other, _)| other != name);
        self.variables.push((name.into(), value.chars().take(64).collect()));
    }

    /// The part of a window that is drawn.
    fn drawn_size(&self, columns: u32, rows: u32) -> Size {
        let Size { width, height } = LARGEST_WINDOW;
        if columns > width.into() || rows > height.into() {
            self.input.send(Arrival::Notice(format!(
                "This window is too large: the host draws at most {width}x{height}."
            )));
        }
        if columns == 0 || rows == 0 {
            return Size::new(80, 24);
        }
        Size::new(columns.min(width.into()) as u16, rows.min(height.into()) as u16)
    }
}

fn reply(is_granted: bool, id: ChannelId, session: &mut Session) -> Result<(), russh::Error> {
    if is_granted { session.channel_success(id) } else { session.channel_failure(id) }
}

impl ClientHandler {
    pub fn new(server: Arc<Server>, address: IpAddr, traffic: Traffic, permit: Permit) -> Self {
        Self {
            login: Login::new(server.clone(), address, traffic),
            server,
            address,
            permit,
            sessions: watch::Sender::default(),
            advice: watch::Sender::default(),
            channels: HashMap::new(),
            allowance: InputAllowance::default(),
        }
    }

    /// Answers one attempt to log in.
    fn attempt(&mut self, decide: impl FnOnce(&mut Login) -> Auth) -> Auth {
        let answer = decide(&mut self.login);
        let is_rejected = matches!(answer, Auth::Reject { .. });
        self.advice.send_replace(self.login.advice_if_stuck().filter(|_| is_rejected));
        answer
    }

    /// Spends the input allowance. Returns the channel, or stops its session if nothing is left.
    fn charge(&mut self, id: ChannelId, cost: usize) -> Option<&OpenChannel> {
        let is_allowed = self.allowance.spend(cost);
        let channel = self.channels.get(&id)?;
        if !is_allowed {
            channel.input.stop(CloseReason::Flooded);
        }
        is_allowed.then_some(channel)
    }

    /// Starts the player's thread. Returns `None` if the request is refused.
    fn start(&mut self, id: ChannelId, command: &[u8]) -> Option<()> {
        let channel = self.channels.get_mut(&id)?;
        let Admitted { key, user } = self.login.admitted.clone()?;
        // The connection's own permit covers one session.
        let is_first = self.sessions.borrow().running.is_empty();
        let permit = if is_first { None } else { Some(self.permit.another().ok()?) };
        let (inbox, writer) = channel.unstarted.take()?;
        let command = String::from_utf8_lossy(command);
        let request = SessionRequest {
            // Each of a guest's sessions is a guest of its own.
            player: key.map_or_else(PlayerId::guest, |key| self.server.host.player_of(&key, &user)),
            user,
            address: network(self.address),
            command: command.chars().filter(|c| !c.is_control()).take(LONGEST_COMMAND).collect(),
            window: channel.window,
            variables: channel.variables.clone(),
        };
        let input = channel.input.clone();
        let running = Sessions::begin(&self.sessions, &input);
        let output = OutputQueue::new(writer, input.clone(), self.server.options.stall_time);
        let session = RemoteSession { server: self.server.clone(), request, input, output };
        let spawned = thread::Builder::new().name("player".into()).spawn(move || {
            session.run(inbox);
            drop((running, permit));
        });
        if let Err(error) = &spawned {
            self.server.host.log(format!("error: cannot start a player's thread: {error}"));
        }
        spawned.ok().map(drop)
    }
}

impl server::Handler for ClientHandler {
    type Error = russh::Error;

    async fn auth_none(&mut self, user: &str) -> Result<Auth, Self::Error> {
        Ok(self.attempt(|login| login.without_key(user)))
    }

    async fn auth_publickey_offered(
        &mut self,
        user: &str,
        offer: PublicKeyOffer<'_>,
    ) -> Result<Auth, Self::Error> {
        Ok(self.attempt(|login| login.offer(user, offer.public_key)))
    }

    async fn auth_publickey(
        &mut self,
        user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Self::Error> {
        Ok(self.attempt(|login| login.prove(user, key.public_key.key_data(), None)))
    }

    async fn auth_openssh_certificate(
        &mut self,
        user: &str,
        certificate: &Certificate,
    ) -> Result<Auth, Self::Error> {
        Ok(self.attempt(|login| login.prove(user, certificate.public_key(), Some(certificate))))
    }

    async fn auth_keyboard_interactive<'a>(
        &'a mut self,
        user: &str,
        _: &str,
        response: Option<Response<'a>>,
    ) -> Result<Auth, Self::Error> {
        Ok(self.attempt(|login| login.keyboard_interactive(user, response.is_some())))
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Self::Error> {
        self.channels.retain(|_, open| {
            open.unstarted.is_some() || self.sessions.borrow().is_running(&open.input)
        });
        if self.channels.len() < MOST_SESSIONS {
            let id = channel.id();
            let (input, inbox) = InputQueue::new(&self.server.pool);
            let unstarted = Some((inbox, channel.split().1));
            let open = OpenChannel { input, window: None, variables: Vec::new(), unstarted };
            self.channels.insert(id, open);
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
        pixel_width: u32,
        pixel_height: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        let Some(channel) = self.channels.get_mut(&id).filter(|open| open.window.is_none()) else {
            return reply(false, id, session);
        };
        channel.input.send(window_cell([columns, rows], [pixel_width, pixel_height]));
        channel.window = Some(channel.drawn_size(columns, rows));
        channel.remember("TERM", term);
        reply(true, id, session)
    }

    async fn env_request(
        &mut self,
        id: ChannelId,
        name: &str,
        value: &str,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        let Some(channel) = self.channels.get_mut(&id).filter(|_| VARIABLES.contains(&name)) else {
            return reply(false, id, session);
        };
        channel.remember(name, value);
        reply(true, id, session)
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
        if let Some(channel) = self.charge(id, data.len() + PACKET_COST) {
            channel.input.send(Arrival::Bytes(data.into()));
        }
        Ok(())
    }

    async fn window_change_request(
        &mut self,
        id: ChannelId,
        columns: u32,
        rows: u32,
        pixel_width: u32,
        pixel_height: u32,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        let Some(channel) = self.charge(id, RESIZE_COST) else { return reply(false, id, session) };
        channel.input.send(window_cell([columns, rows], [pixel_width, pixel_height]));
        channel.input.send(Arrival::Resize(channel.drawn_size(columns, rows)));
        reply(true, id, session)
    }

    async fn channel_eof(&mut self, id: ChannelId, _: &mut Session) -> Result<(), Self::Error> {
        if let Some(channel) = self.charge(id, PACKET_COST) {
            channel.input.send(Arrival::EndOfInput);
        }
        Ok(())
    }

    async fn channel_close(&mut self, id: ChannelId, _: &mut Session) -> Result<(), Self::Error> {
        if let Some(channel) = self.channels.remove(&id) {
            channel.input.send(Arrival::HungUp);
        }
        Ok(())
    }
}

/// What a window's size in cells and in pixels says of the size of a cell.
fn window_cell(cells: [u32; 2], pixels: [u32; 2]) -> Arrival {
    let size = |sides: [u32; 2]| {
        let [width, height] = sides.map(|side| side.try_into().unwrap_or(0));
        Size { width, height }
    };
    Arrival::WindowCell(cell_of_window(size(cells), size(pixels)))
}
