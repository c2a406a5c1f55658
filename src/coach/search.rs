//! Every line of a game in which chance can't show, played on the real model.

use std::{cmp::Reverse, collections::HashMap};

use super::ratings::Ratings;
use crate::{
    Board, Game, WhacAMoleModel,
    game::{Definition, GameResult, Move, Seed, Unit, turn},
    model::engine::what_if::Effort,
    threads::IsWanted,
};

/// In the model's own count, so that every machine searches the same games.
const MOST_WORK: u64 = 120_000_000;
const MOST_MOVES: usize = 2_000_000;
/// A longer line would need too much stack.
const MOST_TURNS: u64 = 300;
/// A race that is not won by then counts as never won, since waiting may go on for ever.
const MOST_RACE_TURNS: u64 = 60;

/// The game's positions. The last is the first turn.
pub struct Search {
    pub unit: Unit,
    nodes: Vec<Node>,
}

struct Node {
    /// Each move with the node that it leads to, best first.
    moves: Box<[(Move, u32)]>,
    /// How the best line from here ends.
    best: GameResult,
    lines: Lines,
}

#[derive(Clone, Copy, Default)]
pub struct Lines {
    pub won: u64,
    pub all: u64,
}

impl Search {
    /// `None` if chance can show, or the game is too large.
    pub fn of(game: &Game, is_wanted: IsWanted) -> Option<Self> {
        let mut searcher = Searcher {
            definition: game.definition()?,
            model: game.start(Seed(0).rng()).ok()?,
            nodes: Vec::new(),
            known: HashMap::new(),
            moves: 0,
            is_wanted,
        };
        searcher.between_turns()?;
        let search = Self { unit: game.unit(), nodes: searcher.nodes };
        (search.unit != Unit::Turns || search.root().best.won == Some(true)).then_some(search)
    }

    pub fn outlook(&self) -> f64 {
        self.value(self.root())
    }

    pub fn lines(&self) -> Lines {
        self.root().lines
    }

    /// Rates the position that `played` leads to.
    pub fn rate(&self, played: &[Move]) -> Ratings {
        let node = played.iter().fold(self.root(), |node, &swing| {
            let find = |swing| node.moves.iter().find(|&&(known, _)| known == swing);
            find(swing).or_else(|| find(None)).map_or(node, |&(_, next)| &self.nodes[next as usize])
        });
        let rate = |&(swing, next): &(Move, u32)| (swing, self.value(&self.nodes[next as usize]));
        let mut moves: Vec<_> = node.moves.iter().map(rate).collect();
        // Only a race that has dragged on is played past the end of the search.
        moves.extend(moves.is_empty().then(|| (None, self.value(node))));
        Ratings::new(moves, 0.0)
    }

    fn root(&self) -> &Node {
        self.nodes.last().expect("a search has a first turn")
    }

    fn value(&self, Node { best, .. }: &Node) -> f64 {
        match self.unit {
            Unit::Points => best.points as f64,
            Unit::Turns => -(best.turns as f64),
            Unit::Wins => f64::from(best.won == Some(true)),
        }
    }
}

struct Searcher<'a> {
    definition: &'a Definition,
    model: WhacAMoleModel,
    nodes: Vec<Node>,
    /// By digest, where there is one.
    known: HashMap<u64, u32>,
    moves: usize,
    is_wanted: IsWanted<'a>,
}

impl Searcher<'_> {
    /// The node for the model's position.
    fn between_turns(&mut self) -> Option<u32> {
        let (board, end) = (self.model.board(), self.definition.end);
        if board.is_over || end.turns.is_none() && board.turn > MOST_RACE_TURNS {
            let best = GameResult::of(&board, Some(end));
            let lines = Lines { won: (best.won == Some(true)).into(), all: 1 };
            return Some(self.add(Node { moves: Box::default(), best, lines }));
        }
        let is_within_budget =
            board.turn <= MOST_TURNS && self.model.work() < MOST_WORK && self.moves < MOST_MOVES;
        if !is_within_budget || !(self.is_wanted)() || !self.has_sure_pop_ups(&board) {
            return None;
        }
        turn::open(&mut self.model, turn::unwatched)
            .ok()
            .filter(|()| !self.model.chance_has_shown(&board))?;
        self.awaiting_a_move()
    }

    fn awaiting_a_move(&mut self) -> Option<u32> {
        let position = self.model.save();
        let digest = position.digest();
        if let Some(&node) = digest.and_then(|digest| self.known.get(&digest)) {
            return Some(node);
        }
        let board = self.model.board();
        let swings = [None].into_iter().chain(board.up().map(|(hole, _)| Some(hole)));
        let mut moves: Vec<_> = swings.map(|swing| (swing, 0)).collect();
        if !moves.iter().all(|&(swing, _)| self.is_sure(swing, !position.is_snapshot())) {
            return None;
        }
        for (swing, next) in &mut moves {
            self.model.restore(&position);
            turn::close(&mut self.model, *swing, turn::unwatched).ok()?;
            *next = self.between_turns()?;
        }
        let node = |&(_, next): &(Move, u32)| &self.nodes[next as usize];
        moves.sort_by_key(|step| (node(step).best.rank(), Reverse(node(step).lines.won)));
        let lines = moves.iter().map(node).fold(Lines::default(), |sum, Node { lines, .. }| {
            Lines { won: sum.won.saturating_add(lines.won), all: sum.all.saturating_add(lines.all) }
        });
        let node = self.add(Node { best: node(&moves[0]).best, lines, moves: moves.into() });
        self.known.extend(digest.map(|digest| (digest, node)));
        Some(node)
    }

    /// Whether the plan brings up nobody, or everybody where all are alike.
    fn has_sure_pop_ups(&self, board: &Board) -> bool {
        let (hidden, Definition { pop_ups, start, .. }) = (&board.hidden, self.definition);
        let mut pairs = hidden.array_windows();
        let are_alike = pairs.all(|[a, b]| (a.kind.name(), a.points) == (b.kind.name(), b.points));
        board.turn == 1 && start.is_some()
            || match pop_ups {
                Some(plan) => plan.most == 0 || plan.least >= hidden.len() && are_alike,
                None => hidden.len() < 2,
            }
    }

    /// Whether `swing` can turn out in one way only.
    fn is_sure(&self, swing: Move, has_foreign_hooks: bool) -> bool {
        let has_one_outcome = |effort| {
            let outcomes = self.model.in_sandbox(|sandbox| sandbox.try_move(swing, effort));
            outcomes.is_ok_and(|outcomes| matches!(&outcomes[..], [only] if only.is_exact))
        };
        // A quick look is proof, unless a behaviour might peek at hidden moles.
        !has_foreign_hooks && has_one_outcome(Effort::Quick) || has_one_outcome(Effort::Full)
    }

    fn add(&mut self, node: Node) -> u32 {
        self.moves += node.moves.len();
        self.nodes.push(node);
        self.nodes.len() as u32 - 1
    }
}
