//! Every medal and the progress towards it: each game's own, and those of the arcade as a whole.

use jiff::civil::Date;

use crate::{
    engine::{Count, Medal},
    game::Game,
    games,
    store::{ARCADE_STREAK, Store},
};

#[derive(Clone, Copy)]
pub struct Earning {
    /// `None` for the arcade's own.
    pub game: Option<&'static Game>,
    pub medal: Medal,
    pub progress: u32,
}

impl Earning {
    pub fn is_earned(&self) -> bool {
        self.progress >= self.medal.goal
    }
}

fn of_arcade(store: &Store, today: Date) -> Vec<Earning> {
    let scores = store.scores();
    // A sixth game must not take these medals from those who have them.
    let count = 5;
    let streak = scores.streak(ARCADE_STREAK, today).best;
    let [dailies, stars] = scores.best_day;
    let tried = games::ALL
        .iter()
        .filter(|game| scores.boards.iter().any(|board| board.game == game.id))
        .count();
    let earning = |(name, task, goal, progress)| Earning {
        game: None,
        medal: Medal { name, task, count: Count::Best, goal },
        progress,
    };
    [
        ("Grand tour", "Finish a ranked round of every game", count, tried as u32),
        ("Full house", "Play all the dailies of one day", count, dailies),
        ("Hat trick", "Keep the streak for three days", 3, streak),
        ("Whole week", "Keep the streak for seven days", 7, streak),
        ("Habit", "Keep the streak for thirty days", 30, streak),
        ("Perfect day", "Three stars in all the dailies of one day", 3 * count, stars),
    ]
    .map(earning)
    .into()
}

fn of_game(game: &'static Game, store: &mut Store) -> Vec<Earning> {
    let feats = store.game(game.id).feats;
    let earning = |medal: Medal| Earning {
        game: Some(game),
        medal,
        progress: feats.get(medal.name).copied().unwrap_or(0),
    };
    game.medals().into_iter().map(earning).collect()
}

pub fn all(store: &mut Store, today: Date) -> Vec<Earning> {
    let mut all = of_arcade(store, today);
    all.extend(games::ALL.iter().flat_map(|game| of_game(game, store)));
    all
}

/// Of the medals that a round of `game` could bring, those that the player has.
pub fn earned(game: &'static Game, store: &mut Store, today: Date) -> Vec<Medal> {
    let within_reach = [of_game(game, store), of_arcade(store, today)].concat();
    within_reach.into_iter().filter(Earning::is_earned).map(|earning| earning.medal).collect()
}
