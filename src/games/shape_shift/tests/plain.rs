use super::{arcade, start_with, watch, win_round};
use crate::{
    engine::Run,
    game::{Context, Play, testing},
    games::shape_shift::{GAME, action::Action::Press, rules::Shift},
};

fn speak(run: &Run<Shift>) -> testing::Screen {
    let mut play = GAME.resume(run);
    play.speak(&mut Context::default());
    play
}

fn answer(play: &mut dyn Play, line: &str) -> String {
    let mut cx = Context::default();
    play.read(line, &mut cx);
    testing::said(cx).join("\n")
}

#[test]
fn a_classic_game_reads_from_start_to_end() {
    let mut play = speak(&start_with(&[("seed", "7")]));
    let mut script = play.look();
    for line in
        ["diamond", "hexagon", "", "4", "4 4", "ddd", "diamond, 4 d circle", "1111", "4 4 4 3"]
    {
        script.extend([format!("> {line}"), answer(&mut *play, line)]);
    }
    script.extend(play.look());
    insta::assert_snapshot!(script.join("\n"));
    assert_eq!(play.outcome().unwrap().score, 3);
}

#[test]
fn plain_play_is_unranked() {
    let run = start_with(&[]);
    assert!(run.record().setup.ranked && !speak(&run).record().setup.ranked);
}

#[test]
fn every_twist_can_be_beaten_from_what_is_said() {
    let mut play = speak(&arcade(7));
    let mut said = play.look().join("\n");
    for _ in 0..14 {
        let after = |label: &str| Some(said.split_once(label)?.1.split_once('.')?.0);
        let mut shapes: Vec<_> = after("Watch: ").unwrap().split(", ").collect();
        shapes.retain(|&shape| Some(shape) != after("Leave out every "));
        if said.contains("backwards") {
            shapes.reverse();
        }
        let keys = after("digits are now ").unwrap_or("1 Square, 2 Circle, 3 Triangle, 4 Diamond");
        let digit = |shape: &&str| &keys[keys.find(shape).unwrap() - 2..][..1];
        let line: String = shapes.iter().map(digit).collect();
        said = answer(&mut *play, &line);
        assert!(said.starts_with("Correct and quick"), "{said}");
    }
}

#[test]
fn an_answer_begun_on_the_screen_is_typed_whole() {
    let mut run = start_with(&[("seed", "7")]);
    win_round(&mut run);
    let first = watch(&mut run)[0];
    run.act(&Press(first));
    assert!(answer(&mut *speak(&run), "44").starts_with("Correct. Score 2."));
}
