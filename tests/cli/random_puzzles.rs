//! `random-puzzle` in each command that takes it. The composer's own tests check what it makes.

use crate::home::*;

const PUZZLE: &str = "random-puzzle --seed 5 --level 2";

#[test]
fn play_check_and_export_mean_the_same_puzzle_and_its_recording_holds_it() {
    let home = Home::new();
    home.write("my.toml", home.ok(&format!("export {PUZZLE}"), ""));
    let report = home.json(&format!("check {PUZZLE}"), "").remove(0);
    assert_eq!((&report, &report["solutions"]), (&home.json("check my.toml", "")[0], &1.into()));

    let line = report["lines"][0].as_array().unwrap().iter();
    let input = String::from_iter(line.map(|swing| swing.to_string().replace("null", "w") + "\n"));
    let played = home.record("puzzle", PUZZLE, &input);
    assert_eq!(played.last().unwrap()["won"], true);
    assert_eq!(home.json("replay", ""), played);
    assert_has(&home.read("data/puzzle.jsonl"), &[r#""level":2"#, r#""start":["#]);
}

#[test]
fn a_level_is_for_a_random_puzzle_and_from_one_to_five() {
    let home = Home::new();
    assert_has(&home.error("play phase1 --level 2", 2), &["chooses a random-puzzle"]);
    assert_has(&home.error("check random-puzzle --level 6", 2), &["1 to 5"]);
}
