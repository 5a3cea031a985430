//! The buttons under the board. Each presses the key that does the same.

use super::{
    areas::Areas,
    controls::{Controls, END},
    editor::{CLEAR, SHUFFLE},
    language::Remaining,
    rules::{Phase, Quest},
};
use crate::{
    engine::Rules,
    ui::{self, Key, Painter, widgets::button},
};

pub fn draw(painter: &mut Painter, areas: &Areas, quest: &Quest, controls: &Controls) {
    match quest.phase {
        Phase::Playing => draw_playing(painter, areas, quest, controls),
        Phase::Between => draw_next_level(painter, areas, quest),
        _ => {}
    }
}

fn draw_playing(painter: &mut Painter, areas: &Areas, quest: &Quest, controls: &Controls) {
    let theme = painter.theme;
    let stage = quest.stage();
    let [left, middle, right] = areas.buttons;
    let is_board_empty = controls.is_board_empty(stage);
    let (label, key) = if is_board_empty { ("Shuffle", SHUFFLE) } else { ("Clear", CLEAR) };
    button(painter, left, label, None, key);
    if !middle.is_empty() && (controls.is_ending() || !is_board_empty) {
        let label = if controls.is_ending() { "Play on" } else { "Erase" };
        button(painter, middle, label, None, Key::Backspace);
    }
    let (label, lit, key) = if controls.is_ending() {
        ("End it", Some(theme.yellow), Key::Enter)
    } else if !is_board_empty {
        let is_playable = controls.editor.strays.is_empty() && stage.playable().is_some();
        ("Submit", is_playable.then_some(theme.green), Key::Enter)
    } else if stage.remaining() == Remaining::Rare {
        ("Finish", Some(theme.yellow), Key::Enter)
    } else {
        ("End level", quest.is_urgent(painter.now).then_some(theme.yellow), END)
    };
    button(painter, right, label, lit, key);
}

fn draw_next_level(painter: &mut Painter, areas: &Areas, quest: &Quest) {
    let [left, _, right] = areas.buttons;
    let place = ui::centered(left.union(right), 20, left.height);
    let mut label = "Next level".to_owned();
    if let Some(wait) = quest.deadline().map(|at| at.saturating_sub(painter.now)) {
        painter.follow_countdown(wait);
        label = format!("{label} in {}", wait.div_ceil(1000));
    }
    painter.focus(place);
    button(painter, place, &label, Some(painter.theme.yellow), Key::Enter);
}
