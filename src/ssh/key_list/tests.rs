use russh::keys::{PrivateKey, ssh_key::private::Ed25519Keypair};

use super::*;

fn key() -> PublicKey {
    PrivateKey::from(Ed25519Keypair::from_seed(&[1; 32])).public_key().clone()
}

/// `KEY` in the text stands for the test's key.
fn with_key(text: &str) -> String {
    text.replace("KEY", key().to_openssh().unwrap().trim())
}

fn parse(bytes: impl AsRef<[u8]>) -> KeyList {
    KeyList::parse(Path::new("friends"), bytes.as_ref(), &TimeZone::UTC)
}

fn lets_in(list: &KeyList) -> bool {
    let key = key();
    let attempt = Attempt {
        user: "ann",
        key: key.key_data(),
        certificate: None,
        address: [127, 0, 0, 1].into(),
        now: "2026-06-01T12:00Z".parse().unwrap(),
    };
    list.check(attempt).is_ok()
}

#[test]
fn options_are_honoured_as_sshd_honours_them() {
    for (line, expected) in [
        ("KEY", true),
        ("KEY a \"comment", true),
        ("restrict KEY", true),
        (r#"command="echo \"a, b\" hi",no-pty KEY me"#, true),
        (r#"from="10.*,127.0.0.?" KEY"#, true),
        (r#"from="127.0.0.0/8" KEY"#, true),
        (r#"from="0.0.0.0/0,!10.0.0.1" KEY"#, true),
        (r#"expiry-time="202606011201Z" KEY"#, true),
        (r#"from="10.0.0.0/8" KEY"#, false),
        (r#"from="*,!127.0.0.1" KEY"#, false),
        (r#"from="!10.0.0.1" KEY"#, false),
        (r#"from="::/0,localhost" KEY"#, false),
        (r#"expiry-time="20260601" KEY"#, false),
        ("cert-authority KEY", false),
    ] {
        let list = parse(with_key(line));
        assert_eq!(list.faults, [], "{line}");
        assert_eq!(lets_in(&list), expected, "{line}");
    }
}

#[test]
fn options_that_sshd_refuses_shut_out_their_key_and_name_the_cause() {
    for (options, cause) in [
        (r#"from="127.0.0.1/0""#, r#""127.0.0.1/0" is not an address"#),
        (r#"from="127.0.0.1/8""#, "is not an address"),
        (r#"from="127.0.0.1,10.0.0.0/33""#, "is not an address"),
        (r#"from="127.0.0.1,""#, "is not an address"),
        (r#"from="10.0.0.1",from="127.0.0.1""#, "given twice"),
        (r#"command="a",COMMAND="b""#, "given twice"),
        ("from=127.0.0.1", "double quotes"),
    ] {
        let list = parse(with_key(&format!("{options} KEY")));
        assert!(!lets_in(&list), "{options}");
        assert!(list.faults[0].only_refuses_its_key(), "{options}");
        assert!(list.faults[0].to_string().contains(cause), "{}", list.faults[0]);
    }
}

#[test]
fn a_list_is_read_however_it_was_saved() {
    let line = with_key("KEY");
    let utf16 = format!("\u{feff}{line}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [
        [b"# Jos\xe9\n", line.as_bytes(), b" Jos\xe9\n"].concat(),
        format!("\u{feff}# Friends\r\n\r\n  {line}\r\n").into_bytes(),
        format!("# Friends\r{line}\r").into_bytes(),
        utf16,
    ] {
        let list = parse(&bytes);
        assert!(list.faults.is_empty() && lets_in(&list), "{bytes:?}");
    }
}

#[test]
fn a_key_in_another_form_gets_one_message_with_its_line_and_the_mend() {
    let line = with_key("KEY");
    let base64 = line.split(' ').nth(1).unwrap();
    let ssh2 = format!(
        "---- BEGIN SSH2 PUBLIC KEY ----\nComment: \"ann\"\n{base64}\n---- END SSH2 PUBLIC KEY ----"
    );
    let private = "-----BEGIN RSA PRIVATE KEY-----\nAAAA\n-----END RSA PRIVATE KEY-----";
    for (text, mend) in [
        (ssh2, "ssh-keygen -i"),
        (format!("{}\n{}", &line[..40], &line[40..]), "on one line"),
        (line.replace(' ', "\n"), "on one line"),
        (private.into(), "ssh-keygen -y"),
        ("PuTTY-User-Key-File-3: ssh-ed25519\nEncryption: none".into(), "private key"),
        ("hello".into(), "not a public key"),
        (format!("frmo=\"*\" {line}"), "cannot be honoured"),
    ] {
        let list = parse(format!("# Friends\n{text}\n{line}\n"));
        let [fault] = list.faults.as_slice() else { panic!("{:?}", list.faults) };
        let message = fault.to_string();
        assert!(message.starts_with("friends, line 2: ") && message.contains(mend), "{message}");
        assert!(!fault.only_refuses_its_key() && lets_in(&list));
    }
}
