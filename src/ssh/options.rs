//! The flags of `blockcade serve`.

use std::{net::SocketAddr, path::PathBuf, time::Duration};

use clap::{Args, builder::TypedValueParser, value_parser};

use super::address::{PublicName, listen_address};
use crate::{engine::printable, store};

const LONGEST_MOTD: usize = 300;

#[derive(Args)]
pub struct HostOptions {
    /// Where to listen
    #[arg(long, value_name = "ADDR[:PORT]", default_value = "127.0.0.1:2222", value_parser = listen_address)]
    pub listen: SocketAddr,
    /// How friends reach this host, for invitations and share texts
    #[arg(long, value_name = "HOST[:PORT]")]
    pub public_name: Option<PublicName>,
    /// A greeting for visitors, of up to 300 characters
    #[arg(long, value_name = "TEXT")]
    motd: Option<String>,
    /// Let in only the public keys in this file
    #[arg(long, value_name = "FILE", value_parser = store::parse_path)]
    pub authorized_keys: Option<PathBuf>,
    /// Make a player the key together with the user name, for a class that shares one key
    #[arg(long)]
    pub shared_keys: bool,
    /// Connections at once
    #[arg(long, value_name = "N", default_value = "1000", value_parser = count())]
    pub max_connections: usize,
    /// Connections at once from one address; it may bring ten times as many new keys in a day
    #[arg(long, value_name = "N", default_value = "32", value_parser = count())]
    pub max_per_address: usize,
    /// Time to log in
    #[arg(long = "login-timeout", value_name = "SECONDS", default_value = "30", value_parser = seconds())]
    pub login_time: Duration,
    /// Time without a key before a player is saved and dropped
    #[arg(long = "idle-timeout", value_name = "SECONDS", default_value = "1800", value_parser = seconds())]
    pub idle_time: Duration,
    /// Time that a client may take no output
    #[arg(long = "stall-timeout", value_name = "SECONDS", default_value = "60", value_parser = seconds())]
    pub stall_time: Duration,
}

fn count() -> impl TypedValueParser<Value = usize> {
    value_parser!(u32).range(1..).map(|count| count as usize)
}

fn seconds() -> impl TypedValueParser<Value = Duration> {
    count().map(|seconds| Duration::from_secs(seconds as u64))
}

impl HostOptions {
    /// `--motd` as text that cannot control a visitor's terminal.
    pub(super) fn greeting(&self) -> Option<String> {
        let lines: Vec<&str> = self.motd.as_ref()?.lines().collect();
        Some(printable(&lines.join("\n").replace('\t', " ")).chars().take(LONGEST_MOTD).collect())
    }
}
