//! Working previews out on another thread, so that the screen never waits for them.

use std::sync::{Arc, Mutex, PoisonError};

use super::{Preview, Previews};
use crate::{
    Game, ModelError, WhacAMoleModel,
    game::{Move, Seed},
    model::Saved,
    threads::IsWanted,
};

/// Makes the jobs of one game. The jobs share one spare model, since a model is slow to build.
#[derive(Clone)]
pub struct Previewer {
    game: Game,
    spare: Arc<Mutex<Option<WhacAMoleModel>>>,
}

/// A position whose moves any thread can preview.
#[derive(Clone)]
pub struct PreviewJob {
    previewer: Previewer,
    position: Saved,
}

impl Previewer {
    pub fn new(game: &Game) -> Self {
        Self { game: game.clone(), spare: Arc::default() }
    }

    /// A job for the position of `model`, which has to be of this game and to await a move.
    pub fn at(&self, model: &WhacAMoleModel) -> PreviewJob {
        PreviewJob { previewer: self.clone(), position: model.save() }
    }
}

impl PreviewJob {
    /// See [`Preview::of_board`].
    pub fn board(&self, aimed: Move, is_wanted: IsWanted) -> Previews {
        self.on_spare(|model| Ok(Preview::of_board(model, aimed, is_wanted))).unwrap_or_default()
    }

    /// See [`Preview::of`].
    pub fn one(&self, swing: Move) -> Result<Preview, ModelError> {
        self.on_spare(|model| Preview::of(model, swing))
    }

    fn on_spare<T>(
        &self,
        work: impl FnOnce(&WhacAMoleModel) -> Result<T, ModelError>,
    ) -> Result<T, ModelError> {
        let Previewer { game, spare } = &self.previewer;
        let mut spare = spare.lock().unwrap_or_else(PoisonError::into_inner);
        // The model is taken out of its slot, so that work that panics halfway leaves no broken
        // model behind.
        let mut model = spare.take().map_or_else(|| game.start(Seed(0).rng()), Ok)?;
        model.restore(&self.position);
        let result = work(&model);
        *spare = Some(model);
        result
    }
}
