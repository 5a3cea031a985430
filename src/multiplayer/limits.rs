//! How often one address may do the things that are cheap to abuse.

use std::{
    collections::{HashMap, VecDeque},
    net::IpAddr,
};

use super::HostError;
use crate::engine::Millis;

const WRONG_CODES: usize = 10;
const MINUTE: Millis = 60_000;
const DAY: Millis = 24 * 60 * MINUTE;

/// What each address has done within a span of time.
#[derive(Default)]
struct Window {
    events: VecDeque<(Millis, IpAddr)>,
    counts: HashMap<IpAddr, usize>,
}

impl Window {
    fn count(&mut self, address: IpAddr, span: Millis, now: Millis) -> usize {
        while let Some((_, old)) = self.events.pop_front_if(|(at, _)| *at + span <= now) {
            if let Some(count @ 2..) = self.counts.remove(&old) {
                self.counts.insert(old, count - 1);
            }
        }
        self.counts.get(&address).copied().unwrap_or(0)
    }

    fn note(&mut self, address: IpAddr, now: Millis) {
        self.events.push_back((now, address));
        *self.counts.entry(address).or_default() += 1;
    }
}

#[derive(Default)]
pub struct Limits {
    wrong_codes: Window,
    /// The codes that `wrong_codes` has counted, oldest first.
    tried_codes: VecDeque<(Millis, IpAddr, String)>,
    new_keys: Window,
}

impl Limits {
    /// Asked before any code is looked at, so that a refusal says nothing about it.
    pub fn may_try_code(&mut self, address: IpAddr, now: Millis) -> Result<(), HostError> {
        if self.wrong_codes.count(address, MINUTE, now) < WRONG_CODES {
            return Ok(());
        }
        Err(HostError::TooManyCodes(WRONG_CODES))
    }

    /// A code counts once a minute however often it is tried, because repeating it is not guessing.
    pub fn note_wrong_code(&mut self, address: IpAddr, code: &str, now: Millis) {
        while self.tried_codes.pop_front_if(|(at, ..)| *at + MINUTE <= now).is_some() {}
        let is_repeat = (self.tried_codes.iter())
            .any(|(_, from, tried)| *from == address && tried.eq_ignore_ascii_case(code));
        if !is_repeat {
            self.tried_codes.push_back((now, address, code.into()));
            self.wrong_codes.note(address, now);
        }
    }

    pub fn admit_new_key(
        &mut self,
        address: IpAddr,
        most: usize,
        now: Millis,
    ) -> Result<(), HostError> {
        if self.new_keys.count(address, DAY, now) >= most {
            return Err(HostError::TooManyNewKeys(most));
        }
        self.new_keys.note(address, now);
        Ok(())
    }
}
