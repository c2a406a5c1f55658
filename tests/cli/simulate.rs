//! `simulate`.

use approx::assert_abs_diff_eq;
use serde_json::{Value, json};

use crate::home::*;

fn report(args: &str) -> Value {
    Home::new().json(&format!("simulate --seed 1 {args}"), "").remove(0)
}

fn sum(list: &Value, field: &str) -> f64 {
    list.as_array().unwrap().iter().map(|item| item[field].as_f64().unwrap()).sum()
}

#[test]
fn the_bots_score_their_exact_means() {
    for (bot, mean, deviation) in [("random", 1.2180, 6.3102), ("greedy", 19.5598, 3.6750)] {
        let report = report(&format!("--bot {bot} --games 4000"));
        let number = |field: &str| report[field].as_f64().unwrap();
        let error = deviation / 4000_f64.sqrt();
        assert_abs_diff_eq!(number("mean_points"), mean, epsilon = 4.0 * error);
        assert_abs_diff_eq!(number("sd_points"), deviation, epsilon = 4.0 * error);
        assert_abs_diff_eq!(
            number("se_points"),
            number("sd_points") / 4000_f64.sqrt(),
            epsilon = 1e-9
        );
        assert_abs_diff_eq!(
            sum(&report["kinds"], "mean_points"),
            number("mean_points"),
            epsilon = 1e-9
        );
        assert_eq!((sum(&report["histogram"], "games"), number("mean_turns")), (4000.0, 20.0));
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    for bot in ["random", "strong"] {
        let [one, many] = [1, 7]
            .map(|n| report(&format!("heist --turns 1 --bot {bot} --games 300 --threads {n}")));
        assert_eq!(one, many);
    }
}

#[test]
fn the_spread_of_huge_scores_is_that_of_small_ones() {
    let home = Home::new();
    let spread = |income: u32| {
        let bank = format!("{{ when = 'turn_ends', do = 'score', amount = {income} }}, ").repeat(8);
        let rules = "start = ['bank', '-', '-']\nend.turns = 200\nkinds.bank = { points = 0, active_turns = 999";
        home.write("my.toml", format!("{rules}, abilities = [{bank}] }}"));
        home.json("simulate my.toml --games 200 --seed 1", "")[0]["sd_points"].as_f64().unwrap()
    };
    assert!(spread(1) > 1.0);
    assert_abs_diff_eq!(spread(1_000_000), spread(1), epsilon = 1e-9);
}

#[test]
fn the_medals_that_it_suggests_can_be_pasted_into_the_game() {
    let home = Home::new();
    for end in ["turns = 9", "goal = 5", "goal = 7, turns = 9"] {
        let game = format!("moles = {{ simple = 3, lucky = 3 }}\nend = {{ {end} }}");
        home.write("my.toml", &game);
        let report = home.ok("simulate my.toml --games 300 --seed 1", "");
        home.write("my.toml", format!("{}\n{game}", report.lines().last().unwrap()));
        assert_has(&home.ok("play my.toml", ""), &["Bronze", "Gold"]);
    }
}

#[test]
fn a_game_that_drags_on_is_unfinished() {
    let report = report("--goal 1000 --games 5 --max-turns 30");
    assert_eq!((&report["unfinished"], &report["mean_turns"]), (&5.into(), &30.0.into()));
}

#[test]
fn a_long_game_is_played_whole_and_one_that_is_cut_short_suggests_no_medals() {
    let whole = report("--turns 2000 --games 2");
    assert!(whole["mean_turns"] == 2000.0 && whole["medals"].is_array());
    let cut = report("--turns 2000 --games 2 --max-turns 1000");
    assert!(cut["unfinished"] == 2 && cut["medals"].is_null());
}

#[test]
fn it_tells_what_each_ability_did_and_how_often_greed_is_wrong() {
    let home = Home::new();
    home.write(
        "my.toml",
        "start = ['thief', 'gold']\npop_ups.most = 0\nend.turns = 4
         kinds.gold.points = 2
         [kinds.thief]
         active_turns = 1
         abilities = [{ when = 'escapes', do = 'score', amount = -3 }]
         [[perks]]
         name = 'rest'
         abilities = [{ when = 'wait', do = 'score', if = 'turn > 9' }, { when = 'turn_ends', do = 'score' }]",
    );
    let run = |bot| home.json(&format!("simulate my.toml --games 3 --bot {bot}"), "").remove(0);
    let told = |ability: &Value| {
        json!(["owner", "index", "mean_firings", "mean_points"].map(|f| &ability[f]))
    };
    let greedy = run("greedy");
    let abilities = Vec::from_iter(greedy["abilities"].as_array().unwrap().iter().map(told));
    assert_eq!(
        json!(abilities),
        json!([["thief", 0, 1.0, -3.0], ["rest", 0, 0.0, 0.0], ["rest", 1, 4.0, 4.0]])
    );
    assert_has(greedy["abilities"][0]["text"].as_str().unwrap(), &["lose 3"]);
    // Greed goes wrong on the first of the four turns only.
    assert!(greedy.get("decisions").is_none() && run("strong")["decisions"] == 0.25);
}

#[test]
fn the_text_is_pinned() {
    insta::assert_snapshot!(
        Home::new().ok("simulate phase1 --bot perfect --games 200 --seed 1", "")
    );
}

#[test]
fn there_is_no_perfect_bot_without_a_solution() {
    assert_has(
        &Home::new().error("simulate phase3-goal --bot perfect", 1),
        &["turn limit", "--bot greedy"],
    );
}
