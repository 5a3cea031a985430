//! `blockcade doctor`: what was detected, and how to mend what is missing.

use std::{
    io::{self, IsTerminal, Write},
    path::PathBuf,
};

use super::invocation::{Invocation, settings_of};
use crate::{
    app, audio,
    calendar::Calendar,
    player::{Settings, household::Household},
    session::local::{self, TerminalKind},
    store,
    terminal::{Capabilities, ImageFormat, Images, NoImages, Protocol},
    ui::{Depth, Size, text},
};

/// What is left of 80 columns beside the labels.
const REMEDY_WIDTH: u16 = 68;

/// A finding, and its remedy if it needs one.
type Finding = (String, Option<&'static str>);

pub fn run(invocation: &Invocation, out: &mut dyn Write) -> anyhow::Result<()> {
    let guess = local::guess();
    let (detected, name) = local::ask_terminal().unwrap_or_else(|| {
        (Capabilities { is_unsure: guess.may_have_colours, ..guess.terminal }, String::new())
    });
    let household = invocation.as_player();
    let (config, mut settings) = match &household {
        Ok(household) => config(household),
        Err(error) => ((format!("{error:#}"), None), None),
    };
    if let Some(settings) = &mut settings {
        settings.set_terminal(detected);
    }
    let look = settings.as_ref().map(|settings| &settings.look);
    let has_pixels = look.is_some_and(|look| look.cell.is_some());
    let depth = look.map_or(detected.depth, |look| look.depth);
    let ascii = look.map_or(!detected.unicode, |look| look.ascii);
    let folder = household.map(|household| household.folder()).or_else(|_| invocation.data_dir());
    let remote = local::is_remote();
    let findings = [
        ("Size", size()),
        ("Colours", colours(depth, detected, guess.kind)),
        ("Graphics", graphics(has_pixels, detected.images, &name)),
        ("Unicode", unicode(ascii, detected.unicode, guess.kind)),
        ("SSH", (if remote { "yes; frames are paced to the link" } else { "no" }.into(), None)),
        ("Audio", sound(remote)),
        ("Time", time()),
        ("Data", data(folder)),
        ("Config", config),
    ];
    writeln!(out, "Blockcade {}", env!("CARGO_PKG_VERSION"))?;
    for (label, (finding, remedy)) in findings {
        writeln!(out, "{label:<9}{finding}")?;
        for line in remedy.into_iter().flat_map(|remedy| text::wrap(remedy, REMEDY_WIDTH)) {
            writeln!(out, "         > {line}")?;
        }
    }
    Ok(())
}

/// Also returns the settings, if they can be read.
fn config(household: &Household) -> (Finding, Option<Settings>) {
    let path = household.config_file(&household.family.current);
    let note = if path.exists() { "" } else { " (none yet; the defaults apply)" };
    let remedy = Some("Mend the file; config.example.toml shows every key.");
    match settings_of(household) {
        Ok(settings) => ((format!("{}{note}", path.display()), None), Some(settings)),
        Err(error) => ((format!("{error:#}"), remedy), None),
    }
}

fn size() -> Finding {
    if !io::stdin().is_terminal() && !io::stdout().is_terminal() {
        return ("no terminal".into(), Some("Playing needs one; over SSH, use ssh -t."));
    }
    let size = local::size();
    let term = std::env::var("TERM").unwrap_or_default();
    let remedy = if term == "dumb" {
        Some("Set TERM to your terminal's name, such as xterm-256color.")
    } else {
        (!app::is_large_enough(size)).then_some("Enlarge the window to at least 40x20 or 80x12.")
    };
    (format!("{}x{} (TERM={term})", size.width, size.height), remedy)
}

fn graphics(has_pixels: bool, images: Images, name: &str) -> Finding {
    let name = if name.is_empty() { "this terminal" } else { name };
    if let Some(ImageFormat { protocol, cell }) = images.format().filter(|_| has_pixels) {
        let protocol = match protocol {
            Protocol::Kitty { .. } => "kitty's protocol",
            Protocol::Sixel => "sixel",
        };
        let Size { width, height } = cell;
        return (format!("pixels, in {name}, by {protocol}; a cell is {width}x{height}"), None);
    }
    let try_pixels = Some("Try --graphics pixels, or compare the two in Settings.");
    match images {
        Images::Unknown => ("cells; there is no terminal to ask".into(), None),
        Images::Trusted(_) => (
            format!(
                "cells, by the settings or for want of colours or Unicode; {name} shows images"
            ),
            try_pixels,
        ),
        Images::Claimed(_) => {
            (format!("cells; {name} says that it shows images, but is untried"), try_pixels)
        }
        Images::Late(_) => {
            (format!("cells; {name} shows images, but was very slow to say so"), try_pixels)
        }
        Images::No(why) => {
            let remedy = match why {
                NoImages::Multiplexer => Some("For pixels, play outside it."),
                NoImages::FewColours(_) | NoImages::NotOffered if name.starts_with("XTerm") => {
                    Some("For pixels, start it as xterm -ti vt340 -xrm '*numColorRegisters: 256'.")
                }
                NoImages::NotOffered if name.starts_with("xterm.js") => {
                    Some("In VS Code, turn on terminal.integrated.enableImages.")
                }
                _ => None,
            };
            (format!("cells; {name} {why}"), remedy)
        }
    }
}

fn time() -> Finding {
    let calendar = Calendar::system();
    let now = calendar.local(calendar.now()).strftime("%Y-%m-%d %H:%M %Z (UTC%:z)").to_string();
    match jiff::tz::TimeZone::try_system() {
        Ok(zone) => {
            (format!("{now}, time zone {}", zone.iana_name().unwrap_or("without a name")), None)
        }
        Err(_) => (
            format!("{now}; the time zone is not known"),
            Some("Set TZ to a name such as Europe/London. Dailies change at its midnight."),
        ),
    }
}

/// More colours are advised only where the terminal may have them.
fn colours(depth: Depth, detected: Capabilities, kind: TerminalKind) -> Finding {
    let name = match depth {
        Depth::True => "true colour",
        Depth::Indexed => "256",
        Depth::Basic => "16",
        Depth::Mono => "none",
    };
    let (why, remedy) = match depth {
        Depth::True if kind == TerminalKind::Screen => {
            (", by the settings", Some("GNU screen garbles it. Use --color auto."))
        }
        _ if depth != detected.depth => (", by the settings", None),
        Depth::True => ("", None),
        Depth::Mono => ("", Some("For colour, unset NO_COLOR or use --color 256.")),
        Depth::Basic if kind == TerminalKind::Screen => {
            ("", Some("If your terminal has 256, start screen with TERM=xterm-256color."))
        }
        _ if kind == TerminalKind::Screen => (", the most that GNU screen passes on", None),
        _ if !detected.is_unsure => (", the most that this terminal has", None),
        _ => (
            "; the terminal does not say what it has",
            Some("If it has more, set COLORTERM=truecolor, or use --color truecolor or 256."),
        ),
    };
    (format!("{name}{why}"), remedy)
}

fn unicode(ascii: bool, detected: bool, kind: TerminalKind) -> Finding {
    let (finding, remedy) = match (ascii, detected) {
        (false, _) => ("yes (UTF-8)", None),
        (true, true) => ("no; ASCII was asked for", None),
        (true, false) if kind == TerminalKind::Console => {
            ("no; a console may lack the blocks, so only ASCII is drawn", None)
        }
        (true, false) => (
            "no; the locale or the terminal has none, so only ASCII is drawn",
            Some("Set LANG=C.UTF-8 and unset LC_ALL."),
        ),
    };
    (finding.into(), remedy)
}

fn sound(remote: bool) -> Finding {
    let remedy = if remote {
        "Forward your sound socket and name it in PULSE_SERVER; docs/ssh.md has the command."
    } else if cfg!(target_os = "linux") {
        "Start PipeWire or PulseAudio, or install ALSA's library (libasound2). Games play without."
    } else {
        "Connect or enable an output device. Games play without."
    };
    audio::probe(remote)
        .map_or_else(|why| (format!("No audio: {why:#}"), Some(remedy)), |device| (device, None))
}

fn data(folder: anyhow::Result<PathBuf>) -> Finding {
    let remedy = Some("Choose a folder that you can write to with --data-dir DIR.");
    let folder = match folder {
        Ok(folder) => folder,
        Err(error) => return (error.to_string(), remedy),
    };
    let nearest = folder.ancestors().find(|folder| folder.exists()).unwrap_or(".".as_ref());
    if let Err(error) = tempfile::tempfile_in(nearest) {
        return (format!("{} cannot be written: {}", folder.display(), error.kind()), remedy);
    }
    let Err(error) = store::check_folder(&folder) else {
        return (folder.join("scores.toml").display().to_string(), None);
    };
    let remedy = if !error.is_damage() {
        error.is_denied().then_some("Make the data folder yours again, with sudo chown -R $USER.")
    } else if error.path().ends_with("scores.toml") {
        Some("The next launch keeps it aside and recovers the scores from the history.")
    } else {
        Some("Import an export that has this game, or delete the file.")
    };
    (error.to_string(), remedy)
}
