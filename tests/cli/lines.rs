//! The plain and the JSON view.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::home::*;

/// Plays through a pipe, line by line, taking the most points in sight. Returns the moves.
fn greedy_moves(home: &Home, game: &str) -> String {
    let mut child = home.command(&format!("play {game} --seed 7 --json")).spawn().unwrap();
    let (mut stdin, mut moves) = (child.stdin.take().unwrap(), String::new());
    for line in BufReader::new(child.stdout.take().unwrap()).lines() {
        let line: Value = serde_json::from_str(&line.unwrap()).unwrap();
        if line["type"] == "turn" {
            let holes = line["holes"].as_array().unwrap().iter().enumerate();
            let best =
                holes.filter_map(|(hole, mole)| Some((mole["points"].as_i64()?, hole))).max();
            let swing =
                best.filter(|&(points, _)| points > 0).map_or("w".into(), |(_, h)| h.to_string());
            writeln!(stdin, "{swing}").unwrap();
            moves += &format!("{swing}\n");
        }
    }
    assert!(child.wait().unwrap().success());
    moves
}

#[test]
fn a_whole_game_of_each_phase_is_pinned_and_the_same_in_both_views() {
    let home = Home::new();
    for game in &BUILT_IN[..4] {
        let (args, moves) = (format!("play {game} --seed 7"), greedy_moves(&home, game));
        let (plain, over) = (home.ok(&args, &moves), home.json(&args, &moves).pop().unwrap());
        assert_has(
            &plain,
            &[&format!("is over: {} points in {} turns", over["points"], over["turns"])],
        );
        insta::assert_snapshot!(*game, plain);
    }
}

#[test]
fn the_json_lines_are_pinned() {
    let output = Home::new().ok("play --seed 7 --turns 3 --json", "w\nx\nh\n?\n0\n4\n");
    insta::assert_snapshot!(output);
}

#[test]
fn a_bad_move_gives_the_range_and_costs_no_turn() {
    let home = Home::new();
    let long = [vec![b'1'; 3 << 20], b"\n".to_vec()].concat();
    let bad: [&[u8]; 9] = [
        b"7\n",
        b"-1\n",
        b"+1\n",
        b"\n",
        b"1 2\n",
        b"\xff\xfe\n",
        b"99999999999999999999999\n",
        b"\x1b[2J\n",
        &long,
    ];
    let clean = home.json("play --seed 1", "3\n");
    for line in bad {
        let input = [line, b"3\n"].concat();
        let mut lines = home.json("play --seed 1", &input);
        let error = lines.remove(2);
        assert_has(error["message"].as_str().unwrap(), &["from 0 to 6"]);
        assert_eq!((&error["type"], &lines), (&json!("error"), &clean));

        let plain = home.ok("play --seed 1", &input);
        assert!(plain.contains("Sorry, ") && !plain.contains('\x1b'));
    }
}

#[test]
fn spaces_letter_case_crlf_and_a_bom_do_not_matter() {
    let home = Home::new();
    let messy = home.json("play --seed 1", "\u{feff} 3 \r\nWAIT\r\n\tW\n03\nQuit\r\n1\n");
    assert_eq!(messy, home.json("play --seed 1", "3\nw\nw\n3"));
}

#[test]
fn a_game_that_is_left_has_no_over_line_and_a_piped_one_is_not_recorded() {
    let home = Home::new();
    assert_eq!(home.json("play", "w\n").last().unwrap()["type"], "turn");
    assert_has(
        &home.ok("play --seed 5", "w\nq\n"),
        &["Left Phase 2 at turn 2 with 0 points. Seed 5.\n"],
    );
    assert!(!home.path("data").exists());
}

#[test]
fn with_no_terminal_the_bare_command_plays_and_shows_its_seed() {
    let home = Home::new();
    let first = home.json("", moves(0..20));
    assert_eq!(home.json(&format!("play phase2 --seed {}", first[0]["seed"]), moves(0..20)), first);
    assert!(home.ok("", "").starts_with("Whac-A-Mole: Phase 2. Seed "));
}

#[test]
fn each_rule_option_changes_the_game() {
    let home = Home::new();
    let setting = |args: &str| home.ok(&format!("check phase1 {args}"), "");
    assert_has(&setting("--turns 1"), &["ends after 1 turn."]);
    assert_has(&setting("--goal 9"), &["ends at 9 points."]);
    assert_has(&setting("--three-n-plus-one"), &["ends at 3 knockouts."]);
    assert_has(
        &setting("--moles Lucky=2,bomb=1 --damage 4"),
        &["3 holes", "2 Lucky", "does 4 damage"],
    );
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let home = Home::new();
    home.record("game", "phase1", &moves(0..20));
    for args in [
        "play",
        "play --json",
        "check",
        "scores",
        "replay",
        "review",
        "simulate --games 9",
        "completions zsh",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = home.command(args).stdout(writer).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{args}: {output:?}");
    }
}
