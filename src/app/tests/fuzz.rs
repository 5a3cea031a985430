//! Whatever one player does at a computer, or a few do on a host, nothing breaks.

use proptest::sample::select;

use super::{window::key_of, *};
use crate::multiplayer::operator::Order;

const NAMES: [&str; 4] = ["ann", "new", "guest", "ann"];
const DEPTHS: [Depth; 4] = [Depth::True, Depth::Indexed, Depth::Basic, Depth::Mono];

#[derive(Clone, Debug)]
enum Step {
    Input(Input),
    /// Clicks it, if it is there.
    Press(&'static str),
    Wait(Millis),
    Resize(Size),
    Terminal(Depth, bool),
    Silent(bool),
    /// Hangs up, and comes back with one of a host's commands.
    Reconnect(usize),
    Rename,
}

/// One of the keys that `typed` stands for, or one of the `others`.
fn key(typed: &str, others: &[Key]) -> impl Strategy<Value = Step> + use<> {
    let keys: Vec<Key> = typed.chars().map(key_of).chain(others.iter().copied()).collect();
    select(keys).prop_map(|key| Step::Input(key.into()))
}

fn pointer(input: fn(Position) -> Input) -> impl Strategy<Value = Step> {
    (0..90_u16, 0..30_u16).prop_map(move |at| Step::Input(input(at.into())))
}

fn resize() -> impl Strategy<Value = Step> {
    let small = (1..80_u16, 1..24_u16).prop_map(Size::from);
    prop_oneof![1 => small, 4 => any_size()].prop_map(Step::Resize)
}

fn local_step() -> impl Strategy<Value = Step> {
    use Key::{BackTab, Backspace, Ctrl, End, F, Home};
    prop_oneof![
        8 => key("\r\r\r\x1b\t↑↓←→", &[BackTab, Home, End, Backspace, F(1), Ctrl('u')]),
        6 => key("0123456789aeinrst жé太", &[]),
        6 => pointer(Input::Click),
        1 => pointer(Input::Drag),
        1 => any::<String>().prop_map(|text| Step::Input(Input::Paste(text))),
        3 => prop_oneof![0..1000_u64, 0..40_000_u64].prop_map(Step::Wait),
        1 => resize(),
    ]
}

fn hosted_step() -> impl Strategy<Value = Step> {
    let labels = vec![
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
    prop_oneof![
        12 => key("\r\r\r\r\x1b\t↑↓←→1234og 太", &[Key::BackTab, Key::F(1)]),
        3 => pointer(Input::Click),
        6 => select(labels).prop_map(Step::Press),
        5 => prop_oneof![0..4000_u64, 0..4000_u64, 0..400_000_u64].prop_map(Step::Wait),
        2 => resize(),
        1 => (select(&DEPTHS[..]), any::<bool>()).prop_map(|(depth, unicode)| Step::Terminal(depth, unicode)),
        1 => any::<bool>().prop_map(Step::Silent),
        2 => (0..6_usize).prop_map(Step::Reconnect),
        1 => Just(Step::Rename),
    ]
}

fn connect(scratch: &Scratch, name: &str, command: usize, code: &str) -> Window {
    let start = match command {
        0 | 1 => Destination::Room(code.into()),
        2 => Destination::Watch("ann".into()),
        3 => Destination::Challenge("ann".into(), games::ALL[1]),
        4 => game("numble", &[]),
        _ => Destination::Menu,
    };
    Window::try_open(scratch, name, start).unwrap_or_else(|_| Window::at_menu(scratch, name))
}

fn take(step: Step, window: &mut Window) {
    match step {
        Step::Input(input) => window.app.input(input, window.clock.now(), 0),
        Step::Press(label) if window.text().lines().skip(1).any(|line| line.contains(label)) => {
            window.click(label);
        }
        Step::Wait(millis) => window.clock.pass(millis),
        Step::Resize(size) => window.app.resize(size),
        Step::Terminal(depth, unicode) => window.set_terminal(depth, unicode),
        Step::Silent(is_silent) => window.app.set_silent(is_silent, window.clock.now()),
        Step::Rename if let Some(visit) = &window.app.player.visit => {
            let order = Order::Rename { old: "new".into(), new: "太郎太郎太郎".into() };
            let _ = visit.host.carry_out(&order);
        }
        Step::Press(_) | Step::Reconnect(_) | Step::Rename => {}
    }
}

fn has_control_codes(picture: &str) -> bool {
    picture.contains(|c: char| c.is_control() && c != '\n')
}

proptest! {
    #[test]
    fn no_input_size_or_terminal_breaks_the_arcade(
        place in 0..=games::ALL.len(),
        depth in select(&DEPTHS[..]),
        unicode: bool,
        steps in prop::collection::vec(local_step(), 100),
    ) {
        let start = games::ALL.get(place).map_or(Destination::Menu, |own| game(own.id, &[("seed", "1")]));
        let mut window = Window::local(start);
        window.set_terminal(depth, unicode);
        for step in steps {
            take(step, &mut window);
            window.clock.pass(1);
            let picture = window.text();
            prop_assert!(unicode || picture.is_ascii());
            prop_assert!(!has_control_codes(&picture));
        }
        prop_assert_eq!(window.app.close(), Vec::<String>::new());
    }
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(12))]

    #[test]
    fn no_input_size_or_order_of_events_breaks_a_hosts_screens(
        first in 0..=games::ALL.len(),
        steps in prop::collection::vec((0..NAMES.len(), hosted_step()), 150),
    ) {
        let scratch = Scratch::new();
        let first = games::ALL.get(first).map_or("cup", |game| game.id);
        let mut windows = Vec::from(Window::room(&scratch, first, [NAMES[0], NAMES[1], NAMES[2]]));
        let code = windows[0].room_code();
        rooms::start(&mut windows);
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
            prop_assert!(!has_control_codes(&picture));
            prop_assert!(!picture.contains("Could not save"), "{}", picture);
        }
    }
}
