//! Game time.

/// Whole milliseconds. Rules never see anything finer, so a replay cannot drift.
pub type Millis = u64;

/// Elapsed time as `M:SS`, rounded down.
pub fn clock(millis: Millis) -> String {
    let seconds = millis / 1000;
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Remaining time as `M:SS`, rounded up so that `0:00` appears only when it has run out.
pub fn countdown(millis: Millis) -> String {
    clock(millis.saturating_add(999))
}

/// Remaining time as `H:MM:SS`, rounded up.
pub fn long_countdown(millis: Millis) -> String {
    let seconds = millis.div_ceil(1000);
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_countdown_shows_zero_only_at_the_end() {
        assert_eq!([120_000, 119_001, 1, 0].map(countdown), ["2:00", "2:00", "0:01", "0:00"]);
        assert_eq!(clock(61_999), "1:01");
    }
}
