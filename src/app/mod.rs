//! One player's arcade: it takes input and time, draws into a buffer, and returns effects.
//! It has no globals, so a host can run hundreds side by side.

mod keys;
mod launch;
mod player;
mod screen;
mod screens;
mod settings;
#[cfg(test)]
mod tests;
mod visitor;

use ratatui::buffer::Buffer;

use self::{
    keys::Shortcut,
    screen::{Nav, Screen, Typing},
};
pub use self::{
    launch::Start,
    player::{Calendar, Effect, Player},
    settings::{COLOR, Settings, Terminal},
};
use crate::{
    engine::{Millis, Music, Sound},
    ui::{
        self, Frame, Input, Key, Regions, Size, text,
        widgets::{Hint, footer, header, toast},
    },
};

/// The size that every screen is complete at. One row less, as inside tmux, only costs the footer.
pub const MINIMUM: Size = Size::new(80, 24);

pub struct App {
    player: Player,
    /// Never empty: the menu is at the bottom.
    screens: Vec<Box<dyn Screen>>,
    regions: Regions,
    size: Size,
    /// The music key was pressed while there was no audio.
    retrying_audio: bool,
}

impl App {
    pub fn new(mut player: Player, start: Start, size: Size) -> Self {
        let screens = launch::first_screens(start, &mut player);
        let mut app =
            Self { player, screens, regions: Regions::default(), size, retrying_audio: false };
        app.enter_top();
        app
    }

    fn enter_top(&mut self) {
        let (screen, player) = self.top();
        screen.enter(player);
        self.player.announce(self.chrome().title);
    }

    fn top(&mut self) -> (&mut dyn Screen, &mut Player) {
        let last = self.screens.len() - 1;
        (self.screens[last].as_mut(), &mut self.player)
    }

    fn chrome(&self) -> screen::Chrome {
        self.screens[self.screens.len() - 1].chrome(&self.player)
    }

    fn fits(&self) -> bool {
        self.size.width >= MINIMUM.width && self.size.height >= MINIMUM.height - 1
    }

    /// Lets time pass. `now` never goes back.
    pub fn tick(&mut self, now: Millis) {
        self.player.now = now;
        let fits = self.fits();
        let (screen, player) = self.top();
        if fits || screen.is_live() {
            let nav = screen.tick(player);
            self.go(nav);
        }
    }

    pub fn resize(&mut self, size: Size) {
        let fitted = self.fits();
        self.size = size;
        if fitted && !self.fits() && !self.top().0.is_live() {
            let (screen, player) = self.top();
            screen.leave(player);
        }
    }

    /// `lag` is the age of the picture that the player had in front of them.
    pub fn input(&mut self, input: Input, now: Millis, lag: Millis) {
        self.tick(now);
        self.player.lag = lag;
        let chrome = self.chrome();
        let input = self.interpret(input, chrome.typing);
        if matches!(input, Input::Key(_) | Input::Target(_) | Input::Click(_)) {
            self.player.dismiss_notice();
        }
        let shortcut = match input {
            Input::Key(key) => self.player.settings.keys.shortcut(key, &chrome),
            _ if input.target::<ui::widgets::MusicSwitch>().is_some() => Some(Shortcut::Music),
            _ => None,
        };
        let input = match shortcut {
            Some(Shortcut::Quit) => return self.player.effects.push(Effect::Quit),
            Some(Shortcut::Suspend) => return self.player.effects.push(Effect::Suspend),
            Some(Shortcut::Repaint) => return self.player.effects.push(Effect::Repaint),
            Some(Shortcut::Music) => return self.press_music_key(),
            _ if !self.fits() => return,
            Some(Shortcut::Help) => {
                return self.go(chrome
                    .help
                    .map_or(Nav::Stay, |game| Nav::open(screens::Lesson::new(game))));
            }
            Some(Shortcut::Pause) => Key::Esc.into(),
            None => input,
        };
        let (screen, player) = self.top();
        let nav = screen.input(&input, player);
        self.go(nav);
    }

    /// Looks clicks up in the last picture, and undoes Caps Lock.
    fn interpret(&mut self, input: Input, typing: Typing) -> Input {
        if let Input::Click(at) | Input::Drag(at) | Input::Hover(at) = input {
            self.player.pointer = Some(at);
        }
        match input {
            Input::Click(at) => self.regions.at(at).cloned().unwrap_or(input),
            Input::Key(Key::Char(letter)) if typing != Typing::Text => {
                Key::Char(letter.to_lowercase().next().unwrap_or(letter)).into()
            }
            _ => input,
        }
    }

    fn press_music_key(&mut self) {
        let on = self.player.settings.music();
        if on && !self.player.has_audio && !self.retrying_audio {
            self.retrying_audio = true;
        } else {
            self.retrying_audio = false;
            self.player.change_setting("sound", "music", &(!on).to_string());
        }
        if self.player.settings.music() {
            self.player.effects.push(Effect::RetryAudio);
        }
    }

    /// The speaker's report after every try at opening a device, and when it loses one. If the
    /// music key has found no audio, it does what it always does and turns the music off.
    pub fn audio_reported(&mut self, available: bool) {
        self.player.has_audio = available;
        if std::mem::take(&mut self.retrying_audio) && !available {
            self.player.change_setting("sound", "music", "false");
        }
    }

    fn go(&mut self, nav: Nav) {
        let Nav::Go { close, open } = nav else { return };
        let (screen, player) = self.top();
        screen.leave(player);
        if close {
            self.close_top();
        }
        self.screens.extend(open);
        self.regions = Regions::default();
        self.enter_top();
    }

    /// Returns false at the menu, which stays.
    fn close_top(&mut self) -> bool {
        let above_menu = self.screens.len() > 1;
        self.screens
            .pop_if(|_| above_menu)
            .map(|mut screen| screen.close(&mut self.player))
            .is_some()
    }

    /// The player is going away for now: stops the clock and saves.
    pub fn interrupt(&mut self) {
        let (screen, player) = self.top();
        screen.interrupt(player);
    }

    /// Saves everything. Returns what could not be saved.
    pub fn close(&mut self) -> Vec<String> {
        self.player.notices.clear();
        let (screen, player) = self.top();
        screen.leave(player);
        while self.close_top() {}
        self.player.store_finished();
        self.player.flush_settings();
        std::mem::take(&mut self.player.notices)
    }

    /// Slow work that can wait until the picture is on its way.
    pub fn after_frame(&mut self) {
        let (screen, player) = self.top();
        screen.after_frame(player);
        self.player.flush_settings();
    }

    /// Whether there is something to tell that the last picture did not show.
    pub fn has_news(&self) -> bool {
        !self.player.notices.is_empty() && self.player.notice_shown_at.is_none()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.player.effects)
    }

    pub fn sound(&self) -> (&Sound, Music) {
        (&self.player.settings.sound, self.chrome().music)
    }

    pub fn follows_pointer(&self) -> bool {
        self.chrome().status.follows_pointer
    }

    pub fn notify(&mut self, notice: String) {
        self.player.notify(notice);
    }

    /// Draws the picture for the time of the last tick. Returns how soon it will change.
    pub fn draw(&mut self, buffer: &mut Buffer) -> Option<Millis> {
        let mut frame = Frame::new(buffer, self.player.settings.look, self.player.now);
        if self.fits() {
            self.draw_screen(&mut frame);
        } else {
            draw_too_small(&mut frame, self.size);
            if self.top().0.is_live() {
                frame.wake_at(frame.now + 250);
            }
        }
        let (regions, wake_in) = frame.finish();
        self.regions = regions;
        wake_in
    }

    fn draw_screen(&mut self, frame: &mut Frame) {
        let area = frame.area();
        let body = ui::rows(area, 1, area.height.max(MINIMUM.height) - 2);
        let (screen, player) = self.top();
        frame.within(body, |frame| screen.draw(frame, body, player));
        let chrome = self.chrome();
        let music = match (self.player.settings.music(), self.player.has_audio) {
            (false, _) => "Music off",
            (true, false) => "No audio",
            (true, true) => "Music on",
        };
        let title = match chrome.status.subtitle.as_str() {
            "" => chrome.title.to_owned(),
            subtitle => format!("{} · {subtitle}", chrome.title),
        };
        header(frame, ui::row(area, 0), &title, &chrome.status.figures, music);
        let global: Vec<Hint> = self.player.settings.keys.hints(&chrome);
        footer(frame, ui::row(area, body.bottom()), &chrome.status.hints, &global);
        // Games say what matters most at the top, and may need no key for a long time.
        let in_play = matches!(chrome.typing, Typing::Play | Typing::Letters);
        if let Some((notice, expires)) = self.player.show_notice(in_play) {
            let height = text::wrap(&notice, body.width - 6).len() as u16;
            let first_row = if in_play { body.height.saturating_sub(height) } else { 0 };
            toast(frame, ui::rows(body, first_row, height), &notice, frame.theme.orange);
            frame.wake_at(expires.unwrap_or(0));
        }
    }
}

fn draw_too_small(frame: &mut Frame, size: Size) {
    let needed = format!("need {}x{}", MINIMUM.width, MINIMUM.height);
    let now = format!("have {}x{}", size.width, size.height);
    let first = if size.width < 16 { "Too small" } else { "Window too small" };
    let area = ui::centered(frame.area(), size.width, 3);
    if area.height == 1 {
        return frame.center(area, &format!("Too small: {needed}"), frame.theme.warn);
    }
    frame.center(area, first, frame.theme.warn.bold());
    frame.center(ui::row(area, 1), &needed, frame.theme.text);
    frame.center(ui::row(area, 2), &now, frame.theme.muted);
}
