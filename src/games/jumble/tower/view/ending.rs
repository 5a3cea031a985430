//! The results screen's account of a run: its floors, its build, and its best words.

use crate::{
    games::jumble::{
        glossary,
        tower::{climb::Climb, floors::FLOORS, rules::Tower, wording},
    },
    ui::{
        self,
        Constraint::{Fill, Length},
        Figurine, Line, Painter, Rect, Span, Stance, text,
    },
};

pub fn draw(painter: &mut Painter, area: Rect, tower: &Tower) {
    let theme = painter.theme;
    let climb = &tower.climb;
    let area = ui::centered(area, 90, 12);
    let has_art = area.height >= 8 && area.width >= 70 && !climb.charms.is_empty();
    let names = climb.charm_names();
    let [build, words] = ui::stack(area, [Length(if has_art { 5 } else { 2 }), Fill(1)]);
    if has_art {
        let [floors, rack] = ui::beside(build, [27, 9 * names.len() as u16]);
        draw_floors(painter, ui::row(floors, 1), climb);
        let cleared = format!("Cleared {}", wording::floors_cleared(climb));
        painter.center(ui::row(floors, 3), &cleared, theme.text);
        painter.fill(ui::rows(rack, 0, Figurine::ROWS), theme.night);
        for (place, held) in climb.charms.iter().enumerate() {
            let slot = ui::column(rack, place, names.len());
            let picture = ui::rows(slot, 0, Figurine::ROWS);
            Figurine(held.charm.picture).draw(painter, picture, Stance::default());
            painter.center(ui::row(slot, Figurine::ROWS), held.charm.name, theme.text);
        }
    } else {
        draw_floors(painter, build, climb);
        painter.center(ui::row(build, 1), &text::join_fitting(&names, " ", area.width), theme.text);
    }

    let word = |label: &'static str, word: &str, pay: u32| {
        let shown = Span::styled(tower.language.shown(word), theme.accent.bold());
        [Span::styled(label, theme.muted), shown, Span::styled(format!(" for {pay}"), theme.muted)]
    };
    let Some(best) = climb.best_word() else { return };
    let mut lines = vec![Line::from_iter(word("Best word ", &best.word(), best.payout.total()))];
    let missed = tower.missed.as_ref();
    let mut missed =
        missed.map(|missed| Line::from_iter(word("Missed ", &missed.word, missed.pay)));
    // Where rows are short, the missed word shares a line so that the meaning has room.
    if let Some(missed) = missed.take_if(|_| words.height < 4 && words.width >= 70) {
        lines[0].extend(std::iter::once(Span::styled(" · ", theme.muted)).chain(missed));
    }
    let room = usize::from(words.height).saturating_sub(1 + usize::from(missed.is_some()));
    let wrapped = |meaning: &str| text::wrap(meaning, words.width);
    let fits = |meaning: &str| wrapped(meaning).len() <= room;
    let meaning = glossary::meaning(&best.word(), &tower.language, fits);
    let meaning = meaning.as_deref().map(wrapped).unwrap_or_default();
    lines.extend(meaning.into_iter().map(|line| Line::styled(line, theme.text)));
    lines.extend(missed);
    let place = ui::centered(words, words.width, lines.len() as u16);
    for (line, row) in lines.into_iter().zip(place.rows()) {
        painter.line(row, line.centered());
    }
}

/// The nine floors in a row: cleared, lost or never reached.
fn draw_floors(painter: &mut Painter, area: Rect, climb: &Climb) {
    let theme = painter.theme;
    let floor = |number: usize| match climb.floors.get(number - 1) {
        Some(floor) if floor.is_cleared() => {
            Span::styled(format!(" {number} "), theme.ink.highlighted(theme.green))
        }
        Some(_) => Span::styled(format!("[{number}]"), theme.bad.bold()),
        None => Span::styled(" · ", theme.muted),
    };
    painter.center_spans(area, (1..=FLOORS).map(floor));
}
