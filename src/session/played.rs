//! A game as far as it has been played: all that it takes to go over it again.

use crate::{
    Board, Game, ModelError, WhacAMoleModel,
    coach::{Coach, Review},
    game::Move,
    recording::{Origin, Recording},
    threads::IsWanted,
    view::{Ending, Setting},
};

#[derive(Clone)]
pub struct Played {
    pub setting: Setting,
    pub moves: Vec<Move>,
    pub had_hints: bool,
    /// Set for a daily game that would have counted, had it been saved.
    pub(super) is_unsaved: bool,
    pub coach: Coach,
}

impl Played {
    /// No moves yet, and the model to make them on.
    pub fn start(game: &Game, origin: Origin) -> Result<(Self, WhacAMoleModel), ModelError> {
        let model = game.start(origin.seed.rng())?;
        let kinds = model.kinds().iter().cloned().collect();
        let setting = Setting { game: game.clone(), origin, kinds };
        Ok((
            Self {
                setting,
                moves: Vec::new(),
                had_hints: false,
                is_unsaved: false,
                coach: Coach::new(game),
            },
            model,
        ))
    }

    /// Takes over the moves and hints of `recording`, which is of the same game and seed.
    pub fn with_moves_of(self, recording: &Recording) -> Self {
        Self { moves: recording.moves.clone(), had_hints: recording.hinted, ..self }
    }

    /// `None` for a game that can't be judged.
    pub fn review(&self, is_wanted: IsWanted) -> Option<Review> {
        self.coach.review(self.setting.origin.seed, &self.moves, is_wanted).ok()
    }

    /// Its end at `board`, with no earlier games to compare it with.
    pub fn ending<'a>(&'a self, board: &'a Board, review: Option<&'a Review>) -> Ending<'a> {
        let &Self { ref setting, had_hints, is_unsaved, .. } = self;
        Ending { setting, board, review, had_hints, is_unsaved, best: None, streak: None }
    }
}
