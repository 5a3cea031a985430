//! What the arcade gives a new game, Echo, without any code of its own.

use super::*;

impl Arcade {
    /// Ann's menu, with Echo on it.
    fn with_echo() -> Self {
        games::ALL.add_echo();
        let mut arcade = Self::new(Destination::Menu, Capabilities::default());
        arcade.app.player.store.update_profile(|profile| profile.name = "Ann".into()).unwrap();

        arcade
    }

    /// Returns the first picture.
    fn relaunch(&mut self, start: Destination) -> String {
        self.app.close();
        let calendar = self.app.player.calendar.clone();
        let player = player_in(self.folder.path(), Capabilities::default(), calendar, None);
        self.app = App::new(player, start, USUAL).unwrap();
        self.now = 0;
        self.wait(0)
    }

    /// Waits before the key, because the results ignore keys at first.
    fn press_slowly(&mut self, key: Key) -> String {
        self.wait(600);
        self.press(&[key])
    }

    /// Types the digit that is shown, so many times.
    fn echo(&mut self, times: usize) -> String {
        for _ in 0..times {
            let picture = self.wait(0);
            let digit = picture.split_once('!').and_then(|(before, _)| before.chars().last());
            self.press_slowly(Key::Char(digit.expect(&picture)));
        }
        self.wait(1000);
        self.wait(3000)
    }
}

#[track_caller]
fn assert_shows(picture: &str, words: &str) {
    assert!(picture.contains(words), "no {words:?} in\n{picture}");
}

#[test]
fn it_is_on_the_menu_and_is_saved_ranked_and_replayed() {
    let mut arcade = Arcade::with_echo();
    arcade.press_slowly(Key::Char('6'));
    arcade.echo(1);

    assert_shows(&arcade.relaunch(game("echo", &[])), "Score 1");
    assert_shows(&arcade.echo(2), "Rank 1 of 1");
    arcade.press_slowly(Key::Esc);
    assert_shows(&arcade.press_slowly(Key::Char('6')), "Best 3");
    assert_shows(&arcade.press_slowly(Key::Esc), "Paused");
    arcade.press_slowly(Key::Up);
    assert_shows(&arcade.press_slowly(Key::Enter), "Echo");

    let record = Store::open(arcade.folder.path(), games::judge).recent("echo").next().unwrap();
    assert_eq!(games::verify(&record).unwrap().score, 3);
    assert_shows(&arcade.relaunch(Destination::Replay(Box::new(record))), "Score 0");
    assert_shows(&arcade.wait(60_000), "Score 3");
}

#[test]
fn it_has_a_daily_a_streak_and_a_line_on_the_card() {
    let mut arcade = Arcade::with_echo();
    assert_shows(&arcade.relaunch(Destination::Today(None)), "0/6");
    arcade.press_slowly(Key::Char('6'));
    assert_shows(&arcade.echo(3), "Streak 1");
    assert_shows(&arcade.press_slowly(Key::Esc), "1/6");
    assert_shows(&arcade.press_slowly(Key::Char('s')), "*** Echo 3");
    assert_shows(&arcade.relaunch(game("echo", &[("daily", "true")])), "Rank 1 of 1");
}

#[test]
fn it_has_its_section_of_the_config() {
    let mut arcade = Arcade::with_echo();
    std::fs::write(arcade.folder.path().join("config.toml"), "[echo]\nrounds = 1").unwrap();
    arcade.relaunch(game("echo", &[]));
    assert_shows(&arcade.echo(1), "1 rounds");
}
