//! Decides who a client is.
//!
//! A client offers its keys one by one, and a returning player's may not be the first. So a key
//! that has no account is put off, in case a known one follows. How depends on the [`Program`].
//! A client that gives up meanwhile is told to connect again, and its key is then taken at once.

use std::{
    collections::VecDeque,
    net::IpAddr,
    sync::{Arc, Mutex},
};

use russh::{
    MethodKind,
    keys::{Certificate, HashAlg, ssh_key::public::KeyData},
    server::Auth,
};

use super::{Server, authorized};
use crate::{
    engine::NAME_LENGTH,
    multiplayer::{PlayerId, fit_name, operator::BANNED},
    sync::lock,
};

const MOST_KEYS: usize = 64;
const CONNECT_AGAIN: &str = "This key is new here. If you have played with another, use that one. \
                             If not, connect again, and this one gets an account.";
const AS_GUEST: &str = "To play without an account, log in as guest.";

/// Keys that were put off by a client which then gave up. Next time they are taken at once.
pub type Insistent = VecDeque<PlayerId>;

/// The start of what a client sent, which names its program.
#[derive(Clone, Default)]
pub struct Greeting(Arc<Mutex<Vec<u8>>>);

impl Greeting {
    const LENGTH: usize = 32;

    pub fn hear(&self, bytes: &[u8]) {
        let mut heard = lock(&self.0);
        let wanted = Self::LENGTH - heard.len();
        heard.extend(bytes.iter().take(wanted));
    }

    fn program(&self) -> Program {
        use Program::{Dropbear, OpenSsh, Other, Paramiko, Putty};
        let heard = lock(&self.0);
        let names = [
            ("OpenSSH", OpenSsh),
            ("PuTTY", Putty),
            ("dropbear", Dropbear),
            ("paramiko", Paramiko),
        ];
        let own = heard.strip_prefix(b"SSH-2.0-").unwrap_or_default();
        names
            .into_iter()
            .find(|(name, _)| own.starts_with(name.as_bytes()))
            .map_or(Other, |found| found.1)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Program {
    /// It goes round its keys again after a partial success, unless one has no public half on disk.
    /// So its key is put off before it signs, and taken when it comes round.
    OpenSsh,
    /// These two offer each key once and then try the last resort. So their key is put off after it
    /// has signed, and taken then.
    Putty,
    Dropbear,
    /// It asks for the login service again before each key, which russh never answers. So at its
    /// first refusal it is told why and sent away.
    Paramiko,
    Other,
}

pub struct Login {
    server: Arc<Server>,
    address: IpAddr,
    greeting: Greeting,
    put_off: Vec<PlayerId>,
    /// A key that was put off after it had signed.
    proven: Option<PlayerId>,
    /// A key that has an account was offered, so no other key makes a newcomer of this player.
    is_returning: bool,
    /// Why a key that was offered did not get in, which is told instead of making a guest of them.
    trouble: Option<String>,
    /// The key that got in, or a guest's number, and the user's name.
    pub admitted: Option<(PlayerId, String)>,
}

fn id_of(key: &KeyData) -> PlayerId {
    PlayerId::of_key(key.fingerprint(HashAlg::Sha256).as_bytes())
}

fn reject(partial_success: bool) -> Auth {
    Auth::Reject {
        proceed_with_methods: Some(
            [MethodKind::PublicKey, MethodKind::KeyboardInteractive][..].into(),
        ),
        partial_success,
    }
}

impl Login {
    pub fn new(server: Arc<Server>, address: IpAddr, greeting: Greeting) -> Self {
        Self {
            server,
            address,
            greeting,
            put_off: Vec::new(),
            proven: None,
            is_returning: false,
            trouble: None,
            admitted: None,
        }
    }

    fn is_private(&self) -> bool {
        self.server.options.authorized_keys.is_some()
    }

    /// The list is read at every login, so that editing it needs no restart. A slip in one line
    /// locks nobody else out. An offer does not show whether a certificate comes with the key.
    fn check(
        &self,
        user: &str,
        key: &KeyData,
        certificate: Option<&Certificate>,
        is_offer: bool,
    ) -> Result<(), String> {
        let registry = self.server.host.registry();
        if registry.is_banned(&registry.owner(&id_of(key))) {
            return Err(BANNED.into());
        }
        drop(registry);
        let Some(path) = &self.server.options.authorized_keys else { return Ok(()) };
        let calendar = &self.server.host.around.calendar;
        let lines: Vec<_> = authorized::read(path, &calendar.zone)
            .unwrap_or_default()
            .into_iter()
            .flatten()
            .collect();
        let attempt = authorized::Attempt { user, address: self.address, now: calendar.now() };
        let has_authority = lines.iter().any(authorized::Line::is_authority);
        match lines.iter().filter_map(|line| line.judge(key, certificate, attempt)).min() {
            Some(Ok(())) => Ok(()),
            _ if is_offer && has_authority => Ok(()),
            Some(Err(why)) => Err(why.into()),
            // russh turns away a certificate that is out of date before it gets here.
            None if has_authority => Err("This arcade is private, and your key is not on its list and has no valid certificate.".into()),
            None => Err("This arcade is private, and your key is not on its list.".into()),
        }
    }

    pub fn offer(&mut self, user: &str, key: &KeyData) -> Auth {
        let id = id_of(key);
        let is_known = self.server.host.registry().name(&id).is_some();
        if !is_known && (self.is_returning || self.proven.as_ref().is_some_and(|own| *own != id)) {
            return reject(false);
        }
        let checked = self.check(user, key, None, true);
        // A private host may have struck a player's old key off its list, and put a new one on.
        self.is_returning |= checked.as_ref().map_or_else(|why| why == BANNED, |()| is_known);
        if let Err(why) = checked {
            self.trouble = Some(why);
            return reject(false);
        }
        if !is_known && self.should_put_off(user, key) {
            self.put_off.push(id);
            return reject(self.greeting.program() == Program::OpenSsh);
        }
        self.trouble = Some(format!(
            "Your {} key was offered, but it was not unlocked, or its kind cannot be used here.{}",
            key.algorithm(),
            if is_known {
                " It holds your account."
            } else {
                " ssh-keygen -t ed25519 makes one that can."
            }
        ));
        Auth::Accept
    }

    /// Only Ed25519 keys were taken at first, so only another kind can hide such a player's account.
    /// A client that cannot be relied on to come back waits only if an account has its name.
    fn should_put_off(&self, user: &str, key: &KeyData) -> bool {
        let registry = self.server.host.registry();
        let is_named =
            || registry.find(&fit_name(user, NAME_LENGTH)).or_else(|_| registry.find(user)).is_ok();
        let may_hide_another = match self.greeting.program() {
            Program::OpenSsh => true,
            Program::Putty | Program::Dropbear => false,
            Program::Paramiko | Program::Other => key.ed25519().is_none() && is_named(),
        };
        may_hide_another && self.can_wait(&id_of(key))
    }

    fn can_wait(&self, id: &PlayerId) -> bool {
        self.put_off.len() < MOST_KEYS
            && !self.put_off.contains(id)
            && !lock(&self.server.insistent).contains(id)
    }

    /// The client has shown that the key is its own.
    pub fn prove(&mut self, user: &str, key: &KeyData, certificate: Option<&Certificate>) -> Auth {
        let (id, program) = (id_of(key), self.greeting.program());
        self.trouble = self.check(user, key, certificate, false).err();
        if self.trouble.is_some() {
            return reject(false);
        }
        if matches!(program, Program::Putty | Program::Dropbear)
            && key.ed25519().is_none()
            && certificate.is_none()
            && self.server.host.registry().name(&id).is_none()
            && self.can_wait(&id)
        {
            self.put_off.push(id.clone());
            self.proven = Some(id);
            // PuTTY would alarm its user with a refusal, and Dropbear only moves on after one.
            return reject(program == Program::Putty);
        }
        self.admit(id, user)
    }

    /// Why the client should be sent away after `answer`, if it would otherwise wait for ever.
    pub fn last_word(&self, answer: &Auth) -> Option<String> {
        let is_stuck = self.greeting.program() == Program::Paramiko && *answer != Auth::Accept;
        self.refusal().filter(|_| is_stuck)
    }

    /// `None` when the client may play as a guest.
    fn refusal(&self) -> Option<String> {
        Some(match (&self.trouble, self.is_private()) {
            (Some(why), false) if why != BANNED => format!("{why} {AS_GUEST}"),
            (Some(why), _) => why.clone(),
            (None, _) if !self.put_off.is_empty() => CONNECT_AGAIN.into(),
            (None, true) => {
                "This arcade is private: it needs an SSH key that is on its list.".into()
            }
            (None, false) => return None,
        })
    }

    fn admit(&mut self, key: PlayerId, user: &str) -> Auth {
        let (name, fingerprint) =
            (fit_name(user, 64), key.fingerprint().unwrap_or_else(|| "guest".into()));
        self.server.host.log(format!("login: {name:?} from {} with {fingerprint}", self.address));
        self.admitted = Some((key, name));
        Auth::Accept
    }

    /// Clients try this before their keys, so it is accepted only from those who ask to be guests.
    pub fn without_key(&mut self, user: &str) -> Auth {
        if user == "guest" && !self.is_private() {
            self.admit(PlayerId::guest(), user)
        } else {
            reject(false)
        }
    }

    /// Clients come to this when no key has worked. It asks nothing, but it can show a message.
    pub fn last_resort(&mut self, user: &str, has_been_told: bool) -> Auth {
        if has_been_told {
            return Auth::Reject {
                proceed_with_methods: Some([MethodKind::PublicKey][..].into()),
                partial_success: false,
            };
        }
        if let Some(key) = self.proven.take().filter(|_| !self.is_returning) {
            return self.admit(key, user);
        }
        let Some(why) = self.refusal() else { return self.admit(PlayerId::guest(), user) };
        Auth::Partial { name: "".into(), instructions: why.into(), prompts: Vec::new().into() }
    }
}

impl Drop for Login {
    fn drop(&mut self) {
        if self.admitted.is_some() {
            return;
        }
        self.trouble
            .iter()
            .for_each(|why| self.server.host.log(format!("refused: {}: {why}", self.address)));
        let mut insistent = lock(&self.server.insistent);
        insistent.extend(self.put_off.first().filter(|_| !self.is_returning).cloned());
        let surplus = insistent.len().saturating_sub(1000);
        insistent.drain(..surplus);
    }
}
