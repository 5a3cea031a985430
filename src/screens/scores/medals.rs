//! The page of Scores with the medals earned, the progress towards the rest, and lifetime figures.

use crate::{
    games,
    player::{
        Player,
        medals::{self, Earning},
    },
    store::ARCADE_STREAK,
    ui::{
        self, Input, Painter, Rect, Rgb, Span, Target, Theme, chart, text,
        widgets::{self, cycle},
    },
};

const COLUMN_WIDTH: u16 = 26;

#[derive(Clone, Copy)]
struct MedalAt(usize);

pub struct Medals {
    all: Vec<Earning>,
    /// The most important figures first.
    lifetime: [String; 4],
    selected: usize,
}

impl Medals {
    pub fn load(player: &mut Player) -> Self {
        let today = player.calendar.today();
        let summaries: Vec<_> = games::ALL.iter().map(|game| player.store.game(game.id)).collect();
        let minutes = summaries.iter().map(|game| game.millis).sum::<u64>() / 60_000;
        let lifetime = [
            text::counted(player.store.scores().games as usize, "game", "games"),
            text::counted(summaries.iter().map(|game| game.stars as usize).sum(), "star", "stars"),
            format!("{} h {} min played", minutes / 60, minutes % 60),
            format!("best streak {}", player.store.scores().streak(ARCADE_STREAK, today).best),
        ];
        Self { all: medals::all(&mut player.store, today), lifetime, selected: 0 }
    }

    pub fn input(&mut self, input: &Input) {
        let clicked = input.target().map(|MedalAt(index)| index);
        let moved = cycle::by_key_or_wheel(self.selected, self.all.len(), input);
        self.selected = clicked.or(moved).unwrap_or(self.selected);
    }

    fn draw_medal(&self, painter: &mut Painter, place: Rect, index: usize) {
        let theme = painter.theme;
        let earning = &self.all[index];
        let line = ui::row(place, 0);
        let goal = earning.medal.goal;
        let style = if earning.is_earned() {
            painter.fill(line, color(earning, theme).solid());
            theme.ink.bold()
        } else {
            painter.fill(line, if index == self.selected { theme.raised } else { theme.surface });
            theme.text.into()
        };
        let mark = if index == self.selected { '>' } else { ' ' };
        let state = if earning.is_earned() {
            "★ ".into()
        } else {
            format!("{}% ", u64::from(earning.progress) * 100 / u64::from(goal.max(1)))
        };
        let name = format!("{mark}{}", earning.medal.name);
        painter.left(line, &(text::pad(&name, line.width - text::width(&state)) + &state), style);
        if place.height > 1 {
            painter.left(ui::indent(ui::row(place, 1), 1), earning.medal.task, theme.muted);
        }
        painter.clickable(place, Target::new(MedalAt(index)));
        if index == self.selected {
            painter.focus(line);
        }
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let columns = (area.width / COLUMN_WIDTH).clamp(1, 3);
        let all_rows = self.all.len().div_ceil(columns.into()) as u16;
        let pitch = if area.width >= 3 * 52 {
            (area.height.saturating_sub(12) / all_rows).clamp(1, 3)
        } else {
            1
        };
        let width = if pitch > 1 { 52 } else { (area.width / columns).min(36) };
        let gap = u16::from(area.height >= 20);
        let art = match area.height.saturating_sub(all_rows * pitch) {
            12.. => 8,
            _ if area.height < 12 => 3,
            _ => 5,
        };
        let rows = all_rows.min(area.height.saturating_sub(2 + 2 * gap + art));
        let page = ui::centered(area, (columns * width).max(38), area.height);
        let [count, lifetime, _, grid, _, chosen] =
            ui::stack(page, [1, 1, gap, rows * pitch, gap, art]);
        let earned = self.all.iter().filter(|earning| earning.is_earned()).count();
        painter.center(
            count,
            &format!("{earned} of {} medals", self.all.len()),
            theme.accent.bold(),
        );
        let figures = text::join_fitting(&self.lifetime, " · ", lifetime.width);
        painter.center(lifetime, &figures, theme.muted);
        let shown = ui::visible(all_rows.into(), rows, self.selected % usize::from(all_rows));
        for index in 0..self.all.len() {
            let row = index % usize::from(all_rows);
            if shown.contains(&row) {
                let column = ui::column(grid, index / usize::from(all_rows), columns.into());
                let column = Rect { width: column.width - 1, ..column };
                let place = ui::rows(column, (row - shown.start) as u16 * pitch, pitch.min(2));
                self.draw_medal(painter, place, index);
            }
        }
        draw_chosen(painter, chosen, &self.all[self.selected]);
    }
}

fn color(earning: &Earning, theme: &Theme) -> Rgb {
    earning.game.map_or(theme.yellow, |game| (game.color)(theme))
}

fn draw_chosen(painter: &mut Painter, area: Rect, earning: &Earning) {
    let theme = painter.theme;
    let Earning { game, medal, progress } = earning;
    let has_art = area.width >= 76 && area.height >= 5;
    let widths = if has_art { [area.height * 2, 2, 64] } else { [0, 0, area.width.min(64)] };
    let [art, _, words] = ui::beside(area, widths);
    if has_art {
        widgets::medal(painter, art, earning.is_earned().then(|| color(earning, theme)));
    }
    let task_rows = text::height(medal.task, words.width);
    let [name, task, figure, bar] =
        ui::stack(words, [1, task_rows, 1, (area.height > task_rows + 2).into()]);
    let owner = format!(" · {}", game.map_or("Blockcade", |game| game.title));
    let title = Span::styled(medal.name, theme.accent.bold());
    painter.spans(name, [title, Span::styled(owner, theme.muted)]);
    painter.paragraph(task, medal.task, theme.text.bold());
    let done =
        if earning.is_earned() { "Earned".into() } else { format!("{progress} of {}", medal.goal) };
    painter.left(figure, &done, theme.muted);
    let bar = Rect { width: bar.width.min(40), ..bar };
    painter.fill(bar, theme.raised.tone(1));
    chart::bar(painter, bar, *progress as f32 / medal.goal as f32, theme.green);
}
