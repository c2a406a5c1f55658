//! Random puzzles at the player's own level.

use super::{Destination, PlayError, Played, Session, Store};
use crate::{
    coach::{NoPuzzle, RandomPuzzle},
    game::{Level, Puzzle, Seed},
    recording::{Origin, SeedSource},
    threads::IsWanted,
};

impl Store {
    /// A new puzzle at the level that the recordings give.
    ///
    /// A puzzle that is `under_way` counts as solved, with no more hints than it has had so far. So
    /// the next puzzle can be made while the player is still thinking.
    pub fn next_puzzle(
        &self,
        under_way: Option<&Played>,
        is_wanted: IsWanted,
    ) -> Result<RandomPuzzle, NoPuzzle> {
        let index = self.index(is_wanted);
        let coming = under_way.and_then(|Played { setting, had_hints, .. }| {
            let game = setting.game.definition()?;
            let level = game.puzzle.and_then(Puzzle::level)?;
            index.best(&game.rules_key()).is_none().then_some((level, *had_hints))
        });
        let level = Level::earned(index.random_solutions().chain(coming));
        RandomPuzzle::compose(level, Seed::draw(), &self.catalogue, is_wanted)
    }
}

impl Session {
    /// Plays a random puzzle whose seed was drawn.
    pub fn of_puzzle(puzzle: &RandomPuzzle, destination: Destination) -> Result<Self, PlayError> {
        let origin = Origin { seed: puzzle.seed, source: SeedSource::Drawn, daily: None };
        Self::new(&puzzle.definition.clone().into(), origin, destination)
    }
}
