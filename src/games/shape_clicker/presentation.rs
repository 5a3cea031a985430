//! The panel's controls, the scoreboards' names and the end screen's figures.

use super::{MOVE, SIZE, SIZES, SPEED, rules::Cubes};
use crate::{
    engine::{Options, Track},
    games::field::{self, Presentation, Report, Spawner, TIME, Tally, seconds},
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
    const NAME: &str = "Clicker";
    const TARGET: &str = "cube";
    const MUSIC: Track = Track::Fast;
    const SHOWS_CURSOR: bool = true;
    const CONTROLS: &[&[&str]] = &[
        &[TIME.name],
        &[SIZE.name, ALTERNATING],
        &[VERTICAL, HORIZONTAL],
        &[SPEED.name],
        &[field::INPUT.name],
    ];

    fn sky(theme: &Theme) -> Rgb {
        theme.purple
    }

    fn controls() -> Vec<Field> {
        vec![
            Field::dropdown(SIZE.name, "Size", &SIZES[..3], text::capitalized),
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

    fn read(form: &Form, options: &mut Options) {
        options.set(MOVE.name, direction(form).unwrap_or("none"));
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

    fn mode(options: &Options) -> Result<String, String> {
        let size = match (options.get(TIME.name), options.get(SIZE.name)) {
            (None, None) => return Err("Choose a time and a size first".into()),
            (Some(_), None) => return Err("Choose a size first".into()),
            (_, Some(size)) => size,
        };
        // Every way of standing still is the same game, and shares one scoreboard.
        let variety = match (Self::new(options)?.motion, options.get(MOVE.name)) {
            (Some(motion), Some(direction)) => format!("{size} {direction} speed {}", motion.speed),
            _ => size.into(),
        };
        field::mode(options, &variety)
    }

    fn report(&self, tally: &Tally) -> Report {
        let slowest = tally.reactions.iter().copied().max().unwrap_or(0);
        Report {
            figures: [
                ("Hits", tally.hits().to_string()),
                ("Misses", tally.misses.to_string()),
                ("Accuracy", format!("{}%", tally.accuracy())),
                ("Mean time to hit", seconds(tally.mean_reaction())),
            ],
            span: (slowest / 1000 + 1) * 1000,
        }
    }
}
