//! The menu that hides a paused game.

use crate::{
    game::Game,
    ui::{self, Fit, Input, Key, Painter, Rect, font, widgets::Buttons},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Resume,
    Restart,
    GiveUp,
    Leave,
}

pub struct PauseMenu {
    buttons: Buttons<Choice>,
    /// Whether the game plays for a host's boards.
    is_shared: bool,
    is_guest: bool,
}

impl PauseMenu {
    /// A puzzle that is played once cannot be restarted.
    pub fn new(can_restart: bool, is_shared: bool, is_guest: bool) -> Self {
        let all = [
            ("Resume", Choice::Resume),
            ("Restart", Choice::Restart),
            ("Give up", Choice::GiveUp),
            ("Leave", Choice::Leave),
        ];
        let buttons = Buttons::new(
            all.into_iter().filter(|(_, choice)| can_restart || *choice != Choice::Restart),
        );
        Self { buttons, is_shared, is_guest }
    }

    pub fn input(&mut self, input: &Input) -> Option<Choice> {
        if *input == Key::Esc.into() { Some(Choice::Resume) } else { self.buttons.input(input) }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, game: &Game) {
        let theme = painter.theme;
        let fit = Fit::of(area);
        let lines = if fit == Fit::Narrow { 2 } else { 1 };
        let (title, gap, choices) = match fit {
            Fit::Full => (if area.height < 30 { 6 } else { 10 }, 1, 8),
            Fit::Narrow => (2, 0, 8),
            Fit::Short => (5, 0, 2),
        };
        let [art, _, state, _, buttons, _, below, fairness] =
            ui::stack(area, [title, gap, 1, gap, choices, gap, lines, lines]);
        font::title(painter, art, "Paused", &[(game.color)(theme)], None);
        painter.center(state, "Paused. The clock is stopped.", theme.muted);
        if fit == Fit::Short {
            self.buttons.draw_row(painter, buttons);
        } else {
            self.buttons.draw_grid(painter, ui::centered(buttons, 22, 8), 1);
        }
        if self.is_shared {
            let warning = "The shared boards leave out whatever a pause could have gained.";
            painter.center_paragraph(fairness, warning, theme.warn);
        }
        let meaning = match self.buttons.focused() {
            Choice::Resume => "Carry on where you were",
            Choice::Restart => "Forget this game and start another",
            Choice::GiveUp => "End the game now, with the score as it stands",
            Choice::Leave if self.is_guest => "Come back to it before you disconnect",
            Choice::Leave => "Save the game for later",
        };
        painter.center_paragraph(below, meaning, theme.muted);
    }
}
