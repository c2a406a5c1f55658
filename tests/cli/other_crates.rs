//! Programs built on the library: their behaviours work in every command.

use serde_json::json;

use crate::home::*;

#[test]
fn a_new_behaviour_works_in_files_views_recordings_and_simulation() {
    let home = Home::with_program(example("healer"));
    home.write("ward.toml", include_str!("../../docs/examples/healer.toml"));
    assert_has(
        &home.ok("check ward.toml", ""),
        &["heals its neighbours by 1 a turn", "Par: about"],
    );
    assert_has(&home.ok("play ward.toml --seed 1", "p 0\nh\n"), &["A swing at 0 scores", "Hint: "]);

    let lines = home.record("game", "ward.toml --seed 1 --turns 60", &moves(0..60));
    assert_has(&serde_json::to_string(&lines).unwrap(), &[r#""event":"healed""#]);
    assert_eq!(home.json("replay", ""), lines);
    assert_has(&home.ok("replay", ""), &[" is healed.", "(cost about "]);
    assert_has(&home.ok("scores", ""), &["Field hospital"]);
    assert_has(&home.ok("simulate ward.toml --games 20", ""), &["Medic"]);
    assert_has(&home.ok("completions fish", ""), &["-c healer"]);

    home.write("ward.toml", home.read("ward.toml").replace("amount = 1", "amount = 0"));
    assert_has(&home.error("check ward.toml", 1), &["ward.toml:17:", "from 1 to 100"]);
}

#[test]
fn a_game_made_in_code_has_its_own_plan_and_end() {
    let home = Home::with_program(example("clockwise"));
    let plain = home.ok("--seed 1", moves(0..900));
    assert_has(
        &plain,
        &["Turn 1. Points 0. Moles 0 of 6.", "Hole 1: new ", "Hole 4: new ", "Full set is over"],
    );
}

#[test]
fn what_a_behaviour_remembers_never_reaches_the_next_game() {
    let home = Home::with_program(example("unruly"));
    home.write(
        "my.toml",
        "end.turns = 4\nmoles.odd = 2\nkinds.odd = { points = 0, behaviours = ['counting'] }",
    );
    let report = &home.json("simulate my.toml --games 9", "")[0];
    assert_eq!((&report["mean_points"], &report["sd_points"]), (&10.0.into(), &0.0.into()));
    assert_has(&home.ok("simulate my.toml --games 9", ""), &["Not by knockouts"]);
}

#[test]
fn a_behaviour_with_state_anywhere_replays_and_simulates_alike_on_any_threads() {
    let home = Home::with_program(example("unruly"));
    home.write("my.toml", "end.turns = 10\nmoles.odd = 6\nkinds.odd.behaviours = ['habitual']");
    for seed in 0..8 {
        let (name, args) = (format!("game-{seed}"), format!("my.toml --seed {seed}"));
        let whole = home.json(&format!("play {args}"), moves(0..10));
        home.record(&name, &args, &moves(0..4));
        assert_eq!(home.json("resume", moves(4..10)).last(), whole.last());
        assert_eq!(home.json(&format!("replay data/{name}.jsonl"), ""), whole);
    }
    assert_eq!(home.json("scores", "").len(), 8);
    let simulate = |threads| {
        home.json(&format!("simulate my.toml --games 60 --seed 1 --threads {threads}"), "")
    };
    assert_eq!(simulate(1), simulate(3));
}

#[test]
fn a_choice_is_checked_and_recorded() {
    let home = Home::with_program(example("unruly"));
    let game = |mood| format!("moles.odd = 2\nkinds.odd.behaviours.counting.mood = '{mood}'");
    home.write("my.toml", game("WILD"));
    home.record("game", "my.toml", "");
    assert_has(&home.read("data/game.jsonl"), &[r#"{"mood":"wild"}"#]);
    home.write("my.toml", game("mild"));
    assert_has(&home.error("check my.toml", 1), &["my.toml:2:", "did you mean `wild`?"]);
}

#[test]
fn an_endless_chain_is_an_error() {
    let home = Home::with_program(example("unruly"));
    home.write("my.toml", "moles.odd = 2\nkinds.odd.behaviours = ['endless']");
    assert_has(&home.error("simulate my.toml", 1), &["without end"]);
}

#[test]
fn an_event_about_a_hidden_mole_has_no_hole_and_a_kind_from_nowhere_is_shown() {
    let home = Home::with_program(example("unruly"));
    home.write("my.toml", "start = ['spy', '-', '-']\npop_ups.most = 0\nmoles = { spy = 2, bomb = 1 }\nkinds.spy.behaviours = ['nosy']");
    let events = |seed| {
        home.json(&format!("play my.toml --seed {seed}"), "w\n").pop().unwrap()["events"].clone()
    };
    let snore = |hole: Option<u8>, who: &str| json!({ "event": "snored", "hole": hole, "text": format!("{who} snores.") });
    let expected = json!([
        snore(Some(0), "Spy at 0"),
        snore(None, "A hidden Bomb"),
        snore(None, "A hidden Spy")
    ]);
    assert!((0..8).all(|seed| events(seed) == expected), "{}", events(0));
    assert_has(&home.ok("play my.toml", "w\n"), &["Hole 0: Stranger"]);
}

#[test]
fn recordings_with_late_knockouts_open_and_go_on_under_the_timing_of_their_release() {
    let recordings = [
        include_str!("../fixtures/format-1/late-knockouts-old-timing.jsonl"),
        include_str!("../fixtures/format-1/late-knockouts.jsonl"),
    ];
    let totals =
        |line: &serde_json::Value| json!([line["type"], line["points"], line["knockouts"]]);
    let results = recordings.map(|recording| {
        let (home, stored) = (Home::with_program(example("unruly")), json_lines(recording));
        home.write("whole.jsonl", recording);
        let result = totals(stored.last().unwrap());
        assert_eq!(totals(home.json("replay whole.jsonl", "").last().unwrap()), result);

        home.write("half.jsonl", String::from_iter(recording.split_inclusive('\n').take(11)));
        let rest = stored[11..].iter().filter_map(|line| line["hole"].as_u64());
        home.json("resume half.jsonl", String::from_iter(rest.map(|hole| format!("{hole}\n"))));
        assert_eq!(json_lines(&home.read("half.jsonl")), stored);
        result
    });
    assert_ne!(results[0], results[1], "the same moves from the same seed");
}
