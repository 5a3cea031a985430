//! Joining a second key to an account. The account's owner asks for a code, and the other key gives it.

use std::{
    net::IpAddr,
    thread,
    time::{Duration, Instant},
};

use super::{
    Dismissal, Host, HostError, KeptStreak, PlayerId, account::Account, code::random_code,
};
use crate::{
    engine::{GameId, Millis},
    store::{Judge, Store, StoreError},
    sync::lock,
};

const CODE_LENGTH: usize = 8;
const CODE_LIFETIME: Millis = 600_000;
/// How long the joining key's sessions have to save and end.
const LEAVING_TIME: Duration = Duration::from_secs(20);

#[derive(Debug, thiserror::Error)]
pub enum LinkError {
    #[error("This key has not played here. Ask for the code with the key that has.")]
    NoAccount,
    #[error("A guest has no key to join to an account.")]
    Guest,
    #[error("That link code is wrong, or has been used.")]
    WrongCode,
    #[error("That link code has expired. Ask for a new one.")]
    Expired,
    #[error("That code is this account's own. Give it with your other key.")]
    OwnCode,
    #[error("That code is for an account that has been banned, so this key was not joined to it.")]
    Banned,
    #[error("This key is still playing in another window. Close it, and give the code again.")]
    StillPlaying,
    #[error(transparent)]
    Host(#[from] HostError),
    #[error("Could not join the keys: {0}")]
    Store(StoreError),
}

impl From<StoreError> for LinkError {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

pub struct LinkCode {
    text: String,
    made_at: Millis,
}

/// A link whose code was right. The joining key's sessions have ended, so its folder is at rest.
pub struct PendingLink {
    joining: PlayerId,
    pub owner: PlayerId,
}

impl Host {
    /// A code that another key can give, within ten minutes, to join this player.
    pub fn offer_link(&self, player: &PlayerId) -> Result<String, LinkError> {
        if player.is_guest() || !self.registry().contains(player) {
            return Err(LinkError::NoAccount);
        }
        let text = random_code(CODE_LENGTH);
        let code = LinkCode { text: text.clone(), made_at: self.now() };
        lock(&self.link_codes).insert(player.clone(), code);
        Ok(text)
    }

    /// Checks a code and uses it up, once the joining key's sessions have saved and ended.
    pub fn begin_link(
        &self,
        joining: &PlayerId,
        code: &str,
        address: IpAddr,
    ) -> Result<PendingLink, LinkError> {
        if joining.is_guest() {
            return Err(LinkError::Guest);
        }
        let maker = self.maker_of(code, address)?;
        let owner = self.registry().owner(&maker);
        if owner == *joining {
            return Err(LinkError::OwnCode);
        }
        if self.registry().is_banned(&owner) {
            return Err(LinkError::Banned);
        }
        self.check_newcomer(joining, address)?;
        self.end_sessions(joining)?;
        // Another key may have used the code meanwhile.
        lock(&self.link_codes).remove(&maker).ok_or(LinkError::WrongCode)?;
        Ok(PendingLink { joining: joining.clone(), owner })
    }

    fn maker_of(&self, typed: &str, address: IpAddr) -> Result<PlayerId, LinkError> {
        let now = self.now();
        lock(&self.limits).may_try_code(address, now)?;
        let codes = lock(&self.link_codes);
        match codes.iter().find(|(_, code)| code.text.eq_ignore_ascii_case(typed)) {
            None => {
                lock(&self.limits).note_wrong_code(address, typed, now);
                Err(LinkError::WrongCode)
            }
            Some((_, code)) if now >= code.made_at + CODE_LIFETIME => Err(LinkError::Expired),
            Some((maker, _)) => Ok(maker.clone()),
        }
    }

    fn end_sessions(&self, player: &PlayerId) -> Result<(), LinkError> {
        let began = Instant::now();
        while self.lobby().connections_of(player).next().is_some() {
            if began.elapsed() > LEAVING_TIME {
                return Err(LinkError::StillPlaying);
            }
            self.dismiss(player, Dismissal::Linked);
            thread::sleep(Duration::from_millis(10));
        }
        Ok(())
    }

    /// Merges the joining key's games into the owner's, whose account it opens from now on. Its own
    /// folder stays, so a kill at any instant loses nothing. Returns how many games were new.
    pub fn complete_link(&self, link: &PendingLink, judge: Judge) -> Result<usize, LinkError> {
        let PendingLink { joining, owner } = link;
        let mut store = Store::open(&self.folder(owner), judge);
        let added = store.merge(&self.folder(joining))?;
        let [own, joined] = [owner, joining]
            .map(|player| self.registry().account(player).cloned().unwrap_or_default());
        let second_attempts: Vec<GameId> = (own.marks.iter().chain(&joined.marks))
            .filter_map(|mark| {
                let record = store.record(&mark.game, &mark.entry.id).ok()?;
                (!store.is_ranked(&record)).then_some(record.id)
            })
            .collect();
        let today = self.config.calendar.today();
        self.change_account(owner, |account| {
            account.absorb(joined, &second_attempts, today);
            account.streak = KeptStreak::of(&store, today);
        })?;
        self.change_account(joining, |account| {
            *account = Account { joined: Some(owner.as_str().into()), ..Account::default() };
        })?;
        // A session may have begun during the merge.
        self.dismiss(joining, Dismissal::Linked);
        let name = self.registry().public_name(owner);
        self.lobby().rename(owner, &name, self.now());
        self.log(format!("link: {} joins {name:?}", joining.fingerprint().unwrap_or_default()));
        Ok(added)
    }
}
