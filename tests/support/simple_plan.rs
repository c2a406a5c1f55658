//! A long search for the best simple plan of a game. The plans and their search are written here a
//! second time, so that they owe nothing to the coach's.

use std::cmp::Reverse;

use super::{
    Board, Bot, ChaCha8Rng, Game, Greedy, Kind, ModelError, Position, RngExt, SeedableRng,
    Simulation,
};

/// The heats of one step of the search: how many games each plan plays, and how many plans go on.
const HEATS: [(u64, usize); 3] = [(12, 24), (60, 5), (400, 1)];

/// The kinds to whack, most wanted first. Any other is spared.
type Order = Vec<String>;

#[derive(Clone, Debug, PartialEq)]
pub struct SimplePlan {
    /// Up to and including the turn `switch`, and after it.
    pub orders: [Order; 2],
    pub switch: u64,
}

impl Bot for SimplePlan {
    fn choose(&self, position: &Position, _: &mut ChaCha8Rng) -> Result<Option<usize>, ModelError> {
        Ok(self.swing(position.board()))
    }
}

impl SimplePlan {
    /// Climbs from the richest first and from the poorest first, until no neighbour is better.
    pub fn best(game: &Game) -> Self {
        let mut kinds = kinds_seen(game);
        kinds.sort_by_key(|kind| Reverse(kind.points()));
        let all = Order::from_iter(kinds.iter().map(|kind| kind.name().into()));
        let greed = &all[..kinds.partition_point(|kind| kind.points() > 0)];
        let turns = Simulation::new(game).games(10).run(&Greedy).unwrap().mean_turns() as u64;
        let climb = |early: Order| {
            let plan = Self { orders: [early, greed.into()], switch: turns * 2 / 3 };
            let mut best = (plan.mean(game, HEATS[2].0), plan);
            loop {
                match winner(game, best.1.neighbours(&all, turns)) {
                    better if better.0 > best.0 => best = better,
                    _ => return best,
                }
            }
        };
        let [one, other] = [greed.into(), all.iter().rev().cloned().collect()].map(climb);
        if one.0 >= other.0 { one.1 } else { other.1 }
    }

    pub fn swing(&self, board: &Board) -> Option<usize> {
        let order = &self.orders[usize::from(board.turn > self.switch)];
        let wanted = board.up().filter_map(|(hole, mole)| {
            let place = order.iter().position(|kind| kind == mole.kind.name())?;
            Some((place, Reverse(mole.points), mole.hit_points, mole.turns_left, hole))
        });
        wanted.min().map(|(.., hole)| hole)
    }

    fn mean(&self, game: &Game, games: u64) -> f64 {
        Simulation::new(game).games(games).seed(2).run(self).unwrap().mean_points()
    }

    /// Each plan that differs by the place of one kind, early, late or in both, or by its switch.
    fn neighbours(&self, kinds: &[String], turns: u64) -> Vec<Self> {
        let mut plans = Vec::new();
        for kind in kinds {
            for place in (0..kinds.len()).map(Some).chain([None]) {
                for phases in [0..2, 0..1, 1..2] {
                    let mut plan = self.clone();
                    for order in &mut plan.orders[phases] {
                        order.retain(|other| other != kind);
                        if let Some(place) = place {
                            order.insert(place.min(order.len()), kind.clone());
                        }
                    }
                    plans.extend((plan != *self && !plans.contains(&plan)).then_some(plan));
                }
            }
        }
        plans.extend((1..8).map(|eighths| Self { switch: turns * eighths / 8, ..self.clone() }));
        plans
    }
}

/// The best of `plans`, with its mean.
fn winner(game: &Game, plans: Vec<SimplePlan>) -> (f64, SimplePlan) {
    let mut field = Vec::from_iter(plans.into_iter().map(|plan| (0.0, plan)));
    for (games, survivors) in HEATS {
        field.iter_mut().for_each(|(mean, plan)| *mean = plan.mean(game, games));
        field.sort_by(|a, b| b.0.total_cmp(&a.0));
        field.truncate(survivors);
    }
    field.swap_remove(0)
}

/// Every kind that random play brings to light.
fn kinds_seen(game: &Game) -> Vec<Kind> {
    let (mut kinds, mut rng) = (Vec::<Kind>::new(), ChaCha8Rng::seed_from_u64(0));
    for seed in 0..100 {
        let mut model = game.start(ChaCha8Rng::seed_from_u64(seed)).unwrap();
        while !model.is_game_over() {
            model.start_turn().unwrap();
            let board = model.board();
            for (_, mole) in board.up() {
                let is_new = kinds.iter().all(|kind| kind.name() != mole.kind.name());
                kinds.extend(is_new.then(|| mole.kind.clone()));
            }
            let holes = Vec::from_iter(board.up().map(|(hole, _)| hole));
            if !holes.is_empty() {
                model.process_hit(holes[rng.random_range(0..holes.len())]).unwrap();
            }
            model.finish_turn().unwrap();
        }
    }
    kinds
}
