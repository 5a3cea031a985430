//! What plain play has beyond the games themselves, through a pipe and over `ssh -T`.

use super::{Talk, both_ways};
use crate::host::Host;

#[test]
fn the_clock_waits_for_the_player_and_stops_for_pause_and_help() {
    both_ways(|launch| {
        let mut game = launch("jumble --daily");
        game.hear("^Type a word");
        game.hear("^The clock waits for you");
        game.say("look").hear("^The clock waits for you");
        game.say("start").hear(r"Score 0\. 90 seconds left");
        game.say("pause").hear("^Paused");
        game.say("resume").hear("^Letters");
        game.say("help").hear("^Paused");
        game.say("").hear("^Letters");
    });
}

#[test]
fn three_dailies_complete_the_day_and_its_card_is_in_words() {
    both_ways(|launch| {
        let mut day = launch("today");
        let date = day.hear(r"^Dailies of (\S+): 0 of 3 played");
        for number in 1..=3 {
            day.say(&number.to_string()).say("give up").hear(&format!("{number} of 3 played"));
            day.say("share")
                .hear(&format!(r"^Blockcade [\w ]+, {date}: 0 stars, score 0[\w ,]*\.$"));
            day.say(&format!("today {date}"));
        }
        day.hear("3 of 3 played. The day is complete.*Type share");
        day.say("share").hear(&format!("^Blockcade {date}: 0 of 9 stars"));
        for game in ["Jumble Word Quest", "Numble", "Shape Shift"] {
            day.hear(&format!(r"^{game}: 0 stars, score 0[\w ,]*\.$"));
        }
        assert!(day.hear("^.+$").contains(" today"));
        day.say(&format!("calendar {}", &date[..7])).hear(r"^\w+day \d+: 3 played, 0 stars\.$");
        launch("share today").hear(r"^Numble: 0 stars, score 0");
        launch("today --status").hear("3/5");
    });
}

#[test]
fn settings_sound_and_the_medals_to_come_are_there() {
    both_ways(|launch| {
        let mut menu = launch("");
        menu.say("sound off").hear("^Sound effects: off");
        menu.say("volume 40").hear("^Effects volume: 40");
        menu.say("set numble digits 3").hear(": 3");
        menu.say("set numble digits 9").hear("^For numble digits, use");
        menu.say("medals").hear(r"^To come: .* 0 of \d+\.$");
        menu.say("medals jumble").hear("^To come: .*, in Jumble Word Quest");
        assert!(menu.quit());
        let mut later = launch("");
        later.say("settings").hear("^Sound: .*effects off, effects volume 40");
        later.say("numble").hear("^Find the secret of 3");
    });
}

#[test]
fn two_players_race_by_challenge_and_in_a_room_and_hear_the_leaders() {
    let host = Host::start("");
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| {
        let mut talk = Talk::new(host.command(name, "-T", "--plain"));
        talk.say(&format!("name {name}")).hear(&format!("^You are {name}"));
        talk
    });
    ann.say("challenge bob numble").hear("^Type start when");
    ann.say("start").hear("^Waiting for a rival");
    bob.hear("^ann challenges you to Numble");
    bob.say("accept").say("start").hear("^Go!");
    ann.hear("^Go!");
    let mut clues = String::new();
    loop {
        let advice = host.home.print(&format!("solve numble {clues}"));
        let guess = &advice.split_once("Best guess: ").unwrap().1[..4];
        let counts = ann.say(guess).hear(r"^\d{4}: (\d correct, \d) misplaced");
        if counts.starts_with('4') {
            break;
        }
        clues = format!("{clues} {guess}={}", counts.replace(" correct, ", ","));
    }
    bob.hear(r"^ann has finished with [1-9]");
    bob.say("give up").hear("You lose");
    ann.hear("You win");
    ann.say("leaders numble").hear(r"^All time: 1, ann with [1-9]\d+\. You are number 1 of");
    ann.say("leaders").hear("^Today's stars: nobody yet");

    let code = ann.say("room jumble").hear("^Room ([A-Z]{4})");
    bob.say(&format!("room {}", code.to_lowercase())).hear("^Here: ann, bob");
    ann.hear("^bob has joined");
    ann.say("ready");
    bob.say("ready");
    assert_eq!(ann.hear("^Letters.*"), bob.hear("^Letters.*"));
    ann.say("give up").hear("^Waiting for the others");
    bob.say("give up").hear("A draw");
}
