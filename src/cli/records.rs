//! The commands that move recorded games about: `share`, `replay`, `export` and `import`.

use std::{io::Write, path::Path};

use anyhow::{Context, bail};
use jiff::{SignedDuration, Timestamp};

use super::{args::Share, open_store, scores::readable};
use crate::{
    engine::{DAYS_AHEAD, Record, clean_name, counted},
    game::Day,
    games,
    multiplayer::NAME_COLUMNS,
    player::{Destination, Settings, share, today::Dailies},
    store::{self, Archive, Store},
};

/// A game that was stored by a wrong clock is not the latest yet.
pub fn latest(store: &mut Store, only: Option<&str>) -> anyhow::Result<Record> {
    let finished_at = |record: &Record| record.result.as_ref().map(|result| result.finished_at);
    let horizon = Some(Timestamp::now() + SignedDuration::from_hours(24 * DAYS_AHEAD));
    let games = games::ALL.iter().filter(|game| only.is_none_or(|id| id == game.id));
    let candidates = games
        .filter_map(|game| store.recent(game.id).find(|record| finished_at(record) <= horizon));
    candidates.max_by_key(finished_at).context("no game has been finished yet")
}

pub fn share(
    asked: &Share,
    store: &mut Store,
    settings: &Settings,
    day: Day,
    (program, name): (&str, Option<&str>),
) -> anyhow::Result<String> {
    let ascii = settings.look.ascii;
    if asked.what.as_deref() == Some("today") {
        return Ok(share::dailies(
            &Dailies::load(day.today, day, store, settings),
            store,
            program,
            ascii,
        ));
    }
    share::game(&latest(store, asked.what.as_deref())?, program, name, ascii)
        .map_err(anyhow::Error::msg)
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
    let title = games::find(&record.setup.game).map_or("another release", |game| game.title);
    Ok(writeln!(out, "Saved a game of {title} to {}", path.display())?)
}

pub fn verify(record: &Record, out: &mut dyn Write) -> anyhow::Result<()> {
    let outcome = games::verify(record).map_err(anyhow::Error::msg)?;
    Ok(writeln!(out, "Score {}", outcome.score)?)
}

/// Refuses a game that cannot be replayed, before the screen is taken.
pub fn watch(record: Record) -> anyhow::Result<Destination> {
    games::replay(&record).map_err(anyhow::Error::msg).context("that game cannot be replayed")?;
    Ok(Destination::Replay(Box::new(record)))
}

pub fn export(store: &Store, path: &Path, out: &mut dyn Write) -> anyhow::Result<()> {
    let archive = Archive { records: readable(store, None).context("nothing was exported")? };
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
        games::verify(record).map_err(anyhow::Error::msg).with_context(which)?;
        if let Some(result) = &mut record.result {
            result.name = clean_name(&result.name, NAME_COLUMNS);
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
