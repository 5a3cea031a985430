//! The people in a room: a card for each seat before a race, and a table from then on.

use ratatui::widgets::{Row, Table};

use crate::{
    multiplayer::{NAME_COLUMNS, PlayerId, RoomView, Seat, fit_name},
    player::room::{Attendee, SeatState, Standing},
    screens::components::avatar::draw_avatar,
    ui::{
        self,
        Constraint::{Fill, Length},
        Line, Painter, Rect, Rgb, Style, Theme, text,
        widgets::{Paged, card, distinct_colors},
    },
};

/// The columns of the longest state, which is a reaction.
const STATE_COLUMNS: u16 = 12;

/// Each seat has a colour of its own. A player who has left is faint.
fn seat_color(view: &RoomView, player: &PlayerId, theme: &Theme) -> Rgb {
    let colors = distinct_colors(view.seats.iter().map(|seat| &*seat.name), theme);
    let place = view.seats.iter().position(|seat| seat.player == *player);
    place.map_or(theme.faint, |place| colors[place])
}

fn state_style(state: SeatState, theme: &Theme) -> Style {
    match state {
        SeatState::Left | SeatState::NotReady => theme.muted,
        SeatState::Reacting(_) => theme.accent,
        SeatState::Away | SeatState::Playing => theme.warn,
        SeatState::Ready | SeatState::Done => theme.good,
    }
    .bold()
}

fn name_style(player: &PlayerId, attendee: &Attendee, theme: &Theme) -> Style {
    if player == attendee.me() { theme.accent } else { theme.text }.bold()
}

fn wins(count: u32) -> String {
    if count > 0 { text::counted(count as usize, "win", "wins") } else { String::new() }
}

/// The rows that two columns of cards need for everyone, and for a free seat if there is one.
pub fn compact_card_rows(view: &RoomView) -> u16 {
    let rows = (view.seats.len() + 1).min(view.capacity()).div_ceil(2) as u16;
    rows * if rows > 2 { 2 } else { 4 }
}

pub fn draw_cards(painter: &mut Painter, area: Rect, attendee: &Attendee) {
    let view = &attendee.view;
    let is_narrow = area.width < 76;
    let across = if is_narrow { 2 } else { view.capacity().min(4) };
    let count =
        if is_narrow { (view.seats.len() + 1).min(view.capacity()) } else { view.capacity() };
    let down = count.div_ceil(across) as u16;
    let (width, pitch) = if is_narrow {
        (area.width.min(56), (area.height / down).min(4))
    } else {
        ((area.width / 4 * across as u16).max(56), area.height / 2)
    };
    let area = ui::centered(area, width, pitch * down);
    for index in 0..across * usize::from(down) {
        let row = ui::rows(area, (index / across) as u16 * pitch, pitch);
        let place = ui::column(row, index % across, across);
        let place = Rect { width: place.width - 1, height: pitch - u16::from(pitch > 2), ..place };
        let inner = draw_blank_card(painter, place);
        if let Some(seat) = view.seats.get(index) {
            draw_seat(painter, inner, seat, attendee);
        } else {
            painter.center(ui::centered(inner, inner.width, 1), "Free seat", painter.theme.muted);
        }
    }
}

/// Returns the place for what is on it.
fn draw_blank_card(painter: &mut Painter, area: Rect) -> Rect {
    if area.height <= 3 {
        painter.fill(area, painter.theme.surface);
        return area;
    }
    card(painter, area, painter.theme.surface);
    ui::inset(area, 1, 1)
}

fn draw_seat(painter: &mut Painter, area: Rect, seat: &Seat, attendee: &Attendee) {
    let theme = painter.theme;
    let side = match area.width {
        24.. if area.height >= 6 => 12,
        width => width.saturating_sub(NAME_COLUMNS as u16).min(6),
    };
    let [avatar, words] = ui::beside(area, [side, area.width - side]);
    draw_avatar(painter, avatar, &seat.name, seat_color(&attendee.view, &seat.player, theme));
    let [name, below] = ui::stack(words, [1, 1]);
    let style = name_style(&seat.player, attendee, theme);
    painter.left(name, &fit_name(&seat.name, name.width.into()), style);
    let won = attendee.view.tally(&seat.player).map_or(0, |tally| tally.wins);
    match attendee.state_of(&seat.player) {
        SeatState::NotReady if won > 0 => painter.left(below, &wins(won), theme.muted),
        SeatState::NotReady if seat.player == *attendee.me() => {
            painter.left(below, "You", theme.muted);
        }
        state => painter.left(below, &state.to_string(), state_style(state, theme)),
    }
}

/// Where there are rows to spare, each player has a bar as long as their share of the lead.
pub fn draw_table(
    painter: &mut Painter,
    area: Rect,
    attendee: &Attendee,
    rows: &[Standing],
    pages: &mut Paged,
) {
    let theme = painter.theme;
    let count = rows.len().max(1) as u16;
    let pitch = (area.height / count).clamp(1, 3);
    let area = ui::centered(area, 100, pitch * count);
    let rows = &rows[pages.rows(painter, area, rows.len())];
    let chip_width = if area.width < 60 { 1 } else { 2 };
    let most = rows.iter().map(|row| row.figure).max().unwrap_or(0).max(1);
    for (row, line) in rows.iter().zip(area.rows().step_by(pitch.into())) {
        let color = seat_color(&attendee.view, row.player, theme).solid();
        painter.fill(line, theme.surface);
        painter.fill(Rect { width: chip_width, ..line }, color);
        if pitch > 1 && painter.has_half_blocks() {
            let [x, y, width, thickness] =
                [line.x, line.bottom() * 2, line.width, pitch - 1].map(i32::from);
            let length = f64::from(width) * f64::from(row.figure) / f64::from(most);
            painter.rect(x, y, width, thickness, theme.raised);
            painter.rect(x, y, (length as i32).max(2), thickness, color);
        }
    }
    let inner = ui::indent(Rect { width: area.width + 1 - chip_width, ..area }, chip_width + 1);
    painter.render(table(rows, attendee, inner.width, pitch, theme), inner);
}

/// A narrow table has one column for the state, the note or the wins, whichever a row has first.
fn table(
    rows: &[Standing],
    attendee: &Attendee,
    width: u16,
    pitch: u16,
    theme: &Theme,
) -> Table<'static> {
    let place = |row: &Standing| row.place.map(text::ordinal).unwrap_or_default();
    let figure = |row: &Standing| match (row.place, attendee.shows_points()) {
        (None, _) => String::new(),
        (_, true) => format!("{} {}", row.figure, if row.figure == 1 { "pt " } else { "pts" }),
        (_, false) => row.figure.to_string(),
    };
    let widest = |part: &dyn Fn(&Standing) -> String| {
        rows.iter().map(|row| text::width(&part(row))).max().unwrap_or(0)
    };
    let place_width = widest(&place).max(3);
    let figure_width = widest(&figure).max(6);
    let spare = width - place_width - figure_width - STATE_COLUMNS - 3;
    let name_width = widest(&|row| row.name.into()).max(NAME_COLUMNS as u16).min(spare);
    let note_width = (spare - name_width).saturating_sub(10);
    let is_wide = note_width >= 18;

    let row = |row: &Standing| {
        let style = name_style(row.player, attendee, theme);
        let note = |columns| text::join_fitting(row.note.split(", "), ", ", columns);
        let mut cells = vec![
            Line::styled(place(row), style),
            Line::styled(fit_name(row.name, name_width.into()), style),
            Line::styled(figure(row), style).right_aligned(),
        ];
        if is_wide {
            cells.push(Line::styled(format!(" {}", note(note_width)), theme.muted));
            cells.push(Line::styled(wins(row.wins), theme.text).right_aligned());
        }
        let last = match row.state {
            SeatState::NotReady if !is_wide && row.wins > 0 => {
                Line::styled(wins(row.wins), theme.text)
            }
            SeatState::NotReady if !is_wide => {
                Line::styled(note(STATE_COLUMNS + spare - name_width), theme.muted)
            }
            state => Line::styled(state.to_string(), state_style(state, theme)),
        };
        cells.push(last.right_aligned());
        Row::new(cells).bottom_margin(pitch - 1)
    };
    let rest: &[_] =
        if is_wide { &[Fill(1), Length(7), Length(STATE_COLUMNS)] } else { &[Fill(1)] };
    let widths = [&[Length(place_width), Length(name_width), Length(figure_width)], rest].concat();
    Table::new(rows.iter().map(row), widths)
}
