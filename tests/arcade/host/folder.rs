//! Who may open a host's folder.

use std::{
    fs::{self, Permissions},
    os::unix::fs::{PermissionsExt, chown, symlink},
    path::Path,
};

use super::Host;
use crate::terminal::Home;

fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().permissions().mode() & 0o777
}

#[test]
fn a_hosts_folder_is_its_owners_alone_whether_new_old_or_restored() {
    let host = Host::start("");
    let root = host.home.data().join("host");
    assert_eq!(mode(&root), 0o700);
    fs::set_permissions(&root, Permissions::from_mode(0o755)).unwrap();
    let host = host.crash();
    assert_eq!(mode(&root), 0o700);
    host.home.print("host backup copy.tar.gz");
    host.home.print("host restore copy.tar.gz --data-dir restored");
    assert_eq!(mode(&host.home.path().join("restored/host")), 0o700);
}

#[test]
fn no_command_works_on_a_host_that_another_account_owns() {
    let home = Home::fresh();
    let root = home.data().join("host");
    fs::create_dir_all(home.data()).unwrap();
    if rustix::process::geteuid().is_root() {
        fs::create_dir(&root).unwrap();
        chown(&root, Some(12345), None).unwrap();
    } else {
        symlink("/usr", &root).unwrap();
    }
    for command in [
        "host who",
        "host ban ann",
        "host backup copy.tar.gz",
        "host restore copy.tar.gz",
        "serve --listen 127.0.0.1:0",
    ] {
        assert!(home.refusal(command).contains("belongs to another account"), "{command}");
    }
}

/// Any other account is stopped by the folder's own permissions.
#[test]
fn root_does_not_restore_into_another_accounts_folder() {
    if !rustix::process::geteuid().is_root() {
        return;
    }
    let host = Host::start("");
    host.home.print("host backup copy.tar.gz");
    let theirs = host.home.path().join("theirs");
    fs::create_dir(&theirs).unwrap();
    chown(&theirs, Some(12345), None).unwrap();
    for data in ["theirs", "theirs/new/data"] {
        let refusal = host.home.refusal(&format!("host restore copy.tar.gz --data-dir {data}"));
        assert!(refusal.contains("belongs to another account"), "{refusal}");
    }
    assert_eq!(theirs.read_dir().unwrap().count(), 0);
}
