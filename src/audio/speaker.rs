//! The sound thread. The device is open only while there is something to hear.

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    thread,
    time::{Duration, Instant},
};

use super::{
    Sound,
    device::{self, Device, SharedMixer},
};
use crate::{
    engine::{Cue, Music},
    sync::lock,
};

/// The device stays open this long after an effect, because more usually follow.
const LINGER: Duration = Duration::from_secs(2);
/// It stays open this long after the music, until the end of its fade has been played.
const DRAIN: Duration = Duration::from_millis(300);

/// A device that has gone is looked for after a wait, which doubles from the first to the longest.
const FIRST_RETRY: Duration = Duration::from_millis(500);
const LONGEST_RETRY: Duration = Duration::from_secs(4);

pub enum Report {
    /// This follows every try at opening a device, and the loss of one.
    Available(bool),
    Trouble(String),
}

enum Request {
    Set(Sound, Music),
    Play(Cue),
    Retry,
}

/// Nothing here blocks. The thread starts with the first request, which comes after the first frame.
pub struct Speaker {
    requests: Sender<Request>,
    unstarted: Option<Box<dyn FnOnce() + Send>>,
}

impl Speaker {
    /// When `remote`, only a forwarded sound server is used, never this machine's speakers.
    pub fn new(remote: fn() -> bool, report: impl Fn(Report) + Send + 'static) -> Self {
        let (requests, queue) = mpsc::channel();
        let run = move || Playback::new(remote(), &report).run(&queue);
        Self { requests, unstarted: Some(Box::new(run)) }
    }

    pub fn set(&mut self, sound: &Sound, music: Music) {
        self.request(Request::Set(sound.clone(), music));
    }

    pub fn play(&mut self, cue: Cue) {
        self.request(Request::Play(cue));
    }

    pub fn retry(&mut self) {
        self.request(Request::Retry);
    }

    fn request(&mut self, request: Request) {
        let _ = self.requests.send(request);
        if let Some(run) = self.unstarted.take() {
            let _ = thread::Builder::new().name("sound".into()).spawn(run);
        }
    }
}

enum DeviceState {
    Closed,
    Open(Box<dyn Device>),
    /// There was none, and none is looked for until the player asks.
    Missing,
    /// It has gone, and is looked for again at `next_try`, which ends a `wait`.
    Lost {
        next_try: Instant,
        wait: Duration,
    },
}

struct Playback<'a> {
    is_remote: bool,
    report: &'a dyn Fn(Report),
    mixer: SharedMixer,
    state: DeviceState,
    has_played: bool,
    open_until: Instant,
}

impl<'a> Playback<'a> {
    fn new(is_remote: bool, report: &'a dyn Fn(Report)) -> Self {
        Self {
            is_remote,
            report,
            mixer: SharedMixer::default(),
            state: DeviceState::Closed,
            has_played: false,
            open_until: Instant::now(),
        }
    }

    fn run(mut self, requests: &Receiver<Request>) {
        loop {
            match requests.recv_timeout(self.idle_time()) {
                Ok(request) => self.carry_out(request),
                Err(RecvTimeoutError::Timeout) if self.is_open() => self.feed(),
                Err(RecvTimeoutError::Timeout) => self.open(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn is_open(&self) -> bool {
        matches!(self.state, DeviceState::Open(_))
    }

    /// How long there is nothing to do, unless a request comes.
    fn idle_time(&self) -> Duration {
        let mixer = lock(&self.mixer);
        match self.state {
            DeviceState::Open(_) => Duration::ZERO,
            DeviceState::Closed if !mixer.is_silent() => Duration::ZERO,
            DeviceState::Lost { next_try, .. } if mixer.wants_music() => {
                next_try.saturating_duration_since(Instant::now())
            }
            _ => Duration::MAX,
        }
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Set(sound, music) => {
                let trouble = lock(&self.mixer).set(&sound, music);
                if let Some(trouble) = trouble {
                    (self.report)(Report::Trouble(trouble));
                }
            }
            Request::Play(cue) => {
                if let DeviceState::Lost { next_try, .. } = self.state
                    && next_try <= Instant::now()
                {
                    self.open();
                }
                if matches!(self.state, DeviceState::Closed | DeviceState::Open(_)) {
                    lock(&self.mixer).play(cue);
                    self.open_until = Instant::now() + LINGER;
                }
            }
            Request::Retry if self.is_open() => (self.report)(Report::Available(true)),
            Request::Retry => self.open(),
        }
    }

    fn open(&mut self) {
        match (device::open(self.is_remote, &self.mixer), &self.state) {
            (Ok(device), _) => self.state = DeviceState::Open(device),
            (Err(_), &DeviceState::Lost { wait, .. }) => self.lose(wait * 2),
            (Err(_), _) if self.has_played => self.lose(FIRST_RETRY),
            (Err(_), _) => {
                self.state = DeviceState::Missing;
                lock(&self.mixer).discard_unplayed();
            }
        }
        self.has_played |= self.is_open();
        (self.report)(Report::Available(self.is_open()));
    }

    fn lose(&mut self, wait: Duration) {
        let wait = wait.min(LONGEST_RETRY);
        self.state = DeviceState::Lost { next_try: Instant::now() + wait, wait };
        lock(&self.mixer).discard_unplayed();
    }

    fn feed(&mut self) {
        let DeviceState::Open(device) = &mut self.state else { return };
        if device.feed().is_err() {
            self.lose(FIRST_RETRY);
            (self.report)(Report::Available(false));
        } else if !lock(&self.mixer).is_silent() {
            self.open_until = self.open_until.max(Instant::now() + DRAIN);
        } else if Instant::now() > self.open_until {
            self.state = DeviceState::Closed;
        }
    }
}
