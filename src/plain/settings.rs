//! Settings in words, from the config's own schema.

use super::typed::{Answer, Typed, one};
use crate::{
    engine::Kind,
    games,
    player::{
        Player,
        settings::{DISPLAY, EFFECTS, EFFECTS_VOLUME, MUSIC, PLAIN, SOUND, Setting},
    },
};

const HOW_TO_CHANGE: [&str; 2] = [
    "Type set, a name and a value, as in set numble digits 5.",
    "Even during a game you can type sound on, sound off, or volume and a number up to 100.",
];
const UNKNOWN: &str = "Type set, a setting's name and its value. Type settings to hear the names.";

/// The settings that can be changed here, under their headings. None of them names a file.
fn groups(player: &Player) -> Vec<(&'static str, Vec<Setting>)> {
    let mut groups = vec![("Sound", Setting::all_of(SOUND).collect()), player.settings_of_place()];
    let spoken = games::ALL.iter().filter(|game| game.has_words());
    groups.extend(spoken.map(|game| (game.title, Setting::of_game(game).collect())));
    groups.push(("Display", Setting::all_of(DISPLAY).collect()));
    for (_, settings) in &mut groups {
        settings.retain(|setting| !matches!(setting.spec.kind, Kind::Text { .. }));
    }
    groups.retain(|(_, settings)| !settings.is_empty());
    groups
}

/// A game's settings go by its name too, because several games have a level.
fn name(setting: Setting) -> String {
    let game = games::find(setting.section).map(|game| format!("{} ", game.id)).unwrap_or_default();
    (game + setting.spec.name).replace(['_', '-'], " ")
}

fn value(setting: Setting, player: &Player) -> &str {
    match player.settings.text(setting) {
        "true" => "on",
        "false" => "off",
        "" => "not set",
        text => text,
    }
}

pub fn list(player: &Player) -> Vec<String> {
    let group = |(heading, settings): (&str, Vec<Setting>)| {
        let describe = |setting| format!("{} {}", name(setting), value(setting, player));
        let each = settings.into_iter().map(describe);
        format!("{heading}: {}.", each.collect::<Vec<_>>().join(", "))
    };
    let mut lines: Vec<String> = groups(player).into_iter().map(group).collect();
    lines.extend(HOW_TO_CHANGE.map(String::from));
    lines
}

/// `None` for a line that changes no setting. Each takes two words or more, so none is a move.
pub fn change(typed: &Typed, player: &mut Player) -> Option<Answer> {
    let (setting, wanted) = match (typed.first(), typed.rest()) {
        (_, "") => return None,
        ("sound", wanted) => (EFFECTS, wanted),
        ("volume", wanted) => (EFFECTS_VOLUME, wanted),
        ("music", wanted) => (MUSIC, wanted),
        ("plain", wanted) => (PLAIN, wanted),
        ("set", rest) => {
            let (words, wanted) = rest.rsplit_once(' ').unwrap_or((rest, ""));
            let words = words.replace(['_', '-'], " ");
            let mut settings = groups(player).into_iter().flat_map(|(_, settings)| settings);
            match settings.find(|setting| name(*setting) == words) {
                Some(setting) => (setting, wanted),
                None => return Some(one(UNKNOWN)),
            }
        }
        _ => return None,
    };
    Some(set(setting, wanted, player))
}

fn set(setting: Setting, wanted: &str, player: &mut Player) -> Answer {
    let checked = setting.spec.check(wanted).map_err(|allowed| match setting.spec.kind {
        Kind::Switch => format!("For {}, use on or off.", name(setting)),
        _ => format!("For {}, {allowed}.", name(setting)),
    })?;
    player.change_setting(setting, &checked);
    let value = value(setting, player);
    one(match value {
        "on" if setting == PLAIN => "From now on, Blockcade starts in plain play.".into(),
        _ if setting == PLAIN => "From now on, Blockcade starts on the full screen.".into(),
        "on" if setting == MUSIC => {
            "Music on, for the full screen. Here it would talk over the reader.".into()
        }
        _ => format!("{}: {value}.", setting.spec.help.trim_end_matches('.')),
    })
}
