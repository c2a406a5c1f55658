//! A player's own games: the files in the `games` folder of the data folder.

use std::{
    fs,
    path::{Path, PathBuf},
};

use super::{built_in, catalogue::Catalogue, file::FileError};
use crate::game::Game;

pub struct OwnGame {
    /// What to give to `play`: the file's stem, or its path if that would find another game.
    pub name: String,
    pub game: Result<Game, FileError>,
}

pub fn folder(data_folder: &Path) -> PathBuf {
    data_folder.join("games")
}

/// Every game in `data_folder`, or its fault, in the order of their names.
pub fn list(data_folder: &Path, catalogue: &Catalogue) -> Vec<OwnGame> {
    let files = files(data_folder);
    let load = |path: &PathBuf| {
        let stem = stem(path);
        let is_found = built_in::find(&stem).is_none()
            && !Path::new(&stem).is_file()
            && among(&files, &stem) == Some(path);
        let name = if is_found { stem } else { path.to_string_lossy().into() };
        OwnGame { name, game: Game::load(path, catalogue) }
    };
    files.iter().map(load).collect()
}

/// The file whose stem is `name`, in any letter case.
pub fn find(data_folder: &Path, name: &str) -> Option<PathBuf> {
    among(&files(data_folder), name).cloned()
}

pub fn stems(data_folder: &Path) -> Vec<String> {
    files(data_folder).iter().map(|path| stem(path)).collect()
}

fn among<'a>(files: &'a [PathBuf], name: &str) -> Option<&'a PathBuf> {
    let alike = files.iter().filter(|path| stem(path).to_lowercase() == name.to_lowercase());
    alike.min_by_key(|path| stem(path) != name)
}

/// A folder that is missing or can't be read has none.
fn files(data_folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder(data_folder)).into_iter().flatten().flatten();
    let is_game = |path: &PathBuf| {
        // Opening a named pipe would wait for ever.
        path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml")) && path.is_file()
    };
    let mut files: Vec<_> = entries.map(|entry| entry.path()).filter(is_game).collect();
    files.sort_by_key(|path| (stem(path).to_lowercase(), path.clone()));
    files
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}
