//! Where new plans come from: a stock of first ideas, and small changes to a good one.

use rand::seq::{IndexedRandom, SliceRandom};

use super::{Horizon, Order, Plan, Priority, SPARED, USUAL};
use crate::{ChaCha8Rng, Kind, RngExt};

/// A rank that is ahead of the usual one.
const FIRST: Priority = 2;
/// The ranks that a change draws from. There is room for three kinds in order ahead of the usual
/// ones, and for one behind them.
const PRIORITIES: [Priority; 8] = [SPARED, SPARED, -1, USUAL, USUAL, 1, FIRST, 3];

impl Horizon {
    /// The greedy plan and others, `count` in total, that are as different from each other as
    /// possible.
    pub(super) fn first_ideas(&self, count: usize, rng: &mut ChaCha8Rng) -> Vec<Plan> {
        let order = |rank, kinds: &mut dyn Iterator<Item = &Kind>| Order {
            kinds: kinds.map(|kind| (kind.name().into(), rank)).collect(),
            miss: USUAL,
        };
        let missing = self.misses_matter.then(|| Order { miss: FIRST, ..Order::default() });
        let mut orders = Vec::from_iter(missing);
        // What looks worthless may be an investment, and that may take several kinds in a row.
        orders.extend([
            order(FIRST, &mut self.kinds.iter().filter(|kind| kind.points() <= 0)),
            order(FIRST, &mut self.kinds.iter().filter(|kind| kind.points() <= 1)),
            order(SPARED, &mut self.kinds.iter()),
        ]);
        let mut singles = Vec::new();
        for kind in self.kinds.sample(rng, count) {
            singles.extend([FIRST, SPARED].map(|rank| order(rank, &mut [kind].into_iter())));
        }
        singles.shuffle(rng);
        orders.extend(singles);

        let mut ideas = vec![Plan::default()];
        for early in orders {
            let for_good =
                Plan { early: early.clone(), late: early.clone(), switch: self.turns / 2 };
            ideas.extend([Plan { late: Order::default(), ..for_good.clone() }, for_good]);
        }
        ideas.dedup();
        ideas.truncate((count * 3 / 4).max(2));
        ideas.resize_with(count, || self.random_plan(rng));
        ideas
    }

    fn random_plan(&self, rng: &mut ChaCha8Rng) -> Plan {
        let mut early = Order::default();
        for kind in &self.kinds {
            early.set(Some(kind), random_priority(rng));
        }
        let late = if rng.random_bool(0.5) { early.clone() } else { Order::default() };
        Plan { early, late, switch: rng.random_range(self.turns / 3..=self.turns) }
    }

    /// A copy of `plan` with a random change or two.
    pub fn varied(&self, plan: &Plan, rng: &mut ChaCha8Rng) -> Plan {
        let mut varied = plan.clone();
        while varied == *plan || rng.random_bool(0.3) {
            let has_switch = varied.early != varied.late;
            if has_switch && rng.random_bool(0.25) {
                let step = rng.random_range(1..=(self.turns / 5).max(1));
                let moved = [varied.switch.saturating_sub(step), varied.switch + step];
                varied.switch = moved[rng.random_range(0..2)].min(self.turns);
                continue;
            }
            // One past the last kind stands for a miss.
            let swings = self.kinds.len() + usize::from(self.misses_matter);
            let (kind, rank) = (self.kinds.get(rng.random_range(0..swings)), random_priority(rng));
            let (early, late) =
                [(true, true), (true, false), (false, true)][rng.random_range(0..3)];
            if early {
                varied.early.set(kind, rank);
            }
            if late {
                varied.late.set(kind, rank);
            }
            if !has_switch {
                varied.switch = rng.random_range(self.turns / 4..=self.turns * 9 / 10);
            }
        }
        varied
    }
}

impl Order {
    /// Sets the rank of `kind`, or of a swing at an empty hole if there is no `kind`.
    fn set(&mut self, kind: Option<&Kind>, rank: Priority) {
        match kind {
            None => self.miss = rank,
            Some(kind) if rank == USUAL => _ = self.kinds.remove(kind.name()),
            Some(kind) => _ = self.kinds.insert(kind.name().into(), rank),
        }
    }
}

fn random_priority(rng: &mut ChaCha8Rng) -> Priority {
    *PRIORITIES.choose(rng).expect("there are ranks")
}
