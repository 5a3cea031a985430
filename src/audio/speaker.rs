//! The sound thread. The device is open only while there is something to hear.

use std::{
    sync::{
        Arc, Mutex,
        mpsc::{self, Receiver, Sender, TryRecvError},
    },
    thread,
    time::{Duration, Instant},
};

use super::{
    Desk,
    device::{self, Device},
};
use crate::{
    engine::{Cue, Music, Sound},
    sync::lock,
};

/// The device stays open this long after an effect, because more usually follow.
const LINGER: Duration = Duration::from_secs(2);
/// And this long after the music, until the end of its fade has been played.
const DRAIN: Duration = Duration::from_millis(300);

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
    pub fn new(remote: bool, report: impl Fn(Report) + Send + 'static) -> Self {
        let (orders, queue) = mpsc::channel();
        Self { orders, unstarted: Some(Box::new(move || run(remote, &queue, &report))) }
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
    let shared = Arc::new(Mutex::new(Desk::new()));
    let desk = || lock(&shared);
    let mut device: Option<Box<dyn Device>> = None;
    let (mut failed, mut asked) = (false, false);
    let mut open_until = Instant::now();
    loop {
        let idle = device.is_none() && !asked && (failed || desk().is_silent());
        match if idle { orders.recv().map_err(Into::into) } else { orders.try_recv() } {
            Ok(Order::Set(sound, music)) => {
                let trouble = desk().set(&sound, music);
                trouble.map(Report::Trouble).into_iter().for_each(report);
            }
            Ok(Order::Play(_)) if failed => {}
            Ok(Order::Play(cue)) => {
                desk().play(cue);
                open_until = Instant::now() + LINGER;
            }
            Ok(Order::Retry) => asked = true,
            Err(TryRecvError::Disconnected) => return,
            Err(TryRecvError::Empty) => {
                if device.is_none() || asked {
                    device = device.or_else(|| device::open(remote, &shared).ok());
                    asked = false;
                    report(Report::Available(device.is_some()));
                }
                if device.take_if(|device| device.feed().is_err()).is_some() {
                    report(Report::Available(false));
                }
                failed = device.is_none();
                if failed {
                    desk().hush();
                } else if !desk().is_silent() {
                    open_until = open_until.max(Instant::now() + DRAIN);
                } else if Instant::now() > open_until {
                    device = None;
                }
            }
        }
    }
}
