//! How often one address may do the things that are cheap to abuse.

use std::{collections::VecDeque, net::IpAddr};

use super::HostError;
use crate::engine::Millis;

const WRONG_CODES: usize = 10;
const MINUTE: Millis = 60_000;
const DAY: Millis = 24 * 60 * MINUTE;

#[derive(Default)]
pub struct Limits {
    /// The wrong codes of the last minute, oldest first.
    wrong_codes: VecDeque<(Millis, IpAddr, String)>,
    /// Where the new keys of the last day came from, oldest first.
    new_keys: VecDeque<(Millis, IpAddr)>,
}

impl Limits {
    fn wrong_codes_from(&mut self, address: IpAddr, now: Millis) -> impl Iterator<Item = &str> {
        while self.wrong_codes.pop_front_if(|(at, ..)| *at + MINUTE <= now).is_some() {}
        let tried = self.wrong_codes.iter().filter(move |(_, from, _)| *from == address);
        tried.map(|(.., code)| code.as_str())
    }

    /// Call this before any code is looked at, so that a refusal says nothing about the code.
    pub fn may_try_code(&mut self, address: IpAddr, now: Millis) -> Result<(), HostError> {
        if self.wrong_codes_from(address, now).count() >= WRONG_CODES {
            return Err(HostError::TooManyCodes(WRONG_CODES));
        }
        Ok(())
    }

    /// A code counts once a minute however often it is tried, because repeating it is not guessing.
    pub fn note_wrong_code(&mut self, address: IpAddr, code: &str, now: Millis) {
        if !self.wrong_codes_from(address, now).any(|tried| tried.eq_ignore_ascii_case(code)) {
            self.wrong_codes.push_back((now, address, code.into()));
        }
    }

    pub fn admit_new_key(
        &mut self,
        address: IpAddr,
        most: usize,
        now: Millis,
    ) -> Result<(), HostError> {
        while self.new_keys.pop_front_if(|(at, _)| *at + DAY <= now).is_some() {}
        if self.new_keys.iter().filter(|(_, from)| *from == address).count() >= most {
            return Err(HostError::TooManyNewKeys(most));
        }
        self.new_keys.push_back((now, address));
        Ok(())
    }
}
