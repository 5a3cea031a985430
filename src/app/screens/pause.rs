//! The menu that hides a paused game.

use crate::{
    games::Game,
    ui::{self, Frame, Input, Key, Rect, font::Title, widgets::Buttons},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Resume,
    Restart,
    GiveUp,
    Leave,
}

pub struct Pause(Buttons<Choice>);

impl Pause {
    /// A puzzle that is played once cannot be restarted.
    pub fn new(can_restart: bool) -> Self {
        let all = [
            ("Resume", Choice::Resume),
            ("Restart", Choice::Restart),
            ("Give up", Choice::GiveUp),
            ("Leave", Choice::Leave),
        ];
        Self(Buttons::new(
            all.into_iter().filter(|(_, choice)| can_restart || *choice != Choice::Restart),
        ))
    }

    pub fn input(&mut self, input: &Input) -> Option<Choice> {
        if *input == Key::Esc.into() { Some(Choice::Resume) } else { self.0.input(input) }
    }

    pub fn draw(&self, frame: &mut Frame, area: Rect, game: &Game) {
        let theme = frame.theme;
        let title = if area.height < 30 { 6 } else { 10 };
        let area = ui::centered(area, area.width, title + 13);
        Title { words: "Paused", colors: &[(game.color)(theme)], entrance: None }
            .draw(frame, ui::rows(area, 0, title));
        frame.center(ui::row(area, title + 1), "Paused. The clock is stopped.", theme.muted);
        self.0.draw_column(frame, ui::centered(ui::rows(area, title + 3, 8), 22, 8));
        let meaning = match self.0.focused() {
            Choice::Resume => "Carry on where you were",
            Choice::Restart => "Forget this game and start another",
            Choice::GiveUp => "End the game now, with the score as it stands",
            Choice::Leave => "Save the game for later",
        };
        frame.center(ui::row(area, title + 12), meaning, theme.muted);
    }
}
