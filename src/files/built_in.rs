//! The games, puzzles and runs that come with the program. They are ordinary game files.

use std::{collections::BTreeSet, path::Path};

use jiff::civil::Date;

use super::{
    bestiary,
    catalogue::Catalogue,
    file::{self, FileError},
    game_file::GameFile,
};
use crate::game::{Puzzle, daily, definition::Definition};

pub struct BuiltIn {
    /// Its name on the command line.
    pub id: String,
    /// The text of its file.
    pub source: &'static str,
    /// Its number, if it is a puzzle.
    pub puzzle: Option<usize>,
}

pub const DEFAULT: &str = "phase2";
/// The name of a game that has no file until it is asked for.
pub const RANDOM_PUZZLE: &str = "random-puzzle";

macro_rules! sources {
    ($folder:literal: $($name:literal)*) => {
        &[$(($name, include_str!(concat!($folder, "/", $name, ".toml")))),*]
    };
}

const GAMES: &[(&str, &str)] = sources!("built_in":
    "phase1" "phase2" "phase3-goal" "phase3-3n1" "powder-keg" "royal-guard" "harvest" "heist"
);
const RUNS: &[(&str, &str)] = sources!("built_in": "fair");
const PUZZLES: &[(usize, &str)] = sources!("puzzles":
    1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27
);

/// The puzzles that a new player meets first. A recording holds a puzzle's number, so a new lesson
/// gets a new number, and its place here.
const FIRST_LESSONS: &[usize] = &[1, 25, 26, 27];

/// The puzzles at the start of the tutorial that each teach one mole.
const LESSONS: usize = 12;

pub fn games() -> impl Iterator<Item = BuiltIn> {
    GAMES.iter().map(|&(id, source)| BuiltIn { id: id.into(), source, puzzle: None })
}

pub fn runs() -> impl Iterator<Item = BuiltIn> {
    RUNS.iter().map(|&(id, source)| BuiltIn { id: id.into(), source, puzzle: None })
}

/// The puzzles in the order of their numbers, from `puzzle-1` on.
pub fn puzzles() -> impl ExactSizeIterator<Item = BuiltIn> {
    let puzzle = |&(n, source)| BuiltIn { id: format!("puzzle-{n}"), source, puzzle: Some(n) };
    PUZZLES.iter().map(puzzle)
}

/// All the puzzles, in the order in which they teach.
pub fn tutorial() -> impl Iterator<Item = BuiltIn> {
    let place = |puzzle: &BuiltIn| FIRST_LESSONS.iter().position(|&n| Some(n) == puzzle.puzzle);
    let mut puzzles = Vec::from_iter(puzzles());
    puzzles.sort_by_key(|puzzle| place(puzzle).unwrap_or(usize::MAX));
    puzzles.into_iter()
}

pub fn lessons() -> impl Iterator<Item = BuiltIn> {
    tutorial().take(LESSONS)
}

/// The puzzle that follows puzzle `number` in the [`tutorial`].
pub fn puzzle_after(number: usize) -> Option<BuiltIn> {
    tutorial().skip_while(|puzzle| puzzle.puzzle != Some(number)).nth(1)
}

pub fn all() -> impl Iterator<Item = BuiltIn> {
    games().chain(puzzles()).chain(runs())
}

pub fn find(id: &str) -> Option<BuiltIn> {
    all().find(|game| game.id.eq_ignore_ascii_case(id))
}

pub fn of_the_day(date: Date) -> BuiltIn {
    find(daily::game(date)).expect("the week has only built-in games")
}

pub fn is_random_puzzle(id: &str) -> bool {
    id.eq_ignore_ascii_case(RANDOM_PUZZLE)
}

impl BuiltIn {
    pub fn load(&self, catalogue: &Catalogue) -> Result<Definition, FileError> {
        let definition = file::parse_text(Path::new(&self.id), self.source, catalogue)?;
        Ok(Definition { puzzle: self.puzzle.map(Puzzle::Numbered), ..definition })
    }

    /// The game's file, followed by the table of each kind that it takes from the bestiary, so that
    /// a designer who starts from the file has every rule at hand.
    pub fn with_kinds_spelt_out(&self) -> Result<String, FileError> {
        let whole = GameFile::built_in(self)?.open(&Catalogue::default())?;
        let kinds = whole.definition().into_iter().flat_map(|game| &game.kinds);
        let borrowed = kinds.filter(|(_, entry)| !entry.is_own);
        let tables = borrowed.filter_map(|(name, _)| bestiary::table_text(name));
        Ok(tables.fold(self.source.into(), |text, table| format!("{text}\n{table}\n")))
    }

    /// Whether it is a puzzle with one of those `numbers`.
    pub fn is_among(&self, numbers: &BTreeSet<usize>) -> bool {
        self.puzzle.is_some_and(|number| numbers.contains(&number))
    }

    /// The fewest moles that it may be changed to, if it is stricter than other games.
    pub fn fewest_moles(&self) -> Option<usize> {
        self.id.starts_with("phase3-").then_some(6)
    }
}
