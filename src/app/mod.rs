//! One player's arcade: it takes input and time, draws a frame, and returns effects.
//! It has no globals, so a host can run thousands side by side.

mod drawing;
mod router;
mod shortcuts;
#[cfg(test)]
mod tests;

pub use self::drawing::Drawn;
use self::shortcuts::Shortcuts;
use crate::{
    audio::Sound,
    engine::{Millis, Setup},
    multiplayer::Mail,
    player::{Destination, Effect, LaunchError, Player, Settings, keys::Shortcut, settings},
    screens::screen::{Chrome, Help, Nav, Route, Screen, Typing},
    ui::{self, Fit, Input, Key, Regions, Size, widgets::MusicSwitch},
};

/// Every screen is complete from either of these sizes: a phone, and an editor's panel.
const SMALLEST: [Size; 2] = [Size::new(40, 20), Size::new(80, 12)];

pub fn is_large_enough(size: Size) -> bool {
    SMALLEST.iter().any(|least| size.width >= least.width && size.height >= least.height)
}

pub struct App {
    player: Player,
    /// Never empty: the menu is at the bottom.
    screens: Vec<Box<dyn Screen>>,
    /// What clicks mean in the last picture: in all of it, and in the screen's own part.
    regions: Regions,
    screen_regions: Regions,
    size: Size,
    has_audio: bool,
    /// The music key was pressed while there was no audio.
    retrying_audio: bool,
}

impl App {
    /// `start` must have passed [`Destination::check`]. This fails with words for the player, before
    /// the screen is taken.
    pub fn new(mut player: Player, start: Destination, size: Size) -> Result<Self, LaunchError> {
        let screens = router::first(start, &mut player)?;
        let mut app = Self {
            player,
            screens,
            regions: Regions::default(),
            screen_regions: Regions::default(),
            size,
            has_audio: true,
            retrying_audio: false,
        };
        app.enter_top();
        Ok(app)
    }

    fn enter_top(&mut self) {
        let (screen, player) = self.top();
        screen.enter(player);
        // The menu is titled with the name of the arcade, which would tell other players nothing.
        self.player.announce(if self.screens.len() == 1 { "Menu" } else { self.chrome().title });
    }

    fn leave_top(&mut self) {
        let (screen, player) = self.top();
        screen.leave(player);
    }

    fn top(&mut self) -> (&mut dyn Screen, &mut Player) {
        let last = self.screens.len() - 1;
        (self.screens[last].as_mut(), &mut self.player)
    }

    fn chrome(&self) -> Chrome {
        let body = ui::inset(self.size.into(), 0, 1);
        self.screens[self.screens.len() - 1].chrome(Fit::of(body))
    }

    fn fits(&self) -> bool {
        is_large_enough(self.size)
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Lets time pass. `now` never goes back.
    pub fn tick(&mut self, now: Millis) {
        self.player.now = now;
        self.read_mail();
        let fits = self.fits();
        let (screen, player) = self.top();
        if fits || screen.is_live() {
            let nav = screen.tick(player);
            self.go(nav);
        }
        self.player.collect_notices();
    }

    fn read_mail(&mut self) {
        for mail in self.player.take_mail() {
            match mail {
                Mail::Challenged(challenge) => {
                    self.player.notify(challenge.notice());
                    self.player.challenge = Some(challenge);
                }
                Mail::Declined(name) => self.player.notify(format!("{name} has declined.")),
                Mail::Release(wanted) => {
                    while self.holds(&wanted) {
                        self.go(Nav::Back);
                        self.player.notify("Your game has moved to your other window.".into());
                    }
                }
            }
        }
    }

    fn holds(&self, wanted: &Setup) -> bool {
        let mut held = self.screens.iter().filter_map(|screen| screen.holds());
        held.any(|setup| setup.is_same_game(wanted))
    }

    pub fn resize(&mut self, size: Size) {
        let fitted = self.fits();
        self.size = size;
        if fitted && !self.fits() && !self.top().0.is_live() {
            self.leave_top();
        }
    }

    /// `lag` is the age of the picture that the player had in front of them.
    pub fn input(&mut self, input: Input, now: Millis, lag: Millis) {
        self.tick(now);
        self.player.link.lag = lag;
        let chrome = self.chrome();
        let input = self.interpret(input, &chrome);
        if matches!(input, Input::Key(_) | Input::Target(_) | Input::Click(_)) {
            self.player.notices.dismiss(now);
        }
        let shortcut = match input {
            Input::Key(key) => {
                Shortcuts::on(&chrome, &self.screen_regions, &self.player.settings.keys).of(key)
            }
            _ => input.target::<MusicSwitch>().map(|_| Shortcut::Music),
        };
        let input = match (shortcut, chrome.help) {
            (Some(Shortcut::Quit), _) => return self.player.effects.push(Effect::Quit),
            (Some(Shortcut::Suspend), _) => return self.player.effects.push(Effect::Suspend),
            (Some(Shortcut::Repaint), _) => return self.player.effects.push(Effect::Repaint),
            (Some(Shortcut::Music), _) => return self.press_music_key(),
            _ if !self.fits() => return,
            (Some(Shortcut::Help), Help::Lesson(game, mode)) => {
                return self.go(Nav::Open(Route::Lesson(game, mode)));
            }
            (Some(Shortcut::Help), _) => Key::F(1).into(),
            (Some(Shortcut::Pause), _) => Key::Esc.into(),
            (None, _) => input,
        };
        let (screen, player) = self.top();
        let nav = screen.input(&input, player);
        self.go(nav);
    }

    /// Looks clicks up in the last picture, undoes Caps Lock, and finds the digits of other layouts.
    fn interpret(&mut self, input: Input, chrome: &Chrome) -> Input {
        if let Input::Click(at) | Input::Drag(at) | Input::Hover(at) = input {
            self.player.link.pointer = Some(at);
        }
        match input {
            Input::Click(at) => self.regions.at(at).cloned().unwrap_or(input),
            Input::Key(Key::Char(typed)) if chrome.typing != Typing::Text => {
                let typed = typed.to_lowercase().next().unwrap_or(typed);
                // In a menu, an ASCII key may be a shortcut, so it keeps its own meaning.
                let is_menu_key = chrome.typing == Typing::Menu && !typed.is_ascii();
                let means_digit = chrome.status.takes_digits || is_menu_key;
                let digit = self.player.settings.keyboard.digit(typed).filter(|_| means_digit);
                Key::Char(digit.unwrap_or(typed)).into()
            }
            _ => input,
        }
    }

    /// Where there is no audio, the key tries the device again and turns nothing off.
    fn press_music_key(&mut self) {
        let is_on = self.player.settings.sound.music;
        self.retrying_audio = is_on && !self.has_audio;
        if !self.retrying_audio {
            self.player.settings.change(settings::MUSIC, !is_on);
        }
        if self.player.settings.sound.music {
            self.player.effects.push(Effect::RetryAudio);
        }
    }

    /// The speaker's report after every try at opening a device, and when it loses one.
    pub fn audio_reported(&mut self, available: bool) {
        self.has_audio = available;
        if std::mem::take(&mut self.retrying_audio) && !available {
            self.player.notify(self.player.audio_advice());
        }
    }

    pub fn settings(&mut self) -> &mut Settings {
        &mut self.player.settings
    }

    fn go(&mut self, nav: Nav) {
        let (closed, route) = match nav {
            Nav::Stay => return,
            Nav::Back => (1, None),
            Nav::BackTwice => (2, None),
            Nav::Open(route) => (0, Some(route)),
            Nav::Replace(route) => (1, Some(route)),
        };
        let built = route.map(|route| router::build(route, &mut self.player));
        let opened = built.and_then(|built| self.player.or_tell(built)).unwrap_or_default();
        if closed == 0 && opened.is_empty() {
            return;
        }
        self.leave_top();
        self.close_screens(closed);
        self.screens.extend(opened);
        self.regions = Regions::default();
        self.screen_regions = Regions::default();
        self.enter_top();
    }

    /// The menu stays.
    fn close_screens(&mut self, count: usize) {
        let kept = self.screens.len().saturating_sub(count).max(1);
        for mut screen in self.screens.drain(kept..).rev() {
            screen.close(&mut self.player);
        }
    }

    /// The player is going away for now: stops the clock and saves.
    pub fn interrupt(&mut self) {
        let (screen, player) = self.top();
        screen.interrupt(player);
    }

    /// A terminal that was answering has gone silent, or has spoken again.
    pub fn set_silent(&mut self, is_silent: bool, now: Millis) {
        self.player.link.is_silent = is_silent;
        if is_silent {
            self.interrupt();
        }
        self.tick(now);
    }

    /// On a crowded host, screens are drawn as with reduced motion.
    pub fn set_crowded(&mut self, is_crowded: bool) {
        self.player.link.is_crowded = is_crowded;
    }

    /// Saves everything. Returns what could not be saved.
    pub fn close(&mut self) -> Vec<String> {
        self.player.notices.take();
        self.leave_top();
        self.close_screens(self.screens.len());
        self.player.close()
    }

    /// Slow work that can wait until the picture is on its way.
    pub fn after_frame(&mut self) {
        let (screen, player) = self.top();
        screen.after_frame(player);
        self.player.after_frame();
    }

    /// Whether there is something to tell that the last picture did not show.
    pub fn has_news(&self) -> bool {
        self.fits() && self.player.notices.has_unshown()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.player.effects)
    }

    pub fn notify(&mut self, notice: String) {
        self.player.notify(notice);
    }

    pub fn sound(&self) -> &Sound {
        &self.player.settings.sound
    }
}
