//! The moves of one position, each with what it leads to.

use super::estimate::Estimate;
use crate::game::Move;

/// Expected results this close, for the size of the figures involved, differ only by rounding.
const ROUNDING: f64 = 1e-13;

#[derive(Clone, Copy)]
pub struct Rating {
    pub swing: Move,
    /// The expected [result](super::standing::result) of the whole game. It is minus infinity in a
    /// race that can't be won.
    pub result: f64,
    /// The turn on which the game is then won, if that is known.
    pub win_turn: Option<f64>,
    /// The final score, if a search has proven it. A very large score loses digits in `result`.
    pub final_points: Option<i64>,
}

pub struct Ratings {
    /// Of equal moves the first is best.
    moves: Vec<Rating>,
    tolerance: f64,
    /// Unless they are proven.
    doubt: Option<Doubt>,
}

/// How far off a guess at the difference between two moves usually is.
#[derive(Clone, Copy)]
pub struct Doubt {
    pub least: f64,
    /// A share of that difference, on top of the least.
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
        Self { tolerance: ROUNDING * sizes.fold(0.0, f64::max), moves, doubt: None }
    }

    pub fn guessed(moves: Vec<Rating>, doubt: Doubt) -> Self {
        Self { doubt: Some(doubt), ..Self::proven(moves) }
    }

    /// Allows for the rounding of a figure of this `size` that went into them.
    pub fn summed_from(self, size: f64) -> Self {
        Self { tolerance: self.tolerance.max(ROUNDING * size), ..self }
    }

    /// Has `swing` win any tie.
    pub fn preferring(mut self, swing: Move) -> Self {
        self.moves.sort_by_key(|rating| rating.swing != swing);
        self
    }

    /// Has the wait stand for the swing at `hole`, which comes to the same.
    pub fn with_wait_for(mut self, hole: usize) -> Self {
        self.moves.retain(|rating| rating.swing.is_some());
        for rating in &mut self.moves {
            rating.swing.take_if(|swing| *swing == hole);
        }
        self
    }

    pub fn are_proven(&self) -> bool {
        self.doubt.is_none()
    }

    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.moves.iter().map(|rating| rating.swing)
    }

    pub fn get(&self, swing: Move) -> Option<Rating> {
        self.moves.iter().copied().find(|rating| rating.swing == swing)
    }

    /// Of two winning moves, the quicker.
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
        // Two hopeless moves differ by no number, and are equal too.
        self.doubted(if lead.abs() > self.tolerance { lead } else { 0.0 })
    }

    /// A `lead` that was worked out from these ratings, with the error that it has for that.
    pub fn doubted(&self, lead: f64) -> Estimate {
        Estimate::new(lead, self.doubt.map_or(0.0, |doubt| doubt.least + doubt.share * lead.abs()))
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
