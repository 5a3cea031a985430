//! Every game on every kind of terminal.

use crate::{
    games::for_each_game,
    terminal::{ENTER, ESC, F1, F2, Home, Question, Terminal},
};

/// The parameters of every change of style that was sent.
fn styles(terminal: &Terminal) -> Vec<String> {
    let pattern = regex::Regex::new(r"\x1b\[([\d;]*)m").unwrap();
    pattern.captures_iter(&terminal.output()).map(|found| found[1].to_owned()).collect()
}

#[test]
fn a_small_window_says_what_it_needs_and_the_game_recovers() {
    for_each_game(|game| {
        let home = Home::new();
        let (terminal, standing) = game.under_way(&home);
        terminal.resize(40, 10);
        terminal.see(r"too small\s+need 40x20 or 80x12");
        terminal.resize(1, 1);
        terminal.resize(500, 200);
        terminal.until("a footer on the last row", |screen| {
            screen.rows(0, 500).nth(199)?.contains("music").then_some(())
        });
        terminal.resize(80, 24);
        terminal.see(&standing);
    });
}

#[test]
fn colours_keep_to_what_the_terminal_has() {
    for_each_game(|game| {
        let styles_on = |term: &str, no_color: &str| {
            let mut home = Home::new();
            home.set("COLORTERM", "").set("TERM", term).set("NO_COLOR", no_color);
            styles(&game.under_way(&home).0)
        };
        let has =
            |styles: &[String], code: &str| styles.iter().any(|style| style.starts_with(code));
        let indexed = styles_on("tmux-256color", "");
        assert!(has(&indexed, "38;5;") && !has(&indexed, "38;2;") && !has(&indexed, "48;2;"));
        let basic = styles_on("linux", "");
        assert!(has(&basic, "3") && !has(&basic, "38") && !has(&basic, "48"));
        let plain = styles_on("xterm-256color", "1").join(";");
        assert!(
            plain.split(';').all(|code| ["0", "1", "7", "22", "27"].contains(&code)),
            "{plain}"
        );
    });
}

#[test]
fn a_locale_that_is_not_utf8_gets_only_ascii_on_every_screen() {
    for_each_game(|game| {
        let mut home = Home::new();
        let (terminal, standing) = game.under_way(home.set("LANG", "C"));
        terminal.send(F1).see("How to play");
        terminal.send(ENTER).see(&standing);
        terminal.give_up();
        terminal.see("Your name");
        assert!(terminal.raw().is_ascii());
    });
}

#[test]
fn a_terminal_that_never_answers_still_plays() {
    for_each_game(|game| {
        let mut home = Home::new();
        home.answers = false;
        let (mut terminal, standing) = game.under_way(&home);
        terminal.quit();
        assert!(terminal.output().matches("\x1b[c").count() <= 4, "it stops asking");
        game.assert_saved(&home, &standing);
    });
}

#[test]
fn frames_are_synchronized_and_ctrl_l_repaints() {
    let home = Home::new();
    let terminal = home.play("");
    terminal.see("Settings");
    terminal.send("\x0c");
    crate::terminal::eventually("a second whole picture", || {
        (terminal.output().matches("\x1b[?2026h\x1b[0m\x1b[2J").count() == 2).then_some(())
    });
}

#[test]
fn rebound_keys_work_and_the_footer_follows() {
    for_each_game(|game| {
        let home = Home::new();
        home.configure("[keys]\nmusic = \"F9\"\nhelp = \"F5\"\npause = \"Ctrl-P\"\n");
        let (terminal, standing) = game.under_way(&home);
        terminal.see("F9 music +F5 help +Ctrl-P pause");
        terminal.send(F2).send("\x10").see("(?s)(Music on|No audio).*Paused");
        terminal.send(ESC).see(&standing);
        // Until the search for a device has failed, the key would turn the music off.
        terminal.see("No audio");
        terminal.send("\x1b[20~").see("No audio device answers");
    });
}

#[test]
fn doctor_says_what_it_found_and_how_to_mend_it() {
    let mut home = Home::new();
    home.set("COLORTERM", "").set("LANG", "C").set("SSH_TTY", "/dev/pts/9");
    home.reply(Question::Colour, "");
    home.configure("[display]\ntheme = \"pink\"\n");
    let terminal = home.play("doctor");
    terminal.see(r"(?s)Size +80x24.*Colours +256.*COLORTERM.*Unicode +no.*LANG.*SSH +yes.*Audio +No audio.*Data.*Config");
    assert!(home.print("doctor").contains("line 2: theme cannot be \"pink\""));
}
