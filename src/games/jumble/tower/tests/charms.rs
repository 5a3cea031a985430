//! What words pay, under each charm, bag change and floor rule.

use std::collections::BTreeSet;

use strum::VariantArray;

use super::*;
use crate::{
    games::jumble::tower::{charms::CHARMS, turn::PreviousWord, wording},
    ui::text,
};

#[test]
fn a_word_pays_its_points_times_its_length_less_two() {
    let climb = climb_with("quartzines", &[], None);
    assert_eq!(["art", "quiz", "quartz"].map(|word| pay(&climb, word)), [3, 44, 96]);
}

/// Each charm, a hand, the words played first, a word, and what that word pays.
const EXAMPLES: &[(&str, &str, &[&str], &str, u32)] = &[
    ("Bell", "audio", &[], "audio", (6 + 12) * 3),
    ("Hammer", "string", &[], "string", (7 + 15) * 4),
    ("Gem", "whisk", &[], "whisk", (15 + 39) * 3),
    ("Crown", "zebra", &[], "zebra", (16 + 30) * 3),
    ("Fish", "stack", &[], "stack", (11 + 20) * 3),
    ("Coin", "badge", &[], "badge", (9 + 14) * 3),
    ("Chest", "stoneqz", &[], "stone", (5 + 20) * 3),
    ("Ladder", "station", &[], "station", (7 + 12) * 5),
    ("Glasses", "total", &[], "total", (5 + 10) * 3),
    ("Book", "stone", &["set", "son", "ten"], "notes", (5 + 3) * 3),
    ("Honey", "audio", &["audio"], "audio", (6 + 4) * 3),
    ("Magnet", "whisk", &["his"], "whisk", (15 + 8) * 3),
    ("Tree", "station", &["station", "station"], "saint", 5 * (3 + 2)),
    ("Flame", "station", &["station", "saint", "station"], "station", 7 * (5 + 2)),
    ("Star", "stone", &[], "stone", 5 * (3 + 5)),
    ("Rainbow", "stone", &[], "stone", 5 * (3 + 3)),
    ("Heart", "audio", &[], "audio", 6 * (3 + 12)),
    ("Anchor", "stone", &[], "stone", 5 * (3 + 2)),
    ("Boot", "stonexz", &[], "stone", 5 * 3 * 3),
    ("Cherry", "happy", &[], "happy", 15 * 3 * 3),
    ("Ghost", "sainte", &[], "saint", 5 * 3 * 2),
    ("Clover", "audio", &[], "audio", 6 * 3 * 2),
    ("Cactus", "stack", &[], "stack", 11 * 3 * 3),
    ("Chain", "stone", &["ten"], "notes", 5 * 3 * 4),
    ("Ring", "trust", &[], "trust", 5 * 3 * 5),
    ("Bee", "lemon", &[], "lemon", 7 * 3 * 3),
    ("Apple", "onset", &[], "onset", 5 * 3 * 3),
    ("Moon", "stone", &[], "stone", 5 * 3 * 3),
    ("Die", "stones", &[], "stones", 6 * 4 * 2),
    ("Whale", "station", &[], "station", 7 * 5 * 3),
    ("Rocket", "stone", &["tone"], "stone", 5 * 3 * 3),
    ("Scales", "stone", &["notes"], "stone", 5 * 3 * 2),
    ("Sun", "stone", &[], "stone", 5 * 3 * 2),
    ("Skull", "stone", &["set", "set", "set"], "stone", 5 * 3 * 4),
    ("Feather", "stone", &[], "stone", 5 * 3 * 4),
    ("Bomb", "stack", &[], "stack", 11 * 3 * 4),
    ("Potion", "stones", &["stones"], "note", 4 * (2 + 4)),
];

#[test]
fn each_charm_does_what_it_says() {
    for &(name, letters, first, word, expected) in EXAMPLES {
        // Two more Es keep that the commonest letter.
        let more = if name == "Ghost" { "ee" } else { "" };
        let mut climb = climb_with(&format!("{letters}{more}"), &[name], None);
        for word in first {
            play(&mut climb, word);
        }
        assert_eq!(pay(&climb, word), expected, "{name}");
    }
    let tested_below = ["Broom", "Trophy", "Parrot", "Key", "Basket"];
    assert_eq!(EXAMPLES.len() + tested_below.len(), CHARMS.len());
}

#[test]
fn a_charm_whose_test_fails_does_nothing() {
    for name in
        ["Cherry", "Ghost", "Clover", "Cactus", "Chain", "Ring", "Bee", "Apple", "Moon", "Boot"]
    {
        assert_eq!(pay(&climb_with("planetsee", &[name], None), "planet"), 32, "{name}");
    }
    for name in ["Star", "Heart", "Whale", "Scales", "Skull", "Feather", "Bomb", "Trophy", "Parrot"]
    {
        assert_eq!(pay(&climb_with("planet", &[name], None), "planet"), 32, "{name}");
    }
}

#[test]
fn no_charm_boosts_a_word_of_four_letters() {
    for charm in CHARMS {
        assert_eq!(pay(&climb_with("jazzy", &[charm.name], None), "jazz"), 58, "{charm:?}");
    }
}

#[test]
fn points_and_multipliers_are_added_before_any_multiplying_wherever_the_charms_stand() {
    let expected = (5 + 6) * (3 + 5 + 2 * 4) * 3 * 3;
    for build in
        [["Moon", "Trophy", "Star", "Parrot", "Bell"], ["Moon", "Bell", "Parrot", "Star", "Trophy"]]
    {
        assert_eq!(pay(&climb_with("stone", &build, None), "stone"), expected);
    }
}

#[test]
fn the_broom_pays_for_swapped_blocks_once() {
    let mut climb = climb_with("stone", &["Broom"], None);
    assert!(climb.swap(&climb.blocks_for("set").unwrap()));
    assert_eq!(pay(&climb, "stone"), 5 * (3 + 3));
    play(&mut climb, "stone");
    assert_eq!(pay(&climb, "stone"), 5 * 3);
}

#[test]
fn charms_and_rules_change_what_a_floor_allows() {
    let allowed = |charms: &[&str], rule| {
        let climb = climb_with("abcdefghijklmnop", charms, rule);
        (climb.floor().words_left, climb.floor().swaps_left, climb.hand.blocks.len())
    };
    assert_eq!(allowed(&[], None), (4, 2, 10));
    assert_eq!(allowed(&["Key", "Basket"], None), (6, 2, 12));
    assert_eq!(allowed(&[], Some(FloorRule::ThreeWords)), (3, 2, 10));
    assert_eq!(allowed(&["Key"], Some(FloorRule::OneWord)), (1, 5, 10));
    assert_eq!(allowed(&[], Some(FloorRule::NoSwaps)), (4, 0, 10));
    assert_eq!(allowed(&[], Some(FloorRule::SmallHand)), (4, 2, 8));
    assert_eq!(allowed(&["Key", "Basket"], Some(FloorRule::SleepingCharm)), (4, 2, 12));
}

#[test]
fn rules_change_points_lengths_and_hands() {
    let under = |rule| climb_with("zebrase", &[], Some(rule));
    assert_eq!(pay(&under(FloorRule::FreeVowels), "zebra"), 14 * 3);
    assert_eq!(pay(&under(FloorRule::FlatPoints), "zebra"), 5 * 3);
    assert_eq!(under(FloorRule::NoCommonest).blocks_for("zebra"), Err('e'));
    let lengths =
        |climb: &Climb| (0..9).filter(|&length| climb.allows_length(length)).collect::<Vec<_>>();
    assert_eq!(lengths(&under(FloorRule::LongWords)), [5, 6, 7, 8]);
    assert_eq!(lengths(&under(FloorRule::ShortWords)), [3, 4, 5, 6]);
    let mut climb = under(FloorRule::NewLengths);
    play(&mut climb, "zebra");
    assert_eq!(wording::check_length(5, &climb), Err("No two words of the same length.".into()));
    assert_eq!(lengths(&climb), [3, 4, 6, 7, 8]);

    for (rule, kept) in [(None, 7), (Some(FloorRule::FreshHands), 0)] {
        let mut climb = climb_with("abcdefghijklmnopqrstuvwxyz", &[], rule);
        let before = climb.hand.blocks.clone();
        climb.play(before[..3].to_vec());
        assert_eq!(climb.hand.blocks.iter().filter(|block| before.contains(block)).count(), kept);
    }
}

#[test]
fn a_change_to_the_bag_holds_from_the_next_floor() {
    let after = |offer: Offer, letters| {
        let mut climb = climb_with(letters, &[], None);
        assert!(climb.take_offer(&offer, None));
        climb.go_up(false);
        climb
    };
    assert_eq!(pay(&after(Offer::Gild('t'), "total"), "total"), 5 * (3 + 2));
    assert_eq!(pay(&after(Offer::Polish('t'), "total"), "total"), (5 + 6) * 3);
    assert_eq!(bag::spell(&after(Offer::Drop("qz".into()), "quiz").bag), "ui");
    assert_eq!(pay(&after(Offer::Blank, "ebra"), "zebra"), 6 * 3);
    let full_bag = after(Offer::Blank, "abcdefghijklmnopqrstuvwxyz");
    assert!(full_bag.hand.blocks.iter().any(|block| block.is_blank));
}

#[test]
fn every_entry_fits_its_places_on_screen() {
    let names: BTreeSet<&str> = CHARMS.iter().map(|charm| charm.name).collect();
    let pictures: BTreeSet<&str> = CHARMS.iter().map(|charm| charm.picture).collect();
    assert!(CHARMS.len() >= 30 && names.len() == CHARMS.len() && pictures.len() == CHARMS.len());
    for charm in CHARMS {
        let sentence = charm.text('e');
        assert!(charm.name.len() <= 7 && sentence.ends_with('.'), "{charm:?}");
        let reminder = charm.reminder('e', PreviousWord { length: 9, last: 'x' });
        assert!(text::width(&reminder) <= 11, "{charm:?}");
        assert!(text::wrap(&sentence, 18).len() <= 4, "{charm:?}");
        let rows: Vec<&str> = charm.picture.split(' ').collect();
        let is_row =
            |row: &&str| row.len() == 7 && row.chars().all(|dot| ".roygbpwsnk".contains(dot));
        assert!(rows.len() == 7 && rows.iter().all(is_row), "{charm:?}");
    }
    assert!(FloorRule::VARIANTS.iter().all(|rule| rule.text('e').len() <= 34));
}

#[test]
fn the_manual_lists_every_charm_and_rule_as_the_game_words_it() {
    let manual = include_str!("../../../../../docs/games/tower.md");
    let charms = CHARMS.iter().map(|charm| format!("| {} | {} |", charm.name, charm.text('e')));
    let rules =
        FloorRule::VARIANTS.iter().map(|rule| format!("| {} | {} |", rule.name(), rule.text('e')));
    for row in charms.chain(rules) {
        assert!(manual.contains(&row), "{row}");
    }
}
