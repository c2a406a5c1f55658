//! From the positions that were explored to the best line from each.

use std::cmp::Reverse;

use super::{Ending, LineCount, Node, Step};
use crate::game::Unit;

/// Gives each node whose best line can be proven its ending, and sorts its steps.
pub fn settle(nodes: &mut [Node], unit: Unit) {
    if unit == Unit::Turns {
        return settle_race(nodes);
    }
    // With a turn limit no position comes round again, and each was found after those before it.
    if !nodes.iter().any(is_unexplored) {
        (0..nodes.len()).rev().for_each(|node| take_best_step(nodes, node));
    }
}

fn settle_race(nodes: &mut [Node]) {
    let mut before = vec![Vec::new(); nodes.len()];
    for (index, node) in nodes.iter().enumerate() {
        node.steps.iter().for_each(|step| before[step.next].push(index));
    }
    let to_a_win = turns_to(nodes, &before, |node| node.best.is_some());
    let to_the_unknown = turns_to(nodes, &before, is_unexplored);
    let mut nearest_first = Vec::from_iter(0..nodes.len());
    nearest_first.sort_by_key(|&node| to_a_win[node]);
    for node in nearest_first {
        match (to_a_win[node], to_the_unknown[node]) {
            (None, None) => nodes[node].best = Some(Ending { is_won: false, points: 0, turns: 0 }),
            // From an unexplored position a win takes at least one more turn.
            (Some(win), unknown) if unknown.is_none_or(|unknown| win <= unknown + 1) => {
                take_best_step(nodes, node);
            }
            _ => {}
        }
    }
}

fn is_unexplored(node: &Node) -> bool {
    node.best.is_none() && node.steps.is_empty()
}

/// For each node, the fewest turns to one that `is_goal`, if it leads to any.
fn turns_to(nodes: &[Node], before: &[Vec<usize>], is_goal: fn(&Node) -> bool) -> Vec<Option<u32>> {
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

/// Of steps that end alike, the one that leaves the most ways to win is best.
fn take_best_step(nodes: &mut [Node], node: usize) {
    let mut steps = std::mem::take(&mut nodes[node].steps);
    let next = |step: &Step| &nodes[step.next];
    steps.sort_by_key(|step| {
        let Node { best, lines, .. } = next(step);
        (best.is_none(), best.map(Ending::rank), Reverse(lines.won))
    });
    let Some(first) = steps.first() else { return };
    let best = next(first).best.map(|ending| Ending { turns: ending.turns + 1, ..ending });
    let lines = steps.iter().map(next).fold(LineCount::default(), |sum, Node { lines, .. }| {
        LineCount { won: sum.won.saturating_add(lines.won), all: sum.all.saturating_add(lines.all) }
    });
    nodes[node] = Node { steps, best, lines };
}
