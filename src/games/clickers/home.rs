//! Before a game: the choice of mode in the empty field, and that mode's panel.

use super::{
    hud,
    layout::{self, FieldAreas},
    options::TIME,
    panel::Panel,
    presentation::{FieldStyle, Presentation},
    scenery,
};
use crate::{
    engine::{Cue, GameOptions, Millis, OptionError, Options, countdown},
    game::{Context, Game, Home, ModePicker, Request, Scene, Status},
    ui::{
        self,
        Constraint::Fill,
        Input, Layout, Painter, Rect, font, text,
        widgets::{FormEvent, card, toast},
    },
};

/// The columns and rows of the smallest extruded letter.
const LETTER: (u16, u16) = (7, 5);

/// What the home screen shows while one mode is chosen.
pub struct ModePage {
    panel: Panel,
    style: FieldStyle,
    summary: &'static str,
    /// The scoreboard that some options play for, or what is missing from them.
    board: fn(&Options) -> Result<String, OptionError>,
}

type MakePage = fn(&Options) -> ModePage;

impl ModePage {
    pub fn of<P: Presentation>(options: &Options) -> Self {
        Self {
            panel: Panel::new(P::CONTROLS, options, false),
            style: P::STYLE,
            summary: P::SUMMARY,
            board: |options| P::Options::read(options).map(|options| options.board()),
        }
    }

    fn board(&self) -> Result<String, OptionError> {
        (self.board)(&self.panel.options())
    }

    /// `None` in a mode whose time is not chosen on the panel, and 0 until it has been.
    fn limit(&self) -> Option<Millis> {
        let seconds = TIME.read::<Millis>(&self.panel.options()).unwrap_or(0);
        self.panel.has(TIME.name).then_some(seconds * 1000)
    }
}

/// Enter starts a game from anywhere on the panel, so a returning player needs nothing more.
pub struct FieldHome {
    game: &'static Game,
    picker: ModePicker,
    pages: Vec<ModePage>,
    /// Whether Start was pressed with something still to choose.
    refused: bool,
    shown_at: Option<Millis>,
}

impl FieldHome {
    /// `pages` makes one page for each of the game's modes.
    pub fn open(game: &'static Game, options: &Options, pages: &[MakePage]) -> Box<dyn Home> {
        let pages = pages.iter().map(|page| page(options)).collect();
        let picker = ModePicker::new(game, options);
        Box::new(Self { game, picker, pages, refused: false, shown_at: None })
    }

    fn page(&self) -> &ModePage {
        &self.pages[self.picker.chosen]
    }

    fn panel(&mut self) -> &mut Panel {
        &mut self.pages[self.picker.chosen].panel
    }

    /// The game's title. Where its letters would be tiny, the game's picture is preferred.
    fn draw_title(&mut self, painter: &mut Painter, area: Rect) {
        let since = *self.shown_at.get_or_insert(painter.now);
        let words = self.game.title.split(' ');
        // Both words get the same width for each letter, and so the same lettering.
        let letter = (area.width - 4) / words.clone().map(text::width).max().unwrap_or(1);
        let is_small = letter < LETTER.0 || area.height < 2 * LETTER.1;
        if is_small && area.height >= 6 {
            return (self.game.icon)(painter, ui::centered(area, 24, 10), Some(since));
        }
        let lines: [Rect; 2] = Layout::vertical([Fill(1); 2]).areas(area);
        for (index, (word, line)) in words.zip(lines).enumerate() {
            let mut colors = painter.theme.hues();
            colors.rotate_left(index * 4);
            let place = ui::centered(line, letter * text::width(word), line.height);
            font::title(painter, place, word, &colors, Some(since + index as Millis * 120));
        }
    }

    /// The modes, what the chosen one is, and the best score with the panel's options.
    fn draw_sign(&self, painter: &mut Painter, area: Rect, scene: &Scene) {
        let theme = painter.theme;
        card(painter, area, theme.backdrop);
        let gap = u16::from(area.height > 5);
        let [modes, summary, _, best] = ui::stack(ui::inset(area, 1, 1), [1 + gap, 1, gap, 1]);
        self.picker.draw(painter, modes);
        painter.center(summary, self.page().summary, theme.text);
        match self.page().board().map(|board| scene.standings.best_in(&board)) {
            Err(missing) if self.refused => {
                toast(painter, best, &missing.to_string(), theme.orange);
            }
            Err(_) => painter.center(best, "Set up your game on the panel", theme.muted),
            Ok(None) => painter.center(best, "No best yet with these options", theme.muted),
            Ok(Some(entry)) => {
                let long = format!("Best with these options: {} by {}", entry.score, entry.name);
                let short = format!("Best: {} by {}", entry.score, entry.name);
                let words = text::fitting(best.width, [long, short]);
                painter.center(best, &words, theme.accent.bold());
            }
        }
    }
}

impl Home for FieldHome {
    fn input(&mut self, input: &Input, cx: &mut Context) -> bool {
        let options = self.page().panel.options();
        let has_open_list = self.page().panel.form.escape().is_some();
        if !has_open_list && self.picker.input(input) {
            self.panel().choose_input(&options);
            self.refused = false;
            cx.sound(Cue::Place);
            return true;
        }
        let Some(event) = self.panel().input(input) else { return false };
        match event {
            FormEvent::Pressed(_) if self.page().board().is_ok() => {
                self.refused = false;
                cx.ask(Request::Launch(self.picker.apply(options)));
            }
            FormEvent::Pressed(_) => {
                self.refused = true;
                self.panel().focus_unchosen();
                cx.sound(Cue::Refuse);
            }
            FormEvent::Changed(_) => cx.sound(Cue::Place),
            FormEvent::Used => {}
        }
        true
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect, scene: &Scene) {
        let FieldAreas { field, side, time_bar, .. } = FieldAreas::home(area);
        painter.within(field, |painter| {
            scenery::draw(painter, field, (self.page().style.sky)(painter.theme));
            let sign = if field.height >= 20 { 7 } else { 5 };
            let room = field.height.saturating_sub(sign);
            let gap = u16::from(room > 6);
            let title = if room < 4 { 0 } else { (room - gap).min(field.height / 2).min(22) };
            let [title, _, sign] = ui::stack(field, [title, gap, sign]);
            if !title.is_empty() {
                self.draw_title(painter, title);
            }
            let sign = ui::centered(sign, (field.width - 2).min(48), sign.height);
            self.draw_sign(painter, sign, scene);
        });
        if let Some(limit) = self.page().limit().filter(|_| !time_bar.is_empty()) {
            hud::draw_time_bar(painter, time_bar, limit, limit.max(1));
        }
        self.panel().draw(painter, side, layout::fit(area), scene);
    }

    fn status(&self) -> Status {
        let panel = &self.page().panel;
        let mut hints = panel.form.hints();
        if panel.form.escape().is_none() {
            hints.insert(1, self.picker.hint());
        }
        let time = self.page().limit().map(|limit| format!("Time {}", countdown(limit)));
        Status {
            figures: ["Score 0".into()].into_iter().chain(time).collect(),
            hints,
            escape: panel.form.escape(),
            follows_pointer: panel.controls.shows_cursor,
            ..Status::default()
        }
    }
}
