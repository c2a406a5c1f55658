//! The best move of a position, and why.

use std::fmt;

use super::{
    budget::Budget,
    comparison::Comparison,
    explain,
    lanes::Lanes,
    position::Position,
    ratings::{Rating, Ratings},
    search::Search,
    strategy::Strategy,
};
use crate::{
    ModelError, WhacAMoleModel,
    game::{Move, Unit},
};

/// The share of a hint's budget for trying to search the rest of the game.
const SEARCH_SHARE: f64 = 0.3;

#[derive(Clone, Debug)]
pub struct Hint {
    pub swing: Move,
    /// `whack 3: -1 now, and about 6 more by the end than Simple at 5, mostly from Tree`
    pub(super) text: String,
    /// Whether the move is only the coach's best estimate, and not proven best.
    pub is_guess: bool,
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.text, if self.is_guess { " (a good guess)" } else { "" })
    }
}

impl Hint {
    /// The hint for `model`, which awaits a move after the moves that were `played`.
    pub(super) fn of(
        strategy: &Strategy,
        model: &mut WhacAMoleModel,
        played: &[Move],
        budget: &mut Budget,
    ) -> Result<Self, ModelError> {
        let (game, saved) = (&strategy.game, model.save());
        let ratings = strategy.rate(&Position::new(model, played), None)?;
        if !ratings.are_proven() {
            // Perhaps chance plays no part from here on, and the rest of the game is small enough
            // to search.
            let rest = budget.with_share(SEARCH_SHARE, |budget| Search::from(game, model, budget));
            model.restore(&saved);
            if let Some(rest) = rest {
                return Self::of(&Strategy::searched(game, rest), model, &[], budget);
            }
        }
        let position = Position::new(model, played);
        // A swing that seems to change nothing may yet use up a defence that the board does not
        // show, so a proof that the swing beats waiting has the last word.
        let lead_over_waiting = Comparison::of_played(game.unit(), &ratings, None);
        let is_needed = ratings.are_proven()
            && (lead_over_waiting.is_ahead() || lead_over_waiting.sooner.is_surely_positive());
        let ratings = match ratings.best().swing {
            Some(hole) if !is_needed && position.is_in_vain(hole)? => ratings.with_wait_for(hole),
            _ => ratings,
        };
        Self::by_ratings(strategy, &position, &ratings, budget)
    }

    fn by_ratings(
        strategy: &Strategy,
        position: &Position,
        ratings: &Ratings,
        budget: &mut Budget,
    ) -> Result<Self, ModelError> {
        let (best, unit, is_guess) = (ratings.best(), strategy.game.unit(), !ratings.are_proven());
        if !is_guess && unit != Unit::Points && best.win_turn.is_none() {
            return Ok(Self { swing: None, text: "this can no longer be won".into(), is_guess });
        }
        let Some(rival) = rival(position, ratings, best.swing) else {
            let text = explain::alone(position, best, !is_guess)?;
            return Ok(Self { swing: best.swing, text, is_guess });
        };
        let lanes = Lanes::new(&strategy.game);
        let comparison = Comparison::rated(unit, ratings, [best, rival]);
        let mut comparison = comparison.with_rollouts(strategy, position, &lanes, budget)?;
        if comparison.is_behind() {
            comparison = comparison.reversed();
        }
        let text = explain::compared(position, &comparison)?;
        Ok(Self { swing: comparison.moves[0].swing, text, is_guess })
    }
}

/// The move to compare `best` with, which is normally the greedy move. If `best` is the greedy
/// move, the rival is the next best move, at a mole of another kind if there is one.
fn rival(position: &Position, ratings: &Ratings, best: Move) -> Option<Rating> {
    let kind = |swing: Move| position.kind_at(swing).map(|kind| kind.name());
    let obvious = ratings.get(position.obvious_move()).filter(|obvious| obvious.swing != best);
    obvious
        .or_else(|| ratings.best_of(|swing| kind(swing) != kind(best)))
        .or_else(|| ratings.best_of(|swing| swing != best))
}
