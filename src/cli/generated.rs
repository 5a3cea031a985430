//! `blockcade completions` and `blockcade man`, which are generated from the commands and flags.

use std::io::{self, Write};

use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;

use super::args::command;

/// The generated script offers flags where a file belongs. With nothing offered, bash offers files.
const BASH_FILES: &str = r#"
_blockcade_files() {
    _blockcade "$@"
    local takes_file=' (COMMANDS) '
    if [[ "${COMP_WORDS[*]:0:COMP_CWORD} " =~ $takes_file && $2 != -* && ${COMPREPLY[0]} == -* ]]; then
        COMPREPLY=()
    fi
}
"#;

pub fn completions(shell: Shell, out: &mut dyn Write) -> io::Result<()> {
    // The script is made in memory, because the generator panics on a closed pipe.
    let mut script = Vec::new();
    let mut command = command();
    clap_complete::generate(shell, &mut command, "blockcade", &mut script);
    let mut script = String::from_utf8_lossy(&script).into_owned();
    if shell == Shell::Bash {
        script = script.replace("-F _blockcade ", "-F _blockcade_files ")
            + &BASH_FILES.replace("COMMANDS", &commands_with_files(&command).join("|"));
    }
    out.write_all(script.as_bytes())
}

/// The names of the subcommands, at any depth, whose argument is a file.
fn commands_with_files(parent: &Command) -> Vec<&str> {
    let mut names: Vec<&str> = parent.get_subcommands().flat_map(commands_with_files).collect();
    let is_file =
        |arg: &Arg| matches!(arg.get_value_hint(), ValueHint::AnyPath | ValueHint::FilePath);
    if parent.get_positionals().any(is_file) {
        names.push(parent.get_name());
    }
    names
}

/// One page, with each command's flags under its own heading.
pub fn manual(out: &mut dyn Write) -> io::Result<()> {
    clap_mangen::Man::new(command()).render(out)?;
    for subcommand in command().get_subcommands() {
        let mut subcommand = subcommand.clone().disable_help_flag(true);
        subcommand.build();
        if subcommand.get_arguments().next().is_none() {
            continue;
        }
        let page = clap_mangen::Man::new(subcommand.clone());
        let mut options = Vec::new();
        page.render_options_section(&mut options)?;
        let heading = format!(".SH \"BLOCKCADE {}\"", subcommand.get_name().to_uppercase());
        write!(out, "{}", String::from_utf8_lossy(&options).replace(".SH OPTIONS", &heading))?;
    }
    Ok(())
}
