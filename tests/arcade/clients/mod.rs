//! Any key, any client and any terminal gets in.

mod key_list;
mod keys;
mod multiplexers;
mod plain;
mod questions;
mod security_key;
mod sessions;

use std::{
    io::Write,
    process::{Command, Stdio},
};

use crate::host::Host;

/// Gives `command` all of `input`, and returns whether it succeeded with all that it printed.
pub fn feed(mut command: Command, input: impl AsRef<[u8]>) -> (bool, String) {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    // A client that is refused reads none of it.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let output = child.wait_with_output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

impl Host {
    /// What a client that does not get in shows, at its usual verbosity. It unlocks no key.
    #[track_caller]
    fn turned_away(&self, who: &str, options: &str) -> String {
        let mut ssh = self.home.command("ssh");
        ssh.args(["-o", "LogLevel=INFO"]).args(self.arguments(who, options, "--plain"));
        ssh.env("SSH_ASKPASS", "false").env("SSH_ASKPASS_REQUIRE", "force");
        let (is_in, said) = feed(ssh, "");
        assert!(!is_in, "{who} {options} got in: {said}");
        said
    }

    /// Makes a guess in a practice game of Numble, which the account then keeps.
    #[track_caller]
    fn assert_is_new(&self, who: &str, options: &str) {
        let (_, said) = feed(self.command(who, options, "numble --practice --plain"), "1122\n");
        assert!(
            said.contains("9 tries left") && !said.contains("guest"),
            "{who} {options}: {said}"
        );
    }

    #[track_caller]
    fn assert_is_known(&self, who: &str, options: &str) {
        let (_, said) = feed(self.command(who, options, "numble --practice --plain"), "");
        assert!(said.contains("resumed"), "{who} {options}: {said}");
    }
}
