//! A player's own thread: it carries out their command, and lends their arcade to the pool to be played.

use std::{
    io,
    net::IpAddr,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, mpsc::Receiver},
    time::Duration,
};

use anyhow::{Context, bail, ensure};

use super::{
    Server,
    channel::{Inlet, Outlet},
    listen::{self, Source},
};
use crate::{
    app::App,
    audio::Sound,
    engine::{Cue, Music},
    games,
    multiplayer::{PlayerId, operator::BANNED},
    plain::Plain,
    player::{
        Destination, Player, Settings,
        settings::{PLAIN, Setting},
    },
    session::{
        Session, lines,
        link::{Arrival, FrameGaps, Link, Route},
        pacer::FIRST_ANSWER,
    },
    store::{self, ConfigError, Store},
    terminal::detect::{Guess, detect},
    ui::Size,
};

/// About what a frame costs. Play slows so that everyone could have one each time round.
const PROCESSOR_TURN: Duration = Duration::from_micros(100);
/// Decoration gets one round in so many, which leaves most of the processor for answers to keys.
const DECORATION_ROUNDS: u32 = 3;
/// However large the crowd, play itself keeps over 30 frames a second, and rivals stay in view.
const LONGEST_PLAY_REST: Duration = Duration::from_millis(28);
const LONGEST_NEWS_REST: Duration = Duration::from_millis(95);
/// An answer costs a third as much as a frame, so a question gets one round in so many.
const QUESTION_ROUNDS: u32 = 20;

const TO_A_GUEST: &str = "You played as a guest, because no SSH key was used, so nothing was kept.\n\
    To have a name, a streak and a rank, run ssh-keygen and connect again.";

/// What the command of `ssh host COMMAND` asks for.
pub enum RemoteCommand {
    /// Where to start, and the flags that override settings.
    Play(Destination, Vec<(Setting, String)>),
    Listen,
    Print(String),
}

/// What a client said before its session began.
pub struct Request {
    /// The key that logged in, which may have been joined to another's account.
    pub key: PlayerId,
    pub user: String,
    pub address: IpAddr,
    pub command: String,
    /// `None` without a terminal.
    pub window: Option<Size>,
    pub variables: Vec<(String, String)>,
}

impl Request {
    fn variable(&self, name: &str) -> Option<String> {
        self.variables.iter().find(|(other, _)| other == name).map(|(_, value)| value.clone())
    }

    pub fn guess(&self) -> Guess {
        // Many clients send no locale at all, and nearly all of those have UTF-8.
        let mut guess = detect(|name| self.variable(name));
        guess.terminal.unicode |= guess.may_have_unicode;
        guess
    }

    /// A client with a terminal has it in raw mode, where a newline alone does not return.
    fn lines(&self, text: &str) -> String {
        let ending = if self.window.is_some() { "\r\n" } else { "\n" };
        text.lines().flat_map(|line| [line, ending]).collect()
    }
}

/// One session: who it is, and its two ends.
struct Visitor<'a> {
    server: &'a Arc<Server>,
    request: &'a Request,
    player: PlayerId,
    inlet: &'a Arc<Inlet>,
    outlet: &'a Outlet,
}

pub fn run(
    server: &Arc<Server>,
    request: &Request,
    inlet: &Arc<Inlet>,
    outlet: &Outlet,
    inbox: Receiver<Arrival>,
) {
    let player = server.host.registry().owner(&request.key);
    let visitor = Visitor { server, request, player, inlet, outlet };
    let carried_out = catch_unwind(AssertUnwindSafe(|| visitor.carry_out(inbox)));
    let saved = if visitor.player.is_guest() { "" } else { " Your game is saved." };
    let (kind, message, status) = match (carried_out, inlet.farewell.get()) {
        (Ok(Ok(_)), Some(why)) if why == BANNED => ("closed", why.clone(), 1),
        (Ok(Ok(Some(limit))), _) => {
            let limit = limit.as_secs();
            ("closed", format!("You were idle for too long (the limit is {limit} s).{saved}"), 1)
        }
        (Ok(Ok(None)), Some(why)) => ("closed", format!("{why}{saved}"), 0),
        (Ok(Ok(None)), None) => return outlet.close(String::new(), 0),
        (Ok(Err(error)), _) => {
            ("refused", server.host.without_paths(&visitor.player, &format!("{error:#}")), 1)
        }
        (Err(_), _) => ("error", format!("A bug stopped your arcade.{saved}"), 1),
    };
    let (Request { user, address, .. }, why) = (request, message.lines().next());
    server.host.log(format!("{kind}: {user:?} from {address}: {:?}", why.unwrap_or_default()));
    outlet.close(request.lines(&message), status);
}

impl Visitor<'_> {
    /// Returns the idle limit, if that ended it.
    fn carry_out(&self, inbox: Receiver<Arrival>) -> anyhow::Result<Option<Duration>> {
        let (server, request) = (self.server, self.request);
        // A shared connection outlives the session that a ban ended.
        ensure!(!server.host.registry().is_banned(&self.player), BANNED);
        match (server.options.interpret)(request, &server.host, &self.player)? {
            RemoteCommand::Print(text) => {
                // In parts, because each must arrive within the time that a client may stall.
                let text = request.lines(&text);
                text.as_bytes().chunks(1 << 15).try_for_each(|part| self.outlet.send(part))?;
            }
            RemoteCommand::Listen => {
                ensure!(
                    request.window.is_none(),
                    "listen sends sound, not a screen: leave out -t and pipe it to a player"
                );
                ensure!(
                    !self.player.is_guest(),
                    "listen follows your key's game, so it needs an SSH key"
                );
                listen::listen(
                    server,
                    &self.player,
                    &self.settings(&[])?.sound,
                    self.outlet,
                    &inbox,
                )?;
            }
            RemoteCommand::Play(start, flags) => return self.play(start, &flags, inbox),
        }
        Ok(None)
    }

    /// A visitor cannot mend their config, so a damaged one is set aside.
    fn settings(&self, flags: &[(Setting, String)]) -> anyhow::Result<Settings> {
        let path = self.server.host.folder(&self.player).join("config.toml");
        let load = || Settings::load(&path, flags.into(), self.request.guess().terminal);
        load().or_else(|error| {
            ensure!(error.downcast_ref().is_none_or(ConfigError::is_damage), error);
            store::set_aside(&path)?;
            load()
        })
    }

    fn admit(&self, settings: Settings) -> anyhow::Result<Player> {
        let (host, Request { user, address, .. }) = (&self.server.host, self.request);
        host.check_newcomer(&self.player, *address).map_err(anyhow::Error::msg)?;
        let store = Store::open_for_play(&host.folder(&self.player), games::judge);
        let suggestion = Some(&store.profile().name).filter(|name| !name.is_empty());
        let client = Box::new(self.inlet.clone());
        let visit = host.admit(self.player.clone(), suggestion.unwrap_or(user), *address, client);
        let visit = visit.map_err(anyhow::Error::msg)?;
        Ok(Player::new(store, settings, host.around.calendar.clone(), Some(visit)))
    }

    fn play(
        &self,
        start: Destination,
        flags: &[(Setting, String)],
        inbox: Receiver<Arrival>,
    ) -> anyhow::Result<Option<Duration>> {
        let (request, settings) = (self.request, self.settings(flags)?);
        let size = if settings.is_on(PLAIN) {
            None
        } else if request.variable("TERM").is_some_and(|term| term == "dumb") {
            bail!(
                "Playing needs a terminal that can move its cursor, and TERM is dumb. Or add --plain"
            );
        } else {
            Some(request.window.context(
                "Playing needs a terminal: add -t, as in ssh -t HOST numble. Or add --plain",
            )?)
        };
        let player = self.admit(settings)?;
        let mut link = SshLink {
            inbox,
            outlet: self.outlet.clone(),
            source: self.server.streams.add_game(&self.player, self.inlet.clone()),
            server: self.server.clone(),
        };
        let (troubles, idle) = if let Some(size) = size {
            let mut app = App::new(player, start, size).map_err(anyhow::Error::msg)?;
            app.audio_reported(link.source.has_listener());
            let session = Box::new(Session::new(app, (request.guess(), Route::Remote), link));
            let played =
                self.server.pool.run(self.inlet.job, session, |own| own.turn(Duration::ZERO));
            played.context("The host is shutting down.")?.finish()
        } else {
            let plain = Plain::new(player, start).map_err(anyhow::Error::msg)?;
            (lines::run(plain, request.window.is_some(), &mut link), None)
        };
        ensure!(troubles.is_empty(), troubles.join("\n"));
        if self.player.is_guest() && size.is_some() {
            let _ = self.outlet.send(request.lines(TO_A_GUEST).as_bytes());
        }
        Ok(idle)
    }
}

struct SshLink {
    inbox: Receiver<Arrival>,
    outlet: Outlet,
    source: Source,
    server: Arc<Server>,
}

impl Link for SshLink {
    fn receive(&mut self, wait: Duration) -> Option<Arrival> {
        if wait.is_zero() { self.inbox.try_recv().ok() } else { self.inbox.recv_timeout(wait).ok() }
    }

    fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.outlet.send(bytes)
    }

    fn is_backed_up(&self) -> bool {
        self.outlet.is_backed_up()
    }

    fn idle_time(&self) -> Option<Duration> {
        Some(self.server.options.idle_time)
    }

    fn frame_gaps(&self) -> FrameGaps {
        let round = PROCESSOR_TURN * self.server.limiter.count() as u32 / self.server.cores;
        FrameGaps {
            play: round.min(LONGEST_PLAY_REST),
            news: round.min(LONGEST_NEWS_REST),
            decoration: round * DECORATION_ROUNDS,
            question: (round * QUESTION_ROUNDS).min(FIRST_ANSWER),
        }
    }

    fn set_sound(&mut self, sound: &Sound, music: Music) {
        self.source.set(sound, music);
    }

    /// An audio player buffers too much for an effect to arrive in time.
    fn play(&mut self, _: Cue) {}

    fn retry_audio(&mut self) {
        self.source.report();
    }
}
