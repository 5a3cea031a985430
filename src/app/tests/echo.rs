//! What the arcade and a host give a new game, Echo, without any code of its own.

use super::{
    rooms::{pass, start},
    *,
};
use crate::{engine::Record, store::Store};

impl Window {
    /// Ann's menu, with Echo on it.
    fn with_echo() -> Self {
        games::ALL.add_echo();
        let mut window = Self::local(Destination::Menu);
        window.app.player.accept_name("Ann").unwrap();
        window
    }

    fn relaunch(&mut self, start: Destination) -> &mut Self {
        self.app.close();
        let Player { store, calendar, .. } = &self.app.player;
        self.app = App::new(Player::in_folder(store.root(), calendar.clone(), None), start, USUAL)
            .unwrap();
        self.wait(0)
    }

    /// Types the digit that is shown, so many times.
    fn echo(&mut self, times: usize) -> &mut Self {
        for _ in 0..times {
            let digit = self.see(r"Echo (\d)!");
            self.send(&digit);
        }
        self
    }

    /// Lets the finale pass, and then the time in which the results ignore keys.
    fn wait_for_results(&mut self) -> &mut Self {
        self.wait(1000).wait(3000).wait(600)
    }

    fn latest_record(&self) -> Record {
        Store::open(self.app.player.store.root(), games::judge).recent("echo").next().unwrap()
    }
}

#[test]
fn it_is_on_the_menu_and_is_saved_ranked_and_replayed() {
    let mut window = Window::with_echo();
    window.send("6").wait(600).echo(1);

    window.relaunch(game("echo", &[])).see("Score 1");
    window.echo(2).wait_for_results().see("Rank 1 of 1");
    window.send("\x1b6").see("Best 3");
    window.send("\x1b").see("Paused");
    window.send("↑\r").see("Echo");

    let record = window.latest_record();
    assert_eq!(games::verify(&record).unwrap().score, 3);
    window.relaunch(Destination::Replay(Box::new(record))).see("Score 0");
    window.wait(60_000).see("Score 3");
}

#[test]
fn it_has_a_daily_a_streak_and_a_line_on_the_card() {
    let mut window = Window::with_echo();
    window.relaunch(Destination::Today(None)).see("0/6");
    window.send("6").echo(3).wait_for_results().see("Streak 1");
    window.send("\x1b").see("1/6");
    window.send("s").see("★★★ Echo 3");
    window.relaunch(game("echo", &[("daily", "true")])).see("Rank 1 of 1");
}

#[test]
fn it_has_its_section_of_the_config() {
    let mut window = Window::with_echo();
    std::fs::write(window.app.settings().file(), "[echo]\nrounds = 1").unwrap();
    window.relaunch(game("echo", &[])).echo(1).wait_for_results().see("1 rounds");
}

#[test]
fn it_can_be_raced_on_a_host() {
    let id = games::ALL.add_echo().id;
    let scratch = Scratch::new();
    let mut racers = Window::room(&scratch, id, ["ann", "bob"]);
    start(&mut racers);
    let [ann, bob] = &mut racers;
    ann.echo(3);
    let wrong = if bob.echo(2).shows("Echo 0!") { "1" } else { "0" };
    bob.send(wrong);
    pass(&mut racers, 5000);
    racers[0].see("You win");
}

#[test]
fn a_game_during_which_the_clock_is_set_back_still_verifies() {
    let id = games::ALL.add_echo().id;
    let scratch = Scratch::new();
    let mut window = Window::open(&scratch, "ann", game(id, &[]));
    scratch.set_date("2026-03-01");
    let record = window.echo(3).wait_for_results().latest_record();
    assert_eq!(games::verify(&record).unwrap().score, 3);
}
