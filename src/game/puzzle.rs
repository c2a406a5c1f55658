//! The puzzles that come with the program, and how hard a random one is.

use std::{fmt, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

/// Which of the program's own puzzles a game is. Such a game is saved only once it is solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Numbered(usize),
    Random(Level),
}

/// How hard a random puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Level(u8);

/// The puzzles that a player solves without a hint to go up a level.
const STEPS_A_LEVEL: u8 = 3;

impl Puzzle {
    pub fn number(self) -> Option<usize> {
        if let Self::Numbered(number) = self { Some(number) } else { None }
    }

    pub fn level(self) -> Option<Level> {
        if let Self::Random(level) = self { Some(level) } else { None }
    }
}

impl Level {
    pub const RANGE: RangeInclusive<u8> = 1..=5;

    /// The level of a player who has solved puzzles of these levels in this order, each with
    /// whether it took a hint.
    ///
    /// A solution without a hint is a step up, and one with a hint is a step down. A harder puzzle than
    /// the player's own can only help, and an easier one can only harm.
    pub fn earned(solved: impl IntoIterator<Item = (Self, bool)>) -> Self {
        let level_at = |steps: u8| Self(1 + steps / STEPS_A_LEVEL);
        let top_step = Self::RANGE.end() * STEPS_A_LEVEL - 1;
        level_at(solved.into_iter().fold(0, |steps, (level, had_hint)| match had_hint {
            false if level >= level_at(steps) => {
                (steps.max((level.0 - 1) * STEPS_A_LEVEL) + 1).min(top_step)
            }
            true if level <= level_at(steps) => steps.saturating_sub(1),
            _ => steps,
        }))
    }

    pub fn number(self) -> u8 {
        self.0
    }
}

impl TryFrom<u8> for Level {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        let (least, most) = Self::RANGE.into_inner();
        let level = Self::RANGE.contains(&number).then_some(Self(number));
        level.ok_or_else(|| format!("a level is from {least} to {most}, not {number}"))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Numbered(number) => write!(f, "puzzle {number}"),
            Self::Random(_) => f.write_str("random puzzle"),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "level {}", self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each word is a level that was solved, with `h` if that took a hint.
    fn earned(solved: &str) -> u8 {
        let one = |word: &str| (Level(word[..1].parse().unwrap()), word.ends_with('h'));
        Level::earned(solved.split_whitespace().map(one)).0
    }

    #[test]
    fn three_solutions_lead_a_level_up_and_a_hint_takes_one_back() {
        let solved = ["", "1 1", "1 1 1", "1 1 1 2h", "1 1h 1 1", "1h 1h 1 1 1", "1 1 1 2 2 2"];
        assert_eq!(solved.map(earned), [1, 1, 2, 1, 1, 2, 3]);
    }

    #[test]
    fn a_harder_puzzle_can_only_help_and_an_easier_one_only_harm() {
        let solved = ["4", "4 4 4", "1 1 1 5h", "4 1 1 1", "4 1h 1h"];
        assert_eq!(solved.map(earned), [4, 5, 2, 4, 3]);
    }

    #[test]
    fn a_long_stay_at_the_top_is_no_cushion() {
        let long = "5 ".repeat(300);
        assert_eq!([earned(&long), earned(&(long + "5h 5h 5h"))], [5, 4]);
    }
}
