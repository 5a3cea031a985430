//! A crowded host on loopback. Linux only, because it reads /proc.
//!
//!     cargo bench --bench host

#[path = "common/figures.rs"]
mod figures;

use std::{
    fmt::Write,
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    sync::Arc,
    time::Duration,
};

use russh::{
    Channel, ChannelMsg, client,
    keys::{Algorithm, HashAlg, PrivateKey, PrivateKeyWithHashAlg, PublicKeyOrCertificate},
};
use tokio::time::{Instant, sleep_until, timeout_at};

use self::figures::{BINARY, Process, peak_mib, percentile, target_letter};

const PLAYERS: usize = 500;
const MOVING: usize = 50;
const STALLED: usize = 10;
const RANKED: usize = 10_000;
const KEY_EVERY: Duration = Duration::from_millis(500);
const ARRIVALS: Duration = Duration::from_secs(15);
const LENGTH: Duration = Duration::from_secs(30);

struct Trusting;

impl client::Handler for Trusting {
    type Error = russh::Error;

    async fn check_server_key(&mut self, _: &PublicKeyOrCertificate) -> Result<bool, Self::Error> {
        Ok(true)
    }
}

fn serve(data: &Path) -> (Process, u16) {
    let mut command = Command::new(BINARY);
    command
        .args(["serve", "--listen", "127.0.0.1:0", "--max-per-address", "1000", "--data-dir"])
        .arg(data);
    let mut host = Process(command.stdout(Stdio::piped()).spawn().unwrap());
    let mut lines = BufReader::new(host.0.stdout.as_mut().unwrap()).lines();
    let port =
        lines.find_map(|line| line.ok()?.split_once("-p ")?.1.split(' ').next()?.parse().ok());
    (host, port.unwrap())
}

/// A new key, whose player has read the instructions.
fn new_key(data: &Path) -> PrivateKey {
    let key = PrivateKey::random(&mut rand::rng(), Algorithm::Ed25519).unwrap();
    let mut folder = String::new();
    for byte in key.fingerprint(HashAlg::Sha256).as_bytes() {
        let _ = write!(folder, "{byte:02x}");
    }
    figures::teach(&data.join("host/players").join(folder));
    key
}

async fn connect(port: u16, key: PrivateKey) -> (client::Handle<Trusting>, Channel<client::Msg>) {
    let config = Arc::new(client::Config { nodelay: true, ..client::Config::default() });
    let mut session = client::connect(config, ("127.0.0.1", port), Trusting).await.unwrap();
    assert!(
        session
            .authenticate_publickey("player", PrivateKeyWithHashAlg::new(key.into(), None))
            .await
            .unwrap()
            .success()
    );
    let channel = session.channel_open_session().await.unwrap();
    (session, channel)
}

struct Player {
    channel: Channel<client::Msg>,
    terminal: vt100::Parser,
    frames: usize,
}

impl Player {
    async fn send(&self, keys: String) {
        self.channel.data_bytes(keys).await.unwrap();
    }

    /// Does a terminal's part until `deadline`, or until `check` is true of the screen.
    async fn watch(&mut self, deadline: Instant, check: impl Fn(&vt100::Screen) -> bool) {
        while !check(self.terminal.screen()) {
            let Ok(message) = timeout_at(deadline, self.channel.wait()).await else { return };
            if let ChannelMsg::Data { data } = message.expect("the host keeps the session") {
                self.terminal.process(&data);
                if data.ends_with(b"\x1b[c") {
                    self.frames += 1;
                    self.send("\x1b[?62c".into()).await;
                }
            }
        }
    }
}

/// How long each key took to show, and the frames a second: the score of a hit in Shape Clicker,
/// or a digit typed or erased in Numble.
async fn play(index: usize, port: u16, key: PrivateKey, start: Instant) -> (Vec<Duration>, f64) {
    sleep_until(start + ARRIVALS * index as u32 / PLAYERS as u32).await;
    let moving = index < MOVING + STALLED;
    let (_session, channel) = connect(port, key).await;
    channel.request_pty(false, "xterm-256color", 80, 24, 0, 0, &[]).await.unwrap();
    let game = if moving {
        "shape-clicker --time 60 --size medium --move horizontal --speed 3 --input keys"
    } else {
        "numble --practice"
    };
    channel.exec(false, game).await.unwrap();
    let mut player = Player { channel, terminal: vt100::Parser::default(), frames: 0 };
    let (all_here, end) = (start + ARRIVALS, start + ARRIVALS + LENGTH);
    player.watch(Instant::now() + KEY_EVERY, |_| false).await;
    if moving {
        player.send("\r".into()).await;
    }
    let first_key = Instant::now() + KEY_EVERY.mul_f64(1.0 + rand::random::<f64>());
    player.watch(first_key, |_| false).await;
    if index < STALLED {
        sleep_until(end).await;
        return (Vec::new(), 0.0);
    }
    let effect =
        |screen: &vt100::Screen| match screen.contents_between(0, 0, 0, 80).split_once("Score ") {
            Some((_, score)) if moving => score[..3].to_owned(),
            _ => screen.contents_between(3, 0, 3, 14),
        };
    let (mut times, frames) = (Vec::new(), player.frames);
    while Instant::now() < end {
        let before = effect(player.terminal.screen());
        let key = if moving {
            target_letter(&player.terminal.screen().contents())
        } else {
            Some(['7', '\x7f'][times.len() % 2])
        };
        let sent = Instant::now();
        if let Some(key) = key {
            player.send(key.into()).await;
            player.watch(sent + KEY_EVERY * 10, |screen| effect(screen) != before).await;
            times.push((sent, sent.elapsed()));
        }
        player.watch(sent + KEY_EVERY, |_| false).await;
    }
    let crowded = times.into_iter().filter(|(sent, _)| *sent > all_here).map(|(_, time)| time);
    (crowded.collect(), (player.frames - frames) as f64 / first_key.elapsed().as_secs_f64())
}

async fn crowd(data: &Path) {
    let keys: Vec<_> = (0..PLAYERS).map(|_| new_key(data)).collect();
    let (host, port) = serve(data);
    let start = Instant::now();
    let tasks: Vec<_> = keys
        .into_iter()
        .enumerate()
        .map(|(index, key)| tokio::spawn(play(index, port, key, start)))
        .collect();
    let mut results = Vec::new();
    for task in tasks {
        results.push(task.await.unwrap());
    }
    println!(
        "{PLAYERS} players at two keys a second, {MOVING} in moving games and {STALLED} stalled"
    );
    for (label, group) in
        [("all", &results[STALLED..]), ("moving games", &results[STALLED..][..MOVING])]
    {
        let times: Vec<Duration> = group.iter().flat_map(|(times, _)| times.clone()).collect();
        let [median, p99] = [0.5, 0.99].map(|share| percentile(times.iter().copied(), share));
        let frames = group.iter().map(|(_, frames)| frames).sum::<f64>() / group.len() as f64;
        println!(
            "  {label}: {} keys, to answer median {median:.1} ms, p99 {p99:.1} ms; {frames:.1} frames a second",
            times.len()
        );
    }
    println!(
        "  the host's peak memory: {:.2} MiB a player",
        peak_mib(host.0.id()) / PLAYERS as f64
    );
}

async fn leaderboard(data: &Path) {
    let now = jiff::Timestamp::now();
    for index in 0..RANKED {
        let folder = data.join(format!("host/players/{index:064x}"));
        let mark = format!(
            "game = \"numble\"\nmode = \"4-digit daily\"\ndate = \"{}\"\nname = \"\"\nscore = {}\nmillis = {index}\nfinished_at = \"{now}\"\nid = \"20260101-000000-{index:08x}\"",
            now.strftime("%Y-%m-%d"),
            index * 7919 % 1300
        );
        fs::create_dir_all(&folder).unwrap();
        fs::write(
            folder.join("standing.toml"),
            format!("version = 1\nname = \"p{index}\"\n[[mark]]\n{mark}\n"),
        )
        .unwrap();
    }
    let began = Instant::now();
    let (host, port) = serve(data);
    let started = began.elapsed();
    let mut times = Vec::new();
    for _ in 0..21 {
        let (_session, mut channel) = connect(port, new_key(data)).await;
        let asked = Instant::now();
        channel.exec(false, "scores numble").await.unwrap();
        while !matches!(channel.wait().await.unwrap(), ChannelMsg::Data { data } if String::from_utf8_lossy(&data).contains("10. p"))
        {
        }
        times.push(asked.elapsed());
    }
    println!("a leaderboard of {RANKED} players");
    println!(
        "  the host starts in {:.2} s and {:.0} MiB; `scores numble` takes {:.1} ms",
        started.as_secs_f64(),
        peak_mib(host.0.id()),
        percentile(times, 0.5)
    );
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let scratch = || tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    crowd(scratch().path()).await;
    leaderboard(scratch().path()).await;
}
