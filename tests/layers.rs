//! The source's folders import one another downwards only, and no screen imports another.

use std::{
    collections::BTreeSet,
    fs,
    path::{Path, PathBuf},
};

use regex::Regex;

/// The table of docs/architecture.md, from the top. A folder may import only those after it.
const LAYERS: [&str; 17] = [
    "cli",
    "ssh",
    "session",
    "app",
    "plain",
    "screens",
    "player",
    "games",
    "game",
    "terminal",
    "ui",
    "multiplayer",
    "store",
    "audio",
    "calendar",
    "engine",
    "sync",
];
/// What every screen may import from beside it.
const SHARED_BY_SCREENS: [&str; 3] = ["components", "route", "screen"];

/// Each file under `path` that is part of the product, with its code before any tests.
fn sources(path: &Path) -> Vec<(PathBuf, String)> {
    if path.file_stem().is_some_and(|name| name.to_string_lossy().starts_with("test")) {
        return Vec::new();
    }
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .flat_map(|entry| sources(&entry.unwrap().path()))
            .collect();
    }
    if path.extension().is_none_or(|extension| extension != "rs") {
        return Vec::new();
    }
    let text = fs::read_to_string(path).unwrap();
    let product = text.split("mod tests {").next().unwrap();
    let code: Vec<&str> = product.lines().filter(|line| !line.trim().starts_with("//")).collect();
    vec![(path.into(), code.join("\n"))]
}

/// The names that come straight after `prefix::`, alone or in braces.
fn named_after(prefix: &str, code: &str) -> BTreeSet<String> {
    let word = Regex::new(r"^\s*(\w+)").unwrap();
    let first_word = |text: &str| word.captures(text).map(|found| found[1].to_owned());
    let mut names = BTreeSet::new();
    for found in Regex::new(&format!(r"\b{prefix}::")).unwrap().find_iter(code) {
        let rest = &code[found.end()..];
        names.extend(first_word(rest));
        let mut depth = 0;
        for (at, letter) in rest.char_indices() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            if depth == 0 {
                break;
            }
            if depth == 1 && matches!(letter, '{' | ',') {
                names.extend(first_word(&rest[at + 1..]));
            }
        }
    }
    names
}

/// A file's folders under `root`, and its own name.
fn steps(file: &Path, root: &Path) -> Vec<String> {
    let inside = file.strip_prefix(root).unwrap().with_extension("");
    inside.iter().map(|step| step.to_string_lossy().into()).filter(|step| step != "mod").collect()
}

#[test]
fn imports_are_read_through_braces() {
    let code = "use crate::{a::{b, c}, d};\nfn f() { crate::e::g() }";
    assert_eq!(Vec::from_iter(named_after("crate", code)), ["a", "d", "e"]);
}

#[test]
fn folders_import_only_those_below_them() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let level = |name: &str| LAYERS.iter().position(|layer| *layer == name).expect(name);
    let mut upwards = Vec::new();
    for (file, code) in sources(&root) {
        let own = &steps(&file, &root)[0];
        if own != "lib" && own != "main" {
            let above =
                named_after("crate", &code).into_iter().filter(|name| level(name) < level(own));
            upwards.extend(above.map(|name| format!("{} imports {name}", file.display())));
        }
    }
    assert_eq!(upwards, [""; 0]);
}

#[test]
fn no_screen_imports_another() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/screens");
    let mut sideways = Vec::new();
    for (file, code) in sources(&root) {
        let steps = steps(&file, &root);
        let Some(own) = steps.first() else { continue };
        let mut names = named_after("screens", &code);
        names.extend(named_after(&vec!["super"; steps.len()].join("::"), &code));
        names.retain(|name| name != own && !SHARED_BY_SCREENS.contains(&name.as_str()));
        sideways.extend(names.iter().map(|name| format!("{} imports {name}", file.display())));
    }
    assert_eq!(sideways, [""; 0]);
}
