//! What Shape Clicker and Shape Pop share: a timed round of hitting targets, the field that they
//! appear in, and the panel beside it.
//!
//! A game supplies a [`Spawner`] for its rules and a [`Presentation`] for its screens.

mod action;
mod aim;
mod home;
mod panel;
pub mod pictures;
mod report;
mod round;
mod scenery;
mod sprite;
mod stage;
mod target;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod view;

pub use home::FieldHome;
pub use report::{Report, seconds};
pub use round::{Spawner, Tally};
pub use sprite::Sprite;
pub use target::{Axis, Design, Motion};
pub use view::FieldView;

use crate::{
    engine::{Kind, OptionSpec, Options, Track},
    ui::{
        Rgb, Theme,
        widgets::{Field, Form},
    },
};

const TIMES: &[&str] = &["15", "30", "60"];
const INPUTS: &[&str] = &["mouse", "keys"];

pub const TIME: OptionSpec =
    OptionSpec::new("time", Kind::Choice(TIMES), "The time limit, in seconds");
pub const INPUT: OptionSpec =
    OptionSpec::new("input", Kind::Choice(INPUTS), "With keys, each target carries a letter")
        .or("mouse");

/// What sets one game's screens apart from the other's.
pub trait Presentation: Spawner + 'static {
    /// Follows `Shape` in the title.
    const NAME: &str;
    /// What the footer calls a target.
    const TARGET: &str;
    const MUSIC: Track;
    const SHOWS_CURSOR: bool;
    /// The panel's controls from the top, in groups. One named after an option holds that option.
    const CONTROLS: &[&[&str]];

    fn sky(theme: &Theme) -> Rgb;

    /// The game's own controls. Those for the time and the input are added.
    fn controls() -> Vec<Field>;

    /// Sets the controls that are not named after an option.
    fn fill(_form: &mut Form, _options: &Options) {}

    /// Reads the controls that are not named after an option.
    fn read(_form: &Form, _options: &mut Options) {}

    /// Keeps the other controls in step with the one that has changed.
    fn changed(_form: &mut Form, _name: &str) {}

    /// A few words to go with a control, or to stand in for a hidden one.
    fn remark(form: &Form, name: &str) -> Option<String>;

    /// The scoreboard that these options play for, or what is still to be chosen.
    fn mode(options: &Options) -> Result<String, String>;

    fn report(&self, tally: &Tally) -> Report;
}

/// A scoreboard's name: the time, the game's own `variety`, and the input unless it is the mouse.
pub fn mode(options: &Options, variety: &str) -> Result<String, String> {
    let time = options.get(TIME.name).ok_or("Choose a time first")?;
    Ok(format!("{time}s {variety}{}", if uses_keys(options) { " keys" } else { "" }))
}

pub struct FieldOptions<S>(pub Options, std::marker::PhantomData<S>);

impl<S: Spawner> crate::engine::GameOptions for FieldOptions<S> {
    const SPECS: &[OptionSpec] = S::SPECS;

    /// Keeps the options as they were chosen, for the locked panel to show.
    fn read(text: &Options) -> Result<Self, String> {
        S::board(text)?;
        let kept = S::SPECS.iter().filter_map(|spec| Some((spec.name, text.get(spec.name)?)));
        Ok(Self(kept.collect(), std::marker::PhantomData))
    }

    fn write(&self) -> Options {
        self.0.clone()
    }

    fn board(&self) -> String {
        S::board(&self.0).unwrap_or_default()
    }

    fn daily(&self) -> Option<u64> {
        None
    }

    fn race() -> Self {
        Self(S::RACE.iter().copied().collect(), std::marker::PhantomData)
    }
}

/// The value of a numeric option that may have come from a file.
pub fn number(spec: &OptionSpec, options: &Options) -> Result<u32, String> {
    let value = options.get(spec.name).unwrap_or_default();
    let checked = spec.check(value).map_err(|allowed| format!("{}: {allowed}", spec.name))?;
    checked.parse().map_err(|_| format!("{} is not a number", spec.name))
}

fn uses_keys(options: &Options) -> bool {
    options.get(INPUT.name) == Some("keys")
}
