//! The choice after a floor: one of three offers, and if need be the charm that makes room for it.

use super::{areas::in_row, blocks::face};
use crate::{
    engine::Millis,
    games::jumble::{
        scenery,
        tower::{
            action::Step, bag::LetterBlock, climb::Climb, offer::Offer, payout::HeldCharm, wording,
        },
    },
    ui::{
        self,
        Constraint::{Fill, Length},
        Figurine, Input, Key, Line, Painter, Rect, Span, Stance, Target, ease, text,
        widgets::{Hint, card, cycle},
    },
};

const SKIP: Key = Key::Char('0');
const BACK: Key = Key::Backspace;
const HOP: Millis = 250;
/// The rows that the offers need, with a picture above each one's words.
pub const TALL: u16 = 14;

/// A click on the offer, or the charm to give up, at this place.
#[derive(Clone, Copy)]
struct ChoiceAt(usize);

#[derive(Default)]
pub struct Choice {
    focus: usize,
    focused_at: Millis,
    /// The offer that was chosen, while the player picks a charm to give up for it.
    pending: Option<usize>,
}

impl Choice {
    pub const fn new(now: Millis) -> Self {
        Self { focus: 0, focused_at: now, pending: None }
    }

    pub const fn is_replacing(&self) -> bool {
        self.pending.is_some()
    }

    /// Returns whether there was a question to go back from.
    pub fn back(&mut self) -> bool {
        self.pending.take().inspect(|&offer| self.focus = offer).is_some()
    }

    pub fn input(&mut self, input: &Input, climb: &Climb, now: Millis) -> Option<Step> {
        let count = if self.is_replacing() { climb.charms.len() } else { climb.offers().len() };
        let place = match *input {
            _ if let Some(focus) = cycle::by_key(self.focus, count, input) => {
                *self = Self { focus, focused_at: now, ..*self };
                return None;
            }
            Input::Key(Key::Enter) => self.focus,
            Input::Key(SKIP) if !self.is_replacing() => return Some(Step::Skip),
            Input::Key(BACK) => {
                self.back();
                return None;
            }
            Input::Key(Key::Char(digit @ '1'..='9')) => digit as usize - '1' as usize,
            _ => input.target::<ChoiceAt>()?.0,
        };
        match self.pending {
            _ if place >= count => None,
            Some(offer) => Some(Step::Choose { offer, replaced: Some(place) }),
            None if climb.needs_room_for(&climb.offers()[place]) => {
                *self = Self { pending: Some(place), ..Self::new(now) };
                None
            }
            None => Some(Step::Choose { offer: place, replaced: None }),
        }
    }

    pub fn hints(&self, climb: &Climb) -> Vec<Hint> {
        if self.is_replacing() {
            let digits = format!("1-{}", climb.charms.len());
            vec![Hint::keys(digits, "give up"), Hint::key(BACK, "back"), Hint::keys("↑↓", "move")]
        } else {
            let skip = Hint::key(SKIP, "skip for a swap");
            vec![
                Hint::keys("1-3", "choose"),
                skip,
                Hint::keys("←→", "move"),
                Hint::key(Key::Enter, "take"),
            ]
        }
    }

    /// `names_charms` is for a window with no room for the rack.
    pub fn draw(&self, painter: &mut Painter, area: Rect, climb: &Climb, names_charms: bool) {
        let theme = painter.theme;
        if let Some(offer) = self.pending.and_then(|offer| climb.offers().get(offer)) {
            let area = ui::centered(area, area.width.min(92) - 2, area.height);
            return self.draw_replacing(painter, area, climb, offer);
        }
        let area = ui::centered(area, 110, 22);
        let footnote = match climb.charms.is_empty() {
            true => "Charms boost words of 5+ letters.".into(),
            false if names_charms => climb.charm_names().join(" "),
            false => String::new(),
        };
        let next = wording::next_floor(climb);
        let next_rows = text::height(&next, area.width);
        let bands = [Length(1), Fill(1), Length(next_rows), Length((!footnote.is_empty()).into())];
        let [title, cards, next_place, footnote_place] = ui::stack(area, bands);
        let reward = wording::reward(climb).map(|reward| format!(" · {reward}"));
        let reward = reward.filter(|reward| text::width(reward) + 14 <= title.width);
        let heading = Span::styled("Choose a charm", theme.yellow.bold());
        let reward = Span::styled(reward.unwrap_or_default(), theme.green);
        painter.center_spans(title, [heading, reward]);
        let is_ruled = climb.rule_of(climb.floor().number + 1).is_some();
        let color = if is_ruled { theme.orange } else { theme.paper };
        painter.center_paragraph(next_place, &next, color);
        painter.center(footnote_place, &footnote, scenery::dim_text(theme));

        let count = climb.offers().len();
        for (index, offer) in climb.offers().iter().enumerate() {
            let place = if cards.width >= 60 {
                let column = ui::column(Rect { width: cards.width - 1, ..cards }, index, count);
                ui::centered(ui::indent(column, 1), 34, cards.height)
            } else {
                let height = cards.height / count as u16;
                ui::rows(cards, index as u16 * height, height - u16::from(height > 4))
            };
            self.draw_offer(painter, place, index, offer, climb);
        }
    }

    fn draw_offer(
        &self,
        painter: &mut Painter,
        area: Rect,
        index: usize,
        offer: &Offer,
        climb: &Climb,
    ) {
        let theme = painter.theme;
        let is_focused = index == self.focus;
        let has_margin = area.height > 2 * Figurine::ROWS;
        let color = theme.night.mix(theme.grey, if is_focused { 0.3 } else { 0.16 });
        if has_margin {
            card(painter, area, color);
        } else {
            painter.fill(area, color);
        }
        painter.clickable(area, Target::new(ChoiceAt(index)));
        let inner = ui::inset(area, 1, has_margin.into());
        let sentence = offer.text(climb.commonest);
        let rows = |offer: &Offer| text::height(&offer.text(climb.commonest), inner.width);
        let text_rows = 1 + climb.offers().iter().map(rows).max().unwrap_or(0);
        let is_upright = inner.height >= Figurine::ROWS + text_rows && area.width < 40;
        let [picture, words] = if is_upright {
            ui::stack(inner, [Fill(1), Length(text_rows)])
        } else {
            let [picture, _, words] = ui::beside(inner, [Length(8), Length(1), Fill(1)]);
            [picture, words]
        };

        let t = if is_focused { painter.progress(self.focused_at, HOP) } else { 1.0 };
        let picture = ui::centered(picture, picture.width, 2 * Figurine::ROWS);
        draw_picture(painter, picture, offer, climb, t);
        let name = format!(" {} {} ", index + 1, offer.name());
        let style =
            if is_focused { theme.ink.highlighted(theme.yellow) } else { theme.paper.bold() };
        let below = ui::rows(words, 1, words.height);
        if is_upright {
            painter.center(words, &name, style);
            painter.center_paragraph(below, &sentence, theme.paper);
        } else {
            painter.left(words, &name, style);
            painter.paragraph(below, &sentence, theme.paper);
        }
        if is_focused {
            painter.focus(words);
        }
    }

    fn draw_replacing(&self, painter: &mut Painter, area: Rect, climb: &Climb, offer: &Offer) {
        let theme = painter.theme;
        let sentence = offer.text(climb.commonest);
        let height = |words: &String| text::height(words, area.width);
        let heading_rows = 1 + height(&sentence);
        let lines = |describe: fn(&HeldCharm, &Climb) -> String| -> Vec<String> {
            let numbered = (1..).zip(&climb.charms);
            numbered.map(|(number, held)| format!("{number} {}", describe(held, climb))).collect()
        };
        let rows = |lines: &[String]| heading_rows + lines.iter().map(height).sum::<u16>();
        let mut charms = lines(wording::named_charm);
        if rows(&charms) > area.height {
            charms = lines(wording::brief_charm);
        }
        let gap = u16::from(rows(&charms) + charms.len() as u16 <= area.height);
        let needed = rows(&charms) + gap * charms.len() as u16;
        let picture_rows =
            if area.height > needed + Figurine::ROWS { Figurine::ROWS + 1 } else { 0 };
        let [picture, words] = ui::stack(area, [picture_rows, needed]);

        if picture_rows > 0 {
            draw_picture(painter, picture, offer, climb, 1.0);
        }
        let question = format!("Give up which charm for {}?", offer.name());
        painter.center(words, &question, theme.yellow.bold());
        painter.center_paragraph(ui::rows(words, 1, heading_rows - 1), &sentence, theme.green);
        let mut top = heading_rows + gap;
        for (place, line) in charms.iter().enumerate() {
            let row = ui::rows(words, top, height(line));
            let is_focused = place == self.focus;
            if is_focused {
                painter.fill(row, theme.yellow.solid());
                painter.focus(row);
            }
            let color = if is_focused { theme.ink } else { theme.paper };
            let (name, does) = line.split_at(line.find(':').unwrap_or(0));
            let spans = [Span::styled(name, color.bold()), Span::styled(does, color)];
            painter.wrapped(row, Line::from_iter(spans));
            painter.clickable(row, Target::new(ChoiceAt(place)));
            top += row.height + gap;
        }
    }
}

/// A charm's figurine, `t` of the way through a hop, or the block that a change to the bag makes.
fn draw_picture(painter: &mut Painter, area: Rect, offer: &Offer, climb: &Climb, t: f32) {
    let letter = match offer {
        Offer::Charm(charm) => {
            let stance = Stance { rise: ease::between(0, 1, ease::arc(t)), ..Stance::default() };
            return Figurine(charm.picture).draw(painter, area, stance);
        }
        Offer::Gild(letter) | Offer::Polish(letter) => Some(*letter),
        Offer::Drop(letters) => letters.chars().next(),
        Offer::Blank => None,
    };
    // The offer is tried on a bag of one block, and a block that it drops is shown in grey.
    let mut sample: Vec<_> =
        climb.bag.iter().copied().filter(|block| Some(block.letter) == letter).take(1).collect();
    let dropped = sample.first().copied();
    offer.change(&mut sample, 0);
    let block = sample.first().copied().or(dropped).unwrap_or(LetterBlock::blank(0));
    let mut face = face(block, painter);
    if sample.is_empty() {
        face.color = painter.theme.grey;
    }
    in_row(ui::centered(area, area.width, 6), 0, 1, 1).draw(painter, face);
}
