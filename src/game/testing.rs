//! Helpers for the games' own tests.

use std::fmt::Debug;

use ratatui::buffer::{Buffer, Cell};

use super::Scene;
pub use super::skill::{DAY, setup, start};
use crate::{
    engine::{Millis, Rules, Run, Setup},
    ui::{Depth, Look, Painter, Rect, testing::paint},
};

/// Plays `pauses.len()` moves, each after its pause, three ways: in long advances, in short ones,
/// and saved and resumed before every move. All three must end the same.
pub fn assert_time_and_saves_change_nothing<R: Rules + Debug + PartialEq>(
    setup: &Setup,
    pauses: &[Millis],
    choose: impl Fn(&R, Millis, usize) -> Option<R::Action>,
) {
    let [mut long, mut short, mut resumed] = [(); 3].map(|()| start::<R>(setup.clone()));
    let mut now = 0;
    for (index, pause) in pauses.iter().enumerate() {
        for step in (now..now + pause).step_by(7) {
            short.run_to(step);
        }
        now += pause;
        let text = toml::to_string(resumed.record()).unwrap();
        resumed = Run::load(toml::from_str(&text).unwrap()).unwrap();
        for run in [&mut long, &mut short, &mut resumed] {
            run.run_to(now);
            if let Some(action) = choose(run.rules(), now, index) {
                run.act(&action);
            }
        }
        assert_eq!(long.rules(), short.rules());
        assert_eq!(long.rules(), resumed.rules());
        assert_eq!(long.record().actions, resumed.record().actions);
    }
}

/// What `draw` shows on a terminal without colour, where every shape is in the characters.
pub fn picture(
    width: u16,
    height: u16,
    now: Millis,
    draw: impl FnOnce(&mut Painter, Rect, &Scene),
) -> String {
    text_of(&cells(Look { depth: Depth::Mono, ..Look::default() }, width, height, now, draw))
}

/// What `draw` shows on a terminal with this look.
pub fn cells(
    look: Look,
    width: u16,
    height: u16,
    now: Millis,
    draw: impl FnOnce(&mut Painter, Rect, &Scene),
) -> Buffer {
    let area = Rect::new(0, 0, width, height);
    paint(area.as_size(), look, now, |painter| draw(painter, area, &scene())).0
}

pub fn scene() -> Scene {
    Scene { today: DAY.today, until_tomorrow: 3_600_000, ..Scene::default() }
}

/// The cell in which `words` first start.
pub fn cell_of<'a>(buffer: &'a Buffer, words: &str) -> &'a Cell {
    let starts = |cells: &&[Cell]| cells.iter().map(Cell::symbol).collect::<String>() == words;
    &buffer.content.windows(words.chars().count()).find(starts).expect(words)[0]
}

pub fn text_of(buffer: &Buffer) -> String {
    let rows = buffer.content.chunks(buffer.area.width.into());
    let lines: Vec<String> = rows.map(|row| row.iter().map(Cell::symbol).collect()).collect();
    lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
}
