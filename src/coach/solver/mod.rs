//! The exact best expected score, by dynamic programming from the last turn back.
//!
//! A position consists of a layout of moles, a turn, and the *gains*: how often each *grower*, or
//! mole with the rich behaviour, has grown. The layouts and their chances depend on neither the
//! turn nor the gains, so `graph` finds them once.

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
use rules::{Layout, Rules, TurnOutcome};

/// The number of edges that can be summed in one unit of work.
const EDGES_A_WORK: usize = 5;
/// The share of the budget that exploring may take, which is lost if the game proves too large.
const EXPLORING_SHARE: f64 = 0.35;
/// The most values that may be kept, at 8 bytes each.
const MOST_VALUES: usize = 8_000_000;

pub struct Solution {
    rules: Rules,
    settled: Layouts,
    /// The expected points still to come from a position between turns. It is indexed by the turns
    /// played, and then by the gains and the layout together.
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
                let lookahead = solution.lookahead(played, &gains);
                later.iter().map(move |decisions| lookahead.value(decisions))
            });
            solution.values[played] = rows.collect();
            if budget.is_spent() {
                return Err(Unsolved::OverBudget);
            }
        }
        solution.par = solution.lookahead(0, &vec![0; solution.rules.growers]).value(&opening);
        Ok(solution)
    }

    /// What perfect play scores on average.
    pub fn par(&self) -> f64 {
        self.par
    }

    /// The expected final score after each move on `board`, which awaits a move.
    pub fn rate(&self, board: &Board) -> Ratings {
        let (layout, gains) = self.rules.translate(board);
        let lookahead = self.lookahead(board.turn as usize - 1, &gains);
        // After the last turn there are no values to look up.
        let index =
            |next: Layout| self.settled.get_index_of(&self.rules.canonical(next)[..]).unwrap_or(0);
        let rate = |swing| {
            let outcomes = self.rules.outcomes(&layout, swing);
            let to_come: f64 =
                outcomes.map(|(outcome, next)| lookahead.worth(outcome, index(next))).sum();
            Rating::new(swing, board.points as f64 + to_come)
        };
        let figures = lookahead.worths.iter().map(|worth| worth.abs());
        let size = figures.fold((board.points as f64).abs(), f64::max);
        Ratings::proven(Rules::moves(&layout).map(rate).collect()).summed_from(size)
    }

    /// The values of whatever can follow a move, once `played` turns have been played.
    fn lookahead(&self, played: usize, gains: &[usize]) -> Lookahead<'_> {
        let stride = |grower: usize| (played + 2).pow(grower as u32) * self.settled.len();
        let strides: Vec<_> = (0..gains.len()).map(stride).collect();
        Lookahead {
            worths: self.rules.worths(gains),
            next: self.values.get(played + 1).map(Vec::as_slice),
            row: gains.iter().zip(&strides).map(|(gain, stride)| gain * stride).sum(),
            strides,
        }
    }
}

/// The number of different gains after `played` turns. A mole grows at most once a turn, so its
/// gain is one digit in base `played + 1`.
fn gain_sets(played: usize, growers: usize) -> Option<usize> {
    (played + 1).checked_pow(growers as u32)
}

fn all_gains(played: usize, growers: usize) -> impl Iterator<Item = Vec<usize>> {
    let base = played + 1;
    let digits = move |set| (0..growers as u32).map(|place| set / base.pow(place) % base).collect();
    (0..base.pow(growers as u32)).map(digits)
}

/// The values of a move's outcomes, at one turn and one set of gains.
struct Lookahead<'a> {
    worths: Vec<f64>,
    /// The values after this turn, unless it is the last.
    next: Option<&'a [f64]>,
    /// The index in `next` at which the values for these gains start. Each of the `strides` is how
    /// far that index moves when one grower grows once more.
    row: usize,
    strides: Vec<usize>,
}

impl Lookahead<'_> {
    fn value(&self, decisions: &Decisions) -> f64 {
        decisions.value(|outcome, layout| self.worth(outcome, layout))
    }

    /// What `outcome`, which leads to `layout`, adds to a move's expected points.
    fn worth(&self, outcome: TurnOutcome, layout: usize) -> f64 {
        let now = outcome.scored.map_or(0.0, |class| self.worths[usize::from(class)]);
        let (mut index, mut grown) = (self.row + layout, outcome.grown);
        while grown != 0 {
            index += self.strides[grown.trailing_zeros() as usize];
            grown &= grown - 1;
        }
        outcome.chance * (now + self.next.map_or(0.0, |next| next[index]))
    }
}
