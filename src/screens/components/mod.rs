//! The parts that several screens share.

pub mod avatar;
pub mod followed;
pub mod game_card;
pub mod game_tabs;
pub mod game_view;
pub mod looks;
pub mod result_list;
pub mod streak;
