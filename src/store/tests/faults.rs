//! Full disks and kills, made by putting something in the way of one of the store's writes.

use std::{fs, path::Path};

use crate::store::file;

/// The files that finishing a game writes, in order. The first stands for the game itself.
pub const STEPS: [&str; 6] = [
    "incoming",
    "summary/other.toml",
    "summary/sample.toml",
    "summary/puzzles-2026-03-01.toml",
    "scores.toml",
    "fingerprint",
];

/// Does `work` while the file called `step` cannot be written.
pub fn with_full_disk(root: &Path, step: &str, work: impl FnOnce()) {
    let path = root.join(step);
    if step == "incoming" {
        // A folder with games in it is left as it is.
        let _ = fs::remove_dir(&path);
        let is_blocked = fs::write(&path, "").is_ok();
        work();
        if is_blocked {
            fs::remove_file(path).unwrap();
        }
    } else {
        let temporary = format!("{}{}.tmp", file::TEMPORARY, file::name_of(&path));
        let obstacle = path.with_file_name(temporary);
        fs::create_dir_all(&obstacle).unwrap();
        work();
        fs::remove_dir(obstacle).unwrap();
    }
}

/// Leaves the folder as a kill just before `step` would. The caller must open the store again.
pub fn with_kill(root: &Path, step: &str, work: impl FnOnce()) {
    let path = root.join("fingerprint");
    let fingerprint = fs::read(&path);
    with_full_disk(root, step, work);
    if let Ok(fingerprint) = fingerprint {
        fs::write(path, fingerprint).unwrap();
    }
}
