//! What a room plays, in terms of the arcade's games.

use std::slice;

use crate::{
    engine::{Options, Seed},
    game::Game,
    games,
    multiplayer::RoomPlan,
};

/// `game` as a list of one, for a room that plays only that.
pub fn only(game: &Game) -> &'static [&'static Game] {
    games::ALL.iter().find(|own| own.id == game.id).map_or(&games::ALL[..1], slice::from_ref)
}

/// These games in turn, each with its usual options for a race.
pub fn usual(games: &[&'static Game]) -> RoomPlan {
    RoomPlan(games.iter().map(|game| (game.id, game.race_options())).collect())
}

pub fn round(plan: &RoomPlan, round: usize) -> (&'static Game, &Options) {
    let (id, options) = &plan.0[round];
    (games::find(id).unwrap_or(games::ALL[0]), options)
}

/// The title of the one game with this id. Without one, it is a cup.
pub fn title(game: Option<&str>) -> &'static str {
    game.and_then(games::find).map_or("Cup", |game| game.title)
}

/// The board that a race with these options plays for, in words.
pub fn describe(game: &Game, options: &Options) -> String {
    let label = game.race(options, Seed(0)).map(|setup| game.label(&setup.board));
    label.unwrap_or_default().trim_start_matches("Race: ").replace(" practice", "")
}
