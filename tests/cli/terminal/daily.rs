//! The daily game, which is recorded only at a terminal. The clock can't be set, but the time zone
//! can, and three zones are always on three dates in a row.

use serde_json::{Value, json};

use super::Pty;
use crate::home::*;

const YESTERDAY: &str = "AAA24";
const TODAY: &str = "UTC0";
const TOMORROW: &str = "BBB-24";
/// Most of these tests play the daily Fair. It counts by the same rules as the daily game, and its
/// lines to paste need no review by the coach, which is slow.
const FAIR: &str = "daily fair";
/// More waits than it takes to lose the Fair.
const WHOLE: usize = 100;

fn waits(turns: usize) -> String {
    "w\n".repeat(turns)
}

fn open(home: &Home, zone: &str, args: &str) -> Pty {
    let mut command = home.on_pty(args);
    command.env("TZ", zone);
    Pty::spawn(command, 80, 24)
}

/// Waits in the JSON view for at most `turns`, and returns its lines.
fn play(home: &Home, zone: &str, args: &str, turns: usize) -> Vec<Value> {
    finish(open(home, zone, &format!("{args} --json")), &waits(turns))
}

/// Types `input` into a game in the JSON view, quits, and returns its lines.
fn finish(mut pty: Pty, input: &str) -> Vec<Value> {
    pty.send(format!("{input}q\n"));
    pty.finish();
    let output = String::from_utf8_lossy(&pty.output).into_owned();
    output.lines().filter_map(|line| serde_json::from_str(&line[line.find('{')?..]).ok()).collect()
}

fn facts(lines: &[Value]) -> &str {
    lines.last().unwrap()["share"].as_str().unwrap().lines().nth(1).unwrap()
}

#[test]
fn the_date_alone_decides_the_game() {
    let home = Home::new();
    let start = |date: &str| home.json(&format!("daily --date {date}"), "").remove(0);
    assert_eq!(
        start("2026-12-24"),
        json!({ "type": "start", "seed": 20261224, "game": "Royal Guard", "daily": "2026-12-24" })
    );
    assert_eq!(
        home.json("daily --date 2026-12-24", "3\n")[1..],
        home.json("play royal-guard --seed 20261224", "3\n")[1..]
    );
}

#[test]
fn a_streak_grows_across_midnight_and_zones_and_outlasts_a_clock_set_back() {
    let home = Home::new();
    // This game is left, and finished after midnight. It counts for the day on which it began.
    let begun = play(&home, YESTERDAY, FAIR, 2);
    assert_eq!(play(&home, YESTERDAY, FAIR, 1)[2]["turn"], 3);
    let finished = play(&home, TODAY, "resume", WHOLE);
    assert_eq!(finished[0]["daily"], begun[0]["daily"]);
    assert!(facts(&finished).ends_with("streak 1"));

    assert!(facts(&play(&home, TOMORROW, FAIR, WHOLE)).ends_with("streak 1"));
    assert!(facts(&play(&home, TODAY, FAIR, WHOLE)).ends_with("streak 3"));
    assert!(facts(&play(&home, YESTERDAY, FAIR, WHOLE)).ends_with("streak 3, practice"));

    let scores = home.json("scores", "");
    assert!(scores.iter().all(|score| score["daily"].is_string()));
    assert_eq!(scores.iter().filter(|score| score["practice"] == false).count(), 3);
}

#[test]
fn the_lines_to_paste_stay_in_the_shell_even_if_the_player_leaves_at_once() {
    for (options, marks) in [("", "🟩🟡❌"), ("--ascii", "+~x")] {
        let home = Home::new();
        let mut pty = open(&home, TODAY, &format!("daily --date 2026-12-21 {options}"));
        pty.expect("daily 2026-12-21, practice");
        pty.send("w".repeat(20) + "q");
        pty.finish();
        let text = pty.text();
        let lines: Vec<_> = text.lines().skip(1).collect();
        assert_eq!(
            lines[..2],
            [
                "Whac-A-Mole daily 2026-12-21: Phase 2",
                "0 points in 20 turns, no medal, accuracy 2, streak 0, practice"
            ]
        );
        assert!(
            lines[2].chars().count() == 20 && lines[2].chars().all(|mark| marks.contains(mark)),
            "{text}"
        );
    }
}

#[test]
fn a_game_that_was_rehearsed_before_or_in_the_middle_says_so() {
    for (is_by_date, is_begun) in [(true, false), (false, false), (false, true)] {
        let home = Home::new();
        let start = play(&home, TOMORROW, FAIR, is_begun.into()).remove(0);
        let rehearsal = match is_by_date {
            true => format!("daily fair --date {}", start["daily"].as_str().unwrap()),
            false => format!("play --seed {}", start["seed"]),
        };
        play(&home, TODAY, &rehearsal, 1);
        assert!(facts(&play(&home, TOMORROW, FAIR, WHOLE)).ends_with("streak 1, repeated seed"));
        let score = home.json("scores", "").remove(0);
        assert_eq!(json!([score["seed_source"], score["practice"]]), json!(["repeated", false]));
    }
}

#[test]
fn a_hint_before_the_first_move_is_not_forgotten_by_leaving() {
    let home = Home::new();
    finish(open(&home, TODAY, "daily fair --json"), "h\n");
    assert!(facts(&play(&home, TODAY, FAIR, WHOLE)).ends_with("streak 1, with hints"));
}

#[test]
fn of_two_windows_that_open_it_before_either_moves_the_second_is_practice() {
    let home = Home::new();
    let [first, second] = [(); 2].map(|()| {
        let mut window = open(&home, TODAY, "daily fair --json");
        window.expect(r#""type":"turn""#);
        window
    });
    assert!(facts(&finish(first, &waits(WHOLE))).ends_with("streak 1"));
    assert!(facts(&finish(second, &waits(WHOLE))).ends_with("streak 1, practice"));
    assert_eq!(home.path("data").read_dir().unwrap().count(), 2, "a lock file is left");
}

#[test]
fn a_game_that_is_finished_after_the_next_day_mends_no_streak() {
    let home = Home::new();
    play(&home, YESTERDAY, FAIR, 2);
    assert!(facts(&play(&home, TOMORROW, "resume", WHOLE)).ends_with("streak 0, practice"));
    assert_eq!(home.json("scores", "")[0]["practice"], true);
}

#[test]
fn a_game_that_could_not_be_saved_says_so_and_adds_nothing_to_the_streak() {
    let home = Home::new();
    home.write("data", "a file, where the folder should be");
    assert!(facts(&play(&home, TODAY, FAIR, WHOLE)).ends_with("streak 0, not saved"));

    let mut pty = open(&home, TODAY, FAIR);
    pty.expect("Turn 1");
    pty.send("wq");
    pty.finish();
    assert_has(&pty.text().replace('\n', ""), &["This game was not saved."]);
}

#[test]
fn the_daily_run_has_one_try_keeps_the_streak_and_opens_nothing() {
    let home = Home::new();
    let before = home.json("stats", "");
    let wait_it_out = |zone| play(&home, zone, FAIR, WHOLE);
    assert!(facts(&wait_it_out(YESTERDAY)).ends_with("streak 1"));
    assert!(facts(&wait_it_out(TODAY)).ends_with("streak 2"));
    assert!(facts(&wait_it_out(TODAY)).ends_with("streak 2, practice"));
    assert_eq!(home.json("stats", ""), before);
    // The daily game of the same date has a try of its own.
    let start = finish(open(&home, TODAY, "daily --json"), "");
    assert_ne!(start[0]["seed"], wait_it_out(TODAY)[0]["seed"]);
    let game = finish(open(&home, TODAY, "daily --json"), &moves(0..500));
    assert!(facts(&game).ends_with("streak 2"));
}
