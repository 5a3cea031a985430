//! The skill test: bots of different strengths play each Arcade game, which must tell them apart.

use std::fmt;

use jiff::{Timestamp, civil::date};

use super::{Day, Game};
use crate::engine::{GameId, Options, Rules, Run, Seed, Setup, stars_for};

pub const SEEDS: u64 = 200;
pub const DAY: Day = Day { today: date(2026, 3, 14), salt: 0 };

/// The setup for `options` over the game's defaults.
pub fn setup(game: &Game, options: &[(&str, &str)]) -> Setup {
    let options = Options::defaults(game.specs()).overlaid(&options.iter().copied().collect());
    game.setup(&options, DAY).expect("the options are the game's own")
}

pub fn start<R: Rules>(setup: Setup) -> Run<R> {
    Run::start(GameId::new(Timestamp::UNIX_EPOCH), setup).expect("a setup can be dealt")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bot {
    Novice,
    Regular,
    Expert,
    /// Mashes keys, clicks everywhere or plays only three-letter words.
    Masher,
}

const BOTS: [Bot; 4] = [Bot::Novice, Bot::Regular, Bot::Expert, Bot::Masher];

/// How one game went.
#[derive(Clone, Copy)]
struct Played {
    score: u32,
    stars: u8,
    seconds: u32,
}

/// Each bot's games of one kind, in the order of their seeds.
pub struct Trial {
    name: &'static str,
    games: [Vec<Played>; 4],
}

impl Trial {
    /// `play` takes a bot through a whole game on a seed.
    pub fn run<R: Rules>(name: &'static str, play: impl Fn(Bot, Seed) -> Run<R>) -> Self {
        let one = |bot: Bot, seed: u64| {
            let run = play(bot, Seed(seed));
            let score = run.rules().outcome().expect("a bot plays to the end").score;
            let seconds = (run.record().clock / 1000) as u32;
            Played { score, stars: stars_for(score, run.rules().pars()), seconds }
        };
        Self { name, games: BOTS.map(|bot| (0..SEEDS).map(|seed| one(bot, seed)).collect()) }
    }

    fn median(&self, bot: Bot, figure: fn(&Played) -> u32) -> u32 {
        median(self.games[bot as usize].iter().map(figure))
    }

    /// How often the novice, the regular or the expert earns one, two or three stars, in percent.
    fn own_stars(&self, bot: Bot) -> usize {
        percent(self.games[bot as usize].iter().filter(|game| game.stars == bot as u8 + 1))
    }

    /// How often the regular beats the novice on the same seed, in percent.
    fn regular_wins(&self) -> usize {
        let [novice, regular, ..] = &self.games;
        percent(novice.iter().zip(regular).filter(|(novice, regular)| regular.score > novice.score))
    }

    fn rewards_skill(&self) -> bool {
        let [novice, _, expert, masher] = BOTS.map(|bot| self.median(bot, |game| game.score));
        expert >= 3 * novice
            && masher <= novice
            && self.regular_wins() >= 90
            && BOTS[..3].iter().all(|&bot| self.own_stars(bot) > 50)
    }
}

pub fn median<T: Ord + Copy>(figures: impl Iterator<Item = T>) -> T {
    let mut figures: Vec<T> = figures.collect();
    figures.sort_unstable();
    figures[figures.len() / 2]
}

/// The share of all seeds that `games` make up.
fn percent(games: impl Iterator) -> usize {
    games.count() * 100 / SEEDS as usize
}

const HEADING: &str = "\
| Game | Novice | Regular | Expert | Masher | Regular beats novice | Earn 1, 2, 3 stars | Seconds |
| --- | --- | --- | --- | --- | --- | --- | --- |";

/// What the skill test found.
pub struct SkillReport {
    /// The figures in Markdown, as `docs/skill.md` gives them.
    pub tables: String,
    /// Whether every game rewards skill.
    pub passes: bool,
}

pub fn report(trials: &[Trial]) -> SkillReport {
    let tables = trials.iter().fold(HEADING.to_owned(), |table, trial| format!("{table}\n{trial}"));
    SkillReport { tables, passes: trials.iter().all(Trial::rewards_skill) }
}

impl fmt::Display for Trial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "| {} ", self.name)?;
        for bot in BOTS {
            write!(f, "| {} ", self.median(bot, |game| game.score))?;
        }
        let [one, two, three] = [0, 1, 2].map(|bot| self.own_stars(BOTS[bot]));
        let [a, b, c] = [0, 1, 2].map(|bot| self.median(BOTS[bot], |game| game.seconds));
        write!(f, "| {}% | {one}%, {two}%, {three}% | {a}, {b}, {c} |", self.regular_wins())
    }
}
