//! Recordings in each format. Every later release has to replay them: never change these files.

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

#[test]
fn the_built_in_games_keep_their_rules() {
    let home = Home::new();
    for game in BUILT_IN {
        let recording =
            std::fs::read(in_repository(&format!("tests/fixtures/format-1/{game}.jsonl")));
        home.write(&format!("data/{game}.jsonl"), recording.unwrap());
        home.record(&format!("{game}-now"), game, &moves(0..900));
    }
    let mut ids: Vec<_> =
        home.json("scores", "").iter().map(|score| score["rules_id"].to_string()).collect();
    ids.dedup();
    assert_eq!(
        ids.join(" ").replace('"', ""),
        "f126402a 48354a67 c5b24b73 2288a278 25db72bd 277300dd ce995e9d b21fba5a"
    );
}

#[test]
fn a_game_with_every_key_plays_as_it_was_recorded_and_resumes() {
    let home = Home::new();
    let recording = include_str!("../fixtures/format-1/every-key.jsonl");
    home.write("game.toml", include_str!("../fixtures/format-1/every-key.toml"));
    home.write("stored.jsonl", recording);
    home.record("game", "game.toml --seed 1", &moves(0..5));
    home.json("resume", moves(5..14));
    assert_eq!(home.json("replay", ""), home.json("replay stored.jsonl", ""));
    let (stored, new) = (json_lines(recording), json_lines(&home.read("data/game.jsonl")));
    assert_eq!(
        (&new[0]["game"], &new[0]["medals"], &new[1..]),
        (&stored[0]["game"], &stored[0]["medals"], &stored[1..])
    );
    assert!(
        home.json("simulate game.toml --games 50", "")[0]["kinds"].to_string().contains("moth")
    );
}

#[test]
fn a_daily_game_keeps_the_standing_that_its_last_line_gives_it() {
    let home = Home::new();
    let standing = |recording: &str| {
        home.write("data/game.jsonl", recording);
        let score = home.json("scores", "").remove(0);
        serde_json::json!([score["daily"], score["practice"], score["seed_source"]])
    };
    let amended = standing(include_str!("../fixtures/format-1/daily-amended.jsonl"));
    assert_eq!(amended, serde_json::json!(["2026-12-21", true, "repeated"]));
    // The first release set no deadline, and let this game count when it was finished a week late.
    let late = standing(include_str!("../fixtures/format-1/daily.jsonl"));
    assert_eq!(late, serde_json::json!(["2026-12-21", false, "drawn"]));
}

#[test]
fn runs_random_puzzles_and_every_word_of_abilities_replay_to_their_results() {
    let home = Home::new();
    let fixtures = [
        "format-1/every-word",
        "format-1/random-puzzle",
        "format-1/seats-and-words",
        "format-2/every-key",
        "format-2/fair",
        "format-2/lost",
        "format-3/daily",
        "format-3/every-key",
        "format-3/fair",
        "format-3/mod",
        "format-3/ring-and-level",
        "format-3/trial",
    ];
    for name in fixtures {
        let path = in_repository(&format!("tests/fixtures/{name}.jsonl"));
        let recording = std::fs::read_to_string(path).unwrap();
        home.write("game.jsonl", &recording);
        let (stored, replayed) = (json_lines(&recording), home.json("replay game.jsonl", ""));
        for field in ["type", "turns", "points", "knockouts"] {
            assert_eq!(replayed.last().unwrap()[field], stored.last().unwrap()[field], "{name}");
        }
    }
}

#[test]
fn the_files_with_every_word_and_every_key_of_a_run_keep_their_rules() {
    for name in [
        "format-1/every-word",
        "format-1/seats-and-words",
        "format-2/every-key",
        "format-3/every-key",
    ] {
        let (home, path) = (Home::new(), in_repository(&format!("tests/fixtures/{name}")));
        home.write("game.toml", std::fs::read(path.with_extension("toml")).unwrap());
        home.write("data/game.jsonl", std::fs::read(path.with_extension("jsonl")).unwrap());
        home.record("new", "game.toml", &"w\n".repeat(99));
        let scores = home.json("scores", "");
        assert!(scores.len() == 2 && scores[1]["rules_id"] == scores[0]["rules_id"], "{name}");
    }
}

#[test]
fn runs_in_format_2_resume_where_they_stopped_and_keep_their_scores() {
    let home = Home::new();
    for name in ["at-second-step", "mid-round", "lost", "fair"] {
        let path = in_repository(&format!("tests/fixtures/format-2/{name}.jsonl"));
        home.write(&format!("data/{name}.jsonl"), std::fs::read(path).unwrap());
    }
    let facts = |score: &serde_json::Value| {
        serde_json::json!([score["rules_id"], score["rounds"], score["points"], score["hinted"]])
    };
    let scores = serde_json::Value::from_iter(home.json("scores", "").iter().map(facts));
    assert_eq!(scores, serde_json::json!([["6a609218", 9, 741, true], ["6a609218", 1, 10, true]]));

    assert_eq!(last(home.json("resume data/at-second-step.jsonl", ""))["newcomer"], "ox");
    home.json("resume data/at-second-step.jsonl", "b\n0\n0\n");
    assert_eq!(home.json("resume data/at-second-step.jsonl", "")[1]["moles"]["ox"], 1);
    let board = last(home.json("resume data/mid-round.jsonl", ""));
    assert_eq!((&board["turn"], &board["counters"]["savings"]), (&2.into(), &2.into()));
}

#[test]
fn the_first_fair_plays_from_its_file_as_it_was_recorded() {
    let home = Home::new();
    home.write("my.toml", include_str!("../fixtures/format-2/fair.toml"));
    let mut stored = json_lines(include_str!("../fixtures/format-2/fair.jsonl")).split_off(1);
    stored.retain(|line| line["type"] != "hint");
    let answer = |line: &serde_json::Value| {
        line["hole"]
            .as_u64()
            .or(line["option"].as_u64())
            .map_or("w\n".into(), |it| format!("{it}\n"))
    };
    home.record("new", "my.toml --seed 7", &String::from_iter(stored.iter().map(answer)));
    assert_eq!(json_lines(&home.read("data/new.jsonl"))[1..], stored);
}

#[test]
fn runs_in_format_3_keep_their_labels_and_resume_within_an_action() {
    let home = Home::new();
    let copy = |name: &str| {
        let path = in_repository(&format!("tests/fixtures/format-3/{name}.jsonl"));
        home.write("game.jsonl", std::fs::read(path).unwrap());
    };
    let label = |name: &str| {
        copy(name);
        let start = home.json("replay game.jsonl", "").remove(0);
        serde_json::json!([start["ring"], start["level"], start["twist"], start["practice"]])
    };
    assert_eq!(label("daily"), serde_json::json!(["powder", 1, "echo", null]));
    assert_eq!(label("ring-and-level"), serde_json::json!(["second", 3, null, true]));
    copy("within-a-swap");
    let step = last(home.json("resume game.jsonl", ""));
    assert_eq!(
        serde_json::json!([step["for"], step["from"], step["tickets"]]),
        serde_json::json!(["swap", 1, 12])
    );
}
