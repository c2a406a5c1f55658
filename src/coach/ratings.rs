//! The moves of one position, each with what it leads to.

use crate::game::Move;

/// Expected results this close, for the size of the figures involved, differ only by rounding.
const ROUNDING: f64 = 1e-13;

pub struct Ratings {
    /// Each with the expected result of the whole game: its points, its turns as a negative number,
    /// or the chance to win. Of equal moves the first is best. Waiting is among them.
    moves: Vec<(Move, f64)>,
    tolerance: f64,
}

impl Ratings {
    /// `size` is that of the largest figure that went into them.
    pub fn new(moves: Vec<(Move, f64)>, size: f64) -> Self {
        let size = moves.iter().map(|(_, result)| result.abs()).fold(size, f64::max);
        Self { moves, tolerance: ROUNDING * size }
    }

    /// Has `swing` win any tie.
    pub fn preferring(mut self, swing: Move) -> Self {
        self.moves.sort_by_key(|&(rated, _)| rated != swing);
        self
    }

    pub fn top(&self) -> f64 {
        self.moves.iter().map(|&(_, result)| result).fold(f64::NEG_INFINITY, f64::max)
    }

    /// How far `swing` falls short of the best move. A swing at an empty hole is waiting.
    pub fn cost(&self, swing: Move) -> f64 {
        let find = |swing| self.moves.iter().find(|&&(rated, _)| rated == swing);
        let cost =
            find(swing).or_else(|| find(None)).map_or(0.0, |&(_, result)| self.top() - result);
        if cost > self.tolerance { cost } else { 0.0 }
    }

    pub fn best(&self) -> Move {
        let top = self.top();
        self.moves.iter().find(|&&(_, result)| top - result <= self.tolerance)?.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_costs_nothing_and_a_point_costs_a_point_however_high_the_score() {
        let moves = |top: f64| vec![(Some(0), top - 0.01), (Some(1), top), (None, top - 1.0)];
        // In the second, the points so far and those to come cancel out.
        for ratings in [Ratings::new(moves(1e12), 0.0), Ratings::new(moves(0.0), 1e12)] {
            assert_eq!([Some(0), None, Some(7)].map(|swing| ratings.cost(swing)), [0.0, 1.0, 1.0]);
            assert_eq!(ratings.best(), Some(0));
        }
        assert_eq!(Ratings::new(moves(9.0), 9.0).best(), Some(1));
    }
}
