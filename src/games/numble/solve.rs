//! `blockcade solve numble`.

use std::io::Write;

use anyhow::{bail, ensure};
use clap::{Arg, ArgAction, ArgMatches, Command, builder::PossibleValuesParser};

use super::{
    coach::Knowledge,
    code::{Clue, Code, LONGEST, SHORTEST, Try},
    options::{DIGITS, LENGTHS, USUAL_LENGTH},
};
use crate::game::Solver;

pub const SOLVER: Solver =
    Solver { arguments, options: &[], run: |matches, _, out| run(matches, out) };

/// The possible secrets are listed when there are no more than this.
const LISTED: usize = 12;

fn arguments(command: Command) -> Command {
    command
        .about("Count the secrets that fit some clues, and name the best guess")
        .after_help("Example:\n  blockcade solve numble 0123=1,1 0456=0,2")
        .args([
            Arg::new(DIGITS.name)
                .long(DIGITS.name)
                .value_name("N")
                .help("How long the secret is; by default as long as the guesses, or 4")
                .value_parser(PossibleValuesParser::new(LENGTHS)),
            Arg::new("survey")
                .long("survey")
                .action(ArgAction::SetTrue)
                .help("Also play every possible secret, and print how many guesses they take"),
            Arg::new("clues")
                .value_name("GUESS=CORRECT,MISPLACED")
                .help("A guess and its first two tiles, such as 0123=1,1")
                .num_args(0..)
                .value_parser(parse_clue),
        ])
}

#[derive(Clone, Copy, Debug, thiserror::Error)]
enum ClueError {
    #[error("write a clue as GUESS=CORRECT,MISPLACED, such as 0123=1,1")]
    Malformed,
    #[error("a guess is {SHORTEST} to {LONGEST} digits")]
    BadGuess,
    #[error("its counts add up to more than its {0} digits")]
    TooManyCounted(usize),
}

fn parse_clue(text: &str) -> Result<Try, ClueError> {
    let (guess, counts) = text.split_once('=').ok_or(ClueError::Malformed)?;
    let (correct, misplaced) = counts.split_once(',').ok_or(ClueError::Malformed)?;
    let guess = guess.trim().parse::<Code>().ok();
    let guess = guess.filter(|guess| guess.length() >= SHORTEST).ok_or(ClueError::BadGuess)?;
    let count = |text: &str| text.trim().parse::<u8>().or(Err(ClueError::Malformed));
    let clue = Clue { correct: count(correct)?, misplaced: count(misplaced)? };
    if usize::from(clue.correct.saturating_add(clue.misplaced)) > guess.length() {
        return Err(ClueError::TooManyCounted(guess.length()));
    }
    Ok(Try { guess, clue })
}

fn spelled(tried: Try) -> String {
    format!("{}={},{}", tried.guess, tried.clue.correct, tried.clue.misplaced)
}

fn run(matches: &ArgMatches, out: &mut dyn Write) -> anyhow::Result<()> {
    let clues: Vec<Try> = matches.get_many("clues").into_iter().flatten().copied().collect();
    let length = match matches.get_one::<String>(DIGITS.name) {
        Some(digits) => digits.parse()?,
        None => clues.first().map_or(USUAL_LENGTH, |first| first.guess.length()),
    };
    let knowledge = deduce(length, &clues)?;
    writeln!(out, "{} possible", knowledge.possible.len())?;
    writeln!(out, "Best guess: {}", knowledge.best_guess())?;
    if (2..=LISTED).contains(&knowledge.possible.len()) {
        let secrets: Vec<String> = knowledge.possible.iter().map(Code::to_string).collect();
        writeln!(out, "One of: {}", secrets.join(" "))?;
    }
    if matches.get_flag("survey") {
        let mut total = 0;
        for (guesses, secrets) in (1..).zip(knowledge.survey()) {
            writeln!(out, "Found with guess {guesses}: {secrets}")?;
            total += guesses * secrets;
        }
        let average = f64::from(total) / knowledge.possible.len() as f64;
        writeln!(out, "Average: {average:.3} guesses ({total} in all)")?;
    }
    Ok(())
}

fn deduce(length: usize, clues: &[Try]) -> anyhow::Result<Knowledge> {
    let mut knowledge = Knowledge::new(length);
    for (index, &tried) in clues.iter().enumerate() {
        let digits = tried.guess.length();
        ensure!(
            digits == length,
            "the clue {} has {digits} digits, but the secret has {length}",
            spelled(tried)
        );
        knowledge = knowledge.after(tried);
        if knowledge.possible.is_empty() {
            match &conflict(length, &clues[..=index])[..] {
                [only] => bail!("the clue {only} is impossible: no secret gives it"),
                all => bail!("the clues {} contradict each other", all.join(" and ")),
            }
        }
    }
    Ok(knowledge)
}

/// Given clues that no secret fits, returns a part of them that is enough to contradict.
fn conflict(length: usize, clues: &[Try]) -> Vec<String> {
    let mut needed = clues.to_vec();
    for index in (0..needed.len()).rev() {
        let spared = needed.remove(index);
        let fits = |secret: &Code| needed.iter().all(|tried| tried.allows(*secret));
        if Code::secrets(length).iter().any(fits) {
            needed.insert(index, spared);
        }
    }
    needed.into_iter().map(spelled).collect()
}
