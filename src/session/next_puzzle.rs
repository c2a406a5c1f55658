//! Random puzzles at the player's own level.

use super::{Destination, PlayError, Played, Session, Store};
use crate::{
    coach::{NoPuzzle, RandomPuzzle},
    game::{Level, Puzzle, Seed},
    recording::{Origin, SeedSource},
    threads::IsWanted,
};

/// The work of making the puzzle that suits the player, which any thread can do.
pub struct NextPuzzle {
    seed: Seed,
    /// The puzzle that is being played, whose solution the recordings may not have yet.
    under_way: Option<Played>,
}

impl NextPuzzle {
    pub fn new(seed: Seed) -> Self {
        Self { seed, under_way: None }
    }

    /// The one to follow `played`, if that is solved with no more hints than it has had so far. So
    /// it can be made while the player thinks.
    pub fn after(played: &Played, seed: Seed) -> Self {
        Self { seed, under_way: Some(played.clone()) }
    }

    pub fn make(&self, store: &Store, is_wanted: IsWanted) -> Result<RandomPuzzle, NoPuzzle> {
        let index = store.index(is_wanted);
        let coming = self.under_way.as_ref().and_then(|Played { setting, had_hints, .. }| {
            let game = setting.game.definition()?;
            let level = game.puzzle.and_then(Puzzle::level)?;
            index.best(&game.rules_key()).is_none().then_some((level, *had_hints))
        });
        let level = Level::earned(index.random_solutions().chain(coming));
        RandomPuzzle::compose(level, self.seed, &store.catalogue, is_wanted)
    }
}

impl Session {
    /// Plays a random puzzle whose seed was drawn.
    pub fn of_puzzle(puzzle: &RandomPuzzle, destination: Destination) -> Result<Self, PlayError> {
        let origin = Origin { seed: puzzle.seed, source: SeedSource::Drawn, daily: None };
        Self::new(&puzzle.definition.clone().into(), origin, destination)
    }
}
