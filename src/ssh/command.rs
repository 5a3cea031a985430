//! Each session has a thread that carries out its command. The pool runs a game's screen meanwhile.

use std::{
    net::IpAddr,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::{Arc, mpsc::Receiver},
    time::Duration,
};

use anyhow::{Context, bail, ensure};

use super::{
    Server,
    channel::{CloseReason, InputQueue, OutputQueue},
    link::SshLink,
};
use crate::{
    app::App,
    engine::printable,
    games,
    multiplayer::{Dismissal, PlayerId},
    plain::Plain,
    player::{
        Destination, Player, Settings,
        settings::{PLAIN, Setting},
    },
    session::{
        Session, lines,
        link::{Arrival, Distance},
    },
    store::{self, ConfigError, Store},
    terminal::detect::{Guess, detect},
    ui::Size,
};

const TO_A_GUEST: &str = "You played as a guest, because no SSH key was used, so nothing was kept.\n\
    To have a name, a streak and a rank, run ssh-keygen and connect again.";

/// What the command of `ssh host COMMAND` asks for.
pub enum RemoteCommand {
    /// Where to start, and the flags that override settings.
    Play(Destination, Vec<(Setting, String)>),
    Listen,
    Print(String),
}

/// Who a session is for, and what its client said before it began.
pub struct SessionRequest {
    pub player: PlayerId,
    pub user: String,
    pub address: IpAddr,
    pub command: String,
    /// `None` without a terminal.
    pub window: Option<Size>,
    pub variables: Vec<(String, String)>,
}

impl SessionRequest {
    fn variable(&self, name: &str) -> Option<String> {
        self.variables.iter().find(|(other, _)| other == name).map(|(_, value)| value.clone())
    }

    pub fn guess(&self) -> Guess {
        // Many clients send no locale at all, and nearly all of those have UTF-8.
        let mut guess = detect(|name| self.variable(name));
        guess.terminal.unicode |= guess.may_have_unicode;
        guess
    }

    /// `text` as it is safe to print. A client with a terminal has it in raw mode, where a newline
    /// alone does not return.
    fn lines(&self, text: &str) -> String {
        let ending = if self.window.is_some() { "\r\n" } else { "\n" };
        text.lines().flat_map(|line| [printable(line), ending.into()]).collect()
    }

    /// The size to draw at, or why there is no screen to draw on.
    fn screen_size(&self) -> anyhow::Result<Size> {
        if self.variable("TERM").is_some_and(|term| term == "dumb") {
            bail!(
                "Playing needs a terminal that can move its cursor, and TERM is dumb. Or add --plain"
            );
        }
        self.window
            .context("Playing needs a terminal: add -t, as in ssh -t HOST numble. Or add --plain")
    }
}

/// One session that has been asked for, with its two queues.
pub struct RemoteSession {
    pub server: Arc<Server>,
    pub request: SessionRequest,
    pub input: Arc<InputQueue>,
    pub output: OutputQueue,
}

/// What a session turned out to be.
enum Activity {
    Played,
    Printed,
}

impl RemoteSession {
    /// Carries out the command, and closes the channel with a message if the host ended it.
    pub fn run(&self, inbox: Receiver<Arrival>) {
        let host = &self.server.host;
        let SessionRequest { player, user, address, .. } = &self.request;
        let carried_out = catch_unwind(AssertUnwindSafe(|| self.carry_out(inbox)));
        let (kind, message, status) = match (carried_out, self.input.close_reason()) {
            (Ok(Ok(_)), None) => return self.output.close(String::new(), 0),
            (Ok(Ok(_)), Some(reason @ CloseReason::Dismissed(Dismissal::Banned))) => {
                ("closed", reason.to_string(), 1)
            }
            (Ok(Ok(Activity::Printed)), Some(reason)) => ("closed", reason.to_string(), 0),
            (Ok(Ok(Activity::Played)), Some(reason)) => {
                let fate = self.fate_of_game(reason == CloseReason::ShuttingDown);
                let is_idle = matches!(reason, CloseReason::Idle(_));
                ("closed", format!("{reason}{fate}"), u32::from(is_idle))
            }
            (Ok(Err(error)), _) => {
                ("refused", host.without_paths(player, &format!("{error:#}")), 1)
            }
            (Err(_), _) => {
                ("error", format!("A bug stopped your arcade.{}", self.fate_of_game(false)), 1)
            }
        };
        let why = message.lines().next().unwrap_or_default();
        host.log(format!("{kind}: {user:?} from {address}: {why:?}"));
        self.output.close(self.request.lines(&message), status);
    }

    /// What has become of the game that the player was in, as a sentence to append.
    fn fate_of_game(&self, is_shutting_down: bool) -> &'static str {
        if self.input.ended_in_room() && is_shutting_down {
            " Your room has closed, and a race that you had not finished does not count."
        } else if self.input.ended_in_room() {
            " You have dropped out of your room, and a race is not saved."
        } else if self.request.player.is_guest() {
            ""
        } else {
            " Your game is saved."
        }
    }

    fn carry_out(&self, inbox: Receiver<Arrival>) -> anyhow::Result<Activity> {
        let host = &self.server.host;
        // A shared connection outlives the session that a ban ended.
        ensure!(!host.registry().is_banned(&self.request.player), Dismissal::Banned);
        match (self.server.interpret)(&self.request, host)? {
            RemoteCommand::Print(text) => self.print(&text)?,
            RemoteCommand::Listen => self.listen(&inbox)?,
            RemoteCommand::Play(start, flags) => {
                self.play(start, &flags, inbox)?;
                return Ok(Activity::Played);
            }
        }
        Ok(Activity::Printed)
    }

    fn print(&self, text: &str) -> std::io::Result<()> {
        self.output.send(self.request.lines(text).as_bytes())
    }

    /// A visitor cannot mend their config, so a damaged one is set aside.
    pub(super) fn settings(&self, flags: &[(Setting, String)]) -> anyhow::Result<Settings> {
        let path = self.server.host.folder(&self.request.player).join("config.toml");
        let load = || Settings::load(&path, flags.into(), self.request.guess().terminal);
        load().or_else(|error| {
            ensure!(error.downcast_ref().is_none_or(ConfigError::is_damage), error);
            store::set_aside(&path)?;
            load()
        })
    }

    fn admit(&self, settings: Settings) -> anyhow::Result<Player> {
        let host = &self.server.host;
        let SessionRequest { player, user, address, .. } = &self.request;
        host.check_newcomer(player, *address)?;
        let store = Store::open_for_play(&host.folder(player), games::judge);
        let accepted_name = Some(store.profile().name.as_str()).filter(|name| !name.is_empty());
        let visit =
            host.admit(player, user, accepted_name, *address, Box::new(self.input.clone()))?;
        let mut player = Player::new(store, settings, host.config.calendar.clone(), Some(visit));
        player.word_lists = self.server.word_lists.clone();
        Ok(player)
    }

    fn play(
        &self,
        start: Destination,
        flags: &[(Setting, String)],
        inbox: Receiver<Arrival>,
    ) -> anyhow::Result<()> {
        let settings = self.settings(flags)?;
        let size = (!settings.is_on(PLAIN)).then(|| self.request.screen_size()).transpose()?;
        let mut player = self.admit(settings)?;
        let start = start.check(&mut player)?;
        let music = self.server.streams.add_game(&self.request.player, self.input.clone());
        let mut link =
            SshLink { server: self.server.clone(), inbox, output: self.output.clone(), music };
        let unsaved = if let Some(size) = size {
            self.play_on_screen(App::new(player, start, size)?, link)?
        } else {
            let plain = Plain::new(player, start).map_err(anyhow::Error::from_boxed)?;
            lines::run(plain, self.request.window.is_some(), &mut link)
        };
        ensure!(unsaved.is_empty(), unsaved.join("\n"));
        if self.request.player.is_guest() && size.is_some() {
            let _ = self.print(TO_A_GUEST);
        }
        Ok(())
    }

    /// Returns what could not be saved.
    fn play_on_screen(&self, mut app: App, link: SshLink) -> anyhow::Result<Vec<String>> {
        app.audio_reported(link.music.has_listener());
        let session = Box::new(Session::new(app, self.request.guess(), Distance::Remote, link));
        let played = self.server.pool.run(self.input.job, session, |own| own.turn(Duration::ZERO));
        let (unsaved, idle_limit) = played.context(CloseReason::ShuttingDown)?.finish();
        if let Some(limit) = idle_limit {
            self.input.stop(CloseReason::Idle(limit));
        }
        Ok(unsaved)
    }
}
