//! An exhaustive search of a game in which chance plays no visible part. Whatever the search says
//! is proven, and it says nothing about positions that it had no time to reach.

mod explore;
mod peak;
mod settle;

use std::cmp::Reverse;

use super::{
    budget::Budget,
    chance::ChanceWatch,
    performance,
    ratings::{Rating, Ratings},
};
use crate::{
    Game, WhacAMoleModel,
    game::{Move, Seed, Unit, turn},
};

pub struct Search {
    unit: Unit,
    /// Every position that was reached. The first node is the position at which the search began.
    nodes: Vec<SearchNode>,
    /// The turns that had been played before the first node.
    turns_before: u64,
}

/// A position that awaits a move, or the end of a game.
#[derive(Default)]
struct SearchNode {
    /// The moves of this position. Once the node is settled, the best move is first.
    branches: Box<[Branch]>,
    /// How the best line from here ends, if that is proven.
    best: Option<LineEnd>,
    lines: LineCount,
}

#[derive(Clone, Copy)]
struct Branch {
    swing: Move,
    /// The score as the turn of this move ends.
    points: i64,
    /// The index of the node that the move leads to.
    next: usize,
}

#[derive(Clone, Copy)]
struct LineEnd {
    is_won: bool,
    points: i64,
    /// The turns that are still to be played.
    turns: u64,
}

/// The number of ways to play on to the end, and how many of them win.
#[derive(Clone, Copy, Debug, Default)]
pub struct LineCount {
    pub won: u64,
    pub all: u64,
}

impl Search {
    /// Searches `game` from its start. Returns `None` if chance can show, or if the budget is too
    /// small to prove the best first move.
    pub fn of(game: &Game, budget: &mut Budget) -> Option<Self> {
        let mut model = game.start(Seed(0).rng()).ok()?;
        let mut chance = ChanceWatch::new(game, model.board());
        turn::open(&mut model, |moment, model| chance.see(moment, model)).ok()?;
        budget.spend(model.work());
        if chance.has_shown() { None } else { Self::from(game, &mut model, budget) }
    }

    /// Searches the rest of a game that awaits a move. It may leave `model` at any position.
    pub fn from(game: &Game, model: &mut WhacAMoleModel, budget: &mut Budget) -> Option<Self> {
        let (unit, turns_before) = (game.unit(), model.current_turn() - 1);
        let mut nodes = explore::explore(game, model, budget)?;
        settle::settle(&mut nodes, unit);
        nodes[0].best.is_some().then_some(Self { unit, nodes, turns_before })
    }

    /// Whether every position was settled. Only a race can be searched in part, since a quick win
    /// is proven without the slower lines.
    pub fn is_whole(&self) -> bool {
        self.nodes.iter().all(|node| node.best.is_some())
    }

    /// The best [result](standing::result), unless it is a race that can't be won.
    pub fn par(&self) -> Option<f64> {
        Some(self.rate(&[])?.best().result).filter(|result| result.is_finite())
    }

    pub fn line_count(&self) -> LineCount {
        self.nodes[0].lines
    }

    /// Rates the moves of the position that `played` leads to from the first node, if its best move
    /// is proven. A move whose own result is not proven is left out.
    pub fn rate(&self, played: &[Move]) -> Option<Ratings> {
        let node =
            self.after(played).filter(|node| node.best.is_some() && !node.branches.is_empty())?;
        let rate = |branch: &Branch| {
            let LineEnd { is_won, points, turns } = self.nodes[branch.next].best?;
            let turns = self.turns_before + played.len() as u64 + 1 + turns;
            let result = match self.unit {
                Unit::Turns if !is_won => f64::NEG_INFINITY,
                unit => performance::result(unit, points, turns, is_won),
            };
            Some(Rating {
                swing: branch.swing,
                result,
                win_turn: is_won.then_some(turns as f64),
                final_points: (self.unit == Unit::Points).then_some(points),
            })
        };
        Some(Ratings::proven(node.branches.iter().filter_map(rate).collect()))
    }

    /// The best moves to the end, from the position that `played` leads to. The line is empty where
    /// a target can't be reached.
    pub fn best_line(&self, played: &[Move]) -> Vec<Move> {
        let has_hope = |node: &&SearchNode| {
            node.best.is_some_and(|best| best.is_won || self.unit == Unit::Points)
        };
        let first = self.after(played).filter(has_hope).and_then(|node| node.branches.first());
        let branches =
            std::iter::successors(first, |branch| self.nodes[branch.next].branches.first());
        branches.map(|branch| branch.swing).collect()
    }

    /// Up to `most` winning lines of a game with a limit, the best first.
    pub fn winning_lines(&self, most: usize) -> Vec<Vec<Move>> {
        let (mut lines, mut open) = (Vec::new(), vec![(Vec::new(), &self.nodes[0])]);
        while let Some((line, node)) = open.pop().filter(|_| lines.len() < most) {
            for branch in
                node.branches.iter().rev().filter(|branch| self.nodes[branch.next].lines.won > 0)
            {
                open.push(([&line[..], &[branch.swing]].concat(), &self.nodes[branch.next]));
            }
            lines.extend(node.branches.is_empty().then_some(line));
        }
        lines
    }

    /// The node that `played` leads to. A swing that has no branch of its own has the same effect
    /// as waiting.
    fn after(&self, played: &[Move]) -> Option<&SearchNode> {
        played.iter().try_fold(&self.nodes[0], |node, &swing| {
            let find = |swing| node.branches.iter().find(|branch| branch.swing == swing);
            Some(&self.nodes[find(swing).or_else(|| find(None))?.next])
        })
    }
}

impl SearchNode {
    fn ended(ending: LineEnd) -> Self {
        let lines = LineCount { won: ending.is_won.into(), all: 1 };
        Self { branches: Box::default(), best: Some(ending), lines }
    }
}

impl LineEnd {
    /// A key by which the better end sorts first: a win, then the quicker win, then the higher
    /// score.
    fn rank(self) -> impl Ord {
        (!self.is_won, self.is_won.then_some(self.turns), Reverse(self.points))
    }
}
