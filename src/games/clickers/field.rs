//! Everything that stands in the field during a game.

use super::{
    arena::Event,
    feedback::Feedback,
    presentation::Presentation,
    projection::Projection,
    rules::{FieldRules, REACH},
    skin::{self, Skin},
    sparks,
    sprite::Sprite,
    target::Shape,
};
use crate::{
    engine::Millis,
    ui::{self, Painter, Position, ease, font},
};

/// How long the mark of a miss stays.
const MISS_MARK: Millis = 350;

pub struct FieldPicture<'a, P: Presentation> {
    pub rules: &'a FieldRules<P>,
    pub projection: &'a Projection,
    pub feedback: &'a Feedback,
    /// Where the last click missed, and when.
    pub miss: Option<(Position, Millis)>,
}

impl<P: Presentation> FieldPicture<'_, P> {
    /// Block letters in the empty field: the next wave, or why the game is over.
    fn draw_sign(&self, painter: &mut Painter) {
        let rules = self.rules;
        let arena = &rules.arena;
        let field = self.projection.area;
        let theme = painter.theme;
        let (words, color, since) =
            match self.feedback.latest(|event| matches!(event, Event::Level(_))) {
                _ if rules.time_left(painter.now) == Some(0) => {
                    ("Time up".into(), theme.yellow, arena.ends)
                }
                _ if arena.lives == Some(0) => ("No lives".into(), theme.red, rules.ended),
                Some((at, _))
                    if let Some(level) = P::LEVEL
                        && !arena.dealer.has_dealt_since(at) =>
                {
                    (format!("{level} {}", arena.level), (P::STYLE.sky)(theme), Some(at))
                }
                _ => return,
            };
        let sign = ui::centered(ui::rows(field, 0, field.height * 3 / 4), field.width, 11);
        font::title(painter, sign, &words, &[color], since);
    }

    /// Draws in layers, so that nothing hides a target or its letter. An escape flies to the pixel
    /// `heart`.
    pub fn draw(&self, painter: &mut Painter, heart: Option<(i32, i32)>) {
        let Self { rules, projection, .. } = *self;
        let arena = &rules.arena;
        let theme = painter.theme;
        let now = painter.now;
        self.draw_sign(painter);
        for target in &arena.live {
            for neighbour in rules.neighbours(target, now) {
                let [from, to] =
                    [target, &neighbour].map(|end| projection.sprite(end, now).center());
                sparks::dotted_line(painter, from, to, 2, theme.purple);
            }
        }
        self.feedback.draw_sparks(painter, projection, P::COLORS);
        for target in &arena.escaped {
            skin::draw_escape(painter, projection, target);
            if let Some(heart) = heart.filter(|_| !target.is_bomb()) {
                draw_flight(painter, projection.sprite(target, now), target.vanishes(), heart);
            }
        }
        self.feedback.draw_words(painter, projection);
        for target in &arena.live {
            let key = rules.uses_keys().then_some(target.letter);
            let locked = now < rules.locked_until;
            let skin = Skin { key, locked, ..Skin::of(P::COLORS.color(target, theme)) };
            skin::draw_target(painter, projection, target, skin);
            let decorate = match target.design.shape {
                Shape::GoldCube => sparks::glitter,
                Shape::Bomb => sparks::fuse_spark,
                _ => continue,
            };
            let twinkle = sparks::twinkle_step(painter);
            decorate(painter, projection.sprite(target, now), twinkle);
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
    let x = ease::between(x, heart.0, t);
    let y = ease::between(y, heart.1, t);
    let size = (from.size / 3).max(4) & !1;
    Skin::of(painter.theme.red)
        .draw(painter, Sprite::still(from.solid, (x - size / 2, (y - size / 2) & !1), size));
}
