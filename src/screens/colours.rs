//! Asks the player whether a rainbow looks smooth, on a terminal that does not report its colours.

use crate::{
    player::{Effect, Player, settings::COLOR},
    screens::screen::{Chrome, Nav, Screen},
    ui::{
        self, Depth, Fit, Input, Key, Painter, Rect,
        widgets::{Buttons, Hint},
    },
};

pub struct ColourCheck(Buttons<bool>);

impl ColourCheck {
    pub fn new(player: &mut Player) -> Self {
        player.settings.try_out(COLOR, Depth::True);
        Self(Buttons::new([("y Yes, smooth", true), ("n No", false)]))
    }
}

impl Screen for ColourCheck {
    fn chrome(&self, _: Fit) -> Chrome {
        let hints = vec![Hint::key(Key::Char('y'), "yes"), Hint::key(Key::Char('n'), "no")];
        Chrome::menu("Colour check", hints)
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let is_smooth = match input {
            Input::Key(Key::Char('y')) => Some(true),
            Input::Key(Key::Char('n') | Key::Esc) => Some(false),
            _ => self.0.input(input),
        };
        match is_smooth {
            Some(true) => player.settings.change(COLOR, Depth::True),
            Some(false) => player.settings.try_out(COLOR, "auto"),
            None => return Nav::Stay,
        }
        player.effects.push(Effect::Repaint);
        Nav::Back
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        let area = ui::centered(area, (area.width - 2).min(70), area.height);
        let [band, _, question, buttons] = ui::stack(area, [(area.height - 6).min(6), 1, 2, 2]);
        let hues = painter.theme.hues();
        for (step, column) in band.columns().enumerate() {
            let along = step as f32 / f32::from(band.width) * (hues.len() - 1) as f32;
            let color = hues[along as usize].mix(hues[along as usize + 1], along.fract());
            painter.fill(column, color.solid());
        }
        let words = "Is that one smooth rainbow, without stripes? Press y or n.";
        painter.center_paragraph(question, words, painter.theme.text.bold());
        self.0.draw_row(painter, buttons);
    }
}
