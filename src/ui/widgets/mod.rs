//! Controls, each by mouse and by keyboard. Each exists once.

mod button;
mod chrome;
mod field;
mod form;
mod leaderboard;
mod name_entry;
mod panel;
mod stepper;
mod tabs;
mod trophies;

pub use button::{Buttons, button, slab};
pub use chrome::{Hint, MusicSwitch, footer, header};
pub use field::Field;
pub use form::{Form, FormEvent};
pub use leaderboard::{BoardRow, ListedBoard, board_line, leaderboard};
pub use name_entry::NameEntry;
pub use panel::{card, shows_on_backdrop, toast};
pub use stepper::stepper;
pub use tabs::tabs;
pub use trophies::{STAR_GAP, Ties, distinct_colors, medal, player_color, podium, stars};
