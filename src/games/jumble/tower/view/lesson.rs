//! The Tower's one page of instructions.

use super::{areas::in_row, readout};
use crate::{
    game::Lesson,
    games::jumble::{
        art,
        language::english,
        tower::{charms::Charm, payout::Factors},
    },
    ui::{self, BlockSize, Figurine, Painter, Rect, Stance, ToyBlock},
};

pub fn lesson() -> Lesson {
    let steps = [
        ("Spell", "A word pays its points × its length less two. Unused blocks stay."),
        ("Climb", "Reach a floor's target in four words, or the run ends. There is no clock."),
        ("Choose", "Each floor earns a charm. Charms boost words of five letters or more."),
    ];
    let closing = "To trade poor letters, put them on the board and press / to swap.\n\
        Floors 3, 6 and 9 have a rule of their own. You can leave and resume.";
    Lesson::new(&steps, closing, |painter, step, area| {
        let area = ui::centered(area, area.width, 7);
        [draw_word, draw_floors, draw_charms][step](painter, area);
    })
}

fn draw_word(painter: &mut Painter, area: Rect) {
    art::row(painter, "climb", |index| in_row(ui::rows(area, 0, 4), index, 5, 5));
    let factors = Factors { points: english::alphabet().word_points("climb"), multiplier: 3 };
    readout::sum(painter, ui::row(area, 5), factors, true, "");
}

fn draw_floors(painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let size = BlockSize { width: 7, height: 4, depth: 2, scale: 0 };
    let left = i32::from(area.x + area.width / 2) - 4;
    let floors = [('1', theme.grey), ('2', theme.blue), ('3', theme.yellow)];
    for (floor, (letter, color)) in (1..).zip(floors) {
        let top = i32::from(area.bottom()) * 2 - floor * size.height;
        ToyBlock { letter, color, size }.draw(painter, (left, top));
    }
}

fn draw_charms(painter: &mut Painter, area: Rect) {
    let theme = painter.theme;
    let shown = [("Cherry", "HAPPY ×3"), ("Bee", "LEMON ×3")];
    for (index, (name, example)) in shown.into_iter().enumerate() {
        let slot = ui::column(area, index, shown.len());
        if let Some(charm) = Charm::named(name) {
            Figurine(charm.picture).draw(painter, ui::rows(slot, 0, 5), Stance::default());
        }
        painter.center(ui::row(slot, 5), example, theme.good.bold());
    }
}
