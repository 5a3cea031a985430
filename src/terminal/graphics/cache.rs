//! Rendered pictures, shared by every player of this process.

use std::sync::Arc;

use quick_cache::{DefaultHashBuilder, OptionsBuilder, Weighter, sync};

use crate::ui::Subject;

/// A picture in the form that one driver sends.
pub trait Cached {
    fn bytes(&self) -> usize;
}

#[derive(Clone)]
pub struct ByBytes;

impl<T: Cached> Weighter<Subject, Arc<T>> for ByBytes {
    fn weight(&self, _: &Subject, picture: &Arc<T>) -> u64 {
        picture.bytes() as u64 + 1
    }
}

pub type Cache<T> = sync::Cache<Subject, Arc<T>, ByBytes>;

pub fn with_capacity<T: Cached>(bytes: u64) -> Cache<T> {
    // With several shards, a backdrop would be larger than the one that it falls in.
    let options = OptionsBuilder::new()
        .shards(1)
        .estimated_items_capacity(1000)
        .weight_capacity(bytes)
        .build();
    let options = options.expect("the capacity is given");
    Cache::with_options(
        options,
        ByBytes,
        DefaultHashBuilder::default(),
        sync::DefaultLifecycle::default(),
    )
}
