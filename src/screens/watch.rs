//! Another player's game, live.

use std::sync::Arc;

use super::components::{avatar::draw_avatar, watched_game::WatchedGame};
use crate::{
    engine::Millis,
    multiplayer::{Feed, Whereabouts},
    player::{Player, rival::may_see},
    screens::screen::{Chrome, Nav, Route, Screen},
    ui::{
        self, Fit, Input, Key, Painter, Rect,
        widgets::{Hint, player_color},
    },
};

/// How often it looks for the player's next game. Their moves wake it by themselves.
const LOOK_AGAIN: Millis = 500;

#[derive(Default)]
pub struct Watch {
    name: String,
    feed: Option<Arc<Feed>>,
    game: WatchedGame,
    /// Why there is nothing to see.
    waiting: String,
    next_look: Millis,
}

impl Watch {
    pub fn new(name: String) -> Self {
        Self { name, ..Self::default() }
    }

    fn look(&mut self, player: &mut Player) -> Nav {
        let name = &self.name;
        let seen = match player.watch(name).map(|(_, whereabouts)| whereabouts) {
            Ok(Whereabouts::Playing(feed))
                if self.feed.as_ref().is_some_and(|own| Arc::ptr_eq(own, &feed)) =>
            {
                Ok(feed)
            }
            Ok(Whereabouts::Playing(feed)) => may_see(&feed.start, player)
                .map(|()| feed)
                .map_err(|why| format!("{name}'s game is hidden: {why}.")),
            Ok(Whereabouts::InRoom(_)) => return Nav::Replace(Route::Watch(name.clone())),
            Ok(Whereabouts::Elsewhere(doing)) => {
                Err(format!("{name} is between games ({doing}). The next one will show here."))
            }
            Err(why) => Err(why.to_string()),
        };
        self.feed = seen.map_err(|why| self.waiting = why).ok();
        Nav::Stay
    }
}

impl Screen for Watch {
    fn chrome(&self, _: Fit) -> Chrome {
        let news = self.game.driver().map(|driver| {
            let detail = match driver.play.outcome() {
                Some(outcome) => format!("finished with {}", outcome.score),
                None => driver.game.label(&driver.setup().board),
            };
            Hint::banner(driver.game.title, &detail)
        });
        self.game
            .with_game(Chrome::menu("Watching", news.into_iter().collect()).subtitled(&self.name))
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        let mut nav = Nav::Stay;
        if player.now >= self.next_look {
            self.next_look = player.now + LOOK_AGAIN;
            nav = self.look(player);
        }
        self.game.show(self.feed.as_ref(), player);
        nav
    }

    fn close(&mut self, player: &mut Player) {
        player.stop_watching();
    }

    fn input(&mut self, input: &Input, _: &mut Player) -> Nav {
        if *input == Key::Esc.into() { Nav::Back } else { Nav::Stay }
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        painter.wake_at(self.next_look.max(painter.now + 1));
        if self.game.is_showing() {
            return self.game.draw(painter, area);
        }
        let lines = if area.width < 80 { 4 } else { 2 };
        let gap = u16::from(area.height > 12);
        let art = if area.height >= 34 { 12 } else { 7 };
        let [avatar, _, name, _, line] =
            ui::stack(ui::inset(area, 2, 0), [art, gap, 1, gap, lines]);
        draw_avatar(painter, avatar, &self.name, player_color(&self.name, painter.theme));
        painter.center(name, &format!("Watching {}", self.name), painter.theme.accent.bold());
        painter.center_paragraph(line, &self.waiting, painter.theme.text);
    }
}
