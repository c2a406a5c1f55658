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

    assert_has(&reasons, &["whack 1: Rich at 0 is worth more later"]);
    assert_eq!(home.json("play --seed 7", moves), seen);
    assert_eq!(home.json("review game", "")[0]["mistakes"], 0.0);
}

#[test]
fn a_hint_gives_the_hole_of_a_mole_that_it_passes_over() {
    let home = Home::new();
    let cases = [
        ("active_turns = 2", "Big at 2 can wait a turn"),
        ("active_turns = 1\nbehaviours = [{ lucky = { chance = 0.9 } }]", "Big at 2 is a gamble"),
        ("behaviours = ['armoured']", "Big at 2 can't be hurt now"),
        (
            "abilities = [{ when = 'attacked', do = 'score', amount = -9 }]",
            "Big at 2 would cost you",
        ),
    ];
    for (trick, reason) in cases {
        let game = "start = [{ kind = 'simple', turns_left = 1 }, '-', 'big', '-']\n\
                    pop_ups.most = 0\nend.turns = 2\n[kinds.big]\npoints = 2\n";
        home.write("game.toml", format!("{game}{trick}"));
        let hint = &home.json("play game.toml", "h\n")[2]["text"];
        assert_has(hint.as_str().unwrap(), &[&format!("whack 0: {reason}")]);
    }
}

#[test]
fn without_a_proof_a_hint_is_a_guess_and_a_review_an_estimate() {
    let home = Home::new();
    let lines = home.record("game", "heist --turns 2", "h\nw\nw\n");
    assert_eq!(lines[2]["guess"], true);
    assert_has(&home.ok("review", ""), &["Estimates.", " par "]);
}

#[test]
fn a_review_is_in_the_unit_of_its_game_and_adds_up() {
    let home = Home::new();
    let ends =
        [("--turns 4", "points"), ("--goal 2", "turns"), ("--knockouts 2 --turns 4", "wins")];
    for (end, unit) in ends {
        let over = home
            .record(
                unit,
                &format!("--moles lucky=1,simple=2 --seed 1 {end}"),
                &"0\n1\n2\n".repeat(30),
            )
            .pop()
            .unwrap();
        let review = &home.json(&format!("review data/{unit}.jsonl"), "")[0];
        let [par, luck, mistakes] =
            ["par", "luck", "mistakes"].map(|f| review[f].as_f64().unwrap());
        let (result, sum) = match unit {
            "points" => (over["points"].as_f64(), par + luck - mistakes),
            "turns" => (over["turns"].as_f64(), par - luck + mistakes),
            _ => (over["won"].as_bool().map(f64::from), par + luck - mistakes),
        };
        assert_abs_diff_eq!(result.unwrap(), sum, epsilon = 1e-9);
        assert_eq!((&review["unit"], &review["exact"]), (&json!(unit), &json!(unit == "points")));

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
