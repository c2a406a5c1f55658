//! Every layout that a game can reach, and the chances that lead from one to the next.

use std::collections::BTreeMap;

use bevy_platform::hash::FixedHasher;
use indexmap::IndexSet;

use super::rules::{Layout, Rules, StandingMole, TurnOutcome, Unsolved};
use crate::coach::budget::{Budget, Work};

/// What it costs to handle one hole of a layout.
const HOLE_WORK: usize = 2;

/// One outcome of one move. There are millions, so it is packed into 16 bytes.
#[derive(Clone, Copy, PartialEq)]
struct Edge {
    chance: f64,
    /// Twice the index of the layout that the turn ends with, plus 1 if this is a move's last edge.
    settled: u32,
    /// The class that was knocked out plus 1, or 0 if nobody was.
    scored: u16,
    grown: u16,
}

/// The *decisions* that can follow one layout between turns: each set of pop-ups, with the edges of
/// its moves. No decision follows two layouts, because only a mole that has just popped up has all
/// its turns left.
#[derive(Default)]
pub struct Decisions {
    /// For each set of pop-ups, its chance and the number of its edges.
    pop_ups: Box<[(f64, u32)]>,
    edges: Box<[Edge]>,
}

impl Decisions {
    /// The mean over the decisions of the best move's mean `worth`.
    pub fn value(&self, worth: impl Fn(TurnOutcome, usize) -> f64) -> f64 {
        let mut edges = self.edges.iter();
        let best = |count: u32| {
            let (mut best, mut mean) = (f64::NEG_INFINITY, 0.0);
            for &Edge { chance, settled, scored, grown } in edges.by_ref().take(count as usize) {
                let outcome = TurnOutcome { chance, scored: scored.checked_sub(1), grown };
                mean += worth(outcome, settled as usize / 2);
                if settled % 2 == 1 {
                    best = best.max(std::mem::take(&mut mean));
                }
            }
            best
        };
        let values = self.pop_ups.iter().map(|&(_, count)| count).map(best);
        self.pop_ups.iter().zip(values).map(|(&(chance, _), value)| chance * value).sum()
    }

    #[cfg(test)]
    pub fn count(&self) -> usize {
        self.pop_ups.len()
    }
}

pub type Layouts = IndexSet<Box<[Option<StandingMole>]>, FixedHasher>;

pub struct Graph {
    /// The layouts between two turns.
    pub settled: Layouts,
    pub opening: Decisions,
    /// The decisions that follow each of the `settled` layouts.
    pub later: Vec<Decisions>,
}

impl Graph {
    /// Finds the graph. This gives up once the budget is spent, or there are too many edges or
    /// layouts.
    pub fn explore(
        rules: &Rules,
        most_edges: usize,
        most_layouts: usize,
        budget: &mut Budget,
    ) -> Result<Self, Unsolved> {
        // Turning a big ring through every position takes longer than its length suggests.
        let turning = if rules.places_matter { rules.holes.div_ceil(8) } else { 1 };
        let mut finder = LayoutFinder {
            rules,
            settled: Layouts::default(),
            layout_cost: HOLE_WORK * rules.holes * turning,
            work_owed: 0,
            edges_left: most_edges,
            most_layouts,
            budget,
        };
        let opening = finder.decisions(vec![None; rules.holes], 1)?;
        // The opening's edges are summed only once, while the others are summed for every turn. So
        // the opening does not count against the others' limit.
        finder.edges_left = most_edges;
        let mut later = Vec::new();
        for turn in 2..=rules.turns {
            for index in later.len()..finder.settled.len() {
                let layout = finder.settled[index].to_vec();
                finder.work_owed -= finder.least_cost(&layout);
                later.push(finder.decisions(layout, turn)?);
            }
        }
        Ok(Self { settled: finder.settled, opening, later })
    }
}

struct LayoutFinder<'a, 'b> {
    rules: &'a Rules,
    settled: Layouts,
    layout_cost: usize,
    /// The least that the layouts still to be explored will cost. Giving up as soon as that is too
    /// much keeps them from piling up in memory.
    work_owed: usize,
    edges_left: usize,
    most_layouts: usize,
    budget: &'a mut Budget<'b>,
}

impl LayoutFinder<'_, '_> {
    /// Pops moles up one at a time, and merges the layouts that are alike after each.
    fn decisions(&mut self, layout: Layout, turn: usize) -> Result<Decisions, Unsolved> {
        let counts = Rules::pop_up_counts(&layout, turn == 1);
        let mut reached = BTreeMap::from([(layout, 1.0 / counts.clone().count() as f64)]);
        let (mut pop_ups, mut edges) = (Vec::new(), Vec::new());
        for count in 0..=*counts.end() {
            if count > 0 {
                reached = self.pop_one(reached)?;
            }
            for (layout, &chance) in reached.iter().filter(|_| counts.contains(&count)) {
                let own = self.edges(layout, turn == self.rules.turns)?;
                self.edges_left =
                    self.edges_left.checked_sub(own.len() + 1).ok_or(Unsolved::OverBudget)?;
                pop_ups.push((chance, own.len() as u32));
                edges.extend(own);
            }
        }
        Ok(Decisions { pop_ups: pop_ups.into(), edges: edges.into() })
    }

    fn pop_one(&mut self, from: BTreeMap<Layout, f64>) -> Result<BTreeMap<Layout, f64>, Unsolved> {
        let mut reached = BTreeMap::new();
        for (layout, so_far) in from {
            for (chance, next) in self.rules.one_more(&layout) {
                self.spend(reached.len() * self.least_cost(&next))?;
                *reached.entry(self.rules.canonical(next)).or_default() += so_far * chance;
            }
        }
        Ok(reached)
    }

    /// Nothing follows the last turn, so the layouts that only it reaches are not kept.
    fn edges(&mut self, layout: &Layout, is_last_turn: bool) -> Result<Vec<Edge>, Unsolved> {
        let mut moves = Vec::new();
        for swing in Rules::moves(layout) {
            let mut outcomes = self.rules.outcomes(layout, swing).peekable();
            let mut edges = Vec::new();
            while let Some((TurnOutcome { chance, scored, grown }, next)) = outcomes.next() {
                self.spend(0)?;
                let index = if is_last_turn { 0 } else { self.index_of(next) };
                let settled = 2 * index as u32 + u32::from(outcomes.peek().is_none());
                edges.push(Edge {
                    chance,
                    settled,
                    scored: scored.map_or(0, |class| class + 1),
                    grown,
                });
            }
            if !moves.contains(&edges) {
                moves.push(edges);
            }
        }
        Ok(moves.concat())
    }

    fn index_of(&mut self, layout: Layout) -> usize {
        let cost = self.least_cost(&layout);
        let (index, is_new) = self.settled.insert_full(self.rules.canonical(layout).into());
        self.work_owed += if is_new { cost } else { 0 };
        index
    }

    /// The work of trying each move on `layout`.
    fn least_cost(&self, layout: &Layout) -> usize {
        Rules::moves(layout).count() * self.layout_cost
    }

    /// Pays for handling one layout, if the budget then still covers the work that is owed and a
    /// `reserve`.
    fn spend(&mut self, reserve: usize) -> Result<(), Unsolved> {
        let needed = self.layout_cost + self.work_owed + reserve;
        if needed as Work > self.budget.left() || self.settled.len() > self.most_layouts {
            return Err(Unsolved::OverBudget);
        }
        self.budget.spend(self.layout_cost as Work);
        Ok(())
    }
}
