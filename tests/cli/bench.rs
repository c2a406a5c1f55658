//! The designer's bench, and the review of a run.

use serde_json::{Value, json};

use crate::home::*;

/// All moles are up in every turn, so a round scores three times its best mole.
const RUN: &str = r#"
    end.turns = 3
    seats = ["plain", "plain", "plain"]
    pop_ups = { least = 3, most = 3 }
    kinds.plain = { points = 2, active_turns = 1 }
    kinds.star = { points = 5, active_turns = 1 }
    kinds.coin = { points = 5, active_turns = 1, behaviours = ["lucky"] }
    perks = [{ name = "wage", abilities = [{ when = "turn_ends", do = "score", amount = 4 }] }]

    [run]
    goals = [2, 12]
    offers = ["star", "coin", "wage"]

    [run.shop]
    tickets = 0
    reward = 4
    spare_turn = 0
    tiers = [{ price = 4 }]
    rerolls = []
    training = []"#;

fn home() -> Home {
    let home = Home::new();
    home.write("my.toml", RUN);
    home
}

fn simulate(home: &Home, args: &str) -> Value {
    home.json(&format!("simulate my.toml --seed 1 {args}"), "").remove(0)
}

fn named<'a>(list: &'a Value, key: &str, name: &str) -> &'a Value {
    list.as_array().unwrap().iter().find(|entry| entry[key] == name).unwrap()
}

#[test]
fn the_reader_takes_the_largest_total_and_counts_a_wound_as_its_share() {
    let home = Home::new();
    let points = |rival: &str| {
        let game = format!(
            "end.turns = 2\nstart = ['plain', 'rival']\npop_ups.most = 0
             kinds.plain = {{ points = 3, active_turns = 2 }}
             kinds.rival = {{ active_turns = 2, {rival} }}"
        );
        home.write("my.toml", game);
        simulate(&home, "--bot reader --games 2")["mean_points"].clone()
    };
    assert_eq!(points("points = 8, hit_points = 2"), 8.0, "half of 8 is more than 3");
    assert_eq!(points("points = 5, hit_points = 2"), 3.0, "half of 5 is not");
    let trap = "points = 9, abilities = [{ when = 'struck', do = 'score', amount = -10 }]";
    assert_eq!(points(trap), 3.0, "it waits rather than lose a point");
}

#[test]
fn a_trial_plays_the_same_seeds_with_and_without() {
    let home = home();
    let report = simulate(&home, "--bot reader --with star --round 2 --games 4");
    assert_eq!(json!([report["win_rate"], report["mean_points"]]), json!([1.0, 15.0]));
    assert_eq!(report["without"], json!({ "win_rate": 0.0, "mean_points": 6.0 }));
    let sure = json!({ "win_rate": 1.0, "se_win_rate": 0.0, "mean_points": 9.0, "se_points": 0.0 });
    assert_eq!(report["difference"], sure);
    assert_eq!(named(&report["kinds"], "kind", "star")["mean_points"], 15.0);

    let text = home.ok("simulate my.toml --bot reader --with wage --round 2 --games 4", "");
    assert_has(&text, &["with and without Wage", "Difference         +100.0%       +6.0"]);
    assert_has(&text, &["Wage                  2.00      8.00", "\n    2       12"]);
}

#[test]
fn the_error_of_a_difference_is_that_of_the_pairs() {
    let report = simulate(&home(), "--bot reader --with coin --round 2 --games 60 --each");
    // Without the Coin every run scores 6, so the pairs differ as the runs with it do.
    let runs = report["runs"].as_array().unwrap();
    let gains = Vec::from_iter(runs.iter().map(|run| run["points"].as_f64().unwrap() - 6.0));
    let mean = gains.iter().sum::<f64>() / 60.0;
    let error = (gains.iter().map(|gain| (gain - mean).powi(2)).sum::<f64>() / 59.0 / 60.0).sqrt();
    let figures =
        ["mean_points", "se_points"].map(|key| report["difference"][key].as_f64().unwrap());
    approx::assert_abs_diff_eq!(figures[..], [mean, error][..], epsilon = 1e-9);
    assert!(error > 0.3);
}

#[test]
fn the_coach_outshops_chance_alike_on_any_threads() {
    let home = home();
    let report = |args| simulate(&home, &format!("--bot reader --games 6 --each {args}"));
    let (coached, random) = (report("--picks coach --threads 1"), report("--picks random"));
    assert_eq!(coached, report("--picks coach --threads 3"));
    assert_eq!(coached["win_rate"], 1.0);
    assert_eq!(named(&coached["offers"], "name", "wage")["in_winning_builds"], 1.0);
    assert!(random["win_rate"].as_f64() < Some(1.0) && random["se_win_rate"].as_f64() > Some(0.0));
    assert_eq!(random["runs"][0]["seed"], coached["runs"][0]["seed"]);
}

#[test]
fn blind_play_finds_the_builds_that_play_themselves() {
    let home = home();
    let blind = |with: &str| {
        simulate(&home, &format!("--bot reader --round 2 --games 2 --blind --with {with}"))["blind"]
            .take()
    };
    assert_eq!(blind("wage")["builds"][0]["keys"], json!([null]));
    assert_eq!(blind("star")["builds"][0]["keys"], json!([0]));

    // Only a player who looks knows in which hole the Star is up.
    home.write(
        "my.toml",
        RUN.replace(r#"seats = ["plain", "plain", "plain"]"#, "moles.plain = 3")
            .replace("[2, 12]", "[2, 15]"),
    );
    assert_eq!(blind("star"), json!({ "share": 0.0, "builds": [] }));
}

#[test]
fn the_options_for_runs_are_refused_for_a_game() {
    for option in ["--blind", "--each", "--picks random-seats"] {
        let error = Home::new().error(&format!("simulate phase2 {option}"), 2);
        assert_has(&error, &["is for a run"]);
    }
}

#[test]
fn the_review_has_each_round_and_each_choice_and_names_the_costliest() {
    let home = home();
    // The player clears the first round, buys nothing, and so loses the second.
    home.record("run", "my.toml --seed 1", "0\nw\n0\n0\n0\n");
    let review = &home.json("review", "")[0];
    let lengths = ["rounds", "choices"].map(|list| review[list].as_array().unwrap().len());
    assert_eq!((lengths, &review["won"]), ([2, 2], &json!(false)));
    let nothing = json!({ "taken": null, "given_up": null, "actions": [] });
    let best = json!({ "taken": "wage", "given_up": null, "actions": ["buy Wage"] });
    let buying =
        json!({ "round": 1, "about": "buying", "played": nothing, "best": best, "cost": 12.0 });
    assert_eq!([&review["choices"][0], &review["costliest_choice"]], [&buying; 2]);
    let costliest = "The costliest choice was after round 1: buy nothing; better: buy Wage (cost about 12 points next round)";
    assert_has(
        &home.ok("review", ""),
        &[costliest, "After round 1: keep the seats, a good choice"],
    );
}

#[test]
fn the_text_says_whom_a_newcomer_replaces_and_leaves_out_what_never_appeared() {
    let text =
        home().ok("simulate my.toml --seed 1 --games 2 --bot reader --with star --round 1", "");
    assert_has(&text, &["Star replaces Plain in seat 0.", "\nPlain ", "In a run"]);
    assert!(!text.contains("Coin") && !text.contains("Wage"), "{text}");
}
