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
fn a_whole_game_reads_in_few_words_and_ends_with_the_medal_the_best_and_the_split() {
    let home = Home::new();
    home.record("earlier", "--seed 1", &"w\n".repeat(20));
    for moves in [greedy_moves(&home, "phase2"), "w\n".repeat(20), moves(0..20)] {
        let plain = home.ok("play --seed 7", moves);
        assert!(plain.split_whitespace().count() <= 1_400);
        assert_has(plain.split_once("Game over").unwrap().1, &[" medal", " 0*", " = 21.92 par "]);
    }
}

#[test]
fn a_target_with_a_limit_is_won_on_the_last_turn_too_and_wins_rank_first() {
    let home = Home::new();
    home.write("my.toml", "start = ['simple', 'a', 'bomb']\npop_ups.most = 0\nmedals = [2, 2, 1]\nend = { knockouts = 1, turns = 2 }\nkinds.a.points = 3");
    for (name, moves) in ["w\nw\n", "w\n1\n", "2\n", "0\n"].into_iter().enumerate() {
        assert_eq!(
            home.record(&name.to_string(), "my.toml", moves).pop().unwrap()["won"],
            name > 0
        );
    }
    let scores = home.json("scores", "");
    let ranked: Vec<_> =
        scores.iter().map(|score| json!([score["points"], score["medal"]])).collect();
    assert_eq!(json!(ranked), json!([[1, "gold"], [-5, "gold"], [3, "silver"], [0, null]]));

    // Options replace the whole end, and a changed game has no medals.
    let over =
        |options: &str| home.json(&format!("play my.toml {options}"), "0\nw\n").pop().unwrap();
    assert!(over("--turns 2").get("won").is_none());
    assert_eq!(
        [&over("--knockouts 1 --turns 2")["medal"], &over("--knockouts 1")["medal"]],
        [&json!("gold"), &Value::Null]
    );
}

#[test]
fn a_puzzle_has_undo_and_restart_and_is_recorded_only_once_it_is_solved() {
    let home = Home::new();
    let lines = home.record("game", "puzzle-1", "u\nw\nu\nw\nr\n");
    assert!(lines[2]["type"] == "error" && lines[5] == lines[1] && lines[8] == lines[1]);
    assert_eq!(home.json("play phase1", "w\nu\n").pop().unwrap()["type"], "error");

    let mut winning = String::new();
    while let Some(hint) = home
        .json("play puzzle-1", format!("{winning}h\n"))
        .pop()
        .filter(|line| line["type"] == "hint")
    {
        winning += &(hint["hole"].to_string().replace("null", "w") + "\n");
    }
    let turns = home.json("play puzzle-1", "w\n".repeat(9)).pop().unwrap()["turns"].as_u64();
    let lost = "w\n".repeat(turns.unwrap() as usize);
    assert!(!home.path("data/game.jsonl").exists());
    let lines = home.record("game", "puzzle-1", &format!("{lost}r\n{winning}"));
    let results: Vec<_> = lines.iter().filter_map(|line| line["won"].as_bool()).collect();
    assert_eq!(results, [false, true]);
    assert_eq!(home.read("data/game.jsonl").matches("\"move\"").count(), winning.lines().count());
    assert_eq!(home.ok("scores", ""), "Puzzles solved: 1 of 27\n");
}

#[test]
fn own_games_are_listed_and_played_by_their_stems() {
    let home = Home::new();
    home.write("data/games/Mine.toml", "name = 'My game'\nmoles.simple = 2");
    home.write("data/games/phase1.toml", "name = 'Shadowed'\nmoles.simple = 2");
    home.write("data/games/bad.toml", "moles = 3");
    let games = home.json("games", "");
    let count = |group: &str| games.iter().filter(|game| game["group"] == group).count();
    assert_eq!(["game", "puzzle", "own"].map(count), [8, 27, 3]);
    for game in games.iter().filter(|game| game.get("error").is_none()) {
        let start = &home.json(&format!("play {}", game["name"].as_str().unwrap()), "")[0];
        assert_eq!(start["game"], game["title"]);
    }
    assert!(games.last().unwrap()["file"].as_str().unwrap().ends_with("phase1.toml"));
    assert_eq!(home.json("play mine", "")[0]["game"], "My game");
    assert_has(&home.ok("games", ""), &["broken: ", "bad.toml:1:"]);
    assert_has(&home.error("play mime", 2), &["did you mean `Mine`?"]);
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
    let setting = |args: &str| home.ok(&format!("play phase1 {args}"), "");
    assert_has(&setting("--turns 1"), &["ends after 1 turn."]);
    assert_has(&setting("--goal 9"), &["ends at 9 points"]);
    assert_has(&setting("--three-n-plus-one"), &["ends at 3 knockouts (6 is even"]);
    assert_has(&setting("--knockouts 4 --turns 9"), &["reach 4 knockouts within 9 turns"]);
    assert_has(
        &home.ok("check phase1 --moles Lucky=2,bomb=1 --damage 4", ""),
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
        "export heist",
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

#[test]
fn no_medal_is_offered_that_is_plainly_out_of_reach() {
    let status = |game: &str, waits: usize| {
        let plain = Home::new().ok(&format!("play {game} --seed 7"), "w\n".repeat(waits));
        plain.lines().rfind(|line| line.starts_with("Turn ")).unwrap().to_owned()
    };
    // It takes 22 knockouts, at one a turn.
    let offers = [(0, "Gold by turn 22."), (1, "Silver by turn 23."), (9, "Bronze by turn 31.")];
    for (waits, offer) in offers {
        assert_has(&status("phase3-3n1", waits), &[offer]);
    }
    assert_eq!(status("phase3-3n1", 10), "Turn 11. Points 0. Knockouts 0 of 22.");
    assert_has(&status("phase1", 0), &["Bronze at "]);
    assert_eq!(status("phase1", 19), "Turn 20 of 20. Points 0.");
}

#[test]
fn a_block_that_has_been_used_and_the_worth_of_a_hidden_mole_show_in_both_views() {
    let home = Home::new();
    home.write(
        "my.toml",
        "start = ['knight', 'knight', { kind = 'rich', turns_left = 1 }]\npop_ups.most = 0\n\
         kinds.knight.abilities = [{ when = 'attacked', do = 'block', times = 1 }]",
    );
    let turn = home.json("play my.toml", "0\n").pop().unwrap();
    let marks = [0, 1].map(|hole| &turn["holes"][hole]["marks"]);
    assert_eq!(json!(marks), json!([["no block"], null]));
    assert_eq!(turn["hidden"], json!([{ "kind": "rich", "points": 2 }]));
    let plain = home.ok("play my.toml", "0\n");
    let board = ["0: Knight, 1 point, 1 turn left, no block.\n", "Hidden: Rich, 2 points."];
    assert_has(plain.split_once("Turn 2").unwrap().1, &board);
}

#[test]
fn counters_perks_and_the_hammer_show_in_both_views() {
    let home = Home::new();
    home.write(
        "my.toml",
        "start = ['simple', 'simple', '-']\npop_ups.most = 0\nend.turns = 5\n\
         counters = { pot.start = 2, poison.on = 'mole', mud.on = 'hole' }\n\
         [[perks]]\nname = 'mess'\nabilities = [\n\
         { when = 'knocked_out', of = 'any', do = 'add', what = 'mud', amount = 4 },\n\
         { when = 'knocked_out', of = 'any', do = 'add', what = 'poison', to = 'next' },\n\
         { when = 'knocked_out', of = 'any', do = 'add', what = 'hammer' },\n\
         { when = 'knocked_out', of = 'any', do = 'add', what = 'turns_to_go' },\n\
         { when = 'wait', do = 'score', amount = 'pot' }]",
    );
    let lines = home.json("play my.toml", "0\np w\n");
    let state = |line: &Value| {
        json!([line["hammer"], line["turn_limit"], line["counters"], line["holes"][1]["counters"]])
    };
    assert_eq!(state(&lines[1]), json!([1, 5, { "pot": 2 }, null]));
    assert_eq!(state(&lines[2]), json!([1, 6, { "pot": 2 }, { "poison": 1 }]));
    assert_eq!(state(&lines[3]), json!([2, 6, { "pot": 2 }, { "poison": 1 }]));
    assert_eq!(lines[3]["empty_holes"], json!([{ "hole": 0, "counters": { "mud": 4 } }]));
    assert_has(lines[4]["text"].as_str().unwrap(), &["then +2 as the turn ends, from Mess."]);

    let status = "Turn 2 of 6. Points 1. Now: pot 2, hammer 2.";
    let parts = ["Perk: Mess: when ", status, "Hole 0: empty, mud 4.", "left, poison 1."];
    assert_has(&home.ok("play my.toml", "0\n"), &parts);
}
