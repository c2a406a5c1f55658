//! Runs, from their files to their reports.

use serde_json::{Value, json};

use crate::{home::*, player::*};

/// The Fair as it was before it had a shop.
const FIRST_FAIR: &str = include_str!("../fixtures/format-2/fair.toml");

/// Any move scores 1 and adds to a kept counter, so a round of goal `n` takes `n` turns.
const STEADY: &str = r#"
    end.turns = 3
    moles = { simple = 3, bomb = 1 }
    counters = { laps = { keep = true }, steps = {} }
    run = { goals = [1, 2, 4, 1], offers = ["keg", "rich", "tips"], bosses = ["vault"], carry_turns = 1 }

    [[perks]]
    name = "wage"
    abilities = [
        { when = "turn_ends", do = "score" },
        { when = "turn_ends", do = "add", what = "laps" },
        { when = "turn_ends", do = "add", what = "steps" },
    ]

    [[perks]]
    name = "tips"
    abilities = [{ when = "knocked_out", of = "any", do = "score" }]"#;

/// The input that wins [`STEADY`] with seed 1: a Keg for the Bomb, then Tips, then a pass.
fn steady_input(home: &Home) -> String {
    typed(home, "my.toml --seed 1", "w keg bomb w w tips w w w w w w")
}

#[test]
fn choices_change_the_ring_and_a_boss_joins_for_one_round() {
    let home = home_with(STEADY);
    let lines = home.json("play my.toml --seed 1", steady_input(&home));
    let field =
        |name: &str| Value::from_iter(of_type(&lines, "round").iter().map(|it| it[name].clone()));
    assert_eq!(field("goal"), json!([1, 2, 4, 1]));
    assert_eq!(field("turns"), json!([3, 4, 4, 3]), "a spare turn is carried over");
    assert_eq!(field("boss"), json!([null, null, "vault", null]));
    assert_eq!(field("perks"), json!([["wage"], ["wage"], ["wage", "tips"], ["wage", "tips"]]));
    let (first, built) = (json!({ "bomb": 1, "simple": 3 }), json!({ "keg": 1, "simple": 3 }));
    assert_eq!(field("moles"), json!([first, built, { "keg": 1, "simple": 3, "vault": 1 }, built]));

    let choices = of_type(&lines, "choice");
    assert_eq!(Vec::from_iter(choices.iter().map(|choice| names(choice).len())), [3, 2, 3, 2]);
    assert!(!names(choices[3]).contains(&"tips"), "a perk is offered until it is taken");
    assert_eq!(
        of_type(&lines, "turn").last().unwrap()["counters"],
        json!({ "laps": 7, "steps": 0 })
    );
    let [over] = of_type(&lines, "over")[..] else { panic!("a run is over once") };
    assert_eq!(json!([over["won"], over["rounds"], over["points"]]), json!([true, 4, 8]));
}

#[test]
fn a_missed_goal_ends_the_run() {
    let home = home_with(&STEADY.replace("[1, 2, 4, 1]", "[1, 9, 1]"));
    let over = home.json("play my.toml", "w\n".repeat(20)).pop().unwrap();
    assert_eq!(json!([over["won"], over["rounds"], over["turns"]]), json!([false, 1, 5]));
    assert_has(&home.ok("play my.toml", "w\n".repeat(20)), &["You lost the run: 1 of 3 rounds"]);
}

#[test]
fn no_move_changes_the_offers_or_the_boss_and_a_choice_only_takes_its_perk_out() {
    let goals = FIRST_FAIR.lines().find(|line| line.starts_with("goals")).unwrap();
    let gift = "[[perks]]\nname = 'gift'\nabilities = [{ when = 'turn_starts', do = 'score', amount = 99 }]";
    let home = home_with(&(FIRST_FAIR.replace(goals, "goals = [1, 1, 1]") + gift));
    // The offers after rounds 1 and 2, and the boss of round 3.
    let luck = |seed: u64, steps: &str| {
        let args = format!("my.toml --seed {seed}");
        let lines = home.json(&format!("play {args}"), typed(&home, &args, steps));
        let offers = of_type(&lines, "choice").into_iter().filter(|it| it["newcomer"].is_null());
        json!([Vec::from_iter(offers.map(names)), of_type(&lines, "round")[2]["boss"]])
    };
    let usual = luck(1, "w w w w");
    assert_eq!(luck(1, "3 w 5 w"), usual);
    assert_eq!(luck(1, "w ox bomb w w"), usual);
    assert_ne!(luck(2, "w w w w"), usual);
}

#[test]
fn the_second_step_can_be_taken_back_and_shows_the_kept_counters() {
    let home = home_with(STEADY);
    let (first, back) = (after(&home, "w"), after(&home, "w keg b"));
    assert_eq!((&back["options"], &back["counters"]), (&first["options"], &json!({ "laps": 1 })));
    assert_eq!(after(&home, "w keg b rich bomb")["type"], "turn");
    let input = typed(&home, "my.toml --seed 1", "w keg") + "BACK\n";
    assert_eq!(home.ok("play my.toml --seed 1", input).matches("Which offer").count(), 2);
}

#[test]
fn it_resumes_after_any_move_or_choice_and_replays_without_its_file() {
    let home = home_with(STEADY);
    let input = steady_input(&home);
    let (whole, steps) =
        (home.json("play my.toml --seed 1", &input), Vec::from_iter(input.split_inclusive('\n')));
    for cut in 1..steps.len() {
        home.record(&cut.to_string(), "my.toml --seed 1", &steps[..cut].concat());
        let rest = home.json(&format!("resume data/{cut}.jsonl"), steps[cut..].concat());
        assert_eq!(rest.last(), whole.last(), "cut after {cut}");
    }
    std::fs::remove_file(home.path("my.toml")).unwrap();
    assert_eq!(home.json("replay data/2.jsonl", ""), whole);

    let stored = home.read("data/1.jsonl");
    home.write("data/1.jsonl", &stored[..stored.len() - 9]);
    let over = last(home.json("resume data/1.jsonl", ""));
    assert_eq!((&over["points"], &over["receipt"]), (&whole.last().unwrap()["points"], &json!([])));
    assert_eq!(home.read("data/1.jsonl"), stored, "a torn last line is written again");
    assert_eq!(home.json("scores", "").len(), steps.len() - 1);
}

#[test]
fn a_choice_has_a_hint_and_refuses_what_is_no_answer() {
    let home = home_with(&STEADY.replace(r#""rich""#, r#""ice""#));
    let lines = home.json("play my.toml --seed 1", "w\n7\np 0\nu\nh\n");
    let (choice, hint) = (of_type(&lines, "choice")[0], of_type(&lines, "hint")[0]);
    assert_eq!(names(choice)[hint["hole"].as_u64().unwrap() as usize], "ice");
    assert_eq!(of_type(&lines, "error").len(), 3);
}

#[test]
fn a_simulation_counts_rounds_and_offers_alike_on_any_threads() {
    let home = home_with(FIRST_FAIR);
    let simulate = |threads| {
        home.json(&format!("simulate my.toml --games 100 --seed 1 --threads {threads}"), "")
            .remove(0)
    };
    let report = simulate(1);
    assert_eq!(report, simulate(3));
    let share = |value: &Value| value.as_f64().unwrap();
    assert!(share(&report["rounds"][0]) >= 0.8 && share(&report["win_rate"]) < 0.02, "{report}");
    let offers = report["offers"].as_array().unwrap();
    let sum = |field: &str| offers.iter().map(|offer| offer[field].as_u64().unwrap()).sum::<u64>();
    assert_eq!(sum("offered"), 3 * sum("taken"));
}

#[test]
fn the_fair_is_listed_as_a_run() {
    let fair = Home::new().json("games", "").into_iter().find(|game| game["name"] == "fair");
    assert_eq!(fair.unwrap()["group"], "run");
}

#[test]
fn a_faulty_run_is_refused_with_its_line_and_the_mend() {
    let faults = [
        ("[1, 2, 4, 1]", "[]", ":5: `goals` is empty"),
        ("goals =", "goal =", "write `goals = "),
        (r#""keg""#, r#""kge""#, "did you mean `keg`?"),
        (r#""rich""#, r#""Keg""#, "has `keg` twice"),
        (r#"["vault"]"#, r#"["tips"]"#, "keep it in one list"),
        ("end.turns = 3", "end.goal = 3", ":2: a run's rounds have their targets in `goals`"),
        ("end.turns = 3", "medals = [1, 2, 3]", "no `medals`"),
        (
            "steps = {}",
            "steps = {}, mud = { keep = true, on = 'hole' }",
            ":4: holes start each round",
        ),
    ];
    for (good, bad, cause) in faults {
        assert_has(&home_with(&STEADY.replace(good, bad)).error("check my.toml", 1), &[cause]);
    }
}
