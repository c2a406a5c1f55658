//! `simulate`.

use approx::assert_abs_diff_eq;
use serde_json::Value;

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
    let [one, two, many] =
        [1, 2, 7].map(|n| report(&format!("powder-keg --bot random --games 300 --threads {n}")));
    assert_eq!((&one, &one), (&two, &many));
}

#[test]
fn a_game_that_drags_on_is_unfinished() {
    let report = report("--goal 1000 --games 5 --max-turns 30");
    assert_eq!((&report["unfinished"], &report["mean_turns"]), (&5.into(), &30.0.into()));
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
