//! Hints, par and reviews.

use std::io::{BufRead, BufReader, Write};

use approx::assert_abs_diff_eq;
use serde_json::{Value, json};

use crate::home::*;

#[test]
fn check_gives_par_for_every_game_and_says_when_it_is_an_estimate() {
    let home = Home::new();
    assert_has(&home.ok("check", ""), &["Par: 21.9157"]);
    assert_has(&home.ok("check royal-guard --turns 2", ""), &["Par: about ", "an estimate"]);

    home.record("game", "phase1", &moves(0..20));
    let (report, id) = (&home.json("check phase1", "")[0], &home.json("scores", "")[0]["rules_id"]);
    assert_eq!(
        [&report["game"], &report["rules_id"], &report["unit"]],
        [&json!("Phase 1"), id, &json!("points")]
    );
    assert!(report["exact"] == true && report.get("solutions").is_none());
    assert_abs_diff_eq!(report["par"].as_f64().unwrap(), 18.12, epsilon = 0.0001);
}

#[test]
fn where_chance_can_not_show_the_winning_lines_are_counted() {
    let home = Home::new();
    let solutions = |rules: &str| {
        home.write(
            "my.toml",
            format!("end = {{ goal = 2, turns = 3 }}\nkinds.slow.active_turns = 9\n{rules}"),
        );
        home.json("check my.toml", "")[0].get("solutions").map(|count| count.as_u64().unwrap())
    };
    // Either order, with no wait, or with one before or between them.
    let pair = "pop_ups.most = 0\nstart = ['slow', '-', 'slow', '-']\n";
    assert_eq!(solutions(pair), Some(6));
    assert_eq!(solutions(&format!("{pair}moles = {{ slow = 2, bomb = 1, lucky = 1 }}")), Some(6));
    assert_eq!(solutions("pop_ups.most = 0\nstart = ['slow', 'bomb']"), Some(0));
    assert_eq!(solutions("pop_ups = { least = 2, most = 2 }\nmoles.slow = 2"), Some(12));

    let summons = "pop_ups.most = 0\nstart = ['slow', '-', 'simple', '-']\n\
                   kinds.slow.abilities = [{ when = 'knocked_out', do = 'pop_up', to = 'next' }]\n";
    assert!(solutions(summons).is_some());
    assert_eq!(solutions(&format!("{summons}moles = {{ slow = 1, bomb = 1, simple = 2 }}")), None);
}

#[test]
fn a_preview_tells_the_swings_points_and_costs_nothing() {
    let home = Home::new();
    let mut lines = home.record("game", "--seed 7 --turns 3", "p 5\nPreview 0\np9\np\n5\n5\nw\n");
    let told = |line: &Value| json!([line["type"], line["hole"], line["points"], line["certain"]]);
    let previews: Vec<_> = lines.drain(2..6).map(|line| told(&line)).collect();
    let error = json!(["error", null, null, null]);
    assert_eq!(
        previews,
        [json!(["preview", 5, 1.0, false]), json!(["preview", 0, 0, true]), error.clone(), error]
    );
    assert_eq!(lines, home.json("play --seed 7 --turns 3", "5\n5\nw\n"));
    assert_eq!(home.json("scores", "")[0]["hinted"], false);

    let keys = "w\n3\n3\n7\n0\n5\n5\n5\n3\n4\n6\n6\n5\n5\np 0\n";
    assert_has(
        &home.ok("play powder-keg --seed 321861", keys),
        &["A swing at 0 scores -2. Keg at 0 is"],
    );
}

#[test]
fn following_every_hint_makes_no_mistake_and_hints_change_nothing() {
    let home = Home::new();
    let mut child = home.command("play --seed 7 --turns 12 --json --record game").spawn().unwrap();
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

    assert_has(&reasons, &["whack 1: +2 now, and 0.25 more by the end than Simple at 0"]);
    assert_eq!(home.json("play --seed 7 --turns 12", moves), seen);
    let review = &home.json("review game", "")[0];
    assert_eq!((&review["mistakes"], &review["accuracy"]), (&json!(0.0), &json!(100)));
}

#[test]
fn without_a_proof_a_hint_is_a_guess_and_a_review_an_estimate() {
    let home = Home::new();
    let lines = home.record("game", "heist --turns 2", "h\nw\nw\n");
    assert_eq!(lines[2]["guess"], true);
    assert_has(&home.ok("review", ""), &["Estimates.", " par "]);
}

#[test]
fn a_review_is_in_the_unit_of_its_game() {
    let home = Home::new();
    let start = "start = ['slow', 'slow']\npop_ups.most = 0\nkinds.slow.active_turns = 3\n";
    // The first wait costs nothing but in the race, and the second leaves time for one knockout.
    let cases = [
        ("turns = 3", "w\nw\n0\n", "points", [2.0, 1.0], [0.0, 1.0, 0.0]),
        ("goal = 1", "w\nw\n0\n", "turns", [1.0, 2.0], [1.0, 1.0, 0.0]),
        ("knockouts = 2, turns = 3", "w\nw\n0\n", "wins", [1.0, 1.0], [0.0, 1.0, 0.0]),
    ];
    for (end, moves, unit, [par, mistakes], costs) in cases {
        home.write("my.toml", format!("{start}end = {{ {end} }}"));
        home.record(unit, "my.toml", moves);
        let review = &home.json(&format!("review data/{unit}.jsonl"), "")[0];
        let told = ["unit", "exact", "par", "luck", "mistakes"].map(|field| &review[field]);
        assert_eq!(json!(told), json!([unit, true, par, 0.0, mistakes]));
        for (turn, cost) in review["turns"].as_array().unwrap().iter().zip(costs) {
            assert_eq!((&turn["cost"], turn["played"] != turn["best"]), (&json!(cost), cost > 0.0));
        }
    }
    let why = "whack 0: +1 to knockouts this turn, and it leads to a win on turn 3, which waiting does not";
    let report = home.ok("review data/wins.jsonl", "");
    assert_has(&report, &["Accuracy: 0 of 100", why, "the line from there: 0, 1"]);
}

#[test]
fn check_lists_the_winning_lines_of_a_puzzle() {
    let home = Home::new();
    home.write(
        "my.toml",
        "start = ['simple', '-', 'slow']\npop_ups.most = 0\nend = { goal = 2, turns = 3 }
         kinds.slow.active_turns = 9",
    );
    let lines = json!([[0, 2], [0, null, 2], [2, 0], [null, 0, 2]]);
    assert_eq!(home.json("check my.toml", "")[0]["lines"], lines);
    assert_has(&home.ok("check my.toml", ""), &["4 solutions among", "\n  0, wait, 2\n"]);
    assert!(home.json("check phase1", "")[0].get("lines").is_none());
}

#[test]
fn check_describes_perks_and_counters_and_notes_abilities_that_do_nothing() {
    let home = Home::new();
    home.write(
        "my.toml",
        "end.turns = 2\nmoles = { frail = 2, simple = 2 }
         counters = { pot.start = 3, poison = { on = 'mole', until = 'hides' } }
         [kinds.frail]
         abilities = [
             { when = 'knocked_out', do = 'add', what = 'poison', to = 'others' },
             { when = 'wounded', do = 'score' },
             { when = 'knocked_out', do = 'hit', to = 'others', kind = 'bomb' },
         ]
         [[perks]]
         name = 'tips'
         description = 'A little extra'
         abilities = [{ when = 'wait', do = 'add', what = 'pot' }]",
    );
    let report = home.ok("check my.toml", "");
    let counters = ["pot: the game's, from 3", "poison: each mole's, from 0, until it hides"];
    assert_has(&report, &[&counters[..], &["Tips: A little extra"]].concat());
    let notes = Vec::from_iter(report.lines().filter(|line| line.starts_with("Note: ")));
    assert_eq!(notes.len(), 2, "{report}");
    assert_has(notes[0], &["Frail's ability 2 did nothing in ", "wounded"]);
    assert!(report.find(notes[1]) < report.find("Par: "));
}

#[test]
fn on_the_last_turn_a_move_costs_just_the_points_that_it_forgoes() {
    let home = Home::new();
    let lines = home.record("game", "--moles lucky=2 --turns 1 --seed 1", "w\n");
    let hole =
        lines[1]["holes"].as_array().unwrap().iter().position(|mole| !mole.is_null()).unwrap();
    let verdict = format!("Turn 1: waited; better: whack Lucky at {hole} (cost 1.00)");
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
