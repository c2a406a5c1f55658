//! From the `GAME` of a command to the file that it means.

use std::path::{Path, PathBuf};

use super::failure::Failure;
use crate::{
    coach::RandomPuzzle,
    files::{
        Catalogue, GameFile,
        built_in::{self, BuiltIn, RANDOM_PUZZLE},
        file::{self, FileError},
        own,
    },
    game::Definition,
    recording::Folder,
    text,
};

pub enum GameSource {
    BuiltIn(BuiltIn),
    File(PathBuf),
    Random(Box<RandomPuzzle>),
}

impl GameSource {
    pub fn find(given: &Path, folder: &Folder) -> Result<Self, Failure> {
        let name = given.to_string_lossy();
        match built_in::find(&name) {
            Some(game) => Ok(Self::BuiltIn(game)),
            None if built_in::is_random_puzzle(&name) => Err(Failure::Usage(format!(
                "{RANDOM_PUZZLE} is for play, check and export: export one, and give its file"
            ))),
            None => file_for(given, folder).map(Self::File),
        }
    }

    /// The name that error messages give the source.
    pub fn path(&self) -> &Path {
        match self {
            Self::BuiltIn(game) => game.id.as_ref(),
            Self::File(path) => path,
            Self::Random(_) => RANDOM_PUZZLE.as_ref(),
        }
    }

    pub fn text(&self) -> Result<String, FileError> {
        match self {
            Self::BuiltIn(game) => game.with_kinds_spelt_out(),
            Self::File(path) => file::read_text(path),
            Self::Random(puzzle) => Ok(puzzle.source.clone()),
        }
    }

    pub fn file(&self) -> Result<GameFile, FileError> {
        match self {
            Self::BuiltIn(game) => GameFile::built_in(game),
            Self::File(path) => GameFile::read(path),
            Self::Random(puzzle) => GameFile::parse(self.path(), &puzzle.source),
        }
    }

    /// The single game in `file`, which is this source's. One of the program's own puzzles is marked as such.
    pub fn game(&self, file: &GameFile, catalogue: &Catalogue) -> Result<Definition, FileError> {
        match self {
            Self::BuiltIn(game) => game.load(catalogue),
            Self::File(_) => file.open_game(catalogue),
            Self::Random(puzzle) => Ok(puzzle.definition.clone()),
        }
    }

    /// Whether the source is a file that may be edited and read again, which a pipe can't be.
    pub fn is_editable(&self) -> bool {
        matches!(self, Self::File(path) if path.is_file())
    }

    /// See [`BuiltIn::fewest_moles`].
    pub fn fewest_moles(&self) -> Option<usize> {
        match self {
            Self::BuiltIn(game) => game.fewest_moles(),
            Self::File(_) | Self::Random(_) => None,
        }
    }
}

/// The file that `given` is, or else the player's own game of that name.
fn file_for(given: &Path, folder: &Folder) -> Result<PathBuf, Failure> {
    if given.exists() && !given.is_dir() {
        return Ok(given.into());
    }
    let name = given.to_string_lossy();
    let own_files = folder.path().map_or(Ok(Vec::new()), own::files);
    if let Some(own) = own::among(own_files.as_deref().unwrap_or_default(), &name) {
        return Ok(own.clone());
    }
    if given.exists() || name.contains(['.', '/', '\\']) {
        return Ok(given.into());
    }
    let mut known: Vec<_> = built_in::games().chain(built_in::runs()).map(|game| game.id).collect();
    known.extend(own_files?.iter().map(|path| text::printable(&own::stem(path))));
    known.extend(built_in::puzzles().map(|puzzle| puzzle.id).chain([RANDOM_PUZZLE.into()]));
    let unknown = text::unknown("game", &name, known.iter().map(String::as_str));
    Err(Failure::Usage(format!("{unknown}; see `games`, or give the path of a game file")))
}
