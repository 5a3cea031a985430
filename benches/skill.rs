//! The skill test: bots play 200 seeds of each Arcade game and of the Tower. `docs/skill.md`
//! explains the tables.

use std::process::ExitCode;

fn main() -> ExitCode {
    // `cargo test --all-targets` runs this too, without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let report = blockcade::skill_test();
    println!("{}", report.tables);
    if !report.passes {
        println!("\nA game does not reward skill.");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
