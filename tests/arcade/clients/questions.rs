//! The terminal is asked what it can do, locally and on a host.

use crate::{
    host::Host,
    terminal::{BINARY, CTRL_C, ENTER, Home, Question, Terminal, eventually},
};

const TRUE_COLOUR: &str = "\x1b[48;2;";
const OFFER: &str = "more colours: press c";

impl Terminal {
    #[track_caller]
    fn see_bytes(&self, bytes: &str) {
        eventually(bytes, || self.output().contains(bytes).then_some(()));
    }

    /// Everything that has been drawn since the questions.
    fn pictures(&self) -> String {
        self.output().split_once("\x1b[c").unwrap().1.into()
    }
}

/// `TERM=xterm` and nothing else, as `PuTTY` and most SSH clients give.
fn bare() -> Home {
    let mut home = Home::new();
    home.set("TERM", "xterm").set("COLORTERM", "").set("LANG", "");
    home
}

fn has_true_colour(terminal: &Terminal) -> bool {
    terminal.pictures().contains("8;2;")
}

#[test]
fn a_terminal_that_says_so_gets_true_colour_and_unicode_locally_and_on_a_host() {
    let home = bare();
    let host = Host::start_in(bare(), "");
    for menu in [home.play(""), host.play("ann", "")] {
        menu.see("Settings");
        menu.see("▀");
        eventually("true colour", || has_true_colour(&menu).then_some(()));
        assert!(!menu.text().contains(OFFER));
    }
}

#[test]
fn a_terminal_without_unicode_gets_ascii_and_a_clean_picture() {
    let mut home = bare();
    home.reply(Question::Cursor, "\x1b[2;4R");
    let host = Host::start_in(home, "");
    let menu = host.play("ann", "");
    menu.until("only ASCII", |screen| {
        (screen.contents().contains("Settings") && screen.contents().is_ascii()).then_some(())
    });
}

#[test]
fn a_flag_wins_over_the_answer() {
    let mut menu = bare().play("--color 256 --ascii");
    menu.see("Settings");
    menu.quit();
    assert!(menu.raw().is_ascii() && !has_true_colour(&menu));
}

#[test]
fn where_no_answer_comes_the_menu_offers_a_colour_check_once() {
    let mut home = bare();
    home.reply(Question::Colour, "");
    let mut menu = home.play("");
    menu.see(OFFER);
    assert!(!has_true_colour(&menu));
    menu.send("c").see("smooth rainbow");
    menu.send("y").see("Settings");
    menu.quit();
    let mut again = home.play("");
    again.see_bytes(TRUE_COLOUR);
    again.quit();

    let mut home = bare();
    home.reply(Question::Colour, "");
    for is_offered in [true, false] {
        let mut menu = home.play("");
        menu.see(if is_offered { OFFER } else { "(?s)▀.*Settings" });
        menu.quit();
        assert_eq!(menu.output().contains("colours:"), is_offered);
    }
}

#[test]
fn the_first_frame_waits_for_no_answer_and_late_ones_still_count_and_type_nothing() {
    let mut home = bare();
    home.answers = false;
    let game = home.play("numble --seed 1");
    game.see("Try 1/10");
    let late = "\x1b[2;2R\x1bP1$r0;38:2::1:2:3m\x1b\\\x1bP>|XTerm(379)\x1b\\\x1b[?64;1;2c";
    game.send("12").trickle(late);
    game.send("35\r").see(r"1235: \d correct");
    game.see_bytes(TRUE_COLOUR);
}

#[test]
fn answers_that_come_after_a_quick_quit_do_not_reach_the_shell() {
    let mut home = bare();
    home.answers = false;
    let shell = home.launch("sh", &["-c", &format!("{BINARY}; read line; echo \"got [$line]\"")]);
    shell.see("Settings");
    shell.send(CTRL_C).see_bytes("\x1b[?1049l");
    shell.send("\x1b[2;2R\x1bP1$r0;38:2::1:2:3m\x1b\\");
    shell.send(&"\x1b[?62c".repeat(shell.output().matches("\x1b[c").count()));
    eventually("the shell has the terminal", || shell.is_restored().then_some(()));
    shell.send(ENTER).see(r"got \[\]");
}

#[test]
fn the_linux_console_is_asked_nothing_that_it_would_print() {
    let mut home = Home::new();
    let mut menu = home.set("TERM", "linux").play("");
    menu.see("Settings");
    menu.quit();
    assert!(menu.raw().is_ascii());
    assert!(["\x1bP", "\x1b_", "\x1b[>"].iter().all(|start| !menu.output().contains(start)));
}

#[test]
fn pixels_need_a_known_terminal_or_the_flag_and_always_a_sane_cell() {
    let says = |home: &Home, flags: &str, finding: &str| {
        home.play(&format!("{flags} doctor")).see(&format!("Graphics +{finding}"));
    };
    let mut home = Home::new();
    says(home.use_kitty(), "", r"pixels, in kitty\(0.26.5\)");
    says(&home, "--graphics cells", "cells, by the settings");
    says(
        home.reply(Question::Name, "\x1bP>|Other 1\x1b\\"),
        "",
        "cells; Other 1 says that it shows",
    );
    says(&home, "--graphics pixels", "pixels");
    says(home.reply(Question::CellSize, "\x1b[6;0;9999t"), "--graphics pixels", "cells");
    home.play("--graphics pixels").see("no pixel graphics");
    says(home.use_kitty().set("TERM", "tmux-256color"), "--graphics pixels", "cells");
}

#[test]
fn the_cell_is_measured_again_after_a_resize_and_an_absurd_one_gives_cells() {
    let mut home = Home::new();
    let menu = home.use_kitty().play("--graphics pixels");
    menu.see("Settings");
    eventually("the cell's size is asked for again", || {
        menu.resize(100, 30);
        menu.resize(80, 24);
        (menu.output().matches("\x1b[16t").count() > 1).then_some(())
    });
    assert!(!menu.text().contains("no pixel graphics"));
    menu.send("\x1b[6;1;1t").see("no pixel graphics");
}

#[test]
fn sharing_claims_a_copy_only_where_one_is_known_to_arrive_and_frees_the_mouse() {
    for (attributes, claim) in
        [("\x1b[?62;52c", "Copied to"), ("\x1b[?62c", "Select this and copy")]
    {
        let mut home = Home::new();
        let game = home.reply(Question::Attributes, attributes).play("numble --practice");
        game.send("1122\r").see("1122: ");
        game.give_up();
        game.sign("Ann");
        game.send("s").see(claim);
        game.until("no mouse reports", |screen| {
            (screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None).then_some(())
        });
        game.see_bytes("\x1b]52;c;");
    }
}

#[test]
fn the_cursor_rests_on_the_focused_item() {
    let home = Home::new();
    let game = home.play("numble --practice");
    game.send("1122\r").see("1122: ");
    game.send("\x1b").see("Paused");
    for (keys, label) in [("", "Resume"), ("\x1b[B", "Restart")] {
        let (column, row) = game.send(keys).find(label);
        game.until(label, |screen| {
            let (y, x) = screen.cursor_position();
            (y == row && x.abs_diff(column) < 16).then_some(())
        });
    }
}
