//! The live order of a race, in the little room that a game leaves for it.

use ratatui::widgets::Paragraph;

use crate::{
    game::Status,
    multiplayer::{Place, Race, Racer, fit_name},
    player::room::Attendee,
    ui::{self, Fit, Line, Painter, Rect, text, widgets::Hint},
};

/// Names are cut to no fewer columns than `YOU` takes.
const SHORTEST_NAME: u16 = 3;

/// The other racer, in a race of two that this player is in.
fn rival<'a>(attendee: &Attendee, race: &'a Race) -> Option<&'a Racer> {
    match &*race.racers {
        [own, rival] | [rival, own] if own.player == *attendee.me() => Some(rival),
        _ => None,
    }
}

/// One rival fits in a full footer. Otherwise the header has the player's place and the time left,
/// because the smallest windows have no row for the strip.
pub fn add_to_status(status: &mut Status, attendee: &Attendee, has_full_footer: bool) {
    let Some(race) = &attendee.view.race else { return };
    if let Some(rival) = rival(attendee, race).filter(|_| has_full_footer) {
        return status.hints.insert(0, banner(attendee, rival));
    }
    if let Some(left) = attendee.time_left() {
        status.figures.insert(0, left);
    }
    if let Some(own) = race.place(attendee.me()) {
        let place = text::ordinal(own.place);
        status.subtitle = match status.subtitle.as_str() {
            "" => format!("{place} of {}", race.racers.len()),
            subtitle => format!("{subtitle} · {place}"),
        };
    }
}

fn banner(attendee: &Attendee, rival: &Racer) -> Hint {
    let note = match attendee.time_left() {
        _ if let Some(news) = attendee.dropped() => return Hint::banner(&news, ""),
        _ if rival.gone => "has left".into(),
        Some(left) if rival.finished.is_some() => format!("finished, {left}"),
        _ => rival.progress.note.clone(),
    };
    Hint::banner(&format!("vs {}: {}", fit_name(&rival.name, 12), rival.progress.score), &note)
}

/// Draws everyone in order along the bottom of `area`, in rows that the game can spare. Returns what
/// is left for the game.
pub fn draw_strip(painter: &mut Painter, area: Rect, attendee: &Attendee) -> Rect {
    let Some(race) = &attendee.view.race else { return area };
    let wanted = match Fit::of(area) {
        Fit::Full if rival(attendee, race).is_some() => 0,
        Fit::Narrow => (race.racers.len().div_ceil(4) as u16).min(area.height.saturating_sub(16)),
        _ => u16::from(area.height > 10),
    };
    if wanted == 0 {
        return area;
    }
    let strip = ui::rows(area, area.height - wanted, wanted);
    let entries: Vec<StripEntry> =
        race.places().into_iter().map(|place| StripEntry::of(place, attendee)).collect();
    let lines: Vec<Line> = entries
        .chunks(entries.len().div_ceil(wanted.into()))
        .map(|row| line(row, strip.width))
        .collect();
    let theme = painter.theme;
    painter.fill(strip, theme.orange.solid());
    painter.render(Paragraph::new(lines).centered().style(theme.ink.bold_on(theme.orange)), strip);
    ui::rows(area, 0, area.height - wanted)
}

#[derive(Clone)]
struct StripEntry<'a> {
    place: usize,
    name: &'a str,
    score: String,
    note: &'a str,
    is_own: bool,
}

impl<'a> StripEntry<'a> {
    fn of(Place { place, racer }: Place<'a>, attendee: &Attendee) -> Self {
        let is_own = racer.player == *attendee.me();
        let is_out = racer.gone || (racer.finished.is_some() && racer.progress.score == 0);
        let is_away = attendee.view.seat(&racer.player).is_some_and(|seat| !seat.is_present());
        Self {
            place,
            name: if is_own { "YOU" } else { &racer.name },
            score: if is_out { "out".into() } else { racer.progress.score.to_string() },
            note: match racer.finished {
                _ if is_out => "",
                Some(_) => "done",
                None if is_away => "dropped",
                None => &racer.progress.note,
            },
            is_own,
        }
    }
}

/// The scores always show. Notes give way first, then the ends of names, then the numbers of the
/// places, which the order tells too, and at last the racers furthest behind.
fn line(entries: &[StripEntry], width: u16) -> Line<'static> {
    let count = entries.len() as u16;
    let total = |part: fn(&StripEntry) -> u16| entries.iter().map(part).sum::<u16>();
    // A score comes with a space at each side, except at the end of the line.
    let for_names = (width + 1).saturating_sub(total(|entry| text::width(&entry.score) + 2));
    if for_names < count * SHORTEST_NAME
        && let Some(last) = entries.iter().rposition(|entry| !entry.is_own)
    {
        return line(&[&entries[..last], &entries[last + 1..]].concat(), width);
    }
    let has_places = for_names >= count * (SHORTEST_NAME + 2);
    let for_names = for_names - if has_places { 2 * count } else { 0 };
    let has_gaps = for_names >= count * 6;
    let for_names = for_names - if has_gaps { count } else { 0 };
    let whole_names = total(|entry| text::width(entry.name));
    let has_notes = for_names >= whole_names + total(|entry| text::width(entry.note) + 3);
    // What short names leave goes to the long ones.
    let taken =
        |most: u16| entries.iter().map(|entry| text::width(entry.name).min(most)).sum::<u16>();
    let longest = entries.iter().map(|entry| text::width(entry.name)).max().unwrap_or(0);
    let columns = (SHORTEST_NAME..=longest).rfind(|most| taken(*most) <= for_names);
    let columns = columns.unwrap_or(SHORTEST_NAME);

    let mut line = Line::default();
    for (index, entry) in entries.iter().enumerate() {
        if index > 0 {
            line.push_span(if has_gaps { "  " } else { " " });
        }
        let place = if has_places { format!("{}.", entry.place) } else { String::new() };
        let name = if text::width(entry.name) <= columns {
            entry.name.into()
        } else {
            fit_name(entry.name, columns.into())
        };
        line.push_span(format!("{place}{name} {}", entry.score));
        if has_notes && !entry.note.is_empty() {
            line.push_span(format!(" ({})", entry.note));
        }
    }
    line
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn eight_scores_of_five_digits_fit_eighty_columns_and_any_line_keeps_the_players_own() {
        let entry = |place: usize| StripEntry {
            place,
            name: if place == 8 { "YOU" } else { "christopher2" },
            score: (20_000 - place).to_string(),
            note: "level 3",
            is_own: place == 8,
        };
        let entries: Vec<StripEntry> = (1..=8).map(entry).collect();
        for width in 40..250 {
            let line = line(&entries, width).to_string();
            let shown = entries.iter().filter(|entry| line.contains(&entry.score)).count();
            assert!(text::width(&line) <= width && line.contains("YOU 19992"), "{width}: {line}");
            assert!(shown == 8 || width < 80, "{width}: {line}");
        }
    }
}
