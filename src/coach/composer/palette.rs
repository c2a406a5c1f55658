//! A few kinds, and random boards that are made of them.

use rand::seq::IndexedRandom;

use super::{
    draft::{Draft, Starter},
    recipe::Recipe,
};
use crate::{ChaCha8Rng, Kind, RngExt};

/// The kinds of a palette beyond those that a board may have. They stand in for any that prove to
/// have chance in them, or nothing to do. With many more, every board would drift toward the few
/// kinds that make a puzzle most easily.
const SPARE_KINDS: usize = 4;

pub struct Palette {
    kinds: Vec<Kind>,
    recipe: Recipe,
}

impl Palette {
    pub fn draw(all: &[Kind], recipe: Recipe, rng: &mut ChaCha8Rng) -> Self {
        Self { kinds: all.sample(rng, recipe.kinds + SPARE_KINDS).cloned().collect(), recipe }
    }

    pub fn board(&self, rng: &mut ChaCha8Rng) -> Draft {
        let Recipe { turns, moles, kinds, .. } = self.recipe;
        let kinds = self.kinds[..kinds].iter().cycle().take(moles);
        let holes = kinds.map(|kind| Some(self.starter(kind, rng))).collect();
        Draft { holes, turns, goal: None, plain_kind: None }
    }

    /// `draft` with one thing changed, most likely at the hole of a mole that does not matter.
    pub fn change(&self, draft: &Draft, idle_hole: Option<usize>, rng: &mut ChaCha8Rng) -> Draft {
        let any_hole = |rng: &mut ChaCha8Rng| rng.random_range(0..draft.holes.len());
        let hole = idle_hole.filter(|_| rng.random_ratio(2, 3)).unwrap_or_else(|| any_hole(rng));
        loop {
            let mut changed = Draft { goal: None, ..draft.clone() };
            match (rng.random_range(0..4), &mut changed.holes[hole]) {
                (0, _) => changed.holes.swap(hole, any_hole(rng)),
                (1, Some(mole)) => mole.turns_left = rng.random_range(1..=self.recipe.turns),
                (_, mole) => *mole = self.kinds.choose(rng).map(|kind| self.starter(kind, rng)),
            }
            if changed.kinds().len() <= self.recipe.kinds && changed.holes != draft.holes {
                return changed;
            }
        }
    }

    fn starter(&self, kind: &Kind, rng: &mut ChaCha8Rng) -> Starter {
        // Most stay longer than their kind does, or the last turns would have nothing to decide.
        let turns_left = match rng.random_ratio(1, 5) {
            true => kind.active_turns(),
            false => rng.random_range(self.recipe.turns.div_ceil(3)..=self.recipe.turns),
        };
        Starter { kind: kind.clone(), turns_left }
    }
}
