//! Each mode's panel, colours and end screen.

use strum::VariantNames;

use super::{
    arcade::Rush,
    classic::{CubeSize, Cubes, MOVE, SIZE, SPEED},
    medals,
};
use crate::{
    engine::{Options, Track},
    game::Feat,
    games::clickers::{
        FieldRules, FieldStyle, GameReport, HitTally, PanelControls, Presentation, TargetColors,
        time_dropdown,
    },
    ui::{
        text,
        widgets::{Field, Form},
    },
};

const STYLE: FieldStyle =
    FieldStyle { target: "cube", music: Track::Clicker, sky: |theme| theme.purple };

/// The boxes are named after the values of `--size` and `--move` that they stand for.
const ALTERNATING: &str = "alternating";
const VERTICAL: &str = "vertical";
const HORIZONTAL: &str = "horizontal";
const NO_DIRECTION: &str = "none";

impl Presentation for Cubes {
    const STYLE: FieldStyle = STYLE;
    const SUMMARY: &str = "Your rules, a point each";
    const CONTROLS: PanelControls =
        PanelControls { groups, fill, read, changed, remark, notes: &[], shows_cursor: true };
    const FEATS: &[Feat<FieldRules<Self>>] = &medals::feats();

    fn report(rules: &FieldRules<Self>) -> GameReport {
        let tally = &rules.arena.tally;
        report(tally, ("Misses", tally.misses.len() as u32))
    }
}

impl Presentation for Rush {
    const STYLE: FieldStyle = STYLE;
    const SUMMARY: &str = "Combos, gold and speed";
    const CONTROLS: PanelControls = PanelControls {
        notes: &[
            "Cubes shrink and speed up.",
            "Hits in a row raise the combo to x5.",
            "A miss resets it and costs a second.",
            "A gold cube adds five seconds.",
        ],
        shows_cursor: true,
        ..PanelControls::NONE
    };
    const KEEPS_PANEL: bool = false;
    const LEVEL: Option<&str> = Some("Level");
    const COLORS: TargetColors = TargetColors::Cool;
    const FEATS: &[Feat<FieldRules<Self>>] = &medals::feats();

    fn report(rules: &FieldRules<Self>) -> GameReport {
        let tally = &rules.arena.tally;
        report(tally, ("Gold cubes", medals::golds(tally)))
    }
}

fn report(tally: &HitTally, other: (&'static str, u32)) -> GameReport {
    let counts = vec![("Hits", tally.hits.len() as u32), other];
    GameReport { counts, mean_label: "Mean time to hit", chart_span: 2000 }
}

fn groups() -> Vec<Vec<Field>> {
    vec![
        vec![time_dropdown()],
        vec![
            Field::dropdown(SIZE.name, "Size", &CubeSize::VARIANTS[..3], text::capitalized),
            Field::toggle(ALTERNATING, "Alternating sizes"),
        ],
        vec![Field::toggle(VERTICAL, "Up/Down"), Field::toggle(HORIZONTAL, "Right/Left")],
        vec![Field::slider(SPEED.name, "Speed", 0, 5)],
    ]
}

fn is_ticked(form: &Form, name: &str) -> bool {
    form.value(name).as_deref() == Some("true")
}

fn direction(form: &Form) -> Option<&'static str> {
    [VERTICAL, HORIZONTAL].into_iter().find(|name| is_ticked(form, name))
}

fn fill(form: &mut Form, options: &Options) {
    for (option, name) in [(SIZE, ALTERNATING), (MOVE, VERTICAL), (MOVE, HORIZONTAL)] {
        form.field(name).set(&(options.get(option.name) == Some(name)).to_string());
    }
    changed(form, ALTERNATING);
}

fn read(form: &Form, options: &mut Options) {
    options.set(MOVE.name, direction(form).unwrap_or(NO_DIRECTION));
    if is_ticked(form, ALTERNATING) {
        options.set(SIZE.name, ALTERNATING);
    }
}

fn changed(form: &mut Form, name: &str) {
    match name {
        ALTERNATING => form.field(SIZE.name).hidden = is_ticked(form, ALTERNATING),
        VERTICAL => form.field(HORIZONTAL).set("false"),
        HORIZONTAL => form.field(VERTICAL).set("false"),
        _ => {}
    }
}

fn remark(form: &Form, name: &str) -> Option<String> {
    match name {
        "size" if is_ticked(form, ALTERNATING) => Some("Any of the three".into()),
        "speed" if direction(form).is_none() => Some("no direction".into()),
        "speed" if form.value(SPEED.name)? == "0" => Some("still".into()),
        _ => None,
    }
}
