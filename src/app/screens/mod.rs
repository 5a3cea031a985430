//! The arcade's own screens.

mod about;
mod home;
mod lesson;
mod menu;
mod offer;
mod pause;
mod play;
mod replay;
mod results;
mod scores;
mod settings;
mod share;

pub use home::HomeScreen;
pub use lesson::Lesson;
pub use menu::Menu;
pub use offer::Offer;
pub use play::PlayScreen;
pub use replay::Replay;
