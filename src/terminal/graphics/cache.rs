//! Rendered pictures, shared by every player of this process.

use std::{
    collections::HashMap,
    sync::{Arc, LazyLock, Mutex},
};

use base64::{Engine, engine::general_purpose::STANDARD};

use super::png_file;
use crate::{
    sync::lock,
    ui::{Size, Subject},
};

/// The most in each of the two generations.
const GENERATION_BYTES: usize = 3 << 20;

static CACHE: LazyLock<Mutex<Cache>> = LazyLock::new(Mutex::default);

pub struct Encoded {
    /// A PNG file in base64.
    pub text: String,
    pub size: Size,
    pub origin: (i32, i32),
}

/// When the young generation is full the old is dropped, and with it whatever was not used since.
#[derive(Default)]
struct Cache {
    young: HashMap<Subject, Arc<Encoded>>,
    old: HashMap<Subject, Arc<Encoded>>,
    young_bytes: usize,
}

impl Cache {
    fn keep(&mut self, subject: Subject, encoded: Arc<Encoded>) -> Arc<Encoded> {
        if self.young_bytes > GENERATION_BYTES {
            (self.old, self.young_bytes) = (std::mem::take(&mut self.young), 0);
        }
        self.young_bytes += encoded.text.len();
        self.young.insert(subject, encoded.clone());
        encoded
    }
}

pub fn find(subject: Subject) -> Option<Arc<Encoded>> {
    let mut cache = lock(&CACHE);
    let revived = cache.old.remove(&subject).map(|encoded| cache.keep(subject, encoded));
    revived.or_else(|| cache.young.get(&subject).cloned())
}

/// Renders without the lock, so that one player never waits for another's picture.
pub fn render(subject: Subject) -> Option<Arc<Encoded>> {
    let image = subject.render();
    let file = png_file::encode(&image)?;
    let size = Size::new(image.width, image.height);
    let encoded = Encoded { text: STANDARD.encode(file), size, origin: image.origin };
    Some(lock(&CACHE).keep(subject, Arc::new(encoded)))
}
