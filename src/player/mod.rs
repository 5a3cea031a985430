//! One player's state, and what can be done with it on a screen and in plain play alike: starting,
//! running and finishing games, settings, dailies, medals and sharing.

pub mod driver;
mod error;
pub mod finish;
mod hosting;
pub mod household;
pub mod keys;
pub mod launch;
mod marks;
pub mod medals;
mod notices;
pub mod rival;
pub mod room;
pub mod settings;
pub mod share;
#[cfg(test)]
mod tests;
pub mod today;
mod word_lists;

pub use self::{
    error::LaunchError,
    launch::{Contest, Destination},
    rival::Rival,
    settings::Settings,
    word_lists::WordLists,
};

use self::{
    household::Household,
    notices::Notices,
    settings::{EFFECTS, EFFECTS_VOLUME, Setting},
};
use crate::{
    calendar::Calendar,
    engine::{Cue, Millis, Options, Setup},
    game::{Context, Day, Game, Request, Scene},
    multiplayer::{Challenge, Visit},
    store::{Store, StoreError},
    ui::Position,
};

/// What the session is asked to do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    Cue(Cue),
    Copy(String),
    RetryAudio,
    Repaint,
    Suspend,
    Quit,
}

/// What the session last said of the player's end of the link.
#[derive(Clone, Copy, Default)]
pub struct LinkState {
    /// The age of the picture that the current input answers.
    pub lag: Millis,
    pub pointer: Option<Position>,
    /// A terminal that was answering has stopped.
    pub is_silent: bool,
    /// The host has no time for animations.
    pub is_crowded: bool,
}

/// What a view asked for that only its screen can give.
#[derive(Default)]
pub struct Asked {
    pub launch: Option<Options>,
    pub abandon: bool,
    pub share: bool,
    pub history: bool,
    pub said: Vec<String>,
    /// Its requests and moves; none if it did not respond at all.
    pub responses: usize,
}

pub struct Player {
    pub store: Store,
    pub settings: Settings,
    pub calendar: Calendar,
    pub notices: Notices,
    pub effects: Vec<Effect>,
    pub link: LinkState,
    /// The arcade's clock, from launch.
    pub now: Millis,
    /// The player's connection to a host; `None` in local play.
    pub visit: Option<Visit>,
    /// The players of this computer; `None` on a host.
    pub household: Option<Household>,
    pub word_lists: WordLists,
    /// The challenge that they have yet to answer.
    pub challenge: Option<Challenge>,
}

impl Player {
    pub fn new(store: Store, settings: Settings, calendar: Calendar, visit: Option<Visit>) -> Self {
        let mut player = Self {
            store,
            settings,
            calendar,
            notices: Notices::default(),
            effects: Vec::new(),
            link: LinkState::default(),
            now: 0,
            visit,
            household: None,
            word_lists: WordLists::default(),
            challenge: None,
        };
        finish::arrive(&mut player);
        player
    }

    pub fn day(&self) -> Day {
        Day { today: self.calendar.today(), salt: self.visit.as_ref().map_or(0, Visit::salt) }
    }

    /// The game that these options give this player today, with any word lists that they name.
    pub fn setup(&self, game: &Game, options: &Options) -> Result<Setup, LaunchError> {
        let standings = self.store.scores().standings(game.id, self.day().today);
        let options = &(game.mode(options).settle)(options, &standings)?;
        let mut setup = game.setup(options, self.day())?;
        setup.ranked &= !self.is_guest();
        let lists = self.word_lists.open(options, &setup.options)?;
        setup.options.attach(lists);
        Ok(setup)
    }

    pub fn sharer(&self) -> share::Sharer<'_> {
        share::Sharer { day: self.day(), program: self.program(), name: self.public_name() }
    }

    pub fn has_seen(&self, topic: &str) -> bool {
        self.store.profile().taught.iter().any(|seen| seen == topic)
    }

    pub fn note_seen(&mut self, topic: &str) {
        let noted = self.store.update_profile(|profile| {
            if !profile.taught.iter().any(|seen| seen == topic) {
                profile.taught.push(topic.into());
            }
        });
        self.report(noted);
    }

    /// A change to the sound effects plays one, so that the player can judge it.
    pub fn change_setting(&mut self, setting: Setting, value: &str) {
        self.settings.change(setting, value);
        if [EFFECTS, EFFECTS_VOLUME].contains(&setting) {
            self.sound(Cue::Word);
        }
    }

    /// What a game's pictures may show of this player, as it is now.
    pub fn scene(&self, game: &Game) -> Scene {
        let mut scene = Scene {
            standings: self.store.scores().standings(game.id, self.calendar.today()),
            ..Scene::default()
        };
        self.refresh_scene(&mut scene);
        scene
    }

    /// Brings the parts of `scene` that change by the moment up to date.
    pub fn refresh_scene(&self, scene: &mut Scene) {
        scene.today = self.calendar.today();
        scene.until_tomorrow = self.calendar.until_tomorrow();
        scene.pointer = self.link.pointer;
        scene.keyboard = self.settings.keyboard;
    }

    pub fn context(&self) -> Context {
        Context {
            now: self.now,
            seen: self.now,
            keyboard: self.settings.keyboard,
            requests: Vec::new(),
        }
    }

    /// The one place where a view's requests are read.
    pub fn carry_out(&mut self, game: &'static Game, cx: Context) -> Asked {
        let mut asked = Asked { responses: cx.requests.len(), ..Asked::default() };
        for request in cx.requests {
            match request {
                Request::Sound(cue) => self.sound(cue),
                Request::Remember(options) => {
                    for setting in Setting::of_game(game) {
                        if let Some(value) = options.get(setting.spec.name) {
                            self.settings.change(setting, value);
                        }
                    }
                }
                Request::Launch(options) => asked.launch = Some(options),
                Request::Abandon => asked.abandon = true,
                Request::Share => asked.share = true,
                Request::History => asked.history = true,
                Request::Say(line) => asked.said.push(line),
            }
        }
        asked
    }

    pub fn sound(&mut self, cue: Cue) {
        self.effects.push(Effect::Cue(cue));
    }

    /// Adds a notice. A visitor is not shown the paths of the host's folders.
    pub fn notify(&mut self, notice: String) {
        let shown =
            self.visit.as_ref().map(|visit| visit.host.without_paths(&visit.player, &notice));
        self.notices.add(shown.unwrap_or(notice));
    }

    /// Tells the player why not, if `result` is a refusal.
    pub fn or_tell<T>(&mut self, result: Result<T, impl ToString>) -> Option<T> {
        result.map_err(|why| self.notify(why.to_string())).ok()
    }

    /// Tells the player, and a host's log, if something could not be saved.
    pub fn report<T>(&mut self, result: Result<T, StoreError>) -> Option<T> {
        if let Some((error, visit)) = result.as_ref().err().zip(self.visit.as_ref()) {
            visit.host.log(format!("error: {:?}: {error}", visit.name()));
        }
        let root = self.store.root();
        let result = result.map_err(|error| format!("Could not save: {}", error.with_mend(root)));
        self.or_tell(result)
    }

    /// Slow work that can wait until the picture is on its way.
    pub fn after_frame(&mut self) {
        self.store.after_frame();
        if let Err(error) = self.settings.flush() {
            self.notify(format!("Could not save the setting: {error}"));
        }
        self.visit.iter().for_each(|visit| visit.set_privacy(self.settings.privacy));
        self.collect_notices();
    }

    pub fn collect_notices(&mut self) {
        for notice in self.store.take_notices() {
            self.notify(notice);
        }
    }

    /// Returns what could not be saved.
    pub fn close(&mut self) -> Vec<String> {
        let flushed = self.store.flush();
        self.report(flushed);
        self.after_frame();
        self.notices.take()
    }
}
