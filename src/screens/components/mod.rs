//! The parts that several screens share.

pub mod avatar;
pub mod game_card;
pub mod game_tabs;
pub mod game_view;
pub mod graphics_picker;
pub mod result_list;
pub mod streak;
pub mod watched_game;
