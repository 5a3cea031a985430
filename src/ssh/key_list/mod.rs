//! The keys that a private arcade lets in, from a file in sshd's `authorized_keys` format.

mod file;
#[cfg(test)]
mod tests;

use std::{
    collections::HashSet,
    fs::File,
    io::{self, Read},
    net::IpAddr,
    path::{Path, PathBuf},
};

use ipnet::IpNet;
use jiff::{Timestamp, civil::DateTime, tz::TimeZone};
use russh::keys::{Certificate, HashAlg, PublicKey, ssh_key::public::KeyData};
use wildmatch::WildMatch;

pub use self::file::KeyFile;

const LARGEST_FILE: u64 = 16 << 20;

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

/// Options that sshd takes only once on a line.
const ONCE_ONLY: [&str; 3] = ["from", "principals", "command"];

#[derive(Debug, thiserror::Error)]
#[error("cannot read the key list {}: {cause}", path.display())]
struct Unreadable {
    path: PathBuf,
    cause: io::Error,
}

/// A line that lets nobody in.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}, line {line}: {fault}", path.display())]
struct FaultyLine {
    path: PathBuf,
    line: usize,
    fault: Fault,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
enum Fault {
    #[error("this is not a public key, which is one line such as: ssh-ed25519 AAAA... ann")]
    NotAKey,
    #[error(
        "this key is in the SSH2 form that PuTTY saves; save it in a file of its own, and use \
         the line that ssh-keygen -i -f FILE prints"
    )]
    Ssh2Form,
    #[error("this is a private key; use the line that ssh-keygen -y -f FILE prints")]
    PrivateKey,
    #[error("this key is cut short or wrapped over several lines; put all of it on one line")]
    Incomplete,
    #[error("expiry-time must be YYYYMMDD[HHMM[SS]][Z]")]
    Expiry,
    #[error("the option {0:?} cannot be honoured here")]
    UnknownOption(String),
    #[error("principals needs cert-authority")]
    PrincipalsWithoutAuthority,
    #[error("the value of {0:?} needs double quotes around it")]
    Unquoted(String),
    #[error("{0:?} is given twice; give it once, with commas between its values")]
    Repeated(String),
    #[error("{0:?} is not an address, a wildcard or a network such as 10.0.0.0/8")]
    Address(String),
}

/// Why the list does not let a key in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Denial {
    #[error("This arcade is private, and your key is not on its list.")]
    NotListed,
    #[error(
        "This arcade is private, and your key is not on its list and has no valid certificate."
    )]
    NotCertified,
    #[error("Your certificate is not valid for this name, address or time.")]
    Certificate,
    #[error("Your key's place on this arcade has expired.")]
    Expired,
    #[error("Your key may not be used from this address.")]
    Address,
}

/// Who is logging in, from where, and when.
#[derive(Clone, Copy)]
pub struct Attempt<'a> {
    pub user: &'a str,
    pub key: &'a KeyData,
    pub certificate: Option<&'a Certificate>,
    pub address: IpAddr,
    pub now: Timestamp,
}

#[derive(Default)]
pub struct KeyList {
    keys: Vec<ListedKey>,
    faults: Vec<FaultyLine>,
}

struct ListedKey {
    key: KeyData,
    from: Option<Vec<AddressRule>>,
    expires: Option<Timestamp>,
    is_authority: bool,
    /// The names that an authority may certify. With none, it is the user name.
    principals: Vec<String>,
}

/// One item of a `from=` list.
struct AddressRule {
    is_negated: bool,
    pattern: AddressPattern,
}

enum AddressPattern {
    Network(IpNet),
    /// As with sshd's default, it is compared with the address and never with a host name.
    Wildcard(WildMatch),
}

impl FaultyLine {
    /// Whether the line is a key whose options sshd would refuse. That shuts out this key alone,
    /// so the host can still start.
    fn only_refuses_its_key(&self) -> bool {
        matches!(self.fault, Fault::Unquoted(_) | Fault::Repeated(_) | Fault::Address(_))
    }
}

impl KeyList {
    fn read(path: &Path, zone: &TimeZone) -> Result<Self, Unreadable> {
        let unreadable = |cause| Unreadable { path: path.into(), cause };
        let mut bytes = Vec::new();
        let file = File::open(path).map_err(unreadable)?;
        file.take(LARGEST_FILE + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() as u64 > LARGEST_FILE {
            return Err(unreadable(io::Error::other("it is too large (the limit is 16 MiB)")));
        }
        Ok(Self::parse(path, &bytes, zone))
    }

    fn parse(path: &Path, bytes: &[u8], zone: &TimeZone) -> Self {
        // Keys and options are ASCII, so a comment in any encoding is harmless, as it is for sshd.
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        let lines = text.lines().flat_map(|line| line.split('\r'));
        let mut list = Self::default();
        let mut is_in_long_key = false;
        for (number, line) in (1..).zip(lines.map(str::trim)) {
            if line.is_empty() || line.starts_with('#') {
                continue;
            }
            match ListedKey::parse(line, zone) {
                Ok(key) => {
                    list.keys.push(key);
                    is_in_long_key = false;
                }
                // The rest of a key that takes several lines is not a fault of its own.
                Err(Fault::NotAKey) if is_in_long_key => {}
                Err(fault) => {
                    is_in_long_key =
                        matches!(fault, Fault::Ssh2Form | Fault::PrivateKey | Fault::Incomplete);
                    list.faults.push(FaultyLine { path: path.into(), line: number, fault });
                }
            }
        }
        list
    }

    fn has_authority(&self) -> bool {
        self.keys.iter().any(|listed| listed.is_authority)
    }

    /// One line that lets the attempt in is enough.
    pub fn check(&self, attempt: Attempt) -> Result<(), Denial> {
        let mut denial =
            if self.has_authority() { Denial::NotCertified } else { Denial::NotListed };
        for listed in self.keys.iter().filter(|listed| listed.is_about(attempt)) {
            match listed.check(attempt) {
                Ok(()) => return Ok(()),
                Err(why) => denial = why,
            }
        }
        Err(denial)
    }
}

impl ListedKey {
    fn parse(line: &str, zone: &TimeZone) -> Result<Self, Fault> {
        let words: Vec<&str> = split_unquoted(line, char::is_whitespace).collect();
        let key_at =
            |index: usize| words.get(index..index + 2)?.join(" ").parse::<PublicKey>().ok();
        let (key, options) = match (key_at(0), key_at(1)) {
            (Some(key), _) => (key, ""),
            (None, Some(key)) => (key, words[0]),
            (None, None) => return Err(diagnose(line)),
        };
        let mut listed = Self {
            key: key.key_data().clone(),
            from: None,
            expires: None,
            is_authority: false,
            principals: Vec::new(),
        };
        let mut seen = HashSet::new();
        for option in split_unquoted(options, |letter| letter == ',') {
            let (name, quoted) = option.split_once('=').unwrap_or((option, "\"\""));
            let name = name.to_lowercase();
            let value = quoted.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
            let value = value.ok_or_else(|| Fault::Unquoted(name.clone()))?;
            if ONCE_ONLY.contains(&name.as_str()) && !seen.insert(name.clone()) {
                return Err(Fault::Repeated(name));
            }
            listed.apply_option(&name, value, zone)?;
        }
        if !listed.principals.is_empty() && !listed.is_authority {
            return Err(Fault::PrincipalsWithoutAuthority);
        }
        Ok(listed)
    }

    fn apply_option(&mut self, name: &str, value: &str, zone: &TimeZone) -> Result<(), Fault> {
        match name {
            "from" => {
                let rules = value.split(',').map(AddressRule::parse);
                self.from = Some(rules.collect::<Result<_, _>>()?);
            }
            "expiry-time" => {
                let time = parse_expiry(value, zone).ok_or(Fault::Expiry)?;
                self.expires = Some(self.expires.map_or(time, |earlier| earlier.min(time)));
            }
            "cert-authority" => self.is_authority = true,
            "principals" => self.principals = value.split(',').map(Into::into).collect(),
            _ if WITHOUT_EFFECT.contains(&name) => {}
            _ => return Err(Fault::UnknownOption(name.into())),
        }
        Ok(())
    }

    fn is_about(&self, attempt: Attempt) -> bool {
        match attempt.certificate {
            Some(certificate) => self.is_authority && self.key == *certificate.signature_key(),
            None => !self.is_authority && self.key == *attempt.key,
        }
    }

    fn check(&self, attempt: Attempt) -> Result<(), Denial> {
        if attempt.certificate.is_some_and(|certificate| !self.certifies(certificate, attempt)) {
            Err(Denial::Certificate)
        } else if self.expires.is_some_and(|expires| attempt.now > expires) {
            Err(Denial::Expired)
        } else if self.from.as_ref().is_some_and(|rules| !allows(rules, attempt.address)) {
            Err(Denial::Address)
        } else {
            Ok(())
        }
    }

    fn certifies(&self, certificate: &Certificate, attempt: Attempt) -> bool {
        let signer = self.key.fingerprint(HashAlg::Sha256);
        let is_allowed = |name: &String| match self.principals.as_slice() {
            [] => name == attempt.user,
            principals => principals.contains(name),
        };
        let is_met = |(name, value): (&String, &String)| match name.as_str() {
            "force-command" => true,
            "source-address" => {
                let networks: Option<Vec<IpNet>> = value.split(',').map(parse_network).collect();
                networks.iter().flatten().any(|network| network.contains(&attempt.address))
            }
            _ => false,
        };
        certificate.validate_at(attempt.now.as_second() as u64, [&signer]).is_ok()
            && certificate.valid_principals().iter().any(is_allowed)
            && certificate.critical_options().iter().all(is_met)
    }
}

impl AddressRule {
    fn parse(text: &str) -> Result<Self, Fault> {
        let negated = text.strip_prefix('!');
        let pattern = negated.unwrap_or(text);
        let pattern = match parse_network(pattern) {
            Some(network) => AddressPattern::Network(network),
            None if pattern.is_empty() || pattern.contains('/') => {
                return Err(Fault::Address(text.into()));
            }
            None => AddressPattern::Wildcard(WildMatch::new(&pattern.to_lowercase())),
        };
        Ok(Self { is_negated: negated.is_some(), pattern })
    }

    fn matches(&self, address: IpAddr) -> bool {
        match &self.pattern {
            AddressPattern::Network(network) => network.contains(&address),
            AddressPattern::Wildcard(wildcard) => wildcard.matches(&address.to_string()),
        }
    }
}

/// Whether some rule matches the address, and no negated one does.
fn allows(rules: &[AddressRule], address: IpAddr) -> bool {
    let mut matching = rules.iter().filter(|rule| rule.matches(address)).peekable();
    matching.peek().is_some() && matching.all(|rule| !rule.is_negated)
}

/// An address, or a network with no bit set past its prefix. sshd takes `127.0.0.1/0` for a slip.
fn parse_network(text: &str) -> Option<IpNet> {
    let network = text.parse::<IpNet>().ok().filter(|network| *network == network.trunc());
    network.or_else(|| Some(text.parse::<IpAddr>().ok()?.into()))
}

fn parse_expiry(text: &str, zone: &TimeZone) -> Option<Timestamp> {
    let (digits, zone) = match text.strip_suffix(['Z', 'z']) {
        Some(digits) => (digits, TimeZone::UTC),
        None => (text, zone.clone()),
    };
    let to_the_second = [8, 12, 14].contains(&digits.len()).then(|| format!("{digits:0<14}"))?;
    zone.to_timestamp(DateTime::strptime("%Y%m%d%H%M%S", to_the_second).ok()?).ok()
}

/// Says what a line that holds no key holds instead.
fn diagnose(line: &str) -> Fault {
    let is_key_type = |word: &str| ["ssh-", "ecdsa-", "sk-"].iter().any(|s| word.starts_with(s));
    let is_private = line.starts_with("-----BEGIN") && line.contains("PRIVATE KEY");
    if line.contains("BEGIN SSH2 PUBLIC KEY") {
        Fault::Ssh2Form
    } else if is_private || line.starts_with("PuTTY-User-Key-File") {
        Fault::PrivateKey
    } else if line.split_whitespace().any(is_key_type) {
        Fault::Incomplete
    } else {
        Fault::NotAKey
    }
}

/// The parts between each `separator` outside double quotes, in which `\"` is a quote.
fn split_unquoted(text: &str, separator: fn(char) -> bool) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let mut previous = ' ';
    let parts = text.split(move |letter: char| {
        is_quoted ^= letter == '"' && previous != '\\';
        previous = letter;
        !is_quoted && separator(letter)
    });
    parts.filter(|part| !part.is_empty())
}
