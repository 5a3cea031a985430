//! `blockcade solve jumble`.

use std::io::Write;

use anyhow::{bail, ensure};
use clap::{Arg, ArgMatches, Command};

use super::{glossary, language::Language, lists::WORDS};
use crate::{engine::Assets, game::Solver};

pub const SOLVER: Solver = Solver { arguments, options: &[WORDS], run };

fn arguments(command: Command) -> Command {
    let letters = Arg::new("letters")
        .value_name("LETTERS")
        .num_args(1..)
        .required_unless_present("define")
        .help("In either case, with or without accents and spaces");
    let define = Arg::new("define")
        .long("define")
        .value_name("WORD")
        .conflicts_with("letters")
        .help("Print what a word means instead");
    command.about("Print the words that some letters make, best first").args([letters, define])
}

/// The argument `id` in the letters of `language`. `name` is what the usage calls it.
fn letters(
    arguments: &ArgMatches,
    id: &str,
    name: &str,
    language: &Language,
) -> anyhow::Result<String> {
    let alphabet = &language.alphabet;
    let given = arguments.get_many::<String>(id).into_iter().flatten();
    let letters: String =
        given.flat_map(|part| part.split_whitespace()).map(|part| alphabet.fold(part)).collect();
    let [first, last] = alphabet.range();
    if let Some(other) = letters.chars().find(|&letter| !alphabet.is_of_its_script(letter)) {
        bail!("{name} has {other:?} in it; use only the letters {first} to {last}");
    }
    ensure!(!letters.is_empty(), "{name} is empty; give some letters from {first} to {last}");
    Ok(letters)
}

fn run(arguments: &ArgMatches, assets: &Assets, out: &mut dyn Write) -> anyhow::Result<()> {
    let language = assets.get().unwrap_or_else(Language::english);
    if arguments.contains_id("define") {
        let word = letters(arguments, "define", "WORD", &language)?;
        return Ok(writeln!(out, "{}", glossary::entry(&word, &language))?);
    }
    let letters = letters(arguments, "letters", "LETTERS", &language)?;
    let found = language.best_first(language.suggestions(&letters));
    let lines: String = found.into_iter().flat_map(|word| [word, "\n"]).collect();
    Ok(out.write_all(lines.as_bytes())?)
}
