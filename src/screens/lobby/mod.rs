//! A host's lobby: the open rooms, who is doing what, the latest results, and the ways to play.

mod news;

use std::sync::Arc;

use self::news::Listed;
use super::components::game_tabs::GameTabs;
use crate::{
    engine::Millis,
    multiplayer::{Challenge, LobbyView, NAME_COLUMNS, RoomKind, Visit},
    player::Player,
    screens::screen::{Chrome, Help, Nav, Route, Screen, Typing},
    ui::{
        self, Input, Key, Painter, Rect,
        font::Title,
        widgets::{Buttons, Hint, NameEntry, button},
    },
};

/// A crowd comes and goes too often for every change to be sent to everyone.
const REFRESH: Millis = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Accept,
    Decline,
    Rejoin,
    QuickMatch,
    OpenRoom,
    JoinRoom,
    Challenge,
    Watch,
    Rename,
}

impl Choice {
    fn explanation(self) -> &'static str {
        match self {
            Self::Accept | Self::Decline => "",
            Self::Rejoin => "Your seat is being kept",
            Self::QuickMatch => "Race whoever comes next",
            Self::OpenRoom => "For up to eight friends",
            Self::JoinRoom => "Type its code, or click it",
            Self::Challenge => "Ask one player to race you",
            Self::Watch => "See a player's game, live",
            Self::Rename => "It changes on every board",
        }
    }
}

pub struct Lobby {
    tabs: GameTabs,
    choices: Buttons<Choice>,
    /// A choice that needs a code or a name.
    asking: Option<(Choice, NameEntry)>,
    view: Arc<LobbyView>,
    next_refresh: Millis,
    challenge: Option<Challenge>,
    /// The code of a room in which this key has a seat.
    own_room: Option<String>,
    name: String,
}

impl Lobby {
    pub fn new(game: usize) -> Self {
        let (asking, view, challenge, own_room, name) = Default::default();
        let choices = Buttons::new([("", Choice::QuickMatch)]);
        Self {
            tabs: GameTabs::new(game, Some("Cup")),
            choices,
            asking,
            view,
            next_refresh: 0,
            challenge,
            own_room,
            name,
        }
    }

    fn offer(&mut self) {
        let first = match (&self.challenge, &self.own_room) {
            (Some(_), _) => &[("Accept", Choice::Accept), ("Decline", Choice::Decline)][..],
            (None, Some(_)) => &[("Rejoin your race", Choice::Rejoin)],
            (None, None) => &[],
        };
        let usual = [
            ("Quick match", Choice::QuickMatch),
            ("Create a room", Choice::OpenRoom),
            ("Join a room", Choice::JoinRoom),
            ("Challenge", Choice::Challenge),
            ("Watch", Choice::Watch),
            ("Change name", Choice::Rename),
        ];
        self.choices = Buttons::new(first.iter().copied().chain(usual));
    }

    fn choose(&mut self, choice: Choice, player: &mut Player) -> Result<Nav, String> {
        let games = self.tabs.games();
        let entry = match choice {
            Choice::QuickMatch => {
                return Ok(Nav::Open(Route::NewRoom(RoomKind::QuickMatch, games)));
            }
            Choice::OpenRoom => return Ok(Nav::Open(Route::NewRoom(RoomKind::Open, games))),
            Choice::Rejoin => {
                return self.answer(choice, &self.own_room.clone().unwrap_or_default(), player);
            }
            Choice::Accept => {
                let code = player.challenge.take().map(|taken| taken.code);
                return self.answer(choice, &code.unwrap_or_default(), player);
            }
            Choice::Decline => {
                let challenge = player.challenge.take().zip(player.visit.as_ref());
                challenge.inspect(|(challenge, visit)| visit.decline(challenge));
                return Ok(Nav::Stay);
            }
            Choice::JoinRoom => NameEntry::new("", 4),
            Choice::Rename => NameEntry::new(&self.name, NAME_COLUMNS),
            Choice::Challenge | Choice::Watch => NameEntry::new("", NAME_COLUMNS),
        };
        self.asking = Some((choice, entry));
        Ok(Nav::Stay)
    }

    /// Carries out a choice that needed a name or a room's code.
    fn answer(&mut self, choice: Choice, text: &str, player: &mut Player) -> Result<Nav, String> {
        match choice {
            Choice::Challenge => Ok(Nav::Open(Route::Challenge(text.into(), self.tabs.games()))),
            Choice::Watch => Ok(Nav::Open(Route::Watch(text.into()))),
            Choice::Rename => {
                player.visit.iter().try_for_each(|visit| visit.rename(text))?;
                (self.asking, self.next_refresh) = (None, 0);
                Ok(Nav::Stay)
            }
            _ => Ok(Nav::Open(Route::JoinRoom(text.into()))),
        }
    }

    /// What a click on a list answers: a name is watched, unless one to challenge is being asked for.
    fn clicked(&self, listed: Listed) -> Option<(Choice, String)> {
        let is_challenging = matches!(self.asking, Some((Choice::Challenge, _)));
        Some(match listed {
            Listed::Room(index) => (Choice::JoinRoom, self.view.rooms.get(index)?.code.clone()),
            Listed::Player(index) => {
                let choice = if is_challenging { Choice::Challenge } else { Choice::Watch };
                (choice, self.view.players.get(index)?.0.clone())
            }
        })
    }

    fn draw_choices(&self, painter: &mut Painter, area: Rect) {
        let (theme, rows) = (painter.theme, 2 * self.choices.count() as u16);
        let gap = u16::from(area.height > 28);
        let art =
            Some(area.height - rows - 2 - 2 * gap).filter(|art| *art >= 6).unwrap_or(0).min(16);
        let [icon, _, note, _, choices] = ui::stack(area, [art, gap, 2, gap, rows]);
        match self.tabs.game() {
            _ if art == 0 => {}
            Some(game) => painter.within(icon, |painter| {
                (game.icon)(painter, ui::centered(icon, art * 5 / 2, art), None);
            }),
            None => {
                Title { words: "Cup", colors: &theme.hues(), entrance: None }.draw(painter, icon)
            }
        }
        if let Some(Challenge { from, game, .. }) = &self.challenge {
            let words = format!("{from} challenges you to {}", news::title(*game));
            painter.center_paragraph(note, &words, theme.accent.bold());
        } else {
            painter.center_paragraph(note, self.choices.focused().explanation(), theme.muted);
        }
        let Some((choice, entry)) = &self.asking else {
            return self.choices.draw_column(painter, ui::centered(choices, 22 + 4 * gap, rows));
        };
        let (label, action) = match choice {
            Choice::JoinRoom => ("Room code", "Join"),
            Choice::Rename => ("Your name", "Accept"),
            Choice::Watch => ("Their name", "Watch"),
            _ => ("Their name", "Challenge"),
        };
        entry.draw(painter, ui::row(choices, 1), label);
        let place = ui::centered(ui::rows(choices, 3, 2), 14, 2);
        button(painter, place, action, Some(theme.yellow), Key::Enter);
    }
}

impl Screen for Lobby {
    fn chrome(&self) -> Chrome {
        let hints =
            vec![Hint::keys("←→", "game"), Hint::keys("↑↓", "choose"), Hint::key(Key::Enter, "go")];
        let game = self.tabs.games()[0];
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
        chrome.status.figures = vec![format!("You are {}", self.name)];
        chrome
    }

    fn enter(&mut self, player: &mut Player) {
        self.own_room = player.visit.as_ref().and_then(Visit::own_room).map(|(code, _)| code);
        (self.asking, self.next_refresh) = (None, 0);
        self.offer();
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        self.name = player.name();
        if self.challenge.as_ref().map(|own| &own.code)
            != player.challenge.as_ref().map(|own| &own.code)
        {
            self.challenge.clone_from(&player.challenge);
            // It is on this screen now.
            self.challenge.iter().for_each(|own| player.notices.withdraw(&own.notice()));
            self.offer();
        }
        if let Some(visit) = player.visit.as_ref().filter(|_| player.now >= self.next_refresh) {
            (self.view, self.next_refresh) = (visit.lobby(), player.now + REFRESH);
        }
        Nav::Stay
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let clicked = input.target().and_then(|listed| self.clicked(listed));
        let nav = match (&mut self.asking, input) {
            (None, Input::Key(Key::Esc)) => return Nav::Back,
            (Some(_), Input::Key(Key::Esc)) => {
                self.asking = None;
                return Nav::Stay;
            }
            _ if let Some((choice, text)) = clicked => self.answer(choice, &text, player),
            (Some((choice, entry)), Input::Key(Key::Enter)) if !entry.text().is_empty() => {
                let (choice, text) = (*choice, entry.text().to_owned());
                self.answer(choice, &text, player)
            }
            (Some((_, entry)), _) => {
                entry.input(input);
                return Nav::Stay;
            }
            (None, _) if self.tabs.input(input) => return Nav::Stay,
            (None, _) => match self.choices.input(input) {
                Some(choice) => self.choose(choice, player),
                None => return Nav::Stay,
            },
        };
        player.or_tell(nav).unwrap_or(Nav::Stay)
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        painter.wake_at(self.next_refresh);
        let area = ui::centered(area, 150, 40);
        let [tabs, body] = ui::stack(area, [2, area.height - 2]);
        self.tabs.draw(painter, tabs);
        let left = (area.width * 2 / 5 - 2).min(46);
        let [choices, _, lists] = ui::beside(body, [left, 1, area.width - left - 2]);
        self.draw_choices(painter, choices);
        news::draw(painter, lists, &self.view);
    }
}
