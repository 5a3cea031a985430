//! The commands that move recorded games about: `share`, `replay`, `export` and `import`.

use std::{io::Write, path::Path};

use anyhow::{Context, bail, ensure};
use jiff::{SignedDuration, Timestamp};

use super::{
    args::{ShareArgs, chosen_games},
    output::OutputFile,
};
use crate::{
    engine::{DAYS_AHEAD, Record, clean_name, counted},
    games,
    multiplayer::NAME_COLUMNS,
    plain::card,
    player::{Destination, Settings, settings::PLAIN, share, today::Dailies},
    store::{self, Archive, Export, Store},
};

const NOT_A_REPLAY: &str = "it is not a replay, and what it holds would be lost";
const NOT_AN_EXPORT: &str = "it is not an export, and what it holds would be lost";

/// The latest finished game, leaving out any that a wrong clock has dated far ahead.
pub fn latest(store: &mut Store, only: Option<&str>) -> anyhow::Result<Record> {
    let finished_at = |record: &Record| record.result.as_ref().map(|result| result.finished_at);
    let horizon = Some(Timestamp::now() + SignedDuration::from_hours(24 * DAYS_AHEAD));
    let candidates = chosen_games(only)
        .filter_map(|game| store.recent(game.id).find(|record| finished_at(record) <= horizon));
    candidates.max_by_key(finished_at).context("no game has been finished yet")
}

/// The text for a friend.
pub fn share(
    asked: &ShareArgs,
    store: &mut Store,
    settings: &Settings,
    sharer: &share::Sharer,
) -> anyhow::Result<String> {
    let &share::Sharer { day, program, .. } = sharer;
    let ascii = settings.look.ascii;
    let in_words = settings.is_on(PLAIN);
    if asked.what.as_deref() == Some("today") {
        let dailies = Dailies::load(day.today, day, store, settings);
        if in_words {
            return Ok(card::day(&dailies, store, program).join("\n"));
        }
        return Ok(share::dailies(&dailies, store, program, ascii));
    }
    let record = latest(store, asked.what.as_deref())?;
    if in_words {
        return Ok(card::game(&record, sharer).map_err(anyhow::Error::from_boxed)?.join("\n"));
    }
    Ok(share::game(&record, sharer, ascii)?)
}

fn is_export(path: &Path) -> bool {
    path.is_file() && Archive::open(path).is_ok_and(|mut archive| archive.games().is_ok())
}

/// Reads a replay file.
pub fn read(path: &Path) -> anyhow::Result<Record> {
    match store::read(path) {
        Err(_) if is_export(path) => {
            bail!("{} is an export, not a replay: use blockcade import", path.display())
        }
        read => read?.with_context(|| format!("{} does not exist", path.display())),
    }
}

/// Writes a replay file. It replaces only the replay of a game that is kept anyway.
pub fn save(
    record: &Record,
    store: &Store,
    output: &OutputFile,
    out: &mut dyn Write,
) -> anyhow::Result<()> {
    let loses_nothing = |path: &Path| {
        let old: Record = store::read(path).ok().flatten().context(NOT_A_REPLAY)?;
        let is_kept = old.ending_id() == record.ending_id() || store.has_copy_of(&old, path);
        ensure!(is_kept, "it is the only copy here of another game, which would be lost");
        Ok(())
    };
    let text = store::render(Path::new("the replay"), record)?;
    output.write(loses_nothing, |file| Ok(file.write_all(text.as_bytes())?))?;
    let title = games::find(&record.setup.game).map_or("another release", |game| game.title);
    Ok(output.report(out, &format!("Saved a game of {title}"))?)
}

pub fn verify(record: &Record, out: &mut dyn Write) -> anyhow::Result<()> {
    Ok(writeln!(out, "Score {}", games::verify(record)?.score)?)
}

/// Refuses a game that cannot be replayed, before the screen is taken.
pub fn watch(record: Record) -> anyhow::Result<Destination> {
    games::replay(&record).context("that game cannot be replayed")?;
    Ok(Destination::Replay(Box::new(record)))
}

/// Writes an export. It replaces only an export whose games are all in the new one.
pub fn export(store: &mut Store, output: &OutputFile, out: &mut dyn Write) -> anyhow::Result<()> {
    let export = Export::of(store).context("nothing was exported")?;
    let loses_nothing = |path: &Path| {
        let mut old = Archive::open(path)?;
        let mut lost = 0;
        for record in old.games().ok().context(NOT_AN_EXPORT)? {
            lost += usize::from(!export.holds(&record?));
        }
        ensure!(
            lost == 0,
            "{} in it would be lost. To bring them here, use blockcade import",
            counted(lost, "game", "games")
        );
        Ok(())
    };
    output.write(loses_nothing, |file| Ok(export.write(file)?))?;
    Ok(output.report(out, &format!("Exported {}", counted(export.count(), "game", "games")))?)
}

/// An export whose every game has been verified.
pub struct Verified {
    archive: Archive,
    games: usize,
}

impl Verified {
    /// Checks the whole file, so that a bad one is refused before the data folder is touched.
    pub fn open(path: &Path) -> anyhow::Result<Self> {
        let verify_all = || {
            let mut archive = Archive::open(path)?;
            let mut games = 0;
            for record in archive.games()? {
                games += 1;
                games::verify(&record?)
                    .with_context(|| format!("game {games} of {} is damaged", path.display()))?;
            }
            anyhow::Ok(Self { archive, games })
        };
        match verify_all() {
            Err(_) if path.is_file() && matches!(store::read::<Record>(path), Ok(Some(_))) => {
                bail!("{} is a replay, not an export: use blockcade replay", path.display())
            }
            verified => verified.context("nothing was imported"),
        }
    }

    pub fn import(mut self, store: &mut Store, out: &mut dyn Write) -> anyhow::Result<()> {
        let with_clean_name = |mut record: Record| {
            if let Some(result) = &mut record.result {
                result.name = clean_name(&result.name, NAME_COLUMNS);
            }
            record
        };
        let added = store.import(self.archive.games()?.map(|game| game.map(with_clean_name)))?;
        let new = counted(added, "new game", "new games");
        Ok(writeln!(out, "Imported {new}; {} already here", self.games.saturating_sub(added))?)
    }
}
