//! What each level asks of a puzzle.

use crate::game::Level;

#[derive(Clone, Copy)]
pub struct Recipe {
    pub turns: u32,
    pub moles: usize,
    /// The most kinds on the board, each of which the player has to read up on.
    pub kinds: usize,
    /// The fewest kinds whose behaviours or abilities decide the solution.
    pub tricks: usize,
    /// Whether the solution may be a greedy line that only breaks a tie in an unusual way.
    pub may_hinge_on_a_tie: bool,
}

const RECIPES: [Recipe; 5] = [
    Recipe { turns: 2, moles: 3, kinds: 2, tricks: 1, may_hinge_on_a_tie: true },
    Recipe { turns: 3, moles: 4, kinds: 3, tricks: 1, may_hinge_on_a_tie: false },
    Recipe { turns: 4, moles: 4, kinds: 3, tricks: 2, may_hinge_on_a_tie: false },
    Recipe { turns: 5, moles: 5, kinds: 4, tricks: 2, may_hinge_on_a_tie: false },
    Recipe { turns: 6, moles: 5, kinds: 4, tricks: 3, may_hinge_on_a_tie: false },
];

impl Recipe {
    pub fn of(level: Level) -> Self {
        RECIPES[usize::from(level.number()) - 1]
    }

    /// As many turns, on a board that is much quicker to find.
    pub fn eased(self) -> Self {
        Self { moles: self.moles.min(4), tricks: self.tricks.min(2), ..self }
    }

    /// A solution that mostly waits is no harder than a shorter one.
    pub fn most_waits(self) -> usize {
        self.turns as usize / 3
    }
}
