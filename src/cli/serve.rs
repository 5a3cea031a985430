//! `blockcade serve`: its flags, and the commands that it offers over SSH.

use std::{
    fmt::Write as _,
    io::Write,
    net::SocketAddr,
    path::{Path, PathBuf},
    time::Duration,
};

use clap::{Arg, ArgMatches, Command, value_parser};

use super::args;
use crate::{
    app::{Calendar, Start},
    engine::{Entry, clock},
    front::ssh::{self, HostOptions, Wish},
    games,
    hall::{Hall, Period, PlayerId},
    store,
    ui::text,
};

pub fn command() -> Command {
    let number = |name: &'static str,
                  placeholder: &'static str,
                  default: &'static str,
                  help: &'static str| {
        Arg::new(name)
            .long(name)
            .value_name(placeholder)
            .default_value(default)
            .value_parser(value_parser!(u32).range(1..))
            .help(help)
    };
    let address = |text: &str| {
        text.parse::<SocketAddr>()
            .map_err(|_| "use an IP address and a port, as in 0.0.0.0:2222 or [::]:2222")
    };
    Command::new("serve").about("Host an arcade that friends reach with ssh").args([
        Arg::new("listen")
            .long("listen")
            .value_name("ADDR:PORT")
            .default_value("127.0.0.1:2222")
            .value_parser(address)
            .help("Where to listen"),
        args::path("authorized-keys", "FILE", "Let in only the public keys in this file")
            .long("authorized-keys"),
        number("max-connections", "N", "1000", "Connections at once"),
        number("max-per-address", "N", "32", "Connections at once from one address"),
        number("login-timeout", "SECONDS", "30", "Time to log in"),
        number(
            "idle-timeout",
            "SECONDS",
            "1800",
            "Time without a key before a player is saved and dropped",
        ),
        number("stall-timeout", "SECONDS", "60", "Time that a client may take no output"),
    ])
}

pub fn run(data: &Path, matches: &ArgMatches, out: &mut dyn Write) -> anyhow::Result<()> {
    let number = |name: &str| matches.get_one::<u32>(name).copied().expect("it has a default");
    let options = HostOptions {
        listen: *matches.get_one("listen").expect("it has a default"),
        authorized_keys: matches
            .get_one::<PathBuf>("authorized-keys")
            .map(|path| store::expand_home(path)),
        connections: number("max-connections") as usize,
        per_address: number("max-per-address") as usize,
        login_time: Duration::from_secs(number("login-timeout").into()),
        idle_time: Duration::from_secs(number("idle-timeout").into()),
        stall_time: Duration::from_secs(number("stall-timeout").into()),
        interpret,
    };
    ssh::serve(&data.join("host"), options, out)
}

fn interpret(command: &str, hall: &Hall, player: &PlayerId, calendar: &Calendar) -> Wish {
    let offered = args::playing()
        .bin_name("ssh HOST")
        .no_binary_name(true)
        .about(
            "A Blockcade arcade. Games need ssh -t; there is no shell, forwarding or file transfer",
        )
        .subcommand(
            Command::new("scores")
                .about("Print the shared leaderboards")
                .arg(args::any_game("Only this game")),
        )
        .subcommand(Command::new("listen").about("Stream your game's music as WAV"));
    let matches = match offered.try_get_matches_from(command.split_whitespace()) {
        Ok(matches) => matches,
        Err(error) if error.use_stderr() => return Wish::Refuse(error.to_string()),
        Err(help) => return Wish::Print(help.to_string()),
    };
    let start = match matches.subcommand() {
        Some(("listen", _)) => return Wish::Listen,
        Some(("scores", own)) => {
            return Wish::Print(leaderboards(own.get_one("game"), hall, player, calendar));
        }
        Some((id, own)) => games::find(id)
            .map_or(Start::Menu, |game| Start::Game(game, args::game_flags(game, own))),
        None => Start::Menu,
    };
    Wish::Play(start, args::setting_flags(&matches))
}

fn leaderboards(
    only: Option<&String>,
    hall: &Hall,
    player: &PlayerId,
    calendar: &Calendar,
) -> String {
    let mut out = String::new();
    for game in games::ALL.iter().filter(|game| only.is_none_or(|id| id == game.id)) {
        let modes = hall.roll().modes(game.id);
        if modes.is_empty() {
            let _ = writeln!(out, "{}\n  No results yet", game.title);
        }
        for mode in modes {
            let _ = writeln!(out, "{}, {mode}", game.title);
            for period in Period::ALL {
                let board =
                    hall.roll().leaderboard((game.id, &mode), period, calendar.today(), player);
                let own = board.own.as_ref().map(|(placing, entry)| (placing.rank as usize, entry));
                let below = own.filter(|(rank, _)| *rank > board.top.len());
                let _ = writeln!(
                    out,
                    "  {}{}",
                    period.name(),
                    if board.top.is_empty() { ": nobody yet" } else { "" }
                );
                for (rank, entry) in (1..).zip(&board.top).chain(below) {
                    let Entry { name, score, millis, .. } = entry;
                    let you = if own.is_some_and(|(own, _)| own == rank) { "  you" } else { "" };
                    let _ = writeln!(
                        out,
                        "  {rank:>5}. {} {score:>6} {:>7}{you}",
                        text::pad(name, 12),
                        clock(*millis)
                    );
                }
            }
        }
    }
    out
}
