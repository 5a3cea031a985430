//! What all of one player's screens share.

use std::sync::Arc;

use jiff::{Timestamp, ZonedDateTime, civil::Date, tz::TimeZone};

use super::Settings;
use crate::{
    engine::{Cue, Finish, Millis, Options, Outcome, Record, Setup, Standings},
    games::{Day, Game, Scene},
    hall::Visit,
    store::{Store, StoreError},
    ui::Position,
};

/// A notice stays at least this long, however fast the player is typing.
const NOTICE_TIME: Millis = 2000;
const NOTICE_IN_PLAY: Millis = 8000;

/// What the front end is asked to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Cue(Cue),
    Copy(String),
    RetryAudio,
    Repaint,
    Suspend,
    Quit,
}

/// The wall clock and its zone. Tests supply their own.
#[derive(Clone)]
pub struct Calendar {
    pub zone: TimeZone,
    pub clock: Arc<dyn Fn() -> Timestamp + Send + Sync>,
}

impl Calendar {
    pub fn system() -> Self {
        // `TimeZone::system` first lists every zone on the machine, which would slow the launch.
        let direct = || TimeZone::tzif("Local", &std::fs::read("/etc/localtime").ok()?).ok();
        let zone = std::env::var_os("TZ")
            .is_none()
            .then(direct)
            .flatten()
            .unwrap_or_else(TimeZone::system);
        Self { zone, clock: Arc::new(Timestamp::now) }
    }

    pub fn now(&self) -> Timestamp {
        (self.clock)()
    }

    pub fn local(&self, moment: Timestamp) -> ZonedDateTime {
        moment.to_zoned_datetime(self.zone.clone())
    }

    pub fn today(&self) -> Date {
        self.local(self.now()).date()
    }

    /// To the start of the next date, which is not always 24 hours after the start of this one.
    pub fn until_tomorrow(&self) -> Millis {
        let now = self.local(self.now());
        let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
        midnight.map_or(0, |midnight| midnight.duration_since(&now).as_millis().max(0) as Millis)
    }
}

pub struct Player {
    pub(super) store: Store,
    pub(super) settings: Settings,
    pub(super) calendar: Calendar,
    /// The arcade's clock, from launch.
    pub(super) now: Millis,
    /// The age of the picture that the current input answers.
    pub(super) lag: Millis,
    pub(super) pointer: Option<Position>,
    pub(super) has_audio: bool,
    pub(super) effects: Vec<Effect>,
    pub(super) notices: Vec<String>,
    pub(super) notice_shown_at: Option<Millis>,
    /// Finished games that the disk has not taken yet.
    unstored: Vec<Record>,
    /// Their place on a host; `None` in local play.
    pub(super) visit: Option<Visit>,
}

impl Player {
    pub fn new(store: Store, settings: Settings, calendar: Calendar) -> Self {
        Self {
            store,
            settings,
            calendar,
            now: 0,
            lag: 0,
            pointer: None,
            has_audio: true,
            effects: Vec::new(),
            notices: Vec::new(),
            notice_shown_at: None,
            unstored: Vec::new(),
            visit: None,
        }
    }

    /// The game that these options give this player today.
    pub(super) fn setup(&self, game: &Game, options: &Options) -> Result<Setup, String> {
        let visit = self.visit.as_ref();
        let day = Day { today: self.calendar.today(), salt: visit.map_or(0, Visit::salt) };
        let mut setup = game.setup(options, day)?;
        setup.ranked &= !visit.is_some_and(|visit| visit.player.is_guest());
        Ok(setup)
    }

    pub(super) fn name(&self) -> String {
        match (&self.visit, self.store.profile().name.as_str()) {
            (Some(visit), _) => visit.name(),
            (None, "") => "PLAYER".into(),
            (None, name) => name.into(),
        }
    }

    /// How a friend reaches this arcade.
    pub(super) fn program(&self) -> &str {
        self.visit.as_ref().map_or("blockcade", |visit| &visit.hall.command)
    }

    pub(super) fn standings(&self, game: &Game) -> Standings {
        Standings {
            boards: self
                .store
                .boards()
                .iter()
                .filter(|board| board.game == game.id)
                .cloned()
                .collect(),
            streak: self.store.streak(self.calendar.today()),
        }
    }

    pub(super) fn scene(&self, standings: &Standings) -> Scene {
        let (today, until_tomorrow) = (self.calendar.today(), self.calendar.until_tomorrow());
        Scene {
            standings: standings.clone(),
            today,
            until_tomorrow,
            pointer: self.pointer,
            ..Scene::default()
        }
    }

    pub(super) fn sound(&mut self, cue: Cue) {
        self.effects.push(Effect::Cue(cue));
    }

    pub(super) fn notify(&mut self, notice: String) {
        let notice = self.without_host_paths(notice);
        if !self.notices.contains(&notice) && self.notices.len() < 4 {
            self.notices.push(notice);
            self.notice_shown_at = None;
        }
    }

    /// Tells the player if `result` is a failure, and returns its value if not.
    pub(super) fn report<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        result.map_err(|error| self.notify(format!("Could not save: {error}"))).ok()
    }

    /// What there is to tell, and when it goes by itself, which it does only `in_play`.
    pub(super) fn show_notice(&mut self, in_play: bool) -> Option<(String, Option<Millis>)> {
        if in_play && self.notice_shown_at.is_some_and(|shown| self.now >= shown + NOTICE_IN_PLAY) {
            self.dismiss_notice();
        }
        for notice in self.store.take_notices() {
            self.notify(notice);
        }
        (!self.notices.is_empty()).then(|| {
            let shown = *self.notice_shown_at.get_or_insert(self.now);
            (self.notices.join("\n"), in_play.then_some(shown + NOTICE_IN_PLAY))
        })
    }

    pub(super) fn dismiss_notice(&mut self) {
        if self.notice_shown_at.take_if(|shown| self.now >= *shown + NOTICE_TIME).is_some() {
            self.notices.clear();
        }
    }

    pub(super) fn change_setting(&mut self, section: &str, key: &str, value: &str) {
        self.settings.change(section, key, value);
    }

    pub(super) fn flush_settings(&mut self) {
        if let Err(error) = self.settings.flush() {
            self.notify(format!("Could not save the setting: {error}"));
        }
    }

    /// Stores a game that has just ended. Returns it with its result, and whether it is on disk.
    pub(super) fn finish(&mut self, record: &Record, outcome: Outcome) -> (Record, bool) {
        let result = Finish { name: self.name(), finished_at: self.calendar.now(), outcome };
        let record = Record { result: Some(result), ..record.clone() };
        self.unstored.push(record.clone());
        self.store_finished();
        (record, self.unstored.is_empty())
    }

    /// Tries again for every game that a full disk, say, has kept out.
    pub(super) fn store_finished(&mut self) {
        for record in std::mem::take(&mut self.unstored) {
            let stored = self.store.finish(&record);
            match self.report(stored) {
                Some(()) => self.post(&[record]),
                None => self.unstored.push(record),
            }
        }
    }

    /// Puts `name` on a finished game, and remembers it for the next.
    pub(super) fn sign(&mut self, record: &mut Record, name: &str) {
        let Some(result) = record.result.as_mut().filter(|result| result.name != name) else {
            return;
        };
        if let Some(Err(why)) = self.visit.as_ref().map(|visit| visit.rename(name)) {
            return self.notify(why);
        }
        name.clone_into(&mut result.name);
        let renamed = match self.unstored.iter_mut().find(|unstored| unstored.id == record.id) {
            Some(unstored) => {
                unstored.clone_from(record);
                Ok(())
            }
            None => self.store.rename(&record.setup.game, &record.id, name),
        };
        let remembered = self.store.update_profile(|profile| name.clone_into(&mut profile.name));
        self.report(renamed.and(remembered));
    }
}
