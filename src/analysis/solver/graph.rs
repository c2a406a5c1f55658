//! Every layout that a game can reach, and the chances that lead from one to the next.

use std::{
    collections::{BTreeMap, HashMap},
    rc::Rc,
};

use super::{
    Unsolved,
    rules::{Layout, Outcome, Rules},
};

/// The holes that exploring may handle, which bounds its time and its memory.
const EXPLORING_BUDGET: usize = 20_000_000;

/// Indices of decisions, each with its chance.
pub type Spread = Vec<(usize, f64)>;

/// One outcome of one move.
#[derive(Clone, Copy, PartialEq)]
struct Edge {
    outcome: Outcome,
    /// The index of the layout that it settles into.
    settled: u32,
    is_last_of_move: bool,
}

/// The moves at one decision. They share a list, since summing spends its time walking them.
pub struct Choices(Box<[Edge]>);

impl Choices {
    /// For each move, its outcomes with the layouts that they settle into.
    pub fn moves(&self) -> impl Iterator<Item = impl Iterator<Item = (Outcome, usize)>> {
        let moves = self.0.split_inclusive(|edge| edge.is_last_of_move);
        moves.map(|edges| edges.iter().map(|edge| (edge.outcome, edge.settled as usize)))
    }
}

pub struct Graph {
    /// The layouts between turns, with their indices.
    pub settled: HashMap<Layout, usize>,
    /// Where turn 1 leads.
    pub opening: Spread,
    /// Where a later turn leads from each settled layout. Those that only the end of the last
    /// turn can reach come last, and have no entry.
    pub pop_ups: Vec<Spread>,
    pub choices: Vec<Choices>,
}

impl Graph {
    /// Gives up once it is over its own budget, or has more than `most_edges`.
    pub fn explore(rules: &Rules, most_edges: usize) -> Result<Self, Unsolved> {
        let mut explorer = Explorer {
            rules,
            settled: Layouts::default(),
            decisions: Layouts::default(),
            one_more: HashMap::new(),
            holes_left: Budget(EXPLORING_BUDGET),
            edges_left: Budget(most_edges),
        };
        let opening = explorer.pop_ups(vec![None; rules.holes], true)?;
        let (mut pop_ups, mut choices) = (Vec::new(), Vec::new());
        for turn in 1..=rules.turns {
            while let Some(layout) = explorer.decisions.list.get(choices.len()).cloned() {
                choices.push(explorer.choices(&layout)?);
            }
            while turn < rules.turns
                && let Some(layout) = explorer.settled.list.get(pop_ups.len())
            {
                pop_ups.push(explorer.pop_ups(layout.to_vec(), false)?);
            }
        }
        let settled = explorer.settled.list.iter().map(|layout| layout.to_vec()).zip(0..).collect();
        Ok(Self { settled, opening, pop_ups, choices })
    }
}

/// Numbers layouts in the order they are met in.
#[derive(Default)]
struct Layouts {
    list: Vec<Rc<Layout>>,
    indices: HashMap<Rc<Layout>, usize>,
}

impl Layouts {
    fn index_of(&mut self, layout: Layout) -> usize {
        *self.indices.entry(Rc::new(layout)).or_insert_with_key(|layout| {
            self.list.push(layout.clone());
            self.list.len() - 1
        })
    }
}

/// Work that may still be done. It counts steps, so every machine solves the same games.
struct Budget(usize);

impl Budget {
    fn spend(&mut self, work: usize) -> Result<(), Unsolved> {
        self.0 = self.0.checked_sub(work).ok_or(Unsolved::OverBudget)?;
        Ok(())
    }
}

struct Explorer<'a> {
    rules: &'a Rules,
    settled: Layouts,
    decisions: Layouts,
    /// Where one more pop-up leads from each decision that it has been asked of.
    one_more: HashMap<usize, Spread>,
    holes_left: Budget,
    edges_left: Budget,
}

impl Explorer<'_> {
    /// Pops moles up one at a time, and merges the layouts that are alike after each.
    fn pop_ups(&mut self, layout: Layout, is_first_turn: bool) -> Result<Spread, Unsolved> {
        let counts = Rules::pop_up_counts(&layout, is_first_turn);
        let share = 1.0 / counts.clone().count() as f64;
        let mut reached = BTreeMap::from([(self.decisions.index_of(layout), share)]);
        let mut spread = Vec::new();
        for count in 0..=*counts.end() {
            if count > 0 {
                reached = self.pop_one(reached)?;
            }
            if counts.contains(&count) {
                self.edges_left.spend(reached.len())?;
                spread.extend(reached.iter().map(|(&decision, &chance)| (decision, chance)));
            }
        }
        Ok(spread)
    }

    fn pop_one(&mut self, from: BTreeMap<usize, f64>) -> Result<BTreeMap<usize, f64>, Unsolved> {
        let mut reached = BTreeMap::new();
        for (decision, so_far) in from {
            if !self.one_more.contains_key(&decision) {
                let (layout, mut spread) = (self.decisions.list[decision].clone(), Vec::new());
                for (chance, next) in self.rules.one_more(&layout) {
                    let next = self.canonical(next)?;
                    spread.push((self.decisions.index_of(next), chance));
                }
                self.one_more.insert(decision, spread);
            }
            self.holes_left.spend(self.one_more[&decision].len())?;
            for &(next, chance) in &self.one_more[&decision] {
                *reached.entry(next).or_default() += so_far * chance;
            }
        }
        Ok(reached)
    }

    fn choices(&mut self, layout: &Layout) -> Result<Choices, Unsolved> {
        let mut moves = Vec::new();
        for swing in Rules::moves(layout) {
            let mut outcomes = self.rules.outcomes(layout, swing).peekable();
            let mut edges = Vec::new();
            while let Some((outcome, next)) = outcomes.next() {
                let next = self.canonical(next)?;
                let settled = self.settled.index_of(next) as u32;
                edges.push(Edge { outcome, settled, is_last_of_move: outcomes.peek().is_none() });
            }
            if !moves.contains(&edges) {
                self.edges_left.spend(edges.len())?;
                moves.push(edges);
            }
        }
        Ok(Choices(moves.concat().into()))
    }

    fn canonical(&mut self, layout: Layout) -> Result<Layout, Unsolved> {
        // Turning a big ring through every position takes longer than its length suggests.
        let turning = if self.rules.places_matter { self.rules.holes.div_ceil(8) } else { 1 };
        self.holes_left.spend(self.rules.holes * turning)?;
        Ok(self.rules.canonical(layout))
    }
}
