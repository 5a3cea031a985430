//! One leaderboard with very many players on it.

use std::{fs, path::Path, time::Duration};

use russh::ChannelMsg;
use tokio::time::Instant;

use crate::{
    client::{Account, serve, spread},
    figures::peak_mib,
};

fn rank(folder: &Path, number: usize, score: usize) {
    let now = jiff::Timestamp::now();
    let date = now.strftime("%Y-%m-%d");
    let standing = format!(
        "version = 2\nname = \"p{number}\"\n[[mark]]\ngame = \"numble\"\nmode = \"4-digit daily\"\n\
        date = \"{date}\"\nstars = 1\nname = \"\"\nscore = {score}\nmillis = {number}\n\
        finished_at = \"{now}\"\nid = \"20260101-000000-{number:08x}\"\n"
    );
    fs::create_dir_all(folder).unwrap();
    fs::write(folder.join("standing.toml"), standing).unwrap();
}

/// How long the command takes to print `expected`, again and again for five seconds.
async fn ask(account: &Account, port: u16, command: &str, expected: &str) -> Vec<Duration> {
    let mut times = Vec::new();
    let began = Instant::now();
    while began.elapsed() < Duration::from_secs(5) && times.len() < 500 {
        let mut client = account.connect(port).await;
        let asked = Instant::now();
        client.channel.exec(false, command).await.unwrap();
        loop {
            let ChannelMsg::Data { data } = client.channel.wait().await.unwrap() else { continue };
            assert!(String::from_utf8_lossy(&data).contains(expected));
            break times.push(asked.elapsed());
        }
    }
    times
}

pub async fn run(data: &Path, players: usize) {
    for number in 1..players {
        rank(&data.join(format!("host/players/{number:064x}")), number, 1 + number * 7919 % 1300);
    }
    // The last place is the one that takes longest to find.
    let [last, typist] = ["last", "typist"].map(|name| Account::new(data, name.into()));
    rank(&last.folder, 0, 0);
    let began = Instant::now();
    let (host, port) = serve(data);
    println!("a leaderboard of {players} players");
    println!("  the host starts in {:.1?} and {:.0} MiB", began.elapsed(), peak_mib(host.0.id()));
    let empty = ask(&last, port, "scores jumble", "No results").await;
    let mut game = typist.play(port, "numble --practice").await;
    game.see("Try 1").await;
    game.idle(Instant::now() + Duration::from_secs(1)).await;
    let typing = async {
        let mut answers = Vec::new();
        for turn in 0..10 {
            answers.push(game.type_in_numble(turn).await);
        }
        answers
    };
    let place = format!("{players}. p0");
    let (full, answers) = tokio::join!(ask(&last, port, "scores numble", &place), typing);
    println!("  `scores` of an empty board: {}", spread(&empty));
    println!("  `scores` of its three periods, for the last player: {}", spread(&full));
    println!("  key to answer in a game meanwhile: {}", spread(&answers));
}
