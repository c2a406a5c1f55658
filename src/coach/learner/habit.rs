//! A fixed idea for a whole practice game. Random moves alone would never wear down a tough mole,
//! or leave one in peace for long enough to see what comes of it.

use rand::seq::IndexedRandom;

use super::{features::kind, judge::Choice, weights::Key};
use crate::{Board, ChaCha8Rng, MoleView, RngExt, coach::position::Position};

#[derive(Clone, Copy)]
pub enum Habit {
    /// Take the mole that is worth most.
    Greed,
    Chase(Key),
    /// Until a turn, and from then on chase it.
    Spare(Key, u64),
}

impl Habit {
    /// For a game that begins at `start`, and takes about so many `turns`.
    pub fn random(start: &Board, turns: u64, rng: &mut ChaCha8Rng) -> Self {
        let mut kinds: Vec<_> = start.moles().map(kind).collect();
        kinds.sort_unstable();
        kinds.dedup();
        let kind = *kinds.choose(rng).expect("a game has moles");
        match rng.random_range(0..6) {
            0 => Self::Greed,
            1..=3 => Self::Spare(kind, rng.random_range(0..=turns + turns / 2)),
            _ => Self::Chase(kind),
        }
    }

    /// The place of its move among the choices. Where it has no say, that is the first.
    pub fn choose(self, position: &Position, best_first: &[Choice]) -> usize {
        let target = |choice: &Choice| position.board.holes[choice.swing?].as_ref();
        let is = |key, mole: Option<&MoleView>| mole.is_some_and(|mole| kind(mole) == key);
        let mut choices = best_first.iter().enumerate();
        let chosen = match self {
            Self::Greed => choices.find(|(_, choice)| choice.swing == position.obvious_move()),
            Self::Spare(key, until) if position.board.turn <= until => {
                choices.find(|(_, choice)| !is(key, target(choice)))
            }
            Self::Chase(key) | Self::Spare(key, _) => choices
                .filter(|(_, choice)| is(key, target(choice)))
                .rev()
                .max_by_key(|(_, choice)| target(choice).map(|mole| mole.attacks)),
        };
        chosen.map_or(0, |(place, _)| place)
    }
}
