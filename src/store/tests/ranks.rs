//! Which attempt at a puzzle is ranked, what keeps a streak, and what makes two games one.

use super::*;
use crate::engine::{Recurrence, Seed};

/// An attempt at the daily of 1 March that finished at `second`.
fn attempt(second: i64, won: bool) -> Record {
    let mut record = daily(1, won);
    record.result.as_mut().unwrap().finished_at = Timestamp::from_second(second).unwrap();
    record
}

/// Stores `games` in both orders, one by one and together, and checks each result.
fn in_any_order(games: &[Record], check: impl Fn(&mut Store)) {
    for order in [games.to_vec(), games.iter().rev().cloned().collect()] {
        let (_folder, mut store) = store_of(&order);
        check(&mut store);
        let (_folder, mut store) = store_with(&[]);
        import(&mut store, order);
        check(&mut store);
    }
}

fn ranks(store: &mut Store, games: &[Record]) -> Vec<bool> {
    games.iter().map(|game| store.is_ranked(game)).collect()
}

#[test]
fn the_first_attempt_is_ranked_and_any_star_keeps_the_players_own_streak() {
    let games = [attempt(1, false), attempt(2, true)];
    in_any_order(&games, |store| {
        assert_eq!(ranks(store, &games), [true, false]);
        assert_eq!((top(store), store.scores().boards[0].played), (vec![], 1));
        assert!(store.game(sample::GAME).feats.is_empty());
        assert_eq!(streak(store, 1).current, 1);
        assert_eq!(store.scores().streak(RANKED_STREAK, date(2026, 3, 1)).current, 0);
        assert_eq!(store.played_daily(&games[1].setup).unwrap().as_ref(), Some(&games[0]));
        assert_eq!(store.record(sample::GAME, &games[1].id).unwrap(), games[1]);
    });
}

#[test]
fn a_hosts_daily_is_another_puzzle() {
    let local = attempt(2, true);
    let mut hosted = attempt(1, true);
    hosted.setup.seed = Seed(7);
    let (_folder, mut store) = store_with(&[]);
    import(&mut store, [hosted.clone()]);
    assert_eq!(store.played_daily(&local.setup).unwrap(), None);
    let games = [hosted, local];
    in_any_order(&games, |store| assert_eq!(ranks(store, &games), [true, true]));
}

#[test]
fn a_daily_that_lost_its_rank_keeps_the_streak_and_is_still_the_first_attempt() {
    let mut by_ear = attempt(1, true);
    by_ear.setup.ranked = false;
    by_ear.actions.insert(0, "0 unrank".into());
    let games = [by_ear, attempt(2, false)];
    in_any_order(&games, |store| {
        assert_eq!(ranks(store, &games), [false, false]);
        assert_eq!(streak(store, 1).current, 1);
    });
}

#[test]
fn practice_is_never_ranked_and_keeps_no_streak() {
    let mut games = [attempt(1, true), attempt(2, true)];
    for game in &mut games {
        game.setup.ranked = false;
        game.setup.practice = true;
    }
    in_any_order(&games, |store| {
        assert_eq!((ranks(store, &games), streak(store, 1).best), (vec![false, false], 0));
    });
}

#[test]
fn what_format_2_stored_of_rank_is_worked_out_again() {
    for stored in [[false, false], [false, true], [true, false]] {
        let mut games = [attempt(1, true), attempt(2, true)];
        games.iter_mut().zip(stored).for_each(|(game, ranked)| game.setup.ranked = ranked);
        in_any_order(&games, |store| {
            assert_eq!((ranks(store, &games), streak(store, 1).best), (vec![true, false], 1));
        });
    }
}

#[test]
fn a_weekly_puzzle_is_played_once_and_is_no_daily() {
    let mut games = [attempt(1, true), attempt(2, true)];
    for game in &mut games {
        game.setup.recurrence = Recurrence::Weekly;
    }
    in_any_order(&games, |store| {
        assert_eq!((ranks(store, &games), streak(store, 1).best), (vec![true, false], 0));
        assert_eq!((store.dailies(date(2026, 3, 1)), store.scores().best_day), (vec![], [0, 0]));
    });
}

/// A win and a later loss under one id, as format 2 stored them.
fn two_endings() -> [Record; 2] {
    let win = attempt(1, true);
    [win.clone(), Record { id: win.id, ..attempt(2, false) }]
}

#[track_caller]
fn assert_has_both_endings(store: &mut Store) {
    let games = records(store);
    let mut wins: Vec<bool> =
        games.iter().map(|it| it.result.as_ref().unwrap().outcome.won).collect();
    wins.sort_unstable();
    assert_eq!((wins, store.scores().games), (vec![false, true], 2));
    assert!(games.iter().all(|game| store.record(sample::GAME, &game.id).unwrap() == *game));
    assert_eq!((top(store), streak(store, 1).current), (vec![1], 1));
}

#[test]
fn two_endings_of_one_save_are_two_games_however_often_they_are_exchanged() {
    let endings = two_endings();
    in_any_order(&endings, |store| {
        assert_has_both_endings(store);
        let (_folder, mut other) = store_with(&[]);
        import(&mut other, endings.clone());
        assert_eq!(import(store, records(&mut other)), 0);
        assert_has_both_endings(store);
    });
}

#[test]
fn an_ending_that_is_only_in_a_conflict_copy_is_a_game() {
    let names = [
        "sample/ID (conflicted copy).toml",
        "sample/ID.sync-conflict-20260301.toml",
        "sample/ID.toml.conflict1",
        "sample (Ann's conflicted copy)/ID.toml",
    ];
    for name in names {
        let [win, loss] = two_endings();
        let (folder, _) = store_of(&[loss]);
        let copy = folder.path().join("history").join(name.replace("ID", &win.id.to_string()));
        write(&copy, &win).unwrap();
        assert_has_both_endings(&mut open(folder.path()));
        fs::remove_file(copy).unwrap();
        assert_has_both_endings(&mut open(folder.path()));
    }
}

#[test]
fn a_score_of_0_is_counted_and_enters_no_board() {
    let (_folder, mut store) = store_with(&[0, 3]);
    let [nothing, some] = [0, 2].map(sample::finished);
    import(&mut store, [nothing.clone(), some.clone()]);
    assert_eq!((top(&store), store.scores().boards[0].played), (vec![3, 2], 4));
    assert_eq!(store.placing(&nothing), None);
    assert_eq!(store.placing(&some), Some(Placing { rank: 2, of: 2 }));
}
