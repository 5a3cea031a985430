//! The games, and the list of them. [`crate::game`] is what they are built with.

mod clickers;
#[cfg(test)]
mod example;
pub mod jumble;
mod numble;
mod shape_clicker;
mod shape_pop;
mod shape_shift;
mod verify;

use crate::{
    engine::Options,
    game::{
        Game,
        skill::{self, SkillReport},
    },
};

pub use verify::{ReplayError, VerifyError, ZONE_DAYS, is_dealt, judge, replay, verify};

/// In menu order.
const LIST: &[&Game] = &[
    &jumble::GAME,
    &numble::GAME,
    &shape_shift::GAME,
    &shape_clicker::GAME,
    &shape_pop::GAME,
    // The tests take the example to be last.
    #[cfg(test)]
    &example::GAME,
];

#[cfg(not(test))]
pub static ALL: &[&Game] = LIST;
#[cfg(test)]
pub use example::ALL;

pub fn find(id: &str) -> Option<&'static Game> {
    LIST.iter().copied().find(|game| game.id == id)
}

/// The game that has a weekly puzzle, and the options that open it.
pub fn weekly() -> (&'static Game, Options) {
    (&jumble::GAME, jumble::tower::weekly())
}

/// Has bots play every Arcade game and the Tower.
#[must_use]
pub fn skill_test() -> SkillReport {
    let arcade = arcade_skill_test();
    let tower = jumble::tower::skill::report();
    let tables = format!("{}\n\n{}", arcade.tables, tower.tables);
    SkillReport { tables, passes: arcade.passes && tower.passes }
}

fn arcade_skill_test() -> SkillReport {
    skill::report(&[
        jumble::bots::trial(),
        jumble::bots::daily_trial(),
        shape_shift::bots::trial(),
        shape_clicker::bots::trial(),
        shape_pop::bots::trial(),
    ])
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use regex::Regex;

    use super::*;
    use crate::{
        engine::Record,
        game::{Source, testing},
    };

    const RECORDS: &str = include_str!("../../tests/format-1/export.toml");
    const ODD: [&str; 9] =
        ["", "0", "1", "7", "255", "99999999999", "18446744073709551615", "-1", "é"];

    #[test]
    fn every_arcade_game_rewards_skill_as_the_docs_say() {
        let SkillReport { tables, passes } = arcade_skill_test();
        assert!(passes && include_str!("../../docs/skill.md").contains(&tables), "{tables}");
    }

    #[test]
    fn every_mode_reopens_as_itself_and_has_boards_of_its_own() {
        for game in LIST {
            for (mode, flag) in game.modes.iter().filter_map(|mode| Some((mode, mode.flag?))) {
                let setup =
                    game.setup(&Options::default().with(flag, "true"), testing::DAY).unwrap();
                assert_eq!(game.mode(&setup.options).name, mode.name);
                assert!(setup.board.starts_with(flag), "{}", setup.board);
            }
        }
    }

    #[test]
    fn no_two_games_deal_their_dailies_from_one_seed() {
        let daily = Options::default().with("daily", "true");
        let mut seeds: Vec<u64> =
            LIST.iter().map(|game| game.setup(&daily, testing::DAY).unwrap().seed.0).collect();
        seeds.sort_unstable();
        seeds.dedup();
        assert_eq!(seeds.len(), LIST.len());
    }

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
                    let picture = testing::picture(80, 22, 0, |painter, area, scene| play.draw(painter, area, scene, None));
                    prop_assert!(!picture.trim().is_empty());
                }
            }
        }
    }
}
