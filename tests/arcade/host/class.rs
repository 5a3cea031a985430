//! A class behind one key: `serve --shared-keys`.

use std::fs;

use super::{Host, key};
use crate::terminal::Home;

const FLAGS: &str = "--shared-keys --authorized-keys lab.pub";

fn classroom() -> Host {
    let home = Home::fresh();
    key(&home, "lab");
    Host::start_in(home, FLAGS)
}

/// Accepts the user name as a name, and makes one guess in a game that the account keeps.
fn begin_a_game(host: &Host, who: &str, guess: &str) {
    let said = host.type_lines(who, "numble --practice", &format!("\n{guess}\n"));
    assert!(said.contains("9 tries left") && !said.contains("resumed"), "{who}: {said}");
}

fn saved_guesses(host: &Host, who: &str) -> String {
    host.type_lines(who, "numble --practice", "tries\n")
}

#[test]
fn twenty_five_pupils_with_one_key_have_twenty_five_accounts_that_a_backup_keeps() {
    let host = classroom();
    let pupils: Vec<_> =
        (10..35).map(|number| (format!("pupil{number}"), format!("00{number}"))).collect();
    for (name, guess) in &pupils {
        begin_a_game(&host, &format!("lab:{name}"), guess);
    }
    let players = host.home.print("host players");
    let listed: Vec<_> = players.lines().map(|line| line.split(' ').next().unwrap()).collect();
    assert_eq!(listed, pupils.iter().map(|(name, _)| name).collect::<Vec<_>>());
    assert!(host.refusal("stranger:pupil10", "", "scores").contains("Permission denied"));

    assert!(host.home.print("host backup class.tar.gz").contains("25 players"));
    let home = Home::fresh();
    home.print(&format!("host restore {}", host.home.path().join("class.tar.gz").display()));
    fs::copy(key(&host.home, "lab"), home.path().join("lab")).unwrap();
    // Without the flag, they are still reachable.
    let restored = Host::start_in(home, "");
    for (name, guess) in pupils.iter().step_by(6) {
        let said = saved_guesses(&restored, &format!("lab:{}", name.to_uppercase()));
        assert!(said.contains(&format!("{guess}: ")), "{name}: {said}");
    }
}

#[test]
fn a_ban_and_a_link_touch_one_pupil_and_not_the_key() {
    let host = Host::start("--shared-keys");
    begin_a_game(&host, "lab:ann", "1111");
    begin_a_game(&host, "lab:bob", "2222");
    begin_a_game(&host, "lab:cat", "3333");
    host.home.print("host ban bob");
    assert!(host.refusal("lab:bob", "-o LogLevel=INFO", "scores").contains("banned"));

    let offer = host.print("lab:ann", "link");
    assert!(offer.contains("NAME@127.0.0.1 link "), "{offer}");
    let code = offer.split_whitespace().last().unwrap();
    assert!(host.print("home:annie", &format!("link {code}")).contains("now plays as ann"));
    for (who, guess) in [("home:annie", "1111"), ("lab:ann", "1111"), ("lab:cat", "3333")] {
        assert!(saved_guesses(&host, who).contains(&format!("{guess}: ")), "{who}");
    }
}

#[test]
fn without_the_flag_a_key_is_one_player_who_keeps_their_account_with_it() {
    let host = Host::start("");
    begin_a_game(&host, "lab:ann", "1111");
    assert!(saved_guesses(&host, "lab:bob").contains("1111: "));
    let host = host.restart("--shared-keys");
    assert!(saved_guesses(&host, "lab:ann").contains("1111: "));
    begin_a_game(&host, "lab:bob", "2222");
}
