//! The position of a game as a bot sees it, and the questions that the coach asks about it.

use std::{cmp::Reverse, fmt};

use crate::{Board, Kind, ModelError, Outcome, WhacAMoleModel, game::Move};

/// A game that awaits a move, as a player knows it.
pub struct Position<'a> {
    pub(super) model: &'a WhacAMoleModel,
    pub(super) board: Board,
    /// The moves that led here.
    pub(super) played: &'a [Move],
}

impl<'a> Position<'a> {
    pub(super) fn new(model: &'a WhacAMoleModel, played: &'a [Move]) -> Self {
        Self { model, board: model.board(), played }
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

    /// The moves that may have different effects, with waiting first.
    pub(super) fn moves(&self) -> Vec<Move> {
        self.board.moves().collect()
    }

    /// The empty holes at which a swing is not the same as waiting.
    pub(super) fn misses(&self) -> impl Iterator<Item = usize> {
        self.board.moves().flatten().filter(|&hole| self.board.holes[hole].is_none())
    }

    /// The entry of [`moves`](Self::moves) that has the same effect as `swing`. A swing that
    /// nothing answers is a wait.
    pub(super) fn as_move(&self, swing: Move) -> Move {
        swing.filter(|_| self.moves().contains(&swing))
    }

    /// The kind of the mole that is up in the hole of `swing`.
    pub(super) fn kind_at(&self, swing: Move) -> Option<&Kind> {
        Some(&self.board.holes.get(swing?)?.as_ref()?.kind)
    }

    /// Whether a swing at `hole` is sure to leave the board looking as a wait would.
    pub(super) fn is_in_vain(&self, hole: usize) -> Result<bool, ModelError> {
        let outcomes = self.what_if(Some(hole))?;
        if outcomes.iter().any(|one| one.swing_hurt || !one.swing_is_certain) {
            return Ok(false);
        }
        let waiting = self.what_if(None)?;
        let is_same = |(one, other): (&Outcome, &Outcome)| {
            one.chance == other.chance && one.board.looks_like(&other.board)
        };
        Ok(outcomes.len() == waiting.len() && outcomes.iter().zip(&waiting).all(is_same))
    }

    /// What `swing` gains by the end of this turn. It comes from the same what-if as the move's
    /// preview.
    pub(super) fn first_effects(&self, swing: Move) -> Result<FirstEffects, ModelError> {
        let outcomes = self.what_if(swing)?;
        let gain = |is_certain: fn(&Outcome) -> bool, figure: &dyn Fn(&Outcome) -> i64| Gain {
            mean: outcomes.iter().map(|outcome| outcome.chance * figure(outcome) as f64).sum(),
            certain: Some(figure(&outcomes[0])).filter(|&first| {
                outcomes.iter().all(|one| (one.is_exact || is_certain(one)) && figure(one) == first)
            }),
            is_exact: outcomes.iter().all(|one| one.is_exact || is_certain(one)),
            may_be_some: outcomes.iter().any(|outcome| figure(outcome) != 0),
        };
        let done = |board: &Board| board.progress.map_or(0, |progress| progress.done);
        let gained = |outcome: &Outcome| outcome.board.points.saturating_sub(self.board.points);
        Ok(FirstEffects {
            swing: gain(|one| one.swing_is_certain, &|one| one.swing_points),
            turn_end: gain(|one| one.swing_is_certain && one.end_is_certain, &|one| {
                gained(one).saturating_sub(one.swing_points)
            }),
            progress: gain(|one| one.swing_is_certain && one.end_is_certain, &|one| {
                done(&one.board).saturating_sub(done(&self.board))
            }),
        })
    }

    /// Whether a greedy player might choose `swing`, in whichever way that player breaks a tie
    /// between moles of equal worth.
    pub(super) fn may_be_greedy(&self, swing: Move) -> bool {
        let worth = |swing: Move| Some(self.board.holes[swing?].as_ref()?.points);
        match self.obvious_move() {
            None => swing.is_none(),
            obvious => worth(swing) == worth(obvious),
        }
    }

    /// The greedy move: the mole with the most points, if that is above 0, and otherwise a wait. A
    /// tie goes to the mole with the fewest turns left, and then to the lowest hole.
    pub(super) fn obvious_move(&self) -> Move {
        let worth_it = self.board.up().filter(|(_, mole)| mole.points > 0 && !mole.is_knocked_out);
        let best = worth_it.min_by_key(|(_, mole)| (Reverse(mole.points), mole.turns_left));
        best.map(|(hole, _)| hole)
    }
}

/// What a move gains in its own turn.
pub struct FirstEffects {
    /// The points of the swing itself.
    pub swing: Gain,
    /// The points that come as the turn ends.
    pub turn_end: Gain,
    /// How much nearer the whole turn brings the target.
    pub progress: Gain,
}

#[derive(Clone, Copy)]
pub struct Gain {
    pub mean: f64,
    /// The gain itself, if every outcome is known to have the same one.
    pub certain: Option<i64>,
    /// Whether the mean comes from exact chances, and not from samples.
    pub is_exact: bool,
    /// Whether any outcome that was seen has a gain or a loss.
    pub may_be_some: bool,
}

impl FirstEffects {
    /// The mean points of the whole turn.
    pub fn total(&self) -> f64 {
        self.swing.mean + self.turn_end.mean
    }
}

impl fmt::Debug for Position<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Position").field(&self.board).finish()
    }
}
