//! One level's blocks, and what has become of them.

use std::{cmp::Reverse, sync::Arc};

use super::{
    deal::Heap,
    language::{
        LONGEST_DEALT_WORD, Language, Remaining, SHORTEST_WORD, is_vowel, length, without_accent,
    },
    level::Level,
    rule_set::{Bonus, Pay, RuleSet},
};
use crate::engine::{Impossible, stars_for};

/// A word that has scored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlayedWord {
    pub word: String,
    pub blocks: Vec<usize>,
    pub pay: Pay,
    /// What the heap could still make after it.
    remaining: Remaining,
}

/// A word that the heap holds, and how many of its letters have been paid for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub word: String,
    pub shown: usize,
}

/// A key to sort letters by. No blocklisted word has its letters in this order.
pub fn consonants_first(letter: char) -> (bool, char) {
    (is_vowel(letter), letter)
}

#[derive(Debug, PartialEq, Eq)]
pub struct Stage {
    pub level: Level,
    pub rule_set: &'static RuleSet,
    pub language: Arc<Language>,
    pub heap: Heap,
    pub board: Vec<usize>,
    pub played: Vec<PlayedWord>,
    pub shuffles: u64,
    pub clue: Option<Clue>,
    pub spent_on_hints: u32,
    pub bonus: Bonus,
}

impl Stage {
    pub fn new(
        level: Level,
        rule_set: &'static RuleSet,
        language: Arc<Language>,
        heap: Heap,
    ) -> Result<Self, Impossible> {
        heap.check(level, rule_set, &language.alphabet)?;
        Ok(Self {
            level,
            rule_set,
            language,
            heap,
            board: Vec::new(),
            played: Vec::new(),
            shuffles: 0,
            clue: None,
            spent_on_hints: 0,
            bonus: Bonus::default(),
        })
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.played.iter().map(|played| played.word.as_str())
    }

    /// The blocks that no word has used, whether in the heap or on the board.
    pub fn unused(&self) -> Vec<usize> {
        (0..self.level.blocks()).filter(|&block| self.is_unused(block)).collect()
    }

    fn is_unused(&self, block: usize) -> bool {
        block < self.level.blocks() && self.played.iter().all(|word| !word.blocks.contains(&block))
    }

    pub fn is_cleared(&self) -> bool {
        self.unused().is_empty()
    }

    pub fn remaining(&self) -> Remaining {
        self.played.last().map_or(Remaining::Common, |last| last.remaining)
    }

    pub fn paid_by_words(&self) -> u32 {
        self.played.iter().map(|played| played.pay.total()).sum()
    }

    /// Everything but the cost of hints.
    pub fn earned(&self) -> u32 {
        self.paid_by_words() + self.bonus.clear + self.bonus.time
    }

    pub fn score(&self) -> u32 {
        self.earned().saturating_sub(self.spent_on_hints)
    }

    /// The stars that this heap alone would earn.
    pub fn stars(&self) -> u8 {
        stars_for(self.score(), self.rule_set.pars(self.letter_points()))
    }

    /// The points of all its letters.
    pub fn letter_points(&self) -> u32 {
        self.language.alphabet.word_points(&self.heap.letters)
    }

    /// Whether the level counts towards winning. One that was ended early counts once half its
    /// blocks are used.
    pub fn is_beaten(&self) -> bool {
        self.remaining() != Remaining::Common || 2 * self.unused().len() <= self.level.blocks()
    }

    pub fn is_in_heap(&self, block: usize) -> bool {
        self.is_unused(block) && !self.board.contains(&block)
    }

    /// The letters that no word has used, those on the board among them.
    pub fn unused_letters(&self) -> String {
        self.heap.spell(&self.unused())
    }

    /// The gold block, until a word has used it.
    pub fn gold(&self) -> Option<usize> {
        self.heap.gold.filter(|&block| self.is_unused(block))
    }

    /// The first of `blocks` that bears `letter`, unless the gold one does.
    pub fn pick(&self, letter: char, blocks: impl Iterator<Item = usize>) -> Option<usize> {
        let bearing = blocks.filter(|&block| self.heap.letter(block) == letter);
        bearing.min_by_key(|&block| Some(block) != self.heap.gold)
    }

    /// The unused blocks that spell `word`, or the first letter that is missing.
    pub fn blocks_for(&self, word: &str) -> Result<Vec<usize>, char> {
        let unused = self.unused();
        let mut blocks = Vec::new();
        for letter in word.chars() {
            let free = unused.iter().copied().filter(|block| !blocks.contains(block));
            blocks.push(self.pick(letter, free).ok_or(letter)?);
        }
        Ok(blocks)
    }

    /// The blocks that spell `word`, if the board does or differs from it only in its accents.
    pub fn board_as(&self, word: &str) -> Option<Vec<usize>> {
        let spelt = self.heap.spell(&self.board);
        if spelt == word {
            return Some(self.board.clone());
        }
        let is_alike = spelt.chars().map(without_accent).eq(word.chars().map(without_accent));
        self.blocks_for(word).ok().filter(|_| is_alike)
    }

    /// The blocks that submitting the board would play, if it spells a word that counts.
    pub fn playable(&self) -> Option<Vec<usize>> {
        let word = self.language.respell(&self.heap.spell(&self.board), &self.unused_letters())?;
        self.board_as(&word)
    }

    /// The letters that would be left after `blocks` were played.
    pub fn letters_after(&self, blocks: &[usize]) -> String {
        let rest = self.unused().into_iter().filter(|block| !blocks.contains(block));
        rest.map(|block| self.heap.letter(block)).collect()
    }

    pub fn pay(&self, blocks: &[usize]) -> Pay {
        let gold = self.heap.gold.is_some_and(|gold| blocks.contains(&gold));
        self.rule_set.pay(&self.heap.spell(blocks), gold, &self.language.alphabet)
    }

    /// The most that `word` can pay with the unused blocks.
    pub fn best_pay(&self, word: &str) -> u32 {
        self.pay_with(word, self.gold())
    }

    /// What `word` pays if it uses the block `gold` wherever it can.
    pub fn pay_with(&self, word: &str, gold: Option<usize>) -> u32 {
        let gold = gold.is_some_and(|gold| word.contains(self.heap.letter(gold)));
        self.rule_set.pay(word, gold, &self.language.alphabet).total()
    }

    /// The unused blocks, in an order that cannot spell a blocklisted word.
    pub fn leftovers(&self) -> Vec<usize> {
        let mut blocks = self.unused();
        blocks.sort_by_key(|&block| consonants_first(self.heap.letter(block)));
        blocks
    }

    /// Scores `blocks` and clears the board.
    pub fn play(&mut self, blocks: Vec<usize>, remaining: Remaining) -> PlayedWord {
        self.board.clear();
        let played = PlayedWord {
            word: self.heap.spell(&blocks),
            pay: self.pay(&blocks),
            blocks,
            remaining,
        };
        self.played.push(played.clone());
        let still_holds = |clue: &Clue| clue.word != played.word && self.can_spell(&clue.word);
        self.clue = self.clue.clone().filter(still_holds);
        played
    }

    /// The word of the next hint: the one under way, or the common word that pays best among
    /// those short enough to be guessed from their start.
    pub fn word_to_hint(&self) -> Option<String> {
        if let Some(clue) = &self.clue {
            return (clue.shown < length(&clue.word)).then(|| clue.word.clone());
        }
        let made = self.language.common.made_from(&self.unused_letters());
        let guessable = made.filter(|word| length(word) <= LONGEST_DEALT_WORD);
        guessable.min_by_key(|word| Reverse(self.best_pay(word))).map(Into::into)
    }

    /// Each letter costs its share of the word, so a word that hints spell out pays nothing.
    pub fn hint_price(&self, word: &str) -> u32 {
        self.best_pay(word).div_ceil(length(word) as u32)
    }

    /// Shows one more letter of `word`, and returns what that cost.
    pub fn hint(&mut self, word: &str) -> Option<u32> {
        let shown = match &self.clue {
            Some(clue) if clue.word == word && clue.shown < length(word) => clue.shown + 1,
            None if self.can_spell(word) => 1,
            _ => return None,
        };
        let price = self.hint_price(word);
        self.clue = Some(Clue { word: word.into(), shown });
        self.spent_on_hints += price;
        Some(price)
    }

    fn can_spell(&self, word: &str) -> bool {
        length(word) >= SHORTEST_WORD && self.blocks_for(word).is_ok()
    }
}
