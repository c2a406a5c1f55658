//! Runs, from their files to their reports.

use serde_json::{Value, json};

use crate::home::*;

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

fn home_with(source: &str) -> Home {
    let home = Home::new();
    home.write("my.toml", source);
    home
}

fn of_type<'a>(lines: &'a [Value], wanted: &str) -> Vec<&'a Value> {
    lines.iter().filter(|line| line["type"] == wanted).collect()
}

fn names(choice: &Value) -> Vec<&str> {
    choice["options"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap()).collect()
}

/// The input that wins [`STEADY`] with seed 1: a Keg for the Bomb, then Tips, then a pass.
fn steady_input(home: &Home) -> String {
    let mut input = String::new();
    for step in ["w", "keg", "bomb", "w", "w", "tips", "w", "w", "w", "w", "w", "w"] {
        let last = home.json("play my.toml --seed 1", &input).pop().unwrap();
        let option = || names(&last).iter().position(|&name| name == step).unwrap().to_string();
        input += &if step == "w" { step.into() } else { option() };
        input += "\n";
    }
    input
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
fn the_seed_alone_decides_the_offers_and_the_bosses() {
    let fair = Home::new().ok("export fair", "");
    let goals = fair.lines().find(|line| line.starts_with("goals")).unwrap();
    let gift = "[[perks]]\nname = 'gift'\nabilities = [{ when = 'turn_starts', do = 'score', amount = 99 }]";
    let home = home_with(&(fair.replace(goals, "goals = [1, 1, 1]") + gift));
    let luck = |seed: u64, swing: &str| {
        let lines =
            home.json(&format!("play my.toml --seed {seed}"), format!("{swing}\nw\n").repeat(3));
        let offers = Vec::from_iter(of_type(&lines, "choice").into_iter().map(names));
        json!([offers, of_type(&lines, "round")[2]["boss"]])
    };
    assert_eq!(luck(1, "w"), luck(1, "3"));
    assert_ne!(luck(1, "w"), luck(2, "w"));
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
    assert_eq!(home.json("resume data/1.jsonl", "").last(), whole.last());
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
fn the_review_has_each_round_and_each_choice() {
    let home = home_with(STEADY);
    home.record("run", "my.toml --seed 1", &steady_input(&home));
    let review = &home.json("review", "")[0];
    let lengths = ["rounds", "choices"].map(|list| review[list].as_array().unwrap().len());
    assert_eq!((lengths, &review["won"]), ([4, 3], &json!(true)));
    assert_eq!(review["choices"][0]["played"], json!({ "taken": "keg", "given_up": "bomb" }));
}

#[test]
fn a_simulation_counts_rounds_and_offers_alike_on_any_threads() {
    let home = Home::new();
    let simulate = |threads| {
        home.json(&format!("simulate fair --games 300 --seed 1 --threads {threads}"), "").remove(0)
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
fn the_fair_has_its_moles_perks_and_bosses_each_with_one_rule_or_two() {
    let home = Home::new();
    let report = &home.json("check fair", "")[0];
    let (offers, bosses) =
        (report["offers"].as_array().unwrap(), report["bosses"].as_array().unwrap());
    let perks = offers.iter().filter(|offer| offer["perk"] == true).count();
    assert!(offers.len() - perks >= 24 && perks >= 12 && bosses.len() >= 5);
    assert_eq!(report["notes"], json!([]));
    let fair = home.json("games", "").into_iter().find(|game| game["name"] == "fair");
    assert_eq!(fair.unwrap()["group"], "run");
}

#[test]
fn a_faulty_run_is_refused_with_its_line_and_the_mend() {
    let faults = [
        ("[1, 2, 4, 1]", "[]", ":5: `goals` is empty"),
        ("goals =", "goal =", "has `goals`"),
        (r#""keg""#, r#""kge""#, "did you mean `keg`?"),
        (r#""rich""#, r#""Keg""#, "has `keg` twice"),
        (r#"["vault"]"#, r#"["tips"]"#, "keep it in one list"),
        ("end.turns = 3", "end.goal = 3", ":2: a run's rounds have their targets in `goals`"),
        ("end.turns = 3", "medals = [1, 2, 3]", "no `medals`"),
        (
            "steps = {}",
            "steps = {}, mud = { keep = true, on = 'hole' }",
            ":4: moles and holes start each round",
        ),
    ];
    for (good, bad, cause) in faults {
        assert_has(&home_with(&STEADY.replace(good, bad)).error("check my.toml", 1), &[cause]);
    }
}
