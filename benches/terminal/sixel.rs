//! The busiest scenes in a terminal that has sixel, beside the same in cells.

use std::time::Duration;

use crate::{
    Home,
    pty::{Link, Pty},
    scenes::{self, SCENES, SSH},
};

pub const TERM: (&str, &str) = ("TERM", "foot");
pub const IMAGE: &str = "\x1bP0;1;0q";
/// Cells of 10 by 20 pixels, as in Windows Terminal.
pub const CELL_SIZE: &str = "\x1b[6;20;10t";
const MEGABIT: Link = Link { bytes_per_second: 125_000.0, round_trip: Duration::from_millis(40) };

fn begin(home: &Home, scene: &str, variables: &[(&str, &str)], link: Link) -> Pty {
    let mut game = scenes::begin(home, scene, variables, link);
    game.resize(120, 35);
    game
}

pub fn run() {
    println!("  locally at 120x35");
    for scene in [SCENES[1], SCENES[0], SCENES[2]] {
        let home = Home::new();
        let mut game = begin(&home, scene, &[TERM], Link::LOCAL);
        // By the second part the poses have been rendered, and any falling back has happened.
        scenes::measure(&mut game, scenes::hit, Link::LOCAL);
        let frames_before = game.frames;
        let pictured_before = game.frames_with_images;
        let [frames, load, rate, _] = scenes::measure(&mut game, scenes::hit, Link::LOCAL);
        let pictured = 100 * (game.frames_with_images - pictured_before)
            / (game.frames - frames_before).max(1);
        println!(
            "    {scene}\n      {frames:.1} frames a second, {pictured}% with images; {load:.1}% of a core, {rate:.0} KB/s, {:.1} MiB",
            game.peak_mib()
        );
    }
    println!("  under SSH at 120x35, on a link of 1 Mbit/s and 40 ms");
    for scene in SCENES {
        println!("    {scene}");
        for graphics in ["cells", "pixels"] {
            let home = Home::new();
            let arguments = format!("{scene} --graphics {graphics}");
            let mut game = begin(&home, &arguments, &[TERM, SSH[0]], MEGABIT);
            game.wait(Duration::from_secs(1));
            let at_first = std::mem::take(&mut game.furthest_behind).as_secs_f64();
            let [frames, _, rate, behind] = scenes::measure(&mut game, scenes::hit, MEGABIT);
            println!(
                "      {graphics}: at most {at_first:.2} s behind at first, then {behind:.2} s; {frames:.1} frames a second, {rate:.0} KB/s"
            );
        }
    }
    scenes::idle_with(&[TERM]);
    scenes::idle_with(&[TERM, SSH[0]]);
}
