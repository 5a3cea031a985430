use std::{f64::consts::TAU, path::Path};

use proptest::prelude::*;

use super::{
    Mixer, RATE, Sound,
    score::{Layer, Score, Tune, hertz},
    synth::Synth,
};
use crate::engine::{Cue, Music, Track};

const SECOND: usize = RATE as usize;
const GAME_TRACKS: [Track; 8] = {
    use Track::*;
    [Light, Moderate, Fast, Numble, Shift, Clicker, Pop, Tower]
};
const CUES: [Cue; 32] = {
    use Cue::*;
    [
        Note(0),
        Note(1),
        Note(2),
        Note(3),
        Turn,
        Tick,
        Place,
        Lift,
        Word,
        Refuse,
        Flip,
        Hit { step: 0, pan: 0 },
        Hit { step: 1, pan: 0 },
        Combo(2),
        Combo(3),
        Combo(4),
        Combo(5),
        Break,
        Gold,
        Bomb,
        Chain,
        Escape,
        Wave,
        Twist,
        Hint,
        Star(1),
        Star(3),
        Medal,
        Miss,
        Level,
        Win,
        Lose,
    ]
};

fn loud(music: bool) -> Sound {
    Sound { music, music_volume: 1.0, effects_volume: 1.0, ..Sound::default() }
}

fn mixer_with(sound: &Sound, music: impl Into<Music>) -> Mixer {
    let mut mixer = Mixer::default();
    assert_eq!(mixer.set(sound, music), None);
    mixer
}

fn playing(music: impl Into<Music>) -> Mixer {
    mixer_with(&loud(true), music)
}

/// The menu's track is replaced by the file at `path`.
fn own_menu_track(path: impl AsRef<Path>) -> Sound {
    Sound { files: [Some(path.as_ref().into()), None, None, None], ..loud(true) }
}

fn peak(samples: &[i16]) -> u16 {
    samples.iter().map(|sample| sample.unsigned_abs()).max().unwrap()
}

/// The largest step between two samples of one channel.
fn steepest(samples: &[i16]) -> u16 {
    samples.windows(3).map(|run| run[0].abs_diff(run[2])).max().unwrap()
}

#[test]
fn every_track_is_long_and_loops_without_a_jump_a_gap_or_clipping() {
    for track in [Track::Menu].into_iter().chain(GAME_TRACKS) {
        let tune = Tune::of_track(track);
        let length = tune.steps * tune.frames_per_step;
        assert!(length >= 30 * SECOND, "{track:?}");
        let samples = playing(track).take(length + SECOND);
        assert!((8000..30_000).contains(&peak(&samples)), "{track:?} peaks at {}", peak(&samples));
        let seam = &samples[length * 2 - 20..length * 2 + 20];
        assert!(steepest(seam) < 1500, "{track:?} jumps by {}", steepest(seam));
        assert!(peak(&samples[length * 2 - 2000..length * 2]) > 50, "{track:?} falls silent");
    }
}

#[test]
fn each_layer_and_the_last_seconds_add_to_a_games_track_within_two_bars_without_clipping() {
    for track in GAME_TRACKS {
        let tune = Tune::of_track(track);
        let stages = [(0, false), (1, false), (2, false), (2, true)];
        let stages = stages.map(|(layers, urgent)| Music { track, layers, urgent });
        for &[before, after] in stages.array_windows() {
            let is_added = |layer: Layer| layer.sounds_in(after) && !layer.sounds_in(before);
            let added = tune.notes.iter().filter(|note| is_added(note.layer));
            let starts = added.map(|note| note.start).chain([tune.steps]);
            let longest_wait =
                starts.fold((0, 0), |(last, longest), start| (start, longest.max(start - last))).1;
            assert!(longest_wait <= 16, "{after:?} waits {longest_wait} steps");
        }
        let full = playing(Music { track, layers: 2, urgent: true }).take(5 * SECOND);
        assert!(full != playing(track).take(5 * SECOND) && peak(&full) < 32_000, "{track:?}");
    }
}

#[test]
fn hits_climb_the_scale_and_sound_from_where_they_happened() {
    let pitches = [0, 1, 2, 7].map(|step| Tune::of_cue(Cue::Hit { step, pan: 0 }).notes[0].hertz);
    assert!(pitches.is_sorted_by(|lower, higher| lower < higher));
    let sides = |pan| {
        let mut mixer = mixer_with(&loud(false), Track::Pop);
        mixer.play(Cue::Hit { step: 0, pan });
        let samples = mixer.take(SECOND / 2);
        [0, 1].map(|side| peak(&samples[side..].iter().copied().step_by(2).collect::<Vec<_>>()))
    };
    let [left, right] = sides(-100);
    let [far_left, far_right] = sides(100);
    assert!(left > 3 * right && far_right > 3 * far_left, "{left} {right} {far_left} {far_right}");
}

/// What is heard from 0.5 s to 1 s, when `wav` replaces the light track.
fn with_own_file(wav: &[u8], track: Track) -> Vec<i16> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, wav).unwrap();
    let files = [None, Some(file.path().into()), None, None];
    mixer_with(&Sound { files, ..loud(true) }, track).take(SECOND).split_off(SECOND)
}

/// A WAV file of a few milliseconds, in which every sample is 1000.
fn steady_wav() -> Vec<u8> {
    [super::wav_header(4000), 1000_i16.to_le_bytes().repeat(2000)].concat()
}

#[test]
fn the_light_file_still_replaces_the_tracks_that_were_once_light() {
    for track in [Track::Light, Track::Numble, Track::Shift] {
        assert!(
            with_own_file(&steady_wav(), track).iter().all(|sample| sample.abs_diff(1000) <= 1)
        );
    }
}

#[test]
fn the_centre_of_a_surround_file_reaches_both_sides() {
    let frame = [0, 0, 10_000_i16, 0, 0, 0].map(i16::to_le_bytes).concat();
    let mut wav = [super::wav_header(12_000), frame.repeat(1000)].concat();
    wav[22] = 6;
    wav[28..34].copy_from_slice(&[&(RATE * 12).to_le_bytes()[..], &[12, 0]].concat());
    assert!(with_own_file(&wav, Track::Light).iter().all(|sample| sample.abs_diff(4200) <= 2));
}

#[test]
fn the_levels_have_their_tempos() {
    let tempo = |track| SECOND * 30 / Tune::of_track(track).frames_per_step;
    assert_eq!([Track::Light, Track::Moderate, Track::Fast].map(tempo), [80, 115, 160]);
}

#[test]
fn every_cue_is_audible_ends_and_is_its_own() {
    let mut heard = Vec::new();
    for cue in CUES.into_iter().chain([Cue::Best]) {
        let sound: Vec<f32> = Synth::once(Tune::of_cue(cue)).flatten().collect();
        assert!(sound.iter().any(|sample| sample.abs() > 0.05), "{cue:?}");
        assert!(sound.len() < 4 * SECOND && !heard.contains(&sound), "{cue:?}");
        heard.push(sound);
    }
}

#[test]
fn music_stops_at_once_without_a_click() {
    let mut mixer = playing(Track::Light);
    let mut twin = playing(Track::Light);
    assert_eq!(mixer.take(SECOND), twin.take(SECOND));
    mixer.set(&loud(false), Track::Light);
    let fade = mixer.take(SECOND / 25);
    let unfaded = twin.take(SECOND / 25);
    assert!(fade[0].abs_diff(unfaded[0]) < 30 && steepest(&fade) <= steepest(&unfaded) + 30);
    assert!(mixer.is_silent());
    assert_eq!(peak(&mixer.take(SECOND)), 0);
}

#[test]
fn tracks_cross_fade() {
    let mut mixer = playing(Track::Menu);
    let mut old = playing(Track::Menu);
    let mut new = playing(Track::Fast);
    assert_eq!(mixer.take(SECOND), old.take(SECOND));
    mixer.set(&loud(true), Track::Fast);
    let mixed = mixer.take(SECOND);
    let fading = old.take(SECOND);
    assert!(mixed.iter().zip(&fading).take(100).all(|(a, b)| a.abs_diff(*b) < 100));
    new.take(SECOND);
    assert_eq!(mixer.take(1000), new.take(1000));
}

#[test]
fn music_ducks_under_a_note_and_comes_back() {
    let mut ducked = playing(Track::Light);
    let mut plain = playing(Track::Light);
    ducked.play(Cue::Note(0));
    let [after_note, reference] = [&mut ducked, &mut plain].map(|mixer| mixer.take(2 * SECOND));
    let window = SECOND * 16 / 10..SECOND * 2;
    assert!(peak(&after_note[window.clone()]) * 3 < peak(&reference[window]));
    assert_eq!(ducked.take(1000), plain.take(1000));
}

#[test]
fn every_effect_at_once_does_not_clip() {
    let mut mixer = playing(Track::Fast);
    for cue in CUES.repeat(4) {
        mixer.play(cue);
        assert!(peak(&mixer.take(100)) < 32_500);
    }
}

#[test]
fn a_players_own_file_loops_and_an_unreadable_one_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.wav");
    let sound = own_menu_track(&path);
    std::fs::write(&path, "not music").unwrap();
    let mut mixer = Mixer::default();
    assert!(mixer.set(&sound, Track::Menu).unwrap().contains("mine.wav"));
    assert_eq!(mixer.take(SECOND), playing(Track::Menu).take(SECOND));

    std::fs::write(&path, steady_wav()).unwrap();
    let mut mixer = mixer_with(&sound, Track::Menu);
    assert!(mixer.take(SECOND)[SECOND..].iter().all(|sample| sample.abs_diff(1000) <= 1));
}

fn decibels(amplitude: f64) -> f64 {
    20.0 * (amplitude / f64::from(i16::MAX)).log10()
}

fn rms(samples: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = samples.len() as f64;
    (samples.map(|sample| sample * sample).sum::<f64>() / count).sqrt()
}

#[test]
fn at_the_default_volumes_brisk_play_is_about_as_loud_as_the_music() {
    let hit = |step| Cue::Hit { step, pan: 0 };
    let typing = [Cue::Place, Cue::Place, Cue::Place, Cue::Place, Cue::Word, Cue::Tick];
    let guessing = [Cue::Place, Cue::Place, Cue::Place, Cue::Place, Cue::Flip, Cue::Flip];
    let clicking = [hit(0), hit(1), hit(2), Cue::Combo(2), Cue::Gold, Cue::Miss];
    let popping = [hit(0), hit(1), Cue::Chain, hit(3), Cue::Bomb, Cue::Escape];
    let repeating = [Cue::Note(0), Cue::Note(1), Cue::Note(2), Cue::Turn, Cue::Note(3), Cue::Word];
    for (track, cues) in [
        (Track::Light, typing),
        (Track::Moderate, typing),
        (Track::Fast, typing),
        (Track::Numble, guessing),
        (Track::Shift, repeating),
        (Track::Clicker, clicking),
        (Track::Pop, popping),
        (Track::Tower, [Cue::Place, Cue::Place, hit(0), hit(1), Cue::Combo(2), Cue::Word]),
    ] {
        let hear = |music, effects_volume| {
            let mut mixer =
                mixer_with(&Sound { music_volume: 0.7, effects_volume, ..loud(music) }, track);
            let play = |cue| {
                mixer.play(cue);
                mixer.take(SECOND * 2 / 5)
            };
            cues.into_iter().flat_map(play).collect::<Vec<i16>>()
        };
        let level = |samples: Vec<i16>| decibels(rms(samples.into_iter().map(f64::from)));
        let lead = level(hear(false, 0.8)) - level(hear(true, 0.0));
        let peak = decibels(peak(&hear(true, 0.8)).into());
        println!("{track:?}: effects lead by {lead:.1} dB, and the peak is {peak:.1} dBFS");
        assert!((-4.5..3.0).contains(&lead) && peak < -3.0, "{track:?}: {lead} dB, {peak} dBFS");
    }
}

/// A WAV file of one second of a tone.
fn tone(hertz: u32, rate: u32) -> Vec<u8> {
    let phase = |frame| TAU * f64::from(hertz) * f64::from(frame) / f64::from(rate);
    let samples = (0..rate).flat_map(|frame| [(phase(frame).sin() * 16_000.0) as i16; 2]);
    let mut wav = super::wav_header(rate * 4);
    wav[24..32].copy_from_slice(&[rate.to_le_bytes(), (rate * 4).to_le_bytes()].concat());
    wav.extend(samples.flat_map(i16::to_le_bytes));
    wav
}

/// How strong one tone is in the left channel, in dBFS.
fn strength(samples: &[i16], hertz: u32) -> f64 {
    let along = |wave: fn(f64) -> f64| {
        let phase = |frame: usize| TAU * f64::from(hertz) * frame as f64 / f64::from(RATE);
        let left = samples.iter().step_by(2).enumerate();
        left.map(|(frame, &sample)| f64::from(sample) * wave(phase(frame))).sum::<f64>()
    };
    decibels(along(f64::sin).hypot(along(f64::cos)) * 4.0 / samples.len() as f64)
}

#[test]
fn another_rate_adds_no_tone() {
    let raised = with_own_file(&tone(8000, 22_050), Track::Light);
    assert!(strength(&raised, 8000) > -7.0 && strength(&raised, 22_050 - 8000) < -70.0);
    let lowered = with_own_file(&tone(30_000, 96_000), Track::Light);
    assert!(strength(&lowered, RATE - 30_000) < -70.0);
    assert!(strength(&with_own_file(&tone(1000, 96_000), Track::Light), 1000) > -7.0);
}

/// The second file was made by `sox -n -r 22050 -c 2 880.ogg synth 0.3 sine 880 vol 0.5`.
#[test]
fn an_ogg_that_is_chained_at_two_rates_plays_both_at_pitch() {
    let first = &include_bytes!("../../tests/tones/440.ogg")[..];
    let chain = [first, include_bytes!("../../tests/tones/880.ogg")].concat();
    // This is from 0.5 s on, which the second tone fills until 0.6 s and the first until 0.9 s.
    let samples = with_own_file(&chain, Track::Light);
    assert!(strength(&samples[..SECOND / 10], 880) > -8.0);
    assert!(strength(&samples[SECOND * 4 / 10..SECOND * 6 / 10], 440) > -8.0);
}

/// The files were made by `sox -n -r 48000 -c 1 -b 16 FILE synth 0.3 sine 440 vol 0.5`, and those in
/// ADPCM at 22,050 Hz with `-e`.
#[test]
fn every_format_plays_at_its_pitch_and_loops() {
    for format in ["ogg", "mp3", "flac", "ima-adpcm.wav", "ms-adpcm.wav"] {
        let path = format!("{}/tests/tones/440.{format}", env!("CARGO_MANIFEST_DIR"));
        let mut mixer = mixer_with(&own_menu_track(path), Track::Menu);
        let left: Vec<i16> = mixer.take(SECOND).into_iter().step_by(2).collect();
        let is_rising = |pair: &&[i16]| pair[0] < 0 && pair[1] >= 0;
        let waves = left[SECOND / 10..SECOND / 5].windows(2).filter(is_rising).count();
        assert!(waves.abs_diff(44) <= 1 && peak(&left[SECOND / 2..]) > 10_000, "{format}: {waves}");
    }
}

#[test]
fn a_faulty_score_says_where() {
    assert_eq!(hertz("A4"), Some(440.0));
    let fault = |text| Score::parse(text).and_then(|score| score.arrange(&["a"])).unwrap_err();
    assert_eq!(fault("part a\nbass C3 - | C3").to_string(), "line 2: a bar has eight steps");
    assert_eq!(fault("part a\nbass H3").to_string(), "bass cannot play H3");
}

proptest! {
    #[test]
    fn no_score_panics(text in r"((tempo|part|play|bass|drums|a|b|a\+b|k|C3|G#7\+E1|-|\.|\||0|600|é) ?\n?){0,60}") {
        if let Ok(tune) = Score::parse(&text).and_then(|score| score.arrange(&score.order)) {
            prop_assert!(Synth::once(tune).flatten().take(2000).all(f32::is_finite));
        }
    }
}
