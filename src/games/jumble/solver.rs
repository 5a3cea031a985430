//! `blockcade solve jumble`.

use std::io::Write;

use anyhow::{bail, ensure};
use clap::{Arg, ArgMatches, Command};

use super::{dictionary, words};
use crate::games::kit::Solver;

pub const SOLVER: Solver = Solver { arguments, run };

fn arguments(command: Command) -> Command {
    command.about("Print the words that some letters make, best first").arg(
        Arg::new("letters")
            .value_name("LETTERS")
            .num_args(1..)
            .required(true)
            .help("A to Z, in either case, with or without spaces"),
    )
}

fn run(arguments: &ArgMatches, out: &mut dyn Write) -> anyhow::Result<()> {
    let given = arguments.get_many::<String>("letters").into_iter().flatten();
    let letters: String = given.flat_map(|part| part.split_whitespace()).collect();
    if let Some(other) = letters.chars().find(|letter| !letter.is_ascii_alphabetic()) {
        bail!("LETTERS has {other:?} in it; use only the letters A to Z");
    }
    ensure!(!letters.is_empty(), "LETTERS is empty; give some letters from A to Z");
    let found = words::best_first(dictionary::suggestions(&letters.to_ascii_lowercase()));
    let lines: String = found.into_iter().flat_map(|word| [word, "\n"]).collect();
    Ok(out.write_all(lines.as_bytes())?)
}
