//! Plain play: through a pipe, in a terminal, and over `ssh -T`.

mod by_ear;

use std::{
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use regex::Regex;

use super::feed;
use crate::{
    host::Host,
    shape_shift::lose_a_life,
    terminal::{BINARY, ENTER, Home, Process},
};

/// How long a line may take to come, on a busy machine.
const PATIENCE: Duration = Duration::from_mins(1);

/// A program with a pipe at each end.
struct Talk(Process, Receiver<String>);

impl Talk {
    fn new(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || output.lines().try_for_each(|line| sender.send(line.unwrap())));
        Self(Process(child), lines)
    }

    fn quit(&mut self) -> bool {
        self.say("quit").0.0.wait().unwrap().success()
    }

    fn say(&mut self, line: &str) -> &mut Self {
        writeln!(self.0.0.stdin.as_ref().unwrap(), "{line}").unwrap();
        self
    }

    /// Reads on to a line that matches, and returns the last group that took part.
    #[track_caller]
    fn hear(&mut self, pattern: &str) -> String {
        let pattern = Regex::new(pattern).unwrap();
        let mut heard = Vec::new();
        while let Ok(line) = self.1.recv_timeout(PATIENCE) {
            assert!(line.is_ascii() && !line.contains(char::is_control), "{line:?} is not plain");
            if let Some(found) = pattern.captures(&line) {
                return found.iter().flatten().last().unwrap().as_str().into();
            }
            heard.push(line);
        }
        panic!("never heard {pattern}:\n{}", heard.join("\n"));
    }
}

fn local(home: &Home, arguments: &str) -> Command {
    let mut command = home.command(BINARY);
    command.env("TERM", "dumb").args(arguments.split_whitespace());
    command
}

/// Plays through a pipe, and then over `ssh -T`. `play` is given a way to launch with arguments.
fn both_ways(play: impl Fn(&dyn Fn(&str) -> Talk)) {
    let home = Home::fresh();
    let host = Host::start("");
    play(&|arguments| Talk::new(local(&home, &format!("{arguments} --plain"))));
    play(&|arguments| Talk::new(host.command("ann", "-T", &format!("{arguments} --plain"))));
}

#[test]
fn numble_is_played_to_the_end() {
    both_ways(|launch| {
        let mut lost = launch("numble --seed 7");
        let secret = lost.say("give up").hear(r"The secret was ([\d ]+)\.");
        let mut game = launch("numble --seed 7");
        game.say("1122").hear(r"^1122: \d correct, \d misplaced, \d wrong$");
        game.say(&secret.replace(' ', "")).hear("4 correct");
        game.hear(r"^\d stars?\. Unranked");
        game.say("coach").hear("^Skill");
        game.say("name").hear("then your name");
        game.say("name Zoe").hear("^Saved as Zoe");
        game.say("share").hear("--from Zoe");
        assert!(game.quit());
    });
}

#[test]
fn jumble_is_played_to_the_end() {
    both_ways(|launch| {
        let arguments = "jumble --seed 7 --level easy --untimed";
        let mut lost = launch(arguments);
        let words = lost.say("give up").hear(r"A full clearance: (.+)\.");
        let mut game = launch(arguments);
        game.hear("^Letters( [A-Z]){8}$");
        game.say("play help").hear("in the heap");
        for word in words.split(|c: char| !c.is_ascii_uppercase()).filter(|word| !word.is_empty()) {
            game.say(word);
        }
        for _ in 0..2 {
            game.say("next").hear(r"^Level [23]\. Score [1-9]");
            game.say("end level");
        }
        game.say("next").hear(r"^\d stars?\. Unranked");
        game.say("again").hear("^Letters");
    });
}

#[test]
fn shape_shift_is_played_to_the_end_unranked() {
    both_ways(|launch| {
        let mut game = launch("");
        game.hear("^5. Shape Pop, needs a screen");
        game.say("3").hear("^Shape Shift, Easy, unranked");
        for round in 1..=3 {
            let pattern = game.hear(&format!(r"^Round {round}\. Watch: (.+)\."));
            game.say(&pattern).hear(&format!(r"^Correct\. Score {round}"));
        }
        for _ in 0..3 {
            let pattern = game.hear(r"^Round 4\. Watch: (.+)\.");
            game.say(if pattern.starts_with("Square") { "2 2 2 2" } else { "1 1 1 1" });
        }
        game.hear(r"^\d stars?\. Unranked");
        game.say("again").hear(r"^Round 1\. Watch");
    });
}

#[test]
fn a_game_goes_from_plain_play_to_the_full_screen_and_back() {
    let home = Home::new();
    assert!(feed(local(&home, "numble --plain"), "1122").0);
    let mut screen = home.play("numble");
    screen.see(r"1122: \d correct");
    screen.send("3344\r").see("3344: ");
    screen.quit();
    let (_, said) = feed(local(&home, "--plain"), "today\n2\ntries\n");
    assert!(
        ["Numble, in progress", "resumed", "Try 3 of 10", "3344: "]
            .iter()
            .all(|line| said.contains(line)),
        "{said}"
    );

    let heap = |said: &str| {
        Regex::new("Letters( [A-Z]){8}").unwrap().find(said).unwrap().as_str().to_owned()
    };
    let dealt = heap(&feed(local(&home, "jumble --arcade --plain"), "start\nhint\n").1);
    let mut screen = home.play("jumble --arcade");
    screen.see("game in progress");
    screen.send(ENTER).see(&dealt);
    screen.quit();
    assert_eq!(heap(&feed(local(&home, "jumble --arcade --plain"), "\n").1), dealt);
}

#[test]
fn a_ranked_shape_shift_that_is_finished_in_plain_play_is_unranked() {
    let home = Home::new();
    let mut screen = home.play("shape-shift --level hard");
    lose_a_life(&screen);
    screen.quit();
    let (_, said) = feed(local(&home, "shape-shift --level hard --plain"), "give up\n");
    assert!(
        ["resumed", "Lives 2", "stars. Unranked"].iter().all(|words| said.contains(words)),
        "{said}"
    );
}

#[test]
fn bad_lines_are_refused_and_play_goes_on() {
    let home = Home::new();
    let long = "1".repeat(100_000);
    let lines =
        [b"what\r\n4\n2\r\n", long.as_bytes(), b"\n\xff\xfe\n\x1b[A\nwhat\n1122\n"].concat();
    let (is_ok, said) = feed(local(&home, "--plain"), lines);
    let expected = "(?s)Not understood. Type a game's.*needs a screen, because.*too long.*200 bytes\
                    .*not text.*not text.*Type 4 digits.*1122: .*9 tries left.\n$";
    assert!(is_ok && Regex::new(expected).unwrap().is_match(&said), "{said}");
    assert!(home.refusal("shape-pop --plain").contains("needs a screen"));
}

#[test]
fn a_long_script_is_answered_to_its_last_line_over_ssh() {
    let host = Host::start("");
    let (is_ok, said) =
        feed(host.command("ann", "-T", "--plain"), "help\n".repeat(2000) + "scores");
    assert!(is_ok && said.matches("plain on").count() == 2000 && said.ends_with("best 0.\n"));
}

#[test]
fn plain_play_can_make_itself_the_default() {
    both_ways(|launch| drop(launch("").say("plain on").hear("starts in plain play")));
    let host = Host::start("");
    feed(host.command("ann", "-T", "--plain"), "plain on\n");
    assert!(feed(host.command("ann", "-T", ""), "plain off\n").1.contains("on the full screen"));
    assert!(host.refusal("ann", "-T", "").contains("--plain"));

    let home = Home::new();
    home.configure("[display]\nplain = true\n");
    home.play("").see("Type a game's number");
    home.play("--screen").see("Settings");
}

#[test]
fn in_a_terminal_lines_can_be_edited_and_no_escape_is_sent() {
    let home = Home::new();
    let host = Host::start("");
    for mut game in
        [home.play("numble --plain --seed 1"), host.play("ann", "numble --plain --seed 1")]
    {
        game.see("Try 1 of 10");
        game.send("119\x7f22\r").see(r"1122 *\n1122: \d correct");
        game.send("99\x150123\r").see(r"\n0123: \d correct");
        game.send("nonsense\x1b\x7f457\x1b[D6\x1b[F\r").see(r"\n4567: \d correct");
        game.send("\x1b[A\x01\x1b[3~8\r").see(r"\n8567: \d correct");
        game.quit();
        assert!(!game.raw().contains(&0x1b));
    }
    assert!(feed(local(&home, "numble --plain --seed 1"), "").1.contains("Try 5 of 10"));
    assert!(
        feed(host.command("ann", "-T", "numble --plain --seed 1"), "").1.contains("Try 5 of 10")
    );
}
