//! Plain play: the pattern is one line, and so is the answer.

use super::{
    action::{Action, Event},
    round::AnswerPace,
    rules::{Phase, Shift},
    shape::{Places, Shape},
};
use crate::{
    engine::{Millis, counted},
    game::{NoMove, Words},
};

pub const WORDS: Words<Shift> = Words {
    help,
    look,
    read,
    tell,
    is_showing: |rules| !matches!(rules.phase, Phase::Turn(_) | Phase::Over(_)),
    ranked: false,
};

fn help(rules: &Shift) -> Vec<String> {
    let basics = [
        "Repeat the pattern on one line, by names, first letters or digits.",
        "1 is Square, 2 Circle, 3 Triangle, 4 Diamond.",
        "Each round adds a shape. A wrong answer costs one of three lives.",
    ];
    let extras = rules.options.rule_set().help.iter().copied();
    let unranked = ["This game is unranked, because the pattern stays on screen."];
    basics.into_iter().chain(extras).chain(unranked).map(String::from).collect()
}

fn look(rules: &Shift, _: Millis) -> Vec<String> {
    let score = rules.score();
    if let Phase::Over(_) = rules.phase {
        let rounds = counted(rules.cleared.len(), "round", "rounds");
        return vec![format!("Game over. Score {score}. You completed {rounds}.")];
    }
    let mut lines = turn(rules);
    lines.push(format!("Score {score}. Lives {}.{}", rules.lives, combo(rules)));
    lines
}

fn combo(rules: &Shift) -> String {
    if rules.combo > 1 { format!(" Combo {}.", rules.combo) } else { String::new() }
}

fn names(shapes: &[Shape]) -> String {
    shapes.iter().map(|shape| shape.name()).collect::<Vec<_>>().join(", ")
}

fn keys(places: Places) -> String {
    let keys = (1..).zip(places).map(|(digit, shape)| format!("{digit} {}", shape.name()));
    keys.collect::<Vec<_>>().join(", ")
}

/// All that the answer depends on.
fn turn(rules: &Shift) -> Vec<String> {
    let round = &rules.round;
    let twists = round.twists;
    let lines = [
        (twists.count() > 0).then(|| format!("Twist: {}", twists.instructions())),
        Some(format!("Round {}. Watch: {}.", round.number, names(&round.pattern))),
        twists.swap.map(|places| format!("The digits are now {}.", keys(places))),
        Some("Your turn.".into()),
    ];
    lines.into_iter().flatten().collect()
}

fn shapes_in(word: &str, places: Places) -> Option<Vec<Shape>> {
    if let Some(shape) = places.into_iter().find(|shape| shape.name().eq_ignore_ascii_case(word)) {
        return Some(vec![shape]);
    }
    let shape = |sign: char| match sign {
        '1'..='4' => Some(places[sign as usize - '1' as usize]),
        _ => places.into_iter().find(|shape| shape.name().starts_with(sign.to_ascii_uppercase())),
    };
    word.chars().map(shape).collect()
}

fn read(line: &str, rules: &Shift) -> Result<Vec<Action>, NoMove> {
    let Phase::Turn(matched) = rules.phase else {
        return Err("It is not your turn.".into());
    };
    let words = line.split([' ', '\t', ',', '.']).map(|word| shapes_in(word, rules.places()));
    let shapes = words.collect::<Option<Vec<_>>>().unwrap_or_default().concat();
    let needed = rules.round.answer().len();
    if shapes.is_empty() {
        return Err(format!("Type the shapes by name or digit: {}.", keys(rules.places())).into());
    }
    if shapes.len() != needed {
        let typed = counted(shapes.len(), "shape", "shapes");
        return Err(format!("That is {typed}, and the answer has {needed}. No life lost.").into());
    }
    // A game that comes from the full screen may be partway through its answer.
    Ok(shapes.into_iter().skip(matched).map(Action::Press).collect())
}

fn tell(event: &Event, rules: &Shift, _: Millis) -> Vec<String> {
    match *event {
        // The opening `look` gives the first turn.
        Event::YourTurn if rules.round.number > 1 || rules.round.missed => turn(rules),
        Event::Wrong(shape, before) => {
            let place = before + 1;
            let right = rules.round.answer()[before].name();
            let pressed = shape.name();
            vec![format!("Wrong: shape {place} was {right}, not {pressed}. Lives {}.", rules.lives)]
        }
        Event::RoundComplete(round) if rules.has_fuse() => {
            let verdict =
                if round.pace == AnswerPace::Quick { "Correct and quick" } else { "Correct" };
            let score = rules.score();
            vec![format!("{verdict}: {} points. Score {score}.{}", round.points, combo(rules))]
        }
        Event::RoundComplete(_) => vec![format!("Correct. Score {}.", rules.score())],
        _ => Vec::new(),
    }
}
