//! The end of a game: the score counting up, its stars, how it compares, the name, and what next.

use crate::{
    engine::{Cue, Millis, NAME_LENGTH, Placing},
    multiplayer::NAME_COLUMNS,
    player::{
        Player, Rival,
        driver::Driver,
        finish::{self, Finished},
        today::Dailies,
    },
    screens::screen::GUARD,
    ui::{
        self, Input, Key, Painter, Rect, ease, effects,
        font::Title,
        text,
        widgets::{Buttons, Hint, NameEntry, STAR_GAP, stars, toast},
    },
};

const COUNT_UP: Millis = 600;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    NextDaily,
    Again,
    Share,
    Replay,
    Leave,
    /// The name has been accepted, and nothing else.
    Signed,
}

pub struct Results {
    shown_at: Millis,
    /// Whether the game has only just ended, so that its score and stars arrive one by one.
    is_fresh: bool,
    /// The sounds that are still to come, the next one last.
    cues: Vec<(Millis, Cue)>,
    /// How it went against a rival, and whether well.
    verdict: Option<(String, bool)>,
    /// The streak after a daily, and what the next star takes.
    notes: Vec<String>,
    name: Option<NameEntry>,
    is_guest: bool,
    buttons: Buttons<Choice>,
}

fn name_entry(player: &Player) -> NameEntry {
    NameEntry::new(&player.name(), if player.visit.is_some() { NAME_COLUMNS } else { NAME_LENGTH })
}

impl Results {
    pub fn new(
        driver: &Driver,
        finished: &Finished,
        rival: Option<&Rival>,
        dailies: Option<&Dailies>,
        is_fresh: bool,
        player: &Player,
    ) -> Self {
        let (play, score, stars, shown_at) =
            (&driver.play, finished.score(), finished.merit.stars, player.now);
        let lead = dailies
            .map(|dailies| if dailies.next().is_some() { "Next daily" } else { "Share the day" });
        let choices = lead.map(|label| (label, Choice::NextDaily)).into_iter().chain([
            ("Play again", Choice::Again),
            ("Share", Choice::Share),
            ("Replay", Choice::Replay),
            (if play.lingers() { "Board" } else { "Leave" }, Choice::Leave),
        ]);
        let closing =
            [finished.is_best().then_some(Cue::Best), finished.medals.first().map(|_| Cue::Medal)];
        let cues =
            (1..=stars).map(Cue::Star).chain(closing.into_iter().flatten()).filter(|_| is_fresh);
        let mut cues: Vec<_> =
            (0..).map(|turn| shown_at + COUNT_UP + turn * STAR_GAP).zip(cues).collect();
        cues.reverse();
        let streak = dailies.map(|dailies| {
            format!(
                "Streak {} · {}/{} dailies",
                dailies.streak.current,
                dailies.done(),
                dailies.puzzles.len()
            )
        });
        let next_star = play
            .pars()
            .get(usize::from(stars))
            .filter(|par| **par > 1)
            .map(|par| format!("Next star at {par}"));
        let is_asked = is_fresh
            && !player.is_guest()
            && (play.asks_name() || player.store.profile().name.is_empty());
        Self {
            shown_at,
            is_fresh,
            cues,
            verdict: rival.map(|rival| (rival.verdict(score), score > rival.score)),
            notes: streak.into_iter().chain(next_star).collect(),
            name: is_asked.then(|| name_entry(player)),
            is_guest: player.is_guest(),
            buttons: Buttons::new(choices),
        }
    }

    pub fn is_naming(&self) -> bool {
        self.name.is_some()
    }

    pub fn hints(&self) -> Vec<Hint> {
        if self.is_naming() {
            return vec![Hint::keys("A-Z", "type your name"), Hint::key(Key::Enter, "accept")];
        }
        let keys = [('r', "again"), ('s', "share"), ('n', "name")]
            .map(|(key, does)| Hint::key(Key::Char(key), does));
        [Hint::key(Key::Enter, "go")]
            .into_iter()
            .chain(keys.into_iter().take(3 - usize::from(self.is_guest)))
            .collect()
    }

    pub fn tick(&mut self, player: &mut Player) {
        if let Some((_, cue)) = self.cues.pop_if(|(at, _)| *at <= player.now) {
            player.sound(cue);
        }
    }

    /// Only Enter changes a name.
    pub fn input(
        &mut self,
        input: &Input,
        finished: &mut Finished,
        player: &mut Player,
    ) -> Option<Choice> {
        if self.is_fresh && player.now < self.shown_at + GUARD {
            return None;
        }
        let choice = match (input, &mut self.name) {
            (Input::Key(Key::Esc), _) => Choice::Leave,
            (Input::Target(_), _) => self.buttons.input(input)?,
            (Input::Key(Key::Enter), Some(name)) => {
                let name = Some(name.text().to_owned())
                    .filter(|name| !name.is_empty())
                    .unwrap_or_else(|| player.name());
                let signed = finish::sign(&mut finished.record, &name, player);
                player.or_tell(signed);
                Choice::Signed
            }
            (Input::Key(Key::Tab), Some(_)) => Choice::Signed,
            // The last presses of a game played on the digits are not a name.
            (Input::Key(Key::Char('0'..='9')), Some(name)) if name.is_untouched() => return None,
            (_, Some(name)) => {
                name.input(input);
                return None;
            }
            (Input::Key(Key::Char('n')), None) if !self.is_guest => {
                self.name = Some(name_entry(player));
                return None;
            }
            (Input::Key(Key::Char('r')), None) => Choice::Again,
            (Input::Key(Key::Char('s')), None) => Choice::Share,
            (_, None) => self.buttons.input(input)?,
        };
        self.name = None;
        Some(choice)
    }

    pub fn draw(&self, painter: &mut Painter, whole: Rect, driver: &Driver, finished: &Finished) {
        let (theme, summary) = (painter.theme, driver.play.summary());
        let landed = self.shown_at + COUNT_UP + Millis::from(finished.merit.stars) * STAR_GAP;
        if self.is_fresh
            && (finished.is_best() || finished.merit.stars == 3 || summary.toast.is_some())
        {
            effects::confetti(
                painter,
                whole,
                landed - STAR_GAP,
                if finished.is_best() { 2400 } else { 1400 },
            );
        }
        self.cues.iter().for_each(|(at, _)| painter.wake_at(*at));
        let (art, details, gap) = match whole.height {
            ..32 => (6, 8, 0),
            32..42 => (10, 10, 1),
            _ => (14, 12, 1),
        };
        let [top, _, headline, standing, notes, _, middle, _, medal, name, _, buttons] =
            ui::stack(whole, [art, gap, 1, 1, 1, gap, details, gap, 1, 1, 1, 2]);
        self.draw_score(painter, top, driver, finished);
        let news = match (&self.verdict, &summary.toast) {
            (Some((verdict, true)), _) => Some((verdict.as_str(), theme.green)),
            (Some((verdict, false)), _) => Some((verdict.as_str(), theme.orange)),
            (None, Some(message)) => Some((message.as_str(), theme.green)),
            (None, None) => finished.is_best().then_some(("★ Your best yet ★", theme.yellow)),
        };
        if let Some((news, color)) = news {
            let both = format!("{} · {news}", summary.headline);
            let repeats = news.starts_with(summary.headline.trim_end_matches('!'));
            let fits = !repeats && text::width(&both) + 6 <= headline.width;
            toast(painter, headline, if fits { &both } else { news }, color);
        } else {
            painter.center(headline, &summary.headline, theme.muted);
        }
        draw_standing(painter, standing, finished);
        let shared = finished.shared.map(|Placing { rank, of }| {
            format!("No. {rank} of {}", text::counted(of as usize, "player", "players"))
        });
        let mode = driver.game.label(&finished.record.setup.mode);
        painter.center(
            notes,
            &text::join_fitting(
                shared.iter().chain(&self.notes).chain([&mode]),
                " · ",
                notes.width,
            ),
            theme.muted,
        );
        driver
            .play
            .draw_details(painter, ui::centered(middle, (middle.width - 8).min(100), details));
        if let Some(first) = finished.medals.first() {
            let names =
                text::join_fitting(finished.medals.iter().map(|medal| medal.name), ", ", 56);
            let words = if finished.medals.len() == 1 {
                format!("Medal: {names} · {}", first.task)
            } else {
                format!("Medals: {names}")
            };
            toast(
                painter,
                medal,
                &if text::width(&words) + 6 > medal.width {
                    format!("Medal: {names}")
                } else {
                    words
                },
                theme.purple,
            );
        }
        let signed = finished.record.result.as_ref().map_or("", |result| &result.name);
        match &self.name {
            Some(entry) => entry.draw(painter, name, "Your name"),
            None if self.is_guest => painter.center(
                name,
                &format!("Your name is {signed}. A guest's games go when they leave."),
                theme.muted,
            ),
            None => painter.center(name, &format!("Saved as {signed}"), theme.muted),
        }
        self.buttons.draw_row_lit(painter, buttons, !self.is_naming());
    }

    fn draw_score(&self, painter: &mut Painter, area: Rect, driver: &Driver, finished: &Finished) {
        let (theme, score) = (painter.theme, finished.score());
        let counted =
            if self.is_fresh { ease::out(painter.progress(self.shown_at, COUNT_UP)) } else { 1.0 };
        let colors = if finished.is_best() {
            theme.hues().to_vec()
        } else {
            vec![(driver.game.color)(theme)]
        };
        let (words, star) = (score.to_string(), area.height * 3 / 2 + 1);
        let title = Title { words: &words, colors: &colors, entrance: None };
        let width = title.width(painter, Rect { width: area.width - 3 * star - 6, ..area });
        let [digits, _, earned] = ui::beside(area, [width, 4, 3 * star]);
        let shown = format!("{:>1$}", (f64::from(score) * f64::from(counted)).round(), words.len())
            .replace(' ', "_");
        Title { words: &shown, ..title }.draw(painter, digits);
        stars(
            painter,
            earned,
            finished.merit.stars,
            self.is_fresh.then_some(self.shown_at + COUNT_UP),
        );
    }
}

fn draw_standing(painter: &mut Painter, area: Rect, finished: &Finished) {
    let (theme, score) = (painter.theme, finished.score());
    let rank = finished
        .placing
        .map_or("Unranked".into(), |Placing { rank, of }| format!("Rank {rank} of {of}"));
    let (gap, color) = match finished.to_beat {
        Some(best) if score > best => {
            let lead = if finished.is_best() { "New best! " } else { "" };
            (format!("{lead}{} above your best", score - best), theme.good)
        }
        Some(best) if score < best => {
            (format!("{} below your best of {best}", best - score), theme.text)
        }
        _ if finished.is_best() => ("New best!".into(), theme.good),
        Some(_) => ("Level with your best".into(), theme.text),
        None => (String::new(), theme.text),
    };
    let (score, gap) = (format!("Score {score}   "), format!("   {gap}"));
    let spans = [
        (&*score, theme.accent.bold()),
        (&rank, theme.text.bold()),
        (gap.trim_end(), color.into()),
    ];
    painter.center_spans(area, &spans);
}
