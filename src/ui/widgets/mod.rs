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

pub use button::{Buttons, button};
pub use chrome::{Hint, MusicSwitch, footer, header};
pub use field::Field;
pub use form::{Form, FormEvent};
pub use leaderboard::leaderboard;
pub use name_entry::NameEntry;
pub use panel::{card, shows_on_backdrop, toast};
pub use stepper::stepper;
pub use tabs::tabs;
