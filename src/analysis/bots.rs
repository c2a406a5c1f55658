//! Players that need no person. They see a [`Board`], as a person does.

use std::cmp::Reverse;

use super::Solution;
use crate::{
    ChaCha8Rng, RngExt,
    game::{Board, Move},
};

pub enum Bot {
    /// Any hole, uniformly.
    Random,
    /// See [`greedy`].
    Greedy,
    /// The highest expected score.
    Perfect(Solution),
}

impl Bot {
    pub fn name(&self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Greedy => "greedy",
            Self::Perfect(_) => "perfect",
        }
    }

    /// `whims` is the bot's own generator, never the game's.
    pub fn choose(&self, board: &Board, whims: &mut ChaCha8Rng) -> Move {
        match self {
            Self::Random => Some(whims.random_range(0..board.holes.len())),
            Self::Greedy => greedy(board),
            Self::Perfect(solution) => solution.rate(board).best(),
        }
    }
}

/// Most points if positive, then fewest turns left, then lowest hole. Otherwise it waits.
pub fn greedy(board: &Board) -> Move {
    let worth_it = board.up().filter(|(_, mole)| mole.points > 0);
    worth_it.min_by_key(|(_, mole)| (Reverse(mole.points), mole.turns_left)).map(|(hole, _)| hole)
}
