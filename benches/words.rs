//! Times the check that follows every Jumble word: what can the remaining letters still make?
//! It also times the look-up of a meaning, and the same check in any lists named after `--`.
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
    env, fs,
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

    fn letter(&mut self, language: &Language) -> char {
        let letters: Vec<char> = language.alphabet.letters().collect();
        letters[self.below(letters.len())]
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

fn time(heap: &[char], language: &Language) -> Duration {
    let letters = String::from_iter(heap);
    quickest(|| language.remaining(black_box(&letters)))
}

/// Common words end to end, as in a deal.
fn dealt(dice: &mut Dice, language: &Language) -> Vec<char> {
    let words = std::iter::repeat_with(|| language.common.pick(|bytes| dice.below(bytes)));
    words.flat_map(str::chars).take(BLOCKS).collect()
}

/// Many copies of a few letters, which seldom make a word.
fn barren(dice: &mut Dice, language: &Language) -> Vec<char> {
    let few: Vec<char> =
        (0..SHORTEST_WORD + dice.below(8)).map(|_| dice.letter(language)).collect();
    few.into_iter().cycle().take(BLOCKS).collect()
}

fn climb(mut heap: Vec<char>, dice: &mut Dice, language: &Language) -> (Duration, Vec<char>) {
    let mut slowest = time(&heap, language);
    for _ in 0..STEPS {
        let mut changed = heap.clone();
        changed[dice.below(BLOCKS)] = dice.letter(language);
        let took = time(&changed, language);
        if took > slowest {
            slowest = took;
            heap = changed;
        }
    }
    heap.sort_unstable();
    (time(&heap, language), heap)
}

/// Prints the time of an ordinary heap and of the slowest found, and returns the slowest.
fn search(language: &Language) -> Duration {
    let mut dice = Dice(0x9e37_79b9_7f4a_7c15);
    let ordinary = (0..1001).map(|_| time(&dealt(&mut dice, language), language));
    let mut typical: Vec<Duration> = ordinary.collect();
    typical.sort_unstable();
    let starts = [dealt, barren].into_iter().cycle().take(CLIMBS);
    let climbs = starts.map(|start| climb(start(&mut dice, language), &mut dice, language));
    let (worst, heap) = climbs.max().unwrap_or_default();
    let heap = String::from_iter(heap);
    println!("median of ordinary heaps{:>8.1?}", typical[typical.len() / 2]);
    println!("worst heap found        {worst:>8.1?}  {heap} ({:?})", language.remaining(&heap));
    worst
}

fn main() -> ExitCode {
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let worst = search(&Language::english());
    println!("a tenth of a frame      {BUDGET:>8.1?}");
    let mut worst_of_lists = Duration::ZERO;
    for file in env::args().skip(1).filter(|argument| argument != "--bench") {
        println!("{file}");
        let language = Language::from_list(&fs::read_to_string(file).unwrap(), &[BLOCKS]);
        worst_of_lists = worst_of_lists.max(search(&language.unwrap()));
    }

    let look_up = |word| quickest(|| meanings::describe_within(black_box(word), |_| true));
    let mut look_ups: Vec<Duration> = COMMON.words().step_by(5).map(look_up).collect();
    look_ups.sort_unstable();
    let slowest = look_ups[look_ups.len() - 1];
    println!("median meaning          {:>8.1?}", look_ups[look_ups.len() / 2]);
    println!("slowest meaning         {slowest:>8.1?}");
    println!("a frame                 {FRAME:>8.1?}");
    let is_quick = worst < BUDGET && slowest < FRAME && worst_of_lists < FRAME;
    if is_quick { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
