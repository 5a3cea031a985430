//! `blockcade serve`.

use std::{
    io::Write,
    net::SocketAddr,
    path::{Path, PathBuf},
    time::Duration,
};

use clap::{Args, value_parser};

use super::{paths, remote};
use crate::{
    engine::printable,
    ssh::{self, HostOptions, PublicName},
};

const LONGEST_MOTD: usize = 300;

/// `--motd` as text that cannot control a visitor's terminal.
fn greeting(motd: &str) -> String {
    let lines: Vec<&str> = motd.lines().collect();
    printable(&lines.join("\n").replace('\t', " ")).chars().take(LONGEST_MOTD).collect()
}

#[derive(Args)]
pub struct Serve {
    /// Where to listen
    #[arg(long, value_name = "ADDR[:PORT]", default_value = "127.0.0.1:2222", value_parser = ssh::listen_address)]
    listen: SocketAddr,
    /// How friends reach this host, for invitations and share texts
    #[arg(long, value_name = "HOST[:PORT]")]
    public_name: Option<PublicName>,
    /// A greeting for visitors, of up to 300 characters
    #[arg(long, value_name = "TEXT")]
    motd: Option<String>,
    /// Let in only the public keys in this file
    #[arg(long, value_name = "FILE", value_parser = paths::path)]
    authorized_keys: Option<PathBuf>,
    /// Make a player the key together with the user name, for a class that shares one key
    #[arg(long)]
    shared_keys: bool,
    /// Connections at once
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = value_parser!(u32).range(1..))]
    max_connections: u32,
    /// Connections at once from one address; it may bring ten times as many new keys in a day
    #[arg(long, value_name = "N", default_value_t = 32, value_parser = value_parser!(u32).range(1..))]
    max_per_address: u32,
    /// Time to log in
    #[arg(long, value_name = "SECONDS", default_value_t = 30, value_parser = value_parser!(u32).range(1..))]
    login_timeout: u32,
    /// Time without a key before a player is saved and dropped
    #[arg(long, value_name = "SECONDS", default_value_t = 1800, value_parser = value_parser!(u32).range(1..))]
    idle_timeout: u32,
    /// Time that a client may take no output
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = value_parser!(u32).range(1..))]
    stall_timeout: u32,
}

impl Serve {
    pub fn run(self, root: &Path, out: &mut dyn Write) -> anyhow::Result<()> {
        let seconds = |seconds: u32| Duration::from_secs(seconds.into());
        let options = HostOptions {
            listen: self.listen,
            public_name: self.public_name,
            motd: self.motd.as_deref().map(greeting),
            authorized_keys: self.authorized_keys,
            shared_keys: self.shared_keys,
            connections: self.max_connections as usize,
            per_address: self.max_per_address as usize,
            login_time: seconds(self.login_timeout),
            idle_time: seconds(self.idle_timeout),
            stall_time: seconds(self.stall_timeout),
            interpret: remote::interpret,
        };
        ssh::serve(root, options, out)
    }
}
