//! How well a game has gone, as figures that can be averaged.

use crate::{Board, Game, game::Unit};

/// The merit of a win falls from 1 by up to this much, the later the win comes.
const HASTE: f64 = 0.05;
/// The most merit that a lost game gets for coming close to the target.
const CONSOLATION: f64 = 0.1;

#[derive(Clone, Copy, Debug)]
pub struct Performance {
    /// The game's [`result`], of which more is better.
    pub result: f64,
    /// The result, with credit for a quick win and for a near miss. It tells ways of playing apart
    /// even where all of them win, or none does.
    pub merit: f64,
    pub turns: u64,
    /// The game's [`score`]: its points, or its progress toward the target.
    pub score: i64,
    pub is_over: bool,
}

impl Performance {
    /// How the game stands at `board`, which has to be a board between two turns.
    pub fn of(game: &Game, board: &Board) -> Self {
        let (unit, turns) = (game.unit(), board.turns_played());
        let (score, target) = (score(board, unit), board.progress.map_or(1, |p| p.target.max(1)));
        let missing = (1.0 - score as f64 / target as f64).max(0.0);
        let result = result(unit, score, turns, missing == 0.0);
        let merit = match unit {
            Unit::Points => result,
            Unit::Turns => result * (1.0 + missing),
            Unit::Wins if missing > 0.0 => CONSOLATION * (1.0 - missing),
            Unit::Wins => 1.0 - HASTE * turns as f64 / game.turn_limit().unwrap_or(turns) as f64,
        };
        Self { result, merit, turns, score, is_over: board.is_over }
    }
}

/// A game's result as a number of which more is better: the points, the turns as a negative number,
/// or 1 for a win and 0 for a loss.
pub fn result(unit: Unit, points: i64, turns: u64, is_won: bool) -> f64 {
    match unit {
        Unit::Points => points as f64,
        Unit::Turns => -(turns as f64),
        Unit::Wins => f64::from(is_won),
    }
}

/// The points or, where there is a target, the progress toward it.
pub fn score(board: &Board, unit: Unit) -> i64 {
    board.progress.filter(|_| unit != Unit::Points).map_or(board.points, |progress| progress.done)
}
