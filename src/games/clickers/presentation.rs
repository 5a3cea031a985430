//! What sets one game's screens apart from the other's.

use super::{options::Variety, report::Report, rules::FieldRules, stage::Palette};
use crate::{
    engine::{Options, Track},
    game::Feat,
    ui::{
        Rgb, Theme,
        widgets::{Field, Form},
    },
};

pub trait Presentation: Variety + 'static {
    /// The words of its title.
    const TITLE: [&str; 2];
    /// What the footer calls a target.
    const TARGET: &str;
    /// What Arcade calls a level.
    const LEVEL: &str;
    /// How Classic and Arcade differ, in up to 24 characters each.
    const PITCHES: [&str; 2];
    /// Arcade's rules for the panel, in up to 13 lines of 20 characters.
    const ARCADE_NOTES: &str;
    const ARCADE_PALETTE: Palette;
    const MUSIC: Track;
    const SHOWS_CURSOR: bool;
    /// The panel's controls from the top, in groups. One named after an option holds that option.
    const CONTROLS: &[&[&str]];
    const FEATS: &[Feat<FieldRules<Self>>];

    fn sky(theme: &Theme) -> Rgb;

    /// The game's own controls. Those for the time and the input are added.
    fn controls() -> Vec<Field>;

    /// Sets the controls that are not named after an option.
    fn fill(_form: &mut Form, _options: &Options) {}

    /// Reads the controls that are not named after an option.
    fn read_form(_form: &Form, _options: &mut Options) {}

    /// Keeps the other controls in step with the one that has changed.
    fn changed(_form: &mut Form, _name: &str) {}

    /// A few words to go with a control, or to stand in for a hidden one.
    fn remark(form: &Form, name: &str) -> Option<String>;

    fn report(rules: &FieldRules<Self>) -> Report;
}
