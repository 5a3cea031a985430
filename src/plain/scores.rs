//! Bests, medals and the shared leaderboards in words.

use super::{
    menu,
    typed::{Answer, Refusal},
};
use crate::{
    engine::{Leaderboard, counted},
    game::Game,
    games,
    multiplayer::{BoardId, Period},
    player::{
        Player,
        medals::{self, Earning},
    },
    store::ARCADE_STREAK,
};

/// How many of a list are read out, where all of it would take too long to hear.
const FEW: usize = 5;

pub fn bests(player: &mut Player) -> Vec<String> {
    let today = player.calendar.today();
    let scores = player.store.scores();
    let streak = scores.streak(ARCADE_STREAK, today);
    let mut lines = vec![format!("Streak {}, best {}.", streak.current, streak.best)];
    for game in games::ALL {
        for board in scores.boards.iter().filter(|board| board.game == game.id) {
            let label = game.label(&board.mode);
            lines.extend(
                board
                    .top
                    .first()
                    .map(|best| format!("{}, {label}: best {}.", game.title, best.score)),
            );
        }
    }
    let earned = medals::all(&mut player.store, today).into_iter().filter(Earning::is_earned);
    lines.extend(earned.map(|earning| describe(&earning)));
    lines
}

/// The game that follows `command`, if any does.
fn named_game(command: &str, name: &str) -> Result<Option<&'static Game>, Refusal> {
    match menu::find(name) {
        None if !name.is_empty() => {
            Err(format!("Type {command} alone, or with a game, as in {command} numble.").into())
        }
        found => Ok(found),
    }
}

fn describe(earning: &Earning) -> String {
    let Earning { game, medal, progress } = earning;
    if earning.is_earned() {
        return format!("Medal: {}.", medal.name);
    }
    let game = game.map(|game| format!(", in {}", game.title)).unwrap_or_default();
    format!("To come: {}{game}. {}. {progress} of {}.", medal.name, medal.task, medal.goal)
}

/// All of one game's medals, or else the earned ones and the nearest of those to come.
pub fn medals(name: &str, player: &mut Player) -> Answer {
    let wanted = named_game("medals", name)?;
    let is_wanted = |earning: &Earning| match wanted {
        Some(wanted) => earning.game.is_some_and(|game| game.id == wanted.id),
        None => earning.is_earned() || earning.game.is_none_or(Game::has_words),
    };
    let all = medals::all(&mut player.store, player.calendar.today());
    let (earned, mut to_come): (Vec<_>, Vec<_>) =
        all.into_iter().filter(is_wanted).partition(Earning::is_earned);
    let mut lines = vec![format!(
        "{} earned, and {} to come.",
        counted(earned.len(), "medal", "medals"),
        to_come.len()
    )];
    let share = |earning: &Earning| f64::from(earning.progress) / f64::from(earning.medal.goal);
    to_come.sort_by(|a, b| share(b).total_cmp(&share(a)));
    if wanted.is_none() {
        to_come.truncate(FEW);
    }
    lines.extend(earned.iter().chain(&to_come).map(describe));
    lines.extend(
        wanted.is_none().then(|| "For all of one game's, type medals and its name.".into()),
    );
    Ok(lines)
}

/// One game's shared boards, or else today's stars and the streaks.
pub fn leaders(name: &str, player: &mut Player) -> Answer {
    player.update_shared_boards();
    let community = player
        .community()
        .ok_or("Leaders need a host or several players. Type scores for your own bests.")?;
    let board = |id: &BoardId, period| community.leaderboard(id, period).board;
    let Some(game) = named_game("leaders", name)? else {
        return Ok(vec![
            read_board("Today's stars", &board(&BoardId::Dailies, Period::Today), true),
            read_board("Streaks", &board(&BoardId::Streaks, Period::Today), true),
            "For a game's boards, type leaders and its name.".into(),
        ]);
    };
    let mut lines = Vec::new();
    for mode in community.modes(game.id) {
        lines.push(format!("{}, {}.", game.title, game.label(&mode)));
        let id = BoardId::of(game.id, &mode);
        lines.extend(
            Period::ALL.map(|period| read_board(period.name(), &board(&id, period), false)),
        );
    }
    if lines.is_empty() {
        lines.push(format!("Nobody has a result in {} yet.", game.title));
    }
    Ok(lines)
}

/// Equals share a place on a board that has no times to part them by.
fn read_board(heading: &str, board: &Leaderboard, shares_places: bool) -> String {
    if board.top.is_empty() {
        return format!("{heading}: nobody yet.");
    }
    let place = |score, rank| if shares_places { board.shared_rank(score, rank) } else { rank };
    let top = (1..).zip(&board.top).take(FEW);
    let top: Vec<_> = top
        .map(|(rank, entry)| {
            format!("{}, {} with {}.", place(entry.score, rank), entry.name, entry.score)
        })
        .collect();
    let own = board.own.as_ref().map(|(placing, own)| {
        format!(" You are number {} of {}.", place(own.score, placing.rank), placing.of)
    });
    format!("{heading}: {}{}", top.join(" "), own.unwrap_or_default())
}
