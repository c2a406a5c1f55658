//! What a designer works with: `export`, and undo in a puzzle of their own.

use serde_json::{Value, json};

use crate::home::*;

/// It is won by swinging at 0 and then at 1.
const PUZZLE: &str = "start = [{ kind = 'simple', turns_left = 1 }, 'simple', '-']
pop_ups.most = 0
end = { knockouts = 2, turns = 2 }";

fn with_puzzle() -> Home {
    let home = Home::new();
    home.write("my.toml", PUZZLE);
    home
}

fn recorded_moves(home: &Home, name: &str) -> Value {
    let lines = json_lines(&home.read(&format!("data/{name}.jsonl")));
    lines.iter().filter(|line| line["type"] == "move").map(|line| line["hole"].clone()).collect()
}

#[test]
fn an_exported_game_plays_as_the_original_does() {
    let home = Home::new();
    for game in home.json("games", "") {
        let name = game["name"].as_str().unwrap();
        home.write("my.toml", home.ok(&format!("export {name}"), ""));
        let play = |game| home.json(&format!("play {game} --seed 1"), moves(0..6));
        assert_eq!(play("my.toml"), play(name), "{name}");
    }
}

#[test]
fn a_file_is_exported_with_its_comments_as_printable_utf8_unless_it_has_a_fault() {
    let home = Home::new();
    let text = "\u{feff}moles.simple = 2\r\n\t# a\u{202e}b".encode_utf16();
    home.write("data/games/mine.toml", Vec::from_iter(text.flat_map(u16::to_le_bytes)));
    assert_eq!(home.ok("export mine", ""), "moles.simple = 2\n\t# a\\u{202e}b\n");
    home.write("bad.toml", "moles = 2");
    assert_has(&home.error("export bad.toml", 1), &["bad.toml:1:"]);
    assert_has(&home.error("export hiest", 2), &["did you mean `heist`?"]);
}

#[test]
fn only_a_game_with_the_whole_shape_of_a_puzzle_has_undo() {
    let home = Home::new();
    let edits = [
        ("", "", "turn"),
        ("most = 0", "most = 1", "error"),
        (", turns = 2", "", "error"),
        ("knockouts = 2,", "", "error"),
    ];
    for (from, to, answer) in edits {
        home.write("my.toml", PUZZLE.replacen(from, to, 1));
        assert_eq!(home.json("play my.toml", "0\nu\n").pop().unwrap()["type"], answer, "{from}");
    }
}

#[test]
fn an_own_puzzle_is_saved_as_it_goes_and_can_be_undone_after_a_resume() {
    let home = with_puzzle();
    let lines = home.record("game", "my.toml", "r\n1\nu\nh\nw\n");
    assert_eq!((&lines[5], recorded_moves(&home, "game")), (&lines[1], json!([null])));
    home.json("resume", "r\n");
    assert_eq!(recorded_moves(&home, "game"), json!([]));
    assert_eq!(home.json("resume", "0\n1\n").pop().unwrap()["won"], true);
    let scores = home.json("scores", "");
    let marks: Vec<_> = scores.iter().map(|s| json!([s["seed_source"], s["hinted"]])).collect();
    assert_eq!(marks, [json!(["repeated", true])]);
}

#[test]
fn a_loss_keeps_its_recording_when_it_is_taken_back() {
    let home = with_puzzle();
    home.record("game", "my.toml", "0\nw\nu\n1\n");
    assert_eq!(recorded_moves(&home, "game"), json!([0, 1]));
    assert_eq!(recorded_moves(&home, "game_2"), json!([0, null]));
    let won: Vec<_> = home.json("scores", "").iter().map(|score| score["won"].clone()).collect();
    assert_eq!(won, [true, false]);
}

/// A second name for the file sees every write to it, so it would see the file being emptied.
#[cfg(unix)]
#[test]
fn undo_never_empties_the_recording_but_puts_a_whole_new_one_in_its_place() {
    let home = Home::new();
    home.write(
        "my.toml",
        "start = ['simple', 'simple']\npop_ups.most = 0\nend = { goal = 2, turns = 5 }",
    );
    home.record("game", "my.toml", "0\n");
    std::fs::hard_link(home.path("data/game.jsonl"), home.path("old")).unwrap();
    let before = home.read("old");
    home.json("resume", "u\nw\n");
    assert_eq!(home.read("old"), before);
    assert_eq!(json_lines(&home.read("data/game.jsonl"))[1]["hole"], serde_json::Value::Null);
}
