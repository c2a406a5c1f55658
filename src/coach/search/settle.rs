//! Works back through the explored positions to find the best line from each.

use std::cmp::Reverse;

use super::{Branch, LineCount, LineEnd, SearchNode};
use crate::game::Unit;

/// For each node whose best line can be proven, notes how that line ends and sorts the node's
/// branches.
pub fn settle(nodes: &mut [SearchNode], unit: Unit) {
    if unit == Unit::Turns {
        return settle_race(nodes);
    }
    // With a turn limit no position comes round again, so every node comes before the nodes that it
    // leads to.
    if !nodes.iter().any(is_unexplored) {
        (0..nodes.len()).rev().for_each(|node| take_best_branch(nodes, node));
    }
}

fn settle_race(nodes: &mut [SearchNode]) {
    let mut before = vec![Vec::new(); nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        node.branches.iter().for_each(|branch| before[branch.next].push(index));
    }
    let to_a_win = turns_to(nodes, &before, |node| node.best.is_some());
    let to_the_unknown = turns_to(nodes, &before, is_unexplored);
    let mut nearest_first = Vec::from_iter(0..nodes.len());
    nearest_first.sort_by_key(|&node| to_a_win[node]);
    for node in nearest_first {
        match (to_a_win[node], to_the_unknown[node]) {
            (None, None) => nodes[node].best = Some(LineEnd { is_won: false, points: 0, turns: 0 }),
            // From an unexplored position a win takes at least one more turn.
            (Some(win), unknown) if unknown.is_none_or(|unknown| win <= unknown + 1) => {
                take_best_branch(nodes, node);
            }
            _ => {}
        }
    }
}

fn is_unexplored(node: &SearchNode) -> bool {
    node.best.is_none() && node.branches.is_empty()
}

/// For each node, the fewest turns that lead from it to a node that `is_goal`, if any do. `before`
/// lists the nodes that lead to each node.
fn turns_to(
    nodes: &[SearchNode],
    before: &[Vec<usize>],
    is_goal: fn(&SearchNode) -> bool,
) -> Vec<Option<u32>> {
    let mut turns = Vec::from_iter(nodes.iter().map(|node| is_goal(node).then_some(0)));
    let mut reached = Vec::from_iter((0..nodes.len()).filter(|&node| turns[node].is_some()));
    for distance in 1.. {
        for node in std::mem::take(&mut reached) {
            for &earlier in &before[node] {
                if turns[earlier].is_none() {
                    turns[earlier] = Some(distance);
                    reached.push(earlier);
                }
            }
        }
        if reached.is_empty() {
            break;
        }
    }
    turns
}

/// Sorts the branches of `node`, and takes the node's end from the best. Of branches that end
/// alike, the one that leaves the most ways to win is best.
fn take_best_branch(nodes: &mut [SearchNode], node: usize) {
    let mut branches = std::mem::take(&mut nodes[node].branches);
    let next = |branch: &Branch| &nodes[branch.next];
    branches.sort_by_key(|branch| {
        let SearchNode { best, lines, .. } = next(branch);
        (best.is_none(), best.map(LineEnd::rank), Reverse(lines.won))
    });
    let Some(first) = branches.first() else { return };
    let best = next(first).best.map(|ending| LineEnd { turns: ending.turns + 1, ..ending });
    let lines =
        branches.iter().map(next).fold(LineCount::default(), |sum, SearchNode { lines, .. }| {
            LineCount {
                won: sum.won.saturating_add(lines.won),
                all: sum.all.saturating_add(lines.all),
            }
        });
    nodes[node] = SearchNode { branches, best, lines };
}
