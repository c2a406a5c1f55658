//! Plays every move of every position on the real model, breadth first.

use std::collections::{HashMap, VecDeque};

use super::{Branch, LineEnd, SearchNode};
use crate::{
    Game, WhacAMoleModel,
    coach::{
        budget::{Budget, Work, board_work},
        chance::ChanceWatch,
        position::Position,
    },
    game::{Move, Unit, turn},
    model::Saved,
};

/// The search stops at this depth, since a position is looked up by following the moves that lead
/// to it.
const MOST_TURNS: u64 = 2_000;
/// The positions that wait to be explored may have this many holes in total, which keeps them under
/// about 100 MB.
const MOST_WAITING_HOLES: usize = 800_000;
/// Beside its holes, a saved position takes as much memory as this many holes do.
const POSITION_HOLES: usize = 10;

/// The position of `model`, and then all the positions that can follow it. A node that the budget
/// did not reach has no branches and no end. Returns `None` if chance can show.
pub fn explore(
    game: &Game,
    model: &mut WhacAMoleModel,
    budget: &mut Budget,
) -> Option<Vec<SearchNode>> {
    let (first_turn, holes) = (model.current_turn(), model.board().holes.len());
    let mut finder =
        PositionFinder { game, nodes: Vec::new(), known: HashMap::new(), waiting: VecDeque::new() };
    finder.awaiting_a_move(model);
    while let Some(Unexplored { node, position, moves, turn }) = finder.waiting.pop_front() {
        let is_crowded = finder.waiting.len() * (holes + POSITION_HOLES) > MOST_WAITING_HOLES;
        if is_crowded || turn - first_turn >= MOST_TURNS {
            break;
        }
        let mut branches = Vec::with_capacity(moves.len());
        for swing in moves {
            if budget.is_spent() {
                return Some(finder.nodes);
            }
            budget.spend(branch_work(holes));
            let branch = budget.pay_for(model, |model, _| {
                model.restore(&position);
                finder.after(model, swing)
            })?;
            branches.push(branch);
        }
        finder.nodes[node].branches = branches.into();
    }
    Some(finder.nodes)
}

/// The work of saving a position, telling it from the others and listing its moves.
fn branch_work(holes: usize) -> Work {
    40 + 4 * board_work(holes)
}

struct PositionFinder<'a> {
    game: &'a Game,
    nodes: Vec<SearchNode>,
    /// A cache of the nodes by their positions' digests, so that positions that play alike are
    /// explored once.
    known: HashMap<u64, usize>,
    waiting: VecDeque<Unexplored>,
}

struct Unexplored {
    node: usize,
    position: Saved,
    moves: Vec<Move>,
    turn: u64,
}

impl PositionFinder<'_> {
    /// Plays `swing` and returns its branch, unless chance has a say in where the branch leads.
    fn after(&mut self, model: &mut WhacAMoleModel, swing: Move) -> Option<Branch> {
        let mut chance = ChanceWatch::new(self.game, model.board());
        turn::close(model, swing, |moment, model| chance.see(moment, model)).ok()?;
        let points = model.total_points();
        let to = |next| Branch { swing, points, next };
        if model.is_game_over() {
            let result = self.game.result(&model.board());
            let ending = LineEnd { is_won: result.won == Some(true), points, turns: 0 };
            return (!chance.has_shown()).then(|| to(self.add(SearchNode::ended(ending))));
        }
        turn::open(model, |moment, model| chance.see(moment, model)).ok()?;
        (!chance.has_shown()).then(|| to(self.awaiting_a_move(model)))
    }

    fn awaiting_a_move(&mut self, model: &WhacAMoleModel) -> usize {
        let position = model.save();
        // A race has no last turn, so its search ends only if positions come round again.
        let timeless = (self.game.unit() == Unit::Turns).then(|| position.digest_without_turn());
        let digest = timeless.flatten().or_else(|| position.digest());
        if let Some(&node) = digest.and_then(|digest| self.known.get(&digest)) {
            return node;
        }
        let (node, moves) = (self.add(SearchNode::default()), Position::new(model, &[]).moves());
        self.known.extend(digest.map(|digest| (digest, node)));
        self.waiting.push_back(Unexplored { node, position, moves, turn: model.current_turn() });
        node
    }

    fn add(&mut self, node: SearchNode) -> usize {
        self.nodes.push(node);
        self.nodes.len() - 1
    }
}
