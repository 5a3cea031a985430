//! What a host's owner can ask of it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthStr;

use super::{Dismissal, Host, HostError, NAME_COLUMNS};

#[derive(Debug, clap::Subcommand, Serialize, Deserialize)]
pub enum Order {
    /// Who is on, and what they are doing
    Who {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Everyone known, with their key and last visit
    Players {
        /// Print JSON
        #[arg(long)]
        json: bool,
    },
    /// Rename a player, on every board
    Rename { old: String, new: String },
    /// Disconnect a player, refuse their key and hide their results
    Ban { name: String },
    /// Undo a ban
    Unban { name: String },
    /// Take a player's results off one game's shared boards
    Remove { name: String, game: String },
}

#[derive(Serialize)]
struct OnlinePlayer {
    name: String,
    doing: &'static str,
    /// The code of the room that they are in.
    room: Option<String>,
    key: Option<String>,
    address: String,
}

#[derive(Serialize)]
struct KnownPlayer {
    name: String,
    key: Option<String>,
    /// The user name that they first logged in with.
    user: Option<String>,
    /// The keys that have been joined to this account.
    other_keys: Vec<String>,
    last_visit: Option<Timestamp>,
    banned: bool,
}

/// The rows as JSON, or each as a name in its column and the rest of its `line`.
fn listing<T: Serialize>(
    rows: &[T],
    json: bool,
    none: &str,
    line: impl Fn(&T) -> (&str, String),
) -> String {
    if json {
        return serde_json::to_string_pretty(rows).unwrap_or_default();
    }
    let lines = rows.iter().map(line).map(|(name, rest)| {
        format!("{name}{} {rest}", " ".repeat(NAME_COLUMNS.saturating_sub(name.width())))
    });
    if rows.is_empty() { none.into() } else { lines.collect::<Vec<_>>().join("\n") }
}

impl Host {
    /// Returns what to print.
    pub fn carry_out(&self, order: &Order) -> Result<String, HostError> {
        let done = match order {
            Order::Who { json } => return Ok(self.who(*json)),
            Order::Players { json } => return Ok(self.players(*json)),
            Order::Rename { old, new } => {
                let player = self.registry().find(old)?;
                format!("Renamed {old:?} to {:?}", self.rename(&player, new)?)
            }
            Order::Ban { name } => {
                let player = self.registry().find(name)?;
                self.change_account(&player, |account| account.banned = true)?;
                self.dismiss(&player, Dismissal::Banned);
                self.lobby().forget_results(&player);
                format!("Banned {name:?}")
            }
            Order::Unban { name } => {
                let player = self.registry().find(name)?;
                self.change_account(&player, |account| account.banned = false)?;
                format!("Unbanned {name:?}")
            }
            Order::Remove { name, game } => {
                let player = self.registry().find(name)?;
                let now = self.config.calendar.now();
                self.change_account(&player, |account| {
                    let removed = account.marks.extract_if(.., |mark| mark.game == *game);
                    let until =
                        removed.map(|mark| mark.entry.finished_at).fold(now, Timestamp::max);
                    account.removed.insert(game.clone(), until);
                })?;
                self.lobby().forget_results(&player);
                format!("Removed {name:?} from the boards of {game}")
            }
        };
        self.log(format!("operator: {done}"));
        Ok(done)
    }

    fn who(&self, json: bool) -> String {
        let online: Vec<OnlinePlayer> = (self.lobby().connections())
            .map(|connection| OnlinePlayer {
                name: connection.name(),
                doing: connection.doing(),
                room: connection.room().map(|room| room.code.clone()),
                key: connection.player.fingerprint(),
                address: connection.address.to_string(),
            })
            .collect();
        listing(&online, json, "Nobody is on", |player| {
            let doing = format!("{} {}", player.doing, player.room.as_deref().unwrap_or_default());
            (&player.name, format!("{doing:<20} {}", player.address))
        })
    }

    fn players(&self, json: bool) -> String {
        let registry = self.registry();
        let joined: Vec<_> = registry
            .accounts()
            .filter(|(_, account)| account.joined.is_some())
            .map(|(key, _)| (registry.owner(key), key))
            .collect();
        let owners = registry
            .accounts()
            .filter(|(player, account)| account.joined.is_none() && !player.is_guest());
        let mut known: Vec<KnownPlayer> = owners
            .map(|(player, account)| KnownPlayer {
                name: account.name.clone(),
                key: player.fingerprint(),
                user: account.user.clone(),
                other_keys: joined
                    .iter()
                    .filter(|(owner, _)| owner == player)
                    .filter_map(|(_, key)| key.fingerprint())
                    .collect(),
                last_visit: account.last_visit,
                banned: account.banned,
            })
            .collect();
        drop(registry);
        known.sort_by(|a, b| a.name.cmp(&b.name));
        listing(&known, json, "Nobody has played here", |player| {
            let visit = player
                .last_visit
                .map(|at| self.config.calendar.local(at).strftime("%Y-%m-%d %H:%M").to_string());
            let visit = visit.as_deref().unwrap_or("unknown");
            let key = player.key.as_deref().unwrap_or_default();
            let user = player.user.as_ref().map(|user| format!("  {user}@")).unwrap_or_default();
            let ban = if player.banned { "  banned" } else { "" };
            (&player.name, format!("{key}  {visit}{user}{ban}"))
        })
    }
}
