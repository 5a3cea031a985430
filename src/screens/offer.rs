//! The offer to resume a saved game, or on a host to take it over from another window.

use super::open;
use crate::{
    engine::{Millis, Options, Record, Setup, clock},
    game::Game,
    games,
    player::{
        Player, Rival,
        launch::{self, Launch},
    },
    screens::screen::{Chrome, Help, Nav, Screen},
    ui::{
        self, Input, Key, Painter, Rect, text,
        widgets::{Buttons, Hint, card},
    },
};

/// How long the other window has to let go.
const HANDOVER: Millis = 5000;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    TakeOver,
    NewGame,
}

pub struct Offer {
    game: &'static Game,
    saved: Record,
    lines: [String; 3],
    /// What `New game` starts; without it, it leads to the home screen beneath.
    instead: Option<Setup>,
    rival: Option<Rival>,
    buttons: Buttons<Choice>,
    /// Until when it waits for the other window.
    waiting: Option<Millis>,
}

impl Offer {
    /// For the newest game in progress with these options, or with any.
    pub fn find(
        game: &'static Game,
        options: Option<&Options>,
        instead: Option<Setup>,
        rival: Option<Rival>,
        player: &mut Player,
    ) -> Option<Self> {
        let Some(saved) = player.store.find_save(game.id, options) else {
            let open =
                player.visit.is_some().then(|| player.store.find_open_save(game.id, options))??;
            return Some(Self::take_over(game, open, instead, rival));
        };
        let score = games::replay(&saved).map_or(0, |(_, play)| play.progress().score);
        let standing = format!(
            "{} after {}",
            text::counted(score as usize, "point", "points"),
            clock(saved.clock)
        );
        let lines = ["You have a game in progress".into(), game.label(&saved.setup.mode), standing];
        let buttons = Buttons::new([("Resume", Choice::Resume), ("New game", Choice::NewGame)]);
        Some(Self { game, saved, lines, instead, rival, buttons, waiting: None })
    }

    pub fn take_over(
        game: &'static Game,
        saved: Record,
        instead: Option<Setup>,
        rival: Option<Rival>,
    ) -> Self {
        let lines = [
            "This game is already open in another window".into(),
            game.label(&saved.setup.mode),
            "Taking it over closes it there".into(),
        ];
        let new_game = saved.setup.daily.is_none().then_some(("New game", Choice::NewGame));
        let buttons = Buttons::new([("Take over", Choice::TakeOver)].into_iter().chain(new_game));
        Self { game, saved, lines, instead, rival, buttons, waiting: None }
    }

    fn resume(&self, player: &mut Player) -> Result<Launch, String> {
        match self.saved.setup.daily {
            Some(_) => launch::begin(self.game, self.saved.setup.clone(), player),
            None => launch::resume(self.game, self.saved.clone(), player),
        }
    }

    fn go(&mut self, launch: Result<Launch, String>, player: &mut Player) -> Nav {
        Nav::replace(open::launched(self.game, launch, self.rival.take(), player))
    }
}

impl Screen for Offer {
    fn chrome(&self) -> Chrome {
        let hints = vec![Hint::keys("←→", "choose"), Hint::key(Key::Enter, "go")];
        Chrome { help: Help::Lesson(self.game, false), ..Chrome::menu(self.game.title, hints) }
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        let Some(until) = self.waiting else { return Nav::Stay };
        match self.resume(player) {
            Ok(Launch::Busy(_)) if player.now < until => Nav::Stay,
            launch => self.go(launch, player),
        }
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        match self.buttons.input(input) {
            Some(Choice::Resume) => self.go(self.resume(player), player),
            Some(Choice::TakeOver) => {
                player.visit.iter().for_each(|visit| visit.ask_release(&self.saved.setup));
                self.waiting = Some(player.now + HANDOVER);
                Nav::Stay
            }
            Some(Choice::NewGame) => {
                if let Ok(Some((slot, _))) = player.store.claim(&self.saved) {
                    slot.discard();
                }
                self.instead.take().map_or(Nav::BACK, |setup| {
                    self.go(launch::begin(self.game, setup, player), player)
                })
            }
            None if *input == Key::Esc.into() => Nav::BACK,
            None => Nav::Stay,
        }
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let art = (area.height / 3).clamp(8, 14);
        let area = ui::centered(area, 60, art + 10);
        card(painter, area, theme.surface);
        let [_, icon, _, heading, mode, standing, _, buttons] =
            ui::stack(area, [1, art, 1, 1, 1, 1, 1, 2]);
        (self.game.icon)(painter, ui::centered(icon, art * 5 / 2, art), None);
        painter.center(heading, &self.lines[0], theme.accent.bold());
        painter.center(mode, &self.lines[1], theme.text);
        painter.center(standing, &self.lines[2], theme.muted);
        self.buttons.draw_row(painter, buttons);
        if self.waiting.is_some() {
            painter.wake_at(painter.now + 50);
        }
    }
}
