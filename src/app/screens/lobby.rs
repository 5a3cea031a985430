//! A host's lobby: the open rooms, who is doing what, the latest results, and the ways to play.

use std::sync::Arc;

use super::{game_tabs::GameTabs, open::one, room::RoomScreen, watch::Watch};
use crate::{
    app::{
        Player,
        screen::{Chrome, Help, Nav, Screen, Screens, Typing},
    },
    engine::Millis,
    games::{self, Game},
    host::{Challenge, LobbyView, NAME_COLUMNS, RoomKind, SEATS},
    ui::{
        self, Frame, Input, Key, Rect, Rgb, Target, text,
        widgets::{Buttons, Hint, NameEntry, button, card, player_color},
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

#[derive(Clone, Copy)]
enum Listed {
    Room(usize),
    Player(usize),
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

    fn games(&self) -> &'static [&'static Game] {
        games::ALL.get(self.tabs.current..=self.tabs.current).unwrap_or(games::ALL)
    }

    /// `typed` is the code or name, for a choice that needs one.
    fn act(
        &mut self,
        choice: Choice,
        typed: Option<&str>,
        player: &mut Player,
    ) -> Result<Screens, String> {
        let room = match (choice, typed) {
            (Choice::QuickMatch, _) => RoomScreen::open(RoomKind::QuickMatch, self.games(), player),
            (Choice::OpenRoom, _) => RoomScreen::open(RoomKind::Open, self.games(), player),
            (Choice::Rejoin, _) => {
                RoomScreen::join(self.own_room.as_deref().unwrap_or_default(), true, player)
            }
            (Choice::Accept, _) => RoomScreen::join(
                &player.challenge.take().map(|taken| taken.code).unwrap_or_default(),
                true,
                player,
            ),
            (Choice::JoinRoom, Some(code)) => RoomScreen::join(code, true, player),
            (Choice::Challenge, Some(name)) => RoomScreen::challenge(name, self.games()[0], player),
            (Choice::Watch, Some(name)) => return Watch::open(name, player),
            (Choice::Decline, _) => {
                player
                    .challenge
                    .take()
                    .zip(player.visit.as_ref())
                    .inspect(|(challenge, visit)| visit.decline(challenge));
                return Ok(Vec::new());
            }
            (Choice::Rename, Some(name)) => {
                player.visit.iter().try_for_each(|visit| visit.rename(name))?;
                self.asking = None;
                return Ok(Vec::new());
            }
            (_, None) => {
                let (text, length) = if choice == Choice::JoinRoom {
                    ("", 4)
                } else {
                    (if choice == Choice::Rename { &*self.name } else { "" }, NAME_COLUMNS)
                };
                self.asking = Some((choice, NameEntry::new(text, length)));
                return Ok(Vec::new());
            }
        };
        room.map(one)
    }

    fn draw_choices(&self, frame: &mut Frame, area: Rect) {
        let (theme, rows) = (frame.theme, 2 * self.choices.count() as u16);
        let art = area.height.saturating_sub(rows + 2).min(16);
        let [icon, note, choices] = ui::stack(area, [art, 2, rows]);
        if art >= 6 {
            let game = self.games()[0];
            frame.within(icon, |frame| {
                (game.icon)(frame, ui::centered(icon, art * 5 / 2, art), None)
            });
        }
        if let Some(Challenge { from, game, .. }) = &self.challenge {
            let title = games::find(game).map_or("", |game| game.title);
            frame.center_paragraph(
                note,
                &format!("{from} challenges you to {title}"),
                theme.accent.bold(),
            );
        }
        let Some((choice, entry)) = &self.asking else {
            return self.choices.draw_column(frame, ui::centered(choices, 22, rows));
        };
        let (label, action) = match choice {
            Choice::JoinRoom => ("Room code", "Join"),
            Choice::Rename => ("Your name", "Accept"),
            Choice::Watch => ("Their name", "Watch"),
            _ => ("Their name", "Challenge"),
        };
        entry.draw(frame, ui::row(choices, 1), label);
        button(
            frame,
            ui::centered(ui::rows(choices, 3, 2), 14, 2),
            action,
            Some(theme.yellow),
            Key::Enter,
        );
    }

    fn draw_news(&self, frame: &mut Frame, area: Rect) {
        let (theme, view) = (frame.theme, &self.view);
        let title = |id: &str| games::find(id).map_or("", |game| game.title);
        let short = area.height * 3 / 10;
        let [rooms, players, results] = ui::stack(area, [short, area.height - 2 * short, short]);
        let listed = view.rooms.iter().enumerate().map(|(index, room)| {
            let game = room.game.map_or("Cup", title);
            let words = match (&room.kind, room.is_racing) {
                (RoomKind::QuickMatch, _) => format!("Race me: {game}"),
                (_, is_racing) => format!(
                    "{} {game} {}/{SEATS}{}",
                    room.code,
                    room.seated,
                    if is_racing { " on" } else { "" }
                ),
            };
            (&*room.chooser, words, theme.good, Some(Listed::Room(index)))
        });
        draw_list(frame, rooms, "Open rooms", "None yet. Create one!", listed);
        let listed = view.players.iter().enumerate();
        let listed = listed.map(|(index, (name, doing))| {
            (&**name, doing.replace("Blockcade", "Menu"), theme.muted, Some(Listed::Player(index)))
        });
        draw_list(
            frame,
            players,
            &format!("{} on", text::counted(view.online, "player", "players")),
            "",
            listed,
        );
        let listed = view.results.iter().map(|result| {
            (
                &*result.name,
                format!("{} in {}", result.score, title(&result.game)),
                theme.muted,
                None,
            )
        });
        draw_list(frame, results, "Latest results", "None yet. Be the first!", listed);
    }
}

/// A card of names, each with a few words and perhaps something to click.
fn draw_list<'a>(
    frame: &mut Frame,
    area: Rect,
    heading: &str,
    empty: &str,
    rows: impl ExactSizeIterator<Item = (&'a str, String, Rgb, Option<Listed>)>,
) {
    let theme = frame.theme;
    let area = ui::rows(area, 0, area.height - u16::from(area.height > 7));
    card(frame, area, theme.surface);
    frame.spans(area, 1, &[(&format!(" {heading} "), theme.accent.bold())]);
    let inner = ui::inset(area, 2, 1);
    if rows.len() == 0 {
        frame.left(inner, empty, theme.muted);
    }
    for (line, (name, words, color, target)) in inner.rows().zip(rows) {
        frame.fill(Rect { width: 1, ..line }, player_color(name, theme).solid());
        frame.spans(
            line,
            2,
            &[
                (&text::pad(name, NAME_COLUMNS as u16 + 1), theme.text.bold()),
                (&words, color.into()),
            ],
        );
        target.into_iter().for_each(|target| frame.clickable(line, Target::new(target)));
    }
}

impl Screen for Lobby {
    fn chrome(&self) -> Chrome {
        let hints =
            vec![Hint::keys("←→", "game"), Hint::keys("↑↓", "choose"), Hint::key(Key::Enter, "go")];
        let mut chrome = match self.asking {
            Some(_) => Chrome {
                typing: Typing::Text,
                escape: Some("cancel"),
                ..Chrome::menu("Lobby", vec![Hint::key(Key::Enter, "accept")])
            },
            None => Chrome {
                help: Help::Lesson(self.games()[0], false),
                ..Chrome::menu("Lobby", hints)
            },
        };
        chrome.status.figures = vec![format!("You are {}", self.name)];
        chrome
    }

    fn enter(&mut self, player: &mut Player) {
        self.own_room =
            player.visit.as_ref().and_then(|visit| visit.own_room()).map(|(code, _)| code);
        (self.asking, self.next_refresh) = (None, 0);
        self.offer();
        self.tick(player);
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        self.name = player.name();
        if self.challenge.as_ref().map(|own| &own.code)
            != player.challenge.as_ref().map(|own| &own.code)
        {
            self.challenge.clone_from(&player.challenge);
            self.offer();
        }
        if let Some(visit) = player.visit.as_ref().filter(|_| player.now >= self.next_refresh) {
            (self.view, self.next_refresh) = (visit.lobby(), player.now + REFRESH);
        }
        Nav::Stay
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let (choice, typed) = match (&mut self.asking, input, input.target()) {
            (None, Input::Key(Key::Esc), _) => return Nav::BACK,
            (Some(_), Input::Key(Key::Esc), _) => {
                self.asking = None;
                return Nav::Stay;
            }
            (_, _, Some(Listed::Room(index))) => {
                (Choice::JoinRoom, self.view.rooms.get(index).map(|room| room.code.clone()))
            }
            (asking, _, Some(Listed::Player(index))) => {
                let choice = if matches!(asking, Some((Choice::Challenge, _))) {
                    Choice::Challenge
                } else {
                    Choice::Watch
                };
                (choice, self.view.players.get(index).map(|(name, _)| name.clone()))
            }
            (Some((choice, entry)), Input::Key(Key::Enter), _) => {
                (*choice, Some(entry.text().to_owned()))
            }
            (Some((_, entry)), ..) => {
                entry.input(input);
                return Nav::Stay;
            }
            (None, ..)
                if !self.tabs.input(input)
                    && let Some(choice) = self.choices.input(input) =>
            {
                (choice, None)
            }
            (None, ..) => return Nav::Stay,
        };
        let screens = self.act(choice, typed.as_deref(), player);
        Nav::push(player.or_tell(screens).unwrap_or_default())
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect) {
        frame.wake_at(self.next_refresh);
        let area = ui::centered(area, 130, 44);
        let [tabs, body] = ui::stack(area, [2, area.height - 2]);
        self.tabs.draw(frame, tabs);
        let left = area.width * 2 / 5 - 2;
        let [choices, news] = ui::beside(body, [left, area.width - left - 1]);
        self.draw_choices(frame, choices);
        self.draw_news(frame, news);
    }
}
