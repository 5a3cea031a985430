//! What a still screen and the busiest ones cost, locally and over a bad link.

use std::time::{Duration, Instant};

use crate::{
    Home,
    figures::target_letter,
    kitty,
    pty::{Link, Pty},
};

pub const SSH: &[(&str, &str)] = &[("SSH_CONNECTION", "127.0.0.1 1 127.0.0.1 2")];
const MODEM: Link = Link { bytes_per_second: 7000.0, round_trip: Duration::from_millis(300) };
const LENGTH: Duration = Duration::from_secs(8);
/// The fastest, largest targets, and the fullest heap; each is hit or shuffled four times a second.
pub const SCENES: [&str; 3] = [
    "shape-clicker --time 60 --size large --move horizontal --speed 5 --input keys",
    "shape-pop --time 60 --scale 5 --speed 5 --input keys",
    "jumble --level hard",
];

pub fn idle() {
    idle_with(&[]);
}

pub fn idle_with(variables: &[(&str, &str)]) {
    let home = Home::new();
    let mut menu = home.play_with("", variables, Link::LOCAL);
    menu.see("Settings");
    menu.send("\x1b[C");
    let pressed = Instant::now();
    let mut last_output = pressed;
    while let Some(arrived) = menu.read(Instant::now() + Duration::from_secs(2)) {
        last_output = arrived;
        assert!(pressed.elapsed() < 4 * LENGTH, "the menu never rests");
    }
    let bytes = menu.bytes;
    let (_, wakes) = menu.usage();
    menu.wait(LENGTH);
    println!(
        "  the menu with {variables:?}, at rest {:.1?} after a key, then for {LENGTH:?}: {} bytes, {} wake-ups",
        last_output - pressed,
        menu.bytes - bytes,
        menu.usage().1 - wakes
    );
}

pub fn begin(home: &Home, scene: &str, variables: &[(&str, &str)], link: Link) -> Pty {
    let mut game = home.play_with(scene, variables, link);
    game.see("Esc");
    if game.text().contains("Start") {
        game.send("\r");
        game.until(|screen| !screen.contains("Start"));
    }
    // The count-in.
    game.wait(Duration::from_secs(2));
    game
}

fn click(game: &mut Pty, (column, row): (u16, u16)) {
    game.send(&format!("\x1b[<0;{};{}M", column + 1, row + 1));
}

pub fn hit(game: &mut Pty) {
    match &game.kitty {
        Some(kitty) if !game.text().contains("Letters") => {
            kitty.target().into_iter().for_each(|at| click(game, at));
        }
        _ => game.send(&target_letter(&game.text()).unwrap_or(' ').to_string()),
    }
}

/// Frames a second, per cent of a core, KB a second, and the furthest behind in seconds.
pub fn measure(game: &mut Pty, act: fn(&mut Pty), link: Link) -> [f64; 4] {
    let frames = game.frames;
    let bytes = game.bytes;
    let (used, _) = game.usage();
    let began = Instant::now();
    while began.elapsed() < LENGTH {
        act(game);
        game.wait(Duration::from_millis(250) + link.round_trip);
    }
    let seconds = began.elapsed().as_secs_f64();
    let used = game.usage().0.saturating_sub(used).as_secs_f64();
    [
        (game.frames - frames) as f64 / seconds,
        used * 100.0 / seconds,
        (game.bytes - bytes) as f64 / 1000.0 / seconds,
        game.furthest_behind.as_secs_f64(),
    ]
}

fn play(scene: &str, variables: &[(&str, &str)], link: Link) -> [f64; 4] {
    measure(&mut begin(&Home::new(), scene, variables, link), hit, link)
}

/// Under SSH: the first eight seconds, which send most of the pictures, and the third.
pub fn pixels() {
    let variables = [SSH[0], kitty::TERM];
    let glide: (&str, fn(&mut Pty)) = (SCENES[0], |_| {});
    for (number, (scene, act)) in
        [glide].into_iter().chain(SCENES.map(|scene| (scene, hit as fn(&mut Pty)))).enumerate()
    {
        let home = Home::new();
        let scene = scene.replace("keys", "mouse");
        let mut game = begin(&home, &scene, &variables, Link::LOCAL);
        let [first, _, third] = [(); 3].map(|()| measure(&mut game, act, Link::LOCAL));
        println!("  {scene}{}", if number == 0 { ", left to glide" } else { "" });
        for (when, [frames, load, rate, _]) in [("at first", first), ("then", third)] {
            println!(
                "    {when}: {frames:.1} frames a second, {load:.1}% of a core, {rate:.0} KB/s"
            );
        }
        let [.., behind] = measure(&mut begin(&Home::new(), &scene, &variables, MODEM), act, MODEM);
        println!(
            "    {} pictures; on the slow link at most {behind:.2} s behind",
            game.kitty.as_ref().unwrap().uploads
        );
    }
    let home = Home::new();
    let mut game = begin(&home, &SCENES[0].replace("keys", "mouse"), &[kitty::TERM], Link::LOCAL);
    game.resize(200, 55);
    let [first, second] = [(); 2].map(|()| measure(&mut game, hit, Link::LOCAL));
    println!(
        "  the first scene locally at 200x55: {:.1} then {:.1} frames a second, {:.1}% then {:.1}% of a core, {:.1} MiB",
        first[0],
        second[0],
        first[1],
        second[1],
        game.peak_mib()
    );
}

pub fn busiest() {
    for scene in SCENES {
        let [frames, load, ..] = play(scene, &[], Link::LOCAL);
        let [remote_frames, _, rate, _] = play(scene, SSH, Link::LOCAL);
        println!(
            "  {scene}\n    {frames:.1} frames a second, {load:.1}% of a core; under SSH {rate:.0} KB/s, {remote_frames:.1} frames a second"
        );
    }
}

/// The middle of a bright patch of the field too large to be a spark.
fn find_cube(screen: &vt100::Screen) -> Option<(u16, u16)> {
    let is_bright = |column: u16, row: u16| matches!(screen.cell(row, column).map(vt100::Cell::bgcolor), Some(vt100::Color::Rgb(r, g, b)) if r.max(g).max(b) > 150);
    let mut cells = (2..22).flat_map(|row| (27..78).map(move |column| (column, row)));
    cells.find(|&(column, row)| {
        (column - 2..=column + 2).all(|x| (row - 1..=row + 1).all(|y| is_bright(x, y)))
    })
}

fn score(game: &Pty) -> usize {
    game.text().split_once("Score ").unwrap().1.split(' ').next().unwrap().parse().unwrap()
}

pub fn slow_link() {
    for scene in SCENES {
        let [frames, _, _, behind] = play(scene, SSH, MODEM);
        println!("  {scene}\n    at most {behind:.2} s behind, {frames:.1} frames a second");
    }
    let home = Home::new();
    let mut game = begin(&home, &SCENES[0].replace("keys", "mouse"), SSH, MODEM);
    let mut clicks = 0;
    while clicks < 20 {
        game.wait(Duration::from_millis(30));
        if let Some(cube) = find_cube(game.screen()) {
            click(&mut game, cube);
            clicks += 1;
            game.wait(Duration::from_millis(1500 + clicks * 13));
        }
    }
    println!("  clicks on the drawn cube at speed 5: {} of {clicks} hit", score(&game));
}
