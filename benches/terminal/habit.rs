//! Today after ten years of five dailies a day.

use std::{
    fs,
    process::Command,
    time::{Duration, Instant},
};

use jiff::{ToSpan, ZonedDateTime, tz::TimeZone};

use crate::{
    Home,
    figures::{BINARY, percentile},
    history::id_at,
    latency::LAUNCHES,
    pty::Pty,
};

const DAYS: usize = 3653;
const OPENINGS: usize = 11;

/// One real day's dailies, copied to every date, as if they had arrived from another machine.
fn devotee() -> Home {
    let home = Home::new();
    let today = ZonedDateTime::now().date();
    let export = include_str!("../../tests/format-2/export.toml");
    for text in export.split("[[game]]\n").filter(|game| game.contains("daily = \"2026-12-25\"")) {
        let mut record: toml::Table = text.replace("[game.", "[").parse().unwrap();
        record.insert("version".into(), 2.into());
        let folder = home.data().join("history").join(record["setup"]["game"].as_str().unwrap());
        fs::create_dir_all(&folder).unwrap();
        for date in today.series(-1.day()).take(DAYS) {
            let at = date.to_zoned_datetime(TimeZone::UTC).unwrap().timestamp();
            let id = id_at(at, text.len());
            record["id"] = id.as_str().into();
            record["setup"]["daily"] = date.to_string().into();
            record["result"]["finished_at"] = at.to_string().into();
            // A game that is given up every third day makes for many short streaks.
            let mut record = record.clone();
            if date.day() % 3 == 0 && !folder.ends_with("numble") {
                record["actions"] = vec!["0 give-up"].into();
                record["clock"] = 0.into();
            }
            fs::write(folder.join(format!("{id}.toml")), record.to_string()).unwrap();
        }
    }
    let (took, _) = print(&home, &["scores"]);
    println!("  counting {} dailies anew: {:.1} s", 5 * DAYS, took.as_secs_f64());
    home
}

fn print(home: &Home, arguments: &[&str]) -> (Duration, String) {
    let mut command = Command::new(BINARY);
    let began = Instant::now();
    let output = command.args(arguments).env_clear().env("HOME", home.0.path()).output().unwrap();
    (began.elapsed(), String::from_utf8(output.stdout).unwrap())
}

/// A left click on `label`.
fn click(pty: &mut Pty, label: &str) -> String {
    pty.see(label);
    let mut rows = pty.screen().rows(0, 80).zip(1..);
    let found = rows.find_map(|(text, row)| Some((text[..text.find(label)?].chars().count(), row)));
    let (column, row) = found.unwrap();
    format!("\x1b[<0;{};{row}M", column + 1)
}

/// From the key or click to the first byte of the page: Today, the calendar and the medals.
fn open_pages(home: &Home) -> [Duration; 3] {
    let mut pty = home.play("");
    pty.see("Settings");
    let today = pty.answer_time("t");
    pty.see("5/5");
    let calendar = pty.answer_time("c");
    pty.see("Calendar");
    let mut pty = home.play("");
    let scores = click(&mut pty, "Scores");
    pty.send(&scores);
    let medals = click(&mut pty, "Medals");
    [today, calendar, pty.answer_time(&medals)]
}

pub fn run() {
    let home = devotee();
    assert_eq!(print(&home, &["today", "--status"]).1, format!("Blockcade 5/5 streak {DAYS}\n"));
    let commands = [&["today", "--status"][..], &["--version"]];
    let times: Vec<_> =
        (0..LAUNCHES).map(|_| commands.map(|words| print(&home, words).0)).collect();
    let [status, version] = [0, 1].map(|side| percentile(times.iter().map(|pair| pair[side]), 0.5));
    println!("  today --status: {status:.2} ms against {version:.2} ms, {:.2}x", status / version);
    let times: Vec<_> = (0..OPENINGS).map(|_| open_pages(&home)).collect();
    for (index, page) in ["Today", "the calendar", "the medals"].into_iter().enumerate() {
        let [median, worst] =
            [0.5, 1.0].map(|share| percentile(times.iter().map(|pages| pages[index]), share));
        println!("  opening {page}: median {median:.2} ms, worst {worst:.2} ms");
    }
}
