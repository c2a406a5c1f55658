//! What a bot has to go by.

use std::{cmp::Reverse, fmt};

use crate::{Board, ModelError, Outcome, WhacAMoleModel, game::Move};

/// A game that awaits a move, as a player knows it.
pub struct Position<'a> {
    pub(super) model: &'a WhacAMoleModel,
    pub(super) board: Board,
    /// The moves that led here.
    pub(super) moves: &'a [Move],
}

impl<'a> Position<'a> {
    pub(super) fn new(model: &'a WhacAMoleModel, moves: &'a [Move]) -> Self {
        Self { model, board: model.board(), moves }
    }

    /// What can be seen.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// See [`WhacAMoleModel::what_if`].
    ///
    /// # Errors
    /// If `swing` is outside the ring, or might set off an endless chain.
    pub fn what_if(&self, swing: Option<usize>) -> Result<Vec<Outcome>, ModelError> {
        self.model.what_if(swing)
    }

    /// Most points if positive, then fewest turns left, then lowest hole. Otherwise it waits.
    pub(super) fn obvious_move(&self) -> Move {
        let worth_it = self.board.up().filter(|(_, mole)| mole.points > 0 && !mole.is_knocked_out);
        let best = worth_it.min_by_key(|(_, mole)| (Reverse(mole.points), mole.turns_left));
        best.map(|(hole, _)| hole)
    }
}

impl fmt::Debug for Position<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Position").field(&self.board).finish()
    }
}
