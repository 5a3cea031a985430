//! Bests, medals and the shared leaderboards in words.

use super::{
    menu,
    typed::{Answer, Refusal},
};
use crate::{
    engine::{Entry, TOP, counted},
    game::Game,
    games,
    multiplayer::SharedBoard,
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
            let Some(best) = board.top.first() else { continue };
            let label = game.label(&board.key);
            lines.push(format!("{}, {label}: best {}.", game.title, best.score));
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
    let count = counted(earned.len(), "medal", "medals");
    let mut lines = vec![format!("{count} earned, and {} to come.", to_come.len())];
    let share = |earning: &Earning| f64::from(earning.progress) / f64::from(earning.medal.goal);
    to_come.sort_by(|a, b| share(b).total_cmp(&share(a)));
    let shown = if wanted.is_some() { to_come.len() } else { FEW };
    lines.extend(earned.iter().chain(to_come.iter().take(shown)).map(describe));
    if wanted.is_none() {
        lines.push("For all of one game's, type medals and its name.".into());
    }
    Ok(lines)
}

/// One game's shared boards, or else today's stars and the streaks.
pub fn leaders(name: &str, player: &mut Player) -> Answer {
    player.update_shared_boards();
    let community = player
        .community()
        .ok_or("Leaders need a host or several players. Type scores for your own bests.")?;
    let Some(game) = named_game("leaders", name)? else {
        let mut lines: Vec<_> = community.daily_boards().iter().map(read_board).collect();
        lines.push("For a game's boards, type leaders and its name.".into());
        return Ok(lines);
    };
    let mut lines = Vec::new();
    for key in community.board_keys(game.id) {
        lines.push(format!("{}, {}.", game.title, game.label(&key)));
        lines.extend(community.game_boards(game.id, &key).iter().map(read_board));
    }
    if lines.is_empty() {
        lines.push(format!("Nobody has a result in {} yet.", game.title));
    }
    Ok(lines)
}

fn read_board(shared: &SharedBoard) -> String {
    let SharedBoard { heading, board, .. } = shared;
    if board.top.is_empty() {
        return format!("{heading}: nobody yet.");
    }
    let row = |(place, Entry { name, score, .. }, _): (u32, &Entry, bool)| {
        format!("{place}, {name} with {score}.")
    };
    let mut parts: Vec<_> = shared.rows(TOP).take(FEW).map(row).collect();
    parts.extend(shared.own_place().map(|place| format!("You are number {place}.")));
    format!("{heading}: {}", parts.join(" "))
}
