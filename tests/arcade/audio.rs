//! What really reaches a device: ALSA's file device, and a PulseAudio daemon with a null sink.

use std::{
    fs::{self, File},
    path::PathBuf,
    process::Stdio,
    thread,
};

use rustix::process::Signal;

use crate::{
    capture::{Capture, RATE, peak},
    games::for_each_game,
    terminal::{F2, Home, Process, eventually, skip},
};

/// Points ALSA at a file, and returns it with the file that appears when the device is closed.
fn alsa(home: &mut Home) -> Option<(Capture, PathBuf)> {
    let [config, samples, closed] =
        ["alsa.conf", "alsa.raw", "closed"].map(|name| home.path().join(name));
    let device = |sink: &str| {
        format!(
            "pcm.default {{ type file; slave.pcm {{ type null }}; format raw; file \"{sink}\" }}"
        )
    };
    home.set("ALSA_CONFIG_PATH", config.to_str().unwrap());
    if home.print("doctor").contains("libasound.so.2 is not installed") {
        skip("libasound2");
        return None;
    }
    fs::write(
        &config,
        device(&format!("|cat >> {}; touch {}", samples.display(), closed.display())),
    )
    .unwrap();
    Some((Capture(samples), closed))
}

/// A daemon on a private socket, and a recorder of `sink`: `null`, the default, or `other`.
fn pulse(home: &mut Home, sink: &str) -> Option<(Capture, [Process; 2])> {
    let socket = home.path().join("pulse");
    let samples = home.path().join("pulse.raw");
    let _ = fs::remove_file(&socket);
    let mut daemon = home.command("pulseaudio");
    daemon.args([
        "-n",
        "--daemonize=no",
        "--exit-idle-time=-1",
        "--use-pid-file=no",
        "--disable-shm",
        "-L",
        "module-null-sink norewinds=1",
        "-L",
        "module-null-sink norewinds=1 sink_name=other",
        "-L",
        "module-stream-restore",
        "-L",
    ]);
    daemon.arg(format!("module-native-protocol-unix auth-anonymous=1 socket={}", socket.display()));
    let Ok(daemon) = daemon.stderr(Stdio::null()).spawn().map(Process) else {
        skip("pulseaudio");
        return None;
    };
    home.set("PULSE_SERVER", &format!("unix:{}", socket.display()));
    eventually("the daemon answers", || {
        home.command("pactl").arg("info").output().unwrap().status.success().then_some(())
    });
    let mut recorder = home.command("parec");
    recorder.args([
        "-d",
        &format!("{sink}.monitor"),
        "--format=s16le",
        "--rate=44100",
        "--channels=2",
        "--latency-msec=20",
    ]);
    let recorder =
        recorder.stdout(File::create(&samples).unwrap()).stderr(Stdio::null()).spawn().unwrap();
    Some((Capture(samples), [daemon, Process(recorder)]))
}

#[test]
fn through_alsa_the_key_silences_the_music_closes_the_device_and_is_remembered() {
    let mut home = Home::new();
    let Some((capture, closed)) = alsa(&mut home) else { return };
    let mut menu = home.play("");
    capture.wait_for_sound();
    menu.send(F2).see("Music off");
    eventually("the device is closed", || closed.exists().then_some(()));
    capture.wait_for_silence();
    menu.send("m").see("Music on");
    capture.wait_for_sound();
    menu.click_on("Music on").see("Music off");
    menu.quit();
    home.play("").see("Music off");
}

#[test]
fn through_pulseaudio_the_key_silences_the_music_even_under_sshd() {
    let mut home = Home::new();
    let Some((capture, _processes)) = pulse(&mut home, "null") else { return };
    let game = home.set("SSH_CONNECTION", "127.0.0.1 1 127.0.0.1 2").play("jumble --untimed");
    capture.wait_for_sound();
    game.send(F2).see("Music off");
    capture.wait_for_silence();
    game.send(F2).see("Music on");
    capture.wait_for_sound();
    assert!(peak(&capture.samples()) < 32_000);
}

#[test]
fn a_device_that_hangs_or_goes_away_never_holds_up_the_game_and_comes_back_by_itself() {
    for signal in [Signal::STOP, Signal::KILL] {
        let mut home = Home::new();
        let Some((capture, processes)) = pulse(&mut home, "null") else { return };
        let game = home.play("numble --practice");
        capture.wait_for_sound();
        processes[0].signal(signal);
        game.send("1122\r").see("1122: ");
        game.see("No audio");
        drop(processes);
        let (capture, _processes) = pulse(&mut home, "null").unwrap();
        game.see("Music on");
        capture.wait_for_sound();
    }
}

#[test]
fn music_comes_back_after_its_sink_was_suspended() {
    let mut home = Home::new();
    let Some((capture, _processes)) = pulse(&mut home, "null") else { return };
    let suspend = |state| home.command("pactl").args(["suspend-sink", "null", state]).status();
    let menu = home.play("");
    capture.wait_for_sound();
    assert!(suspend("1").unwrap().success());
    menu.see("No audio");
    assert!(suspend("0").unwrap().success());
    menu.see("Music on");
    capture.wait_for_length(capture.samples().len() + RATE / 2);
    capture.wait_for_sound();
}

#[test]
fn pulse_sink_chooses_the_sink() {
    let mut home = Home::new();
    let Some((capture, _processes)) = pulse(&mut home, "other") else { return };
    let _menu = home.set("PULSE_SINK", "other").play("");
    capture.wait_for_sound();
}

#[test]
fn a_stream_that_was_moved_to_another_sink_stays_there() {
    let mut home = Home::new();
    let Some((capture, _processes)) = pulse(&mut home, "other") else { return };
    let pactl = |arguments: &[&str]| home.command("pactl").args(arguments).output().unwrap();
    let stream = || {
        let streams = String::from_utf8(pactl(&["list", "short", "sink-inputs"]).stdout).unwrap();
        streams.split_whitespace().next().map(String::from)
    };
    let menu = home.play("");
    let number = eventually("the stream is open", stream);
    assert!(pactl(&["move-sink-input", &number, "other"]).status.success());
    capture.wait_for_sound();
    menu.send(F2).see("Music off");
    eventually("the stream is closed", || stream().is_none().then_some(()));
    capture.wait_for_silence();
    menu.send(F2).see("Music on");
    capture.wait_for_sound();
}

#[test]
fn what_a_sound_library_prints_does_not_reach_the_screen() {
    let mut home = Home::new();
    let Some((_, closed)) = alsa(&mut home) else { return };
    let sink = format!("|echo LIBRARY WARNING >&2; touch {}; cat >/dev/null", closed.display());
    let device = format!("pcm.default {{ type file; slave.pcm {{ type null }}; file \"{sink}\" }}");
    fs::write(home.path().join("alsa.conf"), device).unwrap();
    let mut menu = home.play("");
    eventually("the warning has been printed", || closed.exists().then_some(()));
    menu.quit();
    assert!(!String::from_utf8_lossy(&menu.raw()).contains("LIBRARY WARNING"));
}

/// Beats a minute: the shortest interval at which onsets come back strongly is half a beat.
fn tempo(samples: &[i16]) -> usize {
    const SLICES: usize = 300;
    let energy = |slice: &[i16]| {
        slice.windows(2).map(|pair| f64::from(pair[0].abs_diff(pair[1]))).sum::<f64>()
    };
    let energies: Vec<f64> = samples.chunks_exact(RATE / SLICES).map(energy).collect();
    let onsets: Vec<f64> =
        energies.windows(5).map(|run| (run[3] + run[4] - run[0] - run[1]).max(0.0)).collect();
    let mean = onsets.iter().sum::<f64>() / onsets.len() as f64;
    let echo = |lag: usize| {
        onsets.iter().zip(&onsets[lag..]).map(|(a, b)| (a - mean) * (b - mean)).sum::<f64>()
    };
    let lags = SLICES * 3 / 20..SLICES * 9 / 20;
    let strongest = lags.clone().map(echo).fold(0.0, f64::max);
    SLICES * 30 / { lags }
        .find(|&lag| echo(lag) > strongest / 2.0 && echo(lag) > echo(lag + 1))
        .unwrap()
}

#[test]
fn the_tempo_rises_across_the_levels() {
    thread::scope(|scope| {
        for (level, expected) in [("easy", 80), ("moderate", 115), ("hard", 160)] {
            scope.spawn(move || {
                let mut home = Home::new();
                let Some((capture, _)) = alsa(&mut home) else { return };
                home.configure("[sound]\nmusic_volume = 100\n");
                let _game = home.play(&format!("jumble --untimed --level {level}"));
                let samples = capture.wait_for_length(12 * RATE);
                assert!(tempo(&samples).abs_diff(expected) <= 3, "{level}: {}", tempo(&samples));
                assert!((8000..32_000).contains(&peak(&samples)));
            });
        }
    });
}

#[test]
fn every_game_has_effects_with_the_music_off() {
    for_each_game(|game| {
        let mut home = Home::new();
        let Some((capture, _)) = alsa(&mut home) else { return };
        home.configure("[sound]\nmusic = false\n");
        let (terminal, _) = game.under_way(&home);
        terminal.give_up();
        eventually("an effect", || (peak(&capture.samples()) > 1000).then_some(()));
    });
}

#[test]
fn under_sshd_the_servers_speakers_are_never_opened() {
    let mut home = Home::new();
    let Some((capture, _)) = alsa(&mut home) else { return };
    let mut menu = home.set("PULSE_SERVER", "").set("SSH_TTY", "/dev/pts/9").play("");
    menu.see("No audio");
    menu.quit();
    assert!(!capture.0.exists());
}

#[test]
fn without_audio_nothing_is_printed_and_the_bell_can_stand_in() {
    let home = Home::new();
    home.configure("[sound]\nbell = true\n[tracks]\nmenu = \"~/missing.ogg\"\n");
    let mut arcade = home.play("");
    arcade.see(r"(?s)No audio.*missing\.ogg");
    assert!(!arcade.raw().contains(&7));
    arcade.send("3\r\r").see("Your turn");
    arcade.quit();
    assert!(arcade.raw().contains(&7) && !String::from_utf8_lossy(&arcade.raw()).contains("ALSA"));
}
