//! `blockcade scores`.

use std::io::{self, Write};

use clap::ArgMatches;
use jiff::{Timestamp, civil::Date};
use serde::Serialize;

use super::warn;
use crate::{
    app::Calendar,
    engine::{Entry, GameId, NAME_LENGTH, Outcome, Record, Seed, Streak, clean_name, clock},
    games,
    store::Store,
    ui::text,
};

const RECENT: usize = 10;

#[derive(Serialize)]
struct Report {
    results: Vec<Listed>,
    streak: Streak,
}

#[derive(Serialize)]
struct Listed {
    game: String,
    mode: String,
    name: String,
    #[serde(flatten)]
    outcome: Outcome,
    ranked: bool,
    finished_at: Timestamp,
    daily: Option<Date>,
    /// Left out for a daily, whose secret it would give away.
    seed: Option<Seed>,
    id: GameId,
}

impl Listed {
    fn of(Record { id, setup, result, .. }: Record) -> Option<Self> {
        let result = result?;
        Some(Self {
            seed: setup.daily.is_none().then_some(setup.seed),
            game: setup.game,
            mode: setup.mode,
            name: result.name,
            outcome: result.outcome,
            ranked: setup.ranked,
            finished_at: result.finished_at,
            daily: setup.daily,
            id,
        })
    }
}

pub fn print(store: &mut Store, matches: &ArgMatches, out: &mut dyn Write) -> anyhow::Result<()> {
    let only = matches.get_one::<String>("game").map(String::as_str);
    let calendar = Calendar::system();
    let streak = store.streak(calendar.today());
    if matches.get_flag("json") {
        let mut results: Vec<Listed> = readable(store, only).filter_map(Listed::of).collect();
        results.sort_by_key(|result| result.finished_at);
        serde_json::to_writer_pretty(&mut *out, &Report { results, streak })
            .map_err(io::Error::from)?;
        return Ok(writeln!(out)?);
    }
    let line = |entry: &Entry| {
        let when = calendar.local(entry.finished_at).strftime("%Y-%m-%d %H:%M").to_string();
        let name = text::pad(&clean_name(&entry.name, NAME_LENGTH), 12);
        format!("{name} {:>6} {:>7}  {when}", entry.score, clock(entry.millis))
    };
    for game in games::ALL.iter().filter(|game| only.is_none_or(|id| id == game.id)) {
        writeln!(out, "{}", game.title)?;
        for board in store.boards().iter().filter(|board| board.game == game.id) {
            writeln!(out, "  Best, {} ({} played)", board.mode.escape_debug(), board.played)?;
            for (index, entry) in board.top.iter().enumerate() {
                writeln!(out, "  {:>3}. {}", index + 1, line(entry))?;
            }
        }
        let recent: Vec<Record> = readable(store, Some(game.id)).take(RECENT).collect();
        writeln!(out, "  {}", if recent.is_empty() { "No games finished yet" } else { "Recent" })?;
        for (record, entry) in recent.iter().filter_map(|record| Some((record, Entry::of(record)?)))
        {
            let note = if record.setup.ranked { "" } else { " (unranked)" };
            writeln!(out, "       {}  {}{note}", line(&entry), record.setup.mode.escape_debug())?;
        }
        writeln!(out)?;
    }
    Ok(writeln!(out, "Streak {}, best {}", streak.current, streak.best)?)
}

/// The finished games that can be read; each of the others gets a warning.
pub fn readable(store: &Store, game: Option<&str>) -> impl Iterator<Item = Record> + use<> {
    store
        .records(game)
        .filter_map(|record| record.map_err(|error| warn(&format!("warning: {error}"))).ok())
}
