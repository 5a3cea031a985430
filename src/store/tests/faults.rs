//! Kills and full disks on demand. Every write and every move ends in one rename, which asks here.

use std::{
    cell::Cell,
    io::{self, ErrorKind},
    path::Path,
};

use crate::store::file;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Nothing more happens on disk.
    Kill,
    /// Nothing more is written, but files can still be moved.
    FullDisk,
}

thread_local! {
    /// The fault to come, and how many renames succeed before it.
    static PLAN: Cell<Option<(Fault, i32)>> = const { Cell::new(None) };
}

/// Does `work` with a fault after so many `steps`. Returns whether the fault was reached.
pub fn suffer(fault: Fault, steps: i32, work: impl FnOnce()) -> bool {
    PLAN.set(Some((fault, steps)));
    work();
    PLAN.take().is_some_and(|(_, left)| left < 0)
}

pub fn strike(from: &Path) -> io::Result<()> {
    PLAN.set(PLAN.get().map(|(fault, left)| (fault, left - 1)));
    match PLAN.get() {
        Some((Fault::Kill, ..0)) => Err(ErrorKind::Interrupted.into()),
        Some((Fault::FullDisk, ..0)) if file::name_of(from).starts_with(file::TEMPORARY) => {
            Err(ErrorKind::StorageFull.into())
        }
        _ => Ok(()),
    }
}
