//! Whatever a few players do on a host, nothing breaks.

use proptest::prelude::*;

use super::{Window, game, terminal};
use crate::{
    engine::Millis,
    games,
    multiplayer::{operator::Order, testing::Scratch},
    player::Destination,
    ui::{Depth, Input, Key, Position, Size},
};

const NAMES: [&str; 4] = ["ann", "new", "guest", "ann"];

#[derive(Clone, Debug)]
enum Step {
    Input(Input),
    /// Clicks it, if it is there.
    Press(&'static str),
    Wait(Millis),
    Resize(Size),
    Look(Depth, bool),
    Silent(bool),
    /// Hangs up, and comes back with one of a host's commands.
    Reconnect(usize),
    Rename,
}

fn step() -> impl Strategy<Value = (usize, Step)> {
    use Key::{BackTab, Char, Down, Enter, Esc, F, Left, Right, Tab, Up};
    let keys = [Enter, Enter, Enter, Enter, Esc, Tab, BackTab, Up, Down, Left, Right, F(1)];
    let keys = keys.into_iter().chain("1234og 太".chars().map(Char)).collect::<Vec<_>>();
    let labels = [
        "Lobby",
        "Leaders",
        "Give up",
        "Quick match",
        "Accept",
        "Decline",
        "/8",
        "List",
        "More",
        "Ready",
        "Cup",
    ];
    let depths = vec![Depth::True, Depth::Indexed, Depth::Basic, Depth::Mono];
    let sizes = prop_oneof![
        (1..80_u16, 1..24_u16),
        (40..80_u16, 20..40_u16),
        (80..130_u16, 12..24_u16),
        (80..100_u16, 23..48_u16),
        (80..170_u16, 23..48_u16)
    ];
    let step = prop_oneof![
        12 => prop::sample::select(keys).prop_map(|key| Step::Input(key.into())),
        3 => (0..90_u16, 0..30_u16).prop_map(|at| Step::Input(Input::Click(Position::from(at)))),
        6 => prop::sample::select(labels.to_vec()).prop_map(Step::Press),
        5 => prop_oneof![0..4000_u64, 0..4000_u64, 0..400_000_u64].prop_map(Step::Wait),
        2 => sizes.prop_map(|size| Step::Resize(size.into())),
        1 => (prop::sample::select(depths), any::<bool>()).prop_map(|(depth, unicode)| Step::Look(depth, unicode)),
        1 => any::<bool>().prop_map(Step::Silent),
        2 => (0..6_usize).prop_map(Step::Reconnect),
        1 => Just(Step::Rename),
    ];
    (0..NAMES.len(), step)
}

fn connect<'a>(scratch: &'a Scratch, name: &str, command: usize, code: &str) -> Window<'a> {
    let start = match command {
        0 | 1 => Destination::Room(code.into()),
        2 => Destination::Watch("ann".into()),
        3 => Destination::Challenge("ann".into(), games::ALL[1]),
        4 => game("numble", &[]),
        _ => Destination::Menu,
    };
    Window::try_open(scratch, name, start, "").unwrap_or_else(|_| Window::at_menu(scratch, name))
}

fn take(step: Step, window: &mut Window) {
    match step {
        Step::Input(input) => window.app.input(input, window.scratch.host.now(), 0),
        Step::Press(label) if window.text().lines().skip(1).any(|line| line.contains(label)) => {
            window.click(label);
        }
        Step::Wait(millis) => window.scratch.pass(millis),
        Step::Resize(size) => {
            window.resize(size);
        }
        Step::Look(depth, unicode) => window.app.settings().set_terminal(terminal(depth, unicode)),
        Step::Silent(is_silent) => window.app.set_silent(is_silent, window.scratch.host.now()),
        Step::Rename => {
            let order = Order::Rename { old: "new".into(), new: "太郎太郎太郎".into() };
            let _ = window.scratch.host.carry_out(&order);
        }
        Step::Press(_) | Step::Reconnect(_) => {}
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    #[test]
    fn no_input_size_or_order_of_events_breaks_a_hosts_screens(
        first in 0..=games::ALL.len(),
        steps in prop::collection::vec(step(), 150),
    ) {
        let scratch = Scratch::new();
        let first = games::ALL.get(first).map_or("cup", |game| game.id);
        let mut windows = Vec::from(Window::room(&scratch, first, [NAMES[0], NAMES[1], NAMES[2]]));
        let code = windows[0].see("Room ([A-Z]{4})");
        super::start(&mut windows);
        windows.push(Window::at_menu(&scratch, NAMES[3]));
        for (who, step) in steps {
            if let Step::Reconnect(command) = step {
                windows.remove(who);
                windows.insert(who, connect(&scratch, NAMES[who], command, &code));
            }
            take(step, &mut windows[who]);
            for window in &mut windows {
                window.app.tick(scratch.host.now());
            }
            let picture = windows[who].text();
            prop_assert!(!picture.contains(|c: char| c.is_control() && c != '\n'));
            prop_assert!(!picture.contains("Could not save"), "{}", picture);
        }
    }
}
