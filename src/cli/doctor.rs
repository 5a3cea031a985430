//! `blockcade doctor`: what was detected, and how to mend what is missing.

use std::io::{self, IsTerminal, Write};

use super::Launch;
use crate::{
    app::{MINIMUM, settings::Images},
    audio,
    calendar::Calendar,
    front::local,
    store,
    ui::Depth,
};

/// A finding, and its remedy if it needs one.
type Finding = (String, Option<&'static str>);

pub fn run(launch: &Launch, out: &mut dyn Write) -> anyhow::Result<()> {
    let guess = local::guess();
    let (detected, name) = local::ask_terminal().unwrap_or((guess.terminal, String::new()));
    let mut settings = launch.settings();
    settings.iter_mut().for_each(|settings| settings.set_terminal(detected));
    let has_pixels = settings.as_ref().is_ok_and(|settings| settings.look.cell.is_some());
    let (depth, ascii) = settings
        .as_ref()
        .map_or((detected.depth, !detected.unicode), |s| (s.look.depth, s.look.ascii));
    let remote = local::is_remote();
    let config = match (&settings, launch.config_file()) {
        (Ok(_), Ok(path)) => (
            format!(
                "{}{}",
                path.display(),
                if path.exists() { "" } else { " (none yet; the defaults apply)" }
            ),
            None,
        ),
        (Err(error), _) => {
            (format!("{error:#}"), Some("Mend the file; config.example.toml shows every key."))
        }
        (_, Err(error)) => (format!("{error:#}"), None),
    };
    let findings = [
        ("Size", size()),
        ("Colours", colours(depth, guess.is_screen)),
        ("Graphics", graphics(has_pixels, detected.images, &name)),
        ("Unicode", unicode(ascii, detected.unicode)),
        ("SSH", (if remote { "yes; frames are paced to the link" } else { "no" }.into(), None)),
        ("Audio", sound(remote)),
        ("Time", time()),
        ("Data", data(launch)),
        ("Config", config),
    ];
    writeln!(out, "Blockcade {}", env!("CARGO_PKG_VERSION"))?;
    for (label, (finding, remedy)) in findings {
        writeln!(out, "{label:<9}{finding}")?;
        for line in remedy.into_iter().flat_map(str::lines) {
            writeln!(out, "         > {line}")?;
        }
    }
    Ok(())
}

fn size() -> Finding {
    if !io::stdin().is_terminal() && !io::stdout().is_terminal() {
        return ("no terminal".into(), Some("Playing needs one; over SSH, use ssh -t."));
    }
    let (size, term) = (local::size(), std::env::var("TERM").unwrap_or_default());
    let remedy = match () {
        () if term == "dumb" => Some("Set TERM to your terminal's name, such as xterm-256color."),
        () if size.width < MINIMUM.width || size.height < MINIMUM.height => {
            Some("Enlarge the window to at least 80x24.")
        }
        () => None,
    };
    (format!("{}x{} (TERM={term})", size.width, size.height), remedy)
}

fn graphics(has_pixels: bool, images: Images, name: &str) -> Finding {
    let name = if name.is_empty() { "this terminal" } else { name };
    match images {
        _ if has_pixels => (format!("pixels, in {name}"), None),
        Images::Claimed(_) => (
            format!("cells; {name} says that it shows images, but is untried"),
            Some("Try --graphics pixels."),
        ),
        Images::Trusted(_) => ("cells, by the settings".into(), None),
        _ => (format!("cells; {name} shows no images"), None),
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

fn colours(depth: Depth, is_screen: bool) -> Finding {
    let (name, remedy) = match depth {
        Depth::True => ("true colour", None),
        Depth::Indexed if is_screen => ("256, the most that GNU screen passes on", None),
        Depth::Indexed => (
            "256",
            Some(
                "If your terminal has true colour, set COLORTERM=truecolor or use --color truecolor.",
            ),
        ),
        Depth::Basic => {
            ("16", Some("If your terminal has more, set TERM=xterm-256color or use --color 256."))
        }
        Depth::Mono => ("none", Some("For colour, unset NO_COLOR or use --color 256.")),
    };
    (name.into(), remedy)
}

fn unicode(ascii: bool, detected: bool) -> Finding {
    match (ascii, detected) {
        (false, _) => ("yes (UTF-8)".into(), None),
        (true, true) => ("no; ASCII was asked for".into(), None),
        (true, false) => (
            "no; the locale or the terminal has none, so only ASCII is drawn".into(),
            Some("Set LANG=C.UTF-8 and unset LC_ALL."),
        ),
    }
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

fn data(launch: &Launch) -> Finding {
    let remedy = Some("Choose a folder that you can write to with --data-dir DIR.");
    let folder = match launch.data_dir() {
        Ok(folder) => folder,
        Err(error) => return (error.to_string(), remedy),
    };
    let nearest = folder.ancestors().find(|folder| folder.exists()).unwrap_or(".".as_ref());
    if let Err(error) = tempfile::tempfile_in(nearest) {
        return (format!("{} cannot be written: {}", folder.display(), error.kind()), remedy);
    }
    match store::check_scores(&folder) {
        Ok(()) => (folder.join("scores.toml").display().to_string(), None),
        Err(error) if error.is_damage() => (
            error.to_string(),
            Some("The next launch keeps it aside and recovers the scores from the history."),
        ),
        Err(error) => (error.to_string(), None),
    }
}
