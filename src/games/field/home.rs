//! Before a game: the panel beside the empty field.

use super::{
    Presentation, TIME,
    panel::Panel,
    scenery,
    stage::{self, Layout},
};
use crate::{
    engine::{Cue, Millis, Options, countdown},
    games::kit::{Context, Home, Request, Scene, Status},
    ui::{
        self, Frame, Input, Rect,
        font::Title,
        widgets::{FormEvent, toast},
    },
};

pub struct FieldHome<P> {
    panel: Panel<P>,
    /// Whether Start was pressed with something still to choose.
    refused: bool,
    shown_at: Option<Millis>,
}

impl<P: Presentation> FieldHome<P> {
    pub fn open(options: &Options, _: bool) -> Box<dyn Home> {
        Box::new(Self { panel: Panel::new(options, false), refused: false, shown_at: None })
    }

    /// The scoreboard that the panel's choices play for, or what is missing.
    fn mode(&self) -> Result<String, String> {
        P::mode(&self.panel.options())
    }

    /// 0 until a time is chosen.
    fn limit(&self) -> Millis {
        self.panel.options().number(TIME.name).map_or(0, Millis::from) * 1000
    }

    fn draw_sign(&mut self, frame: &mut Frame, field: Rect, scene: &Scene) {
        let theme = frame.theme;
        let since = *self.shown_at.get_or_insert(frame.now);
        let line = (field.height / 4).min(11);
        let sign =
            ui::centered(ui::rows(field, 0, field.height * 3 / 4), field.width, line * 2 + 3);
        // Both words get the same width for each letter, and so the same lettering.
        let letter = (field.width - 4) / "Clicker".len() as u16;
        for (index, words) in ["Shape", P::NAME].into_iter().enumerate() {
            let mut colors = theme.hues();
            colors.rotate_left(index * 4);
            let place = ui::rows(sign, index as u16 * line, line);
            Title { words, colors: &colors, entrance: Some(since + index as Millis * 120) }
                .draw(frame, ui::centered(place, letter * words.len() as u16, line));
        }
        let below = ui::rows(sign, line * 2 + 1, 2);
        match self.mode() {
            Err(missing) if self.refused => toast(frame, below, &missing, theme.orange),
            Err(_) => frame.center(below, "Set up your round on the panel", theme.text),
            Ok(mode) => match scene.standings.best_in(&mode) {
                Some(best) => {
                    let record =
                        format!("Best with these options: {} by {}", best.score, best.name);
                    frame.center(below, &record, theme.accent.bold());
                }
                None => frame.center(below, "No best yet with these options", theme.text),
            },
        }
    }
}

impl<P: Presentation> Home for FieldHome<P> {
    fn input(&mut self, input: &Input, cx: &mut Context) -> bool {
        let Some(event) = self.panel.input(input) else { return false };
        match event {
            FormEvent::Pressed(_) if self.mode().is_ok() => {
                self.refused = false;
                cx.ask(Request::Launch(self.panel.options()));
            }
            FormEvent::Pressed(_) => {
                self.refused = true;
                self.panel.focus_unchosen();
                cx.sound(Cue::Refuse);
            }
            FormEvent::Changed(_) => cx.sound(Cue::Place),
            FormEvent::Used => {}
        }
        true
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, scene: &Scene) {
        let Layout { panel, time_bar, field } = Layout::of(area);
        frame.within(field, |frame| {
            scenery::draw(frame, field, P::sky(frame.theme));
            self.draw_sign(frame, field, scene);
        });
        stage::draw_time_bar(frame, time_bar, self.limit(), self.limit().max(1));
        self.panel.draw(frame, panel, scene);
    }

    fn status(&self) -> Status {
        Status {
            figures: vec!["Score 0".into(), format!("Time {}", countdown(self.limit()))],
            hints: self.panel.hints(),
            escape: self.panel.escape(),
            follows_pointer: P::SHOWS_CURSOR,
            ..Status::default()
        }
    }
}
