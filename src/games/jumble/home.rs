//! The home screen: the title, a mode, that mode's own choices, and the word lists.

use super::{
    GAME, art,
    grid::Grid,
    language::english,
    level_cards::{LevelCards, UNTIMED},
    list_chooser::{self, ListChooser},
    mode_panel::{ModePanel, PanelEvent},
    scenery,
    tile::ON_PAPER,
    tower::TowerPanel,
};
use crate::{
    engine::{Millis, Options},
    game::{Context, Home, ModePicker, Request, Scene, Status},
    ui::{
        self,
        Constraint::{Fill, Length},
        Fit, Input, Key, Painter, Rect, Span, font, text,
        widgets::Hint,
    },
};

/// Makes a mode's panel from the options to show.
type MakePanel = fn(&Options) -> Box<dyn ModePanel>;

/// One for each of the game's modes, in their order.
const PANELS: &[MakePanel] = &[LevelCards::boxed, LevelCards::boxed, TowerPanel::boxed];

pub struct JumbleHome {
    picker: ModePicker,
    panel: Box<dyn ModePanel>,
    /// What the panels have shown so far, so that a choice outlasts a look at another mode.
    choices: Options,
    lists: ListChooser,
    shown_at: Option<Millis>,
}

impl JumbleHome {
    pub fn new(options: &Options) -> Self {
        let picker = ModePicker::new(&GAME, options);
        Self {
            picker,
            panel: PANELS[picker.chosen](options),
            choices: options.clone(),
            lists: ListChooser::new(options),
            shown_at: None,
        }
    }

    fn draw_name(&mut self, painter: &mut Painter, paper: Rect, title: Rect) {
        let since = *self.shown_at.get_or_insert(painter.now);
        scenery::paper(painter, paper);
        let grid = Grid::new(ui::inset(paper, paper.width / 14, 0), "jumble".len());
        let place = |slot| grid.spot(slot, 4);
        painter.within(paper, |painter| {
            art::drop_in(painter, "jumble", &english::alphabet(), place, ON_PAPER, since);
        });
        if !title.is_empty() {
            font::title(painter, title, "Word Quest", &[painter.theme.yellow], Some(since));
        }
    }

    /// The clock's switch and the word lists, side by side.
    fn draw_settings(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let mut settings = Vec::new();
        if let Some(is_on) = self.panel.untimed() {
            let mark = Span::styled(if is_on { "[x] " } else { "[ ] " }, theme.accent.bold());
            let mut spans = vec![mark, Span::styled("Untimed", theme.text)];
            if area.width > 60 || !self.lists.is_offered() {
                spans.push(Span::styled(" · unranked", theme.muted));
            }
            settings.push((spans, UNTIMED));
        }
        if self.lists.is_offered() {
            let chosen = text::shortened(&self.lists.summary(), area.width / 2 - 4);
            let spans = vec![
                Span::styled("Words: ", theme.text),
                Span::styled(chosen, theme.accent.bold()),
            ];
            settings.push((spans, list_chooser::OPEN));
        }
        let width = |spans: &[Span]| spans.iter().map(Span::width).sum::<usize>() as u16;
        let widths: Vec<u16> = settings.iter().map(|(spans, _)| width(spans)).collect();
        if !widths.is_empty() {
            for ((spans, key), (_, place)) in
                settings.into_iter().zip(ui::scrolled(area, &widths, 4, 0))
            {
                painter.spans(place, spans);
                painter.clickable(place, key);
            }
        }
    }
}

impl Home for JumbleHome {
    fn input(&mut self, input: &Input, cx: &mut Context) -> bool {
        if self.lists.input(input) {
            return true;
        }
        if self.picker.input(input) {
            self.choices = self.picker.apply(self.choices.clone().overlaid(&self.panel.options()));
            self.panel = PANELS[self.picker.chosen](&self.choices);
            return true;
        }
        let reaction = self.panel.input(input);
        if reaction == PanelEvent::Start {
            let options = self.panel.options().overlaid(self.lists.options());
            cx.ask(Request::Launch(self.picker.apply(options)));
        }
        reaction != PanelEvent::Ignored
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect, scene: &Scene) {
        self.lists.offer(&scene.word_lists);
        let is_tall = area.height >= 40;
        let (title_rows, about_rows, panel_rows) = match Fit::of(area) {
            Fit::Narrow if area.height >= 26 => (3, 2, 11),
            Fit::Narrow => (0, 2, 7),
            Fit::Short if area.height >= 20 => (6, 1, 6),
            Fit::Short => (0, 1, if area.height >= 13 { 6 } else { 4 }),
            Fit::Full if is_tall => (10, 1, 8),
            Fit::Full => (6, 1, if area.height >= 24 { 6 } else { 4 }),
        };
        let gap = u16::from(is_tall);
        let margin = u16::from(Fit::of(area) == Fit::Full);
        let heights = [title_rows, 1 + gap, gap, about_rows, margin, panel_rows, margin, 1];
        let needed: u16 = heights.iter().sum::<u16>() + 2 * gap;
        let spare = area.height.saturating_sub(needed);
        // Without a title, a row parts the paper from the modes where one can be spared.
        let paper_rows = (spare - u16::from(title_rows == 0 && spare > 3)).min(area.height / 2);
        let [paper, below] = ui::stack(area, [Length(paper_rows), Fill(1)]);
        let [title, picker, _, about, _, panel, _, settings] = ui::stack(below, heights);
        self.draw_name(painter, paper, title);
        if self.lists.is_open() {
            return self.lists.draw(painter, picker.union(settings));
        }
        self.picker.draw(painter, picker);
        painter.center_paragraph(ui::inset(about, 1, 0), self.panel.about(), painter.theme.muted);
        let panel = ui::centered(panel, area.width.saturating_sub(2).min(102), panel.height);
        self.panel.draw(painter, panel, scene, &self.lists.chosen());
        self.draw_settings(painter, settings);
    }

    fn status(&self) -> Status {
        if self.lists.is_open() {
            return Status { hints: ListChooser::hints(), ..Status::default() };
        }
        let mut hints = vec![Hint::key(Key::Enter, "play")];
        hints.extend(self.panel.hints());
        hints.push(self.picker.hint());
        hints.extend(self.panel.untimed().map(|_| Hint::key(UNTIMED, "untimed")));
        hints.extend(self.lists.is_offered().then(|| Hint::key(list_chooser::OPEN, "words")));
        Status { hints, takes_digits: true, ..Status::default() }
    }
}
