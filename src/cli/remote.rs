//! The commands that a host offers over SSH. None names a file, and none is the operator's.

use std::fmt::Write;

use anyhow::{anyhow, bail};
use clap::{FromArgMatches, Subcommand};

use super::{
    args::{self, ShareArgs, TodayArgs, chosen_games, game_names},
    records,
    scores::{self, LINE},
};
use crate::{
    engine::{TOP, counted},
    game::Day,
    games,
    multiplayer::{BoardId, Dismissal, Host, Period, PlayerId},
    player::{Destination, Settings, settings::Setting, share::Sharer},
    ssh::{RemoteCommand, SessionRequest},
    store::{Export, Store},
    ui::widgets::board_line,
};

/// How long a board is with `--all`.
const MOST_ROWS: usize = 500;

#[derive(Subcommand)]
enum VisitorCommand {
    /// Today's dailies: one go at each game
    Today(TodayArgs),
    /// Open a room for up to eight, or join one by its code
    Room {
        code: Option<String>,
        /// What the new room plays
        #[arg(long, conflicts_with = "code", value_parser = game_names(&["cup"]))]
        game: Option<String>,
    },
    /// Watch a player's game, live
    Watch {
        #[arg(required = true)]
        name: Vec<String>,
    },
    /// Challenge a player who is on
    Challenge {
        #[arg(required = true)]
        name: Vec<String>,
        /// What to play
        #[arg(long, value_parser = game_names(&[]))]
        game: Option<String>,
    },
    /// Print the shared leaderboards
    Scores {
        /// Only this game
        #[arg(value_parser = game_names(&[]))]
        game: Option<String>,
        /// List everyone on each board, up to 500, and not only the top ten
        #[arg(long)]
        all: bool,
    },
    /// Print your latest result as text for a friend
    Share(ShareArgs),
    /// Print your own games, for blockcade import
    Export,
    /// Print a code that joins a second key to your account, or give that code
    Link { code: Option<String> },
    /// Stream your game's music as WAV
    Listen,
}

/// Reads a visitor's command, and carries it out if it only prints.
pub fn interpret(request: &SessionRequest, host: &Host) -> anyhow::Result<RemoteCommand> {
    let player = &request.player;
    let offered = VisitorCommand::augment_subcommands(args::playing())
        .bin_name("ssh HOST")
        .no_binary_name(true)
        .about("A Blockcade arcade. Games need ssh -t or --plain; there is no shell, forwarding or file transfer");
    let matches = match offered.try_get_matches_from(request.command.split_whitespace()) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => bail!(error.to_string()),
        Err(help) => return Ok(RemoteCommand::Print(help.to_string())),
    };
    let flags = args::setting_flags(&matches);
    if !matches.subcommand_name().is_some_and(VisitorCommand::has_subcommand) {
        let ghost = |_: &str| {
            bail!("On a host a ghost is never a file: use --ghost best, or press g in Leaders")
        };
        return Ok(RemoteCommand::Play(args::start(&matches, ghost)?, flags));
    }
    let find = |id: Option<String>| games::find(&id?);
    let print = |text| Ok(RemoteCommand::Print(text));
    let start = match VisitorCommand::from_arg_matches(&matches)? {
        VisitorCommand::Today(today) if today.status => {
            return print(scores::status(&host.folder(player), day_of(player, host))?);
        }
        VisitorCommand::Today(today) => Destination::Today(today.date),
        VisitorCommand::Room { code: Some(code), .. } => Destination::Room(code),
        VisitorCommand::Room { game: Some(game), .. } if game == "cup" => Destination::NewCup,
        VisitorCommand::Room { game, .. } => {
            Destination::NewRoom(find(game).unwrap_or(games::ALL[0]))
        }
        VisitorCommand::Watch { name } => Destination::Watch(name.join(" ")),
        VisitorCommand::Challenge { name, game } => {
            Destination::Challenge(name.join(" "), find(game).unwrap_or(games::ALL[0]))
        }
        VisitorCommand::Scores { game, all } => {
            let rows = if all { MOST_ROWS } else { TOP };
            return print(leaderboards(game.as_deref(), rows, host, player));
        }
        VisitorCommand::Share(what) => return print(share(&what, flags, request, host)?),
        VisitorCommand::Export => return print(export(request, host)?),
        VisitorCommand::Link { code: None } => return print(offer_link(host, player)?),
        VisitorCommand::Link { code: Some(code) } => return print(link(&code, request, host)?),
        VisitorCommand::Listen => return Ok(RemoteCommand::Listen),
    };
    Ok(RemoteCommand::Play(start, flags))
}

fn day_of(player: &PlayerId, host: &Host) -> Day {
    Day { today: host.config.calendar.today(), salt: host.salt(player) }
}

fn share(
    what: &ShareArgs,
    flags: Vec<(Setting, String)>,
    request: &SessionRequest,
    host: &Host,
) -> anyhow::Result<String> {
    let player = &request.player;
    let folder = host.folder(player);
    let settings = Settings::load(&folder.join("config.toml"), flags, request.guess().terminal)?;
    let mut store = Store::open(&folder, games::judge);
    let name = host.registry().name(player);
    let sharer = Sharer { day: day_of(player, host), program: &host.config.command, name };
    records::share(what, &mut store, &settings, &sharer)
}

/// An empty export from the wrong key could pass for a backup, so it is refused.
fn export(request: &SessionRequest, host: &Host) -> anyhow::Result<String> {
    let player = &request.player;
    if player.is_guest() {
        bail!("A guest has no games to export. Connect with your SSH key.");
    }
    let mut store = Store::open(&host.folder(player), games::judge);
    let export = Export::of(&mut store)?;
    if export.count() == 0 && !host.registry().has_accepted_name(player) {
        let advice = host.advice_on_taken_name(player, &request.user);
        let advice = advice.as_deref().unwrap_or("Connect with the key that you play with.");
        bail!("This key has no account here, so there is nothing to export.\n{advice}");
    }
    let mut bytes = Vec::new();
    export.write(&mut bytes)?;
    let mut text = String::from_utf8(bytes)?;
    for notice in store.take_notices() {
        host.log(format!("warning: {notice}"));
        write!(text, "\n# warning: {}", host.without_paths(player, &notice).escape_debug())?;
    }
    Ok(text)
}

fn offer_link(host: &Host, player: &PlayerId) -> anyhow::Result<String> {
    let code = host.offer_link(player)?;
    let command = &host.config.command;
    Ok(format!(
        "Your link code is {code}. Within ten minutes, with your other key, run:\n\
        {command} link {code}"
    ))
}

fn link(code: &str, request: &SessionRequest, host: &Host) -> anyhow::Result<String> {
    let link = host.begin_link(&request.player, code, request.address)?;
    let settings_of = |player: &PlayerId| {
        let path = host.folder(player).join("config.toml");
        Settings::load(&path, Vec::new(), request.guess().terminal)
    };
    let join = || {
        let mut settings = settings_of(&link.owner)?;
        if settings.restrict_privacy(settings_of(&request.player)?.privacy) {
            settings.flush()?;
            host.dismiss(&link.owner, Dismissal::PrivacyChanged);
        }
        anyhow::Ok(host.complete_link(&link, games::judge)?)
    };
    let added =
        join().map_err(|error| anyhow!(host.without_paths(&link.owner, &format!("{error:#}"))))?;
    let name = host.registry().name(&link.owner).unwrap_or_default();
    Ok(format!("This key now plays as {name}, and brought {}.", counted(added, "game", "games")))
}

fn leaderboards(only: Option<&str>, rows: usize, host: &Host, player: &PlayerId) -> String {
    let mut out = String::new();
    let list = |out: &mut String, id: &BoardId, period| {
        let today = host.config.calendar.today();
        let shared = host.registry().leaderboard(id, period, today, player, rows);
        let note = if shared.board.top.is_empty() { ": nobody yet" } else { "" };
        let _ = writeln!(out, "  {}{note}", shared.heading);
        for (place, entry, is_own) in shared.rows(rows + 1) {
            let line = board_line(&format!("{place:>5}."), entry, LINE + 2);
            let _ = writeln!(out, "  {line}{}", if is_own { "  you" } else { "" });
        }
    };
    for game in chosen_games(only) {
        let keys = host.registry().board_keys(game.id);
        if keys.is_empty() {
            let _ = writeln!(out, "{}\n  No results yet", game.title);
        }
        for key in keys {
            let _ = writeln!(out, "{}, {}", game.title, game.label(&key));
            for period in Period::ALL {
                list(&mut out, &BoardId::of(game.id, &key), period);
            }
        }
    }
    if only.is_none() {
        out.push_str("Dailies\n");
        for id in &BoardId::DAILY {
            list(&mut out, id, Period::Today);
        }
    }
    out
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::multiplayer::{
        KeptStreak,
        testing::{Scratch, key},
    };

    #[test]
    fn equal_streaks_share_a_place_in_print_as_they_do_on_the_screen() {
        let scratch = Scratch::new();
        let until = scratch.host.config.calendar.today();
        for name in ["ann", "bob"] {
            scratch.visit(name).post(Vec::new(), Some(KeptStreak { days: 4, until })).unwrap();
        }
        let printed = leaderboards(None, TOP, &scratch.host, &key("ann"));
        assert!(printed.contains("1. ann") && printed.contains("1. bob"), "{printed}");
    }
}
