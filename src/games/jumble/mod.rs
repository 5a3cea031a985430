//! Jumble Word Quest: build words from a heap of letter blocks before time runs out.

mod action;
mod art;
mod blocks;
mod caption;
mod controls;
mod deal;
mod dictionary;
mod home;
mod layout;
mod level;
mod review;
mod rules;
mod scenery;
mod solver;
#[cfg(test)]
mod tests;
mod tile;
mod view;
mod words;

use super::kit::{self, Day, Game, Opening, Plan};
use crate::engine::{Kind, OptionSpec, Options};

pub static GAME: Game = Game {
    id: "jumble",
    title: "Jumble Word Quest",
    tagline: "Build words from a heap of letter blocks before time runs out",
    example: "--level moderate",
    options: &[
        OptionSpec::new("level", Kind::Choice(level::NAMES), "The level that the quest starts at")
            .or("easy"),
        OptionSpec::new("untimed", Kind::Switch, "Play without a clock, unranked"),
    ],
    // The last level alone: it has no break to linger in, and ends within seven minutes.
    race: &[("level", "hard"), ("untimed", "false")],
    color: |theme| theme.blue,
    icon: art::icon,
    how_to_play: art::how_to_play,
    opening: Opening::Home(|options| Box::new(home::JumbleHome::new(options))),
    plan,
    open: kit::open::<view::JumbleView>,
    solver: Some(solver::SOLVER),
};

fn plan(options: &Options, _: Day) -> Result<Plan, String> {
    let level = level::quest(options).first().ok_or("Choose a level")?.name;
    let untimed = options.is_on("untimed");
    Ok(Plan {
        options: Options::default().with("level", level).with("untimed", untimed.to_string()),
        mode: if untimed { format!("{level}-untimed") } else { level.into() },
        ranked: !untimed,
        daily: None,
    })
}
