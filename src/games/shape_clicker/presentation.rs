//! The panel's controls and the end screen's figures.

use strum::VariantNames;

use super::{
    classic::{Cubes, Direction, MOVE, SIZE, SPEED, Size},
    medals,
};
use crate::{
    engine::{Options, Track},
    game::Feat,
    games::clickers::{FieldRules, INPUT, Palette, Presentation, Report, TIME, seconds},
    ui::{
        Rgb, Theme, text,
        widgets::{Field, Form},
    },
};

/// The boxes are named after the values of `--size` and `--move` that they stand for.
const ALTERNATING: &str = "alternating";
const VERTICAL: &str = "vertical";
const HORIZONTAL: &str = "horizontal";

fn is_ticked(form: &Form, name: &str) -> bool {
    form.value(name).as_deref() == Some("true")
}

fn direction(form: &Form) -> Option<&'static str> {
    [VERTICAL, HORIZONTAL].into_iter().find(|name| is_ticked(form, name))
}

impl Presentation for Cubes {
    const TITLE: [&str; 2] = ["Shape", "Clicker"];
    const TARGET: &str = "cube";
    const LEVEL: &str = "Level";
    const PITCHES: [&str; 2] = ["Your rules, a point each", "Combos, gold and speed"];
    const ARCADE_NOTES: &str = "Cubes shrink and speed up.\n\nHits in a row raise the combo to x5.\n\n\
        A miss resets it and costs a second.\n\nA gold cube adds five seconds.";
    const ARCADE_PALETTE: Palette = Palette::Cool;
    const FEATS: &[Feat<FieldRules<Self>>] = medals::FEATS;
    const MUSIC: Track = Track::Clicker;
    const SHOWS_CURSOR: bool = true;
    const CONTROLS: &[&[&str]] = &[
        &[TIME.name],
        &[SIZE.name, ALTERNATING],
        &[VERTICAL, HORIZONTAL],
        &[SPEED.name],
        &[INPUT.name],
    ];

    fn sky(theme: &Theme) -> Rgb {
        theme.purple
    }

    fn controls() -> Vec<Field> {
        vec![
            Field::dropdown(SIZE.name, "Size", &Size::VARIANTS[..3], text::capitalized),
            Field::toggle(ALTERNATING, "Alternating sizes"),
            Field::toggle(VERTICAL, "Up/Down"),
            Field::toggle(HORIZONTAL, "Right/Left"),
            Field::slider(SPEED.name, "Speed", 0, 5),
        ]
    }

    fn fill(form: &mut Form, options: &Options) {
        for (option, name) in [(SIZE, ALTERNATING), (MOVE, VERTICAL), (MOVE, HORIZONTAL)] {
            form.field(name).set(&(options.get(option.name) == Some(name)).to_string());
        }
        Self::changed(form, ALTERNATING);
    }

    fn read_form(form: &Form, options: &mut Options) {
        options.set(
            MOVE.name,
            direction(form).map_or_else(|| Direction::None.to_string(), String::from),
        );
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

    fn report(rules: &FieldRules<Self>) -> Report {
        let tally = &rules.arena.tally;
        let second = if rules.is_arcade() {
            ("Gold cubes", medals::golds(tally).to_string())
        } else {
            ("Misses", tally.misses.len().to_string())
        };
        let figures = [
            ("Hits", tally.hits.len().to_string()),
            second,
            ("Accuracy", format!("{}%", tally.accuracy())),
            ("Mean time to hit", seconds(tally.mean_reaction())),
        ];
        Report::new(figures, &tally.reactions())
    }
}
