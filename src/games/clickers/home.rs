//! Before a game: the panel beside the empty field, which offers Classic and Arcade.

use std::mem;

use super::{
    Presentation, hud,
    options::{FieldOptions, TIME},
    panel::Panel,
    scenery,
    stage::Areas,
};
use crate::{
    engine::{Cue, GameOptions, Millis, Options, countdown},
    game::{
        Context, Home, Request, Scene, Status,
        flags::{self, ARCADE},
    },
    ui::{
        self,
        Constraint::{Fill, Length},
        Flex, Input, Key, Layout, Painter, Rect,
        font::Title,
        widgets::{FormEvent, Hint, button, card, toast},
    },
};

/// Classic and Arcade, each with the key that chooses it.
const CHOICES: [(&str, char); 2] = [("Classic", 'c'), ("Arcade", 'a')];

pub struct FieldHome<P> {
    panel: Panel<P>,
    /// The panel of the rules that are not chosen, as it was left.
    other: Panel<P>,
    /// Whether Start was pressed with something still to choose.
    refused: bool,
    shown_at: Option<Millis>,
}

impl<P: Presentation> FieldHome<P> {
    /// Enter starts a game from anywhere on the panel, so a returning player needs nothing more.
    pub fn open(options: &Options, _returning: bool) -> Box<dyn Home> {
        let (panel, other) = (Panel::classic(options, false), Panel::arcade(options));
        let mut home = Self { panel, other, refused: false, shown_at: None };
        if options.is_on(ARCADE.name) || flags::wants_daily(options) {
            home.switch();
        }
        Box::new(home)
    }

    fn switch(&mut self) {
        mem::swap(&mut self.panel, &mut self.other);
        self.panel.follow(&self.other);
        self.refused = false;
    }

    /// The name and key of the rules that are not chosen.
    fn alternative(&self) -> (&'static str, char) {
        CHOICES[usize::from(self.other.is_arcade())]
    }

    /// The scoreboard that the panel's choices play for, or what is missing.
    fn board(&self) -> Result<String, String> {
        FieldOptions::<P>::read(&self.panel.options()).map(|options| options.board())
    }

    /// 0 until a time is chosen.
    fn limit(&self) -> Millis {
        TIME.read::<Millis>(&self.panel.options()).unwrap_or(0) * 1000
    }

    fn draw_sign(&mut self, painter: &mut Painter, field: Rect, scene: &Scene) {
        let theme = painter.theme;
        let line = (field.height / 4).min(11);
        let [title, choices, below] = Layout::vertical([line * 2, 5, 1].map(Length))
            .flex(Flex::Center)
            .spacing(1)
            .areas(field);
        self.draw_title(painter, title);
        self.draw_choices(painter, ui::centered(choices, field.width.min(66), 5));
        match self.board() {
            Err(missing) if self.refused => toast(painter, below, &missing, theme.orange),
            Err(_) => painter.center(below, "Set up your game on the panel", theme.text),
            Ok(board) => match scene.standings.best_in(&board) {
                Some(best) => {
                    let record =
                        format!("Best with these options: {} by {}", best.score, best.name);
                    painter.center(below, &record, theme.accent.bold());
                }
                None => painter.center(below, "No best yet with these options", theme.text),
            },
        }
    }

    fn draw_title(&mut self, painter: &mut Painter, area: Rect) {
        let since = *self.shown_at.get_or_insert(painter.now);
        // Both words get the same width for each letter, and so the same lettering.
        let letter = (area.width - 4) / P::TITLE[0].len().max(P::TITLE[1].len()) as u16;
        let lines: [Rect; 2] = Layout::vertical([Fill(1); 2]).areas(area);
        for (index, (words, line)) in P::TITLE.into_iter().zip(lines).enumerate() {
            let mut colors = painter.theme.hues();
            colors.rotate_left(index * 4);
            Title { words, colors: &colors, entrance: Some(since + index as Millis * 120) }
                .draw(painter, ui::centered(line, letter * words.len() as u16, line.height));
        }
    }

    fn draw_choices(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let places: [Rect; 2] =
            Layout::horizontal([Fill(1); 2]).spacing(area.width / 60 * 2).areas(area);
        for (((name, key), pitch), place) in CHOICES.into_iter().zip(P::PITCHES).zip(places) {
            let is_chosen = key != self.alternative().1;
            card(painter, place, theme.backdrop);
            let [face, words] = Layout::vertical([2, 1].map(Length)).areas(ui::inset(place, 1, 1));
            let lit = is_chosen.then_some(theme.yellow);
            button(painter, ui::centered(face, 15, 2), name, lit, Key::Char(key));
            painter.center(words, pitch, if is_chosen { theme.text } else { theme.muted });
            painter.clickable(place, Key::Char(key));
        }
    }
}

impl<P: Presentation> Home for FieldHome<P> {
    fn input(&mut self, input: &Input, cx: &mut Context) -> bool {
        let event = self.panel.input(input);
        if *input == Key::Char(self.alternative().1).into() {
            self.switch();
            cx.sound(Cue::Place);
            return true;
        }
        let Some(event) = event else { return false };
        match event {
            FormEvent::Pressed(_) if self.board().is_ok() => {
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

    fn draw(&mut self, painter: &mut Painter, area: Rect, scene: &Scene) {
        let Areas { panel, strip, field } = Areas::classic(area);
        painter.within(field, |painter| {
            scenery::draw(painter, field, P::sky(painter.theme));
            self.draw_sign(painter, field, scene);
        });
        if !self.panel.is_arcade() {
            hud::draw_time_bar(painter, strip, self.limit(), self.limit().max(1));
        }
        self.panel.draw(painter, panel, scene);
    }

    fn status(&self) -> Status {
        let (name, key) = self.alternative();
        let mut hints = self.panel.hints();
        if self.panel.escape().is_none() {
            hints.insert(1, Hint::key(Key::Char(key), name.to_lowercase()));
        }
        let time = (!self.panel.is_arcade()).then(|| format!("Time {}", countdown(self.limit())));
        Status {
            figures: ["Score 0".into()].into_iter().chain(time).collect(),
            hints,
            escape: self.panel.escape(),
            follows_pointer: P::SHOWS_CURSOR,
            ..Status::default()
        }
    }
}
