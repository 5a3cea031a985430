//! A host's lobby: the ways to play, the listed rooms, who is doing what, and the latest results.

mod lists;

use self::lists::{Clicked, Lists, LobbyList};
use super::{
    components::{game_card::draw_icon, game_tabs::GameTabs},
    screen::{Chrome, Help, Nav, Route, Screen, Typing},
};
use crate::{
    engine::Millis,
    multiplayer::{Challenge, NAME_COLUMNS},
    player::{
        Player,
        room::{Entrance, plan},
    },
    ui::{
        self,
        Constraint::{Fill, Length},
        Fit, Input, Key, Painter, Rect, font,
        widgets::{Buttons, Hint, NameEntry, button},
    },
};

/// How often the lists are read again. A crowd changes too often to send everyone each change.
const REFRESH: Millis = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Accept,
    Decline,
    Rejoin,
    QuickMatch,
    CreateRoom,
    Ask(Question),
}

/// A choice that needs a code or a name.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    Join,
    Challenge,
    Watch,
    Rename,
}

const USUAL: [(&str, Choice); 6] = [
    ("Quick match", Choice::QuickMatch),
    ("Create a room", Choice::CreateRoom),
    ("Join a room", Choice::Ask(Question::Join)),
    ("Challenge", Choice::Ask(Question::Challenge)),
    ("Watch", Choice::Ask(Question::Watch)),
    ("Change name", Choice::Ask(Question::Rename)),
];

impl Choice {
    fn explanation(self) -> &'static str {
        match self {
            Self::Accept | Self::Decline => "",
            Self::Rejoin => "Your seat is being kept",
            Self::QuickMatch => "Race whoever comes next",
            Self::CreateRoom => "Private, for up to eight",
            Self::Ask(Question::Join) => "Type its code, or click it",
            Self::Ask(Question::Challenge) => "Ask one player to race you",
            Self::Ask(Question::Watch) => "See a player's game, live",
            Self::Ask(Question::Rename) => "It changes on every board",
        }
    }
}

pub struct LobbyScreen {
    tabs: GameTabs,
    choices: Buttons<Choice>,
    asking: Option<(Question, NameEntry)>,
    lists: Lists,
    next_refresh: Millis,
    challenge: Option<Challenge>,
    /// The code of a room in which this key has a seat.
    own_room: Option<String>,
    name: String,
}

impl LobbyScreen {
    pub fn new(game: usize) -> Self {
        Self {
            tabs: GameTabs::new(game, "Cup"),
            choices: Buttons::new(USUAL),
            asking: None,
            lists: Lists::default(),
            next_refresh: 0,
            challenge: None,
            own_room: None,
            name: String::new(),
        }
    }

    fn offer_choices(&mut self) {
        let first = match (&self.challenge, &self.own_room) {
            (Some(_), _) => &[("Accept", Choice::Accept), ("Decline", Choice::Decline)][..],
            (None, Some(_)) => &[("Rejoin your race", Choice::Rejoin)],
            (None, None) => &[],
        };
        self.choices = Buttons::new(first.iter().copied().chain(USUAL));
    }

    fn choose(&mut self, choice: Choice, player: &mut Player) -> Option<Route> {
        let entrance = match choice {
            Choice::QuickMatch => Entrance::QuickMatch(self.tabs.games()),
            Choice::CreateRoom => Entrance::Create(self.tabs.games()),
            Choice::Rejoin => Entrance::Join(self.own_room.clone()?),
            Choice::Accept => Entrance::Join(player.challenge.take()?.code),
            Choice::Decline => {
                player.decline_challenge();
                return None;
            }
            Choice::Ask(question) => {
                self.ask(question);
                return None;
            }
        };
        Some(Route::Room(entrance))
    }

    fn ask(&mut self, question: Question) {
        let entry = match question {
            Question::Join => NameEntry::new("", 4),
            Question::Rename => NameEntry::new(&self.name, NAME_COLUMNS),
            Question::Challenge | Question::Watch => NameEntry::new("", NAME_COLUMNS),
        };
        let list = if question == Question::Join { LobbyList::Rooms } else { LobbyList::Players };
        self.lists.show(list);
        self.asking = Some((question, entry));
    }

    fn answer(&mut self, question: Question, text: String, player: &mut Player) -> Option<Route> {
        match question {
            Question::Join => Some(Route::Room(Entrance::Join(text))),
            Question::Challenge => Some(Route::Room(Entrance::Challenge(text, self.tabs.games()))),
            Question::Watch => Some(Route::Watch(text)),
            Question::Rename => {
                let renamed = player.accept_name(&text);
                player.or_tell(renamed)?;
                self.asking = None;
                self.next_refresh = 0;
                None
            }
        }
    }

    /// A clicked name is watched, unless one to challenge is being asked for.
    fn click(&mut self, clicked: Clicked, player: &mut Player) -> Option<Route> {
        match (clicked, &self.asking) {
            (Clicked::Room(code), _) => self.answer(Question::Join, code, player),
            (Clicked::Player(name), Some((Question::Challenge, _))) => {
                self.answer(Question::Challenge, name, player)
            }
            (Clicked::Player(name), _) => self.answer(Question::Watch, name, player),
        }
    }

    /// The rows that the buttons take, `across` to a row.
    fn button_rows(&self, across: usize) -> u16 {
        2 * self.choices.count().div_ceil(across) as u16
    }

    /// The game's picture has the rows that the words and the buttons leave.
    fn draw_choices(&self, painter: &mut Painter, area: Rect, across: usize) {
        let theme = painter.theme;
        let gap = u16::from(area.height > 28);
        let note_rows = if self.challenge.is_some() || across == 1 { 2 } else { 1 };
        let rows = self.button_rows(across).min(area.height - note_rows);
        let spare = area.height.saturating_sub(rows + note_rows + 2 * gap);
        let art = if spare >= 6 { spare.min(16) } else { 0 };
        let [icon, _, note, _, choices] = ui::stack(area, [art, gap, note_rows, gap, rows]);
        match self.tabs.game() {
            _ if art == 0 => {}
            Some(game) => painter.within(icon, |painter| draw_icon(painter, icon, game)),
            None => font::title(painter, icon, "Cup", &theme.hues(), None),
        }
        if let Some(Challenge { from, game, .. }) = &self.challenge {
            let words = format!("{from} challenges you to {}", plan::title(*game));
            painter.center_paragraph(note, &words, theme.accent.bold());
        } else {
            painter.center(note, self.choices.focused().explanation(), theme.muted);
        }
        let Some((question, entry)) = &self.asking else {
            let width = if across == 1 { 22 + 4 * gap } else { 44 };
            return self.choices.draw_grid(painter, ui::centered(choices, width, rows), across);
        };
        let (label, action) = match question {
            Question::Join => ("Room code", "Join"),
            Question::Rename => ("Your name", "Accept"),
            Question::Watch => ("Their name", "Watch"),
            Question::Challenge => ("Their name", "Challenge"),
        };
        entry.draw(painter, ui::row(choices, 1), label);
        let accept = ui::centered(ui::rows(choices, 3, 2), 14, 2);
        button(painter, accept, action, Some(theme.yellow), Key::Enter);
    }
}

impl Screen for LobbyScreen {
    fn chrome(&self, _: Fit) -> Chrome {
        let game = self.tabs.games()[0];
        let hints =
            vec![Hint::keys("←→", "game"), Hint::keys("↑↓", "choose"), Hint::key(Key::Enter, "go")];
        let mut chrome = match self.asking {
            Some(_) => Chrome {
                typing: Typing::Text,
                escape: Some("cancel"),
                ..Chrome::menu("Lobby", vec![Hint::key(Key::Enter, "accept")])
            },
            None => Chrome {
                help: Help::Lesson(game, game.mode(&game.race_options())),
                ..Chrome::menu("Lobby", hints)
            },
        };
        chrome.status.hints.extend(self.lists.hint());
        chrome.status.figures = vec![format!("You are {}", self.name)];
        chrome
    }

    fn enter(&mut self, player: &mut Player) {
        self.own_room = player.own_room();
        self.asking = None;
        self.next_refresh = 0;
        self.offer_choices();
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        self.name = player.name();
        if self.challenge.as_ref().map(|own| &own.code)
            != player.challenge.as_ref().map(|own| &own.code)
        {
            self.challenge.clone_from(&player.challenge);
            // The challenge is on this screen now, so its notice can go.
            self.challenge.iter().for_each(|own| player.notices.withdraw(&own.notice()));
            self.offer_choices();
        }
        if player.now >= self.next_refresh
            && let Ok(view) = player.lobby()
        {
            self.lists.view = view;
            self.next_refresh = player.now + REFRESH;
        }
        Nav::Stay
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let route = match (&mut self.asking, input) {
            (None, Input::Key(Key::Esc)) => return Nav::Back,
            (Some(_), Input::Key(Key::Esc)) => {
                self.asking = None;
                None
            }
            _ if let Some(clicked) = input.target() => self.click(clicked, player),
            _ if self.lists.input(input) => None,
            (Some((question, entry)), Input::Key(Key::Enter)) if !entry.text().is_empty() => {
                let question = *question;
                let text = entry.text().to_owned();
                self.answer(question, text, player)
            }
            (Some((_, entry)), Input::Key(_) | Input::Paste(_)) => {
                entry.input(input);
                None
            }
            _ if self.tabs.input(input) => None,
            _ => self.choices.input(input).and_then(|choice| self.choose(choice, player)),
        };
        route.map_or(Nav::Stay, Nav::Open)
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        painter.wake_at(self.next_refresh);
        let fit = Fit::of(area);
        let is_roomy = fit != Fit::Narrow && area.height >= 20;
        let area = ui::centered(area, 150, 40);
        let [tabs, body] = ui::stack(area, [Length(1 + u16::from(area.height >= 18)), Fill(1)]);
        self.tabs.draw(painter, tabs);
        let [choices, lists] = if fit == Fit::Narrow {
            let words = 1 + u16::from(self.challenge.is_some());
            let art = if body.height >= 28 { 7 } else { 0 };
            let rows = (art + words + self.button_rows(2)).min(body.height - 5);
            let body = ui::centered(body, (body.width - 2).min(60), body.height);
            ui::stack(body, [Length(rows), Fill(1)])
        } else {
            let left = if is_roomy { (area.width * 2 / 5 - 2).min(46) } else { 39 };
            let [choices, _, lists, _] =
                ui::beside(body, [Length(left), Length(1), Fill(1), Length(1)]);
            [choices, lists]
        };
        self.draw_choices(painter, choices, if is_roomy { 1 } else { 2 });
        self.lists.draw(painter, lists, is_roomy);
    }
}
