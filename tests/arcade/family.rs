//! Several players at one computer, from the command line.

use crate::{
    numble::at_noon,
    records::contents,
    safe::{play_lines, todays_secret},
};

#[test]
fn each_player_has_their_own_go_at_the_daily_and_all_share_the_boards() {
    let (home, _) = at_noon();
    play_lines(&home, "numble", "give up\nname Dad\n");
    let said = play_lines(&home, "numble --player Ann", &format!("{}\n", todays_secret()));
    assert!(said.contains("Welcome, Ann") && !said.contains("already played"), "{said}");
    assert_eq!(home.print("today --status --player ANN"), "Blockcade 1/5 streak 1\n");
    assert_eq!(home.print("today --status --player dad"), "Blockcade 1/5 streak 0\n");
    assert_eq!((home.results().len(), &home.results()[0]["name"]), (1, &"Dad".into()));
    assert!(home.print("scores numble").contains("Everyone, 4-digit daily\n    1. Ann"));
    assert!(home.print("share --player ann").contains("--from Ann"));
    home.play("--player ann").see(r"Blockcade +Ann");

    assert!(home.run("export dad.toml").stderr.starts_with(b"These are Dad's games"));
    home.print("export ann.toml --player ann");
    assert!(home.print("import ann.toml --player Bea").starts_with("Imported 1 new game"));
    assert_eq!(home.print("today --status --player bea"), "Blockcade 1/5 streak 1\n");
}

#[test]
fn an_unknown_or_bad_name_makes_no_player() {
    let (home, _) = at_noon();
    play_lines(&home, "--player Ann", "quit\n");
    let before = contents(&home);
    for command in ["scores", "export all.toml", "share", "replay", "today --status"] {
        let refusal = home.refusal(&format!("{command} --player Anne"));
        assert!(refusal.contains("Nobody here is called Anne") && refusal.contains("Ann."));
    }
    for (name, cause) in
        [("", "seen"), ("../x", "path"), ("\u{410}nn", "like Ann"), (&"x".repeat(13), "12")]
    {
        assert!(home.refusal(&format!("--plain --player={name}")).contains(cause), "{name}");
    }
    assert!(home.refusal("numble --date 2999-01-01 --player Bob").contains("future"));
    assert_eq!(contents(&home), before);
}
