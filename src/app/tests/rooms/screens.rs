//! A host's screens, at any size, in every theme and depth: no text is cut, overlapped or faint.

use std::collections::BTreeSet;

use proptest::test_runner::TestRunner;

use super::*;
use crate::{
    app::tests::screens::{Appearance, COLOUR_DEPTHS, any_appearance},
    ui::Theme,
};

/// As wide as names may be.
const NAMES: [&str; 8] = [
    "Wilhelmina W",
    "christopher2",
    "太郎太郎太郎",
    "Bartholomew1",
    "Evangeline M",
    "Maximilian 9",
    "Anastasia 77",
    "Konstantin X",
];

struct HostTour {
    appearance: Appearance,
    faults: BTreeSet<String>,
}

impl HostTour {
    /// Notes the faults of what `window` shows, and gives it back its usual appearance.
    fn look(&mut self, window: &mut Window) {
        window.set_appearance(self.appearance);
        // Text that is still sliding into place may be cut, so a later picture is the one judged.
        let found = window.wait(0).wait(800).faults();
        self.faults.extend(found.iter().map(|fault| format!("{} {fault}\n", self.appearance.size)));
        window.set_terminal(Depth::Mono, true);
        window.app.resize(USUAL);
    }

    fn lobby_and_leaders(&mut self, scratch: &Scratch) {
        let mut window = Window::at_menu(scratch, "Christabel V");
        self.look(&mut window);
        for page in ["Lobby", "Leaders"] {
            window.click(page);
            for _ in 0..=games::ALL.len() {
                self.look(window.input(Key::Right));
                self.look(window.input(Key::Down));
            }
            for _ in 0..2 {
                self.look(window.send("\t"));
            }
            window.send("\x1b");
        }
        for choice in ["Join a room", "Challenge", "Change name", "Quick match"] {
            self.look(window.click("Lobby").click(choice));
            window.send("\x1b\x1b");
        }
    }

    /// A whole cup of so many players, with a watcher, and the lobby before, during and after.
    fn night(appearance: Appearance, players: usize) -> String {
        let mut tour = Self { appearance, faults: BTreeSet::new() };
        let scratch = Scratch::new();
        tour.lobby_and_leaders(&scratch);
        let mut all = Vec::from(Window::room(&scratch, "cup", [NAMES[0]]));
        let code = all[0].room_code();
        tour.look(&mut all[0]);
        for _ in 0..=games::ALL.len() {
            tour.look(all[0].input(Key::Right).send("o"));
            tour.look(all[0].send("\x1b").input(Key::F(1)));
            all[0].send("\x1b");
        }
        all[0].send("l");
        let join = |name: &&str| Window::open(&scratch, name, Destination::Room(code.clone()));
        all.extend(NAMES[1..players].iter().map(join));
        let mut watcher = Window::watching(&scratch, "Watchful Wil", NAMES[1]);
        for game in games::ALL {
            pass(&mut all, 1000);
            all[1].send("2");
            tour.look(all[0].send("\r"));
            for window in &mut all[1..] {
                window.send("\r");
            }
            tour.look(&mut all[0]);
            pass(&mut all, 3000);
            tour.look(all[0].send("1a"));
            if game.id == "jumble" {
                all[0].input(Key::Ctrl('u')).score_in_jumble();
                tour.look(all[0].send("\x1b"));
                all[0].send("\x1b");
            }
            tour.look(&mut watcher);
            all[1].give_up().wait(4000);
            tour.look(&mut all[1]);
            tour.look(&mut all[0]);
            for (_, window) in all.iter_mut().enumerate().filter(|(seat, _)| *seat != 1) {
                if window.send("\x1b").shows("Give up") {
                    window.click("Give up");
                }
            }
            pass(&mut all, 5000);
            tour.look(&mut all[0]);
            tour.look(all[0].send("\t"));
            all[0].send("\t");
            tour.look(&mut watcher);
        }
        all[0].wait(5000).see("(?i)cup");
        tour.look(&mut all[0]);
        let mut solo = Window::open(&scratch, NAMES[7], game("shape-shift", &[("daily", "true")]));
        tour.look(solo.wait(2000).give_up().wait(3000));
        tour.look(&mut Window::watching(&scratch, "Onlooker Ola", NAMES[7]));
        let mut rival = Window::at_menu(&scratch, "Challenged C");
        tour.look(&mut Window::watching(&scratch, "Onlooker Ola", "Challenged C"));
        let challenge = Destination::Challenge("Challenged C".into(), games::ALL[0]);
        let mut challenger = Window::open(&scratch, "Challenger W", challenge);
        tour.look(&mut challenger);
        tour.look(rival.click("[ Lobby"));
        tour.lobby_and_leaders(&scratch);
        tour.faults.into_iter().collect()
    }
}

fn assert_whole(sizes: &[(u16, u16)]) {
    let night = |(index, &size): (usize, &(u16, u16))| {
        let theme = Theme::NAMES[index / 2 % Theme::NAMES.len()];
        let depth = COLOUR_DEPTHS[index % 3];
        let appearance = Appearance { size: size.into(), theme, depth, unicode: true };
        HostTour::night(appearance, [8, 2][index % 2])
    };
    let found: String = sizes.iter().enumerate().map(night).collect();
    assert!(found.is_empty(), "{found}");
}

#[test]
fn every_screen_is_whole_and_readable_at_the_sizes_where_layouts_change() {
    assert_whole(&[(80, 24), (80, 24), (80, 40), (120, 35), (128, 42), (160, 45)]);
}

#[test]
fn every_screen_is_whole_and_readable_on_a_phone() {
    assert_whole(&[(40, 20), (40, 20), (79, 42), (46, 40)]);
}

#[test]
fn every_screen_is_whole_and_readable_in_a_panel() {
    assert_whole(&[(80, 12), (80, 12), (80, 20), (150, 17), (80, 23)]);
}

#[test]
fn every_screen_is_whole_and_readable_in_any_window() {
    // A case is a whole night with up to eight players, so it gets an eighth of the usual number.
    let usual = ProptestConfig::default();
    let config = ProptestConfig {
        cases: usual.cases.div_ceil(8),
        max_shrink_iters: 0,
        failure_persistence: None,
        ..usual
    };
    let cases = (2..=NAMES.len(), any_appearance());
    let toured = TestRunner::new(config).run(&cases, |(players, appearance)| {
        let found = HostTour::night(appearance, players);
        prop_assert!(found.is_empty(), "{}", found);
        Ok(())
    });
    toured.unwrap();
}
