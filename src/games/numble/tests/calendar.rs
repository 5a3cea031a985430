use std::{collections::HashSet, sync::Arc};

use jiff::{Timestamp, civil::date, tz::TimeZone};

use super::{GAME, solve};
use crate::{
    calendar::Calendar,
    engine::{Finish, GameId, OptionError, Options, Rules, Run, Setup, Streak},
    game::{Day, testing},
    games::numble::rules::Numble,
    store::Store,
};

/// Zones as POSIX rules, so that the tests need no zone database.
const NEW_YORK: &str = "EST5EDT,M3.2.0,M11.1.0";
const TOKYO: &str = "JST-9";
const HONOLULU: &str = "HST10";

fn calendar(zone: &str, moment: &str) -> Calendar {
    let moment: Timestamp = moment.parse().unwrap();
    Calendar { zone: TimeZone::posix(zone).unwrap(), clock: Arc::new(move || moment) }
}

fn setup(options: &[(&str, &str)], day: Day) -> Result<Setup, OptionError> {
    GAME.setup(&Options::defaults(GAME.specs()).overlaid(&options.iter().copied().collect()), day)
}

fn secret(digits: &str, day: Day) -> String {
    let run = testing::start::<Numble>(setup(&[("digits", digits)], day).unwrap());
    run.rules().seats[0].secret.to_string()
}

struct Player {
    store: Store,
    _folder: tempfile::TempDir,
}

impl Player {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { store: Store::open(folder.path(), crate::games::judge), _folder: folder }
    }

    /// Wins a game begun at `start`, and returns the streak as it stands at `end`.
    fn win_between(
        &mut self,
        options: &[(&str, &str)],
        start: &Calendar,
        end: &Calendar,
    ) -> Streak {
        let setup = setup(options, Day { today: start.today(), salt: 0 }).unwrap();
        let mut run = Run::<Numble>::start(GameId::new(start.now()), setup).unwrap();
        solve(&mut run, 0);
        let mut record = run.record().clone();
        let outcome = run.rules().outcome().unwrap();
        record.result = Some(Finish { name: "ADA".into(), finished_at: end.now(), outcome });
        self.store.finish(&record).unwrap();
        self.store.scores().streak("numble", end.today())
    }

    fn win(&mut self, zone: &str, moment: &str) -> u32 {
        let calendar = calendar(zone, moment);
        self.win_between(&[], &calendar, &calendar).current
    }
}

#[test]
fn a_date_has_the_same_secrets_in_every_release() {
    let pinned = [
        date(2000, 1, 1),
        date(2026, 3, 14),
        date(2026, 12, 25),
        date(2028, 2, 29),
        date(2040, 12, 31),
    ]
    .map(|today| ["3", "4", "5"].map(|digits| secret(digits, Day { today, salt: 0 })).join(" "));
    assert_eq!(
        pinned,
        ["167 6837 79534", "267 0725 46027", "365 4532 04795", "167 9541 48159", "819 4682 24630"]
    );
}

#[test]
fn a_salt_changes_the_secret() {
    let salted = [0, 1, u64::MAX].map(|salt| secret("4", Day { salt, ..testing::DAY }));
    assert_eq!(salted, ["0725", "2079", "4391"]);
}

#[test]
fn a_year_of_secrets_is_varied_and_some_start_with_zero() {
    let dates = std::iter::successors(Some(date(2026, 1, 1)), |date| date.tomorrow().ok());
    let secrets: HashSet<String> =
        dates.take(365).map(|today| secret("4", Day { today, salt: 0 })).collect();
    assert!(secrets.len() > 340, "{}", secrets.len());
    assert!(secrets.iter().any(|secret| secret.starts_with('0')));
}

#[test]
fn a_past_date_is_that_days_puzzle_but_unranked() {
    let then = setup(&[], testing::DAY).unwrap();
    let later = setup(&[("date", "2026-03-14")], Day { today: date(2026, 3, 15), salt: 0 });
    assert!(then.ranked);
    assert_eq!(later, Ok(Setup { ranked: false, practice: true, ..then }));
}

#[test]
fn only_a_daily_won_on_its_date_adds_to_the_streak() {
    let mut player = Player::new();
    let now = calendar(TOKYO, "2026-03-14T03:00Z");
    for option in [("practice", "true"), ("duel", "true"), ("seed", "7"), ("date", "2026-03-13")] {
        assert_eq!(player.win_between(&[option], &now, &now), Streak::default());
    }
    for digits in ["3", "4", "5"] {
        assert_eq!(
            player.win_between(&[("digits", digits)], &now, &now),
            Streak { current: 1, best: 1 }
        );
    }
}

#[test]
fn a_game_that_crosses_midnight_belongs_to_the_date_it_began_on() {
    let mut player = Player::new();
    player.win(TOKYO, "2026-03-13T12:00+09:00");
    let [start, end] =
        ["2026-03-14T23:58+09:00", "2026-03-15T00:03+09:00"].map(|at| calendar(TOKYO, at));
    assert_eq!(player.win_between(&[], &start, &end).current, 2);
    assert_eq!(player.win(TOKYO, "2026-03-15T00:04+09:00"), 3);
}

#[test]
fn days_of_23_and_25_hours_count_once_each() {
    let mut spring = Player::new();
    let moments = ["2026-03-07T23:50-05:00", "2026-03-08T23:50-04:00", "2026-03-09T00:10-04:00"];
    assert_eq!(moments.map(|at| spring.win(NEW_YORK, at)), [1, 2, 3]);
    let mut autumn = Player::new();
    let moments = ["2026-11-01T00:10-04:00", "2026-11-01T23:50-05:00", "2026-11-02T23:50-05:00"];
    assert_eq!(moments.map(|at| autumn.win(NEW_YORK, at)), [1, 1, 2]);
}

#[test]
fn the_countdown_runs_to_local_midnight() {
    let midnights = ["2026-03-08T00:00-05:00", "2026-07-01T00:00-04:00", "2026-11-01T00:00-04:00"];
    assert_eq!(
        midnights.map(|at| calendar(NEW_YORK, at).until_tomorrow() / 3_600_000),
        [23, 24, 25]
    );
}

#[test]
fn flying_west_or_setting_the_clock_back_loses_nothing_and_repeats_nothing() {
    let mut player = Player::new();
    player.win(TOKYO, "2026-03-14T08:00+09:00");
    assert_eq!(player.win(TOKYO, "2026-03-15T08:00+09:00"), 2);
    assert_eq!(player.win(HONOLULU, "2026-03-14T21:00-10:00"), 2);
    assert_eq!(player.store.scores().streak("numble", date(2026, 3, 1)).current, 2);
    assert_eq!(player.win(HONOLULU, "2026-03-16T08:00-10:00"), 3);
    assert_eq!(player.store.scores().boards[0].played, 3);
}
