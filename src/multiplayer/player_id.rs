//! What tells one player from another.

use std::{fmt::Write, path::Path, sync::Arc};

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};

/// No more of a user name than this goes into a folder's name.
const USER_BYTES: usize = 64;

/// A key's SHA-256 in hex, or a guest's number. Where keys are shared, a hyphen and the user name
/// in hex follow. It names the player's folder, so that no text of their choosing becomes a path.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlayerId(pub(super) Arc<str>);

fn to_hex(bytes: impl IntoIterator<Item = u8>) -> String {
    let mut hex = String::new();
    for byte in bytes {
        let _ = write!(hex, "{byte:02x}");
    }
    hex
}

fn from_hex(hex: &str) -> Option<Vec<u8>> {
    let byte = |at: usize| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok();
    (0..hex.len()).step_by(2).map(byte).collect()
}

impl PlayerId {
    pub fn of_key(digest: &[u8]) -> Self {
        Self(to_hex(digest.iter().copied()).into())
    }

    pub(super) fn of_folder(folder: &Path) -> Self {
        Self(folder.file_name().unwrap_or_default().to_string_lossy().into())
    }

    /// One of those who share this key. The user name may be in any letter case.
    pub(super) fn with_user(&self, user: &str) -> Self {
        let user = to_hex(user.to_lowercase().bytes().take(USER_BYTES));
        Self(format!("{}-{user}", self.0).into())
    }

    pub fn guest() -> Self {
        Self(format!("guest-{:016x}", rand::random::<u64>()).into())
    }

    pub fn is_guest(&self) -> bool {
        self.0.starts_with("guest")
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The part that stands for the key.
    pub(super) fn key(&self) -> &str {
        self.0.split_once('-').map_or(&self.0, |(key, _)| key)
    }

    /// The key's digest as key tools print it; `None` for a guest.
    pub fn fingerprint(&self) -> Option<String> {
        Some(format!("SHA256:{}", STANDARD_NO_PAD.encode(from_hex(self.key())?)))
    }
}
