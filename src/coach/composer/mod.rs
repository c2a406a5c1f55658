//! Making a puzzle from a seed and a level.
//!
//! Few random boards are good puzzles, so a board is improved: one mole is changed at a time, and
//! a change is kept unless it adds flaws. All that is known of a board comes from playing it, so
//! any kind of the bestiary can take part.
//!
//! | Part | Job |
//! |---|---|
//! | `requirements` | what each level asks for |
//! | `palette` | a few kinds, and random boards and changes made of them |
//! | `draft` | a board, and its game file |
//! | `critic` | finds a board's flaws, by searching every line of play |

mod critic;
mod draft;
mod palette;
mod requirements;
#[cfg(test)]
mod tests;

use std::path::Path;

use super::budget::{Budget, FULL, Work};
use crate::{
    Catalogue, ChaCha8Rng, FileError,
    files::{bestiary, built_in::RANDOM_PUZZLE, file},
    game::{Definition, Level, Puzzle, Seed},
    threads::IsWanted,
};
use {critic::Critic, draft::Draft, palette::Palette, requirements::Requirements};

/// A board is given up after this many changes in a row that remove no flaw.
const PATIENCE: usize = 20;
/// A seed that has found no puzzle after this much work gets easier requirements, so that nobody
/// waits long.
const EASE_AFTER: Work = FULL / 2;
/// The most full budgets that one puzzle may take. This limit is reached only if the kinds can't
/// make a puzzle at all.
const MOST_EFFORT: f64 = 3.0;

#[derive(Clone, Debug)]
pub struct RandomPuzzle {
    pub seed: Seed,
    /// The text of its game file.
    pub source: String,
    pub definition: Definition,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum NoPuzzle {
    #[error("no puzzle of {0} was found with seed {1}: try another seed")]
    NotFound(Level, Seed),
    /// Another crate's catalogue may have replaced a behaviour that the bestiary uses.
    #[error(transparent)]
    File(#[from] FileError),
}

impl RandomPuzzle {
    /// Makes the puzzle of `level` and `seed`. This counts work and uses one thread, so every
    /// machine makes the same puzzle.
    pub fn compose(
        level: Level,
        seed: Seed,
        catalogue: &Catalogue,
        is_wanted: IsWanted,
    ) -> Result<Self, NoPuzzle> {
        let kinds = bestiary::all_kinds(catalogue)?;
        let (mut rng, requirements) = (seed.stream(level.number().into()), Requirements::of(level));
        let mut critic =
            Critic { requirements, catalogue, budget: Budget::new(MOST_EFFORT, is_wanted) };
        while !critic.budget.is_spent() {
            if critic.budget.spent() > EASE_AFTER {
                critic.requirements = requirements.eased();
            }
            let palette = Palette::draw(&kinds, critic.requirements, &mut rng);
            let Some(draft) = improve(&palette, &mut critic, &mut rng) else { continue };
            let source = draft.with_title(level, seed);
            let definition = file::parse_text(Path::new(RANDOM_PUZZLE), &source, catalogue)?;
            if file::check_playable(&definition, Path::new(RANDOM_PUZZLE)).is_ok() {
                let definition = Definition { puzzle: Some(Puzzle::Random(level)), ..definition };
                return Ok(Self { seed, source, definition });
            }
        }
        Err(NoPuzzle::NotFound(level, seed))
    }
}

/// Starts from a random board, and returns it once it has no flaws.
fn improve(palette: &Palette, critic: &mut Critic, rng: &mut ChaCha8Rng) -> Option<Draft> {
    let mut best = critic.judge(palette.board(rng), None)?;
    let mut fruitless = 0;
    while !best.flaws.are_none() {
        fruitless += 1;
        if fruitless > PATIENCE || critic.budget.is_spent() {
            return None;
        }
        let changed = palette.change(&best.draft, best.idle_hole, rng);
        if let Some(critique) = critic.judge(changed, Some(best.flaws)) {
            fruitless = if critique.flaws < best.flaws { 0 } else { fruitless };
            best = critique;
        }
    }
    Some(best.draft)
}
