//! The highest score that a game can show as a turn ends. A puzzle takes that score as its goal.

use std::cmp::Reverse;

use super::{Branch, Search};
use crate::game::Move;

/// The lines of play that reach the highest score. Each line ends on the turn in which it first
/// has that score, as it would if the score were the game's goal.
#[derive(Clone)]
pub struct Peak {
    pub points: i64,
    pub lines: u64,
    /// The first of the lines, in the order of holes with waiting ahead of every swing.
    pub first_line: Vec<Move>,
}

impl Search {
    /// The peak of a game that has a turn limit and no target.
    pub fn peak(&self) -> Option<Peak> {
        // With a turn limit, every node comes before the nodes that it leads to.
        let mut peaks: Vec<Option<Peak>> = vec![None; self.nodes.len()];
        for (index, node) in self.nodes.iter().enumerate().rev() {
            let by_branch = node.branches.iter().map(|branch| through(branch, &peaks[branch.next]));
            peaks[index] = by_branch.reduce(Peak::or);
        }
        peaks.swap_remove(0)
    }
}

/// The peak of the lines that begin with `branch`, given the peak of the turns that follow it.
fn through(branch: &Branch, later: &Option<Peak>) -> Peak {
    let at_once = Peak { points: branch.points, lines: 1, first_line: Vec::new() };
    let mut peak = later.clone().filter(|later| later.points > branch.points).unwrap_or(at_once);
    peak.first_line.insert(0, branch.swing);
    peak
}

impl Peak {
    /// The higher of two peaks, or both together if they are level.
    fn or(self, other: Self) -> Self {
        let mut both = [self, other];
        both.sort_by_key(|peak| (Reverse(peak.points), peak.first_line[0]));
        let [best, other] = both;
        let level_lines = if other.points == best.points { other.lines } else { 0 };
        Self { lines: best.lines.saturating_add(level_lines), ..best }
    }
}
