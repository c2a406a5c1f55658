//! The exact best expected score, by dynamic programming from the last turn back.
//!
//! A position is a layout, a turn, and how often each growing mole has grown. Layouts and their
//! chances depend on neither of the others, so `graph` finds them once.

mod graph;
mod rules;
#[cfg(test)]
mod tests;

use super::{
    budget::{Budget, Work},
    ratings::{Rating, Ratings},
};
use crate::{Board, game::Definition};
use graph::{Decisions, Graph, Layouts};
pub use rules::Unsolved;
use rules::{Layout, Outcome, Rules};

/// The edges that are summed in one unit of work.
const EDGES_A_WORK: usize = 5;
/// The share of the budget that exploring may take, which is lost if the game proves too large.
const EXPLORING_SHARE: f64 = 0.35;
/// The values that may be kept, at 8 bytes each.
const MOST_VALUES: usize = 8_000_000;

pub struct Solution {
    rules: Rules,
    settled: Layouts,
    /// The points still to come, between turns: by turns played, then gains, then layout.
    values: Vec<Vec<f64>>,
    par: f64,
}

impl Solution {
    pub fn of(game: &Definition, budget: &mut Budget) -> Result<Self, Unsolved> {
        let rules = Rules::of(game)?;
        let rows = (0..rules.turns)
            .try_fold(0_usize, |rows, played| rows.checked_add(gain_sets(played, rules.growers)?));
        let rows = rows.filter(|&rows| rows <= MOST_VALUES).ok_or(Unsolved::OverBudget)?;
        let most_edges = (budget.left() / rows as Work) as usize * EDGES_A_WORK;
        let explore =
            |part: &mut Budget| Graph::explore(&rules, most_edges, MOST_VALUES / rows, part);
        let Graph { settled, opening, later } = budget.with_share(EXPLORING_SHARE, explore)?;

        let mut solution = Self { values: vec![Vec::new(); rules.turns], rules, settled, par: 0.0 };
        for played in (1..solution.rules.turns).rev() {
            let sets = all_gains(played, solution.rules.growers).take_while(|_| !budget.is_spent());
            let rows = sets.flat_map(|gains| {
                let outlook = solution.outlook(played, &gains);
                later.iter().map(move |decisions| outlook.value(decisions))
            });
            solution.values[played] = rows.collect();
            if budget.is_spent() {
                return Err(Unsolved::OverBudget);
            }
        }
        solution.par = solution.outlook(0, &vec![0; solution.rules.growers]).value(&opening);
        Ok(solution)
    }

    /// What perfect play scores on average.
    pub fn par(&self) -> f64 {
        self.par
    }

    /// The expected final score of each move on `board`, which awaits one.
    pub fn rate(&self, board: &Board) -> Ratings {
        let (layout, gains) = self.rules.translate(board);
        let outlook = self.outlook(board.turn as usize - 1, &gains);
        // After the last turn there are no values to look up.
        let index =
            |next: Layout| self.settled.get_index_of(&self.rules.canonical(next)[..]).unwrap_or(0);
        let rate = |swing| {
            let outcomes = self.rules.outcomes(&layout, swing);
            let to_come: f64 =
                outcomes.map(|(outcome, next)| outlook.worth(outcome, index(next))).sum();
            Rating::new(swing, board.points as f64 + to_come)
        };
        let figures = outlook.worths.iter().map(|worth| worth.abs());
        let size = figures.fold((board.points as f64).abs(), f64::max);
        Ratings::proven(Rules::moves(&layout).map(rate).collect()).summed_from(size)
    }

    /// What follows a move in the turn after `played`.
    fn outlook(&self, played: usize, gains: &[usize]) -> Outlook<'_> {
        let stride = |grower: usize| (played + 2).pow(grower as u32) * self.settled.len();
        let strides: Vec<_> = (0..gains.len()).map(stride).collect();
        Outlook {
            worths: self.rules.worths(gains),
            next: self.values.get(played + 1).map(Vec::as_slice),
            row: gains.iter().zip(&strides).map(|(gain, stride)| gain * stride).sum(),
            strides,
        }
    }
}

/// A mole grows at most once a turn, so its gain is a digit in base `played + 1`.
fn gain_sets(played: usize, growers: usize) -> Option<usize> {
    (played + 1).checked_pow(growers as u32)
}

fn all_gains(played: usize, growers: usize) -> impl Iterator<Item = Vec<usize>> {
    let base = played + 1;
    let digits = move |set| (0..growers as u32).map(|place| set / base.pow(place) % base).collect();
    (0..base.pow(growers as u32)).map(digits)
}

/// The worth of a move's outcomes, at one turn and one set of gains.
struct Outlook<'a> {
    worths: Vec<f64>,
    /// The values after this turn, unless it is the last.
    next: Option<&'a [f64]>,
    /// Where they start for these gains, and how far on for one more gain of each grower.
    row: usize,
    strides: Vec<usize>,
}

impl Outlook<'_> {
    fn value(&self, decisions: &Decisions) -> f64 {
        decisions.value(|outcome, layout| self.worth(outcome, layout))
    }

    /// Its share of a move's expected points.
    fn worth(&self, outcome: Outcome, layout: usize) -> f64 {
        let now = outcome.scored.map_or(0.0, |class| self.worths[usize::from(class)]);
        let (mut index, mut grown) = (self.row + layout, outcome.grown);
        while grown != 0 {
            index += self.strides[grown.trailing_zeros() as usize];
            grown &= grown - 1;
        }
        outcome.chance * (now + self.next.map_or(0.0, |next| next[index]))
    }
}
