//! The front door: the logo, Today, a card for each game, and the way to everything else.

use super::{
    about::About,
    colours::{self, ColourCheck},
    game_tabs::GameTab,
    leaders::Leaders,
    lobby::Lobby,
    open,
    scores::Scores,
    settings::SettingsScreen,
    today::{CardArt, Chosen, Today, draw_game_card},
};
use crate::{
    engine::{Millis, Options},
    game::{Game, Opening},
    games,
    player::{
        Effect, Player,
        today::{Dailies, PuzzleState},
    },
    screens::screen::{Chrome, Help, Nav, Screen},
    ui::{
        self, Input, Key, Painter, Rect, Still, Target,
        font::Title,
        text,
        widgets::{Buttons, Hint, slab},
    },
};

const TODAY: Key = Key::Char('t');
const COLOUR_CHECK: Key = Key::Char('c');

#[derive(Clone, Copy)]
enum Page {
    Lobby,
    Leaders,
    Scores,
    Settings,
    About,
    Quit,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Today,
    Games,
    Pages,
}

pub struct Menu {
    row: Row,
    selected: usize,
    selected_at: Option<Millis>,
    pages: Buttons<Page>,
    /// Each game's best score, and whether its card opens a game in progress.
    badges: Vec<(Option<u32>, bool)>,
    dailies: Dailies,
    /// On a host, who the player is there.
    name: Option<String>,
    is_guest: bool,
    offers_colour_check: bool,
    opened_at: Option<Millis>,
    logo: Still<()>,
    cards: Vec<CardArt>,
    /// The first picture does not wait for the folders of saves to be listed.
    has_drawn: bool,
}

impl Menu {
    pub fn new(player: &Player) -> Self {
        let shared = [("Lobby", Page::Lobby), ("Leaders", Page::Leaders)];
        let own = [
            ("Scores", Page::Scores),
            ("Settings", Page::Settings),
            ("About", Page::About),
            ("Quit", Page::Quit),
        ];
        let pages = Buttons::new(shared.into_iter().filter(|_| player.visit.is_some()).chain(own));
        let (badges, dailies, name, selected_at, opened_at) = Default::default();
        Self {
            row: Row::Today,
            selected: 0,
            selected_at,
            pages,
            badges,
            dailies,
            name,
            is_guest: player.is_guest(),
            offers_colour_check: false,
            opened_at,
            logo: Still::default(),
            cards: games::ALL.iter().map(|_| CardArt::default()).collect(),
            has_drawn: false,
        }
    }

    fn play(&mut self, index: usize, player: &mut Player) -> Nav {
        let Some(game) = games::ALL.get(index) else { return Nav::Stay };
        (self.selected, self.row) = (index, Row::Games);
        Nav::push(open::game(game, &Options::default(), None, player))
    }

    fn badge(&self, game: &Game, player: &Player) -> (Option<u32>, bool) {
        let best = player
            .store
            .scores()
            .boards
            .iter()
            .filter(|board| board.game == game.id)
            .filter_map(|board| board.top.first());
        let has_begun_daily = || {
            self.dailies.puzzles.iter().any(|puzzle| {
                puzzle.game.id == game.id && matches!(puzzle.stage, PuzzleState::InProgress)
            })
        };
        // Only what the card opens: a daily game's practice round is not that.
        let in_progress = if matches!(game.opening, Opening::Direct) {
            has_begun_daily()
        } else {
            self.has_drawn && player.store.has_save(game.id)
        };
        (best.map(|entry| entry.score).max(), in_progress)
    }

    fn draw_today(&self, painter: &mut Painter, area: Rect) {
        let (theme, dailies, is_chosen) = (painter.theme, &self.dailies, self.row == Row::Today);
        let (done, count) = (dailies.done(), dailies.puzzles.len());
        let begun =
            dailies.puzzles.iter().find(|puzzle| matches!(puzzle.stage, PuzzleState::InProgress));
        let state = match (begun, done) {
            (Some(puzzle), _) => format!("{}: in progress", puzzle.game.title),
            (None, 0) => format!("{count} dailies waiting for you"),
            (None, _) => format!(
                "{done}/{count} played · {}",
                text::counted(dailies.stars() as usize, "star", "stars")
            ),
        };
        let (streak, line) = (
            format!("Streak {}", dailies.streak.current),
            slab(painter, area, is_chosen.then_some(theme.yellow)),
        );
        let [strong, plain] = if is_chosen { [theme.ink; 2] } else { [theme.accent, theme.text] };
        painter.center_spans(
            line,
            &[
                ("Today", strong.bold()),
                ("  ·  ", plain.into()),
                (&state, plain.into()),
                ("  ·  ", plain.into()),
                (&streak, strong.bold()),
            ],
        );
        painter.clickable(area, TODAY);
        if is_chosen {
            painter.focus(line);
        }
    }
}

impl Screen for Menu {
    fn chrome(&self) -> Chrome {
        let mut hints = vec![
            Hint::keys("←↑↓→", "choose"),
            Hint::key(Key::Enter, if self.row == Row::Games { "play" } else { "open" }),
            Hint::keys(format!("1-{}", games::ALL.len()), "play"),
        ];
        hints.push(Hint::key(TODAY, "today"));
        let mut chrome = Chrome::menu("Blockcade", hints);
        chrome.status.figures.extend(self.name.iter().map(|name| format!("You are {name}")));
        Chrome { help: Help::Lesson(games::ALL[self.selected], false), escape: None, ..chrome }
    }

    fn enter(&mut self, player: &mut Player) {
        // The store has only just been read when the arcade opens on the menu.
        if player.now > 0 {
            player.store.refresh();
        }
        self.dailies = Dailies::load(
            player.calendar.today(),
            player.day(),
            &mut player.store,
            &player.settings,
        );
        self.badges = games::ALL.iter().map(|game| self.badge(game, player)).collect();
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        self.name = player.visit.is_some().then(|| player.name());
        if self.dailies.date != player.calendar.today() {
            self.enter(player);
        }
        self.offers_colour_check |=
            player.settings.colours_are_guessed() && !player.has_seen(colours::TOPIC);
        Nav::Stay
    }

    fn after_frame(&mut self, player: &mut Player) {
        if !std::mem::replace(&mut self.has_drawn, true) {
            self.badges = games::ALL.iter().map(|game| self.badge(game, player)).collect();
        }
        if self.offers_colour_check && !player.has_seen(colours::TOPIC) {
            player.note_seen(colours::TOPIC);
        }
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        const ROWS: [Row; 3] = [Row::Today, Row::Games, Row::Pages];
        let count = games::ALL.len();
        match (input, self.row) {
            _ if let Some(GameTab(index)) = input.target() => return self.play(index, player),
            (&Input::Key(Key::Char(digit @ '1'..='9')), _) => {
                return self.play(digit as usize - '1' as usize, player);
            }
            (&Input::Key(TODAY), _) | (Input::Key(Key::Enter | Key::Char(' ')), Row::Today) => {
                return Nav::open(Today::new(None));
            }
            (&Input::Key(COLOUR_CHECK), _) if std::mem::take(&mut self.offers_colour_check) => {
                return Nav::open(ColourCheck::new(player));
            }
            (Input::Key(Key::Enter | Key::Char(' ')), Row::Games) => {
                return self.play(self.selected, player);
            }
            (Input::Key(Key::Down | Key::Tab), row) => self.row = ROWS[(row as usize + 1) % 3],
            (Input::Key(Key::Up | Key::BackTab), row) => self.row = ROWS[(row as usize + 2) % 3],
            (Input::Key(Key::Left | Key::Right), Row::Today) => self.row = Row::Games,
            (Input::Key(Key::Left), Row::Games) => {
                self.selected = (self.selected + count - 1) % count;
            }
            (Input::Key(Key::Right), Row::Games) => self.selected = (self.selected + 1) % count,
            _ => {
                return match self.pages.input(input) {
                    Some(Page::Lobby) => Nav::open(Lobby::new(self.selected)),
                    Some(Page::Leaders) => Nav::open(Leaders::new(self.selected, player)),
                    Some(Page::Scores) => Nav::open(Scores::new(self.selected, player)),
                    Some(Page::Settings) => Nav::open(SettingsScreen::new(player)),
                    Some(Page::About) => Nav::open(About),
                    Some(Page::Quit) => {
                        player.effects.push(Effect::Quit);
                        Nav::Stay
                    }
                    None => Nav::Stay,
                };
            }
        }
        self.selected_at = Some(player.now);
        Nav::Stay
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let (logo, banner, cards, gap) = match (area.width, area.height) {
            (126.., 40..) => (11, 3, 18, 1),
            (100.., 31..) => (7, 3, 13, 1),
            _ => (6, 2, 10, 0),
        };
        let [title, _, today, _, row, _, tagline, note, pages] =
            ui::stack(area, [logo, gap, banner, gap, cards, gap, 1, 1, 2]);
        if !self.has_drawn {
            painter.animate();
        }
        let entrance = Some(*self.opened_at.get_or_insert(painter.now));
        self.logo.draw(painter, title, (), |painter| {
            Title { words: "Blockcade", colors: &theme.hues(), entrance }.draw(painter, title);
        });
        let places = super::today::card_places(row, games::ALL.len(), self.selected);
        let span = places.iter().fold(places[0].1, |all, (_, place)| all.union(*place));
        self.draw_today(painter, Rect { x: span.x, width: span.width, ..today });
        for (index, place) in places {
            let (best, in_progress) = self.badges[index];
            let chosen = (self.row == Row::Games && index == self.selected)
                .then_some(Chosen(self.selected_at));
            let below = draw_game_card(
                painter,
                place,
                (games::ALL[index], &mut self.cards[index]),
                chosen,
                2,
            );
            painter.center(
                below,
                &best.map_or("No best yet".into(), |score| format!("Best {score}")),
                theme.muted,
            );
            if in_progress {
                painter.center(ui::row(below, 1), "In progress", theme.good);
            }
            painter.clickable(place, Target::new(GameTab(index)));
        }
        let about = if self.row == Row::Today {
            "One go at each game, the same for everyone: about ten minutes"
        } else {
            games::ALL[self.selected].tagline
        };
        painter.center(tagline, about, theme.text);
        if self.is_guest {
            painter.center(
                note,
                "A guest, as no SSH key was used: nothing is kept. ssh-keygen makes one.",
                theme.warn,
            );
        } else if self.offers_colour_check {
            painter.center(
                note,
                "Your terminal may have more colours: press c to check",
                theme.accent,
            );
            painter.clickable(note, COLOUR_CHECK);
        }
        self.pages.draw_row_lit(painter, pages, self.row == Row::Pages);
    }
}
