//! Plays many games on all cores. The results and the work counted are the same on any number of
//! cores.

use std::{
    num::NonZeroUsize,
    sync::{Mutex, PoisonError},
};

use super::budget::Budget;
use crate::{Game, ModelError, game::Pool, threads};

const LANES: NonZeroUsize = NonZeroUsize::new(4).unwrap();

/// The games are dealt out to a fixed number of lanes. Each lane has its own `World` and its own
/// part of the budget, so it makes no difference which thread runs a lane, or when.
pub struct Lanes(Vec<Mutex<Pool>>);

impl Lanes {
    pub fn new(game: &Game) -> Self {
        Self((0..LANES.get()).map(|_| Pool::new(game).into()).collect())
    }

    /// The results of `play` for the numbers `0..count`, in order. A game is left out if the work
    /// runs out before it starts, or if `play` has no result for it.
    pub fn play<T: Send>(
        &self,
        count: u64,
        budget: &mut Budget,
        play: impl Fn(u64, &mut Pool, &mut Budget) -> Result<Option<T>, ModelError> + Sync,
    ) -> Result<Vec<T>, ModelError> {
        let run = |lane: u64| {
            let mut pool = self.0[lane as usize].lock().unwrap_or_else(PoisonError::into_inner);
            let numbers = (lane..count).step_by(LANES.get());
            let mut part = budget.part(numbers.size_hint().0 as f64 / count as f64);
            let mut results = Vec::new();
            for number in numbers {
                if part.is_spent() {
                    break;
                }
                results.push((number, play(number, &mut pool, &mut part)));
            }
            (results, part.spent())
        };
        let (in_use, threads) = (count.min(LANES.get() as u64), threads::cores().min(LANES));
        let lanes = threads::share(in_use, threads, |lanes| Vec::from_iter(lanes.map(run)));
        let mut all = Vec::new();
        for (results, spent) in lanes.into_iter().flatten() {
            all.extend(results);
            budget.spend(spent);
        }
        all.sort_by_key(|&(number, _)| number);
        all.into_iter().filter_map(|(_, result)| result.transpose()).collect()
    }
}
