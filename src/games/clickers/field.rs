//! Everything that stands in the field during a game.

use super::{
    aim::GRACE,
    arena::Event,
    feedback::Feedback,
    presentation::Presentation,
    projection::Projection,
    rules::{FieldRules, MOST_LAG},
    sparks,
    sprite::Sprite,
    target::{Shape, Target},
};
use crate::{
    engine::Millis,
    ui::{self, Painter, Rect, Rgb, ease, font},
};

/// Draws in layers, so that nothing hides a target or its letter. An escape flies to the pixel
/// `heart`.
pub fn draw<P: Presentation>(
    painter: &mut Painter,
    projection: &Projection,
    rules: &FieldRules<P>,
    feedback: &Feedback,
    heart: Option<(i32, i32)>,
) {
    let arena = &rules.arena;
    let theme = painter.theme;
    let now = painter.now;
    draw_sign(painter, projection.area, rules, feedback);
    for target in &arena.live {
        for neighbour in rules.neighbours(target, now) {
            let [from, to] = [target, &neighbour].map(|end| projection.sprite(end, now).center());
            sparks::dotted_line(painter, from, to, 2, theme.purple);
        }
    }
    feedback.draw_sparks(painter, projection, P::COLORS);
    for target in &arena.escaped {
        let sprite = projection.sprite(target, now);
        draw_escape(painter, sprite, target.vanishes());
        if let Some(heart) = heart.filter(|_| !target.is_bomb()) {
            draw_flight(painter, sprite, target.vanishes(), heart);
        }
    }
    feedback.draw_words(painter, projection);
    for target in &arena.live {
        let sprite = projection.sprite(target, now);
        draw_target(painter, projection, target, P::COLORS.color(target, theme));
        if rules.uses_keys() {
            sprite.draw_letter(painter, target.letter, now < rules.locked_until);
        }
        let decorate = match target.design.shape {
            Shape::GoldCube => sparks::glitter,
            Shape::Bomb => sparks::fuse_spark,
            _ => continue,
        };
        let twinkle = sparks::twinkle_step(painter);
        decorate(painter, sprite, twinkle);
    }
    feedback.draw_miss(painter);
}

/// Block letters in the empty field: the next wave, or why the game is over.
fn draw_sign<P: Presentation>(
    painter: &mut Painter,
    field: Rect,
    rules: &FieldRules<P>,
    feedback: &Feedback,
) {
    let arena = &rules.arena;
    let theme = painter.theme;
    let (words, color, since) = if rules.time_left(painter.now) == Some(0) {
        ("Time up".into(), theme.yellow, arena.ends)
    } else if arena.lives == Some(0) {
        ("No lives".into(), theme.red, rules.ended)
    } else if let Some(level) = P::LEVEL
        && let Some((at, _)) = feedback.latest(|event| matches!(event, Event::Level(_)))
        && !arena.dealer.has_dealt_since(at)
    {
        (format!("{level} {}", arena.level), (P::STYLE.sky)(theme), Some(at))
    } else {
        return;
    };
    let sign = ui::centered(ui::rows(field, 0, field.height * 3 / 4), field.width, 11);
    font::title(painter, sign, &words, &[color], since);
}

/// Draws a live target, and asks for the frame in which it next looks different.
pub fn draw_target(painter: &mut Painter, projection: &Projection, target: &Target, color: Rgb) {
    let sprite = projection.sprite(target, painter.now);
    let mut drained = 0;
    if let Some(lifetime) = target.design.lifetime {
        let rows = sprite.size.max(1) as Millis;
        drained = (painter.now - target.born) * rows / lifetime;
        painter.wake_at(target.born + ((drained + 1) * lifetime).div_ceil(rows));
    }
    if target.design.motion.is_some() {
        let has_moved = |at: &Millis| projection.sprite(target, *at) != sprite;
        let soon = painter.now + 100;
        painter.wake_at((painter.now..soon).find(has_moved).unwrap_or(soon));
    }
    sprite.draw(painter, color, drained as i32);
}

/// A target that got away shrinks to nothing, in the time for which a click still catches it.
fn draw_escape(painter: &mut Painter, Sprite { solid, x, y, size, .. }: Sprite, start: Millis) {
    let gone = painter.progress(start, GRACE);
    // It shrinks in three steps, because each size is another picture.
    let inset = (size * (gone * 3.0).ceil() as i32 + 5) / 6;
    let sprite = Sprite::still(solid, (x + inset, y + inset), size - 2 * inset);
    sprite.draw(painter, painter.theme.grey, sprite.size);
}

/// An escape flies to the heart that it will cost, for as long as a late hit could still undo it.
fn draw_flight(painter: &mut Painter, from: Sprite, start: Millis, heart: (i32, i32)) {
    let t =
        if painter.look.reduced_motion { 0.0 } else { painter.progress(start, MOST_LAG).powi(2) };
    let (x, y) = from.center();
    let x = ease::between(x, heart.0, t);
    let y = ease::between(y, heart.1, t);
    let size = (from.size / 3).max(4) & !1;
    from.solid.draw(painter, (x - size / 2, (y - size / 2) & !1), size, painter.theme.red);
}
