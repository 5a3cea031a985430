//! The arcade's own screens. None imports another: a screen returns a [`route::Route`], and
//! `app::router` builds what it names. What several of them share is in [`components`].

pub mod about;
pub mod calendar;
pub mod colours;
pub mod components;
pub mod home;
pub mod leaders;
pub mod lesson;
pub mod lobby;
pub mod menu;
pub mod play;
pub mod players;
pub mod replay;
pub mod resume_offer;
pub mod room;
pub mod route;
pub mod scores;
pub mod screen;
pub mod settings;
pub mod share;
pub mod today;
pub mod watch;
pub mod your_name;
