//! The controls and ornaments that screens and games share. Controls work by mouse and by keyboard.

mod button;
pub mod cycle;
mod field;
mod footer;
mod form;
mod header;
mod heart;
mod leaderboard;
mod line_edit;
mod name_entry;
mod paged;
mod panel;
mod podium;
mod scrolled_text;
mod stepper;
mod tabs;
mod track;
mod trophies;

pub use button::{Buttons, banner_button, button, choice_button};
pub use field::Field;
pub use footer::{Hint, footer};
pub use form::{Form, FormEvent};
pub use header::{Header, MusicSwitch};
pub use heart::heart;
pub use leaderboard::{BoardRow, ListedBoard, board_line, leaderboard};
pub use name_entry::NameEntry;
pub use paged::Paged;
pub use panel::{card, shows_on_backdrop, toast};
pub use podium::podium;
pub use scrolled_text::{ScrolledText, more};
pub use stepper::{arrows, stepper};
pub use tabs::tabs;
pub use track::SliderTrack;
pub use trophies::{STAR_GAP, distinct_colors, medal, player_color, stars};
