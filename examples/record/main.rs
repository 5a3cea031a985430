//! Plays the real binary in a pty and writes the README's pictures to docs/images.
//!
//!     cargo build --release
//!     cargo run --release --example record -- target/release/blockcade DejaVuSansMono.ttf

mod camera;
mod stage;

use std::{env, fs, path::Path};

use anyhow::{Context, Result};

use self::{camera::Camera, stage::Stage};

const COMMON_WORDS: &str = include_str!("../../dict/common.txt");

/// The arguments to launch with, and what to play.
type Scene = (&'static str, fn(&mut Stage) -> Result<()>);

fn main() -> Result<()> {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let [binary, font] = &arguments[..] else {
        anyhow::bail!("give the blockcade binary and a monospace font file")
    };
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/images");
    fs::create_dir_all(&folder)?;
    let mut camera = Camera::new(&fs::read(font).context("cannot read the font")?, &folder)?;
    let scenes: [Scene; 7] = [
        ("", menu),
        ("jumble --arcade --seed 11", jumble),
        ("jumble --tower --seed 3", tower),
        ("numble --seed 4", numble),
        ("shape-shift --arcade --seed 2", shape_shift),
        ("shape-clicker --arcade --input keys --seed 1", shape_clicker),
        ("shape-pop --arcade --input keys --seed 5", shape_pop),
    ];
    for (command, play) in scenes {
        play(&mut Stage::launch(&fs::canonicalize(binary)?, command, &mut camera)?)?;
    }
    camera.finish()
}

fn menu(stage: &mut Stage) -> Result<()> {
    stage.film(1600)?;
    for _ in 0..5 {
        stage.press("\x1b[C", 450)?;
    }
    Ok(())
}

fn jumble(stage: &mut Stage) -> Result<()> {
    stage.film(2400)?;
    let letters = stage.see("Letters ((?:[A-Z] )+)")?.replace(' ', "");
    let words = stage.print(&format!("solve jumble {letters}"))?;
    let is_common =
        |word: &&str| COMMON_WORDS.lines().any(|common| common.eq_ignore_ascii_case(word));
    let word =
        words.lines().filter(|word| word.len() < 6).find(is_common).context("no common word")?;
    stage.type_slowly(word)?;
    stage.film(300)?;
    stage.still("jumble")?;
    stage.press("\r", 1400)
}

fn tower(stage: &mut Stage) -> Result<()> {
    stage.film(900)?;
    stage.type_slowly("excuse")?;
    stage.film(500)?;
    stage.still("tower")?;
    stage.press("\r", 3000)?;
    stage.press("\r", 1000)
}

fn numble(stage: &mut Stage) -> Result<()> {
    stage.film(300)?;
    let mut question = String::from("solve numble");
    for turn in 0..3 {
        let guess = stage.print(&question)?.split_once("Best guess: ").context("no advice")?.1[..4]
            .to_owned();
        stage.type_slowly(&guess)?;
        if turn == 2 {
            stage.film(200)?;
            stage.still("numble")?;
        }
        stage.press("\r", 1100)?;
        let answer = stage.see(&format!(r"{guess}: (\d correct, \d)"))?.replace(" correct, ", ",");
        question = format!("{question} {guess}={answer}");
    }
    Ok(())
}

fn shape_shift(stage: &mut Stage) -> Result<()> {
    let lit = stage.see(r"Watch: (\w+)")?;
    stage.film(400)?;
    stage.still("shape-shift")?;
    stage.see("(Your turn)")?;
    stage.film(300)?;
    let key = ["Square", "Circle", "Triangle", "Diamond"]
        .iter()
        .position(|shape| *shape == lit)
        .context("no such shape")?;
    stage.press(&(key + 1).to_string(), 900)
}

fn hit_targets(stage: &mut Stage, name: &str, lead_in: u64, pause: u64) -> Result<()> {
    stage.see(r"(\[[A-Z]\])")?;
    stage.film(lead_in)?;
    for hit in 0..7 {
        let letter = stage.see(r"\[([A-Z])\]")?;
        stage.press(&letter, 200)?;
        if hit == 3 {
            stage.still(name)?;
        }
        stage.film(pause)?;
    }
    Ok(())
}

fn shape_clicker(stage: &mut Stage) -> Result<()> {
    hit_targets(stage, "shape-clicker", 300, 300)
}

fn shape_pop(stage: &mut Stage) -> Result<()> {
    hit_targets(stage, "shape-pop", 700, 200)
}
