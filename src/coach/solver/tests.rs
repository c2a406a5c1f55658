//! The solver states the rules a second time. These tests tie it to the first.

use approx::assert_abs_diff_eq;

use super::*;
use crate::{
    RngExt,
    coach::{Coach, Simulation, Strong},
    files::for_test as game,
    game::Seed,
};

/// Wounds, a heavier hammer, and every behaviour on one mole.
const MIXED: &str = r#"
    hammer_damage = 2
    end.turns = 9
    moles = { bomb = 1, simple = 1, brute = 1, tycoon = 1, wilting = 1 }
    kinds.brute = { hit_points = 3, active_turns = 3, points = 5, behaviours = ["scaredy"] }
    kinds.wilting = { points = 3, active_turns = 1, behaviours = [{ rich = { step = -1 } }] }
    [kinds.tycoon]
    hit_points = 4
    active_turns = 3
    behaviours = ["scaredy", { rich = { step = 2 } }, { lucky = { chance = 0.25 } }]
"#;
/// No scares, so places don't matter.
const BAG: &str = "end.turns = 12\nmoles = { simple = 9, lucky = 2, rich = 1 }";
const PAIR: &str = "moles = { scaredy = 1, rich = 1 }";
/// Nobody times out, so exploring stops only because the game does.
const SHORT: &str =
    "end.turns = 3\nmoles = { simple = 3, bomb = 1 }\nkinds.bomb.active_turns = 999";
const TWINS: &str = "end.turns = 10\nmoles = { rich = 2, scaredy = 1, simple = 2 }";
/// Waiting pays 10 a turn, which only the perk says.
const NAP: &str = "end.turns = 10\nmoles.simple = 4
    perks = [{ name = 'nap', abilities = [{ when = 'wait', do = 'score', amount = 10 }] }]";

#[test]
fn a_perk_counts_in_par_and_in_hints() {
    let game = game(NAP).into();
    let coach = Coach::with_effort(&game, 0.02);
    assert_eq!(coach.par().unwrap().figure, Ok(100.0));
    let mut model = game.start(Seed(1).rng()).unwrap();
    model.start_turn().unwrap();
    assert_eq!(coach.hint(&model.save(), &[], &|| true).unwrap().swing, None);
}

#[test]
fn par_is_the_known_value() {
    for (id, par) in [("phase1", 18.1200), ("phase2", 21.9157)] {
        assert_abs_diff_eq!(
            Solution::of(&game(id), &mut Budget::new(1.0, &|| true)).unwrap().par(),
            par,
            epsilon = 0.00005
        );
    }
}

#[test]
fn symmetry_leaves_phase_two_the_known_number_of_layouts() {
    let rules = Rules::of(&game("phase2")).unwrap();
    let graph =
        Graph::explore(&rules, usize::MAX, usize::MAX, &mut Budget::new(1.0, &|| true)).unwrap();
    let decisions: usize = graph.later.iter().map(Decisions::count).sum();
    assert_eq!((graph.settled.len(), decisions), (681, 24_648));
}

#[test]
#[ignore = "it is a long measurement"]
fn the_perfect_bot_averages_par_on_the_real_model() {
    for source in ["phase2", MIXED, BAG, PAIR, SHORT, TWINS] {
        let game = game(source).into();
        let bot = Strong::perfect(&game).unwrap();
        let par = bot.par().figure.unwrap();
        let totals = Simulation::new(&game).games(1_000).seed(1).run(&bot).unwrap();
        assert_abs_diff_eq!(totals.mean_points(), par, epsilon = 4.0 * totals.se_points());
    }
}

#[test]
fn every_real_turn_is_one_that_the_solver_thinks_possible() {
    for source in ["phase2", MIXED, BAG, PAIR, SHORT] {
        let definition = game(source);
        let rules = Rules::of(&definition).unwrap();
        let mut rng = Seed(0).rng();
        for seed in 0..40 {
            let mut model = definition.start(Seed(seed).rng()).unwrap();
            while !model.is_game_over() {
                let (settled, _) = rules.translate(&model.board());
                model.start_turn().unwrap();
                let before = model.board();
                let (layout, gains) = rules.translate(&before);
                assert!(can_pop_up(&rules, settled, &layout, before.turn == 1), "{before:?}");

                let hole = rng.random_range(0..rules.holes);
                model.process_hit(hole).unwrap();
                model.finish_turn().unwrap();
                let after = model.board();
                let real = (rules.translate(&after), (after.points - before.points) as f64);
                let mut possible = rules.outcomes(&layout, Some(hole)).map(|(outcome, next)| {
                    let grown = |(bit, gain)| gain + usize::from(outcome.grown >> bit & 1);
                    let scored = outcome.scored.map(|class| rules.worths(&gains)[class as usize]);
                    let gains = gains.iter().copied().enumerate().map(grown).collect();
                    ((next, gains), scored.unwrap_or(0.0))
                });
                assert!(possible.any(|turn| turn == real), "{before:?}\n{hole}\n{after:?}");
            }
        }
    }
}

fn can_pop_up(rules: &Rules, from: Layout, to: &Layout, is_first_turn: bool) -> bool {
    let count = to.iter().flatten().count() - from.iter().flatten().count();
    let is_allowed = Rules::pop_up_counts(&from, is_first_turn).contains(&count);
    let mut reached = std::collections::HashSet::from([from]);
    for _ in 0..count {
        let next = reached.iter().flat_map(|layout| rules.one_more(layout));
        reached = next.map(|(_, layout)| layout).collect();
    }
    let to = rules.canonical(to.clone());
    is_allowed && reached.into_iter().any(|layout| rules.canonical(layout) == to)
}

#[test]
fn other_games_are_refused_with_the_reason() {
    let refusals = [
        ("phase3-goal", Unsolved::OtherEnd),
        ("moles.simple = 4\nend = { turns = 9, goal = 3 }", Unsolved::OtherEnd),
        ("moles.simple = 4\npop_ups.most = 2", Unsolved::OtherPlan),
        ("start = ['simple', '-']", Unsolved::OtherPlan),
        ("moles.a = 2\nkinds.a.behaviours = ['armoured']", Unsolved::OtherBehaviour("A".into())),
        (
            "moles.a = 2\nkinds.a.abilities = [{ when = 'escapes', do = 'score' }]",
            Unsolved::OtherBehaviour("A".into()),
        ),
        ("seats = ['simple', 'bomb']", Unsolved::OtherPlan),
        (NAP, Unsolved::OtherBehaviour("Nap".into())),
        ("powder-keg", Unsolved::OtherBehaviour("Keg".into())),
        ("moles = { simple = 999, scaredy = 1 }", Unsolved::OverBudget),
        ("moles.rich = 9", Unsolved::OverBudget),
        ("end.turns = 1\nmoles.rich = 17", Unsolved::OverBudget),
        ("end.turns = 1000000\nmoles = { simple = 9, lucky = 9 }", Unsolved::OverBudget),
    ];
    for (source, reason) in refusals {
        assert_eq!(
            Solution::of(&game(source), &mut Budget::new(1.0, &|| true)).err(),
            Some(reason),
            "{source}"
        );
    }
}

#[test]
fn it_stops_as_soon_as_nobody_is_waiting() {
    use std::sync::atomic::{AtomicU32, Ordering};
    let asked = AtomicU32::new(0);
    let is_wanted = || asked.fetch_add(1, Ordering::Relaxed) < 100;
    assert_eq!(
        Solution::of(&game("phase2"), &mut Budget::new(1.0, &is_wanted)).err(),
        Some(Unsolved::OverBudget)
    );
    assert_eq!(asked.into_inner(), 101);
}
