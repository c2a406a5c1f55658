//! The moves of one position, each with its expected result.

use super::estimate::Estimate;
use crate::game::Move;

/// Two expected results that differ by less than this share of their size differ only by rounding.
const ROUNDING: f64 = 1e-13;

#[derive(Clone, Copy)]
pub struct Rating {
    pub swing: Move,
    /// The expected [result](super::performance::result) of the whole game. It is minus infinity in a
    /// race that can't be won.
    pub result: f64,
    /// The turn on which the game is then won, if that is known.
    pub win_turn: Option<f64>,
    /// The final score, if a search has proven it. A very large score loses digits in `result`.
    pub final_points: Option<i64>,
}

pub struct Ratings {
    /// Of two moves that are rated alike, the earlier one in this list counts as better.
    moves: Vec<Rating>,
    tolerance: f64,
    /// How far off the ratings may be. It is `None` if they are proven.
    error_size: Option<ErrorSize>,
}

/// The usual error of an estimated difference between two moves.
#[derive(Clone, Copy)]
pub struct ErrorSize {
    pub least: f64,
    /// The share of the difference that is added to the `least` error.
    pub share: f64,
}

impl Rating {
    pub fn new(swing: Move, result: f64) -> Self {
        Self { swing, result, win_turn: None, final_points: None }
    }

    /// How many more points this move ends with than `other`, if both scores are proven.
    pub fn exact_lead(self, other: Self) -> Option<i128> {
        Some(i128::from(self.final_points?) - i128::from(other.final_points?))
    }
}

impl Ratings {
    pub fn proven(moves: Vec<Rating>) -> Self {
        let sizes = moves.iter().map(|rating| rating.result.abs()).filter(|size| size.is_finite());
        Self { tolerance: ROUNDING * sizes.fold(0.0, f64::max), moves, error_size: None }
    }

    pub fn guessed(moves: Vec<Rating>, error_size: ErrorSize) -> Self {
        Self { error_size: Some(error_size), ..Self::proven(moves) }
    }

    /// Widens the tolerance for ties, because a figure of this `size` went into the ratings and was
    /// rounded.
    pub fn summed_from(self, size: f64) -> Self {
        Self { tolerance: self.tolerance.max(ROUNDING * size), ..self }
    }

    /// Makes `swing` win any tie.
    pub fn preferring(mut self, swing: Move) -> Self {
        self.moves.sort_by_key(|rating| rating.swing != swing);
        self
    }

    /// Gives the rating of the swing at `hole` to waiting, for a swing that has the same effect as
    /// a wait.
    pub fn with_wait_for(mut self, hole: usize) -> Self {
        self.moves.retain(|rating| rating.swing.is_some());
        for rating in &mut self.moves {
            rating.swing.take_if(|swing| *swing == hole);
        }
        self
    }

    pub fn are_proven(&self) -> bool {
        self.error_size.is_none()
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().map(|rating| rating.swing)
    }

    pub fn get(&self, swing: Move) -> Option<Rating> {
        self.moves.iter().copied().find(|rating| rating.swing == swing)
    }

    /// The move with the best result. Of two moves that win alike, the quicker is better.
    pub fn best(&self) -> Rating {
        self.best_of(|_| true).expect("a position has a move")
    }

    pub fn best_of(&self, is_allowed: impl Fn(Move) -> bool) -> Option<Rating> {
        let allowed = || self.moves.iter().copied().filter(|rating| is_allowed(rating.swing));
        let top = allowed().map(|rating| rating.result).fold(f64::NEG_INFINITY, f64::max);
        let win_turn = |rating: &Rating| rating.win_turn.unwrap_or(f64::INFINITY);
        let equals = allowed().filter(|rating| rating.result >= top - self.tolerance);
        equals.min_by(|a, b| win_turn(a).total_cmp(&win_turn(b)))
    }

    /// How much better `one` is than `other`.
    pub fn lead(&self, one: Rating, other: Rating) -> Estimate {
        if let Some(lead) = one.exact_lead(other) {
            return Estimate::new(lead as f64, 0.0);
        }
        let lead = one.result - other.result;
        // The difference between two hopeless moves is NaN, which this comparison also turns into
        // 0.
        self.with_error(if lead.abs() > self.tolerance { lead } else { 0.0 })
    }

    /// Attaches the usual error of these ratings to a `lead` that was worked out from them.
    pub fn with_error(&self, lead: f64) -> Estimate {
        Estimate::new(
            lead,
            self.error_size
                .map_or(0.0, |error_size| error_size.least + error_size.share * lead.abs()),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_costs_nothing_and_a_point_costs_a_point_however_high_the_score() {
        let ratings = |top: f64| {
            let moves = [(Some(0), top - 0.01), (Some(1), top), (None, top - 1.0)];
            Ratings::proven(moves.map(|(swing, result)| Rating::new(swing, result)).into())
        };
        // In the second, the points so far and those to come cancel out.
        for ratings in [ratings(1e12), ratings(0.0).summed_from(1e12)] {
            let cost = |swing| ratings.lead(ratings.moves[1], ratings.get(swing).unwrap()).mean;
            assert_eq!([Some(0), None].map(cost), [0.0, 1.0]);
            assert_eq!(ratings.best().swing, Some(0));
        }
        assert_eq!(ratings(9.0).best().swing, Some(1));
    }
}
