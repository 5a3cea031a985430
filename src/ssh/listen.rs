//! `ssh host listen`: a key's music, streamed as WAV to a second connection.

use std::{
    collections::HashMap,
    sync::{
        Arc, Mutex,
        mpsc::{Receiver, RecvTimeoutError},
    },
    time::{Duration, Instant},
};

use anyhow::{bail, ensure};

use super::{channel::InputQueue, command::RemoteSession};
use crate::{
    audio::{Mixer, RATE, Sound, wav_header},
    engine::Music,
    multiplayer::{Dismissal, PlayerId},
    session::link::Arrival,
    sync::lock,
};

/// Each listener costs 176 KB a second and a little synthesis.
const MOST_LISTENERS: usize = 32;
const CHUNK: Duration = Duration::from_millis(50);
/// How far ahead of the clock the stream runs, to ride out a jittery network.
const LEAD: Duration = Duration::from_millis(200);

#[derive(Default)]
struct Stream {
    /// What the key's latest screen wants played.
    wanted: Option<(Sound, Music)>,
    games: Vec<Arc<InputQueue>>,
    listeners: usize,
}

#[derive(Clone, Default)]
pub struct Streams(Arc<Mutex<HashMap<PlayerId, Stream>>>);

impl Streams {
    fn with<T>(&self, player: &PlayerId, change: impl FnOnce(&mut Stream) -> T) -> T {
        let mut streams = lock(&self.0);
        let stream = streams.entry(player.clone()).or_default();
        let result = change(stream);
        if stream.games.is_empty() && stream.listeners == 0 {
            streams.remove(player);
        }
        result
    }

    pub fn add_game(&self, player: &PlayerId, game: Arc<InputQueue>) -> MusicSource {
        self.with(player, |stream| stream.games.push(game.clone()));
        MusicSource { streams: self.clone(), player: player.clone(), game }
    }

    fn count_listener(&self, player: &PlayerId, change: isize) {
        self.with(player, |stream| {
            stream.listeners = stream.listeners.saturating_add_signed(change);
            for game in &stream.games {
                game.send(Arrival::Audio(stream.listeners > 0));
            }
        });
    }
}

/// A game's end of its key's stream.
pub struct MusicSource {
    streams: Streams,
    player: PlayerId,
    game: Arc<InputQueue>,
}

impl MusicSource {
    pub fn set(&self, sound: &Sound, music: Music) {
        self.streams.with(&self.player, |stream| stream.wanted = Some((sound.clone(), music)));
    }

    pub fn has_listener(&self) -> bool {
        self.streams.with(&self.player, |stream| stream.listeners > 0)
    }

    /// Tells the game whether anyone hears it.
    pub fn report_listeners(&self) {
        self.game.send(Arrival::Audio(self.has_listener()));
    }
}

impl Drop for MusicSource {
    fn drop(&mut self) {
        self.streams.with(&self.player, |stream| {
            stream.games.retain(|game| !Arc::ptr_eq(game, &self.game));
        });
    }
}

impl RemoteSession {
    /// Streams until the client leaves.
    pub(super) fn listen(&self, inbox: &Receiver<Arrival>) -> anyhow::Result<()> {
        let streams = &self.server.streams;
        let player = &self.request.player;
        ensure!(
            self.request.window.is_none(),
            "listen sends sound, not a screen: leave out -t and pipe it to a player"
        );
        ensure!(!player.is_guest(), "listen follows your key's game, so it needs an SSH key");
        let saved = self.settings(&[])?.sound;
        let listeners: usize = lock(&streams.0).values().map(|stream| stream.listeners).sum();
        ensure!(
            listeners < MOST_LISTENERS,
            "Too many people are listening (the limit is {MOST_LISTENERS})."
        );
        streams.count_listener(player, 1);
        let streamed = self.stream(&saved, inbox);
        streams.count_listener(player, -1);
        streamed
    }

    /// Until a game is on, the stream is the menu's theme with the `saved` settings.
    fn stream(&self, saved: &Sound, inbox: &Receiver<Arrival>) -> anyhow::Result<()> {
        let Self { server, output, .. } = self;
        let player = &self.request.player;
        output.send(&wav_header(u32::MAX))?;
        let mut mixer = Mixer::default();
        let mut sent_until = Instant::now();
        let mut last_game = Instant::now();
        loop {
            let wanted = server.streams.with(player, |stream| stream.wanted.clone());
            let is_playing = server.streams.with(player, |stream| !stream.games.is_empty());
            ensure!(!server.host.registry().is_banned(player), Dismissal::Banned);
            if is_playing {
                last_game = Instant::now();
            } else if last_game.elapsed() > server.options.idle_time {
                bail!(
                    "Stopped after being idle: this key has had no game open for {} s.",
                    server.options.idle_time.as_secs()
                );
            }
            let (sound, music) = wanted.unwrap_or_else(|| (saved.clone(), Music::default()));
            mixer.set(&Sound { files: Default::default(), ..sound }, music);
            if !output.is_backed_up() {
                output
                    .send(&mixer.take_bytes(RATE as usize * CHUNK.as_millis() as usize / 1000))?;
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
}
