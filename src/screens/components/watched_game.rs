//! Another player's game, shown as their moves arrive.

use std::sync::Arc;

use crate::{
    game::Scene,
    games,
    multiplayer::Feed,
    player::{Player, driver::Driver},
    screens::screen::Chrome,
    ui::{Painter, Rect},
};

#[derive(Default)]
pub struct WatchedGame(Option<(Driver, Scene)>);

impl WatchedGame {
    /// Starts to follow `feed` if it is a new one, and plays the moves that have arrived.
    pub fn show(&mut self, feed: Option<&Arc<Feed>>, player: &mut Player) {
        if !feed.zip(self.driver()).is_some_and(|(feed, driver)| driver.is_following(feed)) {
            self.0 = feed.and_then(|feed| {
                player.follow(feed);
                let game = games::find(&feed.start.setup.game)?;
                let scene =
                    Scene { watching: true, today: player.calendar.today(), ..Scene::default() };
                Some((Driver::following(game, feed.clone()).ok()?, scene))
            });
        }
        if let Some((driver, _)) = &mut self.0 {
            driver.advance(player);
        }
    }

    pub fn driver(&self) -> Option<&Driver> {
        self.0.as_ref().map(|(driver, _)| driver)
    }

    pub fn is_showing(&self) -> bool {
        self.0.is_some()
    }

    /// Gives `chrome` the music and the figures of the game that shows.
    pub fn with_game(&self, mut chrome: Chrome) -> Chrome {
        if let Some((driver, _)) = &self.0 {
            chrome.music = driver.play.music();
            chrome.status.figures = driver.play.status().figures;
        }
        chrome
    }

    pub fn draw(&mut self, painter: &mut Painter, area: Rect) {
        let Some((driver, scene)) = &mut self.0 else { return };
        driver.play.draw(painter, area, scene, None);
        painter.cover_clicks();
        // A move that has arrived is played a moment later.
        driver.next_move().inspect(|wait| painter.wake_at(painter.now + wait));
    }
}
