//! A first guess at what a terminal can do, from its environment: the local one, or what an SSH
//! client sent. The probe then asks the terminal itself.

use crate::{terminal::Capabilities, ui::Depth};

/// Parts of `TERM` that mean true colour.
const TRUE_COLOUR: [&str; 6] = ["direct", "kitty", "alacritty", "ghostty", "wezterm", "foot"];

/// macOS 15's is build 455.
const FIRST_TRUE_COLOUR_APPLE_TERMINAL: u32 = 460;

#[derive(Clone, Copy, Debug, Default)]
pub struct Guess {
    pub terminal: Capabilities,
    /// Whether the environment leaves these open.
    pub may_have_unicode: bool,
    pub may_have_colours: bool,
    pub kind: TerminalKind,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TerminalKind {
    #[default]
    Emulator,
    /// tmux or zellij, or what may be either tmux or screen.
    Multiplexer,
    /// GNU screen.
    Screen,
    /// A console or an old terminal, which prints the questions that it does not know.
    Console,
}

/// A variable in lower case, unless it is unset or empty.
type Environment<'a> = &'a dyn Fn(&str) -> Option<String>;

pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Guess {
    let set = |name: &str| Some(variable(name).filter(|value| !value.is_empty())?.to_lowercase());
    let term = set("TERM").unwrap_or_default();
    let kind = kind(&term, &set);
    let depth = depth(&term, kind, &set);
    let locale = set("LC_ALL").or_else(|| set("LC_CTYPE")).or_else(|| set("LANG"));
    // Many of glibc's UTF-8 locales name no charset.
    let names_no_charset = locale.as_ref().is_none_or(|name| {
        !name.contains('.') && name != "c" && name != "posix" && !name.contains("utf")
    });
    // Several of the Linux console's fonts lack the half blocks.
    let unicode = term != "linux"
        && locale.map_or(cfg!(windows), |name| name.contains("utf-8") || name.contains("utf8"));
    Guess {
        terminal: Capabilities { depth, unicode, ..Capabilities::default() },
        may_have_unicode: names_no_charset && kind != TerminalKind::Console && !cfg!(windows),
        may_have_colours: matches!(depth, Depth::Indexed | Depth::Basic)
            && matches!(kind, TerminalKind::Emulator | TerminalKind::Multiplexer),
        kind,
    }
}

fn kind(term: &str, set: Environment) -> TerminalKind {
    match () {
        () if term == "linux" || is_dec(term) => TerminalKind::Console,
        () if set("TMUX").or_else(|| set("ZELLIJ")).is_some() => TerminalKind::Multiplexer,
        // Only TERM crosses SSH. tmux calls itself screen too, but never with the outer name added.
        () if set("STY").is_some() || term.starts_with("screen.") => TerminalKind::Screen,
        () if term.contains("screen") || term.contains("tmux") => TerminalKind::Multiplexer,
        () => TerminalKind::Emulator,
    }
}

/// Whether `term` is a name such as vt100, and not VTE's.
fn is_dec(term: &str) -> bool {
    term.strip_prefix("vt").is_some_and(|model| model.starts_with(|c: char| c.is_ascii_digit()))
}

/// Before macOS 26 it has no true colour, yet inherits `COLORTERM` from wherever it was started.
fn is_old_apple_terminal(set: Environment) -> bool {
    let version = set("TERM_PROGRAM_VERSION").unwrap_or_default();
    let build = version.split('.').next().and_then(|build| build.parse::<u32>().ok());
    set("TERM_PROGRAM").is_some_and(|program| program == "apple_terminal")
        && build.is_some_and(|build| build < FIRST_TRUE_COLOUR_APPLE_TERMINAL)
}

fn depth(term: &str, kind: TerminalKind, set: Environment) -> Depth {
    let is_one_of = |names: &[&str]| names.iter().any(|name| term.contains(name));
    if set("NO_COLOR").is_some() || term.starts_with("vt1") || term.starts_with("vt2") {
        Depth::Mono
    } else if term == "linux" {
        Depth::Basic
    } else if kind == TerminalKind::Screen {
        // It passes on what the terminal outside is said to have, and reduces more to mud.
        if is_one_of(&["256"]) || is_one_of(&TRUE_COLOUR) { Depth::Indexed } else { Depth::Basic }
    } else if is_old_apple_terminal(set) {
        Depth::Indexed
    } else if set("COLORTERM").is_some_and(|value| value == "truecolor" || value == "24bit")
        || is_one_of(&TRUE_COLOUR)
        || (cfg!(windows) && term.is_empty())
    {
        Depth::True
    } else if is_one_of(&["256", "tmux"]) {
        Depth::Indexed
    } else {
        Depth::Basic
    }
}

#[cfg(test)]
pub mod tests {
    use super::*;

    pub fn of(variables: &str) -> Guess {
        detect(|name| {
            variables
                .split(' ')
                .find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
                .map(Into::into)
        })
    }

    #[test]
    fn colour_depth_follows_the_environment() {
        for (variables, depth) in [
            ("TERM=xterm-256color COLORTERM=truecolor", Depth::True),
            ("TERM=xterm-kitty", Depth::True),
            ("TERM=xterm-256color", Depth::Indexed),
            ("TERM=tmux-256color", Depth::Indexed),
            (
                "COLORTERM=truecolor TERM_PROGRAM=Apple_Terminal TERM_PROGRAM_VERSION=455.1",
                Depth::Indexed,
            ),
            (
                "COLORTERM=truecolor TERM_PROGRAM=Apple_Terminal TERM_PROGRAM_VERSION=465",
                Depth::True,
            ),
            ("TERM=xterm-256color TERM_PROGRAM=Apple_Terminal", Depth::Indexed),
            ("TERM=screen.xterm-kitty COLORTERM=truecolor", Depth::Indexed),
            ("TERM=screen STY=1.pts COLORTERM=truecolor", Depth::Basic),
            ("TERM=linux", Depth::Basic),
            ("TERM=xterm NO_COLOR=", Depth::Basic),
            ("TERM=xterm COLORTERM=truecolor NO_COLOR=1", Depth::Mono),
        ] {
            assert_eq!(of(variables).terminal.depth, depth, "{variables}");
        }
    }

    #[test]
    fn the_kind_follows_the_environment() {
        for (variables, kind) in [
            ("TERM=vt220", TerminalKind::Console),
            ("TERM=vte-256color", TerminalKind::Emulator),
            ("TERM=xterm-kitty ZELLIJ=0", TerminalKind::Multiplexer),
            ("TERM=screen.xterm", TerminalKind::Screen),
        ] {
            assert_eq!(of(variables).kind, kind, "{variables}");
        }
    }

    #[test]
    fn only_a_utf8_locale_gets_unicode() {
        assert!(of("LANG=en_GB.utf8").terminal.unicode);
        assert!(!of("LANG=en_US.UTF-8 LC_ALL=C").terminal.unicode);
        assert!(!of("TERM=linux LANG=C.UTF-8").terminal.unicode);
        assert!(!of("LANG=de_DE.ISO-8859-1").terminal.unicode);
    }
}
