//! Games: their definitions, built in or from a file, and what a player sees and does in one.

mod advice;
mod board;
pub mod built_in;
mod catalogue;
mod definition;
pub mod file;
mod nesting;
mod node;
mod reach;
mod read;

use rand::SeedableRng;

use crate::{ChaCha8Rng, ModelError, WhacAMoleModel};
pub use {
    board::{Board, KindSummary, Seen, intricacy},
    catalogue::{Catalogue, Params},
    definition::{Definition, End, LIMIT},
    read::LOOK_COLUMNS,
};

/// The number that decides all of a game's luck.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Seed(pub u64);

impl Seed {
    /// A new seed, short enough to read out.
    pub fn draw() -> Self {
        use std::hash::{BuildHasher, RandomState};
        // The standard library seeds this from the system, and it can't fail.
        Self(RandomState::new().hash_one(()) % 1_000_000)
    }

    pub fn rng(self) -> ChaCha8Rng {
        ChaCha8Rng::seed_from_u64(self.0)
    }
}

impl std::fmt::Display for Seed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

/// What a player does with a turn: a hole, or `None` to wait.
pub type Move = Option<usize>;

/// Plays one whole turn that nobody watches.
pub fn play_turn(model: &mut WhacAMoleModel, swing: Move) -> Result<(), ModelError> {
    model.start_turn()?;
    swing.map_or(Ok(()), |hole| model.process_hit(hole))?;
    model.finish_turn()
}

/// The built-in game named `source`, or else the game whose file has that text.
#[cfg(test)]
pub fn for_test(source: &str) -> Definition {
    let catalogue = Catalogue::default();
    let own = || file::parse("Test".as_ref(), source.as_bytes(), &catalogue);
    built_in::find(source).map_or_else(own, |game| game.load(&catalogue)).unwrap()
}

/// Something that can be played any number of times.
pub enum Game {
    Defined(Definition),
    /// Made by another crate, perhaps with its own plan and end. It can't be stored or solved.
    Coded {
        name: String,
        make: Box<MakeModel>,
    },
}

type MakeModel = dyn Fn(ChaCha8Rng) -> Result<WhacAMoleModel, ModelError> + Send + Sync;

impl Game {
    pub fn name(&self) -> &str {
        match self {
            Self::Defined(definition) => &definition.name,
            Self::Coded { name, .. } => name,
        }
    }

    pub fn definition(&self) -> Option<&Definition> {
        match self {
            Self::Defined(definition) => Some(definition),
            Self::Coded { .. } => None,
        }
    }

    pub fn start(&self, seed: Seed) -> Result<WhacAMoleModel, ModelError> {
        match self {
            Self::Defined(definition) => definition.start(seed.rng()),
            Self::Coded { make, .. } => make(seed.rng()),
        }
    }
}

/// Starts one game after another, on one `World` where that is safe.
pub struct Dealer {
    definition: Definition,
    /// Another crate's behaviour might remember the game before, so it gets a new `World`.
    reuses: bool,
    model: Option<WhacAMoleModel>,
}

impl Dealer {
    pub fn new(definition: &Definition) -> Self {
        let reuses = definition.has_only_built_in_behaviours();
        Self { definition: definition.unshared(), reuses, model: None }
    }

    pub fn deal(&mut self, rng: ChaCha8Rng) -> Result<&mut WhacAMoleModel, ModelError> {
        let model = match self.model.take() {
            Some(mut model) if self.reuses => {
                model.restart(rng);
                model
            }
            _ => self.definition.start(rng)?,
        };
        Ok(self.model.insert(model))
    }
}
