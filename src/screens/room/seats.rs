//! The people in a room: a card for each seat before a race, and a lane for each racer from then on.

use super::{Phase, RoomScreen};
use crate::screens::components::avatar::draw_avatar;
use crate::{
    engine::clock,
    multiplayer::{NAME_COLUMNS, Place, PlayerId, Race, SEATS, Seat},
    ui::{
        self, Painter, Rect, Rgb, Span, Theme, text,
        widgets::{card, distinct_colors},
    },
};

/// A word on how a seat stands. Without one, its player has left.
fn state(seat: Option<&Seat>, theme: &Theme) -> (String, Rgb) {
    match seat {
        None => ("Left".into(), theme.muted),
        Some(Seat { reaction: Some((reaction, _)), .. }) => (reaction.to_string(), theme.accent),
        Some(seat) if !seat.is_present() => ("Away".into(), theme.warn),
        Some(seat) if seat.ready => ("Ready".into(), theme.good),
        Some(_) => (String::new(), theme.text),
    }
}

/// One row of the standings.
struct Lane<'a> {
    player: &'a PlayerId,
    name: &'a str,
    /// `None` for someone who has not raced.
    place: Option<usize>,
    /// What the order goes by.
    figure: u32,
    note: String,
}

impl<'a> Lane<'a> {
    fn of_race(Place { place, racer }: Place<'a>) -> Self {
        let note = match racer.finished.filter(|_| racer.progress.score > 0) {
            Some((outcome, _)) if outcome.won => format!("won in {}", clock(outcome.millis)),
            _ => racer.progress.note.clone(),
        };
        let (player, name) = (&racer.player, &*racer.name);
        Self { player, name, place: Some(place), figure: racer.progress.score, note }
    }
}

impl RoomScreen {
    /// No two seats have the same. One who has left has none.
    fn color_of(&self, player: &PlayerId, theme: &Theme) -> Rgb {
        let seats = &self.view.seats;
        let colors = distinct_colors(seats.iter().map(|seat| &*seat.name), theme);
        seats.iter().position(|seat| seat.player == *player).map_or(theme.faint, |at| colors[at])
    }

    pub(super) fn draw_seats(&self, painter: &mut Painter, area: Rect) {
        match self.view.race.as_ref().filter(|_| self.phase() != Phase::Countdown) {
            Some(race) => self.draw_lanes(painter, area, &self.lanes(race)),
            None => self.draw_cards(painter, area),
        }
    }

    fn draw_cards(&self, painter: &mut Painter, area: Rect) {
        let (count, height) = (self.view.capacity(), area.height / 2);
        let (across, down) = (count.min(SEATS / 2), count.div_ceil(SEATS / 2) as u16);
        let area = ui::centered(area, (area.width / 4 * across as u16).max(56), height * down);
        for index in 0..count {
            let row = ui::rows(area, (index / across) as u16 * height, height);
            let place = ui::column(row, index % across, across);
            let place = Rect { width: place.width - 1, height: height - 1, ..place };
            self.draw_card(painter, place, self.view.seats.get(index));
        }
    }

    fn draw_card(&self, painter: &mut Painter, area: Rect, seat: Option<&Seat>) {
        let theme = painter.theme;
        let is_tall = area.height > 3;
        if is_tall {
            card(painter, area, theme.surface);
        } else {
            painter.fill(area, theme.surface);
        }
        let inner = ui::inset(area, is_tall.into(), is_tall.into());
        let Some(seat) = seat else {
            return painter.center(ui::centered(inner, inner.width, 1), "Free seat", theme.muted);
        };
        let side = match inner.width {
            24.. if inner.height >= 6 => 12,
            width => width.saturating_sub(NAME_COLUMNS as u16).min(6),
        };
        let [avatar, words] = ui::beside(inner, [side, inner.width - side]);
        draw_avatar(painter, avatar, &seat.name, self.color_of(&seat.player, theme));
        let [name, below] = ui::stack(words, [1, 1]);
        let is_own = seat.player == self.me;
        painter.left(name, &seat.name, if is_own { theme.accent } else { theme.text }.bold());
        let wins = self.view.tally(&seat.player).map_or(0, |tally| tally.wins as usize);
        match state(Some(seat), theme) {
            (words, color) if !words.is_empty() => painter.left(below, &words, color.bold()),
            _ if wins > 0 => painter.left(below, &text::counted(wins, "win", "wins"), theme.muted),
            _ if is_own => painter.left(below, "You", theme.muted),
            _ => {}
        }
    }

    /// Whether the lanes are a cup's table rather than one race.
    fn shows_points(&self) -> bool {
        self.view.is_cup() && !self.view.is_racing()
    }

    /// Everyone with a seat, and as many as fit of those who have left.
    fn lanes<'a>(&'a self, race: &'a Race) -> Vec<Lane<'a>> {
        let (view, places) = (&self.view, race.places());
        let mut lanes: Vec<Lane> = if self.shows_points() {
            let lanes = view.tallies.iter().map(|tally| {
                let ahead = view.tallies.iter().filter(|other| other.points > tally.points).count();
                let last = places.iter().find(|place| place.racer.player == tally.player);
                let note =
                    last.map_or("sat this round out".into(), |Place { place, racer }| match racer
                        .progress
                        .score
                    {
                        0 => "no score".into(),
                        score => format!("{} with {score}", text::ordinal(*place)),
                    });
                let (player, name) = (&tally.player, &*tally.name);
                Lane { player, name, place: Some(ahead + 1), figure: tally.points, note }
            });
            lanes.collect()
        } else {
            places.iter().copied().map(Lane::of_race).collect()
        };
        for Seat { player, name, .. } in &view.seats {
            if lanes.iter().all(|lane| lane.player != player) {
                lanes.push(Lane { player, name, place: None, figure: 0, note: String::new() });
            }
        }
        while lanes.len() > SEATS
            && let Some(last) = lanes.iter().rposition(|lane| view.seat(lane.player).is_none())
        {
            lanes.remove(last);
        }
        lanes
    }

    fn draw_lanes(&self, painter: &mut Painter, area: Rect, lanes: &[Lane]) {
        let count = lanes.len().max(1) as u16;
        let pitch = (area.height / count).clamp(1, 3);
        let area = ui::centered(area, 100, pitch * count);
        let most = lanes.iter().map(|lane| lane.figure).max().unwrap_or(0).max(1);
        for (index, lane) in (0..).zip(lanes) {
            let line = ui::row(area, index * pitch);
            self.draw_lane(painter, line, lane);
            if pitch > 1 && painter.has_half_blocks() {
                let (x, y, width) =
                    (line.x.into(), i32::from(line.bottom()) * 2, line.width.into());
                let (length, thickness) = (
                    f64::from(width) * f64::from(lane.figure) / f64::from(most),
                    i32::from(pitch) - 1,
                );
                let color = self.color_of(lane.player, painter.theme).solid();
                painter.rect(x, y, width, thickness, painter.theme.raised);
                painter.rect(x, y, (length as i32).max(2), thickness, color);
            }
        }
    }

    fn draw_lane(&self, painter: &mut Painter, line: Rect, lane: &Lane) {
        let (theme, name_width) = (painter.theme, NAME_COLUMNS as u16 + 1);
        let [chip, place, name, figure, note, wins, standing] =
            ui::beside(line, [2, 5, name_width, 7, line.width - name_width - 36, 8, 14]);
        painter.fill(line, theme.surface);
        painter.fill(chip, self.color_of(lane.player, theme).solid());
        let pen = if *lane.player == self.me { theme.accent } else { theme.text }.bold();
        painter.left(name, lane.name, pen);
        if let Some(rank) = lane.place {
            let unit = match (self.shows_points(), lane.figure) {
                (false, _) => "",
                (true, 1) => " pt ",
                (true, _) => " pts",
            };
            painter.center(place, &text::ordinal(rank), pen);
            painter.right(figure, &format!("{}{unit}", lane.figure), pen);
        }
        let words = text::join_fitting(lane.note.split(", "), ", ", note.width - 2);
        painter.spans(ui::indent(note, 2), [Span::styled(&words, theme.muted)]);
        let won = self.view.tally(lane.player).map_or(0, |tally| tally.wins as usize);
        if won > 0 {
            painter.right(wins, &text::counted(won, "win", "wins"), theme.text);
        }
        let racer = self.view.running_race().and_then(|race| race.racer(lane.player));
        let (words, color) = match (state(self.view.seat(lane.player), theme), racer) {
            ((words, _), Some(racer)) if words.is_empty() && racer.is_running() => {
                ("Playing".into(), theme.warn)
            }
            ((words, _), Some(_)) if words.is_empty() => ("Done".into(), theme.good),
            (state, _) => state,
        };
        painter.right(standing, &format!("{words} "), color.bold());
    }
}
