//! The front door: the logo, a card for each game, and the way to everything else.

use std::ops::Range;

use super::{
    about::About, leaders::Leaders, lobby::Lobby, scores::Scores, settings::SettingsScreen,
};
use crate::{
    app::{
        Effect, Player, launch,
        screen::{Chrome, Nav, Screen},
    },
    engine::{Millis, Options},
    games::{self, Game, Opening},
    ui::{
        self, Frame, Input, Key, Rect, Target,
        font::Title,
        text,
        widgets::{Buttons, Hint, card, shows_on_backdrop},
    },
};

#[derive(Clone, Copy)]
enum Door {
    Lobby,
    Leaders,
    Scores,
    Settings,
    About,
    Quit,
}

/// What a game's card says about the player.
struct Badge {
    best: Option<u32>,
    in_progress: bool,
}

pub struct Menu {
    selected: usize,
    selected_at: Option<Millis>,
    /// Whether the focus is on the row of buttons.
    below: bool,
    doors: Buttons<Door>,
    badges: Vec<Badge>,
    /// The daily game's place in the list, and how today stands.
    daily: Option<(usize, String)>,
    opened_at: Option<Millis>,
}

impl Menu {
    pub fn new(player: &Player) -> Self {
        let shared = [("Lobby", Door::Lobby), ("Leaders", Door::Leaders)];
        let own = [
            ("Scores", Door::Scores),
            ("Settings", Door::Settings),
            ("About", Door::About),
            ("Quit", Door::Quit),
        ];
        let doors = Buttons::new(shared.into_iter().filter(|_| player.visit.is_some()).chain(own));
        Self {
            selected: 0,
            selected_at: None,
            below: false,
            doors,
            badges: Vec::new(),
            daily: None,
            opened_at: None,
        }
    }

    fn play(&mut self, index: usize, player: &mut Player) -> Nav {
        let Some(game) = games::ALL.get(index) else { return Nav::Stay };
        (self.selected, self.below) = (index, false);
        Nav::push(launch::open(game, &Options::default(), player))
    }

    fn draw_card(&self, frame: &mut Frame, area: Rect, index: usize) {
        let (theme, game) = (frame.theme, games::ALL[index]);
        let chosen = index == self.selected && !self.below;
        let color = (game.color)(theme);
        let slab = if chosen { theme.raised } else { theme.surface };
        // In the smallest cards the pictures need the columns that an outline would take.
        if area.height > 13 || shows_on_backdrop(frame, slab) {
            card(frame, area, slab);
        }
        let art = ui::rows(area, 1, area.height - 5);
        frame.within(art, |frame| (game.icon)(frame, art, self.selected_at.filter(|_| chosen)));
        let words = ui::rows(area, area.height - 4, 3);
        let (title, best, note) = (ui::row(words, 0), ui::row(words, 1), ui::row(words, 2));
        if chosen {
            frame.fill(title, color.solid());
            frame.left(title, &" ".repeat(title.width.into()), theme.ink);
        }
        frame.center(title, game.title, if chosen { theme.ink.bold() } else { theme.text.bold() });
        let badge = &self.badges[index];
        frame.center(
            best,
            &badge.best.map_or("No best yet".into(), |score| format!("Best {score}")),
            theme.muted,
        );
        if badge.in_progress {
            frame.center(note, "In progress", theme.good);
        }
        frame.clickable(area, Target::new(super::game_tabs::GameTab(index)));
    }
}

/// Equal widths, except where a title needs more.
fn card_widths(room: u16, gap: u16) -> Vec<u16> {
    let widths = |base: u16| {
        games::ALL.iter().map(|game| base.max(text::width(game.title) + 2)).collect::<Vec<_>>()
    };
    let base = (13..=28).rev().find(|&base| span(&widths(base), gap) <= room);
    widths(base.unwrap_or(13))
}

fn span(widths: &[u16], gap: u16) -> u16 {
    widths.iter().map(|width| width + gap).sum::<u16>() - gap
}

/// The cards that there is room for, scrolled so that the selected one is among them.
fn fitting(widths: &[u16], gap: u16, room: u16, selected: usize) -> Range<usize> {
    let fits = |first: usize, last: usize| span(&widths[first..=last], gap) <= room;
    let first = (0..selected).find(|&first| fits(first, selected)).unwrap_or(selected);
    first..(selected..widths.len()).rfind(|&last| fits(first, last)).unwrap_or(selected) + 1
}

fn describe_today(game: &Game, badge: &Badge, player: &Player) -> Option<String> {
    let setup = player.setup(game, &player.settings.options(game, &Options::default())).ok()?;
    let state = match player.store.played_daily(&setup).ok()?.and_then(|record| record.result) {
        Some(result) if result.outcome.won => format!("solved for {} points", result.outcome.score),
        Some(_) => "not solved".into(),
        None if badge.in_progress => "in progress".into(),
        None => "waiting for you".into(),
    };
    Some(format!("Today's {}: {state}", game.title))
}

impl Screen for Menu {
    fn chrome(&self, player: &Player) -> Chrome {
        let hints = vec![
            Hint::keys("←↑↓→", "choose"),
            Hint::key(Key::Enter, if self.below { "open" } else { "play" }),
            Hint::keys(format!("1-{}", games::ALL.len()), "open"),
        ];
        let mut chrome = Chrome::menu("Blockcade", hints);
        chrome
            .status
            .figures
            .extend(player.visit.as_ref().map(|visit| format!("You are {}", visit.name())));
        Chrome { help: Some(games::ALL[self.selected]), escape: None, ..chrome }
    }

    fn enter(&mut self, player: &mut Player) {
        // The store has only just been read when the arcade opens on the menu.
        if player.now > 0 {
            player.store.refresh();
        }
        let (saves, today) = (player.saves(), player.calendar.today());
        let badge = |game: &&Game| Badge {
            best: player.standings(game).best().map(|best| best.score),
            in_progress: saves.iter().any(|save| {
                // Only what the card opens: a daily game's practice round is not that.
                save.setup.game == game.id
                    && save.setup.daily == matches!(game.opening, Opening::Direct).then_some(today)
            }),
        };
        self.badges = games::ALL.iter().map(badge).collect();
        let daily = games::ALL.iter().position(|game| matches!(game.opening, Opening::Direct));
        self.daily = daily.and_then(|index| {
            Some((index, describe_today(games::ALL[index], &self.badges[index], player)?))
        });
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let count = games::ALL.len();
        match *input {
            _ if let Some(super::game_tabs::GameTab(index)) = input.target() => {
                return self.play(index, player);
            }
            Input::Key(Key::Char(digit @ '1'..='9')) => {
                return self.play(digit as usize - '1' as usize, player);
            }
            Input::Key(Key::Up | Key::Down | Key::Tab | Key::BackTab) => self.below = !self.below,
            Input::Key(Key::Enter | Key::Char(' ')) if !self.below => {
                return self.play(self.selected, player);
            }
            Input::Key(key @ (Key::Left | Key::Right)) if !self.below => {
                self.selected =
                    (self.selected + if key == Key::Left { count - 1 } else { 1 }) % count;
                self.selected_at = Some(player.now);
            }
            _ => match self.doors.input(input) {
                Some(Door::Lobby) => return Nav::open(Lobby::new(self.selected)),
                Some(Door::Leaders) => return Nav::open(Leaders::new(self.selected)),
                Some(Door::Scores) => return Nav::open(Scores::new(self.selected)),
                Some(Door::Settings) => return Nav::open(SettingsScreen::new(player)),
                Some(Door::About) => return Nav::open(About),
                Some(Door::Quit) => player.effects.push(Effect::Quit),
                None => {}
            },
        }
        Nav::Stay
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, player: &Player) {
        let theme = frame.theme;
        let (logo, cards, gap) = match (area.width, area.height) {
            (126.., 36..) => (11, 16, 1),
            (100.., 28..) => (7, 13, 1),
            _ => (6, 11, 0),
        };
        let area = ui::centered(area, area.width, logo + cards + 5 + 3 * gap);
        let entrance = Some(*self.opened_at.get_or_insert(frame.now));
        Title { words: "Blockcade", colors: &theme.hues(), entrance }
            .draw(frame, ui::rows(area, 0, logo));
        let widths = card_widths(area.width - 2 - 6 * gap, 1 + gap);
        let shown = fitting(&widths, 1 + gap, area.width, self.selected);
        let total = span(&widths[shown.clone()], 1 + gap);
        let mut place = ui::centered(ui::rows(area, logo + gap, cards), total, cards);
        for index in shown {
            let width = widths[index];
            self.draw_card(frame, Rect { width, ..place }, index);
            place.x += width + 1 + gap;
        }
        let below = ui::rows(area, logo + cards + 2 * gap, 5 + gap);
        frame.center(below, games::ALL[self.selected].tagline, theme.text);
        if let Some((index, today)) = &self.daily {
            let streak = format!("Streak {}", player.store.streak(player.calendar.today()).current);
            let line = ui::row(below, 1 + gap);
            frame.center_spans(
                line,
                &[
                    (today, theme.muted.into()),
                    (" · ", theme.faint.into()),
                    (&streak, theme.accent.bold()),
                ],
            );
            frame.clickable(
                ui::centered(line, 56, 1),
                Target::new(super::game_tabs::GameTab(*index)),
            );
        }
        self.doors.draw_row_lit(frame, ui::rows(below, 3 + gap, 2), self.below);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn more_games_than_fit_scroll_with_the_selection() {
        assert_eq!(
            [0, 4, 5, 6].map(|selected| fitting(&[15; 7], 1, 80, selected)),
            [0..5, 0..5, 1..6, 2..7]
        );
    }
}
