//! The commands that move recorded games about: `share`, `replay`, `export` and `import`.

use std::{io::Write, path::Path};

use anyhow::{Context, bail, ensure};
use clap::ArgMatches;
use jiff::tz::TimeZone;

use super::{open_store, scores::readable};
use crate::{
    engine::{NAME_LENGTH, Outcome, Record, clean_name},
    games::{self, Game, Source},
    store::{self, Archive, Store},
    ui::text::counted,
};

/// Games are filed by their start, so the last to finish is looked for among this many.
const LOOK_BACK: usize = 20;

pub fn latest(store: &Store, only: Option<&str>) -> anyhow::Result<Record> {
    let games = games::ALL.iter().filter(|game| only.is_none_or(|id| id == game.id));
    let candidates = games.flat_map(|game| readable(store, Some(game.id)).take(LOOK_BACK));
    candidates
        .max_by_key(|record| record.result.as_ref().map(|result| result.finished_at))
        .context("no game has been finished yet")
}

fn game_of(record: &Record) -> anyhow::Result<&'static Game> {
    let id = &record.setup.game;
    games::find(id).with_context(|| format!("this version of Blockcade has no game {id:?}"))
}

pub fn share(
    store: &Store,
    matches: &ArgMatches,
    ascii: bool,
    out: &mut dyn Write,
) -> anyhow::Result<()> {
    let record = latest(store, matches.get_one::<String>("game").map(String::as_str))?;
    let game = game_of(&record)?;
    let card = game.share(&*game.open(Source::Saved(record.clone()))?, ascii);
    Ok(writeln!(out, "{card}\nblockcade {}", game.command(&record.setup))?)
}

pub fn read(path: &Path) -> anyhow::Result<Record> {
    match store::read(path) {
        Err(_) if Archive::read(path).is_ok() => {
            bail!("{} is an export, not a replay: use blockcade import", path.display())
        }
        read => read?.with_context(|| format!("{} does not exist", path.display())),
    }
}

pub fn save(record: &Record, path: &Path, out: &mut dyn Write) -> anyhow::Result<()> {
    store::write(path, record)?;
    Ok(writeln!(out, "Saved a game of {} to {}", game_of(record)?.title, path.display())?)
}

/// Plays the record through its rules.
pub fn rerun(record: &Record) -> anyhow::Result<Option<Outcome>> {
    Ok(game_of(record)?
        .open(Source::Saved(record.clone()))
        .context("that game cannot be replayed")?
        .outcome())
}

/// The record's outcome, if its moves really lead there.
fn verified(record: &Record) -> anyhow::Result<Outcome> {
    let (Some(outcome), Some(claim)) = (rerun(record)?, &record.result) else {
        bail!("the recorded game is not finished")
    };
    let claimed = claim.outcome;
    ensure!(
        outcome.score == claimed.score,
        "the file claims a score of {}, but its moves score {}",
        claimed.score,
        outcome.score
    );
    ensure!(outcome == claimed, "the file claims another time or ending than its moves give");
    game_of(record)?.open(Source::Saved(record.clone()))?.audit().map_err(anyhow::Error::msg)?;
    let finished_on = claim.finished_at.to_zoned_datetime(TimeZone::UTC).date();
    ensure!(
        game_of(record)?
            .setup(
                &record.setup.options,
                games::Day { today: record.setup.daily.unwrap_or(finished_on), salt: 0 }
            )
            .is_ok_and(|setup| setup.mode == record.setup.mode),
        "the file claims another scoreboard or date than its options give"
    );
    Ok(outcome)
}

pub fn verify(record: &Record, out: &mut dyn Write) -> anyhow::Result<()> {
    Ok(writeln!(out, "Score {}", verified(record)?.score)?)
}

pub fn export(store: &Store, path: &Path, out: &mut dyn Write) -> anyhow::Result<()> {
    let archive = Archive { records: readable(store, None).collect() };
    archive.write(path)?;
    Ok(writeln!(
        out,
        "Exported {} to {}",
        counted(archive.records.len(), "game", "games"),
        path.display()
    )?)
}

/// The whole file is checked before the data folder is touched.
pub fn import(path: &Path, data: &Path, out: &mut dyn Write) -> anyhow::Result<()> {
    let mut records = match Archive::read(path) {
        Err(_) if matches!(store::read::<Record>(path), Ok(Some(_))) => {
            bail!("{} is a replay, not an export: use blockcade replay", path.display())
        }
        read => read.context("nothing was imported")?.records,
    };
    for (index, record) in records.iter_mut().enumerate() {
        let which =
            || format!("nothing was imported: game {} of {} is damaged", index + 1, path.display());
        verified(record).with_context(which)?;
        if let Some(result) = &mut record.result {
            result.name = clean_name(&result.name, NAME_LENGTH);
        }
    }
    let offered = records.len();
    let added = open_store(data).import(records)?;
    Ok(writeln!(
        out,
        "Imported {}; {} already here",
        counted(added, "new game", "new games"),
        offered - added
    )?)
}
