//! How the results look.

use super::{COUNT_UP, Results, is_new_best};
use crate::{
    engine::{Millis, Placing},
    game::{Headline, stars_text},
    player::{driver::Driver, finish::Finished},
    ui::{
        self, Fit, Painter, Rect, Rgb, Span, Theme, ease, effects, font, text,
        widgets::{STAR_GAP, stars, toast},
    },
};

/// In fewer rows, a game does not draw its details.
const LEAST_DETAILS: u16 = 4;

impl Results {
    pub fn draw(&self, painter: &mut Painter, whole: Rect, driver: &Driver, finished: &Finished) {
        let theme = painter.theme;
        let summary = driver.play.summary();
        self.celebrate(painter, whole, finished, summary.toast.is_some());
        let fit = Fit::of(whole);
        let lines = if fit == Fit::Narrow { 2 } else { 1 };
        let (news, color) = self.headline(&summary, finished, whole.width, theme);
        let news_rows = text::height(&news, whole.width - 6);
        let streak = u16::from(self.streak.is_some());
        let medal = u16::from(fit == Fit::Full || !finished.medals.is_empty());
        let buttons = self.buttons.row_count(whole.width);
        let needed = news_rows + lines + streak + medal + 1;
        // The notes share the streak's row where the game's own details need theirs.
        let is_tight =
            fit == Fit::Short && streak > 0 && whole.height == needed + buttons + LEAST_DETAILS;
        let notes = u16::from(!is_tight);
        let words = needed + notes;
        let (art, details, gap, buttons) = match (fit, whole.height) {
            (Fit::Full, 42..) => (14, 12, 1, 2),
            (Fit::Full, 32..) => (10, 10, 1, 2),
            (Fit::Full, _) => (6, 8, 0, 2),
            _ => {
                let room = whole.height.saturating_sub(words + buttons);
                let art = [6, 4].into_iter().find(|art| room >= art + 3 + lines).unwrap_or(0);
                (art, (room - art).min(8), 0, buttons)
            }
        };
        let margin =
            u16::from(fit == Fit::Full && whole.height > art + details + words + 3 * gap + 2);
        let heights = [
            art, gap, news_rows, lines, notes, streak, gap, details, gap, medal, 1, margin, buttons,
        ];
        let [top, _, headline, standing, notes, streak, _, middle, _, medal, name, _, buttons] =
            ui::stack(whole, heights);
        if art > 0 {
            self.draw_score(painter, top, driver, finished);
        }
        match color {
            Some(color) => toast(painter, headline, &news, color),
            None => painter.center(headline, &news, theme.muted),
        }
        draw_standing(painter, standing, finished, art == 0);
        if is_tight {
            let words =
                text::join_fitting(self.streak.iter().chain(&self.notes), " · ", whole.width);
            painter.center(streak, &words, theme.accent);
        } else {
            self.draw_notes(painter, notes, driver, finished);
            self.streak
                .as_ref()
                .inspect(|words| painter.center_paragraph(streak, words, theme.accent));
        }
        if details >= LEAST_DETAILS {
            let margin = if fit == Fit::Narrow { 2 } else { 8 };
            let place = ui::centered(middle, (middle.width - margin).min(100), details);
            driver.play.draw_details(painter, place);
        }
        draw_medals(painter, medal, finished);
        self.draw_name(painter, name, finished);
        self.buttons.draw_row_lit(painter, buttons, !self.is_naming());
    }

    fn celebrate(&self, painter: &mut Painter, area: Rect, finished: &Finished, has_won: bool) {
        let stars = finished.merit.stars;
        let is_best = is_new_best(finished);
        if self.is_fresh && (is_best || stars == 3 || has_won) {
            let landed = self.shown_at + COUNT_UP + Millis::from(stars) * STAR_GAP;
            effects::confetti(painter, area, landed - STAR_GAP, if is_best { 2400 } else { 1400 });
        }
        self.cues.iter().for_each(|(at, _)| painter.wake_at(*at));
        self.guarded_until.inspect(|until| painter.wake_at(*until));
    }

    /// What matters most about the game, and the colour of its strip if it deserves one.
    fn headline(
        &self,
        summary: &Headline,
        finished: &Finished,
        columns: u16,
        theme: &Theme,
    ) -> (String, Option<Rgb>) {
        let (news, color) = match (&self.verdict, &summary.toast) {
            (Some((verdict, true)), _) => (verdict, theme.green),
            (Some((verdict, false)), _) => (verdict, theme.orange),
            (None, Some(message)) => (message, theme.green),
            (None, None) => {
                return (summary.headline.clone(), is_new_best(finished).then_some(theme.yellow));
            }
        };
        let both = format!("{} · {news}", summary.headline);
        let repeats = news.starts_with(summary.headline.trim_end_matches('!'));
        let fits = !repeats && text::width(&both) + 6 <= columns;
        (if fits { both } else { news.clone() }, Some(color))
    }

    fn draw_notes(&self, painter: &mut Painter, area: Rect, driver: &Driver, finished: &Finished) {
        let shared = finished.shared.map(|Placing { rank, of }| {
            format!("No. {rank} of {}", text::counted(of as usize, "player", "players"))
        });
        let label = driver.game.label(&finished.record.setup.board);
        let notes =
            text::join_fitting(shared.iter().chain(&self.notes).chain([&label]), " · ", area.width);
        painter.center(area, &notes, painter.theme.muted);
    }

    fn draw_name(&self, painter: &mut Painter, area: Rect, finished: &Finished) {
        let signed = finished.record.result.as_ref().map_or("", |result| &result.name);
        let words = match &self.name {
            Some(entry) => return entry.draw(painter, area, "Your name"),
            None if self.is_guest => {
                let parts =
                    [&format!("Your name is {signed}."), "A guest's games go when they leave."];
                text::join_fitting(parts, " ", area.width)
            }
            None => format!("Saved as {signed}"),
        };
        painter.center(area, &words, painter.theme.muted);
    }

    fn draw_score(&self, painter: &mut Painter, area: Rect, driver: &Driver, finished: &Finished) {
        let theme = painter.theme;
        let score = finished.score();
        let counted =
            if self.is_fresh { ease::out(painter.progress(self.shown_at, COUNT_UP)) } else { 1.0 };
        let colors = if is_new_best(finished) {
            theme.hues().to_vec()
        } else {
            vec![(driver.game.color)(theme)]
        };
        let words = score.to_string();
        let is_narrow = area.width < 80;
        let star = if is_narrow { 8 } else { (area.height * 3 / 2 + 1).max(8) };
        let room = area.width.saturating_sub(3 * star + if is_narrow { 0 } else { 6 });
        let width = font::title_width(painter, Rect { width: room, ..area }, &words).min(room);
        let gap = if is_narrow { u16::from(width < room) } else { 4 };
        let [digits, _, earned] = ui::beside(area, [width, gap, 3 * star]);
        let shown =
            format!("{:_>1$}", (f64::from(score) * f64::from(counted)).round(), words.len());
        font::title(painter, digits, &shown, &colors, None);
        let since = self.is_fresh.then_some(self.shown_at + COUNT_UP);
        stars(painter, earned, finished.merit.stars, since);
    }
}

/// The score and the rank, then how it compares: on the same row, or on a second if there is one.
fn draw_standing(painter: &mut Painter, area: Rect, finished: &Finished, with_stars: bool) {
    let theme = painter.theme;
    let score = finished.score();
    let rank = match finished.placing {
        Some(Placing { rank, of }) => format!("Rank {rank} of {of}"),
        None if finished.record.setup.ranked && score == 0 => "No rank".into(),
        None => "Unranked".into(),
    };
    let (comparison, color) = match finished.to_beat {
        Some(best) if score > best => {
            let lead = if finished.is_best() { "New best! " } else { "" };
            (format!("{lead}{} above your best", score - best), theme.good)
        }
        Some(best) if score < best => {
            (format!("{} below your best of {best}", best - score), theme.text)
        }
        _ if is_new_best(finished) => ("New best!".into(), theme.good),
        Some(_) => ("Level with your best".into(), theme.text),
        None if finished.is_best() => ("A first score to beat".into(), theme.text),
        None => (String::new(), theme.text),
    };
    let stars = if with_stars {
        stars_text(finished.merit.stars, painter.look.ascii) + " "
    } else {
        String::new()
    };
    let mut spans = vec![
        Span::styled(format!("{stars}Score {score}   "), theme.accent.bold()),
        Span::styled(rank, theme.text.bold()),
    ];
    if area.height > 1 {
        painter.center(ui::row(area, 1), &comparison, color);
    } else if !comparison.is_empty() {
        spans.push(Span::styled(format!("   {comparison}"), color));
    }
    painter.center_spans(area, spans);
}

fn draw_medals(painter: &mut Painter, area: Rect, finished: &Finished) {
    let room = area.width.saturating_sub(6);
    let words = match &finished.medals[..] {
        [] => return,
        [only] => text::join_fitting([&format!("Medal: {}", only.name), only.task], " · ", room),
        several => {
            let names = several.iter().map(|medal| medal.name);
            format!("Medals: {}", text::join_fitting(names, ", ", room.saturating_sub(8)))
        }
    };
    toast(painter, area, &words, painter.theme.purple);
}
