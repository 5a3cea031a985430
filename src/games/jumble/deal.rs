//! Heaps of letters that can be cleared: each is a few common words, jumbled.

use serde::{Deserialize, Serialize};

use super::{
    language::{
        Alphabet, Dealt, LONGEST_DEALT_WORD, Language, LetterCounts, SHORTEST_WORD, WordList,
        add_up, is_vowel, length,
    },
    level::Level,
    rule_set::RuleSet,
};
use crate::engine::{Impossible, Random, Seed};

/// Nearly every shuffle is harmless at once; only a heap from a doctored file could need more.
const SHUFFLE_TRIES: usize = 50;
/// English needs a handful of tries. An odd list may never give a balanced heap.
const DEAL_TRIES: usize = 1000;

/// One heap for each level of the quest.
#[derive(Debug, Serialize, Deserialize)]
pub struct Deal {
    /// The letters and points of the player's own list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub alphabet: Option<Alphabet>,
    pub heaps: Vec<Heap>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heap {
    /// The blocks as they first lie. Actions name a block by its index here.
    pub letters: String,
    /// Words that use every block.
    pub clearance: Vec<String>,
    /// The block that doubles its word, under rules that have one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gold: Option<usize>,
}

impl Heap {
    /// Each level has a stream of its own, so its heap is the same wherever the quest began.
    pub fn deal(seed: Seed, level: Level, rule_set: &RuleSet, language: &Language) -> Self {
        let mut random = Random::new(seed, rule_set.streams_after + level.number() as u64);
        let mut tries = 0;
        loop {
            tries += 1;
            let clearance = match &language.dealt {
                Dealt::Every(list) => {
                    draw_any_words(list, &language.common, level.blocks(), &mut random)
                }
                Dealt::Balanced(list) => {
                    draw_short_words(list, level.blocks(), rule_set.deals_a_long_word, &mut random)
                }
            };
            let mut heap = Self { letters: clearance.concat(), clearance, gold: None };
            let takes_any = matches!(language.dealt, Dealt::Every(_)) || tries == DEAL_TRIES;
            if takes_any || heap.is_balanced(language) {
                heap.letters = heap.spell(&heap.jumble(language, &mut random));
                if takes_any || !heap.gives_away(&heap.letters, language) {
                    heap.gold = rule_set.has_gold.then(|| heap.choose_gold(&mut random));
                    return heap;
                }
            }
        }
    }

    /// A block whose letter no other has, if there is one, so that typing it is never a choice.
    fn choose_gold(&self, random: &mut Random) -> usize {
        let mut blocks = self.blocks();
        random.shuffle(&mut blocks);
        blocks.into_iter().min_by_key(|&block| self.copies(block)).unwrap_or(0)
    }

    /// How many blocks bear the letter of `block`.
    pub fn copies(&self, block: usize) -> usize {
        self.letters.matches(self.letter(block)).count()
    }

    pub fn check(
        &self,
        level: Level,
        rule_set: &RuleSet,
        alphabet: &Alphabet,
    ) -> Result<(), Impossible> {
        let number = level.number();
        let blocks = level.blocks();
        if self.gold.is_some() != rule_set.has_gold || self.gold >= Some(blocks) {
            return Err(format!("the gold block of level {number} does not fit its rules").into());
        }
        if length(&self.letters) != blocks || !alphabet.spells(&self.letters) {
            return Err(format!("level {number} needs {blocks} letters of its alphabet").into());
        }
        if self.clearance.iter().any(|word| length(word) < SHORTEST_WORD)
            || LetterCounts::of(&self.clearance.concat()) != LetterCounts::of(&self.letters)
        {
            return Err(format!("the words of level {number} do not clear its letters").into());
        }
        Ok(())
    }

    pub fn blocks(&self) -> Vec<usize> {
        (0..length(&self.letters)).collect()
    }

    pub fn letter(&self, block: usize) -> char {
        self.letters.chars().nth(block).expect("a block is one of its heap's")
    }

    pub fn spell(&self, blocks: &[usize]) -> String {
        blocks.iter().map(|&block| self.letter(block)).collect()
    }

    /// The blocks in reading order after so many shuffles. This is for looks: no rule depends on
    /// it, so it may consult the words.
    pub fn order(&self, shuffles: u64, language: &Language) -> Vec<usize> {
        match shuffles {
            0 => self.blocks(),
            _ => self.jumble(language, &mut Random::new(Seed(shuffles), 0)),
        }
    }

    fn jumble(&self, language: &Language, random: &mut Random) -> Vec<usize> {
        let mut order = self.blocks();
        for _ in 0..SHUFFLE_TRIES {
            random.shuffle(&mut order);
            if !self.gives_away(&self.spell(&order), language) {
                break;
            }
        }
        order
    }

    /// Whether `line` spells a word of the clearance, a long common word or a blocklisted one.
    fn gives_away(&self, line: &str, language: &Language) -> bool {
        let letters: Vec<char> = line.chars().collect();
        let mut runs = (SHORTEST_WORD..=LONGEST_DEALT_WORD).flat_map(|size| letters.windows(size));
        self.clearance.iter().any(|word| line.contains(word))
            || runs.any(|run| {
                let word = String::from_iter(run);
                language.is_blocked(&word)
                    || (run.len() > SHORTEST_WORD && language.common.contains(&word))
            })
    }

    /// Whether its vowels and its worth are near the language's average, so that scores compare.
    pub fn is_balanced(&self, language: &Language) -> bool {
        let blocks = length(&self.letters);
        let vowels = self.letters.chars().filter(|&letter| is_vowel(letter)).count();
        let par = blocks as u32 * language.average.points / 100;
        (vowels * 100 / blocks).abs_diff(language.average.vowels) <= 6
            && language.alphabet.word_points(&self.letters).abs_diff(par) <= 4
    }
}

/// Different words of up to eight letters whose lengths add up to `blocks`.
fn draw_short_words(
    list: &WordList,
    blocks: usize,
    starts_long: bool,
    random: &mut Random,
) -> Vec<String> {
    let mut drawn = Vec::new();
    if starts_long {
        drawn.push(draw_word(list, LONGEST_DEALT_WORD, &drawn, random));
    }
    let mut left = blocks - length(&drawn.concat());
    while left > 0 {
        let size = SHORTEST_WORD + random.below(LONGEST_DEALT_WORD - SHORTEST_WORD + 1);
        if size == left || size + SHORTEST_WORD <= left {
            drawn.push(draw_word(list, size, &drawn, random));
            left -= size;
        }
    }
    drawn
}

fn draw_word(list: &WordList, size: usize, drawn: &[String], random: &mut Random) -> String {
    loop {
        let word = list.pick(|bytes| random.below(bytes));
        if length(word) == size && !drawn.iter().any(|other| other == word) {
            return word.into();
        }
    }
}

/// Words of `dealt` alone if their lengths can add up to `blocks`, and otherwise as many of them as
/// fit beside common words.
fn draw_any_words(
    dealt: &WordList,
    common: &WordList,
    blocks: usize,
    random: &mut Random,
) -> Vec<String> {
    let mut words: Vec<&str> = dealt.words().collect();
    random.shuffle(&mut words);
    let drawn = add_up(&words, blocks).or_else(|| {
        let mut spare: Vec<&str> = common.words().filter(|word| !dealt.contains(word)).collect();
        random.shuffle(&mut spare);
        words.extend(spare);
        add_up(&words, blocks)
    });
    let mut drawn = drawn.unwrap_or_default();
    if !drawn.iter().any(|word| dealt.contains(word)) {
        drawn = hide_a_word(dealt, common, blocks, random).unwrap_or(drawn);
    }
    drawn.into_iter().map(Into::into).collect()
}

/// Two common words whose letters also spell a word of `dealt`. A word of six letters leaves no room
/// for a second word in a heap of eight, so it is hidden among the letters of two others.
fn hide_a_word<'a>(
    dealt: &WordList,
    common: &'a WordList,
    blocks: usize,
    random: &mut Random,
) -> Option<Vec<&'a str>> {
    let mut fitting: Vec<&str> = dealt.words().filter(|word| length(word) < blocks).collect();
    random.shuffle(&mut fitting);
    fitting.iter().cycle().take(DEAL_TRIES).find_map(|word| {
        let padding = common.pick(|bytes| random.below(bytes));
        let letters: String = word.chars().chain(padding.chars().cycle()).take(blocks).collect();
        let counts = LetterCounts::of(&letters);
        let made: Vec<&str> = common.made_from(&letters).collect();
        let mut pairs =
            made.iter().flat_map(|&first| made.iter().map(move |&last| vec![first, last]));
        pairs.find(|pair| LetterCounts::of(&pair.concat()) == counts)
    })
}
