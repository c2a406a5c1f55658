//! Recording, resuming and replaying, and what a damaged file does to them.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Write},
    process::Child,
    time::{Duration, SystemTime},
};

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
        (good.replace(line(1), "{\"format\":4}"), "use a newer whacamole"),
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
fn a_game_named_after_any_file_opens_again() {
    let home = Home::new();
    let file = format!("❤\u{fe0f}{}ab.toml", "モ".repeat(19));
    home.write(&file, "moles.simple = 2");
    assert_eq!(home.record("game", &file, "")[0], home.json("resume", "")[0]);
}
