//! The main menu: the logo, Today, a card for each game, and the way to everything else.

mod page;

use super::{
    components::game_tabs::GameTab,
    screen::{Chrome, Help, Nav, Route, Screen},
};
use crate::{
    engine::Millis,
    game::{Game, Opening},
    games,
    player::{Effect, Player, today::Dailies},
    ui::{
        Fit, Input, Key, Painter, Rect,
        widgets::{Buttons, Hint, cycle},
    },
};

const TODAY: Key = Key::Char('t');
const PLAYERS: Key = Key::Char('p');
const COLOUR_CHECK: Key = Key::Char('c');
/// What the profile calls the offer of a colour check, which is made once.
const COLOUR_TOPIC: &str = "colour check";

#[derive(Clone, Copy)]
enum Page {
    Lobby,
    Leaders,
    Scores,
    Players,
    Settings,
    About,
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Band {
    Today,
    Games,
    Pages,
}

/// What a game's card says under its title.
#[derive(Clone, Copy)]
struct Badge {
    best: Option<u32>,
    /// Whether the card opens a game in progress.
    in_progress: bool,
}

pub struct Menu {
    band: Band,
    selected: usize,
    selected_at: Option<Millis>,
    pages: Buttons<Page>,
    badges: Vec<Badge>,
    dailies: Dailies,
    /// On a host, who the player is there.
    name: Option<String>,
    is_guest: bool,
    /// Whether others play at this computer too.
    has_family: bool,
    offers_colour_check: bool,
    opened_at: Option<Millis>,
    /// The size class of the window that it was last drawn in.
    fit: Fit,
}

impl Menu {
    pub fn new(player: &Player) -> Self {
        let shared = [("Lobby", Page::Lobby), ("Leaders", Page::Leaders)];
        let players = player.household.as_ref().map(|_| ("Players", Page::Players));
        let own = [("Settings", Page::Settings), ("About", Page::About), ("Quit", Page::Quit)];
        let shared = shared.into_iter().filter(|_| player.is_hosted());
        let pages =
            Buttons::new(shared.chain([("Scores", Page::Scores)]).chain(players).chain(own));
        Self {
            band: Band::Today,
            selected: 0,
            selected_at: None,
            pages,
            badges: Vec::new(),
            dailies: Dailies::default(),
            name: None,
            is_guest: player.is_guest(),
            has_family: false,
            offers_colour_check: false,
            opened_at: None,
            fit: Fit::Full,
        }
    }

    /// Whether the games stand in a column, where Up and Down choose among them.
    fn is_column(&self) -> bool {
        self.fit == Fit::Narrow
    }

    fn play(&mut self, index: usize) -> Nav {
        let Some(game) = games::ALL.get(index) else { return Nav::Stay };
        self.selected = index;
        self.band = Band::Games;
        Nav::Open(Route::Game(game))
    }

    fn open(&self, page: Page, player: &mut Player) -> Nav {
        Nav::Open(match page {
            Page::Lobby => Route::Lobby(self.selected),
            Page::Leaders => Route::Leaders(self.selected),
            Page::Scores => Route::Scores(self.selected),
            Page::Players => Route::Players,
            Page::Settings => Route::Settings,
            Page::About => Route::About,
            Page::Quit => {
                player.effects.push(Effect::Quit);
                return Nav::Stay;
            }
        })
    }

    fn badge(&self, game: &Game, player: &mut Player) -> Badge {
        let best = player.store.scores().standings(game.id, player.calendar.today()).best();
        // A game that opens on its daily does not offer a practice round's save.
        let in_progress = if matches!(game.opening, Opening::Direct) {
            let mut puzzles = self.dailies.puzzles.iter();
            puzzles.any(|puzzle| puzzle.game.id == game.id && puzzle.is_in_progress())
        } else {
            player.store.has_save(game.id)
        };
        Badge { best, in_progress }
    }
}

impl Screen for Menu {
    fn chrome(&self, _: Fit) -> Chrome {
        let mut hints = vec![
            Hint::keys("←↑↓→", "choose"),
            Hint::key(Key::Enter, if self.band == Band::Games { "play" } else { "open" }),
            Hint::keys(format!("1-{}", games::ALL.len()), "play"),
            Hint::key(TODAY, "today"),
        ];
        hints.extend(self.has_family.then(|| Hint::key(PLAYERS, "players")));
        let mut chrome = Chrome::menu("Blockcade", hints);
        chrome.status.figures.extend(self.name.iter().map(|name| format!("You are {name}")));
        let game = games::ALL[self.selected];
        Chrome { help: Help::Lesson(game, &game.modes[0]), escape: None, ..chrome }
    }

    fn enter(&mut self, player: &mut Player) {
        // The store has only just been read when the arcade opens on the menu.
        if player.now > 0 {
            player.store.refresh();
        }
        self.dailies = player.dailies(player.calendar.today());
        self.has_family = player.family().is_some();
        self.badges = games::ALL.iter().map(|game| self.badge(game, player)).collect();
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        self.name = player.public_name();
        if self.dailies.date != player.calendar.today() {
            self.enter(player);
        }
        self.offers_colour_check |=
            player.settings.colours_are_guessed() && !player.has_seen(COLOUR_TOPIC);
        Nav::Stay
    }

    fn after_frame(&mut self, player: &mut Player) {
        if self.offers_colour_check && !player.has_seen(COLOUR_TOPIC) {
            player.note_seen(COLOUR_TOPIC);
        }
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        const BANDS: [Band; 3] = [Band::Today, Band::Games, Band::Pages];
        let count = games::ALL.len();
        match (input, self.band) {
            _ if let Some(GameTab(index)) = input.target() => return self.play(index),
            (&Input::Key(Key::Char(digit @ '1'..='9')), _) => {
                return self.play(digit as usize - '1' as usize);
            }
            (&Input::Key(TODAY), _) | (Input::Key(Key::Enter | Key::Char(' ')), Band::Today) => {
                return Nav::Open(Route::Today(None));
            }
            (&Input::Key(PLAYERS), _) if player.household.is_some() => {
                return Nav::Open(Route::Players);
            }
            (&Input::Key(COLOUR_CHECK), _) if std::mem::take(&mut self.offers_colour_check) => {
                return Nav::Open(Route::ColourCheck);
            }
            (Input::Key(Key::Enter | Key::Char(' ')), Band::Games) => {
                return self.play(self.selected);
            }
            (Input::Key(Key::Down), Band::Games)
                if self.is_column() && self.selected + 1 < count =>
            {
                self.selected += 1;
            }
            (Input::Key(Key::Up), Band::Games) if self.is_column() && self.selected > 0 => {
                self.selected -= 1;
            }
            (Input::Key(Key::Down | Key::Tab), band) => {
                self.band = BANDS[cycle::next(band as usize, BANDS.len())];
            }
            (Input::Key(Key::Up | Key::BackTab), band) => {
                self.band = BANDS[cycle::previous(band as usize, BANDS.len())];
            }
            (Input::Key(Key::Left | Key::Right), Band::Today) => self.band = Band::Games,
            (Input::Key(Key::Left), Band::Games) => {
                self.selected = cycle::previous(self.selected, count);
            }
            (Input::Key(Key::Right), Band::Games) => {
                self.selected = cycle::next(self.selected, count);
            }
            _ => return self.pages.input(input).map_or(Nav::Stay, |page| self.open(page, player)),
        }
        self.selected_at = Some(player.now);
        Nav::Stay
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        self.draw_page(painter, area);
    }
}
