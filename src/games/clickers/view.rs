//! During a game: the targets, what becomes of them, and in Classic the locked panel.

use super::{
    Presentation,
    action::Action,
    aim::Aim,
    arena::Event,
    ghost,
    hud::{self, Hud},
    options::{Device, FieldOptions},
    panel::Panel,
    picture::Picture,
    reactions::{self, Reactions},
    report,
    rules::FieldRules,
    scenery,
    sprite::Viewport,
    stage::Areas,
    target::Target,
};
use crate::{
    engine::{Millis, Music, Setup, countdown},
    game::{Card, Context, Feat, Request, Scene, Status, Summary, View},
    ui::{
        self, Input, Key, Painter, Position, Rect,
        widgets::{FormEvent, Hint, toast},
    },
};

/// Stop takes the key and the place of Start and Resume, so at first it ignores a second press.
const STOP_GUARD: Millis = 500;
/// With this much time left the music presses.
const URGENT: Millis = 10_000;
/// Classic has no combo, so a layer of music joins after each run of this many hits.
const RUN_FOR_A_LAYER: u32 = 6;

pub struct FieldView<P> {
    /// Arcade has none.
    panel: Option<Panel<P>>,
    /// The field as it was last drawn, which is what a click is aimed at.
    viewport: Viewport,
    reactions: Reactions,
    miss: Option<(Position, Millis)>,
    /// When the clock last started.
    started: Millis,
    /// What the latest hit was made with.
    device: Device,
}

impl<P: Presentation> View for FieldView<P> {
    type Rules = FieldRules<P>;

    const COUNTS_IN: bool = true;
    const FEATS: &[Feat<Self::Rules>] = P::FEATS;

    fn new(rules: &Self::Rules, setup: &Setup, now: Millis) -> Self {
        let panel = (!rules.is_arcade()).then(|| Panel::classic(&setup.options, true));
        let (viewport, reactions) = Default::default();
        Self { panel, viewport, reactions, miss: None, started: now, device: Device::Mouse }
    }

    fn input(&mut self, input: &Input, rules: &Self::Rules, cx: &mut Context) -> Option<Action> {
        let (aim, viewport) = (Aim::new(cx.seen, cx.now), self.viewport);
        let meaning = |targets: &mut dyn Iterator<Item = &Target>| match *input {
            Input::Click(cell) if viewport.area.contains(cell) => {
                Some(aim.click(cell, viewport, targets))
            }
            Input::Key(Key::Char(letter @ 'a'..='z')) => Some(aim.key(letter, targets)),
            _ => None,
        };
        let is_hit = |action: Action| matches!(action, Action::Click(_) | Action::Key(_));
        let Some(action) = meaning(&mut rules.arena.targets()) else {
            if let Some(FormEvent::Pressed(_)) = self.panel.as_mut()?.input(input)
                && cx.now >= self.started + STOP_GUARD
            {
                cx.ask(Request::Abandon);
            }
            return None;
        };
        // A miss has a price in Arcade, so aiming at what has only just burst is not one.
        let latest = rules.arena.tally.hits.iter().rev().take_while(|hit| aim.still_saw(hit));
        if rules.is_arcade()
            && !is_hit(action)
            && meaning(&mut latest.map(|hit| &hit.target)).is_some_and(is_hit)
        {
            return None;
        }
        if let Input::Click(cell) = *input {
            self.miss = (action == Action::Miss).then_some((cell, cx.now));
        }
        match action {
            Action::Click(_) => self.device = Device::Mouse,
            Action::Key(_) => self.device = Device::Keys,
            Action::Miss | Action::WrongKey => {}
        }
        Some(action)
    }

    fn again(&self, _: FieldOptions<P>) -> FieldOptions<P> {
        FieldOptions::Arcade(self.device)
    }

    fn event(&mut self, event: Event, rules: &Self::Rules, cx: &mut Context) {
        // A gem sounds once, however many neighbours it takes.
        let cue = reactions::cue(&event, &rules.arena.tally).map(Request::Sound);
        if let Some(cue) = cue.filter(|cue| !cx.requests.contains(cue)) {
            cx.ask(cue);
        }
        self.reactions.add(cx.now, event);
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect, rules: &Self::Rules, scene: &Scene) {
        let Areas { panel, strip, field } = self.areas(area);
        self.viewport = Viewport::new(painter, field);
        let hud = rules.is_arcade().then(|| Hud::of(strip));
        painter.within(field, |painter| {
            scenery::draw(painter, field, P::sky(painter.theme));
            if !scene.counting {
                let (viewport, reactions, miss) = (self.viewport, &self.reactions, self.miss);
                Picture { rules, viewport, reactions, miss }.draw(painter, hud.as_ref());
            }
        });
        if let Some(controls) = &mut self.panel {
            controls.draw(painter, panel, scene);
        }
        if let Some(hud) = &hud {
            hud.draw(painter, rules, &self.reactions);
        }
        if let Some((left, limit)) = rules.time_left(painter.now).zip(rules.limit) {
            let bar = hud.as_ref().map_or(strip, Hud::time_bar);
            let shortens_in = hud::draw_time_bar(painter, bar, left, limit);
            if rules.ended.is_none() {
                painter.wake_at(painter.now + shortens_in);
                painter.follow_countdown(left);
            }
        }
        if painter.now < rules.locked_until {
            let line = ui::row(strip, strip.height.saturating_sub(1));
            toast(painter, line, "Wrong key: locked for a moment", painter.theme.red);
            painter.wake_at(rules.locked_until);
        }
    }

    fn draw_ghost(&self, painter: &mut Painter, _: Rect, rules: &Self::Rules, ghost: &Self::Rules) {
        ghost::draw(painter, self.viewport, &rules.arena, &ghost.arena);
    }

    fn status(&self, rules: &Self::Rules, now: Millis) -> Status {
        let arena = &rules.arena;
        let click = Hint::keys("Click", format!("a {}", P::TARGET));
        let how = match rules.options {
            FieldOptions::Daily => vec![click, Hint::keys("A-Z", "or type its letter")],
            _ if rules.uses_keys() => {
                vec![Hint::keys("A-Z", format!("hit the {} with that letter", P::TARGET))]
            }
            _ => vec![click],
        };
        let stop = self.panel.is_some().then(|| Hint::key(Key::Enter, "stop"));
        let figures = [
            Some(format!("Score {}", arena.tally.score)),
            rules.time_left(now).map(|left| format!("Time {}", countdown(left))),
            arena.lives.map(|lives| format!("Lives {lives}")),
        ];
        Status {
            subtitle: if rules.is_arcade() {
                format!("{} {}", P::LEVEL, arena.level)
            } else {
                String::new()
            },
            figures: figures.into_iter().flatten().collect(),
            hints: stop.into_iter().chain(how).collect(),
            takes_letters: rules.uses_keys(),
            follows_pointer: P::SHOWS_CURSOR && self.panel.is_some(),
            ..Status::default()
        }
    }

    fn paused(&mut self, now: Millis) {
        self.started = now;
    }

    fn music(&self, rules: &Self::Rules, now: Millis) -> Music {
        let arena = &rules.arena;
        let layers = if rules.is_arcade() {
            arena.combo / 2
        } else {
            (arena.tally.run / RUN_FOR_A_LAYER).min(2) as u8
        };
        let is_late = rules.time_left(now).is_some_and(|left| left <= URGENT);
        let urgent = rules.ended.is_none() && (is_late || arena.lives == Some(1));
        Music { track: P::MUSIC, layers, urgent }
    }

    fn summary(&self, _: &Self::Rules) -> Summary {
        Summary { headline: "Game over".into(), toast: None }
    }

    fn draw_details(&self, painter: &mut Painter, area: Rect, rules: &Self::Rules) {
        P::report(rules).draw(painter, area, &rules.arena.tally.reactions());
    }

    fn card(rules: &Self::Rules) -> Card {
        report::card_of(rules)
    }
}

impl<P: Presentation> FieldView<P> {
    pub fn areas(&self, area: Rect) -> Areas {
        if self.panel.is_some() { Areas::classic(area) } else { Areas::arcade(area) }
    }
}
