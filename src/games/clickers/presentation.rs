//! What sets one mode's screens apart from the others.

use super::{
    colors::TargetColors, mode_rules::ModeRules, panel::PanelControls, report::GameReport,
    rules::FieldRules,
};
use crate::{
    engine::Track,
    game::Feat,
    ui::{Rgb, Theme},
};

/// What all the modes of a game have in common.
pub struct FieldStyle {
    /// What the footer calls a target.
    pub target: &'static str,
    pub music: Track,
    pub sky: fn(&Theme) -> Rgb,
}

/// The defaults are those of Classic.
pub trait Presentation: ModeRules {
    const STYLE: FieldStyle;
    /// What the home screen says of the mode, in up to 34 characters.
    const SUMMARY: &str;
    const CONTROLS: PanelControls;
    /// Whether the panel stays during a game, with Stop on it. Otherwise the HUD takes its place.
    const KEEPS_PANEL: bool = true;
    /// What the mode calls a level, if it has levels.
    const LEVEL: Option<&str> = None;
    const COLORS: TargetColors = TargetColors::Rainbow;
    const FEATS: &[Feat<FieldRules<Self>>];

    fn report(rules: &FieldRules<Self>) -> GameReport;
}
