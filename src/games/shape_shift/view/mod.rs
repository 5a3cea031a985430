//! The game's screen: keys into actions, and events into sounds and the starts of motions.

mod buttons;
mod captions;
mod gauges;
mod keys;
mod layout;
mod scenery;
mod timeline;

use self::{
    buttons::ShapeButtons,
    keys::REWATCH,
    layout::ShiftAreas,
    timeline::{Timeline, shown_twists},
};
use super::{
    action::{Action, Event},
    art, feats,
    rules::{Phase, Shift, TOP_COMBO},
    twist::Twists,
    words,
};
use crate::{
    engine::{Cue, GameOptions, Millis, Music, Setup, Track},
    game::{Card, Context, Feat, Scene, Status, View, Words},
    ui::{
        self, Input, Painter, Rect, text,
        widgets::{Hint, button},
    },
};

pub struct ShiftView {
    timeline: Timeline,
    /// The game was resumed in mid-pattern, and that pattern has not played from its start since.
    resumed: bool,
}

impl View for ShiftView {
    type Rules = Shift;

    const FEATS: &[Feat<Shift>] = feats::FEATS;
    const CARD: fn(&Shift) -> Card = feats::card;
    const WORDS: Option<Words<Shift>> = Some(words::WORDS);

    fn asks_name(rules: &Shift) -> bool {
        rules.options.rule_set().always_asks_name
    }

    fn new(rules: &Shift, setup: &Setup, _: Millis) -> Self {
        Self { timeline: Timeline::new(rules), resumed: rules.can_rewatch() && !setup.race }
    }

    fn input(&mut self, input: &Input, rules: &Shift, cx: &mut Context) -> Option<Action> {
        if *input == REWATCH.into() && self.offers_rewatch(rules) {
            return Some(Action::Rewatch);
        }
        keys::pressed_place(input, cx.keyboard).map(|place| Action::Press(rules.places()[place]))
    }

    fn event(&mut self, event: Event, rules: &Shift, cx: &mut Context) {
        self.timeline.add(event, rules, cx.now);
        if let Event::Wrong(..) | Event::RoundComplete(_) | Event::Rewatching = event {
            self.resumed = false;
        }
        match event {
            Event::Announced(twists) => cx.sound(announcement(twists)),
            Event::Lit(shape) | Event::Right(shape) => cx.sound(Cue::Note(shape as u8)),
            Event::Moved(_) => cx.sound(Cue::Chain),
            Event::YourTurn => cx.sound(Cue::Turn),
            Event::Wrong(shape, _) => {
                cx.sound(Cue::Note(shape as u8));
                cx.sound(Cue::Refuse);
            }
            Event::RoundComplete(round) if rules.has_fuse() => {
                cx.sound(if round.twists.count() > 0 { Cue::Gold } else { Cue::Word });
            }
            Event::RoundComplete(_) | Event::Rewatching => {}
            Event::FuseOut => cx.sound(Cue::Miss),
            Event::Combo { from, to } => {
                cx.sound(if to > from { Cue::Combo(to) } else { Cue::Break });
            }
        }
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect, rules: &Shift, scene: &Scene) {
        let areas = &ShiftAreas::new(area);
        let timeline = &self.timeline;
        scenery::draw(painter, area, areas, shown_twists(rules).count() > 0);
        gauges::draw_pips(painter, areas.pips, rules);
        gauges::draw_lives(painter, areas.hearts, rules.lives, timeline);
        if self.offers_rewatch(rules) {
            let place = ui::indent(areas.combo, areas.combo.width.saturating_sub(17));
            let lit = Some(painter.theme.blue);
            button(painter, ui::rows(place, 0, 2), "w Watch again", lit, REWATCH);
        } else if rules.has_fuse() {
            gauges::draw_combo(painter, areas.combo, rules.combo, timeline);
        }
        ShapeButtons { rules, timeline, areas, keyboard: scene.keyboard }.draw(painter);
        gauges::draw_fuse(painter, areas.fuse, rules);
        captions::draw(painter, areas, rules, timeline);
    }

    fn draw_ghost(&self, painter: &mut Painter, area: Rect, rules: &Shift, ghost: &Shift) {
        gauges::draw_ghost(painter, &ShiftAreas::new(area), rules, ghost);
    }

    fn status(&self, rules: &Shift, _: Millis) -> Status {
        let is_turn = matches!(rules.phase, Phase::Turn(_));
        let press = is_turn.then(|| Hint::keys("1-4", "or click a shape"));
        let does = if rules.combo > 1 { "watch again, lose the combo" } else { "watch again" };
        let rewatch = self.offers_rewatch(rules).then(|| Hint::key(REWATCH, does));
        // With a fuse the scores are long, so the round is in the picture instead.
        let round = (!rules.has_fuse()).then(|| format!("Round {}", rules.round.number));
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
        let layers = if rules.has_fuse() {
            (rules.combo - 1) * 2 / (TOP_COMBO - 1)
        } else {
            (rules.round.number / 5).min(2) as u8
        };
        Music { track: Track::Shift, layers, urgent: rules.lives == 1 }
    }

    fn draw_details(&self, painter: &mut Painter, area: Rect, rules: &Shift) {
        let completed =
            format!("You completed {}.", text::counted(rules.cleared.len(), "round", "rounds"));
        let is_wide = area.width >= 60;
        let separator = if is_wide { " " } else { "\n" };
        let words = format!("{completed}{separator}The last pattern ended like this:");
        let lines = words.lines().count() as u16;
        let height = area.height.saturating_sub(lines).min(if is_wide { 5 } else { 3 }).max(1);
        let gap = u16::from(area.height > lines + height);
        let [heading, _, strip] = ui::stack(area, [lines, gap, height]);
        painter.center_paragraph(heading, &words, painter.theme.muted);
        let pitch = height * 2;
        let pattern = &rules.round.pattern;
        let shown = &pattern[pattern.len().saturating_sub(usize::from(area.width / pitch))..];
        art::row(painter, strip, shown, pitch);
    }
}

impl ShiftView {
    fn offers_rewatch(&self, rules: &Shift) -> bool {
        self.resumed && rules.can_rewatch()
    }
}

fn announcement(twists: Twists) -> Cue {
    match twists {
        _ if twists.count() > 1 => Cue::Level,
        Twists { backwards: true, .. } => Cue::Twist,
        Twists { swap: Some(_), .. } => Cue::Wave,
        _ => Cue::Hint,
    }
}
