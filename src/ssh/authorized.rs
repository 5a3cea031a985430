//! The keys that a private arcade lets in, from a file in sshd's `authorized_keys` format.

use std::{net::IpAddr, path::Path};

use anyhow::{Context, bail, ensure};
use jiff::{Timestamp, civil::DateTime, tz::TimeZone};
use russh::keys::{Certificate, HashAlg, PublicKey, ssh_key::public::KeyData};

use crate::store;

/// Options about things that a host never offers, or about a terminal, which playing needs.
const WITHOUT_EFFECT: [&str; 17] = [
    "restrict",
    "command",
    "environment",
    "permitopen",
    "permitlisten",
    "tunnel",
    "pty",
    "no-pty",
    "user-rc",
    "no-user-rc",
    "agent-forwarding",
    "no-agent-forwarding",
    "port-forwarding",
    "no-port-forwarding",
    "x11-forwarding",
    "no-x11-forwarding",
    "no-touch-required",
];

pub struct Line {
    key: KeyData,
    from: Option<String>,
    expires: Option<Timestamp>,
    /// For a certificate authority: the principals that it may vouch for, or none for the user's name.
    authority: Option<Vec<String>>,
}

/// Who is logging in, from where, and when.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub user: &'a str,
    pub address: IpAddr,
    pub now: Timestamp,
}

/// Splits at each `separator` outside double quotes, in which `\"` is a quote.
fn split_unquoted(text: &str, separator: fn(char) -> bool) -> impl Iterator<Item = &str> {
    let (mut is_quoted, mut last) = (false, ' ');
    text.split(move |letter: char| {
        is_quoted ^= letter == '"' && std::mem::replace(&mut last, letter) != '\\';
        last = letter;
        !is_quoted && separator(letter)
    })
}

fn expiry(text: &str, zone: &TimeZone) -> Option<Timestamp> {
    let utc = TimeZone::UTC;
    let (digits, zone) =
        text.strip_suffix(['Z', 'z']).map_or((text, zone), |digits| (digits, &utc));
    let whole = [8, 12, 14].contains(&digits.len()).then(|| format!("{digits:0<14}"))?;
    zone.to_timestamp(DateTime::strptime("%Y%m%d%H%M%S", whole).ok()?).ok()
}

fn parse(text: &str, zone: &TimeZone) -> anyhow::Result<Line> {
    let words: Vec<&str> =
        split_unquoted(text, char::is_whitespace).filter(|word| !word.is_empty()).collect();
    let key_at = |index: usize| words.get(index..index + 2)?.join(" ").parse::<PublicKey>().ok();
    let (key, options) = key_at(0)
        .map(|key| (key, ""))
        .or_else(|| Some((key_at(1)?, words[0])))
        .context("this is not a public key")?;
    let (mut line, mut principals) = (
        Line { key: key.key_data().clone(), from: None, expires: None, authority: None },
        Vec::new(),
    );
    for option in
        split_unquoted(options, |letter| letter == ',').filter(|option| !option.is_empty())
    {
        let (name, value) = option
            .split_once('=')
            .map_or((option, ""), |(name, value)| (name, value.trim_matches('"')));
        match name.to_lowercase().as_str() {
            "from" => line.from = Some(value.into()),
            "expiry-time" => {
                let time =
                    expiry(value, zone).context("expiry-time must be YYYYMMDD[HHMM[SS]][Z]")?;
                line.expires = Some(line.expires.map_or(time, |earlier| earlier.min(time)));
            }
            "cert-authority" => line.authority = Some(Vec::new()),
            "principals" => principals = value.split(',').map(Into::into).collect(),
            name => ensure!(
                WITHOUT_EFFECT.contains(&name),
                "the option {name:?} cannot be honoured here"
            ),
        }
    }
    ensure!(principals.is_empty() || line.authority.is_some(), "principals needs cert-authority");
    line.authority = line.authority.map(|_| principals);
    Ok(line)
}

/// Each line of the file, or what is wrong with it.
pub fn read(path: &Path, zone: &TimeZone) -> anyhow::Result<Vec<anyhow::Result<Line>>> {
    let Some(text) = store::read_text(path, 16 << 20)? else {
        bail!("the key list {} does not exist", path.display())
    };
    let lines = (1..)
        .zip(text.lines().map(str::trim))
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
    Ok(lines
        .map(|(number, line)| {
            parse(line, zone).with_context(|| format!("{}, line {number}", path.display()))
        })
        .collect())
}

fn matches_wildcard(pattern: &[u8], text: &[u8]) -> bool {
    match (pattern, text) {
        ([b'*', rest @ ..], _) => {
            (0..=text.len()).any(|skipped| matches_wildcard(rest, &text[skipped..]))
        }
        ([first, rest @ ..], [letter, after @ ..]) => {
            (*first == b'?' || first.eq_ignore_ascii_case(letter)) && matches_wildcard(rest, after)
        }
        _ => pattern.is_empty() && text.is_empty(),
    }
}

/// Addresses, networks and wildcards, any of which `!` can rule out. As with sshd's default, a
/// host name never matches.
fn allows_address(patterns: &str, address: IpAddr) -> bool {
    let bits = |address: IpAddr| match address {
        IpAddr::V4(address) => u128::from(address.to_bits()) << 96,
        IpAddr::V6(address) => address.to_bits(),
    };
    let matches = |pattern: &str| {
        let (start, length) = pattern.split_once('/').unwrap_or((pattern, "128"));
        match (start.parse::<IpAddr>(), length.parse::<u32>()) {
            (Ok(network), Ok(length)) => {
                network.is_ipv4() == address.is_ipv4()
                    && (bits(network) ^ bits(address)).leading_zeros() >= length
            }
            _ => matches_wildcard(pattern.as_bytes(), address.to_string().as_bytes()),
        }
    };
    let (denied, allowed): (Vec<&str>, Vec<&str>) =
        patterns.split(',').partition(|pattern| pattern.starts_with('!'));
    allowed.into_iter().any(matches) && !denied.into_iter().any(|pattern| matches(&pattern[1..]))
}

impl Line {
    pub fn is_authority(&self) -> bool {
        self.authority.is_some()
    }

    /// `None` if the line is not about this key. Otherwise, whether it lets the attempt in.
    pub fn judge(
        &self,
        key: &KeyData,
        certificate: Option<&Certificate>,
        attempt: Attempt,
    ) -> Option<Result<(), &'static str>> {
        let is_vouched = match (&self.authority, certificate) {
            (None, None) if self.key == *key => true,
            (Some(principals), Some(certificate)) if self.key == *certificate.signature_key() => {
                let signer = self.key.fingerprint(HashAlg::Sha256);
                let is_named = |name: &String| {
                    if principals.is_empty() {
                        name == attempt.user
                    } else {
                        principals.contains(name)
                    }
                };
                let is_met = |(name, value): (&String, &String)| {
                    name == "force-command"
                        || (name == "source-address" && allows_address(value, attempt.address))
                };
                certificate.validate_at(attempt.now.as_second() as u64, [&signer]).is_ok()
                    && certificate.valid_principals().iter().any(is_named)
                    && certificate.critical_options().iter().all(is_met)
            }
            _ => return None,
        };
        Some(match () {
            () if !is_vouched => {
                Err("Your certificate is not valid for this name, address or time.")
            }
            () if self.expires.is_some_and(|expires| attempt.now > expires) => {
                Err("Your key's place on this arcade has expired.")
            }
            () if self.from.as_ref().is_some_and(|from| !allows_address(from, attempt.address)) => {
                Err("Your key may not be used from this address.")
            }
            () => Ok(()),
        })
    }
}

#[cfg(test)]
mod tests {
    use russh::keys::{Algorithm, PrivateKey};

    use super::*;

    #[test]
    fn options_are_read_and_honoured_as_sshd_does() {
        let key =
            PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519).unwrap().public_key().clone();
        let attempt = Attempt {
            user: "ann",
            address: [127, 0, 0, 1].into(),
            now: "2026-06-01T12:00Z".parse().unwrap(),
        };
        let lets_in = |options: &str| {
            let line =
                parse(&options.replace("KEY", &key.to_openssh().unwrap()), &TimeZone::UTC).unwrap();
            line.judge(key.key_data(), None, attempt) == Some(Ok(()))
        };
        for line in [
            "KEY",
            "KEY a \"comment",
            "restrict KEY",
            r#"command="echo \"a, b\" hi",no-pty KEY me"#,
            r#"from="10.*,127.0.0.?" KEY"#,
            r#"from="127.0.0.0/8" KEY"#,
            r#"expiry-time="202606011201Z" KEY"#,
        ] {
            assert!(lets_in(line), "{line}");
        }
        for line in [
            r#"from="10.0.0.0/8" KEY"#,
            r#"from="*,!127.0.0.1" KEY"#,
            r#"from="::/0,localhost" KEY"#,
            r#"expiry-time="20260601" KEY"#,
            "cert-authority KEY",
        ] {
            assert!(!lets_in(line), "{line}");
        }
        assert!(
            parse(&format!("frmo=\"*\" {}", key.to_openssh().unwrap()), &TimeZone::UTC).is_err()
        );
    }
}
