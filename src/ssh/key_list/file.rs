//! The key list on disk. It is read at every login, so that editing it needs no restart.

use std::{
    path::{Path, PathBuf},
    sync::Mutex,
};

use jiff::tz::TimeZone;

use super::{FaultyLine, KeyList};
use crate::{multiplayer::Host, sync::lock};

pub struct KeyFile {
    path: PathBuf,
    /// The faults of the last reading, which the log has named already.
    logged: Mutex<Vec<FaultyLine>>,
}

impl KeyFile {
    /// Fails for a file that cannot be read, and for a line that is not understood.
    pub fn open(path: &Path, zone: &TimeZone) -> anyhow::Result<Self> {
        let mut faults = KeyList::read(path, zone)?.faults.into_iter();
        match faults.find(|fault| !fault.only_refuses_its_key()) {
            Some(fault) => Err(fault.into()),
            None => Ok(Self { path: path.into(), logged: Mutex::default() }),
        }
    }

    /// Logs what is newly wrong with the file. A slip in one line locks nobody else out.
    pub fn reread(&self, host: &Host) -> Option<KeyList> {
        let read = KeyList::read(&self.path, &host.config.calendar.zone);
        let list = read.inspect_err(|error| host.log(format!("error: {error}"))).ok()?;
        let mut logged = lock(&self.logged);
        for fault in list.faults.iter().filter(|fault| !logged.contains(fault)) {
            host.log(format!("warning: {fault}. That line lets nobody in"));
        }
        logged.clone_from(&list.faults);
        Some(list)
    }
}
