//! The offer to resume a saved game, or on a host to take it over from another window.

use crate::{
    engine::{Millis, Options, Record, Setup, clock},
    game::Game,
    games,
    player::{
        LaunchError, Player, Rival,
        launch::{self, Launch},
    },
    screens::{
        components::game_card::draw_icon,
        screen::{Chrome, Help, Nav, Route, Screen},
    },
    ui::{
        self, Fit, Input, Key, Painter, Rect, text,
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

pub struct ResumeOffer {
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

impl ResumeOffer {
    /// For the newest game in progress with these options, or with any.
    pub fn find(
        game: &'static Game,
        options: Option<&Options>,
        instead: Option<Setup>,
        rival: Option<Rival>,
        player: &mut Player,
    ) -> Option<Self> {
        let Some(saved) = player.store.find_save(game.id, options) else {
            let open = player.game_to_take_over(game.id, options)?;
            return Some(Self::take_over(game, open, instead, rival));
        };
        let score = games::replay(&saved).map_or(0, |(_, play)| play.progress().score);
        let points = text::counted(score as usize, "point", "points");
        let standing = format!("{points} after {}", clock(saved.clock));
        let lines =
            ["You have a game in progress".into(), game.label(&saved.setup.board), standing];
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
            game.label(&saved.setup.board),
            "Taking it over closes it there".into(),
        ];
        let new_game = saved.setup.daily.is_none().then_some(("New game", Choice::NewGame));
        let buttons = Buttons::new([("Take over", Choice::TakeOver)].into_iter().chain(new_game));
        Self { game, saved, lines, instead, rival, buttons, waiting: None }
    }

    fn resume(&self, player: &mut Player) -> Result<Launch, LaunchError> {
        match self.saved.setup.daily {
            Some(_) => launch::begin(self.game, self.saved.setup.clone(), player),
            None => launch::resume(self.game, self.saved.clone(), player),
        }
    }

    fn go(&mut self, launch: Result<Launch, LaunchError>) -> Nav {
        Nav::Replace(Route::Launched(self.game, launch, self.rival.take()))
    }
}

impl Screen for ResumeOffer {
    fn chrome(&self, _: Fit) -> Chrome {
        let hints = vec![Hint::keys("←→", "choose"), Hint::key(Key::Enter, "go")];
        Chrome {
            help: Help::Lesson(self.game, self.game.mode(&self.saved.setup.options)),
            ..Chrome::menu(self.game.title, hints)
        }
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        let Some(until) = self.waiting else { return Nav::Stay };
        match self.resume(player) {
            Ok(Launch::Busy(_)) if player.now < until => Nav::Stay,
            launch => self.go(launch),
        }
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        match self.buttons.input(input) {
            Some(Choice::Resume) => self.go(self.resume(player)),
            Some(Choice::TakeOver) => {
                player.ask_release(&self.saved.setup);
                self.waiting = Some(player.now + HANDOVER);
                Nav::Stay
            }
            Some(Choice::NewGame) => {
                player.store.decline_save(self.saved.clone());
                self.instead
                    .take()
                    .map_or(Nav::Back, |setup| self.go(launch::begin(self.game, setup, player)))
            }
            None if *input == Key::Esc.into() => Nav::Back,
            None => Nav::Stay,
        }
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let columns = (area.width - 2).min(60) - 2;
        let [first, second, third] = self.lines.each_ref().map(|line| text::height(line, columns));
        let words = first + second + third;
        let gap = u16::from(area.height >= 22);
        let art = (area.height / 3).clamp(8, 14).min(area.height.saturating_sub(words + 5));
        let art = if art >= 6 { art } else { 0 };
        let area = ui::centered(area, (area.width - 2).min(60), art + words + 5 + 2 * gap);
        card(painter, area, theme.surface);
        let [icon, _, heading, mode, standing, _, buttons] =
            ui::stack(ui::inset(area, 1, 0), [art, gap, first, second, third, 1, 2]);
        if art > 0 {
            draw_icon(painter, icon, self.game);
        }
        painter.center_paragraph(heading, &self.lines[0], theme.accent.bold());
        painter.center_paragraph(mode, &self.lines[1], theme.text);
        painter.center_paragraph(standing, &self.lines[2], theme.muted);
        self.buttons.draw_row(painter, buttons);
        if self.waiting.is_some() {
            painter.wake_at(painter.now + 50);
        }
    }
}
