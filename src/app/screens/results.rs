//! The end of a game: its score and rank, the name, and what to do next.

use crate::{
    app::{Player, screen::GUARD},
    engine::{Cue, Millis, NAME_LENGTH, Placing, Record},
    games::{Game, Play},
    ui::{
        self, Frame, Input, Key, Rect, effects,
        font::Title,
        text,
        widgets::{Buttons, Hint, NameEntry, toast},
    },
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Again,
    Share,
    Replay,
    Leave,
    /// The name has been accepted, and nothing else.
    Signed,
}

pub struct Results {
    pub record: Record,
    placing: Option<Placing>,
    shown_at: Millis,
    name: Option<NameEntry>,
    buttons: Buttons<Choice>,
}

impl Results {
    /// `lingers` is whether leaving shows the finished game.
    pub fn new(record: Record, lingers: bool, player: &mut Player) -> Self {
        let choices = [
            ("Play again", Choice::Again),
            ("Share", Choice::Share),
            ("Replay", Choice::Replay),
            (if lingers { "Board" } else { "Leave" }, Choice::Leave),
        ];
        let results = Self {
            placing: player.store.placing(&record),
            record,
            shown_at: player.now,
            name: Some(NameEntry::new(&player.name(), NAME_LENGTH)),
            buttons: Buttons::new(choices),
        };
        if results.is_best() {
            player.sound(Cue::Best);
        }
        results
    }

    fn score(&self) -> u32 {
        self.record.result.as_ref().map_or(0, |result| result.outcome.score)
    }

    fn is_best(&self) -> bool {
        self.score() > 0 && self.placing.is_some_and(|placing| placing.rank == 1)
    }

    pub fn is_naming(&self) -> bool {
        self.name.is_some()
    }

    pub fn hints(&self) -> Vec<Hint> {
        if self.is_naming() {
            vec![Hint::keys("A-Z", "type your name"), Hint::key(Key::Enter, "accept")]
        } else {
            vec![
                Hint::keys("←→", "choose"),
                Hint::key(Key::Enter, "go"),
                Hint::key(Key::Char('s'), "share"),
            ]
        }
    }

    /// Accepts the name as it stands.
    pub fn sign(&mut self, player: &mut Player) {
        if let Some(name) = self.name.take().filter(|name| !name.text().is_empty()) {
            player.sign(&mut self.record, name.text());
        }
    }

    pub fn input(&mut self, input: &Input, player: &mut Player) -> Option<Choice> {
        if player.now < self.shown_at + GUARD {
            return None;
        }
        let choice = match (input, &mut self.name) {
            (Input::Key(Key::Esc), _) => Choice::Leave,
            (Input::Target(_), _) => self.buttons.input(input)?,
            (Input::Key(Key::Enter | Key::Tab), Some(_)) => Choice::Signed,
            (_, Some(name)) => {
                name.input(input);
                return None;
            }
            (Input::Key(Key::Char('s')), None) => Choice::Share,
            (_, None) => self.buttons.input(input)?,
        };
        self.sign(player);
        Some(choice)
    }

    pub fn draw(&self, frame: &mut Frame, whole: Rect, game: &Game, play: &dyn Play) {
        let theme = frame.theme;
        let summary = play.summary();
        let won = play.outcome().is_some_and(|outcome| outcome.won);
        if self.is_best() || won {
            effects::confetti(
                frame,
                whole,
                self.shown_at,
                if self.is_best() { 2400 } else { 1400 },
            );
        }
        let (title, details, gap) = if whole.height < 34 { (6, 8, 0) } else { (10, 12, 1) };
        let area = ui::centered(whole, 170, title + details + 8 + 4 * gap);
        let colors =
            if self.is_best() || won { theme.hues().to_vec() } else { vec![(game.color)(theme)] };
        Title { words: &summary.headline, colors: &colors, entrance: Some(self.shown_at) }
            .draw(frame, ui::rows(area, 0, title));
        let standing = ui::rows(area, title + gap, 2);
        match &summary.toast {
            Some(message) => toast(frame, standing, message, theme.green),
            None => frame.center(standing, &summary.headline, theme.muted),
        }
        self.draw_standing(frame, ui::row(standing, 1));
        let middle = ui::rows(area, title + 3 + 2 * gap, details);
        play.draw_details(frame, ui::centered(middle, (area.width - 8).min(100), details));
        let below = ui::rows(area, title + details + 3 + 3 * gap, 5);
        match (&self.name, &self.record.result) {
            (Some(name), _) => name.draw(frame, ui::row(below, 1), "Your name"),
            (None, Some(result)) => {
                frame.center(ui::row(below, 1), &format!("Saved as {}", result.name), theme.muted);
            }
            (None, None) => {}
        }
        self.buttons.draw_row_lit(frame, ui::rows(below, 3, 2), !self.is_naming());
    }

    fn draw_standing(&self, frame: &mut Frame, area: Rect) {
        let theme = frame.theme;
        let score = format!("Score {}", self.score());
        let rank = self
            .placing
            .map_or("Unranked".into(), |Placing { rank, of }| format!("Rank {rank} of {of}"));
        let mode = format!(" · {}", text::capitalized(&self.record.setup.mode));
        let best = if self.is_best() { "   New best!" } else { "" };
        let room = area
            .width
            .saturating_sub(text::width(&score) + text::width(&rank) + best.len() as u16 + 3);
        let mode = if text::width(&mode) <= room { mode } else { String::new() };
        let spans = [
            (&*score, theme.accent.bold()),
            ("   ", theme.text.into()),
            (&rank, theme.text.bold()),
            (&mode, theme.muted.into()),
            (best, theme.good.bold()),
        ];
        frame.center_spans(area, &spans);
    }
}
