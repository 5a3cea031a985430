//! Decides who a client is.
//!
//! A client offers its keys one by one, and a returning player's may not be the first. OpenSSH goes
//! round its keys again after a "partial success". So the first time that it offers a key with no
//! account, the key is deferred with that answer, and it is taken if no known key has followed.
//! Other clients get in with their first key, and are told of `link` if that makes a new account.

use std::{net::IpAddr, sync::Arc};

use russh::{
    MethodKind,
    keys::{Algorithm, Certificate, HashAlg, PublicKey, ssh_key::public::KeyData},
    server::Auth,
};

use super::{
    Server,
    key_list::{Attempt, Denial},
    traffic::Traffic,
};
use crate::multiplayer::{Dismissal, PlayerId, fit_name};

const MOST_DEFERRED: usize = 64;
const USER_COLUMNS: usize = 64;
/// Besides the key and the user name, a request that only offers a key has fewer bytes than this,
/// and one that is signed has more (RFC 4252, section 7).
const UNSIGNED_OVERHEAD: usize = 160;

/// Why a client does not get in.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum LoginError {
    #[error("{}", Dismissal::Banned)]
    Banned,
    #[error(transparent)]
    Denied(#[from] Denial),
    #[error("This arcade is private, and cannot read its list of keys. Please tell its owner.")]
    ListUnreadable,
    #[error("This arcade is private: it needs an SSH key that is on its list.")]
    NeedsKey,
    #[error(
        "Your {0} key was offered, but it was not unlocked, or its kind cannot be used here. \
         It holds your account."
    )]
    KnownKeyUnused(Algorithm),
    #[error(
        "Your {0} key was offered, but it was not unlocked, or its kind cannot be used here. \
         ssh-keygen -t ed25519 makes one that can."
    )]
    NewKeyUnused(Algorithm),
}

/// A client that has logged in.
#[derive(Clone)]
pub struct Admitted {
    /// `None` for a guest.
    pub key: Option<PlayerId>,
    pub user: String,
}

pub struct Login {
    server: Arc<Server>,
    address: IpAddr,
    traffic: Traffic,
    deferred: Vec<PlayerId>,
    /// A key that has an account was offered, so no other key makes a newcomer of this player.
    is_returning: bool,
    /// Why the latest key did not get in. The client is told this, and is not made a guest.
    error: Option<LoginError>,
    pub admitted: Option<Admitted>,
}

fn id_of(key: &KeyData) -> PlayerId {
    PlayerId::of_key(key.fingerprint(HashAlg::Sha256).as_bytes())
}

fn ask_for(methods: &[MethodKind], partial_success: bool) -> Auth {
    Auth::Reject { proceed_with_methods: Some(methods.into()), partial_success }
}

pub const METHODS: &[MethodKind] = &[MethodKind::PublicKey, MethodKind::KeyboardInteractive];

fn reject() -> Auth {
    ask_for(METHODS, false)
}

fn ask_for_keys_again() -> Auth {
    ask_for(METHODS, true)
}

impl Login {
    pub fn new(server: Arc<Server>, address: IpAddr, traffic: Traffic) -> Self {
        Self {
            server,
            address,
            traffic,
            deferred: Vec::new(),
            is_returning: false,
            error: None,
            admitted: None,
        }
    }

    /// Clients try this before their keys, so it is accepted only from those who ask to be guests.
    pub fn without_key(&mut self, user: &str) -> Auth {
        self.traffic.take_count();
        if user == "guest" && !self.is_private() { self.admit(None, user) } else { reject() }
    }

    /// The client asks whether a key would do.
    pub fn offer(&mut self, user: &str, key: &PublicKey) -> Auth {
        let is_signed = self.is_signed(user, key);
        let id = id_of(key.key_data());
        let is_known = self.is_known(&id, user);
        if self.is_returning && !is_known {
            return reject();
        }
        match self.check(user, key.key_data(), None) {
            // An offer does not show whether a certificate comes with the key.
            Ok(()) | Err(LoginError::Denied(Denial::NotCertified)) => self.is_returning |= is_known,
            // A private host may have struck a player's old key off its list, and put a new one on.
            Err(error) => {
                self.is_returning |= error == LoginError::Banned;
                self.error = Some(error);
                return reject();
            }
        }
        self.error = Some(if is_known {
            LoginError::KnownKeyUnused(key.algorithm())
        } else {
            LoginError::NewKeyUnused(key.algorithm())
        });
        // Deferring before the signature spares the player a passphrase. A key in PEM form arrives
        // already signed, and russh can defer that only once it has been verified.
        if !is_known && !is_signed && self.defer(id) { ask_for_keys_again() } else { Auth::Accept }
    }

    /// The client has shown that the key is its own.
    pub fn prove(&mut self, user: &str, key: &KeyData, certificate: Option<&Certificate>) -> Auth {
        self.traffic.take_count();
        if let Err(error) = self.check(user, key, certificate) {
            self.error = Some(error);
            return reject();
        }
        let id = id_of(key);
        if !self.is_known(&id, user) && self.defer(id.clone()) {
            return ask_for_keys_again();
        }
        self.admit(Some(id), user)
    }

    /// Clients come to this when no key has worked. It asks nothing, but it can show a message.
    pub fn keyboard_interactive(&mut self, user: &str, has_been_told: bool) -> Auth {
        if has_been_told {
            return ask_for(&[MethodKind::PublicKey], false);
        }
        let Some(why) = self.explanation() else { return self.admit(None, user) };
        Auth::Partial { name: "".into(), instructions: why.into(), prompts: Vec::new().into() }
    }

    /// What to tell a client that falls silent after a rejection, if it is one that does. paramiko
    /// repeats `SSH_MSG_SERVICE_REQUEST` before each attempt and waits for the answer. russh drops
    /// the repeat without calling its handler, and has no way to send the answer by hand.
    pub fn advice_if_stuck(&self) -> Option<String> {
        const ADVICE: &str = "paramiko gets one attempt here, unless it connects with \
                              transport_factory=paramiko.ServiceRequestingTransport.";
        self.traffic.is_from("paramiko").then(|| match self.explanation() {
            Some(why) => format!("{why} {ADVICE}"),
            None => ADVICE.into(),
        })
    }

    fn is_private(&self) -> bool {
        self.server.options.authorized_keys.is_some()
    }

    fn is_known(&self, key: &PlayerId, user: &str) -> bool {
        let player = self.server.host.player_of(key, user);
        self.server.host.registry().contains(&player)
    }

    /// A wrong guess costs at most one passphrase too many.
    fn is_signed(&self, user: &str, key: &PublicKey) -> bool {
        let key_length = key.to_bytes().map_or(0, |bytes| bytes.len());
        self.traffic.take_count() > key_length + user.len() + UNSIGNED_OVERHEAD
    }

    /// Returns false for a key that has been deferred before, or a client that would not come back.
    fn defer(&mut self, key: PlayerId) -> bool {
        let can_wait = self.traffic.is_from("OpenSSH")
            && self.deferred.len() < MOST_DEFERRED
            && !self.deferred.contains(&key);
        if can_wait {
            self.deferred.push(key);
        }
        can_wait
    }

    fn check(
        &self,
        user: &str,
        key: &KeyData,
        certificate: Option<&Certificate>,
    ) -> Result<(), LoginError> {
        let host = &self.server.host;
        let player = host.player_of(&id_of(key), user);
        if host.registry().is_banned(&player) {
            return Err(LoginError::Banned);
        }
        let Some(file) = &self.server.key_file else { return Ok(()) };
        let list = file.reread(host).ok_or(LoginError::ListUnreadable)?;
        let now = host.config.calendar.now();
        Ok(list.check(Attempt { user, key, certificate, address: self.address, now })?)
    }

    /// Why the client is not let in. `None` when it may play as a guest.
    fn explanation(&self) -> Option<String> {
        match &self.error {
            Some(error) if self.is_private() || *error == LoginError::Banned => {
                Some(error.to_string())
            }
            Some(error) => Some(format!("{error} To play without an account, log in as guest.")),
            None => self.is_private().then(|| LoginError::NeedsKey.to_string()),
        }
    }

    fn admit(&mut self, key: Option<PlayerId>, user: &str) -> Auth {
        let shown = fit_name(user, USER_COLUMNS);
        let fingerprint = key.as_ref().and_then(PlayerId::fingerprint);
        let with = fingerprint.as_deref().unwrap_or("guest");
        self.server.host.log(format!("login: {shown:?} from {} with {with}", self.address));
        self.admitted = Some(Admitted { key, user: shown });
        Auth::Accept
    }
}

impl Drop for Login {
    fn drop(&mut self) {
        if let Some(error) = self.error.as_ref().filter(|_| self.admitted.is_none()) {
            self.server.host.log(format!("refused: {}: {error}", self.address));
        }
    }
}
