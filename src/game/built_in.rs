//! The games that come with the program. They are ordinary game files.

use std::path::Path;

use super::{Catalogue, Definition, file, file::FileError};

pub struct BuiltIn {
    /// Its name on the command line.
    pub id: &'static str,
    source: &'static str,
}

pub const DEFAULT: &str = "phase2";

pub const GAMES: [BuiltIn; 7] = [
    BuiltIn { id: "phase1", source: include_str!("built_in/phase1.toml") },
    BuiltIn { id: "phase2", source: include_str!("built_in/phase2.toml") },
    BuiltIn { id: "phase3-goal", source: include_str!("built_in/phase3-goal.toml") },
    BuiltIn { id: "phase3-3n1", source: include_str!("built_in/phase3-3n1.toml") },
    BuiltIn { id: "powder-keg", source: include_str!("built_in/powder-keg.toml") },
    BuiltIn { id: "royal-guard", source: include_str!("built_in/royal-guard.toml") },
    BuiltIn { id: "harvest", source: include_str!("built_in/harvest.toml") },
];

pub fn find(id: &str) -> Option<&'static BuiltIn> {
    GAMES.iter().find(|game| game.id.eq_ignore_ascii_case(id))
}

impl BuiltIn {
    pub fn load(&self, catalogue: &Catalogue) -> Result<Definition, FileError> {
        file::parse(Path::new(self.id), self.source.as_bytes(), catalogue)
    }

    /// The fewest moles that it may be changed to, if it is stricter than other games.
    pub fn fewest_moles(&self) -> Option<usize> {
        self.id.starts_with("phase3-").then_some(6)
    }
}
