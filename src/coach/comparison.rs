//! How one move compares with another: by a proof, or by the learner's estimate and rollouts that
//! test it.

use super::{
    budget::Budget,
    estimate::Estimate,
    lanes::Lanes,
    position::Position,
    ratings::{Rating, Ratings},
    rollouts::Rollouts,
    strategy::Strategy,
};
use crate::{
    ModelError,
    game::{Move, Unit},
};

/// The rollouts end early once the lead is this many standard errors above 0.
const CLEAR: f64 = 4.0;

pub struct Comparison {
    pub unit: Unit,
    pub is_proven: bool,
    /// The proposed move, and then its rival. After rollouts, each has the mean result of its
    /// rollouts.
    pub moves: [Rating; 2],
    /// By how much the proposed move's result is better. It is 0 where a race might never end.
    pub lead: Estimate,
    /// By how many turns the proposed move wins sooner, where both moves win within the turn limit.
    pub sooner: Estimate,
    pub rollouts: Rollouts,
}

impl Comparison {
    /// Compares two moves by their `ratings` alone, with no rollouts.
    pub fn rated(unit: Unit, ratings: &Ratings, moves: [Rating; 2]) -> Self {
        let [one, other] = moves;
        let sooner = one.win_turn.zip(other.win_turn).filter(|_| unit == Unit::Wins);
        let sooner =
            sooner.map_or(Estimate::default(), |(one, other)| ratings.with_error(other - one));
        let lead = ratings.lead(one, other);
        let lead = if lead.mean.is_finite() { lead } else { Estimate::default() };
        Self {
            unit,
            is_proven: ratings.are_proven(),
            moves,
            lead,
            sooner,
            rollouts: Rollouts::default(),
        }
    }

    /// Compares the best move of the `ratings` with the move that was `played`. If the played move
    /// has no rating, the best move is compared with itself.
    pub fn of_played(unit: Unit, ratings: &Ratings, played: Move) -> Self {
        let best = ratings.best();
        Self::rated(unit, ratings, [best, ratings.get(played).unwrap_or(best)])
    }

    /// The same comparison, with the rival as the proposed move.
    pub fn reversed(self) -> Self {
        let ([one, other], rollouts) = (self.moves, self.rollouts.reversed());
        let (lead, sooner) = (self.lead.negated(), self.sooner.negated());
        Self { moves: [other, one], lead, sooner, rollouts, ..self }
    }

    /// Refines the comparison with rollouts. A proven comparison keeps its figures, and uses
    /// rollouts only to find which kind or perk its lead in points comes from.
    pub fn with_rollouts(
        mut self,
        strategy: &Strategy,
        position: &Position,
        lanes: &Lanes,
        budget: &mut Budget,
    ) -> Result<Self, ModelError> {
        let swings = self.moves.map(|rating| rating.swing);
        let needs_source = self.unit == Unit::Points && self.pays_later(position)?;
        if self.is_proven && !needs_source {
            return Ok(self);
        }
        let is_enough = |rollouts: &Rollouts| match rollouts.lead() {
            _ if self.is_proven => rollouts.main_source().is_some(),
            Some(lead) => {
                let lead = lead.joined(self.lead);
                let is_explained = !needs_source || rollouts.main_source().is_some();
                lead.is_above_zero_by(CLEAR) && is_explained
                    || lead.is_surely_negative()
                    || lead.error() == 0.0
            }
            None => true,
        };
        self.rollouts = Rollouts::play(strategy, position, swings, lanes, budget, is_enough)?;
        if self.is_proven {
            return Ok(self);
        }
        if let Some((lead, results)) = self.rollouts.lead().zip(self.rollouts.results()) {
            self.lead = lead.joined(self.lead);
            self.sooner =
                self.rollouts.sooner().filter(|_| self.unit == Unit::Wins).unwrap_or_default();
            self.moves = [0, 1].map(|side| Rating::new(swings[side], results[side]));
        } else if self.rollouts.given_up() != [0.0; 2] {
            self.lead = Estimate::default();
        }
        Ok(self)
    }

    /// Whether the proposed move surely has the better result.
    pub fn is_ahead(&self) -> bool {
        self.lead.is_surely_positive() || self.strands_rival()
    }

    /// Whether the rival strands the player: a race can be won after the proposed move, but perhaps
    /// never after the rival.
    pub fn strands_rival(&self) -> bool {
        let [one, other] = self.moves.map(|rating| rating.result.is_finite());
        one && !other || self.rollouts.strands_second()
    }

    /// Whether the rival turned out surely the better.
    pub fn is_behind(&self) -> bool {
        self.lead.is_surely_negative() || self.lead.mean <= 0.0 && self.sooner.is_surely_negative()
    }

    /// Whether most of the lead is still to come after this turn.
    fn pays_later(&self, position: &Position) -> Result<bool, ModelError> {
        let [one, other] = self.moves.map(|rating| position.first_effects(rating.swing));
        Ok(self.lead.mean > 0.0 && one?.total() - other?.total() < self.lead.mean / 2.0)
    }
}
