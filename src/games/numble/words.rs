//! Numble as lines of text. Digits are spaced, or a screen reader would say them as one number.

use super::{
    action::{Action, DigitMark, Move},
    coach::{Coaching, Remark},
    code::{Code, Try, digit_of},
    rules::{Event, Numble, Refusal, Seat},
};
use crate::{
    engine::{Millis, Rules, clock, counted},
    game::{NoMove, Words},
    ui::Keyboard,
};

pub const WORDS: Words<Numble> =
    Words { help, look, read, tell, is_showing: |_| false, ranked: true };

const COMMANDS: &str = "tries, out, certain, clear or help";
const NEEDS_SCREEN: &str = "The duel needs a screen. Play it without --plain.";

fn spaced(digits: impl Iterator<Item = u8>) -> String {
    digits.map(|digit| digit.to_string()).collect::<Vec<_>>().join(" ")
}

fn tries_left(seat: &Seat) -> String {
    format!("{} left.", counted(seat.tries_left(), "try", "tries"))
}

fn help(rules: &Numble) -> Vec<String> {
    if rules.is_duel() {
        return vec![NEEDS_SCREEN.into()];
    }
    let length = rules.options.length;
    let limit = rules.seats[0].limit();
    let mut lines = vec![
        format!(
            "Find the secret of {length} different digits in {limit} tries. It may start with 0."
        ),
        format!("Type any {length} digits to guess."),
        "The answer counts digits that are correct, misplaced and wrong. It never says which."
            .into(),
        "Type tries to hear your guesses, and coach after the game.".into(),
        "To keep notes, type out, certain or clear, then digits.".into(),
    ];
    if rules.options.strict {
        lines.push("Strict: a guess must fit every earlier clue.".into());
    }
    lines
}

fn look(rules: &Numble, now: Millis) -> Vec<String> {
    let seat = &rules.seats[0];
    let time = clock(rules.elapsed(now));
    if rules.is_duel() {
        return vec![NEEDS_SCREEN.into()];
    }
    let Some(outcome) = rules.outcome() else {
        let mut lines =
            vec![format!("Try {} of {}. Time {time}.", seat.tries.len() + 1, seat.limit())];
        lines.extend(seat.tries.last().map(|&last| answer(last)));
        lines.extend(notes(seat));
        return lines;
    };
    let mut lines = vec![if outcome.won {
        let tries = counted(seat.tries.len(), "try", "tries");
        format!("Solved in {tries}. Score {}. Time {time}.", outcome.score)
    } else {
        "Not solved. Score 0.".into()
    }];
    if rules.may_reveal() {
        lines.push(format!("The secret was {}.", spaced(seat.secret.digits())));
        lines.push("Type coach for your skill and luck on each try.".into());
    }
    lines
}

fn answer(tried: Try) -> String {
    format!("{}: {}", tried.guess, tried.phrases().join(", "))
}

fn numbered(number: usize, tried: Try) -> String {
    format!("Try {number} was {}: {}.", spaced(tried.guess.digits()), tried.phrases().join(", "))
}

fn notes(seat: &Seat) -> impl Iterator<Item = String> {
    let labels = [(DigitMark::RuledOut, "Ruled out"), (DigitMark::Certain, "Certain")];
    labels.into_iter().filter_map(|(mark, label)| {
        let digits = spaced((0..10).filter(|&digit| seat.marks[usize::from(digit)] == mark));
        (!digits.is_empty()).then(|| format!("{label}: {digits}."))
    })
}

/// The digits of a text that holds nothing else but spaces.
fn digits_in(text: &str) -> Option<Vec<u8>> {
    let digit = |typed| digit_of(Keyboard::default().digit(typed).unwrap_or(typed));
    let digits: Option<Vec<u8>> = text.split_whitespace().flat_map(str::chars).map(digit).collect();
    digits.filter(|digits| !digits.is_empty())
}

fn read(line: &str, rules: &Numble) -> Result<Vec<Action>, NoMove> {
    let seat = &rules.seats[0];
    let length = rules.options.length;
    let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
    let moves = match word {
        _ if rules.is_duel() => return Err(NEEDS_SCREEN.into()),
        "tries" | "coach" if seat.tries.is_empty() => return Err("You have made no guess.".into()),
        "tries" => {
            let lines = (1..).zip(&seat.tries).map(|(number, &tried)| numbered(number, tried));
            return Err(lines.collect::<Vec<_>>().join("\n").into());
        }
        "coach" if rules.may_reveal() => return Err(coaching(seat).into()),
        "coach" => return Err("The coach speaks once the secret is known.".into()),
        _ if rules.ended_at.is_some() => {
            return Err("The game is over. Type tries, coach, again or help.".into());
        }
        "out" => marked(rest, DigitMark::RuledOut, seat)?,
        "certain" => marked(rest, DigitMark::Certain, seat)?,
        "clear" => marked(rest, DigitMark::Open, seat)?,
        _ => match digits_in(line) {
            Some(digits) if digits.len() == length => vec![Move::Guess(Code::from_iter(digits))],
            Some(digits) => {
                let fault = if digits.len() < length { "short" } else { "long" };
                return Err(format!("Too {fault}: a guess has {length} digits.").into());
            }
            None => return Err(format!("Type {length} digits, {COMMANDS}.").into()),
        },
    };
    Ok(moves.into_iter().map(|play| Action { seat: 0, play }).collect())
}

fn marked(text: &str, mark: DigitMark, seat: &Seat) -> Result<Vec<Move>, NoMove> {
    let mut digits = digits_in(text).ok_or("Name the digits too, as in out 7 9.")?;
    digits.retain(|&digit| seat.marks[usize::from(digit)] != mark);
    if digits.is_empty() {
        return Err("Your notes already say so.".into());
    }
    Ok(digits.into_iter().map(|digit| Move::Mark(digit, mark)).collect())
}

fn tell(event: &Event, rules: &Numble, at: Millis) -> Vec<String> {
    let seat = &rules.seats[0];
    match (*event, seat.tries.last()) {
        // The first tile stands for all three.
        (Event::Flipped, Some(&last)) if at == seat.tried_at => match rules.ended_at {
            Some(_) => vec![answer(last)],
            None => vec![answer(last), tries_left(seat)],
        },
        (Event::Refused { why: Refusal::Repeated(_, number), .. }, _) => {
            vec![format!("Already tried. {}", numbered(number, seat.tries[number - 1]))]
        }
        (Event::Refused { why: Refusal::Contradicts(_, number), .. }, _) => {
            vec![format!("That contradicts a clue. {}", numbered(number, seat.tries[number - 1]))]
        }
        (Event::Marked(digit, mark), _) => {
            vec![format!("{digit} {}.", ["cleared", "ruled out", "certain"][mark as usize])]
        }
        _ => Vec::new(),
    }
}

fn remarked(number: usize, remark: &Remark) -> String {
    let played = remark.played.guess;
    let advised = remark.advised.guess;
    let advice = if played == advised {
        String::new()
    } else {
        format!(" The coach would play {}.", spaced(advised.digits()))
    };
    format!(
        "Try {number} was {}, with {} possible. {}. {}.{advice}",
        spaced(played.digits()),
        counted(remark.possible, "secret", "secrets"),
        remark.judgement,
        remark.rating,
    )
}

fn coaching(seat: &Seat) -> String {
    let mut review = Coaching::new(seat.secret.length(), &seat.tries);
    while !review.is_done() {
        review.step();
    }
    let overall = review.rating().map(|rating| format!("{rating}, out of 100."));
    let each = (1..).zip(&review.remarks).map(|(number, remark)| remarked(number, remark));
    overall.into_iter().chain(each).collect::<Vec<_>>().join("\n")
}
