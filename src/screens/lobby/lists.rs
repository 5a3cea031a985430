//! The lobby's three lists: the listed rooms, who is on, and the latest results. A small window
//! shows one at a time.

use std::sync::Arc;

use ratatui::widgets::{Row, Table};

use crate::{
    multiplayer::{ListedRoom, LobbyView, NAME_COLUMNS, RoomKind, SEATS, fit_name},
    player::room::plan,
    ui::{
        self,
        Constraint::{Fill, Length},
        Input, Key, Line, Painter, Rect, Span, Target, Theme, text,
        widgets::{Hint, Paged, card, player_color, tabs},
    },
};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum LobbyList {
    Rooms,
    #[default]
    Players,
    Results,
}

const LISTS: [LobbyList; 3] = [LobbyList::Rooms, LobbyList::Players, LobbyList::Results];

/// A row of a list, as a click names it. It carries its words, since the list may have changed.
#[derive(Clone)]
pub enum Clicked {
    /// By its code.
    Room(String),
    Player(String),
}

/// A name after a chip of its colour, and what is said of it.
struct Item<'a> {
    name: &'a str,
    detail: Line<'a>,
    click: Option<Clicked>,
}

#[derive(Default)]
pub struct Lists {
    pub view: Arc<LobbyView>,
    /// The list that shows where only one does.
    current: LobbyList,
    /// Whether only one list fitted in the last picture.
    hides_two: bool,
    pages: [Paged; 3],
}

impl Lists {
    pub fn show(&mut self, list: LobbyList) {
        self.current = list;
    }

    pub fn hint(&self) -> Option<Hint> {
        self.hides_two.then(|| Hint::key(Key::Tab, "next list"))
    }

    /// Returns whether `input` was for choosing a list or turning its page.
    pub fn input(&mut self, input: &Input) -> bool {
        self.current = match input.target() {
            Some(list) => list,
            None if *input == Key::Tab.into() && self.hides_two => {
                LISTS[(self.current as usize + 1) % LISTS.len()]
            }
            None => {
                let mut is_taken = false;
                for pages in &mut self.pages {
                    is_taken |= pages.input(input);
                }
                return is_taken;
            }
        };
        true
    }

    pub fn draw(&mut self, painter: &mut Painter, area: Rect, shows_all: bool) {
        let theme = painter.theme;
        // The footer of this frame was made for the window's last size.
        if std::mem::replace(&mut self.hides_two, !shows_all) == shows_all {
            painter.animate();
        }
        let online = text::counted(self.view.online, "player", "players");
        if !shows_all {
            card(painter, area, theme.surface);
            let labels = [&format!("Rooms: {}", self.view.rooms.len()), &online, "Results"];
            tabs(painter, area, |index| LISTS[index], &labels, self.current as usize, theme.accent);
            return self.draw_rows(painter, ui::inset(area, 1, 1), self.current);
        }
        let headings = ["Open rooms", &format!("{online} on"), "Latest results"];
        for ((list, place), heading) in LISTS.into_iter().zip(self.places(area)).zip(headings) {
            let is_tall = area.height > 26;
            card(painter, place, theme.surface);
            let title = ui::indent(ui::row(place, is_tall.into()), 1);
            painter.left(title, &format!(" {heading} "), theme.accent.bold());
            let rows = ui::rows(ui::inset(place, 2, 1), 2 * u16::from(is_tall), place.height);
            self.draw_rows(painter, rows, list);
        }
    }

    /// In one column, the players have the rows that the other two lists do not need.
    fn places(&self, area: Rect) -> [Rect; 3] {
        if area.width >= 90 {
            let [rooms, _, below] = ui::stack(area, [Fill(2), Length(1), Fill(3)]);
            let [players, _, results] = ui::beside(below, [Fill(1), Length(2), Fill(1)]);
            return [rooms, players, results];
        }
        let frame = if area.height > 26 { 4 } else { 2 };
        let rows = area.height - 2 - 3 * frame;
        let rooms = (self.view.rooms.len() as u16).clamp(2, rows / 3);
        let most = rows - rooms - 3;
        let count = self.view.players.len() as u16;
        let wanted =
            if count <= most { count } else { count.div_ceil(names_across(area.width - 4)) };
        let players = wanted.clamp(rows / 3, most);
        let bands = [Length(rooms + frame), Length(1), Length(players + frame), Length(1), Fill(1)];
        let [rooms, _, players, _, results] = ui::stack(area, bands);
        [rooms, players, results]
    }

    fn draw_rows(&mut self, painter: &mut Painter, area: Rect, list: LobbyList) {
        let theme = painter.theme;
        let view = self.view.clone();
        let name_width = if area.width < 50 { NAME_COLUMNS as u16 } else { 20 };
        let mut items = items(&view, list, area.width - name_width - 3, theme);
        if items.is_empty() {
            let words = match list {
                LobbyList::Rooms => "None is listed. Create one, or join a friend's by its code.",
                _ => "None yet. Finish any game to be the first.",
            };
            let place = ui::rows(area, area.height.saturating_sub(1) / 3, 2);
            return painter.center_paragraph(place, words, theme.muted);
        }
        let overflows = items.len() > area.height.into();
        if list == LobbyList::Results {
            items.truncate(area.height.into());
        }
        // Players who do not fit in one column are listed in several, by name alone.
        let is_grid = list == LobbyList::Players && overflows;
        let across = if is_grid { names_across(area.width).into() } else { 1 };
        let rows = self.pages[list as usize].rows(painter, area, items.len().div_ceil(across));
        let pitch =
            if 2 * rows.len() <= usize::from(area.height) + 1 && area.height > 8 { 2 } else { 1 };
        for column in 0..across {
            let place = ui::column(Rect { width: area.width + 1, ..area }, column, across);
            let place = Rect { width: place.width - 1, ..place };
            let shown: Vec<&Item> =
                rows.clone().filter_map(|row| items.get(row * across + column)).collect();
            Self::draw_column(painter, place, &shown, (across == 1).then_some(name_width), pitch);
        }
    }

    /// Without a `name_width`, the names have the whole column.
    fn draw_column<'a>(
        painter: &mut Painter,
        area: Rect,
        items: &[&Item<'a>],
        name_width: Option<u16>,
        pitch: u16,
    ) {
        let theme = painter.theme;
        for (item, line) in items.iter().zip(area.rows().step_by(pitch.into())) {
            painter.fill(Rect { width: 1, ..line }, player_color(item.name, theme).solid());
            if let Some(click) = &item.click {
                painter.clickable(line, Target::new(click.clone()));
            }
        }
        let inner = ui::indent(area, 2);
        let columns = name_width.unwrap_or(inner.width);
        let row = |item: &&Item<'a>| {
            let name = Line::styled(fit_name(item.name, columns.into()), theme.text.bold());
            let detail = name_width.map(|_| item.detail.clone());
            Row::new([name].into_iter().chain(detail)).bottom_margin(pitch - 1)
        };
        let widths = [Length(columns)].into_iter().chain(name_width.map(|_| Fill(1)));
        painter.render(Table::new(items.iter().map(row), widths), inner);
    }
}

/// How many names fit side by side, each after its chip.
fn names_across(width: u16) -> u16 {
    (width + 1) / (NAME_COLUMNS as u16 + 3)
}

/// Each one's detail takes at most `width` columns.
fn items<'a>(view: &'a LobbyView, list: LobbyList, width: u16, theme: &Theme) -> Vec<Item<'a>> {
    let room = |room: &'a ListedRoom| Item {
        name: &room.names[0],
        detail: describe_room(room, width, theme),
        click: Some(Clicked::Room(room.code.clone())),
    };
    let player = |(name, doing): &'a (String, &'static str)| Item {
        name,
        detail: Line::styled(*doing, theme.muted),
        click: Some(Clicked::Player(name.clone())),
    };
    let result = |name: &'a str, game: &str, score: String| {
        let game = fitting_title(Some(game), width.saturating_sub(text::width(&score) + 4));
        let detail = Span::styled(score, theme.accent.bold())
            + Span::styled(format!(" in {game}"), theme.muted);
        Item { name, detail, click: None }
    };
    match list {
        LobbyList::Rooms => view.rooms.iter().map(room).collect(),
        LobbyList::Players => view.players.iter().map(player).collect(),
        LobbyList::Results => view
            .results
            .iter()
            .map(|own| result(&own.name, &own.game, own.score.to_string()))
            .collect(),
    }
}

/// Where a game's title is too long, its name on the command line, or else its last word, stands in.
fn fitting_title(game: Option<&str>, width: u16) -> String {
    let title = plan::title(game);
    let last_word = title.rsplit(' ').next().unwrap_or(title);
    text::fitting(width, [title, &text::capitalized(game.unwrap_or(title)), last_word])
}

fn describe_room(room: &ListedRoom, width: u16, theme: &Theme) -> Line<'static> {
    let game = fitting_title(room.game, width - 9);
    if room.kind == RoomKind::QuickMatch {
        return Line::styled(format!("Race me: {game}"), theme.good);
    }
    let color = if room.is_racing { theme.warn } else { theme.good };
    let mut line = Line::from(vec![
        Span::styled(format!("{} ", room.code), theme.accent.bold()),
        Span::styled(game, theme.text),
        Span::styled(format!(" {}/{SEATS}", room.names.len()), color),
    ]);
    if width >= 56 {
        line.push_span(Span::styled(if room.is_racing { " Playing " } else { " Waiting " }, color));
        for name in &room.names {
            line.push_span(Span::styled(" ■", player_color(name, theme)));
        }
    }
    line
}
