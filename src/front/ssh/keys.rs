//! The host's own key, and the list of keys that a private arcade lets in.

use std::{fs, io, path::Path};

use anyhow::{Context, bail};
use russh::keys::{
    Algorithm, PrivateKey, PublicKey,
    ssh_key::{LineEnding, authorized_keys::Entry},
};

use crate::store;

/// Made once. A new one would make every player's client cry foul, so one that cannot be read is
/// never replaced.
pub fn host_key(path: &Path) -> anyhow::Result<PrivateKey> {
    if path.symlink_metadata().is_err_and(|error| error.kind() == io::ErrorKind::NotFound) {
        let key = PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519)?;
        store::write_private(path, key.to_openssh(LineEnding::LF)?.as_bytes())?;
    }
    let read = || {
        let key = PrivateKey::from_openssh(fs::read(path)?)?;
        anyhow::ensure!(!key.is_encrypted(), "it has a passphrase");
        Ok(key)
    };
    read().with_context(|| {
        format!("cannot read the host key {}; it was left as it is", path.display())
    })
}

/// Each line of a file like OpenSSH's `authorized_keys`. Options before a key have no effect.
pub fn authorized(path: &Path) -> anyhow::Result<Vec<anyhow::Result<PublicKey>>> {
    let Some(text) = store::read_text(path, 16 << 20)? else {
        bail!("the key list {} does not exist", path.display())
    };
    let lines = text
        .lines()
        .map(str::trim)
        .enumerate()
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    let key = |(index, line): (usize, &str)| {
        let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
        let key = line
            .parse::<PublicKey>()
            .or_else(|_| line.parse::<Entry>().map(|entry| entry.public_key().clone()));
        key.ok().with_context(|| {
            format!("{}, line {}: this is not a public key", path.display(), index + 1)
        })
    };
    Ok(lines.map(key).collect())
}
