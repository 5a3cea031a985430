//! The lobby's three lists: the open rooms, who is on, and the latest results.

use crate::{
    games,
    multiplayer::{ListedRoom, LobbyView, NAME_COLUMNS, RoomKind, SEATS},
    ui::{
        self, Painter, Rect, Span, Target, text,
        widgets::{card, player_color},
    },
};

/// A clicked row.
#[derive(Clone, Copy)]
pub enum Listed {
    Room(usize),
    Player(usize),
}

/// `None` is a cup.
pub fn title(game: Option<&str>) -> &'static str {
    game.and_then(games::find).map_or("Cup", |game| game.title)
}

pub fn draw(painter: &mut Painter, area: Rect, view: &LobbyView) {
    let [rooms, players, results] = if area.width >= 90 {
        let [rooms, _, below] = ui::stack(area, [area.height * 2 / 5, 1, area.height * 3 / 5 - 1]);
        let [left, _, right] =
            ui::beside(below, [area.width / 2 - 1, 2, area.width - area.width / 2 - 1]);
        [rooms, left, right]
    } else {
        let short = area.height * 3 / 10;
        let [rooms, _, players, _, results] =
            ui::stack(area, [short, 1, area.height - 2 * short - 2, 1, short]);
        [rooms, players, results]
    };
    let empty = "None yet. Create one, and send friends its code.";
    for (index, line) in draw_list(painter, rooms, "Open rooms", empty, view.rooms.len()) {
        draw_room(painter, line, &view.rooms[index]);
        painter.clickable(line, Target::new(Listed::Room(index)));
    }
    let heading = format!("{} on", text::counted(view.online, "player", "players"));
    for (index, line) in draw_list(painter, players, &heading, "", view.players.len()) {
        let (name, doing) = &view.players[index];
        let rest = draw_name(painter, line, name);
        painter.left(rest, doing, painter.theme.muted);
        painter.clickable(line, Target::new(Listed::Player(index)));
    }
    let empty = "None yet. Finish any game to be the first.";
    for (index, line) in draw_list(painter, results, "Latest results", empty, view.results.len()) {
        let (result, theme) = (&view.results[index], painter.theme);
        let (score, game) =
            (result.score.to_string(), format!(" in {}", title(Some(&result.game))));
        let rest = draw_name(painter, line, &result.name);
        painter.spans(
            rest,
            [Span::styled(&score, theme.accent.bold()), Span::styled(&game, theme.muted)],
        );
    }
}

/// Draws a card for `count` things, and returns the line of each that has room on it.
fn draw_list(
    painter: &mut Painter,
    area: Rect,
    heading: &str,
    empty: &str,
    count: usize,
) -> Vec<(usize, Rect)> {
    let (theme, is_tall) = (painter.theme, area.height > 9);
    card(painter, area, theme.surface);
    let top = ui::row(area, is_tall.into());
    painter.spans(ui::indent(top, 1), [Span::styled(format!(" {heading} "), theme.accent.bold())]);
    let inner = ui::rows(ui::inset(area, 2, 1), 2 * u16::from(is_tall), area.height);
    if count == 0 {
        painter.center_paragraph(ui::rows(inner, (inner.height - 1) / 3, 2), empty, theme.muted);
    }
    let pitch = if is_tall && 2 * count <= usize::from(inner.height) + 1 { 2 } else { 1 };
    (0..count).zip(inner.rows().step_by(pitch)).collect()
}

/// Returns the rest of the line.
fn draw_name(painter: &mut Painter, line: Rect, name: &str) -> Rect {
    let width = NAME_COLUMNS as u16 + 1;
    let [chip, _, own, rest] = ui::beside(line, [1, 1, width, line.width - width - 2]);
    painter.fill(chip, player_color(name, painter.theme).solid());
    painter.left(own, name, painter.theme.text.bold());
    rest
}

fn draw_room(painter: &mut Painter, line: Rect, room: &ListedRoom) {
    let (theme, game) = (painter.theme, title(room.game));
    let rest = draw_name(painter, line, &room.names[0]);
    if room.kind == RoomKind::QuickMatch {
        return painter.left(rest, &format!("Race me: {game}"), theme.good);
    }
    let (code, seats) = (format!("{} ", room.code), format!(" {}/{SEATS}", room.names.len()));
    let color = if room.is_racing { theme.warn } else { theme.good };
    painter.spans(
        rest,
        [
            Span::styled(&code, theme.accent.bold()),
            Span::styled(game, theme.text),
            Span::styled(&seats, color),
        ],
    );
    if rest.width >= 62 {
        let [_, places, state] = ui::beside(rest, [rest.width - 34, 24, 10]);
        for index in 0..SEATS {
            let paint = room.names.get(index).map(|name| player_color(name, theme).solid());
            let seat = Rect { width: 2, ..ui::column(places, index, SEATS) };
            painter.fill(seat, paint.unwrap_or(theme.raised.into()));
        }
        painter.right(state, if room.is_racing { "Playing" } else { "Waiting" }, color);
    }
}
