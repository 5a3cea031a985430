use tempfile::TempDir;

use super::*;
use crate::{calendar::Calendar, games, player::Settings, store::Store, terminal::Capabilities};

#[test]
fn a_timed_game_warns_as_time_runs_low_and_ends_without_a_line_being_typed() {
    let folder = TempDir::new().unwrap();
    let config = folder.path().join("config.toml");
    let settings = Settings::load(&config, Vec::new(), Capabilities::default()).unwrap();
    let store = Store::open(folder.path(), games::judge);
    let player = Player::new(store, settings, Calendar::system(), None);
    let mut plain = Plain::new(player, Destination::Menu).unwrap();
    plain.line("jumble easy");
    plain.take_lines();
    let (mut now, mut said) = (0, Vec::new());
    while let Some(wait) = plain.wake_in() {
        now += wait;
        plain.tick(now);
        said.extend(plain.take_lines());
    }
    let place = |words: &str| said.iter().position(|line| line.contains(words)).expect(words);
    assert!(place("10 seconds") < place("Type again") && said.len() < 15, "{said:#?}");
    assert_eq!(now, 120_000);
}
