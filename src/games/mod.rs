//! The games. This is the only list of them; `kit` is what they are built with.

mod field;
mod jumble;
mod kit;
mod numble;
mod shape_clicker;
mod shape_pop;
mod shape_shift;
mod verify;

#[cfg(test)]
pub use kit::testing;
pub use kit::{
    Context, Day, Game, History, Home, Opening, Play, Request, Scene, Source, Status, flags,
    stars_text,
};

pub use verify::{judge, replay, verify};

pub static ALL: &[&Game] = &[
    // In menu order.
    &jumble::GAME,
    &numble::GAME,
    &shape_shift::GAME,
    &shape_clicker::GAME,
    &shape_pop::GAME,
];

pub fn find(id: &str) -> Option<&'static Game> {
    ALL.iter().copied().find(|game| game.id == id)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use regex::Regex;

    use super::*;
    use crate::engine::Record;

    const RECORDS: &str = include_str!("../../tests/format-1/export.toml");
    const ODD: [&str; 9] =
        ["", "0", "1", "7", "255", "99999999999", "18446744073709551615", "-1", "é"];

    proptest! {
        #[test]
        fn a_mangled_record_plays_or_is_refused(edits in prop::collection::vec((any::<prop::sample::Index>(), prop::sample::select(&ODD[..])), 8)) {
            let word = Regex::new(r"\w+").unwrap();
            for text in RECORDS.split("[[game]]").skip(1).map(|text| text.replace("[game.", "[")) {
                let words: Vec<_> = word.find_iter(&text).collect();
                for (place, odd) in &edits {
                    let mut mangled = text.clone();
                    mangled.replace_range(place.get(&words).range(), odd);
                    let Ok(record) = toml::from_str::<Record>(&mangled) else { continue };
                    let Some(Ok(mut play)) = find(&record.setup.game).map(|game| game.open(Source::Saved(record))) else { continue };
                    let picture = testing::picture(80, 22, 0, |frame, area, scene| play.draw(frame, area, scene, None));
                    prop_assert!(!picture.trim().is_empty());
                }
            }
        }
    }
}
