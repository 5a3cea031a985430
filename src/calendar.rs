//! The date and the time of day, which rules never see.

use std::{env, fs, path::Path, sync::Arc};

use jiff::{Timestamp, ToSpan, ZonedDateTime, civil::Date, tz::TimeZone};

use crate::engine::Millis;

/// The zone of a Unix machine that is set up in one of the usual ways. Asking jiff would first list
/// every zone on the machine, which slows every launch.
fn usual_zone() -> Option<TimeZone> {
    let read = |name: &str, path: &Path| TimeZone::tzif(name, &fs::read(path).ok()?).ok();
    let Some(name) = env::var_os("TZ") else { return read("Local", "/etc/localtime".as_ref()) };
    let zones = env::var_os("TZDIR").unwrap_or_else(|| "/usr/share/zoneinfo".into());
    let name = name.to_str()?;
    read(name, &Path::new(&zones).join(name.trim_start_matches(':')))
}

/// The offset that the C library gives for this moment. It reads forms of `TZ` that jiff does not,
/// such as `NZST-12NZDT`, and the daily must be that of the date which the player's clock shows.
#[cfg(unix)]
#[allow(unsafe_code)]
fn system_offset() -> Option<TimeZone> {
    // SAFETY: `tm` is plain data, for which zeroes are valid. `time` accepts a null pointer, and
    // `localtime_r` only reads the time and writes the `tm` that it is given.
    let seconds = unsafe {
        let mut local: libc::tm = std::mem::zeroed();
        let now = libc::time(std::ptr::null_mut());
        (!libc::localtime_r(&raw const now, &raw mut local).is_null()).then_some(local.tm_gmtoff)?
    };
    Some(jiff::tz::Offset::from_seconds(seconds.try_into().ok()?).ok()?.to_time_zone())
}

#[cfg(not(unix))]
fn system_offset() -> Option<TimeZone> {
    None
}

/// The wall clock and its zone. Tests supply their own.
#[derive(Clone)]
pub struct Calendar {
    pub zone: TimeZone,
    pub clock: Arc<dyn Fn() -> Timestamp + Send + Sync>,
}

impl Calendar {
    pub fn system() -> Self {
        let zone = usual_zone().or_else(|| TimeZone::try_system().ok()).or_else(system_offset);
        Self { zone: zone.unwrap_or(TimeZone::UTC), clock: Arc::new(Timestamp::now) }
    }

    pub fn now(&self) -> Timestamp {
        (self.clock)()
    }

    pub fn local(&self, moment: Timestamp) -> ZonedDateTime {
        moment.to_zoned_datetime(self.zone.clone())
    }

    pub fn today(&self) -> Date {
        self.local(self.now()).date()
    }

    /// The time to the start of the next date, which is not always 24 hours after this one's.
    pub fn until_tomorrow(&self) -> Millis {
        self.until(self.today().saturating_add(1.day()))
    }

    /// The time to the start of `date`.
    pub fn until(&self, date: Date) -> Millis {
        let start = self.zone.to_timestamp(date.into());
        start.map_or(0, |start| start.duration_since(self.now()).as_millis().max(0) as Millis)
    }
}
