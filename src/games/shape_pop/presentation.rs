//! The panel's controls and the end screen's figures.

use super::{
    classic::{LIFETIMES, SCALE, SPEED, Shapes},
    medals,
};
use crate::{
    engine::Track,
    game::Feat,
    games::clickers::{
        FieldOptions, FieldRules, INPUT, Palette, Presentation, Report, TIME, seconds,
    },
    ui::{
        Rgb, Theme,
        widgets::{Field, Form},
    },
};

impl Presentation for Shapes {
    const TITLE: [&str; 2] = ["Shape", "Pop"];
    const TARGET: &str = "shape";
    const LEVEL: &str = "Wave";
    const PITCHES: [&str; 2] = ["Your pace, on the clock", "Waves, bombs, 3 lives"];
    const ARCADE_NOTES: &str = "Each wave is faster.\n\nA run of one kind raises the combo.\n\n\
        A gem pops its neighbours.\n\nAn escape or a bomb costs a life.";
    const ARCADE_PALETTE: Palette = Palette::Kinds;
    const FEATS: &[Feat<FieldRules<Self>>] = medals::FEATS;
    const MUSIC: Track = Track::Pop;
    const SHOWS_CURSOR: bool = false;
    const CONTROLS: &[&[&str]] = &[&[SCALE.name], &[SPEED.name], &[TIME.name], &[INPUT.name]];

    fn sky(theme: &Theme) -> Rgb {
        theme.blue
    }

    fn controls() -> Vec<Field> {
        vec![Field::slider(SCALE.name, "Scale", 1, 5), Field::slider(SPEED.name, "Speed", 1, 5)]
    }

    fn remark(form: &Form, name: &str) -> Option<String> {
        let step = form.value(name)?.parse::<usize>().ok()? - 1;
        match name {
            "scale" => Some(["tiny", "small", "medium", "large", "huge"][step].into()),
            "speed" => Some(format!("lasts {:.1} s", LIFETIMES[step] as f32 / 1000.0)),
            _ => None,
        }
    }

    fn report(rules: &FieldRules<Self>) -> Report {
        let tally = &rules.arena.tally;
        let pops = ("Pops", tally.hits.len().to_string());
        let accuracy = ("Accuracy", format!("{}%", tally.accuracy()));
        if let FieldOptions::Classic { variety, .. } = rules.options {
            let escapes = ("Escapes", tally.escapes.to_string());
            let reaction = ("Mean reaction", seconds(tally.mean_reaction()));
            return Report {
                figures: [pops, escapes, accuracy, reaction],
                span: variety.lifetime(),
            };
        }
        let wave = ("Wave reached", rules.arena.level.to_string());
        let run = ("Most in a row", tally.best_run.to_string());
        Report::new([wave, pops, accuracy, run], &tally.reactions())
    }
}
