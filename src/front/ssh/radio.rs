//! `ssh host listen`: a key's music, streamed as WAV to a second connection.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex,
        mpsc::{Receiver, RecvTimeoutError, Sender},
    },
    time::{Duration, Instant},
};

use anyhow::{bail, ensure};

use super::{Host, line::Outlet};
use crate::{
    audio::{Desk, RATE, wav_header},
    engine::{Music, Sound},
    front::session::Arrival,
    hall::PlayerId,
    sync::lock,
};

/// Each costs 176 KB a second and a little synthesis.
const MOST_LISTENERS: usize = 32;
const CHUNK: Duration = Duration::from_millis(50);
/// How far ahead of the clock the stream runs, to ride out a jittery network.
const LEAD: Duration = Duration::from_millis(200);

#[derive(Default)]
struct Station {
    /// What the key's latest screen wants played.
    programme: Option<(Sound, Music)>,
    games: Vec<Arc<Sender<Arrival>>>,
    listeners: usize,
}

#[derive(Default)]
pub struct Radio(Mutex<HashMap<PlayerId, Station>>);

impl Radio {
    fn with<T>(&self, player: &PlayerId, change: impl FnOnce(&mut Station) -> T) -> T {
        let mut stations = lock(&self.0);
        let station = stations.entry(player.clone()).or_default();
        let result = change(station);
        if station.games.is_empty() && station.listeners == 0 {
            stations.remove(player);
        }
        result
    }

    pub fn go_on_air(&self, player: &PlayerId, game: Sender<Arrival>) -> Studio<'_> {
        let game = Arc::new(game);
        self.with(player, |station| station.games.push(game.clone()));
        Studio { radio: self, player: player.clone(), game }
    }

    fn count_listener(&self, player: &PlayerId, change: isize) {
        self.with(player, |station| {
            station.listeners = station.listeners.saturating_add_signed(change);
            for game in &station.games {
                let _ = game.send(Arrival::Audio(station.listeners > 0));
            }
        });
    }
}

/// A game's end of its key's station.
pub struct Studio<'a> {
    radio: &'a Radio,
    player: PlayerId,
    game: Arc<Sender<Arrival>>,
}

impl Studio<'_> {
    pub fn set(&self, sound: &Sound, music: Music) {
        self.radio.with(&self.player, |station| station.programme = Some((sound.clone(), music)));
    }

    pub fn has_listener(&self) -> bool {
        self.radio.with(&self.player, |station| station.listeners > 0)
    }

    pub fn report(&self) {
        let _ = self.game.send(Arrival::Audio(self.has_listener()));
    }
}

impl Drop for Studio<'_> {
    fn drop(&mut self) {
        self.radio.with(&self.player, |station| {
            station.games.retain(|game| !Arc::ptr_eq(game, &self.game));
        });
    }
}

/// Streams until the client leaves. Until a game is on, that is the menu theme with `saved` settings.
pub fn listen(
    host: &Host,
    player: &PlayerId,
    saved: &Sound,
    outlet: &Outlet,
    inbox: &Receiver<Arrival>,
) -> anyhow::Result<()> {
    let listeners: usize = lock(&host.radio.0).values().map(|station| station.listeners).sum();
    ensure!(
        listeners < MOST_LISTENERS,
        "Too many people are listening (the limit is {MOST_LISTENERS})."
    );
    host.radio.count_listener(player, 1);
    let streamed = stream(host, player, saved, outlet, inbox);
    host.radio.count_listener(player, -1);
    streamed
}

fn stream(
    host: &Host,
    player: &PlayerId,
    saved: &Sound,
    outlet: &Outlet,
    inbox: &Receiver<Arrival>,
) -> anyhow::Result<()> {
    outlet.send(&wav_header(u32::MAX))?;
    let mut desk = Desk::new();
    let (mut sent_until, mut last_game) = (Instant::now(), Instant::now());
    loop {
        let (programme, playing) = host
            .radio
            .with(player, |station| (station.programme.clone(), !station.games.is_empty()));
        if playing {
            last_game = Instant::now();
        } else if last_game.elapsed() > host.options.idle_time {
            bail!(
                "Stopped after being idle: this key has had no game open for {} s.",
                host.options.idle_time.as_secs()
            );
        }
        let (sound, music) = programme.unwrap_or_else(|| (saved.clone(), Music::default()));
        desk.set(&Sound { files: Default::default(), ..sound }, music);
        if !outlet.is_backed_up() {
            outlet.send(&desk.take_bytes(RATE as usize * CHUNK.as_millis() as usize / 1000))?;
        }
        sent_until = sent_until.max(Instant::now()) + CHUNK;
        while let Some(wait) = sent_until.checked_duration_since(Instant::now() + LEAD) {
            if let Ok(Arrival::Stop | Arrival::HungUp) | Err(RecvTimeoutError::Disconnected) =
                inbox.recv_timeout(wait)
            {
                return Ok(());
            }
        }
    }
}
