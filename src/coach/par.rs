//! Par: the result that the best play gets on average.

use super::search::LineCount;
use crate::game::{Move, Unit};

#[derive(Clone, Debug)]
pub struct Par {
    /// The mean points, the mean turns or the chance to win, of whole games.
    pub figure: Result<f64, NoPar>,
    /// Whether the figure is proven, not estimated.
    pub is_exact: bool,
    pub unit: Unit,
    /// The winning lines, in a game that has a target, a turn limit and no chance.
    pub solutions: Option<Solutions>,
}

#[derive(Clone, Debug)]
pub struct Solutions {
    pub count: LineCount,
    /// The first few winning lines, with the best first.
    pub listed: Vec<Vec<Move>>,
}

/// Why par can't be given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoPar {
    #[error("No line of play reaches the target. Lower the target, or end by turns.")]
    Unwinnable,
    #[error(
        "Strong play never reached the target, so par is unknown. Lower the target, or end by turns."
    )]
    NeverReached,
    #[error(
        "Strong play did not always reach the target, so par is unknown. Add a limit with `turns`."
    )]
    NotAlwaysReached,
    #[error("Whole games take too long to play, so par is unknown. `simulate` can take the time.")]
    TooLong,
}
