//! How `scores` ranks and marks recorded games.

use std::{
    fs::{self, File},
    time::{Duration, SystemTime},
};

use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::home::*;

#[test]
fn scores_rank_by_points_under_a_turn_limit_and_by_turns_otherwise() {
    let home = Home::new();
    assert_has(&home.ok("scores", ""), &["No finished games"]);
    let (mut points, mut turns) = (Vec::new(), Vec::new());
    for seed in 0..4 {
        let over = |name: &str, game: &str| {
            let lines = home.record(
                &format!("{name}{seed}"),
                &format!("{game} --seed {seed}"),
                &moves(0..200),
            );
            lines.last().unwrap().clone()
        };
        points.push(over("limit", "phase1")["points"].as_i64().unwrap());
        turns.push(over("goal", "phase1 --goal 5")["turns"].as_i64().unwrap());
    }
    home.record("unfinished", "phase1", "w\n");
    points.sort_by(|a, b| b.cmp(a));
    turns.sort();

    let scores = home.json("scores", "");
    let column = |rules: &str, field: &str| -> Vec<_> {
        let table = scores.iter().filter(|score| score["rules"] == rules);
        table.map(|score| score[field].as_i64().unwrap()).collect()
    };
    assert_eq!(column("20 turns; 6 Simple", "points"), points);
    assert_eq!(column("goal 5; 6 Simple", "turns"), turns);
    assert_has(&home.ok("scores", ""), &["Phase 1 (goal 5; 6 Simple): 4 games", "chosen seed"]);
}

#[test]
fn scores_mark_a_seed_that_comes_again_and_a_hint_before_a_resume() {
    let home = Home::new();
    home.record("a", "phase1 --turns 2", "w\nh\n");
    home.ok("resume", "w\n");
    home.write("data/b.jsonl", home.read("data/a.jsonl"));
    let scores = home.json("scores", "");
    let marks: Vec<_> = scores.iter().map(|s| json!([s["seed_source"], s["hinted"]])).collect();
    assert_eq!(marks, [json!(["drawn", true]), json!(["repeated", true])]);
    assert_has(&home.ok("scores", ""), &["repeated seed, hints"]);
}

#[test]
fn touching_or_copying_the_data_folder_changes_no_score_rank_or_mark() {
    let (home, mut rng) = (Home::new(), whacamole::ChaCha8Rng::seed_from_u64(1));
    // With so few seeds, starts and moves, there are ties and repeats of every sort.
    let mut names: Vec<_> = (0..16).map(|number| format!("data/{number}.jsonl")).collect();
    for (number, name) in names.iter().enumerate() {
        let [seed, day, first] = [(); 3].map(|()| rng.random_range(1..4));
        let args = format!("phase1 --turns 3 --seed {seed}");
        home.record(&number.to_string(), &args, &moves(first..first + 3));
        let text = home.read(name).replace("chosen", "drawn").replace("started_nanos", "unknown");
        let started = json_lines(&text)[0]["started"].as_str().unwrap().to_owned();
        home.write(name, text.replace(&started, &format!("2026-01-0{day}T00:00:00Z")));
    }
    home.record("unfinished", "phase1 --turns 3 --seed 1", "w\n");
    names.push("data/unfinished.jsonl".into());
    let scores = |home: &Home| {
        let mut scores = home.json("scores", "");
        scores.iter_mut().for_each(|score| score["file"] = json!(null));
        (scores, home.ok("scores", ""))
    };
    let before = scores(&home);
    assert_has(&json!(before.0).to_string(), &["drawn", "repeated"]);

    for _ in 0..8 {
        let copy = Home::new();
        for name in &names {
            let new_name = format!("data/{}.jsonl", rng.random::<u64>());
            copy.write(&new_name, home.read(name));
            let time = SystemTime::UNIX_EPOCH + Duration::from_secs(rng.random_range(0..1 << 30));
            let file = File::options().write(true).open(copy.path(&new_name));
            file.unwrap().set_modified(time).unwrap();
        }
        assert_eq!(scores(&copy), before);
    }
}

#[test]
fn the_game_that_started_first_wins_a_tie_and_keeps_its_seed_unmarked() {
    let home = Home::new();
    home.record("a", "--turns 1", "w\n");
    let text = home.read("data/a.jsonl");
    let started = json_lines(&text)[0]["started"].as_str().unwrap().to_owned();
    assert_eq!(started.len(), "1999-01-01T00:00:00Z".len());
    home.write("data/b.jsonl", text.replace(&started, "1999-01-01T00:00:00Z"));
    let best = &home.json("scores", "")[0];
    assert_eq!(
        json!([best["started"], best["seed_source"]]),
        json!(["1999-01-01T00:00:00Z", "drawn"])
    );
}

#[test]
fn scores_tell_rules_apart_and_pass_on_no_control_character() {
    let home = Home::new();
    for points in [1, 100] {
        home.write("my.toml", format!("moles.simple = 2\nkinds.simple.points = {points}"));
        home.record(&format!("{points}"), "my.toml --turns 1", "w\n");
    }
    home.write(
        "data/1.jsonl",
        home.read("data/1.jsonl").replace("\"started\":\"", "\"started\":\"\u{9b}"),
    );
    fs::create_dir(home.path("data/folder.jsonl")).unwrap();

    let scores = home.json("scores", "");
    assert_ne!(scores[0]["rules_id"], scores[1]["rules_id"]);
    assert_has(&home.ok("scores", ""), &[scores[0]["rules_id"].as_str().unwrap()]);
    assert!(!(home.ok("scores", "") + &home.ok("scores --json", "")).contains('\u{9b}'));
}
