//! The panel's controls, the scoreboards' names and the end screen's figures.

use super::{
    SCALE, SPEED,
    rules::{LIFETIMES, Shapes},
};
use crate::{
    engine::{Options, Track},
    games::field::{self, INPUT, Presentation, Report, TIME, Tally, seconds},
    ui::{
        Rgb, Theme,
        widgets::{Field, Form},
    },
};

impl Presentation for Shapes {
    const NAME: &str = "Pop";
    const TARGET: &str = "shape";
    const MUSIC: Track = Track::Moderate;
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

    fn mode(options: &Options) -> Result<String, String> {
        let (scale, speed) = (field::number(&SCALE, options)?, field::number(&SPEED, options)?);
        field::mode(options, &format!("scale {scale} speed {speed}"))
    }

    fn report(&self, tally: &Tally) -> Report {
        Report {
            figures: [
                ("Pops", tally.hits().to_string()),
                ("Escapes", tally.escapes.to_string()),
                ("Accuracy", format!("{}%", tally.accuracy())),
                ("Mean reaction", seconds(tally.mean_reaction())),
            ],
            span: self.lifetime,
        }
    }
}
