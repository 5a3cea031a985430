//! The date and the time of day, which rules never see.

use std::{env, fs, path::Path, sync::Arc};

use jiff::{Timestamp, ZonedDateTime, civil::Date, tz::TimeZone};

use crate::engine::Millis;

/// The zone of a Unix machine that is set up in one of the usual ways.
fn usual_zone() -> Option<TimeZone> {
    let read = |name: &str, path: &Path| TimeZone::tzif(name, &fs::read(path).ok()?).ok();
    let Some(name) = env::var_os("TZ") else { return read("Local", "/etc/localtime".as_ref()) };
    let zones = env::var_os("TZDIR").unwrap_or_else(|| "/usr/share/zoneinfo".into());
    let name = name.to_str()?;
    read(name, &Path::new(&zones).join(name.trim_start_matches(':')))
}

/// The wall clock and its zone. Tests supply their own.
#[derive(Clone)]
pub struct Calendar {
    pub zone: TimeZone,
    pub clock: Arc<dyn Fn() -> Timestamp + Send + Sync>,
}

impl Calendar {
    pub fn system() -> Self {
        // `TimeZone::system` first lists every zone on the machine, which would slow the launch.
        let zone = usual_zone().unwrap_or_else(TimeZone::system);
        Self { zone, clock: Arc::new(Timestamp::now) }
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

    /// To the start of the next date, which is not always 24 hours after the start of this one.
    pub fn until_tomorrow(&self) -> Millis {
        let now = self.local(self.now());
        let midnight = now.tomorrow().and_then(|tomorrow| tomorrow.start_of_day());
        midnight.map_or(0, |midnight| midnight.duration_since(&now).as_millis().max(0) as Millis)
    }
}
