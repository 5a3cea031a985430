//! A host's lobby in words: who is on, the listed rooms, challenges and watchers.

use super::typed::{Answer, Refusal, Typed};
use crate::{
    engine::counted,
    game::Game,
    games,
    multiplayer::{Challenge, ListedRoom, RoomKind},
    player::{Player, room::plan},
};

pub const COMMANDS: &str = "To race, type quick and a game, challenge and a name and a game, room and a game for a new room, or room and a code. The games are jumble and numble.";

/// A code's letters apart, or a screen reader would try to say them as a word.
pub fn spelt(code: &str) -> String {
    code.chars().map(String::from).collect::<Vec<_>>().join(" ")
}

pub fn list(player: &Player) -> Answer {
    let lobby = player.lobby()?;
    let mut players: Vec<_> =
        lobby.players.iter().map(|(name, doing)| format!("{name}, {doing}")).collect();
    let unlisted = lobby.online - players.len();
    players.extend((unlisted > 0).then(|| format!("and {unlisted} more")));
    let mut lines =
        vec![format!("{} on: {}.", counted(lobby.online, "player", "players"), players.join("; "))];
    lines.extend(lobby.rooms.iter().map(describe));
    lines.push(COMMANDS.into());
    Ok(lines)
}

fn describe(room: &ListedRoom) -> String {
    let game = plan::title(room.game);
    if room.kind == RoomKind::QuickMatch {
        return format!("{} waits for a quick match of {game}.", room.names[0]);
    }
    let state = if room.is_racing { "playing" } else { "waiting" };
    format!("Room {}, {game}, {state}: {}.", room.code, room.names.join(", "))
}

pub fn check_race(game: &Game) -> Result<(), Refusal> {
    if game.races_in_words() {
        return Ok(());
    }
    Err(format!("A race of {} needs a screen. Jumble and Numble can be raced here.", game.title)
        .into())
}

/// The rival and the game in `challenge NAME GAME`. A name may have spaces, and the game may be
/// left out.
pub fn read_challenge(typed: &Typed) -> Option<(String, &'static Game)> {
    let named = typed
        .name
        .rsplit_once(' ')
        .and_then(|(name, last)| Some((name, games::find(&last.to_lowercase())?)));
    let (name, game) = named.unwrap_or((&typed.name, games::ALL[0]));
    (!name.is_empty()).then(|| (name.into(), game))
}

/// The game of a challenge that can be taken up by ear.
pub fn game_of(challenge: &Challenge) -> Option<&'static Game> {
    challenge.game.and_then(games::find).filter(|game| game.races_in_words())
}

pub fn challenge_news(challenge: &Challenge) -> String {
    let game = challenge.game.map_or("a cup", |game| plan::title(Some(game)));
    let answers = if game_of(challenge).is_some() {
        ". Type accept or decline"
    } else {
        ", which needs a screen. Type decline"
    };
    format!("{} challenges you to {game}{answers}.", challenge.from)
}

/// Who has begun to watch the player, and who has stopped.
pub fn watching_news(before: &[String], now: &[String]) -> Vec<String> {
    let begun = now.iter().filter(|name| !before.contains(name));
    let stopped = before.iter().filter(|name| !now.contains(name));
    let begun = begun.map(|name| format!("{name} is watching you."));
    begun.chain(stopped.map(|name| format!("{name} has stopped watching you."))).collect()
}
