use proptest::prelude::*;

use super::*;
use crate::ui::Position;

fn decode(reads: &[&[u8]]) -> Vec<Decoded> {
    let mut decoder = Decoder::default();
    let mut out: Vec<Decoded> = reads.iter().flat_map(|read| decoder.feed(read, 0)).collect();
    out.extend(decoder.expire());
    out
}

fn keys(keys: &[Key]) -> Vec<Decoded> {
    keys.iter().map(|&key| Decoded::Input(key.into())).collect()
}

#[test]
fn each_spelling_is_the_one_key_that_was_meant() {
    for enter in [&b"\r"[..], b"\n", b"\r\n", b"\x1bOM"] {
        assert_eq!(decode(&[enter]), keys(&[Key::Enter]));
    }
    assert_eq!(
        decode(&[b"\x08\x7f\x1bOu"]),
        keys(&[Key::Backspace, Key::Backspace, Key::Char('5')])
    );
    assert_eq!(decode(&[b"\x1bOQ\x1b[12~\x1b[[B"]), keys(&[Key::F(2); 3]));
    assert_eq!(decode(&["ж".as_bytes()]), keys(&[Key::Char('ж')]));
}

#[test]
fn esc_in_the_same_read_as_other_keys_is_still_esc() {
    assert_eq!(
        decode(&[b"\x1b\x1b\x1b[A\x1bq"]),
        keys(&[Key::Esc, Key::Esc, Key::Up, Key::Esc, Key::Char('q')])
    );
}

#[test]
fn alt_backspace_is_ctrl_w_but_esc_and_a_later_backspace_are_not() {
    assert_eq!(decode(&[b"\x17\x1b\x7f\x1b\x08\x1b[127;3u"]), keys(&[Key::Ctrl('w'); 4]));
    assert_eq!(decode_slowly(&[b"\x1b", b"\x7f"], 300, true), keys(&[Key::Esc, Key::Backspace]));
}

#[test]
fn a_split_mouse_report_types_no_digits() {
    assert_eq!(
        decode(&[b"\x1b", b"[<0;1", b"2;5M"]),
        [Decoded::Input(Input::Click(Position::new(11, 4)))]
    );
}

#[test]
fn a_reply_inside_a_sequence_spoils_neither_and_does_not_hold_up_esc() {
    let report = b"\x1b[<0;12;5M";
    let reply = b"\x1b[?62c";
    for cut in 1..report.len() {
        assert_eq!(
            decode(&[&report[..cut], reply, reply, &report[cut..]]),
            decode(&[reply, reply, report])
        );
    }
    let mut decoder = Decoder::default();
    decoder.feed(&[ESC], 0);
    decoder.feed(reply, 90);
    // On a slow link another reply is always owed.
    assert_eq!(decoder.deadline(true), Some(ESC_WAIT));
}

/// Each read comes `gap` after the last, with any deadline between them kept.
fn decode_slowly(reads: &[&[u8]], gap: Millis, reply_is_owed: bool) -> Vec<Decoded> {
    let mut decoder = Decoder::default();
    let mut out = Vec::new();
    for (now, read) in (0..).step_by(gap as usize).zip(reads) {
        out.extend(decoder.feed(read, now));
        if decoder.deadline(reply_is_owed).is_some_and(|deadline| deadline <= now + gap) {
            out.extend(decoder.expire());
        }
    }
    out
}

#[test]
fn the_late_tail_of_a_sequence_is_never_typed() {
    let click = Decoded::Input(Input::Click(Position::new(29, 18)));
    assert_eq!(
        decode_slowly(&[b"\x1b", b"[<0;30;19M"], 200, false),
        [keys(&[Key::Esc]), vec![click.clone()]].concat()
    );
    assert_eq!(decode_slowly(&[b"\x1b[<0;3", b"0;19M"], 2000, false), [click]);
    let typed = [Key::Esc, Key::Char('P'), Key::Esc, Key::Char('O'), Key::Char('n')];
    assert_eq!(decode_slowly(&[b"\x1b", b"P", b"\x1b", b"On"], 200, false), keys(&typed));
}

#[test]
fn a_late_tail_is_known_even_after_the_reply_to_the_picture_that_esc_brought() {
    let decoded = decode_slowly(&[b"\x1b", b"\x1b[?62c", b"[<0;30;19M"], 200, false);
    assert_eq!(decoded[2..], [Decoded::Input(Input::Click(Position::new(29, 18)))]);
}

#[test]
fn no_reply_becomes_a_key_wherever_it_is_split() {
    let replies = b"\x1b[2;2R\x1bP1$r0;38:2::1:2:3m\x1b\\\x1bP>|kitty(0.26.5)\x1b\\\x1b_Gi=31;OK\x1b\\\x1b[?1;0;256S\x1b[6;18;9t\x1b]1337;ReportCellSize=17.0;8.0\x07\x1b[?62;52c";
    let whole = decode(&[replies]);
    assert!(whole.len() == 8 && whole.iter().all(|decoded| matches!(decoded, Decoded::Reply(_))));
    for cut in 1..replies.len() {
        assert_eq!(decode_slowly(&[&replies[..cut], &replies[cut..]], 1000, true), whole, "{cut}");
    }
}

#[test]
fn pasted_text_is_never_keys() {
    assert_eq!(
        decode(&[b"\x1b[200~q\x03\x1b[A\x1b[2", b"01~"]),
        [Decoded::Input(Input::Paste("q\x03\x1b[A".into()))]
    );
}

#[test]
fn a_sequence_that_never_ends_swallows_nothing_after_it() {
    for start in [&b"\x1b]"[..], b"\x1b]11;rgb", b"\x1bP1", b"\x1b[<0;1", b"\x1b[?"] {
        assert_eq!(decode(&[start, b"\x03"]), keys(&[Key::Ctrl('c')]), "{start:?}");
    }
}

fn noise() -> impl Strategy<Value = Vec<u8>> {
    let pieces = [
        "\x1b",
        "\x1b[",
        "\x1b[<",
        "\x1b[M",
        "\x1b[?1c",
        "\x1b[200~",
        "\x1b[201~",
        ";",
        ":",
        "0",
        "1",
        "32",
        "65535",
        "M",
        "m",
        "u",
        "~",
        " ",
        "!",
    ];
    let piece = prop_oneof![4 => prop::sample::select(pieces.to_vec()).prop_map(Vec::from), 1 => any::<u8>().prop_map(|byte| vec![byte])];
    prop::collection::vec(piece, 0..200).prop_map(|pieces| pieces.concat())
}

proptest! {
    #[test]
    fn any_bytes_mean_the_same_however_they_are_split(bytes in noise(), size in 1..9usize) {
        prop_assert_eq!(decode(&[&bytes]), decode(&bytes.chunks(size).collect::<Vec<_>>()));
    }
}
