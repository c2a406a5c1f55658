//! A few kinds, and random boards that are made of them.

use rand::seq::IndexedRandom;

use super::{
    draft::{Draft, Starter},
    requirements::Requirements,
};
use crate::{ChaCha8Rng, Kind, RngExt};

/// A palette has this many kinds more than one board may have. The spare kinds can replace any that
/// turn out to involve chance or to do nothing. With many more, every board would drift toward the
/// few kinds that make a puzzle most easily.
const SPARE_KINDS: usize = 4;

pub struct Palette {
    kinds: Vec<Kind>,
    requirements: Requirements,
}

impl Palette {
    pub fn draw(all: &[Kind], requirements: Requirements, rng: &mut ChaCha8Rng) -> Self {
        Self {
            kinds: all.sample(rng, requirements.kinds + SPARE_KINDS).cloned().collect(),
            requirements,
        }
    }

    pub fn board(&self, rng: &mut ChaCha8Rng) -> Draft {
        let Requirements { turns, moles, kinds, .. } = self.requirements;
        let kinds = self.kinds[..kinds].iter().cycle().take(moles);
        let holes = kinds.map(|kind| Some(self.starter(kind, rng))).collect();
        Draft { holes, turns, goal: None, plain_kind: None }
    }

    /// A copy of `draft` with one thing changed, most likely at `idle_hole`, whose mole does not
    /// matter.
    pub fn change(&self, draft: &Draft, idle_hole: Option<usize>, rng: &mut ChaCha8Rng) -> Draft {
        let any_hole = |rng: &mut ChaCha8Rng| rng.random_range(0..draft.holes.len());
        let hole = idle_hole.filter(|_| rng.random_ratio(2, 3)).unwrap_or_else(|| any_hole(rng));
        loop {
            let mut changed = Draft { goal: None, ..draft.clone() };
            match (rng.random_range(0..4), &mut changed.holes[hole]) {
                (0, _) => changed.holes.swap(hole, any_hole(rng)),
                (1, Some(mole)) => mole.turns_left = rng.random_range(1..=self.requirements.turns),
                (_, mole) => *mole = self.kinds.choose(rng).map(|kind| self.starter(kind, rng)),
            }
            if changed.kinds().len() <= self.requirements.kinds && changed.holes != draft.holes {
                return changed;
            }
        }
    }

    fn starter(&self, kind: &Kind, rng: &mut ChaCha8Rng) -> Starter {
        // Most moles get more turns than their kind has, or the last turns would have nothing to
        // decide.
        let turns_left = match rng.random_ratio(1, 5) {
            true => kind.active_turns(),
            false => {
                rng.random_range(self.requirements.turns.div_ceil(3)..=self.requirements.turns)
            }
        };
        Starter { kind: kind.clone(), turns_left }
    }
}
