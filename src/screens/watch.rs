//! Another player's game, live.

use std::sync::Arc;

use super::{
    open::one,
    room::{RoomScreen, draw_avatar},
};
use crate::{
    engine::Millis,
    game::Scene,
    games,
    multiplayer::{Feed, Whereabouts},
    player::{Player, driver::Driver, rival::may_see},
    screens::screen::{Chrome, Nav, Screen, Screens},
    ui::{
        self, Input, Key, Painter, Rect,
        widgets::{Hint, player_color},
    },
};

/// How often it looks for the player's next game. Their moves wake it by themselves.
const LOOK_AGAIN: Millis = 500;

/// A game that someone else is playing, as it comes.
#[derive(Default)]
pub struct Followed(Option<(Driver, Scene)>);

impl Followed {
    /// Turns to `feed`, unless it is there already, and catches up with it.
    pub fn show(&mut self, feed: Option<&Arc<Feed>>, player: &mut Player) {
        if !feed.zip(self.0.as_ref()).is_some_and(|(feed, (driver, _))| driver.is_following(feed)) {
            self.0 = feed.and_then(|feed| {
                player.visit.as_ref()?.follow(feed);
                let driver =
                    Driver::following(games::find(&feed.start.setup.game)?, feed.clone()).ok()?;
                Some((
                    driver,
                    Scene { watching: true, today: player.calendar.today(), ..Scene::default() },
                ))
            });
        }
        if let Some((driver, _)) = &mut self.0 {
            driver.advance(player);
        }
    }

    pub fn is_showing(&self) -> bool {
        self.0.is_some()
    }

    pub fn dress(&self, mut chrome: Chrome) -> Chrome {
        if let Some((driver, _)) = &self.0 {
            (chrome.music, chrome.status.figures) =
                (driver.play.music(), driver.play.status().figures);
        }
        chrome
    }

    /// Returns whether there was a game to draw.
    pub fn draw(&mut self, painter: &mut Painter, area: Rect) -> bool {
        let Some((driver, scene)) = &mut self.0 else { return false };
        driver.play.draw(painter, area, scene, None);
        painter.cover_clicks();
        // A move that has arrived is played a moment later.
        driver.next_move().inspect(|wait| painter.wake_at(painter.now + wait));
        true
    }
}

pub struct Watch {
    name: String,
    feed: Option<Arc<Feed>>,
    followed: Followed,
    /// Why there is nothing to see.
    waiting: String,
    next_look: Millis,
}

impl Watch {
    /// Someone in a room is watched from a seat there.
    pub fn open(name: &str, player: &mut Player) -> Result<Screens, String> {
        let (name, sight) = player.visit.as_ref().ok_or("Watching needs a host.")?.watch(name)?;
        Ok(match sight {
            Whereabouts::InRoom(code) => one(RoomScreen::watch(&code, &name, player)?),
            _ => one(Self {
                name,
                feed: None,
                followed: Followed::default(),
                waiting: String::new(),
                next_look: 0,
            }),
        })
    }

    fn look(&mut self, player: &mut Player) -> Nav {
        let name = &self.name;
        let seen = match player.visit.as_ref().map(|visit| visit.watch(name)) {
            Some(Ok((_, Whereabouts::Playing(feed))))
                if self.feed.as_ref().is_some_and(|own| Arc::ptr_eq(own, &feed)) =>
            {
                Ok(feed)
            }
            Some(Ok((_, Whereabouts::Playing(feed)))) => may_see(&feed.start, player)
                .map(|()| feed)
                .map_err(|why| format!("{name}'s game is hidden: {why}.")),
            Some(Ok((_, Whereabouts::InRoom(_)))) => match Self::open(name, player) {
                Ok(screens) => return Nav::replace(screens),
                Err(why) => Err(why),
            },
            Some(Err(why)) => Err(why),
            Some(Ok((_, Whereabouts::Elsewhere(doing)))) => {
                Err(format!("{name} is between games ({doing}). The next one will show here."))
            }
            None => return Nav::BACK,
        };
        self.feed = seen.map_err(|why| self.waiting = why).ok();
        Nav::Stay
    }
}

impl Screen for Watch {
    fn chrome(&self) -> Chrome {
        let news = self.followed.0.as_ref().map(|(driver, _)| {
            let detail = match driver.play.outcome() {
                Some(outcome) => format!("finished with {}", outcome.score),
                None => driver.game.label(&driver.play.record().setup.mode),
            };
            Hint::banner(driver.game.title, &detail)
        });
        self.followed
            .dress(Chrome::menu("Watching", news.into_iter().collect()).subtitled(&self.name))
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        let mut nav = Nav::Stay;
        if player.now >= self.next_look {
            self.next_look = player.now + LOOK_AGAIN;
            nav = self.look(player);
        }
        self.followed.show(self.feed.as_ref(), player);
        nav
    }

    fn input(&mut self, input: &Input, _: &mut Player) -> Nav {
        if *input == Key::Esc.into() { Nav::BACK } else { Nav::Stay }
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        painter.wake_at(self.next_look.max(painter.now + 1));
        if !self.followed.draw(painter, area) {
            let art = if area.height >= 34 { 12 } else { 7 };
            let [avatar, _, name, _, line] = ui::stack(ui::inset(area, 4, 0), [art, 1, 1, 1, 2]);
            draw_avatar(painter, avatar, &self.name, player_color(&self.name, painter.theme));
            painter.center(name, &format!("Watching {}", self.name), painter.theme.accent.bold());
            painter.center_paragraph(line, &self.waiting, painter.theme.text);
        }
    }
}
