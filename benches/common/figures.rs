//! What the benchmarks that run the binary share.

use std::{fs, path::Path, process::Child, time::Duration};

pub const BINARY: &str = env!("CARGO_BIN_EXE_blockcade");

/// In milliseconds; `share` is 0.5 for the median.
pub fn percentile(times: impl IntoIterator<Item = Duration>, share: f64) -> f64 {
    let mut times: Vec<Duration> = times.into_iter().collect();
    times.sort();
    times[((times.len() - 1) as f64 * share) as usize].as_secs_f64() * 1000.0
}

/// It is 0 for a process that has just ended.
pub fn peak_mib(process: u32) -> f64 {
    let status = fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("0");
    line.trim().trim_end_matches(" kB").parse::<f64>().unwrap() / 1024.0
}

/// Makes a data folder whose player has read all the instructions.
pub fn teach(data: &Path) {
    let games = r#"["jumble", "numble", "shape-shift", "shape-clicker", "shape-pop",
            "jumble arcade", "shape-shift arcade", "shape-clicker arcade", "shape-pop arcade"]"#;
    fs::create_dir_all(data).unwrap();
    fs::write(data.join("profile.toml"), format!("version = 1\ntaught = {games}\n")).unwrap();
}

/// The letter on a target, in a clicker played by keys.
pub fn target_letter(screen: &str) -> Option<char> {
    let is_label = |label: &&[u8]| matches!(label, [b'[', b'A'..=b'Z', b']']);
    screen.as_bytes().windows(3).find(is_label).map(|label| char::from(label[1]))
}

/// A program that ends with the benchmark.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
