//! On Linux, lays a release binary out so that it launches sooner and in less memory: the system
//! maps a program 64 KiB at a time, and the code that a launch runs would be spread over all of it.
//! Each option is tried on an empty program first, and left out if this linker or system refuses it.

use std::{env, fs, path::PathBuf, process::Command};

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}

fn works(option: &str) -> bool {
    let folder = PathBuf::from(variable("OUT_DIR"));
    let (source, program) = (folder.join("empty.rs"), folder.join("empty"));
    let mut rustc = Command::new(variable("RUSTC"));
    rustc.arg(&source).arg("-o").arg(&program).arg(format!("-Clink-arg={option}"));
    rustc.args(variable("CARGO_ENCODED_RUSTFLAGS").split('\x1f').filter(|flag| !flag.is_empty()));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    let succeeds = |command: &mut Command| command.output().is_ok_and(|end| end.status.success());
    fs::write(source, "fn main() {}").is_ok()
        && succeeds(&mut rustc)
        && succeeds(&mut Command::new(program))
}

pub fn choose_linker_options() {
    let is_native = variable("HOST") == variable("TARGET");
    if is_native && variable("CARGO_CFG_TARGET_OS") == "linux" && variable("PROFILE") == "release" {
        let order = format!("-T{}/build/order.ld", variable("CARGO_MANIFEST_DIR"));
        for option in [&order, "-Wl,-z,pack-relative-relocs"].into_iter().filter(|own| works(own)) {
            println!("cargo::rustc-link-arg-bins={option}");
        }
    }
}
