//! The Tower's part of the skill test: vocabulary and choices must both matter, and no charm may
//! be always right or never.

use super::{
    bots::{Climber, Picks},
    charms::{CHARMS, Charm},
    climb::{Climb, Phase},
    floors::Ascent,
    offer::Offer,
    search,
};
use crate::{
    engine::Seed,
    game::skill::{SEEDS, SkillReport, median},
    games::jumble::language::Language,
};

const HEADING: &str = "\
| Bot | Floors cleared | Clears three | Wins | Total |
| --- | --- | --- | --- | --- |";

/// One bot's runs, seed by seed.
pub struct Runs(pub Vec<Climb>);

impl Runs {
    pub fn of(climber: Climber, starts: &[Climb]) -> Self {
        Self(starts.iter().map(|start| climber.climb(start.clone())).collect())
    }

    pub fn median(&self, figure: fn(&Climb) -> usize) -> usize {
        median(self.0.iter().map(figure))
    }

    fn wins(&self) -> impl Iterator<Item = &Climb> {
        self.0.iter().filter(|run| run.phase == Phase::Won)
    }

    fn percent(&self, test: impl Fn(&Climb) -> bool) -> f32 {
        self.0.iter().filter(|run| test(run)).count() as f32 * 100.0 / self.0.len() as f32
    }

    fn win_percent(&self) -> f32 {
        self.percent(|run| run.phase == Phase::Won)
    }
}

/// The first floor of each of the first `seeds` runs.
pub fn starts(seeds: u64, ascent: Ascent) -> Vec<Climb> {
    let language = Language::english();
    let start = |seed| {
        Climb::new(seed, ascent, search::deal(seed, ascent, &language), language.alphabet.clone())
    };
    (0..seeds).map(Seed).map(start).collect()
}

pub fn report() -> SkillReport {
    let starts = starts(SEEDS, Ascent::FIRST);
    let bots = [
        ("Three and four letters only", Climber::SHORT_WORDS),
        ("Novice", Climber::NOVICE),
        ("Regular", Climber::REGULAR),
        ("Expert", Climber::EXPERT),
        ("Expert, choosing at random", Climber { picks: Picks::Random, ..Climber::EXPERT }),
        ("Expert, with no charms", Climber { picks: Picks::Nothing, ..Climber::EXPERT }),
    ];
    let all = bots.map(|(_, climber)| Runs::of(climber, &starts));
    let [short, novice, regular, expert, random, _] = &all;

    let mut report = vec![HEADING.to_owned()];
    for ((name, _), runs) in bots.iter().zip(&all) {
        let floors = runs.median(Climb::cleared);
        let three = runs.percent(|run| run.cleared() >= 3);
        let total = runs.median(|run| run.total() as usize);
        let wins = runs.win_percent();
        report.push(format!("| {name} | {floors} | {three}% | {wins}% | {total} |"));
    }
    let wins = expert.wins().count();
    let wins_with = |charm: &'static Charm| {
        expert.wins().filter(|run| run.taken.contains(&Offer::Charm(charm))).count()
    };
    let mut shares: Vec<_> = CHARMS.iter().map(|charm| (wins_with(charm), charm.name)).collect();
    shares.sort_unstable();
    let (fewest, rarest) = shares[0];
    let (most, commonest) = shares[shares.len() - 1];
    report.push(format!(
        "\nOf the expert's {wins} wins, {commonest} is in the most ({most}) and {rarest} in the fewest ({fewest})."
    ));
    let wins_on = |ascent| {
        let runs = Runs::of(Climber::EXPERT, &self::starts(SEEDS / 2, ascent));
        format!("{}%", runs.win_percent())
    };
    let harder: Vec<String> = Ascent::all().skip(1).map(wins_on).collect();
    report.push(format!("On ascents 2 to 5 the expert wins {}.", harder.join(", ")));

    let passes = novice.median(Climb::cleared) >= 3
        && novice.win_percent() < 5.0
        && (10.0..=30.0).contains(&regular.win_percent())
        && (55.0..=80.0).contains(&expert.win_percent())
        && random.win_percent() <= 0.6 * expert.win_percent()
        && fewest > 0
        && most * 100 <= wins * 60
        && short.median(Climb::cleared) <= novice.median(Climb::cleared)
        && short.win_percent() <= novice.win_percent();
    SkillReport { tables: report.join("\n"), passes }
}
