//! During a game: the targets and what becomes of them, beside the locked panel or the HUD.

use std::marker::PhantomData;

use super::{
    action::Action,
    aim::Aim,
    arena::Event,
    feedback::{self, Feedback},
    field, ghost,
    hud::{self, Hud},
    layout::{self, FieldAreas, HudAreas},
    options::{FieldOptions, InputDevice},
    panel::Panel,
    presentation::Presentation,
    projection::Projection,
    report::LastGames,
    rules::FieldRules,
    scenery, share,
    target::Target,
};
use crate::{
    engine::{GameOptions, Millis, Music, Record, Run, Setup, countdown},
    game::{Card, Context, Feat, Request, Scene, Status, View},
    ui::{
        Input, Key, Painter, Rect,
        widgets::{FormEvent, Hint, toast},
    },
};

/// Stop takes the key and the place of Start and Resume, so at first it ignores a second press.
const STOP_GUARD: Millis = 500;
/// Once there is a score to lose, Enter only offers to stop. Another key has to confirm it, so that
/// neither a stray nor a held Enter ends the game.
const CONFIRM_STOP: Key = Key::Backspace;
const STOP_OFFER: Millis = 3000;
/// With this much time left the music turns urgent.
const URGENT: Millis = 10_000;
/// Without a combo, a layer of music joins after each run of this many hits.
const RUN_FOR_A_LAYER: u32 = 6;
/// How many earlier games the end screen compares this one with.
const LAST_GAMES: usize = 10;

pub struct FieldView<P> {
    panel: Option<Panel>,
    /// The field as it was last drawn, which is what a click is aimed at.
    pub(super) projection: Projection,
    feedback: Feedback,
    /// When the clock last started.
    started_at: Millis,
    stop_offered_until: Millis,
    /// What the latest hit was made with.
    device: InputDevice,
    last_games: LastGames,
    mode: PhantomData<P>,
}

impl<P: Presentation> FieldView<P> {
    pub fn areas(area: Rect, rules: &FieldRules<P>) -> (FieldAreas, Option<HudAreas>) {
        if P::KEEPS_PANEL {
            return (FieldAreas::with_panel(area), None);
        }
        let (areas, hud) = HudAreas::new(area, rules.arena.lives.is_some());
        (areas, Some(hud))
    }

    /// Handles an input that is not aimed at the field.
    fn press_stop(&mut self, input: &Input, score: u32, cx: &mut Context) {
        let Some(panel) = &mut self.panel else { return };
        let is_pressed = matches!(panel.input(input), Some(FormEvent::Pressed(_)))
            && cx.now >= self.started_at + STOP_GUARD;
        let is_confirmed = *input == CONFIRM_STOP.into() && cx.now < self.stop_offered_until;
        if is_pressed && score > 0 && matches!(input, Input::Key(_)) {
            self.stop_offered_until = cx.now + STOP_OFFER;
        } else if is_pressed || is_confirmed {
            cx.ask(Request::Abandon);
        }
    }

    fn draw_notice(&self, painter: &mut Painter, area: Rect, rules: &FieldRules<P>) {
        let theme = painter.theme;
        if painter.now < rules.locked_until {
            toast(painter, area, "Wrong key: locked for a moment", theme.red);
            painter.wake_at(rules.locked_until);
        } else if painter.now < self.stop_offered_until && rules.ended.is_none() {
            toast(painter, area, &format!("Press {CONFIRM_STOP} to stop, unscored"), theme.orange);
            painter.wake_at(self.stop_offered_until);
        }
    }
}

impl<P: Presentation> View for FieldView<P> {
    type Rules = FieldRules<P>;

    const COUNTS_IN: bool = true;
    const FEATS: &[Feat<Self::Rules>] = P::FEATS;
    const CARD: fn(&Self::Rules) -> Card = share::card;

    fn new(_: &Self::Rules, setup: &Setup, now: Millis) -> Self {
        Self {
            panel: P::KEEPS_PANEL.then(|| Panel::new(P::CONTROLS, &setup.options, true)),
            projection: Projection::default(),
            feedback: Feedback::default(),
            started_at: now,
            stop_offered_until: 0,
            device: InputDevice::Mouse,
            last_games: LastGames::default(),
            mode: PhantomData,
        }
    }

    fn input(&mut self, input: &Input, rules: &Self::Rules, cx: &mut Context) -> Option<Action> {
        let aim = Aim::new(cx.seen, cx.now);
        let projection = &self.projection;
        let meaning = |targets: &mut dyn Iterator<Item = &Target>| match *input {
            Input::Click(cell) if projection.area.contains(cell) => {
                Some(aim.click(cell, projection, targets))
            }
            Input::Key(Key::Char(letter @ 'a'..='z')) => Some(aim.key(letter, targets)),
            _ => None,
        };
        let is_hit = |action: Action| matches!(action, Action::Click(_) | Action::Key(_));
        let Some(action) = meaning(&mut rules.arena.targets()) else {
            self.press_stop(input, rules.arena.tally.score, cx);
            return None;
        };
        // Where a miss costs the combo, aiming at what has only just burst is not a miss.
        let latest = rules.arena.tally.hits.iter().rev().take_while(|hit| aim.still_saw(hit));
        if P::HAS_COMBO
            && !is_hit(action)
            && meaning(&mut latest.map(|hit| &hit.target)).is_some_and(is_hit)
        {
            return None;
        }
        if let Input::Click(cell) = *input {
            self.feedback.miss = (action == Action::Miss).then_some((cell, cx.now));
        }
        match action {
            Action::Click(_) => self.device = InputDevice::Mouse,
            Action::Key(_) => self.device = InputDevice::Keys,
            Action::Miss | Action::WrongKey => {}
        }
        Some(action)
    }

    fn again(&self, next: P::Options) -> P::Options {
        next.with_device(self.device)
    }

    fn event(&mut self, event: Event, rules: &Self::Rules, cx: &mut Context) {
        // A gem sounds once, however many neighbours it takes.
        let cue = feedback::cue(&event, &rules.arena.tally).map(Request::Sound);
        if let Some(cue) = cue.filter(|cue| !cx.requests.contains(cue)) {
            cx.ask(cue);
        }
        self.feedback.add(cx.now, event);
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect, rules: &Self::Rules, scene: &Scene) {
        let (FieldAreas { field, side, time_bar, notice }, hud) = Self::areas(area, rules);
        self.projection.update(painter.look, field, &rules.arena.live);
        let feedback = &self.feedback;
        let hud = hud.map(|areas| Hud { areas, arena: &rules.arena, feedback, level: P::LEVEL });
        painter.within(field, |painter| {
            scenery::draw(painter, field, (P::STYLE.sky)(painter.theme));
            if !scene.counting {
                let heart = hud.as_ref().and_then(Hud::last_heart);
                field::draw(painter, &self.projection, rules, feedback, heart);
            }
        });
        if let Some(panel) = &mut self.panel {
            panel.draw(painter, side, layout::fit(area), scene);
        }
        if let Some(hud) = hud {
            hud.draw(painter, side);
        }
        if let Some((left, limit)) = rules.time_left(painter.now).zip(rules.limit) {
            let shortens_in = hud::draw_time_bar(painter, time_bar, left, limit);
            if rules.ended.is_none() {
                painter.wake_at(painter.now + shortens_in);
                painter.follow_countdown(left);
            }
        }
        self.draw_notice(painter, notice, rules);
    }

    fn draw_ghost(&self, painter: &mut Painter, _: Rect, rules: &Self::Rules, ghost: &Self::Rules) {
        ghost::draw(painter, &self.projection, &rules.arena, &ghost.arena);
    }

    fn status(&self, rules: &Self::Rules, now: Millis) -> Status {
        let arena = &rules.arena;
        let target = P::STYLE.target;
        let click = Hint::keys("Click", format!("a {target}"));
        let how = match rules.options.device() {
            _ if rules.options.daily().is_some() => {
                vec![click, Hint::keys("A-Z", "or type its letter")]
            }
            InputDevice::Keys => {
                vec![Hint::keys("A-Z", format!("hit the {target} with that letter"))]
            }
            InputDevice::Mouse => vec![click],
        };
        let stop_key = if now < self.stop_offered_until { CONFIRM_STOP } else { Key::Enter };
        let stop = P::KEEPS_PANEL.then(|| Hint::key(stop_key, "stop"));
        let figures = [
            Some(format!("Score {}", arena.tally.score)),
            rules.time_left(now).map(|left| format!("Time {}", countdown(left))),
            arena.lives.map(|lives| format!("Lives {lives}")),
        ];
        Status {
            subtitle: P::LEVEL.map(|level| format!("{level} {}", arena.level)).unwrap_or_default(),
            figures: figures.into_iter().flatten().collect(),
            hints: stop.into_iter().chain(how).collect(),
            takes_letters: rules.uses_keys(),
            follows_pointer: P::KEEPS_PANEL && P::CONTROLS.shows_cursor,
            ..Status::default()
        }
    }

    fn paused(&mut self, now: Millis) {
        self.started_at = now;
        self.stop_offered_until = 0;
    }

    fn music(&self, rules: &Self::Rules, now: Millis) -> Music {
        let arena = &rules.arena;
        let layers = if P::HAS_COMBO {
            arena.combo / 2
        } else {
            (arena.tally.run / RUN_FOR_A_LAYER).min(2) as u8
        };
        let is_late = rules.time_left(now).is_some_and(|left| left <= URGENT);
        let urgent = rules.ended.is_none() && (is_late || arena.lives == Some(1));
        Music { track: P::STYLE.music, layers, urgent }
    }

    fn compare_with(&mut self, earlier: &mut dyn Iterator<Item = Record>) {
        self.last_games = LastGames::default();
        let runs = earlier.filter_map(|record| Run::<Self::Rules>::load(record).ok());
        for run in runs.take(LAST_GAMES) {
            let tally = &run.rules().arena.tally;
            self.last_games.count += 1;
            self.last_games.tally.hits.extend(&tally.hits);
            self.last_games.tally.misses.extend(&tally.misses);
        }
    }

    fn draw_details(&self, painter: &mut Painter, area: Rect, rules: &Self::Rules) {
        P::report(rules).draw(painter, area, &rules.arena.tally, &self.last_games);
    }
}
