//! Tours of every screen, at any size, in every theme and depth. They fail on text that is cut,
//! overlapped or hard to read, on a key with two meanings, and on a screen that taps cannot leave.

use proptest::sample::select;
use ratatui::buffer::Cell;

use super::*;
use crate::ui::{Rect, Theme, cut_text};

pub const COLOUR_DEPTHS: [Depth; 3] = [Depth::True, Depth::Indexed, Depth::Basic];

/// Steps of a tour: a key by its name or its character, or else seconds to wait.
const AROUND_THE_MENU: &str = "Right Right Left Left Tab Tab t Right F1 Down Down Down Esc c Left Enter Esc Esc s Esc Esc \
    Tab Tab Enter Right Right Right Right Right Down Up Esc Right Enter Enter Esc Up Up Up Up Up Up Up Up Up Up Up Up Esc \
    Right Enter Down Esc F1 Down Down Down Tab Esc";
const THROUGH_A_GAME: &str = "Enter 3.5 1 a 2 e 3 s 4 Enter 2.0 Space Tab Tab F1 Down Down Down Tab Enter 4.0 Esc Down Down Enter \
    3.0 3.0 W W W W W W W W W W W W Enter s Esc Right Right Enter 1.0 Esc Esc 1.0";
/// A daily has no Restart, so Give up comes one sooner.
const THROUGH_A_DAILY: &str = "Enter 3.5 Esc Down Enter 3.0 3.0 Enter 1.0 Esc Tab Tab Esc Esc t";

/// The smallest windows, and those at which layouts change.
const SIZES: [(u16, u16); 9] =
    [(40, 20), (80, 12), (60, 32), (110, 20), (80, 24), (100, 33), (120, 35), (128, 42), (160, 45)];

/// How the pictures of a tour are drawn.
#[derive(Clone, Copy, Debug)]
pub struct Appearance {
    pub size: Size,
    pub theme: &'static str,
    pub depth: Depth,
    pub unicode: bool,
}

pub fn any_appearance() -> impl Strategy<Value = Appearance> {
    let unicode = prop::bool::weighted(0.8);
    (any_size(), select(Theme::NAMES), select(&COLOUR_DEPTHS[..]), unicode)
        .prop_map(|(size, theme, depth, unicode)| Appearance { size, theme, depth, unicode })
}

struct Tour {
    game: Option<&'static str>,
    flags: Vec<(&'static str, &'static str)>,
    steps: &'static str,
}

/// The menu's tour, or else a game's: from its start, in each of its modes, and its daily.
fn tours(id: Option<&'static str>) -> Vec<Tour> {
    let tour = |flags, steps| Tour { game: id, flags, steps };
    let Some(game) = id.and_then(games::find) else { return vec![tour(vec![], AROUND_THE_MENU)] };
    let seeded = game.modes.iter().map(|mode| {
        let flags = mode.flag.map(|flag| (flag, "true")).into_iter().chain([("seed", "1")]);
        tour(flags.collect(), THROUGH_A_GAME)
    });
    // Without a seed, a game's own screens would depend on the luck of the deal.
    let home = tour(vec![], "Tab Tab Tab Down Down Right");
    [home, tour(vec![("daily", "true")], THROUGH_A_DAILY)].into_iter().chain(seeded).collect()
}

impl Window {
    pub fn set_appearance(&mut self, Appearance { size, theme, depth, unicode }: Appearance) {
        self.set_terminal(depth, unicode);
        self.app.settings().look.theme = Theme::named(theme);
        self.app.resize(size);
    }

    /// What is wrong with the picture that would be drawn now, and with its keys.
    pub fn faults(&mut self) -> Vec<String> {
        let mut picture = Buffer::default();
        let mut faults = cut_text::faults(|| {
            picture = self.frame().0;
            picture.clone()
        });
        faults.extend(self.app.key_faults(&picture));
        faults.into_iter().map(|fault| format!("{}: {fault}", self.app.chrome().title)).collect()
    }
}

impl App {
    fn key_faults(&self, picture: &Buffer) -> Vec<String> {
        let chrome = self.chrome();
        let shortcuts = Shortcuts::on(&chrome, &self.screen_regions, &self.player.settings.keys);
        let hints = [chrome.status.hints.clone(), shortcuts.hints(&chrome, false)].concat();
        let mut faults = Vec::new();
        for (index, hint) in hints.iter().enumerate() {
            let Some(key) = hint.pressed() else { continue };
            if hints[..index].iter().any(|other| other.pressed() == Some(key)) {
                faults.push(format!("{key} is bound twice"));
            }
            let pressing = self.screen_regions.keys().filter(|(_, own)| *own == key);
            for label in pressing.map(|(area, _)| text_in(picture, area).to_lowercase()) {
                let is_labelled = matches!(key, Key::Char(letter) if letter.is_alphabetic())
                    && label.split_whitespace().any(|word| word.len() > 3);
                if is_labelled
                    && !hint.does().split(' ').any(|word| label.contains(&word.to_lowercase()))
                {
                    faults.push(format!("a click on {label:?} would {}", hint.does()));
                }
            }
        }
        let is_compact = self.size.width < 80 || self.size.height < 24;
        if is_compact
            && chrome.escape.is_some()
            && self.regions.keys().all(|(_, key)| key != Key::Esc)
        {
            faults.push("no tap stands for Esc".into());
        }
        faults
    }
}

fn text_in(picture: &Buffer, area: Rect) -> String {
    let cells = area.positions().map(|at| &picture[at]).map(Cell::symbol);
    cells.map(|symbol| if symbol.is_ascii() { symbol } else { " " }).collect()
}

fn faults(tour: &Tour, appearance: Appearance) -> String {
    let start = tour.game.map_or(Destination::Menu, |id| game(id, &tour.flags));
    let mut window = Window::with_history(start);
    window.set_appearance(appearance);
    let mut faults = window.faults();
    for step in tour.steps.split_whitespace() {
        let named = [Key::Enter, Key::Esc, Key::Tab, Key::Up, Key::Down, Key::Left, Key::Right];
        let key = match step {
            "F1" => Some(Key::F(1)),
            "Space" => Some(Key::Char(' ')),
            _ if step.len() == 1 => step.chars().next().map(Key::Char),
            _ => named.into_iter().find(|key| format!("{key:?}") == step),
        };
        match key {
            Some(key) => window.input(key),
            None => window.wait((step.parse::<f32>().unwrap() * 1000.0) as Millis),
        };
        // Text that is still sliding into place may be cut, so the second picture is the one judged.
        window.clock.pass(800);
        window.app.tick(window.clock.now());
        faults.extend(window.faults());
        window.app.after_frame();
    }
    faults.sort();
    faults.dedup();
    let line = |fault: &String| format!("{} {:?}, {fault}\n", appearance.size, tour.flags);
    faults.iter().map(line).collect()
}

fn assert_whole(id: Option<&'static str>, sizes: &[(u16, u16)]) {
    let tours = tours(id);
    let all = sizes.iter().flat_map(|&size| tours.iter().map(move |tour| (tour, size.into())));
    let looks =
        Theme::NAMES.iter().flat_map(|theme| COLOUR_DEPTHS.map(|depth| (theme, depth))).cycle();
    let found: String = all
        .zip(looks)
        .map(|((tour, size), (theme, depth))| {
            faults(tour, Appearance { size, theme, depth, unicode: true })
        })
        .collect();
    assert!(found.is_empty(), "{found}");
}

macro_rules! tour_tests {
    ($($name:ident: $id:expr),*) => {$(
        mod $name {
            #[test]
            fn is_whole_in_small_windows() {
                super::assert_whole($id, &super::SIZES[..4]);
            }

            #[test]
            fn is_whole_in_full_windows() {
                super::assert_whole($id, &super::SIZES[4..]);
            }
        }
    )*};
}

tour_tests!(
    menu: None,
    jumble: Some("jumble"),
    numble: Some("numble"),
    shape_shift: Some("shape-shift"),
    shape_clicker: Some("shape-clicker"),
    shape_pop: Some("shape-pop")
);

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..ProptestConfig::default() })]

    #[test]
    fn every_screen_is_whole_and_readable_in_any_window(
        game in 0..=games::ALL.len(),
        tour: prop::sample::Index,
        appearance in any_appearance(),
    ) {
        let tours = tours(games::ALL.get(game).map(|game| game.id));
        let found = faults(tour.get(&tours), appearance);
        prop_assert!(found.is_empty(), "{}", found);
    }
}
