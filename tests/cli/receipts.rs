//! Who paid what, in the plain and the JSON view.

use serde_json::{Value, json};

use crate::home::*;

/// A puzzle in which points come as the turn starts, from a swing, and as the turn ends.
const GAME: &str = r#"start = ["keg", "miner", "-", "simple"]
pop_ups.most = 0
end = { turns = 3, goal = 99 }
kinds.keg = { points = 2, behaviours = "explosive" }
kinds.miner = { points = 5, abilities = [{ when = "knocked_out", do = "score", amount = 4 }] }
[[perks]]
name = "wages"
abilities = [{ when = "turn_starts", do = "score", amount = 10 }]
[[perks]]
name = "rent"
abilities = [{ when = "turn_ends", do = "score", amount = -3 }]
[[perks]]
name = "tips"
abilities = [{ when = "turn_ends", do = "score" }]"#;

/// A run of two rounds, each of which is cleared by a wait and then a swing at hole 0.
const RUN: &str = r#"seats = ["ox", "baker"]
pop_ups = { least = 9, most = 9 }
end.turns = 2
run = { goals = [5, 6], offers = ["bomb", "lucky", "rich"] }
kinds.ox = { points = 5, active_turns = 9 }
kinds.baker.abilities = [{ when = "turn_ends", do = "worth", to = "next", amount = 3 }]"#;

fn home_with(game: &str) -> Home {
    let home = Home::new();
    home.write("my.toml", game);
    home
}

fn row(source: &str, count: u64, points: i64) -> Value {
    json!({ "source": source, "count": count, "points": points })
}

fn total(rows: &Value) -> i64 {
    rows.as_array().unwrap().iter().map(|row| row["points"].as_i64().unwrap()).sum()
}

#[test]
fn every_line_with_events_has_a_row_for_each_source_and_so_has_a_certain_preview() {
    let lines = home_with(GAME).json("play my.toml", "p 0\n0\n");
    let [_, first, preview, hit, second] = &lines[..] else { panic!("{lines:?}") };
    let swing = json!([row("miner", 2, 9), row("keg", 1, 2), row("simple", 1, 1)]);
    let (wages, tips, rent) = (row("wages", 1, 10), row("tips", 1, 1), row("rent", 1, -3));
    assert_eq!(first["receipt"], json!([]));
    assert_eq!([&preview["receipt"], &hit["receipt"]], [&swing; 2]);
    assert_eq!(preview["end_receipt"], json!([tips, rent]));
    assert_eq!(second["receipt"], json!([wages, tips, rent]));
}

#[test]
fn a_preview_that_chance_decides_has_no_receipt() {
    let preview = home_with("start = ['lucky', '-']").json("play my.toml", "p 0\n").pop().unwrap();
    assert_eq!((&preview["certain"], preview.get("receipt")), (&json!(false), None));
}

#[test]
fn the_first_line_after_an_undo_or_a_resume_has_an_empty_receipt() {
    let totals = |lines: Vec<Value>| {
        let receipts = lines.iter().filter_map(|line| line.get("receipt"));
        Vec::from_iter(receipts.map(|rows| (rows != &json!([])).then(|| total(rows))))
    };
    let home = home_with(GAME);
    let undone = totals(home.json("play my.toml", "0\nu\nr\n0\n"));
    assert_eq!(undone, [None, Some(12), Some(8), None, None, Some(12), Some(8)]);
    for moves in ["", "w\n"] {
        // Without a `start`, points come as the first turn starts too.
        let home = home_with(&GAME.replace("start = ", "seats = ").replace("\"-\", ", ""));
        assert_eq!(totals(home.record("game", "my.toml", moves))[0], Some(10));
        assert_eq!(totals(home.json("resume data/game.jsonl", "w\n")), [None, None, Some(8)]);
    }
}

#[test]
fn the_plain_view_has_receipts_before_and_after_a_swing_and_for_the_end_of_the_turn() {
    let plain = home_with(GAME).ok("play my.toml", "p 0\n0\n");
    let (before, after) = plain.split_once("You swing at 0.").unwrap();
    let receipts = ["Swing: Moles 8 + Miner 4 = 12.", "End of the turn: Tips 1 - Rent 3 = -2."];
    assert_has(before, &receipts);
    assert_has(after, &receipts);
    assert_has(
        before,
        &[
            "A swing scores +12: Moles 8 + Miner 4 = 12.",
            "If you wait, the end of the turn scores -2",
        ],
    );
}

#[test]
fn a_swing_at_an_empty_hole_that_scores_has_a_label() {
    let game = "start = ['simple', '-', '-', '-']\nperks = [{ name = 'stomp', abilities = \
        [{ when = 'swing', if = 'not it.up', do = 'hit', to = 'neighbours' }] }]";
    let plain = home_with(game).ok("play my.toml", "");
    assert_has(&plain, &["Hole 1: empty. A swing scores +1: Moles 1.", "Hole 3: empty. A swing"]);
    assert!(!plain.contains("Hole 2"), "{plain}");
}

#[test]
fn a_goal_that_is_met_as_a_turn_starts_is_said_to_count_at_its_end() {
    let plain = home_with(&GAME.replace("99", "8")).ok("play my.toml", "w\n");
    assert_has(
        &plain,
        &["Points 0 of 8.\n", "Points 8 of 8. The goal counts at the end of the turn."],
    );
}

#[test]
fn the_board_of_a_game_with_seats_tells_who_lives_in_each_hole() {
    let home = home_with("seats = ['lucky', 'bomb']\npop_ups = { least = 1, most = 1 }");
    let turn = home.json("play my.toml --seed 1", "").pop().unwrap();
    let seat = |kind, points| json!({ "kind": kind, "rank": 1, "points": points });
    assert_eq!(turn["seats"], json!([seat("lucky", 2), seat("bomb", -5)]));
    let hidden = if turn["holes"][0].is_null() { "Lucky at 0, 2" } else { "Bomb at 1, -5" };
    assert_has(&home.ok("play my.toml --seed 1", ""), &[&format!("Underground: {hidden} points.")]);
}

#[test]
fn the_receipts_of_a_run_add_up_round_by_round_and_its_end_tells_its_story() {
    let (home, moves) = (home_with(RUN), "w\n0\nw\nw\n0\n");
    let lines = home.json("play my.toml", moves);
    let with_events = lines.iter().filter(|line| line.get("events").is_some());
    let totals = Vec::from_iter(with_events.map(|line| total(&line["receipt"])));
    assert_eq!(totals, [0, 0, 0, 8, 0, 0, 0, 0, 8, 0]);

    let over = lines.last().unwrap();
    let receipt = [row("ox", 1, 8)];
    let best = json!({ "round": 1, "turn": 2, "hole": 0, "points": 8, "receipt": receipt });
    let earned = |source, points, given| json!({ "source": source, "points": points, "through_others": given });
    assert_eq!(over["best_swing"], best);
    assert_eq!(over["earnings"], json!([earned("ox", 10, 0), earned("baker", 6, 6)]));
    assert_has(
        &home.ok("play my.toml", moves),
        &[
            "Best swing: +8 in round 1, turn 2: Moles 8.",
            "Earned: Ox 10, Baker 6 (6 as worth given to others).",
        ],
    );
}

#[test]
fn a_run_that_is_resumed_at_the_second_step_of_a_choice_repeats_no_events() {
    let home = Home::new();
    home.write("run.jsonl", include_str!("../fixtures/format-2/at-second-step.jsonl"));
    let choice = home.json("resume run.jsonl", "").pop().unwrap();
    assert_eq!(choice["type"], "choice");
    assert_eq!([&choice["events"], &choice["receipt"]], [&json!([]); 2]);
}
