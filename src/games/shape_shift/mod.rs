//! Shape Shift: watch a pattern of shapes, then repeat it.

mod art;
mod home;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use super::kit::{self, Day, Game, Opening, Plan};
use crate::engine::{Kind, OptionSpec, Options};

const LEVELS: &[&str] = &["easy", "medium", "hard"];

pub static GAME: Game = Game {
    id: "shape-shift",
    title: "Shape Shift",
    tagline: "Watch a pattern of shapes, then repeat it",
    example: "--level hard",
    options: &[
        OptionSpec::new("level", Kind::Choice(LEVELS), "How fast the pattern plays").or("easy")
    ],
    race: &[("level", "medium")],
    color: |theme| theme.red,
    icon: art::icon,
    how_to_play: art::how_to_play,
    opening: Opening::Home(|options| Box::new(home::ShiftHome::new(options))),
    plan,
    open: kit::open::<view::ShiftView>,
    solver: None,
};

fn plan(options: &Options, _: Day) -> Result<Plan, String> {
    let level = options.get("level").ok_or("Choose a level")?;
    Ok(Plan {
        options: Options::default().with("level", level),
        mode: level.into(),
        ranked: true,
        daily: None,
    })
}
