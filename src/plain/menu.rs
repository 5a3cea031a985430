//! The menu in words, and how a line names a game and its options.

use super::{lobby, typed::Refusal};
use crate::{
    engine::{Kind, Options},
    game::Game,
    games,
};

pub const CHOICES: &str = "Type a game's number or name, with any options after it, as in jumble arcade or numble practice.";
const PAGES: &str =
    "You can also type today, calendar, scores, medals, settings, look, help or quit.";
const DEFAULT: &str =
    "Type plain on to start in plain play every time, and plain off to undo that.";

pub fn games(is_hosted: bool) -> Vec<String> {
    let hosted = if is_hosted { " lobby, leaders," } else { "" };
    let mut lines = vec![format!("Blockcade. Type a game's number, today,{hosted} help or quit.")];
    for (number, game) in (1..).zip(games::ALL) {
        let remark = if game.has_words() { "" } else { ", needs a screen" };
        lines.push(format!("{number}. {}{remark}", game.title));
    }
    lines
}

/// `choices` says what can be typed on this page alone.
pub fn help(choices: &str, is_hosted: bool) -> Vec<String> {
    let hosted = [
        "Type lobby for who is on, and leaders for the shared boards. In the menu, name and a name changes yours.",
        lobby::COMMANDS,
    ];
    let lines = [choices, PAGES].into_iter().chain(hosted.into_iter().filter(|_| is_hosted));
    lines.chain([DEFAULT]).map(Into::into).collect()
}

pub fn not_understood(choices: &str) -> Refusal {
    format!("Not understood. {choices}\n{PAGES}").into()
}

/// The game with this number or name. `shift` and `shape shift` both name Shape Shift.
pub fn find(name: &str) -> Option<&'static Game> {
    let name = name.replace(' ', "-");
    let is_named = |(number, game): &(usize, &&Game)| {
        name.parse() == Ok(*number) || game.id == name || game.id.ends_with(&format!("-{name}"))
    };
    (1..).zip(games::ALL).find(is_named).map(|(_, game)| *game)
}

/// A game, and the flags that follow it by their names or values.
pub fn choose(line: &str) -> Result<(&'static Game, Options), Refusal> {
    let line = line.replace("shape ", "shape-");
    let mut words = line.split(' ').map(|word| word.trim_start_matches('-'));
    let game = words.next().and_then(find).ok_or_else(|| not_understood(CHOICES))?;
    let choices = || {
        game.flags().flat_map(|spec| match spec.kind {
            Kind::Switch => vec![(spec.name, spec.name, "true")],
            Kind::Choice(values) => values.iter().map(|&value| (value, spec.name, value)).collect(),
            _ => Vec::new(),
        })
    };
    let mut given = Options::default();
    for word in words {
        let Some((_, name, value)) = choices().find(|(known, ..)| *known == word) else {
            let known: Vec<_> = choices().map(|(word, ..)| word).collect();
            return Err(format!("After {} you can type: {}.", game.id, known.join(", ")).into());
        };
        given.set(name, value);
    }
    game.check_flags(&given)?;
    Ok((game, given))
}
