//! The game's screen: keys into actions, and events into sounds and the starts of motions.

mod buttons;
mod captions;
mod gauges;
mod layout;
mod scenery;

use self::layout::Areas;
use super::{
    action::{Action, Event, Places, Shape},
    art::middle,
    feats,
    round::Cleared,
    rules::{MOVE, Phase, Shift, TOP_COMBO},
    twist::Twists,
    words,
};
use crate::{
    engine::{Cue, GameOptions, Millis, Music, Setup, Track},
    game::{Card, Context, Feat, Scene, Status, Summary, View, Words},
    ui::{
        self, Input, Key, Keyboard, Painter, Rect, text,
        widgets::{Hint, button},
    },
};

const REWATCH: Key = Key::Char('w');
/// In the order of a dance mat, and of vi.
const ARROWS: [(Key, char); 4] =
    [(Key::Left, '←'), (Key::Down, '↓'), (Key::Up, '↑'), (Key::Right, '→')];

fn home_row(keyboard: Keyboard, place: usize) -> char {
    keyboard.at(['a', 's', 'd', 'f'][place])
}

/// A clicked stand, counted from the left.
#[derive(Clone, Copy)]
struct Place(usize);

/// How a turn ended.
#[derive(Clone, Copy)]
enum Verdict {
    Wrong(Shape),
    Cleared(Cleared),
}

/// The shapes' last change of places.
#[derive(Clone, Copy)]
struct Hop {
    from: Places,
    to: Places,
    start: Millis,
    lasts: Millis,
}

pub struct ShiftView {
    /// When the shape that is being shown lit up, or the twist was announced.
    shown_at: Millis,
    pressed: Option<(Shape, Millis)>,
    /// Kept until the next pattern starts.
    verdict: Option<(Verdict, Millis)>,
    hop: Hop,
    /// What the combo was before it last changed, and when it did.
    combo_was: Option<(u8, Millis)>,
    /// The game was resumed in mid-pattern, and that pattern has not played from its start since.
    resumed: bool,
}

impl View for ShiftView {
    type Rules = Shift;

    const FEATS: &[Feat<Shift>] = feats::FEATS;
    const WORDS: Option<Words<Shift>> = Some(words::WORDS);

    fn asks_name(rules: &Shift) -> bool {
        !rules.options.is_arcade()
    }

    fn new(rules: &Shift, setup: &Setup, _: Millis) -> Self {
        let resumed = rules.can_rewatch() && !setup.race;
        let hop = Hop { from: rules.places(), to: rules.places(), start: 0, lasts: 0 };
        Self { shown_at: 0, pressed: None, verdict: None, hop, combo_was: None, resumed }
    }

    fn input(&mut self, input: &Input, rules: &Shift, cx: &mut Context) -> Option<Action> {
        let place = match *input {
            Input::Key(REWATCH) if self.offers_rewatch(rules) => return Some(Action::Rewatch),
            Input::Key(Key::Char(digit @ '1'..='4')) => digit as usize - '1' as usize,
            Input::Key(Key::Char(key)) => (0..4).find(|&at| home_row(cx.keyboard, at) == key)?,
            Input::Key(key) => ARROWS.iter().position(|&(arrow, _)| arrow == key)?,
            _ => input.target::<Place>()?.0,
        };
        Some(Action::Press(rules.places()[place]))
    }

    fn event(&mut self, event: Event, rules: &Shift, cx: &mut Context) {
        match event {
            Event::Announced(twists) => {
                (self.shown_at, self.verdict) = (cx.now, None);
                cx.sound(announcement(twists));
            }
            Event::Lit(shape) => {
                (self.shown_at, self.verdict) = (cx.now, None);
                cx.sound(Cue::Note(shape as u8));
            }
            Event::Moved(to) => {
                self.hop = Hop { from: Shape::ALL, to, start: cx.now, lasts: MOVE - 100 };
                cx.sound(Cue::Chain);
            }
            Event::YourTurn => cx.sound(Cue::Turn),
            Event::Right(shape) => self.press(shape, cx),
            Event::Wrong(shape, _) => {
                self.press(shape, cx);
                self.end_turn(Some(Verdict::Wrong(shape)), rules, cx.now);
                cx.sound(Cue::Refuse);
            }
            Event::RoundComplete(round) => {
                self.end_turn(Some(Verdict::Cleared(round)), rules, cx.now);
                if rules.options.is_arcade() {
                    cx.sound(if round.twists.count() > 0 { Cue::Gold } else { Cue::Word });
                }
            }
            Event::Rewatching => self.end_turn(None, rules, cx.now),
            Event::FuseOut => cx.sound(Cue::Miss),
            Event::Combo { from, to } => {
                self.combo_was = Some((from, cx.now));
                cx.sound(if to > from { Cue::Combo(to) } else { Cue::Break });
            }
        }
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect, rules: &Shift, scene: &Scene) {
        let areas = Areas::new(area);
        scenery::draw(painter, &areas, shown_twists(rules).count() > 0);
        gauges::draw_pips(painter, areas.pips, rules);
        self.draw_lives(painter, areas.lives, rules);
        if self.offers_rewatch(rules) {
            let place = Rect::new(areas.combo.right() - 17, areas.combo.y, 17, 2);
            button(painter, place, "w Watch again", Some(painter.theme.blue), REWATCH);
        } else if rules.options.is_arcade() {
            self.draw_combo(painter, areas.combo, rules.combo);
        }
        self.draw_buttons(painter, &areas, rules, scene.keyboard);
        gauges::draw_fuse(painter, areas.fuse, rules);
        self.draw_captions(painter, &areas, rules);
    }

    fn draw_ghost(&self, painter: &mut Painter, area: Rect, rules: &Shift, ghost: &Shift) {
        gauges::draw_ghost(painter, Areas::new(area).ghost, rules, ghost);
    }

    fn status(&self, rules: &Shift, _: Millis) -> Status {
        let is_arcade = rules.options.is_arcade();
        let is_turn = matches!(rules.phase, Phase::Turn { .. });
        let press = is_turn.then(|| Hint::keys("1-4", "or click a shape"));
        let does = if rules.combo > 1 { "watch again, lose the combo" } else { "watch again" };
        let rewatch = self.offers_rewatch(rules).then(|| Hint::key(REWATCH, does));
        // Arcade's scores are long, so its round is in the picture.
        let round = (!is_arcade).then(|| format!("Round {}", rules.round.number));
        let figures = [format!("Lives {}", rules.lives), format!("Score {}", rules.score())];
        Status {
            subtitle: text::capitalized(&rules.options.board()),
            figures: round.into_iter().chain(figures).collect(),
            hints: rewatch.into_iter().chain(press).collect(),
            takes_digits: true,
            ..Status::default()
        }
    }

    fn music(&self, rules: &Shift, _: Millis) -> Music {
        let layers = if rules.options.is_arcade() {
            (rules.combo - 1) * 2 / (TOP_COMBO - 1)
        } else {
            (rules.round.number / 5).min(2) as u8
        };
        Music { track: Track::Shift, layers, urgent: rules.lives == 1 }
    }

    fn summary(&self, _: &Shift) -> Summary {
        Summary { headline: "Game over".into(), toast: None }
    }

    fn draw_details(&self, painter: &mut Painter, area: Rect, rules: &Shift) {
        let area = ui::centered(area, area.width, 7);
        let rounds = text::counted(rules.cleared.len(), "round", "rounds");
        let line = format!("You completed {rounds}. The last pattern ended like this:");
        painter.center(area, &line, painter.theme.muted);
        let pattern = &rules.round.pattern;
        let shown = &pattern[pattern.len().saturating_sub(usize::from(area.width / 10))..];
        let strip = ui::centered(ui::rows(area, 2, 5), shown.len() as u16 * 10, 5);
        for (index, shape) in shown.iter().enumerate() {
            shape.draw(painter, middle(ui::column(strip, index, shown.len())), 9, true);
        }
    }

    fn card(rules: &Shift) -> Card {
        feats::card(rules)
    }
}

impl ShiftView {
    fn offers_rewatch(&self, rules: &Shift) -> bool {
        self.resumed && rules.can_rewatch()
    }

    fn press(&mut self, shape: Shape, cx: &mut Context) {
        self.pressed = Some((shape, cx.now));
        cx.sound(Cue::Note(shape as u8));
    }

    /// The shapes go home once the last press has been seen, and before the pattern plays.
    fn end_turn(&mut self, verdict: Option<Verdict>, rules: &Shift, now: Millis) {
        (self.verdict, self.resumed) = (verdict.map(|verdict| (verdict, now)), false);
        if rules.lives > 0 {
            self.hop = Hop { from: self.hop.to, to: Shape::ALL, start: now + 350, lasts: 400 };
        }
    }
}

/// None until they have been announced.
fn shown_twists(rules: &Shift) -> Twists {
    if let Phase::Lull { .. } = rules.phase { Twists::default() } else { rules.round.twists }
}

fn announcement(twists: Twists) -> Cue {
    match twists {
        _ if twists.count() > 1 => Cue::Level,
        Twists { backwards: true, .. } => Cue::Twist,
        Twists { swap: Some(_), .. } => Cue::Wave,
        _ => Cue::Hint,
    }
}
