//! The strong bot against the exact optimum, and in games that it could not have been tuned for.

use approx::assert_abs_diff_eq;

use super::*;
use crate::coach::{
    DecisionCounter, Greedy, budget::Budget, estimate::Estimate, lanes::Lanes, plan::BestPlan,
    strategy::Strategy, suggest_medals,
};

pub(super) fn strong(game: &Game, effort: f64, games: u64) -> Report {
    simulate(game, &Strong::learn_with_effort(game, effort).unwrap(), games)
}

/// The mean points of the best simple plan that a search with so much `effort` finds.
fn by_best_plan(game: &Game, effort: f64) -> f64 {
    let best = BestPlan::of(game, &Lanes::new(game), &mut Budget::new(effort, &|| true)).unwrap();
    Estimate::of(best.endings.iter().map(|ending| ending.merit)).mean
}

/// The means of perfect play: points, or turns in the races.
const OPTIMA: [(&str, f64); 7] = [
    ("phase1", 18.12),
    ("phase2", 21.9157),
    ("phase3-goal", 14.8237),
    ("phase3-3n1", 24.2953),
    ("harvest", 34.3266),
    ("powder-keg", 35.5678),
    ("royal-guard", 29.9514),
];

#[test]
fn in_a_built_in_game_it_is_near_the_optimum_and_the_medals_fit() {
    check_built_in("harvest");
}

/// Checks both the strength and the medals, because learning takes most of the time.
pub(super) fn check_built_in(id: &str) {
    let game = game(id);
    let bot = Strong::learn_with_effort(&game, 0.3).unwrap();
    let (strong, greedy) = (simulate(&game, &bot, 1_000), simulate(&game, &Greedy, 1_000));
    let is_race = game.turn_limit().is_none();
    if let Some(&(_, optimum)) = OPTIMA.iter().find(|known| known.0 == id) {
        let share =
            if is_race { optimum / strong.mean_turns() } else { strong.mean_points() / optimum };
        assert!(share > 0.965, "{id}: {share}");
        assert_abs_diff_eq!(bot.par().figure.unwrap() / optimum, 1.0, epsilon = 0.06);
    }
    let medals = game.medals().unwrap().0;
    let suggested = suggest_medals(&game, &greedy, &strong).unwrap().0;
    let is_near = |(one, other): (&i64, i64)| (one - other).abs() <= 2;
    assert!(suggested.iter().zip(medals).all(is_near), "{id}: {suggested:?}");
    let [_, silver, gold] = medals.map(|figure| if is_race { -figure } else { figure });
    let shares = [silver, gold].map(|merit| strong.share_reaching(merit));
    assert!(
        (0.35..0.7).contains(&shares[0]) && (0.08..0.27).contains(&shares[1]),
        "{id}: {shares:?}"
    );
}

#[test]
fn it_is_near_the_solver_where_it_has_to_spare_a_mole_and_then_fight_it() {
    check_near_the_solver("moles = { hog = 1, simple = 1 }\nend.turns = 30
        kinds.hog = { points = 2, hit_points = 8, active_turns = 9, behaviours = [{ rich.step = 5 }] }");
}

pub(super) fn check_near_the_solver(source: &str) {
    let game = game(source);
    let optimum = Coach::new(&game).par().unwrap();
    let report = strong(&game, 0.15, 6_000 / game.turn_limit().unwrap());
    let reach = report.mean_points() + 2.0 * report.se_points();
    assert!(optimum.is_exact && reach > 0.96 * optimum.figure.unwrap(), "{source}: {reach}");
}

#[test]
fn it_finds_lines_that_cost_several_times_before_they_pay() {
    let by_a_counter = "counters.pot = {}\nmoles = { simple = 5, tithe = 1 }\nend.turns = 24
        kinds.tithe = { points = -3, abilities = [{ when = 'knocked_out', do = 'add', what = 'pot' }] }
        [[perks]]\nname = 'rent'\nabilities = [{ when = 'turn_ends', if = 'pot > 2', do = 'score', amount = 5 }]";
    let by_the_hammer = "moles = { simple = 4, smith = 1, safe = 1 }\nend.turns = 24
        kinds.smith = { points = -2, abilities = [{ when = 'knocked_out', do = 'add', what = 'hammer' }] }
        kinds.safe = { points = 12, behaviours = [{ armoured.amount = 2 }] }";
    for source in [ORCHARD, by_a_counter, by_the_hammer] {
        let game = game(source);
        let (strong, greedy) = (strong(&game, 0.1, 300), simulate(&game, &Greedy, 300));
        assert!(
            strong.mean_points() > 1.45 * greedy.mean_points(),
            "{source}: {}",
            strong.mean_points()
        );
    }
}

#[test]
fn it_reads_marks_that_no_plan_can() {
    // The pot pays only when it is odd, and a plan can't look at it.
    let game = game(
        "counters.pot = {}\nmoles = { simple = 3, switch = 2, till = 1 }
         kinds.switch = { points = 0, abilities = [{ when = 'knocked_out', do = 'set', what = 'pot', amount = '1 - pot' }] }
         kinds.till = { points = 0, abilities = [{ when = 'pops_up', do = 'score', amount = '10 * pot' }, { when = 'pops_up', do = 'set', what = 'pot', amount = 0 }] }",
    );
    let (strong, planned) = (strong(&game, 0.15, 300).mean_points(), by_best_plan(&game, 0.05));
    assert!(strong > 1.15 * planned, "{strong}, {planned}");
}

#[test]
fn it_breaks_a_shield() {
    let game = game(
        "moles = { knight = 1, simple = 3 }
         kinds.knight = { points = 9, abilities = [{ when = 'attacked', do = 'block', times = 1 }] }",
    );
    let knight = &strong(&game, 0.05, 100).kinds["knight"];
    assert!(knight.knockouts * 10 > knight.pop_ups * 9, "{knight:?}");
}

#[test]
fn in_generated_games_it_keeps_to_its_budget_and_is_no_worse_than_greed() {
    (0..3).map(generated_game).for_each(|source| check_against_greed(&source));
}

pub(super) fn check_against_greed(source: &str) {
    let (game, mut budget) = (game(source), Budget::new(0.05, &|| true));
    let (allowed, strategy) = (budget.left(), Strategy::of(&game, &mut budget).unwrap());
    assert!(budget.spent() < allowed + allowed / 4, "{source}: {}", budget.spent());
    let games = (600 / game.definition().unwrap().holes() as u64).max(2);
    let [strong, greedy] =
        [simulate(&game, &Strong(strategy), games), simulate(&game, &Greedy, games)];
    let lead =
        strong.mean_points() / strong.mean_turns() - greedy.mean_points() / greedy.mean_turns();
    let noise = 2.0 * strong.se_points().hypot(greedy.se_points()) / greedy.mean_turns();
    assert!(lead > -noise - 0.02, "{source}: {lead}");
}

#[test]
fn with_a_target_and_a_limit_it_takes_the_gamble_that_can_win() {
    // The sure 3 is worth more on average, and always loses.
    let game = game(
        "start = ['sure', 'odd', '-']
         end = { goal = 7, turns = 2 }
         pop_ups.most = 0
         kinds.sure = { points = 3 }
         kinds.odd = { points = 7, behaviours = [{ lucky = { chance = 0.8 } }] }",
    );
    assert_abs_diff_eq!(strong(&game, 0.02, 4_000).win_rate(), 1.0 - 0.8 * 0.8, epsilon = 0.03);
}

#[test]
fn it_counts_about_as_many_decisions_as_the_solver_does() {
    let game = game("moles = { simple = 2, lucky = 2, rich = 2, scaredy = 1 }\nend.turns = 10");
    let bots = [Strong::perfect(&game).unwrap(), Strong::learn_with_effort(&game, 0.3).unwrap()];
    let [exact, guessed] = bots.map(DecisionCounter::new).map(|bot| {
        let turns = simulate(&game, &bot, 300).turns;
        bot.decisions() as f64 / turns as f64
    });
    assert_abs_diff_eq!(exact, guessed, epsilon = 0.07);
}
