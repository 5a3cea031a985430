//! Many players at two keys a second, and then SIGTERM.

use std::{
    fs,
    path::Path,
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use rustix::process::{Pid, Signal, kill_process};
use tokio::time::{Instant, sleep, sleep_until, timeout_at};

use crate::{
    client::{Account, FRAMES, IMAGES, serve, spread},
    figures::{Process, peak_mib},
    roles::{Member, Role, Room, Seen},
};

/// From one arrival to the next, and from the last to the measuring.
const ARRIVAL: Duration = Duration::from_millis(12);
const SETTLING: Duration = Duration::from_secs(12);
const LENGTH: Duration = Duration::from_secs(20);
/// From the end of the measuring to SIGTERM.
const LAST_ANSWERS: Duration = Duration::from_secs(6);
const LETTERS: &[u8] = b"bcdfghjknpqrstvwxz";

/// Short, so that eight fit the live order whole.
fn racer_name(number: usize) -> String {
    [number / LETTERS.len(), number]
        .map(|at| char::from(LETTERS[at % LETTERS.len()]))
        .iter()
        .collect()
}

/// Each one's name and role, in the order of their coming.
fn cast(players: usize) -> Vec<(String, Role)> {
    let rooms: Vec<Arc<Room>> = (0..players / 80).map(|_| Arc::default()).collect();
    let racing = |number: usize| Role::Racing {
        room: rooms[number / 8].clone(),
        is_maker: number.is_multiple_of(8),
    };
    let mut cast: Vec<_> =
        (0..8 * rooms.len()).map(|number| (racer_name(number), racing(number))).collect();
    let watched = (0..8 * rooms.len()).step_by(2);
    let watchers: Vec<_> = watched
        .map(|number| Role::Watching(rooms[number / 8].clone(), racer_name(number)))
        .collect();
    let others =
        (0..players - cast.len() - watchers.len()).map(|number| match number * 100 / players {
            0 => Role::Stalled,
            1..=5 => Role::Moving,
            6..=15 => Role::Lobby,
            _ => Role::Numble,
        });
    cast.extend(
        (0..).zip(others.chain(watchers)).map(|(number, role)| (format!("p{number}"), role)),
    );
    cast
}

/// The seconds of processor time that a process has had.
fn processor_time(process: &str) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let ticks = stat.rsplit(") ").next().unwrap().split(' ').skip(11).take(2);
    ticks.map(|ticks| ticks.parse::<f64>().unwrap()).sum::<f64>() / 100.0
}

fn load() -> String {
    fs::read_to_string("/proc/loadavg").unwrap().split(' ').next().unwrap().into()
}

pub async fn run(data: &Path, players: usize, has_sixel: bool) {
    let account = |name| Account { has_sixel, ..Account::new(data, name) };
    let cast: Vec<_> =
        cast(players).into_iter().map(|(name, role)| (account(name), role)).collect();
    println!("{players} players, with a load average of {} before they come", load());
    let (mut host, port) = serve(data);
    let began = Instant::now();
    let start = began + ARRIVAL * players as u32 + SETTLING;
    let stop = start + LENGTH + LAST_ANSWERS;
    let mut tasks = Vec::new();
    for (number, (account, role)) in (0..).zip(cast) {
        let mut member =
            Member { account, port, measured: start..start + LENGTH, seen: Seen::default() };
        tasks.push(tokio::spawn(async move {
            sleep_until(began + ARRIVAL * number).await;
            if let Ok(mut client) = timeout_at(stop, member.play(&role)).await {
                let until = stop + Duration::from_secs(10);
                if matches!(role, Role::Stalled) {
                    sleep_until(until).await;
                }
                client.idle(until).await;
                member.seen.told = Some(Instant::now());
            }
            (role, member)
        }));
    }
    let processes = [host.0.id().to_string(), "self".into()];
    sleep_until(start).await;
    let before = processes.each_ref().map(|process| processor_time(process));
    FRAMES.store(0, Relaxed);
    sleep_until(start + LENGTH).await;
    let frames = FRAMES.load(Relaxed) as f64 / LENGTH.as_secs_f64();
    let [own, clients] =
        [0, 1].map(|at| (processor_time(&processes[at]) - before[at]) / LENGTH.as_secs_f64());
    let memory = peak_mib(host.0.id()) / players as f64;
    sleep_until(stop + Duration::from_millis(100)).await;
    let (signalled, exited) = terminate(&mut host).await;
    let mut ends = Vec::new();
    for task in tasks {
        ends.push(task.await.unwrap());
    }
    report(&ends);
    println!(
        "  the host took {own:.2} cores and {memory:.2} MiB a player; the clients took {clients:.2} cores"
    );
    println!(
        "  the host sent {frames:.0} frames a second in all, and {} sixel images since it started",
        IMAGES.load(Relaxed)
    );
    let answering = ends.iter().filter(|(role, ..)| !matches!(role, Role::Stalled));
    let told =
        answering.filter_map(|(_, own)| Some(own.seen.told? - signalled)).max().unwrap_or_default();
    println!(
        "  after SIGTERM the last player is saved and told in {told:.1?}, and the host exits in {exited:.1?}"
    );
}

/// Returns when the signal was sent, and how long the host took to exit.
async fn terminate(host: &mut Process) -> (Instant, Duration) {
    let signalled = Instant::now();
    kill_process(Pid::from_child(&host.0), Signal::TERM).unwrap();
    while host.0.try_wait().unwrap().is_none() {
        sleep(Duration::from_millis(20)).await;
    }
    (signalled, signalled.elapsed())
}

fn report(ends: &[(Role, Member)]) {
    let group =
        |is: fn(&Role) -> bool| ends.iter().filter(move |(role, ..)| is(role)).map(|end| &end.1);
    let answers = |is: fn(&Role) -> bool| {
        spread(&group(is).flat_map(|own| own.seen.answers.clone()).collect::<Vec<_>>())
    };
    let moves = |is| spread(&group(is).flat_map(|own| own.seen.moves.clone()).collect::<Vec<_>>());
    let racing = |role: &Role| matches!(role, Role::Racing { .. });
    let moving = |role: &Role| matches!(role, Role::Moving);
    println!("  key to answer: {}", answers(|_| true));
    println!("    in the lobby: {}", answers(|role| matches!(role, Role::Lobby)));
    println!("    in races: {}", answers(racing));
    println!("    in moving games: {}", answers(moving));
    println!("  a racer's move on rivals' screens: {}", moves(racing));
    println!("    on watchers': {}", moves(|role| matches!(role, Role::Watching(..))));
    let frames: Vec<f64> =
        group(moving).map(|own| own.seen.frames as f64 / LENGTH.as_secs_f64()).collect();
    let mean = frames.iter().sum::<f64>() / frames.len() as f64;
    let least = frames.iter().copied().fold(f64::MAX, f64::min);
    println!("  moving games: {mean:.1} frames a second, and {least:.1} for the slowest");
    let behind = group(|_| true).filter(|own| own.seen.told.is_none()).count();
    println!("  players who were still waiting for a screen at the end: {behind}");
    let solo = group(|role| matches!(role, Role::Numble | Role::Moving | Role::Stalled));
    for own in solo.filter(|own| own.seen.told.is_some()) {
        let mut games = own.account.folder.join("saves").read_dir().unwrap();
        assert!(
            games.any(|game| game.unwrap().path().read_dir().unwrap().count() > 0),
            "a game was not saved"
        );
    }
}
