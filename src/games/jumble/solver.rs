//! `blockcade solve jumble`.

use std::io::Write;

use anyhow::{bail, ensure};
use clap::{Arg, ArgMatches, Command};

use super::{language::Language, meanings, words};
use crate::game::Solver;

pub const SOLVER: Solver = Solver { arguments, run };

fn arguments(command: Command) -> Command {
    let letters = Arg::new("letters")
        .value_name("LETTERS")
        .num_args(1..)
        .required_unless_present("define")
        .help("A to Z, in either case, with or without accents and spaces");
    let define = Arg::new("define")
        .long("define")
        .value_name("WORD")
        .conflicts_with("letters")
        .help("Print what a word means instead");
    command.about("Print the words that some letters make, best first").args([letters, define])
}

/// The argument `id` as plain letters. `name` is what the usage calls it.
fn letters(arguments: &ArgMatches, id: &str, name: &str) -> anyhow::Result<String> {
    let given = arguments.get_many::<String>(id).into_iter().flatten();
    let letters: String =
        given.flat_map(|part| part.split_whitespace()).map(words::folded).collect();
    if let Some(other) = letters.chars().find(|letter| !letter.is_ascii_alphabetic()) {
        bail!("{name} has {other:?} in it; use only the letters A to Z");
    }
    ensure!(!letters.is_empty(), "{name} is empty; give some letters from A to Z");
    Ok(letters)
}

fn run(arguments: &ArgMatches, out: &mut dyn Write) -> anyhow::Result<()> {
    if arguments.contains_id("define") {
        let word = letters(arguments, "define", "WORD")?;
        return Ok(writeln!(out, "{}: {}", words::shown(&word), meanings::describe(&word))?);
    }
    let letters = letters(arguments, "letters", "LETTERS")?;
    let language = Language::english();
    let found = language.best_first(language.suggestions(&letters));
    let lines: String = found.into_iter().flat_map(|word| [word, "\n"]).collect();
    Ok(out.write_all(lines.as_bytes())?)
}
