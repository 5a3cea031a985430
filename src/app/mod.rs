//! One player's arcade: it takes input and time, draws a frame, and returns effects.
//! It has no globals, so a host can run thousands side by side.

#[cfg(test)]
mod tests;

use crate::{
    audio::Sound,
    engine::{Millis, Music},
    multiplayer::{Mail, Visit},
    player::keys::Shortcut,
    player::{Destination, Effect, Player, Settings, settings},
    screens::screen::{Chrome, Help, Nav, Screen, Typing},
    screens::{self, screen::Mouse},
    ui::{
        self, Drawing, Input, Key, Painter, Pictures, Regions, Size, text,
        widgets::{MusicSwitch, footer, header, toast},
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
    has_audio: bool,
    /// The music key was pressed while there was no audio.
    retrying_audio: bool,
}

impl App {
    /// Fails with words for the player, before the screen is taken.
    pub fn new(mut player: Player, start: Destination, size: Size) -> Result<Self, String> {
        let screens = screens::first(start.check(&mut player)?, &mut player)?;
        let mut app = Self {
            player,
            screens,
            regions: Regions::default(),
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
        self.player.visit.iter().for_each(|visit| visit.announce(self.chrome().title));
    }

    fn top(&mut self) -> (&mut dyn Screen, &mut Player) {
        let last = self.screens.len() - 1;
        (self.screens[last].as_mut(), &mut self.player)
    }

    fn chrome(&self) -> Chrome {
        self.screens[self.screens.len() - 1].chrome()
    }

    fn fits(&self) -> bool {
        self.size.width >= MINIMUM.width && self.size.height >= MINIMUM.height - 1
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
        for mail in self.player.visit.as_ref().map(Visit::take_mail).unwrap_or_default() {
            match mail {
                Mail::Challenged(challenge) => {
                    self.player.notify(challenge.notice());
                    self.player.challenge = Some(challenge);
                }
                Mail::Declined(name) => self.player.notify(format!("{name} has declined.")),
                Mail::Release(wanted) => {
                    while self
                        .screens
                        .iter()
                        .any(|screen| screen.holds().is_some_and(|held| held.is_same_game(&wanted)))
                    {
                        self.go(Nav::BACK);
                        self.player.notify("Your game has moved to your other window.".into());
                    }
                }
            }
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
        self.player.link.lag = lag;
        let chrome = self.chrome();
        let input = self.interpret(input, &chrome);
        if matches!(input, Input::Key(_) | Input::Target(_) | Input::Click(_)) {
            self.player.notices.dismiss(now);
        }
        let shortcut = match input {
            Input::Key(key) => self.player.settings.keys.shortcut(key, &chrome),
            _ => input.target::<MusicSwitch>().map(|_| Shortcut::Music),
        };
        let input = match (shortcut, chrome.help) {
            (Some(Shortcut::Quit), _) => return self.player.effects.push(Effect::Quit),
            (Some(Shortcut::Suspend), _) => return self.player.effects.push(Effect::Suspend),
            (Some(Shortcut::Repaint), _) => return self.player.effects.push(Effect::Repaint),
            (Some(Shortcut::Music), _) => return self.press_music_key(),
            _ if !self.fits() => return,
            (Some(Shortcut::Help), Help::Lesson(game, arcade)) => {
                return self.go(Nav::open(screens::Lesson::asked_for(game, arcade)));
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
                let takes_digits = chrome.status.takes_digits || chrome.typing == Typing::Menu;
                let digit = self.player.settings.keyboard.digit(typed).filter(|_| takes_digits);
                Key::Char(
                    digit
                        .filter(|_| !typed.is_ascii() || chrome.status.takes_digits)
                        .unwrap_or(typed),
                )
                .into()
            }
            _ => input,
        }
    }

    fn press_music_key(&mut self) {
        let on = self.player.settings.sound.music;
        if on && !self.has_audio && !self.retrying_audio {
            self.retrying_audio = true;
        } else {
            self.retrying_audio = false;
            self.player.settings.change(settings::MUSIC, !on);
        }
        if self.player.settings.sound.music {
            self.player.effects.push(Effect::RetryAudio);
        }
    }

    /// The speaker's report after every try at opening a device, and when it loses one. If the
    /// music key has found no audio, it does what it always does and turns the music off.
    pub fn audio_reported(&mut self, available: bool) {
        self.has_audio = available;
        if std::mem::take(&mut self.retrying_audio) && !available {
            self.player.settings.change(settings::MUSIC, false);
        }
    }

    pub fn settings(&mut self) -> &mut Settings {
        &mut self.player.settings
    }

    fn go(&mut self, nav: Nav) {
        if matches!(nav, Nav::Withdraw) {
            self.close_top();
            return self.go(Nav::BACK);
        }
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

    /// A terminal that was answering has gone silent, or has spoken again.
    pub fn set_silent(&mut self, is_silent: bool, now: Millis) {
        self.player.link.is_silent = is_silent;
        if is_silent {
            self.interrupt();
        }
        self.tick(now);
    }

    /// In a crowd, screens are drawn as with reduced motion.
    pub fn set_crowded(&mut self, is_crowded: bool) {
        self.player.link.is_crowded = is_crowded;
    }

    /// Saves everything. Returns what could not be saved.
    pub fn close(&mut self) -> Vec<String> {
        self.player.notices.take();
        let (screen, player) = self.top();
        screen.leave(player);
        while self.close_top() {}
        self.player.close()
    }

    /// Slow work that can wait until the picture is on its way.
    pub fn after_frame(&mut self) {
        let (screen, player) = self.top();
        screen.after_frame(player);
        self.player.catch_up();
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

    /// Draws the picture for the time of the last tick.
    pub fn draw(&mut self, pictures: Option<&mut dyn Pictures>) -> Drawn {
        let mut look = self.player.settings.look;
        look.reduced_motion |= self.player.link.is_crowded;
        let mut painter = Painter::new(self.size, look, self.player.now);
        if let Some(pictures) = pictures {
            painter = painter.with_pictures(pictures);
        }
        let chrome = self.chrome();
        if self.fits() {
            self.draw_screen(&mut painter, &chrome);
        } else {
            draw_too_small(&mut painter, self.size);
            if self.top().0.is_live() {
                painter.wake_at(painter.now + 250);
            }
        }
        let mut drawing = painter.finish();
        self.regions = std::mem::take(&mut drawing.regions);
        Drawn { drawing, mouse: chrome.mouse, music: chrome.music }
    }

    fn draw_screen(&mut self, painter: &mut Painter, chrome: &Chrome) {
        let area = painter.area();
        let body = ui::rows(area, 1, area.height.max(MINIMUM.height) - 2);
        let screen = self.top().0;
        painter.within(body, |painter| screen.draw(painter, body));
        let music = match (self.player.settings.sound.music, self.has_audio) {
            (false, _) => "Music off",
            (true, false) => "No audio",
            (true, true) => "Music on",
        };
        header(
            painter,
            ui::row(area, 0),
            chrome.title,
            &chrome.status.subtitle,
            &chrome.status.figures,
            music,
        );
        let last = ui::row(area, body.bottom());
        if let Some(ticker) = &chrome.ticker {
            painter.fill(last, painter.theme.orange.solid());
            painter.left(
                last,
                &text::pad(&format!(" {ticker}"), last.width),
                painter.theme.ink.bold(),
            );
        } else {
            footer(painter, last, &chrome.status.hints, &self.player.settings.keys.hints(chrome));
        }
        // Games say what matters most at the top, and may need no key for a long time.
        let in_play = matches!(chrome.typing, Typing::Play | Typing::Letters);
        if let Some((notice, expires)) = self.player.notices.show(painter.now, in_play) {
            let height = text::wrap(&notice, body.width - 6).len() as u16;
            let first_row = if in_play { body.height.saturating_sub(height) } else { 0 };
            toast(painter, ui::rows(body, first_row, height), &notice, painter.theme.orange);
            painter.wake_at(expires.unwrap_or(0));
        }
    }
}

/// A picture, and what goes with it.
pub struct Drawn {
    pub drawing: Drawing,
    pub mouse: Mouse,
    pub music: Music,
}

fn draw_too_small(painter: &mut Painter, size: Size) {
    let needed = format!("need {}x{}", MINIMUM.width, MINIMUM.height);
    let now = format!("have {}x{}", size.width, size.height);
    let first = if size.width < 16 { "Too small" } else { "Window too small" };
    let area = ui::centered(painter.area(), size.width, 3);
    if area.height == 1 {
        return painter.center(area, &format!("Too small: {needed}"), painter.theme.warn);
    }
    painter.center(area, first, painter.theme.warn.bold());
    painter.center(ui::row(area, 1), &needed, painter.theme.text);
    painter.center(ui::row(area, 2), &now, painter.theme.muted);
}
