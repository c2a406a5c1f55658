//! Recordings in format 1. Every later release has to replay them: never change these files.

use crate::home::*;

#[test]
fn a_recording_of_each_built_in_game_replays_to_its_result() {
    let home = Home::new();
    for game in BUILT_IN {
        let recording = std::fs::read_to_string(in_repository(&format!(
            "tests/fixtures/format-1/{game}.jsonl"
        )));
        let recording = recording.unwrap();
        home.write("game.jsonl", &recording);
        let (stored, replayed) = (json_lines(&recording), home.json("replay game.jsonl", ""));
        for field in ["type", "turns", "points", "knockouts"] {
            assert_eq!(replayed.last().unwrap()[field], stored.last().unwrap()[field], "{game}");
        }
    }
}
