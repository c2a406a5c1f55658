//! What each level asks of a puzzle.

use crate::game::Level;

#[derive(Clone, Copy)]
pub struct Requirements {
    pub turns: u32,
    pub moles: usize,
    /// The most kinds on the board, each of which the player has to read up on.
    pub kinds: usize,
    /// The fewest kinds whose behaviours or abilities decide the solution.
    pub tricks: usize,
    /// Whether the solution may be a greedy line that only breaks a tie in an unusual way.
    pub may_hinge_on_a_tie: bool,
}

const LEVELS: [Requirements; 5] = [
    Requirements { turns: 2, moles: 3, kinds: 2, tricks: 1, may_hinge_on_a_tie: true },
    Requirements { turns: 3, moles: 4, kinds: 3, tricks: 1, may_hinge_on_a_tie: false },
    Requirements { turns: 4, moles: 4, kinds: 3, tricks: 2, may_hinge_on_a_tie: false },
    Requirements { turns: 5, moles: 5, kinds: 4, tricks: 2, may_hinge_on_a_tie: false },
    Requirements { turns: 6, moles: 5, kinds: 4, tricks: 3, may_hinge_on_a_tie: false },
];

impl Requirements {
    pub fn of(level: Level) -> Self {
        LEVELS[usize::from(level.number()) - 1]
    }

    /// Easier requirements, with as many turns but a board that is much quicker to find.
    pub fn eased(self) -> Self {
        Self { moles: self.moles.min(4), tricks: self.tricks.min(2), ..self }
    }

    /// The most waits that a solution may have. A solution that mostly waits is no harder than a
    /// shorter one.
    pub fn most_waits(self) -> usize {
        self.turns as usize / 3
    }
}
