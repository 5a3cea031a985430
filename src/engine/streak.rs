//! Streaks, worked out from calendar dates so that clocks and zones cannot upset them.

use jiff::{ToSpan, civil::Date};
use serde::{Deserialize, Serialize};

/// A result up to a month ahead is put down to travel, or to a clock that has been set back.
/// Anything later was stored by a clock that was wrong, and counts for nothing yet.
pub const DAYS_AHEAD: i64 = 31;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Streak {
    pub current: u32,
    pub best: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Stretch {
    from: Date,
    to: Date,
}

impl Stretch {
    fn days(self) -> u32 {
        (self.to.duration_since(self.from).as_hours() / 24 + 1).max(0) as u32
    }

    fn reaches(self, date: Date) -> bool {
        self.to.tomorrow().map_or(true, |next| next >= date)
    }
}

/// The dates with a daily win, as unbroken stretches in order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct WinningDates(Vec<Stretch>);

impl WinningDates {
    pub fn insert(&mut self, date: Date) {
        self.0.push(Stretch { from: date, to: date });
        self.0.sort_by_key(|stretch| stretch.from);
        self.0.dedup_by(|later, earlier| {
            let joined = earlier.reaches(later.from);
            if joined {
                earlier.to = earlier.to.max(later.to);
            }
            joined
        });
    }

    pub fn contains(&self, date: Date) -> bool {
        self.0.iter().any(|stretch| (stretch.from..=stretch.to).contains(&date))
    }

    /// The latest date before today on which a win would make the living streak longer.
    pub fn gap_before(&self, today: Date) -> Date {
        self.alive(today).map_or(today, |stretch| stretch.from.min(today)).saturating_sub(1.day())
    }

    /// The last date of the streak that is alive.
    pub fn alive_until(&self, today: Date) -> Option<Date> {
        self.alive(today).map(|stretch| stretch.to)
    }

    fn begun(&self, today: Date) -> impl Iterator<Item = &Stretch> {
        self.0.iter().filter(move |stretch| stretch.from <= today.saturating_add(DAYS_AHEAD.days()))
    }

    /// A streak lives until a whole date passes without a win. One that ends after `today`, as
    /// after flying west or setting the clock back, is still alive; one that begins far in
    /// the future is not.
    fn alive(&self, today: Date) -> Option<&Stretch> {
        self.begun(today).find(|stretch| stretch.reaches(today))
    }

    pub fn streak(&self, today: Date) -> Streak {
        Streak {
            current: self.alive(today).map_or(0, |stretch| stretch.days()),
            best: self.begun(today).map(|stretch| stretch.days()).max().unwrap_or(0),
        }
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    fn wins(days: &[i8]) -> WinningDates {
        let mut dates = WinningDates::default();
        for &day in days {
            dates.insert(date(2026, 3, day));
        }
        dates
    }

    #[test]
    fn a_streak_lives_through_today_and_ends_after_a_missed_date() {
        let dates = wins(&[1, 2, 3, 7, 8]);
        assert_eq!(dates.streak(date(2026, 3, 8)), Streak { current: 2, best: 3 });
        assert_eq!(dates.streak(date(2026, 3, 9)), Streak { current: 2, best: 3 });
        assert_eq!(dates.streak(date(2026, 3, 10)), Streak { current: 0, best: 3 });
    }

    #[test]
    fn order_and_repeats_do_not_matter() {
        assert_eq!(wins(&[3, 1, 3, 2, 1]), wins(&[1, 2, 3]));
    }

    #[test]
    fn a_clock_set_back_keeps_the_streak() {
        assert_eq!(wins(&[7, 8, 9]).streak(date(2026, 3, 5)).current, 3);
    }

    #[test]
    fn a_win_under_a_fast_clock_counts_for_nothing_yet() {
        assert_eq!(wins(&[30]).streak(date(2025, 3, 30)), Streak::default());
        assert_eq!(wins(&[3, 4, 30]).streak(date(2026, 3, 5)).current, 2);
    }

    #[test]
    fn a_streak_crosses_a_leap_day() {
        let mut dates = WinningDates::default();
        for day in [date(2028, 2, 28), date(2028, 2, 29), date(2028, 3, 1)] {
            dates.insert(day);
        }
        assert_eq!(dates.streak(date(2028, 3, 1)).current, 3);
    }
}
