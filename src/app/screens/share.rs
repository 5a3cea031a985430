//! A result as text for a friend: copied, and shown for terminals that do not allow copying.

use crate::{
    app::{
        Effect, Player,
        screen::{Chrome, Nav, Screen},
    },
    engine::Record,
    games::Game,
    ui::{
        self, Frame, Input, Key, Rect, text,
        widgets::{Hint, button},
    },
};

pub struct Share {
    game: &'static Game,
    text: String,
}

impl Share {
    pub fn open(game: &'static Game, record: &Record, player: &mut Player) -> Nav {
        match game.open(crate::games::Source::Saved(record.clone())).map(|play| {
            format!(
                "{}\n{} {}",
                game.share(&*play, player.settings.look.ascii),
                player.program(),
                game.command(&record.setup)
            )
        }) {
            Ok(text) => {
                player.effects.push(Effect::Copy(text.clone()));
                Nav::open(Self { game, text })
            }
            Err(error) => {
                player.notify(format!("That game cannot be shared: {error}."));
                Nav::Stay
            }
        }
    }
}

/// The last line is a command, which is broken only before a flag and in a way that a shell joins.
fn fold(shared: &str, columns: u16) -> Vec<String> {
    let (words, command) = shared.rsplit_once('\n').unwrap_or(("", shared));
    let (mut lines, mut rest) = (text::wrap(words, columns), command);
    while text::width(rest) > columns {
        let flags = rest.match_indices(" --").map(|(at, _)| at);
        let Some(at) = flags.filter(|at| *at + 2 <= columns.into()).last() else { break };
        lines.push(format!("{} \\", &rest[..at]));
        rest = &rest[at + 1..];
    }
    lines.push(rest.into());
    lines
}

impl Screen for Share {
    fn chrome(&self, _: &Player) -> Chrome {
        let mut chrome = Chrome::menu(self.game.title, vec![Hint::key(Key::Enter, "done")]);
        chrome.status.subtitle = "Share".into();
        chrome
    }

    fn input(&mut self, input: &Input, _: &mut Player) -> Nav {
        if matches!(input, Input::Key(Key::Enter | Key::Esc)) { Nav::BACK } else { Nav::Stay }
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, _: &Player) {
        let theme = frame.theme;
        let lines = fold(&self.text, area.width - 4);
        let area = ui::centered(area, area.width, lines.len() as u16 + 7);
        frame.center(area, "Copied to your clipboard", theme.good.bold());
        frame.center(
            ui::row(area, 1),
            "If your terminal does not allow that, hold Shift and select it:",
            theme.muted,
        );
        // No border, because a selection would pick it up.
        let width = lines.iter().map(|line| text::width(line)).max().unwrap_or(0);
        let block = ui::centered(ui::rows(area, 3, lines.len() as u16), width, lines.len() as u16);
        for (index, line) in lines.iter().enumerate() {
            frame.left(ui::row(block, index as u16), line, theme.text);
        }
        button(
            frame,
            ui::centered(ui::rows(area, area.height - 2, 2), 14, 2),
            "Done",
            Some(theme.yellow),
            Key::Enter,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_command_is_still_one_command() {
        assert_eq!(
            fold("Score 3\ngame --time 15 --speed 2", 22),
            ["Score 3", "game --time 15 \\", "--speed 2"]
        );
    }
}
