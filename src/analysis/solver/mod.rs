//! The exact best expected score, by dynamic programming from the last turn back.
//!
//! A position is a layout, a turn, and how often each growing mole has grown. Layouts and their
//! chances depend on neither of the others, so `graph` finds them once.

mod graph;
mod rules;
#[cfg(test)]
mod tests;

use std::collections::HashMap;

use super::bots::greedy;
use crate::game::{Board, Definition, Move};
use graph::{Choices, Graph, Spread};
use rules::{Layout, Outcome, Rules};

/// The edges that may be summed, over all turns and gains.
const SUMMING_BUDGET: usize = 400_000_000;
/// The values that may be kept, at 8 bytes each.
const VALUES_BUDGET: usize = 8_000_000;
/// Expected scores this close, for their size, differ only by rounding.
const ROUNDING: f64 = 1e-11;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolved {
    #[error("only a game with a turn limit can be solved")]
    NoTurnLimit,
    #[error("{0} has a behaviour that the solver does not know: it knows lucky, rich and scaredy")]
    OtherBehaviour(String),
    #[error("the game is past the solver's budget: it needs fewer moles, kinds or turns")]
    OverBudget,
    #[error("a game that is made in code can't be solved")]
    MadeInCode,
}

pub struct Solution {
    rules: Rules,
    settled: HashMap<Layout, usize>,
    /// The points still to come, between turns: by turns played, then gains, then layout.
    values: Vec<Vec<f64>>,
    par: f64,
}

impl Solution {
    pub fn of(game: &Definition) -> Result<Self, Unsolved> {
        let rules = Rules::of(game)?;
        let rows = (0..rules.turns)
            .try_fold(0_usize, |rows, played| rows.checked_add(gain_sets(played, rules.growers)?));
        let rows = rows.filter(|&rows| rows <= VALUES_BUDGET).ok_or(Unsolved::OverBudget)?;
        let Graph { settled, opening, pop_ups, choices } =
            Graph::explore(&rules, SUMMING_BUDGET / rows)?;
        if rows.saturating_mul(settled.len()) > VALUES_BUDGET {
            return Err(Unsolved::OverBudget);
        }

        let mut solution = Self { values: vec![Vec::new(); rules.turns], rules, settled, par: 0.0 };
        for played in (0..solution.rules.turns).rev() {
            let mut values = Vec::new();
            for gains in all_gains(played, solution.rules.growers) {
                let outlook = solution.outlook(played, &gains);
                let best = |choices: &Choices| {
                    let means = choices.moves().map(|outcomes| outlook.mean(outcomes));
                    means.fold(f64::NEG_INFINITY, f64::max)
                };
                let decisions: Vec<_> = choices.iter().map(best).collect();
                let mean = |spread: &Spread| {
                    spread.iter().map(|&(decision, chance)| chance * decisions[decision]).sum()
                };
                let row = pop_ups.iter().map(mean).chain(std::iter::repeat(0.0));
                values.extend(row.take(solution.settled.len()));
                if played == 0 {
                    solution.par = mean(&opening);
                }
            }
            solution.values[played] = values;
        }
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
        let index = |(outcome, next)| (outcome, self.settled[&self.rules.canonical(next)]);
        let rate = |swing| {
            let to_come = outlook.mean(self.rules.outcomes(&layout, swing).map(index));
            (swing, board.points as f64 + to_come)
        };
        Ratings { moves: Rules::moves(&layout).map(rate).collect(), obvious: greedy(board) }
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
    fn mean(&self, outcomes: impl Iterator<Item = (Outcome, usize)>) -> f64 {
        let worth = |(outcome, layout): (Outcome, usize)| {
            let now = outcome.scored.map_or(0.0, |class| self.worths[usize::from(class)]);
            let (mut index, mut grown) = (self.row + layout, outcome.grown);
            while grown != 0 {
                index += self.strides[grown.trailing_zeros() as usize];
                grown &= grown - 1;
            }
            let later = self.next.map_or(0.0, |next| next[index]);
            outcome.chance * (now + later)
        };
        outcomes.map(worth).sum()
    }
}

/// The moves on one board, each with its expected final score.
pub struct Ratings {
    /// Waiting is last.
    moves: Vec<(Move, f64)>,
    obvious: Move,
}

impl Ratings {
    pub fn top(&self) -> f64 {
        self.moves.iter().map(|&(_, score)| score).fold(f64::NEG_INFINITY, f64::max)
    }

    /// How far `swing` falls short of the best move.
    pub fn cost(&self, swing: Move) -> f64 {
        let rated = self.moves.iter().find(|&&(rated, _)| rated == swing).or(self.moves.last());
        let top = self.top();
        let cost = rated.map_or(0.0, |&(_, score)| top - score);
        if cost > ROUNDING * top.abs().max(1.0) { cost } else { 0.0 }
    }

    /// Of the moves that cost nothing, the one that a player would expect.
    pub fn best(&self) -> Move {
        let mut moves =
            [self.obvious].into_iter().chain(self.moves.iter().map(|&(swing, _)| swing));
        moves.find(|&swing| self.cost(swing) == 0.0).flatten()
    }
}
