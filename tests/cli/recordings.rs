//! Recording, resuming, replaying and scores, and what a damaged file does to them.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Write},
    process::Child,
    time::{Duration, SystemTime},
};

use rand::{RngExt, SeedableRng};
use serde_json::json;

use crate::home::*;

const FILE: &str = "data/game.jsonl";

/// A home with the first `turns` of one game in [`FILE`].
fn played(turns: usize) -> Home {
    let home = Home::new();
    home.record("game", "--seed 7", &moves(0..turns));
    home
}

/// The lines of a recording after its header, which has the time in it.
fn body(home: &Home) -> Vec<serde_json::Value> {
    json_lines(home.read(FILE).split_once('\n').unwrap().1)
}

/// A process that has gone on with `played(2)`, and waits for its sixth move.
fn resumed_to_turn_6(home: &Home) -> Child {
    let mut child = home.command("resume --json").spawn().unwrap();
    write!(child.stdin.as_mut().unwrap(), "{}", moves(2..5)).unwrap();
    let mut lines = BufReader::new(child.stdout.as_mut().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains(r#""turn":6"#)));
    child
}

/// Plays the rest of that game, and gives its standard error.
fn finish(mut child: Child) -> String {
    write!(child.stdin.as_mut().unwrap(), "{}", moves(5..20)).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stderr).unwrap()
}

/// Puts a new file in the place of [`FILE`], as a sync tool does.
fn replace(home: &Home, text: &str) {
    home.write("incoming", text);
    fs::rename(home.path("incoming"), home.path(FILE)).unwrap();
}

#[test]
fn a_replay_prints_the_lines_of_the_game_and_needs_no_game_file() {
    let home = Home::new();
    home.write(
        "my.toml",
        "moles.odd = 6\nkinds.odd.behaviours = [{ lucky = { chance = 0.1234567890123457 } }]",
    );
    let mut lines = home.record(
        "game",
        "my.toml --turns 9",
        &format!("?\nx\n{}h\n{}", moves(0..4), moves(4..9)),
    );
    home.write("my.toml", "changed");

    lines.retain(|line| !["help", "error", "hint"].contains(&line["type"].as_str().unwrap()));
    assert_eq!(home.json("replay", ""), lines);
    assert_eq!(body(&home).iter().filter(|line| line["type"] == "move").count(), 9);
    assert_has(&home.read(FILE), &["{\"format\":1,", "0.1234567890123457"]);
}

#[test]
fn a_resumed_game_goes_on_exactly_where_it_stopped() {
    let whole = played(20);
    let lines = whole.json("replay", "");
    for stop in [0, 1, 6, 19] {
        let home = played(stop);
        let resumed = home.json("resume", moves(stop..20));
        assert_eq!(resumed, [&lines[..1], &lines[1 + 2 * stop..]].concat());
        assert_eq!(body(&home), body(&whole));
    }
}

#[test]
fn a_game_being_played_is_locked_until_its_process_is_killed() {
    let home = played(2);
    let mut first = resumed_to_turn_6(&home);
    // On Windows, a lock on the recording itself would keep every reader out.
    File::open(home.path(FILE)).unwrap().try_lock().unwrap();

    assert_has(&home.error(&format!("resume {FILE}"), 1), &["game.jsonl", "another process"]);
    home.record("other", "--seed 8", &moves(0..20));

    first.kill().unwrap();
    first.wait().unwrap();
    assert_eq!(home.json("resume", moves(5..20))[1]["turn"], 6);
    assert_eq!(home.json("scores", "").len(), 2);
    assert_eq!(home.path("data").read_dir().unwrap().count(), 2, "a lock file is left");
}

#[test]
fn a_torn_last_line_loses_only_that_line() {
    let whole = played(20);
    for (turns, torn_bytes, ending, next) in
        [(5, 1, "", 5), (5, 2, "", 4), (5, 30, "\r\n", 4), (5, 9, "\0\0\0", 4), (20, 9, "", 20)]
    {
        let home = played(turns);
        let text = home.read(FILE);
        home.write(FILE, format!("{}{ending}", &text[..text.len() - torn_bytes]));
        assert_eq!(home.json("resume", moves(next..20)).last().unwrap()["type"], "over");
        assert_eq!(body(&home), body(&whole));
    }
}

#[test]
fn a_bom_crlf_and_blank_lines_do_not_matter() {
    let home = played(5);
    home.write(FILE, format!("\u{feff}{}\r\n", home.read(FILE).replace('\n', "\r\n")));
    home.json("resume", moves(5..20));
    assert_eq!(home.json("replay", ""), played(20).json("replay", ""));
}

#[test]
fn a_faulty_file_is_named_left_alone_and_skipped() {
    let home = played(20);
    let good = home.read(FILE);
    let line = |number: usize| good.lines().nth(number - 1).unwrap();
    let faults = [
        (good.replace(line(4), "{\"type\":\"mo"), ":4: damaged"),
        (good.replace(line(22), "{\"type\":\"over\"}"), ":22: damaged"),
        (good.replace(line(4), "{\"type\":\"\\u001b[2J\"}"), ":4: damaged"),
        (good.trim_end().replace('\n', "\r").replacen('\r', "\n", 2), ":3: damaged"),
        (format!("{good}hello"), ":23: damaged"),
        (good.repeat(2), ":23: damaged"),
        (format!("{good}{}\n", line(2)), "follows the result"),
        (good[..99].into(), ":1: damaged"),
        (good.replace("\"Phase 2\"", "null"), ":1: damaged: `name` is null"),
        (good.replace("\"behaviours\":[]", "\"behaviours\":[null]"), "`behaviours` is null"),
        ("x".repeat(2 << 20), "over 1 MiB"),
        (good.replace(line(1), "{\"format\":2}"), "use a newer whacamole"),
        (good.replace("{\"scaredy\":{}}", "{\"healer\":{}}"), "unknown behaviour `healer`"),
        (good.replace("\"seed\":7", "\"seed\":8"), "drifts from the recording at turn 1"),
        (good.replace("\"hole\":3", "\"hole\":99"), "drifts from the recording at turn 4"),
        (good.replace(&format!("{}\n", line(9)), ""), "drifts from the recording at turn 8"),
        (good.replace("\"knockouts\":", "\"knockouts\":9"), ":22: the replay drifts"),
    ];
    for (bad, cause) in faults {
        home.write("data/bad.jsonl", &bad);
        for command in ["resume", "replay", "review"] {
            assert_has(&home.error(&format!("{command} data/bad.jsonl"), 1), &["bad.jsonl", cause]);
        }
        let scores = home.run("scores --json", "");
        assert_eq!((scores.status, scores.out.lines().count()), (Some(0), 1));
        assert_has(&scores.err, &["skipped", "bad.jsonl", cause]);
        assert_eq!(home.read("data/bad.jsonl"), bad);
    }
}

#[test]
fn no_file_is_overwritten_and_no_finished_game_resumed() {
    let home = played(20);
    let before = home.read(FILE);
    assert_has(&home.error(&format!("play --record {FILE}"), 1), &["already exists"]);
    assert_has(&home.error(&format!("resume {FILE}"), 1), &["is finished"]);
    assert_has(&home.error("play --record gone/game.jsonl", 1), &["can't be created"]);
    assert_eq!(home.read(FILE), before);
}

#[cfg(unix)]
#[test]
fn on_a_full_disk_the_game_goes_on_and_says_so_once() {
    // The first limit stops the header, and the second a later move.
    for (blocks, is_kept) in [(0, false), (4, true)] {
        let home = Home::with_program("sh".into());
        let script =
            format!("ulimit -f {blocks}; exec \"$0\" play --turns 99 --json --record game");
        let mut command = home.command("-c");
        command.args([&script, BINARY]);
        let ran = Ran::of(command, moves(0..99).as_bytes());
        assert_eq!((ran.status, ran.err.matches("not being saved").count()), (Some(0), 1));
        assert_eq!(json_lines(&ran.out).last().unwrap()["turns"], 99);
        assert_eq!(home.path("game").exists(), is_kept);
    }
}

#[test]
fn the_latest_game_is_the_one_played_last() {
    let home = Home::new();
    for (name, seed, turns, age) in
        [("a", 1, 3, 10), ("b", 2, 3, 20), ("c", 3, 20, 30), ("d", 4, 20, 40)]
    {
        home.record(name, &format!("--seed {seed}"), &moves(0..turns));
        let file = File::options().write(true).open(home.path(&format!("data/{name}.jsonl")));
        file.unwrap().set_modified(SystemTime::now() - Duration::from_secs(age)).unwrap();
    }
    assert_eq!(home.json("resume", "")[0]["seed"], 1);
    assert_eq!(home.json("replay", "")[0]["seed"], 3);
}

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
fn a_line_that_is_torn_anywhere_is_only_torn() {
    let home = Home::new();
    home.record("game", "--moles bomb=2 --seed 1", "0\n1\nw\n");
    let text = home.read(FILE);
    let last_line = text.trim_end().rfind('\n').unwrap() + 1;
    assert_has(&text[last_line..], &["null", ":-"]);
    for end in last_line..text.len() - 1 {
        home.write(FILE, &text[..end]);
        assert_eq!(home.json("resume", "")[1]["turn"], 3);
    }
}

#[test]
fn a_recording_that_is_replaced_by_a_copy_stays_locked_and_gets_the_later_moves() {
    let home = played(2);
    let child = resumed_to_turn_6(&home);
    replace(&home, &home.read(FILE));
    assert_has(&home.error("resume", 1), &["another process"]);
    assert_eq!(finish(child), "");
    assert_eq!(body(&home), body(&played(20)));
}

#[test]
fn a_recording_that_is_changed_during_play_is_left_alone_and_the_player_told() {
    let changes: [fn(&Home); 4] = [
        |home| replace(home, &played(2).read(FILE)),
        |home| replace(home, &home.read(FILE).replace("\"hole\":3", "\"hole\":4")),
        |home| home.write(FILE, played(9).read(FILE)),
        |home| fs::remove_file(home.path(FILE)).unwrap(),
    ];
    for change in changes {
        let home = played(2);
        let child = resumed_to_turn_6(&home);
        change(&home);
        let changed = fs::read(home.path(FILE)).ok();
        assert_eq!(finish(child).matches("not being saved: another program has").count(), 1);
        assert_eq!(fs::read(home.path(FILE)).ok(), changed);
    }
}

#[test]
fn an_empty_file_is_only_complained_of_when_it_is_named() {
    let home = played(1);
    home.write("data/killed.jsonl", "");
    home.ok("resume", moves(1..20));
    assert_eq!(home.json("scores", "").len(), 1);
    assert_has(&home.error("resume data/killed.jsonl", 1), &["empty"]);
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
fn a_game_named_after_any_file_opens_again() {
    let home = Home::new();
    let file = format!("❤\u{fe0f}{}ab.toml", "モ".repeat(19));
    home.write(&file, "moles.simple = 2");
    assert_eq!(home.record("game", &file, "")[0], home.json("resume", "")[0]);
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
