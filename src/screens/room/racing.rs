//! The player's own game in a race. It has no save, so it can never be finished alone.

use crate::{
    engine::{Millis, Placing, Progress},
    game::{Scene, Source},
    games,
    multiplayer::{BoardId, Feed, Period, Race, Room},
    player::{
        Player,
        driver::{Clock, Driver},
        finish, launch,
    },
    screens::components::game_view,
    ui::{
        self, Input, Key, Painter, Rect,
        widgets::{Buttons, card},
    },
};

pub struct Racing {
    pub driver: Driver,
    scene: Scene,
    /// What the room last heard, and whether it was the end.
    reported: Option<(Progress, bool)>,
    is_stored: bool,
    /// The question that Esc asks, whose `true` gives up. The game goes on behind it.
    asking: Option<Buttons<bool>>,
}

impl Racing {
    /// Starts it, or takes it up where another connection left it.
    pub fn start(race: &Race, now: Millis, player: &Player) -> Option<Self> {
        let racer = race.racer(&player.visit.as_ref()?.player).filter(|own| own.is_running())?;
        let game = games::find(race.game)?;
        let record = if let Some(feed) = &racer.feed {
            feed.record()
        } else {
            let mut setup = game.race(&race.options, race.seed).ok()?;
            setup.ranked &= !player.is_guest();
            launch::deal(game, setup, player).ok()?
        };
        let feed = Some(Feed::new(&record));
        let mut driver = Driver::playing(game, game.open(Source::Saved(record)).ok()?, None, feed);
        driver.seek(now - race.starts_at);
        driver.clock = Clock::Signal(race.starts_at);
        let scene = player.scene(game);
        Some(Self { driver, scene, reported: None, is_stored: false, asking: None })
    }

    /// Whether it has ended in a way that would tell the player what the others are looking for.
    fn would_tell(&self) -> bool {
        let is_lost = self.driver.play.outcome().is_some_and(|outcome| !outcome.won);
        is_lost && self.driver.game.has_secret()
    }

    pub fn is_showing(&self) -> bool {
        !self.driver.is_over() && !self.would_tell()
    }

    pub fn advance(&mut self, may_go_on: bool, player: &mut Player) {
        player.update(&mut self.scene);
        self.driver.advance(player);
        if !may_go_on {
            self.driver.give_up(player);
        }
    }

    pub fn report(&mut self, room: &Room, player: &Player) {
        let (progress, outcome) = (self.driver.play.progress(), self.driver.play.outcome());
        let state = Some((progress.clone(), outcome.is_some()));
        if let Some((visit, feed)) = player.visit.as_ref().zip(self.driver.feed.as_ref())
            && self.reported != state
        {
            self.reported = state;
            visit.report(room, feed, (progress, outcome));
        }
    }

    /// Stores a finished game, once its record gives nothing away.
    pub fn store(&mut self, is_race_over: bool, player: &mut Player) {
        let is_due = self.driver.play.outcome().is_some() && (is_race_over || !self.would_tell());
        if is_due && !std::mem::replace(&mut self.is_stored, true) {
            let has_room = launch::check_room_on_disk(self.driver.game, player);
            if player.or_tell(has_room).is_some() {
                finish::finish(&mut self.driver, player);
            }
        }
    }

    /// The place of the player's best among all who have raced with these options.
    pub fn rank(&self, player: &Player) -> Option<Placing> {
        let (visit, setup) = (player.visit.as_ref()?, &self.driver.play.record().setup);
        let board = BoardId::of(&setup.game, &setup.mode);
        Some(visit.host.leaderboard(&board, Period::AllTime, &visit.player).board.own?.0)
    }

    pub fn input(&mut self, input: &Input, player: &mut Player) {
        let escape = *input == Key::Esc.into();
        let gives_up = match &mut self.asking {
            _ if self.driver.play.outcome().is_some() => None,
            Some(_) if escape => Some(false),
            Some(question) => question.input(input),
            None => {
                let would_leave = if escape {
                    !self.driver.play.back()
                } else {
                    game_view::input(&mut self.driver, input, player).abandon
                };
                let ask = || Buttons::new([("Carry on", false), ("Give up", true)]);
                self.asking = would_leave.then(ask);
                None
            }
        };
        if let Some(gives_up) = gives_up {
            self.asking = None;
            if gives_up {
                self.driver.give_up(player);
            }
        }
    }

    pub fn draw(&mut self, painter: &mut Painter, area: Rect) {
        let play = &mut self.driver.play;
        play.draw(painter, area, &self.scene, None);
        if play.outcome().is_some() {
            painter.wake_at(painter.now + play.finale_end().saturating_sub(play.clock()));
        } else if let Some(question) = &self.asking {
            let place = ui::centered(area, 46, 7);
            painter.cover_clicks();
            card(painter, place, painter.theme.surface);
            painter.center(
                ui::row(place, 2),
                "A race cannot be paused",
                painter.theme.accent.bold(),
            );
            question.draw_row(painter, ui::rows(place, 4, 2));
        }
    }
}
