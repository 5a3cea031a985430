//! Where a host listens, and how friends reach it.

use std::{
    io,
    net::{IpAddr, Ipv4Addr, SocketAddr, ToSocketAddrs},
    str::FromStr,
};

const USUAL_PORT: u16 = 2222;

#[derive(Debug, thiserror::Error)]
pub enum AddressError {
    #[error("the port must be from 1 to 65535")]
    Port,
    #[error("use a host name or an address, as in arcade.example.org:2222 or 0.0.0.0:2222")]
    Name,
    #[error("no address was found for that name: {0}")]
    Lookup(io::Error),
}

/// A host's name as friends type it, and its port if that is not the one that it listens on.
#[derive(Clone)]
pub struct PublicName {
    name: String,
    port: Option<u16>,
}

/// Splits `NAME[:PORT]`. An IPv6 address needs brackets only when a port follows it.
fn split(text: &str) -> Result<(&str, Option<u16>), AddressError> {
    let has_port = |(name, _): &(&str, &str)| !name.contains(':') || name.ends_with(']');
    let (name, port) = match text.rsplit_once(':').filter(has_port) {
        Some((name, port)) => (name, Some(port.parse().map_err(|_| AddressError::Port)?)),
        None => (text, None),
    };
    // The name goes into commands that friends paste, so it must mean nothing to a shell.
    let name = name.trim_matches(['[', ']']);
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || ".-_:".contains(letter);
    if name.is_empty() || name.starts_with('-') || !name.chars().all(is_plain) {
        return Err(AddressError::Name);
    }
    Ok((name, port))
}

/// Reads `--listen`: an address or a name, with or without a port, or a port on loopback.
pub fn listen_address(text: &str) -> Result<SocketAddr, AddressError> {
    if let Ok(address) = text.parse() {
        return Ok(address);
    }
    if text.bytes().all(|byte| byte.is_ascii_digit()) {
        let port = text.parse().map_err(|_| AddressError::Port)?;
        return Ok((Ipv4Addr::LOCALHOST, port).into());
    }
    let (name, port) = split(text)?;
    let found = (name, port.unwrap_or(USUAL_PORT)).to_socket_addrs();
    // Of a name's addresses, IPv4 is the one that every client can reach.
    found.map_err(AddressError::Lookup)?.min_by_key(SocketAddr::is_ipv6).ok_or(AddressError::Name)
}

impl PublicName {
    /// The name and the port to give out, for a host that listens on `address`.
    pub fn resolve(given: Option<Self>, address: SocketAddr) -> (String, u16) {
        let of_address =
            |ip: IpAddr| if ip.is_unspecified() { "HOST".into() } else { ip.to_string() };
        match given {
            Some(Self { name, port }) => (name, port.unwrap_or(address.port())),
            None => (of_address(address.ip()), address.port()),
        }
    }
}

impl FromStr for PublicName {
    type Err = AddressError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match split(text)? {
            (_, Some(0)) => Err(AddressError::Port),
            (name, port) => Ok(Self { name: name.into(), port }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_name_may_have_a_port_and_nothing_that_a_shell_would_run() {
        let read = |text: &str| {
            let (name, port) = PublicName::resolve(Some(text.parse().ok()?), ([0; 4], 7).into());
            Some(format!("{name} {port}"))
        };
        let good = ["a.example", "a.example:22", "[::1]:9", "::1"].map(read).map(Option::unwrap);
        assert_eq!(good, ["a.example 7", "a.example 22", "::1 9", "::1 7"]);
        assert!(["", "a:0", "a:b", "-x", "a b", "a;b"].map(read).iter().all(Option::is_none));
    }

    #[test]
    fn listen_takes_a_name_or_an_address_with_or_without_a_port() {
        for (text, expected) in [
            ("localhost:2200", "127.0.0.1:2200"),
            ("localhost", "127.0.0.1:2222"),
            ("0.0.0.0", "0.0.0.0:2222"),
            ("0.0.0.0:22", "0.0.0.0:22"),
            ("::", "[::]:2222"),
            ("[::1]", "[::1]:2222"),
            ("[::]:22", "[::]:22"),
            ("2200", "127.0.0.1:2200"),
        ] {
            assert_eq!(listen_address(text).unwrap().to_string(), expected);
        }
        for text in ["", "70000", "localhost:http", "0.0.0.0:70000", "a b", ":22"] {
            assert!(listen_address(text).is_err(), "{text}");
        }
    }
}
