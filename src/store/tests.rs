//! The data folder under faults.
