//! `blockcade scores` and `blockcade today --status`.

use std::{
    collections::BTreeMap,
    io::{self, Write},
    path::Path,
};

use jiff::{Timestamp, civil::Date};
use serde::Serialize;

use super::args::chosen_games;
use crate::{
    calendar::Calendar,
    engine::{Entry, GameId, Outcome, Record, Seed, Streak},
    game::Day,
    games,
    multiplayer::{BoardId, Community, Period},
    player::{medals, today::DayStatus},
    store::{ARCADE_STREAK, Store, StoreError},
    ui::widgets::board_line,
};

const RECENT: usize = 10;
/// The columns of a printed result.
pub const LINE: u16 = 34;

#[derive(Serialize)]
struct JsonScores {
    results: Vec<JsonResult>,
    /// Numble's streak, which was the only one at first.
    streak: Streak,
    streaks: BTreeMap<&'static str, Streak>,
    medals: Vec<JsonMedal>,
}

#[derive(Serialize)]
struct JsonResult {
    game: String,
    mode: String,
    name: String,
    #[serde(flatten)]
    outcome: Outcome,
    stars: u8,
    ranked: bool,
    finished_at: Timestamp,
    daily: Option<Date>,
    /// Left out for a daily, whose secret it would give away.
    seed: Option<Seed>,
    id: GameId,
}

#[derive(Serialize)]
struct JsonMedal {
    name: &'static str,
    game: Option<&'static str>,
    task: &'static str,
    earned: bool,
    progress: u32,
    goal: u32,
}

impl JsonResult {
    /// For a daily, `ranked` says only that it may be ranked. [`results`] works out whether it is.
    fn of(record: &Record) -> Option<Self> {
        let setup = &record.setup;
        let result = record.result.as_ref()?;
        Some(Self {
            game: setup.game.clone(),
            mode: setup.board.clone(),
            name: result.name.clone(),
            outcome: result.outcome,
            stars: games::judge(record).stars,
            ranked: setup.ranked,
            finished_at: result.finished_at,
            daily: setup.daily,
            seed: setup.daily.is_none().then_some(setup.seed),
            id: record.id.clone(),
        })
    }
}

/// Every finished game of one kind or of all, oldest first.
fn results(store: &mut Store, only: Option<&str>) -> Result<Vec<JsonResult>, StoreError> {
    let wanted = store.records()?.filter(|record| only.is_none_or(|id| id == record.setup.game));
    let mut results: Vec<JsonResult> =
        wanted.filter_map(|record| JsonResult::of(&record)).collect();
    for result in &mut results {
        if let Some(date) = result.daily {
            result.ranked = store.is_ranked_attempt(date, &result.game, &result.id);
        }
    }
    results.sort_by_key(|result| result.finished_at);
    Ok(results)
}

pub fn print_json(
    store: &mut Store,
    only: Option<&str>,
    out: &mut dyn Write,
) -> anyhow::Result<()> {
    let today = Calendar::system().today();
    let results = results(store, only)?;
    let names = games::ALL.iter().map(|game| game.id).chain([ARCADE_STREAK]);
    let streaks: BTreeMap<_, _> =
        names.map(|name| (name, store.scores().streak(name, today))).collect();
    let medal = |earning: medals::Earning| JsonMedal {
        name: earning.medal.name,
        game: earning.game.map(|game| game.id),
        task: earning.medal.task,
        earned: earning.is_earned(),
        progress: earning.progress.min(earning.medal.goal),
        goal: earning.medal.goal,
    };
    let medals = medals::all(store, today).into_iter().map(medal).collect();
    let scores =
        JsonScores { results, streak: store.scores().streak("numble", today), streaks, medals };
    serde_json::to_writer_pretty(&mut *out, &scores).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}

/// Prints the player's own results, and the bests of the `others` at this computer if there are any.
pub fn print(
    store: &mut Store,
    others: Option<&dyn Community>,
    only: Option<&str>,
    out: &mut dyn Write,
) -> anyhow::Result<()> {
    let calendar = Calendar::system();
    let line = |label: &str, entry: &Entry| {
        let finished = calendar.local(entry.finished_at).strftime("%Y-%m-%d %H:%M").to_string();
        format!("  {}  {finished}", board_line(label, entry, LINE))
    };
    let print_top = |out: &mut dyn Write, top: &[Entry]| {
        let mut ranked = (1..).zip(top);
        ranked
            .try_for_each(|(rank, entry)| writeln!(out, "{}", line(&format!("{rank:>3}."), entry)))
    };
    for game in chosen_games(only) {
        writeln!(out, "{}", game.title)?;
        for board in store.scores().boards.iter().filter(|board| board.game == game.id) {
            writeln!(out, "  Best, {} ({} played)", game.label(&board.key), board.played)?;
            print_top(out, &board.top)?;
        }
        if let Some(others) = others {
            for key in others.board_keys(game.id) {
                writeln!(out, "  Everyone, {}", game.label(&key))?;
                let shared = others.leaderboard(&BoardId::of(game.id, &key), Period::AllTime);
                print_top(out, &shared.board.top)?;
            }
        }
        let recent: Vec<Record> = store.recent(game.id).take(RECENT).collect();
        writeln!(out, "  {}", if recent.is_empty() { "No games finished yet" } else { "Recent" })?;
        for (record, entry) in recent.iter().filter_map(|record| Some((record, Entry::of(record)?)))
        {
            let note = if store.is_ranked(record) { "" } else { " (unranked)" };
            writeln!(out, "{}  {}{note}", line("    ", &entry), game.label(&record.setup.board))?;
        }
        writeln!(out)?;
    }
    let mut medals = medals::all(store, calendar.today());
    medals.retain(|earning| only.is_none() || earning.game.map(|game| game.id) == only);
    let earned: Vec<_> = medals.iter().filter(|earning| earning.is_earned()).collect();
    writeln!(out, "Medals: {} of {}", earned.len(), medals.len())?;
    for medals::Earning { medal, .. } in earned {
        writeln!(out, "  {:<18}  {}", medal.name, medal.task)?;
    }
    let streak = store.scores().streak(only.unwrap_or(ARCADE_STREAK), calendar.today());
    Ok(writeln!(out, "Streak {}, best {}", streak.current, streak.best)?)
}

/// One line for a prompt. It takes no lock and writes nothing.
pub fn status(data: &Path, day: Day) -> Result<String, StoreError> {
    let DayStatus { played, streak } = DayStatus::of(data, day)?;
    Ok(format!("Blockcade {played}/{} streak {streak}", games::ALL.len()))
}
