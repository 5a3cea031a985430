//! A result as text for a friend: sent to the clipboard, and shown for selecting.

use crate::{
    game::Game,
    player::{Effect, Player},
    screens::screen::{Chrome, Mouse, Nav, Screen},
    ui::{
        self, Fit, Input, Key, Painter, Rect, font, text,
        widgets::{Hint, ScrolledText},
    },
};

pub struct Share {
    game: Option<&'static Game>,
    text: String,
    is_copied: bool,
    scroll: ScrolledText,
}

impl Share {
    /// Offers `text` to the clipboard too.
    pub fn new(game: Option<&'static Game>, text: String, player: &mut Player) -> Self {
        player.effects.push(Effect::Copy(text.clone()));
        Self { game, text, is_copied: false, scroll: ScrolledText::default() }
    }
}

/// The last line is a command, which is broken only before a flag and in a way that a shell joins.
fn fold(shared: &str, columns: u16) -> Vec<String> {
    let (words, command) = shared.rsplit_once('\n').unwrap_or(("", shared));
    let mut lines = text::wrap(words, columns);
    let mut rest = command;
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
    fn chrome(&self, fit: Fit) -> Chrome {
        let title = self.game.map_or("Today", |game| game.title);
        // A small window may be a phone's, where taps are the only way out.
        let mouse = if fit == Fit::Full { Mouse::Free } else { Mouse::Clicks };
        Chrome { mouse, ..Chrome::menu(title, vec![Hint::key(Key::Enter, "done")]) }
            .subtitled("Share")
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        self.is_copied = player.settings.terminal().copies;
        Nav::Stay
    }

    fn input(&mut self, input: &Input, _: &mut Player) -> Nav {
        self.scroll.input(input);
        if matches!(input, Input::Key(Key::Enter | Key::Esc)) { Nav::Back } else { Nav::Stay }
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let gap = u16::from(Fit::of(area) == Fit::Full);
        let lines = fold(&self.text, area.width - 2 - 2 * gap);
        let advice_rows = if area.width < 80 { 2 } else { 1 };
        let height = (lines.len() as u16).min(area.height - 1 - advice_rows - 4 * gap);
        let art = [11, 6].into_iter().find(|art| art + height + 6 <= area.height).unwrap_or(0);
        let [title, _, heading, advice, _, card] =
            ui::stack(area, [art, gap, 1, advice_rows, gap, height + 2 * gap]);
        if art > 0 {
            let colors = self.game.map_or(theme.hues().to_vec(), |game| vec![(game.color)(theme)]);
            font::title(painter, title, "Share", &colors, None);
        }
        let (claim, otherwise) = if self.is_copied {
            ("Copied to your clipboard", "Paste it to a friend, or select it here:")
        } else {
            (
                "Select this and copy it",
                "It was also offered to your clipboard, which not every terminal allows.",
            )
        };
        painter.center(heading, claim, theme.good.bold());
        painter.center_paragraph(advice, otherwise, theme.muted);
        // A plain band without a border or corners, because a selection would pick those up.
        painter.fill(card, theme.surface);
        let width = lines.iter().map(|line| text::width(line)).max().unwrap_or(0);
        let block = ui::centered(card, width, height);
        painter.focus(block);
        self.scroll.draw(painter, block, &[(&lines.join("\n"), theme.text.into())]);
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
