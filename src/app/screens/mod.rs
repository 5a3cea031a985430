//! The arcade's own screens.

mod about;
mod game_tabs;
mod home;
mod leaders;
mod lesson;
mod lobby;
mod menu;
mod offer;
mod pause;
mod play;
mod race;
mod replay;
mod results;
mod scores;
mod settings;
mod share;

pub use home::HomeScreen;
pub use lesson::Lesson;
pub use lobby::Lobby;
pub use menu::Menu;
pub use offer::Offer;
pub use play::PlayScreen;
pub use replay::Replay;
