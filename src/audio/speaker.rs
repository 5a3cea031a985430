//! The sound thread. The device is open only while there is something to hear.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    Mixer, Sound,
    device::{self, Device},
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
        Self { orders, unstarted: Some(Box::new(move || run(remote(), &queue, &report))) }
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

fn run(remote: bool, orders: &Receiver<Order>, report: &dyn Fn(Report)) {
    let shared = Arc::new(Mutex::new(Mixer::new()));
    let mixer = || lock(&shared);
    let mut device: Option<Box<dyn Device>> = None;
    let (mut failed, mut asked) = (false, false);
    // Set once a device has been lost. One that was never there is not waited for.
    let (mut retry_in, mut last_try): (Option<Duration>, _) = (None, Instant::now());
    let mut open_until = Instant::now();
    loop {
        let idle = device.is_none() && !asked && (failed || mixer().is_silent());
        let order = match retry_in.filter(|_| mixer().wants_music()) {
            _ if !idle => orders.try_recv(),
            None => orders.recv().map_err(Into::into),
            Some(wait) => orders.recv_timeout(wait).map_err(|error| match error {
                RecvTimeoutError::Timeout => TryRecvError::Empty,
                RecvTimeoutError::Disconnected => TryRecvError::Disconnected,
            }),
        };
        match order {
            Ok(Order::Set(sound, music)) => {
                let trouble = mixer().set(&sound, music);
                trouble.map(Report::Trouble).into_iter().for_each(report);
            }
            Ok(Order::Play(_)) if failed => {
                asked |= retry_in.is_some_and(|wait| last_try.elapsed() > wait)
            }
            Ok(Order::Play(cue)) => {
                mixer().play(cue);
                open_until = Instant::now() + LINGER;
            }
            Ok(Order::Retry) => asked = true,
            Err(TryRecvError::Disconnected) => return,
            Err(TryRecvError::Empty) => {
                if device.is_none() || asked {
                    device = device.or_else(|| device::open(remote, &shared).ok());
                    if std::mem::take(&mut asked) || device.is_some() || !failed {
                        report(Report::Available(device.is_some()));
                    }
                    retry_in =
                        retry_in.filter(|_| device.is_none()).map(|wait| (wait * 2).min(RETRY[1]));
                    last_try = Instant::now();
                }
                if device.take_if(|device| device.feed().is_err()).is_some() {
                    retry_in = Some(RETRY[0]);
                    report(Report::Available(false));
                }
                failed = device.is_none();
                if failed {
                    mixer().hush();
                } else if !mixer().is_silent() {
                    open_until = open_until.max(Instant::now() + DRAIN);
                } else if Instant::now() > open_until {
                    device = None;
                }
            }
        }
    }
}
