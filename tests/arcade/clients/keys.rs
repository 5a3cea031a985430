//! Keys of every kind, in any order, with OpenSSH's client.

use std::fs;

use super::security_key;
use crate::{
    host::{Host, key, keygen, public_key},
    terminal::Home,
};

#[test]
fn every_kind_of_key_has_an_account() {
    let host = Host::start("");
    for (name, kind) in [
        ("ed", "ed25519"),
        ("rsa", "rsa -b 2048"),
        ("p256", "ecdsa"),
        ("p384", "ecdsa -b 384"),
        ("p521", "ecdsa -b 521"),
    ] {
        keygen(&host.home, &format!("-f {name} -t {kind}"));
        host.assert_is_new(name, "");
        host.assert_is_known(name, "");
    }
    for signature in ["rsa-sha2-256", "rsa-sha2-512"] {
        host.assert_is_known("rsa", &format!("-o PubkeyAcceptedAlgorithms={signature}"));
    }
}

#[test]
fn a_security_key_has_an_account() {
    let host = Host::start("");
    let agent = format!("-o IdentityAgent={}", security_key::plug_in(&host.home, "fido").display());
    host.assert_is_new("fido", &agent);
    host.assert_is_known("fido", &agent);
}

/// OpenSSH cannot offer such a key without signing with it.
#[test]
fn a_new_key_in_pem_form_gets_in_at_once_and_hides_no_known_key() {
    let host = Host::start("");
    host.assert_is_new("ann", "");
    for (name, kind) in [("rsa", "rsa -b 2048"), ("ecdsa", "ecdsa")] {
        keygen(&host.home, &format!("-f {name} -t {kind} -m PEM"));
        fs::remove_file(host.home.path().join(name).with_extension("pub")).unwrap();
        host.assert_is_known("ann", &format!("-i {name}"));
        host.assert_is_new(name, "-o BatchMode=yes");
        host.assert_is_known(name, "");
    }
}

#[test]
fn a_locked_key_that_is_offered_before_a_known_one_is_never_unlocked() {
    let host = Host::start("");
    host.assert_is_new("ann", "");
    keygen(&host.home, "-f locked -t ecdsa -N passphrase");
    let mut ssh = host.command("ann", "-i locked", "scores");
    // The program that would ask for the passphrase leaves a file behind instead.
    ssh.env("SSH_ASKPASS", "touch").env("SSH_ASKPASS_REQUIRE", "force");
    let files = || host.home.path().read_dir().unwrap().count();
    let before = files();
    assert!(ssh.output().unwrap().status.success());
    assert_eq!(files(), before);
}

#[test]
fn every_safe_cipher_and_key_exchange_connects() {
    let host = Host::start("");
    host.assert_is_new("ann", "");
    let ciphers = [
        "chacha20-poly1305@openssh.com",
        "aes128-gcm@openssh.com",
        "aes256-gcm@openssh.com",
        "aes128-ctr",
        "aes256-ctr",
    ];
    for cipher in ciphers {
        host.assert_is_known("ann", &format!("-c {cipher}"));
    }
    for exchange in
        ["curve25519-sha256", "ecdh-sha2-nistp256", "ecdh-sha2-nistp384", "ecdh-sha2-nistp521"]
    {
        host.assert_is_known("ann", &format!("-o KexAlgorithms={exchange}"));
    }
}

#[test]
fn a_client_with_nothing_in_common_hears_the_offer_which_leads_with_a_post_quantum_exchange() {
    let said = Host::start("").turned_away("ann", "-o KexAlgorithms=diffie-hellman-group1-sha1");
    assert!(said.contains("Their offer: mlkem768x25519-sha256,"), "{said}");
}

#[test]
fn a_returning_player_reaches_their_account_whichever_key_comes_first() {
    let host = Host::start("");
    keygen(&host.home, "-f id_rsa -t rsa -b 2048");
    keygen(&host.home, "-f id_ecdsa -t ecdsa");
    host.assert_is_new("ann", "");
    for who in ["ann", "ann:another-name"] {
        host.assert_is_known(who, "-i id_rsa -i id_ecdsa");
    }
    host.assert_is_new("bob", "-i id_rsa -i id_ecdsa");
    host.assert_is_known("id_rsa", "");
}

#[test]
fn a_player_whose_key_stays_locked_is_told_and_never_made_a_guest_or_a_newcomer() {
    let host = Host::start("");
    keygen(&host.home, "-f id_rsa -t rsa -b 2048");
    host.assert_is_new("ann", "");
    let path = key(&host.home, "ann");
    let unlocked = fs::read(&path).unwrap();
    keygen(&host.home, "-p -f ann -N passphrase");
    for options in ["", "-i id_rsa", "-i id_rsa"] {
        let said = host.turned_away("ann", options);
        assert!(said.contains("not unlocked") && said.contains("your account"), "{said}");
    }
    fs::write(path, unlocked).unwrap();
    host.assert_is_known("ann", "-i id_rsa");
}

#[test]
fn a_key_list_is_honoured_as_sshd_honours_it() {
    let home = Home::fresh();
    let line = |options: &str, name: &str| {
        let public = public_key(&home, name);
        format!("{options} {}\n", public.split(' ').take(2).collect::<Vec<_>>().join(" "))
    };
    let lines = [
        line("restrict", "restricted"),
        line(r#"command="echo hi",from="127.0.0.0/8""#, "near"),
        line(r#"from="10.0.0.0/8""#, "far"),
        line(r#"expiry-time="20200101""#, "expired"),
        line("cert-authority", "authority"),
    ];
    fs::write(home.path().join("list"), lines.concat()).unwrap();
    let host = Host::start_in(home, "--authorized-keys list");
    for (name, validity) in [("vouched", "always:forever"), ("lapsed", "20200101:20200102")] {
        key(&host.home, name);
        keygen(&host.home, &format!("-s authority -I id -n {name} -V {validity} {name}.pub"));
    }
    for who in ["restricted", "near", "vouched"] {
        host.assert_is_new(who, "");
    }
    for (who, why) in [
        ("far", "from this address"),
        ("expired", "has expired"),
        ("authority", "not on its list"),
        ("lapsed", "no valid certificate"),
        ("vouched:other", "certificate"),
        ("none:guest", "needs an SSH key"),
    ] {
        let said = host.turned_away(who, "");
        assert!(said.contains(why), "{who}: {said}");
    }
}
