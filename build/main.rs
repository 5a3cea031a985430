//! Two things that make a launch quicker.

mod confusables;
mod layout;

fn main() -> std::io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    layout::choose_linker_options();
    confusables::write_table()
}
