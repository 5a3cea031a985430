//! What sound costs, through a PulseAudio daemon of our own with a null sink.

use std::{
    io::Read,
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use crate::{
    Home,
    figures::{Process, percentile},
    latency::{LAUNCHES, first_frame},
    pty::Link,
};

pub fn run() {
    let home = Home::new();
    let silent = Home::new();
    let socket = home.0.path().join("pulse");
    let server = format!("unix:{}", socket.display());
    let tool = |program: &str, arguments: &str| {
        let mut command = Command::new(program);
        command
            .args(arguments.split(' '))
            .env("HOME", home.0.path())
            .env("PULSE_SERVER", &server)
            .stderr(Stdio::null());
        command
    };
    let mut daemon =
        tool("pulseaudio", "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no -L");
    daemon.args([
        "module-null-sink norewinds=1",
        "-L",
        &format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display()),
    ]);
    let Ok(_daemon) = daemon.spawn().map(Process) else {
        return println!("  skipped: pulseaudio is not installed");
    };
    thread::sleep(Duration::from_secs(2));
    let play =
        |arguments: &str| home.play_with(arguments, &[("PULSE_SERVER", &server)], Link::LOCAL);

    home.set_sound(true, true);
    let (with, without): (Vec<_>, Vec<_>) =
        (0..LAUNCHES).map(|_| (first_frame(play("")), first_frame(silent.play("")))).unzip();
    println!(
        "  first frame: {:.2} ms with audio, {:.2} ms without",
        percentile(with, 0.5),
        percentile(without, 0.5)
    );

    let mut game = play("jumble --level hard --untimed");
    game.wait(Duration::from_secs(3));
    let (used, _) = game.usage();
    game.wait(Duration::from_secs(20));
    println!(
        "  the fast track: {:.2}% of a core",
        game.usage().0.saturating_sub(used).as_secs_f64() * 100.0 / 20.0
    );
    drop(game);

    home.set_sound(false, true);
    let mut recorder = Process(
        tool("parec", "-d null.monitor --format=s16le --latency-msec=5")
            .stdout(Stdio::piped())
            .spawn()
            .unwrap(),
    );
    let mut samples = recorder.0.stdout.take().unwrap();
    let (hear, heard) = mpsc::channel();
    thread::spawn(move || {
        let mut chunk = [0; 4096];
        while let Ok(length @ 1..) = samples.read(&mut chunk) {
            if chunk[..length].iter().any(|byte| *byte != 0) {
                let _ = hear.send(Instant::now());
            }
        }
    });
    let mut game = play("numble --practice");
    for (state, pause) in [("open", 1), ("closed", 3)] {
        let delays: Vec<Duration> = ["1", "\x7f"]
            .iter()
            .cycle()
            .take(10)
            .map(|key| {
                game.wait(Duration::from_secs(pause));
                heard.try_iter().count();
                let sent = Instant::now();
                game.send(key);
                heard.recv_timeout(Duration::from_secs(5)).expect("an effect") - sent
            })
            .collect();
        println!(
            "  key to effect, device {state}: median {:.0} ms, worst {:.0} ms",
            percentile(delays.clone(), 0.5),
            percentile(delays, 1.0)
        );
    }
}
