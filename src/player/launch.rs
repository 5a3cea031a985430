//! From "play this" to a game under way, on the full screen and in plain play alike.

use jiff::{ToSpan, civil::Date};

use super::{
    Player,
    driver::Driver,
    error::LaunchError,
    rival::{Rival, may_see},
};
use crate::{
    engine::{GameId, OptionError, Options, Record, RunError, Setup},
    game::{Game, Opening, Play, Source, flags},
    games::ZONE_DAYS,
    multiplayer::Feed,
    store::{Slot, StoreError},
};

/// What one player may keep on a host: far more than a lifetime of real play.
const MOST_BYTES: u64 = 1 << 30;
const MOST_SAVES: usize = 500;

/// What the arcade opens on.
pub enum Destination {
    Menu,
    /// The dailies of a date, or of today.
    Today(Option<Date>),
    /// A game and its flags.
    Game(&'static Game, Options, Option<Contest>),
    Replay(Box<Record>),
    /// A room on a host, by its code.
    Room(String),
    NewRoom(&'static Game),
    NewCup,
    Watch(String),
    Challenge(String, &'static Game),
}

/// What the command line asks to play against.
pub enum Contest {
    OwnBest,
    Recording(Box<Record>),
    Rival(Rival),
}

impl Contest {
    pub fn rival(
        self,
        game: &'static Game,
        flags: &Options,
        player: &mut Player,
    ) -> Result<Rival, LaunchError> {
        match self {
            Self::OwnBest => Rival::best(game, flags, player),
            Self::Recording(record) => Rival::ghost(game, *record, player),
            Self::Rival(rival) => Ok(rival),
        }
    }
}

/// Whether these flags start the game at once, rather than show its home screen or fill in its panel.
pub fn starts_at_once(game: &Game, given: &Options) -> bool {
    match game.opening {
        Opening::Home(_) => !given.is_empty(),
        Opening::Panel(_) => given.is_on(flags::ARCADE.name) || flags::wants_daily(given),
        Opening::Direct => true,
    }
}

impl Destination {
    /// Refuses what makes no game, before the screen is taken. A panel may still be incomplete.
    pub fn check(self, player: &mut Player) -> Result<Self, LaunchError> {
        let today = player.calendar.today();
        match self {
            Self::Today(Some(date)) if date > today => Err(not_open_yet(date, "today", player)),
            Self::Game(game, flags, contest) => {
                game.check_flags(&flags)?;
                if let Ok(date) = flags::DATE.read::<Date>(&flags)
                    && date > today
                {
                    return Err(not_open_yet(date, &format!("{} --daily", game.id), player));
                }
                if starts_at_once(game, &flags) {
                    let options = player.settings.options(game, &flags);
                    player.setup(game, &options)?;
                }
                let rival =
                    contest.map(|contest| contest.rival(game, &flags, player)).transpose()?;
                Ok(Self::Game(game, flags, rival.map(Contest::Rival)))
            }
            Self::Replay(record) => {
                may_see(&record, player).map_err(LaunchError::HiddenReplay)?;
                Ok(Self::Replay(record))
            }
            other => Ok(other),
        }
    }
}

/// The refusal of a date after today. `command` opens today's instead.
fn not_open_yet(date: Date, command: &str, player: &Player) -> LaunchError {
    let today = player.calendar.today();
    if date > today.saturating_add(ZONE_DAYS.days()) {
        return OptionError::Future { asked: date, today }.into();
    }
    let command = format!("{} {command}", player.program());
    LaunchError::NotOpenYet { date, wait: player.calendar.until(date), command }
}

pub enum Launch {
    Ready(Box<Driver>),
    /// A daily that has been played, at its end.
    Played(Box<Driver>, Box<Record>),
    /// Another window has it.
    Busy(Box<Record>),
}

/// A game before its first move.
pub fn deal(game: &Game, setup: Setup, player: &Player) -> Result<Record, LaunchError> {
    let dealt = game.open(Source::New(GameId::new(player.calendar.now()), setup));
    Ok(dealt.map_err(LaunchError::Deal)?.record().clone())
}

pub fn check_room_on_disk(game: &Game, player: &Player) -> Result<(), LaunchError> {
    match player.visit {
        Some(_) if player.store.scores().bytes > MOST_BYTES => {
            Err(LaunchError::ShareIsFull { gibibytes: MOST_BYTES >> 30 })
        }
        Some(_) if player.store.count_saves(game.id) >= MOST_SAVES => {
            Err(LaunchError::TooManySaves { title: game.title, limit: MOST_SAVES })
        }
        _ => Ok(()),
    }
}

pub fn begin(
    game: &'static Game,
    setup: Setup,
    player: &mut Player,
) -> Result<Launch, LaunchError> {
    if setup.daily.is_none()
        || player.store.played_daily(&setup).is_ok_and(|played| played.is_none())
    {
        check_room_on_disk(game, player)?;
    }
    let record = deal(game, setup, player)?;
    claim(game, record, false, player)
}

/// A game against a ghost. A daily's is not saved, since its place is the real attempt's.
pub fn race_ghost(
    game: &'static Game,
    record: Record,
    player: &mut Player,
) -> Result<Launch, LaunchError> {
    check_room_on_disk(game, player)?;
    if record.setup.daily.is_none() {
        return claim(game, record, false, player);
    }
    let play = game.open(Source::Saved(record)).map_err(LaunchError::Deal)?;
    Ok(Launch::Ready(Box::new(Driver::playing(game, play, None, None))))
}

pub fn resume(
    game: &'static Game,
    saved: Record,
    player: &mut Player,
) -> Result<Launch, LaunchError> {
    claim(game, saved, true, player)
}

/// Takes the game's save slot. A save or a result that is already there is opened, not `record`.
fn claim(
    game: &'static Game,
    record: Record,
    was_saved: bool,
    player: &mut Player,
) -> Result<Launch, LaunchError> {
    let (mut slot, saved) = match player.store.claim(&record) {
        Ok(Some((slot, saved))) => (Some(slot), saved),
        Ok(None) => return Ok(Launch::Busy(Box::new(record))),
        Err(StoreError::Incomplete { .. }) if player.store.puzzle(&record.setup).is_some() => {
            (None, None)
        }
        Err(error @ (StoreError::Newer { .. } | StoreError::Incomplete { .. })) => {
            return Err(error.into());
        }
        Err(error) => player.report(Err(error)).unwrap_or_default(),
    };
    // This is looked up with the slot held, so that another copy cannot finish it in between.
    if let Some(finished) = find_finished(&record, saved.as_ref(), player).map_err(unreadable)? {
        if let Some(slot) =
            slot.filter(|_| saved.is_some_and(|saved| saved.id == finished.id.origin()))
        {
            slot.discard();
        }
        let play = game.open(Source::Saved(finished.clone())).map_err(unreadable)?;
        let mut driver = Driver::playing(game, play, None, None);
        driver.seek(driver.play.finale_end());
        return Ok(Launch::Played(Box::new(driver), Box::new(finished)));
    }
    if was_saved && slot.is_some() && saved.is_none() {
        return Err(LaunchError::EndedElsewhere);
    }
    let play = load(game, saved.unwrap_or(record), slot.as_mut(), player)?;
    let feed = player.visit.is_some().then(|| Feed::new(play.record()));
    let mut driver = Driver::playing(game, play, slot, feed);
    // Having been away is a pause too, even if the process was killed.
    driver.stop(player);
    Ok(Launch::Ready(Box::new(driver)))
}

fn unreadable(error: impl std::error::Error + Send + Sync + 'static) -> LaunchError {
    LaunchError::ResultUnreadable(error.into())
}

/// The first attempt at `record`'s puzzle, or else the ending of the game that was `saved`.
fn find_finished(
    record: &Record,
    saved: Option<&Record>,
    player: &mut Player,
) -> Result<Option<Record>, StoreError> {
    if record.setup.daily.is_some() {
        return player.store.played_daily(&record.setup);
    }
    let game = &record.setup.game;
    let ending = saved.and_then(|saved| player.store.ending_of(game, &saved.id));
    ending.map(|id| player.store.record(game, &id)).transpose()
}

/// Falls back to an earlier copy for as long as the save is no possible game.
fn load(
    game: &Game,
    mut record: Record,
    slot: Option<&mut Slot>,
    player: &mut Player,
) -> Result<Box<dyn Play>, LaunchError> {
    let options = &mut record.setup.options;
    options.attach(player.word_lists.reopen(options)?);
    match game.open(Source::Saved(record)) {
        Ok(play) => Ok(play),
        Err(error @ RunError::NewerRules(_)) => Err(LaunchError::SaveIsNewer(error)),
        Err(error) => match slot.and_then(|slot| Some((player.store.reject_save(slot)?, slot))) {
            Some((earlier, slot)) => load(game, earlier, Some(slot), player),
            None => Err(LaunchError::SaveIsDamaged(error)),
        },
    }
}
