//! An SSH channel as the event loop's [`Link`], with frames that come less often in a crowd.

use std::{
    io,
    sync::{Arc, mpsc::Receiver},
    time::Duration,
};

use super::{Server, channel::OutputQueue, listen::MusicSource};
use crate::{
    audio::Sound,
    engine::{Cue, Music},
    session::{
        link::{Arrival, FrameGaps, Link},
        pacer::FIRST_ANSWER,
    },
};

/// About how much processor time a frame takes. A round is one frame for every connection.
const FRAME_COST: Duration = Duration::from_micros(100);
/// Decoration gets one round in so many, which leaves most of the processor for answers to keys.
const DECORATION_ROUNDS: u32 = 3;
/// News of rivals gets one round in so many.
const NEWS_ROUNDS: u32 = 4;
/// However large the crowd, play may have 20 frames a second, and rivals stay in view.
const LONGEST_PLAY_GAP: Duration = Duration::from_millis(50);
const LONGEST_NEWS_GAP: Duration = Duration::from_millis(200);
/// A terminal's answer costs a third as much as a frame, so it is asked one round in so many.
const QUESTION_ROUNDS: u32 = 20;

pub struct SshLink {
    pub server: Arc<Server>,
    pub inbox: Receiver<Arrival>,
    pub output: OutputQueue,
    pub music: MusicSource,
}

impl Link for SshLink {
    fn receive(&mut self, wait: Duration) -> Option<Arrival> {
        if wait.is_zero() { self.inbox.try_recv().ok() } else { self.inbox.recv_timeout(wait).ok() }
    }

    fn send(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.output.send(bytes)
    }

    fn is_backed_up(&self) -> bool {
        self.output.is_backed_up()
    }

    fn idle_time(&self) -> Option<Duration> {
        Some(self.server.options.idle_time)
    }

    fn frame_gaps(&self) -> FrameGaps {
        let round = FRAME_COST * self.server.limiter.count() as u32 / self.server.cores;
        FrameGaps {
            play: round.min(LONGEST_PLAY_GAP),
            news: (round * NEWS_ROUNDS).min(LONGEST_NEWS_GAP),
            decoration: round * DECORATION_ROUNDS,
            question: (round * QUESTION_ROUNDS).min(FIRST_ANSWER),
        }
    }

    fn set_sound(&mut self, sound: &Sound, music: Music) {
        self.music.set(sound, music);
    }

    /// An audio player buffers too much for an effect to arrive in time.
    fn play(&mut self, _: Cue) {}

    fn retry_audio(&mut self) {
        self.music.report_listeners();
    }
}
