//! How friends reach a host.

use std::{net::SocketAddr, str::FromStr};

/// A host's name as friends type it, and its port if that is not the one that it listens on.
#[derive(Clone)]
pub struct PublicName(String, Option<u16>);

impl PublicName {
    /// The name and the port to give out, for a host that listens on `address`.
    pub fn resolve(given: Option<Self>, address: SocketAddr) -> (String, u16) {
        match given {
            Some(Self(name, port)) => (name, port.unwrap_or(address.port())),
            None if address.ip().is_unspecified() => ("HOST".into(), address.port()),
            None => (address.ip().to_string(), address.port()),
        }
    }
}

impl FromStr for PublicName {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let has_port = |(name, _): &(&str, &str)| !name.contains(':') || name.ends_with(']');
        let (name, port) = match text.rsplit_once(':').filter(has_port) {
            Some((name, port)) => {
                let port = port.parse().ok().filter(|port| *port > 0);
                (name, Some(port.ok_or("the port must be from 1 to 65535")?))
            }
            None => (text, None),
        };
        // It goes into commands that friends paste.
        let name = name.trim_matches(['[', ']']);
        let is_plain = |c: char| c.is_ascii_alphanumeric() || ".-_:".contains(c);
        if name.is_empty() || name.starts_with('-') || !name.chars().all(is_plain) {
            return Err("use a host name or an address, as in arcade.example.org:2222");
        }
        Ok(Self(name.into(), port))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_may_have_a_port_and_nothing_that_a_shell_would_run() {
        let read = |text: &str| {
            let (name, port) = PublicName::resolve(Some(text.parse().ok()?), ([0; 4], 7).into());
            Some(format!("{name} {port}"))
        };
        let good = ["a.example", "a.example:22", "[::1]:9", "::1"].map(read).map(Option::unwrap);
        assert_eq!(good, ["a.example 7", "a.example 22", "::1 9", "::1 7"]);
        assert!(["", "a:0", "a:b", "-x", "a b", "a;b"].map(read).iter().all(Option::is_none));
    }
}
