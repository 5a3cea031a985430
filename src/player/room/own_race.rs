//! The player's own game in a race. It has no save, so it can never be finished alone.

use super::Medium;
use crate::{
    engine::{Placing, Progress, Seed},
    game::Source,
    games,
    multiplayer::{Feed, Membership, Period, Race},
    player::{
        Player,
        driver::{Clock, Driver},
        finish, launch,
    },
};

pub struct OwnRace {
    pub driver: Driver,
    /// What the room last heard, and whether the game had ended.
    reported: Option<(Progress, bool)>,
    needs_storing: bool,
}

impl OwnRace {
    /// Starts it, or takes it up where another connection left it. A game that cannot be raced in
    /// words is forfeited at once, so that a cup can go on.
    pub(super) fn start(
        race: &Race,
        membership: &Membership,
        medium: Medium,
        player: &mut Player,
    ) -> Option<Self> {
        let racer = race.racer(membership.player()).filter(|own| own.is_running())?;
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
        driver.seek(membership.now() - race.starts_at);
        driver.clock = Clock::Race(race.starts_at);
        let is_forfeit = medium == Medium::Words && !game.races_in_words();
        if is_forfeit {
            driver.give_up(player);
        } else if medium == Medium::Words {
            driver.step(player, |play, cx| drop(play.speak(cx)));
        }
        Some(Self { driver, reported: None, needs_storing: !is_forfeit })
    }

    pub(super) fn seed(&self) -> Seed {
        self.driver.setup().seed
    }

    /// Whether it has ended in a way that would tell the player what the others are looking for.
    pub fn would_reveal_secret(&self) -> bool {
        let is_lost = self.driver.play.outcome().is_some_and(|outcome| !outcome.won);
        is_lost && self.driver.game.has_secret()
    }

    /// Whether a screen shows it: until its finale is over, unless that would reveal a secret.
    pub(super) fn is_showing(&self) -> bool {
        !self.driver.is_over() && !self.would_reveal_secret()
    }

    /// Returns what it has to say in plain play.
    pub(super) fn advance(&mut self, may_go_on: bool, player: &mut Player) -> Vec<String> {
        let mut said = self.driver.advance(player).said;
        if !may_go_on {
            said.extend(self.driver.give_up(player).said);
        }
        said
    }

    pub(super) fn report(&mut self, membership: &Membership) {
        let progress = self.driver.play.progress();
        let outcome = self.driver.play.outcome();
        let state = Some((progress.clone(), outcome.is_some()));
        if let Some(feed) = self.driver.feed.as_ref().filter(|_| self.reported != state) {
            self.reported = state;
            membership.report(feed, progress, outcome);
        }
    }

    /// Stores a finished game. One that was lost without a point waits for the end of the race, or
    /// giving up at once would be a way to read the secret in its record.
    pub(super) fn store(&mut self, is_race_over: bool, player: &mut Player) {
        let Some(outcome) = self.driver.play.outcome() else { return };
        let must_wait = outcome.score == 0 && self.would_reveal_secret() && !is_race_over;
        if self.needs_storing && !must_wait {
            self.needs_storing = false;
            let has_room = launch::check_room_on_disk(self.driver.game, player);
            if player.or_tell(has_room).is_some() {
                finish::finish(&mut self.driver, player);
            }
        }
    }

    /// The place of the player's best among all who have raced with these options.
    pub fn rank(&self, player: &Player) -> Option<Placing> {
        Some(player.shared_board(self.driver.setup(), Period::AllTime)?.own?.0)
    }
}
