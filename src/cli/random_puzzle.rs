//! The options that choose a `random-puzzle`.

use std::path::Path;

use super::{failure::Failure, source::GameSource, usage::whole};
use crate::{
    Catalogue,
    coach::RandomPuzzle,
    files::built_in::{self, RANDOM_PUZZLE},
    game::{Seed, limits::LADDER_ENTRIES},
    recording::{Folder, Index, Origin, SeedSource},
    threads,
};

/// A seed has to give everybody the same puzzle, so with one the level is not the player's own.
const LEVEL_OF_A_SEED: u8 = 3;

#[derive(clap::Args, Clone, Copy, Default)]
pub struct LevelOption {
    /// A run's level [default: 1], or how hard a random-puzzle is, from 1 to 5 [default: your own
    /// level; 3 with --seed]
    #[arg(long, value_name = "N", value_parser = whole(1..=LADDER_ENTRIES as u8))]
    pub level: Option<u8>,
}

/// For a command that has no other use for a seed.
#[derive(clap::Args)]
pub struct PuzzleOptions {
    /// Which random-puzzle [default: a new one]
    #[arg(long, value_name = "N", value_parser = whole(0..=u64::MAX))]
    seed: Option<u64>,
    #[command(flatten)]
    pub level: LevelOption,
}

impl LevelOption {
    /// The game that is `given`, which is made here if it is a random puzzle.
    pub fn source(
        &self,
        given: &Path,
        origin: Origin,
        catalogue: &Catalogue,
        folder: &Folder,
    ) -> Result<GameSource, Failure> {
        if !built_in::is_random_puzzle(&given.to_string_lossy()) {
            return GameSource::find(given, folder);
        }
        let is_chosen = origin.source == SeedSource::Chosen;
        let level = match self.level.or(is_chosen.then_some(LEVEL_OF_A_SEED)) {
            Some(number) => number.try_into().map_err(Failure::Usage)?,
            None => Index::scan(folder, catalogue, threads::cores(), || true)
                .unwrap_or_default()
                .puzzle_level(),
        };
        let puzzle = RandomPuzzle::compose(level, origin.seed, catalogue, &|| true);
        Ok(GameSource::Random(puzzle.map_err(|error| Failure::Other(error.to_string()))?.into()))
    }
}

impl PuzzleOptions {
    /// See [`LevelOption::source`].
    pub fn source(
        &self,
        given: &Path,
        catalogue: &Catalogue,
        folder: &Folder,
    ) -> Result<GameSource, Failure> {
        if self.seed.is_some() && !built_in::is_random_puzzle(&given.to_string_lossy()) {
            return Err(Failure::Usage(format!(
                "--seed chooses a {RANDOM_PUZZLE}: name that game, or leave it out"
            )));
        }
        self.level.source(given, Origin::new(self.seed.map(Seed)), catalogue, folder)
    }
}
