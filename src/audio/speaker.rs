//! The sound thread. The device is open only while there is something to hear.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    Mixer, Sound,
    device::{self, Device, SharedMixer},
};
use crate::{
    engine::{Cue, Music},
    sync::lock,
};

/// The device stays open this long after an effect, because more usually follow.
const LINGER: Duration = Duration::from_secs(2);
/// And this long after the music, until the end of its fade has been played.
const DRAIN: Duration = Duration::from_millis(300);

/// How often a device that has gone is looked for, at first and at the least.
const RETRY: [Duration; 2] = [Duration::from_millis(500), Duration::from_secs(4)];

pub enum Report {
    /// After every try at opening a device, and when one is lost.
    Available(bool),
    Trouble(String),
}

enum Order {
    Set(Sound, Music),
    Play(Cue),
    Retry,
}

/// Nothing here blocks. The thread starts with the first order, which comes after the first frame.
pub struct Speaker {
    orders: Sender<Order>,
    unstarted: Option<Box<dyn FnOnce() + Send>>,
}

impl Speaker {
    /// When `remote`, only a forwarded sound server is used, never this machine's speakers.
    pub fn new(remote: fn() -> bool, report: impl Fn(Report) + Send + 'static) -> Self {
        let (orders, queue) = mpsc::channel();
        Self {
            orders,
            unstarted: Some(Box::new(move || Playback::new(remote(), &report).run(&queue))),
        }
    }

    pub fn set(&mut self, sound: &Sound, music: Music) {
        self.order(Order::Set(sound.clone(), music));
    }

    pub fn play(&mut self, cue: Cue) {
        self.order(Order::Play(cue));
    }

    pub fn retry(&mut self) {
        self.order(Order::Retry);
    }

    fn order(&mut self, order: Order) {
        let _ = self.orders.send(order);
        if let Some(run) = self.unstarted.take() {
            let _ = thread::Builder::new().name("sound".into()).spawn(run);
        }
    }
}

/// How the device stands.
enum State {
    Closed,
    Open(Box<dyn Device>),
    /// There was none, and none is looked for until the player asks.
    Missing,
    /// It has gone, and is looked for again at this time, after this wait.
    Lost(Instant, Duration),
}

struct Playback<'a> {
    is_remote: bool,
    report: &'a dyn Fn(Report),
    mixer: SharedMixer,
    state: State,
    has_played: bool,
    open_until: Instant,
}

impl<'a> Playback<'a> {
    fn new(is_remote: bool, report: &'a dyn Fn(Report)) -> Self {
        let mixer = Arc::new(Mutex::new(Mixer::new()));
        Self {
            is_remote,
            report,
            mixer,
            state: State::Closed,
            has_played: false,
            open_until: Instant::now(),
        }
    }

    fn run(mut self, orders: &Receiver<Order>) {
        loop {
            match orders.recv_timeout(self.rest()) {
                Ok(order) => self.obey(order),
                Err(RecvTimeoutError::Timeout) if matches!(self.state, State::Open(_)) => {
                    self.feed();
                }
                Err(RecvTimeoutError::Timeout) => self.open(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    /// How long there is nothing to do, unless an order comes.
    fn rest(&self) -> Duration {
        let mixer = lock(&self.mixer);
        match self.state {
            State::Open(_) => Duration::ZERO,
            State::Closed if !mixer.is_silent() => Duration::ZERO,
            State::Lost(next_try, _) if mixer.wants_music() => {
                next_try.saturating_duration_since(Instant::now())
            }
            _ => Duration::MAX,
        }
    }

    fn obey(&mut self, order: Order) {
        match order {
            Order::Set(sound, music) => {
                let trouble = lock(&self.mixer).set(&sound, music);
                trouble.map(Report::Trouble).into_iter().for_each(self.report);
            }
            Order::Play(cue) => {
                if matches!(self.state, State::Lost(next_try, _) if next_try <= Instant::now()) {
                    self.open();
                }
                if matches!(self.state, State::Closed | State::Open(_)) {
                    lock(&self.mixer).play(cue);
                    self.open_until = Instant::now() + LINGER;
                }
            }
            Order::Retry if matches!(self.state, State::Open(_)) => {
                (self.report)(Report::Available(true));
            }
            Order::Retry => self.open(),
        }
    }

    fn open(&mut self) {
        let was = std::mem::replace(&mut self.state, State::Missing);
        match (device::open(self.is_remote, &self.mixer), was) {
            (Ok(device), _) => self.state = State::Open(device),
            (Err(_), State::Lost(_, waited)) => self.lose(waited * 2),
            (Err(_), _) if self.has_played => self.lose(RETRY[0]),
            (Err(_), _) => lock(&self.mixer).hush(),
        }
        let is_open = matches!(self.state, State::Open(_));
        self.has_played |= is_open;
        (self.report)(Report::Available(is_open));
    }

    fn lose(&mut self, wait: Duration) {
        let wait = wait.min(RETRY[1]);
        self.state = State::Lost(Instant::now() + wait, wait);
        lock(&self.mixer).hush();
    }

    fn feed(&mut self) {
        let State::Open(device) = &mut self.state else { return };
        if device.feed().is_err() {
            self.lose(RETRY[0]);
            (self.report)(Report::Available(false));
        } else if !lock(&self.mixer).is_silent() {
            self.open_until = self.open_until.max(Instant::now() + DRAIN);
        } else if Instant::now() > self.open_until {
            self.state = State::Closed;
        }
    }
}
