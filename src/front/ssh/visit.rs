//! A player's thread: it carries out their command, which is mostly to play.

use std::{
    io,
    panic::{AssertUnwindSafe, catch_unwind},
    sync::mpsc::Receiver,
    time::Duration,
};

use anyhow::{Context, bail, ensure};

use super::{
    Host, Wish,
    line::{Line, Outlet, Phase},
    radio::{self, Studio},
};
use crate::{
    app::{App, Player, Settings, Start, Terminal},
    engine::{Cue, Music, Options, Sound},
    front::{
        detect,
        session::{Arrival, Link, Session},
    },
    hall::PlayerId,
    store::{self, ConfigError, Store, StoreError},
    ui::Size,
};

/// About what a frame costs. Animation slows so that everyone could have one each time round, which
/// keeps answers to keys quick. Two cores give 60 frames a second to 160 players.
const PROCESSOR_TURN: Duration = Duration::from_micros(200);

/// What a client said before its session began.
#[derive(Clone)]
pub struct Request {
    pub player: PlayerId,
    pub user: String,
    pub command: String,
    /// `None` without a terminal.
    pub window: Option<Size>,
    pub variables: Vec<(String, String)>,
}

impl Request {
    fn variable(&self, name: &str) -> Option<String> {
        self.variables.iter().find(|(other, _)| other == name).map(|(_, value)| value.clone())
    }

    fn terminal(&self) -> Terminal {
        // Many clients send no locale at all, and nearly all of those have UTF-8.
        detect(|name| self.variable(name).or_else(|| (name == "LANG").then(|| "C.UTF-8".into())))
    }

    /// A client with a terminal has it in raw mode, where a newline alone does not return.
    fn lines(&self, text: &str) -> String {
        let ending = if self.window.is_some() { "\r\n" } else { "\n" };
        text.lines().flat_map(|line| [line, ending]).collect()
    }
}

pub fn run(
    host: &Host,
    request: &Request,
    line: &Line,
    outlet: &Outlet,
    inbox: &Receiver<Arrival>,
) {
    let carried_out = catch_unwind(AssertUnwindSafe(|| {
        match (host.options.interpret)(
            &request.command,
            &host.hall,
            &request.player,
            &host.calendar,
        ) {
            Wish::Print(text) => Ok(outlet.send(request.lines(&text).as_bytes())?),
            Wish::Refuse(why) => bail!(why),
            Wish::Listen => {
                ensure!(
                    request.window.is_none(),
                    "listen sends sound, not a screen: leave out -t and pipe it to a player"
                );
                ensure!(
                    !request.player.is_guest(),
                    "listen follows your key's game, so it needs an SSH key"
                );
                radio::listen(
                    host,
                    &request.player,
                    &settings(host, request, &Options::default())?.sound,
                    outlet,
                    inbox,
                )
            }
            Wish::Play(start, flags) => play(host, request, start, &flags, line, outlet, inbox),
        }
    }));
    let (message, status) = match carried_out {
        Ok(Ok(())) => (line.farewell.get().cloned().unwrap_or_default(), 0),
        Ok(Err(error)) => (host.hall.without_paths(&request.player, &format!("{error:#}")), 1),
        Err(_) => ("A bug stopped your arcade. Your game is saved.".into(), 1),
    };
    outlet.close(request.lines(&message), status);
    line.phase.send_replace(Phase::Ended);
}

/// A visitor cannot mend their config, so a faulty one is set aside.
fn settings(host: &Host, request: &Request, flags: &Options) -> anyhow::Result<Settings> {
    let path = host.hall.folder(&request.player).join("config.toml");
    let load = || Settings::load(&path, flags.clone(), request.terminal());
    load().or_else(|error| {
        ensure!(
            !matches!(error.downcast_ref(), Some(ConfigError::File(StoreError::Newer { .. }))),
            error
        );
        store::set_aside(&path)?;
        load()
    })
}

fn play(
    host: &Host,
    request: &Request,
    start: Start,
    flags: &Options,
    line: &Line,
    outlet: &Outlet,
    inbox: &Receiver<Arrival>,
) -> anyhow::Result<()> {
    let size =
        request.window.context("Playing needs a terminal: add -t, as in ssh -t HOST numble")?;
    ensure!(
        request.variable("TERM").is_none_or(|term| term != "dumb"),
        "Playing needs a terminal that can move its cursor, and TERM is dumb"
    );
    let settings = settings(host, request, flags)?;
    start.check(&settings, &host.calendar)?;
    let store = Store::open(&host.hall.folder(&request.player));
    let suggestion =
        Some(&store.profile().name).filter(|name| !name.is_empty()).unwrap_or(&request.user);
    let wake = line.arrivals.clone();
    let visit = host.hall.admit(
        request.player.clone(),
        suggestion,
        Box::new(move || drop(wake.send(Arrival::News))),
    );
    let player = Player::new(store, settings, host.calendar.clone()).visiting(visit);
    let studio = host.radio.go_on_air(&request.player, line.arrivals.clone());
    let mut link = SshLink { outlet, studio, host };
    let mut app = App::new(player, start, size);
    app.audio_reported(link.studio.has_listener());
    let troubles = Session::new(app, size, true, &mut link, inbox).run();
    ensure!(troubles.is_empty(), troubles.join("\n"));
    Ok(())
}

struct SshLink<'a> {
    outlet: &'a Outlet,
    studio: Studio<'a>,
    host: &'a Host,
}

impl Link for SshLink<'_> {
    fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.outlet.send(bytes)
    }

    fn is_backed_up(&self) -> bool {
        self.outlet.is_backed_up()
    }

    fn idle_time(&self) -> Option<Duration> {
        Some(self.host.options.idle_time)
    }

    fn rest(&self) -> Duration {
        PROCESSOR_TURN * self.host.hall.crowd() as u32 / self.host.cores
    }

    fn set_sound(&mut self, sound: &Sound, music: Music) {
        self.studio.set(sound, music);
    }

    /// An audio player buffers too much for an effect to arrive in time.
    fn play(&mut self, _: Cue) {}

    fn retry_audio(&mut self) {
        self.studio.report();
    }
}
