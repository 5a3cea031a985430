//! Today and the calendar in words. By ear, the dailies that can be played make the whole day.

use jiff::{ToSpan, civil::Date};

use super::{
    card, menu,
    typed::{Answer, Refusal},
};
use crate::{
    engine::{Options, counted},
    game::Game,
    player::{
        Player,
        today::{CalendarDay, Dailies, Daily, DailyState, month},
    },
};

pub const CHOICES: &str =
    "Type a number to play that daily, weekly for the Tower, share for the day's card, or menu.";

/// The dailies of a date, or of today.
pub fn load(date: Option<Date>, player: &mut Player) -> Dailies {
    player.store.refresh();
    player.dailies(date.unwrap_or(player.calendar.today()))
}

/// Whether it is part of the day: it can be played by ear, or has been played on a screen.
pub fn counts(puzzle: &Daily) -> bool {
    puzzle.game.has_words() || puzzle.played().is_some()
}

pub fn progress(dailies: &Dailies) -> String {
    let count = dailies.puzzles.iter().filter(|puzzle| counts(puzzle)).count();
    let Dailies { date, streak, .. } = dailies;
    let done = dailies.done();
    let complete = if done == count { " The day is complete." } else { "" };
    format!("Dailies of {date}: {done} of {count} played.{complete} Streak {}.", streak.current)
}

pub fn list(dailies: &Dailies, weekly_score: Option<u32>) -> Vec<String> {
    let numbered = || (1..).zip(&dailies.puzzles).filter(|(_, puzzle)| counts(puzzle));
    let is_complete = numbered().all(|(_, puzzle)| puzzle.played().is_some());
    let next =
        if is_complete { "Type share for the day's card." } else { "Type a number to play." };
    let mut lines = vec![format!("{} {next}", progress(dailies))];
    for (number, puzzle) in numbered() {
        let state = match &puzzle.state {
            DailyState::Waiting => "waiting".into(),
            DailyState::InProgress => "in progress".into(),
            DailyState::Done(daily) => format!("done, {}", card::stars(daily.stars)),
        };
        lines.push(format!("{number}. {}, {state}", puzzle.game.title));
    }
    lines.push(match weekly_score {
        Some(score) => format!("This week's Tower is done, with {score}. Type weekly to hear it."),
        None => "Type weekly to play this week's Tower.".into(),
    });
    lines
}

/// The daily that `line` names by its number or its game.
pub fn choose(line: &str, dailies: &Dailies) -> Result<(&'static Game, Options), Refusal> {
    let named = menu::find(line).map(|game| game.id);
    let puzzle = dailies.puzzles.iter().find(|puzzle| Some(puzzle.game.id) == named);
    puzzle
        .map(|puzzle| (puzzle.game, puzzle.options.clone()))
        .ok_or_else(|| menu::not_understood(CHOICES))
}

/// The date after `today`, if there is one.
pub fn read_date(text: &str, player: &Player) -> Result<Option<Date>, Refusal> {
    let today = player.calendar.today();
    match text.parse::<Date>() {
        _ if text.is_empty() => Ok(None),
        Ok(date) if date > today => {
            Err(format!("{date} is in the future; today is {today}.").into())
        }
        Ok(date) => Ok(Some(date)),
        Err(_) => Err(format!("Type today alone, or with a date, as in today {today}.").into()),
    }
}

/// The days with a played daily in the month that `text` names, or else in this one.
pub fn calendar(text: &str, player: &mut Player) -> Answer {
    let today = player.calendar.today();
    let example = today.saturating_sub(1.month()).strftime("%Y-%m");
    let first = match text {
        "" => today.first_of_month(),
        _ => format!("{text}-01").parse().map_err(|_| {
            format!("Type calendar alone, or with a month, as in calendar {example}.")
        })?,
    };
    let mut days = month(first, &mut player.store);
    days.retain(|day| day.played > 0);
    let count = counted(days.len(), "day", "days");
    let mut lines = vec![format!("{}: dailies played on {count}.", first.strftime("%B %Y"))];
    for CalendarDay { date, played, stars, kept_streak } in days {
        let day = date.strftime("%A %-d");
        let kept = if kept_streak { ", kept the streak" } else { "" };
        lines.push(format!("{day}: {played} played, {}{kept}.", card::stars(stars)));
    }
    let day = first.min(today);
    lines.push(format!(
        "To open a day, type today and its date, as in today {day}. For another month, type \
         calendar {example}."
    ));
    Ok(lines)
}
