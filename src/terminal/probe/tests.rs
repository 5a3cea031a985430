use super::*;
use crate::terminal::{
    cell_of_window,
    decoder::{Decoded, Decoder},
    detect::tests::of,
};

fn hear(probe: &mut Probe, answers: &str) {
    for decoded in Decoder::default().feed(answers.as_bytes(), 0) {
        let Decoded::Reply(reply) = decoded else { panic!("{decoded:?} became a key") };
        probe.hear(&reply);
    }
}

fn after(variables: &str, answers: &str) -> Capabilities {
    let mut probe = Probe::new(of(variables));
    hear(&mut probe, &format!("{answers}\x1b[?62c"));
    probe.terminal
}

#[test]
fn colours_follow_the_answer_and_not_the_guess() {
    for (variables, answers, depth, is_unsure) in [
        ("TERM=xterm", "\x1bP1$r0;38:2::1:2:3m\x1b\\", Depth::True, false),
        ("TERM=xterm-256color", "\x1bP1$r38:2:1:2:3m\x1b\\", Depth::True, false),
        ("TERM=xterm", "\x1bP1$r0;38;5;16m\x1b\\", Depth::Indexed, false),
        ("TERM=tmux-256color", "\x1bP>|tmux 3.3a\x1b\\", Depth::True, false),
        ("TERM=screen-256color", "", Depth::Indexed, true),
        ("TERM=xterm", "\x1bP0$r\x1b\\", Depth::Basic, true),
        ("TERM=xterm NO_COLOR=1", "\x1bP>|kitty(0.26.5)\x1b\\", Depth::Mono, false),
        ("TERM=linux", "", Depth::Basic, false),
    ] {
        let terminal = after(variables, answers);
        assert_eq!((terminal.depth, terminal.is_unsure), (depth, is_unsure), "{variables}");
    }
}

#[test]
fn the_cursor_tells_of_unicode_only_where_the_locale_does_not() {
    let unicode = |variables, column| after(variables, &format!("\x1b[2;{column}R")).unicode;
    assert!(unicode("LANG=en_IN", 2) && unicode("", 2) && unicode("LANG=C.UTF-8", 4));
    assert!(!unicode("", 4) && !unicode("LC_ALL=C", 2) && !unicode("LANG=de_DE.ISO-8859-1", 2));
}

const KITTY: Protocol = Protocol::Kitty { leaks_moves: false };
const OK: &str = "\x1b_Gi=31;OK\x1b\\";
const CELL: &str = "\x1b[6;18;9t";
const SIXEL: &str = "\x1b[?62;4;22c";

fn format(protocol: Protocol, width: u16, height: u16) -> ImageFormat {
    ImageFormat { protocol, cell: Size::new(width, height) }
}

#[test]
fn each_terminal_gets_the_driver_that_suits_it() {
    let trusted = |protocol| Images::Trusted(format(protocol, 9, 18));
    let iterm = "\x1b]1337;ReportCellSize=17.0;7.0;2.0\x1b\\";
    for (name, answers, images) in [
        ("kitty(0.26.5)", &[OK, CELL][..], trusted(KITTY)),
        ("ghostty 1.3.1", &[OK, CELL], trusted(Protocol::Kitty { leaks_moves: true })),
        ("Konsole 22.12.3", &[OK, CELL, iterm, SIXEL], trusted(KITTY)),
        ("WezTerm 20240203", &[OK, "\x1b[?1;0;65536S", CELL, SIXEL], trusted(Protocol::Sixel)),
        ("", &[CELL, SIXEL], trusted(Protocol::Sixel)),
        ("iTerm2 3.5.0", &[OK, iterm, SIXEL], Images::Trusted(format(Protocol::Sixel, 14, 34))),
        ("Other", &[OK, CELL], Images::Claimed(format(KITTY, 9, 18))),
        ("XTerm(379)", &["\x1b[?1;0;16S", CELL, SIXEL], Images::No(NoImages::FewColours(16))),
        ("XTerm(379)", &["\x1b[?1;3S", CELL], Images::No(NoImages::NotOffered)),
        ("A VT132", &[CELL, "\x1b[?4;6c"], Images::No(NoImages::NotOffered)),
        ("tmux 3.5", &[CELL, SIXEL], Images::No(NoImages::Multiplexer)),
        ("Zellij(4301)", &[CELL, SIXEL], Images::No(NoImages::Multiplexer)),
        ("kitty", &["\x1b_Gi=31;EINVAL\x1b\\", CELL], Images::No(NoImages::NotOffered)),
        ("kitty", &[OK, "\x1b[6;0;0t"], Images::No(NoImages::NoCellSize)),
        ("kitty", &[OK, "\x1b[6;9000;4000t"], Images::No(NoImages::NoCellSize)),
        ("foot", &["\x1b[6;9;18t", SIXEL], Images::No(NoImages::NoCellSize)),
        ("foot", &[SIXEL], Images::No(NoImages::NoCellSize)),
    ] {
        let answers = format!("\x1bP>|{name}\x1b\\{}", answers.concat());
        assert_eq!(after("TERM=xterm", &answers).images, images, "{answers:?}");
    }
}

#[test]
fn a_multiplexer_is_not_believed_about_the_clipboard() {
    assert!(after("TERM=xterm", "\x1b[?62;52c").copies);
    assert!(!after("TERM=xterm ZELLIJ=0", "\x1b[?62;52c").copies);
    assert!(!after("TERM=xterm", "\x1bP>|Zellij(4301)\x1b\\\x1b[?62;52c").copies);
}

#[test]
fn the_windows_size_in_pixels_stands_in_for_an_answer_unless_it_is_made_up() {
    let images = |width, height| {
        let mut probe = Probe::new(of("TERM=xterm"));
        probe.set_window_cell(cell_of_window(Size::new(120, 30), Size::new(width, height)));
        hear(&mut probe, SIXEL);
        probe.terminal.images
    };
    assert_eq!(images(1084, 574), Images::Trusted(format(Protocol::Sixel, 9, 19)));
    assert_eq!([images(0, 0), images(640, 480)], [Images::No(NoImages::NoCellSize); 2]);
}

#[test]
fn images_are_not_used_unasked_after_no_answer_or_a_late_one() {
    let mut probe = Probe::new(of("TERM=xterm"));
    hear(&mut probe, CELL);
    probe.give_up();
    assert_eq!(probe.terminal.images, Images::No(NoImages::Silent));
    hear(&mut probe, SIXEL);
    assert_eq!(probe.terminal.images, Images::Late(format(Protocol::Sixel, 9, 18)));
}
