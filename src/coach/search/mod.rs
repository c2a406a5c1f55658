//! Every line of a game in which chance can't show. What it says is proven: where it was cut off,
//! it says nothing.

mod explore;
mod peak;
mod settle;

use std::cmp::Reverse;

use super::{
    budget::Budget,
    chance::ChanceWatch,
    ratings::{Rating, Ratings},
    standing,
};
use crate::{
    Game, WhacAMoleModel,
    game::{Move, Seed, Unit, turn},
};

pub struct Search {
    unit: Unit,
    /// The first is the position that the search began at.
    nodes: Vec<SearchNode>,
    /// The turns that had been played before that one.
    turns_before: u64,
}

/// A position that awaits a move, or the end of a game.
#[derive(Default)]
struct SearchNode {
    /// Best first, once they are settled.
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
    /// Those that are still to be played.
    turns: u64,
}

/// The ways to play on to the end.
#[derive(Clone, Copy, Debug, Default)]
pub struct LineCount {
    pub won: u64,
    pub all: u64,
}

impl Search {
    /// `None` if chance can show, or the budget is too small to prove the best first move.
    pub fn of(game: &Game, budget: &mut Budget) -> Option<Self> {
        let mut model = game.start(Seed(0).rng()).ok()?;
        let mut chance = ChanceWatch::new(game, model.board());
        turn::open(&mut model, |moment, model| chance.see(moment, model)).ok()?;
        budget.spend(model.work());
        if chance.has_shown() { None } else { Self::from(game, &mut model, budget) }
    }

    /// The same for the rest of a game that awaits a move. It leaves `model` at any position.
    pub fn from(game: &Game, model: &mut WhacAMoleModel, budget: &mut Budget) -> Option<Self> {
        let (unit, turns_before) = (game.unit(), model.current_turn() - 1);
        let mut nodes = explore::explore(game, model, budget)?;
        settle::settle(&mut nodes, unit);
        nodes[0].best.is_some().then_some(Self { unit, nodes, turns_before })
    }

    /// Only a race can be searched in part, since a quick win needs no slower line to prove it.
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

    /// The moves of the position that `played` leads to from the first, if the best is proven. A
    /// move whose own result is not proven is left out.
    pub fn rate(&self, played: &[Move]) -> Option<Ratings> {
        let node =
            self.after(played).filter(|node| node.best.is_some() && !node.branches.is_empty())?;
        let rate = |branch: &Branch| {
            let LineEnd { is_won, points, turns } = self.nodes[branch.next].best?;
            let turns = self.turns_before + played.len() as u64 + 1 + turns;
            let result = match self.unit {
                Unit::Turns if !is_won => f64::NEG_INFINITY,
                unit => standing::result(unit, points, turns, is_won),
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

    /// The best moves from there to the end. It is empty where a target can't be reached.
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

    /// A swing that is no move of its own is waiting.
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
    /// The better sorts first: wins, then the quicker, then the one with more points.
    fn rank(self) -> impl Ord {
        (!self.is_won, self.is_won.then_some(self.turns), Reverse(self.points))
    }
}
