//! How one move compares with another: by a proof, or by the learner's guess and a trial of it.

use super::{
    budget::Budget,
    estimate::Estimate,
    lanes::Lanes,
    position::Position,
    ratings::{Rating, Ratings},
    strategy::Strategy,
    trial::Trial,
};
use crate::{
    ModelError,
    game::{Move, Unit},
};

/// A trial ends early once a lead is this many standard errors above 0.
const CLEAR: f64 = 4.0;

pub struct Comparison {
    pub unit: Unit,
    pub is_proven: bool,
    /// The move that is put forward, and its rival. After a trial they have its results.
    pub moves: [Rating; 2],
    /// By how much the first one's result is better. It is 0 where a race might never end.
    pub lead: Estimate,
    /// By how many turns it wins sooner, where both win within a limit.
    pub sooner: Estimate,
    pub trial: Trial,
}

impl Comparison {
    /// By the `ratings` alone.
    pub fn rated(unit: Unit, ratings: &Ratings, moves: [Rating; 2]) -> Self {
        let [one, other] = moves;
        let sooner = one.win_turn.zip(other.win_turn).filter(|_| unit == Unit::Wins);
        let sooner =
            sooner.map_or(Estimate::default(), |(one, other)| ratings.doubted(other - one));
        let lead = ratings.lead(one, other);
        let lead = if lead.mean.is_finite() { lead } else { Estimate::default() };
        Self { unit, is_proven: ratings.are_proven(), moves, lead, sooner, trial: Trial::default() }
    }

    /// The best move of the `ratings` against the one that was `played`, or if that has no rating
    /// against itself.
    pub fn of_played(unit: Unit, ratings: &Ratings, played: Move) -> Self {
        let best = ratings.best();
        Self::rated(unit, ratings, [best, ratings.get(played).unwrap_or(best)])
    }

    /// The rival put forward.
    pub fn reversed(self) -> Self {
        let ([one, other], trial) = (self.moves, self.trial.reversed());
        let (lead, sooner) = (self.lead.negated(), self.sooner.negated());
        Self { moves: [other, one], lead, sooner, trial, ..self }
    }

    /// With what a trial adds. To a proof it adds only where a lead in points comes from.
    pub fn tried(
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
        let is_enough = |trial: &Trial| match trial.lead() {
            _ if self.is_proven => trial.main_source().is_some(),
            Some(lead) => {
                let lead = lead.joined(self.lead);
                let is_explained = !needs_source || trial.main_source().is_some();
                lead.is_above_zero_by(CLEAR) && is_explained
                    || lead.is_surely_negative()
                    || lead.error() == 0.0
            }
            None => true,
        };
        self.trial = Trial::hold(strategy, position, swings, lanes, budget, is_enough)?;
        if self.is_proven {
            return Ok(self);
        }
        if let Some((lead, results)) = self.trial.lead().zip(self.trial.results()) {
            self.lead = lead.joined(self.lead);
            self.sooner =
                self.trial.sooner().filter(|_| self.unit == Unit::Wins).unwrap_or_default();
            self.moves = [0, 1].map(|side| Rating::new(swings[side], results[side]));
        } else if self.trial.given_up() != [0.0; 2] {
            self.lead = Estimate::default();
        }
        Ok(self)
    }

    /// Whether the first move is surely the better, in its result.
    pub fn is_ahead(&self) -> bool {
        self.lead.is_surely_positive() || self.strands_rival()
    }

    /// Whether a race can be won after the first move, and maybe not after its rival.
    pub fn strands_rival(&self) -> bool {
        let [one, other] = self.moves.map(|rating| rating.result.is_finite());
        one && !other || self.trial.strands_second()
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
