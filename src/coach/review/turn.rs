//! The verdict on one move.

use serde::Serialize;

use super::accuracy;
use crate::{
    Kind, ModelError,
    coach::{comparison::Comparison, explain, position::Position, strategy::Strategy},
    game::{Move, Unit},
};

/// A cost under this rounds to nothing, and is not worth a player's attention.
pub const NEGLIGIBLE: f64 = 0.005;
/// A delay of less than this many turns rounds to nothing.
const NEGLIGIBLE_DELAY: f64 = 0.05;
/// A move is tested by rollouts if its estimated cost is this many standard errors above 0.
const SUSPECT: f64 = 0.4;

#[derive(Clone, Debug, Serialize)]
pub struct ReviewedTurn {
    pub turn: u64,
    pub played: Move,
    /// The move played, unless another is surely better.
    pub best: Move,
    /// The best move's expected result, less that of the move played.
    pub cost: f64,
    /// What makes the coach's move better, in the words of a hint.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub why: Option<String>,
    /// With `why`, where chance plays no part: the best moves from this turn to the end.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub line: Vec<Move>,
    /// Whether the cost is worth a mention.
    #[serde(skip)]
    pub is_mistake: bool,
    /// Whether the cost is at least half of what a turn is worth.
    #[serde(skip)]
    pub is_blunder: bool,
    /// Whether the race may never be won after this move. Such a move has no figure for its cost.
    #[serde(skip)]
    pub strands: bool,
    /// The turns by which the move puts off a win, without making the win less likely.
    #[serde(skip_serializing_if = "is_zero")]
    pub delay: f64,
    /// The kind that the played move swung at, and the kind that the coach's move swings at.
    #[serde(skip)]
    pub kinds: [Option<Kind>; 2],
    #[serde(skip)]
    coach_move: Move,
    #[serde(skip)]
    pub(super) is_proven: bool,
    /// Whether the played move differs from the coach's.
    #[serde(skip)]
    pub(super) differs: bool,
    /// Whether the played move is rated far enough below the coach's to be tested by rollouts.
    #[serde(skip)]
    pub(super) is_suspect: bool,
    /// The result of the coach's move, if a proof or rollouts have shown it.
    #[serde(skip)]
    pub(super) best_result: Option<f64>,
    /// The mean [loss](Self::loss) of a swing at a random hole.
    #[serde(skip)]
    pub(super) random_loss: f64,
}

impl ReviewedTurn {
    pub(super) fn rated(
        strategy: &Strategy,
        position: &Position,
        played: Move,
    ) -> Result<Self, ModelError> {
        let (unit, as_move) = (strategy.game.unit(), position.as_move(played));
        let ratings = strategy.rate(position, Some(as_move))?;
        let comparison = Comparison::of_played(unit, &ratings, as_move);
        let (Comparison { lead, sooner, .. }, coach_move) = (&comparison, ratings.best().swing);
        // When a win is almost sure, even the smallest lead may stand for a win that comes sooner.
        let suspect = if unit == Unit::Wins { 0.0 } else { SUSPECT };
        let mut turn = Self {
            turn: position.board.turn,
            played,
            best: played,
            cost: 0.0,
            why: None,
            line: Vec::new(),
            is_mistake: false,
            is_blunder: false,
            strands: false,
            delay: 0.0,
            kinds: [played, coach_move].map(|swing| position.kind_at(swing).cloned()),
            coach_move,
            is_proven: ratings.are_proven(),
            differs: coach_move != as_move,
            is_suspect: lead.is_above_zero_by(suspect)
                || sooner.is_above_zero_by(SUSPECT)
                || comparison.strands_rival(),
            best_result: None,
            random_loss: accuracy::random_loss(unit, position, &ratings),
        };
        turn.judge(&comparison);
        Ok(turn)
    }

    /// Judges the move again by a `comparison` that has had its rollouts, and puts any fault into
    /// words.
    pub(super) fn explain(
        &mut self,
        strategy: &Strategy,
        position: &Position,
        comparison: &Comparison,
    ) -> Result<(), ModelError> {
        self.judge(comparison);
        if self.loss() > 0.0 {
            self.why = Some(explain::compared(position, comparison)?);
            self.line = strategy.best_line(position);
        }
        Ok(())
    }

    /// Sets the move's cost and delay. A loss counts against the move only if it is statistically
    /// sure.
    fn judge(&mut self, comparison: &Comparison) {
        let Comparison { lead, sooner, moves: [best, _], .. } = comparison;
        self.cost = if lead.is_surely_positive() { lead.mean } else { 0.0 };
        let is_slower = sooner.is_surely_positive() && sooner.mean >= NEGLIGIBLE_DELAY;
        self.delay = if self.cost == 0.0 && is_slower { sooner.mean } else { 0.0 };
        self.strands = comparison.strands_rival();
        let is_known = comparison.is_proven || comparison.rollouts.results().is_some();
        self.best_result = is_known.then_some(best.result);
    }

    /// Replaces the cost. If that changes the cost, the explanation is dropped, since it quotes the
    /// old figure.
    pub(super) fn recost(&mut self, cost: f64) {
        if std::mem::replace(&mut self.cost, cost) != cost {
            (self.why, self.line) = Default::default();
        }
    }

    pub(super) fn grade(&mut self, turn_worth: f64) {
        self.best = if self.cost > 0.0 || self.strands { self.coach_move } else { self.played };
        self.is_mistake = self.cost >= NEGLIGIBLE || self.strands;
        self.is_blunder = self.is_mistake && (self.cost >= turn_worth / 2.0 || self.strands);
    }

    /// The cost, the delay and any stranding of this move as one figure.
    pub(super) fn loss(&self) -> f64 {
        accuracy::loss(self.cost, self.delay, self.strands)
    }
}

pub fn is_zero(figure: &f64) -> bool {
    *figure == 0.0
}
