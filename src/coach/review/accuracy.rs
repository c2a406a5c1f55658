//! One figure for how well a game was played: the share that the player saved of what random play
//! would have lost in the same positions. It looks at no outcome, so luck does not move it.

use super::{ReviewedTurn, turn::NEGLIGIBLE};
use crate::{
    coach::{comparison::Comparison, position::Position, ratings::Ratings},
    game::Unit,
};

/// The loss for putting off a win by one turn, where the win itself is worth 1.
const DELAY_LOSS: f64 = 0.1;
/// The loss, in turns, for a move after which a race may never be won.
const STRANDED_LOSS: f64 = 20.0;

/// The accuracy of a game, rounded down so that any loss shows.
///
/// Costs that add up to less than the review can show count for nothing. So an accuracy under 100
/// always comes with a figure that explains it.
pub fn of(turns: &[ReviewedTurn]) -> u8 {
    let costs: f64 = turns.iter().map(|turn| turn.cost).sum();
    let unseen = if costs < NEGLIGIBLE { costs } else { 0.0 };
    let lost = turns.iter().map(ReviewedTurn::loss).sum::<f64>() - unseen;
    let at_random: f64 = turns.iter().map(|turn| turn.random_loss).sum();
    if lost <= 0.0 { 100 } else { (100.0 * (1.0 - lost / at_random)).clamp(0.0, 99.0) as u8 }
}

pub fn loss(cost: f64, delay: f64, strands: bool) -> f64 {
    if strands { STRANDED_LOSS } else { cost + DELAY_LOSS * delay }
}

/// The mean loss of a swing at a random hole. On a large ring, the moves that were rated stand for
/// all the others.
pub fn random_loss(unit: Unit, position: &Position, ratings: &Ratings) -> f64 {
    let loss_of = |swing| {
        let comparison = Comparison::of_played(unit, ratings, swing);
        loss(comparison.lead.mean, comparison.sooner.mean.max(0.0), comparison.strands_rival())
    };
    let swings = Vec::from_iter(ratings.moves().filter(Option::is_some).map(loss_of));
    let of_a_swing = swings.iter().sum::<f64>() / swings.len().max(1) as f64;
    let share = (position.moves().len() - 1) as f64 / position.board.holes.len() as f64;
    share * of_a_swing + (1.0 - share) * loss_of(None)
}
