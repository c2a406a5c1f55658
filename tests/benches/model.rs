//! The cost of a turn on the ECS model, beside the plain reference model:
//! `cargo bench --bench model`.

#[path = "../support/reference.rs"]
mod reference;
#[path = "../support/rosters.rs"]
mod rosters;

use std::time::Instant;

use reference::Reference;
use whacamole::{GoalPoints, Kind, RngExt, WhacAMoleModel, abilities::*};

const ROUNDS: usize = 31;

fn main() {
    println!("| Moles | ECS, ns a turn | `Vec`, ns a turn | Ratio | ECS, ns a mole |");
    println!("|---:|---:|---:|---:|---:|");
    for holes in [7, 100, 1_000, 10_000] {
        let (ecs, plain) = nanoseconds_a_turn(holes);
        let (ratio, each) = (ecs / plain, ecs / holes as f64);
        println!("| {holes} | {ecs:.0} | {plain:.0} | {ratio:.1} | {each:.0} |");
    }
    println!("\n| Moles | A plain ability on each, ns a turn | A formula on each | Ratio |");
    println!("|---:|---:|---:|---:|");
    for holes in [7, 100] {
        let [plain, formula] = with_abilities(holes);
        println!("| {holes} | {plain:.0} | {formula:.0} | {:.2} |", formula / plain);
    }
}

/// The nanoseconds a turn where each standing mole scores 1, and where it scores by a formula.
fn with_abilities(holes: usize) -> [f64; 2] {
    let plain = Ability::new(Trigger::TurnEnds, Effect::Score(1));
    let formula: Formula = "1 + 2 * standing(simple) + beside * points".parse().unwrap();
    let mut models = [plain.clone(), plain.amount(formula)].map(|ability| {
        let kinds = vec![Kind::simple().with_ability(ability); holes];
        rosters::game(kinds, 1, GoalPoints(i64::MAX))
    });
    let (mut player, mut times) = (rosters::rng(2), [Vec::new(), Vec::new()]);
    for _ in 0..ROUNDS {
        let swings = Vec::from_iter((0..200_000 / holes).map(|_| player.random_range(0..holes)));
        for (model, times) in models.iter_mut().zip(&mut times) {
            times.push(time(&swings, |hole| play_turn(model, hole)));
        }
    }
    times.map(median)
}

fn play_turn(model: &mut WhacAMoleModel, hole: usize) {
    model.start_turn().unwrap();
    model.process_hit(hole).unwrap();
    model.finish_turn().unwrap();
}

/// Both models play the same game, in alternating rounds so that noise falls on both.
fn nanoseconds_a_turn(holes: usize) -> (f64, f64) {
    let kinds: Vec<_> = rosters::phase2().into_iter().cycle().take(holes).collect();
    let mut reference = Reference::new(&kinds, rosters::rng(1), 1);
    let mut model = rosters::game(kinds, 1, GoalPoints(i64::MAX));
    let mut player = rosters::rng(2);
    let (mut ecs, mut plain) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        let swings = (0..500_000 / holes).map(|_| player.random_range(0..holes));
        let swings: Vec<_> = swings.collect();
        ecs.push(time(&swings, |hole| play_turn(&mut model, hole)));
        plain.push(time(&swings, |hole| {
            reference.start_turn();
            reference.process_hit(hole);
            reference.finish_turn();
        }));
    }
    assert_eq!(model.total_points(), reference.points, "the games differ");
    (median(ecs), median(plain))
}

fn time(swings: &[usize], mut turn: impl FnMut(usize)) -> f64 {
    let start = Instant::now();
    swings.iter().for_each(|&hole| turn(hole));
    start.elapsed().as_nanos() as f64 / swings.len() as f64
}

fn median(mut times: Vec<f64>) -> f64 {
    times.sort_by(f64::total_cmp);
    times[times.len() / 2]
}
