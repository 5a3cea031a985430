//! What the player is up against during a game: their own best, a friend's score, a ghost.

use std::cmp::Ordering;

use crate::{
    engine::{Cue, Millis},
    game::{Play, Scene},
    player::{Player, Rival, driver::Driver},
    ui::{Painter, Rect, effects, widgets::Hint},
};

/// How often a ghost's score is looked at while nothing else moves.
const GHOST_PACE: Millis = 100;

#[derive(Clone, Copy)]
enum Best {
    /// There is none on this board.
    Unset,
    Ahead(u32),
    /// When, unless that was before the game was resumed.
    Passed(Option<Millis>),
}

pub struct Chase {
    best: Best,
    pub rival: Option<Rival>,
    ghost: Option<Driver>,
}

impl Chase {
    pub fn new(driver: &Driver, rival: Option<Rival>, scene: &Scene) -> Self {
        let best = scene.standings.best_in(&driver.setup().board);
        let best = match best.map_or(0, |best| best.score) {
            0 => Best::Unset,
            best if driver.play.progress().score > best => Best::Passed(None),
            best => Best::Ahead(best),
        };
        Self { best, ghost: rival.as_ref().and_then(|rival| rival.driver(driver.game)), rival }
    }

    pub fn ghost(&self) -> Option<&dyn Play> {
        self.ghost.as_ref().map(|ghost| ghost.play.as_ref())
    }

    /// Keeps the ghost level with the game's clock, and marks the passing of the best.
    pub fn follow(&mut self, play: &dyn Play, player: &mut Player) {
        if let Some(ghost) = &mut self.ghost {
            ghost.seek(play.clock());
        }
        if matches!(self.best, Best::Ahead(best) if play.progress().score > best)
            && play.outcome().is_none()
        {
            self.best = Best::Passed(Some(player.now));
            player.sound(Cue::Best);
        }
    }

    /// For the header. An unranked game sets no best, however far it goes.
    pub fn figure(&self, play: &dyn Play) -> Option<String> {
        match self.best {
            Best::Unset => None,
            Best::Ahead(best) => Some(format!("Best {best}")),
            Best::Passed(_) => Some(cheer(play).into()),
        }
    }

    /// The rival's standing, for the footer.
    pub fn banner(&self, play: &dyn Play) -> Option<Hint> {
        let rival = self.rival.as_ref()?;
        let own = play.progress().score;
        let theirs = self.ghost().map_or(rival.score, |ghost| ghost.progress().score);
        let gap = match own.cmp(&theirs) {
            Ordering::Equal => "· level".into(),
            Ordering::Greater => format!("· {} ahead", own - theirs),
            Ordering::Less => format!("· {} behind", theirs - own),
        };
        Some(Hint::banner(&format!("vs {}: {theirs}", rival.name), &gap))
    }

    pub fn draw(&self, painter: &mut Painter, area: Rect, play: &dyn Play) {
        if self.ghost.as_ref().is_some_and(|ghost| !ghost.is_over()) && play.outcome().is_none() {
            painter.wake_at(painter.now + GHOST_PACE);
        }
        if let Best::Passed(Some(at)) = self.best {
            let below_figure = (i32::from(area.right()) - 18, i32::from(area.y) + 3);
            let style = painter.theme.ink.bold_on(painter.theme.yellow);
            effects::float(painter, below_figure, &format!(" ★ {} ★ ", cheer(play)), style, at);
        }
    }
}

fn cheer(play: &dyn Play) -> &'static str {
    if play.record().setup.ranked { "New best!" } else { "Best passed" }
}
