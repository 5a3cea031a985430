//! Times the check that follows every Jumble word: what can the remaining letters still make?
//! And the look-up of a meaning.
//!
//! The check stops at the first word, so its slow heaps are those that almost make many words.
//! This breeds such heaps: it keeps every change of one letter that makes the check slower.

// The library exports only `main`'s entry point.
#[allow(dead_code, unused_imports, reason = "the benchmark times only a part of it")]
#[path = "../src/games/jumble/language/mod.rs"]
mod language;
#[path = "../src/games/jumble/meanings.rs"]
mod meanings;

use std::{
    hint::black_box,
    process::ExitCode,
    time::{Duration, Instant},
};

use language::{Language, SHORTEST_WORD, english::COMMON};

const BLOCKS: usize = 36;
/// A frame at 60 Hz, and a tenth of one.
const FRAME: Duration = Duration::from_micros(1_000_000 / 60);
const BUDGET: Duration = Duration::from_micros(1_000_000 / 60 / 10);
const CLIMBS: usize = 200;
const STEPS: usize = 400;

/// Xorshift, so that every run starts from the same heaps.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 11) as usize % bound
    }

    fn letter(&mut self) -> char {
        (b'a' + self.below(26) as u8).into()
    }
}

/// The quickest of a few runs, which leaves out the moments that went to other processes.
fn quickest<T>(work: impl Fn() -> T) -> Duration {
    let run = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    (0..5).map(run).min().unwrap_or_default()
}

fn time(heap: &[char]) -> Duration {
    let letters = String::from_iter(heap);
    let english = Language::english();
    quickest(|| english.remaining(black_box(&letters)))
}

/// Common words end to end, as in a deal.
fn dealt(dice: &mut Dice) -> Vec<char> {
    let words = std::iter::repeat_with(|| COMMON.pick(|bytes| dice.below(bytes)));
    words.flat_map(str::chars).take(BLOCKS).collect()
}

/// Many copies of a few letters, which seldom make a word.
fn barren(dice: &mut Dice) -> Vec<char> {
    let few: Vec<char> = (0..SHORTEST_WORD + dice.below(8)).map(|_| dice.letter()).collect();
    few.into_iter().cycle().take(BLOCKS).collect()
}

fn climb(mut heap: Vec<char>, dice: &mut Dice) -> (Duration, Vec<char>) {
    let mut slowest = time(&heap);
    for _ in 0..STEPS {
        let mut changed = heap.clone();
        changed[dice.below(BLOCKS)] = dice.letter();
        let took = time(&changed);
        if took > slowest {
            (slowest, heap) = (took, changed);
        }
    }
    heap.sort_unstable();
    (time(&heap), heap)
}

fn main() -> ExitCode {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !std::env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let mut dice = Dice(0x9e37_79b9_7f4a_7c15);
    let mut typical: Vec<Duration> = (0..1001).map(|_| time(&dealt(&mut dice))).collect();
    typical.sort_unstable();
    let starts = [dealt, barren].into_iter().cycle().take(CLIMBS);
    let climbs = starts.map(|start| climb(start(&mut dice), &mut dice));
    let (worst, heap) = climbs.max().unwrap_or_default();
    let heap = String::from_iter(heap);
    println!("median of ordinary heaps{:>8.1?}", typical[typical.len() / 2]);
    println!(
        "worst heap found        {worst:>8.1?}  {heap} ({:?})",
        Language::english().remaining(&heap)
    );
    println!("a tenth of a frame      {BUDGET:>8.1?}");

    let look_up = |word| quickest(|| meanings::describe(black_box(word)));
    let mut look_ups: Vec<Duration> = COMMON.0.lines().step_by(5).map(look_up).collect();
    look_ups.sort_unstable();
    let slowest = look_ups[look_ups.len() - 1];
    println!("median meaning          {:>8.1?}", look_ups[look_ups.len() / 2]);
    println!("slowest meaning         {slowest:>8.1?}");
    println!("a frame                 {FRAME:>8.1?}");
    if worst < BUDGET && slowest < FRAME { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
