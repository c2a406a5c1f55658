//! Hints, par and reviews.

use std::io::{BufRead, BufReader, Write};

use approx::assert_abs_diff_eq;
use serde_json::Value;

use crate::home::*;

#[test]
fn check_gives_par_or_the_reason_for_none() {
    let home = Home::new();
    assert_has(&home.ok("check", ""), &["Par: 21.9157"]);
    assert_has(&home.ok("check royal-guard", ""), &["No par: Guard has a behaviour"]);
}

#[test]
fn following_every_hint_makes_no_mistake_and_hints_change_nothing() {
    let home = Home::new();
    let mut child = home.command("play --seed 7 --json --record game").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let (mut seen, mut moves, mut reasons) = (Vec::new(), String::new(), String::new());
    for line in BufReader::new(child.stdout.take().unwrap()).lines() {
        let line: Value = serde_json::from_str(&line.unwrap()).unwrap();
        if line["type"] == "hint" {
            let swing = line["hole"].to_string().replace("null", "w") + "\n";
            stdin.write_all(swing.as_bytes()).unwrap();
            moves += &swing;
            reasons += line["text"].as_str().unwrap();
            assert_eq!(line["guess"], false);
            continue;
        }
        if line["type"] == "turn" {
            writeln!(stdin, "h").unwrap();
        }
        seen.push(line);
    }
    child.wait().unwrap();

    assert_has(&reasons, &[": Rich is worth more later"]);
    assert_eq!(home.json("play --seed 7", moves), seen);
    assert_eq!(home.json("review game", "")[0]["mistakes"], 0.0);
}

#[test]
fn without_a_solution_a_hint_is_a_guess_and_there_is_no_review() {
    let home = Home::new();
    let lines = home.record("game", "powder-keg --turns 1", "h\nw\n");
    assert_eq!(lines[2]["guess"], true);
    assert_has(lines[2]["text"].as_str().unwrap(), &["only a guess"]);
    assert_has(&home.error("review", 1), &["no review", "Keg"]);
}

#[test]
fn a_score_is_par_plus_luck_less_mistakes() {
    let home = Home::new();
    for seed in 0..6 {
        home.record(
            &seed.to_string(),
            &format!("harvest --turns 8 --seed {seed}"),
            &moves(seed..seed + 8),
        );
        let review = &home.json(&format!("review data/{seed}.jsonl"), "")[0];
        let [points, par, luck, mistakes] =
            ["points", "par", "luck", "mistakes"].map(|f| review[f].as_f64().unwrap());
        assert_abs_diff_eq!(points, par + luck - mistakes, epsilon = 1e-9);

        let turns = review["turns"].as_array().unwrap();
        let cost = |turn: &Value| turn["cost"].as_f64().unwrap();
        assert_abs_diff_eq!(turns.iter().map(cost).sum::<f64>(), mistakes, epsilon = 1e-9);
        assert!(turns.iter().all(|turn| (cost(turn) > 0.0) == (turn["played"] != turn["best"])));
    }
}

#[test]
fn on_the_last_turn_a_move_costs_just_the_points_that_it_forgoes() {
    let home = Home::new();
    let lines = home.record("game", "--moles lucky=2 --turns 1 --seed 1", "w\n");
    let hole =
        lines[1]["holes"].as_array().unwrap().iter().position(|mole| !mole.is_null()).unwrap();
    let verdict = format!("Turn 1: waited; better: whack {hole} (cost 1.00)");
    assert_has(&home.ok("review", ""), &["0 = 1.00 par + 0.00 luck - 1.00 mistakes", &verdict]);
    assert_has(&home.ok("replay", ""), &[&verdict]);
}

#[test]
fn an_unfinished_game_has_costs_to_replay_but_no_review() {
    let home = Home::new();
    home.record("game", "phase1", "w\nw\n");
    assert_eq!(home.ok("replay data/game.jsonl", "").matches("(cost ").count(), 2);
    assert_has(&home.error("review data/game.jsonl", 1), &["not finished"]);
}
