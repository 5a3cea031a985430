//! The menu and Today in words.

use crate::{
    engine::{Kind, Options, counted},
    game::Game,
    games,
    player::{
        Player, Settings, medals,
        today::{Dailies, PuzzleState},
    },
    store::ARCADE,
};

fn listed(number: usize, game: &Game, state: &str) -> String {
    format!(
        "{number}. {}{state}{}",
        game.title,
        if game.has_words() { "" } else { ", needs a screen" }
    )
}

pub fn games() -> Vec<String> {
    let games = (1..).zip(games::ALL).map(|(number, game)| listed(number, game, ""));
    ["Blockcade. Type a game's number, today, help or quit.".into()]
        .into_iter()
        .chain(games)
        .collect()
}

pub fn dailies(dailies: &Dailies) -> Vec<String> {
    let (done, count) = (dailies.done(), dailies.puzzles.len());
    let heading = format!(
        "Dailies of {}: {done} of {count} played. Streak {}. Type a number to play.",
        dailies.date, dailies.streak.current
    );
    let puzzles = (1..).zip(&dailies.puzzles).map(|(number, puzzle)| match &puzzle.stage {
        PuzzleState::Waiting => listed(number, puzzle.game, ", waiting"),
        PuzzleState::InProgress => listed(number, puzzle.game, ", in progress"),
        PuzzleState::Done(daily) => format!(
            "{number}. {}, done, {}",
            puzzle.game.title,
            counted(daily.stars.into(), "star", "stars")
        ),
    });
    [heading].into_iter().chain(puzzles).collect()
}

/// What can be typed.
fn choices(in_today: bool) -> [&'static str; 2] {
    let own = if in_today {
        "Type a number to play that daily, share for the day's card, or menu."
    } else {
        "Type a game's number or name, with any options after it, as in jumble arcade or numble practice."
    };
    [own, "You can also type today, scores, look, help or quit."]
}

pub fn help(in_today: bool) -> Vec<String> {
    let default = "Type plain on to start in plain play every time, and plain off to undo that.";
    choices(in_today).into_iter().chain([default]).map(Into::into).collect()
}

pub fn scores(player: &mut Player) -> Vec<String> {
    let (today, scores) = (player.calendar.today(), player.store.scores());
    let streak = scores.streak(ARCADE, today);
    let mut lines = vec![format!("Streak {}, best {}.", streak.current, streak.best)];
    for game in games::ALL {
        let boards = scores.boards.iter().filter(|board| board.game == game.id);
        lines.extend(boards.filter_map(|board| {
            Some(format!(
                "{}, {}: best {}.",
                game.title,
                game.label(&board.mode),
                board.top.first()?.score
            ))
        }));
    }
    let earned =
        medals::all(&mut player.store, today).into_iter().filter(medals::Earning::is_earned);
    lines.extend(earned.map(|earning| format!("Medal: {}.", earning.medal.name)));
    lines
}

/// A game by its number or name, and any options by their names or values.
pub fn read(
    line: &str,
    dailies: Option<&Dailies>,
    settings: &Settings,
) -> Result<(&'static Game, Options), String> {
    let line = line.replace("shape ", "shape-");
    let mut words = line.split_whitespace().map(|word| word.trim_start_matches('-'));
    let first = words.next().unwrap_or_default();
    let is_named = |(index, game): &(usize, &Game)| {
        first.parse() == Ok(index + 1)
            || game.id == first
            || game.id.ends_with(&format!("-{first}"))
    };
    let unknown = || format!("Not understood. {}", choices(dailies.is_some()).join("\n"));
    if let Some(dailies) = dailies {
        let (index, game) = dailies
            .puzzles
            .iter()
            .map(|puzzle| puzzle.game)
            .enumerate()
            .find(is_named)
            .ok_or_else(unknown)?;
        return Ok((game, dailies.puzzles[index].options.clone()));
    }
    let (_, game) = games::ALL.iter().copied().enumerate().find(is_named).ok_or_else(unknown)?;
    let given = options(game, words)?;
    Ok((game, settings.options(game, &given)))
}

fn options<'a>(game: &Game, words: impl Iterator<Item = &'a str>) -> Result<Options, String> {
    let choices = || {
        game.flags().flat_map(|spec| match spec.kind {
            Kind::Switch => vec![(spec.name, spec.name, "true")],
            Kind::Choice(values) => values.iter().map(|&value| (value, spec.name, value)).collect(),
            _ => Vec::new(),
        })
    };
    let option = |word: &str| {
        let known = || choices().map(|(word, ..)| word).collect::<Vec<_>>().join(", ");
        let found = choices().find(|(known, ..)| *known == word);
        found
            .map(|(_, name, value)| (name, value))
            .ok_or_else(|| format!("After {} you can type: {}.", game.id, known()))
    };
    let given: Options = words.map(option).collect::<Result<_, _>>()?;
    game.check_flags(&given)?;
    Ok(given)
}
