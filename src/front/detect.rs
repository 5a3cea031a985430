//! What a terminal can do, judged from its environment: the local one, or what an SSH client sent.

use crate::{app::Terminal, ui::Depth};

pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Terminal {
    let set = |name: &str| {
        variable(name).filter(|value| !value.is_empty()).map(|value| value.to_lowercase())
    };
    let term = set("TERM").unwrap_or_default();
    let is_one_of = |names: &[&str]| names.iter().any(|name| term.contains(name));
    let depth = if set("NO_COLOR").is_some() || term.starts_with("vt1") || term.starts_with("vt2") {
        Depth::Mono
    } else if term == "linux" {
        Depth::Basic
    } else if set("TERM_PROGRAM").is_some_and(|program| program == "apple_terminal")
        || set("STY").is_some()
    {
        // Both inherit COLORTERM from wherever they were started, without having true colour.
        Depth::Indexed
    } else if set("COLORTERM").is_some_and(|value| value == "truecolor" || value == "24bit")
        || is_one_of(&["direct", "kitty", "alacritty", "ghostty", "wezterm", "foot"])
        || (cfg!(windows) && term.is_empty())
    {
        Depth::True
    } else if is_one_of(&["256", "tmux"]) {
        Depth::Indexed
    } else {
        Depth::Basic
    };
    let locale = set("LC_ALL").or_else(|| set("LC_CTYPE")).or_else(|| set("LANG"));
    let unicode =
        locale.map_or(cfg!(windows), |locale| locale.contains("utf-8") || locale.contains("utf8"));
    Terminal { depth, unicode }
}

/// Whether this process was started through sshd.
pub fn is_remote() -> bool {
    ["SSH_CONNECTION", "SSH_CLIENT", "SSH_TTY"]
        .iter()
        .any(|name| std::env::var_os(name).is_some_and(|v| !v.is_empty()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(variables: &str) -> Terminal {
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
            ("TERM=xterm-256color COLORTERM=truecolor TERM_PROGRAM=Apple_Terminal", Depth::Indexed),
            ("TERM=linux", Depth::Basic),
            ("TERM=xterm NO_COLOR=", Depth::Basic),
            ("TERM=xterm COLORTERM=truecolor NO_COLOR=1", Depth::Mono),
        ] {
            assert_eq!(of(variables).depth, depth, "{variables}");
        }
    }

    #[test]
    fn only_a_utf8_locale_gets_unicode() {
        assert!(of("LANG=en_GB.utf8").unicode);
        assert!(!of("LANG=en_US.UTF-8 LC_ALL=C").unicode);
        assert!(!of("LANG=de_DE.ISO-8859-1").unicode);
    }
}
