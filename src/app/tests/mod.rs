//! The whole arcade with a supplied clock.

mod echo;
mod players;
mod rooms;
mod screens;

use std::{
    path::Path,
    sync::{Arc, Mutex},
};

use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use proptest::prelude::*;
use ratatui::buffer::Buffer;
use tempfile::TempDir;

use super::*;
use crate::{
    calendar::Calendar,
    game::testing::text_of,
    games,
    multiplayer::Visit,
    store::{Archive, Store},
    terminal::Capabilities,
    ui::{self, Depth, Position, testing::USUAL},
};

impl App {
    /// One frame, drawn as a session draws it.
    fn test_frame(&mut self) -> (Buffer, Drawn) {
        ui::testing::frame(self.size, |frame| self.draw(frame, None))
    }

    /// One turn of a session: the picture at `now`, and how soon it asks for the next.
    fn turn(&mut self, now: Millis) -> (String, Option<Millis>) {
        self.tick(now);
        let (buffer, Drawn { next_frame, .. }) = self.test_frame();
        self.after_frame();
        (text_of(&buffer), next_frame.play.into_iter().chain(next_frame.decoration).min())
    }
}

const DEPTHS: [Depth; 3] = [Depth::True, Depth::Indexed, Depth::Basic];

fn terminal(depth: Depth, unicode: bool) -> Capabilities {
    Capabilities { depth, unicode, ..Capabilities::default() }
}

/// Without colour, whatever is selected shows in a picture's text.
fn monochrome() -> Capabilities {
    terminal(Depth::Mono, true)
}

fn game(id: &str, flags: &[(&str, &str)]) -> Destination {
    Destination::Game(games::find(id).unwrap(), flags.iter().copied().collect(), None)
}

/// What a profile calls the lesson of every mode.
fn all_lessons() -> Vec<String> {
    games::ALL.iter().flat_map(|game| game.modes.iter().map(|mode| game.topic(mode))).collect()
}

/// Windows that are large enough, in each of the size classes.
fn any_window() -> impl Strategy<Value = Size> {
    let sizes = prop_oneof![
        (40..80_u16, 20..50_u16),
        (80..200_u16, 12..24_u16),
        (80..130_u16, 24..45_u16),
        (80..=250_u16, 24..=70_u16)
    ];
    sizes.prop_map(Size::from)
}

/// The player whose games and config are in `folder`.
fn player_in(
    folder: &Path,
    terminal: Capabilities,
    calendar: Calendar,
    visit: Option<Visit>,
) -> Player {
    let settings = Settings::load(&folder.join("config.toml"), Vec::new(), terminal).unwrap();
    Player::new(Store::open(folder, games::judge), settings, calendar, visit)
}

struct Arcade {
    app: App,
    now: Millis,
    wall_clock: Arc<Mutex<Timestamp>>,
    folder: TempDir,
}

impl Arcade {
    /// A player who has read the Classic rules, in New York the evening before the clocks change.
    fn new(start: Destination, terminal: Capabilities) -> Self {
        let folder = TempDir::new().unwrap();

        let taught = || games::ALL.iter().map(|game| game.id.into()).collect();
        Store::open(folder.path(), games::judge)
            .update_profile(|profile| profile.taught = taught())
            .unwrap();
        let wall_clock = Arc::new(Mutex::new("2026-03-07T23:00-05".parse().unwrap()));
        let shared = wall_clock.clone();
        let calendar = Calendar {
            zone: TimeZone::posix("EST5EDT,M3.2.0,M11.1.0").unwrap(),
            clock: Arc::new(move || *shared.lock().unwrap()),
        };
        let app =
            App::new(player_in(folder.path(), terminal, calendar, None), start, USUAL).unwrap();
        let mut arcade = Self { app, now: 0, wall_clock, folder };
        arcade.draw();
        arcade
    }

    fn with_history(start: Destination, terminal: Capabilities) -> Self {
        let mut arcade = Self::new(start, terminal);
        let export = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/format-1/export.toml");
        let mut archive = Archive::open(export.as_ref()).unwrap();
        arcade.app.player.store.import(archive.games().unwrap()).unwrap();
        arcade.app.enter_top();
        arcade
    }

    fn open(start: Destination) -> Self {
        Self::new(start, monochrome())
    }

    fn draw(&mut self) -> (String, Option<Millis>) {
        self.app.turn(self.now)
    }

    fn wait(&mut self, millis: Millis) -> String {
        self.now += millis;
        *self.wall_clock.lock().unwrap() += SignedDuration::from_millis(millis as i64);
        self.draw().0
    }

    fn press(&mut self, keys: &[Key]) -> String {
        for &key in keys {
            self.app.input(key.into(), self.now, 0);
            self.draw();
        }
        self.wait(0)
    }
}

fn easy_jumble() -> Arcade {
    Arcade::open(game("jumble", &[("level", "easy")]))
}

#[test]
fn the_menu_settles_within_three_seconds() {
    let mut arcade = Arcade::open(Destination::Menu);
    insta::assert_snapshot!("menu", arcade.wait(3000));
    for _ in games::ALL {
        arcade.press(&[Key::Right]);
        arcade.wait(3000);
        assert_eq!(arcade.draw().1, None);
    }
}

#[test]
fn the_shared_screens_look_as_designed() {
    let mut arcade = Arcade::open(game("shape-shift", &[("seed", "1")]));
    insta::assert_snapshot!("pause", arcade.press(&[Key::Esc]));
    arcade.press(&[Key::Down, Key::Down, Key::Enter]);
    arcade.wait(3000);
    insta::assert_snapshot!("results", arcade.wait(3000));
    arcade.press(&[Key::Esc, Key::Esc, Key::Left, Key::Left, Key::Left, Key::Down]);
    insta::assert_snapshot!("scores", arcade.press(&[Key::Enter]));
}

#[test]
fn no_clock_runs_behind_the_pause_the_instructions_or_a_small_window() {
    let mut arcade = easy_jumble();
    assert!(arcade.wait(10_000).contains("Time 1:50"));
    for key in [Key::Esc, Key::F(1)] {
        arcade.press(&[key]);
        assert!(!arcade.wait(600_000).contains("Letters"));
        assert!(arcade.press(&[Key::Enter]).contains("Time 1:50"));
    }
    arcade.app.resize(Size::new(79, 19));
    arcade.wait(600_000);
    arcade.app.resize(USUAL);
    assert!(arcade.wait(0).contains("Time 1:50"));
}

#[test]
fn a_held_key_does_not_change_the_games_speed() {
    let mut arcade = easy_jumble();
    for now in 0..10_000 {
        arcade.app.input(Key::Right.into(), now, 0);
    }
    assert!(arcade.wait(10_000).contains("Time 1:50"));
}

#[test]
fn the_results_ignore_keys_for_half_a_second() {
    let mut arcade = easy_jumble();
    assert!(arcade.wait(130_000).contains("Your name"));
    arcade.wait(499);
    assert!(arcade.press(&[Key::Enter, Key::Esc]).contains("Your name"));
    arcade.wait(1);
    assert!(arcade.press(&[Key::Enter]).contains("Saved as PLAYER"));
}

#[test]
fn late_digits_do_not_become_a_name() {
    let mut arcade = easy_jumble();
    arcade.wait(130_000);
    arcade.wait(500);
    let keys = [Key::Char('4'), Key::Char('R'), Key::Char('2'), Key::Enter];
    assert!(arcade.press(&keys).contains("Saved as R2"));
}

#[test]
fn esc_on_the_first_instructions_goes_back_and_spends_no_daily() {
    let mut arcade = newcomer();
    assert!(arcade.press(&[Key::Enter]).contains("How to play"));
    assert!(arcade.press(&[Key::Esc]).contains("Next dailies"));
    arcade.wait(60_000);
    assert!(arcade.press(&[Key::Enter]).contains("How to play"));
    assert!(arcade.press(&[Key::Enter]).contains("Time 1:30"));
}

#[test]
fn a_half_typed_name_outlasts_the_instructions_and_a_small_window() {
    let mut arcade = easy_jumble();
    arcade.wait(130_000);
    arcade.wait(500);
    arcade.press(&[Key::Char('A'), Key::F(1), Key::Enter]);
    arcade.app.resize(Size::new(9, 9));
    arcade.app.resize(USUAL);
    assert!(arcade.press(&[Key::Char('l'), Key::Enter]).contains("Saved as Al"));
}

#[test]
fn a_daily_left_at_midnight_is_mentioned_the_next_day() {
    let mut arcade = Arcade::open(game("numble", &[]));
    let menu = arcade.press(&[Key::Char('1'), Key::Esc, Key::Up, Key::Enter]);
    assert!(menu.contains("Numble: in progress"));
    arcade.wait(7_200_000);
    assert!(arcade.press(&[Key::Char('2')]).contains("--date 2026-03-07"));
}

#[test]
fn a_day_with_a_clock_change_is_counted_to_its_real_midnight() {
    let mut arcade = Arcade::open(Destination::Menu);
    arcade.wait(3_600_000);
    let calendar = &arcade.app.player.calendar;
    assert_eq!(calendar.today().to_string(), "2026-03-08");
    assert_eq!(calendar.until_tomorrow(), 23 * 3_600_000);
}

/// A player who has read no instructions, on Today.
fn newcomer() -> Arcade {
    let mut arcade = Arcade::open(Destination::Menu);
    arcade.app.player.store.update_profile(|profile| profile.taught.clear()).unwrap();
    arcade.press(&[Key::Enter]);
    arcade
}

#[test]
fn each_daily_has_one_page_of_its_own_rules_and_a_warm_up_that_spends_nothing() {
    for (index, game) in games::ALL.iter().enumerate() {
        let mut arcade = newcomer();
        let page = arcade.press(&[Key::Char(char::from(b'1' + index as u8))]);
        assert!(page.contains("How to play") && page.contains("Warm up"), "{page}");
        assert_eq!(page.contains("How to play: Arcade"), game.modes.len() > 1, "{page}");
        assert!(!page.contains("no time limit"), "{page}");
        arcade.press(&[Key::Char('w')]);
        assert!(arcade.wait(2000).contains("Warm-up"));
        arcade.press(&[Key::Esc, Key::Down, Key::Down, Key::Enter]);
        arcade.wait(5000);
        let results = arcade.wait(5000);
        assert!(results.contains("Unranked") && results.contains("On to the daily"), "{results}");
        assert!(arcade.press(&[Key::Enter]).contains("How to play"));
        assert!(!arcade.press(&[Key::Enter]).contains("How to play"));
        assert!(arcade.app.player.store.dailies(arcade.app.player.calendar.today()).is_empty());
    }
}

#[test]
fn going_back_from_a_dailys_lesson_does_not_begin_it() {
    for index in 0..games::ALL.len() {
        let mut arcade = newcomer();
        arcade.press(&[Key::Char(char::from(b'1' + index as u8)), Key::Esc]);
        let player = &mut arcade.app.player;
        let dailies = player.dailies(player.calendar.today());
        assert!(!dailies.puzzles[index].is_in_progress(), "{index}");
    }
}

#[test]
fn today_says_what_keeps_a_streak_and_has_help_of_its_own() {
    let mut arcade = newcomer();
    insta::assert_snapshot!("today", arcade.wait(3000));
    let help = arcade.press(&[Key::F(1)]);
    assert!(help.contains("Keep a streak") && !help.contains("How to play"), "{help}");
    assert!(arcade.press(&[Key::Esc]).contains("A star in any daily starts a streak"));
}

#[test]
fn a_day_without_a_star_says_so_and_ends_on_share() {
    let mut arcade = Arcade::open(Destination::Menu);
    arcade.app.player.store.update_profile(|profile| profile.taught = all_lessons()).unwrap();
    arcade.app.player.store.update_profile(|profile| profile.name = "Ann".into()).unwrap();
    arcade.press(&[Key::Enter]);
    let mut results = String::new();
    for _ in games::ALL {
        arcade.press(&[Key::Enter, Key::Esc, Key::Down, Key::Enter]);
        arcade.wait(5000);
        results = arcade.wait(5000);
        assert!(!results.contains("best"), "{results}");
        while arcade.app.chrome().title != "Today" {
            arcade.press(&[Key::Esc]);
        }
    }
    assert!(results.contains("No streak: it takes a star in a daily"), "{results}");
    assert!(arcade.wait(0).contains("5/5"));
    assert!(arcade.press(&[Key::Enter]).contains("0 of 15 stars"));
    assert_eq!(arcade.app.chrome().status.subtitle, "Share");
}

#[test]
fn a_screens_own_key_beats_the_same_key_in_the_config() {
    let mut arcade = Arcade::open(Destination::Menu);
    let config = arcade.app.player.settings.file().to_owned();
    std::fs::write(&config, "[keys]\nmusic = \"t\"").unwrap();
    arcade.app.player.settings =
        Settings::load(&config, Vec::new(), Capabilities::default()).unwrap();
    assert!(!arcade.wait(0).contains("t music"));
    let today = arcade.press(&[Key::Char('t')]);
    assert!(
        today.contains("Next dailies") && today.contains("t music") && today.contains("Music on")
    );
    assert!(arcade.press(&[Key::Char('t')]).contains("Music off"));
}

#[test]
fn the_music_key_without_audio_says_how_to_get_sound_and_turns_nothing_off() {
    let mut arcade = Arcade::open(Destination::Menu);
    arcade.app.audio_reported(false);
    arcade.press(&[Key::F(2)]);
    arcade.app.audio_reported(false);
    let menu = arcade.wait(0);
    assert!(menu.contains("No audio") && menu.contains("blockcade doctor"), "{menu}");
    assert!(arcade.app.sound().music);
}

#[test]
fn a_window_below_both_minimums_says_what_it_needs() {
    let mut arcade = Arcade::open(Destination::Menu);
    for size in [(40, 20), (80, 12), (39, 50), (79, 19), (200, 11)] {
        let is_enough = matches!(size, (40, 20) | (80, 12));
        arcade.app.resize(size.into());
        let picture = arcade.wait(0);
        assert_eq!(picture.contains("too small") && picture.contains("40x20 or 80x12"), !is_enough);
    }
}

#[derive(Clone, Debug)]
enum Step {
    Input(Input),
    Wait(Millis),
    Resize(Size),
}

fn step() -> impl Strategy<Value = Step> {
    use Key::*;
    let named = vec![
        Enter,
        Enter,
        Enter,
        Esc,
        Tab,
        BackTab,
        Up,
        Down,
        Left,
        Right,
        Home,
        End,
        Backspace,
        F(1),
        Ctrl('u'),
    ];
    let at = || (0..90_u16, 0..30_u16).prop_map(Position::from);
    let sizes = prop_oneof![
        (1..80_u16, 1..24_u16),
        (40..80_u16, 20..40_u16),
        (80..100_u16, 12..40_u16),
        (80..260_u16, 23..70_u16)
    ];
    prop_oneof![
        8 => prop::sample::select(named).prop_map(|key| Step::Input(key.into())),
        6 => prop::sample::select("0123456789aeinrst жé太".chars().collect::<Vec<_>>()).prop_map(|c| Step::Input(Char(c).into())),
        6 => at().prop_map(|at| Step::Input(Input::Click(at))),
        1 => at().prop_map(|at| Step::Input(Input::Drag(at))),
        1 => any::<String>().prop_map(|text| Step::Input(Input::Paste(text))),
        3 => prop_oneof![0..1000_u64, 0..40_000_u64].prop_map(Step::Wait),
        1 => sizes.prop_map(|size| Step::Resize(size.into())),
    ]
}

proptest! {
    #[test]
    fn no_input_size_or_terminal_breaks_the_arcade(
        place in 0..=games::ALL.len(),
        depth in prop::sample::select(vec![Depth::True, Depth::Indexed, Depth::Basic, Depth::Mono]),
        unicode: bool,
        steps in prop::collection::vec(step(), 100),
    ) {
        let start = games::ALL.get(place).map_or(Destination::Menu, |own| game(own.id, &[("seed", "1")]));
        let mut arcade = Arcade::new(start, terminal(depth, unicode));
        for step in steps {
            match step {
                Step::Input(input) => arcade.app.input(input, arcade.now, 0),
                Step::Wait(millis) => arcade.now += millis,
                Step::Resize(size) => arcade.app.resize(size),
            }
            let picture = arcade.wait(1);
            prop_assert!(unicode || picture.is_ascii());
            prop_assert!(!picture.contains(|c: char| c.is_control() && c != '\n'));
        }
        prop_assert_eq!(arcade.app.close(), Vec::<String>::new());
    }
}
