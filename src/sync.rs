//! Locking between threads.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Ignores poisoning: one player's panic must not lock the others out.
pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
