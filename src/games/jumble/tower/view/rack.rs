//! The charms that the player holds. Those that would boost the word on the board say by how much.

use super::areas::{CHARM_LINE, WIDE};
use crate::{
    engine::Millis,
    games::jumble::{
        scenery,
        tower::{
            charms::Power,
            climb::Climb,
            payout::{Boost, HeldCharm, MOST_CHARMS},
            tally::{Beat, Tally},
            wording,
        },
    },
    ui::{self, Figurine, Painter, Rect, Rgb, Span, Stance, Target, Theme, ease, effects, text},
};

const JUMP: Millis = 320;

/// A click on the charm at this place.
#[derive(Clone, Copy)]
pub struct CharmAt(pub usize);

#[derive(Clone, Copy, Default)]
pub struct Rack {
    pub boosts: [Option<Boost>; MOST_CHARMS],
    /// The charm that is jumping, and since when.
    pub jumping: Option<(usize, Millis)>,
}

fn boost_color(boost: Boost, theme: &Theme) -> Rgb {
    match boost {
        Boost::Points(_) => theme.blue,
        Boost::Multiplier(_) => theme.red,
        Boost::Times(_) => theme.yellow,
    }
}

fn boost_label(boost: Boost) -> String {
    match boost {
        Boost::Multiplier(more) => format!("+{more} mult"),
        _ => boost.to_string(),
    }
}

impl Rack {
    /// The charms that have had their turn in the count, the latest of them jumping.
    pub fn counting(tally: &Tally) -> Self {
        let mut rack = Self::default();
        for &(beat, at) in &tally.begun {
            if let Beat::Charm(place, boost) = beat {
                rack.boosts[place] = Some(boost);
                rack.jumping = Some((place, at));
            }
        }
        rack
    }

    pub fn draw(self, painter: &mut Painter, area: Rect, climb: &Climb) {
        let slots = climb.ascent.charms();
        let text_rows = if area.width >= WIDE { 2 } else { 3 };
        let has_art = area.height >= Figurine::ROWS + text_rows && area.width >= 2 * CHARM_LINE;
        let picture_rows = if has_art { area.height - text_rows } else { 0 };
        let pictures = ui::rows(area, 0, picture_rows);
        let words = ui::rows(area, picture_rows, area.height);
        for place in 0..slots {
            let picture = ui::column(pictures, place, slots);
            let Some(held) = climb.charms.get(place) else {
                draw_empty_slot(painter, picture);
                continue;
            };
            if has_art {
                self.draw_picture(painter, picture, place, held);
            }
            let reminder = self.reminder(painter.theme, place, climb);
            let text = if has_art && area.width >= WIDE {
                let text = ui::column(words, place, slots);
                painter.center_spans(text, name(painter.theme, held));
                painter.center_spans(ui::row(text, 1), [reminder]);
                text
            } else {
                let columns = usize::from(words.width / CHARM_LINE).clamp(1, 3);
                let row = ui::row(words, (place / columns) as u16);
                let text = ui::indent(ui::column(row, place % columns, columns), 1);
                let name =
                    Span::styled(format!("{:8}", held.charm.name), painter.theme.paper.bold());
                painter.spans(text, [name, reminder]);
                text
            };
            painter.clickable(picture, Target::new(CharmAt(place)));
            painter.clickable(text, Target::new(CharmAt(place)));
        }
    }

    fn draw_picture(self, painter: &mut Painter, area: Rect, place: usize, held: &HeldCharm) {
        let jump = self.jumping.filter(|&(jumper, _)| jumper == place);
        let t = jump.map_or(1.0, |(_, at)| painter.progress(at, JUMP));
        if let Some(boost) = self.boosts[place].filter(|_| painter.has_gradients()) {
            let reach = (i32::from(area.width) / 2 + 1, i32::from(area.height) + 1);
            let color = boost_color(boost, painter.theme);
            effects::glow(painter, ui::middle(area), reach, color, 0.55);
        }
        let rise = ease::between(0, 2, ease::arc(t));
        // A whole turn has only six poses, since each is a picture to send.
        let stance = Stance { rise, spin: (t * 6.0).round() / 6.0, is_stone: held.is_asleep };
        Figurine(held.charm.picture).draw(painter, area, stance);
    }

    /// A charm's boost to this word, or else a reminder of what it rewards.
    fn reminder(self, theme: &Theme, place: usize, climb: &Climb) -> Span<'static> {
        let held = &climb.charms[place];
        match self.boosts[place] {
            Some(boost) => {
                let label = boost_label(boost);
                let label = if label.len() <= 9 { format!(" {label} ") } else { label };
                Span::styled(label, theme.ink.highlighted(boost_color(boost, theme)))
            }
            None if held.is_asleep => Span::styled("asleep", theme.orange),
            None => {
                let reminder = held.charm.reminder(climb.commonest, climb.previous_word());
                Span::styled(reminder, scenery::dim_text(theme))
            }
        }
    }
}

/// A charm's name, with what it multiplies by or has gained.
fn name(theme: &Theme, held: &HeldCharm) -> Vec<Span<'static>> {
    let worth = match (held.charm.power, held.gained()) {
        (Power::Times(times, _), _) => Some((format!(" ×{times}"), Boost::Times(times))),
        (_, gained) => gained.map(|boost| (format!(" +{}", held.growth), boost)),
    };
    let worth = worth.map(|(label, boost)| Span::styled(label, boost_color(boost, theme).bold()));
    std::iter::once(Span::styled(held.charm.name, theme.paper.bold())).chain(worth).collect()
}

fn draw_empty_slot(painter: &mut Painter, area: Rect) {
    if !area.is_empty() {
        let color = painter.theme.night.mix(painter.theme.grey, 0.3);
        let left = i32::from(area.x + area.width / 2) - 3;
        painter.rect(left, i32::from(area.bottom()) * 2 - 1, 6, 1, color.tone(1));
    }
}

/// A panel in the middle of `area` that says what the charm at `place` does.
pub fn explain(painter: &mut Painter, area: Rect, climb: &Climb, place: usize) {
    let Some(held) = climb.charms.get(place) else { return };
    let sentence = wording::named_charm(held, climb);
    let width = area.width.min(56) - 2;
    let panel = ui::centered(area, width + 2, text::height(&sentence, width) + 2);
    painter.fill(panel, painter.theme.raised);
    let inner = ui::inset(panel, 1, u16::from(area.height > 3));
    painter.center_paragraph(inner, &sentence, painter.theme.text);
}
