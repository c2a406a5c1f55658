//! The strong bot against the best simple plan, in 60 generated games. The plans and their search
//! are written here a second time, so that they owe nothing to the coach's.

use std::{cmp::Reverse, collections::BTreeSet, fs, path::Path};

use tempfile::TempDir;
use whacamole::{bots::*, *};

use crate::generated;

const GAMES: u64 = 60;
/// The games by which a plan is judged at first, if it then seems better than the best, and last.
const SCREENING: u64 = 60;
const CONFIRMING: u64 = 500;
const FINAL: u64 = 3_000;
/// The standard errors within which two means count as alike.
const NOISE: f64 = 2.0;

/// The kinds to whack, most wanted first. Any other is spared.
type Order = Vec<String>;

#[derive(Clone, Debug, PartialEq)]
struct Plan {
    /// Up to and including the turn `switch`, and after it.
    orders: [Order; 2],
    switch: u64,
}

impl Bot for Plan {
    fn choose(&self, position: &Position, _: &mut ChaCha8Rng) -> Result<Option<usize>, ModelError> {
        let board = position.board();
        let order = &self.orders[usize::from(board.turn > self.switch)];
        let wanted = board.up().filter_map(|(hole, mole)| {
            let place = order.iter().position(|kind| kind == mole.kind.name())?;
            Some((place, Reverse(mole.points), mole.hit_points, mole.turns_left, hole))
        });
        Ok(wanted.min().map(|(.., hole)| hole))
    }
}

impl Plan {
    /// Each plan that differs by the place of one kind, early, late or in both, or by its switch.
    fn neighbours(&self, kinds: &[String], turns: u64) -> Vec<Self> {
        let mut plans = Vec::new();
        for kind in kinds {
            for place in (0..kinds.len()).map(Some).chain([None]) {
                for phases in [0..2, 0..1, 1..2] {
                    let mut plan = self.clone();
                    for order in &mut plan.orders[phases] {
                        order.retain(|other| other != kind);
                        place
                            .into_iter()
                            .for_each(|at| order.insert(at.min(order.len()), kind.clone()));
                    }
                    plans.extend((plan != *self && !plans.contains(&plan)).then_some(plan));
                }
            }
        }
        plans.extend((1..8).map(|eighths| Self { switch: turns * eighths / 8, ..self.clone() }));
        plans
    }
}

/// Climbs from the richest first and from the poorest first, until no neighbour is better.
fn best_plan(game: &Game, mut kinds: Vec<Kind>) -> Plan {
    let mean = |plan: &Plan, games| play(game, plan, games, 2).mean_points();
    let turns = play(game, &Greedy, 10, 2).mean_turns() as u64;
    kinds.sort_by_key(|kind| Reverse(kind.points()));
    let names = |kinds: &mut dyn Iterator<Item = &Kind>| kinds.map(|k| k.name().into()).collect();
    let all: Order = names(&mut kinds.iter());
    let greed: Order = names(&mut kinds.iter().filter(|kind| kind.points() > 0));
    let climb = |early: Order| {
        let plan = Plan { orders: [early, greed.clone()], switch: turns * 2 / 3 };
        let mut best = (mean(&plan, CONFIRMING), plan);
        loop {
            let screened = best.1.neighbours(&all, turns).into_iter();
            let mut screened = Vec::from_iter(screened.map(|plan| (mean(&plan, SCREENING), plan)));
            screened.sort_by(|a, b| b.0.total_cmp(&a.0));
            let confirmed = screened.into_iter().take(8).map(|(_, p)| (mean(&p, CONFIRMING), p));
            match confirmed.max_by(|a, b| a.0.total_cmp(&b.0)) {
                Some(better) if better.0 > best.0 => best = better,
                _ => return best,
            }
        }
    };
    let [one, other] = [greed.clone(), names(&mut kinds.iter().rev())].map(climb);
    if one.0 >= other.0 { one.1 } else { other.1 }
}

fn play(game: &Game, bot: &dyn Bot, games: u64, seed: u64) -> Report {
    Simulation::new(game).games(games).seed(seed).run(bot).unwrap()
}

/// Every kind that random play brings to light.
fn kinds_seen(game: &Game) -> Vec<Kind> {
    let (mut kinds, mut names, mut rng) =
        (Vec::new(), BTreeSet::new(), ChaCha8Rng::seed_from_u64(0));
    for seed in 0..200 {
        let mut model = game.start(ChaCha8Rng::seed_from_u64(seed)).unwrap();
        while !model.is_game_over() {
            model.start_turn().unwrap();
            let board = model.board();
            let new = board.up().filter(|(_, mole)| names.insert(mole.kind.name().to_owned()));
            kinds.extend(new.map(|(_, mole)| mole.kind.clone()));
            let moves = Vec::from_iter(board.up().map(|(hole, _)| hole));
            if !moves.is_empty() {
                model.process_hit(moves[rng.random_range(0..moves.len())]).unwrap();
            }
            model.finish_turn().unwrap();
        }
    }
    kinds
}

fn load(path: &Path, text: &str) -> Option<Game> {
    fs::write(path, text).unwrap();
    Game::load(path.to_str().unwrap(), &Catalogue::default()).ok()
}

pub fn all(home: TempDir) {
    println!(
        "\n| Seed | Greedy | Best plan | Strong | Strong / plan |\n|---:|---:|---:|---:|---:|"
    );
    let (path, mut level, mut lowest) = (home.path().join("game.toml"), 0, f64::INFINITY);
    for seed in 0..GAMES {
        let text = generated::game(seed, |text| load(&path, text).is_some());
        let game = load(&path, &text).unwrap();
        let (plan, bot) = (best_plan(&game, kinds_seen(&game)), Strong::learn(&game).unwrap());
        let [greedy, plan, strong] =
            [&Greedy as &dyn Bot, &plan, &bot].map(|bot| play(&game, bot, FINAL, 1));
        let (lead, noise) = (
            strong.mean_points() - plan.mean_points(),
            NOISE * strong.se_points().hypot(plan.se_points()),
        );
        // This is the ratio of the means, in a form that also holds where the plan's is negative.
        let share = 1.0 + lead / plan.mean_points().abs();
        (level, lowest) = (level + u64::from(lead >= -noise), lowest.min(share));
        let [greedy, plan, strong] = [greedy, plan, strong].map(|report| report.mean_points());
        println!("| {seed} | {greedy:.1} | {plan:.1} | {strong:.1} | {:.1}% |", 100.0 * share);
    }
    println!(
        "\nLevel or ahead in {level} of {GAMES} games. The lowest share is {:.1}%.",
        100.0 * lowest
    );
}
