//! A game that can be played any number of times.

use std::{fmt, sync::Arc};

use super::{
    definition::Definition,
    end::{End, Unit},
    puzzle::Puzzle,
    result::{GameResult, Medals},
    seed::Seed,
};
use crate::{Board, ChaCha8Rng, ModelError, Progress, WhacAMoleModel};

/// A game's rules, from which any number of models can be started. It is cheap to clone.
#[derive(Clone)]
pub struct Game(Arc<Making>);

enum Making {
    Defined(Box<Definition>),
    /// A game that another crate makes in code. It may have its own plan and end, so it can't be stored.
    Coded {
        name: String,
        make: Box<MakeModel>,
        progress: Option<Progress>,
    },
}

type MakeModel = dyn Fn(ChaCha8Rng) -> Result<WhacAMoleModel, ModelError> + Send + Sync;

impl Game {
    /// The game's title.
    pub fn name(&self) -> &str {
        match &*self.0 {
            Making::Defined(definition) => &definition.name,
            Making::Coded { name, .. } => name,
        }
    }

    /// A model before its first turn. `ChaCha8Rng::seed_from_u64(N)` gives the game of `--seed N`.
    ///
    /// # Errors
    /// The same errors as [`WhacAMoleModel::new`].
    pub fn start(&self, rng: ChaCha8Rng) -> Result<WhacAMoleModel, ModelError> {
        match &*self.0 {
            Making::Defined(definition) => definition.start(rng),
            Making::Coded { make, .. } => make(rng),
        }
    }

    pub(crate) fn coded(name: String, make: Box<MakeModel>) -> Result<Self, ModelError> {
        let progress = make(Seed(0).rng())?.progress();
        Ok(Self(Making::Coded { name, make, progress }.into()))
    }

    pub(crate) fn definition(&self) -> Option<&Definition> {
        match &*self.0 {
            Making::Defined(definition) => Some(definition),
            Making::Coded { .. } => None,
        }
    }

    pub(crate) fn end(&self) -> Option<End> {
        self.definition().map(|definition| definition.end)
    }

    pub(crate) fn medals(&self) -> Option<Medals> {
        self.definition()?.medals
    }

    pub(crate) fn puzzle(&self) -> Option<Puzzle> {
        self.definition()?.puzzle
    }

    /// Whether moves can be taken back: in a built-in puzzle, or in any game of that shape.
    pub(crate) fn has_undo(&self) -> bool {
        self.definition().is_some_and(|game| {
            let nobody_pops_up = game.pop_ups.is_some_and(|plan| plan.most == 0);
            game.end.unit() == Unit::Wins && game.start.is_some() && nobody_pops_up
        })
    }

    /// A game in code is a race if its end counts anything but turns.
    pub(crate) fn unit(&self) -> Unit {
        match &*self.0 {
            Making::Defined(definition) => definition.end.unit(),
            Making::Coded { progress: Some(progress), .. } if progress.label != Progress::TURN => {
                Unit::Turns
            }
            Making::Coded { .. } => Unit::Points,
        }
    }

    pub(crate) fn turn_limit(&self) -> Option<u64> {
        match &*self.0 {
            Making::Defined(definition) => definition.end.turns.map(u64::from),
            Making::Coded { progress, .. } => {
                progress.filter(|progress| progress.label == Progress::TURN)?.target.try_into().ok()
            }
        }
    }

    pub(crate) fn result(&self, board: &Board) -> GameResult {
        GameResult::of(board, self.end())
    }
}

impl From<Definition> for Game {
    fn from(definition: Definition) -> Self {
        Self(Making::Defined(definition.into()).into())
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Game").field(&self.name()).finish()
    }
}

/// Starts one game after another. It reuses the `World` where it can, since building one is slow.
pub struct Pool {
    game: Game,
    model: Option<WhacAMoleModel>,
}

impl Pool {
    pub fn new(game: &Game) -> Self {
        let game = game.definition().map_or_else(|| game.clone(), |game| game.unshared().into());
        Self { game, model: None }
    }

    pub fn start(&mut self, rng: ChaCha8Rng) -> Result<&mut WhacAMoleModel, ModelError> {
        let model = match self.model.take() {
            // A plan that was written in code might remember the game before.
            Some(mut model) if self.game.definition().is_some() => {
                model.restart(rng);
                model
            }
            _ => self.game.start(rng)?,
        };
        Ok(self.model.insert(model))
    }
}
