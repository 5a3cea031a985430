//! Launch, answers to keys, and memory, beside a peer.

use std::time::Duration;

use crate::{
    Home,
    figures::percentile,
    pty::{Link, Pty},
};

pub const LAUNCHES: usize = 101;
const KEYS: usize = 60;

/// Until a screen with words on it has arrived whole. It includes starting the process.
pub fn first_frame(mut pty: Pty) -> Duration {
    pty.until(|screen| screen.chars().filter(char::is_ascii_alphabetic).count() > 30) - pty.launched
}

fn median_answer(pty: &mut Pty, keys: [&str; 2]) -> f64 {
    percentile(keys.iter().cycle().take(KEYS).map(|key| pty.answer_time(key)), 0.5)
}

/// `begin` starts a game from the menu, and returns two keys that undo each other there.
fn in_use(mut pty: Pty, begin: fn(&mut Pty) -> [String; 2]) -> [f64; 3] {
    pty.wait(Duration::from_secs(2));
    let menu = median_answer(&mut pty, ["\x1b[B", "\x1b[A"]);
    let keys = begin(&mut pty);
    [menu, median_answer(&mut pty, keys.each_ref().map(String::as_str)), pty.peak_mib()]
}

fn begin_jumble(pty: &mut Pty) -> [String; 2] {
    pty.send("1\r");
    pty.see("Letters ");
    [pty.text().split_once("Letters ").unwrap().1[..1].into(), "\x7f".into()]
}

/// A peer must start a game at Enter, Enter, and answer the left and right arrows in it.
fn begin_peer(pty: &mut Pty) -> [String; 2] {
    for _ in 0..2 {
        pty.send("\r");
        pty.wait(Duration::from_millis(500));
    }
    ["\x1b[D".into(), "\x1b[C".into()]
}

pub fn beside(peer: Option<&str>) {
    let home = Home::new();
    let launch_peer = || Some(Pty::launch(&[peer?], home.0.path(), &[], Link::LOCAL));
    // In turns, so that both meet the same machine.
    let launches =
        (0..LAUNCHES).map(|_| (first_frame(home.play("")), launch_peer().map(first_frame)));
    let (own_launches, peer_launches): (Vec<_>, Vec<_>) = launches.unzip();
    let own = [&[percentile(own_launches, 0.5)][..], &in_use(home.play(""), begin_jumble)].concat();
    let theirs = launch_peer().map(|pty| {
        [&[percentile(peer_launches.into_iter().flatten(), 0.5)][..], &in_use(pty, begin_peer)]
            .concat()
    });
    for (index, label) in [
        "launch to first frame, ms",
        "key to first byte in the menu, ms",
        "key to first byte in play, ms",
        "peak memory, MiB",
    ]
    .iter()
    .enumerate()
    {
        let comparison = theirs.as_ref().map(|theirs| {
            format!("   peer {:5.2}   {:.2}x", theirs[index], own[index] / theirs[index])
        });
        println!("  {label:<34} {:5.2}{}", own[index], comparison.unwrap_or_default());
    }
}
