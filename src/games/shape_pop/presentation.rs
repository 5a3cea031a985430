//! Each mode's panel, colours and end screen.

use super::{
    arcade::Waves,
    classic::{LIFETIMES, SCALE, SPEED, Shapes},
    medals,
};
use crate::{
    engine::Track,
    game::Feat,
    games::clickers::{
        FieldRules, FieldStyle, GameReport, PanelControls, Presentation, TargetColors,
        time_dropdown,
    },
    ui::widgets::{Field, Form},
};

const STYLE: FieldStyle =
    FieldStyle { target: "shape", music: Track::Pop, sky: |theme| theme.blue };
const MEAN_TIME: &str = "Mean reaction";

impl Presentation for Shapes {
    const STYLE: FieldStyle = STYLE;
    const SUMMARY: &str = "Your pace, on the clock";
    const CONTROLS: PanelControls = PanelControls { groups, remark, ..PanelControls::NONE };
    const FEATS: &[Feat<FieldRules<Self>>] = &medals::feats();

    fn report(rules: &FieldRules<Self>) -> GameReport {
        let tally = &rules.arena.tally;
        let counts = vec![("Pops", tally.hits.len() as u32), ("Escapes", tally.escapes)];
        GameReport { counts, mean_label: MEAN_TIME, chart_span: rules.options.targets.lifetime() }
    }
}

impl Presentation for Waves {
    const STYLE: FieldStyle = STYLE;
    const SUMMARY: &str = "Waves, bombs and three lives";
    const CONTROLS: PanelControls = PanelControls {
        notes: &[
            "Each wave is faster.",
            "A run of one kind raises the combo.",
            "A gem pops its neighbours.",
            "An escape or a bomb costs a life.",
        ],
        ..PanelControls::NONE
    };
    const KEEPS_PANEL: bool = false;
    const LEVEL: Option<&str> = Some("Wave");
    const COLORS: TargetColors = TargetColors::Kinds;
    const FEATS: &[Feat<FieldRules<Self>>] = &medals::feats();

    fn report(rules: &FieldRules<Self>) -> GameReport {
        let tally = &rules.arena.tally;
        let counts = vec![
            ("Wave", rules.arena.level),
            ("Pops", tally.hits.len() as u32),
            ("Most in a row", tally.best_run),
        ];
        GameReport { counts, mean_label: MEAN_TIME, chart_span: 4000 }
    }
}

fn groups() -> Vec<Vec<Field>> {
    vec![
        vec![Field::slider(SCALE.name, "Scale", 1, 5)],
        vec![Field::slider(SPEED.name, "Speed", 1, 5)],
        vec![time_dropdown()],
    ]
}

fn remark(form: &Form, name: &str) -> Option<String> {
    let step = form.value(name)?.parse::<usize>().ok()? - 1;
    match name {
        "scale" => Some(["tiny", "small", "medium", "large", "huge"][step].into()),
        "speed" => Some(format!("lasts {:.1} s", LIFETIMES[step] as f32 / 1000.0)),
        _ => None,
    }
}
