//! The playing screen: the tower at the left, and beside it the charms, the board and the hand.

mod areas;
mod blocks;
mod choice;
mod controls;
mod ending;
mod lesson;
mod panel;
mod rack;
mod readout;
mod sky;

use self::{
    areas::Areas,
    blocks::HandBlocks,
    choice::Choice,
    rack::{CharmAt, Rack},
};
pub use self::{lesson::lesson, panel::TowerPanel};
use super::{
    action::{Action, Step},
    bag::LetterBlock,
    climb::Phase,
    feats,
    options::TowerOptions,
    payout::Boost,
    plain,
    rules::{Event, Tower},
    search,
    tally::Beat,
    wording,
};
use crate::{
    engine::{Cue, Millis, Music, Rules, Setup, Track},
    game::{Card, Context, Feat, Headline, Scene, Status, View, Words},
    games::jumble::{
        editor::{SHUFFLE, WordEditor},
        scenery,
    },
    ui::{self, Input, Key, Painter, Rect, effects, font, widgets::Hint},
};

#[derive(Default)]
pub struct TowerView {
    blocks: HandBlocks,
    editor: WordEditor,
    choice: Choice,
    /// A line in the place of the sum, until the next key.
    notice: Option<String>,
    /// When the last input was refused, until the next.
    refused_at: Option<Millis>,
    /// The place of the charm whose sentence is shown, until the next key.
    explained: Option<usize>,
    arrived_at: Millis,
    /// When the last word's count ended.
    count_ended_at: Millis,
    /// Whether `Play again` keeps to this ascent, rather than going to the hardest that is open.
    keeps_ascent: bool,
}

impl TowerView {
    fn on_floor(now: Millis, keeps_ascent: bool) -> Self {
        Self { blocks: HandBlocks::new(now), arrived_at: now, keeps_ascent, ..Self::default() }
    }

    fn spell(&mut self, input: &Input, tower: &Tower, cx: &mut Context) -> Option<Action> {
        self.blocks.follow(tower);
        if *input == SHUFFLE.into() {
            self.blocks.shuffle(tower);
            cx.sound(Cue::Flip);
        }
        controls::input(&mut self.editor, input, tower, &self.blocks.order).unwrap_or_else(
            |notice| {
                self.notice = Some(notice.to_string());
                self.refused_at = Some(cx.now);
                cx.sound(Cue::Refuse);
                None
            },
        )
    }

    fn draw_choice(&self, painter: &mut Painter, areas: &Areas, tower: &Tower) {
        let climb = &tower.climb;
        let whole = Rect {
            x: areas.rack.x.min(areas.gauge.x),
            width: areas.rack.union(areas.gauge).width,
            ..areas.room
        };
        let has_rack = whole.width >= areas::WIDE
            && whole.height >= areas.rack.height + choice::TALL
            && !climb.charms.is_empty()
            && !self.choice.is_replacing();
        let rack = ui::rows(whole, 1, if has_rack { areas.rack.height } else { 0 });
        let below = if has_rack { ui::rows(whole, rack.height + 2, whole.height) } else { whole };
        if has_rack {
            Rack::default().draw(painter, rack, climb);
        }
        match self.explained.filter(|_| has_rack) {
            Some(place) => rack::explain(painter, below, climb, place),
            None => self.choice.draw(painter, below, climb, !has_rack),
        }
    }

    fn draw_floor(&mut self, painter: &mut Painter, areas: &Areas, tower: &Tower, scene: &Scene) {
        let theme = painter.theme;
        let climb = &tower.climb;
        let word = playable_word(tower).filter(|_| self.editor.strays.is_empty());
        let blocks = word.as_deref().unwrap_or(&tower.board);
        let payout = (!blocks.is_empty()).then(|| climb.payout(blocks));
        let promised = payout.filter(|_| word.is_some()).map_or(0, |payout| payout.total());

        scenery::paper(painter, areas.paper);
        areas.board.draw(painter);
        readout::gauge(painter, areas.gauge, tower, promised);
        readout::rule(painter, areas.rule, climb);
        if climb.floor().number == 1 {
            readout::advice(painter, areas.rack, tower, word.is_some());
        } else {
            let boosts = payout.map(|payout| payout.boosts).unwrap_or_default();
            let newest = climb.charms.len().checked_sub(1);
            let preview = Rack { boosts, jumping: newest.map(|place| (place, self.arrived_at)) };
            tower.tally.as_ref().map_or(preview, Rack::counting).draw(painter, areas.rack, climb);
        }

        self.blocks.draw(painter, areas, tower, &self.editor, self.refused_at, blocks);
        if let Some(tally) = &tower.tally {
            blocks::draw_counted(painter, areas, tally);
            readout::total(painter, areas.word(), tally, climb.floor().target);
        }

        // Words come last, so that nothing in flight ever hides one.
        match (&tower.tally, &self.notice, payout) {
            (Some(tally), ..) => readout::sum(painter, areas.sum, tally.factors(), true, ""),
            _ if climb.phase != Phase::Spelling => self.draw_finale(painter, areas, tower),
            (_, Some(notice), _) => painter.center(areas.sum, notice, theme.orange.bold()),
            (_, _, Some(payout)) => {
                let note = readout::sum_note(tower, promised);
                readout::sum(painter, areas.sum, payout.factors(), word.is_some(), note);
            }
            _ if self.explained.is_none() && self.editor.strays.is_empty() => {
                let above = areas.board.above();
                let to_go = format!("{} to go", climb.floor().to_go());
                painter.center(ui::row(above, above.height / 2), &to_go, theme.paper.bold());
            }
            _ => {}
        }
        if areas.sum != areas.board.edge() {
            readout::played(painter, areas.board.edge(), tower);
        }
        if climb.phase == Phase::Spelling {
            readout::letters(painter, areas.letters, tower);
            if !scene.watching {
                readout::buttons(painter, areas, tower, word.is_some());
            }
        }
        if let Some(place) = self.explained {
            rack::explain(painter, areas.word(), climb, place);
        }
    }

    fn draw_finale(&self, painter: &mut Painter, areas: &Areas, tower: &Tower) {
        let theme = painter.theme;
        if tower.climb.phase == Phase::Won {
            painter.center(areas.sum, "The top! Your total is doubled.", theme.yellow.bold());
            let total = tower.climb.total().to_string();
            font::title(painter, areas.word(), &total, &theme.hues(), Some(self.count_ended_at));
            effects::confetti(painter, areas.tower, self.count_ended_at, Self::FINALE);
        } else {
            let verdict = format!("{} short of the target", tower.climb.floor().to_go());
            painter.center(areas.sum, &verdict, theme.red.bold());
        }
    }
}

/// The board's blocks, if they make a word that the floor allows.
fn playable_word(tower: &Tower) -> Option<Vec<LetterBlock>> {
    if !tower.climb.allows_length(tower.board.len()) {
        return None;
    }
    let word = search::word_of(&tower.board, &tower.climb, &tower.language)?;
    tower.climb.blocks_preferring(&word, &tower.board)
}

/// Each block sounds a note higher than the last, and each kind of boost has its own sound.
fn beat_sound(beat: Beat, tower: &Tower) -> Cue {
    match beat {
        Beat::Block(place) => Cue::Hit { step: place as u8, pan: 0 },
        Beat::Charm(_, Boost::Points(_)) => Cue::Combo(2),
        Beat::Charm(_, Boost::Multiplier(_)) => Cue::Combo(3),
        Beat::Charm(_, Boost::Times(times)) => Cue::Combo(times.clamp(2, 3) as u8 + 2),
        Beat::Total if tower.climb.floor().is_cleared() => Cue::Gold,
        Beat::Total => Cue::Word,
    }
}

impl View for TowerView {
    type Rules = Tower;

    const FINALE: Millis = 1800;
    const SECRET: bool = true;
    const FEATS: &[Feat<Tower>] = feats::FEATS;
    const CARD: fn(&Tower) -> Card = feats::card;
    const WORDS: Option<Words<Tower>> = Some(plain::WORDS);

    fn new(tower: &Tower, setup: &Setup, _: Millis) -> Self {
        Self::on_floor(0, setup.ranked && setup.daily.is_none() && tower.climb.phase != Phase::Won)
    }

    fn input(&mut self, input: &Input, tower: &Tower, cx: &mut Context) -> Option<Action> {
        if !matches!(input, Input::Key(_) | Input::Target(_) | Input::Click(_)) {
            return None;
        }
        self.notice = None;
        self.refused_at = None;
        let was_explained = self.explained.take();
        let is_counting = tower.tally.is_some();
        let asked = match (input, tower.climb.phase) {
            (&Input::Key(Key::Char(digit @ '1'..='5')), Phase::Spelling) => {
                Some(digit as usize - '1' as usize)
            }
            _ => input.target().map(|CharmAt(place)| place),
        };
        let action = match tower.climb.phase {
            _ if asked.is_some() => {
                self.explained = asked.filter(|_| asked != was_explained);
                None
            }
            // A second Enter must not choose an offer that nobody has seen, or refuse an empty board.
            _ if is_counting && *input == Key::Enter.into() => None,
            Phase::Spelling => self.spell(input, tower, cx),
            Phase::Choosing if is_counting || was_explained.is_some() => None,
            Phase::Choosing => {
                self.choice.input(input, &tower.climb, cx.now).map(|step| tower.action(step))
            }
            Phase::Won | Phase::Lost => None,
        };
        action.or(is_counting.then(|| Step::Hurry.into()))
    }

    fn event(&mut self, event: Event, tower: &Tower, cx: &mut Context) {
        match event {
            Event::Taken => cx.sound(Cue::Place),
            Event::Returned => cx.sound(Cue::Lift),
            Event::Played => cx.sound(beat_sound(Beat::Block(0), tower)),
            Event::Counted(beat) => cx.sound(beat_sound(beat, tower)),
            Event::CountEnded => {
                self.count_ended_at = cx.now;
                self.choice = Choice::new(cx.now);
                self.keeps_ascent &= tower.climb.phase != Phase::Won;
                if tower.climb.phase == Phase::Choosing {
                    cx.sound(Cue::Level);
                }
            }
            Event::Swapped => {
                self.editor = WordEditor::default();
                cx.sound(Cue::Flip);
            }
            Event::Climbed(_) => {
                *self = Self::on_floor(cx.now, self.keeps_ascent);
                cx.sound(if tower.climb.floor().rule.is_some() { Cue::Twist } else { Cue::Turn });
            }
            Event::Redealt => self.notice = Some(wording::REDEALT.into()),
        }
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect, tower: &Tower, scene: &Scene) {
        let areas = Areas::new(area);
        let climb = &tower.climb;
        sky::room(painter, areas.room, climb.floor().number);
        if !areas.tower.is_empty() {
            let cleared =
                climb.cleared() - usize::from(tower.tally.is_some() && climb.floor().is_cleared());
            painter.within(areas.tower, |painter| {
                sky::tower(painter, areas.tower, climb, cleared, self.arrived_at);
            });
        }
        painter.within(areas.room, |painter| {
            if climb.phase == Phase::Choosing && tower.tally.is_none() {
                self.draw_choice(painter, &areas, tower);
            } else {
                self.draw_floor(painter, &areas, tower, scene);
            }
        });
    }

    fn status(&self, tower: &Tower, _: Millis) -> Status {
        let floor = tower.climb.floor();
        let hints = match tower.climb.phase {
            Phase::Spelling => controls::hints(&self.editor, tower),
            _ if tower.tally.is_some() => vec![Hint::key(Key::Enter, "go on")],
            Phase::Choosing => self.choice.hints(&tower.climb),
            Phase::Won | Phase::Lost => Vec::new(),
        };
        let figures = match tower.outcome() {
            Some(outcome) => vec![format!("Total {}", outcome.score)],
            None => vec![format!("Score {}", floor.score), format!("Target {}", floor.target)],
        };
        Status {
            subtitle: format!("Tower · Floor {}", floor.number),
            figures,
            hints,
            escape: self.choice.is_replacing().then_some("back"),
            takes_letters: true,
            takes_digits: tower.climb.phase == Phase::Choosing,
            ..Status::default()
        }
    }

    /// The music gains a layer every three floors, and hurries on a floor's last word.
    fn music(&self, tower: &Tower, _: Millis) -> Music {
        let layers = (tower.climb.floor().number as u8 - 1) / 3;
        Music { track: Track::Tower, layers, urgent: tower.climb.is_on_last_word() }
    }

    fn summary(&self, tower: &Tower) -> Headline {
        if tower.climb.phase != Phase::Won {
            return Headline { headline: "Game over".into(), toast: None };
        }
        Headline {
            headline: "Tower won".into(),
            toast: Some("All nine floors: your total is doubled".into()),
        }
    }

    fn draw_details(&self, painter: &mut Painter, area: Rect, tower: &Tower) {
        ending::draw(painter, area, tower);
    }

    fn back(&mut self) -> bool {
        self.choice.back()
    }

    fn again(&self, next: TowerOptions) -> TowerOptions {
        TowerOptions { ascent: next.ascent.filter(|_| self.keeps_ascent), ..next }
    }
}
