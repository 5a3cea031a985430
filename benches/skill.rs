//! The skill test: bots play 200 seeds of each Arcade game and of the Tower. `docs/skill.md`
//! explains the tables.

use std::process::ExitCode;

fn main() -> ExitCode {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    match blockcade::skill_test() {
        Ok(table) => {
            println!("{table}");
            ExitCode::SUCCESS
        }
        Err(table) => {
            println!("{table}\n\nA game does not reward skill.");
            ExitCode::FAILURE
        }
    }
}
