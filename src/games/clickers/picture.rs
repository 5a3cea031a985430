//! Everything that stands in the field during a game.

use super::{
    Presentation,
    arena::Event,
    hud::Hud,
    reactions::Reactions,
    rules::{FieldRules, REACH},
    sparks,
    sprite::{Sprite, Viewport},
    stage::{self, Palette, Skin},
    target::Shape,
};
use crate::{
    engine::Millis,
    ui::{self, Painter, Position, ease, font::Title},
};

/// How long the mark of a miss stays.
const MISS_MARK: Millis = 350;

pub struct Picture<'a, P: Presentation> {
    pub rules: &'a FieldRules<P>,
    pub viewport: Viewport,
    pub reactions: &'a Reactions,
    /// Where the last click missed, and when.
    pub miss: Option<(Position, Millis)>,
}

impl<P: Presentation> Picture<'_, P> {
    /// Block letters in the empty field: the next wave, or why the game is over.
    fn draw_sign(&self, painter: &mut Painter) {
        let (rules, field) = (self.rules, self.viewport.area);
        let (theme, arena) = (painter.theme, &rules.arena);
        let (words, color, since) =
            match self.reactions.latest(|event| matches!(event, Event::Level(_))) {
                _ if rules.time_left(painter.now) == Some(0) => {
                    ("Time up".into(), theme.yellow, arena.ends)
                }
                _ if arena.lives == Some(0) => ("No lives".into(), theme.red, rules.ended),
                Some((at, _)) if arena.ends.is_none() && arena.dealer.has_rested_since(at) => {
                    (format!("{} {}", P::LEVEL, arena.level), P::sky(theme), Some(at))
                }
                _ => return,
            };
        let sign = ui::centered(ui::rows(field, 0, field.height * 3 / 4), field.width, 11);
        Title { words: &words, colors: &[color], entrance: since }.draw(painter, sign);
    }

    /// In layers, so that nothing hides a target or its letter.
    pub fn draw(&self, painter: &mut Painter, hud: Option<&Hud>) {
        let Self { rules, viewport, .. } = *self;
        let (theme, arena, now) = (painter.theme, &rules.arena, painter.now);
        let palette = if rules.is_arcade() { P::ARCADE_PALETTE } else { Palette::Rainbow };
        self.draw_sign(painter);
        for target in &arena.live {
            for neighbour in rules.neighbours(target, now) {
                let [from, to] = [target, &neighbour].map(|end| viewport.sprite(end, now).center());
                sparks::dotted_line(painter, from, to, 2, theme.purple);
            }
        }
        self.reactions.draw_sparks(painter, viewport, palette);
        for target in &arena.escaped {
            stage::draw_escape(painter, viewport, target);
            if let Some((hud, lives)) = hud.zip(arena.lives).filter(|_| !target.is_bomb()) {
                draw_flight(
                    painter,
                    viewport.sprite(target, now),
                    target.vanishes(),
                    hud.last_heart(lives),
                );
            }
        }
        self.reactions.draw_words(painter, viewport);
        for target in &arena.live {
            let key = rules.uses_keys().then_some(target.letter);
            let plain = Skin::of(palette.color(target, theme));
            stage::draw_target(
                painter,
                viewport,
                target,
                Skin { key, locked: now < rules.locked_until, ..plain },
            );
            let adorn = match target.design.shape {
                Shape::GoldCube => sparks::glitter,
                Shape::Bomb => sparks::fizz,
                _ => continue,
            };
            let beat = sparks::beat(painter);
            adorn(painter, viewport.sprite(target, now), beat);
        }
        if let Some((cell, at)) = self.miss.filter(|(_, at)| now < at + MISS_MARK) {
            painter.text(cell.x.into(), cell.y.into(), "×", theme.bad.bold_on(theme.backdrop));
            painter.wake_at(at + MISS_MARK);
        }
    }
}

/// An escape flies to the heart that it will cost, for as long as a late hit could still undo it.
fn draw_flight(painter: &mut Painter, from: Sprite, start: Millis, heart: (i32, i32)) {
    let t = if painter.look.reduced_motion { 0.0 } else { painter.progress(start, REACH).powi(2) };
    let (x, y) = from.center();
    let (x, y) = (ease::between(x, heart.0, t), ease::between(y, heart.1, t));
    let size = (from.size / 3).max(4) & !1;
    Skin::of(painter.theme.red)
        .draw(painter, Sprite::still(from.solid, (x - size / 2, (y - size / 2) & !1), size));
}
