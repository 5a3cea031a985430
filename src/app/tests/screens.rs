//! Every screen, at any size, in every theme and depth: no text is cut, overlapped or hard to read.

use std::ops::Range;

use proptest::prelude::*;

use super::*;
use crate::{
    games,
    ui::{Depth, Theme, cut_text},
};

/// Steps of a tour: a key by its name or its character, or else seconds to wait.
const AROUND_THE_MENU: &str = "Right Right Left Left Up t Right c Left Enter Esc Esc s Esc Esc \
    Up Enter Right Right Right Right Right Down Up Esc Right Enter Enter Esc Down Down Esc Right Enter Esc F1 Tab Esc";
const THROUGH_A_GAME: &str = "Enter 3.5 1 a 2 e 3 s 4 Enter 2.0 Space Tab Tab F1 Tab Enter 4.0 Esc Down Down Enter \
    3.0 3.0 W W W W W W W W W W W W Enter s Esc Right Right Enter 1.0 Esc Esc 1.0";

const DEPTHS: [Depth; 3] = [Depth::True, Depth::Indexed, Depth::Basic];
const SEEDED_ARCADE: &[(&str, &str)] = &[("seed", "1"), ("arcade", "true")];

fn faults_on_tour(mut arcade: Arcade, tour: &str) -> Vec<String> {
    let mut faults = Vec::new();
    for step in tour.split_whitespace() {
        let named = [Key::Enter, Key::Esc, Key::Tab, Key::Up, Key::Down, Key::Left, Key::Right];
        let key = match step {
            "F1" => Some(Key::F(1)),
            "Space" => Some(Key::Char(' ')),
            _ if step.len() == 1 => step.chars().next().map(Key::Char),
            _ => named.into_iter().find(|key| format!("{key:?}") == step),
        };
        if let Some(key) = key {
            arcade.app.input(key.into(), arcade.now, 0);
        }
        // Text that is still sliding into place may be cut, so the second picture is the one judged.
        arcade.now += step
            .parse::<f32>()
            .ok()
            .filter(|_| key.is_none())
            .map_or(0, |seconds| (seconds * 1000.0) as Millis);
        arcade.picture();
        arcade.now += 800;
        let found = cut_text::faults(|| arcade.picture()).into_iter();
        faults.extend(found.map(|fault| format!("{}: {fault}", arcade.app.chrome().title)));
    }
    faults
}

/// The menu's tour, and then three of each game: from its start, in Classic and in Arcade.
fn tours() -> Range<usize> {
    0..1 + 3 * games::ALL.len()
}

fn faults(tour: usize, size: Size, theme: &str, depth: Depth, unicode: bool) -> String {
    let start = tour.checked_sub(1).map(|tour| {
        let game = games::ALL[tour / 3];
        (game.id, &SEEDED_ARCADE[..(tour % 3).min(1 + usize::from(game.arcade.is_some()))])
    });
    let mut arcade =
        Arcade::with_history(start, Capabilities { depth, unicode, ..Capabilities::default() });
    arcade.app.settings().look.theme = Theme::named(theme);
    arcade.app.resize(size);
    let mut faults =
        faults_on_tour(arcade, if tour == 0 { AROUND_THE_MENU } else { THROUGH_A_GAME });
    faults.sort();
    faults.dedup();
    faults.iter().map(|fault| format!("{size} tour {tour}, {fault}\n")).collect::<Vec<_>>().concat()
}

#[test]
fn every_screen_is_whole_and_readable_at_the_sizes_where_layouts_change() {
    let sizes = [(80, 24), (100, 33), (120, 35), (128, 42), (160, 45)].map(Size::from);
    let all = sizes.into_iter().flat_map(|size| tours().map(move |tour| (tour, size)));
    let looks = Theme::NAMES.iter().flat_map(|theme| DEPTHS.map(|depth| (theme, depth))).cycle();
    let found: String = all
        .zip(looks)
        .map(|((tour, size), (theme, depth))| faults(tour, size, theme, depth, true))
        .collect();
    assert!(found.is_empty(), "{found}");
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..ProptestConfig::default() })]
    #[test]
    fn every_screen_is_whole_and_readable_in_any_window(
        tour in tours(),
        width in prop_oneof![80..130_u16, 80..=250_u16],
        height in prop_oneof![24..45_u16, 24..=70_u16],
        theme in prop::sample::select(Theme::NAMES),
        depth in prop::sample::select(&DEPTHS[..]),
        unicode in prop::bool::weighted(0.8),
    ) {
        let found = faults(tour, Size::new(width, height), theme, depth, unicode);
        prop_assert!(found.is_empty(), "{}", found);
    }
}
